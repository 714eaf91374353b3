//! TOML as people type it, read key by key, with messages that name the line.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use toml_edit::{Document, Item, TableLike, TomlError, Value};

use super::tidy::tidy;
use super::{excerpt, narrow};
use crate::i18n::{Message, msg};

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
    shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    Single,
    List,
}

/// A line that is not TOML, and why.
struct Flaw {
    line: usize,
    message: Message,
}

impl Form {
    pub fn parse(text: &str) -> Result<Self, Message> {
        Self::read(text).map_err(|flaw| flaw.message)
    }

    /// Like `parse`, but goes on without the lines that cannot be read.
    pub fn salvage(text: &str) -> (Self, Vec<Message>) {
        let mut lines: Vec<&str> = text.lines().collect();
        let mut problems = Vec::new();
        while problems.len() < MOST_PROBLEMS {
            let flaw = match Self::read(&lines.join("\n")) {
                Ok(form) => return (form, problems),
                Err(flaw) => flaw,
            };
            problems.push(flaw.message);
            match lines.get_mut(flaw.line - 1) {
                Some(line) if !line.is_empty() => *line = "",
                _ => break,
            }
        }
        (Self::default(), problems)
    }

    fn read(text: &str) -> Result<Self, Flaw> {
        let strict = tidy(text);
        let source = Source::new(&strict);
        let document = Document::parse(strict.as_str()).map_err(|e| source.flaw(&e, text))?;
        let mut form = Self::default();
        form.gather(document.as_table(), "", &source)?;
        Ok(form)
    }

    fn gather(&mut self, table: &dyn TableLike, prefix: &str, source: &Source) -> Result<(), Flaw> {
        for (name, item) in table.iter() {
            let key = format!("{prefix}{}", plain_key(name));
            if let Some(inner) = item.as_table_like() {
                // The excerpt keeps a very long heading from being copied for every key under it.
                self.gather(inner, &format!("{}.", excerpt(&key)), source)?;
                continue;
            }
            let start = table
                .key(name)
                .and_then(|key| key.span())
                .map_or(0, |span| span.start);
            let field = source.field(source.line_at(start), item);
            let line = field.line;
            if let Some(other) = self.fields.insert(key.clone(), field) {
                return Err(set_twice(line.max(other.line), &key));
            }
        }
        Ok(())
    }

    pub fn number(&self, key: &str, allowed: RangeInclusive<u32>) -> Result<Option<u32>, Message> {
        self.single(key, |text| whole_number(text, &allowed))
            .map_err(|field| {
                field.refuse(
                    key,
                    msg!(
                        "a whole number from {} to {}",
                        *allowed.start(),
                        *allowed.end()
                    ),
                )
            })
    }

