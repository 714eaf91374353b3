//! Files and text that people write or bring: board text, levels and settings.

pub mod level;
pub mod settings;
pub mod text;
