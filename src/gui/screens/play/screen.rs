//! The game on screen: a board for each seat, and the figures that both games have.

use std::rc::Rc;

use slint::ComponentHandle;

use super::{result_card, review, sliding, solves};
use crate::app::Command;
use crate::app::live::{self, look};
use crate::app::screens::play::{PlayScreen, Role};
use crate::app::services::Look;
use crate::explain::{format, ruling};
use crate::formats::settings::Panel;
use crate::game::{GameRef, Measure, journey};
use crate::gui::boards::{Board, Style, link};
use crate::gui::{
    Gui, ImageCache, Seats, View, ViewContext, callback, cell, direction, int, rows, ui,
};
use crate::i18n::{Message, msg};
use crate::rules::Millis;
use crate::session::{Control, Intent, Person, Seat, Session};

impl View for PlayScreen {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::PlayView>();
        view.on_click(callback!(gui, |gui, row, column| gui
            .point(Command::Intent(Intent::Click(cell(row, column))))));
        view.on_hover(callback!(gui, |gui, row, column| gui
            .point(Command::Intent(Intent::Hover(cell(row, column))))));
        view.on_swipe(callback!(gui, |gui, row, column, right, down| {
            gui.point(Command::Intent(Intent::Swipe(cell(row, column), direction(right, down))))
        }));
        view.on_peek(
            callback!(gui, |gui, is_held| gui.command(Command::Intent(Intent::Peek(is_held))))
        );
        view.on_seek(
            callback!(gui, |gui, share| gui.command(Command::Control(Control::Seek(share))))
        );
        view.on_control(callback!(gui, |gui, control| gui.command(Command::Control(
            match control {
                ui::Control::PlayOrPause => Control::PlayOrPause,
                ui::Control::StepBack => Control::StepBack,
                ui::Control::StepForward => Control::StepForward,
                ui::Control::NextSpeed => Control::NextSpeed,
            }
        ))));
        let link = gui.window.global::<ui::LinkView>();
        link.on_highlight(callback!(gui, |gui, row, column| gui
            .point(Command::Intent(Intent::Highlight(cell(row, column))))));
        link.on_flash_ended(callback!(gui, |gui, ended| {
            gui.views.borrow_mut().seats.keep_effects(|id| id != ended);
            gui.wake()
        }));
        review::connect(gui);
        sliding::connect(gui);
        solves::connect(gui);
    }

    fn show(&self, context: ViewContext) {
        show_figures(context, self);
        review::show(context, self);
    }

    fn draw(&self, context: ViewContext, seats: &mut Seats, images: &mut ImageCache) {
        let (session, key) = (&self.session, self.look_key.as_deref().unwrap_or_default());
        seats.take(&self.live, session.seats().len());
        seats.dress(key, &self.look, session.first().game(), images);
        for (number, seat) in session.seats().iter().enumerate() {
            let style = Style {
                context,
                images,
                look: seats.look,
                is_large: number == 0,
                is_blind: false,
                is_scored: true,
                is_played: self.is_in_play(),
            };
            show_seat(style, self, seats, number, seat);
        }
        show_rivals(context, session, seats);
        let finished = self.player().filter(|player| player.game().is_over());
        if let Some(player) = finished {
            result_card::show(context, self, player, !seats.has_announced_result);
        }
        seats.has_announced_result = finished.is_some();
    }

    fn scenery(&self, context: ViewContext) -> Option<String> {
        let (game, settings) =
            ((self.session.mode(), self.stage()), &context.services.options.settings);
        look::scenery_of_boards(game, &self.look, settings).map(String::from)
    }

    fn wants_quiet(&self, context: ViewContext) -> bool {
        let is_speed_session = self.panel(&context.services.options) == Panel::Session;
        self.session.is_paused() || is_speed_session || link::is_ending(&self.session)
    }
}

fn show_seat(style: Style, screen: &PlayScreen, seats: &mut Seats, number: usize, seat: &Seat) {
    let (window, board) = (style.context.window, &mut seats.boards[number]);
    match seat.game() {
        GameRef::Link(game) => {
            if board.stage != game.stage() {
                *board = Board::of_stage(game.stage());
            }
            board.take_cues(style, game, number);
            // An effect ends by its own timer, which is gone while the board is hidden.
            board.effects.keep(|_| screen.shows_board() && !style.context.has_dialog);
            board.pointers = review::pointers(screen);
            board.show_link(style, game, seat.person().and_then(Person::link));
            if style.is_large {
                window.global::<ui::LinkView>().set_board(board.link.clone());
                link::show(style, &screen.session, game, &mut seats.counted);
            }
        }
        GameRef::Slide(game) => {
            // A board of a series does not glide in from the one before.
            if usize::from(board.stage) != game.stage() {
                *board = Board::of_stage(game.stage() as u8);
            }
            let advice = style.is_large.then(|| sliding::advice(style.context, screen)).flatten();
            let marks = style.is_large.then(|| sliding::marks(screen, game, advice.as_ref()));
            let has_picture = matches!(screen.look, Look::Picture(_));
            board.show_slide(style, game, has_picture, &marks.unwrap_or_default());
            if style.is_large {
                window.global::<ui::SlideView>().set_board(board.slide.clone());
                sliding::show(style.context, screen, seats, game, advice.as_ref());
                solves::show(style.context, screen, seats);
            }
        }
    }
}

