//! Painting on several cores.

use std::sync::{LazyLock, Mutex};
use std::thread;

/// Pixels that take well longer to paint than a thread does to start.
const WORTH_A_CORE: usize = 400_000;
/// More would only wait for the memory.
const MOST: usize = 4;

static PRESENT: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

/// How many cores so many pixels could keep busy, whatever the machine has.
pub fn worth(pixels: usize) -> usize {
    (pixels / WORTH_A_CORE).clamp(1, MOST)
}

/// Each core takes the next part as it is free, so one that is busy elsewhere holds up little.
pub fn share<T>(cores: usize, parts: impl Iterator<Item = T> + Send, paint: impl Fn(T) + Sync) {
    let parts = Mutex::new(parts);
    let next = || parts.lock().expect("a panic ends the program").next();
    let work = || std::iter::from_fn(next).for_each(&paint);
    thread::scope(|scope| {
        for _ in (1..cores).take_while(|&others| others < *PRESENT) {
            thread::Builder::new().spawn_scoped(scope, work).ok();
        }
        work();
    });
}
