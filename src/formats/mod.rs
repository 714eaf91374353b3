//! Files and text that people write or bring: board text, levels and settings.

pub mod board;
pub mod gravity;
pub mod level;
pub mod line;
pub mod settings;
pub mod sheet;
pub mod slidysim;
pub mod tables;
pub mod text;
