//! The one way in which a game changes. Each action makes all its checks before its first change.

use std::mem;

use super::{Action, Combo, Event, Game, Status, opening};
use crate::i18n::{Message, msg};
use crate::rules::Millis;
use crate::rules::link::layout::Id;
use crate::rules::link::rules::{HIGHEST_COMBO, Scoring};
use crate::rules::link::{Allowance, Board, Pair, Tool};

type Outcome = Result<Vec<Event>, Message>;

impl Game {
    /// A refused action changes nothing.
    pub fn apply(&mut self, at: Millis, action: &Action) -> Outcome {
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

    fn check_moment(&self, at: Millis, action: &Action) -> Result<(), Message> {
        let late = self.deadline().is_some_and(|deadline| at >= deadline);
        Err(match (self.status, action) {
            (Status::Won | Status::Lost, _) => msg!("The game is already over."),
            _ if at < self.ms => msg!("Its time is earlier than that of the step before it."),
            (Status::BetweenStages, Action::NextStage(_)) => return Ok(()),
            (Status::BetweenStages, _) => msg!("The next stage has not begun."),
            (_, Action::TimeUp) if late => return Ok(()),
            (_, Action::TimeUp) => msg!("The time has not run out."),
            _ if late => msg!("The time had already run out."),
            (_, Action::NextStage(_)) => msg!("This stage is not cleared yet."),
            _ => return Ok(()),
        })
    }

    fn perform(&mut self, action: &Action) -> Outcome {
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

    fn remove(&mut self, pair: Pair, bombed: bool) -> Outcome {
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

    fn start_stage(&mut self, board: &Board) -> Outcome {
        self.position.layout = opening(&self.plan, board.clone())?;
        self.stage += 1;
        self.status = Status::Playing;
        self.left = self.time_full();
        self.tools = self.plan.rules.tools;
        self.refreshes.clear();
        Ok(vec![Event::StageStarted])
    }

    /// A hint that is showing stays as it is, and costs nothing more.
    fn show_hint(&mut self, pair: Pair) -> Outcome {
        self.joined(pair)?;
        if self.hint.is_none() {
            self.spend(Tool::Hint)?;
            self.hint = Some(pair);
        }
        Ok(vec![Event::Hinted])
    }

    fn refresh(&mut self, board: &Board, free: bool) -> Outcome {
        if !board.has_outline_of(self.board()) || board.faces() != self.board().faces() {
            return Err(msg!(
                "A refresh must leave the same faces in the same set of cells."
            ));
        }
        if !free {
            self.spend(Tool::Refresh)?;
        } else if !(self.plan.rules.is_timed() && self.is_dead()) {
            return Err(msg!(
                "A refresh is free only in a timed game in which no pair can be joined."
            ));
        }
        self.leave_position();
        self.position.layout.rearrange(board);
        self.refreshes.push(board.clone());
        Ok(vec![Event::Refreshed { free }])
    }

    fn rewind(&mut self, steps: usize) -> Outcome {
        if !self.plan.rules.has_undo() {
            return Err(msg!("A timed game has no undo."));
        }
        if !(1..=self.past.len()).contains(&steps) {
            return Err(msg!("There are not that many moves to undo."));
        }
        for earlier in self.past.drain(self.past.len() - steps..).rev() {
            self.future.push(mem::replace(&mut self.position, earlier));
        }
        Ok(self.stepped())
    }

    fn redo(&mut self) -> Outcome {
        let later = self
            .future
            .pop()
            .ok_or_else(|| msg!("There is no move to redo."))?;
        self.past.push(mem::replace(&mut self.position, later));
        Ok(self.stepped())
    }

    fn stepped(&mut self) -> Vec<Event> {
        (self.hint, self.combo, self.assisted) = (None, None, true);
        vec![Event::Stepped]
    }

    fn leave_position(&mut self) {
        self.hint = None;
        if self.plan.rules.has_undo() {
            self.past.push(self.position.clone());
            self.future.clear();
        }
    }

    /// Counted tools are part of the rules. The others make the game an assisted one.
    fn spend(&mut self, tool: Tool) -> Result<(), Message> {
        match &mut self.tools[tool as usize] {
            Allowance::Unlimited => self.assisted = true,
            Allowance::Count(0) => {
                return Err(match tool {
                    Tool::Hint => msg!("There are no hints left."),
                    Tool::Bomb => msg!("There are no bombs left."),
                    Tool::Refresh => msg!("There are no refreshes left."),
                });
            }
            Allowance::Count(count) => *count -= 1,
        }
        Ok(())
    }

    fn joined(&self, pair: Pair) -> Result<[Id; 2], Message> {
        self.position.layout.joined(pair).ok_or_else(|| {
            msg!(
                "Row {}, column {} and row {}, column {} are not a pair that can be joined.",
                pair.from.row,
                pair.from.column,
                pair.to.row,
                pair.to.column
            )
        })
    }
}
