//! Quadle's solver beside a literal breadth-first search, and its generator in each band.
//!
//! Solver times are those of `puzzlemill::check`, so they include reading the text, replaying the
//! win and studying greedy play.

#[path = "../src/games/quadle/tests/breadth_first.rs"]
mod breadth_first;
mod common;

use std::time::Duration;

use common::cpu_seconds;
use puzzlemill::{Band, Generator, Verdict};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const SEALED: usize = 6;

fn main() {
    compare_with_breadth_first();
    time_the_solver();
    time_the_generator();
}

/// Boards with their cells and numbers drawn evenly, winnable or not.
fn random_boards(hand: usize, count: usize) -> Vec<String> {
    let mut random = ChaCha8Rng::from_seed([hand as u8; 32]);
    let tile = |random: &mut ChaCha8Rng| -> String {
        let digit = |_| char::from(b'1' + (random.next_u32() % 9) as u8);
        (0..4).map(digit).collect()
    };
    let board = |_| {
        let mut cells: Vec<u8> = (0..16).collect();
        cells.sort_by_cached_key(|_| random.next_u32());
        let sealed = cells[..SEALED].iter();
        let sealed: Vec<String> = sealed
            .map(|cell| format!("r{}c{}:{}", cell / 4 + 1, cell % 4 + 1, tile(&mut random)))
            .collect();
        let hand: Vec<String> = (0..hand).map(|_| tile(&mut random)).collect();
        format!("{};{}", sealed.join(","), hand.join(","))
    };
    (0..count).map(board).collect()
}

fn optimum(board: &str) -> Option<usize> {
    let checked = puzzlemill::check("quadle", board, Duration::MAX).expect("the board is legal");
    assert_ne!(checked.verdict, Verdict::Unknown);
    checked.score.map(|score| score as usize)
}

fn compare_with_breadth_first() {
    const BOARDS: usize = 10;
    let boards = random_boards(6, BOARDS);
    let solve_all = |solve: fn(&str) -> Option<usize>| {
        cpu_seconds(|| boards.iter().map(|board| solve(board)).collect::<Vec<_>>())
    };
    let (expected, slow) = solve_all(breadth_first::optimum);
    let (found, fast) = solve_all(optimum);
    assert_eq!(found, expected);
    let winnable = expected.iter().flatten().count();
    println!(
        "{BOARDS} boards ({winnable} winnable), {SEALED} sealed tiles, a hand of 6; the optima agree"
    );
    println!("{:<22}{:>14}", "method", "mean µs");
    for (method, seconds) in [("breadth-first search", slow), ("solver", fast)] {
        println!("{method:<22}{:>14.1}", seconds * 1e6 / BOARDS as f64);
    }
    println!("The solver is {:.0} times as fast.\n", slow / fast);
}

fn time_the_solver() {
    const BOARDS: usize = 5_000;
    println!("{BOARDS} boards a row, {SEALED} sealed tiles, unwinnable boards included");
    println!("hand  winnable  median µs     p99 µs   worst µs");
    for hand in [6, 8, 12, 16] {
        let boards = random_boards(hand, BOARDS);
        let timed = boards.iter().map(|board| cpu_seconds(|| optimum(board)));
        let (optima, mut seconds): (Vec<_>, Vec<f64>) = timed.unzip();
        seconds.sort_by(f64::total_cmp);
        let [median, p99, worst] = [50, 99, 100].map(|rank| seconds[BOARDS * rank / 100 - 1] * 1e6);
        let winnable = optima.iter().flatten().count();
        println!("{hand:>4}{winnable:>10}{median:>11.1}{p99:>11.1}{worst:>11.1}");
    }
}

fn time_the_generator() {
    const SEEDS: u64 = 2_000;
    println!("\n{SEEDS} seeds a band, verification included");
    println!("band      accepted  a CPU-second");
    for band in [Band::Easy, Band::Medium, Band::Hard, Band::Expert] {
        let generator = Generator::builder("quadle").difficulty(band).build();
        let generator = generator.expect("every band can be made");
        let (puzzles, seconds) = cpu_seconds(|| {
            let attempts = (1..=SEEDS).map(|number| generator.attempt(number));
            attempts
                .filter_map(|attempt| attempt.puzzle)
                .collect::<Vec<_>>()
        });
        assert!(puzzles.iter().all(|puzzle| puzzle.difficulty == band));
        let accepted = puzzles.len();
        println!("{band:<8}{accepted:>10}{:>14.0}", accepted as f64 / seconds);
    }
}
