//! From input to actions, and from actions to saves, cues and results.

use std::collections::VecDeque;
use std::sync::atomic::Ordering;

use super::{App, Cue, Lane};
use crate::game::{Action, Event};
use crate::i18n::msg;
use crate::rules::link;
use crate::rules::link::Tool;
use crate::rules::slide;
use crate::rules::{Cell, Direction, Step};
use crate::sound::Sound;

/// What the player does at a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Click(Cell),
    Hover(Cell),
    Arrow(Direction),
    /// Space or Enter.
    Select,
    /// A key with no meaning of its own.
    AnyKey,
    /// Stops the solution, else clears the selection, else pauses.
    Escape,
    Use(Tool),
    Undo,
    Redo,
    Solve,
    /// Back to the last position that could be won.
    Rewind,
    ToggleLight,
}

impl App {
    /// The pointer has come over a cell, which may lie off the board.
    pub fn hover(&mut self, cell: Cell) {
        if let Some(table) = &mut self.table {
            table.hand.pointer = Some(cell);
        }
        self.input(Input::Hover(cell));
    }

    pub fn input(&mut self, input: Input) {
        if self.table_in_view().is_some() {
            self.follow(input);
        }
    }

    /// Input that was given with the board in view counts, even if its turn comes in a pause.
    fn follow(&mut self, input: Input) {
        let Some(table) = self.table.as_mut().filter(|table| table.is_in_play()) else {
            return;
        };
        if let Some(waiting) = &mut table.waiting {
            waiting.push_back(input);
        } else if input == Input::Escape && !table.coach.is_solving() {
            table.paused |= table.hand.selected.take().is_none();
        } else if table.link().is_some() {
            self.link_input(input);
        } else {
            self.slide_input(input);
        }
    }

    /// Runs a search that the player is waiting for. Input meanwhile is kept until `then` has run,
    /// so that fast play does exactly what slow play does.
    pub(super) fn search<Answer: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> Answer + Send + 'static,
        then: impl FnOnce(&mut Self, Answer) + Send + 'static,
    ) {
        let Some(table) = &mut self.table else { return };
        table.waiting = Some(VecDeque::new());
        let serial = table.serial;
        self.jobs.run(Lane::Hints, work, move |app, answer| {
            let Some(table) = app.table.as_mut().filter(|table| table.serial == serial) else {
                return;
            };
            let waiting = table.waiting.take().unwrap_or_default();
            then(app, answer);
            waiting.into_iter().for_each(|input| app.follow(input));
        });
    }

    /// Runs a long search about this position, and drops it if the board changes first.
    pub(super) fn ponder<Answer: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> Answer + Send + 'static,
        then: impl FnOnce(&mut Self, Answer) + Send + 'static,
    ) {
        let position = self.position.clone();
        let asked_at = position.load(Ordering::Relaxed);
        let work = move || (position.load(Ordering::Relaxed) == asked_at).then(work);
        self.jobs.run(Lane::Proofs, work, move |app, answer| {
            if let Some(answer) = answer
                && app.position.load(Ordering::Relaxed) == asked_at
            {
                then(app, answer);
            }
        });
    }

    /// Notes that the board has changed, and gives a number that no other position has had.
    pub(super) fn next_position(&self) -> u64 {
        self.position.fetch_add(1, Ordering::Relaxed) + 1
    }

    /// Plays and saves an action, unless the rules refuse it.
    pub(super) fn apply(&mut self, action: Action) -> bool {
        let Some(table) = &mut self.table else {
            return false;
        };
        let at = table.time;
        let Ok(events) = table.game.apply(at, &action) else {
            return false;
        };
        let step = Step { at, action };
        table.record.steps.push(step.clone());
        if table.game.is_over() {
            self.store_result();
        } else {
            (self.keeper).step(self.profile.id, table.mode().family(), step);
        }
        events.into_iter().for_each(|event| self.react(event));
        true
    }

    pub(super) fn store_result(&mut self) {
        let Some(table) = &self.table else { return };
        let (serial, mode, post) = (table.serial, table.mode(), self.jobs.post());
        let stored = move |placing| {
            post.send(move |app: &mut Self| {
                let statistics = app.read(move |store, me| store.statistics(me, mode).map(Some));
                if let Some(table) = app.table.as_mut().filter(|table| table.serial == serial) {
                    table.ending.placing = placing;
                    table.ending.statistics = statistics;
                }
            });
        };
        self.keeper.finish(
            self.profile.id,
            table.record.clone(),
            table.game.outcome(),
            table.standing,
            self.now.wall,
            stored,
        );
    }

    pub(super) fn react(&mut self, event: Event) {
        use link::Event as Link;
        use slide::Event as Slide;
        let Some(table) = &mut self.table else { return };
        match event {
            Event::Link(Link::Matched {
                path,
                kind,
                points,
                combo,
                bombed,
            }) => {
                self.sound(if bombed {
                    Sound::Bomb
                } else {
                    Sound::Match(combo.max(1))
                });
                self.cues.push(Cue::Matched {
                    path,
                    kind,
                    points,
                    bombed,
                });
            }
            Event::Link(Link::Refreshed { free }) => {
                self.sound(Sound::Refresh);
                if free {
                    self.say(msg!(
                        "No pair was left, so the tiles were refreshed for free."
                    ));
                }
            }
            Event::Link(Link::Hinted) => {
                if let Some(pair) = table.link().and_then(link::Game::hint) {
                    let (from, to) = (pair.from, pair.to);
                    self.cues.push(Cue::Announce(msg!(
                        "Hint: row {}, column {} and row {}, column {}.",
                        from.row,
                        from.column,
                        to.row,
                        to.column
                    )));
                }
            }
            Event::Slide(Slide::Hinted) => {
                if let Some(tile) = table.slide().and_then(slide::Game::hint) {
                    self.cues
                        .push(Cue::Announce(msg!("Hint: slide tile {}.", tile)));
                }
            }
            Event::Link(Link::Assisted) | Event::Slide(Slide::Assisted) => {
                if table.playback.is_none() {
                    self.say(msg!("This game now counts as assisted, and ranks apart."));
                }
            }
            Event::Link(Link::Won { bonus }) => {
                table.ending.bonus = bonus;
                self.sound(Sound::Win);
            }
            Event::Link(Link::StageCleared) | Event::Slide(Slide::Solved { won: true }) => {
                self.sound(Sound::Win);
            }
            Event::Link(Link::Lost) => self.sound(Sound::Loss),
            Event::Link(Link::Stepped) | Event::Slide(Slide::Slid { .. }) => {
                self.sound(Sound::Slide);
            }
            Event::Link(Link::StageStarted) | Event::Slide(Slide::Solved { won: false }) => {}
        }
    }
}
