//! `cargo bench -- store [FOLDER [COUNT]]`: the start, the leaderboard, statistics and saving, with no
//! results and with COUNT, or 100,000. A new FOLDER is left holding them, for timing the window.

use std::path::{Path, PathBuf};

use linkslide::internals::game::{
    Action, Attempt, Code, DAILY_MODES, Mode, Outcome, Record, Setup,
};
use linkslide::internals::rules::Step;
use linkslide::internals::rules::link;
use linkslide::internals::rules::slide;
use linkslide::internals::store::{
    Folders, Health, ProfileId, Ranking, Save, Store, StoreHandle, WindowLock, add_many, career,
    leaderboard, profiles, progress, saves, statistics,
};

use crate::measure::{report, timed};

pub const RESULTS: u32 = 100_000;
const RUNS: usize = 20;

pub fn run(args: &[String]) {
    let scratch = tempfile::tempdir().expect("a temporary folder");
    let new = (0..RUNS).map(|run| timed(|| start(&scratch.path().join(run.to_string()))).1);
    report("start, new data folder", new.collect());
    steps(&start(&scratch.path().join("steps")).0);

    let folder = args.first().map_or(scratch.path().join("results"), PathBuf::from);
    assert!(!folder.exists(), "{} exists already", folder.display());
    // The worst case for finding one's own row: every result is someone else's, and better.
    let create = |store: &mut Store| profiles::create(store, "Last", None, false);
    let last = start(&folder).0.ask(create).expect("a profile").id;
    pages(&folder, last, "no results");
    let count = args.get(1).map_or(RESULTS, |count| count.parse().expect("a number"));
    fill(&folder, last, Mode::CLASSIC, count);
    pages(&folder, last, &format!("{count} results of one profile and mode"));
}

/// All that the window asks of the store before it shows Home.
fn start(folder: &Path) -> (StoreHandle, WindowLock) {
    let folders = Folders::find(Some(folder.into())).expect("folders");
    let lock = WindowLock::take(&folders).expect("no other window");
    let (handle, health) = StoreHandle::start(folders, None, |trouble| assert_eq!(trouble, None));
    assert_eq!(health, Health::Sound);
    let home = handle.ask(|store| {
        let me = profiles::remembered(store)?;
        progress::daily_wins(store, me)?;
        Ok((
            profiles::list(store)?,
            saves::list(store, me)?,
            progress::bests(store, me)?,
            progress::reached(store, me)?,
        ))
    });
    home.expect("Home");
    (handle, lock)
}

/// Each figure is of a program that has just started, with nothing in SQLite's cache.
fn pages(folder: &Path, last: ProfileId, case: &str) {
    let measure = |what: &str, page: &dyn Fn(&StoreHandle)| {
        let times = (0..RUNS).map(|_| {
            let (handle, _lock) = start(folder);
            timed(|| page(&handle)).1
        });
        report(&format!("{what}, {case}"), times.collect());
    };
    let starts = (0..RUNS).map(|_| timed(|| start(folder)).1);
    report(&format!("start, {case}"), starts.collect());
    for (what, me) in [("leaderboard", ProfileId::GUEST), ("leaderboard from the last place", last)]
    {
        measure(what, &|handle| {
            let filter = leaderboard::Filter::new(Mode::CLASSIC, Ranking::Usual, true);
            let rows = handle.ask(move |store| {
                leaderboard::podium(store, filter)?;
                leaderboard::top(store, filter, me, 100)
            });
            rows.expect("a leaderboard");
        });
    }
    measure("statistics", &|handle| {
        let figures = handle.ask(|store| {
            Ok(statistics::history(store, ProfileId::GUEST, Mode::CLASSIC, Default::default())?
                .statistics())
        });
        figures.expect("statistics");
    });
    measure("achievements", &|handle| {
        let sums = handle.ask(|store| career::of(store, ProfileId::GUEST));
        sums.expect("a career");
    });
}

/// Every result holds the record of one whole game, under figures of its own.
pub fn fill(folder: &Path, last: ProfileId, mode: Mode, count: u32) {
    let (handle, _lock) = start(folder);
    let actions: Vec<_> = match mode.plan() {
        Some(plan) => {
            let pairs = link::deal(&plan, 0, 0).line.into_iter();
            pairs.map(|pair| Action::Link(link::Action::Pair(pair))).collect()
        }
        None => {
            let tiles = slide::method::solve(&mode.scramble(0).expect("a scramble").board);
            tiles.into_iter().map(|tile| Action::Slide(slide::Action::Slide(tile))).collect()
        }
    };
    let steps = (0..).step_by(1500).zip(actions).map(|(at, action)| Step { at, action });
    let game = record(mode, steps.collect());
    let games = (1..=count).map(move |number| {
        let is_last = number == count;
        let outcome = Outcome {
            won: number % 3 > 0,
            score: if is_last { 0 } else { 1 + number * 7919 % 6000 },
            ms: (60_000 + number * 31 % 200_000).into(),
            moves: 72,
            ..Outcome::default()
        };
        let mut record = game.clone();
        record.code.seed = number;
        (if is_last { last } else { ProfileId::GUEST }, record, outcome)
    });
    handle.ask(|store| add_many(store, games)).expect("room on the disk");
}

fn steps(handle: &StoreHandle) {
    let puzzle = record(DAILY_MODES[1], Vec::new());
    let code = puzzle.code;
    handle.begin(
        ProfileId::GUEST,
        Save { record: puzzle, ms: 0, conditions: Attempt::First.into(), rivals: Vec::new() },
    );
    let save = |at| {
        let action = Action::Slide(slide::Action::Slide(1));
        handle.step(ProfileId::GUEST, code, Step { at, action });
        handle.ask(|_| Ok(())).expect("an answer");
    };
    let times: Vec<_> = (0..11_000).map(|at| timed(|| save(at)).1).collect();
    report("saving a step, of the first 1,000", times[..1000].to_vec());
    report("saving a step, after 10,000", times[10_000..].to_vec());
}

fn record(mode: Mode, steps: Vec<Step<Action>>) -> Record {
    let code = Code { mode, seed: 0 };
    Record {
        code,
        title: String::new(),
        look: String::new(),
        setup: Setup::of(code).expect("a deal"),
        steps,
    }
}
