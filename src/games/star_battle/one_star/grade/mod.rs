//! Solves a one-star puzzle as a person would, always by the easiest technique that gets anywhere.

mod confinement;
mod solver;
#[cfg(test)]
mod tests;

use super::super::cells::Cells;
use super::super::geometry::Geometry;
use super::super::grid::{Canonical, Grid};
use super::super::unit::Unit;
use crate::games::cpu;
use crate::games::grade::{Band, Grade, LEVELS};
use crate::games::square::Position;
use solver::{Deduction, Solver};

/// Why a step is right.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The unit has one open cell, so that is its star.
    SingleCandidate(Unit),
    /// A star on any of the closed cells would leave the unit no open cell.
    CellElimination(Unit),
    /// The open cells of two to four units lie within as many units of another kind.
    Confinement {
        confined: Vec<Unit>,
        within: Vec<Unit>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Step {
    pub level: u8,
    pub reason: Reason,
    pub star: Option<Position>,
    /// The cells that were open and are now ruled out, in reading order.
    pub closed: Vec<Position>,
}

/// How far logic goes on a puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Trace {
    pub steps: Vec<Step>,
    /// `None` if the steps stop short of a solution.
    pub grade: Option<Grade>,
    /// The cells that are undecided after the last step, in reading order.
    pub open: Vec<Position>,
}

/// Grades any one-star grid and gives the steps in its own cells and letters.
pub(crate) fn trace(grid: &Grid) -> Trace {
    let canonical = grid.canonical();
    let geometry = Geometry::<10>::new(grid.size());
    let cells_back = |cells: Cells<10>| {
        let back = |cell| canonical.cell_back(geometry.position(cell));
        let mut cells: Vec<Position> = cells.into_iter().map(back).collect();
        cells.sort_unstable();
        cells
    };
    let unit_back = |unit| canonical.unit_back(unit, grid);
    let units_back = |units: confinement::Units| {
        let mut units: Vec<Unit> = units.iter().map(unit_back).collect();
        units.sort_unstable();
        units
    };
    let mut steps = Vec::new();
    let mut solver = Solver::new(&geometry, &canonical.grid);
    let grade = solve(&mut solver, |deduction, closed| {
        let (reason, star) = match deduction {
            Deduction::SingleCandidate(unit, star) => (
                Reason::SingleCandidate(unit_back(unit)),
                Some(canonical.cell_back(geometry.position(star))),
            ),
            Deduction::CellElimination(unit) => (Reason::CellElimination(unit_back(unit)), None),
            Deduction::Confinement { confined, within } => {
                let (confined, within) = (units_back(confined), units_back(within));
                (Reason::Confinement { confined, within }, None)
            }
        };
        steps.push(Step {
            level: deduction.level(),
            reason,
            star,
            closed: cells_back(closed),
        });
    });
    Trace {
        steps,
        grade,
        open: cells_back(solver.open()),
    }
}

/// The grade that [`trace`] gives, without the cost of recording the steps.
/// The error holds the cells of the original grid that are open where logic stalls.
pub(super) fn grade<const WORDS: usize>(
    geometry: &Geometry<WORDS>,
    canonical: &Canonical,
) -> Result<Grade, Cells<WORDS>> {
    cpu::tuned(
        #[inline(always)]
        || {
            let mut solver = Solver::new(geometry, &canonical.grid);
            let back = |cell| geometry.cell(canonical.cell_back(geometry.position(cell)));
            solve(&mut solver, |_, _| ())
                .ok_or_else(|| solver.open().into_iter().map(back).collect())
        },
    )
}

#[inline(always)]
fn solve<const WORDS: usize>(
    solver: &mut Solver<'_, WORDS>,
    mut record: impl FnMut(Deduction, Cells<WORDS>),
) -> Option<Grade> {
    let mut steps = [0; LEVELS];
    while !solver.is_solved() {
        let (deduction, closed) = solver.step()?;
        steps[usize::from(deduction.level()) - 1] += 1;
        record(deduction, closed);
    }
    Some(Grade::from_steps(band(steps), &steps))
}

pub(crate) fn band([_, _, pairs, triples, quadruples]: [u32; LEVELS]) -> Band {
    if quadruples >= 1 || triples >= 2 {
        Band::Expert
    } else if triples == 1 || pairs >= 3 {
        Band::Hard
    } else if pairs >= 1 {
        Band::Medium
    } else {
        Band::Easy
    }
}
