//! What a screen is, what it is given, and what it answers.

use std::any::{Any, type_name};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use super::command::{Command, Request};
use super::services::{Address, Inbox, Services, WeakToken, Worker};
use super::status::{Abilities, Status, Surroundings};
use crate::i18n::Message;
use crate::store::{ProfileId, Store, profiles};

/// A page or a dialog. It owns its state and its pending work. It names another screen only to
/// open it, and is never given one.
pub trait Screen: Sized + 'static {
    const IS_DIALOG: bool = false;

    /// Screens in one slot take each other's place, so that repeated keys pile nothing up: dialogs
    /// anywhere in the stack, and pages where one would lie right on the other.
    fn slot(&self) -> &'static str {
        type_name::<Self>()
    }

    /// Fills in what differs from the default.
    fn status(&self, _: &Services, _: &mut Status) {}

    /// While it is on top. It is apart from the status, which is read too often to search a board.
    fn abilities(&self) -> Abilities {
        Abilities::default()
    }

    /// Once, as it comes onto the stack.
    fn open(&mut self, _: &mut Context<Self>) -> Go {
        Go::Stay
    }

    /// Reads what it shows: before it is first seen, and whenever the player comes back to it.
    fn refresh(&mut self, _: &mut Context<Self>) {}

    /// After every input and reply, and when its `next_wake` is due, even while it is covered.
    fn keep_up(&mut self, _: &mut Context<Self>) -> Go {
        Go::Stay
    }

    /// Esc, or its Back or Close button.
    fn back(&mut self, _: &mut Context<Self>) -> Go {
        Go::Pop
    }

    fn command(&mut self, _: &mut Context<Self>, _: Command) -> Go {
        Go::Stay
    }

    /// `None` passes it on down the stack.
    fn hear(&mut self, _: &mut Context<Self>, _: &Request) -> Option<Go> {
        None
    }

    /// Once, as it leaves the stack, for whatever reason.
    fn close(&mut self, _: &mut Context<Self>) {}
}

/// Where to go, from the screen that answers.
#[must_use]
pub enum Go {
    Stay,
    /// A page also closes the dialogs, but for one that needs an answer.
    Push(Box<dyn AnyScreen>),
    /// Closes this screen.
    Pop,
    /// Closes all that lies over this screen.
    Front,
    /// Closes all that lies over Home.
    Home,
    Ask(Box<Request>),
    Both(Box<[Self; 2]>),
}

impl Go {
    pub fn push(screen: impl Screen) -> Self {
        let inbox = Inbox::default();
        Self::Push(Box::new(Mounted { screen, inbox }))
    }

    pub fn replace(screen: impl Screen) -> Self {
        Self::Pop.and(Self::push(screen))
    }

    pub fn ask(request: Request) -> Self {
        Self::Ask(Box::new(request))
    }

    /// Says it in the dialog that it came from, or else in one of its own.
    pub fn problem(why: impl Into<Message>) -> Self {
        Self::ask(Request::Problem(why.into()))
    }

    pub fn and(self, next: Self) -> Self {
        match (self, next) {
            (Self::Stay, only) | (only, Self::Stay) => only,
            (first, next) => Self::Both(Box::new([first, next])),
        }
    }
}

impl From<()> for Go {
    fn from((): ()) -> Self {
        Self::Stay
    }
}

impl From<Option<Self>> for Go {
    fn from(go: Option<Self>) -> Self {
        go.unwrap_or(Self::Stay)
    }
}

type Reply<S> = Box<dyn FnOnce(&mut S, &mut Context<S>) -> Go + Send>;

/// The services, with the way by which answers get back to the screen `S`.
pub struct Context<'a, S> {
    services: &'a mut Services,
    inbox: &'a Inbox<Reply<S>>,
    pub here: Surroundings,
}

impl<S> Deref for Context<'_, S> {
    type Target = Services;

    fn deref(&self) -> &Services {
        self.services
    }
}

impl<S> DerefMut for Context<'_, S> {
    fn deref_mut(&mut self) -> &mut Services {
        self.services
    }
}

impl<S: Screen> Context<'_, S> {
    /// Asks the store about the profile that is logged in.
    pub fn query<T: Send + 'static>(
        &self,
        question: impl Fn(&mut Store, ProfileId) -> Result<T, Message> + Send + 'static,
    ) -> Task<'_, S, Result<T, Message>> {
        let me = self.profile.id;
        let question = move |store: &mut Store| question(store, profiles::current_id(store, me));
        self.task(move |deliver| self.store.query(question, deliver))
    }

    /// Like [`Self::query`], but a failure is shown as a warning, and gives an empty answer.
    pub fn read<T: Default + Send + 'static>(
        &self,
        question: impl Fn(&mut Store, ProfileId) -> Result<T, Message> + Send + 'static,
    ) -> Task<'_, S, T> {
        let (query, warn) = (self.query(question), self.database_warner());
        self.task(move |deliver| {
            (query.start)(Box::new(|answer| {
                deliver(answer.map_err(warn).unwrap_or_default());
            }));
        })
    }

    pub fn run<T: Send + 'static>(
        &self,
        worker: Worker,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Task<'_, S, T> {
        self.task(move |deliver| self.workers.spawn(worker, move || deliver(work())))
    }

    /// For a dialog or a thread to reach this screen by, as often as it likes.
    pub fn callback<T: Send + 'static, G: Into<Go>>(
        &self,
        then: impl FnOnce(&mut S, &mut Context<S>, T) -> G + Clone + Send + Sync + 'static,
    ) -> Callback<T> {
        let address = self.inbox.address(&self.wake);
        let send = move |value| address.clone().send(reply(then.clone(), value));
        Callback { send: Arc::new(send), screen: self.inbox.owner() }
    }

    /// Once the screen's answer has been followed, as when a game must be put away first.
    pub fn afterwards<G: Into<Go>>(
        &self,
        then: impl FnOnce(&mut S, &mut Context<S>) -> G + Send + 'static,
    ) {
        self.task(|deliver| deliver(())).wait(|screen, cx, ()| then(screen, cx));
    }

    /// The player waits for it, and is told if it fails.
    pub fn write(
        &self,
        change: impl Fn(&mut Store, ProfileId) -> Result<(), Message> + Send + 'static,
    ) {
        self.query(change).wait(|_, cx, done| cx.notices.say_if_failed(done));
    }

    fn task<'a, T>(&'a self, start: impl FnOnce(Deliver<T>) + 'a) -> Task<'a, S, T> {
        Task { address: self.inbox.address(&self.wake), start: Box::new(start) }
    }
}

