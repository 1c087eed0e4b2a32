//! The schedule: places, the puzzles in them, and the motifs that must stay apart.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use rusqlite::{OptionalExtension, params};
use serde::Serialize;

use super::day::Day;
use super::file::Stock;
use super::puzzles::State;
use super::slot::Slot;

/// Two puzzles that share a motif are more than this many days apart.
pub(super) const MOTIF_DAYS: i64 = 90;

/// One slot on one day.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Place {
    pub date: Day,
    pub slot: String,
}

impl Stock {
    /// Enters a place for every slot on these days, and drops the empty places of other slots.
    pub(super) fn open_places(&self, days: &BTreeSet<Day>, slots: &[Slot]) -> Result<()> {
        let mut insert = self.db.prepare_cached(
            "INSERT INTO schedule VALUES (?, ?, ?, NULL) ON CONFLICT (date, slot) DO NOTHING",
        )?;
        let mut delete = self.db.prepare_cached(
            "DELETE FROM schedule WHERE date = ? AND +number IS NULL
             AND slot NOT IN (SELECT value FROM json_each(?))",
        )?;
        let names: Vec<&str> = slots.iter().map(|slot| slot.name.as_str()).collect();
        let listed = serde_json::to_string(&names)?;
        for day in days {
            for (position, name) in (1..).zip(&names) {
                insert.execute(params![day, name, position])?;
            }
            delete.execute(params![day, listed])?;
        }
        Ok(())
    }

    /// Those of `days` on which a slot's place is empty.
    pub(super) fn empty_days(&self, slot: &str, days: &BTreeSet<Day>) -> Result<BTreeSet<Day>> {
        let mut select = self.db.prepare_cached(
            "SELECT date FROM schedule WHERE date BETWEEN ? AND ? AND slot = ? AND +number IS NULL",
        )?;
        let found = select.query_map(params![days.first(), days.last(), slot], |row| row.get(0))?;
        let found: BTreeSet<Day> = found.collect::<Result<_, _>>()?;
        Ok(&found & days)
    }

    /// The first of `days` that is far enough, both ways, from every use of these motifs.
    pub(super) fn first_day_for(
        &self,
        motifs: &[String],
        days: &BTreeSet<Day>,
    ) -> Result<Option<Day>> {
        let mut last_use = self.db.prepare_cached(
            "SELECT max(date) FROM motifs WHERE motif = ? AND date BETWEEN ? AND ?",
        )?;
        let mut candidate = days.first();
        while let Some(&day) = candidate {
            let (from, to) = (day.plus(-MOTIF_DAYS), day.plus(MOTIF_DAYS));
            let mut clash: Option<Day> = None;
            for motif in motifs {
                clash = clash.max(last_use.query_one(params![motif, from, to], |row| row.get(0))?);
            }
            match clash {
                Some(used) => candidate = days.range(used.plus(MOTIF_DAYS + 1)..).next(),
                None => break,
            }
        }
        Ok(candidate.copied())
    }

    /// Moves a puzzle from the reserve into an empty place.
    pub(super) fn put(&self, id: &str, motifs: &[String], day: Day, slot: &str) -> Result<()> {
        let mut update = self.db.prepare_cached(
            "UPDATE schedule SET number = puzzles.number FROM puzzles
             WHERE id = ? AND state = 'reserve' AND date = ? AND slot = ?
             AND +schedule.number IS NULL",
        )?;
        let filled = update.execute(params![id, day, slot])?;
        ensure!(filled == 1, "{id} or its place on {day} is not free");
        self.set_state(id, State::Scheduled)?;
        let mut insert = self
            .db
            .prepare_cached("INSERT OR IGNORE INTO motifs VALUES (?, ?)")?;
        for motif in motifs {
            insert.execute(params![motif, day])?;
        }
        Ok(())
    }

    pub(super) fn place_of(&self, id: &str) -> Result<Option<Place>> {
        let mut select = self.db.prepare_cached(
            "SELECT date, slot FROM schedule JOIN puzzles USING (number) WHERE id = ?",
        )?;
        Ok(select.query_one([id], Place::from_row).optional()?)
    }

    /// Empties a place. The caller gives its puzzle a new state.
    pub(super) fn vacate(&self, place: &Place) -> Result<()> {
        let update = "UPDATE schedule SET number = NULL WHERE date = ? AND slot = ?";
        self.db.execute(update, params![place.date, place.slot])?;
        Ok(())
    }

    /// Removes every place from a day on. Returns their days, and how many puzzles they held.
    pub(super) fn unschedule_from(&self, first: Day) -> Result<(BTreeSet<Day>, u64)> {
        let puzzles = self.db.execute(
            "UPDATE puzzles SET state = 'unscheduled'
             WHERE state = 'scheduled' AND number IN (SELECT number FROM schedule WHERE date >= ?)",
            [first],
        )?;
        let mut delete = self
            .db
            .prepare("DELETE FROM schedule WHERE date >= ? RETURNING date")?;
        let days = delete.query_map([first], |row| row.get(0))?;
        Ok((days.collect::<Result<_, _>>()?, puzzles as u64))
    }

    /// The places that hold a puzzle from a day on, by slot and date.
    pub(super) fn filled_from(&self, first: Day) -> Result<Vec<Place>> {
        let mut select = self.db.prepare(
            "SELECT date, slot FROM schedule WHERE date >= ? AND +number IS NOT NULL
             ORDER BY slot, date",
        )?;
        let places = select.query_map([first], Place::from_row)?;
        Ok(places.collect::<Result<_, _>>()?)
    }
}

impl Place {
    fn from_row(row: &rusqlite::Row<'_>) -> rusqlite::Result<Self> {
        Ok(Self {
            date: row.get(0)?,
            slot: row.get(1)?,
        })
    }
}
