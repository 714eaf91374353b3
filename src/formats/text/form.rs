//! TOML as people type it, read key by key, with errors that name the line.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::str::FromStr;

use toml_edit::{Document, Item, TableLike, TomlError, Value};

use super::tidy::tidy;
use super::{Allowed, excerpt, narrow, plain_word, without_zero_fraction};

/// More than anyone would read through.
const MOST_PROBLEMS: usize = 20;

/// Keys are given in lower case, dotted where they are in a table: `custom.rows`. Each getter
/// gives `Ok(None)` for a key that is absent.
#[derive(Clone, Debug, Default)]
pub struct Form {
    fields: BTreeMap<String, Field>,
}

#[derive(Clone, Debug)]
struct Field {
    line: usize,
    /// A string's contents, or any other value as it was written.
    text: String,
    is_list: bool,
}

/// What is wrong with one line. The texts are excerpts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormError {
    pub line: usize,
    pub flaw: KeyFlaw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeyFlaw {
    NotToml(String),
    UnclosedText,
    SetTwice(String),
    Unknown { key: String, known: Vec<String> },
    Value { key: String, value: String, allowed: Allowed },
}

impl Form {
    /// Like `parse`, but goes on without the lines that cannot be read.
    pub fn salvage(text: &str) -> (Self, Vec<FormError>) {
        let mut lines: Vec<&str> = text.lines().collect();
        let mut problems = Vec::new();
        while problems.len() < MOST_PROBLEMS {
            let error = match Self::parse(&lines.join("\n")) {
                Ok(form) => return (form, problems),
                Err(error) => error,
            };
            let line = lines.get_mut(error.line - 1);
            problems.push(error);
            match line {
                Some(line) if !line.is_empty() => *line = "",
                _ => break,
            }
        }
        (Self::default(), problems)
    }

    pub fn parse(text: &str) -> Result<Self, FormError> {
        let strict = tidy(text);
        let toml = Strict::new(&strict);
        let document = Document::parse(strict.as_str()).map_err(|e| toml.error(&e, text))?;
        let mut form = Self::default();
        form.gather(document.as_table(), "", &toml)?;
        Ok(form)
    }

    fn gather(
        &mut self,
        table: &dyn TableLike,
        prefix: &str,
        toml: &Strict,
    ) -> Result<(), FormError> {
        for (name, item) in table.iter() {
            let key = format!("{prefix}{}", plain_key(name));
            if let Some(inner) = item.as_table_like() {
                // The excerpt keeps a very long heading from being copied for every key under it.
                self.gather(inner, &format!("{}.", excerpt(&key)), toml)?;
                continue;
            }
            let start = table.key(name).and_then(|key| key.span()).map_or(0, |span| span.start);
            let line = toml.line_at(start);
            if let Some(other) = self.fields.insert(key.clone(), toml.field(line, item)) {
                return Err(set_twice(line.max(other.line), &key));
            }
        }
        Ok(())
    }

    pub fn number<T>(&self, key: &str, allowed: RangeInclusive<T>) -> Result<Option<T>, FormError>
    where
        T: Copy + FromStr + Ord + Into<i64>,
    {
        let (least, most) = ((*allowed.start()).into(), (*allowed.end()).into());
        self.single(key, Allowed::Number(least, most), |text| whole_number(text, &allowed))
    }

