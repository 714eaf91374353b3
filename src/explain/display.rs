//! Each error's English, for serde, which takes a failed check's `Display` as its detail.

use std::error::Error;
use std::fmt;

use crate::formats::board::BoardTextError;
use crate::formats::gravity::UnknownGravity;
use crate::formats::level::LevelError;
use crate::formats::settings::SaveError;
use crate::formats::text::{DecodeError, FileError, FormError, ReadError};
use crate::game::{RecordError, ReplayError, VerifyError};
use crate::i18n::Message;
use crate::rules::{link, slide};

macro_rules! in_english {
    ($($error:ty),* $(,)?) => {$(
        impl fmt::Display for $error {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                Message::from(self.to_owned()).fmt(f)
            }
        }

        impl Error for $error {}
    )*};
}

in_english![
    link::IllegalMove,
    link::NotARectangle,
    link::PlanError,
    link::SetupError,
    slide::IllegalMove,
    slide::NotABoard,
    slide::SetupError,
    slide::Unsolvable,
    BoardTextError,
    DecodeError,
    FileError<FormError>,
    FileError<LevelError>,
    FileError<RecordError>,
    FormError,
    LevelError,
    ReadError,
    RecordError,
    ReplayError,
    SaveError,
    UnknownGravity,
    VerifyError,
];
