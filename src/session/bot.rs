//! A seat whose moves come from the model of a player, made quicker or slower.

use std::collections::VecDeque;

use super::effect::Effect;
use super::reactions;
use super::search::{Answer, Search, SearchId};
use super::turn::Context;
use crate::game::versus::bots::{self, SLIDE_MS, Temper};
use crate::game::{Action, Game, GameRef, Record, ReplayError};
use crate::rules::link::{self, Attack, Item, Tool, model};
use crate::rules::{Dice, Direction, Millis, Step, slide};

/// To press an item's key.
const REACTION_MS: f64 = 900.0;
/// To find one's way again after a mirror or extra pairs.
const SURPRISE_MS: f64 = 1_500.0;
/// One slide in this many is a wrong one, which is taken back.
const SLIDES_FOR_A_SLIP: usize = 8;

pub struct Bot {
    pub(super) record: Record,
    pub(super) game: Game,
    character: &'static bots::Bot,
    slowness: f64,
    pace: Option<Millis>,
    seed: u64,
    next: Option<Step<Action>>,
    /// The tiles to slide. `None` until they have been asked for.
    way: Option<VecDeque<slide::Tile>>,
}

impl Bot {
    pub(super) fn new(
        record: Record,
        number: u8,
        pace: Option<Millis>,
        seed: u64,
    ) -> Result<Self, ReplayError> {
        let character = bots::numbered(number);
        Ok(Self {
            game: record.replay()?,
            record,
            character,
            slowness: character.slowness * model::slowness(&mut Dice::new(seed, 0)),
            pace,
            seed,
            next: None,
            way: None,
        })
    }

    pub(super) fn next_move_at(&self) -> Option<Millis> {
        Some(self.next.as_ref()?.at)
    }

    pub(super) fn hear(&mut self, answer: Answer) {
        if let Answer::Way(solution) = answer {
            self.way = Some(solution.tiles.into());
        }
    }

    /// Makes the move that is due, if one is, and decides on the next.
    pub(super) fn play(&mut self, context: &mut Context) {
        let at = context.at;
        let deadline = self.game.as_ref().link().and_then(link::Game::deadline);
        if deadline.is_some_and(|deadline| at >= deadline) {
            self.next = None;
            self.apply(Action::Link(link::Action::TimeUp), context);
        } else if let Some(due) = self.next.take_if(|next| next.at <= at) {
            self.apply(due.action, context);
        }
        if self.next.is_none() && !self.game.is_over() {
            // Not from now: leaving a match and continuing it would make the bot start again.
            let since = self.record.steps.last().map_or(0, |step| step.at);
            self.decide(since, 0.0, context);
        }
    }

    /// An attack that lands makes it start its search again.
    pub(super) fn suffer(&mut self, attack: Attack, by: u8, context: &mut Context) {
        let is_sheltered = |game: &Game| {
            game.as_ref().link().is_some_and(|game| game.items().is_sheltered(context.at))
        };
        let (was_sheltered, hit) = (is_sheltered(&self.game), link::Action::Hit { attack, by });
        self.apply(Action::Link(hit), context);
        let items = self.game.as_ref().link().map(link::Game::items);
        if !was_sheltered && items.is_some_and(|items| items.is_sheltered(context.at)) {
            self.decide(context.at, SURPRISE_MS, context);
        }
    }

    fn decide(&mut self, since: Millis, surprise: f64, context: &mut Context) {
        // Each move has its own dice, so a match that is continued gets the same one again.
        let dice = &mut Dice::new(self.seed, 1 + self.record.steps.len() as u64);
        let (done, moves) = (self.game.as_ref().progress(), self.game.outcome().moves);
        let slowness = self.slowness * self.character.tempo.factor(done, moves);
        let (from, choice) = match self.game.as_ref() {
            GameRef::Link(game) => {
                let hindered = game.items().hindrance(since).map_or(0, |(_, ms)| ms);
                let seed = self.record.code.seed;
                let (ms, action) =
                    link_move(game, seed, (slowness, self.character.temper), dice, context);
                (since + hindered, Some((ms, Action::Link(action))))
            }
            GameRef::Slide(game) => {
                let way = self.way.get_or_insert_with(|| ask_the_way(game, context));
                let choice = slide_move(game, way, self.pace.is_none(), dice);
                (since, choice.map(|(ms, it)| (ms, Action::Slide(it))))
            }
        };
        self.next = choice.map(|(ms, action)| {
            let own_time = ((surprise + ms) * slowness) as Millis;
            Step { at: from.saturating_add(self.pace.unwrap_or(own_time)), action }
        });
    }

    fn apply(&mut self, action: Action, context: &mut Context) {
        let (seat, at) = (context.seat, context.at);
        if let Ok(events) = self.game.apply(at, &action) {
            let step = Step { at, action };
            self.record.steps.push(step.clone());
            context.effects.push(Effect::Share(seat, step));
            context.effects.extend(reactions::to_rivals(events, seat));
        }
    }
}

/// Items are used as soon as they are of use. A refresh is kept for when the bar would run out.
fn link_move(
    game: &link::Game,
    seed: u32,
    (slowness, temper): (f64, Temper),
    dice: &mut Dice,
    context: &Context,
) -> (f64, link::Action) {
    let attack = Item::ALL.into_iter().find_map(|item| match item {
        Item::Attack(attack) if game.held(item) > 0 => Some(attack),
        _ => None,
    });
    let target = context.target.filter(|it| !it.is_sheltered && temper.attacks(game.progress()));
    let (ms, action) = model::next_move(game, seed, dice);
    let left = game.time_left(context.at).unwrap_or(0) as f64 / slowness;
    match (action, attack.zip(target)) {
        (refresh @ link::Action::FreeRefresh(_), _) => (ms, refresh),
        (link::Action::Pair(pair) | link::Action::Hint(pair) | link::Action::Bomb(pair), _)
            if game.is_help_due() =>
        {
            (0.0, link::Action::Help(pair))
        }
        _ if game.held(Item::Shield) > 0 && !game.items().is_shielded() => {
            (REACTION_MS, link::Action::Shield)
        }
        (_, Some((attack, target))) => {
            (REACTION_MS, link::Action::Throw { attack, target: target.seat })
        }
        _ if ms > left && game.can_use(Tool::Refresh) => {
            (left / 2.0, link::Action::Refresh(game.refreshed(seed).board))
        }
        (action, None) => (ms, action),
    }
}

fn ask_the_way(game: &slide::Game, context: &mut Context) -> VecDeque<slide::Tile> {
    let search = Search::Way { board: game.board().clone(), is_patient: false, can_prove: false };
    context.effects.push(Effect::Search(SearchId { seat: context.seat, number: 0 }, search));
    VecDeque::new()
}

fn slide_move(
    game: &slide::Game,
    way: &mut VecDeque<slide::Tile>,
    may_slip: bool,
    dice: &mut Dice,
) -> Option<(f64, slide::Action)> {
    let (board, right) = (game.board(), *way.front()?);
    let beside = board.size().neighbour(board.gap(), Direction::ALL[dice.below(4)]);
    let wrong = beside.and_then(|cell| board.tile(cell));
    let slips = may_slip && dice.below(SLIDES_FOR_A_SLIP) == 0;
    let tile = match wrong.filter(|&wrong| slips && wrong != right) {
        Some(wrong) => {
            way.push_front(wrong);
            wrong
        }
        None => way.pop_front()?,
    };
    let ms = SLIDE_MS * (0.3 - 0.7 * dice.fraction().ln());
    Some((ms, slide::Action::Slide(tile)))
}
