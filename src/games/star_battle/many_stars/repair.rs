//! The repair stage: shifts borders until the grader's techniques solve the board.
//!
//! Hardly any two-star board with one solution can be solved without guessing, so it does not pay
//! to aim at uniqueness alone. The measure of a board is how many cells are still open where logic
//! stalls. At zero every rival solution is refuted, since each technique is sound.

use std::ops::RangeInclusive;

use super::board::{Board, Marks};
use super::grade::{self, Reach};
use super::pick;
use crate::games::star_battle::cells::{Cell, Cells};
use crate::games::star_battle::unit::Unit;
use crate::seed::Stream;

pub(super) struct Repair<'a, 'g, const WORDS: usize> {
    pub board: &'a mut Board<'g, WORDS>,
    pub stars: Cells<WORDS>,
    pub sizes: &'a RangeInclusive<u32>,
    pub reach: Reach,
}

/// Cells that pass from one region to its neighbour.
struct Shift<const WORDS: usize> {
    cells: Cells<WORDS>,
    from: Unit,
    to: Unit,
}

impl<const WORDS: usize> Repair<'_, '_, WORDS> {
    /// Whether logic now solves the board. Each shift that is kept adds one to `repairs`.
    pub(super) fn run(&mut self, stream: &mut Stream, repairs: &mut u32) -> bool {
        let mut stall = self.solve();
        let mut fewest = stall.open.len();
        let mut idle = 0;
        while !stall.open.is_empty() && idle < 8 * self.board.geometry.all.len() {
            idle += 1;
            let aimed = stream.below(100) >= 30;
            let pool = if aimed {
                stall.open
            } else {
                self.board.geometry.all
            };
            let Some(shift) = self.propose(pool, if aimed { 3 } else { 0 }, stream) else {
                continue;
            };
            let open_in = |region| (self.board.cells(region) & stall.open).len();
            let evens_out = open_in(shift.from) > open_in(shift.to) + 1;
            self.board.hand_over(shift.cells, shift.from, shift.to);
            let marks =
                (!(aimed && evens_out) || self.unsticks(stall, &shift)).then(|| self.solve());
            match marks {
                Some(marks) if marks.open.len() <= stall.open.len() + stream.below(12) => {
                    stall = marks;
                    *repairs += 1;
                }
                _ => self.board.hand_over(shift.cells, shift.to, shift.from),
            }
            if stall.open.len() < fewest {
                (fewest, idle) = (stall.open.len(), 0);
            }
        }
        stall.open.is_empty()
    }

    fn solve(&self) -> Marks<WORDS> {
        let mut marks = Marks::blank(self.board);
        grade::advance(self.board, &mut marks, self.reach);
        marks
    }

    fn unsticks(&self, mut stall: Marks<WORDS>, shift: &Shift<WORDS>) -> bool {
        stall.listed_at[shift.to] = 0;
        stall.needs[shift.to] == 0
            || grade::step(self.board, &mut stall, Reach { level: 2, width: 0 }).is_some()
    }

    /// A random shift of a cell of `pool`, along with a short path from it to a border and any
    /// piece that this cuts off. `None` if it would move a star or break a shape limit.
    fn propose(
        &self,
        pool: Cells<WORDS>,
        longest: u32,
        stream: &mut Stream,
    ) -> Option<Shift<WORDS>> {
        let geometry = self.board.geometry;
        let beside = |cell: Cell| geometry.beside(Cells::only(cell));
        let mut end = pick(pool - self.stars, stream)?;
        let from = self.board.region_at(end);
        let giver = self.board.cells(from);
        let mut path = Cells::only(end);
        for _ in 0..longest {
            if !(beside(end) - giver).is_empty() {
                break;
            }
            end = pick(beside(end) - self.stars - path, stream)?;
            path.insert(end);
        }
        let to = self.board.region_at(pick(beside(end) - giver, stream)?);
        let kept = geometry.piece((giver & self.stars).first()?, giver - path);
        let cells = giver - kept;
        let in_limits = [kept, self.board.cells(to) | cells]
            .iter()
            .all(|region| self.sizes.contains(&region.len()));
        (in_limits && !cells.meets(self.stars)).then_some(Shift { cells, from, to })
    }
}
