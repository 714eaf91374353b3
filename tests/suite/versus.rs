//! Versus at one screen: against bots, side by side, and afterwards.

use std::fs;

use i_slint_backend_testing::AccessibleRole as Role;
use linkslide::internals::game::versus::Recorded;
use linkslide::internals::gui::ui::{Hindrance, RoundPhase};
use linkslide::internals::rules::Cell;
use linkslide::internals::store::{ProfileId, matches};
use slint::Model;
use slint::platform::Key;

use crate::harness::{Fixture, PASSWORD, Player};

pub fn in_lobby(fixture: Fixture) -> Player {
    let player = fixture.open();
    player.go(&["Versus", "Choose the game", "Key"]);
    player
}

pub fn record(fixture: &Fixture, profile: ProfileId) -> (u32, u32) {
    let tally = matches::tally(&fixture.store(), profile).unwrap();
    (tally.wins, tally.losses)
}

/// Ann on the left and Bo on the right, in the lobby, with no bot.
pub fn ann_and_bo() -> (Player, [ProfileId; 2]) {
    let fixture = Fixture::new();
    let (bo, ann) = (fixture.add_profile("Bo", true), fixture.add_profile("Ann", false));
    let player = in_lobby(fixture);
    player.go(&["Remove Panda (bot)", "Add a player here", "Bo"]);
    player.submit("Password", "guess");
    player.expect("That password is wrong.");
    player.submit("Password", PASSWORD);
    (player, [ann, bo])
}

/// Takes a pair with one person's keys.
pub fn steer(player: &Player, person: usize) {
    let arrows = [Key::UpArrow, Key::DownArrow, Key::LeftArrow, Key::RightArrow, Key::Return];
    let keys = [['w', 's', 'a', 'd', ' '], arrows.map(char::from)][person];
    let pair = player.round(|round| {
        let game = round.session.seats()[person].game().link().unwrap();
        let pair = game.board().pairs()[0];
        [pair.from, pair.to].map(|cell| game.seen(cell))
    });
    player.hurry(|| {
        for cell in pair.unwrap() {
            loop {
                let figures = player.match_view().get_people().row_data(person).unwrap();
                match Cell::new(figures.cursor_row as u8, figures.cursor_column as u8) {
                    at if at == cell => break player.press(keys[4]),
                    at if at.row != cell.row => player.press(keys[usize::from(at.row < cell.row)]),
                    at => player.press(keys[2 + usize::from(at.column < cell.column)]),
                }
            }
        }
    });
}

fn held(player: &Player, person: usize) -> Vec<i32> {
    player.match_view().get_people().row_data(person).unwrap().items.iter().collect()
}

#[test]
fn a_newcomer_is_in_a_match_after_two_clicks_and_sees_no_tile_before_the_start() {
    let player = Player::new();
    player.go(&["Versus", "Play"]);
    player.expect("Panda (bot)’s board");
    assert_eq!((player.match_view().get_countdown(), player.tiles().len()), (3, 0));
    player.count_down();
    let full = player.tiles().len();
    assert_eq!(player.tiles_left(), [full, full]);
    player.wait(25_000);
    let left = player.tiles_left()[1];
    assert!(left < full);
    assert!(
        player.description("Panda (bot)’s board").starts_with(&format!("Pairs left: {}", left / 2))
    );
}

#[test]
fn a_best_of_three_is_stored_watched_exported_and_opened_again() {
    let player = in_lobby(Fixture::new());
    player.click("Best of 3");
    player.start_match();
    for (play, heading) in [
        (Player::win_round as fn(&Player), "You win round 1"),
        (Player::lose_round, "Panda (bot) wins round 2"),
    ] {
        play(&player);
        player.expect(heading);
        player.press(Key::Return);
        player.count_down();
    }
    player.win_round();
    player.expect("You win!");
    player.expect("All matches: Guest 1 : 0 Panda (bot)");

    let player = player.quit().open();
    player.go(&["Versus", "Past matches"]);
    player.expect("Against Panda (bot): won 1, lost 0");
    player.click_starting("Watch the match of");
    player.wait(1_000);
    assert_eq!(player.tiles_left()[0], 0);
    player.step("Round", 1);
    player.wait(20_000);
    let left = player.tiles_left();
    assert!(left[1] < left[0], "{left:?}");

    let path = player.fixture.path("match.linkslide");
    player.click("Export");
    player.submit_path(&path);
    let Ok(Recorded::Match(exported)) = Recorded::load(&path) else {
        panic!("no match was written");
    };
    assert_eq!((exported.verify(), exported.rounds.len()), (Ok(()), 3));
    player.press(Key::Escape);
    assert_eq!(player.place(), "Past matches");

    let friend = Player::new();
    friend.drop_file(&path);
    friend.expect("Guest’s board");
    let text = fs::read_to_string(&path).unwrap();
    friend.drop_file(
        &friend.fixture.write("cheat.linkslide", &text.replace("\"left\":0", "\"left\":2")),
    );
    friend.expect("The places of round 1");
}

