//! Chooses four categories that can share a grid in a band, by swapping one at a time.

use super::grid::{DECOY, DECOYS};
use crate::games::grade::Band;
use crate::games::words::database::Database;
use crate::games::words::database::index::{Category, CategoryId, Index};
use crate::games::words::database::tags::Kind;
use crate::games::words::dealing::draw;
use crate::games::words::places::GROUP;
use crate::seed::Stream;

/// One choice may try so many swaps for each category of the database, up to [`MOST_SWAPS`].
const SWAPS_A_CATEGORY: usize = 6;
const MOST_SWAPS: usize = 400;

pub(super) type Chosen = [CategoryId; 4];

/// The categories that may take each of a grid's four seats.
pub(super) struct Seats {
    candidates: [Vec<CategoryId>; 4],
    swaps: usize,
    pub has_wordplay: bool,
}

/// The category that a seed keeps through every swap and restart, so that each gets its turn.
#[derive(Clone, Copy)]
pub(super) struct Anchor {
    seat: usize,
    category: CategoryId,
}

/// How far a choice is from what is wanted. Earlier fields weigh more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Shortfall {
    clashes: usize,
    distance_to_band: i32,
    missing_lures: usize,
}

impl Seats {
    /// The last seat is for wordplay. The others are for classes, unless those are scarce.
    pub(super) fn new(index: &Index) -> Result<Self, String> {
        let [classes, wordplay] = Kind::ALL.map(|kind| index.dealable(kind));
        let all = [&classes[..], &wordplay].concat();
        if all.len() < 4 {
            let count = all.len();
            return Err(format!(
                "it takes 4 categories with four core words each, and has {count}"
            ));
        }
        let swaps = MOST_SWAPS.min(SWAPS_A_CATEGORY * all.len());
        let has_wordplay = !wordplay.is_empty();
        let last = if has_wordplay { wordplay } else { all.clone() };
        let others = if classes.len() >= last.len().max(3) {
            classes
        } else {
            all
        };
        let candidates = [others.clone(), others.clone(), others, last];
        Ok(Self {
            candidates,
            swaps,
            has_wordplay,
        })
    }

    pub(super) fn anchor(&self, stream: &mut Stream) -> Anchor {
        let seat = stream.index(4);
        Anchor {
            seat,
            category: *draw(&self.candidates[seat], stream),
        }
    }

    /// The best choice that the swaps find. The later stages judge it for themselves.
    pub(super) fn choose(
        &self,
        database: &Database,
        anchor: Anchor,
        aim: Band,
        stream: &mut Stream,
    ) -> Chosen {
        let mut chosen = [0, 1, 2, 3].map(|seat| *draw(&self.candidates[seat], stream));
        chosen[anchor.seat] = anchor.category;
        let mut least = shortfall(database, &chosen, aim);
        for _ in 0..self.swaps {
            if least == Shortfall::default() {
                break;
            }
            let seat = (anchor.seat + 1 + stream.index(3)) % 4;
            let mut swapped = chosen;
            swapped[seat] = *draw(&self.candidates[seat], stream);
            // Most swaps leave the band, which is the cheapest thing to find out.
            let distance = database.nearness.rate_quartet(&swapped).distance(aim);
            if least.clashes == 0 && distance > least.distance_to_band {
                continue;
            }
            let after = shortfall(database, &swapped, aim);
            if after <= least {
                (chosen, least) = (swapped, after);
            }
        }
        chosen
    }
}

fn shortfall(database: &Database, chosen: &Chosen, aim: Band) -> Shortfall {
    let index = &database.index;
    let pairs = (0..4).flat_map(|a| (0..a).map(move |b| (chosen[a], chosen[b])));
    let mut shortfall = Shortfall {
        clashes: pairs.filter(|&(a, b)| clash(&index[a], &index[b])).count(),
        distance_to_band: database.nearness.rate_quartet(chosen).distance(aim),
        missing_lures: 0,
    };
    if aim >= Band::Hard && shortfall == Shortfall::default() {
        shortfall.missing_lures = DECOYS.start().saturating_sub(lures(index, chosen).len());
    }
    shortfall
}

/// Whether any two groups of these must make a hidden one, as wild cats and rodents make mammals.
fn clash(a: &Category, b: &Category) -> bool {
    a.unavoidable.iter().any(|&(third, of_a)| {
        let of_b = b.fewest_of(third);
        of_b > 0 && of_a + of_b >= GROUP
    })
}

/// The categories that could be decoys: they have three words in two or more of the chosen ones.
pub(super) fn lures(index: &Index, chosen: &Chosen) -> Vec<CategoryId> {
    let overlaps = chosen.iter().flat_map(|&id| &index[id].overlaps);
    let mut offers: Vec<_> = overlaps
        .map(|&(id, words)| (id, words.min(DECOY - 1)))
        .collect();
    offers.sort_unstable_by_key(|&(id, _)| id);
    let by_category = offers.chunk_by(|a, b| a.0 == b.0);
    by_category
        .filter(|offers| offers.iter().map(|&(_, words)| words).sum::<usize>() >= DECOY)
        .map(|offers| offers[0].0)
        .filter(|&lure| chosen.iter().all(|&id| index[id].fewest_of(lure) < DECOY))
        .collect()
}
