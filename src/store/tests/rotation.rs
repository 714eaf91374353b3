use super::*;
use crate::store::backup_files::list;

fn backup_names(folders: &Folders) -> Vec<String> {
    files(&folders.backups()).into_keys().collect()
}

#[test]
fn a_backup_follows_a_result_and_is_a_whole_database() {
    let (_temporary, folders) = folder();
    let (handle, ..) = start(&folders);
    play(&handle, GUEST, &GAME, 3);
    handle.flush();
    assert_eq!(list(&folders), []);
    let id = finish(&handle, create(&handle, "Ann"), &GAME).unwrap().id;
    handle.flush();

    let (_elsewhere, copy) = folder();
    fs::create_dir(&copy.data).unwrap();
    fs::copy(&list(&folders)[0].path, copy.database()).unwrap();
    assert_eq!(results::replay(&open(&copy), id).as_ref(), Ok(&*GAME));
}

#[test]
fn a_backup_is_made_after_the_start_without_being_asked_for() {
    let (_temporary, folders) = folder();
    profiles::create(&mut open(&folders), "Ann", None, false).unwrap();
    let (_handle, ..) = start(&folders);
    let appears = (0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        !list(&folders).is_empty()
    });
    assert!(appears);
}

#[test]
fn the_last_backup_of_each_of_five_days_is_kept() {
    let (_temporary, folders) = folder();
    open(&folders);
    fs::create_dir(folders.backups()).unwrap();
    fs::write(folders.backups().join("mine-20200101-000000.db"), "").unwrap();
    for day in [1, 2, 3, 9, 10, 20] {
        for hour in [10, 11] {
            back_up(&folders, moment(&format!("2026-01-{day:02}T{hour}:00:00Z")));
        }
    }
    let kept = [2, 3, 9, 10, 20].map(|day| format!("automatic-202601{day:02}-110000.db"));
    assert_eq!(backup_names(&folders)[..5], kept);
    assert_eq!(backup_names(&folders)[5..], ["mine-20200101-000000.db"]);
}

#[test]
fn a_large_database_is_copied_once_a_day() {
    let (_temporary, folders) = folder();
    let ballast = "CREATE TABLE ballast AS SELECT zeroblob(5000000)";
    open(&folders).db.execute_batch(ballast).unwrap();
    for at in ["2026-01-01T10:00:00Z", "2026-01-01T11:00:00Z", "2026-01-02T09:00:00Z"] {
        back_up(&folders, moment(at));
    }
    let expected = ["automatic-20260101-100000.db", "automatic-20260102-090000.db"];
    assert_eq!(backup_names(&folders), expected);
}