#[test]
fn one_key_starts_a_rematch_and_the_next_lobby_is_as_the_last_was() {
    let player = in_lobby(Fixture::new());
    player.step("Strength of Panda (bot)", 2);
    player.step("Handicap of Guest", 2);
    player.click("Items");
    player.start_match();
    let (opening, full) = (player.tiles(), player.tiles().len());
    player.expect_no("Shield");
    player.play_well(1, 100);
    assert_eq!(player.tiles().len(), full - 4);
    player.go(&["Pause", "Give up", "Give up"]);
    player.press_control("h");

    player.click("Versus");
    player.expect("Hare (bot)");
    assert_eq!(player.value("Handicap of Guest"), "More help");
    player.step("Handicap of Guest", -2);
    player.go(&["Choose the game", "Key"]);
    player.start_match();
    player.win_round();
    player.press(Key::Return);
    player.count_down();
    assert_eq!(player.tiles().len(), full);
    assert_ne!(player.tiles(), opening);
    assert_eq!(record(&player.quit(), ProfileId::GUEST), (1, 1));
}

#[test]
fn giving_up_asks_first_and_nothing_else_takes_the_player_away() {
    let player = in_lobby(Fixture::new());
    player.start_match();
    player.play_well(1, 100);
    let tiles = player.tiles();
    ["l", "t", "u", "o"].into_iter().for_each(|key| player.press_control(key));
    player.press(Key::F2);
    player.drop_file(&player.fixture.write("level.toml", "columns = 4\nrows = 2\nkinds = 2\n"));
    assert_eq!(player.notice(), "Leave the match or the room first.");
    player.go(&["Pause", "Give up"]);
    player.expect("counts as lost");
    player.wait(60_000);
    player.go(&["Stay", "Resume"]);
    assert_eq!(player.tiles(), tiles);
    assert_eq!(record(&player.quit(), ProfileId::GUEST), (0, 0));
}

#[test]
fn a_pause_hides_every_board_and_stops_the_bots() {
    let player = in_lobby(Fixture::new());
    player.start_match();
    let before = player.tiles_left();
    player.press(Key::Escape);
    player.wait(60_000);
    assert_eq!((player.tiles().len(), player.tiles_left()), (0, before.clone()));
    player.expect_no("’s board");
    player.press("p");
    assert_eq!(player.tiles().len(), before[0]);
}

#[test]
fn two_people_play_by_their_own_keys_and_under_their_own_profiles() {
    let (player, [ann, bo]) = ann_and_bo();
    player.start_match();
    let full = player.tiles_left()[0];
    steer(&player, 0);
    assert_eq!(player.tiles_left(), [full - 2, full]);
    player.press("y");
    assert_eq!((held(&player, 0)[0] > 0, held(&player, 1)[0]), (true, 0));
    while player.tiles_left()[1] > 0 {
        steer(&player, 1);
    }
    player.wait(31_000);
    player.expect("Bo wins!");
    let fixture = player.quit();
    assert_eq!((record(&fixture, ann), record(&fixture, bo)), ((0, 1), (1, 0)));
}

#[test]
fn each_attack_shows_on_its_victims_board_with_who_threw_it() {
    // Only three items are held, so each attack has a match of its own.
    let armed = |is_armed: &dyn Fn(&[i32]) -> bool| {
        let on = |map| {
            let (player, _) = ann_and_bo();
            player.go(&["Choose the game", map]);
            player.start_match();
            while !is_armed(&held(&player, 0)) && player.tiles_left()[0] > 2 {
                steer(&player, 0);
            }
            is_armed(&held(&player, 0)).then_some(player)
        };
        ["Cake", "Ring", "Cottage", "Little Fish", "Bow"].into_iter().find_map(on).unwrap()
    };
    let victim = |player: &Player| player.match_view().get_own_seats().row_data(1).unwrap();
    let first_tile = |player: &Player| {
        player.match_view().get_own_boards().row_data(1).unwrap().link.tiles.row_data(0).unwrap()
    };

    let player = armed(&|held| held[6] > 0 && held[4..].iter().sum::<i32>() > 1);
    player.press("7");
    player.expect("Ann froze you!");
    assert_eq!(victim(&player).hindrance, Hindrance::Freeze);
    let other = (4..8).find(|&slot| held(&player, 0)[slot] > 0).unwrap();
    player.press((other + 1).to_string());
    assert_eq!(player.notice(), "Bo has just been hit, and is safe for a few seconds.");

    let player = armed(&|held| held[5] > 0);
    player.press("6");
    assert_eq!(victim(&player).hindrance, Hindrance::Blindfold);
    assert_eq!(first_tile(&player).name, "hidden");

    let player = armed(&|held| held[4] > 0);
    let column = first_tile(&player).column;
    player.press("5");
    assert_eq!(first_tile(&player).column, i32::from(player.size().columns) + 1 - column);

    let player = armed(&|held| held[7] > 0);
    (0..4).for_each(|_| steer(&player, 1));
    let left = victim(&player).left;
    player.press("8");
    player.expect("Ann sent you extra pairs!");
    assert!(victim(&player).left > left);
}

