//! The repair stage: shifts borders until the grader's techniques solve the board.
//!
//! The measure of a board is how many cells are still open where logic stalls. At zero every rival
//! solution is refuted, since each technique is sound, and the puzzle also needs no guess.

use super::Aim;
use super::board::{Board, Marks};
use super::grade::{self, Reach};
use crate::games::star_battle::cells::Cells;
use crate::games::star_battle::unit::Unit;
use crate::seed::Stream;

/// Repair gives up after this many proposals a cell have brought no board better than its best.
const PATIENCE: u32 = 12;
/// Of ten proposals, this many go at the cells that logic leaves open. The rest smooth a border
/// anywhere, which keeps the shapes round and makes room in regions that are full.
const AIMED_IN_TEN: u32 = 7;
/// How far an aimed shift may dig into a region to reach its cell.
const DEEPEST: u32 = 3;
/// A shift may be kept though it leaves up to this many more cells open, to get out of a rut.
const WORST_SETBACK: u32 = 23;

pub(super) struct Repair<'a, 'g, const WORDS: usize> {
    pub board: &'a mut Board<'g, WORDS>,
    pub stars: Cells<WORDS>,
    pub aim: &'a Aim,
}

/// Cells that pass from one region to its neighbour.
#[derive(Clone, Copy)]
struct Shift<const WORDS: usize> {
    cells: Cells<WORDS>,
    from: Unit,
    to: Unit,
}

impl<const WORDS: usize> Repair<'_, '_, WORDS> {
    /// Whether logic now solves the board. Each shift that is kept adds one to `repairs`.
    pub(super) fn run(&mut self, stream: &mut Stream, repairs: &mut u32) -> bool {
        let patience = PATIENCE * self.board.geometry.all.len();
        let mut stall = self.solve();
        let (mut fewest_open, mut fruitless) = (stall.open.len(), 0);
        while !stall.open.is_empty() && fruitless < patience {
            fruitless += 1;
            if let Some(next) = self.try_a_shift(&stall, stream) {
                stall = next;
                *repairs += 1;
            }
            if stall.open.len() < fewest_open {
                (fewest_open, fruitless) = (stall.open.len(), 0);
            }
        }
        stall.open.is_empty()
    }

    /// Where logic stalls after one random shift. `None` if the shift is not kept.
    fn try_a_shift(&mut self, stall: &Marks<WORDS>, stream: &mut Stream) -> Option<Marks<WORDS>> {
        let aimed = stream.below(10) < AIMED_IN_TEN;
        let shift = if aimed {
            self.propose(stall.open, DEEPEST, stream)?
        } else {
            let anywhere = self.propose(self.board.geometry.all, 0, stream);
            anywhere.filter(|&shift| !self.lengthens_border(shift))?
        };
        self.board.hand_over(shift.cells, shift.from, shift.to);
        if !aimed || self.may_unstick(*stall, shift) {
            let next = self.solve();
            if next.open.len() <= stall.open.len() + stream.below(WORST_SETBACK + 1) {
                return Some(next);
            }
        }
        self.board.hand_over(shift.cells, shift.to, shift.from);
        None
    }

    fn solve(&self) -> Marks<WORDS> {
        let mut marks = Marks::blank(self.board);
        grade::advance(self.board, &mut marks, self.aim.reach);
        marks
    }

    /// A cheap test before solving afresh: do the new borders give an easy step at the old stall?
    fn may_unstick(&self, mut stall: Marks<WORDS>, shift: Shift<WORDS>) -> bool {
        stall.needs[shift.to] == 0 || grade::step(self.board, &mut stall, Reach::EASY).is_some()
    }

    /// A random shift of a cell of `pool`, with a path of up to `depth` more cells from it to a
    /// border, and any piece that this cuts off. `None` if it moves a star or breaks a shape limit.
    fn propose(&self, pool: Cells<WORDS>, depth: u32, stream: &mut Stream) -> Option<Shift<WORDS>> {
        let geometry = self.board.geometry;
        let mut end = (pool - self.stars).any(stream)?;
        let from = self.board.region_at(end);
        let giver = self.board.cells(from);
        let mut path = Cells::only(end);
        for _ in 0..depth {
            if !(geometry.sides(end) - giver).is_empty() {
                break;
            }
            end = (geometry.sides(end) - self.stars - path).any(stream)?;
            path.insert(end);
        }
        let to = self
            .board
            .region_at((geometry.sides(end) - giver).any(stream)?);
        let star = (giver & self.stars).first()?;
        let kept = geometry.piece(star, giver - path);
        let cells = giver - kept;
        let in_limits = |region: Cells<WORDS>| self.aim.sizes.contains(&region.len());
        let is_legal =
            !cells.meets(self.stars) && in_limits(kept) && in_limits(self.board.cells(to) | cells);
        is_legal.then_some(Shift { cells, from, to })
    }

    fn lengthens_border(&self, Shift { cells, from, to }: Shift<WORDS>) -> bool {
        let edges_with = |region| -> u32 {
            let others = self.board.cells(region) - cells;
            cells
                .into_iter()
                .map(|cell| (self.board.geometry.sides(cell) & others).len())
                .sum()
        };
        edges_with(from) > edges_with(to)
    }
}
