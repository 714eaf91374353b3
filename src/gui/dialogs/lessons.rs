//! The sliding puzzle's lessons.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::dialogs::lessons::LessonsDialog;
use crate::app::start::{self, StartedBy};
use crate::explain::method;
use crate::game::Mode;
use crate::gui::{Gui, View, ViewContext, byte, index_of, input, rows, ui};

impl View for LessonsDialog {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::LessonsView>();
        view.on_play(input!(gui, |_, cx, number| start::deal(
            cx,
            Mode::of_lesson(byte(number)),
            StartedBy::Choice
        )));
    }

    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::LessonsView>();
        let lessons = (1..).zip(&self.passed).map(|(number, &passed)| ui::LessonRow {
            title: context.say(&method::lesson(number).0),
            passed,
        });
        view.set_lessons(rows::updated(view.get_lessons(), lessons));
        view.set_next(index_of(&self.passed, &false));
    }
}
