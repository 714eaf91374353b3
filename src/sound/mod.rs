//! The game's sounds and music. They are computed as they are played, so there are no recordings.

mod device;
mod mix;
mod music;
mod performer;
mod score;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;

pub use music::Piece;
pub use score::Sound;
pub use speaker::Speaker;
