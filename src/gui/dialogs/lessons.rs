//! The sliding puzzle's lessons.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::dialogs::lessons::LessonsDialog;
use crate::app::lessons;
use crate::app::start::StartedBy;
use crate::explain::lessons as words;
use crate::game::lessons::COURSE;
use crate::gui::{Gui, View, ViewContext, input, int, place, rows, ui};

impl View for LessonsDialog {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::LessonsView>();
        view.on_play(input!(gui, |_, cx, row| {
            lessons::deal(cx, COURSE[place(row) % COURSE.len()], StartedBy::Choice)
        }));
    }

    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::LessonsView>();
        let lessons = COURSE.iter().zip(&self.standings).map(|(&number, standing)| ui::LessonRow {
            title: context.say(&words::teaching(number).0),
            progress: context.say_if_any(words::progress(standing).as_ref()),
            passed: standing.is_learned(),
        });
        view.set_lessons(rows::updated(view.get_lessons(), lessons));
        view.set_next(int(self.standings.iter().position(|it| !it.is_learned()).unwrap_or(0)));
    }
}
