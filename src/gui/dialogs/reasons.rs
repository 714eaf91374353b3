//! Why a lesson's method is as it is, in pictures.

use slint::{ComponentHandle, Model};

use crate::app::dialogs::reasons::ReasonsDialog;
use crate::explain::{lessons, reasons};
use crate::formats::board;
use crate::formats::settings::Colours;
use crate::gui::boards::slide::{self, Marks};
use crate::gui::{View, ViewContext, rows, ui};
use crate::rules::slide::{Grids, method};

impl View for ReasonsDialog {
    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::ReasonsView>();
        view.set_title(context.say(&lessons::teaching(self.0).0));
        let pictures =
            reasons::of(self.0).into_iter().enumerate().filter_map(|(place, picture)| {
                let board = board::slide(picture.board).ok()?;
                let advice = method::advice(&board).filter(|_| picture.ringed.is_empty());
                let marks = match &advice {
                    Some(advice) => Marks::guiding(advice, &board),
                    None => Marks { ringed: picture.ringed.to_vec(), ..Marks::default() },
                };
                let shown = view.get_pictures().row_data(place).unwrap_or_default().board;
                let colouring = (Colours::Rows, &Grids::new(board.size()));
                let board = slide::data(shown, &board, &marks, colouring, |_| true);
                Some(ui::Reason { board, caption: context.say(&picture.caption) })
            });
        view.set_pictures(rows::updated(view.get_pictures(), pictures.collect::<Vec<_>>()));
    }
}
