//! `stock export`: scheduled days for a site, a spreadsheet or a data frame.

use std::io::BufWriter;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;
use serde_json::Value;

use super::Context;
use crate::cli::Status;
use crate::cli::output::{Stdout, counted, print};
use crate::error::refuse;
use crate::files::{folder_of, write_atomically};
use crate::interrupt;
use crate::stock::day::{Day, MOST_DAYS};
use crate::stock::export::{Export, check_replaceable};
use crate::stock::file::Stock;
use crate::store::table::{save_csv, save_parquet, write_csv};

const EXAMPLES: &str = "\
Examples:
  puzzlemill stock export                                  Today, as JSON
  puzzlemill stock export --to +6 --out www/days           www/days/YYYY-MM-DD.json for a week
  puzzlemill stock export --to +29 --out month.parquet
  puzzlemill stock export --format csv --no-solutions";

/// Write scheduled days as JSON, CSV or Parquet
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The first day
    #[arg(
        long,
        value_name = "DATE",
        default_value = "today",
        allow_negative_numbers = true
    )]
    from: String,

    /// The last day, included [default: the first]
    #[arg(long, value_name = "DATE", allow_negative_numbers = true)]
    to: Option<String>,

    /// The format [default: by the ending of --out, else json]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,

    /// The file. For JSON, a path that does not end in .json is a folder, with a file a day
    /// [default: standard output]
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,

    /// Only this slot; may be repeated
    #[arg(long, value_name = "NAME")]
    slot: Vec<String>,

    /// Leave out the solutions
    #[arg(long)]
    no_solutions: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Json,
    Csv,
    Parquet,
}

impl Format {
    fn named_by(path: &Path) -> Option<Self> {
        Self::from_str(path.extension()?.to_str()?, true).ok()
    }
}

impl Args {
    pub(super) fn run(self, context: &Context) -> Result<Status> {
        let days = self.days(context)?;
        let out = self.out.as_deref().filter(|out| *out != Path::new("-"));
        let named = out.and_then(Format::named_by);
        let format = self.format.or(named).unwrap_or(Format::Json);
        let a_file_a_day = format == Format::Json && named.is_none();
        match out {
            None if format == Format::Parquet => refuse!("Parquet needs a file; give --out FILE"),
            Some(out) if named.is_some_and(|named| named != format) => {
                refuse!(
                    "--out: the ending of {} contradicts --format",
                    out.display()
                )
            }
            Some(out) if a_file_a_day && out.exists() && !out.is_dir() => refuse!(
                "--out: {} is not a folder; name one for a file a day, or a file ending in .json",
                out.display()
            ),
            Some(out) if !a_file_a_day => check_replaceable(out)?,
            _ => {}
        }

        let stock = Stock::open_to_read(&context.db)?;
        let export = Export::of(&stock, &days, &self.slot, !self.no_solutions)?;
        let games = &mut context.games();
        let Some(out) = out else {
            match format {
                Format::Csv => write_csv(BufWriter::new(Stdout), [Ok(export.table())])?,
                _ => print(Value::from(export.objects(games)?))?,
            }
            return Ok(Status::Done);
        };

        interrupt::defer();
        // If this fails, writing the file says why.
        std::fs::create_dir_all(folder_of(out)).ok();
        match format {
            Format::Csv => save_csv(out, &export.table())?,
            Format::Parquet => save_parquet(out, &export.table())?,
            Format::Json if a_file_a_day => export.save_days(games, out)?,
            Format::Json => {
                let rows = Value::from(export.objects(games)?);
                write_atomically(out, |file| Ok(writeln!(file, "{rows}")?))?;
            }
        }
        let (puzzles, days) = (export.puzzles(), days.len() as u64);
        let (puzzles, days) = (counted(puzzles, "puzzle"), counted(days, "day"));
        tracing::info!("exported {puzzles} of {days} to {}", out.display());
        Ok(Status::Done)
    }

    fn days(&self, context: &Context) -> Result<Vec<Day>> {
        let first = context.day("--from", &self.from)?;
        let last = match &self.to {
            Some(to) => context.day("--to", to)?,
            None => first,
        };
        if last < first {
            refuse!("--to {last} is before --from {first}");
        }
        if last >= first.plus(MOST_DAYS.into()) {
            refuse!("{first} to {last} is over the limit of {MOST_DAYS} days");
        }
        Ok(first.onwards().take_while(|&day| day <= last).collect())
    }
}
