//! The kinds of value that a setting may have: how each is read, written and explained.

use std::ops::RangeInclusive;
use std::str::FromStr;

use toml_edit::Value;

use super::{ALBUM_PREFIX, Binding};
use crate::formats::text::{Allowed, Form, FormError, narrow};
use crate::rules::Size;

type Reader<'a> = Box<dyn FnOnce(&Form, &str) -> Result<(), FormError> + 'a>;

/// One field of the settings, borrowed.
pub struct Slot<'a> {
    /// What the field holds, as it is written. `None` is written by leaving the key out.
    pub value: Option<Value>,
    pub allowed: Allowed,
    /// Sets the field from a key. It stays as it is if the key is absent or wrong.
    pub read: Reader<'a>,
}

impl<'a> Slot<'a> {
    pub fn flag(field: &'a mut bool) -> Self {
        Self::new((*field).into(), Allowed::Flag, field, Form::flag)
    }

    pub fn number<T>(field: &'a mut T, range: RangeInclusive<T>) -> Self
    where
        T: Copy + FromStr + Ord + Into<i64>,
    {
        let (least, most) = range.into_inner();
        let value: i64 = (*field).clamp(least, most).into();
        let allowed = Allowed::Number(least.into(), most.into());
        Self::new(value.into(), allowed, field, move |form, key| {
            form.number(key, least..=most)
        })
    }

    pub fn number_among(field: &'a mut u8, numbers: &'static [u8]) -> Self {
        let value = i64::from(*field).into();
        Self::parsed(value, Allowed::one_of(numbers), field, move |form, key| {
            form.number(key, 0..=u8::MAX)
                .ok()?
                .filter(|number| numbers.contains(number))
        })
    }

    pub fn keystroke(field: &'a mut Option<char>) -> Self {
        let word = |key: Option<char>| match key {
            None => "none".to_owned(),
            Some(' ') => "space".to_owned(),
            Some(key) => key.to_string(),
        };
        Self::parsed(
            word(*field).into(),
            Allowed::Keystroke,
            field,
            move |form, key| {
                let digit = || Some(form.number::<u8>(key, 0..=9).ok()??.to_string());
                let typed = plain_text(form, key).or_else(digit)?;
                let keys = (' '..='z').filter(|&key| Binding::allows(key)).map(Some);
                keys.chain([None]).find(|&key| word(key) == typed)
            },
        )
    }

    /// Two keys, which count only together. The first sets the field.
    pub fn point(
        field: &'a mut Option<(i32, i32)>,
        second_key: &'static str,
        range: RangeInclusive<i32>,
    ) -> [Self; 2] {
        let (least, most) = range.into_inner();
        let slot = |now: Option<i32>, read| Self {
            value: now.map(|number| i64::from(number.clamp(least, most)).into()),
            allowed: Allowed::Number(least.into(), most.into()),
            read,
        };
        let (x, y) = field.unzip();
        let read_both: Reader = Box::new(move |form, key| {
            let second = form.number(second_key, least..=most).unwrap_or(None);
            *field = form.number(key, least..=most)?.zip(second);
            Ok(())
        });
        let check: Reader = Box::new(move |form, key| form.number(key, least..=most).map(drop));
        [slot(x, read_both), slot(y, check)]
    }

    /// A number, or a word that stands for `None`.
    pub fn number_or<T>(
        word: &'static str,
        field: &'a mut T,
        range: RangeInclusive<u32>,
        now: Option<u32>,
        make: fn(Option<u32>) -> T,
    ) -> Self {
        let value = now.map_or(word.into(), |number| i64::from(number).into());
        let (least, most) = range.into_inner();
        let allowed = Allowed::NumberOr(least, most, word);
        Self::parsed(value, allowed, field, move |form, key| {
            match form.choice(key, &[word]) {
                Ok(_) => Some(make(None)),
                Err(_) => form.number(key, least..=most).ok().map(make),
            }
        })
    }

    pub fn choice<T: Copy + PartialEq>(
        field: &'a mut T,
        options: impl IntoIterator<Item = (&'static str, T)>,
    ) -> Self {
        let (words, values): (Vec<_>, Vec<_>) = options.into_iter().unzip();
        let now = values.iter().position(|value| value == field);
        let value = words[now.unwrap_or(0)].into();
        Self::new(value, Allowed::one_of(&words), field, move |form, key| {
            Ok(form.choice(key, &words)?.map(|index| values[index]))
        })
    }

    /// The key of something built in, or of something in an album.
    pub fn key(field: &'a mut String, built_in: Vec<&'a str>) -> Self {
        let value = field.as_str().into();
        Self::parsed(
            value,
            Allowed::one_of(&built_in),
            field,
            move |form, key| match form.choice(key, &built_in) {
                Ok(index) => Some(built_in[index?].to_owned()),
                Err(_) => plain_text(form, key).filter(|typed| typed.starts_with(ALBUM_PREFIX)),
            },
        )
    }

    pub fn size(field: &'a mut Size, allowed: Allowed, fits: fn(Size) -> bool) -> Self {
        Self::parsed(
            field.to_string().into(),
            allowed,
            field,
            move |form, key| {
                let typed = plain_text(form, key)?;
                let (columns, rows) = typed.split_once(['x', '×', '*'])?;
                let size = Size::new(columns.trim().parse().ok()?, rows.trim().parse().ok()?);
                fits(size).then_some(size)
            },
        )
    }

    /// `parse` is asked only about a key that is there, and gives `None` if its value is wrong.
    fn parsed<T>(
        value: Value,
        allowed: Allowed,
        field: &'a mut T,
        parse: impl FnOnce(&Form, &str) -> Option<T> + 'a,
    ) -> Self {
        Self::new(value, allowed.clone(), field, |form, key| {
            form.checked(key, allowed, |key| parse(form, key))
        })
    }

    fn new<T>(
        value: Value,
        allowed: Allowed,
        field: &'a mut T,
        get: impl FnOnce(&Form, &str) -> Result<Option<T>, FormError> + 'a,
    ) -> Self {
        let read: Reader = Box::new(|form, key| {
            if let Some(value) = get(form, key)? {
                *field = value;
            }
            Ok(())
        });
        Self {
            value: Some(value),
            allowed,
            read,
        }
    }
}

fn plain_text(form: &Form, key: &str) -> Option<String> {
    Some(narrow(&form.text(key).ok()??).trim().to_lowercase())
}
