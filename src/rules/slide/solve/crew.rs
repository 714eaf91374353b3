//! Shares jobs among the cores. Results come in the jobs' order, so none depends on timing.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Between two questions whether to go on, once the caller has no job left to do itself.
const PAUSE: Duration = Duration::from_millis(2);

/// How the work should go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Stop,
    Alone,
    Together,
}

/// How many threads may work, the caller's included. By default, one for each core.
#[derive(Clone, Copy, Default)]
pub struct Crew(pub Option<usize>);

impl Crew {
    /// `work` does the job of a number. It must call its second argument every millisecond or so,
    /// and may give up once that says no.
    ///
    /// `hear` is called on this thread: with each result in order, and with `None` in between.
    /// Other threads start when it first says [`Next::Together`], and inherit this one's priority.
    pub fn share<T: Send>(
        self,
        jobs: usize,
        work: impl Fn(usize, &mut dyn FnMut() -> bool) -> Option<T> + Sync,
        mut hear: impl FnMut(Option<T>) -> Next,
    ) {
        let (taken, is_over) = (AtomicUsize::new(0), AtomicBool::new(jobs == 0));
        let is_on = || !is_over.load(Relaxed);
        let take = || Some(taken.fetch_add(1, Relaxed)).filter(|&job| job < jobs && is_on());
        let (sender, results) = mpsc::channel();
        let do_jobs = |keep_going: &mut dyn FnMut() -> bool| {
            while let Some(job) = take()
                && let Some(result) = work(job, keep_going)
            {
                sender.send((job, result)).ok();
                keep_going();
            }
        };
        thread::scope(|scope| {
            let (mut early, mut heard, mut is_alone) = (BTreeMap::new(), 0, true);
            let mut attend = |arrived: Option<(usize, T)>| {
                early.extend(arrived.into_iter().chain(results.try_iter()));
                while is_on() {
                    let result = early.remove(&heard);
                    heard += usize::from(result.is_some());
                    let next = hear(result);
                    if next == Next::Stop || heard == jobs {
                        is_over.store(true, Relaxed);
                    } else if next == Next::Together && std::mem::take(&mut is_alone) {
                        for _ in 1..self.threads().min(jobs - heard) {
                            // If the system refuses a thread, the others do its share.
                            let help = || do_jobs(&mut || is_on());
                            thread::Builder::new().spawn_scoped(scope, help).ok();
                        }
                    }
                    if !early.contains_key(&heard) {
                        break;
                    }
                }
                is_on()
            };
            do_jobs(&mut || attend(None));
            while is_on() {
                attend(results.recv_timeout(PAUSE).ok());
            }
        });
    }

    fn threads(self) -> usize {
        self.0.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from))
    }
}
