//! Opening the app behind a window.

use std::rc::Rc;

use super::window::Gui;
use super::{commands, mode_choice, option_rows, painting, ui, views};
use crate::app::opening::Launch;
use crate::app::services::Desktop;
use crate::store::Opening;

impl Gui {
    /// Connects every callback, and shows the first screen.
    pub fn start(
        window: ui::AppWindow,
        launch: Launch,
        desktop: Desktop,
        early: Option<Opening>,
    ) -> Rc<Self> {
        let gui = Rc::new(Self::new(window, launch, desktop, early));
        commands::connect(&gui);
        option_rows::connect(&gui);
        mode_choice::connect(&gui);
        painting::connect(&gui.window, &gui.images);
        views::all().for_each(|view| (view.connect)(&gui));
        gui.wake();
        gui
    }
}
