//! A game in progress. Only [`Game::apply`] changes it, and each action makes all its checks
//! before its first change.

mod figures;

use super::action::{Action, Event, IllegalMove, Status};
use super::combo::Combo;
use super::history::{History, Position};
use super::items::{FEW, Items, MOST_HELD};
use super::layout::Id;
use super::refresh::refresh;
use super::rules::Scoring;
use super::setup::{Setup, SetupError, opening};
use super::{
    Allowance, Attack, Board, Deal, Gravity, Impact, Item, ItemSet, Kind, MOST_TOOLS, Mark, Pace,
    Pair, Plan, Tile, Tool, deal, gifts,
};
use crate::rules::{Cell, Millis};

const MORE_TIME: Millis = 30_000;

type Applied = Result<Vec<Event>, IllegalMove>;

#[derive(Clone, Debug)]
pub struct Game {
    plan: Plan,
    pace: Pace,
    position: Position,
    history: History,
    status: Status,
    stage: u8,
    ms: Millis,
    /// The time left as of `ms`.
    left: Option<Millis>,
    tools: [Allowance; 3],
    hint: Option<Pair>,
    combo: Combo,
    assisted: bool,
    tools_used: u32,
    had_more_time: bool,
    /// The board after each refresh of this stage.
    refreshes: Vec<Board>,
    items: Items,
    /// What a handicap still has to clear for the player, in hundredths of a pair.
    help_due: u16,
    /// The gifts that have been opened. One that an undo brings back is empty.
    opened: Vec<Id>,
    /// It is shown mirrored and with other faces. No rule knows of it.
    is_disguised: bool,
}

impl Game {
    pub fn new(Setup { plan, board, pace, combo_falls }: Setup) -> Result<Self, SetupError> {
        plan.check().map_err(SetupError::Plan)?;
        let layout = opening(&plan, board)?;
        let items = plan.rules.items.map(|set| Items::new(set, layout.board()));
        Ok(Self {
            items: items.unwrap_or_default(),
            help_due: 0,
            opened: Vec::new(),
            is_disguised: false,
            position: Position { layout, score: 0, moves: 0 },
            history: History::default(),
            status: Status::Playing,
            stage: 0,
            ms: 0,
            left: plan.rules.timing.full(0).and_then(|full| pace.clock(full)),
            tools: plan.rules.tools,
            hint: None,
            combo: Combo::new(combo_falls, pace.stretch()),
            assisted: false,
            tools_used: 0,
            had_more_time: false,
            pace,
            refreshes: Vec::new(),
            plan,
        })
    }

    /// With the gravity of the stage in hand.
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

    /// Counted from 0.
    pub fn stage(&self) -> u8 {
        self.stage
    }

    /// The share of all the stages' pairs that is removed. Few runs get past their first round.
    pub fn progress(&self) -> f32 {
        let stages = usize::from(self.plan.rules.stages());
        let round = (usize::from(self.stage) + 1).next_multiple_of(Gravity::ALL.len());
        let pairs = self.tiles().len() / 2 * if self.plan.rules.is_run() { round } else { stages };
        self.moves() as f32 / pairs as f32
    }

