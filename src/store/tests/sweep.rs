//! Damages a database at each of its pages, with no backup to help.

use std::collections::BTreeSet;

use rusqlite::types::Value;
use rusqlite::{OpenFlags, params_from_iter};

use super::*;
use crate::rules::Dice;

const RESULTS: usize = 150;
const MATCHES: usize = 6;

type Rows = BTreeMap<i64, Vec<Value>>;

/// Results and matches of three players, between which saves take pages and give them back.
fn played() -> Vec<u8> {
    let (_temporary, folders) = folder_in_memory();
    let mut store = open(&folders);
    let mut create = |name| profiles::create(&mut store, name, None, false).unwrap().id;
    let players = [GUEST, create("Ann"), create("小明")];
    let (short, long) = (won(code("slide-2x2-1")), won(code("classic-1")));
    for number in 0..RESULTS {
        let profile = players[number % 3];
        if number % 70 == 0 {
            let race = Save {
                rivals: vec![long.clone(); 4],
                ..save_of(first_steps(&long, 50), Attempt::First)
            };
            saves::begin(&mut store, players[(number + 1) % 3], race).unwrap();
        }
        if number % (RESULTS / MATCHES) == 0 {
            for rounds in [1, 3] {
                keep(&mut store, profile, duel(number as u32, rounds));
            }
        }
        let game = if number % 22 == 21 { &long } else { &short };
        let mut record = game.record.clone();
        record.code.seed = number as u32;
        let finished = results::Finished {
            profile,
            record,
            outcome: game.outcome,
            conditions: Attempt::First.into(),
            at: game.finished_at,
        };
        finish::game(&mut store, finished).unwrap();
    }
    drop(store);
    fs::read(folders.database()).unwrap()
}

/// The rows that SQLite gives when it is asked for each by its number.
fn look_up(path: &Path, table: &str, ids: &BTreeSet<i64>) -> Rows {
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE).unwrap();
    db.execute_batch("PRAGMA writable_schema = on").unwrap();
    let Ok(mut statement) = db.prepare(&format!("SELECT * FROM {table} WHERE rowid = ?")) else {
        return Rows::new();
    };
    let width = statement.column_count();
    let values = |row: &rusqlite::Row| (0..width).map(|at| row.get(at)).collect();
    let read = |&id| Some((id, statement.query_row(params_from_iter([id]), values).ok()?));
    ids.iter().filter_map(read).collect()
}

struct Sweep {
    _temporary: TempDir,
    copy: PathBuf,
    sound: Vec<u8>,
    ids: BTreeSet<i64>,
    results: Rows,
    records: Rows,
    match_ids: BTreeSet<i64>,
    matches: Rows,
    match_records: Rows,
}

impl Sweep {
    fn new() -> Self {
        static SOUND: LazyLock<Vec<u8>> = LazyLock::new(played);
        let (temporary, folders) = folder_in_memory();
        fs::create_dir(&folders.data).unwrap();
        let copy = folders.database();
        fs::write(&copy, &*SOUND).unwrap();
        let entries = results::all(&Store::read_only(&folders).unwrap()).unwrap();
        let ids: BTreeSet<_> = entries.iter().map(|entry| entry.id.0).collect();
        assert_eq!(ids.len(), RESULTS);
        let db = Store::read_only(&folders).unwrap().db;
        let match_ids = columns::rows(&db, "SELECT id FROM matches", [], |row| row.get(0));
        drop(db);
        let match_ids = BTreeSet::from_iter(match_ids.unwrap());
        assert_eq!(match_ids.len(), MATCHES);
        Self {
            matches: look_up(&copy, "matches", &match_ids),
            match_records: look_up(&copy, "match_records", &match_ids),
            match_ids,
            results: look_up(&copy, "results", &ids),
            records: look_up(&copy, "records", &ids),
            _temporary: temporary,
            sound: SOUND.clone(),
            copy,
            ids,
        }
    }

    fn pages(&self) -> usize {
        self.sound.len() / PAGE
    }

