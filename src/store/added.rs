//! What an import or a restore has changed, counted by looking before and after.

use std::collections::HashSet;

use rusqlite::Row;

use super::access::Store;
use super::columns::rows;
use super::ids::ProfileId;
use super::merge::Heirs;
use crate::formats::text::excerpt;
use crate::i18n::{Message, msg};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Added {
    /// Those that are new here, or back.
    pub profiles: Vec<String>,
    pub joined: Vec<String>,
    /// Those with another name, portrait or password than before.
    pub changed: Vec<String>,
    pub deleted: Vec<String>,
    /// Of games and of matches.
    pub results: usize,
    /// Results that were here, and that a profile has taken over elsewhere.
    pub taken_over: usize,
    /// New, or further than before.
    pub saves: usize,
    /// Unfinished games that have been finished or replaced elsewhere.
    pub ended_saves: usize,
    /// New, or cropped or shared anew.
    pub pictures: usize,
    /// With drafts.
    pub levels: usize,
    pub options: usize,
    /// Why the options were not merged.
    pub problem: Option<Message>,
}

pub(super) struct Census {
    profiles: Vec<Person>,
    /// In the order of their keys.
    results: Vec<Played>,
    /// The deal or the match, and a number that grows with each step.
    saves: HashSet<(ProfileId, String, i64)>,
}

struct Person {
    id: ProfileId,
    name: String,
    /// The given name, the portrait and the hash.
    looks: String,
}

/// A result or a match.
struct Played {
    /// Its id, and whether it is a match.
    key: (i64, bool),
    owner: ProfileId,
    progress: i64,
}

impl Played {
    const QUERY: &str = "SELECT id, 0, profile, 0 FROM results INDEXED BY results_by_profile
        UNION ALL SELECT id, 1, profile, rounds + given_up FROM matches";

    fn read(row: &Row) -> rusqlite::Result<Self> {
        let (id, is_match, owner, progress) = row.try_into()?;
        Ok(Self { key: (id, is_match), owner, progress })
    }
}

impl Census {
    pub fn take(store: &Store) -> Result<Self, Message> {
        let mut results = store.read(|db| rows(db, Played::QUERY, [], Played::read))?;
        results.sort_unstable_by_key(|it| it.key);
        Ok(Self { results, ..Self::of_profiles_and_saves(store)? })
    }

    fn of_profiles_and_saves(store: &Store) -> Result<Self, Message> {
        let profiles = "SELECT id, name, json_array(given_name, avatar, colour, password_hash)
            FROM profiles WHERE id != 0 AND deleted_at IS NULL ORDER BY name_key";
        let saves = "SELECT profile, mode || '-' || seed, stamp FROM saves
            UNION ALL SELECT profile, 'match-' || lineup,
                id + (SELECT count(*) FROM saved_match_steps WHERE saved_match = id)
            FROM saved_matches";
        store.read(|db| {
            Ok(Self {
                profiles: rows(db, profiles, [], |row| {
                    let (id, name, looks) = row.try_into()?;
                    Ok(Person { id, name, looks })
                })?,
                results: Vec::new(),
                saves: HashSet::from_iter(rows(db, saves, [], |row| row.try_into())?),
            })
        })
    }

    pub fn added_since(self, store: &Store) -> Result<Added, Message> {
        let (now, mut added) = (Self::of_profiles_and_saves(store)?, Added::default());
        let heirs = store.heirs()?;
        for person in &now.profiles {
            let before = self.profiles.iter();
            let before: Vec<_> = before.filter(|it| heirs.of(it.id) == person.id).collect();
            let list = match before[..] {
                [] => &mut added.profiles,
                [same] if same.id == person.id && same.looks == person.looks => continue,
                [same] if same.id == person.id => &mut added.changed,
                _ => &mut added.joined,
            };
            list.push(excerpt(&person.name));
        }
        let is_gone = |it: &&Person| now.profiles.iter().all(|now| now.id != heirs.of(it.id));
        let deleted = self.profiles.iter().filter(is_gone);
        added.deleted = deleted.map(|it| excerpt(&it.name)).collect();

        (added.results, added.taken_over) = self.results_added_and_taken(store, &heirs)?;

        let saves = self.saves.into_iter();
        let before: HashSet<_> = saves.map(|it| (heirs.of(it.0), it.1, it.2)).collect();
        let new: Vec<_> = now.saves.difference(&before).collect();
        added.saves = new.len();
        let gone = before.difference(&now.saves);
        added.ended_saves = gone.filter(|it| new.iter().all(|new| new.1 != it.1)).count();
        Ok(added)
    }

    /// A row at a time, so that a large backup takes no more memory than a small one.
    fn results_added_and_taken(
        &self,
        store: &Store,
        heirs: &Heirs,
    ) -> Result<(usize, usize), Message> {
        store.read(|db| {
            let (mut added, mut kept) = (0, 0);
            for now in db.prepare_cached(Played::QUERY)?.query_map([], Played::read)? {
                let now = now?;
                let place = self.results.binary_search_by_key(&now.key, |it| it.key).ok();
                let before = place.map(|place| &self.results[place]);
                added += usize::from(before.is_none_or(|it| it.progress < now.progress));
                kept += usize::from(before.is_some_and(|it| heirs.of(it.owner) == now.owner));
            }
            Ok((added, self.results.len() - kept))
        })
    }
}

impl Added {
    /// `done` is the sentence that it starts with.
    pub fn account(&self, done: Message) -> Message {
        let counts = [
            (self.results, msg!("Results: {}.", self.results)),
            (self.saves, msg!("Saved games: {}.", self.saves)),
            (self.pictures, msg!("Photos and tile sets: {}.", self.pictures)),
            (self.levels, msg!("Levels: {}.", self.levels)),
            (self.options, msg!("Options: {}.", self.options)),
            (self.taken_over, msg!("Results that a profile had taken over: {}.", self.taken_over)),
            (self.ended_saves, msg!("Saved games that had ended since: {}.", self.ended_saves)),
        ];
        let counts = counts.into_iter().filter(|it| it.0 > 0).map(|it| it.1);
        let first = counts.fold(done, followed_by);
        if *self == Self::default() {
            return followed_by(first, msg!("All that it holds was here already."));
        }
        let lists = [
            listed(&self.profiles).map(|names| msg!("New profiles: {}", names)),
            listed(&self.joined).map(|names| msg!("Joined into one: {}", names)),
            listed(&self.changed).map(|names| msg!("New name, face or password: {}", names)),
            listed(&self.deleted)
                .map(|names| msg!("Deleted, with 30 days to bring them back: {}", names)),
            self.problem.clone(),
        ];
        lists.into_iter().flatten().fold(first, Message::and)
    }
}

fn followed_by(sentence: Message, next: Message) -> Message {
    Message::new("{} {}", vec![sentence, next])
}

fn listed(names: &[String]) -> Option<Message> {
    let names = names.iter().map(Message::from);
    names.reduce(|all, next| msg!("{}, {}", all, next))
}
