//! Three households that play, take over, lock, delete and export, with a ledger of what they did.

use std::collections::BTreeSet;

use image::RgbaImage;

use super::super::*;
use super::state::State;
use crate::images::Album;
use crate::rules::Dice;
use crate::store::moving::{Arrival, Lock, Question, Travellers};

pub struct History {
    pub dice: Dice,
    pub homes: Vec<(TempDir, Store)>,
    pub exports: Vec<Export>,
    pub ledger: Ledger,
    /// Makes every step, name, hash and photo unlike the others.
    count: u32,
}

pub struct Export {
    pub path: PathBuf,
    /// Of the folder that it was made from, and those of its profiles that went along.
    pub state: State,
    pub travellers: Vec<i64>,
}

/// What was done, in the order of time.
#[derive(Default)]
pub struct Ledger {
    pub passwords: Vec<(i64, Option<String>)>,
    pub deletions: Vec<(i64, bool)>,
    /// Who last took each of Guest's results and matches, and photos.
    pub heirs: BTreeMap<i64, i64>,
    pub photo_heirs: BTreeMap<String, i64>,
    /// Everyone who has had each photo.
    pub photo_owners: BTreeSet<(i64, String)>,
    /// The code and the times of the steps of each game that was finished or replaced.
    pub ended: Vec<(String, Vec<u64>)>,
}

impl History {
    pub fn new(seed: u64) -> Self {
        let home = |_| {
            let (temporary, folders) = folder_in_memory();
            (temporary, open(&folders))
        };
        Self {
            dice: Dice::new(seed, 0),
            homes: (0..3).map(home).collect(),
            exports: Vec::new(),
            ledger: Ledger::default(),
            count: 0,
        }
    }

    /// Anything but an import.
    pub fn live_a_little(&mut self, home: usize) {
        self.count += 1;
        let store = &self.homes[home].1;
        let mut players = Vec::from_iter(profiles::list(store).unwrap().iter().map(|it| it.id));
        players.push(GUEST);
        let player = players[self.dice.below(players.len())];
        match self.dice.below(20) {
            0..=5 => self.play(home, player),
            6 | 7 => self.finish(home, player),
            8 | 9 => self.make_profile(home),
            10 | 11 if player != GUEST => self.change_profile(home, player),
            12 => self.bring_back_or_erase(home),
            13 | 14 => self.change_album(home, player),
            15 => self.change_files(home, player),
            16 => self.play_match(home, player),
            17 => self.export(home, Travellers::Only(player)),
            _ => self.export(home, Travellers::AllBut(Vec::new())),
        }
    }

    pub fn export(&mut self, home: usize, travellers: Travellers) {
        let (temporary, store) = &self.homes[home];
        let path = temporary.path().join(self.exports.len().to_string());
        export_to(store, &travellers, &path).unwrap();
        let state = State::of(store);
        let present = state.profiles.keys().filter(|&&id| state.is_present(id));
        let travellers = match travellers {
            Travellers::Only(id) => vec![id.0],
            Travellers::AllBut(_) => present.copied().collect(),
        };
        self.exports.push(Export { path, state, travellers });
    }

    /// Now and then, two profiles of one name are taken to be one person.
    pub fn import(&mut self, home: usize, export: usize) -> Added {
        let store = &mut self.homes[home].1;
        let arrival = Arrival::unpack(&self.exports[export].path, &store.folders, &|_, _| true);
        let arrival = arrival.unwrap();
        let mut joined = Vec::new();
        for question in arrival.questions(store).unwrap() {
            if let Question::SamePerson { here, there, .. } = question
                && self.dice.below(2) == 0
            {
                arrival.join(store, here.0, there.0).unwrap();
                joined.push((here.0.max(there.0), [here.1, there.1] != [Lock::None, Lock::None]));
            }
        }
        let added = arrival.merge(store).unwrap();
        for (id, was_locked) in joined {
            let hash = profiles::password_hash(store, profiles::current_id(store, id));
            let hash = hash.unwrap();
            assert!(hash.is_some() || !was_locked, "a join took a lock away");
            self.ledger.passwords.extend(hash.map(|it| (id.0, Some(it))));
            self.ledger.deletions.push((id.0, false));
        }
        added
    }

    /// Goes on with a saved game, or begins one of a few deals, so that homes meet on them.
    fn play(&mut self, home: usize, player: ProfileId) {
        let store = &mut self.homes[home].1;
        let saves = saves::list(store, player).unwrap();
        let code = match saves.get(self.dice.below(saves.len() + 1)) {
            Some(summary) => saves::resume(store, player, summary).map(|_| summary.code),
            None => {
                let deals = ["numbers-1", "numbers-2", "classic-20260301", "classic-3"];
                let record = Record {
                    code: code(deals[self.dice.below(deals.len())]),
                    ..first_steps(&GAME, 0)
                };
                let old = saves::in_place_of(store, player, &record).unwrap();
                let old = old.and_then(|it| saves::resume(store, player, &it).unwrap());
                self.ledger.ended.extend(old.map(|it| log(&it.record)));
                let (code, standing) = (record.code, attempt(store, player, record.code));
                saves::begin(store, player, save_of(record, standing)).map(|()| code)
            }
        };
        for _ in 0..self.dice.below(3) {
            self.count += 1;
            let mut step = GAME.record.steps[0].clone();
            step.at = self.count.into();
            saves::step(store, player, *code.as_ref().unwrap(), step).unwrap();
        }
    }

