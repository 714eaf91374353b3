//! The small dialogs.

use super::*;
use crate::app::dialogs::about::AboutDialog;
use crate::app::dialogs::briefing::BriefingDialog;
use crate::app::dialogs::help::{HelpDialog, RulesDialog};
use crate::app::dialogs::lessons::LessonsDialog;
use crate::app::dialogs::new_game::NewGameDialog;
use crate::app::dialogs::options::{OptionsDialog, OptionsTab};
use crate::app::dialogs::path::PathDialog;
use crate::app::dialogs::plain_board::PlainBoardDialog;
use crate::app::dialogs::problem::ProblemDialog;
use crate::app::dialogs::question::{Manner, Wording};
use crate::app::dialogs::sliding_options::SlidingOptionsDialog;
use crate::app::mode_choice::ModeChoice;
use crate::app::opening::{FileRequest, Opened};
use crate::app::screens::editor::LevelRulesDialog;
use crate::app::screens::home::SavesDialog;
use crate::app::screens::level_list::{RenameLevelDialog, TemplatesDialog};
use crate::app::screens::room::MapsDialog;
use crate::formats::settings::Binding;
use crate::game::modes;
use crate::rules::Size;

#[test]
fn those_with_no_state_close_by_esc_and_keep_keys_from_their_page() {
    fn check<S: Screen>(dialog: S, holds_input: bool) {
        let mut dialog = Alone::open(|_| dialog);
        assert_eq!(dialog.status().holds_input, holds_input);
        assert!(S::IS_DIALOG && dialog.command(Command::Undo).stays() && dialog.back().pops());
    }
    check(AboutDialog, false);
    check(RulesDialog, false);
    check(SavesDialog, false);
    check(MapsDialog, false);
    check(TemplatesDialog, false);
    check(LevelRulesDialog, false);
    check(RenameLevelDialog, true);
}

#[test]
fn help_opens_at_the_mode_in_hand() {
    let mut help = Alone::open(|_| HelpDialog::default());
    assert_eq!(help.screen().mode, Some(Mode::CLASSIC));
    help.here.all.mode = Some(Mode::campaign(3));
    help.input(|help, cx| help.open(cx));
    assert_eq!(help.screen().mode, Some(Mode::campaign(3)));
    help.here.all.is_versus = true;
    help.input(|help, cx| help.open(cx));
    assert_eq!(help.screen().mode, None);
}

#[test]
fn a_briefing_that_is_closed_takes_its_game_along() {
    let record = save_of("campaign-01-4", 0).record;
    let mut briefing = Alone::open(|_| BriefingDialog { record });
    let (started, closed) = (briefing.command(Command::Yes), briefing.back());
    assert!(started.pops() && started.requests().count() == 0);
    assert!(closed.pops() && closed.requests().any(|it| matches!(it, Request::PutGamesAway)));
}

#[test]
fn a_new_games_choices_are_remembered_and_dealt() {
    let mut dialog = Alone::open(|_| NewGameDialog::new(&modes::RELAX));
    dialog.command(Command::Choose(ModeChoice::Axis(1, 1)));
    assert!(dialog.services.options.settings.relax_falling);
    assert!(opened_game(&dialog.command(Command::Yes)).code.mode.variant().falling);
}

#[test]
fn a_plain_boards_refusal_lasts_until_its_settings_change() {
    let mut dialog = Alone::open(|services| {
        let custom = &mut services.options.settings.custom;
        (custom.size, custom.kinds) = (Size::new(4, 2), 30);
        PlainBoardDialog::default()
    });
    assert!(
        dialog.input(|dialog, cx| dialog.play(cx)).stays() && dialog.screen().problem().is_some()
    );
    dialog.input(|_, cx| cx.change_settings(|settings| settings.custom.kinds = 2));
    assert!(dialog.screen().problem().is_none());
    assert_eq!(opened_game(&dialog.input(|dialog, cx| dialog.play(cx))).code.mode, Mode::CUSTOM);
}

#[test]
fn lessons_start_unpassed() {
    let lessons = Alone::open(|_| LessonsDialog::default());
    assert_eq!(lessons.screen().standings, vec![Default::default(); 10]);
}

