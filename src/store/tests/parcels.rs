//! Backup files: what they carry, and what they may not do.

use std::io::{Cursor, Read, Write};

use image::RgbaImage;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::*;
use crate::images::Album;
use crate::store::moving::Arrival;

/// Ann and Bo, each with a result and a photo; a level; and Ann's unfinished game and options.
fn household() -> (TempDir, Folders, ProfileId) {
    let (temporary, folders, ann) = backed_up();
    let mut store = open(&folders);
    let bo = profiles::create(&mut store, "Bo the Unique", None, false).unwrap().id;
    add(&mut store, bo, "classic", outcome(true, 7, 1, 1));
    for (id, side) in [(ann, 3), (bo, 4)] {
        Album::new(folders.album(id)).add_photo("猫".into(), RgbaImage::new(side, side)).unwrap();
    }
    write(&folders.levels().join("港口.toml"), "kinds = 2");
    write(&folders.settings(), "theme = 'dark'");
    write(&folders.own_settings(ann), "text_size = 150");
    options::note_chosen(&mut store, ann, &["text_size"]).unwrap();
    (temporary, folders, ann)
}

fn export(folders: &Folders, only: Option<ProfileId>) -> PathBuf {
    let path = folders.data.with_file_name("out.lsbackup");
    let travellers = only.map_or(Travellers::AllBut(Vec::new()), Travellers::Only);
    export_to(&Store::read_only(folders).unwrap(), &travellers, &path).unwrap();
    path
}

fn unpack(folders: &Folders, path: &Path) -> Result<Arrival, Message> {
    Arrival::unpack(path, folders, &|_, _| true)
}

fn import(folders: &Folders, path: &Path) -> Result<Added, Message> {
    unpack(folders, path)?.merge(&mut open(folders))
}

fn entries(path: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut zip = ZipArchive::new(fs::File::open(path).unwrap()).unwrap();
    let entry = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().into_owned(), bytes)
    };
    let count = ZipArchive::new(fs::File::open(path).unwrap()).unwrap().len();
    (0..count).map(entry).collect()
}

/// With a list of contents that agrees.
fn repack(path: &Path, mut entries: BTreeMap<String, Vec<u8>>, version: u32) {
    entries.remove("linkslide-backup.json");
    let manifest =
        serde_json::json!({"linkslide_backup": version, "files": Vec::from_iter(entries.keys())});
    entries.insert("linkslide-backup.json".into(), manifest.to_string().into());
    zip_up(path, entries);
}

fn zip_up(path: &Path, entries: impl IntoIterator<Item = (String, Vec<u8>)>) {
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
            levels: 1,
            options: 1,
            ..Added::default()
        })
    );
    assert_eq!(import(&new, &backup), Ok(Added::default()));
    assert_eq!(import(&old, &backup), Ok(Added::default()));
    assert_eq!(saved(&open(&new), ann, &GAME), Some(first_steps(&GAME, 4)));
    assert_eq!(Album::new(new.album(ann)).photos(), Album::new(old.album(ann)).photos());
    assert_eq!(Vec::from_iter(files(&new.levels()).into_values()), [b"kinds = 2", b"kinds = 3"]);
    assert_eq!(options::load(&new, GUEST).1.volume, 5);
    let own = fs::read_to_string(new.own_settings(ann)).unwrap();
    assert!(own.contains("text_size = 150") && own.contains("theme = \"dark\""), "{own}");
}

#[test]
fn one_profiles_backup_has_no_trace_of_another() {
    let ((_old, old, ann), (_new, new)) = (household(), folder());
    let backup = export(&old, Some(ann));
    assert!(!entries(&backup)["linkslide.db"].windows(6).any(|it| it == b"Unique"));
    let added = import(&new, &backup).unwrap();
    assert_eq!((added.profiles, added.results, added.pictures), (vec!["Ann".into()], 1, 1));
}

#[test]
fn a_backup_of_each_version_is_imported_whole() {
    let (_new, new) = folder();
    let added = import(&new, &fixture("backup-1.lsbackup")).unwrap();
    assert_eq!(
        (added.profiles.join(" "), added.results, added.saves, added.pictures, added.levels),
        ("Ann 小明".into(), 6, 2, 1, 1)
    );
}

