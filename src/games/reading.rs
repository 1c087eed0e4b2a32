//! Splits a user's file into puzzles: comments, titles and empty lines are alike in every game.

use crate::error::{InputError, input_error, quoted};

/// One puzzle of a file.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Entry {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub title: Option<String>,
    /// The puzzle as the other methods of its game take it, or why it cannot be read.
    pub puzzle: Result<String, InputError>,
}

/// A line that is neither empty nor a comment, without the blanks at its ends.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// The ways in which people write one game's puzzles.
pub(crate) trait Notation {
    /// Reads a puzzle that is written on one line. `None` if the line is not meant as one.
    fn one_line(&self, line: &str) -> Option<Result<String, InputError>>;

    /// Reads a grid that is typed a row a line, from the start of `lines`, and says how many lines
    /// it takes. `None` if the first line is not meant as a row.
    fn grid(&self, _lines: &[Line<'_>]) -> Option<(usize, Result<String, InputError>)> {
        None
    }
}

pub(crate) fn read_entries(text: &str, notation: &impl Notation) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut title: Option<Line<'_>> = None;
    for paragraph in paragraphs(text) {
        let mut rest = paragraph.as_slice();
        while let Some(&first) = rest.first() {
            let on_one_line = notation.one_line(first.text).map(|puzzle| (1, puzzle));
            match on_one_line.or_else(|| notation.grid(rest)) {
                Some((taken, puzzle)) => {
                    let title = title.take().map(|line| line.text.to_owned());
                    entries.push(Entry {
                        line: first.number,
                        title,
                        puzzle,
                    });
                    rest = &rest[taken..];
                }
                None => {
                    entries.extend(title.replace(first).map(stray));
                    rest = &rest[1..];
                }
            }
        }
    }
    entries.extend(title.map(stray));
    entries
}

/// Prose that titles nothing may be a mistyped puzzle, so it is reported and never skipped.
fn stray(line: Line<'_>) -> Entry {
    let error = input_error!(
        "{} is neither a puzzle nor the title of one",
        quoted(line.text)
    );
    Entry {
        line: line.number,
        title: None,
        puzzle: Err(error),
    }
}

fn paragraphs(text: &str) -> Vec<Vec<Line<'_>>> {
    let lines: Vec<Line<'_>> = (1..)
        .zip(text.lines())
        .map(|(number, text)| Line {
            number,
            text: text.trim(),
        })
        .filter(|line| !line.text.starts_with('#') && !line.text.starts_with("//"))
        .collect();
    // A spreadsheet saves an empty row as its separators alone.
    let is_empty = |line: &Line<'_>| {
        line.text
            .chars()
            .all(|c| c.is_whitespace() || ",;".contains(c))
    };
    lines.split(is_empty).map(<[_]>::to_vec).collect()
}
