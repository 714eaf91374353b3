//! The shape of the code: which file may import which, and what each layer may name.
//!
//! A file imports another when it names something that the other defines, whatever re-exports
//! lie between. Test code is exempt.

#[path = "structure/modules.rs"]
mod modules;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use modules::{Crate, Module, joined};

/// From the bottom up. A folder imports only those before it.
const LAYERS: [&str; 15] = [
    "i18n", "rules", "sound", "art", "formats", "images", "game", "session", "room", "net",
    "store", "explain", "app", "gui", "cli",
];

const OUTSIDE_WORLD: [&str; 7] = [
    "std::fs",
    "std::thread",
    "std::net",
    "std::time::Instant",
    "std::time::SystemTime",
    "chrono::Utc::now",
    "chrono::Local::now",
];

/// Its threads end with each call, and change no answer.
const CREW: (&str, &str) = ("std::thread", "rules/slide/solve/crew.rs");

/// A library, and the only folder that may name it.
const OWNERS: [(&str, &str); 2] = [("slint", "gui"), ("rusqlite", "store")];

/// What defines the whole app, the window's way into it, and the two views that read its stack.
const APP_FILES: [&str; 4] = ["app/stack.rs", "gui/window.rs", "gui/views.rs", "gui/shell.rs"];

#[test]
fn imports_run_downward() {
    assert_none(upward_imports(&sources()));
}

#[test]
fn no_two_files_import_each_other() {
    assert_none(mutual_imports(&sources()));
}

#[test]
fn each_layer_names_only_what_it_may() {
    assert_none(forbidden_names(&sources()));
}

#[test]
fn no_screen_is_given_the_app_and_no_service_a_screen() {
    assert_none(reaching_too_far(&sources()));
}

fn sources() -> Crate {
    let code = Crate::read(&|file| fs::read_to_string(format!("src/{file}")).ok());
    for folder in LAYERS {
        let is_read = code.modules().any(|module| module.folder() == folder);
        assert!(is_read, "{folder} is a layer, but no module");
    }
    code
}

fn assert_none(faults: Faults) {
    assert!(faults.is_empty(), "{faults:#?}");
}

type Faults = BTreeSet<String>;

fn upward_imports(code: &Crate) -> Faults {
    let layer = |folder| LAYERS.iter().position(|&name| name == folder);
    let mut faults = Faults::new();
    for module in code.modules() {
        let folder = module.folder();
        let Some(own) = layer(folder) else {
            faults.insert(format!("{folder} is in no layer"));
            continue;
        };
        // A re-export from above would carry that layer down, so it counts here.
        for path in module.paths.iter().chain(&module.exports) {
            if let Some(other) = code.definer(module, path)
                && layer(other.folder()).is_none_or(|theirs| theirs > own)
            {
                faults.insert(format!("{} imports {}", module.file, other.file));
            }
        }
    }
    faults
}

fn mutual_imports(code: &Crate) -> Faults {
    let mut imports = BTreeMap::new();
    for module in code.modules() {
        for path in &module.paths {
            if let Some(other) = code.definer(module, path) {
                let files = (&module.file, &other.file);
                imports.entry(files).or_insert_with(|| path.join("::"));
            }
        }
    }
    let fault = |(&(one, other), there): (&(&String, &String), _)| {
        let back = imports.get(&(other, one)).filter(|_| one < other)?;
        Some(format!("{one} names {there}, and {other} names {back}"))
    };
    imports.iter().filter_map(fault).collect()
}

fn reaching_too_far(code: &Crate) -> Faults {
    let mut faults = Faults::new();
    for module in code.modules() {
        let is_service = module.file.starts_with("app/services/");
        for other in module.paths.iter().filter_map(|path| code.definer(module, path)) {
            let is_app = other.file == APP_FILES[0] && !APP_FILES.contains(&module.file.as_str());
            let has_screens = ["app/screen", "app/dialogs/", "app/shell/"];
            if is_app || is_service && has_screens.iter().any(|it| other.file.starts_with(it)) {
                faults.insert(format!("{} imports {}", module.file, other.file));
            }
        }
    }
    faults
}

fn forbidden_names(code: &Crate) -> Faults {
    let mut faults = Faults::new();
    for module in code.modules() {
        for path in module.paths.iter().chain(&module.exports) {
            // What a library's glob brings in is unknown, so any name may come from it.
            let globbed = module.globs.iter().map(|glob| joined(glob, path));
            for full in globbed.chain([code.resolve(module, path)]) {
                let full = full.join("::") + "::";
                let named = forbidden_in(module).filter(|it| full.starts_with(&format!("{it}::")));
                faults.extend(named.map(|name| format!("{} names {name}", module.file)));
            }
        }
    }
    faults
}

