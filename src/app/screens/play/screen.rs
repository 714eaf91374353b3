//! The state of the play screen, and its life on the stack.

use chrono::NaiveDate;

use super::hand::Hand;
use super::reviewing::Reviewing;
use crate::app::live::{self, Live, LiveScreen, look};
use crate::app::services::{Look, Options, TableLease};
use crate::app::{
    Abilities, Command, Context, Go, Request, Screen, Services, Status, Token, Worker,
};
use crate::formats::settings::Panel;
use crate::game::versus::Match;
use crate::game::{Code, GameKind, Replay, Ruling, modes};
use crate::i18n::{Message, msg};
use crate::images;
use crate::rules::Millis;
use crate::session::{Effect, Input, Intent, Person, Seat, Session};
use crate::store::Save;

pub struct PlayScreen {
    pub session: Session,
    pub live: Live,
    pub role: Role,
    pub look: Look,
    /// The key that the look was chosen by.
    pub look_key: Option<String>,
    pub reviewing: Option<Reviewing>,
    /// The match that the game is from.
    pub from_match: Option<Box<SeatInMatch>>,
    /// The game that a reset, or the next scramble, put aside.
    pub(super) put_aside: Option<Box<Save>>,
    /// How many steps the game had when the player last asked for a file, or pasted something.
    pub(super) steps_at_import: Option<usize>,
    pub(super) hand: Hand,
    /// These two wait until the screen opens, by when the game before it has been put away.
    is_new_to_store: bool,
    first_effects: Vec<Effect>,
    loading_look: Token,
    _tables: Option<TableLease>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The only one that is stored.
    Own,
    Watched,
    /// The editor's level is being tried.
    LevelTrial,
    /// A position of a review is being tried.
    ReviewTrial,
}

#[derive(Clone)]
pub struct SeatInMatch {
    pub played: Match,
    pub round: usize,
    pub seat: usize,
}

impl PlayScreen {
    /// A game that the store does not have yet. If it cannot be played, the player is told why.
    pub fn own(services: &mut Services, save: Save, put_aside: Option<Box<Save>>) -> Option<Self> {
        Some(Self { put_aside, is_new_to_store: true, ..Self::resumed(services, save, false)? })
    }

    pub fn resumed(services: &mut Services, save: Save, is_paused: bool) -> Option<Self> {
        let refusal = |cause| msg!("The saved game cannot be continued. {}", Message::from(cause));
        let player = Seat::for_person(save.record, save.conditions);
        let player = player.map_err(|it| services.say(refusal(it))).ok()?;
        let rivals = save.rivals.into_iter().flat_map(Seat::for_recording);
        let mut play = Self::new(services, Role::Own, player, rivals.collect(), save.ms);
        play.live.owner = Some(services.profile.id);
        if is_paused {
            let effects = play.session.handle(services.now, Input::TogglePause);
            play.first_effects.extend(effects);
        }
        Some(play)
    }

    pub fn new(
        services: &mut Services,
        role: Role,
        first: Seat,
        rivals: Vec<Seat>,
        played: Millis,
    ) -> Self {
        let (session, first_effects) = Session::start(services.read_clock(), first, rivals, played);
        let name = |seat: &Seat| seat.replay().map_or(msg!("Guest"), live::name_on);
        let is_sliding = session.mode().game() == GameKind::Slide;
        Self {
            live: Live::new(session.seats().iter().map(name).collect()),
            session,
            role,
            look: Look::Loading,
            look_key: None,
            reviewing: None,
            from_match: None,
            put_aside: None,
            steps_at_import: None,
            hand: Hand::default(),
            is_new_to_store: false,
            first_effects,
            loading_look: Token::default(),
            _tables: is_sliding.then(|| services.solver.lease_tables()),
        }
    }

    /// Whether its tiles or its picture are there to be shown.
    pub fn is_loaded(&self) -> bool {
        !matches!(self.look, Look::Loading)
    }

    /// Whether the player can see the board, so long as nothing lies over the screen.
    pub fn shows_board(&self) -> bool {
        self.is_loaded() && !self.session.is_paused()
    }

    /// The one who plays here, unless the game is watched.
    pub fn player(&self) -> Option<&Person> {
        self.session.first().person()
    }

    /// The player's own game, not yet over.
    pub fn is_in_play(&self) -> bool {
        self.player().is_some_and(|player| !player.game().is_over())
    }

