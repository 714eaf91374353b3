//! `cargo bench -- household [FOLDER [TIMES]]`: the gallery, and a backup's way out and in, with
//! 100,000 results and 200 photos, or so many times that. A new FOLDER is left holding them, and one
//! that exists is used as it is, which keeps their making out of the gallery's memory. The figures
//! of memory need Linux.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use image::{Rgba, RgbaImage};
use linkslide::internals::app::screens::gallery::GalleryScreen;
use linkslide::internals::game::Mode;
use linkslide::internals::images::Album;
use linkslide::internals::rules::Dice;
use linkslide::internals::store::{Folders, ProfileId};

use crate::measure::{status, status_of, timed};
use crate::screen::Screen;
use crate::store::{RESULTS, fill};

const PHOTOS: u32 = 200;

pub fn run(args: &[String]) {
    let scratch = tempfile::tempdir().expect("a temporary folder");
    let [old, new, backup] = ["old", "new", "all.lsbackup"].map(|name| scratch.path().join(name));
    let old = args.first().map_or(old, PathBuf::from);
    if !old.exists() {
        let times: u32 = args.get(1).map_or(1, |times| times.parse().expect("a number"));
        fill(&old, ProfileId::GUEST, Mode::CLASSIC, times * RESULTS);
        let folders = Folders::find(Some(old.clone())).expect("folders");
        let album = Album::new(folders.album(ProfileId::GUEST));
        for number in 0..times * PHOTOS {
            album.add_photo(format!("Photo {number}"), photo(number)).expect("room on the disk");
        }
    }

    Screen::in_folder(&old, |screen| {
        screen.resize(1280, 800);
        screen.settle();
        let ((), ms) = timed(|| {
            screen.gui.open(GalleryScreen);
            screen.settle();
        });
        println!(
            "gallery, until all that shows is painted: {ms:.0} ms, {} kB",
            status("VmRSS").unwrap_or(0)
        );
    });
    transfer("export", &old, &backup);
    println!("the backup: {} MB", backup.metadata().expect("a backup").len() / 1_000_000);
    transfer("import", &new, &backup);
}

/// With a grain, so that it packs no better than a real one.
fn photo(number: u32) -> RgbaImage {
    let mut dice = Dice::new(number.into(), 0);
    let grain: Vec<u32> = (0..10_007).map(|_| dice.below(12) as u32).collect();
    RgbaImage::from_fn(2048, 1536, |x, y| {
        let grain = grain[(y * 2048 + x) as usize % grain.len()];
        Rgba([x / 9 + grain, y / 7 + grain, number + grain, 255].map(|it| it as u8))
    })
}

fn transfer(way: &str, folder: &Path, backup: &Path) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_linkslide"));
    command.args(["backup", way]).arg(backup).arg("--data-dir").arg(folder).stdout(Stdio::null());
    let (peak, ms) = timed(|| {
        let (mut program, mut peak) = (command.spawn().expect("the program"), 0);
        while program.try_wait().expect("a child").is_none() {
            peak = status_of(program.id(), "VmHWM").unwrap_or(peak);
            std::thread::sleep(Duration::from_millis(5));
        }
        assert!(program.wait().expect("a child").success());
        peak
    });
    println!("{way}: {:.1} s, at most {peak} kB", ms / 1000.0);
}
