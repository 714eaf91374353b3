use std::path::Path;
use std::{fs, thread};

use crate::formats::tables::{FILE_NAME, TableFile};
use crate::rules::Size;
use crate::rules::slide::solve::cache::Cache;
use crate::rules::slide::solve::partition::{FIFTEEN, Layout, Partition};
use crate::rules::slide::tests::wander;
use crate::rules::slide::{BUDGET, Solver, scramble};

/// Tables for 3×3 that take no time to build.
const EIGHT: Partition = Partition {
    side: 3,
    patterns: [&[1, 2, 3, 6], &[4, 5, 7], &[8]],
    longest_repeat: 6,
    states: 200,
};

/// The tables, and whether they had to be built.
fn fetch(cache: &Cache) -> (Vec<u8>, bool) {
    let mut built = false;
    let tables = cache.tables(&mut || {
        built = true;
        true
    });
    (tables.unwrap().bytes.clone(), built)
}

fn cache_in(folder: &Path) -> Cache {
    Cache::new(EIGHT, Some(Box::new(TableFile::in_folder(folder))))
}

#[test]
fn tables_are_built_once_and_then_read() {
    let folder = tempfile::tempdir().unwrap();
    let inner = folder.path().join("not yet made");
    let (tables, built) = fetch(&cache_in(&inner));
    assert!(built);
    assert_eq!(fetch(&cache_in(&inner)), (tables, false));
    assert_eq!(fs::read_dir(inner).unwrap().count(), 1);
}

#[test]
fn a_damaged_file_is_rebuilt() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(FILE_NAME);
    let (sound, _) = fetch(&cache_in(folder.path()));
    let damages: [fn(&mut Vec<u8>); 5] = [
        |bytes| bytes[1000] ^= 1,
        |bytes| bytes.fill(0),
        |bytes| bytes.truncate(1000),
        |bytes| bytes.push(0),
        Vec::clear,
    ];
    for damage in damages {
        let mut bytes = sound.clone();
        damage(&mut bytes);
        fs::write(&file, bytes).unwrap();
        assert!(fetch(&cache_in(folder.path())) == (sound.clone(), true));
        assert!(fs::read(&file).unwrap() == sound);
    }
}

#[test]
fn the_larger_file_of_release_1_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("slide-tables-1.bin");
    fs::File::create(&old).unwrap().set_len(33_558_532).unwrap();
    let (tables, built) = fetch(&cache_in(folder.path()));
    assert!(built && fs::read(old).unwrap() == tables);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn the_tables_of_other_patterns_are_not_taken() {
    let folder = tempfile::tempdir().unwrap();
    let other = Partition { patterns: [&[1, 2, 4, 5], &[3, 6, 8], &[7]], ..EIGHT };
    fetch(&Cache::new(other, Some(Box::new(TableFile::in_folder(folder.path())))));
    assert!(fetch(&cache_in(folder.path())).1);
}

#[test]
fn with_nowhere_to_write_tables_stay_in_memory_until_released() {
    // A file in the folder's place refuses even an administrator.
    let file = tempfile::NamedTempFile::new().unwrap();
    for cache in [Cache::new(EIGHT, None), cache_in(file.path())] {
        assert!(fetch(&cache).1);
        assert!(!fetch(&cache).1);
        cache.release();
        assert!(fetch(&cache).1);
    }
}

#[test]
fn a_build_can_be_stopped_and_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let cache = cache_in(folder.path());
    let mut answers = [true, true, false].into_iter();
    assert!(cache.tables(&mut || answers.next().unwrap()).is_none());
    assert!(!cache.is_loaded());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn during_a_build_another_search_waits_but_can_stop_and_release_does_not_wait() {
    let cache = Cache::new(EIGHT, None);
    let built = cache.tables(&mut || {
        let mut answers = [true, false].into_iter();
        let other = || cache.tables(&mut || answers.next().unwrap());
        assert!(thread::scope(|scope| scope.spawn(other).join().unwrap()).is_none());
        cache.release();
        true
    });
    assert!(built.is_some() && cache.is_loaded());
}

#[test]
fn hints_other_sizes_and_easy_4x4s_load_no_tables() {
    let solver = Solver::default();
    let easy = wander(Size::new(4, 4), 20, 0);
    for board in [easy, scramble(Size::new(3, 3), 0)] {
        assert!(solver.shortest(&board, BUDGET, &mut |_| true).is_some());
    }
    solver.short(&scramble(Size::new(4, 4), 0));
    assert!(!solver.cache.is_loaded());
}

#[test]
fn the_real_patterns_hold_each_tile_once_and_fit_in_6_mb() {
    assert!(FIFTEEN.patterns.iter().all(|tiles| tiles.is_sorted()));
    let mut tiles = FIFTEEN.patterns.concat();
    tiles.sort_unstable();
    assert!(tiles.into_iter().eq(1..=15));
    assert!(Layout::new(FIFTEEN).bytes() < 6_000_000);
}