fn forbidden_in(module: &Module) -> impl Iterator<Item = &'static str> {
    let folder = module.folder();
    let is_pure = matches!(folder, "rules" | "session" | "room");
    let is_barred = move |name: &&str| is_pure && (*name, module.file.as_str()) != CREW;
    let of_others = OWNERS.into_iter().filter(move |&(_, owner)| owner != folder);
    of_others
        .map(|(library, _)| library)
        .chain(OUTSIDE_WORLD.into_iter().filter(is_barred))
        .chain((folder == "rules").then_some("crate::i18n"))
}

/// The faults of a sound little crate, once `extra` is added to one of its files.
fn faults_with(changed: &str, extra: &str) -> Vec<String> {
    let files = [
        ("lib.rs", "mod app; mod i18n; mod rules; mod session; mod store;"),
        ("i18n.rs", "macro_rules! msg { () => {} } pub(crate) use msg;"),
        ("rules/mod.rs", "mod a; mod b; pub use a::A; pub use b::*;"),
        ("rules/a.rs", "use super::B; pub struct A(B); impl A {}"),
        ("rules/b.rs", "use std::time::Duration; pub struct B;"),
        ("session.rs", "use crate::{i18n::msg, rules::{self, A}};"),
        ("store.rs", "use rusqlite::Row; pub fn open() {}"),
        ("web.rs", ""),
        ("app/mod.rs", "mod screens; mod services; mod stack; pub use stack::App;"),
        ("app/stack.rs", "pub struct App;"),
        ("app/screens.rs", "pub struct Home;"),
        ("app/services/mod.rs", ""),
    ];
    let code = Crate::read(&|file| {
        let (_, text) = files.iter().find(|(name, _)| *name == file)?;
        Some(format!("{text} {}", if file == changed { extra } else { "" }))
    });
    let checks = [upward_imports, mutual_imports, reaching_too_far, forbidden_names];
    checks.iter().flat_map(|check| check(&code)).collect()
}

#[test]
fn each_check_finds_its_fault_however_it_is_written() {
    let upward = "session.rs imports store.rs";
    let mutual = "rules/a.rs names super::B, and rules/b.rs names";
    #[rustfmt::skip]
    let cases = [
        ("session.rs", "use crate::store::{open as o};", upward),
        ("session.rs", "pub use crate::store::open;", upward),
        ("session.rs", "fn f() { super::store::open() }", upward),
        ("session.rs", "fn f() { vec![(1, crate::store::open())]; }", upward),
        ("session.rs", "macro_rules! m { () => { $crate::store::open() } }", upward),
        ("session.rs", "#[cfg(not(test))] use crate::store;", upward),
        ("session.rs", "#[arg(help = crate::store::open())] struct S;", upward),
        ("i18n.rs", "use crate::rules::A;", "i18n.rs imports rules/a.rs"),
        ("app/screens.rs", "fn f(_: &mut super::App) {}", "app/screens.rs imports app/stack.rs"),
        ("app/services/mod.rs", "use super::screens::Home;", "mod.rs imports app/screens.rs"),
        ("lib.rs", "mod web;", "web is in no layer"),
        ("rules/b.rs", "use crate::rules::A;", mutual),
        ("rules/b.rs", "use super::*; fn f(_: A) {}", mutual),
        ("rules/b.rs", "mod inner { fn f(_: super::super::a::A) {} }", mutual),
        ("session.rs", "use std::{fs as files};", "names std::fs"),
        ("session.rs", "use std::time; fn f(_: time::Instant) {}", "names std::time::Instant"),
        ("session.rs", "use std::time::*; fn f(_: SystemTime) {}", "names std::time::SystemTime"),
        ("rules/b.rs", "use chrono::Utc; fn f() { Utc::now(); }", "names chrono::Utc::now"),
        ("rules/b.rs", "use crate::i18n::msg;", "names crate::i18n"),
        ("store.rs", "slint::include_modules!();", "store.rs names slint"),
        ("session.rs", "fn f(_: ::rusqlite::Row) {}", "session.rs names rusqlite"),
    ];
    for (file, extra, fault) in cases {
        let faults = faults_with(file, extra);
        let is_found = faults.iter().any(|found| found.contains(fault));
        assert!(is_found, "{extra}: {faults:?}");
    }
}

#[test]
fn tests_and_lookalike_names_are_no_faults() {
    for extra in [
        "#[cfg(test)] mod tests { use crate::store; use std::fs; }",
        "#[cfg(all(test, unix))] impl super::A {}",
        "impl B { #[cfg(test)] fn f() { std::thread::yield_now() } }",
        "fn f(slint: u8, a: u8) { vec![slint, a]; \"std::fs\"; }",
    ] {
        assert_eq!(faults_with("rules/b.rs", extra), [""; 0], "{extra}");
    }
}
