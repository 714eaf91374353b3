//! Keeps Xlib from reading the table of Compose sequences, which would be a quarter of a start.
//!
//! winit reads that table again with libxkbcommon, and dead keys work by that copy alone. Told of
//! a file that does not exist, Xlib does without, and libxkbcommon looks in the usual places.

use std::env;

const VARIABLE: &str = "XCOMPOSEFILE";

/// Until it is dropped: the programs that the game starts need their own table.
pub struct HiddenFromXlib(());

impl HiddenFromXlib {
    /// `None` if the player has named a table.
    ///
    /// # Safety
    /// No other thread may read the environment, now or when this is dropped.
    pub unsafe fn new() -> Option<Self> {
        env::var_os(VARIABLE).unwrap_or_default().is_empty().then(|| {
            // SAFETY: as the caller promises.
            unsafe { env::set_var(VARIABLE, "") };
            Self(())
        })
    }
}

impl Drop for HiddenFromXlib {
    fn drop(&mut self) {
        // SAFETY: as the caller of `new` promised.
        unsafe { env::remove_var(VARIABLE) };
    }
}
