//! Long, cancelled and killed imports, and files that are no files.

use std::cell::RefCell;
use std::fs;
use std::path::Path;

use super::{BLACK, Desk, RED, WHITE, card, flag, is_near, png};
use crate::images::Album;

/// Even the hidden ones.
fn entries(desk: &Desk) -> usize {
    fs::read_dir(desk.folder.path().join("albums/1")).map_or(0, Iterator::count)
}

#[test]
fn a_folder_of_5000_copies_gives_one_face_and_reports_each_file() {
    let (desk, bytes) = (Desk::new(), png(flag(8, 8)));
    for number in 1..=5000 {
        desk.put(&format!("copies/{number}.png"), &bytes);
    }
    let reports = RefCell::new(Vec::new());
    let report = |done, all| {
        reports.borrow_mut().push((done, all));
        true
    };
    let folder = desk.folder.path().join("copies");
    let (set, remarks) = desk.album.import_tile_set(&folder, &report).unwrap();
    assert_eq!(desk.album.faces(&set.key).unwrap().len(), 1);
    assert!(remarks[0].to_string().contains("same picture as 1.png"));
    assert!(remarks[7].to_string().starts_with("4992 more"));
    let mut reports = reports.into_inner();
    reports.dedup();
    assert!(reports.into_iter().eq((0..=5000).map(|done| (done, 5000))));
}

#[test]
fn each_copy_of_a_damaged_file_is_refused_by_its_own_name() {
    let (desk, bytes) = (Desk::new(), png(flag(8, 8)));
    desk.put("卡片/a.png", &bytes[..40]);
    desk.put("卡片/b.png", &bytes[..40]);
    desk.put("卡片/c.png", &bytes);
    let (faces, remarks) = desk.import_cards().unwrap();
    assert_eq!((faces.len(), remarks.len()), (1, 2));
    assert!(remarks[0].starts_with("a.png is damaged"), "{remarks:?}");
    assert!(remarks[1].starts_with("b.png is damaged"), "{remarks:?}");
}

#[test]
fn an_import_lists_nothing_until_it_ends_and_keeps_nothing_wherever_it_is_cancelled() {
    let desk = Desk::new();
    desk.put("卡片/a.png", &png(flag(8, 8)));
    desk.put("卡片/b.png", &png(card("r")));
    let folder = desk.folder.path().join("卡片");
    let import = |allowed: usize| {
        let asked = RefCell::new(0);
        let report = |_, _| {
            assert_eq!(desk.album.tile_sets(), []);
            asked.replace_with(|asked| *asked + 1) < allowed
        };
        let result = desk.album.import_tile_set(&folder, &report);
        (result, asked.into_inner())
    };
    // Before each file, before writing, and after each face is written.
    for allowed in 0..5 {
        let (result, asked) = import(allowed);
        assert!(result.unwrap_err().to_string().contains("cancelled"));
        assert_eq!((asked, entries(&desk)), (allowed + 1, 0));
    }
    let (set, _) = import(5).0.unwrap();
    assert_eq!(desk.album.faces(&set.key).unwrap().len(), 2);
}

#[test]
fn what_a_killed_import_left_is_not_listed_and_is_cleared() {
    let desk = Desk::new();
    let leave = || {
        for draft in [".draft-tiles-0123456789abcdef", ".draft-5eed-0"] {
            desk.put(&format!("albums/1/{draft}/names.txt"), b"Half\ncat\n");
        }
    };
    leave();
    assert_eq!((desk.album.tile_sets(), entries(&desk)), (vec![], 0));
    leave();
    desk.import("a.png", &png(flag(8, 8))).unwrap();
    assert_eq!(entries(&desk), 1);
}

#[cfg(unix)]
#[test]
fn pipes_and_sockets_are_refused_or_passed_over() {
    use std::os::unix::fs::symlink;
    use std::os::unix::net::UnixListener;
    use std::process::Command;

    let desk = Desk::new();
    let linked = desk.put("elsewhere.png", &png(flag(8, 8)));
    let folder = desk.folder.path().join("卡片");
    fs::create_dir(&folder).unwrap();
    let [pipe, socket, link] = ["pipe.png", "socket.png", "link.png"].map(|name| folder.join(name));
    let made = Command::new("mkfifo").arg(&pipe).status();
    assert!(made.unwrap().success());
    let _listener = UnixListener::bind(&socket).unwrap();
    symlink(&pipe, &link).unwrap();
    symlink(linked, folder.join("flag.png")).unwrap();
    for path in [pipe, socket, link] {
        let as_photo = desk.album.import_photo(&path).unwrap_err();
        let as_set = desk.album.import_tile_set(&path, &|_, _| true).unwrap_err();
        assert!(as_photo.to_string().contains("is a pipe or a device"));
        assert_eq!(as_set, as_photo);
    }
    let (faces, remarks) = desk.import_cards().unwrap();
    assert_eq!((faces.len(), &*faces[0].0, remarks.len()), (1, "flag", 0));
}

#[test]
fn a_file_name_cannot_turn_a_message_around() {
    let refusal = Desk::new().refusal("a\u{202e}gnp.txt", b"no picture");
    assert!(refusal.starts_with("agnp.txt is not"), "{refusal}");
}

#[test]
fn photos_are_listed_as_a_file_manager_orders_them() {
    let desk = Desk::new();
    for (width, name) in (2..).zip(["b10", "B9", "a", "C"]) {
        desk.import(name, &png(flag(width, 2))).unwrap();
    }
    let names = desk.album.photos().into_iter().map(|photo| photo.name);
    assert_eq!(names.collect::<Vec<_>>(), ["a", "B9", "b10", "C"]);
}

#[test]
fn an_album_of_the_first_release_opens_whole_and_its_keys_hold() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/images/samples");
    let album = Album::new(samples.join("album-1"));
    let (photos, sets) = (album.photos(), album.tile_sets());
    assert_eq!((photos.len(), sets.len(), &*sets[0].name), (1, 1, "卡片"));
    for picture in [album.photo(&photos[0].key), album.thumbnail(&photos[0].key)] {
        assert!(is_near(picture.unwrap()[(4, 8)], RED));
    }
    let faces = album.faces(&sets[0].key).unwrap();
    let [(cat, square), (flag, _)] = &faces[..] else {
        panic!("{} faces", faces.len());
    };
    assert_eq!((&**cat, &**flag), ("cat", "旗"));
    assert_eq!((square[(0, 0)].0, square[(128, 128)].0), (WHITE, BLACK));
    let again = Desk::new().album.import_photo(&samples.join("lossy.webp"));
    assert_eq!(again.unwrap(), photos[0]);
}
