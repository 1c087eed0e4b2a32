//! What the benchmarks share.

use cpu_time::ProcessTime;

/// The result of `work`, and the CPU-seconds that it took.
pub fn cpu_seconds<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ProcessTime::now();
    let result = work();
    (result, start.elapsed().as_secs_f64())
}
