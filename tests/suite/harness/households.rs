//! Data folders that have been in use.

use std::fs;

use super::Desk;

/// Mia is logged in, and Oskar's profile is locked.
pub fn family(desk: Desk) -> Desk {
    desk.add_profile("Oskar", true);
    desk.add_profile("小雨", false);
    desk.add_profile("Mia", false);
    desk
}

/// Four players with some weeks of results. Mia is logged in.
pub fn regulars(desk: Desk) -> Desk {
    let [oskar, xiaoyu, grandpa, mia] =
        ["Oskar", "小雨", "Grandpa Joe", "Mia"].map(|name| desk.add_profile(name, false));
    desk.add_wins(
        oskar,
        &[
            ("classic-11", 5310, 12),
            ("classic-12", 6420, 6),
            ("slide-4x4-1", 730, 3),
        ],
    );
    desk.add_wins(
        xiaoyu,
        &[
            ("classic-21", 1870, 9),
            ("classic-22", 6170, 2),
            ("slide-4x4-2", 410, 8),
        ],
    );
    desk.add_wins(
        grandpa,
        &[("classic-31", 6930, 15), ("classic-32", 7210, 4)],
    );
    desk.add_wins(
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
    desk
}

/// Backs the database up, and then ruins it.
pub fn damaged(desk: Desk) -> Desk {
    let (database, backup) = (
        desk.folders().database(),
        "data/backups/automatic-20260317-093000.db",
    );
    fs::copy(&database, desk.write(backup, "")).unwrap();
    fs::write(database, "This was a database once. ".repeat(400)).unwrap();
    desk
}
