//! The replay links of slidysim, the speed solvers' site. A link holds the whole solve, so nothing
//! is fetched. `docs/files.md` describes both of its forms.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::Deserialize;
use serde_json::{Value, json};

use super::board::notation::{self, Reconstruction};
use super::board::{self, BoardTextError};
use super::line::{self, LineFlaw};
use super::text::narrow;
use crate::rules::{Millis, slide};

const SITE: &str = "slidysim.github.io";
/// In characters, and then in bytes of each of the two things that a link may unpack to.
const LONGEST: usize = 1_000_000;
pub const MOST_BYTES: usize = 2 << 20;
const ITEMS_OF_THE_LONG_FORM: usize = 10;

/// A solve with the time of each move, from 0. Two moves may share one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timed {
    pub solve: Reconstruction,
    pub times: Vec<Millis>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkFlaw {
    TooLong,
    Damaged,
    /// An average, a relay, a marathon or the like.
    NotOneSolve,
    Size {
        columns: usize,
        rows: usize,
    },
    Solve(BoardTextError),
    TimesOutOfOrder,
    TimeCount {
        times: usize,
        moves: usize,
    },
}

/// The first item of the long form.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Head {
    width: usize,
    height: usize,
    game_mode: String,
    avglen: u32,
}

impl Timed {
    /// The short form.
    pub fn to_link(&self) -> String {
        let Reconstruction { scramble, tiles } = &self.solve;
        let ms = self.times.last().map_or(1, |&ms| ms.max(1));
        let pace = (tiles.len() as Millis * 1_000_000 + ms / 2) / ms;
        let (solution, position) =
            (notation::solution(scramble, tiles), notation::position(scramble));
        let packed =
            line::pack(json!([solution, pace, position, self.times]).to_string().as_bytes());
        format!("https://{SITE}/replay?r={}", utf8_percent_encode(&packed, NON_ALPHANUMERIC))
    }

    /// The first link in a text, or `None` if it has none. A chat may have broken it into lines.
    pub fn find(text: &str) -> Option<Result<Self, LinkFlaw>> {
        let text = narrow(text);
        let text: String = text.chars().filter(|&c| !c.is_whitespace() && c != '>').collect();
        let address = &text[text.to_ascii_lowercase().find(SITE)?..];
        let (_, query) = address.split_once("?r=").or_else(|| address.split_once("&r="))?;
        let body = percent_decode_str(query).decode_utf8_lossy();
        Some(unpack(&body).and_then(|bytes| Self::read(&bytes)))
    }

    /// From a link's JSON.
    pub fn read(bytes: &[u8]) -> Result<Self, LinkFlaw> {
        let items: Vec<Value> = serde_json::from_slice(bytes).or(Err(LinkFlaw::Damaged))?;
        match &items[..] {
            [head, Value::String(solves), ..] if items.len() >= ITEMS_OF_THE_LONG_FORM => {
                long(Head::deserialize(head).or(Err(LinkFlaw::Damaged))?, solves)
            }
            [Value::String(moves), pace, Value::String(scramble), rest @ ..] => {
                let scramble = board::slide(scramble).map_err(LinkFlaw::Solve)?;
                let tiles = notation::follow(&scramble, &[moves]).map_err(in_moves)?;
                let pace = pace.as_f64().map(|it| it / 1000.0);
                timed(Reconstruction { scramble, tiles }, rest.first(), pace)
            }
            _ => Err(LinkFlaw::Damaged),
        }
    }
}

fn long(head: Head, packed: &str) -> Result<Timed, LinkFlaw> {
    let text = String::from_utf8(unpack(packed)?).or(Err(LinkFlaw::Damaged))?;
    let fields: Vec<&str> = text.split(';').collect();
    let [moves, _, _, pace, rest @ ..] = &fields[..] else {
        return Err(LinkFlaw::Damaged);
    };
    if head.game_mode != "Standard" || head.avglen != 1 || moves.contains(',') {
        return Err(LinkFlaw::NotOneSolve);
    }
    let (columns, rows) = (head.width, head.height);
    let size = slide::size(columns, rows).ok_or(LinkFlaw::Size { columns, rows })?;
    let solve = notation::run_backward(&[moves], Some(size)).map_err(in_moves)?;
    let times: Result<Option<Value>, _> =
        rest.get(1).map(|it| serde_json::from_str(it)).transpose();
    timed(solve, times.or(Err(LinkFlaw::Damaged))?.as_ref(), pace.parse().ok())
}

/// With no list of times, the moves go evenly, at so many a second.
fn timed(
    solve: Reconstruction,
    times: Option<&Value>,
    pace: Option<f64>,
) -> Result<Timed, LinkFlaw> {
    let moves = solve.tiles.len();
    let times: Vec<Option<f64>> = match times.and_then(Value::as_array) {
        Some(times) => times.iter().map(Value::as_f64).collect(),
        None => (0..moves).map(|before| Some(before as f64 * 1000.0 / pace?)).collect(),
    };
    let is_time = |ms: &f64| (0.0..=f64::from(u32::MAX)).contains(ms);
    let times = times.into_iter().map(|ms| Some(ms.filter(is_time)?.round() as Millis));
    let times: Vec<Millis> = times.collect::<Option<_>>().ok_or(LinkFlaw::Damaged)?;
    match times.first() {
        _ if times.len() != moves => Err(LinkFlaw::TimeCount { times: times.len(), moves }),
        _ if !times.is_sorted() => Err(LinkFlaw::TimesOutOfOrder),
        Some(first) => Ok(Timed { solve, times: times.iter().map(|at| at - first).collect() }),
        None => Err(LinkFlaw::Damaged),
    }
}

fn unpack(base64: &str) -> Result<Vec<u8>, LinkFlaw> {
    line::unpack(base64, LONGEST, MOST_BYTES).map_err(|flaw| match flaw {
        LineFlaw::TooLong => LinkFlaw::TooLong,
        LineFlaw::Damaged | LineFlaw::NewerVersion => LinkFlaw::Damaged,
    })
}

fn in_moves(flaw: board::MovesFlaw) -> LinkFlaw {
    LinkFlaw::Solve(BoardTextError::Moves(flaw))
}

#[cfg(test)]
mod tests;
