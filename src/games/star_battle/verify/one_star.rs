//! Counts the solutions of a one-star puzzle by trying every cell of one unit after another.

use super::board::Board;

/// Far more than any generated puzzle needs, and some seconds of work at 25×25.
const MOST_STEPS: u64 = 20_000_000;

/// 0, 1, or 2 for two or more. `None` if that takes too many steps to tell.
pub(super) fn count_to_two(board: &Board) -> Option<usize> {
    let mut steps = MOST_STEPS;
    let open: Vec<_> = (0..board.regions.len())
        .map(|cell| {
            [
                cell / board.size,
                cell % board.size,
                usize::from(board.regions[cell]),
            ]
        })
        .collect();
    count(&open, board.size, &mut steps)
}

/// `open` lists the row, column and region of each cell that may still take one of `stars` stars.
fn count(open: &[[usize; 3]], stars: usize, steps: &mut u64) -> Option<usize> {
    if stars == 0 {
        return Some(1);
    }
    *steps = steps.checked_sub(1)?;
    let mut tallies = [[0; 25]; 3];
    for cell in open {
        (0..3).for_each(|kind| tallies[kind][cell[kind]] += 1);
    }
    if tallies
        .iter()
        .any(|tally| tally.iter().filter(|&&cells| cells > 0).count() < stars)
    {
        return Some(0);
    }
    let units = open
        .iter()
        .flat_map(|cell| cell.iter().copied().enumerate());
    let (kind, unit) = units.min_by_key(|&(kind, unit)| tallies[kind][unit])?;
    let mut found = 0;
    for star in open.iter().filter(|cell| cell[kind] == unit) {
        let spared = |cell: &[usize; 3]| {
            let apart = cell[0].abs_diff(star[0]) > 1 || cell[1].abs_diff(star[1]) > 1;
            apart && (0..3).all(|kind| cell[kind] != star[kind])
        };
        let rest: Vec<_> = open.iter().copied().filter(spared).collect();
        found += count(&rest, stars - 1, steps)?;
        if found >= 2 {
            return Some(2);
        }
    }
    Some(found)
}
