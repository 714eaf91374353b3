use std::fs;

use super::*;
use crate::app::opening::Opened;
use crate::app::screens::editor::EditorScreen;
use crate::app::screens::level_list::LevelListScreen;
use crate::rules::Cell;

const QUAY: &str = "# For Sunday\nname = \"Quay\"\nkinds = 4 # Few\ncolumns = 6\nrows = 3\n";
const PIER: &str = "name = \"Pier\"\nkinds = 2\ncolumns = 4\nrows = 2\n";

fn write(services: &Services, name: &str, text: &str) {
    fs::create_dir_all(services.folders.levels()).unwrap();
    fs::write(services.folders.levels().join(name), text).unwrap();
}

fn files(services: &Services) -> Vec<String> {
    let files = fs::read_dir(services.folders.levels()).unwrap();
    // The folder of deleted levels is no text.
    let mut texts: Vec<_> = files.flat_map(|file| fs::read_to_string(file?.path())).collect();
    texts.sort();
    texts
}

fn with_quay() -> Alone<LevelListScreen> {
    Alone::open(|services| {
        write(services, "quay.toml", QUAY);
        LevelListScreen::default()
    })
}

/// Changes Quay in the editor, and leaves it unsaved.
fn with_draft() -> Alone<LevelListScreen> {
    let mut list = with_quay();
    let opened = list.input(|list, cx| list.edit(cx));
    let mut editor: Alone<EditorScreen> = list.follow(opened);
    editor.input(|editor, cx| editor.edit(cx, |it| it.press(Cell::new(1, 1), false)));
    editor.replace(LevelListScreen::default())
}

#[test]
fn renaming_and_copying_select_the_level_that_they_wrote() {
    let mut list = with_quay();
    assert!(list.input(|list, cx| list.rename(cx, "  ")).stays());
    list.input(|list, cx| list.rename(cx, "Wharf"));
    list.input(|list, cx| list.copy(cx));
    assert_eq!(list.screen().chosen().unwrap().name(), "Copy of Wharf");
    assert_eq!(opened_game(&list.input(|list, cx| list.play(cx))).title, "Copy of Wharf");
    assert!(files(&list.services).iter().all(|it| it.contains("kinds = 4 # Few")));
}

#[test]
fn a_level_from_someone_else_joins_the_list_unless_that_is_covered() {
    let mut list = with_quay();
    let level = Request::Opened(Opened::Level(crate::game::map(1).clone()));
    assert!(list.hear(&level).is_some() && list.screen().entries.len() == 2);
    list.here.is_under_page = true;
    assert!(list.hear(&level).is_none());
}

#[test]
fn a_deleted_level_can_be_brought_back_beside_one_that_took_its_files_name() {
    let mut list = with_quay();
    let asked = list.input(|list, cx| list.delete(cx));
    answer(&mut list, &asked, "Delete this level?", Answer::Yes);
    write(&list.services, "quay.toml", PIER);
    list.input(|list, cx| list.show_deleted(cx));
    assert!(list.back().stays() && !list.screen().shows_deleted);
    list.input(|list, cx| list.show_deleted(cx));
    list.input(|list, cx| list.bring_back(cx));
    assert_eq!(files(&list.services), [QUAY, PIER]);
    assert_eq!((list.screen().shows_deleted, list.screen().deleted_count), (false, 0));
    assert!(list.back().pops());
}

#[test]
fn a_draft_replaces_only_the_level_that_it_was_made_from() {
    for is_source_gone in [false, true] {
        let mut list = with_draft();
        write(&list.services, "quay.toml", PIER);
        if !is_source_gone {
            write(&list.services, "2-quay.toml", QUAY);
        }
        list.refresh();
        list.input(|list, _| list.select(0));
        let asked = list.input(|list, cx| list.edit(cx));
        assert!(answer(&mut list, &asked, "Throw your draft away?", Answer::No).stays());
        let opened = list.input(|list, cx| list.resume_draft(cx));
        let mut editor: Alone<EditorScreen> = list.follow(opened);
        assert!(editor.input(|editor, cx| editor.save(cx)).pops());
        let mut files = files(&editor.services);
        assert_eq!(files.len(), 2);
        files.retain(|text| text != PIER);
        assert!(files.len() == 1 && files[0].contains(".####."));
        assert_eq!(files[0].contains("# For Sunday"), !is_source_gone);
    }
}

#[test]
fn a_draft_from_elsewhere_takes_its_turn() {
    let mut list = with_draft();
    let (sketch, own) =
        (list.screen().draft.clone().unwrap().sketch, list.services.folders.draft());
    fs::rename(&own, own.with_file_name("draft-2.json")).unwrap();
    list.refresh();
    assert_eq!(list.screen().draft.as_ref().unwrap().sketch, sketch);
}
