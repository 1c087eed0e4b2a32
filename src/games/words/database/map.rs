//! The word map as it is shipped. Every number is in thousandths.

use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::games::grade::Band;

#[derive(Deserialize)]
pub(crate) struct WordMap {
    pub cutoffs: Scales,
    pub categories: Vec<Entry>,
}

#[derive(Deserialize)]
pub(crate) struct Entry {
    pub name: String,
    /// The [`core_hash`] of the words from which the entry was computed.
    pub core_hash: String,
    /// How close the category's words lie to its centre.
    pub cohesion: i16,
    /// To each category before this one in the list.
    pub similarity: Vec<i16>,
}

#[derive(Clone, Copy, Deserialize)]
pub(crate) struct Scales {
    pub outlier: Cutoffs,
    pub quartet: Cutoffs,
}

/// The least scores of `medium`, `hard` and `expert`.
#[derive(Clone, Copy, Deserialize)]
pub(crate) struct Cutoffs(pub [i32; 3]);

impl Cutoffs {
    pub(crate) fn band(self, score: i32) -> Band {
        Band::ALL[self.0.iter().filter(|&&least| score >= least).count()]
    }

    /// How far a score lies outside a band.
    pub(crate) fn distance(self, score: i32, band: Band) -> i32 {
        let (passed, ahead) = self.0.split_at(band as usize);
        let under = passed.last().map_or(0, |least| least - score);
        let over = ahead.first().map_or(0, |next| score + 1 - next);
        under.max(over).max(0)
    }
}

/// Tells a fresh entry from a stale one. The words come in alphabetical order.
pub(crate) fn core_hash(words: &[&str]) -> String {
    const_hex::encode(&Sha256::digest(words.join("\n"))[..8])
}
