//! A game in progress. Only [`Game::apply`] changes it, and each action makes all its checks
//! before its first change.

use super::action::{Action, Event, IllegalMove, Status};
use super::deal::{self, Deal};
use super::history::{History, Position};
use super::layout::Id;
use super::rules::{COMBO_WINDOW, HIGHEST_COMBO, Scoring};
use super::setup::{Setup, SetupError, opening};
use super::{Allowance, Board, Pair, Plan, Tile, Tool};
use crate::rules::Millis;

type Applied = Result<Vec<Event>, IllegalMove>;

#[derive(Clone, Debug)]
pub struct Game {
    plan: Plan,
    position: Position,
    history: History,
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

#[derive(Clone, Copy, Debug)]
struct Combo {
    count: u8,
    last_pair: Millis,
}

impl Game {
    pub fn new(Setup { plan, board }: Setup) -> Result<Self, SetupError> {
        plan.check().map_err(SetupError::Plan)?;
        Ok(Self {
            position: Position {
                layout: opening(&plan, board)?,
                score: 0,
                moves: 0,
            },
            history: History::default(),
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
        self.is_playing() && self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.is_playing() && self.history.can_redo()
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
        self.history.earlier_boards()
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

    /// A refused action changes nothing.
    pub fn apply(&mut self, at: Millis, action: &Action) -> Applied {
        self.check_moment(at, action)?;
        let was_assisted = self.assisted;
        let before = (self.ms, self.left);
        (self.ms, self.left) = (
            self.deadline().map_or(at, |end| end.min(at)),
            self.time_left(at),
        );
        let mut events = self
            .perform(action)
            .inspect_err(|_| (self.ms, self.left) = before)?;
        if self.assisted && !was_assisted {
            events.insert(0, Event::Assisted);
        }
        Ok(events)
    }

    fn check_moment(&self, at: Millis, action: &Action) -> Result<(), IllegalMove> {
        let late = self.deadline().is_some_and(|deadline| at >= deadline);
        Err(match (self.status, action) {
            (Status::Won | Status::Lost, _) => IllegalMove::GameOver,
            _ if at < self.ms => IllegalMove::BackInTime,
            (Status::BetweenStages, Action::NextStage(_)) => return Ok(()),
            (Status::BetweenStages, _) => IllegalMove::BetweenStages,
            (_, Action::TimeUp) if late => return Ok(()),
            (_, Action::TimeUp) => IllegalMove::TimeLeft,
            _ if late => IllegalMove::TooLate,
            (_, Action::NextStage(_)) => IllegalMove::StageNotCleared,
            _ => return Ok(()),
        })
    }

    fn perform(&mut self, action: &Action) -> Applied {
        match action {
            Action::Pair(pair) => self.remove(*pair, false),
            Action::Bomb(pair) => self.remove(*pair, true),
            Action::Hint(pair) => self.show_hint(*pair),
            Action::Refresh(board) => self.refresh(board, false),
            Action::FreeRefresh(board) => self.refresh(board, true),
            Action::NextStage(board) => self.start_stage(board),
            Action::Undo => self.rewind(1),
            Action::Rewind(steps) => self.rewind(*steps as usize),
            Action::Redo => self.redo(),
            Action::Assist => {
                self.assisted = true;
                Ok(Vec::new())
            }
            Action::TimeUp => {
                (self.status, self.hint, self.combo) = (Status::Lost, None, None);
                Ok(vec![Event::Lost])
            }
        }
    }

    fn remove(&mut self, pair: Pair, bombed: bool) -> Applied {
        let ids = self.joined(pair)?;
        if bombed {
            self.spend(Tool::Bomb)?;
        }
        let path = self.board().path(pair.from, pair.to).unwrap_or_default();
        let kind = self.tiles()[usize::from(ids[0])].kind;
        self.leave_position();
        self.position.layout.remove(ids);
        self.position.moves += 1;

        let (scoring, timing) = (self.plan.rules.scoring, self.plan.rules.timing);
        let combo = (self.combo(self.ms) + 1).min(HIGHEST_COMBO);
        self.combo = (scoring == Scoring::Combos).then_some(Combo {
            count: combo,
            last_pair: self.ms,
        });
        let points = scoring.pair(self.left.unwrap_or(0), combo);
        self.position.score += points;
        self.left = self.left.map(|left| timing.left_after_pair(left));

        let mut events = vec![Event::Matched {
            path,
            kind,
            points,
            combo,
            bombed,
        }];
        if self.board().count() == 0 {
            events.push(self.finish_stage());
        }
        Ok(events)
    }

    fn finish_stage(&mut self) -> Event {
        self.combo = None;
        if self.stage + 1 < self.plan.rules.stages() {
            self.status = Status::BetweenStages;
            return Event::StageCleared;
        }
        let bonus = (self.plan.rules.scoring).bonus(self.left.unwrap_or(0), self.tools);
        self.position.score += bonus;
        self.status = Status::Won;
        Event::Won { bonus }
    }

    fn start_stage(&mut self, board: &Board) -> Applied {
        self.position.layout =
            opening(&self.plan, board.clone()).map_err(IllegalMove::NextStage)?;
        self.stage += 1;
        self.status = Status::Playing;
        self.left = self.time_full();
        self.tools = self.plan.rules.tools;
        self.refreshes.clear();
        Ok(vec![Event::StageStarted])
    }

    /// A hint that is showing stays as it is, and costs nothing more.
    fn show_hint(&mut self, pair: Pair) -> Applied {
        self.joined(pair)?;
        if self.hint.is_none() {
            self.spend(Tool::Hint)?;
            self.hint = Some(pair);
        }
        Ok(vec![Event::Hinted])
    }

    fn refresh(&mut self, board: &Board, free: bool) -> Applied {
        if !board.has_outline_of(self.board()) || board.faces() != self.board().faces() {
            return Err(IllegalMove::RefreshChangesTiles);
        }
        if !free {
            self.spend(Tool::Refresh)?;
        } else if !(self.plan.rules.is_timed() && self.is_dead()) {
            return Err(IllegalMove::RefreshNotFree);
        }
        self.leave_position();
        self.position.layout.rearrange(board);
        self.refreshes.push(board.clone());
        Ok(vec![Event::Refreshed { free }])
    }

    fn rewind(&mut self, steps: usize) -> Applied {
        if !self.plan.rules.has_undo() {
            return Err(IllegalMove::NoUndo);
        }
        self.history.undo(&mut self.position, steps)?;
        Ok(self.stepped())
    }

    fn redo(&mut self) -> Applied {
        self.history.redo(&mut self.position)?;
        Ok(self.stepped())
    }

    fn stepped(&mut self) -> Vec<Event> {
        (self.hint, self.combo, self.assisted) = (None, None, true);
        vec![Event::Stepped]
    }

    fn leave_position(&mut self) {
        self.hint = None;
        if self.plan.rules.has_undo() {
            self.history.leave(&self.position);
        }
    }

    /// Counted tools are part of the rules. The others make the game an assisted one.
    fn spend(&mut self, tool: Tool) -> Result<(), IllegalMove> {
        match &mut self.tools[tool as usize] {
            Allowance::Unlimited => self.assisted = true,
            Allowance::Count(0) => return Err(IllegalMove::NoneLeft(tool)),
            Allowance::Count(count) => *count -= 1,
        }
        Ok(())
    }

    fn joined(&self, pair: Pair) -> Result<[Id; 2], IllegalMove> {
        (self.position.layout.joined(pair)).ok_or(IllegalMove::NotJoinable(pair))
    }
}
