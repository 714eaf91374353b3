//! The state of the room's screen, and its life on the stack.

use std::sync::Arc;
use std::time::Duration;

use super::Connection;
use super::progress::Progress;
use crate::app::dialogs::question::{QuestionDialog, Wording};
use crate::app::live::{Live, LiveRound, LiveScreen};
use crate::app::opening::Opened;
use crate::app::{
    Abilities, Callback, Command, Context, Go, Request, Screen, Services, Status, Token,
};
use crate::art::Scene;
use crate::game::Mode;
use crate::game::versus::{self, Map, Match, Story};
use crate::i18n::msg;
use crate::net::{Announcement, Listing};
use crate::room::{Chair, Effect, Input, Lobby, Order, Parting, Presence, Room};
use crate::rules::link::Tool;
use crate::session::{self, Intent, Session};
use crate::store::form::Standing;
use crate::store::{Profile, Tally};

/// How long quitting waits for the others to hear of it.
const LAST_WORDS: Duration = Duration::from_millis(300);

pub struct RoomScreen {
    pub connection: Connection,
    /// In the order of their seats. A race has one or two.
    pub people: Vec<Profile>,
    /// The wins and losses of the first of `people`.
    pub tally: Tally,
    pub standing: Standing,
    /// Of the round that has just ended.
    pub story: Option<Story>,
    /// For the host of an open room to read out.
    pub address: String,
    /// The player's own levels, which a match can be played on.
    pub(super) own_maps: Vec<Map>,
    pub live: Live,
    /// Of the latest round, counted from 0.
    pub(super) round_number: usize,
    pub(super) announcement: Option<Announcement>,
    /// The host's, for a sliding race.
    pub photo: Option<Scene>,
    /// The file that waits for the worker, which has only a weak pointer to the outer `Arc`.
    pub(super) unread_photo: Option<Arc<Arc<[u8]>>>,
    pub(super) decoding_photo: Token,
    /// The key of the photo that was last chosen here, and its file as it travels.
    pub(super) jpeg: Option<(String, Arc<[u8]>)>,
    /// Tells the list of rooms why a guest is out again.
    pub(super) on_parting: Option<Callback<Parting>>,
    pub(super) progress: Option<Progress>,
    /// It opens on the profile's saved match.
    is_continued: bool,
    /// It opens to go on with the saved shared board of this mode.
    pub(super) to_share: Option<Mode>,
    /// Those that came with a guest's entry, until the screen opens.
    first_effects: Vec<Effect>,
    is_program_ending: bool,
    /// The question is withdrawn once everyone is ready.
    is_asking_to_start: bool,
    /// Where the room's events lead. `keep_up` follows every input, and answers with it.
    pub(super) next: Go,
}

impl RoomScreen {
    pub fn continued(services: &mut Services) -> Self {
        Self { is_continued: true, ..Self::private(services) }
    }

    pub fn sharing(services: &mut Services, mode: Mode) -> Self {
        Self { to_share: Some(mode), ..Self::private(services) }
    }

    pub fn private(services: &mut Services) -> Self {
        let room = Room::host(services.read_clock(), None, services.desktop.dice.seed());
        let sockets = None;
        Self::new(services, Connection { room, sockets }, Vec::new(), None)
    }

    pub(in crate::app) fn new(
        services: &Services,
        connection: Connection,
        first_effects: Vec<Effect>,
        on_parting: Option<Callback<Parting>>,
    ) -> Self {
        Self {
            connection,
            people: vec![services.profile.clone()],
            tally: Tally::default(),
            standing: Standing::default(),
            story: None,
            address: String::new(),
            own_maps: Vec::new(),
            live: Live::default(),
            round_number: 0,
            announcement: None,
            photo: None,
            unread_photo: None,
            decoding_photo: Token::default(),
            jpeg: None,
            on_parting,
            progress: None,
            is_continued: false,
            to_share: None,
            first_effects,
            is_program_ending: false,
            is_asking_to_start: false,
            next: Go::Stay,
        }
    }

    pub fn room(&self) -> &Room {
        &self.connection.room
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        self.room().client().lobby.as_ref()
    }

