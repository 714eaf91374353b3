//! Short solutions, with no proof.
//!
//! A beam finds far shorter ones than [`lines`], but may stall. Then `lines` places the next
//! tiles and locks them, and the beam goes on from there. So every search ends.

use super::beam::{Beam, Judge};
use super::estimate::{Estimator, FITTED};
use super::formula::Formula;
use super::geometry::{Each, Geometry};
use super::lines;
use super::rough::Rough;
use crate::rules::slide::Board;

/// The nodes of a search that is quick enough for a hint.
pub const QUICK: usize = 200_000;

/// A nearly solved board would ask for a wider beam, whose memory is not worth it.
const WIDEST: usize = 50_000;
/// Narrower, a beam mostly stalls.
const NARROWEST: usize = 30;
/// A large board takes about this many times as long over as many nodes.
const LARGE_NODE: usize = 2;

/// Solves a solvable board, with beams as wide as `nodes` allows over the moves that [`lines`] would
/// take. Once told to stop, it leaves the rest to `lines`.
pub fn solve(
    geometry: &Geometry,
    board: &Board,
    nodes: usize,
    keep_going: &dyn Fn() -> bool,
) -> Vec<u16> {
    let plain = lines::solve(geometry, board, |_, _| Vec::new());
    let (layers, watch) = (plain.len().max(1), &mut |_: &[u16]| keep_going());
    let widest = WIDEST.min(4 * usize::from(geometry.area()).pow(3));
    let led = if Estimator::suits(geometry) {
        let (judge, width) =
            (Estimator::new(&FITTED, geometry), (nodes / layers).clamp(NARROWEST, widest));
        let mut beam = Beam { geometry, judge, width, layers_left: layers, watch };
        lines::solve(geometry, board, |board, locked| beam.lead(board, locked))
    } else {
        let width = (nodes / LARGE_NODE / layers).clamp(NARROWEST, widest / LARGE_NODE);
        let judge = Rough(geometry);
        let mut beam = Beam {
            geometry,
            width: judge.spread().max(width / 4),
            judge,
            layers_left: layers,
            watch,
        };
        let (mut line, mut board) = (beam.lead(board, &Each::new([])), board.clone());
        line.iter().for_each(|&tile| _ = board.step(tile));
        let mut beam = Beam {
            geometry,
            judge: Formula::new(geometry),
            width: width * 3 / 2,
            layers_left: layers,
            watch,
        };
        let rest = lines::solve(geometry, &board, |board, locked| beam.lead(board, locked));
        rest.into_iter().for_each(|tile| lines::extend(&mut line, tile));
        line
    };
    std::cmp::min_by_key(led, plain, Vec::len)
}
