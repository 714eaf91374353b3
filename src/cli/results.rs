//! `scores`, `replay verify` and `reset-password`.

use std::path::Path;

use chrono::{DateTime, SecondsFormat, Utc};
use serde::{Serialize, Serializer};

use super::arguments::ScoreOptions;
use super::commentary::{self, Standing};
use super::report::{Report, columns, json_line};
use crate::explain::format;
use crate::formats::sheet;
use crate::formats::text::{excerpt, file_name, narrow};
use crate::game::versus::{Match, Recorded};
use crate::game::{self, Code, Outcome, Replay};
use crate::i18n::{Language, Message, msg};
use crate::rules::link::Pace;
use crate::store::{Folders, Profile, Store, profiles, results};

/// The guest's name in JSON and CSV, whatever the language. No profile can have this name.
const GUEST: &str = "Guest";
const CSV_HEADER: &str = "profile,mode,code,won,score,ms,moves,assisted,finished_at,standing,pace";

#[derive(Serialize)]
struct ResultRow {
    profile: String,
    mode: String,
    code: String,
    won: bool,
    score: u32,
    ms: u64,
    moves: u32,
    assisted: bool,
    #[serde(serialize_with = "to_the_second")]
    finished_at: DateTime<Utc>,
    /// A record file does not say what its player had seen.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "by_key")]
    standing: Option<game::Standing>,
    pace: Pace,
}

#[derive(Serialize)]
struct Scores {
    results: Vec<ResultRow>,
}

#[derive(Serialize)]
struct Verified {
    valid: bool,
    #[serde(flatten)]
    row: ResultRow,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

/// Of a match that is not valid, only the reason is given.
#[derive(Serialize)]
struct VerifiedMatch {
    valid: bool,
    #[serde(serialize_with = "to_the_second")]
    finished_at: DateTime<Utc>,
    winner: Option<String>,
    rounds: Vec<RoundRow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

#[derive(Serialize)]
struct RoundRow {
    game: Code,
    standings: Vec<Standing>,
}

pub fn scores(
    folders: &Folders,
    options: &ScoreOptions,
    language: Language,
) -> Result<Report, Message> {
    let entries = results::all(&Store::read_only(folders)?)?.into_iter();
    let results: Vec<ResultRow> = entries
        .map(|entry| ResultRow {
            standing: Some(entry.ruling.standing()),
            ..ResultRow::new(&entry.name, entry.code, entry.pace, entry.outcome, entry.finished_at)
        })
        .collect();
    Ok(if options.csv {
        Report::done(csv(results))
    } else if options.json {
        Report::done(json_line(&Scores { results }))
    } else if results.is_empty() {
        Report::saying(msg!("There are no results yet."), language)
    } else {
        Report::done(table(&results, language))
    })
}

pub fn verify(file: &Path, json: bool, language: Language) -> Result<Report, Message> {
    let recorded = super::records::load(file)?;
    let flaw = match &recorded {
        Recorded::Game(replay) => replay.verify().err().map(Message::from),
        Recorded::Match(played) => played.verify().err().map(Message::from),
    };
    let (valid, reason) = (flaw.is_none(), flaw.as_ref().map(|flaw| flaw.in_language(language)));
    let verdict = msg!("The record is valid.").in_language(language);
    let answer = match &recorded {
        Recorded::Game(replay) if json => {
            json_line(&Verified { valid, row: game_row(replay, valid), reason })
        }
        Recorded::Match(played) if json => match_json(played, reason),
        _ if !valid => String::new(),
        Recorded::Game(replay) => verdict + "\n" + &table(&[game_row(replay, valid)], language),
        Recorded::Match(played) => verdict + "\n" + &match_lines(played, language),
    };
    Ok(match flaw {
        None => Report::done(answer),
        Some(flaw) => Report::invalid_record(answer, flaw),
    })
}

/// The result is the one that the steps give, or the stated one if they cannot be played.
fn game_row(replay: &Replay, valid: bool) -> ResultRow {
    let played = if valid { None } else { replay.record.replay().ok() };
    let outcome = played.map_or(replay.outcome, |game| game.outcome());
    ResultRow::new(
        &replay.profile,
        replay.record.code,
        replay.record.pace(),
        outcome,
        replay.finished_at,
    )
}

/// `reason` is why the match is not valid, if it is not.
fn match_json(played: &Match, reason: Option<String>) -> String {
    let (valid, finished_at) = (reason.is_none(), played.finished_at);
    let winner = if valid { commentary::winner(played) } else { None };
    let rounds = played.rounds.iter().filter(|_| valid).map(|round| RoundRow {
        game: round.map.code(),
        standings: commentary::standings(&played.lineup, round),
    });
    json_line(&VerifiedMatch { valid, finished_at, winner, rounds: rounds.collect(), reason })
}

/// The places of each round, and then the winner.
fn match_lines(played: &Match, language: Language) -> String {
    let rounds = played.rounds.iter().zip(1usize..).map(|(round, number)| {
        let heading = msg!("Round {}: {}", number, round.map.code().to_string());
        heading.and(commentary::places(&played.lineup, round))
    });
    let winner = commentary::verdict(played);
    rounds.chain(winner).map(|words| words.in_language(language) + "\n").collect()
}

pub fn reset_password(
    folders: &Folders,
    name: &str,
    language: Language,
) -> Result<Report, Message> {
    // Looked up without writing, so that a wrong folder is not given a database.
    let store = Store::read_only(folders)?;
    let deleted = profiles::retired_named(&store, name)?.filter(|it| it.locked);
    let profile = match (named_profile(&store, folders, name), deleted) {
        (Ok(present), _) if present.locked => present,
        (_, Some(deleted)) => deleted,
        (present, None) => present?,
    };
    drop(store);
    if !profile.locked {
        return Ok(Report::saying(msg!("{} has no password.", profile.name), language));
    }
    profiles::set_password(&mut Store::open_if_sound(folders)?, profile.id, None)?;
    let done = msg!("{} no longer has a password. A new one can be set in the game.", profile.name);
    Ok(Report::saying(done, language))
}

pub fn named_profile(store: &Store, folders: &Folders, name: &str) -> Result<Profile, Message> {
    profiles::named(store, name)?.ok_or_else(|| {
        msg!("There is no profile called “{}” in {}.", excerpt(name), file_name(&folders.data))
    })
}

impl ResultRow {
    fn new(
        name: &str,
        code: Code,
        pace: Pace,
        outcome: Outcome,
        finished_at: DateTime<Utc>,
    ) -> Self {
        Self {
            profile: if name.is_empty() { GUEST } else { name }.to_owned(),
            mode: code.mode.to_string(),
            code: code.to_string(),
            won: outcome.won,
            score: outcome.score,
            ms: outcome.ms,
            moves: outcome.moves,
            assisted: outcome.assisted,
            finished_at,
            standing: None,
            pace,
        }
    }

