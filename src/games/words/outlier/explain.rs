//! A round's answer, for a player and for a web client.

use serde_json::json;

use super::round::{self, CLASSES, Contrast, all_but};
use crate::games::picture::{Fill, Highlight, Picture, Step, Walkthrough};
use crate::games::words::board::Board;
use crate::games::words::database::Database;
use crate::games::words::picture::{failure_step, paint, plain, step};
use crate::games::words::places::Places;
use crate::games::words::text::listed;

pub(super) fn walkthrough(
    database: &Database,
    words: &[String],
    odd: Option<usize>,
) -> Walkthrough {
    let start = plain(words, words.len());
    let board = Board::look_up(&database.index, words, CLASSES).ok();
    let only_reading = || match round::readings(board.as_ref()?)[..] {
        [odd] => Some(odd),
        _ => None,
    };
    let steps = match odd.or_else(only_reading) {
        Some(odd) => steps(database, words, board.as_ref(), odd),
        None => Vec::new(),
    };
    Walkthrough {
        start,
        steps,
        solved: odd.map(|odd| solved(words, odd)),
        link: None,
    }
}

fn grouped(words: &[String], odd: usize) -> Picture {
    let mut picture = plain(words, words.len());
    paint(&mut picture, all_but(odd), Fill::Green);
    picture
}

fn solved(words: &[String], odd: usize) -> Picture {
    let mut picture = grouped(words, odd);
    paint(&mut picture, Places::only(odd), Fill::Yellow);
    picture
}

fn steps(
    database: &Database,
    words: &[String],
    board: Option<&Board<'_>>,
    odd: usize,
) -> Vec<Step> {
    let contrast = board.and_then(|board| Contrast::of(&database.nearness, board, odd));
    let (group_label, odd_label) = match contrast {
        Some(Contrast { group, odd, .. }) => (
            format!(": “{}”", database.index[group].label),
            format!(": it belongs under “{}”", database.index[odd].label),
        ),
        None => Default::default(),
    };
    let together = format!(
        "{} go together{group_label}.",
        listed(all_but(odd).pick(words))
    );
    let apart = format!("That leaves {} as the odd word{odd_label}.", words[odd]);
    let solved = solved(words, odd);
    let mut steps = vec![
        step(
            together,
            &grouped(words, odd),
            all_but(odd),
            Highlight::Changed,
        ),
        step(apart, &solved, Places::only(odd), Highlight::Changed),
    ];
    if let Some(board) = board {
        steps.extend(round::failures(board, odd).map(|f| failure_step(board, f, &solved)));
    }
    steps
}

pub(super) fn answer(database: &Database, words: &[String], odd: usize) -> serde_json::Value {
    let board = Board::look_up(&database.index, words, CLASSES).ok();
    let group = board.and_then(|board| board.category_of(all_but(odd)));
    let group = group.map(|id| &database.index[id]);
    json!({
        "word": words[odd],
        "index": odd,
        "category": group.map(|category| &category.name),
        "label": group.map(|category| &category.label),
    })
}
