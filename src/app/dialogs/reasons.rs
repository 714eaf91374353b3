//! Why a lesson's method is as it is, in pictures.

use crate::app::Screen;

/// With the lesson's number.
pub struct ReasonsDialog(pub u8);

impl Screen for ReasonsDialog {
    const IS_DIALOG: bool = true;
}