    fn finish(&mut self, home: usize, profile: ProfileId) {
        let store = &mut self.homes[home].1;
        let Some(summary) = saves::list(store, profile).unwrap().pop() else {
            let figures = outcome(true, self.count, 1, 1);
            add_at(store, profile, code("campaign-01-1"), figures, Utc::now());
            return;
        };
        let save = saves::resume(store, profile, &summary).unwrap().unwrap();
        self.ledger.ended.push(log(&save.record));
        let game = results::Finished {
            profile,
            record: save.record,
            outcome: outcome(true, self.count, 1, 1),
            conditions: save.conditions,
            at: Utc::now(),
        };
        finish::game(store, game).unwrap();
    }

    fn play_match(&mut self, home: usize, player: ProfileId) {
        let (store, mode) = (&mut self.homes[home].1, code("slide-3x3-1"));
        keep(store, player, duel(self.count, 1));
        add_solve(store, player, mode);
        if self.dice.below(3) == 0 {
            crate::store::sessions::start(store, player, mode.mode).unwrap();
        }
    }

    fn make_profile(&mut self, home: usize) {
        let store = &mut self.homes[home].1;
        let (name, takes_over) = (["Ann", "Bo", "Cy"][self.dice.below(3)], self.dice.below(3) > 0);
        let hash = (self.dice.below(3) == 0).then(|| format!("hash {}", self.count));
        let before = State::of(store);
        let Ok(Profile { id, .. }) = profiles::create(store, name, hash.clone(), takes_over) else {
            return;
        };
        self.ledger.passwords.extend(hash.map(|it| (id.0, Some(it))));
        self.ledger.deletions.push((id.0, false));
        if takes_over {
            let album = |id| Album::new(store.folders.album(id));
            album(GUEST).give_to(&album(id)).unwrap();
            let guests = before.results.iter().filter(|it| *it.1 == 0);
            self.ledger.heirs.extend(guests.map(|it| (*it.0, id.0)));
            for (_, key, _) in before.pictures.into_iter().filter(|it| it.0 == 0) {
                self.ledger.photo_heirs.insert(key.clone(), id.0);
                self.ledger.photo_owners.insert((id.0, key));
            }
        }
    }

    fn change_profile(&mut self, home: usize, id: ProfileId) {
        let store = &mut self.homes[home].1;
        match self.dice.below(5) {
            0 => profiles::rename(store, id, &format!("Name {}", self.count)).unwrap(),
            1 | 2 => {
                profiles::retire(store, id, Utc::now()).unwrap();
                self.ledger.deletions.push((id.0, true));
            }
            _ => {
                let hash = (self.dice.below(3) > 0).then(|| format!("hash {}", self.count));
                profiles::set_password(store, id, hash.clone()).unwrap();
                self.ledger.passwords.push((id.0, hash));
            }
        }
    }

    fn bring_back_or_erase(&mut self, home: usize) {
        let store = &mut self.homes[home].1;
        match profiles::retired(store).unwrap().first() {
            Some((profile, _)) if self.dice.below(2) == 0 => {
                profiles::bring_back(store, profile.id).unwrap();
                self.ledger.deletions.push((profile.id.0, false));
            }
            _ => erase_all_deleted(store),
        }
    }

    fn change_album(&mut self, home: usize, player: ProfileId) {
        let album = Album::new(self.homes[home].1.folders.album(player));
        // Guest's are not changed, or it would be a later word than a takeover elsewhere.
        match album.photos().first().filter(|_| player != GUEST) {
            Some(photo) => album.share(&photo.key, !photo.is_shared).unwrap(),
            None => {
                let photo = album.add_photo("猫".into(), RgbaImage::new(self.count, 1));
                self.ledger.photo_owners.insert((player.0, photo.unwrap().key));
            }
        }
    }

    fn change_files(&mut self, home: usize, player: ProfileId) {
        let store = &mut self.homes[home].1;
        let level = store.folders.levels().join(format!("{home}-{}.toml", self.count % 2));
        if !level.exists() {
            write(&level, &format!("kinds = {}", self.count));
        }
        let (mut file, before) = options::load(&store.folders, player);
        let mut settings = before.clone();
        match self.dice.below(2) {
            0 => settings.text_size = [100, 125, 150][self.dice.below(3)],
            _ => settings.high_contrast ^= true,
        }
        if player == GUEST {
            let all = State::of(store).profiles.into_keys().skip(1).map(ProfileId);
            options::shield_profiles(&store.folders, all, &before, &settings).unwrap();
        }
        let chosen = file.changed_keys(&settings);
        file.save(&settings).unwrap();
        options::note_chosen(store, player, &chosen).unwrap();
    }
}

fn log(record: &Record) -> (String, Vec<u64>) {
    let times = record.steps.iter().map(|step| step.at);
    (record.code.to_string(), times.collect())
}
