//! A board's band, and what its optimal wins ask of a player.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use super::board::{Board, CELLS, Grid, Placement, Tile};
use super::solver::sets::{Cells, beaten_by};
use super::solver::{Budget, Solver, Spent};
use crate::games::grade::{Band, Grade, Score};

/// The optima that make up a band.
pub(super) fn optima(band: Band) -> RangeInclusive<usize> {
    match band {
        Band::Easy => 1..=3,
        Band::Medium => 4..=4,
        Band::Hard => 5..=5,
        Band::Expert => 6..=CELLS,
    }
}

pub(super) fn grade(optimum: usize) -> Grade {
    let holds = |&band: &Band| optima(band).contains(&optimum);
    let band = Band::ALL.into_iter().find(holds).unwrap_or(Band::Expert);
    Grade::from_score(band, Score::from_value(optimum as f64))
}

/// What is true of all of a board's optimal wins together, and so of its mirror images too.
pub(super) struct Study {
    /// An optimal win; if possible, one whose order is free.
    pub win: Vec<Placement>,
    /// Whether greedy play can win at the optimum, with ties broken as luckily as can be.
    pub greedy_optimal: bool,
    /// Whether every optimal win loses in some other order.
    pub order_matters: bool,
}

impl Study {
    /// Studies a board, given one of its optimal wins.
    pub(super) fn of(
        solver: &Solver<'_>,
        win: &[Placement],
        budget: &mut Budget,
    ) -> Result<Self, Spent> {
        let greedy_optimal = greedy_is_optimal(solver, win.len(), budget)?;
        Self::knowing(greedy_optimal, solver, win, budget)
    }

    /// The rest of the study, once greedy play has been tried.
    pub(super) fn knowing(
        greedy_optimal: bool,
        solver: &Solver<'_>,
        win: &[Placement],
        budget: &mut Budget,
    ) -> Result<Self, Spent> {
        let free_win =
            solver.find_optimal(win.len(), budget, |moves, _| Ok(order_is_free(moves)))?;
        Ok(Self {
            greedy_optimal,
            order_matters: free_win.is_none(),
            win: free_win.unwrap_or_else(|| win.to_vec()),
        })
    }

    /// The keys that `details` and `check --json` share, null without a study.
    pub(super) fn keys(study: Option<&Self>) -> Map<String, Value> {
        let greedy_optimal = study.map(|study| study.greedy_optimal);
        let order_matters = study.map(|study| study.order_matters);
        Map::from_iter([
            ("greedy_optimal".to_owned(), greedy_optimal.into()),
            ("order_matters".to_owned(), order_matters.into()),
        ])
    }
}

/// If one placed tile beats another, playing the loser and then the winner last loses the game.
fn order_is_free(moves: &[Placement]) -> bool {
    let mut placed = [None; CELLS];
    for placement in moves {
        placed[placement.cell] = Some(placement.tile);
    }
    moves
        .iter()
        .all(|&placement| beaten_by(&placed, placement).is_empty())
}

/// Whether some optimal win has an order in which every move is greedy.
pub(super) fn greedy_is_optimal(
    solver: &Solver<'_>,
    optimum: usize,
    budget: &mut Budget,
) -> Result<bool, Spent> {
    let start = Greedy::start(solver.board);
    let win = solver.find_optimal(optimum, budget, |moves, budget| {
        start.can_win(moves, budget)
    })?;
    Ok(win.is_some())
}

/// A game in which each move leaves as few grey tiles as any move could.
#[derive(Clone, Copy)]
struct Greedy<'a> {
    hand: &'a [Tile],
    /// A bit for each hand tile that has been played.
    played: u16,
    tiles: Grid,
    grey: Cells,
}

impl<'a> Greedy<'a> {
    fn start(board: &'a Board) -> Self {
        Self {
            hand: &board.hand,
            played: 0,
            tiles: board.sealed,
            grey: Cells::taken(&board.sealed),
        }
    }

    fn unplayed(&self) -> impl Iterator<Item = usize> {
        (0..self.hand.len()).filter(|slot| self.played >> slot & 1 == 0)
    }

    /// How many fewer tiles are grey after a move.
    fn gain(&self, placement: Placement) -> isize {
        let beaten = beaten_by(&self.tiles, placement);
        (beaten & self.grey).len() as isize - (beaten - self.grey).len() as isize
    }

    fn some_move_gains_over(&self, gain: isize) -> bool {
        let grey_beside = |cell| (Cells::one(cell).neighbours() & self.grey).len() as isize;
        let empty = Cells::ALL - Cells::taken(&self.tiles);
        empty
            .iter()
            .filter(|&cell| grey_beside(cell) > gain)
            .any(|cell| {
                let mut tiles = self.unplayed().map(|slot| self.hand[slot]);
                tiles.any(|tile| self.gain(Placement { cell, tile }) > gain)
            })
    }

    /// Whether the moves that are still to be made have an order that is greedy and wins.
    fn can_win(&self, moves: &[Placement], budget: &mut Budget) -> Result<bool, Spent> {
        budget.step()?;
        let to_make = || {
            moves
                .iter()
                .copied()
                .filter(|next| self.tiles[next.cell].is_none())
        };
        let Some(best) = to_make().map(|next| self.gain(next)).max() else {
            return Ok(self.grey.is_empty());
        };
        if self.some_move_gains_over(best) {
            return Ok(false);
        }
        for next in to_make().filter(|&next| self.gain(next) == best) {
            if self.after(next).can_win(moves, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn after(&self, placement: Placement) -> Self {
        let slot = self
            .unplayed()
            .find(|&slot| self.hand[slot] == placement.tile);
        let mut after = *self;
        after.played |= 1 << slot.expect("a win uses tiles of the hand");
        after.grey = self.grey ^ beaten_by(&self.tiles, placement);
        after.tiles[placement.cell] = Some(placement.tile);
        after
    }
}
