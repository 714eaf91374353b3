//! The kinds of value that a setting may have: how each is read, written and explained.

use std::borrow::Borrow;
use std::ops::RangeInclusive;

use toml_edit::Value;

use crate::formats::text::{Form, narrow};
use crate::i18n::{Message, msg};
use crate::images;
use crate::rules::Size;

type Reader<'a> = Box<dyn FnOnce(&Form, &str) -> Result<(), Message> + 'a>;

/// One field of the settings, borrowed.
pub struct Slot<'a> {
    /// What the field holds, as it is written.
    pub value: Value,
    /// Follows "It must be".
    pub allowed: Message,
    /// Sets the field from a key. It stays as it is if the key is absent or wrong.
    pub read: Reader<'a>,
}

impl<'a> Slot<'a> {
    pub fn flag(field: &'a mut bool) -> Self {
        Self::new((*field).into(), msg!("true or false"), field, Form::flag)
    }

    pub fn number<T>(field: &'a mut T, range: RangeInclusive<T>) -> Self
    where
        T: Copy + Ord + Into<u32> + TryFrom<u32>,
    {
        let (least, most) = range.into_inner();
        let value: u32 = (*field).clamp(least, most).into();
        let (least, most): (u32, u32) = (least.into(), most.into());
        let allowed = msg!("a whole number from {} to {}", least, most);
        Self::new(i64::from(value).into(), allowed, field, move |form, key| {
            let number = form.number(key, least..=most)?;
            Ok(number.and_then(|number| number.try_into().ok()))
        })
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
        let allowed = msg!("a whole number from {} to {}, or {}", least, most, word);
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
        Self::new(value, one_of(&words), field, move |form, key| {
            Ok(form.choice(key, &words)?.map(|index| values[index]))
        })
    }

    /// The key of something built in, or of something in an album.
    pub fn key(field: &'a mut String, built_in: Vec<&'a str>) -> Self {
        let value = field.as_str().into();
        Self::parsed(value, one_of(&built_in), field, move |form, key| match form
            .choice(key, &built_in)
        {
            Ok(index) => Some(built_in[index?].to_owned()),
            Err(_) => plain_text(form, key).filter(|typed| images::is_own(typed)),
        })
    }

    pub fn size(field: &'a mut Size, allowed: Message, fits: fn(Size) -> bool) -> Self {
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
        allowed: Message,
        field: &'a mut T,
        parse: impl FnOnce(&Form, &str) -> Option<T> + 'a,
    ) -> Self {
        Self::new(value, allowed.clone(), field, |form, key| {
            let refusal = form.refuse(key, allowed);
            (refusal.map(|refusal| parse(form, key).ok_or(refusal))).transpose()
        })
    }

    fn new<T>(
        value: Value,
        allowed: Message,
        field: &'a mut T,
        get: impl FnOnce(&Form, &str) -> Result<Option<T>, Message> + 'a,
    ) -> Self {
        let read: Reader = Box::new(|form, key| {
            if let Some(value) = get(form, key)? {
                *field = value;
            }
            Ok(())
        });
        Self {
            value,
            allowed,
            read,
        }
    }
}

pub fn one_of(words: &[impl Borrow<str>]) -> Message {
    msg!("one of these: {}", words.join(", "))
}

fn plain_text(form: &Form, key: &str) -> Option<String> {
    Some(narrow(&form.text(key).ok()??).trim().to_lowercase())
}
