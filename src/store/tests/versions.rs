use super::*;
use crate::store::backup_files::list;
use crate::store::database::MIGRATIONS;

fn version(path: &Path) -> usize {
    let db = Connection::open(path).unwrap();
    let version = db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0));
    version.unwrap() as usize
}

/// Every reader rebuilds the index of the log, which holds no data.
fn contents(folders: &Folders) -> BTreeMap<String, Vec<u8>> {
    let mut files = files(&folders.data);
    files.entry("linkslide.db-shm".into()).and_modify(Vec::clear);
    files
}

fn open_with_next(folders: &Folders, migration: &str) -> Result<Connection, fault::Fault> {
    let migrations = [MIGRATIONS, &[migration]].concat();
    damage::open(folders, &migrations, database::PATIENTLY)
}

#[test]
fn a_newer_database_is_refused_untouched_and_play_goes_on() {
    let (_temporary, closed) = folder();
    let (_other, killed) = folder();
    profiles::create(&mut open(&closed), "Ann", None, false).unwrap();
    let newer = open_with_next(&closed, "CREATE TABLE future (x)").unwrap();
    copy_live(&closed, &killed);
    drop(newer);

    for folders in [closed, killed] {
        let before = contents(&folders);
        let backups = list(&folders);
        assert_says(&Store::read_only(&folders).err().unwrap(), "newer Linkslide");
        let (handle, Health::Refused(notice), _) = start(&folders) else {
            panic!("not refused");
        };
        assert_says(&notice, "not being saved");
        let bo = create(&handle, "Bo");
        play(&handle, bo, &GAME, 3);
        assert_eq!(finish(&handle, bo, &GAME).unwrap().rank, Some(1));
        drop(handle);

        assert!(contents(&folders) == before);
        assert_eq!(list(&folders), backups);
    }
}

#[test]
fn a_backup_is_made_before_a_migration() {
    let (_temporary, folders) = folder();
    profiles::create(&mut open(&folders), "Ann", None, false).unwrap();
    open_with_next(&folders, "DELETE FROM profiles").unwrap();
    assert_eq!(version(&folders.database()), MIGRATIONS.len() + 1);

    let [backup] = &list(&folders)[..] else {
        panic!("not one backup");
    };
    fs::copy(&backup.path, folders.database()).unwrap();
    assert_eq!(names(&open(&folders)), ["Ann"]);
}

#[test]
fn a_migration_that_fails_or_has_no_backup_changes_nothing() {
    let (_temporary, folders) = folder();
    profiles::create(&mut open(&folders), "Ann", None, false).unwrap();
    fs::write(folders.backups(), "a file in the folder's place").unwrap();
    assert!(open_with_next(&folders, "DELETE FROM profiles").is_err());
    fs::remove_file(folders.backups()).unwrap();
    assert!(open_with_next(&folders, "DELETE FROM profiles; nonsense").is_err());
    assert_eq!(version(&folders.database()), MIGRATIONS.len());
    assert_eq!(names(&open(&folders)), ["Ann"]);
}

#[test]
fn another_programs_database_is_not_written_into() {
    let (_temporary, folders) = folder();
    fs::create_dir(&folders.data).unwrap();
    let foreign = Connection::open(folders.database()).unwrap();
    foreign.execute_batch("CREATE TABLE recipes (x)").unwrap();
    drop(foreign);
    let bytes = fs::read(folders.database()).unwrap();
    assert!(matches!(Store::open(&folders).1, Health::Damaged { .. }));
    assert!(files(&folders.data).into_values().any(|file| file == bytes));
}

/// What the database of every version was given.
#[track_caller]
fn assert_whole(store: &Store, version: usize) {
    assert_eq!(names(store), ["Ann", "小明"]);
    let ming = profiles::named(store, "小明").unwrap().unwrap().id;
    let hash = profiles::password_hash(store, ming).unwrap().unwrap();
    assert!(password::verify(&hash, "芝麻开门"));
    let results = results::all(store).unwrap();
    assert_eq!(results.len(), 4);
    for entry in results {
        assert_eq!(results::replay(store, entry.id).unwrap().verify(), Ok(()));
    }
    assert_eq!(progress::bests(store, ming).unwrap()[0].1.score, Some(6579));
    let (kept, tally) = (kept(store, ming), matches::tally(store, ming).unwrap());
    assert!(kept.iter().all(|played| played.verify().is_ok()));
    let expected = if version < 3 { (0, 0, 0) } else { (1, 1, 2) };
    assert_eq!((kept.len(), tally.wins, tally.rivals.len()), expected);
    let session = solves::list(store, ming, code("slide-3x3-0").mode).unwrap();
    assert_eq!(session.len(), usize::from(version >= 4));

    let saves = saves::list(store, ming).unwrap();
    let codes: Vec<_> = saves.iter().map(|save| save.code).collect();
    assert_eq!(codes, ["slide-3x3-2026", "relax-14x6-down-9"].map(code));
    for code in codes {
        let save = saves::load(store, ming, code).unwrap().unwrap();
        assert_eq!((save.record.steps.len(), save.ms), (6, 7000));
        assert!(!save.record.replay().unwrap().is_over());
        assert_eq!(seen::is_seen(store, ming, &save.record), Ok(true));
    }
}

/// Such a database only remembered when a session had been ended.
#[test]
fn a_session_that_version_9_ended_is_a_past_session() {
    let (_temporary, folders) = released(9);
    let ended = "INSERT INTO choices SELECT profile, 'session:' || mode, id FROM solves";
    Connection::open(folders.database()).unwrap().execute_batch(ended).unwrap();
    let store = open(&folders);
    let ming = profiles::named(&store, "小明").unwrap().unwrap().id;
    let all = crate::store::sessions::all(&store, ming, code("slide-3x3-0").mode).unwrap();
    assert_eq!(all.iter().map(|it| it.listed.len()).collect::<Vec<_>>(), [1, 0]);
}

