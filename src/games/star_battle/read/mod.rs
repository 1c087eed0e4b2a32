//! Finds the puzzles in a user's file: text forms, addresses and typed grids.
//!
//! A one-word title looks much like a row. So lines that make a sound grid are one, a line that
//! resembles the rows below it starts a mistyped one, and only what is left is prose.

mod rows;
#[cfg(test)]
mod tests;

use super::grid::{Grid, LARGEST};
use super::puzzlink;
use crate::error::{InputError, input_error};
use crate::games::reading::{Entry, Line, Notation, read_entries};
use rows::{Row, lettered};

/// No smaller grid has a solution, but for the single cell.
const SMALLEST_USEFUL: usize = 4;

pub(super) fn read(text: &str, stars: Option<u8>) -> Vec<Entry> {
    let stars = stars.unwrap_or(1).to_string();
    let is_one_character = text.trim().len() == 1;
    read_entries(
        text,
        &Typed {
            stars,
            is_one_character,
        },
    )
}

struct Typed {
    /// For the puzzles that do not say.
    stars: String,
    /// Then it is the grid of one cell. In a longer file, `A` or `1` is likelier a title.
    is_one_character: bool,
}

impl Typed {
    /// The text form, in the user's own letters.
    fn text_form(&self, stars: Option<&str>, rows: &str) -> Result<String, InputError> {
        let text = format!("{}*{rows}", stars.unwrap_or(&self.stars));
        Ok(match Grid::parse(&text)?.stars() {
            1 => rows.to_owned(),
            stars => format!("{stars}*{rows}"),
        })
    }
}

impl Notation for Typed {
    fn one_line(&self, line: &str) -> Option<Result<String, InputError>> {
        if let Some(grid) = puzzlink::read(line) {
            return Some(grid.map(|grid| grid.text()));
        }
        let (stars, line) = split_off_stars(without_comment(line));
        let is_joined = line.trim_end_matches('/').contains('/');
        // Most lines of a large file are already in text form.
        if is_joined && let Ok(text) = self.text_form(stars, line) {
            return Some(Ok(text));
        }
        let rows = if is_joined {
            joined_rows(line, stars.is_some())?
        } else {
            unbroken_rows(line, stars.is_some() || self.is_one_character)?
        };
        Some(rows.and_then(|rows| self.text_form(stars, &rows)))
    }

    fn grid(&self, lines: &[Line<'_>]) -> Option<(usize, Result<String, InputError>)> {
        let (stars, rest) = split_off_stars(lines.first()?.text);
        let above = usize::from(stars.is_some() && Row::read(rest).width() == 0);
        let lines = &lines[above..];
        if starts_with_a_title(lines) {
            return None;
        }
        let width = sound_size(lines).or_else(|| mistyped_size(lines))?;

        let is_no_puzzle = |line: &&Line<'_>| self.one_line(line.text).is_none();
        let mut rows: Vec<Row> = Vec::new();
        rows.extend(lines.iter().take(width).take_while(is_no_puzzle).map(row));
        // Rows too many spoil this grid, unless they are the next one.
        let surplus = (rows.len()..lines.len()).take_while(|&next| {
            row(&lines[next]).resembles(&rows[..rows.len().min(LARGEST.into())])
                && !starts_a_grid(&lines[next..])
        });
        let height = rows.len() + surplus.count();
        let name_row = |index: usize| format!("row {} (line {})", index + 1, lines[index].number);
        let text = if height > rows.len() {
            Err(rows::not_square(height, width))
        } else {
            lettered(&rows, name_row)
        };
        let puzzle = text.and_then(|rows| self.text_form(stars, &rows));
        Some(((above + height).max(1), puzzle))
    }
}

fn without_comment(line: &str) -> &str {
    let starts = [" #", "\t#", " //", "\t//"].map(|mark| line.find(mark));
    &line[..starts.into_iter().flatten().min().unwrap_or(line.len())]
}

/// Parts `2*` from what follows it.
fn split_off_stars(line: &str) -> (Option<&str>, &str) {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit());
    match line.split_once(['*', '★']) {
        Some((stars, rest)) if is_number(stars.trim()) => (Some(stars.trim()), rest),
        _ => (None, line),
    }
}