    pub fn is_trial(&self) -> bool {
        matches!(self.role, Role::LevelTrial | Role::ReviewTrial)
    }

    pub fn is_finale(&self) -> bool {
        !self.is_trial() && live::is_finale(&self.session)
    }

    pub fn is_void(&self) -> bool {
        self.player().is_some_and(|it| it.ruling() == Ruling::Void)
    }

    pub fn daily_date(&self) -> Option<NaiveDate> {
        self.session.first().record().code.daily_date()
    }

    /// The daily deal, while the player's first try at it is clean.
    pub(super) fn first_try(&self) -> Option<Code> {
        let is_clean = || self.player().is_some_and(|it| it.ruling() == Ruling::Clean);
        (self.daily_date().is_some() && self.role == Role::Own && self.is_in_play() && is_clean())
            .then(|| self.session.first().record().code)
    }

    /// Of a link-match game, counted from 0.
    pub fn stage(&self) -> u8 {
        self.session.first().game().link().map_or(0, |it| it.stage())
    }

    /// What may stand beside a sliding board. The coach comes last, so that no arrow key passes
    /// over it and makes the game assisted.
    pub fn panels(&self, options: &Options) -> &'static [Panel] {
        let mode = self.session.mode();
        let is_plain = modes::SLIDING[..modes::PLAIN_SLIDING].contains(&mode.family());
        match self.player().and_then(|player| player.game().slide()) {
            Some(_) if mode.lesson().is_some() => &[Panel::Coach],
            Some(_) if self.session.seats().len() > 1 || mode.step().is_some() => &[Panel::Picture],
            Some(_) if self.is_trial() || !mode.family().is_ranked() => {
                &[Panel::Picture, Panel::Coach]
            }
            Some(_) if is_plain && !options.shows_more_sliding() => &[Panel::Picture, Panel::Coach],
            Some(game) if game.rules().is_blind => &[Panel::Picture, Panel::Session],
            Some(_) => &[Panel::Picture, Panel::Session, Panel::Coach],
            None => &[Panel::Picture],
        }
    }

    pub fn panel(&self, options: &Options) -> Panel {
        let settings = &options.settings;
        let (panels, chosen) = (self.panels(options), settings.sliding.panel);
        // A coach that was left on must not spend the first try unasked.
        let is_held_back = chosen == Panel::Coach && self.first_try().is_some();
        if panels.contains(&chosen) && !settings.simple_look && !is_held_back {
            chosen
        } else {
            panels[0]
        }
    }

    pub(super) fn intend(&mut self, cx: &mut Context<Self>, intent: Intent) {
        self.send(cx, Input::Intent(0, intent));
    }

    /// The player's game as the store has it.
    pub(super) fn to_save(&self) -> Option<Save> {
        let (player, others) = (self.player()?, self.session.seats()[1..].iter());
        let rivals: Vec<Replay> = others.filter_map(|seat| seat.replay().cloned()).collect();
        let mut conditions = player.conditions;
        conditions.pauses += u32::from(self.session.is_running());
        Some(Save { record: player.record().clone(), ms: self.session.time(0), conditions, rivals })
    }

    /// A reset can be undone once there is nothing later to undo.
    pub(super) fn before_reset(&self) -> Option<&Save> {
        let is_first = self.is_in_play() && !self.player()?.abilities().undo;
        self.put_aside.as_deref().filter(|_| is_first && self.shows_board())
    }

    pub(super) fn can_restart(&self) -> bool {
        let has_begun = |it: &Person| it.game().slide().is_none_or(|game| game.has_started());
        self.role == Role::Own && self.player().is_some_and(has_begun)
    }

    fn keeps_time(&self) -> bool {
        self.session.is_running() && self.player().is_some_and(Person::has_no_pause_left)
    }

    /// The one that the record and the settings ask for, unless the game has it already.
    fn choose_look(&mut self, cx: &Context<Self>) {
        let record = self.session.first().record();
        let (key, code) = (look::key(record, self.stage(), &cx.options.settings), record.code);
        if self.look_key.as_deref() == Some(key) {
            return;
        }
        let (key, album, token) = (key.to_owned(), cx.album(), self.loading_look.renew());
        self.look_key = Some(key.clone());
        if images::is_own(&key) {
            self.look = Look::Loading;
            let load = cx.run(Worker::Albums, move || look::own(&album, &key, code));
            load.tied_to(token).then(|play, _, look| play.look = look);
        } else {
            self.look = look::built_in(&key, code);
        }
    }
}

