//! `cargo bench -- link [positions]`: the times of deals and refreshes, and how many positions
//! and shuffled boards the search decides.

use linkslide::internals::rules::link::{
    Action, Allowance, Board, Effort, Game, Gravity, Guide, Plan, Setup, Verdict, Word, deal, solve,
};
use linkslide::internals::rules::{Dice, Size};

use crate::measure::{report, timed};

const CLASSIC: Size = Size::new(16, 9);
const LARGEST: Size = Size::new(40, 24);

pub fn run(args: &[String]) {
    let positions = args.first().and_then(|count| count.parse().ok()).unwrap_or(1_200);
    let falling = &Gravity::ALL[1..];
    opening_pairs();
    deals("16x9", &plans(CLASSIC, &[36], &[Gravity::None]), 1_000);
    deals("40x24, every gravity", &plans(LARGEST, &[1, 4, 36], &Gravity::ALL), 3);
    hints("16x9, no gravity", &plans(CLASSIC, &[36], &[Gravity::None]), positions);
    hints("16x9, gravity down", &plans(CLASSIC, &[36], &[Gravity::Down]), positions);
    hints("16x9, the 12 gravities", &plans(CLASSIC, &[36], falling), positions);
    hints("40x24, every gravity", &plans(LARGEST, &[4, 36], &Gravity::ALL), positions / 8);
    for gravity in [Gravity::Down, Gravity::Left, Gravity::GatherHorizontal, Gravity::Inward] {
        shuffles(gravity, Effort::Hint, positions / 20);
        shuffles(gravity, Effort::Thorough, positions / 100);
    }
}

fn plans(size: Size, kinds: &[u8], gravities: &[Gravity]) -> Vec<Plan> {
    let plan = |kinds, gravity| {
        Plan::custom(size, kinds, gravity, None, [Allowance::Unlimited; 3]).unwrap()
    };
    kinds
        .iter()
        .flat_map(|&kinds| gravities.iter().map(move |&gravity| plan(kinds, gravity)))
        .collect()
}

fn opening_pairs() {
    const DEALS: u32 = 2_000;
    let pairs = |seed| deal(&Plan::classic(), seed, 0).board.pairs().len();
    let mean = (0..DEALS).map(pairs).sum::<usize>() as f64 / f64::from(DEALS);
    println!("Opening pairs in Classic: mean {mean:.1} ({DEALS} deals)");
}

fn deals(what: &str, plans: &[Plan], seeds: u32) {
    let (mut dealing, mut refreshing, mut guiding) = (Vec::new(), Vec::new(), Vec::new());
    for plan in plans {
        for seed in 0..seeds {
            let (dealt, ms) = timed(|| deal(plan, seed, 0));
            dealing.push(ms);
            let game = start(plan, dealt.board);
            refreshing.push(timed(|| game.refreshed(seed)).1);
            let mut guide = Guide::recover(&game, seed);
            let own_pair = game.board().pairs()[0];
            guiding.push(timed(|| guide.played(game.board(), plan.rules.gravity, own_pair)).1);
        }
    }
    report(&format!("Deal {what}"), dealing);
    report(&format!("Refresh {what}"), refreshing);
    report(&format!("Mend the winning line {what}"), guiding);
}

fn hints(what: &str, plans: &[Plan], positions: u32) {
    let seeds = (0..positions.max(1)).zip(plans.iter().cycle());
    let boards = seeds.map(|(seed, plan)| (random_position(plan, seed), plan.rules.gravity));
    searches(&format!("Hint search {what}"), Effort::Hint, boards);
}

/// Unlike a deal, such a board often cannot be cleared.
fn shuffles(gravity: Gravity, effort: Effort, boards: u32) {
    let what = format!("{effort:?} search shuffled 16x9, {}", gravity.name());
    let boards = (0..boards.max(1)).map(|seed| (shuffled(seed), gravity));
    searches(&what, effort, boards);
}

fn searches(what: &str, effort: Effort, boards: impl Iterator<Item = (Board, Gravity)>) {
    let (mut solved, mut impossible, mut times) = (0, 0, Vec::new());
    for (board, gravity) in boards {
        let (verdict, ms) = timed(|| solve(&board, gravity, effort));
        match verdict {
            Verdict::Solved(_) => solved += 1,
            Verdict::Impossible => impossible += 1,
            Verdict::Unknown => {}
        }
        times.push(ms);
    }
    let decided = 100.0 * f64::from(solved + impossible) / times.len() as f64;
    report(what, times);
    println!("  {decided:.2}% decided: {solved} solved, {impossible} impossible");
}

/// A full board with four tiles of each kind, in any order with equal chance.
fn shuffled(seed: u32) -> Board {
    let mut words: Vec<Word> = (1..=36).flat_map(|kind| [Word::plain(kind); 4]).collect();
    Dice::new(seed.into(), 0).shuffle(&mut words);
    let rows = words.chunks(CLASSIC.columns.into()).map(<[Word]>::to_vec);
    Board::try_from(rows.collect::<Vec<_>>()).unwrap()
}

/// Plays random pairs until none is left, and picks one of the boards that still had a pair.
fn random_position(plan: &Plan, seed: u32) -> Board {
    let mut dice = Dice::new(seed.into(), u64::MAX);
    let mut game = start(plan, deal(plan, seed, 0).board);
    let mut boards = Vec::new();
    loop {
        let pairs = game.board().pairs();
        if pairs.is_empty() {
            return boards.swap_remove(dice.below(boards.len()));
        }
        boards.push(game.board().clone());
        game.apply(0, &Action::Pair(pairs[dice.below(pairs.len())])).unwrap();
    }
}

fn start(plan: &Plan, board: Board) -> Game {
    Game::new(Setup::new(plan.clone(), board)).unwrap()
}
