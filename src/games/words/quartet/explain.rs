//! A grid's answer, for a player and for a web client.

use serde_json::json;

use super::check::{by_name_or_label, read};
use super::grid::Grid;
use super::solution::Solution;
use crate::games::picture::{Fill, Highlight, Picture, Step, Walkthrough};
use crate::games::words::board::Board;
use crate::games::words::database::Database;
use crate::games::words::database::tags::{Kind, plain_label};
use crate::games::words::picture::{failure_step, paint, plain, step};
use crate::games::words::places::GROUP;
use crate::games::words::text::listed;

/// From the easiest group to the hardest.
const COLOURS: [(Fill, &str); 4] = [
    (Fill::Yellow, "yellow"),
    (Fill::Green, "green"),
    (Fill::Blue, "blue"),
    (Fill::Purple, "purple"),
];

pub(super) fn walkthrough(
    database: &Database,
    words: &[String],
    given: Option<&Solution>,
) -> Walkthrough {
    let start = plain(words, GROUP);
    let board = Board::look_up(&database.index, words, &Kind::ALL).ok();
    let grid = board.as_ref().and_then(|board| read(board, given).ok());
    let grid = match given {
        Some(_) => grid,
        None => grid
            .filter(|grid| grid.other_sorting().is_none())
            .map(|grid| grid.easiest_first(&database.nearness)),
    };
    let solution = grid.as_ref().map(Grid::solution).or_else(|| given.cloned());

    let mut steps: Vec<Step> = grid
        .iter()
        .flat_map(|grid| decoy_steps(grid, &start))
        .collect();
    let mut picture = start.clone();
    if let Some(solution) = &solution {
        steps.extend(group_steps(database, words, solution, &mut picture));
    }
    if let Some(grid) = &grid {
        let failures = grid.failures().into_iter();
        steps.extend(failures.map(|failure| failure_step(grid.board, failure, &picture)));
    }
    Walkthrough {
        start,
        steps,
        solved: given.map(|_| picture),
        link: None,
    }
}

fn decoy_steps(grid: &Grid<'_>, start: &Picture) -> Vec<Step> {
    let steps = grid.decoys().map(|decoy| {
        let label = &grid.board.index[decoy.category].label;
        let words = grid.board.listed(decoy.places);
        let text = format!("A false lead: {words} suggest “{label}”, but no fourth word fits.");
        step(text, start, decoy.places, Highlight::Reason)
    });
    steps.collect()
}

fn group_steps(
    database: &Database,
    words: &[String],
    solution: &Solution,
    picture: &mut Picture,
) -> Vec<Step> {
    let steps = COLOURS.into_iter().enumerate().map(|(at, (fill, colour))| {
        let group = solution.places[at];
        paint(picture, group, fill);
        let label = label(database, solution, at).map(|label| format!(": “{label}”"));
        let (words, label) = (listed(group.pick(words)), label.unwrap_or_default());
        let text = format!("{words} make the {colour} group{label}.");
        step(text, picture, group, Highlight::Changed)
    });
    steps.collect()
}

fn label(database: &Database, solution: &Solution, at: usize) -> Option<String> {
    let name = solution.names[at].as_deref()?;
    let known = by_name_or_label(&database.index, name).map(|id| database.index[id].label.clone());
    known.or_else(|| Some(plain_label(name)))
}

pub(super) fn answer(
    database: &Database,
    words: &[String],
    solution: &Solution,
) -> serde_json::Value {
    let groups = COLOURS.into_iter().enumerate().map(|(at, (_, colour))| {
        json!({
            "category": solution.names[at],
            "label": label(database, solution, at),
            "colour": colour,
            "words": Vec::from_iter(solution.places[at].pick(words)),
            "indices": Vec::from_iter(solution.places[at].iter()),
        })
    });
    json!({ "groups": Vec::from_iter(groups) })
}