/// A new migration needs a fixture of its own, made by the version that brings it.
#[test]
fn a_database_of_each_version_opens_with_all_that_it_holds() {
    for version in 1..=MIGRATIONS.len() {
        let (_temporary, folders) = released(version);
        assert_whole(&Store::read_only(&folders).unwrap(), version);
        let store = open(&folders);
        assert_whole(&store, version);
        let remembered = profiles::get(&store, profiles::remembered(&store).unwrap());
        assert_eq!(remembered.unwrap().unwrap().name, "小明");
        assert_eq!(profiles::stays(&store), Ok(true));
    }
}

#[test]
fn a_backup_of_each_version_is_restored_whole() {
    for version in 1..=MIGRATIONS.len() {
        let (_temporary, folders) = released(version);
        fs::create_dir(folders.backups()).unwrap();
        let backup = folders.backups().join("automatic-20260101-000000.db");
        fs::rename(folders.database(), backup).unwrap();
        let (mut store, _) = Store::open(&folders);
        let backup = backups::offer(&store).unwrap().unwrap();
        backups::restore(&mut store, &backup).unwrap();
        assert_whole(&store, version);
    }
}

#[test]
fn a_damaged_database_of_each_version_is_carried_over_whole() {
    for version in 1..=MIGRATIONS.len() {
        let (_temporary, folders) = released(version);
        break_page_of(&folders.database(), "results_by_time");
        let (store, health) = Store::open(&folders);
        assert!(matches!(health, Health::Damaged { backup: None, .. }));
        assert_whole(&store, version);
    }
}

#[test]
fn a_database_of_each_version_that_lacks_its_last_page_keeps_its_results() {
    for version in 1..=MIGRATIONS.len() {
        let (_temporary, folders) = released(version);
        let bytes = fs::read(folders.database()).unwrap();
        fs::write(folders.database(), &bytes[..bytes.len() - PAGE]).unwrap();
        let (store, Health::Damaged { notice, .. }) = Store::open(&folders) else {
            panic!("not damaged");
        };
        assert_says(&notice, "4 of 4");
        assert_eq!(results::all(&store).unwrap().len(), 4);
    }
}

#[test]
fn old_wins_of_one_slide_leave_the_leaderboard_and_the_bests() {
    let (_temporary, folders) = released(1);
    let old = "INSERT INTO results VALUES
        (1, 0, 'slide-2x2', 2, 1, 0, 0, 1, 0, 0, 0, 0, 'clean', 1, NULL),
        (2, 0, 'slide-2x2', 3, 1, 0, 900, 4, 0, 0, 0, 0, 'clean', 2, NULL),
        (3, 0, 'slide-2x2', 2, 1, 0, 0, 1, 0, 0, 0, 1, 'assisted', 3, NULL),
        (4, 0, 'slide-3x2', 5, 1, 0, 0, 2, 0, 0, 0, 0, 'clean', 4, NULL)";
    Connection::open(folders.database()).unwrap().execute_batch(old).unwrap();
    let mode = "slide-2x2".parse().unwrap();
    let check = |store: &Store| {
        let seeds = |clean| {
            let rows = leaderboard::top(
                store,
                leaderboard::Filter::new(mode, Ranking::Usual, clean),
                GUEST,
                10,
            )
            .unwrap();
            rows.iter().map(|row| row.entry.code.seed).collect::<Vec<_>>()
        };
        assert_eq!([true, false].map(seeds), [vec![3], vec![]]);
        let best = Best { score: None, ms: Some(900), moves: Some(4) };
        assert_eq!(progress::bests(store, GUEST), Ok(vec![(mode, best)]));
        assert_eq!(results::all(store).unwrap().len(), 8);
    };
    check(&open(&folders));

    // The backup from before the migration does not bring them back.
    fs::write(folders.database(), "garbage").unwrap();
    let (mut store, _) = Store::open(&folders);
    let backup = backups::offer(&store).unwrap().unwrap();
    backups::restore(&mut store, &backup).unwrap();
    check(&store);
}

/// `LINKSLIDE_TEST_WRITE_SCHEMA=1` writes the file anew, after a migration has been added.
#[test]
fn the_schema_file_is_what_the_migrations_make() {
    let db = Connection::open_in_memory().unwrap();
    MIGRATIONS.iter().for_each(|it| db.execute_batch(it).unwrap());
    let query = "SELECT sql || ';' FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY rowid";
    let statements = columns::rows(&db, query, [], |row| row.get::<_, String>(0)).unwrap();
    let made = format!(
        "-- Made from the migrations by a test in src/store/tests/versions.rs.\n\n{}\n\n{}\n",
        statements.join("\n\n"),
        "INSERT INTO profiles (id, name, name_key) VALUES (0, '', '');"
    );
    if std::env::var_os("LINKSLIDE_TEST_WRITE_SCHEMA").is_some() {
        fs::write("migrations/schema.sql", &made).unwrap();
    }
    assert!(made == database::SCHEMA);
    let guest = |db: &Connection| {
        let values = |row: &rusqlite::Row| Ok(format!("{row:?}"));
        columns::rows(db, "SELECT * FROM profiles", [], values).unwrap()
    };
    assert_eq!(guest(&db), guest(&database::in_memory(None).unwrap()));
}
