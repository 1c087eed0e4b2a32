//! Counts the solutions of a puzzle with any number of stars: an undecided cell either holds a
//! star or does not, and both cases are followed to the end.

use super::board::Board;

/// Far more than any generated puzzle needs, and some seconds of work at 25×25.
const MOST_STEPS: u64 = 5_000_000;

const LARGEST: usize = 25;
const UNITS: usize = 3 * LARGEST;

/// 0, 1, or 2 for two or more. `None` if that takes too many steps to tell.
pub(super) fn count_to_two(board: &Board) -> Option<usize> {
    let size = board.size;
    let mut search = Search {
        units_of: Vec::new(),
        cells_of: vec![Vec::new(); 3 * size],
        touching: Vec::new(),
        failures: [1; UNITS],
        steps_left: MOST_STEPS,
    };
    let mut start = State {
        is_open: [true; LARGEST * LARGEST],
        open: [0; UNITS],
        missing: [board.stars as u16; UNITS],
    };
    for cell in 0..size * size {
        let (row, column) = (cell / size, cell % size);
        let units = [
            row,
            size + column,
            2 * size + usize::from(board.regions[cell]),
        ];
        for unit in units {
            search.cells_of[unit].push(cell);
            start.open[unit] += 1;
        }
        search.units_of.push(units);
        let near = |line: usize| line.saturating_sub(1)..size.min(line + 2);
        let block = near(row).flat_map(|row| near(column).map(move |column| row * size + column));
        search.touching.push(block.collect());
    }
    search.count(start)
}

/// Units are numbered: the rows, then the columns, then the regions.
struct Search {
    units_of: Vec<[usize; 3]>,
    cells_of: Vec<Vec<usize>>,
    /// Each cell's neighbours, and the cell itself.
    touching: Vec<Vec<usize>>,
    /// How often each unit has run out of cells. It steers the order of the search and no more.
    failures: [u64; UNITS],
    steps_left: u64,
}

#[derive(Clone)]
struct State {
    /// Whether each cell is still undecided.
    is_open: [bool; LARGEST * LARGEST],
    /// The open cells of each unit.
    open: [u16; UNITS],
    /// The stars that each unit lacks.
    missing: [u16; UNITS],
}

impl Search {
    fn count(&mut self, mut state: State) -> Option<usize> {
        let mut found = 0;
        while found < 2 {
            self.steps_left = self.steps_left.checked_sub(1)?;
            let Some(unit) = self.tightest_unit(&state) else {
                return Some(found + 1);
            };
            if state.open[unit] < state.missing[unit] {
                self.failures[unit] += 1;
                return Some(found);
            }
            let cell = *self.cells_of[unit]
                .iter()
                .find(|&&cell| state.is_open[cell])?;
            found += self.count(self.with_star(state.clone(), cell))?;
            self.close(&mut state, &[cell]);
        }
        Some(2)
    }

    /// A unit that lacks stars and has few cells to spare. `None` if every unit has its stars.
    fn tightest_unit(&self, state: &State) -> Option<usize> {
        let lacking = (0..self.cells_of.len()).filter(|&unit| state.missing[unit] > 0);
        lacking.min_by_key(
            |&unit| match state.open[unit].checked_sub(state.missing[unit]) {
                None => 0,
                Some(spare) => 1 + (u64::from(spare) << 32) / self.failures[unit],
            },
        )
    }

    fn with_star(&self, mut state: State, cell: usize) -> State {
        self.close(&mut state, &self.touching[cell]);
        for unit in self.units_of[cell] {
            state.missing[unit] -= 1;
            if state.missing[unit] == 0 {
                self.close(&mut state, &self.cells_of[unit]);
            }
        }
        state
    }

    fn close(&self, state: &mut State, cells: &[usize]) {
        for &cell in cells {
            if std::mem::take(&mut state.is_open[cell]) {
                self.units_of[cell]
                    .iter()
                    .for_each(|&unit| state.open[unit] -= 1);
            }
        }
    }
}