#[test]
fn a_changed_byte_is_refused_or_changes_nothing_that_is_carried() {
    let (_old, old, _) = household();
    let path = export(&old, None);
    // A level's file may come under any name, as after some zip tools.
    let entries = |path: &Path| {
        let is_level = |name: &String| name.starts_with("levels/");
        let entries = entries(path).into_iter();
        Vec::from_iter(entries.map(|(name, bytes)| ((!is_level(&name)).then_some(name), bytes)))
    };
    let (whole, carried) = (fs::read(&path).unwrap(), entries(&path));
    for at in (0..whole.len()).step_by(61) {
        let mut bytes = whole.clone();
        bytes[at] ^= 0x55;
        fs::write(&path, &bytes).unwrap();
        if unpack(&old, &path).is_ok() {
            assert!(entries(&path) == carried, "{at}");
        }
        fs::write(&path, &whole[..at]).unwrap();
        assert!(unpack(&old, &path).is_err(), "{at}");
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
    refuses("linkslide.db", b"SQLite format 3\0 and no more", 1, "damaged");
    open(&old).db.execute_batch("CREATE VIEW other AS SELECT 1").unwrap();
    refuses("linkslide.db", &entries(&export(&old, None))["linkslide.db"], 1, "damaged");
    // The last entry's unpacked size, as the archive's directory gives it.
    let mut bomb = fs::read(&path).unwrap();
    let entry = bomb.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    bomb[entry + 24..][..4].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    fs::write(&path, bomb).unwrap();
    assert_says(&import(&new, &path).unwrap_err(), "far more");
    assert!(folders::listing(&new.data).is_empty());
}

#[test]
fn a_backup_that_was_unzipped_and_zipped_again_is_imported_all_the_same() {
    let (_old, old, _) = household();
    let path = export(&old, None);
    let (sound, expected) = (entries(&path), import(&folder().1, &path));
    for (top, slash) in [("", "/"), ("./", "/"), ("备份 1/", "/"), ("out/", "\\")] {
        let litter = ["albums/", "levels/.DS_Store", "Thumbs.db", "albums/0/._x"];
        let litter = litter.map(|name| (name.to_owned(), Vec::new()));
        let renamed = |(name, bytes): (String, _)| {
            let name = name.replace("港口", "╕█┐┌");
            (format!("{top}{name}").replace('/', slash), bytes)
        };
        let forks = ("__MACOSX/out/._linkslide-backup.json".into(), Vec::new());
        let all = sound.clone().into_iter().chain(litter).map(renamed);
        zip_up(&path, [forks].into_iter().chain(all));
        assert_eq!(import(&folder().1, &path), expected, "{top}");
    }
    for outside in ["out/../.DS_Store", "elsewhere/levels/x.toml"] {
        let all = sound.iter().map(|it| (format!("out/{}", it.0), it.1.clone()));
        zip_up(&path, all.chain([(outside.into(), Vec::new())]));
        assert_says(&import(&folder().1, &path).unwrap_err(), "outside");
    }
}

#[test]
fn an_export_replaces_a_backup_only_if_told_to_and_never_another_file() {
    let (_old, old, _) = household();
    let (path, all) = (export(&old, None), Travellers::AllBut(Vec::new()));
    let before = fs::read(&path).unwrap();
    let snapshot = Snapshot::take(&open(&folder().1)).unwrap();
    let refusal = snapshot.export(&all, &path, Replace::Nothing, &|_, _| true);
    assert_says(&refusal.unwrap_err(), "--force");
    assert!(fs::read(&path).unwrap() == before);
    export_to(&open(&old), &all, &path).unwrap();
    let refusal = export_to(&open(&old), &all, &old.database());
    assert_says(&refusal.unwrap_err(), "exists already");
    assert_eq!(names(&open(&old)).len(), 2);
}

#[test]
fn an_export_or_an_import_that_is_cancelled_at_any_point_leaves_nothing() {
    let ((old_home, old, _), (_new, new)) = (household(), folder());
    let (path, all) = (old_home.path().join("b"), Travellers::AllBut(Vec::new()));
    let attempts = |attempt: &dyn Fn(moving::Progress) -> Result<(), Message>| {
        let is_done = |&allowed: &usize| {
            let calls = std::cell::Cell::new(0);
            let done =
                attempt(&|done, all| done <= all && calls.replace(calls.get() + 1) < allowed);
            done.inspect_err(|why| assert_says(why, "Cancelled")).is_ok()
        };
        (0..).step_by(3).find(is_done).unwrap()
    };
    let exports = attempts(&|progress| {
        assert_eq!(folders::listing(old_home.path()), [old.data.as_path()]);
        let snapshot = Snapshot::take(&Store::read_only(&old)?)?;
        snapshot.export(&all, &path, Replace::Nothing, progress)
    });
    let imports = attempts(&|progress| {
        assert!(folders::listing(&new.data).is_empty());
        Arrival::unpack(&path, &new, progress).map(drop)
    });
    assert!(exports > 10 && imports > 10 && !old.transfers().exists());
}

#[test]
fn the_next_start_finishes_an_import_that_had_begun_and_clears_up_the_rest() {
    let ((old_home, old, ann), (_new, new)) = (household(), folder());
    let path = export(&old, None);
    // A file in the folder's place stops it after the database and the photos.
    write(&new.levels(), "");
    assert_says(&import(&new, &path).unwrap_err(), "cannot be written");
    fs::remove_file(new.levels()).unwrap();
    let partial = old_home.path().join(".linkslide-1-zip.partial");
    write(&partial, "half");
    write(&new.transfers().join("1/target"), old_home.path().to_str().unwrap());
    write(&new.transfers().join("2/linkslide.db"), "half");
    let under_way = unpack(&new, &path).unwrap();

    let finished = moving::finish_interrupted(&mut open(&new));
    assert_eq!(finished.unwrap().unwrap().levels, 1);
    assert_eq!(Album::new(new.album(ann)).photos().len(), 1);
    assert_eq!(options::load(&new, ann).1.text_size, 150);
    assert!(!partial.exists());
    assert_eq!(under_way.merge(&mut open(&new)), Ok(Added::default()));
    assert!(!new.transfers().exists());
}

#[test]
fn a_draft_that_arrives_waits_behind_the_one_here() {
    let ((_old, old, _), (_new, new)) = (household(), folder());
    write(&old.draft(), "theirs");
    write(&new.draft(), "mine");
    for _ in 0..2 {
        import(&new, &export(&old, None)).unwrap();
    }
    let drafts = new.existing_drafts().into_iter();
    let drafts: Vec<_> = drafts.map(|it| fs::read_to_string(it).unwrap()).collect();
    assert_eq!(drafts, ["mine", "theirs"]);
}
