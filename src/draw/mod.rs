//! Draws a game's [`Picture`](crate::games::picture::Picture) as terminal text or as SVG.

mod palette;
mod regions;
pub(crate) mod svg;
pub(crate) mod terminal;
#[cfg(test)]
mod tests;

use crate::games::picture::{Content, Picture};

/// What the cells of a picture hold, which decides their shape.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Symbols,
    Tiles,
    Words,
}

impl Kind {
    fn of(picture: &Picture) -> Self {
        let mut cells = picture.cells.iter().chain(&picture.tray);
        let telling = cells.find_map(|cell| match cell.content {
            Content::Tile(_) => Some(Self::Tiles),
            Content::Word(_) => Some(Self::Words),
            _ => None,
        });
        telling.unwrap_or(Self::Symbols)
    }

    /// Steps name a word by itself, and anything else by its row and column.
    fn has_axes(self) -> bool {
        self != Self::Words
    }
}
