//! `replay review`.

use std::path::Path;

use serde::Serialize;

use super::report::{Report, json_line};
use crate::explain::review as words;
use crate::formats::text::excerpt;
use crate::game::review::{
    Left, LinkReview, Loss, Patient, Review, SlideReview, Split, Splitting, splits,
};
use crate::game::versus::{Match, Recorded};
use crate::game::{Code, Record};
use crate::i18n::{Language, Message, msg};
use crate::rules::Millis;
use crate::rules::link::Pair;
use crate::rules::slide::Solver;

#[derive(Serialize)]
#[serde(untagged)]
enum Output {
    Slide {
        /// The fewest moves of the scramble.
        start: Distance,
        moves: Vec<Move>,
        splits: Vec<Part>,
    },
    Link {
        lost_at: Option<usize>,
        /// A pair that would have kept the board.
        instead: Option<Pair>,
        /// Where it is false, `lost_at` may have been missed.
        proved: bool,
        pairs: Vec<Found>,
        searches: Vec<Search>,
    },
    Match {
        rounds: Vec<Round>,
    },
    Invalid {
        valid: bool,
        reason: String,
    },
}

#[derive(Serialize)]
struct Distance {
    left: Option<u32>,
    proved: bool,
}

#[derive(Serialize)]
struct Move {
    step: usize,
    #[serde(flatten)]
    distance: Distance,
    wasted: u32,
}

#[derive(Serialize)]
struct Part {
    step: usize,
    ms: Millis,
    moves: u32,
}

#[derive(Serialize)]
struct Found {
    step: usize,
    ms: Millis,
}

#[derive(Serialize)]
struct Search {
    step: usize,
    ms: Millis,
    open: Vec<Pair>,
}

#[derive(Serialize)]
struct Round {
    game: Code,
    seats: Vec<Seat>,
}

#[derive(Serialize)]
struct Seat {
    name: String,
    #[serde(flatten)]
    review: Output,
}

/// A review in both of its forms: the JSON, and the lines of text.
type Findings = (Output, Vec<Message>);

pub fn review(
    file: &Path,
    solver: &Solver,
    json: bool,
    language: Language,
) -> Result<Report, Message> {
    let reviewed = match super::records::load(file)? {
        Recorded::Game(replay) => {
            replay.verify().map_err(Message::from).and_then(|()| of_game(&replay.record, solver))
        }
        Recorded::Match(played) => of_match(&played, solver),
    };
    Ok(match reviewed {
        Ok((output, _)) if json => Report::done(json_line(&output)),
        Ok((_, lines)) => {
            Report::done(lines.iter().map(|line| line.in_language(language) + "\n").collect())
        }
        Err(flaw) => {
            let output = Output::Invalid { valid: false, reason: flaw.in_language(language) };
            Report::invalid_record(if json { json_line(&output) } else { String::new() }, flaw)
        }
    })
}

fn of_match(played: &Match, solver: &Solver) -> Result<Findings, Message> {
    played.verify()?;
    let (mut rounds, mut lines) = (Vec::new(), Vec::new());
    for (number, round) in played.rounds.iter().enumerate() {
        let mut seats = Vec::new();
        for seat in 0..round.steps.len() {
            let replay = played.replay(number, seat)?;
            let (review, words) = of_game(&replay.record, solver)?;
            lines.push(msg!("Round {}: {}", number + 1, excerpt(&replay.profile)));
            lines.extend(words);
            seats.push(Seat { name: replay.profile, review });
        }
        rounds.push(Round { game: round.map.code(), seats });
    }
    Ok((Output::Match { rounds }, lines))
}

fn of_game(record: &Record, solver: &Solver) -> Result<Findings, Message> {
    Ok(match Review::of(record, solver, &Patient)? {
        Review::Link(review) => of_link(review),
        Review::Slide(review) => of_slide(&review, &splits(record, Splitting::of(record))),
    })
}

fn of_link(review: LinkReview) -> Findings {
    let line = |(title, detail)| msg!("{}: {}", title, detail);
    let losses = review.losses.iter().map(|loss| line(words::loss(&review, loss)));
    let searches = review.searches.iter().map(|it| line(words::search(&review, it)));
    let defeat = review.defeat.iter().map(|it| line(words::defeat(&review, it)));
    let lines = defeat.chain(words::link_summary(&review)).chain(losses).chain(searches).collect();
    let (lost_at, instead) = review.lost_at().unzip();
    let proved = !review.losses.iter().any(|loss| matches!(loss, Loss::Unknown { .. }));
    let pairs = review.pairs.iter().map(|it| Found { step: it.step, ms: it.ms }).collect();
    let searches = review.searches.into_iter();
    let searches =
        searches.map(|it| Search { step: it.found.step, ms: it.found.ms, open: it.open }).collect();
    (Output::Link { lost_at, instead, proved, pairs, searches }, lines)
}

fn of_slide(review: &SlideReview, splits: &[Split]) -> Findings {
    let distance =
        |left: Left| Distance { left: left.moves(), proved: matches!(left, Left::Proved(_)) };
    let positions = review.positions.iter().enumerate().skip(1);
    let moves: Vec<Move> = positions
        .map(|(index, it)| Move {
            step: it.step,
            distance: distance(it.left),
            wasted: review.wasted(index),
        })
        .collect();
    let mut lines = vec![words::slide_summary(review)];
    lines.extend(splits.iter().map(|it| msg!("{}: {}", words::part(it.part), words::split(it))));
    let wasted = moves.iter().filter(|it| it.wasted > 0).map(|it| it.step.to_string());
    let wasted = wasted.collect::<Vec<_>>().join(" ");
    lines.extend((!wasted.is_empty()).then(|| msg!("The steps that led away: {}", wasted)));
    let part = |it: &Split| Part { step: it.step, ms: it.ms as Millis, moves: it.moves as u32 };
    let output = Output::Slide {
        start: distance(review.positions[0].left),
        moves,
        splits: splits.iter().map(part).collect(),
    };
    (output, lines)
}
