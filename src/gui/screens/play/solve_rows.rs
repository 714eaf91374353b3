//! The rows of a session's solves. There may be thousands, so each is written only when it is seen.

use std::any::Any;

use slint::{Model, ModelRc, ModelTracker};

use crate::explain::format;
use crate::game::Mode;
use crate::game::averages::{Ending, Figure, Metric, Solve};
use crate::gui::{int, ui};
use crate::i18n::{Language, Message, msg};

#[derive(PartialEq)]
pub struct SolveRows {
    pub mode: Mode,
    pub metric: Metric,
    pub language: Language,
    /// Oldest first.
    pub solves: Vec<Solve>,
    pub best: Figure,
    /// Those to list, if not all: each one's place, and whether its average leaves it out.
    pub members: Option<Vec<(usize, bool)>>,
}

impl SolveRows {
    /// Gives the model to set. A new one would have the rows made anew, and lose the keyboard.
    pub fn or_same(self, current: ModelRc<ui::SolveRow>) -> ModelRc<ui::SolveRow> {
        if current.as_any().downcast_ref() == Some(&self) { current } else { ModelRc::new(self) }
    }
}

impl Model for SolveRows {
    type Data = ui::SolveRow;

    fn row_count(&self) -> usize {
        self.members.as_ref().map_or(self.solves.len(), Vec::len)
    }

    /// From the latest on.
    fn row_data(&self, row: usize) -> Option<ui::SolveRow> {
        let listed = (0..self.row_count()).nth_back(row)?;
        let (place, is_left_out) = self.members.as_ref().map_or((listed, false), |it| it[listed]);
        let solve = self.solves[place];
        let figure = solve.value(self.metric).map_or(Figure::DidNotFinish, Figure::Value);
        let written = format::average(self.mode, figure, self.metric);
        Some(ui::SolveRow {
            number: int(place + 1),
            figure: if is_left_out { format!("({written})") } else { written }.into(),
            remark: remark(solve, self.metric).in_language(self.language).into(),
            is_best: solve.ending == Ending::Clean && figure == self.best,
        })
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        &()
    }

    fn as_any(&self) -> &dyn Any {
        self
    }
}

fn remark(solve: Solve, metric: Metric) -> Message {
    match solve.ending {
        Ending::Clean if metric == Metric::Time => msg!("{} moves", solve.moves),
        Ending::Clean => format::milliseconds(solve.ms).into(),
        Ending::Paused => msg!("paused"),
        Ending::Assisted => msg!("assisted"),
        Ending::Abandoned => msg!("abandoned"),
        Ending::Repeat => msg!("not counted"),
    }
}
