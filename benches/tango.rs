//! Tango on one core: every band at every size, and medium beside Simon Tatham's Unruly.
//!
//! Our times cover all stages, with the canonical form, the fingerprint and the verifier.

mod common;

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use common::cpu_seconds;
use puzzlemill::{Band, Generator, Verdict};

const BANDS: [Band; 4] = [Band::Easy, Band::Medium, Band::Hard, Band::Expert];

/// Each size, and the seeds that it is timed on.
const SIZES: [(u8, u64); 5] = [(4, 4000), (6, 4000), (8, 1500), (10, 600), (12, 200)];

/// Where Debian's `sgt-puzzles` puts it.
const UNRULY: &str = "/usr/games/sgt-unruly";

/// Each size, and the puzzles that Unruly makes in a round.
const CONTESTS: [(u8, u64); 3] = [(6, 700), (8, 400), (10, 200)];

/// The two take turns, so that a change in the machine's load touches both.
const ROUNDS: u64 = 3;

/// We get this many seeds for each puzzle of Unruly's, to run about as long.
const SEEDS_A_PUZZLE: u64 = 10;

fn main() {
    every_band();
    println!();
    if Path::new(UNRULY).exists() {
        beside_unruly();
    } else {
        println!("{UNRULY} is not installed (Debian: sgt-puzzles), so there is no comparison.");
    }
}

fn every_band() {
    println!("size  band    accepted  median clues  puzzles a CPU-second");
    for (size, seeds) in SIZES {
        let bands = BANDS
            .into_iter()
            .filter(|&band| size > 4 || band <= Band::Medium);
        for band in bands {
            let generator = validated(size, band);
            let (texts, seconds) = cpu_seconds(|| accepted(&generator, 1..=seeds));
            let mut clues: Vec<usize> = texts.iter().map(|text| clue_count(text)).collect();
            clues.sort_unstable();
            println!(
                "{size:>4}  {band:<6}  {:>7.1}%  {:>12}  {:>20.0}",
                100.0 * texts.len() as f64 / seeds as f64,
                clues[clues.len() / 2],
                texts.len() as f64 / seconds,
            );
        }
    }
}

fn beside_unruly() {
    println!("Puzzles a CPU-second: our medium, and Unruly's normal (a game without signs)");
    println!("size  puzzlemill  Unruly  ratio");
    for (size, puzzles) in CONTESTS {
        let generator = validated(size, Band::Medium);
        let seeds = puzzles * SEEDS_A_PUZZLE;
        let (mut made, mut our_seconds, mut their_seconds) = (0, 0.0, 0.0);
        for round in 0..ROUNDS {
            let numbers = round * seeds + 1..=(round + 1) * seeds;
            let (texts, seconds) = cpu_seconds(|| accepted(&generator, numbers));
            made += texts.len();
            our_seconds += seconds;
            their_seconds += unruly_seconds(size, puzzles);
        }
        let ours = made as f64 / our_seconds;
        let theirs = (ROUNDS * puzzles) as f64 / their_seconds;
        println!(
            "{size:>4}  {ours:>10.0}  {theirs:>6.0}  {:>5.1}",
            ours / theirs
        );
    }
}

/// A generator whose first puzzles `check` has found unique and in their band.
fn validated(size: u8, band: Band) -> Generator {
    let builder = Generator::builder("tango").size(size).difficulty(band);
    let generator = builder.build().expect("this size has this band");
    for puzzle in generator.puzzles().take(20) {
        let checked = puzzlemill::check("tango", &puzzle.text, Duration::from_secs(10));
        let checked = checked.expect("a generated puzzle can be read");
        assert_eq!(checked.verdict, Verdict::Unique, "{}", puzzle.text);
        assert_eq!(checked.difficulty, Some(band), "{}", puzzle.text);
    }
    generator
}

/// The texts of the puzzles that these attempts yield.
fn accepted(generator: &Generator, numbers: impl Iterator<Item = u64>) -> Vec<String> {
    let puzzles = numbers.filter_map(|number| generator.attempt(number).puzzle);
    puzzles.map(|puzzle| puzzle.text).collect()
}

fn clue_count(text: &str) -> usize {
    text.matches(['S', 'M', '=', 'x']).count()
}

/// The CPU-seconds that Unruly takes for some puzzles, less those that it takes to start.
fn unruly_seconds(size: u8, puzzles: u64) -> f64 {
    run_unruly(size, puzzles + 1) - run_unruly(size, 1)
}

/// The shell's `times` ends with the user and system time of its children: `0m0.54s 0m0.01s`.
fn run_unruly(size: u8, puzzles: u64) -> f64 {
    let script = format!("{UNRULY} --generate {puzzles} {size}x{size}dn && times");
    let mut shell = Command::new("bash");
    let output = shell.args(["-c", &script]).env("LC_ALL", "C").output();
    let output = String::from_utf8(output.expect("bash runs").stdout).expect("the output is text");
    let made = output.lines().filter(|line| line.contains(':')).count();
    assert_eq!(made as u64, puzzles, "Unruly prints a line a puzzle");
    let seconds = |time: &str| {
        let (minutes, seconds) = time.strip_suffix('s')?.split_once('m')?;
        Some(60.0 * minutes.parse::<f64>().ok()? + seconds.parse::<f64>().ok()?)
    };
    let times = output.split_whitespace().rev().take(2).map(seconds);
    times
        .sum::<Option<f64>>()
        .expect("`times` prints two times")
}
