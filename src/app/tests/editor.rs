use super::*;
use crate::app::levels::Draft;
use crate::app::screens::editor::{EditorScreen, Verdict};
use crate::app::screens::level_list::LevelListScreen;
use crate::app::screens::play::Role;
use crate::rules::Cell;
use crate::rules::link::PlanError;

fn blank() -> Alone<EditorScreen> {
    let mut list = Alone::open(|_| LevelListScreen::default());
    let opened = list.input(|list, cx| list.start_from(cx, 0));
    list.follow(opened)
}

fn paint(editor: &mut Alone<EditorScreen>, rows: u8) {
    editor.input(|editor, cx| {
        (1..=rows).for_each(|row| editor.edit(cx, |it| it.press(Cell::new(row, 1), false)));
    });
}

fn tiles_in_draft(editor: &Alone<EditorScreen>) -> Option<usize> {
    Draft::current(&editor.services.folders).map(|it| it.sketch.shape.tiles())
}

#[test]
fn the_disk_has_the_last_of_quick_changes_and_none_once_they_are_undone() {
    let mut editor = blank();
    paint(&mut editor, 3);
    assert_eq!(tiles_in_draft(&editor), Some(6));
    (0..3).for_each(|_| drop(editor.command(Command::Undo)));
    assert_eq!(tiles_in_draft(&editor), None);
    editor.command(Command::Redo);
    assert_eq!(tiles_in_draft(&editor), Some(2));
}

#[test]
fn the_verdict_on_an_earlier_drawing_never_comes() {
    let mut editor = blank();
    editor.input(|editor, cx| {
        editor.edit(cx, |it| it.press(Cell::new(1, 1), false));
        editor.edit(cx, |it| it.step(true));
    });
    editor.services.workers.wait_for(crate::app::services::Worker::Proofs, rig::PATIENCE);
    editor.wait(0);
    assert_eq!(editor.screen().verdict, Verdict::Flawed(PlanError::NoTiles));
    paint(&mut editor, 2);
    editor.until(|editor| matches!(editor.verdict, Verdict::Appraised(_)));
}

#[test]
fn only_a_playable_level_is_tried_or_saved() {
    let mut editor = blank();
    assert!(editor.hear(&Request::NewGame).unwrap().stays());
    assert!(editor.input(|editor, cx| editor.save(cx)).stays());
    assert_eq!(editor.notices().len(), 2);
    paint(&mut editor, 2);
    let trial = editor.hear(&Request::NewGame).unwrap();
    assert_eq!(trial.pushed::<PlayScreen>().unwrap().role, Role::LevelTrial);
    assert!(editor.input(|editor, cx| editor.save(cx)).pops());
    assert_eq!(tiles_in_draft(&editor), None);
}
