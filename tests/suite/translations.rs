//! Every language says all that the sources say in English, and nothing else.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use rspolib::{POEntry, TranslatedEntry};
use toml_edit::{DocumentMut, Item};

/// The entry that holds a language's own name for itself.
const OWN_NAME: &str = "English";

/// The Slint properties whose strings a player reads or hears.
const SHOWN: [&str; 10] = [
    "accessible-description",
    "accessible-label",
    "aside",
    "blurb",
    "label",
    "options",
    "placeholder",
    "text",
    "texts",
    "title",
];

#[test]
fn every_string_is_translated() {
    let phrases = phrases();
    let mut faults = Vec::new();
    for (language, entries) in catalogues() {
        let translated = entries.iter().filter(|entry| entry.translated());
        let translated = translated.map(Phrase::of_entry).collect();
        let missing = phrases.difference(&translated);
        faults.extend(missing.map(|phrase| format!("{language}: {:?}", phrase.english)));
    }
    assert_none("Not translated", &faults);
}

#[test]
fn every_translation_is_used() {
    let phrases = phrases();
    let mut faults = Vec::new();
    for (language, entries) in catalogues() {
        let mut unclaimed = phrases.clone();
        for entry in entries {
            if entry.msgctxt.is_some() || !unclaimed.remove(&Phrase::of_entry(&entry)) {
                faults.push(format!("{language}: {:?}", entry.msgid));
            }
        }
    }
    assert_none("In no source, or translated twice", &faults);
}

#[test]
fn translations_keep_their_placeholders() {
    let mut faults = Vec::new();
    for (language, entries) in catalogues() {
        for entry in entries.iter().filter(|entry| entry.translated()) {
            let english = entry.msgid_plural.as_ref().unwrap_or(&entry.msgid);
            let forms = entry.msgstr.iter().chain(&entry.msgstr_plural);
            let wrong = forms.filter(|form| placeholders(form) != placeholders(english));
            faults.extend(wrong.map(|form| format!("{language}: {english:?} as {form:?}")));
        }
    }
    assert_none("The placeholders differ", &faults);
}

#[test]
fn the_window_has_no_words_outside_tr() {
    let mut faults = Vec::new();
    for path in files("ui", "slint") {
        let words = bare_words(&read(&path)).into_iter();
        faults.extend(words.map(|text| format!("{}: {text:?}", path.display())));
    }
    assert_none("Shown without @tr", &faults);
}

#[test]
fn strings_are_found_however_they_are_written() {
    let rust = r##"
        // msg!("a comment")
        fn f<'a>(_: &'a str) { g('"', '\"', r#"msg!("raw\"#, "plain"); msg!(
            "One \"{}\", \
             two.\n", "value") }
        mod tests { msg!("a test") }"##;
    assert_eq!(messages(rust), [Phrase::new("One \"{}\", two.\n")]);

    let slint = r#"Label {
        text: key == "random" ? @tr("{n} day" | "{n} days" % n) : "Bare" + " × \{root.count}";
        picture: "fox";
    }"#;
    let mut days = Phrase::new("{n} day");
    days.plural = Some("{n} days".into());
    assert_eq!(tr_calls(slint), [days]);
    assert_eq!(bare_words(slint), ["Bare"]);
}

fn assert_none(what: &str, faults: &[String]) {
    assert!(faults.is_empty(), "{what}:\n{}\n", faults.join("\n"));
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Phrase {
    english: String,
    plural: Option<String>,
}

impl Phrase {
    fn new(english: &str) -> Self {
        Self { english: english.into(), plural: None }
    }

    fn of_entry(entry: &POEntry) -> Self {
        Self { english: entry.msgid.clone(), plural: entry.msgid_plural.clone() }
    }
}

fn catalogues() -> Vec<(String, Vec<POEntry>)> {
    let folders = fs::read_dir("ui/translations").unwrap();
    let folders = folders.map(Result::unwrap);
    let languages = folders.filter(|folder| folder.path().is_dir());
    let catalogues = languages.map(|folder| {
        let path = folder.path().join("LC_MESSAGES/linkslide-ui.po");
        let mut entries = rspolib::pofile(path.as_path()).unwrap().entries;
        entries.retain(|entry| !entry.obsolete);
        (folder.file_name().display().to_string(), entries)
    });
    catalogues.collect()
}

/// All that needs a translation.
fn phrases() -> BTreeSet<Phrase> {
    let mut phrases = BTreeSet::from([Phrase::new(OWN_NAME)]);
    for path in files("ui", "slint") {
        phrases.extend(tr_calls(&read(&path)));
    }
    for path in files("src", "rs") {
        if !path.with_extension("").iter().any(|part| part == "tests") {
            phrases.extend(messages(&read(&path)));
        }
    }
    for path in [
        files("assets/tile-sets", "toml"),
        files("assets/levels", "toml"),
        files("assets/maps", "toml"),
    ]
    .concat()
    {
        let file: DocumentMut = read(&path).parse().unwrap();
        let faces = file.get("faces").and_then(Item::as_table);
        let twins = file.get("twins").and_then(Item::as_table).into_iter().flatten();
        let twins = twins.filter_map(|(_, others)| others.as_table());
        let faces = faces.into_iter().chain(twins).flatten().map(|(name, _)| name);
        phrases.extend(faces.chain(file["name"].as_str()).map(Phrase::new));
    }
    for path in files("assets/pictures", "svg") {
        let svg = read(&path);
        let title = between(&svg, "<title>", "</title>").next().unwrap();
        phrases.insert(Phrase::new(&title.trim().replace("&amp;", "&")));
    }
    phrases
}

fn messages(rust: &str) -> Vec<Phrase> {
    let product = rust.split("mod tests {").next().unwrap();
    let literals = literals(product).into_iter();
    let calls = literals.filter(|literal| literal.lead.ends_with("msg!("));
    calls.map(|literal| Phrase::new(&literal.text)).collect()
}

fn tr_calls(slint: &str) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    for Literal { lead, text } in literals(slint) {
        if lead.ends_with("@tr(") {
            phrases.push(Phrase::new(&text));
        } else if lead.ends_with("@tr(|") {
            phrases.last_mut().unwrap().plural = Some(text);
        }
    }
    phrases
}

