//! Word puzzles as people type them, or as a spreadsheet saves them.

use std::marker::PhantomData;

use super::Rules;
use super::database::tags::Tags;
use super::places::GROUP;
use super::text::{parse_puzzle, spell, unquoted};
use crate::error::{InputError, input_error};
use crate::games::reading::{Line, Notation};

/// A line's words are parted by the first of these that makes four cells, or else by any.
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

pub(super) struct WordNotation<'a, R> {
    /// A few words look just like a title, unless the database knows them.
    tags: &'a Tags,
    rules: PhantomData<R>,
}

/// A line that is meant as words.
struct Row<'a> {
    cells: Vec<&'a str>,
    solution: Option<&'a str>,
}

impl<'a, R: Rules> WordNotation<'a, R> {
    const HAS_ROWS: bool = R::WORDS == GROUP * GROUP;

    pub(super) fn new(tags: &'a Tags) -> Self {
        Self {
            tags,
            rules: PhantomData,
        }
    }

    /// `None` for prose.
    fn row<'l>(&self, line: &'l str) -> Option<Row<'l>> {
        let line = line.trim_end_matches([',', ';', ' ', '\t']);
        let is_one_cell = !unquoted(line).contains('"');
        let line = if is_one_cell { unquoted(line) } else { line };
        let (list, solution) = match line.split_once(';') {
            Some((list, solution)) if !solution.contains(';') => (list, Some(solution)),
            _ => (line, None),
        };
        let used = SEPARATORS.into_iter().filter(|&s| list.contains(s));
        let separator = used.min_by_key(|&s| list.split(s).count() < GROUP);
        let cells: Vec<&str> = match separator {
            Some(separator) => list.trim_matches(separator).split(separator).collect(),
            None => list.split_whitespace().collect(),
        };
        let is_known = |cell: &&&str| self.tags.words.contains_key(&spell(cell));
        let unknown = || cells.len() - cells.iter().filter(is_known).count();
        let is_meant = match separator {
            Some(_) => cells.len() >= GROUP || (cells.len() > 1 && unknown() == 0),
            None => cells.len() >= GROUP && unknown() <= cells.len() / GROUP,
        };
        is_meant.then_some(Row { cells, solution })
    }

    /// A row of a grid, and the category before it in `category: a, b, c, d`.
    fn grid_row<'l>(&self, line: &'l str) -> Option<(Option<&'l str>, Vec<&'l str>)> {
        let (category, list) = match line.split_once(':') {
            Some((category, list)) => (Some(category), list),
            None => (None, line),
        };
        let row = self.row(list).filter(|row| row.solution.is_none())?;
        (Self::HAS_ROWS && row.cells.len() <= GROUP + 1).then_some((category, row.cells))
    }

    fn text_form(cells: &[&str], solution: Option<&str>) -> Result<String, InputError> {
        let text = format!("{};{}", cells.join(","), solution.unwrap_or_default());
        let (words, solution) = parse_puzzle::<R>(&text)?;
        let solution = solution.map(|solution| format!(";{}", R::solution_text(&words, &solution)));
        Ok(words.join(",") + &solution.unwrap_or_default())
    }
}

impl<R: Rules> Notation for WordNotation<'_, R> {
    fn one_line(&self, line: &str) -> Option<Result<String, InputError>> {
        if self.grid_row(line).is_some() {
            return None;
        }
        let Row { cells, solution } = self.row(line)?;
        // In a spreadsheet, the odd word may have a column of its own.
        let is_repeat = |last: &str, words: &[&str]| words.iter().any(|w| spell(w) == spell(last));
        Some(match (cells.split_last(), solution) {
            (Some((last, words)), None) if words.len() == R::WORDS && is_repeat(last, words) => {
                Self::text_form(words, Some(last))
            }
            _ => Self::text_form(&cells, solution),
        })
    }

    fn grid(&self, lines: &[Line<'_>]) -> Option<(usize, Result<String, InputError>)> {
        let rows = lines.iter().map_while(|line| self.grid_row(line.text));
        let rows: Vec<_> = rows.take(GROUP).collect();
        let widths: Vec<usize> = rows.iter().map(|(_, cells)| cells.len()).collect();
        if widths.is_empty() {
            return None;
        }
        if widths != [GROUP; GROUP] {
            let error = input_error!("a grid is 4 rows of 4 words, but these rows hold {widths:?}");
            return Some((rows.len(), Err(error)));
        }
        let cells: Vec<&str> = rows.iter().flat_map(|(_, cells)| cells).copied().collect();
        let group = |(category, cells): &(Option<&str>, Vec<&str>)| match category {
            Some(category) => format!("{category}:{}", cells.join(",")),
            None => cells.join(","),
        };
        let is_sorted = rows.iter().any(|(category, _)| category.is_some());
        let solution = is_sorted.then(|| rows.iter().map(group).collect::<Vec<_>>().join("/"));
        Some((GROUP, Self::text_form(&cells, solution.as_deref())))
    }
}
