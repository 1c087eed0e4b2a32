//! `stock fill`: the nightly job.

use anyhow::Result;
use serde_json::json;

use super::status::{cells, coverage};
use super::{Context, log_faults, progress};
use crate::cli::Status;
use crate::cli::output::{counted, grouped, print, table};
use crate::stock::day::Day;
use crate::stock::file::Stock;
use crate::stock::fill::{Fill, Report, check_reschedule};
use crate::stock::status::Coverage;

/// Schedule every slot for the days ahead, and top up the reserve
#[derive(clap::Args)]
pub(super) struct Args {
    /// The first day to schedule
    #[arg(
        long,
        value_name = "DATE",
        default_value = "today",
        allow_negative_numbers = true
    )]
    date: String,

    /// How many days; 0 only creates the stock and tops it up [default: 30]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    days: Option<String>,

    /// Spare puzzles for each slot and band [default: 30]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    reserve: Option<String>,

    /// Schedule every day from this future date on anew; its puzzles are never used again
    #[arg(long, value_name = "DATE", allow_negative_numbers = true)]
    reschedule_from: Option<String>,

    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    /// The flags that are also keys of `[stock]`.
    pub(super) fn settings(&self) -> [(&'static str, Option<String>); 2] {
        [
            ("days", self.days.clone()),
            ("reserve", self.reserve.clone()),
        ]
    }

    pub(super) fn run(self, context: &Context) -> Result<Status> {
        let first = context.day("--date", &self.date)?;
        let days = first.onwards().take(context.settings.days()? as usize);
        let reschedule_from = self.reschedule_from(context)?;
        let slots = context.settings.slots()?;

        let path = std::path::absolute(&context.db)?;
        let created = Stock::create(&context.db)?;
        if created && self.json {
            tracing::info!("created {}", path.display());
        } else if created {
            print(format!("created {}", path.display()))?;
        }
        let stock = Stock::open(&context.db)?;
        let report = Fill::new(&stock, &slots, context.workers, &mut progress("puzzles"))
            .run(days.collect(), reschedule_from)?;
        let coverage = coverage(&stock, &slots, context.today)?;

        if self.json {
            let slots = report.slots.iter().zip(&coverage).map(|(filled, covered)| {
                let mut slot = json!(covered);
                slot["scheduled"] = json!(filled.scheduled);
                slot["unfilled"] = json!(filled.unfilled);
                slot
            });
            print(json!({
                "db": path.to_string_lossy(),
                "created": created,
                "today": context.today,
                "unscheduled": report.unscheduled,
                "slots": slots.collect::<Vec<_>>(),
                "faults": report.faults,
            }))?;
        } else {
            print(text_of(&report, &coverage))?;
        }
        log_faults(&report.faults);
        Ok(Status::done_if(report.faults.is_empty()))
    }

    fn reschedule_from(&self, context: &Context) -> Result<Option<Day>> {
        let Some(text) = &self.reschedule_from else {
            return Ok(None);
        };
        let first = context.day("--reschedule-from", text)?;
        check_reschedule(first, context.today)?;
        Ok(Some(first))
    }
}

fn text_of(report: &Report, coverage: &[Coverage]) -> String {
    let rows = report.slots.iter().zip(coverage).map(|(filled, covered)| {
        let mut row = cells(covered);
        row.insert(1, grouped(filled.scheduled));
        row
    });
    let table = table(&["slot", "added", "days", "until", "reserve"], rows);
    match report.unscheduled {
        0 => table,
        puzzles => format!(
            "took {} off the schedule for good; export those days again\n{table}",
            counted(puzzles, "puzzle")
        ),
    }
}
