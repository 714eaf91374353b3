//! A sliding solve against the method that the lessons teach, a stage at a time. The coach's moves
//! are counted from the position in which the player began the stage.

use crate::game::{Record, lessons};
use crate::rules::slide::method::{self, Aim};
use crate::rules::slide::{Board, Game, Tile};
use crate::rules::{Millis, Size};

/// With no move for so long, a player was stuck.
pub const STALL: Millis = 5000;
/// The positions of a stage that are tried for a better move, and the coach's moves for all of them.
const MOST_TRIED: usize = 40;
const MOVES_FOR_TRYING: u32 = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// The tiles of a row from one to another, each by itself.
    Singles(Tile, Tile),
    /// The last two of a row.
    Pair(Tile, Tile),
    /// Of the last two rows.
    Column(Tile, Tile),
    LastThree,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comparison {
    pub moves: u32,
    /// From the scramble.
    pub coachs_moves: u32,
    /// Those that took moves.
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub task: Task,
    /// How many steps came before it.
    pub begins_after: usize,
    pub moves: u32,
    pub coachs_moves: u32,
    pub stalls: Vec<Moment>,
    /// The first move of a tile that was home for good, and the move that cost the most.
    pub undid: Option<Moment>,
    pub better: Option<Moment>,
    /// The one to take again, if the stage went badly.
    pub lesson: Option<u8>,
}

/// A position, by how many steps lead to it, and what was lost there: milliseconds or moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub after: usize,
    pub lost: u64,
}

/// A position that the player moved from, and how many tiles went.
struct Left {
    after: usize,
    board: Board,
    slid: u32,
}

/// Of a game of one board.
pub fn compare(record: &Record, keep_going: &dyn Fn() -> bool) -> Comparison {
    let one_board = record.sliding_start().filter(|it| it.boards() == 1);
    let Some((game, end)) = one_board.and_then(|game| Some((game, record.replay().ok()?))) else {
        return Comparison::default();
    };
    let (moves, coachs_moves) = (end.outcome().moves, lessons::coachs_moves(&game));
    // Whoever beats the coach has a plan, in which a long stage may make later ones short.
    let stages = stages(game, record, moves < coachs_moves, keep_going);
    Comparison { moves, coachs_moves, stages }
}

fn stages(
    mut game: Game,
    record: &Record,
    is_ahead: bool,
    keep_going: &dyn Fn() -> bool,
) -> Vec<Stage> {
    let (mut steps, mut stages, mut tiles) =
        (record.sliding_actions().enumerate(), Vec::new(), Vec::new());
    let mut moved_at = None;
    for task in tasks(game.board().size()).take_while(|_| keep_going()) {
        tiles.extend(task.tiles());
        let is_done = |board: &Board| match task {
            Task::LastThree => board.is_solved(),
            _ => tiles.iter().rev().all(|&tile| board.tiles()[usize::from(tile) - 1] == tile),
        };
        let (mut trail, mut stalls, moves_before) = (Vec::new(), Vec::new(), game.moves());
        while !is_done(game.board()) {
            let Some((after, (at, action))) = steps.next() else {
                return stages;
            };
            let board = game.board().clone();
            game.apply(at, action).ok();
            let slid = u32::from(board.gap().steps_to(game.board().gap()));
            if slid > 0 {
                let lost = moved_at.replace(at).map_or(0, |before| at - before);
                stalls.extend((lost > STALL).then_some(Moment { after, lost }));
                trail.push(Left { after, board, slid });
            }
        }
        let Some(first) = trail.first() else { continue };
        let cost = |board: &Board| method::moves_until(board, is_done);
        let (moves, coachs_moves) = (game.moves().saturating_sub(moves_before), cost(&first.board));
        let extra = if is_ahead { 0 } else { moves.saturating_sub(coachs_moves) };
        let went_badly = extra > coachs_moves / 2 + 4 || !stalls.is_empty();
        let undid =
            trail.windows(2).find(|it| extra > 0 && lessons::undoes(&it[0].board, &it[1].board));
        stages.push(Stage {
            task,
            begins_after: first.after,
            moves,
            coachs_moves,
            stalls,
            undid: undid.map(|it| Moment { after: it[0].after, lost: 0 }),
            better: (extra > 0).then(|| costliest(&trail, coachs_moves, &cost)).flatten(),
            lesson: went_badly.then(|| lesson(task, &trail)),
        });
    }
    stages
}

fn tasks(size: Size) -> impl Iterator<Item = Task> {
    let (columns, rows) = (Tile::from(size.columns), Tile::from(size.rows));
    let top = (1..rows - 1).flat_map(move |row| {
        let last = row * columns;
        let singles = (columns > 2).then(|| Task::Singles(last - columns + 1, last - 2));
        singles.into_iter().chain([Task::Pair(last - 1, last)])
    });
    let bottom = (1..columns - 1).map(move |column| (rows - 2) * columns + column);
    top.chain(bottom.map(move |tile| Task::Column(tile, tile + columns))).chain([Task::LastThree])
}

impl Task {
    fn tiles(self) -> Vec<Tile> {
        match self {
            Self::Singles(first, last) => (first..=last).collect(),
            Self::Pair(one, other) | Self::Column(one, other) => vec![one, other],
            Self::LastThree => Vec::new(),
        }
    }
}

/// Of the moves that were not the coach's, the one after which the coach had the most more to do.
fn costliest(trail: &[Left], coachs_moves: u32, cost: &dyn Fn(&Board) -> u32) -> Option<Moment> {
    let is_own = |pair: &&[Left]| {
        let advice = method::advice(&pair[0].board);
        advice
            .is_some_and(|it| it.route.get(pair[0].slid as usize - 1) != Some(&pair[1].board.gap()))
    };
    let own: Vec<&[Left]> = trail.windows(2).filter(is_own).collect();
    let tried = ((MOVES_FOR_TRYING / coachs_moves.max(1)) as usize).clamp(1, MOST_TRIED);
    let moments = own.iter().step_by(own.len().div_ceil(tried).max(1)).map(|pair| {
        let lost = (pair[0].slid + cost(&pair[1].board)).saturating_sub(cost(&pair[0].board));
        Moment { after: pair[0].after, lost: lost.into() }
    });
    moments.filter(|it| it.lost > 0).min_by_key(|it| std::cmp::Reverse(it.lost))
}

/// The one about a swap, if the player met one.
fn lesson(task: Task, trail: &[Left]) -> u8 {
    let is_swapped = || {
        let mut aims = trail.iter().filter_map(|it| Some(method::advice(&it.board)?.aim));
        aims.any(|aim| matches!(aim, Aim::Pair { stage: method::Stage::Free, .. }))
    };
    let is_wide = trail[0].board.size().columns > 3;
    match task {
        Task::LastThree => 1,
        Task::Singles(..) => 2,
        Task::Pair(..) if is_swapped() => 4,
        Task::Pair(..) if is_wide => 7,
        Task::Pair(..) => 3,
        Task::Column(..) if is_swapped() => 9,
        Task::Column(..) if is_wide => 10,
        Task::Column(..) => 5,
    }
}