    fn cells(&self) -> [Message; 7] {
        let (seconds, ms) = (self.ms / 1000, self.ms % 1000);
        [
            format::date(self.finished_at).into(),
            match self.profile.as_str() {
                GUEST => msg!("Guest"),
                name => excerpt(name).into(),
            },
            (&self.code).into(),
            match (self.won, self.assisted) {
                (true, false) if self.standing == Some(game::Standing::Practice) => {
                    msg!("won, practice")
                }
                (true, false) => msg!("won"),
                (true, true) => msg!("won, assisted"),
                (false, _) => msg!("not won"),
            },
            self.score.into(),
            format!("{}:{:02}.{ms:03}", seconds / 60, seconds % 60).into(),
            self.moves.into(),
        ]
    }
}

fn to_the_second<S: Serializer>(time: &DateTime<Utc>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&time.to_rfc3339_opts(SecondsFormat::Secs, true))
}

fn by_key<S: Serializer>(
    standing: &Option<game::Standing>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    standing.map(game::Standing::key).serialize(serializer)
}

fn csv(mut rows: Vec<ResultRow>) -> String {
    for row in &mut rows {
        if narrow(&row.profile).trim_start().starts_with(['=', '+', '-', '@']) {
            // Or a spreadsheet would run the name as a formula.
            row.profile.insert(0, '\'');
        }
    }
    sheet::csv(CSV_HEADER, rows)
}

fn table(rows: &[ResultRow], language: Language) -> String {
    const FIRST_NUMBER: usize = 4;
    let heading = [
        msg!("Date"),
        msg!("Name"),
        msg!("Game code"),
        msg!("Result"),
        msg!("Score"),
        msg!("Time"),
        msg!("Moves"),
    ];
    let lines: Vec<[String; 7]> = [heading]
        .into_iter()
        .chain(rows.iter().map(ResultRow::cells))
        .map(|cells| cells.map(|cell| cell.in_language(language)))
        .collect();
    let widths: [usize; 7] =
        std::array::from_fn(|at| lines.iter().map(|line| columns(&line[at])).max().unwrap_or(0));
    let pad = |(at, cell): (usize, &String)| {
        let room = " ".repeat(widths[at] - columns(cell));
        if at < FIRST_NUMBER { format!("{cell}{room}") } else { format!("{room}{cell}") }
    };
    lines
        .iter()
        .map(|line| line.iter().enumerate().map(pad).collect::<Vec<_>>().join("  ") + "\n")
        .collect()
}
