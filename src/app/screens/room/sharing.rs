//! One board for everyone in the room: setting it up, saving it and storing its result.

use super::RoomScreen;
use crate::app::dialogs::question::{Answer, QuestionDialog};
use crate::app::screens::play::watching;
use crate::app::services::Cue;
use crate::app::start::{self, StartedBy};
use crate::app::{Command, Context, Go};
use crate::game::achievements::Achievement;
use crate::game::{Action, Attempt, Axis, GameKind, Mode, Record, Replay};
use crate::i18n::msg;
use crate::room::{Order, SharedBoard, Sharing};
use crate::rules::Step;
use crate::sound::Sound;
use crate::store::{Save, SaveSummary, StoreHandle, saves};
use crate::{images, session};

const USUAL: Sharing = Sharing { in_turns: true, size: 2 };

impl RoomScreen {
    /// The one that is being played, or whose end is showing.
    pub fn shared_board(&self) -> Option<&SharedBoard> {
        self.room()
            .client()
            .shared
            .as_ref()
            .filter(|_| self.lobby().is_some_and(|it| it.is_playing))
    }

    pub fn set_together(&mut self, cx: &mut Context<Self>, is_together: bool) {
        let sharing = self.lobby().and_then(|it| it.sharing);
        let usual = Sharing { in_turns: !self.is_shared(), ..USUAL };
        self.order(cx, Order::Share(is_together.then(|| sharing.unwrap_or(usual))));
        // A race has room for two at one screen.
        while !is_together && self.people.len() > 2 && self.can_arrange() {
            let chairs = self.lobby().map_or(&[][..], |it| &it.chairs);
            let Some(last) = chairs.iter().rposition(|it| it.is_yours).filter(|&it| it > 0) else {
                break;
            };
            self.remove(cx, last);
        }
    }

    pub fn change_sharing(&mut self, cx: &mut Context<Self>, change: impl FnOnce(&mut Sharing)) {
        if let Some(mut sharing) = self.lobby().and_then(|it| it.sharing) {
            change(&mut sharing);
            self.order(cx, Order::Share(Some(sharing)));
        }
    }

    /// Sets the lobby up for a saved board, whose players must be seated again.
    pub(super) fn offer_to_share(&mut self, cx: &mut Context<Self>, mode: Mode) {
        let size = Axis::BoardSize.get(mode.variant());
        self.order(cx, Order::Share(Some(Sharing { size, ..USUAL })));
        self.choose_game(cx, mode.game());
        self.resize(cx, mode.variant().size);
        cx.say(msg!("Seat the others and press Play to go on with your board."));
    }

    /// It asks first if that would take the place of a saved one.
    pub(super) fn start_shared(&mut self, cx: &mut Context<Self>, mode: Mode) {
        let Some(mut record) = start::dealt(cx, mode) else {
            return;
        };
        match self.lobby().and_then(|it| it.choice.map()).filter(|_| mode.game() == GameKind::Slide)
        {
            Some(map) => record.look.clone_from(&map.look),
            None if images::is_own(&record.look) => record.look = "classic".into(),
            None => {}
        }
        let dealt = record.clone();
        let saved = cx.read(move |store, me| saves::in_place_of(store, me, &dealt));
        saved.wait(move |room, cx, saved| {
            let Some(saved) = saved.filter(SaveSummary::is_under_way) else {
                return room.lay_new(cx, record).into();
            };
            if room.to_share.take() == Some(mode) {
                return go_on(cx, saved).into();
            }
            let wording = start::replacing(&saved, StartedBy::Choice);
            Go::push(QuestionDialog::new(cx, wording, move |room, cx, answer| match answer {
                Answer::Yes => room.lay_new(cx, record),
                _ => go_on(cx, saved),
            }))
        });
    }

    fn lay_new(&mut self, cx: &mut Context<Self>, record: Record) {
        let conditions = Attempt::First.into();
        cx.store.begin(
            self.people[0].id,
            Save { record: record.clone(), ms: 0, conditions, rivals: Vec::new() },
        );
        self.order(cx, Order::Lay(Box::new(record), 0));
    }

    /// The host has the save, since only the host can go on with it.
    pub(super) fn save_shared(&self, cx: &Context<Self>, step: Option<Step<Action>>) {
        let board = self.room().client().shared.as_ref();
        let Some(board) = board.filter(|it| self.room().is_host() && !it.is_over()) else {
            return;
        };
        let (host, code) = (self.people[0].id, board.shared.record.code);
        match step {
            Some(step) => cx.store.step(host, code, step),
            None => cx.store.clock(host, code, board.time(self.room().time())),
        }
    }

    /// Everyone at this screen gets the one result. Two who play as Guest get it once.
    pub(super) fn keep_shared(&self, cx: &mut Context<Self>, record: &Record, seats: usize) {
        let Ok(outcome) = record.replay().map(|game| game.outcome()) else {
            return;
        };
        cx.sound(Sound::Win);
        let mut people: Vec<_> = self.people.iter().take(seats).map(|it| it.id).collect();
        people.sort_unstable();
        people.dedup();
        for id in people {
            let announce = cx.later(move |services, gained: Vec<Achievement>| {
                let is_own = services.profile.id == id;
                for achievement in gained.into_iter().filter(|_| is_own) {
                    services.say(msg!("New achievement: {}", achievement.name));
                }
            });
            let (record, at) = (record.clone(), cx.now.wall);
            let finish = |store: &StoreHandle| {
                store.finish(id, record, outcome, Attempt::First.into(), at, drop)
            };
            cx.keep_result(id, finish, announce);
        }
    }

    /// A shared board has no session to carry these out.
    pub(super) fn show_shared(cx: &mut Context<Self>, effect: session::Effect) {
        match effect {
            session::Effect::Sound(sound) => cx.sound(sound),
            session::Effect::Animate(seat, animation) => {
                cx.notices.cue(Cue::Animate(seat, animation))
            }
            _ => {}
        }
    }

    pub(super) fn use_shared(&self, cx: &mut Context<Self>, command: Command) -> Option<Go> {
        let shared = &self.shared_board().filter(|it| it.is_over() && !self.is_binding())?.shared;
        let replay = Replay {
            profile: cx.profile.name.clone(),
            finished_at: cx.now.wall,
            outcome: shared.game.outcome(),
            record: shared.record.clone(),
            is_challenge: false,
        };
        Some(watching::use_replay(cx, command, replay))
    }
}

fn go_on(cx: &Context<RoomScreen>, saved: SaveSummary) {
    cx.read(move |store, me| saves::resume(store, me, &saved)).wait(|room, cx, save| {
        if let Some(Save { record, ms, .. }) = save {
            room.show_picture(cx, &record);
            room.order(cx, Order::Lay(Box::new(record), ms));
        }
    });
}
