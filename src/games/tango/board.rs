//! A grid with its symbols and signs, held as bit masks a line.

use std::fmt;
use std::ops::{BitOrAssign, Not};

use crate::games::square::{Position, Symmetry};

/// The largest grid that can be read: a line fits in [`Places`].
pub(super) const LARGEST: u8 = 16;
const MOST_LINES: usize = 2 * LARGEST as usize;

/// A set of places along one line. Bit 0 is the leftmost or topmost cell.
pub(super) type Places = u16;

/// Every place of a line of this size.
pub(super) fn all_places(size: u8) -> Places {
    Places::MAX >> (LARGEST - size)
}

/// The places of a set, in order.
pub(super) fn each(places: impl Into<u32>) -> impl Iterator<Item = u8> {
    let mut rest: u32 = places.into();
    std::iter::from_fn(move || {
        let first = (rest != 0).then_some(rest.trailing_zeros() as u8);
        rest &= rest.wrapping_sub(1);
        first
    })
}

/// The first place of a set, as a set.
pub(super) fn first_of(places: Places) -> Places {
    places & places.wrapping_neg()
}

/// What a cell, or the edge between a cell and the next along a line, can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Sun,
    Moon,
    Alike,
    Unlike,
}

impl Not for Mark {
    type Output = Self;

    /// The other symbol, or the other sign.
    fn not(self) -> Self {
        [Self::Moon, Self::Sun, Self::Unlike, Self::Alike][self as usize]
    }
}

/// A row or a column. Rows are numbered from 0 and columns from [`LARGEST`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct LineId(u8);

impl LineId {
    pub(super) fn new(is_column: bool, number: u8) -> Self {
        Self(u8::from(is_column) * LARGEST + number)
    }

    pub(super) fn row(number: u8) -> Self {
        Self::new(false, number)
    }

    pub(super) fn column(number: u8) -> Self {
        Self::new(true, number)
    }

    pub(super) fn is_column(self) -> bool {
        self.0 >= LARGEST
    }

    /// Counted from 0.
    pub(super) fn number(self) -> u8 {
        self.0 % LARGEST
    }

    /// The line that crosses this one at a place.
    pub(super) fn crossing(self, place: u8) -> Self {
        Self::new(!self.is_column(), place)
    }

    pub(super) fn cell(self, place: u8) -> Position {
        let (row, column) = if self.is_column() {
            (place, self.number())
        } else {
            (self.number(), place)
        };
        Position { row, column }
    }

    /// Where a symmetry takes this line, and whether its cells then run the other way.
    pub(super) fn under(self, symmetry: Symmetry, size: u8) -> (Self, bool) {
        let is_column = self.is_column() != symmetry.transpose;
        let (is_moved, is_reversed) = if is_column {
            (symmetry.flip_columns, symmetry.flip_rows)
        } else {
            (symmetry.flip_rows, symmetry.flip_columns)
        };
        let number = if is_moved {
            size - 1 - self.number()
        } else {
            self.number()
        };
        (Self::new(is_column, number), is_reversed)
    }

    /// An index into a [`PerLine`]. The remainder spares the hot loops a bounds check.
    pub(super) fn index(self) -> usize {
        usize::from(self.0) % MOST_LINES
    }
}

impl fmt::Display for LineId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.is_column() { "column" } else { "row" };
        write!(f, "{kind} {}", self.number() + 1)
    }
}

pub(super) type PerLine<T> = [T; MOST_LINES];

/// A set of lines, in order: the rows, then the columns.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct LineSet(u32);

impl LineSet {
    pub(super) fn all(size: u8) -> Self {
        let places = u32::from(all_places(size));
        Self(places | places << LARGEST)
    }

    pub(super) fn of(line: LineId) -> Self {
        Self(1 << line.0)
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn iter(self) -> impl Iterator<Item = LineId> {
        each(self.0).map(LineId)
    }

    pub(super) fn pop(&mut self) -> Option<LineId> {
        let first = self.iter().next();
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

impl BitOrAssign for LineSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// Symbols along one line.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Symbols {
    pub suns: Places,
    pub moons: Places,
}

impl Symbols {
    pub(super) fn filled(self) -> Places {
        self.suns | self.moons
    }

    /// Suns for moons and moons for suns.
    pub(super) fn swapped(self) -> Self {
        Self {
            suns: self.moons,
            moons: self.suns,
        }
    }

    pub(super) fn within(self, places: Places) -> Self {
        Self {
            suns: self.suns & places,
            moons: self.moons & places,
        }
    }

    pub(super) fn at(self, place: u8) -> Option<Mark> {
        let has = |places: Places| places >> place & 1 == 1;
        let sun = has(self.suns).then_some(Mark::Sun);
        sun.or(has(self.moons).then_some(Mark::Moon))
    }
}

/// All that one line shows. The sign at a place stands between that cell and the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Line {
    pub symbols: Symbols,
    pub alike: Places,
    pub unlike: Places,
}

impl Line {
    pub(super) fn sign_at(self, place: u8) -> Option<Mark> {
        let has = |places: Places| places >> place & 1 == 1;
        let alike = has(self.alike).then_some(Mark::Alike);
        alike.or(has(self.unlike).then_some(Mark::Unlike))
    }
}

/// A given or a sign.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Clue {
    pub line: LineId,
    pub place: u8,
    pub mark: Mark,
}

