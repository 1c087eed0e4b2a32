//! The grade of a puzzle, and the steps behind it in the puzzle's own cells and letters.

use super::{Deduction, Reach, Technique, step};
use crate::games::clock::Deadline;
use crate::games::grade::{Grade, LEVELS};
use crate::games::square::Position;
use crate::games::star_battle::cells::Cells;
use crate::games::star_battle::geometry::Geometry;
use crate::games::star_battle::grid::{Canonical, Grid};
use crate::games::star_battle::many_stars::board::{Board, Marks};
use crate::games::star_battle::one_star::grade::band;
use crate::games::star_battle::unit::{Kind, Unit};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Step {
    pub level: u8,
    pub technique: Technique,
    /// The unit, or the neighbouring lines, that the step reasons about.
    pub units: Vec<Unit>,
    /// The stars that they lacked.
    pub need: u8,
    /// The regions that supply those stars, each with its share, if the step counts regions.
    pub shares: Vec<(Unit, u8)>,
    pub stars: Vec<Position>,
    /// The cells that were open and are now ruled out.
    pub closed: Vec<Position>,
}

/// How far logic goes on a puzzle. Every list within a step is sorted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Trace {
    pub steps: Vec<Step>,
    /// `None` if the steps stop short of a solution.
    pub grade: Option<Grade>,
    pub timed_out: bool,
}

/// Grades any grid in its canonical form, and maps the steps back.
pub(crate) fn trace(grid: &Grid, deadline: Deadline) -> Trace {
    let canonical = grid.canonical();
    let geometry = Geometry::<10>::new(grid.size());
    let cells_back = |cells: Cells<10>| {
        let back = |cell| canonical.cell_back(geometry.position(cell));
        sorted(cells.into_iter().map(back))
    };
    let unit_back = |unit| canonical.unit_back(unit, grid);
    let (mut steps, mut timed_out) = (Vec::new(), false);
    let grade = solve(&geometry, &canonical, |deduction, before, after| {
        let regions = (0..).map(|index| Unit {
            kind: Kind::Region,
            index,
        });
        let shares = regions
            .zip(deduction.shares)
            .filter(|&(_, share)| share > 0);
        let closed = match deduction.technique {
            Technique::DeadEnd => Cells::NONE,
            _ => before.open - after.open - after.stars,
        };
        steps.push(Step {
            level: deduction.level(),
            technique: deduction.technique,
            units: sorted(deduction.strip.units().map(unit_back)),
            need: deduction.strip.units().map(|unit| before.needs[unit]).sum(),
            shares: sorted(shares.map(|(region, share)| (unit_back(region), share))),
            stars: cells_back(after.stars - before.stars),
            closed: cells_back(closed),
        });
        timed_out = !after.open.is_empty() && deadline.passed();
        !timed_out
    });
    Trace {
        steps,
        grade,
        timed_out,
    }
}

/// The grade that [`trace`] gives, without the cost of recording the steps.
pub(crate) fn grade<const WORDS: usize>(
    geometry: &Geometry<WORDS>,
    canonical: &Canonical,
) -> Option<Grade> {
    solve(geometry, canonical, |_, _, _| true)
}

/// `record` sees each deduction with the marks before and after it, and says whether to go on.
fn solve<const WORDS: usize>(
    geometry: &Geometry<WORDS>,
    canonical: &Canonical,
    mut record: impl FnMut(&Deduction<WORDS>, &Marks<WORDS>, &Marks<WORDS>) -> bool,
) -> Option<Grade> {
    let board = Board::of(geometry, &canonical.grid);
    let mut marks = Marks::blank(&board);
    let mut steps = [0; LEVELS];
    while !marks.is_solved(&board) {
        let before = marks;
        let deduction = step(&board, &mut marks, Reach::FULL)?;
        if !record(&deduction, &before, &marks) || deduction.technique == Technique::DeadEnd {
            return None;
        }
        steps[usize::from(deduction.level()) - 1] += 1;
    }
    Some(Grade::from_steps(band(steps), &steps))
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items
}
