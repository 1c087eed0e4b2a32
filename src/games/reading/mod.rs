//! Splits a user's file into puzzles: comments, titles and empty lines are alike in every game.

mod table;
#[cfg(test)]
mod tests;

use crate::error::{InputError, input_error, quoted};
pub(crate) use table::by_game;

/// More lines of prose than this are likelier a puzzle in an unknown notation than a title.
const MOST_TITLE_LINES: usize = 3;

/// More lines than a typed grid of any game takes.
const MOST_GRID_LINES: usize = 64;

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
    table::read(text, notation).unwrap_or_else(|| read_lines(text, notation))
}

fn read_lines(text: &str, notation: &impl Notation) -> Vec<Entry> {
    let (lines, paragraph_ends) = paragraphs(text);
    let mut entries = Vec::new();
    // The lines from `prose` up to `next` are no puzzles.
    let (mut prose, mut next) = (0, 0);
    for end in paragraph_ends {
        while next < end {
            let Some((taken, puzzle)) = puzzle_at(&lines[next..], end - next, notation) else {
                next += 1;
                continue;
            };
            let above = &lines[prose..next];
            // Above a typed grid, such a line is likelier a spreadsheet's header.
            let mistyped = |line: &Line<'_>| taken == 1 && resembles_text_form(line.text);
            let earliest = above.iter().rposition(mistyped).map_or(0, |last| last + 1);
            let start = title_start(above, entries.is_empty()).max(earliest);
            let (untitling, title) = above.split_at(start);
            entries.extend(stray(untitling));
            entries.push(Entry {
                line: lines[next].number,
                title: joined(title),
                puzzle,
            });
            next += taken;
            prose = next;
        }
    }
    entries.extend(stray(&lines[prose..]));
    entries
}

/// The puzzle that `lines` start with, and how many it takes. It ends within the first `together`,
/// unless it is a grid that is sound only with the rows beyond an empty line.
fn puzzle_at(
    lines: &[Line<'_>],
    together: usize,
    notation: &impl Notation,
) -> Option<(usize, Result<String, InputError>)> {
    if let Some(puzzle) = notation.one_line(lines[0].text) {
        return Some((1, puzzle));
    }
    let within = notation.grid(&lines[..together]);
    let reach = lines.len().min(MOST_GRID_LINES);
    if together >= reach || matches!(within, Some((_, Ok(_)))) {
        return within;
    }
    let is_whole = |(taken, puzzle): &(usize, Result<_, _>)| {
        puzzle.is_ok() && (together + 1..MOST_GRID_LINES).contains(taken)
    };
    notation.grid(&lines[..reach]).filter(is_whole).or(within)
}

/// Where the title starts in the prose before a puzzle. It is the last lines that stand together,
/// and at the top of a file the heading above them too.
fn title_start(prose: &[Line<'_>], is_top: bool) -> usize {
    let mut blocks = prose.chunk_by(|above, below| above.number + 1 == below.number);
    let last = blocks.next_back().map_or(0, <[_]>::len);
    match last {
        _ if is_top && prose.len() <= MOST_TITLE_LINES + 1 => 0,
        ..=MOST_TITLE_LINES => prose.len() - last,
        _ => prose.len(),
    }
}

/// Whether a line has five or more parts run together with separators, as text forms have and
/// titles do not. A puzzle with a slip in it must not pass for the title of the next.
fn resembles_text_form(line: &str) -> bool {
    let mut runs = line.split_whitespace().filter(|run| !run.contains("://"));
    runs.any(|run| {
        let parts = run.split([',', ';', '/']);
        parts.filter(|part| !part.is_empty()).count() >= 5
    })
}

fn joined(title: &[Line<'_>]) -> Option<String> {
    let cell = |line: &Line<'_>| {
        let text = line.text.trim_matches(is_padding);
        let inside = text
            .strip_prefix('"')
            .and_then(|text| text.strip_suffix('"'));
        inside.map_or(text.to_owned(), |text| text.replace("\"\"", "\""))
    };
    let lines: Vec<String> = title.iter().map(cell).collect();
    (!lines.is_empty()).then(|| lines.join(" · "))
}

/// Prose that titles nothing may be a mistyped puzzle, so it is reported and never skipped.
fn stray(lines: &[Line<'_>]) -> Option<Entry> {
    let (first, last) = (lines.first()?, lines.last()?);
    let text = quoted(first.text);
    let mut error = input_error!("{text} is neither a puzzle nor the title of one");
    if lines.len() > 1 {
        error = input_error!(
            "{error}, nor is what follows it down to line {}",
            last.number
        );
    }
    Some(Entry {
        line: first.number,
        title: None,
        puzzle: Err(error),
    })
}

/// The lines that are neither empty nor comments, and the index at which each paragraph ends.
fn paragraphs(text: &str) -> (Vec<Line<'_>>, Vec<usize>) {
    let (mut lines, mut ends) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(text.lines().chain([""])) {
        let text = unquoted(line.trim());
        if text.chars().all(is_padding) {
            ends.extend((ends.last() != Some(&lines.len())).then_some(lines.len()));
        } else if !is_comment(text) {
            lines.push(Line { number, text });
        }
    }
    (lines, ends)
}

/// A spreadsheet pads a short row with separators, and saves an empty row as those alone.
fn is_padding(character: char) -> bool {
    character.is_whitespace() || ",;".contains(character)
}

/// Excel's `sep=;` and Markdown's fences count too.
fn is_comment(line: &str) -> bool {
    ["#", "//", "sep=", "```"]
        .iter()
        .any(|start| line.starts_with(start))
}

/// What is inside a line that is one quoted cell of a spreadsheet. Any other line stays as it is.
fn unquoted(line: &str) -> &str {
    let cell = line.trim_matches(is_padding);
    let inside = cell
        .strip_prefix('"')
        .and_then(|cell| cell.strip_suffix('"'));
    inside
        .filter(|inside| !inside.contains('"'))
        .map_or(line, str::trim)
}
