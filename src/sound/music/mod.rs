//! Background music: the scores in `assets/music`, synthesised as they are heard.

mod fader;
mod notation;
mod piece;
mod player;
#[cfg(test)]
mod tests;
mod voice;

pub use fader::Fader;
pub use piece::Piece;
pub use player::{Place, Player};