fn bare_words(slint: &str) -> Vec<String> {
    let is_bare = |Literal { lead, text }: &Literal| {
        let property = lead.split([':', '=']).next().unwrap();
        let is_shown = SHOWN.contains(&property.rsplit(['>', '.']).next().unwrap());
        let is_excused = ["@tr(", "@tr(|", "==", "!="].map(|end| lead.ends_with(end));
        // Every other piece is an interpolated expression.
        let mut prose = text.split(['{', '}']).step_by(2);
        is_shown && !is_excused.contains(&true) && prose.any(has_word)
    };
    let bare = literals(slint).into_iter().filter(is_bare);
    bare.map(|literal| literal.text).collect()
}

fn has_word(text: &str) -> bool {
    let mut runs = text.split(|c: char| !c.is_ascii_alphabetic());
    runs.any(|letters| letters.len() > 1)
}

/// The values that a text shows, with `{}` numbered by its place.
fn placeholders(text: &str) -> BTreeSet<String> {
    let names = between(text, "{", "}").enumerate();
    let numbered = names.map(|(place, name)| match name {
        "" => place.to_string(),
        name => name.to_owned(),
    });
    numbered.collect()
}

fn between<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    let pieces = text.split(open).skip(1);
    pieces.filter_map(move |piece| Some(piece.split_once(close)?.0))
}

/// A string in Rust or Slint source.
struct Literal {
    /// Its statement up to it, without spaces, comments and other strings.
    lead: String,
    text: String,
}

fn literals(source: &str) -> Vec<Literal> {
    let mut found = Vec::new();
    let mut lead = String::new();
    let mut chars = source.chars();
    while let Some(next) = chars.next() {
        let rest = chars.as_str();
        let after = |end: &str| rest.split_once(end).map_or("", |halves| halves.1).chars();
        match next {
            '/' if rest.starts_with('/') => chars = after("\n"),
            '/' if rest.starts_with('*') => chars = after("*/"),
            '\'' if rest.starts_with("\"'") || rest.starts_with("\\\"'") => chars = after("'"),
            '"' if lead.trim_end_matches('#').ends_with('r') => {
                let hashes = &lead[lead.trim_end_matches('#').len()..];
                chars = after(&format!("\"{hashes}"));
            }
            '"' => found.push(Literal { lead: lead.clone(), text: unescape(&mut chars) }),
            ';' | '{' | '}' => lead.clear(),
            _ if next.is_whitespace() => {}
            _ => lead.push(next),
        }
    }
    found
}

/// Reads up to the closing quote.
fn unescape(chars: &mut std::str::Chars) -> String {
    let mut text = String::new();
    loop {
        match chars.next().expect("a closing quote") {
            '"' => return text,
            '\\' => match chars.next().expect("an escaped character") {
                '\r' | '\n' => *chars = chars.as_str().trim_start().chars(),
                'n' => text.push('\n'),
                't' => text.push('\t'),
                'u' => {
                    let digits: String = chars.skip(1).take_while(|&c| c != '}').collect();
                    text.extend(char::from_u32(u32::from_str_radix(&digits, 16).unwrap()));
                }
                other => text.push(other),
            },
            other => text.push(other),
        }
    }
}

/// Cargo runs tests in the package's folder, so paths start from there.
fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(files(path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(path);
        }
    }
    found
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

/// Such a pattern is looked up like any message, so a translation meant for another would change it.
#[test]
fn no_language_translates_a_pattern_that_only_joins_words() {
    for language in linkslide::internals::i18n::Language::all() {
        for pattern in ["{} {}", "{} · {}", "{}\n{}"] {
            assert_eq!(language.translate(pattern), pattern);
        }
    }
}