fn reply<S, T: Send + 'static, G: Into<Go>>(
    then: impl FnOnce(&mut S, &mut Context<S>, T) -> G + Send + 'static,
    value: T,
) -> Reply<S> {
    Box::new(move |screen, cx| then(screen, cx, value).into())
}

type Deliver<T> = Box<dyn FnOnce(T) + Send>;

/// Work on another thread. Its answer goes to the screen that asked, and dies with it.
#[must_use = "it starts with `then` or `wait`"]
pub struct Task<'a, S, T> {
    address: Address<Reply<S>>,
    start: Box<dyn FnOnce(Deliver<T>) + 'a>,
}

impl<S: Screen, T: Send + 'static> Task<'_, S, T> {
    /// The answer dies with this token too, as when a later task has taken this one's place.
    pub fn tied_to(mut self, token: WeakToken) -> Self {
        self.address = self.address.tied_to(token);
        self
    }

    /// The player goes on meanwhile.
    pub fn then<G: Into<Go>>(
        self,
        then: impl FnOnce(&mut S, &mut Context<S>, T) -> G + Send + 'static,
    ) {
        let Self { address, start } = self;
        start(Box::new(move |answer| address.send(reply(then, answer))));
    }

    /// Meanwhile the window stays as it is, clocks stand still, and inputs wait in their order.
    pub fn wait<G: Into<Go>>(
        mut self,
        then: impl FnOnce(&mut S, &mut Context<S>, T) -> G + Send + 'static,
    ) {
        self.address = self.address.awaited();
        self.then(then);
    }
}

#[derive(Clone)]
pub struct Callback<T> {
    send: Arc<dyn Fn(T) + Send + Sync>,
    screen: WeakToken,
}

impl<T> Callback<T> {
    pub fn send(&self, value: T) {
        (self.send)(value);
    }

    /// Whether its screen is still open.
    pub fn is_alive(&self) -> bool {
        self.screen.is_alive()
    }
}

/// The methods of [`Screen`] that take a context, and the next of its replies.
#[derive(Clone, Copy)]
pub enum Call<'a> {
    Open,
    Refresh,
    KeepUp,
    Back,
    Command(Command),
    Hear(&'a Request),
    Reply,
    Close,
}

/// A screen of any type, as the stack holds it.
pub trait AnyScreen: Any {
    fn screen(&self) -> &dyn Any;
    fn is_dialog(&self) -> bool;
    fn slot(&self) -> &'static str;
    fn status(&self, services: &Services) -> Status;
    fn abilities(&self) -> Abilities;
    /// It lives as long as the screen, and is no other's.
    fn token(&self) -> WeakToken;
    fn is_waiting(&self) -> bool;
    /// `None` for a request that it passes on, and where it has no reply.
    fn call(&mut self, services: &mut Services, here: Surroundings, call: Call) -> Option<Go>;
}

pub(super) struct Mounted<S> {
    screen: S,
    inbox: Inbox<Reply<S>>,
}

impl<S> Mounted<S> {
    pub fn with<T>(
        &mut self,
        services: &mut Services,
        here: Surroundings,
        input: impl FnOnce(&mut S, &mut Context<S>) -> T,
    ) -> T {
        let inbox = &self.inbox;
        let mut cx = Context { services, inbox, here };
        input(&mut self.screen, &mut cx)
    }
}

impl<S: Screen> AnyScreen for Mounted<S> {
    fn screen(&self) -> &dyn Any {
        &self.screen
    }

    fn is_dialog(&self) -> bool {
        S::IS_DIALOG
    }

    fn slot(&self) -> &'static str {
        self.screen.slot()
    }

    fn status(&self, services: &Services) -> Status {
        let mut status = Status::default();
        self.screen.status(services, &mut status);
        status
    }

    fn abilities(&self) -> Abilities {
        self.screen.abilities()
    }

    fn token(&self) -> WeakToken {
        self.inbox.owner()
    }

    fn is_waiting(&self) -> bool {
        self.inbox.is_waiting()
    }

    fn call(&mut self, services: &mut Services, here: Surroundings, call: Call) -> Option<Go> {
        self.with(services, here, |screen, cx| {
            match call {
                Call::Open => return Some(screen.open(cx)),
                Call::KeepUp => return Some(screen.keep_up(cx)),
                Call::Back => return Some(screen.back(cx)),
                Call::Command(command) => return Some(screen.command(cx, command)),
                Call::Hear(request) => return screen.hear(cx, request),
                Call::Reply => return cx.inbox.next().map(|reply| reply(screen, cx)),
                Call::Refresh => screen.refresh(cx),
                Call::Close => screen.close(cx),
            }
            None
        })
    }
}
