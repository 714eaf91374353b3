//! Opening a finished game: to watch, review, race or export it.

use super::{PlayScreen, Reviewing, Role, SeatInMatch};
use crate::app::live::LiveRound;
use crate::app::services::NUMBERED;
use crate::app::{Command, Context, Go, Request, Screen, Services};
use crate::app::{first_try, start};
use crate::game::versus::Recorded;
use crate::game::{Code, GameKind, Mode, Record, Replay, Setup};
use crate::i18n::{Message, msg};
use crate::rules::Millis;
use crate::rules::slide::Tile;
use crate::session::Seat;
use crate::store::{ProfileId, ResultId, Store, results};

/// Does what the command says with the result that `find` gives, once that has been verified.
pub fn use_stored(
    cx: &Context<impl Screen>,
    command: Command,
    find: impl Fn(&Store, ProfileId) -> Result<Option<ResultId>, Message> + Send + 'static,
) {
    cx.query(move |store, me| {
        let id = find(store, me)?.ok_or_else(|| msg!("That solve has no record."))?;
        let replay = results::replay(store, id)?;
        replay.verify()?;
        Ok(replay)
    })
    .wait(move |_, cx, replay| replay.map_or_else(Go::problem, |it| use_replay(cx, command, it)));
}

/// It must have been verified.
pub fn use_replay(cx: &mut Context<impl Screen>, command: Command, replay: Replay) -> Go {
    match command {
        Command::Race => start::race(cx, replay).into(),
        Command::Export => Go::ask(Request::export(Recorded::Game(Box::new(replay)))),
        _ => {
            let deal = replay.record.unplayed();
            let seen = Request::Seen(Box::new(deal.clone()));
            first_try::guard(cx, deal, false, move |cx, _| {
                let play = viewer(cx, replay, matches!(command, Command::Review));
                Go::ask(seen).and(play.map_or_else(Go::problem, Go::push))
            });
            Go::Stay
        }
    }
}

/// Scrambles, with the moves that solve them.
pub fn watch_solution(cx: &mut Context<impl Screen>, setup: Setup, moves: &[(Millis, Tile)]) -> Go {
    let code = Code::random(Mode::given(GameKind::Slide), &mut cx.desktop.dice);
    // Whoever trades solutions reads them by the numbers.
    let record = Record { look: NUMBERED.into(), ..start::new_record(cx, code, setup) };
    let replay = Replay::of_solution(record, moves, cx.now.wall);
    replay.map_or_else(Go::problem, |it| use_replay(cx, Command::Watch, it))
}

pub fn review_seat(services: &mut Services, from: SeatInMatch) -> Go {
    let replay = from.played.replay(from.round, from.seat);
    match replay.map_err(Message::from).and_then(|it| viewer(services, it, true)) {
        Ok(mut play) => {
            (play.live.names, play.live.first_seat) = (LiveRound::names(&from.played), from.seat);
            play.from_match = Some(Box::new(from));
            Go::push(play)
        }
        Err(problem) => Go::problem(problem),
    }
}

fn viewer(
    services: &mut Services,
    replay: Replay,
    is_reviewed: bool,
) -> Result<PlayScreen, Message> {
    let recording = Seat::for_recording(replay)?;
    let mut play = PlayScreen::new(services, Role::Watched, recording, Vec::new(), 0);
    play.reviewing = is_reviewed.then(Reviewing::default);
    Ok(play)
}
