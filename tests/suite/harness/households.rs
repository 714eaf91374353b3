//! Data folders that have been in use.

use std::fs;

use linkslide::internals::store::ProfileId;

use super::Fixture;

/// Mia is logged in, and Oskar's profile is locked.
pub fn family(fixture: Fixture) -> Fixture {
    fixture.add_profile("Oskar", true);
    fixture.add_profile("小雨", false);
    fixture.add_profile("Mia", false);
    fixture
}

/// Four players with some weeks of results. Mia is logged in.
pub fn regulars(fixture: Fixture) -> Fixture {
    let [oskar, xiaoyu, grandpa, mia] =
        ["Oskar", "小雨", "Grandpa Joe", "Mia"].map(|name| fixture.add_profile(name, false));
    fixture.add_wins(
        oskar,
        &[
            ("classic-11", 5310, 12),
            ("classic-12", 6420, 6),
            ("slide-4x4-1", 730, 3),
            ("classic-20260318", 6420, 0),
            ("slide-4x4-20260318", 730, 0),
        ],
    );
    fixture.add_wins(
        xiaoyu,
        &[
            ("classic-21", 1870, 9),
            ("classic-22", 6170, 2),
            ("slide-4x4-2", 410, 8),
            ("classic-20260318", 6170, 0),
        ],
    );
    fixture.add_wins(grandpa, &[("classic-31", 6930, 15), ("classic-32", 7210, 4)]);
    fixture.add_wins(
        mia,
        &[
            ("classic-20260306", 7390, 12),
            ("classic-20260311", 6810, 7),
            ("slide-4x4-20260315", 910, 3),
            ("classic-20260316", 7040, 2),
            ("slide-4x4-20260316", 660, 2),
            ("classic-20260317", 4130, 1),
            ("campaign-01-1", 900, 9),
            ("campaign-02-1", 1400, 9),
            ("campaign-03-1", 3100, 8),
            ("campaign-04-1", 2300, 5),
            ("relax-14x6-1", 2900, 4),
            ("slide-3x3-1", 820, 1),
        ],
    );
    fixture
}

/// Guest has won all but the last level of the first chapter.
pub fn veteran(fixture: Fixture) -> Fixture {
    for level in 1..18 {
        fixture.add_wins(ProfileId::GUEST, &[(&format!("campaign-{level}-1"), 500, 1)]);
    }
    fixture
}

/// Guest has the simple look, and has come so many steps.
pub fn child(fixture: Fixture, steps: u8) -> Fixture {
    for step in 1..=steps {
        fixture.add_wins(ProfileId::GUEST, &[(&format!("journey-{step}-1"), 500, 1)]);
    }
    fixture.with(|settings| settings.simple_look = true)
}

/// Backs the database up, and then ruins it.
pub fn damaged(fixture: Fixture) -> Fixture {
    let (database, backup) =
        (fixture.folders().database(), "data/backups/automatic-20260317-093000.db");
    fs::copy(&database, fixture.write(backup, "")).unwrap();
    fs::write(database, "This was a database once. ".repeat(400)).unwrap();
    fixture
}
