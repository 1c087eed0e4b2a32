//! Progress on standard error: a bar on a terminal, and a plain line now and then elsewhere.

use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::logging::bars_wanted;
use super::output::grouped;

const BAR_EVERY: Duration = Duration::from_millis(100);
const LINE_EVERY: Duration = Duration::from_secs(5);

pub(super) struct Progress {
    unit: &'static str,
    /// Even while hidden it estimates the recent rate, which falls as the sizes grow.
    bar: ProgressBar,
    last_shown: Instant,
}

impl Progress {
    /// `unit` is a plural, such as `seeds`.
    pub(super) fn new(unit: &'static str) -> Self {
        let style =
            ProgressStyle::with_template("{bar:20} {wide_msg}").expect("the template is valid");
        let target = if bars_wanted() {
            ProgressDrawTarget::stderr()
        } else {
            ProgressDrawTarget::hidden()
        };
        let bar = ProgressBar::with_draw_target(None, target)
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        Self {
            unit,
            bar,
            last_shown: Instant::now(),
        }
    }

    pub(super) fn update(&mut self, done: u64, total: u64) {
        let first = self.bar.length().is_none();
        if !first && self.last_shown.elapsed() < if bars_wanted() { BAR_EVERY } else { LINE_EVERY }
        {
            return;
        }
        self.last_shown = Instant::now();
        self.bar.update(|state| {
            state.set_len(total);
            state.set_pos(done);
        });
        if first {
            // What an earlier process did says nothing of this one's rate.
            self.bar.reset_eta();
        } else if bars_wanted() {
            self.bar.set_message(self.line(done, total));
        } else {
            tracing::info!("{}", self.line(done, total));
        }
    }

    fn line(&self, done: u64, total: u64) -> String {
        let so_far = format!("{} of {} {}", grouped(done), grouped(total), self.unit);
        let rate = match self.bar.per_sec() {
            rate if rate >= 10.0 => grouped(rate as u64),
            rate if rate >= 0.01 => format!("{rate:.2}"),
            _ => return so_far,
        };
        format!(
            "{so_far}, {rate} a second, {} left",
            HumanDuration(self.bar.eta())
        )
    }
}