fn row(line: &Line<'_>) -> Row {
    let (_, text) = split_off_stars(without_comment(line.text));
    Row::read(text.trim_end_matches('/'))
}

fn numbered(index: usize) -> String {
    format!("row {}", index + 1)
}

/// Rows joined by `/`. `None` for prose that has slashes, such as a date or a web address.
fn joined_rows(line: &str, has_stars: bool) -> Option<Result<String, InputError>> {
    let line = line.trim_end_matches(['/', ',', ';', ' ', '\t']);
    let height = line.split('/').count();
    if line.contains("://") {
        return None;
    } else if height > LARGEST.into() {
        return Some(Err(rows::too_large(height)));
    }
    let rows: Vec<Row> = line.split('/').map(Row::read).collect();
    let text = lettered(&rows, numbered);
    let is_cut_short = rows[0].width() > SMALLEST_USEFUL && rows[0].resembles(&rows[1..]);
    let is_short_date = height == 2 && rows[0].is_digits();
    let is_meant = (text.is_ok() && !is_short_date)
        || (has_stars && rows[0].width() == height)
        || height >= SMALLEST_USEFUL
        || is_cut_short;
    is_meant.then_some(text)
}

/// All the cells of a grid with nothing between its rows.
fn unbroken_rows(line: &str, may_be_one_cell: bool) -> Option<Result<String, InputError>> {
    let cells = Row::read(line);
    let (count, regions) = (cells.width(), cells.distinct());
    let is_whole = count == regions * regions;
    // One row of a large grid may have 16 cells of 4 regions, or 25 of 5.
    let is_too_long_for_a_row = count > LARGEST.into() && count >= regions * regions / 2;
    if is_whole && (is_too_long_for_a_row || (may_be_one_cell && count == 1)) {
        return Some(lettered(&cells.wrapped(regions), numbered));
    }
    let is_nearly_whole = count.isqrt().abs_diff(regions) <= 1;
    (is_too_long_for_a_row && is_nearly_whole).then(|| {
        Err(input_error!(
            "the line has {count} cells of {regions} regions, but N regions need N × N cells"
        ))
    })
}

/// `Facade` above a grid in the letters A to F would pass for its first row.
fn starts_with_a_title(lines: &[Line<'_>]) -> bool {
    let [first, second, ..] = lines else {
        return false;
    };
    row(first).is_capitalised && !row(second).is_capitalised && sound_size(&lines[1..]).is_some()
}

/// The size of the grid that the first lines make, if nothing is wrong with it.
fn sound_size(lines: &[Line<'_>]) -> Option<usize> {
    let size = row(lines.first()?).width();
    let lines = lines.get(..size).filter(|_| size > 1)?;
    let rows = lines.iter().take(LARGEST.into()).map(row);
    let rows: Vec<Row> = rows.take_while(|row| row.width() == size).collect();
    lettered(&rows, numbered).ok().map(|_| size)
}

/// The likeliest size of a grid with a slip in it. `None` if the first line is prose.
fn mistyped_size(lines: &[Line<'_>]) -> Option<usize> {
    let first = row(lines.first()?);
    let below = lines[1..]
        .iter()
        .take(first.width().min(LARGEST.into()))
        .map(row);
    let below: Vec<Row> = below.take_while(|row| row.is_as_wide_as(&first)).collect();
    let is_outvoted = matches!(&below[..], [second, third, ..] if second.width() == third.width());
    let width = if is_outvoted { &below[0] } else { &first }.width();
    first.resembles(&below).then_some(width)
}

/// Whether a grid starts here, or at least as many rows as one needs.
fn starts_a_grid(lines: &[Line<'_>]) -> bool {
    let size = row(&lines[0]).width();
    let is_square = |lines: &[Line<'_>]| lines.iter().all(|line| row(line).width() == size);
    size <= LARGEST.into() && lines.get(..size).is_some_and(is_square)
}
