//! All that the game copies can be pasted back: on any screen, and with a chat's words around it.

use linkslide::internals::app::opening::{Given, Pasted, Target, recognise};
use linkslide::internals::app::screens::play::PlayScreen;
use linkslide::internals::app::services::Look;
use linkslide::internals::formats::board::{self, notation};
use linkslide::internals::game::{Code, Game, Mode, Replay, Setup, modes};
use linkslide::internals::i18n::Language;
use linkslide::internals::rules::slide::Board;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use slint::platform::Key;

use crate::commands::Shell;
use crate::harness::{Fixture, Player};

const SCRAMBLE: &str = "4 1 3/7 2 6/0 5 8";
const QUAY: &str = "name = \"Quay\"\nkinds = 4\ncolumns = 6\nrows = 3\n";

/// What may stand before and after.
const CHATS: [(&str, &str); 9] = [
    ("", ""),
    ("try my level! ", " look out, U R up"),
    ("试试这个", "很难的"),
    ("你来。", "。加油！"),
    ("“", "”"),
    ("I said \"", "\"."),
    ("```\n", "\n```"),
    ("Ann 2026-03-18 12:30\r\nLevel 2: it took me 45\r\n", "\r\n3 tries :)"),
    ("(", ") — see the URL https://example.org/1/2/3"),
];

#[track_caller]
fn read(text: &str) -> Target {
    match recognise(text) {
        Ok(Pasted::Play(play)) => play,
        other => panic!("{text:?} gives {other:?}"),
    }
}

/// What a text means, which no chat may change.
#[track_caller]
fn read_in_any_chat(text: &str) -> Target {
    let plain = read(text);
    let wrapped = CHATS.map(|(before, after)| format!("{before}{text}{after}"));
    let reply = text.lines().map(|line| format!("> {line}\n")).collect();
    for text in wrapped.into_iter().chain([reply]) {
        assert_eq!(format!("{:?}", read(&text)), format!("{plain:?}"), "{text}");
    }
    plain
}

/// As Home's field holds it, in one line.
#[track_caller]
fn read_anywhere(text: &str) -> Target {
    let play = read_in_any_chat(text);
    let in_field = read(&text.replace('\n', " "));
    assert_eq!(format!("{in_field:?}"), format!("{play:?}"));
    play
}

fn problem(text: &str) -> String {
    recognise(text).unwrap_err().to_string()
}

fn level_line() -> String {
    let fixture = Fixture::new();
    fixture.write("data/levels/quay.toml", QUAY);
    let player = fixture.open();
    player.go(&["My levels", "Copy its line"]);
    player.copied()
}

fn watched_board(player: &Player) -> Board {
    player.app(|app| {
        let game = app.find::<PlayScreen>().unwrap().session.first().game();
        game.slide().unwrap().board().clone()
    })
}

#[test]
fn every_kind_of_code_is_found_in_a_chat() {
    for family in modes::FAMILIES {
        for choice in [0, u8::MAX] {
            let mode = Mode::new(family, |_| choice);
            let code = Code { mode, seed: 481_516 };
            if family.is_ranked() {
                let play = read_anywhere(&code.to_string());
                assert!(matches!(play, Target::Code(it) if it == code), "{code}");
            } else {
                let advice = (family.code_advice)().to_string();
                assert_eq!(problem(&format!("try {code}!")), advice);
            }
        }
    }
}

#[test]
fn a_copied_code_opens_its_deal_from_any_screen() {
    let player = Player::at("numbers-7");
    let tiles = player.tiles();
    player.go(&["Pause", "Copy the game code"]);
    let chat = format!("玩这局{}吧", player.copied());
    drop(player);
    for way in [
        &[][..],
        &["Daily"],
        &["Campaign"],
        &["Classic"],
        &["Classic", "Play"],
        &["Classic", "Play", "Pause"],
        &["My levels"],
        &["My levels", "New level", "An empty board"],
        &["Sliding puzzle"],
        &["Sliding puzzle", "Play"],
        &["Versus"],
        &["Versus", "Past matches"],
        &["Leaderboard", "Rankings"],
        &["Leaderboard", "Statistics"],
        &["Leaderboard", "Achievements"],
        &["Options"],
    ] {
        let friend = Player::new();
        friend.go(way);
        friend.paste(&chat);
        assert_eq!(friend.tiles(), tiles, "{way:?}");
    }
}

