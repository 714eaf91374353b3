//! Games being played or watched. Nothing here reads a clock or a file, or starts a thread.
//!
//! Time, what people do and the answers of searches come in as an [`Input`]. Saving, sounds,
//! animations and searches go out as [`Effect`]s, for the caller to carry out.

mod bot;
mod clock;
mod contest;
mod driver;
mod effect;
mod input;
mod link_play;
mod live;
mod pauses;
mod person;
mod race;
mod reactions;
mod recording;
mod remote;
mod search;
mod seat;
mod slide_play;
#[cfg(test)]
mod tests;
mod turn;
mod viewer;

pub use clock::Moment;
pub use contest::Contest;
pub use driver::Session;
pub use effect::{Animation, Effect, Notice};
pub use input::{Control, DOUBLE_CLICK, Extent, Input, Intent, Preferences};
pub use link_play::{LinkPlay, Outlook};
pub use person::{Abilities, Person};
pub use race::{Margin, RaceResult};
pub use reactions::to as reactions_to;
pub use search::{Answer, Search, SearchId};
pub use seat::Seat;
pub use slide_play::SlidePlay;
