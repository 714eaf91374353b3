//! A session on screen: alone, in a race, in a room or watched.

mod effects;
pub mod look;
mod round;
mod stored;
mod wording;

pub use effects::{Live, LiveScreen};
pub use round::LiveRound;
pub use stored::{Stored, is_finale};
pub use wording::{item_name, name_on};