#[test]
fn attacks_go_to_the_leader_unless_a_rival_is_clicked() {
    let player = in_lobby(Fixture::new());
    player.click("Add a bot");
    player.start_match();
    player.wait(25_000);
    let boards = ["Panda (bot)’s board", "Koala (bot)’s board"];
    let aims = || boards.map(|name| player.find(name).accessible_checked() == Some(true));
    let left = player.tiles_left();
    let leader = usize::from(left[2] < left[1]);
    assert_eq!(aims(), [leader == 0, leader == 1]);
    player.click(boards[1 - leader]);
    assert_eq!(aims(), [leader == 1, leader == 0]);
}

#[test]
fn a_team_needs_a_player_and_wins_as_one() {
    let player = in_lobby(Fixture::new());
    player.go(&["Teams", "Team of Panda (bot)"]);
    player.expect("Each team needs a player.");
    assert!(!player.is_enabled("Play"));
    player.click("Add a bot");
    player.start_match();
    player.win_round();
    player.expect("The Suns win!");
    assert!(player.names(Role::Text).iter().any(|it| it.starts_with("2. Panda (bot)")));
}

#[test]
fn a_sliding_race_has_any_size_and_no_help() {
    let player = Player::new();
    player.go(&["Versus", "Choose the game", "Sliding puzzle"]);
    player.step("Rows", -1);
    player.click("Numbered tiles");
    player.start_match();
    let scramble = player.tiles();
    assert_eq!(scramble.len(), 11);
    player.press(Key::F5);
    player.press("w");
    player.wait(1_000);
    assert_eq!((player.tiles(), player.hinted()), (scramble, vec![]));
    player.win_round();
    player.expect("You win!");
}

#[test]
fn ones_own_level_is_offered_and_played() {
    let fixture = Fixture::new();
    fixture.write(
        "data/levels/Harbour.toml",
        "columns = 6\nrows = 3\nkinds = 4\ngravity = \"down\"\n",
    );
    let player = fixture.open();
    player.go(&["Versus", "Choose the game"]);
    player.find("Harbour").invoke_accessible_default_action();
    player.start_match();
    assert_eq!((player.place().as_str(), player.tiles().len()), ("Harbour", 18));
    player.win_round();
    assert_eq!(player.match_view().get_phase(), RoundPhase::Over);
}

#[test]
fn a_map_played_alone_has_a_code_and_a_leaderboard_and_pays_for_pace() {
    let player = in_lobby(Fixture::new());
    player.go(&["Remove Panda (bot)", "Play alone"]);
    player.press("1");
    assert_eq!(player.hinted().len(), 2);
    player.play_well(usize::MAX, 4_000);
    player.press(Key::F2);
    player.play_well(usize::MAX, 1_000);
    player.wait(1_000);
    player.go(&["More", "Copy the code"]);
    assert!(player.copied().starts_with("versus-01-"));
    player.open_rankings();
    let scores: Vec<u32> = player.rows().iter().map(|row| row[2].parse().unwrap()).collect();
    assert!(scores[0] > 3 * scores[1], "{scores:?}");
}

#[test]
fn twin_bots_are_one_rival_and_a_renamed_host_keeps_the_chair() {
    let fixture = Fixture::new();
    fixture.add_profile("Ann", false);
    let player = in_lobby(fixture);
    player.click("Add a bot");
    player.press_control("u");
    player.click("Edit my profile");
    player.submit("Name", "Anna");
    player.press(Key::Escape);
    player.start_match();
    player.win_round();
    player.expect("1. Anna");
    player.go(&["Lobby", "Past matches"]);
    player.expect("Against Panda (bot): won 1, lost 0");
}

#[test]
fn on_a_laptop_a_tile_of_the_largest_map_is_large_enough_for_a_finger() {
    let player = Player::new();
    player.go(&["Versus", "Add a bot", "Add a bot", "Choose the game", "Butterfly"]);
    player.start_match();
    player.resize(1280, 800, 1);
    let [first, second] = [1, 2].map(|column| player.middle(Cell::new(5, column)).x);
    assert!(second - first >= 44.0, "{}", second - first);
}
