//! The digest of a set of rows: their SHA-256 hashes, added up modulo 2²⁵⁶.

use std::fmt;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

/// A big-endian number. Addition ignores order, so the digests of shards add up to the whole's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Digest {
    high: u128,
    low: u128,
}

impl Digest {
    pub(crate) fn of(line: &[u8]) -> Self {
        Self::from_bytes(Sha256::digest(line).into())
    }

    fn from_bytes(bytes: [u8; 32]) -> Self {
        let half = |start: usize| u128::from_be_bytes(std::array::from_fn(|at| bytes[start + at]));
        Self {
            high: half(0),
            low: half(16),
        }
    }
}

impl AddAssign for Digest {
    fn add_assign(&mut self, other: Self) {
        let (low, carry) = self.low.overflowing_add(other.low);
        self.high = self
            .high
            .wrapping_add(other.high)
            .wrapping_add(carry.into());
        self.low = low;
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}{:032x}", self.high, self.low)
    }
}

impl TryFrom<String> for Digest {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = const_hex::decode_to_array(text.trim());
        bytes
            .map(Self::from_bytes)
            .or(Err("a digest is 64 hexadecimal digits"))
    }
}

impl From<Digest> for String {
    fn from(digest: Digest) -> Self {
        digest.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addition_carries_and_wraps() {
        let mut sum = Digest::try_from("f".repeat(64)).unwrap();
        sum += Digest { high: 0, low: 3 };
        assert_eq!(sum.to_string(), format!("{:064x}", 2));
    }
}
