//! A data folder and a clock, which outlast any one run of the game.

use std::cell::Cell;
use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use chrono::{Local, TimeDelta, TimeZone};
use image::{Rgb, RgbImage};
use linkslide::internals::app::{Chosen, Errand, Moment};
use linkslide::internals::game::{Action, Code, Mode, Record, Setup};
use linkslide::internals::cli::Play;
use linkslide::internals::rules::{Millis, Step};
use linkslide::internals::formats::settings::{Settings, SettingsFile};
use linkslide::internals::store::{Entry, Folders, StoreHandle, ProfileId, Store, password};
use linkslide::internals::i18n::Language;
use linkslide::internals::art;
use linkslide::internals::rules::link;
use linkslide::internals::rules::slide;
use tempfile::TempDir;

use super::Player;

/// Of every locked profile that a desk makes.
pub const PASSWORD: &str = "open sesame";

pub struct Desk {
    folder: TempDir,
    pub(super) clock: Rc<Cell<Moment>>,
    pub(super) language: Language,
    /// Seeds the dice, so that each start deals other boards, and every run the same ones.
    pub(super) starts: Cell<u64>,
    pub(super) choose_file: fn(&Errand, Language) -> Chosen,
}

impl Desk {
    /// It is noon on 18 March 2026, the player knows the rules, and there is no file dialog.
    pub fn new() -> Self {
        let noon = Local.with_ymd_and_hms(2026, 3, 18, 12, 0, 0).unwrap();
        let desk = Self {
            folder: TempDir::new().unwrap(),
            clock: Rc::new(Cell::new(Moment {
                steady: 0,
                wall: noon.to_utc(),
            })),
            language: Language::ENGLISH,
            starts: Cell::new(0),
            choose_file: |_, _| Chosen::NoDialog,
        };
        desk.with(|settings| settings.rules_seen = true)
    }

    pub fn with(self, change: impl FnOnce(&mut Settings)) -> Self {
        let (mut file, mut settings) = self.load_settings();
        change(&mut settings);
        file.save(&settings).unwrap();
        self
    }

    pub fn speaking(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub fn with_file_dialog(self, choose_file: fn(&Errand, Language) -> Chosen) -> Self {
        Self {
            choose_file,
            ..self
        }
    }

    pub fn open(self) -> Player {
        Player::launch(self, None)
    }

    pub fn play(self, code: &str) -> Player {
        Player::launch(self, Some(Play::Code(code.parse().unwrap())))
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
        self.folder.path().join(name)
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

    pub fn results(&self) -> Vec<Entry> {
        self.store().results().unwrap()
    }

    fn keeper(&self) -> StoreHandle {
        StoreHandle::start(self.folders(), |_| {}).0
    }

    /// Makes a profile before the game is opened, and leaves it logged in.
    pub fn add_profile(&self, name: &'static str, locked: bool) -> ProfileId {
        let hash = locked.then(|| password::hash(PASSWORD).unwrap());
        let create = move |store: &mut Store| {
            let id = store.create_profile(name, hash, false)?.id;
            store.remember(id).map(|()| id)
        };
        self.keeper().ask(create).unwrap()
    }

    /// Stores wins before the game is opened. Each is a code, the time that a move takes, and how
    /// many days ago it was played.
    pub fn add_wins(&self, profile: ProfileId, wins: &[(&str, Millis, i64)]) {
        let keeper = self.keeper();
        for &(code, pace, days_ago) in wins {
            let record = winning_record(code.parse().unwrap(), pace);
            let outcome = record.replay().unwrap().outcome();
            let standing = keeper.standing(profile, record.code);
            let ago = TimeDelta::days(days_ago) + TimeDelta::minutes(pace as i64 % 170);
            keeper.begin(
                profile,
                Record {
                    steps: Vec::new(),
                    ..record.clone()
                },
                standing,
            );
            keeper.finish(
                profile,
                record,
                outcome,
                standing,
                self.clock.get().wall - ago,
                |_| {},
            );
        }
        keeper.flush();
    }
}

fn winning_record(code: Code, pace: Millis) -> Record {
    let setup = Setup::of(code).unwrap();
    let look = match code.mode {
        Mode::Campaign(level) => &link::campaign(level).tiles,
        Mode::Numbers => "digits",
        Mode::Slide(_) => "fox",
        _ => "classic",
    };
    let actions: Vec<_> = match &setup {
        Setup::Link(setup) => {
            let line = link::deal(&setup.plan, code.seed, 0).line.into_iter();
            line.map(link::Action::Pair).map(Action::Link).collect()
        }
        Setup::Slide(board) => {
            let tiles = slide::Solver::new(None).short(board).tiles.into_iter();
            tiles.map(slide::Action::Slide).map(Action::Slide).collect()
        }
    };
    let steps = actions.into_iter().zip(1..).map(|(action, count)| Step {
        at: count * pace,
        action,
    });
    Record {
        code,
        title: String::new(),
        look: look.into(),
        setup,
        steps: steps.collect(),
    }
}
