//! The version and the credits.

use crate::app::screen::Screen;

pub struct AboutDialog;

impl Screen for AboutDialog {
    const IS_DIALOG: bool = true;
}
