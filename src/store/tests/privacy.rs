//! What others cannot read: an erased profile, and the files of another user of the system.

use image::RgbaImage;

use super::*;
use crate::images::Album;

const NAME: &str = "Zebedee";
const HASH: &str = "$argon2id$secret";

fn every_file(folder: &Path) -> Vec<PathBuf> {
    let inner = |path: PathBuf| [every_file(&path), vec![path]].concat();
    folders::listing(folder).into_iter().flat_map(inner).collect()
}

fn files_with(folders: &Folders, word: &str) -> Vec<PathBuf> {
    let has_word = |bytes: Vec<u8>| {
        let mut parts = bytes.windows(word.len());
        parts.any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
    };
    let mut files = every_file(&folders.data);
    files.retain(|file| fs::read(file).is_ok_and(has_word));
    files
}

#[test]
fn an_erased_profile_leaves_no_name_or_hash_in_any_file_and_stays_locked_and_deleted() {
    let (_temporary, folders) = released(5);
    let old = "UPDATE profiles SET name = ?, name_key = 'zebedee', password_hash = ?
        WHERE name = 'Ann' RETURNING id";
    let db = Connection::open(folders.database()).unwrap();
    let id: ProfileId = db.query_row(old, [NAME, HASH], |row| row.get(0)).unwrap();
    drop(db);
    let mut store = open(&folders);
    let lineup = lineup(77, people(&[NAME, "Bo"]), 1);
    for (profile, seat) in [(id, 0), (GUEST, 1)] {
        let (played, here) = (played(lineup.clone(), &[&[0]]), vec![Some(id), Some(GUEST)]);
        matches::keep(&mut store, profile, seat, played, here).unwrap();
    }
    let rival = Replay { profile: NAME.into(), ..GAME.clone() };
    let race = Save { rivals: vec![rival], ..save_of(first_steps(&GAME, 2), Attempt::First) };
    saves::begin(&mut store, GUEST, race).unwrap();
    let album = Album::new(folders.album(id));
    album.add_photo(NAME.into(), RgbaImage::new(2, 2)).unwrap();
    back_up(&folders, Utc::now() - TimeDelta::days(40));
    let backup = folders.data.with_file_name("old.lsbackup");
    export_to(&store, &Travellers::Only(id), &backup).unwrap();
    write(&folders.data.join("linkslide-damaged-20260101-000000.db"), HASH);
    write(&folders.data.join("linkslide-damaged-20260102-000000.db"), "Bo");
    profiles::retire(&mut store, id, Utc::now()).unwrap();
    drop(store);

    let (handle, ..) = start(&folders);
    handle.erase_due(Utc::now() + TimeDelta::days(29)).unwrap();
    assert_eq!(files_with(&folders, HASH).len(), 5);
    handle.erase_due(Utc::now() + TimeDelta::days(31)).unwrap();
    for word in [NAME, HASH] {
        assert_eq!(files_with(&folders, word), [""; 0].map(PathBuf::from));
    }
    drop(handle);
    assert_eq!(folders.damaged_files().len(), 1);

    let mut store = open(&folders);
    assert!(kept(&store, GUEST).iter().all(|it| it.verify().is_ok()));
    assert_eq!(saves::load(&store, GUEST, GAME.record.code).unwrap().unwrap().rivals.len(), 1);
    for backup in backup_files::list(&folders) {
        assert_eq!(backups::restore(&mut store, &backup), Ok(Added::default()));
    }
    assert_eq!(profiles::retired(&store), Ok(vec![]));
    import_file(&mut store, &backup).unwrap();
    assert_eq!(names(&store), ["小明"]);
    assert_eq!(profiles::password_hash(&store, id), Ok(Some(HASH.into())));
    assert_eq!(profiles::retired(&store).unwrap()[0].0.name, NAME);
}

#[cfg(unix)]
#[test]
fn a_folder_that_an_earlier_release_left_open_is_closed_but_for_a_strangers_files() {
    use std::os::unix::fs::PermissionsExt;
    let is_open = |path: &PathBuf| path.metadata().unwrap().permissions().mode() & 0o077 != 0;
    for has_stranger in [false, true] {
        let (_temporary, folders) = released(5);
        write(&folders.album(GUEST).join("photo-1/0.png"), "");
        let stranger = folders.data.join("notes.txt");
        if has_stranger {
            write(&stranger, "");
        }
        let all = [every_file(&folders.data), vec![folders.data.clone()]].concat();
        for path in &all {
            fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
        }
        open(&folders);
        let left_open: Vec<_> = all.into_iter().filter(is_open).collect();
        let expected = [stranger, folders.data];
        assert_eq!(left_open, expected[..2 * usize::from(has_stranger)]);
    }
}
