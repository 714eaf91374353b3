//! Dealing a lesson's next board, with as much help as its player needs.

use super::screen::{Context, Screen};
use super::start::{self, Start, StartedBy};
use crate::formats::settings::Numbers;
use crate::game::Help;
use crate::game::lessons::{self, Standing};
use crate::game::{Mode, Setup};
use crate::rules::Size;
use crate::store;

/// A board is none of the last so many. The smallest lesson has only seven.
const RECENT: usize = 4;

/// Chosen anew, a lesson that is learned begins again with the coach.
pub fn deal(cx: &mut Context<impl Screen>, number: u8, by: StartedBy) {
    cx.read(move |store, me| store::lessons::standing(store, me, number))
        .wait(move |_, cx, it| begin(cx, number, &it, by));
}

/// After the board that was just finished: another one, the next lesson, or a real puzzle.
pub fn go_on(cx: &mut Context<impl Screen>, number: u8, was_passed_alone: bool) {
    cx.read(move |store, me| store::lessons::standing(store, me, number)).wait(move |_, cx, it| {
        match lessons::after(number) {
            _ if !(was_passed_alone && it.is_learned()) => {
                begin(cx, number, &it, StartedBy::GoingOn)
            }
            Some(next) => deal(cx, next, StartedBy::Choice),
            None => start::deal(cx, Mode::slide(Size::new(4, 4)), StartedBy::Choice),
        }
    });
}

fn begin(cx: &mut Context<impl Screen>, number: u8, standing: &Standing, by: StartedBy) {
    let is_retaken = by == StartedBy::Choice && standing.is_learned();
    let mode = Mode::of_lesson(number, if is_retaken { Help::Guided } else { standing.help });
    // The method goes by numbers, so the puzzles that follow must show them.
    if cx.options.settings.numbers == Numbers::Auto {
        cx.change_settings(|settings| settings.numbers = Numbers::Always);
    }
    let recent = standing.seeds.iter().rev().take(RECENT);
    let recent: Vec<_> =
        recent.flat_map(|&it| Some(Setup::Slide(mode.scramble(it)?.board))).collect();
    let mut deals = std::iter::from_fn(|| start::dealt(cx, mode));
    if let Some(record) = deals.find(|it| !recent.contains(&it.setup)) {
        start::begin(cx, Start::drawn(record, by));
    }
}