    /// The one that is being played, or whose places are showing.
    pub fn round(&self) -> Option<LiveRound<'_>> {
        Some(LiveRound {
            session: self.room().client().session()?,
            live: &self.live,
            played: self.played()?,
            number: self.round_number,
            photo: self.photo.as_ref(),
        })
    }

    /// Whether other machines are in the room, or can come in.
    pub fn is_shared(&self) -> bool {
        !self.room().is_private() && self.room().client().parting.is_none()
    }

    pub fn is_binding(&self) -> bool {
        self.is_shared() || self.is_running() || self.is_undecided()
    }

    /// Whether the game, the rules and the chairs can be changed from here.
    pub fn can_arrange(&self) -> bool {
        self.room().is_host() && self.played().is_none() && self.shared_board().is_none()
    }

    /// Whether the next round, or a new match, can be started from here.
    pub fn can_start(&self) -> bool {
        let is_ready = self.is_undecided() || self.lobby().is_some_and(|it| it.unready().is_none());
        self.room().is_host() && !self.is_running() && is_ready
    }

    pub fn can_adjourn(&self) -> bool {
        let is_cleared = self.shared_board().is_some_and(|it| it.is_over());
        self.room().is_host() && (is_cleared || self.played().is_some_and(Match::is_decided))
    }

    /// From a person at this screen, counted from the left. At a shared board, it is the pointer or a set of keys.
    pub fn intend(&mut self, cx: &mut Context<Self>, person: usize, intent: Intent) {
        if let Some(board) = self.shared_board().filter(|_| cx.here.is_on_top) {
            let is_early = board.seat_of(person).is_none() && !board.yours.is_empty();
            if is_early && !board.is_over() && matches!(intent, Intent::Click(_) | Intent::Select) {
                cx.say(msg!("It is not your turn yet."));
            }
            return self.send(cx, session::Input::Intent(person, intent));
        }
        let people = self.round().filter(|_| cx.here.is_on_top).map(|it| it.people());
        if let Some(&seat) = people.unwrap_or_default().get(person) {
            self.send(cx, session::Input::Intent(seat, intent));
        }
    }

    /// The next round, or a new match.
    pub fn start(&mut self, cx: &mut Context<Self>) {
        let is_other = |chair: &Chair| !chair.is_yours && chair.presence != Presence::Gone;
        let is_alone = self.lobby().is_some_and(|it| !it.chairs.iter().any(is_other));
        if let Some(mode) = self.lobby().and_then(Lobby::shared_mode).filter(|_| self.can_start()) {
            self.start_shared(cx, mode);
        } else if self.can_start() && is_alone && !self.is_undecided() {
            self.start_in_place_of_saved(cx);
        } else if self.can_start() {
            self.order(cx, Order::Start);
        }
    }

    /// As [`Self::start`], but it asks first if someone has not said that they are ready.
    pub fn ask_to_start(&mut self, cx: &mut Context<Self>) -> Go {
        let lobby = self.lobby().filter(|_| self.can_start() && !self.is_undecided());
        let awaited =
            lobby.and_then(|it| Some(versus::name(&it.entrants(), *it.awaited().first()?)));
        let Some(name) = awaited else {
            return self.start(cx).into();
        };
        self.is_asking_to_start = true;
        let text = msg!("{} has not pressed Ready yet.", name);
        let wording =
            Wording::new(msg!("Start all the same?"), text, [msg!("Wait"), msg!("Start")]);
        QuestionDialog::confirm(cx, wording, |room, cx| room.start(cx))
    }

    /// Whether this guest has said so.
    pub fn is_ready(&self) -> bool {
        self.lobby().is_some_and(|it| it.chairs.iter().any(|it| it.is_yours && it.is_ready))
    }

    pub fn order(&mut self, cx: &mut Context<Self>, order: Order) {
        self.tell(cx, Input::Order(order));
    }

    pub fn tell(&mut self, cx: &mut Context<Self>, input: Input) {
        let effects = self.connection.send(cx, input);
        self.take_effects(cx, effects);
        self.save(cx);
    }

    pub(super) fn played(&self) -> Option<&Match> {
        let is_playing = self.lobby()?.is_playing;
        self.room().client().played.as_ref().filter(|_| is_playing)
    }

    pub(super) fn is_running(&self) -> bool {
        self.room().client().is_running() || self.room().client().is_sharing()
    }

    /// Whether a match has begun, and has more to come.
    fn is_undecided(&self) -> bool {
        self.room().client().parting.is_none() && self.played().is_some_and(|it| !it.is_decided())
    }

    /// The first of the people at this screen who is in play and has a tile selected.
    fn selecting(&self) -> Option<usize> {
        let round = self.round().filter(|it| !it.is_over() && !self.room().is_paused())?;
        let mut people = round.session.seats().iter().filter_map(|it| it.person());
        people.position(|it| {
            !it.game().is_over() && it.link().is_some_and(|it| it.selected.is_some())
        })
    }

    /// A match has the tools of link-match, and no other help.
    fn abilities_at_board(&self) -> Option<session::Abilities> {
        if let Some(board) = self.shared_board().filter(|_| !self.room().is_paused()) {
            let hint = board.seat_of(0).and(board.shared.game.as_ref().link())?.can_use(Tool::Hint);
            return Some(session::Abilities { hint, ..Default::default() });
        }
        let mut seats = self.round()?.session.seats().iter();
        let person = seats.find_map(|seat| seat.person())?;
        let is_live = self.is_running() && !self.room().is_paused();
        (is_live && person.link().is_some()).then(|| person.abilities())
    }
}

