//! `worker`: one task of a cluster run. Dask workers call it; people do not.

use std::io;

use anyhow::Result;

use super::Status;
use crate::pipeline::worker::serve;

/// Compute one task of a cluster run, from standard input to standard output
#[derive(clap::Args)]
pub(super) struct Args {}

impl Args {
    pub(super) fn run(self) -> Result<Status> {
        serve(&io::read_to_string(io::stdin())?, io::stdout().lock())?;
        Ok(Status::Done)
    }
}
