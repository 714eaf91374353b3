//! The achievements, each with how far it has got.

use slint::ComponentHandle;

use crate::app::screens::achievements::AchievementsScreen;
use crate::explain::format;
use crate::game::Mode;
use crate::game::achievements::{Achievement, Progress};
use crate::gui::{View, ViewContext, int, rows, ui};

impl View for AchievementsScreen {
    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::AchievementsView>();
        view.set_earned(int(self.all.iter().filter(|it| it.progress.is_done()).count()));
        view.set_all(rows::updated(view.get_all(), self.all.iter().map(|it| award(context, it))));
    }
}

pub fn award(context: ViewContext, achievement: &Achievement) -> ui::Award {
    ui::Award {
        emblem: achievement.emblem.into(),
        name: context.say(&achievement.name),
        task: context.say(&achievement.task),
        share: achievement.progress.share(),
        figure: match achievement.progress {
            Progress::Count { done, goal } => format!("{done} / {goal}"),
            Progress::Time { best, goal } => {
                format!(
                    "{} / {}",
                    format::or_dash(best.map(|ms| format::time_among(Mode::CLASSIC, ms, [goal]))),
                    format::seconds(goal)
                )
            }
        }
        .into(),
    }
}
