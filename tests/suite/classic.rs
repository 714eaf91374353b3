//! Classic, from the first click to the leaderboard.

use linkslide::internals::rules::Cell;
use linkslide::internals::rules::link::{self, Board, Pair, Plan};
use linkslide::internals::sound::Sound;
use slint::platform::Key;

use crate::harness::{Fixture, Player};

const CODE: &str = "classic-481516";

/// Two tiles that cannot be joined, of one kind or not.
fn miss(board: &Board, same_kind: bool) -> Pair {
    let cells = || board.size().cells();
    let mut pairs = cells().flat_map(|from| cells().map(move |to| Pair { from, to }));
    let misses = |&Pair { from, to }: &Pair| {
        from != to
            && (board.kind(from) == board.kind(to)) == same_kind
            && board.path(from, to).is_none()
    };
    pairs.find(misses).unwrap()
}

#[test]
fn a_new_player_wins_and_finds_the_score_after_a_restart() {
    let player = Fixture::new().with(|settings| settings.rules_seen = false).open();
    player.go(&["Switch profile", "New profile"]);
    player.submit("Name", "Mia");
    player.click("Classic");
    player.expect("at most two bends");
    player.wait(5000);
    player.click("Play");
    player.win();

    // The bar is all but full at each pair, and no tool is used.
    let score = (73 * 59 + 1 + 7 * 120 + 5 * 200 + 4 * 250).to_string();
    player.expect("Board cleared!");
    player.expect("Personal best! Rank 1");
    assert_eq!(player.figure("Score"), score);
    assert_eq!(player.heard().last().unwrap().0, Sound::Win);

    let player = player.quit().open();
    assert!(player.description("Classic").contains(&format!("Best {score}")));
    player.open_rankings();
    assert_eq!(player.rows(), [["1", "Mia", &score, "0:07.2", "2026-03-18 12:00"]]);
    player.press(Key::F2);
    assert_eq!(player.tiles().len(), 144, "the rules are shown only once");
}

#[test]
fn the_board_is_the_deal_of_its_code() {
    let tiles = Player::at(CODE).tiles();
    let dealt = link::deal(&Plan::classic(), 481_516, 0).board;
    assert_eq!(tiles.len(), 144);
    for (one, face) in &tiles {
        for (other, other_face) in &tiles {
            assert_eq!(face == other_face, dealt.kind(*one) == dealt.kind(*other));
        }
    }
}

#[test]
fn each_tile_is_drawn_where_its_clicks_land() {
    let player = Player::at(CODE);
    for cell in [Cell::new(1, 1), Cell::new(9, 16), Cell::new(4, 7)] {
        let name = format!("{}, row {}, column {}", player.tiles()[&cell], cell.row, cell.column);
        player.click(&name);
        assert_eq!(player.selected(), [cell]);
        player.wait(500);
        player.find(&name).invoke_accessible_default_action();
        assert_eq!(player.selected(), []);
    }
}

#[test]
fn a_pair_goes_at_once_and_scores_by_the_time_left() {
    for (delay, score) in [(50, "60"), (100, "59"), (20_000, "50")] {
        let player = Player::at(CODE);
        let pair = player.board().pairs()[0];
        player.wait(delay);
        player.take(pair);
        let tiles = player.tiles();
        assert!(
            tiles.len() == 142 && !tiles.contains_key(&pair.from) && !tiles.contains_key(&pair.to)
        );
        assert_eq!(player.figure("Score"), score);
        assert_eq!(player.description("Time left"), if delay > 6000 { "1:46" } else { "2:00" });
        assert_eq!(player.heard(), [(Sound::Select, 70), (Sound::Match(1), 70)]);
        player.expect("Pairs left: 71.");
    }
}

#[test]
fn a_miss_moves_the_selection_and_says_why_for_equal_kinds() {
    let player = Player::at(CODE);
    let board = player.board();
    let (unlike, blocked) = (miss(&board, false), miss(&board, true));
    player.take(unlike);
    assert_eq!((player.selected(), player.notice()), (vec![unlike.to], String::new()));
    player.expect("Those two are different.");
    player.click_cell(unlike.to);

    player.take(blocked);
    assert_eq!(player.selected(), [blocked.to]);
    assert!(player.notice().contains("two"), "{}", player.notice());
    assert_eq!(player.heard().last().unwrap().0, Sound::Miss);
    assert_eq!(player.board(), board);
}

#[test]
fn a_hint_stays_until_used_and_is_paid_for_once() {
    let player = Player::at(CODE);
    player.press(Key::F5);
    let hinted = player.hinted();
    player.click("Hint");
    player.wait(4000);
    assert_eq!(
        (player.hinted(), player.description("Hint")),
        (hinted.clone(), "6 left. F5".into())
    );

    player.press(Key::F4);
    let tiles = player.tiles();
    assert!(tiles.len() == 142 && hinted.iter().all(|cell| !tiles.contains_key(cell)));
    assert_eq!(player.hinted(), []);
    assert_eq!(player.figure("Score"), "58");
    assert!(!player.notice().contains("assisted"), "counted tools are part of the rules");
}

#[test]
fn tools_run_out() {
    let player = Player::at(CODE);
    (0..7).for_each(|_| player.press(Key::F4));
    let before = player.tiles();
    assert_eq!(before.len(), 134);
    (0..4).for_each(|_| player.press(Key::F3));
    let after = player.tiles();
    assert!(before != after && before.keys().eq(after.keys()));
    player.press(Key::F3);
    assert_eq!(player.tiles(), after);
    assert!(
        !player.is_enabled("Bomb") && !player.is_enabled("Refresh") && player.is_enabled("Hint")
    );
}

#[test]
fn time_runs_out_at_the_deadline_and_the_score_still_ranks() {
    let player = Player::at(CODE);
    let line = player.winning_line();
    player.take(line[0]);
    player.wait(60_000);
    assert_eq!(player.value("Time left"), "50");
    player.wait(59_999);
    player.click_cell(line[1].from);
    // The window has not woken since, and the click must find the time gone.
    player.fixture.pass(1, 1);
    player.click_cell(line[1].to);
    player.wait(1000);

    player.expect("Time is up");
    assert_eq!(player.tiles().len(), 142);
    let sounds: Vec<_> = player.heard().into_iter().map(|(sound, _)| sound).collect();
    assert_eq!(sounds.iter().filter(|&&sound| sound == Sound::Tick).count(), 5);
    assert_eq!(sounds.last(), Some(&Sound::Loss));
    player.go(&["More", "Leaderboard"]);
    assert_eq!(player.rows()[0][..4], ["1", "Guest", "60", "2:00.0"]);
}

#[test]
fn a_timed_board_with_no_pair_is_refreshed_for_free() {
    let player = Player::at("stages-insane-3");
    player.blunder(true);
    assert!(player.notice().contains("refreshed for free"), "{}", player.notice());
    assert_eq!(player.description("Refresh"), "1 left. F3");
    player.win();
    player.expect("Stage 1 cleared");
}