impl Clue {
    pub(super) fn is_sign(self) -> bool {
        matches!(self.mark, Mark::Alike | Mark::Unlike)
    }

    /// The two cells of a sign, the upper or left one first.
    pub(super) fn ends(self) -> [Position; 2] {
        [self.place, self.place + 1].map(|place| self.line.cell(place))
    }

    /// The clue that holds wherever this one does not.
    pub(super) fn denied(self) -> Self {
        Self {
            mark: !self.mark,
            ..self
        }
    }
}

/// A puzzle, a solution or anything between. A symbol is kept in its row and in its column.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Board {
    /// Indexed by [`Mark`].
    marks: [PerLine<Places>; 4],
    size: u8,
}

impl Board {
    pub(super) fn empty(size: u8) -> Self {
        Self {
            marks: Default::default(),
            size,
        }
    }

    /// The board with these lines, whose rows and columns must agree.
    pub(super) fn from_lines(size: u8, line_at: impl Fn(LineId) -> Line) -> Self {
        let mut board = Self::empty(size);
        for id in board.lines() {
            let line = line_at(id);
            let masks = [
                line.symbols.suns,
                line.symbols.moons,
                line.alike,
                line.unlike,
            ];
            for (marks, mask) in board.marks.iter_mut().zip(masks) {
                marks[id.index()] = mask;
            }
        }
        board
    }

    pub(super) fn size(&self) -> u8 {
        self.size
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = LineId> + use<> {
        LineSet::all(self.size).iter()
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = LineId> + use<> {
        (0..self.size).map(LineId::row)
    }

    #[inline]
    pub(super) fn line(&self, id: LineId) -> Line {
        let places = |mark: Mark| self.marks[mark as usize][id.index()];
        Line {
            symbols: Symbols {
                suns: places(Mark::Sun),
                moons: places(Mark::Moon),
            },
            alike: places(Mark::Alike),
            unlike: places(Mark::Unlike),
        }
    }

    /// The empty cells of a line.
    #[inline]
    pub(super) fn open(&self, id: LineId) -> Places {
        all_places(self.size) & !self.line(id).symbols.filled()
    }

    pub(super) fn open_cells(&self) -> u32 {
        self.rows().map(|row| self.open(row).count_ones()).sum()
    }

    pub(super) fn is_full(&self) -> bool {
        self.rows().all(|row| self.open(row) == 0)
    }

    pub(super) fn given_count(&self) -> u32 {
        u32::from(self.size).pow(2) - self.open_cells()
    }

    pub(super) fn sign_count(&self) -> u32 {
        let signs = self.lines().map(|id| self.line(id));
        signs
            .map(|line| (line.alike | line.unlike).count_ones())
            .sum()
    }

    /// The signs in reading order of their first cells, one across before one down.
    pub(super) fn signs(&self) -> Vec<Clue> {
        let mut signs = Vec::with_capacity(usize::from(self.size).pow(2) / 2);
        for id in self.lines() {
            for mark in [Mark::Alike, Mark::Unlike] {
                let places = each(self.marks[mark as usize][id.index()]);
                signs.extend(places.map(|place| Clue {
                    line: id,
                    place,
                    mark,
                }));
            }
        }
        signs.sort_unstable_by_key(|sign| sign.ends());
        signs
    }

    /// Whether the cell of a given, or both cells of a sign, are filled.
    #[inline]
    pub(super) fn decides(&self, clue: Clue) -> bool {
        let cells: Places = if clue.is_sign() { 0b11 } else { 0b1 };
        self.open(clue.line) & cells << clue.place == 0
    }

    /// Adds a clue, and returns the lines that it is in.
    #[inline]
    pub(super) fn add(&mut self, clue: Clue) -> LineSet {
        let marks = &mut self.marks[clue.mark as usize];
        marks[clue.line.index()] |= 1 << clue.place;
        let mut changed = LineSet::of(clue.line);
        if !clue.is_sign() {
            let crossing = clue.line.crossing(clue.place);
            marks[crossing.index()] |= 1 << clue.line.number();
            changed |= LineSet::of(crossing);
        }
        changed
    }

    /// Writes symbols into a line, and returns the lines that cross it there.
    #[inline]
    pub(super) fn write(&mut self, id: LineId, symbols: Symbols) -> LineSet {
        let first_crossing = id.crossing(0);
        for (marks, places) in self.marks.iter_mut().zip([symbols.suns, symbols.moons]) {
            marks[id.index()] |= places;
            // All sixteen, without a branch: this compiles to a few vector instructions.
            let crossings = &mut marks[first_crossing.index()..][..LARGEST.into()];
            for (place, crossing) in crossings.iter_mut().enumerate() {
                let is_written = places & (1 << place) != 0;
                *crossing |= if is_written { 1 << id.number() } else { 0 };
            }
        }
        LineSet(u32::from(symbols.filled()) << first_crossing.0)
    }
}
