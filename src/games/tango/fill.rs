//! The first stage: a random legal grid.

use super::board::Board;
use super::fillings::Fillings;
use super::search::settle;
use crate::seed::Stream;

/// A solution that shows every given and every sign.
pub(super) fn fill(size: u8, stream: &mut Stream) -> Board {
    loop {
        if let Some(grid) = try_rows(size, stream) {
            return grid.with_every_sign();
        }
    }
}

/// Draws each row from the fillings that the rows above leave it. `None` at a dead end.
fn try_rows(size: u8, stream: &mut Stream) -> Option<Board> {
    let fillings = Fillings::of_size(size);
    let mut board = Board::empty(size);
    for row in board.rows() {
        let mut fitting = fillings.fitting(board.line(row));
        let drawn = fitting.nth(stream.index(fitting.clone().count()))?;
        let changed = board.write(row, drawn.within(board.open(row)));
        settle(&mut board, fillings, changed).ok()?;
    }
    Some(board)
}
