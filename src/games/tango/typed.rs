//! Finds the puzzles in a user's file: which lines are rows, which are signs, and which are prose.

use super::board::Board;
use super::line::LARGEST;
use super::parse::{self, Row, is_filler, split_cell, split_off_signs};
use super::text;
use crate::error::{InputError, input_error, quoted};
use crate::games::reading::{Entry, Line, Notation, read_entries};

/// An empty line ends a puzzle, except where the puzzle plainly goes on. There it is turned into a
/// comment, so that every line keeps its number.
pub(super) fn read(file: &str) -> Vec<Entry> {
    let is_empty = |line: &str| line.chars().all(is_filler);
    let lines = file
        .lines()
        .map(|line| if is_empty(line) { "" } else { line.trim() });
    let mut lines: Vec<&str> = lines.collect();
    let is_written =
        |line: &str| !(line.is_empty() || line.starts_with('#') || line.starts_with("//"));
    let written: Vec<usize> = (0..lines.len())
        .filter(|&at| is_written(lines[at]))
        .collect();
    let mut rest = written.as_slice();
    while let Some(&first) = rest.first() {
        let rows = square_height(&lines, rest).unwrap_or(1);
        let is_signs = |&&at: &&usize| listed_signs(lines[at]).is_some();
        let together = rows + rest[rows..].iter().take_while(is_signs).count();
        let puzzle = lines[first..rest[together - 1]].iter_mut();
        puzzle
            .filter(|line| line.is_empty())
            .for_each(|line| *line = "#");
        rest = &rest[together..];
    }
    read_entries(&lines.join("\n"), &Typed)
}

/// The height of a faultless square grid that starts at the first of the `written` lines, whatever
/// gaps it has. A row right below it would show that it took rows from another grid.
fn square_height(lines: &[&str], written: &[usize]) -> Option<usize> {
    let width = |at: usize| Some(as_row(lines.get(at)?).filter(Row::is_clean)?.width());
    let size = width(written[0]).filter(|&size| size <= LARGEST.into())?;
    let rows = written.get(..size)?;
    let is_square = rows.iter().all(|&at| width(at) == Some(size));
    (is_square && width(rows[size - 1] + 1).is_none()).then_some(size)
}

/// The signs of a line that holds nothing else, without a label such as `Signs:`.
fn listed_signs(line: &str) -> Option<&str> {
    let line = line.trim_matches(is_filler);
    let (label, rest) = line.split_once(':').unwrap_or((line, ""));
    if label.trim().eq_ignore_ascii_case("signs") {
        return Some(if rest.trim().eq_ignore_ascii_case("none") {
            ""
        } else {
            rest
        });
    }
    split_cell(line).map(|_| line)
}

/// Right after a grid, a line like `(1,1)=(1,2)` is mistyped signs rather than the next title.
fn signs_after_grid(line: &str) -> Option<&str> {
    let is_sign_like = || {
        let is_numbered = |text: &str| text.chars().take(4).any(|c| c.is_ascii_digit());
        let is_sign = |(first, second): (&str, &str)| is_numbered(first) && is_numbered(second);
        line.split_once('=').is_some_and(is_sign) && !is_whole_grid(line)
    };
    listed_signs(line).or_else(|| is_sign_like().then_some(line))
}

/// Whether a line holds rows joined by `/`, even rows of digits or other letters than ours.
fn is_whole_grid(line: &str) -> bool {
    let rows: Vec<Row> = split_off_signs(line).0.split('/').map(Row::read).collect();
    let is_square = rows.len() >= 4 && rows.iter().all(|row| row.width() == rows.len());
    let plausible = rows
        .iter()
        .filter(|row| row.width() > 1 && row.is_plausible());
    is_square || plausible.count() >= 2
}

/// A line as one row of a grid. The last row may have the signs after it.
fn as_row(line: &str) -> Option<Row> {
    let row = Row::read(split_off_signs(line).0.trim_end_matches('/'));
    (row.is_plausible() && !is_whole_grid(line)).then_some(row)
}

struct Typed;

impl Notation for Typed {
    /// A text form may have more signs below it, so it is read as a grid of one line.
    fn one_line(&self, line: &str) -> Option<Result<String, InputError>> {
        listed_signs(line).map(|_| Err(input_error!("the signs {} follow no grid", quoted(line))))
    }

    fn grid(&self, lines: &[Line<'_>]) -> Option<(usize, Result<String, InputError>)> {
        let (height, board) = if is_whole_grid(lines.first()?.text) {
            (1, parse::board(lines[0].text))
        } else {
            typed_rows(lines)?
        };
        let below: Vec<(usize, &str)> = lines[height..]
            .iter()
            .map_while(|line| Some((line.number, signs_after_grid(line.text)?)))
            .collect();
        let puzzle = board.and_then(|board| with_signs(board, below.iter().copied()));
        Some((
            height + below.len(),
            puzzle.map(|board| text::puzzle(&board)),
        ))
    }
}

/// The grid that starts at the first line, and its height. `None` if that line is prose.
fn typed_rows(lines: &[Line<'_>]) -> Option<(usize, Result<Board, InputError>)> {
    let as_row = |line: &Line<'_>| as_row(line.text).filter(|_| listed_signs(line.text).is_none());
    let rows: Vec<Row> = lines.iter().map_while(as_row).collect();
    let (first, rest) = rows.split_first()?;
    // A title such as `Moss` looks like a mistyped row, but the grid is square without it.
    let is_spare = rest
        .first()
        .is_none_or(|second| second.width() == rest.len());
    if is_spare && !first.is_clean() {
        return None;
    }
    let lines = &lines[..rows.len()];
    let name_row = |row: usize| format!("row {} (line {})", row + 1, lines[row].number);
    let beside = lines
        .iter()
        .map(|line| (line.number, split_off_signs(line.text).1));
    let board = parse::givens(&rows, name_row).and_then(|board| with_signs(board, beside));
    Some((rows.len(), board))
}

/// Adds lists of signs, each with the number of its line.
fn with_signs<'a>(
    mut board: Board,
    lists: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Board, InputError> {
    for (number, signs) in lists {
        let added = parse::add_signs(&mut board, signs);
        added.map_err(|error| error.at(format_args!("the signs on line {number}")))?;
    }
    Ok(board)
}
