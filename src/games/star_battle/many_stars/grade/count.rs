//! Level 1: a unit has only as many open cells as it lacks stars.

use super::Technique;
use super::deduction::{Deduction, Shares, Strip, Verdicts};
use crate::games::star_battle::cells::Cells;
use crate::games::star_battle::many_stars::board::{Board, Marks};
use crate::games::star_battle::unit::Kind;

#[inline(always)]
pub(super) fn find<const WORDS: usize>(
    board: &Board<WORDS>,
    marks: &Marks<WORDS>,
) -> Option<Deduction<WORDS>> {
    for kind in Kind::ALL {
        for unit in board.units(kind) {
            let (stars, need) = (board.cells(unit) & marks.open, marks.needs[unit]);
            if need == 0 || stars.len() > u32::from(need) {
                continue;
            }
            let touch = |cell| board.geometry.around(cell).meets(stars);
            if stars.len() < u32::from(need) || stars.into_iter().any(touch) {
                return Deduction::dead_end(Strip::of(unit), marks);
            }
            let closed = Cells::NONE;
            let verdicts = Verdicts { stars, closed };
            return Deduction::new(
                Technique::Count,
                Strip::of(unit),
                Shares::default(),
                verdicts,
            );
        }
    }
    None
}