    /// Gives the number of results carried over.
    fn check(&self, case: &str, harm: impl FnOnce(&mut Vec<u8>)) -> usize {
        let mut bytes = self.sound.clone();
        harm(&mut bytes);
        fs::write(&self.copy, &bytes).unwrap();
        let readable = |table, sound: &Rows| {
            let mut rows = look_up(&self.copy, table, &sound.keys().copied().collect());
            rows.retain(|id, row| sound[id] == *row);
            rows
        };
        let (matches, mut match_records) =
            (readable("matches", &self.matches), readable("match_records", &self.match_records));
        match_records.retain(|id, _| matches.contains_key(id));
        let (readable, records) =
            (readable("results", &self.results), readable("records", &self.records));

        let (_temporary, folders) = folder_in_memory();
        fs::create_dir(&folders.data).unwrap();
        fs::write(folders.database(), bytes).unwrap();
        let (store, health) = Store::open(&folders);
        let entries = results::all(&store).unwrap();
        let flaws = "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'
            UNION ALL SELECT parent FROM pragma_foreign_key_check";
        assert!(!store.db.prepare(flaws).unwrap().exists([]).unwrap(), "{case}");
        for profile in entries.iter().map(|entry| entry.profile.0).collect::<BTreeSet<_>>() {
            for save in saves::list(&store, ProfileId(profile)).unwrap() {
                let save = saves::load(&store, ProfileId(profile), save.code);
                assert_eq!(save.unwrap().unwrap().record.steps.len(), 50, "{case}");
            }
        }
        drop(store);
        for (table, readable) in [("matches", matches), ("match_records", match_records)] {
            let kept = look_up(&folders.database(), table, &self.match_ids);
            let is_kept = |(id, row)| kept.get(id) == Some(row);
            assert!(readable.iter().all(is_kept), "{case}: {table}");
        }
        let kept = |table| look_up(&folders.database(), table, &self.ids);
        let (results, kept_records) = (kept("results"), kept("records"));
        for (id, row) in &readable {
            assert_eq!(results.get(id), Some(row), "{case}");
            assert!(
                records.get(id).is_none_or(|record| kept_records.get(id) == Some(record)),
                "{case}"
            );
        }

        let count = entries.len();
        match health {
            // The page was unused, or held only the middle of a long text.
            Health::Sound => assert_eq!(count, RESULTS, "{case}"),
            Health::Damaged { notice, backup } => {
                let notice = notice.to_string();
                let says = |words: String| notice.contains(&words);
                let of_all = says(format!("Results carried over: {count} of {RESULTS}."));
                let of_some =
                    count < RESULTS && says(format!("Results carried over: {count}. Any"));
                assert!(of_all || of_some, "{case}: {count}: {notice}");
                let lost = count - kept_records.len();
                assert_eq!(
                    says(format!("Results that lost their replay: {lost}.")),
                    lost > 0,
                    "{case}: {notice}"
                );
                assert_eq!(backup, None);
            }
            other => panic!("{case}: {other:?}"),
        }
        count
    }
}

#[track_caller]
fn assert_has_every_outcome(counts: Vec<usize>) {
    assert!(counts.contains(&0) && counts.contains(&RESULTS), "{counts:?}");
    assert!(counts.iter().any(|count| (1..RESULTS).contains(count)), "{counts:?}");
}

#[test]
fn a_file_cut_at_any_page_gives_up_every_readable_result() {
    let (sweep, mut dice) = (Sweep::new(), Dice::new(1, 0));
    let lengths = (1..sweep.pages()).flat_map(|page| [page * PAGE, page * PAGE + dice.below(PAGE)]);
    let cut = |length| sweep.check(&format!("cut at {length}"), |bytes| bytes.truncate(length));
    assert_has_every_outcome(lengths.map(cut).collect());
}

#[test]
fn a_file_with_any_page_zeroed_gives_up_every_readable_result() {
    let sweep = Sweep::new();
    let zero =
        |page| sweep.check(&format!("page {page}"), |bytes| bytes[page * PAGE..][..PAGE].fill(0));
    assert_has_every_outcome((0..sweep.pages()).map(zero).collect());
}

#[test]
fn a_file_with_any_page_garbled_gives_up_every_readable_result() {
    let (sweep, mut dice) = (Sweep::new(), Dice::new(2, 0));
    let garble = |page| {
        sweep.check(&format!("page {page}"), |bytes| {
            bytes[page * PAGE..][..PAGE].fill_with(|| dice.below(256) as u8);
        })
    };
    assert_has_every_outcome((0..sweep.pages()).map(garble).collect());
}

