//! How likely a position looks to be cleared, beside others with as many tiles.
//!
//! The weights were tuned on 16×9 boards under sideways gravity.

use super::frame::{CHUNK, Frame};
use super::position::Position;
use super::survey::Survey;

const OPEN_PAIR: i32 = 4;
/// Open pairs of different kinds do not use each other's tiles.
const OPEN_KIND: i32 = 4;
/// Of four tiles any two may meet, but the last two have only each other.
const KIND_LEFT: i32 = -4;
/// Twins that one fall would make neighbours.
const NEAR_TWINS: i32 = 1;

/// Higher is better. The survey is of this position.
pub fn promise(position: &Position, survey: &Survey, frame: &Frame) -> i32 {
    let open = survey.pairs.iter().map(|&[spot, _]| position.kinds[usize::from(spot)]);
    let left = position.kinds[..frame.chunks * CHUNK].iter().copied();
    OPEN_PAIR * survey.pairs.len() as i32
        + OPEN_KIND * count_kinds(open)
        + KIND_LEFT * count_kinds(left)
        + NEAR_TWINS * near_twins(position, frame)
        + unevenness(position, frame)
}

fn count_kinds(kinds: impl Iterator<Item = u8>) -> i32 {
    let set = kinds.fold(0u64, |set, kind| set | 1 << kind);
    (set >> 1).count_ones() as i32
}

fn near_twins(position: &Position, frame: &Frame) -> i32 {
    let along = if frame.is_sideways { 1 } else { frame.stride };
    let steps = [2 * along, frame.stride - 1, frame.stride + 1];
    let in_chunk = |chunk| {
        // Each step has a bit of its own in every byte, so that one count serves all.
        let twins = |all: u64, &step| all >> 1 | position.twins(chunk * CHUNK, step);
        steps.iter().fold(0, twins).count_ones() as i32
    };
    (0..frame.chunks).map(in_chunk).sum()
}

/// Short lanes lay bare the sides of long ones.
fn unevenness(position: &Position, frame: &Frame) -> i32 {
    let (lines, count) = if frame.is_sideways {
        (&position.rows, frame.size.rows)
    } else {
        (&position.columns, frame.size.columns)
    };
    let lengths = lines[1..=count.into()].iter().map(|it| it.count_ones());
    lengths.map(|length| length * length).sum::<u32>() as i32 * 7 / 64
}
