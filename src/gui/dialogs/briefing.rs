//! What a level asks, before its clock starts.

use slint::ComponentHandle;

use crate::app::dialogs::briefing::BriefingDialog;
use crate::app::live::look;
use crate::explain::format;
use crate::game::{Setup, par};
use crate::gui::boards::falls;
use crate::gui::specials::special;
use crate::gui::{View, ViewContext, rows, ui};
use crate::i18n::{Message, msg};
use crate::rules::link::{Goal, Mark, Pace, Setup as LinkSetup};

impl View for BriefingDialog {
    fn show(&self, context: ViewContext) {
        let Setup::Link(LinkSetup { plan, pace, .. }) = &self.record.setup else {
            return;
        };
        let (view, rules) = (context.window.global::<ui::BriefingView>(), &plan.rules);
        view.set_set(look::key(&self.record, 0, &context.services.options.settings).into());
        view.set_goal(context.say(&match rules.goal {
            Goal::Clear => msg!("Clear the board"),
            Goal::Ice => msg!("Thaw all the ice"),
            Goal::Kind => msg!("Clear every tile of this kind"),
            Goal::Gifts => msg!("Open all the gifts"),
        }));
        view.set_shows_kind(rules.goal == Goal::Kind);
        let clock = rules.seconds().and_then(|it| pace.clock(it.into())).map(|it| it as u32);
        view.set_terms(context.say(&match clock {
            Some(_) => {
                msg!("You have {}. Time that is left adds points.", format::time_limit(clock))
            }
            None => format::time_limit(clock),
        }));
        let medal = self.record.code.mode.level().filter(|_| pace.is_standard());
        let medal = medal.map(|level| format::seconds(par(level)));
        let medal = medal.map(|time| msg!("A medal for a win within {}, with no tool", time));
        view.set_medal(context.say_if_any(medal.as_ref()));
        view.set_falls(falls::demo(context, rules.gravity, view.get_falls()));
        let scores = rules.star_scores().map(|[two, three]| match pace {
            Pace::Untimed => [msg!("A win"), msg!("Up to 2 tools"), msg!("No tool")],
            _ => [msg!("A win"), msg!("{} points", two), msg!("{} points", three)],
        });
        view.set_stars(rows::updated(
            view.get_stars(),
            scores.iter().flatten().map(|it| context.say(it)),
        ));
        let marks = plan.marks().into_iter().map(|mark| ui::MarkRule {
            special: special(Some(mark)),
            text: context.say(&rule(mark)),
        });
        view.set_rules(rows::updated(view.get_rules(), marks));
    }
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