#[test]
fn a_file_with_many_pages_zeroed_gives_up_every_readable_result() {
    let sweep = Sweep::new();
    for seed in 0..30 {
        let mut dice = Dice::new(seed, 0);
        sweep.check(&format!("seed {seed}"), |bytes| {
            let pages = bytes.chunks_mut(PAGE).skip(1);
            pages.filter(|_| dice.below(4) == 0).for_each(|page| page.fill(0));
        });
    }
}

#[test]
fn rows_between_two_broken_pages_are_found_with_no_index_to_help() {
    let (_temporary, folders) = folder();
    let fill = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
        INSERT INTO seen_deals SELECT 0, 'classic', i * 1000 FROM n";
    let store = open(&folders);
    store.db.execute_batch(fill).unwrap();
    let query = "SELECT pageno, ncell FROM dbstat WHERE name = 'seen_deals' AND pagetype = 'leaf'";
    let leaves = columns::rows(&store.db, query, [], |row| <(u32, u32)>::try_from(row)).unwrap();
    drop(store);
    let mut bytes = fs::read(folders.database()).unwrap();
    let broken = [leaves[1], leaves[3]];
    for (page, _) in broken {
        bytes[(page as usize - 1) * PAGE..][..PAGE].fill(0);
    }
    fs::write(folders.database(), bytes).unwrap();

    let (store, _) = Store::open(&folders);
    let count = store.db.query_row("SELECT count(*) FROM seen_deals", [], |row| row.get(0));
    assert_eq!(count, Ok(2000 - broken[0].1 - broken[1].1));
}

#[test]
fn results_outlive_their_profiles_row_and_a_backup_gives_it_back() {
    let (_temporary, folders, ann) = backed_up();
    profiles::set_password(&mut open(&folders), ann, Some("hash".into())).unwrap();
    back_up(&folders, Utc::now());
    break_page_of(&folders.database(), "profiles");
    let (mut store, Health::Damaged { notice, backup }) = Store::open(&folders) else {
        panic!("not damaged");
    };
    assert_says(&notice, "1 of 1");
    assert_says(&notice, "made again: 1.");
    let hash = Ok(Some("hash".into()));
    assert_eq!(profiles::password_hash(&store, ann), hash);
    assert_eq!(results::all(&store).unwrap()[0].name, "ann");
    assert_eq!(saved(&store, ann, &GAME), Some(first_steps(&GAME, 4)));

    backups::restore(&mut store, &backup.unwrap()).unwrap();
    assert_eq!(names(&store), ["Ann"]);
    assert_eq!(profiles::password_hash(&store, ann), hash);
}

#[test]
fn a_profile_whose_password_is_lost_everywhere_stays_locked() {
    let (_temporary, folders, ann) = backed_up();
    fs::remove_file(folders.locks()).unwrap();
    break_page_of(&folders.database(), "profiles");
    let (mut store, Health::Damaged { notice, backup }) = Store::open(&folders) else {
        panic!("not damaged");
    };
    assert_says(&notice, "stays locked");
    let hash = profiles::password_hash(&store, ann).unwrap().unwrap();
    assert!(!password::verify(&hash, "") && !password::verify(&hash, &hash));
    backups::restore(&mut store, &backup.unwrap()).unwrap();
    assert_eq!(profiles::password_hash(&store, ann), Ok(None));
}

#[test]
fn open_levels_outlive_the_results_that_opened_them() {
    let (_temporary, folders) = folder();
    add(&mut open(&folders), GUEST, "campaign-01", outcome(true, 50, 1, 1));
    break_page_of(&folders.database(), "results");
    let (store, Health::Damaged { notice, .. }) = Store::open(&folders) else {
        panic!("not damaged");
    };
    assert_says(&notice, "0 of 1");
    assert!(campaign(&store, GUEST)[1].unlocked);
}

#[test]
fn a_kill_while_the_damaged_file_is_being_replaced_loses_nothing() {
    let (_temporary, folders, ann) = backed_up();
    fs::remove_dir_all(folders.backups()).unwrap();
    let draft = database::beside(&folders.database(), "-new");
    fs::write(&draft, "half of a copy").unwrap();
    break_page_of(&folders.database(), "results_by_time");
    assert_eq!(results::count(&Store::open(&folders).0, ann), Ok(1));

    fs::rename(folders.database(), &draft).unwrap();
    assert_eq!(results::count(&open(&folders), ann), Ok(1));
}
