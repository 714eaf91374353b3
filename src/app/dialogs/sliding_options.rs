//! The sliding puzzle's options.

use crate::app::{Context, Screen};
use crate::formats::settings::Binding;
use crate::i18n::msg;

pub struct SlidingOptionsDialog;

impl Screen for SlidingOptionsDialog {
    const IS_DIALOG: bool = true;
}

impl SlidingOptionsDialog {
    /// An empty key leaves it without one.
    pub fn bind(&self, cx: &mut Context<Self>, binding: Binding, key: &str) {
        match key.parse().ok().filter(|&key| Binding::allows(key)) {
            None if !key.is_empty() => {
                cx.say(msg!("Choose a letter other than P, a digit or the space bar."));
            }
            key => cx.change_settings(|settings| settings.sliding.keys.bind(binding, key)),
        }
    }
}
