//! Rows of cells that are labelled with letters, numbers, emoji or names.

use std::collections::{BTreeMap, BTreeSet};

use crate::error::{InputError, input_error, quoted, refuse};
use crate::games::star_battle::grid::LARGEST;

/// What parts cells, or wraps them in a spreadsheet, a Markdown table or a program's array.
const SEPARATORS: &str = ",;|\"'[]{}()";

/// They choose how an emoji is drawn or where a line breaks, and are no cells.
const INVISIBLE: [char; 5] = ['\u{fe0e}', '\u{fe0f}', '\u{20e3}', '\u{200b}', '\u{feff}'];

/// More cells than any grid has. A longer line is refused whatever else is in it.
const MOST_CELLS: usize = 1000;

/// A line as the labels of its cells.
pub(super) struct Row {
    labels: Vec<String>,
    /// It is spelled as `Monday` is, which a row seldom is.
    pub is_capitalised: bool,
}

impl Row {
    pub(super) fn read(line: &str) -> Self {
        let line = line.replace(INVISIBLE, "");
        let parts = line.split(|c: char| c.is_whitespace() || SEPARATORS.contains(c));
        let parts = parts.filter(|part| !part.is_empty());
        let parts: Vec<&str> = parts.take(MOST_CELLS).collect();
        let labels = match parts[..] {
            [run_together] => {
                let cells = run_together.split_inclusive(|_| true);
                cells.take(MOST_CELLS).map(label).collect()
            }
            _ => parts.iter().copied().map(label).collect(),
        };
        let mut letters = parts.iter().flat_map(|part| part.chars());
        let is_capitalised = letters.next().is_some_and(char::is_uppercase)
            && letters.all(char::is_lowercase)
            && parts.len() == 1;
        Self {
            labels,
            is_capitalised,
        }
    }

    pub(super) fn width(&self) -> usize {
        self.labels.len()
    }

    pub(super) fn distinct(&self) -> usize {
        BTreeSet::from_iter(&self.labels).len()
    }

    pub(super) fn is_digits(&self) -> bool {
        self.labels.iter().all(|label| number(label).is_some())
    }

    /// To within one cell.
    pub(super) fn is_as_wide_as(&self, other: &Self) -> bool {
        self.width().abs_diff(other.width()) <= 1
    }

    /// Whether this could be a row of the same grid: as wide, and either mostly in its labels or
    /// in long runs of one label.
    pub(super) fn resembles(&self, rows: &[Self]) -> bool {
        let known: BTreeSet<&String> = rows.iter().flat_map(|row| &row.labels).collect();
        let shared = self.labels.iter().filter(|label| known.contains(label));
        let runs = self.labels.chunk_by(|a, b| a == b).count();
        let is_in_runs = 2 * runs <= self.width();
        let is_in_their_labels = 3 * shared.count() > 2 * self.width() && !self.is_capitalised;
        self.width() > 2
            && rows.first().is_some_and(|row| row.is_as_wide_as(self))
            && (is_in_runs || is_in_their_labels)
    }

    pub(super) fn wrapped(&self, width: usize) -> Vec<Self> {
        let row = |labels: &[String]| Self {
            labels: labels.to_vec(),
            is_capitalised: false,
        };
        self.labels.chunks(width).map(row).collect()
    }
}

/// One spelling for `a` and `A`, and for `1`, `01` and `1.0`.
fn label(cell: &str) -> String {
    number(cell).map_or_else(|| cell.to_uppercase(), |number| number.to_string())
}

fn number(label: &str) -> Option<u32> {
    let value: f64 = label.parse().ok()?;
    Some(value as u32).filter(|&whole| f64::from(whole) == value)
}

/// The rows in capital letters, joined by `/`, or what keeps them from being a grid.
pub(super) fn lettered(
    rows: &[Row],
    name_row: impl Fn(usize) -> String,
) -> Result<String, InputError> {
    check_shape(rows, name_row)?;
    let mut labels: Vec<&str> = Vec::new();
    for label in rows.iter().flat_map(|row| &row.labels) {
        if !labels.contains(&label.as_str()) {
            labels.push(label);
        }
    }
    let (regions, size) = (labels.len(), rows.len());
    if regions != size {
        let labels = quoted(&labels.join(" "));
        refuse!("the grid's regions are {labels}: {regions}, where {size} rows need {size}");
    }
    let letters = letters_for(labels);
    let spell = |row: &Row| String::from_iter(row.labels.iter().map(|cell| letters[&**cell]));
    Ok(rows.iter().map(spell).collect::<Vec<_>>().join("/"))
}

fn check_shape(rows: &[Row], name_row: impl Fn(usize) -> String) -> Result<(), InputError> {
    let size = rows.len();
    if size > LARGEST.into() {
        return Err(too_large(size));
    }
    let is_mark = |label: &&String| {
        label
            .chars()
            .any(|c| c.is_ascii_punctuation() || c.is_control())
    };
    for (index, row) in rows.iter().enumerate() {
        if let Some(mark) = row.labels.iter().find(is_mark) {
            let (row, mark) = (name_row(index), quoted(mark));
            refuse!("{row} holds {mark}; a cell is a letter, a number or an emoji");
        }
    }
    let rows_of = |width: &usize| rows.iter().filter(|row| row.width() == *width).count();
    let usual = |width: &usize| (rows_of(width), *width == size);
    let width = rows.iter().map(Row::width).max_by_key(usual).unwrap_or(1);
    if let Some(odd) = rows.iter().position(|row| row.width() != width) {
        let (row, cells) = (name_row(odd), rows[odd].width());
        refuse!("the rows are {width} cells wide, but {row} has {cells}");
    }
    if width != size {
        return Err(not_square(size, width));
    }
    Ok(())
}

pub(super) fn too_large(height: usize) -> InputError {
    input_error!("the grid has {height} rows; at most {LARGEST} are accepted")
}

pub(super) fn not_square(height: usize, width: usize) -> InputError {
    input_error!("the grid is {width} cells wide and {height} high, but it must be square")
}

/// A letter stays itself. Numbers take the free letters in ascending order, and other labels in
/// order of first appearance.
fn letters_for(mut labels: Vec<&str>) -> BTreeMap<&str, char> {
    let own_letter = |label: &str| label.parse().ok().filter(char::is_ascii_uppercase);
    let taken: Vec<char> = labels.iter().copied().filter_map(own_letter).collect();
    let mut free = ('A'..='Z').filter(|letter| !taken.contains(letter));
    labels.sort_by_key(|label| number(label));
    let with_letter = |label| Some((label, own_letter(label).or_else(|| free.next())?));
    labels.into_iter().filter_map(with_letter).collect()
}
