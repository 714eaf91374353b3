//! What the program that fits the estimate needs of the solver.

use super::beam::Beam;
use super::estimate::Estimator;
pub use super::estimate::{CELLS, Estimate, HIDDEN, SIDE};
use super::geometry::{Each, Geometry};
use crate::rules::slide::{Board, Tile};

/// The moves of a beam that has no help, and so may stop short of the goal. `watch` is shown the
/// boards that it keeps before each move, one after another.
pub fn rehearse(
    estimate: &Estimate,
    board: &Board,
    width: usize,
    mut watch: impl FnMut(&[Tile]),
) -> Vec<Tile> {
    let geometry = &Geometry::new(board.size());
    let mut beam = Beam {
        geometry,
        judge: Estimator::new(estimate, geometry),
        width,
        layers_left: 2 * usize::from(geometry.area()) * SIDE,
        watch: &mut |boards| {
            watch(boards);
            true
        },
    };
    beam.lead(board, &Each::new([]))
}
