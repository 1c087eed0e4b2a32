//! A table with a `puzzle` column, such as `attempts.csv`, a stock's export or an editor's sheet.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{Entry, Notation, is_comment, read_lines};
use crate::error::{InputError, input_error, quoted};

/// The header is among the first lines, below any title.
const HEADER_WITHIN: usize = 10;

/// The first of these columns that a table has gives the titles.
const TITLE_COLUMNS: [&str; 5] = ["title", "name", "id", "date", "seed"];

/// `None` if the text is no such table. Rows with no puzzle, as of rejected seeds, are left out.
pub(super) fn read(text: &str, notation: &impl Notation) -> Option<Vec<Entry>> {
    let mut start = 0;
    for (above, line) in text.split_inclusive('\n').take(HEADER_WITHIN).enumerate() {
        if line.to_ascii_lowercase().contains("puzzle") {
            let table = |&separator: &u8| rows(&text[start..], above, separator, notation);
            if let Some(entries) = b",;\t|".iter().find_map(table) {
                // A header lower down must not hide the puzzles above it.
                let above = read_lines(&text[..start], notation);
                let only_prose = above.iter().all(|entry| entry.puzzle.is_err());
                return only_prose.then_some(entries);
            }
        }
        start += line.len();
    }
    None
}

fn rows(table: &str, above: usize, separator: u8, notation: &impl Notation) -> Option<Vec<Entry>> {
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .flexible(true)
        .trim(Trim::All)
        .from_reader(table.as_bytes());
    let header = reader.headers().ok().filter(|row| row.len() > 1)?.clone();
    let column = |name: &str| {
        header
            .iter()
            .position(|cell| cell.eq_ignore_ascii_case(name))
    };
    let (puzzles, titles) = (
        column("puzzle")?,
        TITLE_COLUMNS.into_iter().find_map(column),
    );

    let mut entries = Vec::new();
    let mut is_table = false;
    for record in reader.records() {
        let record = record.ok()?;
        // A row may start with an id such as `#12`.
        let is_comment = record
            .get(0)
            .is_some_and(|cell| is_comment(cell) && (record.len() == 1 || cell.starts_with("# ")));
        let filled = |column: usize| record.get(column).filter(|cell| !cell.is_empty());
        let is_blank = record.iter().all(str::is_empty);
        if is_comment || is_blank || record.get(puzzles) == Some("") || record == header {
            continue;
        }
        let puzzle = puzzle_in(&record, puzzles, notation);
        is_table |= puzzle.is_ok() && record.len() > 1;
        entries.push(Entry {
            line: above + line_of(&record, table),
            title: titles.and_then(filled).map(str::to_owned),
            puzzle,
        });
    }
    // Otherwise the header was a title such as `Puzzle, hard`.
    is_table.then_some(entries)
}

fn puzzle_in(
    record: &StringRecord,
    column: usize,
    notation: &impl Notation,
) -> Result<String, InputError> {
    let Some(cell) = record.get(column) else {
        return Err(input_error!("the row ends before the `puzzle` column"));
    };
    // An apostrophe keeps a spreadsheet from running the cell as a formula.
    match <[Entry; 1]>::try_from(read_lines(cell.trim_start_matches('\''), notation)) {
        Ok([entry]) => entry.puzzle,
        Err(_) => Err(input_error!("the cell {} is not one puzzle", quoted(cell))),
    }
}

/// The csv crate places a record where the empty lines before it start.
fn line_of(record: &StringRecord, table: &str) -> usize {
    let place = record.position().expect("a reader gives each record one");
    let from_there = table.as_bytes()[place.byte() as usize..].iter();
    place.line() as usize + from_there.take_while(|&&byte| byte == b'\n').count()
}
