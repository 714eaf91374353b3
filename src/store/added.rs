//! What an import or a restore has changed, counted by looking before and after.

use std::collections::{HashMap, HashSet};

use super::access::Store;
use super::columns::rows;
use super::ids::ProfileId;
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
    /// The owner and the progress of each result and match.
    results: HashMap<i64, (ProfileId, i64)>,
    /// The deal or the match, and a number that grows with each step.
    saves: HashSet<(ProfileId, String, i64)>,
}

struct Person {
    id: ProfileId,
    name: String,
    /// The given name, the portrait and the hash.
    looks: String,
}

impl Census {
    pub fn take(store: &Store) -> Result<Self, Message> {
        let profiles = "SELECT id, name, json_array(given_name, avatar, colour, password_hash)
            FROM profiles WHERE id != 0 AND deleted_at IS NULL ORDER BY name_key";
        let results = "SELECT id, profile, 0 FROM results INDEXED BY results_by_profile
            UNION ALL SELECT id, profile, rounds + given_up FROM matches";
        let saves = "SELECT profile, mode || '-' || seed, stamp FROM saves
            UNION ALL SELECT profile, 'match-' || lineup,
                id + (SELECT count(*) FROM saved_match_steps WHERE saved_match = id)
            FROM saved_matches";
        store.read(|db| {
            let results =
                rows(db, results, [], |row| Ok((row.get(0)?, (row.get(1)?, row.get(2)?))))?;
            Ok(Self {
                profiles: rows(db, profiles, [], |row| {
                    let (id, name, looks) = row.try_into()?;
                    Ok(Person { id, name, looks })
                })?,
                results: HashMap::from_iter(results),
                saves: HashSet::from_iter(rows(db, saves, [], |row| row.try_into())?),
            })
        })
    }

    pub fn added_since(self, store: &Store) -> Result<Added, Message> {
        let (now, mut added) = (Self::take(store)?, Added::default());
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

        let is_new = |(id, (_, progress)): &(&i64, &(ProfileId, i64))| {
            self.results.get(id).is_none_or(|before| before.1 < *progress)
        };
        added.results = now.results.iter().filter(is_new).count();
        let has_left = |(id, (owner, _)): &(&i64, &(ProfileId, i64))| {
            now.results.get(id).is_none_or(|now| now.0 != heirs.of(*owner))
        };
        added.taken_over = self.results.iter().filter(has_left).count();

        let saves = self.saves.into_iter();
        let before: HashSet<_> = saves.map(|it| (heirs.of(it.0), it.1, it.2)).collect();
        let new: Vec<_> = now.saves.difference(&before).collect();
        added.saves = new.len();
        let gone = before.difference(&now.saves);
        added.ended_saves = gone.filter(|it| new.iter().all(|new| new.1 != it.1)).count();
        Ok(added)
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
