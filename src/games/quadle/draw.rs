//! A game as pictures, as sentences, and as arrays for a web client.

use serde_json::{Value, json};

use super::board::{Board, CELLS, Placement, SIZE, grid_of, position};
use super::table::{Flip, Table, flips};
use crate::games::ClientData;
use crate::games::picture::{Cell, Content, Fill, Highlight, Picture, Step};

pub(super) fn picture(table: &Table) -> Picture {
    let tile_cell = |numbers, fill| Cell {
        fill,
        content: Content::Tile(numbers),
        ..Cell::default()
    };
    let cells = (0..CELLS).map(|cell| match table.tiles[cell] {
        Some(tile) if table.grey[cell] => tile_cell(tile.0, Fill::Grey),
        Some(tile) => tile_cell(tile.0, Fill::Green),
        None => Cell::default(),
    });
    let tray = table.hand.iter().map(|tile| tile_cell(tile.0, Fill::Green));
    Picture {
        columns: usize::from(SIZE),
        cells: cells.collect(),
        signs: Vec::new(),
        tray: tray.collect(),
    }
}

/// A step for each of these legal moves.
pub(super) fn steps(board: &Board, moves: &[Placement]) -> Vec<Step> {
    let mut table = Table::new(board);
    let step = |(index, &placement): (usize, &Placement)| {
        let flipped: Vec<Flip> = flips(&table.tiles, placement).collect();
        table.play(placement);
        let mut picture = picture(&table);
        picture.cells[placement.cell].highlight = Highlight::Reason;
        for flip in &flipped {
            picture.cells[flip.cell].highlight = Highlight::Changed;
        }
        let mut sentences = vec![format!(
            "Play {} on {}.",
            placement.tile,
            position(placement.cell)
        )];
        sentences.extend(
            flipped
                .iter()
                .map(|flip| flip_sentence(flip, board, &table)),
        );
        sentences.extend(timing_sentence(placement, &moves[index + 1..]));
        sentences.push(match table.grey_cells().count() {
            0 => "No tile is grey: the game is won.".to_owned(),
            1 => "1 tile is grey.".to_owned(),
            count => format!("{count} tiles are grey."),
        });
        Step {
            text: sentences.join(" "),
            level: None,
            picture,
        }
    };
    moves.iter().enumerate().map(step).collect()
}

fn flip_sentence(flip: &Flip, board: &Board, after: &Table) -> String {
    let is_sealed = board.sealed[flip.cell].is_some();
    format!(
        "Its {} beats the {} of {}{}, which turns {}.",
        flip.winning_number,
        flip.losing_number,
        if is_sealed { "" } else { "your own " },
        position(flip.cell),
        if after.grey[flip.cell] {
            "grey"
        } else {
            "green"
        }
    )
}

/// Names the later tiles that this one would flip if it came after them.
fn timing_sentence(placement: Placement, later: &[Placement]) -> Option<String> {
    let later_tiles = grid_of(later);
    let spared = flips(&later_tiles, placement).map(|flip| position(flip.cell).to_string());
    let spared: Vec<String> = spared.collect();
    (!spared.is_empty()).then(|| {
        let cells = spared.join(" and ");
        format!("It goes down before {cells}, which it would otherwise flip.")
    })
}

/// Rows, columns and places in the hand count from 0. The moves must be legal.
pub(super) fn client_data(board: &Board, moves: &[Placement]) -> ClientData {
    let numbers = board.sealed.map(|tile| tile.map(|tile| tile.0));
    let grid: Vec<_> = numbers.chunks(usize::from(SIZE)).collect();
    let hand: Vec<[u8; 4]> = board.hand.iter().map(|tile| tile.0).collect();
    let mut unplayed: Vec<_> = board.hand.iter().map(Some).collect();
    let describe = |Placement { cell, tile }: &Placement| {
        let slot = unplayed.iter().position(|&held| held == Some(tile));
        let slot = slot.expect("the moves are legal");
        unplayed[slot] = None;
        let place = position(*cell);
        json!({ "row": place.row, "column": place.column, "hand_index": slot, "tile": tile.0 })
    };
    let described: Vec<Value> = moves.iter().map(describe).collect();
    ClientData {
        board: json!({ "sealed": grid, "hand": hand }),
        answer: json!({ "optimum": moves.len(), "moves": described }),
    }
}
