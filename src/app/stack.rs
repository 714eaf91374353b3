//! The app: it hands each input and reply to its screen, and goes where the screen says.

use std::any::Any;
use std::collections::VecDeque;
use std::thread;

use super::command::{Command, Request};
use super::opening::Launch;
use super::screen::{AnyScreen, Call, Context, Go, Mounted, Screen};
use super::screens::home::HomeScreen;
use super::services::{Desktop, Services, WeakToken};
use super::shell::Shell;
use super::status::{Abilities, Status, Surroundings};
use crate::store::Opening;

/// Home's place in the stack. Only the shell lies below it, and neither ever leaves.
const HOME: usize = 1;

/// More than anyone goes back through. Past it, the oldest page is closed.
const MOST_SCREENS: usize = 24;

type Input = Box<dyn FnOnce(&mut App)>;

pub struct App {
    pub services: Services,
    /// From the bottom up: pages, of which only the last is seen, and then dialogs.
    stack: Vec<Entry>,
    /// They wait here while a screen waits for the disk.
    inputs: VecDeque<Input>,
}

struct Entry {
    screen: Box<dyn AnyScreen>,
    needs_refresh: bool,
}

impl App {
    /// Reads all that the first screen needs. It waits for the disk, since no window is up yet.
    pub fn open(launch: Launch, desktop: Desktop, early: Option<Opening>) -> Self {
        let mut app = Self {
            services: Services::start(launch.folders, launch.language, desktop, early),
            stack: Vec::new(),
            inputs: VecDeque::new(),
        };
        let first = Go::push(Shell::new(launch.target)).and(Go::push(HomeScreen::default()));
        app.go(&WeakToken::default(), first);
        app.catch_up();
        while app.is_waiting() {
            thread::park();
            app.catch_up();
        }
        app.services.tidy();
        app
    }

    /// An input of the screen of this type. If none is open by its turn, it is dropped.
    pub fn send<S: Screen>(&mut self, input: impl FnOnce(&mut S, &mut Context<S>) -> Go + 'static) {
        self.queue(|app| {
            let Some(place) = app.stack.iter().rposition(|it| it.screen.screen().is::<S>()) else {
                return;
            };
            let (here, screen) = (app.surroundings(place), &mut *app.stack[place].screen);
            let from = screen.token();
            if let Some(mounted) = (screen as &mut dyn Any).downcast_mut::<Mounted<S>>() {
                let go = mounted.with(&mut app.services, here, input);
                app.go(&from, go);
            }
        });
    }

    pub fn command(&mut self, command: Command) {
        self.queue(move |app| _ = app.call(app.stack.len() - 1, Call::Command(command)));
    }

    /// By the pointer, which was aimed at this page and means nothing at a later one.
    pub fn point(&mut self, page: WeakToken, command: Command) {
        self.queue(move |app| {
            let top = app.stack.len() - 1;
            if app.stack[top].screen.token() == page {
                app.call(top, Call::Command(command));
            }
        });
    }

    pub fn back(&mut self) {
        self.queue(|app| _ = app.call(app.stack.len() - 1, Call::Back));
    }

    pub fn request(&mut self, request: Request) {
        self.queue(move |app| app.offer(&request));
    }

    /// It does not wait its turn behind the store, whose disk may hang.
    pub fn quit(&mut self) {
        self.offer(&Request::Quit);
        self.catch_up();
    }

    /// Brings every screen up to the present, and takes in the replies and inputs that wait.
    pub fn catch_up(&mut self) {
        self.services.read_clock();
        loop {
            if self.services.take_reply() || self.take_reply() || self.keep_all_up() {
                continue;
            }
            if self.is_waiting() {
                return;
            }
            let mut seen = self.page_place()..self.stack.len();
            if let Some(place) = seen.find(|&it| self.is_due_for_refresh(it)) {
                self.stack[place].needs_refresh = false;
                self.call(place, Call::Refresh);
            } else if let Some(input) = self.inputs.pop_front() {
                input(self);
            } else {
                return;
            }
        }
    }

    /// Stops all long work, and waits until what the player did is on the disk.
    pub fn shut_down(&mut self) {
        self.inputs.clear();
        self.offer(&Request::ShutDown);
        self.close(|place, _| place > HOME);
        self.services.shut_down();
    }

    /// Whether a screen waits for the disk. What the stack holds is then not ready to be shown.
    pub fn is_waiting(&self) -> bool {
        self.services.is_waiting() || self.stack.iter().any(|it| it.screen.is_waiting())
    }

    /// The shell, the page and its dialogs.
    pub fn visible(&self) -> impl Iterator<Item = &dyn AnyScreen> {
        let visible = self.stack[..1].iter().chain(&self.stack[self.page_place()..]);
        visible.map(|entry| &*entry.screen)
    }

    pub fn page(&self) -> &dyn AnyScreen {
        &*self.stack[self.page_place()].screen
    }

