//! Two-star Star Battle on one core: speed and the mix of bands at every size.
//!
//! The times cover all five stages, with the canonical form and the fingerprint.

mod common;

use std::time::Duration;

use common::cpu_seconds;
use puzzlemill::{Band, Generator, Puzzle, Verdict};

const BANDS: [Band; 4] = [Band::Easy, Band::Medium, Band::Hard, Band::Expert];

/// Each size, and the seeds that it is timed on.
const SIZES: [(u8, u64); 6] = [
    (9, 1000),
    (10, 600),
    (11, 200),
    (12, 150),
    (13, 80),
    (14, 50),
];

fn main() {
    println!("size  seeds  accepted  puzzles a CPU-second   easy medium   hard expert");
    for (size, seeds) in SIZES {
        let builder = Generator::builder("star-battle").stars(2).size(size);
        let generator = builder.build().expect("the size is supported");
        accepted(&generator, 3).iter().for_each(validate);
        let (puzzles, seconds) = cpu_seconds(|| accepted(&generator, seeds));
        let made = puzzles.len() as f64;
        let share = |band| {
            let count = puzzles.iter().filter(|puzzle| puzzle.difficulty == band);
            format!("{:>6.0}%", 100.0 * count.count() as f64 / made)
        };
        println!(
            "{size:>4}  {seeds:>5}  {:>7.1}%  {:>20.0}{}",
            100.0 * made / seeds as f64,
            made / seconds,
            BANDS.map(share).concat(),
        );
    }
}

fn accepted(generator: &Generator, seeds: u64) -> Vec<Puzzle> {
    let attempts = (1..=seeds).map(|number| generator.attempt(number));
    attempts.filter_map(|attempt| attempt.puzzle).collect()
}

fn validate(puzzle: &Puzzle) {
    let checked = puzzlemill::check("star-battle", &puzzle.text, Duration::from_secs(60));
    let checked = checked.expect("a generated puzzle can be read");
    assert_eq!(checked.verdict, Verdict::Unique);
    assert_eq!(checked.solution.as_ref(), Some(&puzzle.solution));
    assert_eq!(checked.difficulty, Some(puzzle.difficulty));
}