impl Screen for PlayScreen {
    fn slot(&self) -> &'static str {
        match self.role {
            Role::Own => "game",
            Role::Watched => "replay",
            Role::LevelTrial | Role::ReviewTrial => "trial",
        }
    }

    fn abilities(&self) -> Abilities {
        let player = self.player().filter(|_| self.shows_board());
        let mut at_board = player.map(Person::abilities).unwrap_or_default();
        at_board.undo |= self.before_reset().is_some();
        Abilities {
            new_game: None,
            restart: self.can_restart(),
            pause: self.session.can_pause(),
            copy: self.can_copy(),
            challenge: self.can_challenge(),
            link: self.can_link(),
            at_board,
        }
    }

    fn status(&self, services: &Services, status: &mut Status) {
        let (mode, code) = (self.session.mode(), self.session.first().record().code);
        status.mode = Some(mode.lesson().map_or(mode, |_| services.options.usual_sliding()));
        status.unfinished = (self.role == Role::Own && self.is_in_play()).then_some(code);
        status.running = status.unfinished.filter(|_| self.session.is_running());
        status.keeps_time = self.keeps_time();
        status.placing = self.live.stored.placing.map(|placing| (mode, placing));
        let wakes = [self.session.next_wake(), self.hand.next_wake(services.now.steady)];
        status.next_wake = wakes.into_iter().flatten().min();
    }

    fn open(&mut self, cx: &mut Context<Self>) -> Go {
        if let Some(save) = self.to_save().filter(|_| self.is_new_to_store) {
            cx.store.begin(cx.profile.id, save);
        }
        for effect in std::mem::take(&mut self.first_effects) {
            self.carry_out(cx, effect);
        }
        if self.reviewing.is_some() {
            self.begin_review(cx);
        }
        Go::Stay
    }

    fn refresh(&mut self, cx: &mut Context<Self>) {
        self.read_solves(cx);
    }

    fn keep_up(&mut self, cx: &mut Context<Self>) -> Go {
        self.choose_look(cx);
        let is_coached = self.panel(&cx.options) == Panel::Coach;
        self.send(cx, Input::Prefer(cx.options.preferences(is_coached)));
        if cx.here.is_under_page {
            self.send(cx, Input::Away);
        }
        if cx.here.is_on_top || cx.here.all.is_about_game && cx.here.all.keeps_time {
            self.send(cx, Input::OnScreen(cx.here.is_settled && self.is_loaded()));
        } else {
            self.send(cx, Input::Covered);
        }
        self.lend_a_hand(cx);
        Go::Stay
    }

    /// Clears the selection, else pauses, else leaves.
    fn back(&mut self, cx: &mut Context<Self>) -> Go {
        let link = self.player().and_then(Person::link);
        let is_selecting = self.shows_board() && link.is_some_and(|it| it.selected.is_some());
        match self.role {
            Role::Own if self.session.is_paused() => self.send(cx, Input::TogglePause),
            Role::Own if self.is_in_play() => self.intend(cx, Intent::Escape),
            _ if self.is_trial() && is_selecting => self.intend(cx, Intent::Escape),
            _ => return Go::Pop,
        }
        Go::Stay
    }

    fn command(&mut self, cx: &mut Context<Self>, command: Command) -> Go {
        match command {
            Command::Intent(intent) => return self.intend_or_ask(cx, intent),
            Command::Control(control) => self.send(cx, Input::Control(control)),
            Command::Pause => self.send(cx, Input::TogglePause),
            Command::Undo => return self.undo(cx),
            Command::Redo => self.intend(cx, Intent::Redo),
            Command::Restart => self.restart(cx),
            Command::Review if self.role == Role::Watched => self.review(cx),
            Command::Watch | Command::Review | Command::Race | Command::Export => {
                return self.use_result(cx, command);
            }
            Command::Yes | Command::Choose(_) => {}
        }
        Go::Stay
    }

    fn hear(&mut self, cx: &mut Context<Self>, request: &Request) -> Option<Go> {
        self.take_request(cx, request)
    }

    /// An unfinished game stays in the store for later.
    fn close(&mut self, cx: &mut Context<Self>) {
        self.send(cx, Input::Leave);
    }
}

impl LiveScreen for PlayScreen {
    fn live(&mut self) -> Option<(&mut Live, &Session)> {
        Some((&mut self.live, &self.session))
    }

    fn own_session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }
}
