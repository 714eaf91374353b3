//! What comes in from outside: the command line's wish, pasted text, and files.

mod file_request;
mod given;
mod launch;
mod recognise;

pub use file_request::{FileRequest, Opened};
pub(super) use file_request::{level_file_name, levels_in, typed_path};
pub use given::Given;
pub use launch::{Invitation, Launch, Target};
pub use recognise::{Pasted, recognise};