#[test]
fn a_copied_daily_result_opens_its_day_and_spends_no_first_try() {
    for language in [Language::ENGLISH, Language::from_tag("zh").unwrap()] {
        let mut fixture = Fixture::new().speaking(language);
        let ann = fixture.add_profile("Ann", false);
        let deals = ["slide-4x4-20260318", "classic-20260318"];
        let mut results = Vec::new();
        for deal in deals {
            fixture.add_wins(ann, &[(deal, 900, 0)]);
            let player = fixture.open();
            player.go(&["Daily", "Copy my result"]);
            results.push(player.copied());
            fixture = player.quit();
        }
        for result in results {
            let play = read_anywhere(&result);
            assert!(matches!(play, Target::Daily(day) if day.to_string() == "2026-03-18"));
            let friend = Fixture::new();
            friend.pass(0, 24 * 3_600_000);
            let friend = friend.open();
            friend.paste(&result);
            friend.expect("Daily · 18 Mar");
            friend.press_control("h");
            friend.expect_no("Continue");
        }
    }
}

#[test]
fn a_copied_level_is_played_or_joins_the_list() {
    let line = level_line();
    assert!(matches!(read_anywhere(&line), Target::Level(level) if level.name == "Quay"));
    let friend = Player::new();
    friend.click("My levels");
    friend.paste(&format!("try my level! {line} have fun"));
    friend.expect("18 tiles");
    friend.press_control("h");
    friend.type_code(&format!("try my level! {line}"));
    assert_eq!((friend.place(), friend.tiles().len()), ("Quay".into(), 18));
}

#[test]
fn a_copied_position_is_played_and_a_copied_solve_is_watched_to_its_end() {
    for (code, boards) in [("slide-2x3-1", 1), ("relay-4x4-7", 3), ("marathon-3x2-3-7", 3)] {
        let player = Player::at(code);
        let first = player.slide_board();
        player.press_control("c");
        let Target::Given(position) = read_anywhere(&player.copied()) else {
            panic!("{code} gives no board");
        };
        assert_eq!(position, Given::Board(Setup::Slide(first.clone())));

        (0..boards).for_each(|_| player.win());
        player.press_control("c");
        let (text, last) = (player.copied(), watched_board(&player));
        let moves = player.quit().results()[0].outcome.moves;
        assert!(matches!(read_anywhere(&text), Target::Given(Given::Solved(..))));

        let friend = Player::new();
        friend.paste(&format!("看我的：\n{text}\n快吧？"));
        assert_eq!(watched_board(&friend), first);
        friend.wait(250 * u64::from(moves) + 1000);
        assert_eq!(watched_board(&friend), last);
        friend.press_control("c");
        assert_eq!(friend.copied(), text);

        let path = friend.fixture.path("copy.linkslide");
        friend.click("Export");
        friend.submit_path(&path);
        let replay = Replay::load(&path).unwrap();
        assert_eq!((replay.verify(), replay.outcome.moves), (Ok(()), moves));
        friend.click("Review");
        friend.wait_for("Fewest moves left: ");
    }
}

#[test]
fn a_lesson_that_ends_before_the_goal_copies_its_position() {
    let player = Player::new();
    player.go(&["Sliding puzzle", "Learn", "Moving one tile", "To the board"]);
    while !player.sees("Next board") {
        player.press(Key::F5);
        player.hinted().into_iter().for_each(|cell| player.click_cell(cell));
        player.wait(1000);
    }
    player.press_control("c");
    let left = Given::Board(Setup::Slide(watched_board(&player)));
    assert!(matches!(read(&player.copied()), Target::Given(it) if it == left));
}

#[test]
fn several_scrambles_are_played_on_one_clock_and_saved() {
    let player = Player::new();
    player.paste(&format!("0 3/2 1\n{SCRAMBLE}"));
    player.win();
    let player = player.quit().open();
    player.go(&["Continue", "Resume"]);
    assert_eq!(notation::position(&player.slide_board()), SCRAMBLE);
    assert!(player.app(|app| matches!(app.find::<PlayScreen>().unwrap().look, Look::Numbered)));
    player.win();
    assert_eq!(player.quit().results()[0].outcome.moves, 12);
}

