//! The kinds of value that an option may have: how each is read, written, explained and chosen.

use std::ops::RangeInclusive;
use std::str::FromStr;

use toml_edit::Value;

use super::Binding;
use super::entry::{Control, Entry, Row, Source};
use crate::formats::text::{Allowed, Form, narrow};
use crate::i18n::Message;
use crate::rules::Size;

/// Starts the key of a picture or tile set that is in an album, and not built in.
pub const ALBUM_PREFIX: &str = "own:";

/// A field of the settings, which becomes an [`Entry`] once it is told its kind.
pub struct Field<'a, T> {
    pub key: &'static str,
    pub value: &'a mut T,
    pub tile_sets: &'a [String],
}

impl<'a, T: Clone + 'static> Field<'a, T> {
    pub fn new(key: &'static str, value: &'a mut T) -> Self {
        Self { key, value, tile_sets: &[] }
    }

    /// A struct of options.
    pub fn table<E>(self, entries: fn(&'a mut T, &'a [String]) -> E) -> E {
        entries(self.value, self.tile_sets)
    }

    /// A value that has a key for each of its parts.
    pub fn parts<E>(self, entries: impl FnOnce(&'a mut T) -> E) -> E {
        entries(self.value)
    }

    pub fn number(self, help: Message, range: RangeInclusive<T>) -> Entry<'a>
    where
        T: Copy + FromStr + Ord + Into<i64> + TryFrom<i64>,
    {
        let (least, most): (i64, i64) = ((*range.start()).into(), (*range.end()).into());
        let now = Into::<i64>::into(*self.value).clamp(least, most);
        let parse = |form: &Form, key: &str| form.number(key, range).ok()?;
        let pick = move |number: i64| number.clamp(least, most).try_into().ok();
        let entry = self.entry(help, now, Allowed::Number(least, most), parse, pick);
        entry.control(Control::Stepper, now, least..=most)
    }

    /// A number, or a word that stands for `None`. On a stepper, that comes just below the least.
    pub fn number_or(
        self,
        help: Message,
        range: RangeInclusive<u32>,
        word: &'static str,
        number: fn(T) -> Option<u32>,
        make: fn(Option<u32>) -> T,
    ) -> Entry<'a> {
        let (least, most) = range.into_inner();
        let now = number(self.value.clone()).map(i64::from);
        let written = now.map_or(word.into(), Value::from);
        let parse = move |form: &Form, key: &str| match form.choice(key, &[word]) {
            Ok(_) => Some(make(None)),
            Err(_) => form.number(key, least..=most).ok().map(make),
        };
        let pick = move |number: i64| {
            let number = u32::try_from(number.min(most.into())).ok();
            Some(make(number.filter(|&number| number >= least)))
        };
        let (allowed, none) = (Allowed::NumberOr(least, most, word), i64::from(least) - 1);
        let entry = self.entry(help, written, allowed, parse, pick);
        entry.control(Control::Stepper, now.unwrap_or(none), none..=most.into())
    }

    /// `parse` is asked only about a key that is there. It and `pick` give `None` for a wrong value.
    fn entry(
        self,
        help: Message,
        written: impl Into<Value>,
        allowed: Allowed,
        parse: impl FnOnce(&Form, &str) -> Option<T> + 'a,
        pick: impl FnOnce(i64) -> Option<T> + 'a,
    ) -> Entry<'a> {
        let Self { key, value, .. } = self;
        Entry {
            row: Row { key, ..Row::default() },
            help,
            allowed: allowed.clone(),
            written: Some(written.into()),
            is_common: false,
            value: Box::new(value.clone()),
            change: Box::new(move |source| {
                let new = match source {
                    Source::File(form) => form.checked(key, allowed, |key| parse(form, key))?,
                    Source::Dialog(number) => pick(number),
                    Source::Copy(other) => other.downcast_ref::<T>().cloned(),
                };
                if let Some(new) = new {
                    *value = new;
                }
                Ok(())
            }),
        }
    }
}

impl<'a, T: Copy + PartialEq + 'static> Field<'a, T> {
    /// Each choice is its word in the file, its value, and its name in a dialog.
    pub fn choice(
        self,
        help: Message,
        choices: impl IntoIterator<Item = (&'static str, T, Message)>,
    ) -> Entry<'a> {
        let split = |(word, value, name)| ((word, value), name);
        let (words, names): (Vec<_>, _) = choices.into_iter().map(split).unzip();
        let mut entry = self.word(help, words);
        entry.row.choices = names;
        entry
    }

    /// A choice that has no row of names.
    pub fn word(
        self,
        help: Message,
        words: impl IntoIterator<Item = (&'static str, T)>,
    ) -> Entry<'a> {
        let (words, values): (Vec<_>, Vec<_>) = words.into_iter().unzip();
        let now = values.iter().position(|it| it == self.value).unwrap_or(0);
        let (written, allowed, last) = (words[now], Allowed::one_of(&words), words.len() - 1);
        let choices = values.clone();
        let parse = move |form: &Form, key: &str| Some(values[form.choice(key, &words).ok()??]);
        let pick = move |place| nth(&choices, place);
        let entry = self.entry(help, written, allowed, parse, pick);
        entry.control(Control::Choice, now as i64, 0..=last as i64)
    }
}

