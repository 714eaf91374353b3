//! A review in words, for the window and the command line.

use super::format;
use crate::game::averages::pace;
use crate::game::review::method::{Comparison, Task};
use crate::game::review::{
    Cause, Defeat, Left, LinkReview, Loss, Part, Search, SlideReview, Split,
};
use crate::i18n::{Message, msg};

pub fn seconds(ms: f64) -> String {
    format!("{:.1}", ms / 1000.0)
}

pub fn slide_summary(review: &SlideReview) -> Message {
    let moves = review.moves();
    let wasted: u32 = (0..review.positions.len()).map(|index| review.wasted(index)).sum();
    match review.positions[0].left {
        Left::Pending => msg!("{} moves; working out the shortest…", moves),
        Left::Unknown => msg!("Moves: {}. The shortest possible is unknown.", moves),
        Left::About(best) => msg!("Moves: {}. The shortest possible is about {}.", moves, best),
        Left::Proved(best) if best == moves => msg!("Moves: {}, the shortest possible!", moves),
        Left::Proved(best) => msg!(
            "Moves: {}. The shortest possible is {}. Wasted: {}, at a cost of two each.",
            moves,
            best,
            wasted
        ),
    }
}

pub fn method_summary(comparison: &Comparison) -> Message {
    msg!("Moves: {}. The coach takes {}.", comparison.moves, comparison.coachs_moves)
}

pub fn task(task: Task) -> Message {
    match task {
        Task::Singles(first, last) if first == last => msg!("Tile {}", first),
        Task::Singles(first, last) => msg!("Tiles {} to {}", first, last),
        Task::Pair(one, other) | Task::Column(one, other) => msg!("{} with {}", one, other),
        Task::LastThree => msg!("The last three"),
    }
}

/// Of the spans whose averages have just become the best of all sessions.
pub fn best_averages(spans: &[usize]) -> Option<Message> {
    let names: Vec<String> = spans.iter().map(|span| format!("ao{span}")).collect();
    (!spans.is_empty()).then(|| msg!("Best {} ever!", names.join(", ")))
}

pub fn left(left: Left) -> Message {
    match left {
        Left::Pending => msg!("Fewest moves left: working it out…"),
        Left::Unknown => msg!("Fewest moves left: unknown"),
        Left::Proved(moves) => msg!("Fewest moves left: {}", moves),
        Left::About(moves) => msg!("Moves left, estimated: {}", moves),
    }
}

pub fn part(part: Part) -> Message {
    match part {
        Part::Row(row) => msg!("Row {}", row),
        Part::Column(column) => msg!("Column {}", column),
        Part::Memorising => msg!("Memorising"),
        Part::Division(_, size) => msg!("Divide {}", format::size(size)),
        Part::Grid(_, size) => msg!("Solve {}", format::size(size)),
        Part::Fringe(depth) => msg!("Fringe {}", depth),
        Part::Rest => msg!("The rest"),
        Part::Board(number) => msg!("Board {}", number),
    }
}

pub fn split(split: &Split) -> Message {
    let pace = format!("{:.1}", pace(split.moves, split.ms));
    msg!("{} s · {} moves · {}/s", seconds(split.ms), split.moves.round() as u32, pace)
}

/// Of a review that is complete. Its losses speak for themselves.
pub fn link_summary(review: &LinkReview) -> Option<Message> {
    if review.is_judged {
        review
            .losses
            .is_empty()
            .then(|| msg!("After every move, the board could still be cleared."))
    } else {
        Some(msg!("The goal is not a clear board, so the moves are not judged."))
    }
}

/// A title, and what there is to say under it.
pub fn defeat(review: &LinkReview, defeat: &Defeat) -> (Message, Message) {
    match &defeat.cause {
        Cause::TimeUp(idle, open) => (
            msg!("Time ran out"),
            msg!(
                "The last {} s had no move. Pairs that were open: {}",
                seconds(*idle as f64),
                open.len()
            ),
        ),
        Cause::Stuck => (msg!("No pair was left"), msg!("With no refresh, that ended the game.")),
        Cause::Fuse(cell) => (
            msg!("The fuse ran out at pair {}", review.joined_by(defeat.step)),
            msg!("The tile at row {}, column {} had to go by then.", cell.row, cell.column),
        ),
    }
}

pub fn defeat_summary(defeat: &Defeat) -> Message {
    match defeat.cause {
        Cause::TimeUp(..) => msg!("Lost on time. Pairs left: {}.", defeat.pairs_left),
        Cause::Stuck => msg!("Lost at a dead end. Pairs left: {}.", defeat.pairs_left),
        Cause::Fuse(_) => msg!("Lost to a fuse. Pairs left: {}.", defeat.pairs_left),
    }
}

pub fn loss(review: &LinkReview, loss: &Loss) -> (Message, Message) {
    match *loss {
        Loss::At { step, kept } => (
            if review.pairs.iter().any(|found| found.step == step) {
                msg!("Pair {} lost the board", review.joined_by(step))
            } else {
                msg!("A tool or an attack lost the board")
            },
            msg!(
                "Row {}, column {} with row {}, column {} would have kept it.",
                kept.from.row,
                kept.from.column,
                kept.to.row,
                kept.to.column
            ),
        ),
        Loss::FromTheStart => {
            (msg!("Lost from the start"), msg!("No order of moves clears this board."))
        }
        Loss::Unknown { from, by } => (
            msg!("Unknown from pair {}", review.joined_by(from).max(1)),
            match by {
                Some(by) => {
                    msg!("The search gave up. By pair {} the board was lost.", review.joined_by(by))
                }
                None => msg!("The search gave up. The board may have been lost here."),
            },
        ),
    }
}

pub fn search(review: &LinkReview, search: &Search) -> (Message, Message) {
    let (number, time) = (review.joined_by(search.found.step), seconds(search.found.ms as f64));
    (msg!("Pair {} took {} s", number, time), msg!("Pairs that were open: {}", search.open.len()))
}
