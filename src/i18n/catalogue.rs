//! The languages, and the look-up of a translation.

/// A language's tag, and its translations sorted by their English.
type Catalogue = (&'static str, &'static [(&'static str, &'static str)]);

include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self)
    }

    /// Reads `zh`, `ZH`, `zh-CN` and `zh_CN.UTF-8` alike.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.trim().split(['-', '_', '.']).next()?;
        Self::all().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    /// The first of the system's languages that we speak, or else English.
    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag)).unwrap_or(Self::ENGLISH)
    }

    pub fn tag(self) -> &'static str {
        CATALOGUES[self.0].0
    }

    pub fn own_name(self) -> &'static str {
        self.translate("English")
    }

    /// The translation, or the English itself where there is none.
    pub fn translate(self, english: &str) -> &str {
        let entries = CATALOGUES[self.0].1;
        entries.binary_search_by_key(&english, |entry| entry.0).map_or(english, |at| entries[at].1)
    }
}
