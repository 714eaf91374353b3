use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;

use crate::rules::slide::solve::crew::{Crew, Next};

#[test]
fn results_come_in_order_though_the_first_job_ends_last() {
    let (done, mut heard) = (AtomicUsize::new(0), Vec::new());
    let work = |job, keep_going: &mut dyn FnMut() -> bool| {
        while job == 0 && done.load(Relaxed) < 19 && keep_going() {
            thread::yield_now();
        }
        done.fetch_add(1, Relaxed);
        Some(job)
    };
    Crew(Some(3)).share(20, work, |job| {
        heard.extend(job);
        Next::Together
    });
    assert!(heard.into_iter().eq(0..20));
}

#[test]
fn no_thread_starts_until_it_is_asked_for() {
    let mut workers = Vec::new();
    let work = |_, _: &mut dyn FnMut() -> bool| Some(thread::current().id());
    Crew(Some(4)).share(100, work, |worker| {
        workers.extend(worker);
        Next::Alone
    });
    assert_eq!(workers, [thread::current().id(); 100]);
}

#[test]
fn one_stop_ends_the_endless_jobs_of_every_thread() {
    let (started, is_stopped) = (AtomicUsize::new(0), AtomicBool::new(false));
    let work = |_, keep_going: &mut dyn FnMut() -> bool| {
        started.fetch_add(1, Relaxed);
        while keep_going() {
            thread::yield_now();
        }
        Some(())
    };
    Crew(Some(4)).share(100, work, |result| {
        assert!(result.is_none() && !is_stopped.load(Relaxed));
        is_stopped.store(started.load(Relaxed) == 4, Relaxed);
        if is_stopped.load(Relaxed) { Next::Stop } else { Next::Together }
    });
    assert_eq!(started.into_inner(), 4);
}
