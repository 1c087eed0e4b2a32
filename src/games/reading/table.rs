//! A table with a `puzzle` column, such as `attempts.csv`, a stock's export or an editor's sheet.

use std::collections::{BTreeMap, BTreeSet};

use csv::{Reader, ReaderBuilder, StringRecord, Trim};

use super::{Entry, Notation, is_comment, read_lines};
use crate::error::{InputError, input_error, quoted};

/// The header is among the first lines, below any title.
const HEADER_WITHIN: usize = 10;

const SEPARATORS: &[u8] = b",;\t|";

/// The first of these columns that a table has gives the titles.
const TITLE_COLUMNS: [&str; 5] = ["title", "name", "id", "date", "seed"];

/// `None` if the text is no such table. Rows with no puzzle, as of rejected seeds, are left out.
pub(super) fn read(text: &str, notation: &impl Notation) -> Option<Vec<Entry>> {
    let (start, entries) = possible_headers(text).find_map(|(start, separator)| {
        let above = text[..start].lines().count();
        Some((start, rows(&text[start..], above, separator, notation)?))
    })?;
    // A header lower down must not hide the puzzles above it.
    let above = read_lines(&text[..start], notation);
    let only_prose = above.iter().all(|entry| entry.puzzle.is_err());
    only_prose.then_some(entries)
}

/// For each of `games` that a table's `game` column names, the text with the other games' rows
/// blanked, so that lines keep their numbers. `None` if the text is no such table.
pub(crate) fn by_game<'a>(text: &str, games: &[&'a str]) -> Option<BTreeMap<&'a str, String>> {
    let (top, mut reader, names) = possible_headers(text).find_map(|(start, separator)| {
        let (reader, header) = open(&text[start..], separator)?;
        let names = column(&header, "puzzle").and(column(&header, "game"))?;
        Some((start, reader, names))
    })?;
    let mut start = top + reader.position().byte() as usize;
    let head = |&game| (game, text[..start].to_owned());
    let mut tables: BTreeMap<_, _> = games.iter().map(head).collect();
    let mut named = BTreeSet::<&str>::new();
    let mut record = StringRecord::new();
    while reader.read_record(&mut record).ok()? {
        let row = &text[start..top + reader.position().byte() as usize];
        start += row.len();
        let name = record.get(names).unwrap_or_default();
        let own = games.iter().find(|game| game.eq_ignore_ascii_case(name));
        named.extend(own);
        for (game, table) in &mut tables {
            if own.is_none_or(|own| own == game) {
                table.push_str(row);
            } else {
                table.extend(row.matches('\n'));
            }
        }
    }
    tables.retain(|game, _| named.contains(game));
    (!tables.is_empty()).then_some(tables)
}

/// Where a header may start, with each separator that it may use.
fn possible_headers(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut end = 0;
    let lines = text.split_inclusive('\n').take(HEADER_WITHIN);
    let starts = lines.filter_map(move |line| {
        end += line.len();
        let names_puzzles = line.to_ascii_lowercase().contains("puzzle");
        names_puzzles.then_some(end - line.len())
    });
    starts.flat_map(|start| SEPARATORS.iter().map(move |&separator| (start, separator)))
}

fn open(table: &str, separator: u8) -> Option<(Reader<&[u8]>, StringRecord)> {
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .flexible(true)
        .trim(Trim::All)
        .from_reader(table.as_bytes());
    let header = reader.headers().ok().filter(|row| row.len() > 1)?.clone();
    Some((reader, header))
}

fn column(header: &StringRecord, name: &str) -> Option<usize> {
    header
        .iter()
        .position(|cell| cell.eq_ignore_ascii_case(name))
}

fn rows(table: &str, above: usize, separator: u8, notation: &impl Notation) -> Option<Vec<Entry>> {
    let (mut reader, header) = open(table, separator)?;
    let column = |name| column(&header, name);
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
