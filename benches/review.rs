//! The method that the coach teaches, and reviews: `cargo bench -- review`.

use linkslide::internals::app::opening::{Given, Pasted, Target, recognise};
use linkslide::internals::formats::board::notation::Reconstruction;
use linkslide::internals::formats::slidysim::Timed;
use linkslide::internals::game::review::method::compare;
use linkslide::internals::game::review::{Left, Loss, Patient, Review, Splitting, splits};
use linkslide::internals::game::{Action, Code, GameKind, Mode, Record, Replay, Setup};
use linkslide::internals::rules::link::{Allowance, Gravity, Plan};
use linkslide::internals::rules::slide::{self, SIDES, Solver, method, scramble};
use linkslide::internals::rules::{Cell, Dice, Size, Step, link};
use linkslide::internals::session::Seat;

use crate::measure::{report, timed};

const SCRAMBLES: u32 = 200;
const FALLING_GAMES: u32 = 30;

pub fn run(_: &[String]) {
    every_size();
    sliding("4x4", 150, 100);
    sliding("10x10", 0, 2);
    largest();
    classic();
    for gravity in [Gravity::Left, Gravity::GatherHorizontal, Gravity::Inward] {
        falling(gravity);
    }
}

fn every_size() {
    let mut longest_advice: f64 = 0.0;
    for size in SIDES.flat_map(|columns| SIDES.map(move |rows| Size::new(columns, rows))) {
        let mut moves = 0;
        let scrambles = if size.columns.max(size.rows) <= 10 { SCRAMBLES } else { 2 };
        for seed in 0..scrambles {
            let mut board = scramble(size, seed);
            while let (Some(advice), ms) = timed(|| method::advice(&board)) {
                let tile = advice.first(&board).expect("a route");
                let is_done = |&row: &u8| {
                    (1..=size.columns).all(|column| board.is_home(Cell::new(row, column)))
                };
                let finished = (1..size.rows - 1).take_while(is_done).count();
                assert!(usize::from(board.cell_of(tile).row) > finished && board.step(tile));
                (moves, longest_advice) = (moves + 1, longest_advice.max(ms));
            }
            assert!(board.is_solved(), "{size}, seed {seed}");
        }
        if size.columns == size.rows {
            println!("method {size}: mean {:.1} moves", f64::from(moves) / f64::from(scrambles));
        }
    }
    println!(
        "every size is solved, no finished row is moved, and advice takes at most {longest_advice:.1} ms"
    );
}

fn steps(actions: Vec<Action>) -> Vec<Step<Action>> {
    let timed = (0..).step_by(300).zip(actions);
    timed.map(|(at, action)| Step { at, action }).collect()
}

fn record(code: Code, actions: Vec<Action>) -> Record {
    Record {
        code,
        title: String::new(),
        look: String::new(),
        setup: Setup::of(code).expect("a deal"),
        steps: steps(actions),
    }
}

/// Solves by the method, of at least this many moves. The one that builds the tables is timed apart.
fn sliding(size: &str, least: usize, games: usize) {
    let solves = (0..).filter_map(|seed| {
        let code: Code = format!("slide-{size}-{seed}").parse().expect("a code");
        let tiles = method::solve(&scramble(code.mode.variant().size, seed));
        let actions = tiles.iter().map(|&tile| Action::Slide(slide::Action::Slide(tile)));
        (tiles.len() >= least).then(|| record(code, actions.collect()))
    });
    let (solver, mut times, mut moves, mut unknown) = (Solver::default(), Vec::new(), 0, 0);
    let solves: Vec<Record> = solves.take(games).collect();
    let (_, ms) = timed(|| Review::of(&solves[0], &solver, &Patient));
    println!("the first {size}, with no tables yet: {ms:.0} ms");
    for record in solves {
        let (Ok(Review::Slide(review)), ms) = timed(|| Review::of(&record, &solver, &Patient))
        else {
            panic!("no review");
        };
        unknown += review.positions.iter().filter(|it| it.left == Left::Unknown).count();
        moves += record.steps.len();
        times.push(ms);
    }
    report(
        &format!("review of a {size} of {} moves on average, {unknown} unknown", moves / games),
        times,
    );
}

