//! The exhaustive search for a rival solution.

use super::LARGEST;
use crate::games::star_battle::cells::{Cell, Cells};
use crate::games::star_battle::geometry::Geometry;

/// A solution with the star of `regions[region]` on `cell`, if there is one.
#[inline(always)]
pub(super) fn rival<const WORDS: usize>(
    geometry: &Geometry<WORDS>,
    regions: &[Cells<WORDS>],
    region: usize,
    cell: Cell,
) -> Option<Cells<WORDS>> {
    let mut stack = [(Cells::NONE, Cells::NONE, Cells::NONE, 0_u32); LARGEST];
    let waiting = ((1 << regions.len()) - 1) & !(1 << region);
    stack[0] = (Cells::only(cell), geometry.all, Cells::NONE, waiting);
    let mut depth = 0;
    loop {
        let (untried, open, stars, waiting) = &mut stack[depth];
        let Some(star) = untried.pop() else {
            depth = depth.checked_sub(1)?;
            continue;
        };
        let (stars, waiting) = (*stars | Cells::only(star), *waiting);
        let open = *open - geometry.cross(star) - geometry.around(star);
        let candidates = |region: &usize| (regions[*region] & open).len();
        let regions_left = (0..regions.len()).filter(|region| waiting >> region & 1 == 1);
        let Some(next) = regions_left.min_by_key(candidates) else {
            return Some(stars);
        };
        depth += 1;
        stack[depth] = (regions[next] & open, open, stars, waiting & !(1 << next));
    }
}
