//! A shared board as each machine has it: the host's steps, and the hands of those who play here.

use super::event::{Effect, Event};
use super::message::{Laid, ToHost};
use crate::formats::text;
use crate::game::together::{MOST_TOGETHER, Reach, SharedGame};
use crate::game::versus::Log;
use crate::game::{self, GameRef, Record};
use crate::rules::link::{self, Pair, Tool};
use crate::rules::{Cell, Direction, Millis, slide};
use crate::session::{self, Animation, DOUBLE_CLICK, Intent};
use crate::sound::Sound;

pub struct SharedBoard {
    pub(super) id: u32,
    pub shared: SharedGame,
    /// One for each seat.
    pub hands: Vec<Hand>,
    pub yours: Vec<usize>,
    /// A seat. `None` where all play at once.
    pub turn: Option<usize>,
    /// The clock, and the room's time when it read so.
    clock: (Millis, Millis),
    pub(super) mail: Vec<ToHost>,
}

#[derive(Clone, Copy, Default)]
pub struct Hand {
    /// In the record.
    pub player: usize,
    pub selected: Option<Cell>,
    /// Shown once its keys are used, and only at its own screen.
    pub cursor: Option<Cell>,
    selected_at: Millis,
}

impl SharedBoard {
    /// `None` for what no host would send.
    pub(super) fn new(now: Millis, laid: Laid) -> Option<Self> {
        let Laid { id, code, look, steps, elapsed, players, yours, turn } = laid;
        let record = Record { look: text::excerpt(&look), steps, ..Record::of(code).ok()? };
        let hands: Vec<_> =
            players.into_iter().map(|player| Hand { player, ..Hand::default() }).collect();
        let are_seats = yours.iter().chain(&turn).all(|&seat| seat < hands.len());
        let shared =
            SharedGame::new(&record).filter(|_| are_seats && hands.len() <= MOST_TOGETHER)?;
        Some(Self { id, shared, hands, yours, turn, clock: (elapsed, now), mail: Vec::new() })
    }

    pub fn is_over(&self) -> bool {
        self.shared.game.is_over()
    }

    /// `now` is the room's time.
    pub fn time(&self, now: Millis) -> Millis {
        let running = self.clock.0.saturating_add(now.saturating_sub(self.clock.1));
        if self.is_over() { self.shared.game.outcome().ms } else { running }
    }

    /// The seat that the pointer, which is 0, or a set of keys plays for. In turns all are that seat's.
    pub fn seat_of(&self, device: usize) -> Option<usize> {
        let own = self.yours.get(device).or(self.yours.last()).copied();
        self.turn.or(own).filter(|seat| self.yours.contains(seat) && !self.is_over())
    }

    pub(super) fn take(
        &mut self,
        steps: Log,
        turn: Option<usize>,
        effects: &mut Vec<Effect>,
    ) -> Option<()> {
        let was_over = self.is_over();
        for step in steps {
            let events = self.shared.apply(step.clone())?;
            let is_refresh =
                matches!(events[..], [game::Event::Link(link::Event::Refreshed { .. })]);
            let reactions = events.into_iter().flat_map(|event| session::reactions_to(event, 0));
            effects.extend(reactions.map(Effect::Play));
            // Someone else may have cleared it. That is no miss, and the hand is simply free again.
            let board = self.shared.game.as_ref().link().map(link::Game::board);
            let is_there =
                |&cell: &Cell| !is_refresh && board.is_some_and(|it| it.kind(cell).is_some());
            self.hands.iter_mut().for_each(|hand| hand.selected = hand.selected.filter(is_there));
            if !self.is_over() {
                effects.push(Effect::Event(Event::SharedStep(step)));
            }
        }
        if self.is_over() && !was_over {
            effects.push(Effect::Event(Event::SharedOver(
                Box::new(self.shared.record.clone()),
                self.yours.len(),
            )));
        }
        self.turn = turn;
        turn.is_none_or(|seat| seat < self.hands.len()).then_some(())
    }

    pub(super) fn show_hold(&mut self, seat: usize, cell: Option<Cell>) {
        let board = self.shared.game.as_ref().link().map(link::Game::board);
        let cell = cell.filter(|&cell| board.is_some_and(|it| it.kind(cell).is_some()));
        if let Some(hand) = self.hands.get_mut(seat).filter(|_| !self.yours.contains(&seat)) {
            hand.selected = cell;
        }
    }

    pub(super) fn intend(
        &mut self,
        now: Millis,
        device: usize,
        intent: Intent,
    ) -> Vec<session::Effect> {
        let Some(seat) = self.seat_of(device) else {
            return Vec::new();
        };
        let (mut hand, mut effects) = (self.hands[seat], Vec::new());
        let reach = match self.shared.game.as_ref() {
            GameRef::Link(game) => hand.at_pairs(game.board(), now, intent, &mut effects),
            GameRef::Slide(game) => at_picture(game.board(), intent),
        };
        if std::mem::replace(&mut self.hands[seat], hand).selected != hand.selected {
            self.mail.push(ToHost::Hold { seat, cell: hand.selected });
        }
        let (table, seen) = (self.id, self.shared.record.steps.len());
        self.mail.extend(reach.map(|reach| ToHost::Reach { table, seat, seen, reach }));
        effects
    }
}

impl Hand {
    fn at_pairs(
        &mut self,
        board: &link::Board,
        now: Millis,
        intent: Intent,
        effects: &mut Vec<session::Effect>,
    ) -> Option<Reach> {
        let size = board.size();
        let cell = match (intent, self.cursor) {
            (Intent::Use(Tool::Hint), _) => return Some(Reach::Hint),
            (Intent::Click(cell), _)
                if self.selected == Some(cell) && now < self.selected_at + DOUBLE_CLICK =>
            {
                return None;
            }
            (Intent::Click(cell), _) => {
                self.cursor = None;
                cell
            }
            (Intent::Select, Some(cell)) => cell,
            (Intent::Arrow(way), Some(cell)) => {
                self.cursor = Some(size.neighbour_or_opposite(cell, way));
                return None;
            }
            (Intent::Select | Intent::Arrow(_), None) => {
                self.cursor = self.selected.or_else(|| Some(board.tiles().next()?.0));
                return None;
            }
            _ => return None,
        };
        board.kind(cell)?;
        self.selected_at = now;
        match self.selected.replace(cell) {
            Some(from) if from == cell => self.selected = None,
            Some(from) if board.path(from, cell).is_some() => {
                self.selected = None;
                return Some(Reach::Pair(Pair { from, to: cell }));
            }
            Some(from) if board.kind(from) == board.kind(cell) => {
                let missed =
                    Animation::Missed { cells: [from, cell], detour: board.detour(from, cell) };
                effects.extend([
                    session::Effect::Animate(0, missed),
                    session::Effect::Sound(Sound::Miss),
                ]);
            }
            _ => effects.push(session::Effect::Sound(Sound::Select)),
        }
        None
    }
}

fn at_picture(board: &slide::Board, intent: Intent) -> Option<Reach> {
    let toward_gap = |way: Direction| board.size().neighbour(board.gap(), way.opposite());
    let cell = match intent {
        Intent::Click(cell) => Some(cell).filter(|&it| board.size().contains(it)),
        Intent::Arrow(way) | Intent::Swipe(_, way) => toward_gap(way),
        _ => None,
    };
    board.tile(cell?).map(Reach::Slide)
}
