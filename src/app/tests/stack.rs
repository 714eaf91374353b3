//! Where Back leads, and what becomes of the replies and inputs of a screen that has gone.

use super::*;
use crate::app::dialogs::about::AboutDialog;
use crate::app::dialogs::briefing::BriefingDialog;
use crate::app::dialogs::profiles::ProfilesDialog;
use crate::app::dialogs::transfer::TransferDialog;
use crate::app::opening::Opened;
use crate::app::screens::daily::DailyScreen;
use crate::app::screens::gallery::GalleryScreen;
use crate::app::screens::home::HomeScreen;
use crate::app::screens::leaderboard::LeaderboardScreen;
use crate::app::screens::statistics::StatisticsScreen;
use crate::app::services::Worker;
use crate::app::shell::Shell;
use crate::app::{App, Context};
use crate::game::versus::Recorded;
use crate::store::run_log::Ending;
use crate::store::{Store, profiles};

struct Run {
    app: App,
    world: World,
}

impl Run {
    fn new() -> Self {
        let world = World::new();
        Self { app: world.app(), world }
    }

    fn act(&mut self, input: impl FnOnce(&mut App)) {
        input(&mut self.app);
        self.world.settle(&mut self.app);
    }

    fn open(&mut self, screen: impl Screen) {
        self.act(|app| app.send(|_: &mut Shell, _| Go::push(screen)));
    }

    fn paste(&mut self, text: &str) {
        self.world.clipboard.replace(text.into());
        self.act(|app| app.request(Request::Paste));
    }

    fn clear_pair(&mut self) {
        let clicks = next_pair(self.app.find().unwrap());
        self.act(|app| clicks.into_iter().for_each(|click| app.command(click)));
    }

    fn is_at<S: Screen>(&self) -> bool {
        self.app.visible().last().unwrap().screen().is::<S>()
    }

    #[track_caller]
    fn go_back_to<S: Screen>(&mut self) {
        self.act(App::back);
        assert!(self.is_at::<S>());
    }
}

#[test]
fn back_retraces_the_way_that_the_player_came() {
    let mut run = Run::new();
    add_win(&run.app.services, "slide-4x4-1");
    run.open(DailyScreen::at(&run.app.services, None));
    run.open(GalleryScreen);
    run.act(|app| app.request(Request::Leaderboard));
    run.act(|app| app.command(Command::Watch));
    run.open(AboutDialog);
    run.go_back_to::<PlayScreen>();
    run.go_back_to::<LeaderboardScreen>();
    run.go_back_to::<GalleryScreen>();
    run.go_back_to::<DailyScreen>();
    run.go_back_to::<HomeScreen>();
    run.go_back_to::<HomeScreen>();
}

#[test]
fn repeated_keys_pile_nothing_up_and_the_way_back_has_an_end() {
    let mut run = Run::new();
    for _ in 0..50 {
        (0..2).for_each(|_| run.act(|app| app.request(Request::Leaderboard)));
        run.open(StatisticsScreen::new(Mode::CLASSIC));
        run.open(GalleryScreen);
        (0..2).for_each(|_| run.open(AboutDialog));
    }
    for _ in 0..11 {
        run.go_back_to::<GalleryScreen>();
        run.go_back_to::<StatisticsScreen>();
    }
    run.go_back_to::<HomeScreen>();
}

#[test]
fn a_game_waits_beneath_a_page_and_its_code_leads_back_to_it() {
    let mut run = Run::new();
    run.paste("numbers-3");
    run.clear_pair();
    let game = run.app.page().token();
    run.open(GalleryScreen);
    run.paste("numbers-3");
    assert!(run.app.page().token() == game && run.app.find::<GalleryScreen>().is_none());
}

#[test]
fn a_new_game_puts_the_old_one_away_whole() {
    let mut run = Run::new();
    run.paste("numbers-3");
    run.clear_pair();
    run.world.pass(700);
    run.open(GalleryScreen);
    run.paste("classic-5");
    run.act(|app| app.request(Request::Home));
    assert!(run.app.find::<PlayScreen>().is_none());
    assert_eq!(unfinished(&run.app.services), [("classic-5".into(), 0), ("numbers-3".into(), 1)]);
    assert_eq!(run.app.find::<HomeScreen>().unwrap().saves[1].ms, 700);
}

#[test]
fn a_reply_dies_with_its_screen_and_reaches_no_later_one() {
    let mut run = Run::new();
    let ask = |app: &mut App| {
        let (release, held) = mpsc::channel::<()>();
        app.send(|_: &mut AboutDialog, cx: &mut Context<_>| {
            cx.run(Worker::Files, move || held.recv()).then(|_, _, _| Go::Home).into()
        });
        release
    };
    run.open(AboutDialog);
    let release = ask(&mut run.app);
    run.app.send(|_: &mut Shell, _| Go::push(AboutDialog));
    run.act(|_| drop(release));
    assert!(run.is_at::<AboutDialog>());
    run.act(|app| drop(ask(app)));
    assert!(run.is_at::<HomeScreen>());
}

#[test]
fn inputs_wait_for_the_disk_in_order_but_a_click_is_for_the_board_that_was_seen() {
    let mut run = Run::new();
    run.paste("numbers-3");
    let (release, held) = mpsc::channel::<()>();
    run.app.services.store.query(move |_| Ok(held.recv().ok()), drop);
    let (page, click) = (run.app.page().token(), next_pair(run.app.find().unwrap())[0]);
    run.app.request(Request::NewGame);
    run.app.point(page.clone(), click);
    run.app.command(Command::Pause);
    assert!(run.app.is_waiting() && run.app.page().token() == page);
    run.act(|_| drop(release));
    let play = run.app.find::<PlayScreen>().unwrap();
    assert!(run.app.page().token() != page && play.session.is_paused());
    assert_eq!(play.player().unwrap().link().unwrap().selected, None);
}

