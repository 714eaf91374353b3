//! What happened in a round, beyond its places.

use super::round::tiles_left;
use super::series::Match;
use crate::game::{Action, Event, Game};
use crate::rules::link::{self, Impact};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Story {
    pub lead_changes: u32,
    /// Of each seat, in pairs.
    pub best_combos: Vec<u32>,
    /// That each seat has landed.
    pub attacks: Vec<u32>,
}

impl Story {
    /// `round` is counted from 0.
    pub fn of(played: &Match, round: usize) -> Option<Self> {
        let (lineup, round) = (&played.lineup, played.rounds.get(round)?);
        let opening = |handicap| round.map.record(lineup.rules.item_set(), handicap).replay().ok();
        let games = lineup.entrants.iter().map(|it| opening(it.handicap));
        let mut games: Vec<Game> = games.collect::<Option<_>>()?;
        let none = vec![0; games.len()];
        let (mut combos, mut leader) = (none.clone(), None);
        let mut story = Self { lead_changes: 0, best_combos: none.clone(), attacks: none };
        let logs = round.steps.iter().enumerate();
        let mut steps: Vec<_> =
            logs.flat_map(|(seat, log)| log.iter().map(move |it| (seat, it))).collect();
        steps.sort_by_key(|(_, step)| step.at);
        for (seat, step) in steps {
            let is_own = !matches!(step.action, Action::Link(link::Action::Help(_)));
            for event in games.get_mut(seat)?.apply(step.at, &step.action).ok()? {
                match event {
                    Event::Link(link::Event::Matched { combo, .. }) if is_own => {
                        combos[seat] = if combo > 1 { combos[seat] + 1 } else { 1 };
                        story.best_combos[seat] = story.best_combos[seat].max(combos[seat]);
                    }
                    Event::Link(link::Event::Hit { by, impact: Impact::Landed, .. }) => {
                        *story.attacks.get_mut(usize::from(by))? += 1;
                    }
                    _ => {}
                }
            }
            // To draw level is not yet to lead.
            let left = |seat: usize| tiles_left(games[seat].as_ref());
            if (0..games.len()).all(|other| other == seat || left(seat) < left(other)) {
                story.lead_changes += u32::from(leader.replace(seat).is_some_and(|it| it != seat));
            }
        }
        Some(story)
    }
}
