//! The version and the credits.

use crate::app::Screen;

pub struct AboutDialog;

impl Screen for AboutDialog {
    const IS_DIALOG: bool = true;
}
