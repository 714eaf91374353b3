//! At every stop of the tour, the text fits in every language and the keyboard reaches every control.
//!
//! Getting to a stop costs more than checking it, so the checks share one walk for each language.

use linkslide::internals::i18n::Language;

use crate::harness::tour::stops;
use crate::harness::{Fixture, WINDOW};
use crate::{accessibility, fit};

/// The stops are shared out among so many tests, which run side by side.
const PARTS: usize = 4;

fn walk(part: usize) {
    let mut faults = Vec::new();
    for (stop, reach) in stops().skip(part).step_by(PARTS) {
        for language in Language::all() {
            let player = reach(Fixture::new().speaking(language));
            let mut found = fit::faults_of(&player);
            // An open menu is Slint's own, and keeps Tab to itself.
            if language == Language::ENGLISH && *stop != "menu" {
                player.zoom(100, WINDOW);
                found.extend(accessibility::faults_of(&player));
            }
            let tag = language.tag();
            faults.extend(found.iter().map(|fault| format!("{stop}, {tag}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn text_fits_and_tab_reaches_every_control_in_part_1() {
    walk(0);
}

#[test]
fn text_fits_and_tab_reaches_every_control_in_part_2() {
    walk(1);
}

#[test]
fn text_fits_and_tab_reaches_every_control_in_part_3() {
    walk(2);
}

#[test]
fn text_fits_and_tab_reaches_every_control_in_part_4() {
    walk(3);
}