#[test]
fn options_remove_only_a_tile_set_of_the_players_own() {
    let mut options = Alone::open(|_| OptionsDialog { tab: OptionsTab::Tiles });
    assert!(options.input(|options, cx| options.remove_tile_set(cx)).stays());
    let folder = options.world.folder.path().join("Pets");
    std::fs::create_dir(&folder).unwrap();
    for face in 0..8_u8 {
        let stripes =
            |x: u32, _| Rgba([(x / (u32::from(face) + 1) % 2 * 255) as u8, face * 30, 0, 255]);
        RgbaImage::from_fn(32, 32, stripes).save(folder.join(format!("{face}.png"))).unwrap();
    }
    let (set, _) = options.services.album().import_tile_set(&folder, &|_, _| true).unwrap();
    options.services.options.settings.tile_set = set.key.clone();
    options.input(|options, cx| options.open(cx));
    let asked = options.input(|options, cx| options.remove_tile_set(cx));
    answer(&mut options, &asked, "Remove this tile set?", Answer::Yes);
    assert!(options.services.user_images.tile_sets.is_empty());
    assert_ne!(options.services.options.settings.tile_set, set.key);
}

#[test]
fn sliding_options_bind_a_letter_but_not_the_one_that_pauses() {
    let mut options = Alone::open(|_| SlidingOptionsDialog);
    for (key, bound, notices) in [("q", Some('q'), 0), ("p", Some('q'), 1), ("", None, 0)] {
        options.input(|options, cx| options.bind(cx, Binding::Solve, key));
        assert_eq!(options.services.options.settings.sliding.keys.key(Binding::Solve), bound);
        assert_eq!(options.notices().len(), notices);
    }
}

#[test]
fn the_path_field_keeps_a_problem_beside_it_and_closes_on_success() {
    let mut dialog = Alone::open(|_| PathDialog { request: FileRequest::Photo, problem: None });
    let typed = dialog.input(|dialog, _| dialog.submit(" \"/a b.png\" "));
    assert!(
        typed
            .requests()
            .any(|it| matches!(it, Request::UseFile { path, .. } if path.ends_with("a b.png")))
    );
    assert!(
        dialog.hear(&Request::Problem("No.".into())).unwrap().stays()
            && dialog.screen().problem.is_some()
    );
    let done = dialog.hear(&Request::Opened(Opened::Exported("/a".into()))).unwrap();
    assert!(done.pops() && done.requests().any(|it| matches!(it, Request::Opened(_))));
}

#[test]
fn a_hundred_problems_are_cut_to_the_first_few() {
    let mut dialog = Alone::open(|_| ProblemDialog { problems: vec!["First".into()] });
    (0..100).for_each(|_| drop(dialog.hear(&Request::Problem("Later".into()))));
    assert_eq!(
        (dialog.screen().problems.len(), &dialog.screen().problems[0]),
        (4, &"First".into())
    );
}

#[test]
fn a_question_closes_as_its_manner_says_and_goes_with_the_screen_that_asked() {
    let mut asker = Alone::open(|_| AboutDialog);
    for (manner, by_esc, by_answer, by_f2) in [
        (Manner::Plain, true, true, false),
        (Manner::Insistent, false, true, false),
        (Manner::StaysOpen, true, false, false),
        (Manner::AboutNewGame, true, true, true),
    ] {
        let mut question = None;
        asker.input(|_, cx| {
            let wording = Wording::destructive("Sure?".into(), "".into(), "Yes".into());
            question =
                Some(QuestionDialog::new(cx, wording, |_, cx, it| cx.say(format!("{it:?}"))));
        });
        let mut question = Alone::open(|_| question.unwrap().with_manner(manner));
        assert_eq!(question.back().pops(), by_esc);
        assert_eq!(question.input(|it, _| it.answer(Answer::No)).pops(), by_answer);
        assert_eq!(question.hear(&Request::NewGame).is_some(), by_f2);
        asker.wait(0);
        assert_eq!(asker.notices(), ["No", "Yes"][..1 + usize::from(by_f2)]);
        asker = asker.replace(AboutDialog);
        assert!(question.wait(0).pops());
    }
}