impl Screen for RoomScreen {
    /// A guest's room lies over the lobby from which it was looked for.
    fn slot(&self) -> &'static str {
        if self.room().is_host() { "own room" } else { "joined room" }
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            new_game: Some(self.can_start()),
            restart: false,
            copy: false,
            challenge: false,
            link: false,
            pause: self.room().can_pause(),
            at_board: self.abilities_at_board().unwrap_or_default(),
        }
    }

    fn status(&self, _: &Services, status: &mut Status) {
        let map = self.lobby().and_then(|lobby| lobby.choice.map());
        status.is_binding = self.is_binding();
        let shared = self.lobby().and_then(Lobby::shared_mode);
        status.mode = shared.or(Some(map.map_or(Mode::versus(1), |map| map.code().mode)));
        status.is_versus = true;
        status.next_wake = self.room().next_wake();
    }

    fn open(&mut self, cx: &mut Context<Self>) -> Go {
        if self.is_continued {
            self.continue_saved(cx);
        } else if self.room().is_host() {
            self.seat_as_last_time(cx);
        }
        self.note_way_back(cx);
        let effects = std::mem::take(&mut self.first_effects);
        self.take_effects(cx, effects);
        self.measure_speeds(cx);
        self.read_tally(cx).into()
    }

    fn keep_up(&mut self, cx: &mut Context<Self>) -> Go {
        for input in self.connection.news() {
            self.tell(cx, input);
        }
        if !cx.here.is_on_top {
            self.tell(cx, Input::Pause(true));
        }
        // A key that is let go meanwhile never reaches the board.
        self.send(cx, session::Input::OnScreen(cx.here.is_on_top && !self.room().is_paused()));
        self.send(cx, session::Input::Prefer(cx.options.preferences(false)));
        self.follow_profile(cx);
        self.is_asking_to_start &= !cx.here.is_on_top;
        if self.is_asking_to_start && self.lobby().is_some_and(|it| it.awaited().is_empty()) {
            self.is_asking_to_start = false;
            self.lead(Go::Front);
        }
        if let Some(listing) = self.lobby().map(Listing::of)
            && let Some(announcement) = &mut self.announcement
        {
            announcement.update(&listing);
        }
        std::mem::replace(&mut self.next, Go::Stay)
    }

    /// To the lobby, else clears the selection, else pauses, else leaves.
    fn back(&mut self, cx: &mut Context<Self>) -> Go {
        match self.selecting() {
            _ if self.can_adjourn() => self.order(cx, Order::Adjourn),
            Some(person) => self.intend(cx, person, Intent::Escape),
            None if self.room().can_pause() => return self.command(cx, Command::Pause),
            None => return self.ask_to_leave(cx, || Go::Pop).unwrap_or(Go::Pop),
        }
        Go::Stay
    }

    fn command(&mut self, cx: &mut Context<Self>, command: Command) -> Go {
        match command {
            Command::Intent(intent) => self.intend(cx, 0, intent),
            Command::Undo => self.intend(cx, 0, Intent::Undo),
            Command::Redo => self.intend(cx, 0, Intent::Redo),
            Command::Pause => self.tell(cx, Input::Pause(!self.room().is_paused())),
            Command::Watch | Command::Review => return self.use_shared(cx, command).into(),
            _ => {}
        }
        Go::Stay
    }

    fn hear(&mut self, cx: &mut Context<Self>, request: &Request) -> Option<Go> {
        let is_arranging = !cx.here.is_under_page && self.can_arrange();
        match request {
            Request::NewGame if cx.here.is_on_top => return Some(self.ask_to_start(cx)),
            Request::Home => return self.ask_to_leave(cx, || Go::Home),
            Request::Quit => return self.ask_to_quit(cx),
            Request::Opened(Opened::Level(level)) if is_arranging => {
                return Some(self.choose_level(cx, level.clone()));
            }
            Request::Opened(Opened::Photo(photo)) if is_arranging => {
                return Some(self.choose_photo(cx, &photo.key));
            }
            Request::FocusLost => {
                self.intend(cx, 0, Intent::Peek(false));
                if cx.options.settings.pause_when_away {
                    self.tell(cx, Input::Pause(true));
                }
            }
            Request::ShutDown => self.is_program_ending = true,
            _ => {}
        }
        None
    }

    fn close(&mut self, cx: &mut Context<Self>) {
        self.save_shared(cx, None);
        self.tell(cx, Input::Leave);
        self.note_way_back(cx);
        if let Some(sockets) = self.connection.sockets.take_if(|_| self.is_program_ending) {
            sockets.finish(LAST_WORDS);
        }
    }
}

impl LiveScreen for RoomScreen {
    fn live(&mut self) -> Option<(&mut Live, &Session)> {
        Some((&mut self.live, self.connection.room.client().session()?))
    }

    fn send(&mut self, cx: &mut Context<Self>, input: session::Input) {
        self.tell(cx, Input::Play(input));
    }
}
