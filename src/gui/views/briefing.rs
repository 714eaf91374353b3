//! What a level asks, before its clock starts.

use slint::ComponentHandle;

use super::context::ViewContext;
use super::link;
use crate::app::Dialog;
use crate::gui::specials::special;
use crate::gui::{format, rows, ui};
use crate::i18n::{Message, msg};
use crate::rules::link::{Goal, Gravity, Mark};

pub fn show(context: ViewContext, dialog: &Dialog) {
    let table = (context.app.table.as_ref()).filter(|_| matches!(dialog, Dialog::Briefing));
    let Some((table, game)) = table.and_then(|it| Some((it, it.session.first().game().link()?)))
    else {
        return;
    };
    let (view, rules) = (
        context.window.global::<ui::BriefingView>(),
        &game.plan().rules,
    );
    view.set_set(table.look_key.as_str().into());
    view.set_goal(context.say(&match rules.goal {
        Goal::Clear => msg!("Clear the board"),
        Goal::Ice => msg!("Thaw all the ice"),
        Goal::Kind => msg!("Clear every tile of this kind"),
        Goal::Gifts => msg!("Open all the gifts"),
    }));
    view.set_shows_kind(rules.goal == Goal::Kind);
    let falls =
        (rules.gravity != Gravity::None).then(|| link::gravity(context, rules.gravity).name);
    let falls = falls.map(|name| msg!("Gravity: {}", name.as_str()));
    view.set_terms(
        context.say(&format::dotted(
            [format::time_limit(rules.seconds())]
                .into_iter()
                .chain(falls),
        )),
    );
    let scores = rules.star_scores().map(|[two, three]| {
        [
            msg!("A win"),
            msg!("{} points", two),
            msg!("{} points", three),
        ]
    });
    view.set_stars(rows::updated(
        view.get_stars(),
        scores.iter().flatten().map(|it| context.say(it)),
    ));
    let marks = game.plan().marks().into_iter().map(|mark| ui::MarkRule {
        special: special(Some(mark)),
        text: context.say(&rule(mark)),
    });
    view.set_rules(rows::updated(view.get_rules(), marks));
}

fn rule(mark: Mark) -> Message {
    match mark {
        Mark::Stone => msg!("A stone never moves, and no path goes through it."),
        Mark::Ice => msg!("A tile in ice cannot be picked. Clear one beside it, and it thaws."),
        Mark::Lock | Mark::Key => msg!("Locked tiles open once both tiles with a key are cleared."),
        Mark::Fuse(_) => {
            msg!("A fuse counts down with each pair. Clear its tile before it reaches 0.")
        }
        Mark::Veil => msg!("A veiled tile shows its face only while it is selected."),
        Mark::Gift => msg!("Clear a tile with a gift for a tool or more time."),
    }
}
