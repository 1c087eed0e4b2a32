//! The one-star generator, stage by stage, and beside it the plain method that is usual elsewhere.
//!
//! Our rates include the grade, the fingerprint, the text forms and the verifier, but no output
//! files. Those of the plain method include none of these.

mod common;
#[path = "common/plain_star_battle.rs"]
mod plain;

use std::collections::BTreeSet;
use std::time::Duration;

use common::cpu_seconds;
use puzzlemill::{Attempt, Band, Generator, Verdict};

/// Each size with its number of seeds.
const JOBS: [(u8, u64); 9] = [
    (5, 5000),
    (6, 5000),
    (7, 5000),
    (8, 5000),
    (9, 5000),
    (10, 5000),
    (12, 1000),
    (14, 300),
    (16, 100),
];

/// The same for the plain method, which needs many seeds to yield a few puzzles.
const PLAIN_JOBS: [(u8, u64); 3] = [(8, 20_000), (9, 40_000), (10, 80_000)];

fn main() {
    println!("size  accepted  hard+expert  distinct  a CPU-second   share of the time");
    let rates = JOBS.map(|(size, seeds)| (size, time_ours(size, seeds)));

    println!("\nThe plain method");
    println!("size   seeds  accepted  a CPU-second  ours is faster by");
    for (size, seeds) in PLAIN_JOBS {
        let (accepted, seconds) = time_plain(size, seeds);
        let rate = accepted as f64 / seconds;
        let (_, ours) = rates
            .iter()
            .find(|job| job.0 == size)
            .expect("we make every size");
        println!(
            "{size:4}  {seeds:6}  {accepted:8}  {rate:12.0}  {:16.0}×",
            ours / rate
        );
    }
}

/// Whether a board has one solution, which logic reaches.
fn is_fair(board: &str) -> bool {
    let checked =
        puzzlemill::check("star-battle", board, Duration::MAX).expect("the board is legal");
    assert_eq!(checked.verdict, Verdict::Unique, "{board}");
    checked.difficulty.is_some()
}

/// Prints one size's row and returns its accepted puzzles a CPU-second.
fn time_ours(size: u8, seeds: u64) -> f64 {
    let generator = Generator::builder("star-battle")
        .size(size)
        .build()
        .expect("the size is in range");
    assert!(
        generator
            .puzzles()
            .take(20)
            .all(|puzzle| is_fair(&puzzle.text))
    );

    let run = || Vec::from_iter((1..=seeds).map(|number| generator.attempt(number)));
    let (attempts, seconds) = cpu_seconds(run);
    assert!(
        attempts
            .iter()
            .all(|attempt| attempt.outcome != "verify_failed")
    );
    let puzzles = Vec::from_iter(
        attempts
            .iter()
            .filter_map(|attempt| attempt.puzzle.as_ref()),
    );
    let hard = puzzles
        .iter()
        .filter(|puzzle| puzzle.difficulty >= Band::Hard);
    let distinct = BTreeSet::from_iter(puzzles.iter().map(|puzzle| &puzzle.fingerprint));
    let accepted = puzzles.len() as f64;
    let rate = accepted / seconds;
    println!(
        "{size:4}  {:7.1}%  {:10.1}%  {:7.2}%  {rate:12.0}   {}",
        100.0 * accepted / seeds as f64,
        100.0 * hard.count() as f64 / accepted,
        100.0 * distinct.len() as f64 / accepted,
        stage_shares(&attempts),
    );
    rate
}

fn stage_shares(attempts: &[Attempt]) -> String {
    let mut stages = attempts[0].stage_times.clone();
    for attempt in &attempts[1..] {
        for (sum, (_, time)) in stages.iter_mut().zip(&attempt.stage_times) {
            sum.1 += *time;
        }
    }
    let total: Duration = stages.iter().map(|(_, time)| time).sum();
    let share = |(stage, time): &(&str, Duration)| {
        format!("{stage} {:2.0}%", 100.0 * time.div_duration_f64(total))
    };
    Vec::from_iter(stages.iter().map(share)).join("  ")
}

/// The boards that pass the same checks as ours, and the CPU-seconds spent on all seeds.
fn time_plain(size: u8, seeds: u64) -> (usize, f64) {
    let method = plain::Method::new(size.into());
    let (boards, seconds) =
        cpu_seconds(|| Vec::from_iter((1..=seeds).filter_map(|seed| method.attempt(seed))));
    (
        boards.iter().filter(|board| is_fair(board)).count(),
        seconds,
    )
}
