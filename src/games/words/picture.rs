//! Words as pictures.

use super::board::Board;
use super::places::Places;
use super::reason::Failure;
use crate::games::picture::{Cell, Content, Fill, Highlight, Picture, Step};

pub(super) fn plain(words: &[String], columns: usize) -> Picture {
    let cell = |word: &String| Cell {
        content: Content::Word(word.clone()),
        ..Cell::default()
    };
    Picture {
        columns,
        cells: words.iter().map(cell).collect(),
        ..Picture::default()
    }
}

pub(super) fn paint(picture: &mut Picture, places: Places, fill: Fill) {
    places
        .iter()
        .for_each(|place| picture.cells[place].fill = fill);
}

/// A step that leaves `picture`, and concerns the words at `places`.
pub(super) fn step(text: String, picture: &Picture, places: Places, highlight: Highlight) -> Step {
    let mut picture = picture.clone();
    places
        .iter()
        .for_each(|place| picture.cells[place].highlight = highlight);
    Step {
        text,
        level: None,
        picture,
    }
}

pub(super) fn failure_step(board: &Board<'_>, failure: Failure, picture: &Picture) -> Step {
    let (words, label) = (
        board.listed(failure.places),
        &board.index[failure.category].label,
    );
    let text = format!(
        "Unfair: “{label}” takes in {words}, {}.",
        failure.check.upshot
    );
    step(text, picture, failure.places, Highlight::Reason)
}
