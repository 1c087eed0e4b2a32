//! The literal simulator: the rules as a player applies them. It shares nothing with the solver.

use super::board::{Board, CELLS, Grid, Placement, Tile, position};
use super::text::List;
use crate::error::{InputError, refuse};

/// A game in progress.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Table {
    pub tiles: Grid,
    pub grey: [bool; CELLS],
    pub hand: Vec<Tile>,
}

/// A tile beats its neighbour on `cell`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Flip {
    pub cell: usize,
    pub winning_number: u8,
    pub losing_number: u8,
}

impl Table {
    pub(super) fn new(board: &Board) -> Self {
        Self {
            tiles: board.sealed,
            grey: board.sealed.map(|tile| tile.is_some()),
            hand: board.hand.clone(),
        }
    }

    /// The table after these moves. An illegal one is named by its number and its fault.
    pub(super) fn after(board: &Board, moves: &[Placement]) -> Result<Self, InputError> {
        let mut table = Self::new(board);
        for (index, &placement) in moves.iter().enumerate() {
            let played = table.check(placement, board, &moves[..index]);
            played.map_err(|fault| fault.at(format_args!("move {} ({placement})", index + 1)))?;
            table.play(placement);
        }
        Ok(table)
    }

    fn check(
        &self,
        Placement { cell, tile }: Placement,
        board: &Board,
        earlier: &[Placement],
    ) -> Result<(), InputError> {
        let place = position(cell);
        if board.sealed[cell].is_some() {
            refuse!("{place} holds a sealed tile; a move needs an empty cell");
        }
        if let Some(index) = earlier.iter().position(|other| other.cell == cell) {
            let number = index + 1;
            refuse!("{place} was taken by move {number}; a move needs an empty cell");
        }
        if self.hand.contains(&tile) {
            return Ok(());
        }
        let left = match self.hand.as_slice() {
            [] => "is empty".to_owned(),
            tiles => format!("holds {}", List(tiles)),
        };
        match earlier.iter().rposition(|other| other.tile == tile) {
            Some(index) => refuse!(
                "{tile} was already played in move {}; the hand now {left}",
                index + 1
            ),
            None => refuse!("{tile} is not in the hand, which {left}"),
        }
    }

    /// Makes a legal move.
    pub(super) fn play(&mut self, placement: Placement) {
        for flip in flips(&self.tiles, placement) {
            self.grey[flip.cell] = !self.grey[flip.cell];
        }
        self.tiles[placement.cell] = Some(placement.tile);
        let held = self.hand.iter().position(|&tile| tile == placement.tile);
        self.hand.remove(held.expect("the move is legal"));
    }

    pub(super) fn grey_cells(&self) -> impl Iterator<Item = usize> {
        (0..CELLS).filter(|&cell| self.grey[cell])
    }

    pub(super) fn is_won(&self) -> bool {
        !self.grey.contains(&true)
    }
}

/// The neighbours that change colour when a tile lands among `tiles`.
pub(super) fn flips(
    tiles: &Grid,
    Placement { cell, tile }: Placement,
) -> impl Iterator<Item = Flip> {
    let (row, column) = (cell / 4, cell % 4);
    let neighbours = [
        (row > 0).then(|| cell - 4),
        (column < 3).then(|| cell + 1),
        (row < 3).then(|| cell + 4),
        (column > 0).then(|| cell - 1),
    ];
    (0..4).filter_map(move |side| {
        let cell = neighbours[side]?;
        let flip = Flip {
            cell,
            winning_number: tile.0[side],
            losing_number: tiles[cell]?.0[(side + 2) % 4],
        };
        (flip.losing_number < flip.winning_number).then_some(flip)
    })
}
