//! Bit sets of cells and of hand tiles, and which tile beats which.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

use super::board::{CELLS, Grid, Placement};

/// A set of up to sixteen things of one kind.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Set<Kind>(u16, PhantomData<Kind>);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct OfCells;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct OfSlots;

pub(super) type Cells = Set<OfCells>;

/// Tiles by their places in the hand.
pub(super) type Slots = Set<OfSlots>;

impl<Kind: Copy> Set<Kind> {
    pub const NONE: Self = Self(0, PhantomData);

    pub const fn from_bits(bits: u16) -> Self {
        Self(bits, PhantomData)
    }

    pub fn one(member: usize) -> Self {
        Self::from_bits(1 << member)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn contains(self, member: usize) -> bool {
        self.meets(Self::one(member))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The members in ascending order.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(lowest)
        })
    }
}

impl<Kind: Copy> FromIterator<usize> for Set<Kind> {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let singles = members.into_iter().map(Self::one);
        singles.fold(Self::NONE, BitOr::bitor)
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, |$left:ident, $right:ident| $bits:expr) => {
        impl<Kind> $name for Set<Kind> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let ($left, $right) = (self.0, other.0);
                Self($bits, PhantomData)
            }
        }
    };
}

operator!(BitAnd, bitand, |left, right| left & right);
operator!(BitOr, bitor, |left, right| left | right);
operator!(BitXor, bitxor, |left, right| left ^ right);
operator!(Sub, sub, |left, right| left & !right);

impl Cells {
    pub const ALL: Self = Self::from_bits(u16::MAX);

    pub fn taken(grid: &Grid) -> Self {
        (0..CELLS).filter(|&cell| grid[cell].is_some()).collect()
    }

    /// These cells, each moved one step north, east, south or west. Some fall off the grid.
    fn moved(self, side: usize) -> Self {
        const WEST_COLUMN: u16 = 0x1111;
        Self::from_bits(match side {
            0 => self.0 >> 4,
            1 => self.0 << 1 & !WEST_COLUMN,
            2 => self.0 << 4,
            _ => (self.0 & !WEST_COLUMN) >> 1,
        })
    }

    /// The cells that share an edge with one of these.
    pub fn neighbours(self) -> Self {
        self.moved(0) | self.moved(1) | self.moved(2) | self.moved(3)
    }
}

/// The neighbour of `cell` on one side, if it has a tile, and the number that faces `cell`.
#[inline]
pub(super) fn facing(grid: &Grid, cell: usize, side: usize) -> Option<(usize, u8)> {
    let neighbour = Cells::one(cell).moved(side).iter().next()?;
    Some((neighbour, grid[neighbour]?.0[side ^ 2]))
}

/// The tiles of `grid` that a placement beats.
#[inline]
pub(super) fn beaten_by(grid: &Grid, Placement { cell, tile }: Placement) -> Cells {
    let beaten = (0..4).filter_map(|side| {
        let (neighbour, number) = facing(grid, cell, side)?;
        (number < tile.0[side]).then_some(neighbour)
    });
    beaten.collect()
}
