//! The state of a puzzle part way to its solution, and the choice of the next step.

use super::confinement::{Overlaps, Units};
use crate::games::star_battle::cells::{Cell, Cells};
use crate::games::star_battle::geometry::Geometry;
use crate::games::star_battle::grid::Grid;
use crate::games::star_battle::unit::{Kind, Unit};

#[derive(Debug, Clone, Copy)]
pub(super) enum Deduction {
    SingleCandidate(Unit, Cell),
    CellElimination(Unit),
    Confinement { confined: Units, within: Units },
}

impl Deduction {
    #[inline(always)]
    pub(super) fn level(self) -> u8 {
        match self {
            Self::SingleCandidate(..) => 1,
            Self::CellElimination(_) => 2,
            Self::Confinement { confined, .. } => confined.len() as u8 + 1,
        }
    }
}

pub(super) struct Solver<'a, const WORDS: usize> {
    geometry: &'a Geometry<WORDS>,
    grid: &'a Grid,
    /// The units that still lack their star, in the order of scanning, with all their cells.
    waiting: Vec<(Unit, Cells<WORDS>)>,
    /// For each cell, the cells that a star on it rules out, and itself.
    attacks: Vec<Cells<WORDS>>,
    open: Cells<WORDS>,
}

impl<'a, const WORDS: usize> Solver<'a, WORDS> {
    #[inline(always)]
    pub(super) fn new(geometry: &'a Geometry<WORDS>, grid: &'a Grid) -> Self {
        let regions = grid.region_cells();
        let mut waiting = Vec::with_capacity(3 * regions.len());
        for (kind, units) in
            Kind::ALL
                .into_iter()
                .zip([&geometry.rows, &geometry.columns, &regions])
        {
            waiting.extend(
                (0..)
                    .zip(units)
                    .map(|(index, &cells)| (Unit { kind, index }, cells)),
            );
        }
        let attacks = grid.regions().iter().enumerate().map(|(index, &region)| {
            let cell = Cell::new(index);
            geometry.reach(cell) | regions[usize::from(region)]
        });
        Self {
            geometry,
            grid,
            waiting,
            attacks: attacks.collect(),
            open: geometry.all,
        }
    }

    pub(super) fn open(&self) -> Cells<WORDS> {
        self.open
    }

    pub(super) fn is_solved(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Takes the easiest step there is, and says which cells it closed.
    #[inline(always)]
    pub(super) fn step(&mut self) -> Option<(Deduction, Cells<WORDS>)> {
        for &(unit, cells) in &self.waiting {
            let candidates = cells & self.open;
            if candidates.len() <= 1 {
                // With no candidate at all the puzzle has no solution, and logic ends here.
                let star = candidates.first()?;
                return Some((Deduction::SingleCandidate(unit, star), self.place(star)));
            }
        }
        let (deduction, closed) = match self.cell_elimination() {
            Some(found) => found,
            None => self.confinement()?,
        };
        self.open -= closed;
        Some((deduction, closed))
    }

    #[inline(always)]
    fn place(&mut self, star: Cell) -> Cells<WORDS> {
        self.waiting.retain(|(_, cells)| !cells.contains(star));
        self.open.remove(star);
        let closed = self.open & self.attacks[star.index()];
        self.open -= closed;
        closed
    }

    #[inline(always)]
    fn cell_elimination(&self) -> Option<(Deduction, Cells<WORDS>)> {
        for &(unit, cells) in &self.waiting {
            let mut attack_all = self.open - cells;
            for candidate in cells & self.open {
                attack_all &= self.attacks[candidate.index()];
            }
            if !attack_all.is_empty() {
                return Some((Deduction::CellElimination(unit), attack_all));
            }
        }
        None
    }

    #[inline(always)]
    fn confinement(&self) -> Option<(Deduction, Cells<WORDS>)> {
        let mut overlaps = Overlaps::default();
        for cell in self.open {
            let position = self.geometry.position(cell);
            overlaps.add([
                position.row,
                position.column,
                self.grid.regions()[cell.index()],
            ]);
        }
        let (confined, within) = overlaps.smallest_confinement()?;
        let closed = self.open_in(within) - self.open_in(confined);
        Some((Deduction::Confinement { confined, within }, closed))
    }

    #[inline(always)]
    fn open_in(&self, units: Units) -> Cells<WORDS> {
        let chosen = self
            .waiting
            .iter()
            .filter(|(unit, _)| units.contains(*unit));
        chosen.fold(Cells::NONE, |all, &(_, cells)| all | cells) & self.open
    }
}
