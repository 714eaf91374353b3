//! The version and the credits.

use crate::app::dialogs::about::AboutDialog;
use crate::gui::ui;
use crate::gui::view::{Component, View};

impl View for AboutDialog {
    fn component(&self) -> Component {
        Component::Dialog(ui::DialogKind::About)
    }
}