/// Links of 20×20 solves, at 30 moves a second: from the text to a replay to watch, and its review.
fn largest() {
    let (solver, mut opening, mut reviewing) = (Solver::default(), Vec::new(), Vec::new());
    for seed in 0..5 {
        let scramble = scramble(Size::new(20, 20), seed);
        let (short, ms) = timed(|| solver.shorter(&scramble).tiles.len());
        let tiles = method::solve(&scramble);
        println!("20x20: the solver takes {short} moves in {ms:.0} ms, the coach {}", tiles.len());
        let times = (0..tiles.len() as u64).map(|it| it * 1000 / 30).collect();
        let link = Timed { solve: Reconstruction { scramble, tiles }, times }.to_link();
        let (record, ms) = timed(|| {
            let Ok(Pasted::Play(Target::Given(Given::Solved(setup, moves)))) = recognise(&link)
            else {
                panic!("the link is not read");
            };
            let deal =
                Record { setup, ..record("slide-2x2-1".parse().expect("a code"), Vec::new()) };
            let deal = Record { code: Code { mode: Mode::given(GameKind::Slide), seed }, ..deal };
            let replay = Replay::of_solution(deal, &moves, Default::default()).expect("a solve");
            Seat::for_recording(replay.clone()).expect("a seat");
            replay.record
        });
        opening.push(ms);
        let (_, ms) = timed(|| {
            let splits = (Splitting::of(&record), Splitting::ALL.map(|it| splits(&record, it)));
            (splits, compare(&record, &|| true), Review::of(&record, &solver, &Patient))
        });
        reviewing.push(ms);
    }
    report("opening the link of the coach's 20x20", opening);
    report("its whole review, with splits and stages", reviewing);
}

/// Random play, to a clear board or a dead end. The two are timed apart, as few games are lost.
fn classic() {
    let (mut times, mut unknown) = ([Vec::new(), Vec::new()], 0);
    for seed in 0..2000 {
        let code: Code = format!("classic-{seed}").parse().expect("a code");
        let (record, is_cleared) = played_at_random(record(code, Vec::new()), seed);
        let (has_unknown, ms) = link_review(&record);
        unknown += usize::from(has_unknown);
        times[usize::from(is_cleared)].push(ms);
    }
    let [lost, cleared] = times;
    report("review of a Classic game that was cleared", cleared);
    report(&format!("review of one that met a dead end, {unknown} unknown"), lost);
}

/// Random play under sideways gravity, which nearly always meets a dead end.
fn falling(gravity: Gravity) {
    let tools = [Allowance::Unlimited; 3];
    let plan = Plan::custom(Size::new(16, 9), 36, gravity, None, tools).expect("a plan");
    let (mut times, mut unknown) = (Vec::new(), 0);
    for seed in 0..FALLING_GAMES {
        let unplayed = Record {
            setup: Setup::custom(plan.clone(), seed),
            ..record("classic-1".parse().expect("a code"), Vec::new())
        };
        let (has_unknown, ms) = link_review(&played_at_random(unplayed, seed.into()).0);
        unknown += u32::from(has_unknown);
        times.push(ms);
    }
    let share = 100.0 * f64::from(unknown) / f64::from(FALLING_GAMES);
    let name = gravity.name();
    report(&format!("review of a 16x9 game, {name}, {share:.1}% with an unknown"), times);
}

/// Until no pair is open. Also gives whether the board was cleared.
fn played_at_random(unplayed: Record, seed: u64) -> (Record, bool) {
    let (mut game, mut dice) = (unplayed.replay().expect("a game"), Dice::new(seed, 0));
    let mut actions = Vec::new();
    while let Some(pairs) =
        game.as_ref().link().map(|it| it.board().pairs()).filter(|it| !it.is_empty())
    {
        let action = Action::Link(link::Action::Pair(pairs[dice.below(pairs.len())]));
        game.apply(0, &action).expect("an open pair");
        actions.push(action);
    }
    let steps = steps(actions);
    (Record { steps, ..unplayed }, game.is_over())
}

/// Whether it has an unknown, and the milliseconds that it took.
fn link_review(record: &Record) -> (bool, f64) {
    let (Ok(Review::Link(review)), ms) = timed(|| Review::of(record, &Solver::default(), &Patient))
    else {
        panic!("no review");
    };
    let is_unknown = |loss: &Loss| matches!(loss, Loss::Unknown { .. });
    (review.losses.iter().any(is_unknown), ms)
}