    /// The uppermost screen of this type, covered or not.
    pub fn find<S: Screen>(&self) -> Option<&S> {
        let mut screens = self.stack.iter().rev();
        screens.find_map(|entry| entry.screen.screen().downcast_ref())
    }

    pub fn abilities(&self) -> Abilities {
        self.stack[self.stack.len() - 1].screen.abilities()
    }

    /// What the stack says as a whole.
    pub fn status(&self) -> Status {
        let each = self.stack.iter().map(|it| it.screen.status(&self.services));
        each.fold(Status::default(), |lower, upper| upper.over(lower))
    }

    fn queue(&mut self, input: impl FnOnce(&mut Self) + 'static) {
        self.inputs.push_back(Box::new(input));
        self.catch_up();
    }

    fn take_reply(&mut self) -> bool {
        // Another's reply could close a screen that waits, which would never learn what it has written.
        let is_anyone_waiting = self.is_waiting();
        (0..self.stack.len()).any(|place| {
            let may_go = self.stack[place].screen.is_waiting() || !is_anyone_waiting;
            may_go && self.call(place, Call::Reply).is_some()
        })
    }

    /// Tells whether any screen went somewhere.
    fn keep_all_up(&mut self) -> bool {
        (0..self.stack.len()).any(|place| self.call(place, Call::KeepUp) == Some(true))
    }

    fn offer(&mut self, request: &Request) {
        let mut places = (0..self.stack.len()).rev();
        places.find_map(|place| self.call(place, Call::Hear(request)));
    }

    /// If the screen answered, tells whether it went anywhere.
    fn call(&mut self, place: usize, call: Call) -> Option<bool> {
        let (here, screen) = (self.surroundings(place), &mut self.stack[place].screen);
        let (from, go) = (screen.token(), screen.call(&mut self.services, here, call)?);
        let has_gone = !matches!(go, Go::Stay);
        self.go(&from, go);
        Some(has_gone)
    }

    fn go(&mut self, from: &WeakToken, go: Go) {
        let own = self.stack.iter().position(|it| it.screen.token() == *from);
        match go {
            Go::Stay => {}
            Go::Push(screen) => self.push(screen),
            Go::Pop => self.close(|place, _| Some(place) == own && place > HOME),
            Go::Front => self.uncover(own.unwrap_or(self.stack.len()).max(HOME)),
            Go::Home => {
                self.uncover(HOME);
                self.stack[HOME].needs_refresh = true;
            }
            Go::Ask(request) => self.offer(&request),
            Go::Both(both) => both.into_iter().for_each(|go| self.go(from, go)),
        }
    }

    fn push(&mut self, screen: Box<dyn AnyScreen>) {
        let mut place = self.stack.len();
        if screen.is_dialog() {
            self.close(|_, other| other.slot() == screen.slot());
            place = self.stack.len();
        } else if place > 0 {
            self.uncover(self.page_place());
            // Back is never to lead to the same page again, as it would once a game between two has gone.
            let pages = self.stack[..=self.page_place()].iter().map(|it| it.screen.slot());
            let slots: Vec<_> = pages.chain([screen.slot()]).collect();
            let is_oldest = |at| at == HOME + 1 && slots.len() > MOST_SCREENS;
            self.close(|at, page| {
                !page.is_dialog() && (slots[at] == slots[at + 1] || is_oldest(at))
            });
            place = self.page_place() + 1;
        }
        // A page is still seen behind a dialog, and so has nothing to come back from.
        if let Some(covered) = self.stack[..place].last_mut() {
            covered.needs_refresh |= covered.screen.is_dialog() == screen.is_dialog();
        }
        let entry = Entry { screen, needs_refresh: true };
        self.stack.insert(place, entry);
        self.call(place, Call::Open);
    }

    fn uncover(&mut self, lower: usize) {
        let stays = |entry: &Entry| entry.screen.status(&self.services).needs_answer;
        let stays: Vec<bool> = self.stack.iter().map(stays).collect();
        self.close(|place, _| place > lower && !stays[place]);
    }

    fn close(&mut self, which: impl Fn(usize, &dyn AnyScreen) -> bool) {
        for place in (0..self.stack.len()).rev() {
            if which(place, &*self.stack[place].screen) {
                self.call(place, Call::Close);
                self.stack.remove(place);
            }
        }
    }

    fn is_due_for_refresh(&self, place: usize) -> bool {
        let entry = &self.stack[place];
        entry.needs_refresh && (!entry.screen.is_dialog() || place + 1 == self.stack.len())
    }

    fn page_place(&self) -> usize {
        let is_page = |entry: &Entry| !entry.screen.is_dialog();
        self.stack.iter().rposition(is_page).unwrap_or(0)
    }

    fn surroundings(&self, place: usize) -> Surroundings {
        let (page, top) = (self.page_place(), self.stack.len() - 1);
        Surroundings {
            is_on_top: place == top,
            is_under_page: place < page,
            has_dialog: page < top,
            is_settled: self.services.is_shown && !self.is_waiting(),
            all: self.status(),
        }
    }
}
