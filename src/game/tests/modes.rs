use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::codes::every_mode;
use super::{code, won};
use crate::game::modes::{FAMILIES, SLIDING};
use crate::game::{Code, Family, Feature, GameKind, Mode, Record, Setup};
use crate::rules::link::Plan;

#[test]
fn a_row_agrees_with_the_games_that_it_deals() {
    for mode in every_mode() {
        let family = mode.family();
        let is_in_code =
            Setup::of(Code { mode, seed: 1 }).is_ok() && mode.lesson().or(mode.step()).is_none();
        assert_eq!(family.is_ranked(), is_in_code, "{mode}");
        assert!(is_in_code || !family.has(Feature::Matches), "{mode}");
        let has_items = mode.plan().is_some_and(|plan| plan.rules.items.is_some());
        assert_eq!(family.has(Feature::Items), has_items, "{mode}");
        let is_listed = family.is_ranked() && mode.game() == GameKind::Slide && !mode.is_shared();
        assert_eq!(SLIDING.contains(&family), is_listed, "{mode}");
    }
}

#[test]
fn help_tells_the_sliding_kinds_apart_and_promises_no_leaderboard_that_is_not_there() {
    let help = |family: &Family| (family.help)().to_string();
    assert_eq!(BTreeSet::from(SLIDING.map(help)).len(), SLIDING.len());
    for family in FAMILIES.iter().filter(|family| !family.is_ranked()) {
        assert!(!help(family).contains("practice leaderboard"), "{family:?}");
    }
}

/// A change here would replace, or leave behind, games that players have saved.
#[test]
fn save_slots_are_as_released() {
    let base = won(code("numbers-1")).record;
    let game = |mode, seed, title: &str| Record {
        code: Code { mode, seed },
        title: title.into(),
        ..base.clone()
    };
    let modes = every_mode();
    for (&mode, &next) in modes.iter().zip(modes.iter().cycle().skip(1)) {
        let shares = |other| game(mode, 1, "Quay").shares_save_with(&other);
        assert!(shares(game(mode, 2, "Quay")), "{mode}");
        assert!(!shares(game(next, 1, "Quay")), "{mode}");
        assert_eq!(shares(game(mode, 1, "Pier")), mode != Mode::CUSTOM, "{mode}");
    }
    for (title, is_shared) in [("Quay", false), ("", true)] {
        let level = game(Mode::CUSTOM, 1, title);
        let edited = Record { setup: Setup::custom(Plan::classic(), 1), ..level.clone() };
        assert_eq!(level.shares_save_with(&edited), is_shared);
    }
    for Code { mode, seed } in Code::dailies(NaiveDate::from_ymd_opt(2026, 5, 1).unwrap()) {
        let daily = game(mode, seed, "");
        assert!(daily.shares_save_with(&daily));
        assert!(!daily.shares_save_with(&game(mode, 1, "")), "{mode}");
    }
}