    /// The tiles that stand between the player and the goal.
    pub fn goal_left(&self) -> usize {
        let present = self.tiles().iter().filter(|tile| tile.present);
        present.filter(|tile| self.plan.rules.goal.counts(tile.kind, tile.mark)).count()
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

    pub fn items(&self) -> &Items {
        &self.items
    }

    pub fn held(&self, item: Item) -> u8 {
        if let Item::Tool(tool) = item
            && let Allowance::Count(count) = self.left(tool)
        {
            return count;
        }
        self.items.held(item)
    }

    /// For the second of two boards at one screen, so that a hint on one does not serve the other.
    pub fn disguise(&mut self) {
        self.is_disguised = true;
    }

    pub fn is_mirrored(&self) -> bool {
        self.items.is_mirrored() != self.is_disguised
    }

    /// The kind whose face this one wears.
    pub fn seen_kind(&self, kind: Kind) -> Kind {
        if self.is_disguised { kind % Kind::from(self.plan.kinds) + 1 } else { kind }
    }

    /// Where a cell of the board is seen, or the cell that is seen there. A mirror swaps them.
    pub fn seen(&self, cell: Cell) -> Cell {
        let past_last = self.plan.size.columns + 1;
        if self.is_mirrored() {
            Cell::new(cell.row, past_last.saturating_sub(cell.column))
        } else {
            cell
        }
    }

    /// Whether a handicap's helping hand owes a pair.
    pub fn is_help_due(&self) -> bool {
        self.is_playing() && self.help_due >= 100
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

    /// Whether the rules allow no way on from this board.
    pub fn is_stuck(&self) -> bool {
        self.plan.rules.is_strict
            && self.left(Tool::Refresh) == Allowance::Count(0)
            && self.board().count() > 0
            && !self.board().has_pair()
    }

    /// The layout for the next refresh of the game with this seed.
    pub fn refreshed(&self, seed: u32) -> Deal {
        refresh(self.board(), &self.plan, seed, self.stage, self.refreshes.len())
    }

    /// What a dead end brings in a timed game: it is free, or else it costs a life.
    pub fn forced_refresh(&self) -> fn(Board) -> Action {
        if self.plan.rules.is_strict { Action::Refresh } else { Action::FreeRefresh }
    }

    pub fn next_stage(&self, seed: u32) -> Deal {
        deal(&self.plan, seed, self.stage + 1)
    }

    /// What one, two, three and more undos would show.
    pub fn earlier_boards(&self) -> Vec<Board> {
        self.history.earlier_boards()
    }

    /// Deals this stage's refreshes again, the latest first.
    pub(super) fn past_refreshes(&self, seed: u32) -> impl Iterator<Item = Deal> {
        let latest_first = self.refreshes.iter().enumerate().rev();
        latest_first
            .map(move |(earlier, board)| refresh(board, &self.plan, seed, self.stage, earlier))
    }

    fn is_playing(&self) -> bool {
        self.status == Status::Playing
    }

    /// A refused action changes nothing.
    pub fn apply(&mut self, at: Millis, action: &Action) -> Applied {
        self.check_moment(at, action)?;
        let was_assisted = self.assisted;
        let before = (self.ms, self.left);
        (self.ms, self.left) = (self.deadline().map_or(at, |end| end.min(at)), self.time_left(at));
        let mut events = self.perform(action).inspect_err(|_| (self.ms, self.left) = before)?;
        if self.assisted && !was_assisted {
            events.insert(0, Event::Assisted);
        }
        Ok(events)
    }

    fn check_moment(&self, at: Millis, action: &Action) -> Result<(), IllegalMove> {
        let late = self.deadline().is_some_and(|deadline| at >= deadline);
        Err(match (self.status, action) {
            (_, Action::MoreTime) if self.is_out_of_time() && at >= self.ms => return Ok(()),
            (Status::Won | Status::Lost, _) => IllegalMove::GameOver,
            _ if at < self.ms => IllegalMove::BackInTime,
            (Status::BetweenStages, Action::NextStage(_)) => return Ok(()),
            (Status::BetweenStages, _) => IllegalMove::BetweenStages,
            (_, Action::TimeUp) if late => return Ok(()),
            (_, Action::TimeUp | Action::MoreTime) => IllegalMove::TimeLeft,
            _ if late => IllegalMove::TooLate,
            (_, Action::NextStage(_)) => IllegalMove::StageNotCleared,
            (_, Action::Hit { .. } | Action::FreeRefresh(_)) => return Ok(()),
            _ if self.items.is_frozen(at) => IllegalMove::Frozen,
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
            Action::Undo => self.rewind(1, self.plan.rules.is_undo_free),
            Action::Rewind(steps) => self.rewind(*steps as usize, false),
            Action::Redo => self.redo(),
            Action::Assist => {
                self.assisted = true;
                Ok(Vec::new())
            }
            Action::Help(pair) => self.help(*pair),
            Action::Shield if self.items.is_shielded() => Err(IllegalMove::NoItem),
            Action::Shield => {
                self.spend_item(Item::Shield)?;
                self.items.raise_shield();
                Ok(vec![Event::ShieldRaised])
            }
            &Action::Throw { attack, target } => {
                self.spend_item(Item::Attack(attack))?;
                Ok(vec![Event::Thrown { attack, target }])
            }
            &Action::Hit { attack, by } => self.suffer(attack, by),
            Action::TimeUp => Ok(vec![self.lose()]),
            Action::MoreTime => {
                (self.status, self.left) = (Status::Playing, Some(MORE_TIME));
                (self.assisted, self.had_more_time) = (true, true);
                Ok(Vec::new())
            }
        }
    }

    fn remove(&mut self, pair: Pair, bombed: bool) -> Applied {
        let ids = self.joined(pair)?;
        if bombed {
            self.spend(Tool::Bomb)?;
        }
        let scoring = self.plan.rules.scoring;
        let has_combos = matches!(scoring, Scoring::Combos | Scoring::Pace);
        let length = if has_combos { self.combo.add_pair(self.ms) } else { 1 };
        self.help_due = self.help_due.saturating_add(self.plan.rules.help());
        let points = scoring.pair(self.scored_time(self.ms), self.combo(self.ms).max(1));
        self.clear(ids, points, bombed, Some(length))
    }

    /// It scores nothing, and adds to no combo.
    fn help(&mut self, pair: Pair) -> Applied {
        let ids = self.joined(pair)?;
        self.help_due = self.help_due.checked_sub(100).ok_or(IllegalMove::NoHelpDue)?;
        self.clear(ids, 0, false, None)
    }

    fn clear(&mut self, ids: [Id; 2], points: u32, bombed: bool, combo: Option<u32>) -> Applied {
        let pair = self.position.layout.pair(ids);
        let mut events = vec![Event::Matched {
            path: self.board().path(pair.from, pair.to).unwrap_or_default(),
            kind: self.tiles()[usize::from(ids[0])].kind,
            points,
            combo: self.combo(self.ms).max(1),
            bombed,
        }];
        self.leave_position();
        let (was_locked, ice) = (self.board().is_locked(), self.ice());
        self.position.layout.remove(ids);
        events.extend((self.ice() < ice).then_some(Event::Thawed));
        events.extend((was_locked && !self.board().is_locked()).then_some(Event::Unlocked));
        self.position.moves += 1;
        self.position.score += points;
        self.left =
            self.left.map(|left| self.plan.rules.timing.left_after_pair(left, self.pace.stretch()));
        for item in self.items.earned_by(ids, combo) {
            events.push(self.gain(item));
        }
        events.extend(ids.into_iter().filter_map(|id| self.open_gift(id)));
        events.extend(self.judge());
        Ok(events)
    }

    /// The pair that reaches the goal wins, even if a fuse runs out with it.
    fn judge(&mut self) -> Option<Event> {
        if self.goal_left() == 0 {
            return Some(self.finish_stage());
        }
        (self.board().is_burnt() || self.is_stuck()).then(|| self.lose())
    }

    fn lose(&mut self) -> Event {
        (self.status, self.hint) = (Status::Lost, None);
        self.combo.end();
        Event::Lost
    }

    fn ice(&self) -> usize {
        self.board().marks().filter(|it| it.1 == Mark::Ice).count()
    }

    fn open_gift(&mut self, id: Id) -> Option<Event> {
        let tile = self.tiles()[usize::from(id)];
        if tile.mark != Some(Mark::Gift) || self.opened.contains(&id) {
            return None;
        }
        self.opened.push(id);
        gifts::open(id, &mut self.left, self.pace.stretch(), &mut self.tools)
    }

    /// The time that an attack takes from the player is added to the bar.
    fn suffer(&mut self, attack: Attack, by: u8) -> Applied {
        if !self.plan.rules.has_attacks() {
            return Err(IllegalMove::NoItem);
        }
        let impact = self.items.suffer(attack, self.ms, &mut self.position.layout);
        if impact == Impact::Landed {
            let lost = self.items.hindrance(self.ms).map_or(0, |(_, ms)| ms);
            self.left = self.left.map(|left| left + lost);
            self.hint = self.hint.filter(|&pair| self.board().joins(pair));
        }
        Ok(vec![Event::Hit { attack, by, impact }])
    }

    fn gain(&mut self, item: Item) -> Event {
        if let Item::Tool(tool) = item {
            self.tools[tool as usize].gain(MOST_HELD);
        } else if let Some(count) = self.items.stock(item) {
            *count = MOST_HELD.min(*count + 1);
        }
        self.items.note_gain(item);
        let held: u8 = Item::ALL.into_iter().map(|it| self.held(it)).fold(0, u8::saturating_add);
        if self.plan.rules.items == Some(ItemSet::Few) && held > FEW {
            self.drop_oldest_item();
        }
        Event::Gained(item)
    }

    fn drop_oldest_item(&mut self) {
        match self.items.oldest_first().into_iter().find(|&it| self.held(it) > 0) {
            Some(Item::Tool(tool)) => {
                self.tools[tool as usize] = Allowance::Count(self.held(Item::Tool(tool)) - 1);
            }
            Some(item) => _ = self.spend_item(item),
            None => {}
        }
    }

    fn spend_item(&mut self, item: Item) -> Result<(), IllegalMove> {
        let count = self.items.stock(item).filter(|count| **count > 0);
        *count.ok_or(IllegalMove::NoItem)? -= 1;
        Ok(())
    }

    fn finish_stage(&mut self) -> Event {
        self.combo.end();
        let bonus = self.bonus(self.ms);
        self.position.score += bonus;
        if self.stage + 1 == self.plan.rules.stages() {
            self.status = Status::Won;
            return Event::Won { bonus };
        }
        self.status = Status::BetweenStages;
        if self.plan.rules.is_run() {
            for tool in [Tool::Hint, Tool::Refresh] {
                self.tools[tool as usize].gain(MOST_TOOLS);
            }
        }
        Event::StageCleared
    }

    fn start_stage(&mut self, board: &Board) -> Applied {
        let plan = self.plan.clone().under(self.plan.rules.gravity_at(self.stage + 1));
        self.position.layout = opening(&plan, board.clone()).map_err(IllegalMove::NextStage)?;
        (self.plan, self.stage) = (plan, self.stage + 1);
        self.status = Status::Playing;
        self.left = self.time_full();
        if !self.plan.rules.is_run() {
            self.tools = self.plan.rules.tools;
        }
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
        let mut settled = board.clone();
        settled.settle(self.plan.rules.gravity);
        // Only where stones could keep the tiles apart may they go to other cells.
        let may_move = board.size() == self.plan.size && self.board().stones().next().is_some();
        let fits = may_move && settled == *board || board.has_outline_of(self.board());
        let layout = fits.then(|| self.position.layout.rearranged(board)).flatten();
        let layout = layout.ok_or(IllegalMove::RefreshChangesTiles)?;
        if !free {
            self.spend(Tool::Refresh)?;
        } else if self.plan.rules.is_strict || !(self.plan.rules.is_timed() && self.is_dead()) {
            return Err(IllegalMove::RefreshNotFree);
        }
        self.leave_position();
        self.position.layout = layout;
        self.refreshes.push(board.clone());
        Ok([Event::Refreshed { free }].into_iter().chain(self.judge()).collect())
    }

    fn rewind(&mut self, steps: usize, is_free: bool) -> Applied {
        if !self.plan.rules.has_undo() {
            return Err(IllegalMove::NoUndo);
        }
        self.history.undo(&mut self.position, steps)?;
        Ok(self.stepped(is_free))
    }

    fn redo(&mut self) -> Applied {
        self.history.redo(&mut self.position)?;
        Ok(self.stepped(self.plan.rules.is_undo_free))
    }

    fn stepped(&mut self, is_free: bool) -> Vec<Event> {
        (self.hint, self.assisted) = (None, self.assisted || !is_free);
        self.combo.end();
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
        self.tools_used += 1;
        Ok(())
    }

    fn joined(&self, pair: Pair) -> Result<[Id; 2], IllegalMove> {
        self.position.layout.joined(pair).ok_or(IllegalMove::NotJoinable(pair))
    }
}