    pub fn numbers(
        &self,
        key: &str,
        allowed: RangeInclusive<u32>,
    ) -> Result<Option<Vec<u32>>, FormError> {
        self.get(key, Allowed::Numbers(*allowed.start(), *allowed.end()), |field| {
            narrow(&field.text)
                .split(|c: char| c.is_whitespace() || "[],;".contains(c))
                .filter(|word| !word.is_empty())
                .map(|word| whole_number(word, &allowed))
                .collect()
        })
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>, FormError> {
        self.single(key, Allowed::Flag, |text| match plain_word(text).as_str() {
            "true" | "yes" | "on" | "1" => Some(true),
            "false" | "no" | "off" | "0" => Some(false),
            _ => None,
        })
    }

    /// The value as it was typed.
    pub fn text(&self, key: &str) -> Result<Option<String>, FormError> {
        self.single(key, Allowed::Text, |text| Some(text.to_owned()))
    }

    /// The value's place among the allowed words.
    pub fn choice(&self, key: &str, allowed: &[&str]) -> Result<Option<usize>, FormError> {
        self.single(key, Allowed::one_of(allowed), |text| {
            let typed = plain_word(text);
            allowed.iter().position(|word| plain_word(word) == typed)
        })
    }

    pub fn line(&self, key: &str) -> Option<usize> {
        self.fields.get(key).map(|field| field.line)
    }

    /// For a value that the caller judges. `read` is asked only about a key that is there, and
    /// gives `None` if its value is wrong.
    pub fn checked<T>(
        &self,
        key: &str,
        allowed: Allowed,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, FormError> {
        self.get(key, allowed, |_| read(key))
    }

    /// An error for each key that is not among `known`, in the order of their lines.
    pub fn unknown_keys(&self, known: &[&str]) -> Vec<FormError> {
        let mut unknown: Vec<_> =
            self.fields.iter().filter(|(key, _)| !known.contains(&key.as_str())).collect();
        unknown.sort_by_key(|(_, field)| field.line);
        let name = |(key, field): (&String, &Field)| FormError {
            line: field.line,
            flaw: KeyFlaw::Unknown {
                key: excerpt(key),
                known: known.iter().map(ToString::to_string).collect(),
            },
        };
        unknown.into_iter().take(MOST_PROBLEMS).map(name).collect()
    }

    /// Like `get`, for a value that must not be a list.
    fn single<T>(
        &self,
        key: &str,
        allowed: Allowed,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, FormError> {
        self.get(key, allowed, |field| read(&field.text).filter(|_| !field.is_list))
    }

    /// If `read` gives `None`, the error quotes the value and says what is `allowed`.
    fn get<T>(
        &self,
        key: &str,
        allowed: Allowed,
        read: impl FnOnce(&Field) -> Option<T>,
    ) -> Result<Option<T>, FormError> {
        let Some(field) = self.fields.get(key) else {
            return Ok(None);
        };
        read(field).map(Some).ok_or_else(|| FormError {
            line: field.line,
            flaw: KeyFlaw::Value { key: key.to_owned(), value: excerpt(&field.text), allowed },
        })
    }
}

/// Strict TOML, with the means to turn a parser's byte offsets into lines.
struct Strict<'a> {
    text: &'a str,
    line_ends: Vec<usize>,
}

impl<'a> Strict<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, line_ends: text.match_indices('\n').map(|(at, _)| at).collect() }
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| end < offset)
    }

    fn field(&self, line: usize, item: &Item) -> Field {
        let (text, is_list) = match item {
            Item::Value(Value::Array(list)) => {
                let words: Vec<String> = list.iter().map(|value| self.spelling(value)).collect();
                (format!("[{}]", words.join(", ")), true)
            }
            Item::Value(value) => (self.spelling(value), false),
            _ => ("[[…]]".to_owned(), true),
        };
        Field { line, text, is_list }
    }

    fn spelling(&self, value: &Value) -> String {
        match value {
            Value::String(text) => text.value().clone(),
            Value::Integer(number) => number.value().to_string(),
            _ => value.span().and_then(|span| self.text.get(span)).unwrap_or_default().to_owned(),
        }
    }

    fn error(&self, error: &TomlError, typed: &str) -> FormError {
        let span = error.span().unwrap_or_default();
        let line = self.line_at(span.start.min(self.text.trim_end().len()));
        if error.message().starts_with("duplicate key") {
            return set_twice(line, self.text.get(span).unwrap_or_default());
        }
        let flaw = if error.message().contains("multi-line") {
            KeyFlaw::UnclosedText
        } else {
            KeyFlaw::NotToml(excerpt(typed.lines().nth(line - 1).unwrap_or_default()))
        };
        FormError { line, flaw }
    }
}

fn set_twice(line: usize, key: &str) -> FormError {
    FormError { line, flaw: KeyFlaw::SetTwice(excerpt(key)) }
}

pub(super) fn plain_key(key: &str) -> String {
    plain_word(key).replace('-', "_")
}

fn whole_number<T: FromStr + Ord>(text: &str, allowed: &RangeInclusive<T>) -> Option<T> {
    let number = without_zero_fraction(narrow(text).trim()).parse().ok();
    number.filter(|number| allowed.contains(number))
}
