//! A session on screen: alone, in a race, in a room or watched.

mod effects;
pub mod look;
mod round;
mod stored;
mod wording;

pub use effects::{Live, LiveScreen};
pub use round::LiveRound;
pub use stored::{Solves, is_finale};
pub use wording::name_on;
