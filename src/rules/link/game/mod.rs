//! A game in progress, and all that can be asked of it. Only [`Game::apply`] changes it.

mod action;
mod apply;

pub use action::{Action, Event, Setup, Status};

use super::deal::{self, Deal};
use super::layout::Layout;
use super::rules::COMBO_WINDOW;
use super::{Allowance, Board, Kind, Pair, Plan, Tile, Tool};
use crate::i18n::{Message, msg};
use crate::rules::Millis;

#[derive(Clone, Debug)]
pub struct Game {
    plan: Plan,
    position: Position,
    /// The next to undo, and the next to redo, come last.
    past: Vec<Position>,
    future: Vec<Position>,
    status: Status,
    stage: u8,
    ms: Millis,
    /// The time left as of `ms`.
    left: Option<Millis>,
    tools: [Allowance; 3],
    hint: Option<Pair>,
    combo: Option<Combo>,
    assisted: bool,
    /// The board after each refresh of this stage.
    refreshes: Vec<Board>,
}

/// What an undo brings back. Time and spent tools stay spent.
#[derive(Clone, Debug)]
struct Position {
    layout: Layout,
    score: u32,
    moves: u32,
}

#[derive(Clone, Copy, Debug)]
struct Combo {
    count: u8,
    last_pair: Millis,
}

impl Game {
    pub fn new(Setup { plan, board }: Setup) -> Result<Self, Message> {
        plan.check()?;
        Ok(Self {
            position: Position {
                layout: opening(&plan, board)?,
                score: 0,
                moves: 0,
            },
            past: Vec::new(),
            future: Vec::new(),
            status: Status::Playing,
            stage: 0,
            ms: 0,
            left: plan.rules.timing.full(0),
            tools: plan.rules.tools,
            hint: None,
            combo: None,
            assisted: false,
            refreshes: Vec::new(),
            plan,
        })
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn board(&self) -> &Board {
        self.position.layout.board()
    }

    /// A tile keeps its index through the falls, refreshes and undos of a stage.
    pub fn tiles(&self) -> &[Tile] {
        self.position.layout.tiles()
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn score(&self) -> u32 {
        self.position.score
    }

    /// The time of the last action, or the deadline of a lost game.
    pub fn ms(&self) -> Millis {
        self.ms
    }

    /// The pairs removed, in all stages.
    pub fn moves(&self) -> u32 {
        self.position.moves
    }

    pub fn assisted(&self) -> bool {
        self.assisted
    }

    /// 0 until it is won, and in a mode without stars.
    pub fn stars(&self) -> u8 {
        match (self.status, self.plan.rules.star_scores()) {
            (Status::Won, Some([two, three])) => {
                1 + u8::from(self.score() >= two) + u8::from(self.score() >= three)
            }
            _ => 0,
        }
    }

    /// Counted from 0.
    pub fn stage(&self) -> u8 {
        self.stage
    }

    /// The share of all the stages' pairs that is removed.
    pub fn progress(&self) -> f32 {
        let pairs = self.tiles().len() / 2 * usize::from(self.plan.rules.stages());
        self.moves() as f32 / pairs as f32
    }

    /// The combo that is running, or 0.
    pub fn combo(&self, at: Millis) -> u8 {
        (self.combo)
            .filter(|combo| at.saturating_sub(combo.last_pair) <= COMBO_WINDOW)
            .map_or(0, |combo| combo.count)
    }

    /// `None` unless a timed game is being played.
    pub fn deadline(&self) -> Option<Millis> {
        let left = self.left.filter(|_| self.is_playing())?;
        Some(self.ms.saturating_add(left))
    }

    /// It stands still between stages and after the end.
    pub fn time_left(&self, at: Millis) -> Option<Millis> {
        let passed = if self.is_playing() {
            at.saturating_sub(self.ms)
        } else {
            0
        };
        Some(self.left?.saturating_sub(passed))
    }

    /// The time that a full bar stands for.
    pub fn time_full(&self) -> Option<Millis> {
        self.plan.rules.timing.full(self.stage)
    }

    /// The ticks left, during the last five of an hourglass.
    pub fn countdown(&self, at: Millis) -> Option<u8> {
        let left = self.time_left(at).filter(|_| self.is_playing())?;
        self.plan.rules.timing.countdown(self.stage, left)
    }

    pub fn left(&self, tool: Tool) -> Allowance {
        self.tools[tool as usize]
    }

    pub fn can_use(&self, tool: Tool) -> bool {
        let in_stock = self.left(tool) != Allowance::Count(0);
        self.is_playing()
            && match tool {
                Tool::Hint if self.hint.is_some() => true,
                Tool::Hint | Tool::Bomb => in_stock && self.board().has_pair(),
                Tool::Refresh => in_stock,
            }
    }

    /// The hint that is showing.
    pub fn hint(&self) -> Option<Pair> {
        self.hint
    }

    pub fn can_undo(&self) -> bool {
        self.is_playing() && !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.is_playing() && !self.future.is_empty()
    }

    /// Whether play is on, but no pair can be joined.
    pub fn is_dead(&self) -> bool {
        self.is_playing() && !self.board().has_pair()
    }

    /// The layout for the next refresh of the game with this seed.
    pub fn refreshed(&self, seed: u32) -> Deal {
        let gravity = self.plan.rules.gravity;
        deal::refresh(
            self.board(),
            gravity,
            seed,
            self.stage,
            self.refreshes.len(),
        )
    }

    pub fn next_stage(&self, seed: u32) -> Deal {
        deal::deal(&self.plan, seed, self.stage + 1)
    }

    /// What one, two, three and more undos would show.
    pub fn earlier_boards(&self) -> Vec<Board> {
        let board = |position: &Position| position.layout.board().clone();
        self.past.iter().rev().map(board).collect()
    }

    /// Deals this stage's refreshes again, the latest first.
    pub(super) fn past_refreshes(&self, seed: u32) -> impl Iterator<Item = Deal> {
        (self.refreshes.iter().enumerate().rev()).map(move |(earlier, board)| {
            deal::refresh(board, self.plan.rules.gravity, seed, self.stage, earlier)
        })
    }

    fn is_playing(&self) -> bool {
        self.status == Status::Playing
    }
}

fn opening(plan: &Plan, board: Board) -> Result<Layout, Message> {
    if !board.has_outline_of(&plan.outline()) {
        Err(msg!(
            "The layout does not have the size and shape that the rules give."
        ))
    } else if board.tiles().any(|(_, kind)| kind > Kind::from(plan.kinds)) {
        Err(msg!(
            "The layout has a kind above {}, which is the last in these rules.",
            plan.kinds
        ))
    } else if !board.is_paired() {
        Err(msg!("The layout has a tile without a partner."))
    } else {
        Ok(Layout::new(board, plan.rules.gravity))
    }
}