impl<'a> Field<'a, bool> {
    pub fn switch(self, help: Message) -> Entry<'a> {
        let now = *self.value;
        let parse = |form: &Form, key: &str| form.flag(key).ok()?;
        let entry = self.entry(help, now, Allowed::Flag, parse, |number| Some(number != 0));
        entry.control(Control::Switch, now.into(), 0..=1)
    }
}

impl<'a> Field<'a, u8> {
    pub fn number_among(self, help: Message, numbers: &'static [u8]) -> Entry<'a> {
        let now = i64::from(*self.value);
        let parse = |form: &Form, key: &str| {
            let number = form.number(key, 0..=u8::MAX).ok()?;
            number.filter(|number| numbers.contains(number))
        };
        self.entry(help, now, Allowed::one_of(numbers), parse, |_| None)
    }
}

impl<'a> Field<'a, String> {
    pub fn tile_set(self, help: Message) -> Entry<'a> {
        let keys = self.tile_sets.iter().map(String::as_str).collect();
        self.art_key(help, keys)
    }

    /// One of these keys, or that of anything in an album.
    pub fn art_key(self, help: Message, keys: Vec<&'a str>) -> Entry<'a> {
        let now = keys.iter().position(|key| key == self.value).unwrap_or(0);
        let (written, allowed) = (self.value.clone(), Allowed::one_of(&keys));
        let (choices, last) = (keys.clone(), keys.len() as i64 - 1);
        let parse = move |form: &Form, key: &str| match form.choice(key, &keys) {
            Ok(index) => Some(keys[index?].to_owned()),
            Err(_) => plain_text(form, key).filter(|typed| typed.starts_with(ALBUM_PREFIX)),
        };
        let pick = move |place| nth(&choices, place).map(str::to_owned);
        let entry = self.entry(help, written, allowed, parse, pick);
        entry.control(Control::Choice, now as i64, 0..=last)
    }
}

impl<'a> Field<'a, Size> {
    pub fn size(self, help: Message, allowed: Allowed, fits: fn(Size) -> bool) -> Entry<'a> {
        let written = self.value.to_string();
        let parse = move |form: &Form, key: &str| {
            let typed = plain_text(form, key)?;
            let (columns, rows) = typed.split_once(['x', '×', '*'])?;
            let size = Size::new(columns.trim().parse().ok()?, rows.trim().parse().ok()?);
            fits(size).then_some(size)
        };
        self.entry(help, written, allowed, parse, |_| None)
    }
}

impl<'a> Field<'a, Option<char>> {
    pub fn keystroke(self, help: Message) -> Entry<'a> {
        let word = |key: Option<char>| match key {
            None => "none".to_owned(),
            Some(' ') => "space".to_owned(),
            Some(key) => key.to_string(),
        };
        let parse = move |form: &Form, key: &str| {
            let digit = || Some(form.number::<u8>(key, 0..=9).ok()??.to_string());
            let typed = plain_text(form, key).or_else(digit)?;
            let keys = (' '..='z').filter(|&key| Binding::allows(key)).map(Some);
            keys.chain([None]).find(|&key| word(key) == typed)
        };
        let written = word(*self.value);
        self.entry(help, written, Allowed::Keystroke, parse, |_| None)
    }
}

impl<'a> Field<'a, Option<(i32, i32)>> {
    /// Two keys, each with its comment, which count only together.
    pub fn point(
        self,
        (x_key, x_help): (&'static str, Message),
        (y_key, y_help): (&'static str, Message),
        range: RangeInclusive<i32>,
    ) -> [Entry<'a>; 2] {
        let (least, most) = range.into_inner();
        let allowed = || Allowed::Number(least.into(), most.into());
        let number = move |form: &Form, key: &str| form.number(key, least..=most).ok()?;
        let both =
            move |form: &Form, key: &str| Some(Some(number(form, key)?).zip(number(form, y_key)));
        let check = move |form: &Form, key: &str| number(form, key).map(drop);
        let (x, y) = self.value.unzip();
        // The first sets the field, so the second has an empty one, which takes no memory.
        let first = Field::new(x_key, self.value).entry(x_help, 0, allowed(), both, |_| None);
        let second = Field::new(y_key, Box::leak(Box::new(())));
        let second = second.entry(y_help, 0, allowed(), check, |_| None);
        [(first, x), (second, y)].map(|(entry, now)| Entry {
            written: now.map(|number| i64::from(number.clamp(least, most)).into()),
            ..entry
        })
    }
}

fn nth<T: Copy>(list: &[T], place: i64) -> Option<T> {
    list.get(usize::try_from(place).ok()?).copied()
}

fn plain_text(form: &Form, key: &str) -> Option<String> {
    Some(narrow(&form.text(key).ok()??).trim().to_lowercase())
}
