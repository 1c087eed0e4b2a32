//! The grow and repair stages: regions spread from the stars, and the board stays unique all along.

use super::search::rival;
use crate::games::star_battle::cells::{Cell, Cells};
use crate::games::star_battle::geometry::Geometry;
use crate::games::star_battle::grid::Grid;
use crate::games::star_battle::stages::region_sizes;
use crate::seed::Stream;

pub(super) struct Draft<'a, const WORDS: usize> {
    geometry: &'a Geometry<WORDS>,
    stars: Cells<WORDS>,
    regions: Vec<Cells<WORDS>>,
    refused: Vec<Cells<WORDS>>,
    uncovered: Cells<WORDS>,
}

impl<'a, const WORDS: usize> Draft<'a, WORDS> {
    pub(super) fn new(geometry: &'a Geometry<WORDS>, stars: Cells<WORDS>) -> Self {
        Self {
            geometry,
            stars,
            regions: stars.into_iter().map(Cells::only).collect(),
            refused: vec![Cells::NONE; usize::from(geometry.size)],
            uncovered: geometry.all - stars,
        }
    }

    /// Grows until no region can, and says whether the board is finished.
    pub(super) fn grow(&mut self, stream: &mut Stream) -> bool {
        let (least, most) = region_sizes(self.geometry.size).into_inner();
        for limit in [least, most] {
            let mut growing: Vec<usize> = (0..self.regions.len()).collect();
            while !growing.is_empty() {
                let turn = stream.index(growing.len());
                let region = growing[turn];
                let frontier = self.geometry.beside(self.regions[region]) & self.uncovered;
                let cell = any(frontier - self.refused[region], stream);
                let Some(cell) = cell.filter(|_| self.regions[region].len() < limit) else {
                    growing.swap_remove(turn);
                    continue;
                };
                if rival(self.geometry, &self.regions, region, cell).is_some() {
                    self.refused[region].insert(cell);
                } else {
                    self.regions[region].insert(cell);
                    self.uncovered.remove(cell);
                }
            }
        }
        self.uncovered.is_empty() && self.regions.iter().all(|cells| cells.len() >= least)
    }

    /// Forces a leftover cell into a region, and uncovers a cell of each rival that this lets in.
    pub(super) fn repair(&mut self, stream: &mut Stream) -> Option<()> {
        let most = *region_sizes(self.geometry.size).end();
        let first = stream.index(self.regions.len());
        let mut turns = (first..self.regions.len()).chain(0..first);
        let (region, cell) = turns.find_map(|region| {
            let cells = self.regions[region];
            let cell = any(self.geometry.beside(cells) & self.uncovered, stream)?;
            (cells.len() < most).then_some((region, cell))
        })?;
        while let Some(rival) = rival(self.geometry, &self.regions, region, cell) {
            let others = rival - self.stars - Cells::only(cell);
            let losses = others.into_iter().map(|other| self.loss(other));
            let (owner, lost) = losses.min_by_key(|(_, lost)| lost.len() * 2 + stream.below(4))?;
            self.regions[owner] -= lost;
            self.uncovered |= lost;
        }
        self.regions[region].insert(cell);
        self.uncovered.remove(cell);
        self.refused.fill(Cells::NONE);
        Some(())
    }

    fn loss(&self, cell: Cell) -> (usize, Cells<WORDS>) {
        let owner = self.owner(cell);
        let cells = self.regions[owner];
        let star = (cells & self.stars)
            .first()
            .expect("each region has a star");
        (
            owner,
            cells - self.geometry.piece(star, cells - Cells::only(cell)),
        )
    }

    fn owner(&self, cell: Cell) -> usize {
        let owner = self.regions.iter().position(|cells| cells.contains(cell));
        owner.expect("the cell is covered")
    }

    pub(super) fn grid(&self) -> Grid {
        let owners = self
            .geometry
            .all
            .into_iter()
            .map(|cell| self.owner(cell) as u8);
        Grid::new(self.geometry.size, 1, owners.collect()).relettered()
    }
}

fn any<const WORDS: usize>(cells: Cells<WORDS>, stream: &mut Stream) -> Option<Cell> {
    cells
        .into_iter()
        .nth(stream.index(cells.len().max(1) as usize))
}