#[test]
fn a_board_that_deal_prints_is_found_in_a_chat() {
    let stones = "/stone 1 2\n1 2/ice /stone".to_owned();
    let dealt = ["numbers-3", "campaign-50-1", "slide-4x3-2"];
    let dealt = dealt.map(|code| Shell::new().run(&format!("deal {code}"), "").out);
    for text in dealt.into_iter().chain([stones]) {
        match read_in_any_chat(text.trim_end()) {
            Target::Given(Given::Board(Setup::Slide(it))) => {
                assert_eq!(Ok(it), board::slide(&text))
            }
            Target::Given(Given::Board(Setup::Link(it))) => {
                assert_eq!(Ok(it.board), board::link(&text));
            }
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn a_message_speaks_only_of_the_kind_that_was_pasted() {
    let line = level_line();
    let cut = format!("try my level! {}", &line[..line.len() - 9]);
    for (text, cause, kind) in [
        (&*cut, "damaged or cut short", "level"),
        ("try campaign-99-1!", "level from 1 to 90", "code"),
        ("classic-1 or classic-2?", "classic-1 and classic-2", "code"),
        ("试试4 1 3/7 2 6/0 5 5吧", "tile 5 appears twice", "sliding"),
        ("1 2 3\n4 4 6\n7 8 0", "tile 4 appears twice", "sliding"),
        ("so 2 1 3/4 5 6/7 8 0?", "parity", "sliding"),
        ("mine: 1 2 3/0 5 6/4 7 8 DR2 ok?", "the gap goes", "sliding"),
        ("0 3/2 1 ULDRUL\n\n1 2 3/0 5 6/4 7 8 UL1", "Scramble 2 cannot", "sliding"),
        ("0 3/2 1 ULDRUL\n\n1 2 3/0 5 6/4 7 8", "Scramble 2 has no", "sliding"),
        ("cat dog\ndog dog", "odd number", "link"),
        ("look:\n1 2 2\n1 2 1\nthanks", "odd number", "link"),
        ("1 2 2 1 1 1", "a line for each row", "link"),
        ("linkslide reset-password Ann", "terminal", "command"),
    ] {
        let said = problem(text);
        assert!(said.contains(cause), "{text}: {said}");
        for (other, word) in
            [("code", "code"), ("sliding", "gap"), ("sliding", "liding"), ("link", "kind")]
        {
            assert!(other == kind || !said.contains(word), "{text}: {said}");
        }
    }
    for chat in ["", "ha ha", "an easy-going level: 3 or 4 or 5", "Level 2: hard!"] {
        assert!(matches!(recognise(chat), Ok(Pasted::Unknown)), "{chat}");
    }
}

#[test]
fn a_paste_leaves_a_running_game_saved_and_asks_before_it_replaces_one() {
    let player = Player::at("numbers-7");
    player.play_well(2, 100);
    let tiles = player.tiles();
    player.paste("numbers-8");
    player.expect("New game");
    player.paste(SCRAMBLE);
    assert_eq!(player.place(), "Your scramble");
    player.paste("numbers-7");
    player.click("Resume");
    assert_eq!(tiles.len(), 26);
    assert_eq!(player.tiles(), tiles);
}

#[test]
fn a_paste_leaves_the_editors_draft() {
    let line = level_line();
    let player = Player::new();
    player.draw_heart();
    player.click("Copy its line");
    let drawn = player.copied();
    player.paste(&line);
    assert_eq!(player.place(), "Quay");
    player.press_control("h");
    player.go(&["My levels", "Go on with your draft", "Copy its line"]);
    assert_eq!(player.copied(), drawn);
}

#[test]
fn a_paste_leaves_no_match_and_hides_none_of_it() {
    let line = level_line();
    let player = Player::new();
    player.click("Versus");
    player.start_match();
    let tiles = player.tiles();
    for text in ["numbers-7", SCRAMBLE, &line, "classic-20260318 slide-4x4-20260318"] {
        player.paste(text);
        assert_eq!(player.notice(), "Leave the match or the room first.");
    }
    player.paste("campaign-99-1");
    assert!(player.notice().contains("Campaign code"));
    assert_eq!(player.tiles(), tiles);
}

#[test]
fn a_paste_closes_no_dialog_that_holds_input() {
    let player = Player::new();
    player.go(&["Switch profile", "New profile"]);
    player.fill("Name", "Ann");
    player.tab_to("Create");
    player.paste("numbers-7");
    assert!(player.notice().starts_with("Finish or close this dialog"));
    assert_eq!(player.value("Name"), "Ann");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the window would open")]
fn play_takes_what_can_be_pasted() {
    // With no display, a text that is understood gets as far as the window.
    let answer = |text: &str| {
        let shell = Shell::new();
        let output = shell.command("--play").arg(text).output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    for (text, expected) in [
        ("试试classic-481516吧", "display"),
        (&format!("try my level! {}", level_line()), "display"),
        ("0 3/2 1\nULDRUL\n\n1 2 3/0 5 6/4 7 8\nUL2", "display"),
        ("try campaign-99-1!", "A Campaign code"),
        ("gone/classic-5.linkslide", "classic-5.linkslide"),
    ] {
        let said = answer(text);
        assert!(said.contains(expected), "{text}: {said}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_scraps_give_a_game_that_starts_or_a_whole_sentence(
        text in "(level1:|eN|slide|-|2x2|0 3/2 1|1 2/0 3|/stone|[0-3ULDR/.,:> \n。１×好İ]){0,12}"
    ) {
        match recognise(&text) {
            Ok(Pasted::Play(Target::Given(Given::Board(setup) | Given::Solved(setup, _)))) => {
                let code = Code { mode: Mode::given(setup.game()), seed: 0 };
                prop_assert!(Game::new(code, setup).is_ok());
            }
            Ok(_) => {}
            Err(why) => prop_assert!(why.to_string().ends_with('.')),
        }
    }
}
