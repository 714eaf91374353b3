//! What a game starts from: its plan and its opening board.

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::refresh::refresh;
use super::rules::Scoring;
use super::{Board, Kind, Pace, Plan, PlanError, Word, deal, prove};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub plan: Plan,
    pub board: Board,
    #[serde(default, skip_serializing_if = "Pace::is_standard")]
    pub pace: Pace,
    /// A level's combo falls a step at a time. In records that do not say so, it ends at once.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub combo_falls: bool,
}

/// Why a board cannot open a game, or one of its stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    Plan(PlanError),
    /// Its tiles are not in the plan's cells.
    Outline,
    KindAbove(u8),
    Unpaired,
}

impl Setup {
    pub fn new(plan: Plan, board: Board) -> Self {
        let combo_falls = plan.rules.scoring == Scoring::Combos;
        Self { plan, board, pace: Pace::Standard, combo_falls }
    }

    /// A game with no clock has only the one pace.
    pub fn set_pace(&mut self, pace: Pace) {
        self.pace = if self.plan.rules.is_timed() { pace } else { Pace::Standard };
    }

    /// Whether it is this deal by these rules, at any pace. The star scores belong to the combo's
    /// rule, so a record with the other rule has its own.
    pub fn has_rules_of(&self, dealt: &Self) -> bool {
        let mut expected = dealt.clone();
        expected.set_pace(self.pace);
        if expected.combo_falls && !self.combo_falls {
            (expected.combo_falls, expected.plan.rules.stars) = (false, self.plan.rules.stars);
        }
        Self { board: self.board.clone(), ..expected } == *self
    }

    /// A board that is given outright, to be played as in Relax. Its kinds keep their order, and
    /// are numbered from 1.
    pub fn given(board: Board) -> Result<Self, PlanError> {
        if let Some(&cell) = board.unpaired().first() {
            return Err(PlanError::Unpaired(cell));
        }
        let kinds = board.cells_by_kind();
        if kinds.is_empty() {
            return Err(PlanError::NoTiles);
        }
        let plan = Plan::around(&board, kinds.len().try_into().unwrap_or(u8::MAX));
        prove(&plan)?;
        let mut numbered = board.clone();
        for (cells, kind) in kinds.into_values().zip(1..) {
            for cell in cells {
                numbered.set(cell, Word { kind, ..board.word(cell) });
            }
        }
        Ok(Self::new(plan, numbered))
    }

    /// Another deal like it. One with marks keeps its tiles, since its plan has none to deal.
    pub fn reshuffled(&self, seed: u32) -> Board {
        if self.board.has_marks() {
            refresh(&self.board, &self.plan, seed, 0, 0).board
        } else {
            deal(&self.plan, seed, 0).board
        }
    }
}

pub(super) fn opening(plan: &Plan, board: Board) -> Result<Layout, SetupError> {
    if !board.has_outline_of(&plan.outline()) {
        Err(SetupError::Outline)
    } else if board.tiles().any(|(_, kind)| kind > Kind::from(plan.kinds)) {
        Err(SetupError::KindAbove(plan.kinds))
    } else if !board.is_paired() {
        Err(SetupError::Unpaired)
    } else {
        Ok(Layout::new(board, plan.rules.gravity))
    }
}
