//! Timing and the printing of figures, shared by the benchmarks.

use std::time::Instant;

/// Runs `work` once, and gives its result and the milliseconds it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().as_secs_f64() * 1000.0)
}

/// The least of some times that this share of them does not pass.
pub fn share(times: &[f64], share: f64) -> f64 {
    let mut times = times.to_vec();
    times.sort_by(f64::total_cmp);
    times[((times.len() as f64 * share).ceil() as usize).max(1) - 1]
}

/// Prints the median, the 99th percentile and the worst of some times in milliseconds.
pub fn report(what: &str, times: Vec<f64>) {
    let at = |part| share(&times, part);
    println!(
        "{what}: median {:.2} ms, 99% {:.2} ms, worst {:.2} ms ({} runs)",
        at(0.5),
        at(0.99),
        at(1.0),
        times.len()
    );
}

/// A count from Linux's account of this process: `Threads`, or `VmRSS` in kilobytes.
pub fn status(field: &str) -> Option<u64> {
    status_of(std::process::id(), field)
}

pub fn status_of(process: u32, field: &str) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(field))?;
    line.split_whitespace().nth(1)?.parse().ok()
}
