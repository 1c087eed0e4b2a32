//! Sets of places in a puzzle of at most sixteen words.

use std::ops::{BitAnd, BitOr, Sub};

/// The number of words in a group, in both games.
pub(super) const GROUP: usize = 4;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Places(u16);

impl Places {
    pub(super) const NONE: Self = Self(0);

    pub(super) fn only(place: usize) -> Self {
        Self(1 << place)
    }

    /// The places `0..count`.
    pub(super) fn all(count: usize) -> Self {
        Self(((1_u32 << count) - 1) as u16)
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub(super) fn has(self, place: usize) -> bool {
        self.covers(Self::only(place))
    }

    pub(super) fn covers(self, other: Self) -> bool {
        self & other == other
    }

    pub(super) fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize);
            rest &= rest.wrapping_sub(1);
            lowest
        })
    }

    /// The items that stand at these places.
    pub(super) fn pick<T>(self, items: &[T]) -> impl Iterator<Item = &T> + Clone {
        self.iter().map(|place| &items[place])
    }

    /// Every way to take a group of four from these places.
    pub(super) fn foursomes(self) -> impl Iterator<Item = Self> {
        let smaller = move |subset: &Self| Some(Self(subset.0.checked_sub(1)? & self.0));
        std::iter::successors(Some(self), smaller).filter(|subset| subset.len() == GROUP)
    }
}

impl BitAnd for Places {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Places {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Places {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<usize> for Places {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        let singles = places.into_iter().map(Self::only);
        singles.fold(Self::NONE, BitOr::bitor)
    }
}