    pub fn numbers(
        &self,
        key: &str,
        allowed: RangeInclusive<u32>,
    ) -> Result<Option<Vec<u32>>, Message> {
        let Some(field) = self.fields.get(key) else {
            return Ok(None);
        };
        let list = narrow(&field.text);
        let numbers: Option<Vec<u32>> = list
            .split(|c: char| c.is_whitespace() || "[],;".contains(c))
            .filter(|word| !word.is_empty())
            .map(|word| whole_number(word, &allowed))
            .collect();
        numbers.map(Some).ok_or_else(|| {
            let (least, most) = allowed.into_inner();
            field.refuse(
                key,
                msg!("a list of whole numbers from {} to {}", least, most),
            )
        })
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>, Message> {
        self.single(key, |text| match plain_word(text).as_str() {
            "true" | "yes" | "on" | "1" => Some(true),
            "false" | "no" | "off" | "0" => Some(false),
            _ => None,
        })
        .map_err(|field| field.refuse(key, msg!("true or false")))
    }

    /// The value as it was typed.
    pub fn text(&self, key: &str) -> Result<Option<String>, Message> {
        self.single(key, |text| Some(text.to_owned()))
            .map_err(|field| field.refuse(key, msg!("text in quotes")))
    }

    /// The value's place among the allowed words.
    pub fn choice(&self, key: &str, allowed: &[&str]) -> Result<Option<usize>, Message> {
        self.single(key, |text| {
            let typed = plain_word(text);
            allowed.iter().position(|word| plain_word(word) == typed)
        })
        .map_err(|field| field.refuse(key, msg!("one of these: {}", allowed.join(", "))))
    }

    pub fn line(&self, key: &str) -> Option<usize> {
        self.fields.get(key).map(|field| field.line)
    }

    /// The message for a value that the caller finds wrong. `allowed` follows "It must be".
    pub fn refuse(&self, key: &str, allowed: Message) -> Option<Message> {
        self.fields.get(key).map(|field| field.refuse(key, allowed))
    }

    pub fn unknown_keys(&self, known: &[&str]) -> Vec<Message> {
        let mut unknown: Vec<(usize, &String)> = (self.fields.iter())
            .filter(|(key, _)| !known.contains(&key.as_str()))
            .map(|(key, field)| (field.line, key))
            .collect();
        unknown.sort();
        let name = |(line, key): (usize, &String)| {
            let keys = known.join(", ");
            msg!(
                "Line {}: there is no key called “{}”. The keys are: {}.",
                line,
                excerpt(key),
                keys
            )
        };
        unknown.into_iter().take(MOST_PROBLEMS).map(name).collect()
    }

    /// On failure, gives the field that is wrong.
    fn single<T>(&self, key: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, &Field> {
        let Some(field) = self.fields.get(key) else {
            return Ok(None);
        };
        read(&field.text)
            .filter(|_| field.shape == Shape::Single)
            .map(Some)
            .ok_or(field)
    }
}

impl Field {
    fn refuse(&self, key: &str, allowed: Message) -> Message {
        let value = excerpt(&self.text);
        msg!(
            "Line {}: {} cannot be “{}”. It must be {}.",
            self.line,
            key,
            value,
            allowed
        )
    }
}

/// Strict TOML, with the means to turn a parser's byte offsets into lines.
struct Source<'a> {
    text: &'a str,
    line_ends: Vec<usize>,
}

impl<'a> Source<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            text,
            line_ends: text.match_indices('\n').map(|(at, _)| at).collect(),
        }
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| end < offset)
    }

    fn field(&self, line: usize, item: &Item) -> Field {
        let (text, shape) = match item {
            Item::Value(Value::Array(list)) => {
                let words: Vec<String> = list.iter().map(|value| self.spelling(value)).collect();
                (format!("[{}]", words.join(", ")), Shape::List)
            }
            Item::Value(value) => (self.spelling(value), Shape::Single),
            _ => ("[[…]]".to_owned(), Shape::List),
        };
        Field { line, text, shape }
    }

    fn spelling(&self, value: &Value) -> String {
        match value {
            Value::String(text) => text.value().clone(),
            Value::Integer(number) => number.value().to_string(),
            _ => value
                .span()
                .and_then(|span| self.text.get(span))
                .unwrap_or_default()
                .to_owned(),
        }
    }

    fn flaw(&self, error: &TomlError, typed: &str) -> Flaw {
        let span = error.span().unwrap_or_default();
        let line = self.line_at(span.start.min(self.text.trim_end().len()));
        if error.message().starts_with("duplicate key") {
            return set_twice(line, self.text.get(span).unwrap_or_default());
        }
        let message = if error.message().contains("multi-line") {
            msg!(
                "Line {}: text that starts with three quotes must end with three quotes.",
                line
            )
        } else {
            msg!(
                "Line {}: “{}” cannot be read. Write key = value, and close every quote and bracket.",
                line,
                excerpt(typed.lines().nth(line - 1).unwrap_or_default())
            )
        };
        Flaw { line, message }
    }
}

fn set_twice(line: usize, key: &str) -> Flaw {
    Flaw {
        line,
        message: msg!(
            "Line {}: {} is set twice. Keep only one.",
            line,
            excerpt(key)
        ),
    }
}

pub(super) fn plain_key(key: &str) -> String {
    plain_word(key).replace('-', "_")
}

fn plain_word(word: &str) -> String {
    narrow(word).trim().to_lowercase().replace(['_', ' '], "-")
}

/// `4.0` is four, but `4.000` may be four thousand, and is refused.
fn whole_number(text: &str, allowed: &RangeInclusive<u32>) -> Option<u32> {
    let text = narrow(text);
    let text = text.trim();
    let digits = text
        .strip_suffix(".0")
        .or_else(|| text.strip_suffix(".00"))
        .unwrap_or(text);
    digits
        .parse()
        .ok()
        .filter(|number| allowed.contains(number))
}
