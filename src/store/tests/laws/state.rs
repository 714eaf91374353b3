//! All that a data folder holds for its players, read without the merge's help.

use std::collections::BTreeSet;

use rusqlite::types::Value;

use super::super::*;
use crate::formats::settings::Settings;
use crate::images::Album;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub profiles: BTreeMap<i64, Person>,
    pub joins: BTreeMap<i64, i64>,
    /// The owner of each result and match.
    pub results: BTreeMap<i64, i64>,
    /// Those with a move in them: the owner, the code and the times of the steps.
    pub saves: BTreeSet<(i64, String, Vec<u64>)>,
    /// The owner, the key and whether it is shared.
    pub pictures: BTreeSet<(i64, String, bool)>,
    pub levels: Vec<Vec<u8>>,
    pub options: BTreeMap<i64, Settings>,
    pub bests: Vec<Vec<Value>>,
    pub solves: Vec<Vec<Value>>,
    pub sessions: Vec<Vec<Value>>,
    pub rivals: Vec<Vec<Value>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub name: String,
    pub given_name: String,
    pub hash: Option<String>,
    pub is_deleted: bool,
}

impl State {
    pub fn of(store: &Store) -> Self {
        let (db, folders) = (&store.db, &store.folders);
        let pairs = |query| columns::rows(db, query, [], |row| row.try_into()).unwrap();
        let table = |query| {
            let values = |row: &rusqlite::Row| {
                let count = row.as_ref().column_count();
                (0..count).map(|at| row.get(at)).collect()
            };
            columns::rows(db, query, [], values).unwrap()
        };
        let query =
            "SELECT id, name, given_name, password_hash, deleted_at IS NOT NULL FROM profiles";
        let profiles = columns::rows(db, query, [], |row| {
            let (id, name, given_name, hash, is_deleted) = row.try_into()?;
            let person = Person { name, given_name, hash, is_deleted };
            Ok((id, person))
        });
        let profiles: BTreeMap<i64, Person> = profiles.unwrap().into_iter().collect();
        let saves = saves::all(db).unwrap().into_iter().map(|it| {
            let times: Vec<_> = it.save.record.steps.iter().map(|step| step.at).collect();
            (it.profile.0, it.save.record.code.to_string(), times)
        });
        let mut saves: Vec<_> = saves.filter(|save| !save.2.is_empty()).collect();
        saves.sort();
        assert!(saves.is_sorted_by(|a, b| a < b), "a save is doubled");
        let pictures = folders.album_owners().into_iter().flat_map(|id| {
            let photos = Album::new(folders.album(id)).photos().into_iter();
            photos.map(move |it| (id.0, it.key, it.is_shared))
        });
        let levels = folders.levels().is_dir().then(|| files(&folders.levels()));
        let mut levels = Vec::from_iter(levels.unwrap_or_default().into_values());
        levels.sort();
        let present = profiles.iter().filter(|it| !it.1.is_deleted);
        let options = present.map(|(&id, _)| (id, options::load(folders, ProfileId(id)).1));
        Self {
            joins: BTreeMap::from_iter(pairs("SELECT profile, heir FROM joins")),
            results: BTreeMap::from_iter(pairs(
                "SELECT id, profile FROM results UNION ALL SELECT id, profile FROM matches",
            )),
            saves: saves.into_iter().collect(),
            pictures: pictures.collect(),
            levels,
            options: options.collect(),
            bests: table("SELECT * FROM bests ORDER BY 1, 2"),
            solves: table("SELECT * FROM solves ORDER BY 1"),
            sessions: table("SELECT * FROM sessions ORDER BY 1"),
            rivals: table("SELECT * FROM match_rivals ORDER BY 1, 2"),
            profiles,
        }
    }

    pub fn heir(&self, id: i64) -> i64 {
        self.joins.get(&id).copied().unwrap_or(id)
    }

    pub fn is_present(&self, id: i64) -> bool {
        self.profiles.get(&self.heir(id)).is_some_and(|it| !it.is_deleted)
    }
}