fn show_rivals(context: ViewContext, session: &Session, seats: &Seats) {
    let view = context.window.global::<ui::PlayView>();
    let rivals = session.seats().iter().zip(&seats.boards).skip(1);
    let rivals = rivals.map(|(seat, board)| ui::Rival {
        name: context.say_if_any(seat.replay().map(live::name_on).as_ref()),
        figure: context.say(&standing(seat)),
        progress: seat.game().progress(),
        ending: context.say_if_any(ending(seat).as_ref()),
        link: board.link.clone(),
        slide: board.slide.clone(),
    });
    view.set_rivals(rows::updated(view.get_rivals(), rivals));
    if session.seats().len() > 1 {
        view.set_progress(session.first().game().progress());
        view.set_figure(context.say(&standing(session.first())));
    }
}

fn ending(seat: &Seat) -> Option<Message> {
    let (mode, outcome) = (seat.record().code.mode, seat.game().outcome());
    seat.game().is_over().then(|| {
        if outcome.won {
            msg!("Done in {}", format::time(mode, outcome.ms))
        } else {
            msg!("not finished")
        }
    })
}

/// How a seat stands, by what decides the race.
fn standing(seat: &Seat) -> Message {
    let (mode, outcome) = (seat.record().code.mode, seat.game().outcome());
    match seat.game() {
        _ if mode.measure() == Measure::Score => msg!("{} points", outcome.score),
        GameRef::Link(game) => msg!("Pairs left: {}", game.board().count() / 2),
        GameRef::Slide(_) => msg!("Moves: {}", outcome.moves),
    }
}

fn show_figures(context: ViewContext, screen: &PlayScreen) {
    let (view, session) = (context.window.global::<ui::PlayView>(), &screen.session);
    let (game, record, time) = (session.first().game(), session.first().record(), session.time(0));
    view.set_is_slide(game.slide().is_some());
    view.set_phase(match () {
        () if !screen.is_loaded() => ui::Phase::Loading,
        () if session.viewer().is_some() => ui::Phase::Playing,
        () if game.is_over() => ui::Phase::Over,
        () if session.is_paused() => ui::Phase::Paused,
        () if game.is_between_stages() => ui::Phase::BetweenStages,
        () => ui::Phase::Playing,
    });
    view.set_title(
        context.say(&format::at_pace(format::deal(record.code, &record.title), record.pace())),
    );
    // A code that does not hold the whole game is of no use to a friend.
    let code = Some(record.code).filter(|code| code.mode.family().is_ranked());
    view.set_code(code.map(|code| code.to_string()).unwrap_or_default().into());
    let outcome = game.outcome();
    view.set_is_daily(screen.daily_date().is_some());
    view.set_has_hand(screen.has_hand(&context.services.options.settings));
    let sticker = record.code.mode.step().filter(|_| screen.role == Role::Own);
    view.set_sticker(sticker.map_or("", |step| journey::step(step).sticker).into());
    view.set_is_trial(screen.is_trial());
    view.set_from_editor(screen.role == Role::LevelTrial);
    view.set_assisted(outcome.assisted);
    let paused = screen.player().filter(|it| session.is_paused() && it.ruling().is_unaided());
    let caveat = paused.and_then(|it| ruling::pauses(record.code.mode, it.conditions.pauses));
    view.set_caveat(context.say_if_any(caveat.as_ref()));
    view.set_score(int(outcome.score));
    view.set_moves(int(outcome.moves));
    let clock = match game.link().map(|game| game.time_left(time)) {
        Some(Some(left)) => format::seconds(left.next_multiple_of(1000)),
        Some(None) => format::seconds(time),
        None => format::tenths(time),
    };
    view.set_clock(clock.into());

    view.set_watching(session.viewer().is_some());
    show_playback(context, session, time);
}

pub fn show_playback(context: ViewContext, session: &Session, time: Millis) {
    let view = context.window.global::<ui::PlayView>();
    if let Some(viewer) = session.viewer() {
        let (shown, length) = (format::seconds(time), format::seconds(viewer.length));
        view.set_playback_running(viewer.playing);
        view.set_playback_position((time as f32 / viewer.length.max(1) as f32).min(1.0));
        view.set_playback_speed(viewer.speed_per_cent() as f32 / 100.0);
        view.set_playback_length(format!("{shown} / {length}").into());
    }
}
