//! What the commands print of a match: a line for each event, and the standings.

use std::io::{self, Write};
use std::net::SocketAddr;

use serde::Serialize;
use serde_json::json;

use super::report::json_line;
use crate::explain::rooms;
use crate::game::versus::{self, Fate, Lineup, Match, RoundRecord};
use crate::i18n::{Language, Message, msg};
use crate::room::{Activity, Client, Event, News, RoomCode};
use crate::rules::Millis;

pub struct Commentary {
    pub is_json: bool,
    pub language: Language,
}

/// Names are in English, whatever the language.
#[derive(Serialize)]
pub struct Standing {
    name: String,
    place: usize,
    cleared: bool,
    left: usize,
    ms: Millis,
    bot: bool,
}

#[derive(Serialize)]
struct Listening {
    listening: SocketAddr,
    code: String,
}

#[derive(Serialize)]
struct Standings {
    standings: Vec<Standing>,
}

impl Commentary {
    pub fn listening(&self, address: SocketAddr, code: &RoomCode) {
        let (code, shown) = (code.to_string(), crate::net::to_read_out(address));
        let words = msg!("The room is open at {}, and its code is {}.", shown, &code);
        self.print(&Listening { listening: address, code }, words);
    }

    pub fn warn(&self, why: &Message) {
        writeln!(io::stderr(), "{}", why.in_language(self.language)).ok();
    }

    pub fn tell(&self, event: &Event, client: &Client) {
        match event {
            Event::Entered => self.print(&json!({"entered": true}), msg!("You are in the room.")),
            Event::Interrupted => self.print(&json!({"entered": false}), msg!("Reconnecting…")),
            Event::News(news) => {
                let entrants = client.lobby.as_ref().map(|it| it.entrants());
                self.print(&news_json(news), rooms::news(news, &entrants.unwrap_or_default()));
            }
            Event::Round(number, code) => {
                let words = msg!("Round {}: {}", *number, code.to_string());
                self.print(&json!({"round": number, "game": code}), words);
            }
            Event::Played(played) => {
                if let Some(round) = played.rounds.last() {
                    let standings = standings(&played.lineup, round);
                    self.print(&Standings { standings }, places(&played.lineup, round));
                }
            }
            Event::Decided(played) => {
                if let Some(words) = verdict(played) {
                    self.print(&json!({"winner": winner(played)}), words);
                }
            }
            Event::Photo(_) | Event::Keep(..) | Event::Parted(_) => {}
            Event::Shared | Event::SharedStep(_) | Event::SharedOver(..) => {}
        }
    }

    /// A reader that has gone is no reason to end a match that others are playing.
    fn print(&self, value: &impl Serialize, words: Message) {
        let line =
            if self.is_json { json_line(value) } else { words.in_language(self.language) + "\n" };
        io::stdout().write_all(line.as_bytes()).ok();
    }
}

pub fn standings(lineup: &Lineup, round: &RoundRecord) -> Vec<Standing> {
    let (entrants, verdict) = (&lineup.entrants, round.verdict(lineup));
    let standing = |it: &versus::Place| Standing {
        name: versus::name(entrants, it.seat).to_string(),
        place: verdict.places[it.seat],
        cleared: it.cleared,
        left: it.left,
        ms: it.ms,
        bot: entrants[it.seat].bot.is_some(),
    };
    round.places.iter().map(standing).collect()
}

/// A line for each seat.
pub fn places(lineup: &Lineup, round: &RoundRecord) -> Message {
    let (entrants, verdict) = (&lineup.entrants, round.verdict(lineup));
    let line = |it: &versus::Place| {
        let result = if it.cleared {
            msg!("{} s", format!("{}.{:03}", it.ms / 1000, it.ms % 1000))
        } else {
            msg!("{} left", it.left)
        };
        let name = versus::label(entrants, it.seat);
        Message::new("  {}. {}: {}", vec![verdict.places[it.seat].into(), name, result])
    };
    round.places.iter().map(line).reduce(Message::and).unwrap_or("".into())
}

/// The name for JSON.
pub fn winner(played: &Match) -> Option<String> {
    Some(versus::name(&played.lineup.entrants, played.verdict().winner()?).to_string())
}

/// Of a match that is decided, unless all had left it.
pub fn verdict(played: &Match) -> Option<Message> {
    let verdict = played.verdict();
    match verdict.winner() {
        Some(seat) => Some(msg!("{} wins!", versus::label(&played.lineup.entrants, seat))),
        None => verdict.fates.contains(&Some(Fate::Drew)).then(|| msg!("It is a draw")),
    }
}

fn news_json(news: &News) -> serde_json::Value {
    let name = versus::name(std::slice::from_ref(&news.who), 0).to_string();
    match news.activity {
        Activity::Joined => json!({"joined": name, "seated": news.seat.is_some()}),
        Activity::Dropped => json!({"dropped": name}),
        Activity::Returned => json!({"returned": name}),
        Activity::Left => json!({"gone": name}),
        Activity::Said(phrase) => json!({"name": name, "said": phrase}),
    }
}
