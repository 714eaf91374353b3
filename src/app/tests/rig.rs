//! One screen alone, with real services on a temporary folder and no window.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use chrono::{Local, TimeDelta, TimeZone};
use tempfile::TempDir;

use crate::app::command::{Command, Request};
use crate::app::opening::Launch;
use crate::app::screen::{AnyScreen, Call, Context, Go, Mounted, Screen};
use crate::app::services::{Chosen, Cue, Desktop, Services};
use crate::app::stack::App;
use crate::app::status::{Status, Surroundings};
use crate::i18n::Language;
use crate::rules::{Dice, Millis};
use crate::session::Moment;
use crate::store::Folders;

/// Only a hung worker takes this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// A desktop whose clock stands at noon on 18 March 2026 until it is moved.
pub struct World {
    pub folder: TempDir,
    pub clipboard: Rc<RefCell<String>>,
    clock: Rc<Cell<Moment>>,
    is_woken: Arc<AtomicBool>,
}

impl World {
    pub fn new() -> Self {
        let wall = Local.with_ymd_and_hms(2026, 3, 18, 12, 0, 0).unwrap().to_utc();
        Self {
            folder: TempDir::new().unwrap(),
            clipboard: Rc::default(),
            clock: Rc::new(Cell::new(Moment { steady: 0, wall })),
            is_woken: Arc::default(),
        }
    }

    pub fn services(&self) -> Services {
        let mut services =
            Services::start(self.folders(), Some(Language::ENGLISH), self.desktop(), None);
        services.is_shown = true;
        services.options.settings.rules_seen = true;
        services
    }

    /// The whole stack, for what lies between screens.
    pub fn app(&self) -> App {
        let launch =
            Launch { folders: self.folders(), language: Some(Language::ENGLISH), target: None };
        let mut app = App::open(launch, self.desktop(), None);
        app.services.is_shown = true;
        app.services.options.settings.rules_seen = true;
        app
    }

    /// Until no worker has anything more to say.
    pub fn settle(&self, app: &mut App) {
        app.catch_up();
        while self.needs_briefing(&app.services) {
            app.catch_up();
        }
    }

    pub fn pass(&self, ms: Millis) {
        let Moment { steady, wall } = self.clock.get();
        let (steady, wall) = (steady + ms, wall + TimeDelta::milliseconds(ms as i64));
        self.clock.set(Moment { steady, wall });
    }

    fn needs_briefing(&self, services: &Services) -> bool {
        services.wait_for_workers();
        self.is_woken.swap(false, SeqCst)
    }

    fn folders(&self) -> Folders {
        Folders::find(Some(self.folder.path().join("data"))).unwrap()
    }

    fn desktop(&self) -> Desktop {
        let (clock, is_woken) = (self.clock.clone(), self.is_woken.clone());
        let (copied, pasted) = (self.clipboard.clone(), self.clipboard.clone());
        Desktop {
            now: Box::new(move || clock.get()),
            wake: Arc::new(move || is_woken.store(true, SeqCst)),
            dice: Dice::new(1, 0),
            room_address: ([127, 0, 0, 1], 0).into(),
            play: Box::new(|_, _| {}),
            set_music: Box::new(|_| {}),
            file_dialog: Box::new(|_, _| Box::new(|| Chosen::NoDialog)),
            copy_text: Box::new(move |text| *copied.borrow_mut() = text.into()),
            copied_text: Box::new(move || pasted.borrow().clone()),
            copied_picture: || None,
            open_folder: |_| Ok(()),
            program: vec!["linkslide".into()],
        }
    }
}

/// Each method waits for all that it sets going, and gives where the screen said to go meanwhile.
pub struct Alone<S> {
    mounted: Box<Mounted<S>>,
    /// What the screen is told of the stack. At first it is on top.
    pub here: Surroundings,
    /// What it answered as it opened.
    pub opening: Answers,
    pub services: Services,
    pub world: World,
}

/// A screen's answers in their order, without the `Stay`s.
#[derive(Default)]
pub struct Answers(pub Vec<Go>);

impl<S: Screen> Alone<S> {
    pub fn open(make: impl FnOnce(&mut Services) -> S) -> Self {
        let world = World::new();
        let mut services = world.services();
        let screen = make(&mut services);
        Self::mount(Answers(vec![Go::push(screen)]).take_pushed(), services, world)
    }

