//! Backup files: what they carry, and what they may not do.

use std::io::{Cursor, Read, Write};

use image::RgbaImage;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::*;
use crate::images::Album;
use crate::store::moving::{Added, Snapshot};

/// Ann and Bo, each with a result and a photo; a level; and Ann's unfinished game and options.
fn household() -> (TempDir, Folders, ProfileId) {
    let (temporary, folders, ann) = backed_up();
    let mut store = open(&folders);
    let bo = profiles::create(&mut store, "Bo the Unique", None, false)
        .unwrap()
        .id;
    add(&mut store, bo, "classic", outcome(true, 7, 1, 1));
    for (id, side) in [(ann, 3), (bo, 4)] {
        Album::new(folders.album(id))
            .add_photo("猫".into(), RgbaImage::new(side, side))
            .unwrap();
    }
    write(&folders.levels().join("港口.toml"), "kinds = 2");
    write(&folders.settings(), "theme = 'dark'");
    write(&folders.own_settings(ann), "text_size = 150");
    (temporary, folders, ann)
}

fn write(path: &Path, text: &str) {
    crate::formats::text::write_atomically(path, text.as_bytes()).unwrap();
}

fn export(folders: &Folders, only: Option<ProfileId>) -> PathBuf {
    let path = folders.data.with_file_name("out.lsbackup");
    Snapshot::take(&Store::read_only(folders).unwrap(), only)
        .unwrap()
        .export(&path)
        .unwrap();
    path
}

fn import(folders: &Folders, path: &Path) -> Result<Added, Message> {
    let (arrival, luggage) = moving::open(path)?;
    luggage.unpack(folders, arrival.merge(&mut open(folders))?)
}

fn entries(path: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut zip = ZipArchive::new(fs::File::open(path).unwrap()).unwrap();
    let entry = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().into_owned(), bytes)
    };
    let count = ZipArchive::new(fs::File::open(path).unwrap())
        .unwrap()
        .len();
    (0..count).map(entry).collect()
}

/// With a list of contents that agrees.
fn repack(path: &Path, mut entries: BTreeMap<String, Vec<u8>>, version: u32) {
    entries.remove("linkslide-backup.json");
    let manifest =
        serde_json::json!({"linkslide_backup": version, "files": Vec::from_iter(entries.keys())});
    entries.insert("linkslide-backup.json".into(), manifest.to_string().into());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    fs::write(path, zip.finish().unwrap().into_inner()).unwrap();
}

#[test]
fn everything_arrives_beside_what_is_there_and_only_once() {
    let ((_old, old, ann), (_new, new)) = (household(), folder());
    profiles::create(&mut open(&new), "ANN", None, false).unwrap();
    write(&new.levels().join("港口.toml"), "kinds = 3");
    write(&new.settings(), "volume = 5");
    let backup = export(&old, None);
    let profiles = vec!["Ann 2".into(), "Bo the Unique".into()];
    assert_eq!(
        import(&new, &backup),
        Ok(Added {
            profiles,
            results: 2,
            saves: 1,
            pictures: 2,
            levels: 1
        })
    );
    assert_eq!(import(&new, &backup), Ok(Added::default()));
    assert_eq!(import(&old, &backup), Ok(Added::default()));
    assert_eq!(saved(&open(&new), ann, &GAME), Some(first_steps(&GAME, 4)));
    assert_eq!(
        Album::new(new.album(ann)).photos(),
        Album::new(old.album(ann)).photos()
    );
    assert_eq!(
        Vec::from_iter(files(&new.levels()).into_values()),
        [b"kinds = 2", b"kinds = 3"]
    );
    assert_eq!(fs::read_to_string(new.settings()).unwrap(), "volume = 5");
    let own = fs::read_to_string(new.own_settings(ann)).unwrap();
    assert!(
        own.contains("text_size = 150") && own.contains("theme = \"dark\""),
        "{own}"
    );
}

#[test]
fn one_profiles_backup_has_no_trace_of_another() {
    let ((_old, old, ann), (_new, new)) = (household(), folder());
    let backup = export(&old, Some(ann));
    assert!(
        !entries(&backup)["linkslide.db"]
            .windows(6)
            .any(|it| it == b"Unique")
    );
    let added = import(&new, &backup).unwrap();
    assert_eq!(
        (added.profiles, added.results, added.pictures),
        (vec!["Ann".into()], 1, 1)
    );
}

#[test]
fn a_backup_of_each_version_is_imported_whole() {
    let (_new, new) = folder();
    let added = import(&new, &fixture("backup-1.lsbackup")).unwrap();
    assert_eq!(
        (
            added.profiles.join(" "),
            added.results,
            added.saves,
            added.pictures,
            added.levels
        ),
        ("Ann 小明".into(), 6, 2, 1, 1)
    );
}

#[test]
fn a_changed_byte_is_refused_or_changes_nothing_that_is_carried() {
    let (_old, old, _) = household();
    let path = export(&old, None);
    let (whole, carried) = (fs::read(&path).unwrap(), entries(&path));
    for at in (0..whole.len()).step_by(41) {
        let mut bytes = whole.clone();
        bytes[at] ^= 0x55;
        fs::write(&path, &bytes).unwrap();
        if moving::open(&path).is_ok() {
            assert!(entries(&path) == carried, "{at}");
        }
        fs::write(&path, &whole[..at]).unwrap();
        assert!(moving::open(&path).is_err(), "{at}");
    }
}

#[test]
fn a_strange_backup_is_refused_before_anything_is_made() {
    let ((_old, old, _), (_new, new)) = (household(), folder());
    let path = export(&old, None);
    let sound = entries(&path);
    let refuses = |name: &str, bytes: &[u8], version, words| {
        let mut entries = sound.clone();
        entries.insert(name.into(), bytes.into());
        repack(&path, entries, version);
        assert_says(&import(&new, &path).unwrap_err(), words);
    };
    for name in [
        "../x.toml",
        "/x",
        "levels/../../x.toml",
        "levels/..\\x.toml",
        "levels/C:x.toml",
        "albums/1/../x",
        "albums/1/a/..",
        "backups/x.db",
    ] {
        refuses(name, b"x", 1, "outside");
    }
    refuses("draft.json", b"{}", 2, "newer");
    refuses(
        "linkslide.db",
        b"SQLite format 3\0 and no more",
        1,
        "damaged",
    );
    open(&old)
        .db
        .execute_batch("DROP TABLE solves; CREATE VIEW solves AS SELECT 1")
        .unwrap();
    refuses(
        "linkslide.db",
        &entries(&export(&old, None))["linkslide.db"],
        1,
        "damaged",
    );
    fs::File::create(&path)
        .unwrap()
        .set_len(2049 << 20)
        .unwrap();
    assert_says(&import(&new, &path).unwrap_err(), "too large");
    assert!(!new.data.exists());
}

#[test]
fn an_export_replaces_no_file_but_a_backup() {
    let (_old, old, _) = household();
    assert_eq!(export(&old, None), export(&old, None));
    let snapshot = Snapshot::take(&open(&old), None).unwrap();
    assert_says(
        &snapshot.export(&old.database()).unwrap_err(),
        "exists already",
    );
    assert_eq!(names(&open(&old)).len(), 2);
}
