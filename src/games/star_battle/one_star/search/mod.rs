//! The exhaustive search for rival solutions, in the way that is quickest at each size.

mod sieve;
mod tree;

use super::draft::Draft;
use crate::games::star_battle::cells::Cells;
use crate::games::star_battle::geometry::Geometry;
pub(super) use sieve::Sieve;
pub(super) use tree::Tree;

/// It has room to work in, so each seed takes a clone.
pub(super) trait Search<const WORDS: usize>: Clone + Send + Sync {
    fn new(geometry: &Geometry<WORDS>) -> Self;

    /// The stars of each solution that the draft would gain if `region` took the uncovered cells
    /// `offered`. `None` if the search's budget does not suffice to find them all.
    fn rivals(
        &mut self,
        draft: &Draft<'_, WORDS>,
        region: usize,
        offered: Cells<WORDS>,
    ) -> Option<impl ExactSizeIterator<Item = Cells<WORDS>>>;
}
