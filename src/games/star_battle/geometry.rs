//! What depends on a board's size alone: its lines, and which cells touch.

use super::cells::{Cell, Cells};
use crate::games::square::Position;

pub(crate) struct Geometry<const WORDS: usize> {
    pub size: u8,
    pub all: Cells<WORDS>,
    pub rows: Vec<Cells<WORDS>>,
    pub columns: Vec<Cells<WORDS>>,
    positions: Vec<Position>,
    around: Vec<Cells<WORDS>>,
}

impl<const WORDS: usize> Geometry<WORDS> {
    pub(crate) fn new(size: u8) -> Self {
        let area = usize::from(size).pow(2);
        assert!(area <= 64 * WORDS, "the cells must fit the set");
        let positions: Vec<Position> = (0..area).map(|index| Position::at(index, size)).collect();
        let select = |keep: &dyn Fn(Position) -> bool| -> Cells<WORDS> {
            let kept = (0..area).filter(|&index| keep(positions[index]));
            kept.map(Cell::new).collect()
        };
        let touch =
            |a: Position, b: Position| a.row.abs_diff(b.row).max(a.column.abs_diff(b.column)) == 1;
        Self {
            size,
            all: select(&|_| true),
            rows: (0..size).map(|row| select(&|at| at.row == row)).collect(),
            columns: (0..size)
                .map(|column| select(&|at| at.column == column))
                .collect(),
            around: positions
                .iter()
                .map(|&centre| select(&|at| touch(centre, at)))
                .collect(),
            positions,
        }
    }

    #[inline(always)]
    pub(crate) fn position(&self, cell: Cell) -> Position {
        self.positions[cell.index()]
    }

    #[inline(always)]
    pub(crate) fn cell(&self, position: Position) -> Cell {
        Cell::new(position.index(self.size))
    }

    /// The up to eight cells that touch `cell` at an edge or a corner.
    #[inline(always)]
    pub(crate) fn around(&self, cell: Cell) -> Cells<WORDS> {
        self.around[cell.index()]
    }

    /// The row and the column of `cell`.
    #[inline(always)]
    pub(crate) fn cross(&self, cell: Cell) -> Cells<WORDS> {
        let Position { row, column } = self.position(cell);
        self.rows[usize::from(row)] | self.columns[usize::from(column)]
    }

    /// The cells that share an edge with one of `cells`.
    #[inline(always)]
    pub(crate) fn beside(&self, cells: Cells<WORDS>) -> Cells<WORDS> {
        let (left_edge, width) = (self.columns[0], u32::from(self.size));
        let sideways = (cells.later(1) - left_edge) | (cells - left_edge).earlier(1);
        (sideways | cells.later(width) | cells.earlier(width)) & self.all
    }

    /// The cells of `within` that can be reached from `start` across edges, without leaving it.
    #[inline(always)]
    pub(crate) fn piece(&self, start: Cell, within: Cells<WORDS>) -> Cells<WORDS> {
        let mut piece = Cells::only(start);
        loop {
            let next = self.beside(piece) & (within - piece);
            if next.is_empty() {
                return piece;
            }
            piece |= next;
        }
    }
}
