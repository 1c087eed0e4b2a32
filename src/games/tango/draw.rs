//! A puzzle as pictures, and as arrays for a client.

use serde_json::{Value, json};

use super::board::Board;
use super::explain::{Path, sentence};
use super::grade::Step;
use super::line::{Mark, each};
use crate::games::ClientData;
use crate::games::picture::{self, Cell, Content, Highlight, Picture, Sign, Walkthrough};

pub(super) fn walkthrough(puzzle: &Board, solution: Option<&Board>) -> Walkthrough {
    let steps = Path::of(puzzle).steps.into_iter();
    Walkthrough {
        start: picture(puzzle, puzzle),
        steps: steps
            .map(|(step, before)| drawn_step(step, &before))
            .collect(),
        solved: solution.map(|solution| picture(puzzle, solution)),
        link: None,
    }
}

fn drawn_step(step: Step, before: &Board) -> picture::Step {
    let Step { line, deduction } = step;
    let mut after = *before;
    after.write(line, deduction.found);
    let mut picture = picture(&after, &after);
    for (places, highlight) in [
        (deduction.reasons, Highlight::Reason),
        (deduction.found.filled(), Highlight::Changed),
    ] {
        for place in each(places) {
            picture.cells[line.cell(place).index(after.size())].highlight = highlight;
        }
    }
    picture::Step {
        text: sentence(step, before),
        level: Some(deduction.technique.level().number()),
        picture,
    }
}

/// The signs of `puzzle` with the symbols of `filled`.
fn picture(puzzle: &Board, filled: &Board) -> Picture {
    let size = puzzle.size();
    let cell = |symbol| Cell {
        content: match symbol {
            Some(Mark::Sun) => Content::Sun,
            Some(_) => Content::Moon,
            None => Content::Empty,
        },
        ..Cell::default()
    };
    let signs = puzzle.signs().into_iter().map(|sign| Sign {
        between: sign.ends().map(|end| end.index(size)).into(),
        alike: sign.mark == Mark::Alike,
    });
    Picture {
        columns: size.into(),
        cells: symbols(filled).flatten().map(cell).collect(),
        signs: signs.collect(),
        tray: Vec::new(),
    }
}

pub(super) fn client_data(puzzle: &Board, solution: &Board) -> ClientData {
    let signs = puzzle.signs().into_iter().map(|sign| {
        json!({
            "between": sign.ends().map(|end| json!({ "row": end.row, "column": end.column })),
            "sign": if sign.mark == Mark::Alike { "=" } else { "x" },
        })
    });
    ClientData {
        board: json!({ "size": puzzle.size(), "givens": letters(puzzle), "signs": Value::from_iter(signs) }),
        answer: json!({ "cells": letters(solution) }),
    }
}

/// Rows of `"S"`, `"M"` and null.
fn letters(board: &Board) -> Value {
    let letter =
        |symbol: Option<Mark>| symbol.map(|mark| if mark == Mark::Sun { "S" } else { "M" });
    symbols(board)
        .map(|row| Value::from_iter(row.map(letter)))
        .collect()
}

fn symbols(board: &Board) -> impl Iterator<Item = impl Iterator<Item = Option<Mark>>> {
    let row = move |row| (0..board.size()).map(move |place| board.line(row).symbols.at(place));
    board.rows().map(row)
}
