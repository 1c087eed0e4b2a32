//! A board in the making: a region around each star, and cells that no region covers yet.

use super::LARGEST;
use crate::games::star_battle::cells::{Cell, Cells};
use crate::games::star_battle::geometry::Geometry;
use crate::games::star_battle::grid::Grid;
use crate::games::star_battle::stages::region_sizes;

/// An uncovered cell holds no star, so bare stars are their own only solution. Growth and repair
/// keep it so: once every cell is covered, the draft is a puzzle with one solution.
pub(super) struct Draft<'a, const WORDS: usize> {
    pub geometry: &'a Geometry<WORDS>,
    /// The fewest cells that a finished region may have.
    pub least: u32,
    /// The most cells that a finished region may have.
    pub most: u32,
    pub stars: Cells<WORDS>,
    regions: [Cells<WORDS>; LARGEST],
    uncovered: Cells<WORDS>,
    owners: [u8; LARGEST * LARGEST],
}

impl<'a, const WORDS: usize> Draft<'a, WORDS> {
    /// Each star is a region of one cell.
    #[inline(always)]
    pub(super) fn new(geometry: &'a Geometry<WORDS>, stars: Cells<WORDS>) -> Self {
        let (least, most) = region_sizes(geometry.size).into_inner();
        let mut draft = Self {
            geometry,
            least,
            most,
            stars,
            regions: [Cells::NONE; LARGEST],
            uncovered: geometry.all,
            owners: [u8::MAX; LARGEST * LARGEST],
        };
        for (region, star) in stars.into_iter().enumerate() {
            draft.cover(star, region);
        }
        draft
    }

    /// The cells of each region, in the order of their stars' rows.
    #[inline(always)]
    pub(super) fn regions(&self) -> &[Cells<WORDS>] {
        &self.regions[..usize::from(self.geometry.size)]
    }

    /// The regions, padded with empty ones, with `cells` in place of one.
    #[inline(always)]
    pub(super) fn regions_with(
        &self,
        region: usize,
        cells: Cells<WORDS>,
    ) -> [Cells<WORDS>; LARGEST] {
        let mut regions = self.regions;
        regions[region] = cells;
        regions
    }

    #[inline(always)]
    pub(super) fn uncovered(&self) -> Cells<WORDS> {
        self.uncovered
    }

    #[inline(always)]
    pub(super) fn covered(&self) -> Cells<WORDS> {
        self.geometry.all - self.uncovered
    }

    /// The region that covers a cell, or was the last to.
    #[inline(always)]
    pub(super) fn owner(&self, cell: Cell) -> usize {
        usize::from(self.owners[cell.index()])
    }

    #[inline(always)]
    pub(super) fn star(&self, region: usize) -> Cell {
        let star = (self.regions[region] & self.stars).first();
        star.expect("a region never loses its star")
    }

    #[inline(always)]
    pub(super) fn cover(&mut self, cell: Cell, region: usize) {
        self.regions[region].insert(cell);
        self.uncovered.remove(cell);
        self.owners[cell.index()] = region as u8;
    }

    /// What a region would lose with `cell`: the cell, and all that it alone joins to the star.
    /// `None` if the region would then be too small.
    #[inline(always)]
    pub(super) fn loss(&self, cell: Cell) -> Option<Loss<WORDS>> {
        let region = self.owner(cell);
        let whole = self.regions[region];
        let kept = self
            .geometry
            .piece(self.star(region), whole - Cells::only(cell));
        (kept.len() >= self.least).then_some(Loss {
            region,
            cells: whole - kept,
        })
    }

    #[inline(always)]
    pub(super) fn uncover(&mut self, loss: Loss<WORDS>) {
        self.regions[loss.region] -= loss.cells;
        self.uncovered |= loss.cells;
    }

    /// The finished grid. It is lettered afresh, since the regions' order gives away the stars' rows.
    pub(super) fn grid(&self) -> Grid {
        debug_assert!(self.uncovered.is_empty());
        let size = self.geometry.size;
        Grid::new(size, 1, self.owners[..usize::from(size).pow(2)].to_vec()).relettered()
    }
}

/// Cells that one region can do without.
#[derive(Clone, Copy)]
pub(super) struct Loss<const WORDS: usize> {
    region: usize,
    pub cells: Cells<WORDS>,
}
