use rusqlite::Connection;

use super::*;
use crate::game::Family;
use crate::game::tests::fixture;
use crate::store::backups::list;
use crate::store::database::MIGRATIONS;

fn version(path: &Path) -> usize {
    let db = Connection::open(path).unwrap();
    let version = db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0));
    version.unwrap() as usize
}

/// Every reader rebuilds the index of the log, which holds no data.
fn contents(folders: &Folders) -> BTreeMap<String, Vec<u8>> {
    let mut files = files(&folders.data);
    files
        .entry("linkslide.db-shm".into())
        .and_modify(Vec::clear);
    files
}

fn with_next(migration: &'static str) -> Vec<&'static str> {
    [MIGRATIONS, &[migration]].concat()
}

#[test]
fn a_newer_database_is_refused_untouched_and_play_goes_on() {
    let (_temporary, closed) = folder();
    let (_other, killed) = folder();
    open(&closed).create_profile("Ann", None, false).unwrap();
    let newer = database::open(&closed, &with_next("CREATE TABLE future (x)")).unwrap();
    copy_live(&closed, &killed);
    drop(newer);

    for folders in [closed, killed] {
        let before = contents(&folders);
        let backups = list(&folders);
        assert_says(
            &Store::read_only(&folders).err().unwrap(),
            "newer Linkslide",
        );
        let (keeper, Health::Refused(notice), _) = start(&folders) else {
            panic!("not refused");
        };
        assert_says(&notice, "not being saved");
        let bo = create(&keeper, "Bo");
        play(&keeper, bo, &GAME, 3);
        assert_eq!(finish(&keeper, bo, &GAME).unwrap().rank, Some(1));
        drop(keeper);

        assert!(contents(&folders) == before);
        assert_eq!(list(&folders), backups);
    }
}

#[test]
fn a_backup_is_made_before_a_migration() {
    let (_temporary, folders) = folder();
    open(&folders).create_profile("Ann", None, false).unwrap();
    database::open(&folders, &with_next("DELETE FROM profiles")).unwrap();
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
    open(&folders).create_profile("Ann", None, false).unwrap();
    fs::write(folders.backups(), "a file in the folder's place").unwrap();
    assert!(database::open(&folders, &with_next("DELETE FROM profiles")).is_err());
    fs::remove_file(folders.backups()).unwrap();
    assert!(database::open(&folders, &with_next("DELETE FROM profiles; nonsense")).is_err());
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

/// A new migration needs a fixture of its own, made by the version that brings it.
#[test]
fn a_database_of_each_version_opens_with_all_that_it_holds() {
    for version in 1..=MIGRATIONS.len() {
        let (_temporary, folders) = folder();
        fs::create_dir(&folders.data).unwrap();
        let bytes = fs::read(fixture(&format!("database-{version}.db"))).unwrap();
        fs::write(folders.database(), bytes).unwrap();
        let store = open(&folders);

        assert_eq!(names(&store), ["Ann", "小明"]);
        let ming = store.remembered().unwrap();
        let hash = store.password_hash(ming).unwrap().unwrap();
        assert!(password::verify(&hash, "芝麻开门"));
        let results = store.results().unwrap();
        assert_eq!(results.len(), 4);
        for entry in results {
            assert_eq!(store.replay(entry.id).unwrap().verify(), Ok(()));
        }
        for family in store
            .saves(GUEST)
            .unwrap()
            .iter()
            .map(|save| save.code.mode)
        {
            let save = store.load_save(ming, family).unwrap().unwrap();
            assert_eq!((save.record.steps.len(), save.ms), (6, 7000));
            assert!(!save.record.replay().unwrap().is_over());
        }
    }
}
