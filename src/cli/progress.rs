//! Progress on standard error: a bar on a terminal, and a plain line now and then elsewhere.

use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

use super::logging::bars_wanted;
use super::output::grouped;

const BAR_EVERY: Duration = Duration::from_millis(100);
const LINE_EVERY: Duration = Duration::from_secs(5);

pub(super) struct Progress {
    unit: &'static str,
    bar: Option<ProgressBar>,
    /// When the first update came, and how much an earlier process had done by then.
    start: Option<(Instant, u64)>,
    last_shown: Instant,
}

impl Progress {
    /// `unit` is a plural, such as `seeds`.
    pub(super) fn new(unit: &'static str) -> Self {
        let style =
            ProgressStyle::with_template("{bar:24} {wide_msg}").expect("the template is valid");
        let bar = || {
            ProgressBar::no_length()
                .with_style(style)
                .with_finish(ProgressFinish::AndClear)
        };
        Self {
            unit,
            bar: bars_wanted().then(bar),
            start: None,
            last_shown: Instant::now(),
        }
    }

    pub(super) fn update(&mut self, done: u64, total: u64) {
        let (started, done_before) = *self.start.get_or_insert_with(|| (Instant::now(), done));
        if self.last_shown.elapsed()
            < if self.bar.is_some() {
                BAR_EVERY
            } else {
                LINE_EVERY
            }
        {
            return;
        }
        self.last_shown = Instant::now();
        let mut line = format!("{} of {} {}", grouped(done), grouped(total), self.unit);
        let rate = (done - done_before) as f64 / started.elapsed().as_secs_f64();
        if let Ok(left) = Duration::try_from_secs_f64(total.saturating_sub(done) as f64 / rate) {
            let rate = if rate < 10.0 {
                format!("{rate:.1}")
            } else {
                grouped(rate as u64)
            };
            line += &format!(", {rate} a second, {} left", HumanDuration(left));
        }
        match &self.bar {
            Some(bar) => {
                bar.set_length(total);
                bar.set_position(done);
                bar.set_message(line);
            }
            None => tracing::info!("{line}"),
        }
    }
}
