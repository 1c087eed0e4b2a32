//! The verifier's own reading of a puzzle, the rules for a solution, and the shape limits.

const LARGEST: usize = 25;

/// In place of a region's number: no region.
const BLANK: u8 = u8::MAX;

pub(super) struct Board {
    pub size: usize,
    /// The stars that each row, column and region must hold.
    pub stars: usize,
    /// Each cell's region, row by row, numbered from 0 in order of first appearance.
    pub regions: Vec<u8>,
    /// The letter of each region.
    letters: Vec<u8>,
}

impl Board {
    pub(super) fn read(puzzle: &str) -> Result<Self, String> {
        let (stars, grid) = puzzle.split_once('*').unwrap_or(("1", puzzle));
        let Ok(stars @ 1..=LARGEST) = stars.parse() else {
            return Err(format!("the number of stars is not from 1 to {LARGEST}"));
        };
        let size = grid.bytes().take_while(|&byte| byte != b'/').count();
        if !(1..=LARGEST).contains(&size) {
            return Err(format!(
                "the first row has {size} cells, not 1 to {LARGEST}"
            ));
        }
        let mut regions = square(grid, size).ok_or("the grid is not square")?;
        let mut letters = Vec::with_capacity(size);
        let mut numbers = [None; 26];
        for cell in &mut regions {
            if !cell.is_ascii_uppercase() {
                return Err("the grid holds something other than the letters A to Z".into());
            }
            *cell = *numbers[usize::from(*cell - b'A')].get_or_insert_with(|| {
                letters.push(*cell);
                letters.len() as u8 - 1
            });
        }
        if letters.len() != size {
            return Err(format!(
                "the grid has {} regions, not {size}",
                letters.len()
            ));
        }
        Ok(Self {
            size,
            stars,
            regions,
            letters,
        })
    }

    /// Every row, column and region has its stars, and no two touch.
    pub(super) fn check_solution(&self, solution: &str) -> Result<(), String> {
        let size = self.size;
        let marks = square(solution, size)
            .filter(|marks| marks.iter().all(|mark| matches!(mark, b'.' | b'*')))
            .ok_or_else(|| format!("the solution is not {size} rows of {size} `.` or `*`"))?;
        let starred = (0..marks.len()).filter(|&cell| marks[cell] == b'*');
        let stars: Vec<(usize, usize)> = starred.map(|cell| (cell / size, cell % size)).collect();
        let [mut in_row, mut in_column, mut in_region] = [[0; LARGEST]; 3];
        for (index, &(row, column)) in stars.iter().enumerate() {
            let touches = |other: &(usize, usize)| {
                other.0.abs_diff(row) <= 1 && other.1.abs_diff(column) <= 1
            };
            if stars[..index].iter().any(touches) {
                return Err(format!(
                    "the star on r{}c{} touches another",
                    row + 1,
                    column + 1
                ));
            }
            in_row[row] += 1;
            in_column[column] += 1;
            in_region[usize::from(self.regions[row * size + column])] += 1;
        }
        let wrong = |counts: &[usize]| counts[..size].iter().position(|&count| count != self.stars);
        let (unit, found) = if let Some(row) = wrong(&in_row) {
            (format!("row {}", row + 1), in_row[row])
        } else if let Some(column) = wrong(&in_column) {
            (format!("column {}", column + 1), in_column[column])
        } else if let Some(region) = wrong(&in_region) {
            (self.name(region), in_region[region])
        } else {
            return Ok(());
        };
        Err(format!("{unit} has {found} stars, not {}", self.stars))
    }

    /// Each region is one piece, and neither too small nor too large.
    pub(super) fn check_shapes(&self) -> Result<(), String> {
        let least = if self.size <= 6 { 2 } else { 3 };
        let most = self.size * 18 / 10;
        // A frame of blanks around the grid keeps every neighbour in range.
        let width = self.size + 2;
        let mut framed = vec![BLANK; width * width];
        for (row, regions) in self.regions.chunks(self.size).enumerate() {
            framed[(row + 1) * width + 1..][..self.size].copy_from_slice(regions);
        }
        let mut start = 0;
        for region in 0..self.size {
            // The regions are numbered in order of first appearance, so the next one lies further on.
            while usize::from(framed[start]) != region {
                start += 1;
            }
            let cells = erase_piece(&mut framed, width, start);
            if !(least..=most).contains(&cells) {
                let name = self.name(region);
                return Err(format!(
                    "{name} has a piece of {cells} cells, not {least} to {most}"
                ));
            }
        }
        match framed.iter().min() {
            Some(&left) if left != BLANK => {
                Err(format!("{} is in several pieces", self.name(left.into())))
            }
            _ => Ok(()),
        }
    }

    fn name(&self, region: usize) -> String {
        format!("region {}", char::from(self.letters[region]))
    }
}

/// Blanks the cells that are joined to `start` by edges within its region, and counts them.
fn erase_piece(framed: &mut [u8], width: usize, start: usize) -> usize {
    let region = std::mem::replace(&mut framed[start], BLANK);
    let mut piece = [start as u16; LARGEST * LARGEST + 1];
    let (mut visited, mut found) = (0, 1);
    while visited < found {
        let cell = usize::from(piece[visited]);
        visited += 1;
        for neighbour in [cell - width, cell - 1, cell + 1, cell + width] {
            // Every neighbour is written down, but kept only if it belongs: that needs no branch.
            let belongs = framed[neighbour] == region;
            piece[found] = neighbour as u16;
            found += usize::from(belongs);
            framed[neighbour] |= BLANK * u8::from(belongs);
        }
    }
    found
}

/// The cells of `text`, if it is `size` rows of `size` bytes joined by `/`.
fn square(text: &str, size: usize) -> Option<Vec<u8>> {
    if text.len() != size * (size + 1) - 1 {
        return None;
    }
    let mut cells = Vec::with_capacity(size * size);
    for row in text.as_bytes().chunks(size + 1) {
        let (row, b"/" | b"") = row.split_at(size) else {
            return None;
        };
        cells.extend_from_slice(row);
    }
    Some(cells)
}
