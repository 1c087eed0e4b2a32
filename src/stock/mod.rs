//! The stock: one SQLite file with a reserve of proven puzzles and the daily schedule.
//!
//! A puzzle enters the reserve once and leaves it once, so none is scheduled twice. Each step is a
//! short transaction that reads again what it relies on, and puzzles are made between transactions.
//! That is why a command can be killed at any moment, or run beside another.
//!
//! To fetch one puzzle by its id, call [`look_up`]; `config::stock::db_path` gives it the file.

pub(crate) mod audit;
pub(crate) mod day;
pub(crate) mod editions;
pub(crate) mod export;
pub(crate) mod file;
pub(crate) mod fill;
mod harvest;
pub(crate) mod import;
mod puzzles;
pub(crate) mod retire;
mod sample;
mod schedule;
pub(crate) mod slot;
pub(crate) mod status;
mod supply;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::Result;

pub(crate) use puzzles::Record;
pub(crate) use schedule::Place;

/// Opens a stock for reading only, and returns the puzzle with this id or fingerprint.
pub(crate) fn look_up(path: &Path, id: &str) -> Result<Record> {
    file::Stock::open_to_read(path)?.named(id)
}
