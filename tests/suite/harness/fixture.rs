//! A data folder and a clock, which outlast any one run of the game.

use std::cell::Cell;
use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use chrono::{Local, TimeDelta, TimeZone};
use image::{Rgb, RgbImage};
use linkslide::internals::app::opening::{FileRequest, Target};
use linkslide::internals::app::services::Chosen;
use linkslide::internals::art;
use linkslide::internals::formats::settings::{Settings, SettingsFile};
use linkslide::internals::game::{Action, Art, Attempt, Code, Record, Setup};
use linkslide::internals::i18n::Language;
use linkslide::internals::rules::link;
use linkslide::internals::rules::slide;
use linkslide::internals::rules::{Millis, Step};
use linkslide::internals::session::Moment;
use linkslide::internals::store::{
    Folders, ProfileId, Save, Store, StoreHandle, password, profiles, progress, results, seen,
};
use tempfile::TempDir;

use super::Player;

/// Of every locked profile that a fixture makes.
pub const PASSWORD: &str = "open sesame";

pub struct Fixture {
    folder: PathBuf,
    /// Unless another process owns the folder.
    _temporary: Option<TempDir>,
    pub(super) clock: Rc<Cell<Moment>>,
    pub(super) language: Language,
    /// Seeds the dice, so that each start deals other boards, and every run the same ones.
    pub(super) starts: Cell<u64>,
    pub(super) choose_file: fn(&FileRequest, Language) -> Chosen,
    pub copied_picture: fn() -> Option<image::RgbaImage>,
}

impl Fixture {
    /// It is noon on 18 March 2026, the player knows the rules and all the ways to slide, and
    /// there is no file dialog.
    pub fn new() -> Self {
        let temporary = TempDir::new().unwrap();
        let fixture = Self::in_folder(temporary.path().into());
        Self { _temporary: Some(temporary), ..fixture }
    }

    pub(super) fn in_folder(folder: PathBuf) -> Self {
        let noon = Local.with_ymd_and_hms(2026, 3, 18, 12, 0, 0).unwrap();
        let fixture = Self {
            folder,
            _temporary: None,
            clock: Rc::new(Cell::new(Moment { steady: 0, wall: noon.to_utc() })),
            language: Language::ENGLISH,
            starts: Cell::new(0),
            choose_file: |_, _| Chosen::NoDialog,
            copied_picture: || None,
        };
        fixture.with(|settings| (settings.rules_seen, settings.sliding.more) = (true, true))
    }

    pub fn with(self, change: impl FnOnce(&mut Settings)) -> Self {
        let (mut file, mut settings) = self.load_settings();
        change(&mut settings);
        file.save(&settings).unwrap();
        self
    }

    /// Other deals than every other test's.
    pub fn dealing_from(self, seed: u64) -> Self {
        self.starts.set(seed);
        self
    }

    pub fn speaking(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub fn with_file_dialog(self, choose_file: fn(&FileRequest, Language) -> Chosen) -> Self {
        Self { choose_file, ..self }
    }

    pub fn open(self) -> Player {
        Player::launch(self, None)
    }

    pub fn play(self, code: &str) -> Player {
        Player::launch(self, Some(Target::Code(code.parse().unwrap())))
    }

    /// Moves the two clocks without telling the game. In sleep, some systems stop the steady one.
    pub fn pass(&self, steady: Millis, wall: Millis) {
        let now = self.clock.get();
        self.clock.set(Moment {
            steady: now.steady + steady,
            wall: now.wall + TimeDelta::milliseconds(wall as i64),
        });
    }

    pub fn folders(&self) -> Folders {
        Folders::find(Some(self.path("data"))).unwrap()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn write(&self, name: &str, contents: &str) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    /// Writes a picture that is unlike that of any other `pattern`.
    pub fn photo(&self, name: &str, pattern: u32) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let stripes = |x: u32, y: u32| (x / (4 + 5 * pattern) + y * (pattern % 2) / 9) % 2 * 200;
        let colour = |x, y| Rgb([stripes(x, y) as u8, (x * 2) as u8, (y * 2) as u8]);
        RgbImage::from_fn(120, 90, colour).save(&path).unwrap();
        path
    }

    /// As `settings.toml` has them.
    pub fn settings(&self) -> Settings {
        self.load_settings().1
    }

    fn load_settings(&self) -> (SettingsFile, Settings) {
        let (file, settings, _) =
            SettingsFile::load(self.folders().settings(), &art::tile_set_keys());
        (file, settings)
    }

    pub fn store(&self) -> Store {
        Store::read_only(&self.folders()).unwrap()
    }

    pub fn results(&self) -> Vec<results::Entry> {
        results::all(&self.store()).unwrap()
    }

    fn handle(&self) -> StoreHandle {
        StoreHandle::start(self.folders(), None, |_| {}).0
    }

    /// Makes a profile before the game is opened, and leaves it logged in.
    pub fn add_profile(&self, name: &'static str, locked: bool) -> ProfileId {
        let hash = locked.then(|| password::hash(PASSWORD).unwrap());
        let create = move |store: &mut Store| {
            let id = profiles::create(store, name, hash, false)?.id;
            profiles::remember(store, id, true).map(|()| id)
        };
        self.handle().ask(create).unwrap()
    }

    /// Stores wins before the game is opened. Each is a code, the time that a move takes, and how
    /// many days ago it was played.
    pub fn add_wins(&self, profile: ProfileId, wins: &[(&str, Millis, i64)]) {
        let handle = self.handle();
        for &(code, pace, days_ago) in wins {
            let record = winning_record(code.parse().unwrap(), pace);
            let outcome = record.replay().unwrap().outcome();
            let deal = record.unplayed();
            let attempt = handle.ask(move |store| {
                let is_seen = seen::is_seen(store, profile, &deal)?;
                Ok(Attempt::of(&deal, is_seen, &progress::reached(store, profile)?))
            });
            let conditions = attempt.unwrap().into();
            let ago = TimeDelta::days(days_ago) + TimeDelta::minutes(pace as i64 % 170);
            handle.begin(
                profile,
                Save { record: record.unplayed(), ms: 0, conditions, rivals: Vec::new() },
            );
            handle.finish(
                profile,
                record,
                outcome,
                conditions,
                self.clock.get().wall - ago,
                |_| {},
            );
        }
        handle.flush();
    }
}

fn winning_record(code: Code, pace: Millis) -> Record {
    let setup = Setup::of(code).unwrap();
    let look = match code.mode.family().art {
        Art::ThemedTiles(set) => set(code.mode.variant()),
        Art::FixedTiles(set) => set,
        Art::Picture | Art::Journey => "fox",
        Art::Numbers => "numbers",
        Art::ChosenTiles => "classic",
    };
    let actions: Vec<_> = match &setup {
        Setup::Link(setup) => {
            let line = link::deal(&setup.plan, code.seed, 0).line.into_iter();
            line.map(link::Action::Pair).map(Action::Link).collect()
        }
        Setup::Series(_) => unreachable!("no code deals one"),
        Setup::Slide(board) => {
            let tiles = slide::Solver::default().short(board).tiles.into_iter();
            tiles.map(slide::Action::Slide).map(Action::Slide).collect()
        }
    };
    let steps =
        actions.into_iter().zip(1..).map(|(action, count)| Step { at: count * pace, action });
    Record { code, title: String::new(), look: look.into(), setup, steps: steps.collect() }
}