    fn mount(mounted: Box<Mounted<S>>, services: Services, world: World) -> Self {
        let here = Surroundings { is_on_top: true, is_settled: true, ..Surroundings::default() };
        let mut alone = Self { mounted, here, opening: Answers::default(), services, world };
        alone.opening = alone.call(Call::Open);
        alone.refresh();
        alone
    }

    /// Closes this screen, and opens on the same services the one that it pushed.
    pub fn follow<T: Screen>(mut self, mut answers: Answers) -> Alone<T> {
        self.call(Call::Close);
        Alone::mount(answers.take_pushed(), self.services, self.world)
    }

    pub fn replace<T: Screen>(self, screen: T) -> Alone<T> {
        self.follow(Answers(vec![Go::push(screen)]))
    }

    /// Waits, with the clock still, for what a long search will bring.
    pub fn until(&mut self, is_so: impl Fn(&S) -> bool) {
        let start = Instant::now();
        while !is_so(self.screen()) {
            assert!(start.elapsed() < PATIENCE, "it never came to pass");
            thread::sleep(Duration::from_millis(5));
            self.wait(0);
        }
    }

    pub fn status(&self) -> Status {
        self.mounted.status(&self.services)
    }

    pub fn screen(&self) -> &S {
        self.mounted.screen().downcast_ref().unwrap()
    }

    pub fn input<G: Into<Go>>(
        &mut self,
        input: impl FnOnce(&mut S, &mut Context<S>) -> G,
    ) -> Answers {
        self.services.read_clock();
        let go = self.mounted.with(&mut self.services, self.here, input).into();
        self.settle_after(Some(go))
    }

    pub fn command(&mut self, command: Command) -> Answers {
        self.call(Call::Command(command))
    }

    pub fn back(&mut self) -> Answers {
        self.call(Call::Back)
    }

    /// `None` if it passes the request on.
    pub fn hear(&mut self, request: &Request) -> Option<Answers> {
        let go = self.mounted.call(&mut self.services, self.here, Call::Hear(request));
        let is_taken = go.is_some();
        Some(self.settle_after(go)).filter(|_| is_taken)
    }

    /// As when the player comes back to it.
    pub fn refresh(&mut self) -> Answers {
        self.call(Call::Refresh)
    }

    pub fn wait(&mut self, ms: Millis) -> Answers {
        self.world.pass(ms);
        self.settle_after(None)
    }

    /// The passing notices since the last call, in English.
    pub fn notices(&mut self) -> Vec<String> {
        let said = self.services.notices.take_cues().into_iter().filter_map(|cue| match cue {
            Cue::Say(notice) => Some(notice.to_string()),
            _ => None,
        });
        said.collect()
    }

    fn call(&mut self, call: Call) -> Answers {
        let go = self.mounted.call(&mut self.services, self.here, call);
        self.settle_after(go)
    }

    fn settle_after(&mut self, go: Option<Go>) -> Answers {
        let mut answers = Answers::default();
        answers.add(go.into());
        self.services.read_clock();
        loop {
            while self.services.take_reply() {}
            while let Some(go) = self.mounted.call(&mut self.services, self.here, Call::Reply) {
                answers.add(go);
            }
            answers.add(self.mounted.call(&mut self.services, self.here, Call::KeepUp).into());
            if !self.world.needs_briefing(&self.services) {
                return answers;
            }
        }
    }
}

impl Answers {
    pub fn stays(&self) -> bool {
        self.0.is_empty()
    }

    pub fn pops(&self) -> bool {
        self.0.iter().any(|go| matches!(go, Go::Pop))
    }

    pub fn requests(&self) -> impl Iterator<Item = &Request> {
        self.0.iter().filter_map(|go| match go {
            Go::Ask(request) => Some(&**request),
            _ => None,
        })
    }

    /// It has not been opened yet.
    pub fn pushed<T: Screen>(&self) -> Option<&T> {
        self.0.iter().find_map(|go| match go {
            Go::Push(pushed) => pushed.screen().downcast_ref(),
            _ => None,
        })
    }

    fn take_pushed<T: Screen>(&mut self) -> Box<Mounted<T>> {
        let pushed = self.0.drain(..).find_map(|go| match go {
            Go::Push(pushed) => (pushed as Box<dyn Any>).downcast().ok(),
            _ => None,
        });
        pushed.expect("no such screen was pushed")
    }

    fn add(&mut self, go: Go) {
        match go {
            Go::Stay => {}
            Go::Both(both) => both.into_iter().for_each(|go| self.add(go)),
            go => self.0.push(go),
        }
    }
}
