//! Rewrites TOML as people type it into strict TOML, keeping every line at its number.

use toml_edit::Value;

use super::narrow::{narrow, narrow_char};

/// Narrows what is outside strings and comments, and quotes bare words. What cannot be mended is
/// left for the parser to refuse.
pub(super) fn tidy(text: &str) -> String {
    let mut tidier =
        Tidier { rest: text, strict: String::new(), brackets: Vec::new(), in_value: false };
    while let Some(typed) = tidier.rest.chars().next() {
        tidier.step(typed);
    }
    tidier.strict
}

struct Tidier<'a> {
    rest: &'a str,
    strict: String,
    /// The lists and inline tables that are open.
    brackets: Vec<char>,
    in_value: bool,
}

impl<'a> Tidier<'a> {
    fn step(&mut self, typed: char) {
        let Some(c) = narrow_char(typed) else {
            self.take(typed.len_utf8());
            return;
        };
        match c {
            '"' | '\'' if c == typed => return self.copy_string(c),
            '"' | '\'' | '“' | '”' | '‘' | '’' if self.in_value => {
                return self.requote(typed);
            }
            '\n' if self.brackets.is_empty() => self.in_value = false,
            '=' if !self.in_value => self.in_value = true,
            '[' | '{' if self.in_value => {
                self.brackets.push(c);
                self.in_value = c == '[';
            }
            ']' | '}' if !self.brackets.is_empty() => {
                self.brackets.pop();
                self.in_value = true;
            }
            ',' if !self.brackets.is_empty() => self.in_value = self.brackets.last() == Some(&'['),
            _ if c == '#' || c.is_whitespace() => {}
            _ if self.in_value => return self.quote_bare_value(),
            _ => {}
        }
        self.take(typed.len_utf8());
        self.strict.push(c);
        if c == '#' {
            self.copy(self.rest.find('\n').unwrap_or(self.rest.len()));
        }
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    fn copy(&mut self, bytes: usize) {
        let taken = self.take(bytes);
        self.strict += taken;
    }

    fn copy_string(&mut self, quote: char) {
        let triple = quote.to_string().repeat(3);
        let multiline = self.rest.starts_with(&triple);
        let mark = if multiline { &triple } else { &triple[..1] };
        let mut end = self.rest.len();
        let mut inside = self.rest.char_indices().skip(mark.len());
        while let Some((at, c)) = inside.next() {
            if c == '\\' && quote == '"' {
                inside.next();
            } else if c == '\n' && !multiline {
                end = at;
                break;
            } else if self.rest[at..].starts_with(mark) {
                // A multi-line string may end in quotes of its own.
                end = self.rest.len() - self.rest[at..].trim_start_matches(quote).len();
                break;
            }
        }
        self.copy(end);
    }

    /// A string in the curly or full-width quotes of a Chinese keyboard or a word processor.
    fn requote(&mut self, opening: char) {
        let closing: &[char] = match opening {
            '‘' | '’' | '＇' => &['‘', '’', '＇', '\''],
            _ => &['“', '”', '＂', '"'],
        };
        self.take(opening.len_utf8());
        let thrice = |text: &str| text.chars().take(2).filter(|c| closing.contains(c)).count() == 2;
        let multiline = thrice(self.rest);
        if multiline {
            self.rest = self.rest.trim_start_matches(closing);
        }
        let end = self.rest.find(|c| closing.contains(&c) || (c == '\n' && !multiline));
        let inside = self.take(end.unwrap_or(self.rest.len())).replace('\\', "\\\\");
        let mark = if multiline { "\"\"\"" } else { "\"" };
        self.strict += mark;
        self.strict += &inside.replace('"', "\\\"");
        if self.rest.starts_with(closing) {
            self.rest = self.rest.trim_start_matches(closing);
            self.strict += mark;
        }
    }

    fn quote_bare_value(&mut self) {
        let ends: &[char] =
            if self.brackets.is_empty() { &['\n', '#'] } else { &['\n', '#', ',', ']', '}'] };
        let end = self.rest.find(|c| narrow_char(c).is_some_and(|c| ends.contains(&c)));
        let length = self.rest[..end.unwrap_or(self.rest.len())].trim_end().len();
        let typed = self.take(length.max(self.rest.ceil_char_boundary(1)));
        let narrowed = narrow(typed);
        if narrowed.parse::<Value>().is_ok() {
            self.strict += &narrowed;
        } else {
            self.strict += &Value::from(typed).to_string();
        }
    }
}
