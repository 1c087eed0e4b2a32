//! How far ahead each slot is covered, and how many spares it has.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;

use super::day::Day;
use super::file::Stock;
use super::puzzles::State;
use super::slot::Slot;
use super::supply::Supply;

#[derive(Debug, Serialize)]
pub(crate) struct Coverage {
    pub slot: String,
    /// Days in a row from today on, today included.
    pub days_covered: u64,
    pub covered_until: Option<Day>,
    pub reserve: u64,
}

/// The days from today on that hold a puzzle, by slot.
pub(crate) struct Ahead {
    today: Day,
    days: BTreeMap<String, Vec<Day>>,
}

impl Ahead {
    pub(crate) fn of(stock: &Stock, today: Day) -> Result<Self> {
        let mut days: BTreeMap<String, Vec<Day>> = BTreeMap::new();
        for place in stock.filled_from(today)? {
            days.entry(place.slot).or_default().push(place.date);
        }
        Ok(Self { today, days })
    }

    pub(crate) fn coverage(&self, stock: &Stock, slot: &Slot) -> Result<Coverage> {
        let days = self.days.get(&slot.name).into_iter().flatten();
        let unbroken = days
            .zip(self.today.onwards())
            .take_while(|(day, due)| *day == due)
            .count() as i64;
        Ok(Coverage {
            slot: slot.name.clone(),
            days_covered: unbroken as u64,
            covered_until: (unbroken > 0).then(|| self.today.plus(unbroken - 1)),
            reserve: spares(stock, slot)?,
        })
    }

    /// Slots that are scheduled ahead but are not among these, each with its days.
    pub(crate) fn other_slots(&self, slots: &[Slot]) -> impl Iterator<Item = (&String, &Vec<Day>)> {
        let is_known = |name: &str| slots.iter().any(|slot| slot.name == name);
        self.days.iter().filter(move |(name, _)| !is_known(name))
    }
}

/// The spares that a fill with these settings could use. Before its first sample it has none.
fn spares(stock: &Stock, slot: &Slot) -> Result<u64> {
    let mut spares = 0;
    for band in slot.bands() {
        if let Ok(supply) = Supply::of(stock, slot, band)
            && let Some(sampled) = supply.sample.cached(stock)?
            && let Ok(supply) = supply.narrow(sampled, slot)
        {
            spares += u64::from(supply.count_spares(stock, u32::MAX)?);
        }
    }
    Ok(spares)
}

/// How many puzzles are in each state.
pub(crate) fn totals(stock: &Stock) -> Result<Vec<(&'static str, u64)>> {
    let mut totals = State::ALL.map(|state| (state.name(), 0));
    let mut select = stock
        .db
        .prepare("SELECT state, count(*) FROM puzzles GROUP BY state")?;
    for row in select.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))? {
        let (state, count): (State, u32) = row?;
        totals[state as usize].1 = count.into();
    }
    Ok(totals.into())
}
