//! Sentences that are made in Rust and may be shown in any of our languages.
//!
//! They share the translation files of the window. The English text is the key.

mod catalogue;

use std::borrow::Cow;
use std::fmt;
use std::path::{Path, PathBuf};

pub use catalogue::Language;

/// `msg!("Line {}: {} is not a number.", line, word)`. A translation may reorder the values
/// with `{0}` and `{1}`. A value may itself be a [`Message`].
macro_rules! msg {
    ($english:literal $(, $value:expr)* $(,)?) => {
        $crate::i18n::Message::new($english, vec![$($crate::i18n::Message::from($value)),*])
    };
}
pub(crate) use msg;

/// A sentence whose language is chosen when it is shown. `Display` gives the English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Wording);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Wording {
    Verbatim(String),
    Translated(Cow<'static, str>, Vec<Message>),
}

impl Message {
    pub fn new(english: impl Into<Cow<'static, str>>, values: Vec<Message>) -> Self {
        Self(Wording::Translated(english.into(), values))
    }

    /// This sentence, and another on the next line.
    pub fn and(self, next: Self) -> Self {
        Self::new("{}\n{}", vec![self, next])
    }

    pub fn in_language(&self, language: Language) -> String {
        let (english, values) = match &self.0 {
            Wording::Verbatim(text) => return text.clone(),
            Wording::Translated(english, values) => (english, values),
        };
        let mut pieces = language.translate(english).split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (position, piece) in pieces.enumerate() {
            let filled = piece.split_once('}').and_then(|(index, rest)| {
                let index = if index.is_empty() { position } else { index.parse().ok()? };
                Some(values.get(index)?.in_language(language) + rest)
            });
            text += &filled.unwrap_or_else(|| format!("{{{piece}"));
        }
        text
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_language(Language::ENGLISH))
    }
}

impl std::error::Error for Message {}

macro_rules! verbatim {
    ($show:ident: $($type:ty),*) => {$(
        impl From<$type> for Message {
            fn from(value: $type) -> Self {
                Self(Wording::Verbatim(value.$show().to_string()))
            }
        }
    )*};
}
verbatim!(to_owned: &str, String, &String, char, u8, u16, u32, u64, usize, i32, i64);
verbatim!(display: &Path, &PathBuf);
