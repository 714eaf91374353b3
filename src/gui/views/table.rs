//! The match on the table: a board for each seat, and the figures that both games have.

use slint::ComponentHandle;

use super::boards::{Board, Style};
use super::context::{ViewContext, int};
use super::seats::Seats;
use super::{link, result_card, review, sliding, solves};
use crate::app::{Cue, Look, Solves, Table, play};
use crate::game::{GameRef, Measure};
use crate::gui::image_cache::ImageCache;
use crate::gui::{format, rows, ui};
use crate::i18n::{Language, Message, msg};
use crate::rules::Millis;
use crate::session::{Person, Seat, Session};

#[derive(Default)]
pub struct Shown {
    pub seats: Seats,
    counted: Option<crate::rules::link::Board>,
    is_over: bool,
    solves: Option<(Solves, Language)>,
}

impl Shown {
    pub fn show(&mut self, context: ViewContext, cues: &[Cue], images: &mut ImageCache) {
        let Some(table) = &context.app.table else {
            return self.seats.undress(images);
        };
        let session = &table.session;
        self.seats.take(table.serial, session);
        self.seats
            .dress(&table.look_key, &table.look, session, images);
        for (number, seat) in session.seats().iter().enumerate() {
            let style = Style {
                context,
                images,
                look: self.seats.look,
                is_large: number == 0,
                is_blind: false,
            };
            self.show_seat(style, table, number, seat, cues);
        }
        show_figures(context, table);
        review::show(context, table);
        self.show_rivals(context, session);
        let is_over = table.player().filter(|player| player.game().is_over());
        if let Some(player) = is_over {
            result_card::show(context, table, player, !self.is_over);
        }
        self.is_over = is_over.is_some();
    }

    fn show_seat(&mut self, style: Style, table: &Table, number: usize, seat: &Seat, cues: &[Cue]) {
        let (window, board) = (style.context.window, &mut self.seats.boards[number]);
        match seat.game() {
            GameRef::Link(game) => {
                if board.stage != game.stage() {
                    *board = Board::of_stage(game.stage());
                }
                board.take_cues(style, game, number, cues);
                // An effect ends by its own timer, which is gone while the board is hidden.
                board
                    .effects
                    .keep(|_| style.context.app.table_in_view().is_some());
                board.pointers = review::pointers(table);
                board.show_link(style, game, seat.person().and_then(Person::link));
                if style.is_large {
                    window
                        .global::<ui::LinkView>()
                        .set_board(board.link.clone());
                    link::show(style, &table.session, game, &mut self.counted);
                }
            }
            GameRef::Slide(game) => {
                // A board of a series does not glide in from the one before.
                if usize::from(board.stage) != game.stage() {
                    *board = Board::of_stage(game.stage() as u8);
                }
                let advice = style
                    .is_large
                    .then(|| sliding::advice(style.context, table))
                    .flatten();
                board.show_slide(
                    style,
                    game,
                    matches!(table.look, Look::Picture(_)),
                    advice.as_ref(),
                );
                if style.is_large {
                    window
                        .global::<ui::SlideView>()
                        .set_board(board.slide.clone());
                    sliding::show(style.context, table, game, advice.as_ref());
                    solves::show(style.context, &mut self.solves);
                }
            }
        }
    }

    fn show_rivals(&self, context: ViewContext, session: &Session) {
        let view = context.window.global::<ui::TableView>();
        let rivals = session.seats().iter().zip(&self.seats.boards).skip(1);
        let rivals = rivals.map(|(seat, board)| ui::Rival {
            name: context.say_if_any(seat.replay().map(play::name_on).as_ref()),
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
}

fn ending(seat: &Seat) -> Option<Message> {
    let (mode, outcome) = (seat.record().code.mode, seat.game().outcome());
    seat.game().is_over().then(|| match outcome.won {
        true => msg!("Done in {}", format::time(mode, outcome.ms)),
        false => msg!("not finished"),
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

fn show_figures(context: ViewContext, table: &Table) {
    let (view, session) = (context.window.global::<ui::TableView>(), &table.session);
    let (game, record, time) = (
        session.first().game(),
        session.first().record(),
        session.time(0),
    );
    view.set_is_slide(game.slide().is_some());
    view.set_phase(match () {
        () if !table.is_loaded() => ui::Phase::Loading,
        () if session.viewer().is_some() => ui::Phase::Playing,
        () if game.is_over() => ui::Phase::Over,
        () if session.is_paused() => ui::Phase::Paused,
        () if game.is_between_stages() => ui::Phase::BetweenStages,
        () => ui::Phase::Playing,
    });
    view.set_title(context.say(&format::deal(record.code, &record.title)));
    // A code that does not hold the whole game is of no use to a friend.
    let code = Some(record.code).filter(|code| code.mode.family().is_ranked());
    view.set_code(code.map(|code| code.to_string()).unwrap_or_default().into());
    let outcome = game.outcome();
    view.set_is_daily(table.daily_date().is_some());
    view.set_is_trial(table.is_trial());
    view.set_from_editor(table.is_from_editor());
    view.set_assisted(outcome.assisted);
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
    let view = context.window.global::<ui::TableView>();
    if let Some(viewer) = session.viewer() {
        let (shown, length) = (format::seconds(time), format::seconds(viewer.length));
        view.set_playback_running(viewer.playing);
        view.set_playback_position((time as f32 / viewer.length.max(1) as f32).min(1.0));
        view.set_playback_speed(viewer.speed_per_cent() as f32 / 100.0);
        view.set_playback_length(format!("{shown} / {length}").into());
    }
}