#[test]
fn a_deleted_profiles_game_is_put_away_before_the_profile_goes() {
    let mut run = Run::new();
    let ann = add_profile(&run.app.services, "Ann", false);
    run.act(|app| app.request(Request::LogIn(ann.clone(), false)));
    run.app.services.options.settings.rules_seen = true;
    run.paste("numbers-3");
    run.clear_pair();
    run.world.pass(700);
    run.act(|app| app.request(Request::DeleteProfile));
    assert!(run.is_at::<HomeScreen>() && run.app.services.profile == Profile::guest());
    assert!(run.app.find::<HomeScreen>().unwrap().saves.is_empty());
    let ann = run.app.services.store.ask(move |store| profiles::bring_back(store, ann.id));
    run.act(|app| app.request(Request::LogIn(ann.unwrap(), false)));
    assert_eq!(run.app.find::<HomeScreen>().unwrap().saves[0].ms, 700);
}

#[test]
fn watching_a_deal_makes_its_open_game_a_repeat_and_no_other() {
    for (watched, is_clean) in [("numbers-3", false), ("numbers-4", true)] {
        let mut run = Run::new();
        run.paste("numbers-3");
        let record = Recorded::Game(Box::new(won(code(watched))));
        run.act(|app| app.request(Request::Opened(Opened::Record(record))));
        run.go_back_to::<PlayScreen>();
        if run.app.find::<PlayScreen>().unwrap().session.is_paused() {
            run.act(App::back);
        }
        while run.app.find::<PlayScreen>().unwrap().is_in_play() {
            run.clear_pair();
        }
        let placing = run.app.find::<PlayScreen>().unwrap().live.stored.placing;
        assert_eq!(placing.unwrap().ruling == crate::game::Ruling::Clean, is_clean, "{watched}");
    }
}

#[test]
fn a_screen_that_waits_for_its_write_is_closed_by_no_other_screens_reply() {
    let mut run = Run::new();
    let ((keep, kept), (release, held)) = (mpsc::channel(), mpsc::channel::<()>());
    run.app.send(move |_: &mut Shell, cx| {
        keep.send(cx.callback(|_, _, ()| Go::Home)).unwrap();
        Go::push(AboutDialog)
    });
    run.app.send(|_: &mut AboutDialog, cx| {
        cx.run(Worker::Files, move || held.recv()).wait(|_, cx, _| cx.stays = true).into()
    });
    kept.recv().unwrap().send(());
    run.app.catch_up();
    assert!(run.is_at::<AboutDialog>());
    run.act(|_| drop(release));
    assert!(run.app.services.stays && run.is_at::<HomeScreen>());
}

#[test]
fn a_briefing_stays_when_its_code_is_pasted_again() {
    let mut run = Run::new();
    (0..2).for_each(|_| run.paste("campaign-01-4"));
    assert!(run.is_at::<BriefingDialog>());
    run.go_back_to::<HomeScreen>();
}

#[test]
fn a_hung_disk_keeps_nobody_from_quitting_an_export() {
    let mut run = Run::new();
    let (release, held) = mpsc::channel::<()>();
    run.app.services.store.query(move |_| Ok(held.recv().ok()), drop);
    let export = TransferDialog::export(None, run.world.folder.path().join("all.lsbackup"), false);
    run.app.send(|_: &mut Shell, _| Go::push(export));
    (0..2).for_each(|_| run.app.quit());
    assert_eq!(run.app.find::<Shell>().unwrap().exit, Some(Ok(())));
    drop(release);
}

fn crashed() -> Run {
    let mut run = Run::new();
    add_save(&run.app.services, "numbers-3", 2);
    let ending = Ending::Crashed("Crash: signal 11".into());
    run.act(|app| app.send(|shell: &mut Shell, cx| shell.tell_of_ending(cx, ending).into()));
    assert!(run.is_at::<QuestionDialog>());
    run
}

#[test]
fn after_a_crash_the_game_is_one_click_away_and_so_is_the_log() {
    let answer = |run: &mut Run, answer| {
        run.act(|app| app.send(move |question: &mut QuestionDialog, _| question.answer(answer)));
    };
    let mut run = crashed();
    answer(&mut run, Answer::Yes);
    assert_eq!(run.app.status().unfinished, Some(code("numbers-3")));
    let mut run = crashed();
    answer(&mut run, Answer::Other);
    assert!(run.is_at::<HomeScreen>());
    assert_eq!(*run.world.clipboard.borrow(), "Crash: signal 11");
}

#[test]
fn a_double_clicked_file_waits_until_it_is_known_who_plays() {
    let world = World::new();
    let create = |store: &mut Store| {
        profiles::create(store, "Ann", None, false)?;
        profiles::create(store, "Bo", None, false)
    };
    let mut first = world.app();
    let bo = first.services.store.ask(create).unwrap();
    first.shut_down();
    let path = world.folder.path().join("quay.LSLEVEL");
    std::fs::write(&path, "columns = 4\nrows = 2\nkinds = 2").unwrap();

    let mut run = Run { app: world.app(), world };
    run.act(|app| app.send(|shell: &mut Shell, _| shell.take_files(vec![path]).into()));
    assert!(run.is_at::<ProfilesDialog>());
    run.act(|app| app.request(Request::LogIn(bo, false)));
    assert_eq!(run.app.status().mode, Some(Mode::CUSTOM));
    assert_eq!(run.app.services.profile.name, "Bo");
}
