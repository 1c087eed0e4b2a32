//! Levels 3 to 5: the open cells of some units lie within as many units of another kind.

use crate::games::star_battle::grid::LARGEST;
use crate::games::star_battle::unit::{Kind, Unit};

const MOST_CONFINED: usize = 4;

/// Which kind is confined within which, in the order of scanning.
const PAIRS: [(Kind, Kind); 6] = [
    (Kind::Row, Kind::Column),
    (Kind::Row, Kind::Region),
    (Kind::Column, Kind::Row),
    (Kind::Column, Kind::Region),
    (Kind::Region, Kind::Row),
    (Kind::Region, Kind::Column),
];

/// Some units of one kind.
#[derive(Debug, Clone, Copy)]
pub(super) struct Units {
    kind: Kind,
    indices: u32,
}

impl Units {
    #[inline(always)]
    pub(super) fn len(self) -> u32 {
        self.indices.count_ones()
    }

    #[inline(always)]
    pub(super) fn contains(self, unit: Unit) -> bool {
        unit.kind == self.kind && self.indices >> unit.index & 1 == 1
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Unit> {
        let all = (0..LARGEST).map(move |index| Unit {
            kind: self.kind,
            index,
        });
        all.filter(move |&unit| self.contains(unit))
    }
}

/// For each unit of one kind, the units of another kind with which it shares an open cell.
type Spans = [u32; 32];

/// The [`Spans`] from each kind to each other.
#[derive(Default)]
pub(super) struct Overlaps([[Spans; 3]; 3]);

impl Overlaps {
    /// Notes an open cell, given as its row, column and region.
    #[inline(always)]
    pub(super) fn add(&mut self, units: [u8; 3]) {
        for (from, to) in PAIRS {
            let (from, to) = (from as usize, to as usize);
            self.0[from][to][usize::from(units[from])] |= 1 << units[to];
        }
    }

    /// The first of the smallest groups whose confinement closes a cell, and the units it lies in.
    #[inline(always)]
    pub(super) fn smallest_confinement(&self) -> Option<(Units, Units)> {
        for count in 2..=MOST_CONFINED {
            for (from, to) in PAIRS {
                let spans = &self.0[from as usize][to as usize];
                if let Some((confined, within)) = confined_group(spans, count) {
                    let units = |kind, indices| Units { kind, indices };
                    return Some((units(from, confined), units(to, within)));
                }
            }
        }
        None
    }
}

/// The first `count` units that span just `count` others, into which some further unit reaches.
#[inline(always)]
fn confined_group(spans: &Spans, count: usize) -> Option<(u32, u32)> {
    let fits = |span: u32| span.count_ones() as usize <= count;
    let narrow = select(spans, |span| span != 0 && fits(span));
    // For each size of group so far: its members, their span, and the units yet to be tried next.
    let mut groups = [(0, 0, narrow); MOST_CONFINED];
    let mut size = 0;
    loop {
        let (members, span, untried) = &mut groups[size];
        if *untried == 0 {
            size = size.checked_sub(1)?;
            continue;
        }
        let unit = untried.trailing_zeros();
        *untried &= *untried - 1;
        let (members, span) = (*members | 1 << unit, *span | spans[unit as usize]);
        if !fits(span) {
            continue;
        }
        if size + 1 < count {
            groups[size + 1] = (members, span, *untried);
            size += 1;
        } else if span.count_ones() as usize == count
            && select(spans, |other| other & span != 0) != members
        {
            return Some((members, span));
        }
    }
}

#[inline(always)]
fn select(spans: &Spans, keep: impl Fn(u32) -> bool) -> u32 {
    let mut kept = 0;
    for (unit, &span) in spans.iter().enumerate() {
        kept |= u32::from(keep(span)) << unit;
    }
    kept
}
