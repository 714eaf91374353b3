//! Text as people save and type it: encodings, full-width characters, names and TOML.

mod allowed;
mod amend;
mod clean;
mod encoding;
mod file;
mod form;
mod narrow;
#[cfg(test)]
mod tests;
mod tidy;
mod wording;

pub use allowed::Allowed;
pub use amend::{Amendment, amend};
pub use clean::{clean, excerpt};
pub use encoding::{DecodeError, decode};
pub use file::{
    FileError, LIMIT, ReadError, load, read, read_bytes, require_regular_file, write_atomically,
};
pub use form::{Form, FormError, KeyFlaw};
pub use narrow::{narrow, narrow_char, plain_word, without_zero_fraction};
pub use wording::{about_file, file_name, io_cause, unwritable};
