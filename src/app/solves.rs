//! The session list of the sliding mode that was played last.

use crate::game::Mode;
use crate::game::averages::{Metric, Solve};
use crate::store::ProfileId;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Solves {
    /// Oldest first, each with its scramble's seed.
    pub list: Vec<(u32, Solve)>,
    pub metric: Metric,
    pub(super) owner: Option<(ProfileId, Mode)>,
}
