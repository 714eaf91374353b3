//! Pins the form of the messages to the protocol's number.
//!
//! The form is read from the source: the words of each type that a message can hold, at any depth.
//! Samples would miss a new variant.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use linkslide::internals::room::PROTOCOL;
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Item, Lit, Meta, PathSegment, Visibility};

const FOLDERS: [&str; 5] = ["rules", "formats", "game", "room", "net"];
/// All that is sent, and the constants of how it is sent.
const ROOTS: [(&str, &[&str]); 3] = [
    ("room/message.rs", &["Hello", "ToHost", "ToClient"]),
    (
        "net/handshake.rs",
        &["Version", "Greeting", "Reply", "NOISE", "CLIENT_IDENTITY", "HOST_IDENTITY"],
    ),
    ("net/records.rs", &["PLAIN_BYTES"]),
];
/// It has no `Serialize`, and is sent as text inside a `Word`.
const SENT_AS_TEXT: &str = "Mark";

type Sources = Vec<(PathBuf, String)>;

#[derive(Clone)]
struct Declaration {
    file: PathBuf,
    name: String,
    is_private: bool,
    words: Words,
}

#[derive(Clone, Default)]
struct Words {
    /// Names, literals and serde's attributes, in order.
    all: Vec<String>,
    /// Those that may name a type, as a field's or a variant's own name does not.
    types: Vec<String>,
}

impl Visit<'_> for Words {
    fn visit_ident(&mut self, ident: &Ident) {
        self.all.push(ident.to_string());
    }

    fn visit_path_segment(&mut self, segment: &PathSegment) {
        self.types.push(segment.ident.to_string());
        visit::visit_path_segment(self, segment);
    }

    fn visit_lit(&mut self, literal: &Lit) {
        self.all.push(match literal {
            Lit::Str(it) => it.value(),
            Lit::ByteStr(it) => String::from_utf8(it.value()).unwrap(),
            Lit::Int(it) => it.to_string(),
            _ => return,
        });
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        self.types.extend(words_in(attribute, "serde"));
        self.all.extend(words_in(attribute, "serde"));
    }

    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn words_in(attribute: &Attribute, name: &str) -> Vec<String> {
    let text = match &attribute.meta {
        Meta::List(list) if list.path.is_ident(name) => list.tokens.to_string(),
        _ => String::new(),
    };
    let words = text.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c));
    words.filter(|it| !it.is_empty()).map(String::from).collect()
}

/// `None` if the item cannot shape a message.
fn declaration(file: &Path, item: &Item, all: &[Item]) -> Option<Declaration> {
    let (name, visibility, attributes) = match item {
        Item::Struct(it) => (&it.ident, &it.vis, &it.attrs),
        Item::Enum(it) => (&it.ident, &it.vis, &it.attrs),
        Item::Type(it) => (&it.ident, &it.vis, &it.attrs),
        Item::Const(it) => (&it.ident, &it.vis, &it.attrs),
        _ => return None,
    };
    let has = |list, word: &str| {
        let mut words = attributes.iter().flat_map(|it| words_in(it, list));
        words.any(|it| it.ends_with(word))
    };
    let mut words = Words::default();
    if has("serde", "into") {
        // It is sent as another type, so its own fields are free to change.
        attributes.iter().for_each(|it| words.visit_attribute(it));
    } else {
        words.visit_item(item);
    }
    let mut is_sent = has("derive", "erialize") || name == SENT_AS_TEXT;
    for other in all {
        if let Item::Impl(block) = other
            && block.trait_.as_ref().is_some_and(|it| it.1.is_ident("Serialize"))
            && matches!(&*block.self_ty, syn::Type::Path(it) if it.path.segments[0].ident == *name)
        {
            words.visit_item(other);
            is_sent = true;
        }
    }
    (is_sent || matches!(item, Item::Type(_) | Item::Const(_))).then(|| Declaration {
        file: file.to_owned(),
        name: name.to_string(),
        is_private: matches!(visibility, Visibility::Inherited),
        words,
    })
}

fn parse(sources: &Sources) -> Vec<Declaration> {
    let mut declarations = Vec::new();
    for (file, text) in sources {
        let items = syn::parse_file(text).unwrap().items;
        declarations.extend(items.iter().filter_map(|it| declaration(file, it, &items)));
    }
    declarations
}

/// A line for each declaration, sorted.
fn form(declarations: &[Declaration]) -> String {
    let mut wanted = Vec::new();
    for (file, names) in ROOTS {
        for name in names {
            let is_it = |it: &&Declaration| it.name == *name && it.file.ends_with(file);
            wanted.push(declarations.iter().find(is_it).expect(name));
        }
    }
    let mut lines = BTreeSet::new();
    while let Some(next) = wanted.pop() {
        if lines.insert(format!("{}: {}\n", next.name, next.words.all.join(" "))) {
            wanted.extend(declarations.iter().filter(|it| {
                next.words.types.contains(&it.name) && (!it.is_private || it.file == next.file)
            }));
        }
    }
    lines.into_iter().collect()
}

fn sources() -> Sources {
    let mut paths = FOLDERS.map(|it| Path::new("src").join(it)).to_vec();
    let mut sources = Sources::new();
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|it| it.unwrap().path()));
        } else if path.extension().is_some_and(|it| it == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            sources.push((path, text));
        }
    }
    sources
}

#[test]
fn the_messages_have_the_form_of_their_protocol() {
    let (form, file) =
        (form(&parse(&sources())), format!("tests/suite/rooms/protocol-{PROTOCOL}.txt"));
    let pinned = fs::read_to_string(&file).unwrap_or_default();
    let [now, before] = [&form, &pinned].map(|it| it.lines().collect::<BTreeSet<_>>());
    let changed: Vec<_> = now.symmetric_difference(&before).collect();
    assert!(
        changed.is_empty(),
        "These differ from {file}: {changed:#?}\nUnless the bytes that are sent stay the same, \
         raise PROTOCOL, and rename that file. It should then hold:\n{form}"
    );
}

#[test]
fn a_new_variant_field_or_name_at_any_depth_changes_the_form() {
    let sources = sources();
    let declarations = parse(&sources);
    let before = form(&declarations);
    for (old, new, is_a_change) in [
        ("enum ToHost {", "enum ToHost { Wave,", true),
        ("struct Greeting {", "struct Greeting { name: String,", true),
        ("struct Chair {", "struct Chair { #[serde(default)] hat: u8,", true),
        ("enum Attack {", "enum Attack { Flood,", true),
        ("enum Mark {", "enum Mark { Moss,", true),
        ("struct Place {", "struct Place { #[serde(rename = \"n\")]", true),
        ("(self.at, &self.action)", "(&self.action, self.at)", true),
        ("enum ToHost {", "enum ToHost { /** A comment. */", false),
    ] {
        let edit = |(file, text): &(PathBuf, String)| (file.clone(), text.replace(old, new));
        let edited: Sources = sources.iter().filter(|it| it.1.contains(old)).map(edit).collect();
        assert!(!edited.is_empty(), "{old} is nowhere");
        // Parsing is slow, so only the edited files are parsed again.
        let mut after = declarations.clone();
        after.retain(|it| edited.iter().all(|(file, _)| *file != it.file));
        after.extend(parse(&edited));
        assert_eq!(form(&after) != before, is_a_change, "{new}");
    }
}
