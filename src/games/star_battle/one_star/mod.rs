//! Puzzles with one star in each row, column and region, also known as Queens.

pub(crate) mod grade;
mod grow;
mod place;
mod search;

use super::cells::Cells;
use super::geometry::Geometry;
use super::grid::{Grid, solution_text};
use super::stages::{GRADE, GROW, NEEDS_GUESSING, PLACE, REPAIR, REPAIR_EXHAUSTED};
use crate::error::{InputError, refuse};
use crate::games::Generator;
use crate::games::attempt::{Attempt, Puzzle};
use crate::games::clock::StageClock;
use crate::games::profile::Recipe;
use crate::seed::Stream;
use grow::Draft;

const LARGEST: usize = 16;
const STARTS: u32 = 7;
const REPAIRS: u32 = 40;

/// The generator of one-star puzzles at the recipe's size.
pub(crate) fn generator(recipe: &Recipe) -> Result<Box<dyn Generator>, InputError> {
    Ok(match recipe.size {
        size @ 5..=8 => Box::new(OneStar::<1>(Geometry::new(size))),
        size @ 9..=11 => Box::new(OneStar::<2>(Geometry::new(size))),
        size @ 12..=16 => Box::new(OneStar::<4>(Geometry::new(size))),
        size => refuse!("star-battle with one star has no size {size}; accepted: 5 to {LARGEST}"),
    })
}

struct OneStar<const WORDS: usize>(Geometry<WORDS>);

impl<const WORDS: usize> Generator for OneStar<WORDS> {
    fn attempt(&self, stream: &mut Stream, clock: &mut StageClock) -> Attempt {
        let (mut repairs, mut restarts) = (0, 0);
        let board = (0..STARTS).find_map(|start| {
            restarts = start;
            let stars = place::place(&self.0, stream)?;
            clock.lap(PLACE);
            let mut draft = Draft::new(&self.0, stars);
            let mut finished = draft.grow(stream);
            clock.lap(GROW);
            let give_up = repairs + REPAIRS;
            while !finished && repairs < give_up && draft.repair(stream).is_some() {
                repairs += 1;
                finished = draft.grow(stream);
            }
            clock.lap(REPAIR);
            finished.then(|| (draft.grid(), stars))
        });
        let attempt = match board {
            Some((grid, stars)) => self.graded(&grid, stars),
            None => Attempt::rejected(&REPAIR_EXHAUSTED),
        };
        clock.lap(GRADE);
        Attempt {
            repairs: Some(repairs),
            restarts: Some(restarts),
            ..attempt
        }
    }
}

impl<const WORDS: usize> OneStar<WORDS> {
    fn graded(&self, grid: &Grid, stars: Cells<WORDS>) -> Attempt {
        let canonical = grid.canonical();
        let stars = stars.into_iter().map(|star| self.0.position(star));
        let puzzle = Puzzle {
            text: grid.text(),
            solution: solution_text(grid.size(), stars),
            fingerprint: canonical.fingerprint(),
        };
        match grade::grade(&self.0, &canonical) {
            Some(grade) => Attempt::accepted(puzzle, grade),
            None => Attempt {
                puzzle: Some(puzzle),
                ..Attempt::rejected(&NEEDS_GUESSING)
            },
        }
    }
}
