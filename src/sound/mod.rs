//! The game's sounds. They are computed when they are played, so there are no sound files.

mod device;
mod mix;
mod score;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;

pub use score::Sound;
pub use speaker::Speaker;
