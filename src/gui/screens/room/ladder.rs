//! The player's rating, and the ladder of bots.

use slint::ComponentHandle;

use crate::explain::format;
use crate::game::versus::Rating;
use crate::game::versus::bots::{Bot, LADDER, Temper, Tempo};
use crate::gui::{ViewContext, int, rows, ui};
use crate::i18n::{Message, msg};
use crate::store::form::Standing;

pub fn show(context: ViewContext, standing: &Standing) {
    if !context.has_dialog {
        return;
    }
    let view = context.window.global::<ui::RoomView>();
    let is_beaten = |bot: &Bot| standing.beaten_bots.contains(&bot.number);
    let rungs = LADDER.iter().map(|bot| ui::Rung {
        name: context.say(&(bot.name)()),
        face: bot.face.into(),
        style: context.say(&style(bot)),
        rating: int(Rating::of_bot(bot.number).points()),
        is_beaten: is_beaten(bot),
    });
    view.set_ladder(rows::updated(view.get_ladder(), rungs));
    let next = LADDER.iter().rposition(is_beaten).map_or(0, |it| it + 1);
    view.set_next_rung(int(next.min(LADDER.len() - 1)));
    view.set_rating(context.say(&rating(standing.rating)));
}

pub fn rating(rating: Rating) -> Message {
    format::dotted([rating.title(), rating.points().into()])
}

fn style(bot: &Bot) -> Message {
    let tempo = match bot.tempo {
        Tempo::Steady => msg!("Even speed"),
        Tempo::FastStart => msg!("Starts fast"),
        Tempo::FastFinish => msg!("Finishes fast"),
        Tempo::Bursts => msg!("In bursts"),
    };
    let temper = match bot.temper {
        Temper::Eager => msg!("attacks at once"),
        Temper::Patient => msg!("attacks late"),
        Temper::Gentle => msg!("never attacks"),
    };
    format::dotted([tempo, temper])
}
