//! Exhaustive search for any number of stars: deduce what is cheap to deduce, then try a cell both
//! ways. It branches where dead ends have been frequent, the "dom/wdeg" rule of Boussemart,
//! Hemery, Lecoutre and Sais (2004).

use super::board::{Board, Marks, PerUnit};
use super::grade::{self, Reach, Technique};
use crate::games::clock::Deadline;
use crate::games::square::Position;
use crate::games::star_battle::cells::Cell;
use crate::games::star_battle::geometry::Geometry;
use crate::games::star_battle::grid::Grid;
use crate::games::star_battle::unit::{Kind, Unit};

pub(crate) struct Found {
    /// The stars of each, in reading order.
    pub solutions: Vec<Vec<Position>>,
    /// Whether the deadline cut the search short.
    pub timed_out: bool,
}

/// Up to `limit` of the grid's solutions.
pub(crate) fn solutions(grid: &Grid, limit: usize, deadline: Deadline) -> Found {
    match grid.size() {
        ..=16 => search::<4>(grid, limit, deadline),
        _ => search::<10>(grid, limit, deadline),
    }
}

fn search<const WORDS: usize>(grid: &Grid, limit: usize, deadline: Deadline) -> Found {
    let geometry = Geometry::<WORDS>::new(grid.size());
    let board = &Board::of(&geometry, grid);
    let mut solutions = Vec::new();
    let mut dead_ends = PerUnit::all(1_u64);
    let mut untried = vec![Marks::blank(board)];
    let mut reach = Reach::FULL;
    while let Some(marks) = untried.last_mut() {
        if marks.is_solved(board) {
            let stars = marks.stars.into_iter();
            solutions.push(stars.map(|star| geometry.position(star)).collect());
            untried.pop();
            if solutions.len() == limit {
                untried.clear();
            }
            continue;
        }
        if deadline.passed() {
            break;
        }
        match grade::step(board, marks, reach) {
            Some(step) if step.technique == Technique::DeadEnd => {
                step.strip.units().for_each(|unit| dead_ends[unit] += 1);
                untried.pop();
            }
            Some(_) => {}
            None => {
                // The dearest techniques repay their cost only before the first branch.
                reach = Reach::up_to(4);
                let cell = branching_cell(board, marks, &dead_ends);
                let mut with_star = *marks;
                with_star.place(board, cell);
                marks.open.remove(cell);
                untried.push(with_star);
            }
        }
    }
    Found {
        solutions,
        timed_out: !untried.is_empty(),
    }
}

/// In the unit with the fewest cells to spare for its dead ends, the cell with the most dead ends.
fn branching_cell<const WORDS: usize>(
    board: &Board<WORDS>,
    marks: &Marks<WORDS>,
    dead_ends: &PerUnit<u64>,
) -> Cell {
    let open = |unit| board.cells(unit) & marks.open;
    let spare = |unit: Unit| u64::from(open(unit).len() + 1 - u32::from(marks.needs[unit]));
    let units = Kind::ALL.into_iter().flat_map(|kind| board.units(kind));
    let tightest = units
        .filter(|&unit| marks.needs[unit] > 0)
        .min_by_key(|&unit| (spare(unit) << 32) / dead_ends[unit]);
    let trouble = |&cell: &Cell| {
        board
            .units_at(cell)
            .map(|unit| dead_ends[unit])
            .iter()
            .sum::<u64>()
    };
    let cell = tightest.and_then(|unit| open(unit).into_iter().max_by_key(trouble));
    cell.expect("an unsolved board with no dead end has an open cell")
}
