//! An automaton that refuses a run of moves if another run does the same (Taylor and Korf, 1993).
//!
//! The other run is shorter, or as long and earlier in the order of the ways. Putting it in a
//! solution would make that shorter or earlier, so the first shortest solution is never refused.

use std::collections::HashSet;

use super::geometry::Geometry;

/// A search starts in the state whose number is the gap's cell.
pub type State = u16;

/// The most neighbours of a cell.
pub const WAYS: usize = 4;

pub const REFUSED: State = State::MAX;
/// For each state, the state after a move of the gap to each of its neighbours.
pub const STATE_BYTES: usize = size_of::<[State; WAYS]>();

const NONE: u32 = u32::MAX;

/// A run of moves that holds no refused one.
struct Run {
    /// Four bits for each cell: where the tile on it began.
    origins: u64,
    start: u16,
    gap: u16,
    /// The run without its last move, and without its first.
    parent: u32,
    tail: u32,
    /// With one move more.
    children: [u32; WAYS],
    /// It is the beginning of a refused run, so the automaton must remember it.
    is_state: bool,
}

/// Refuses runs of up to `length` moves.
pub fn automaton(
    geometry: &Geometry,
    length: u8,
    keep_going: &mut dyn FnMut() -> bool,
) -> Option<Vec<u8>> {
    let runs = runs(geometry, length, keep_going)?;
    let states: Vec<usize> = (0..runs.len()).filter(|&run| runs[run].is_state).collect();
    let state_after = |mut run: u32| {
        while run != NONE && !runs[run as usize].is_state {
            run = runs[run as usize].tail;
        }
        states.binary_search(&(run as usize)).map_or(REFUSED, |state| state as State)
    };
    let moves = states.iter().flat_map(|&run| runs[run].children);
    Some(moves.map(state_after).flat_map(State::to_le_bytes).collect())
}

/// By length, and then in the order of the ways.
fn runs(geometry: &Geometry, length: u8, keep_going: &mut dyn FnMut() -> bool) -> Option<Vec<Run>> {
    let empty = |cell| Run {
        origins: 0xfedc_ba98_7654_3210,
        start: cell,
        gap: cell,
        parent: NONE,
        tail: NONE,
        children: [NONE; WAYS],
        is_state: true,
    };
    let mut runs: Vec<Run> = (0..geometry.area()).map(empty).collect();
    let mut effects: HashSet<_> = runs.iter().map(|run| (run.start, run.origins)).collect();
    let mut longest = 0..runs.len();
    for _ in 0..length {
        for parent in longest.clone() {
            if parent.is_multiple_of(1 << 12) {
                keep_going().then_some(())?;
            }
            let Run { origins, start, gap, tail, .. } = runs[parent];
            for (way, &next) in geometry.neighbours[gap].iter().enumerate() {
                let tail = runs.get(tail as usize).map_or(next.into(), |run| run.children[way]);
                if tail == NONE {
                    continue;
                }
                let change = (origins >> (4 * gap) ^ origins >> (4 * next)) & 0xf;
                let origins = origins ^ change << (4 * gap) ^ change << (4 * next);
                if effects.insert((start, origins)) {
                    runs[parent].children[way] = runs.len() as u32;
                    runs.push(Run {
                        origins,
                        start,
                        gap: next,
                        parent: parent as u32,
                        tail,
                        children: [NONE; WAYS],
                        is_state: false,
                    });
                } else {
                    let mut run = parent;
                    while !std::mem::replace(&mut runs[run].is_state, true) {
                        run = runs[run].parent as usize;
                    }
                }
            }
        }
        longest = longest.end..runs.len();
    }
    Some(runs)
}
