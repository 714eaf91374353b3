//! The game fits whoever sits down: the faces at the start, a child's profile, and the spare key.

use i_slint_backend_testing::AccessibleRole as Role;
use linkslide::internals::formats::settings::Settings;
use linkslide::internals::rules::link::Pace;
use linkslide::internals::store::profiles;
use slint::platform::Key;

use crate::harness::{Fixture, Player};

const ASK: &str = "Please ask a grown-up";

fn create(player: &Player, name: &str, preset: &str) {
    player.press_control("u");
    player.go(&["New profile", preset]);
    player.submit("Name", name);
}

fn who(player: &Player) -> (String, Settings) {
    player.app(|app| (app.services.profile.name.clone(), app.services.options.settings.clone()))
}

/// The field, and its right answer.
fn sum(player: &Player) -> (String, u32) {
    let field =
        player.names(Role::TextInput).into_iter().find(|it| it.starts_with("What is")).unwrap();
    let numbers = field.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse::<u32>);
    let product = numbers.product();
    (field, product)
}

fn solve(player: &Player) {
    let (field, answer) = sum(player);
    player.submit(&field, &answer.to_string());
}

#[test]
fn one_click_on_a_face_brings_that_persons_game_and_one_who_is_alone_or_stays_is_not_asked() {
    let player = Player::new();
    create(&player, "Gran", "Large text, easy pace");
    let player = player.quit().open();
    assert_eq!((player.place().as_str(), who(&player).0.as_str()), ("Home", "Gran"));
    create(&player, "Kit", "A child");

    let player = player.quit().open();
    assert_eq!((player.place().as_str(), who(&player).0.as_str()), ("Who is playing?", ""));
    player.click("Gran");
    let (name, settings) = who(&player);
    assert_eq!(
        (name.as_str(), settings.text_size, settings.pace, settings.child),
        ("Gran", 150, Pace::Easygoing, false)
    );

    let player = player.quit().open();
    player.go(&["Stay logged in", "Kit"]);
    let player = player.quit().open();
    let (name, settings) = who(&player);
    assert_eq!((name.as_str(), settings.simple_look, settings.child), ("Kit", true, true));
    player.expect_no("Who is playing?");
}

#[test]
fn a_child_needs_a_grown_up_to_delete_export_set_a_password_or_open_a_room() {
    let child = || {
        let fixture = Fixture::new().with(|settings| settings.child = true);
        fixture.add_wins(fixture.add_profile("Kit", false), &[("classic-1", 100, 0)]);
        fixture.open()
    };
    type Way = fn(&Player);
    let ways: [(Way, &str); 6] = [
        (
            |it| it.go(&["Switch profile", "Edit my profile", "Delete profile", "Delete"]),
            "The profile is deleted.",
        ),
        (|it| it.go(&["Leaderboard", "Rankings", "Export"]), "classic-1.linkslide"),
        (|it| it.go(&["Versus", "Open a room"]), "Close the room"),
        (|it| it.go(&["Versus", "Join a room"]), "Room code"),
        (
            |it| it.go(&["Switch profile", "New profile", "Bring a backup from another computer"]),
            "Open a file",
        ),
        (
            |it| {
                it.go(&["Switch profile", "Edit my profile"]);
                it.fill("New password", "abc");
                it.submit("Once more", "abc");
            },
            "Spare key",
        ),
    ];
    for (way, then) in ways {
        let player = child();
        way(&player);
        let (field, answer) = sum(&player);
        player.submit(&field, &(answer + 1).to_string());
        assert_eq!(player.place(), ASK);
        let listed = profiles::list(&player.fixture.store()).unwrap();
        assert!(listed.len() == 1 && !listed[0].locked);
        solve(&player);
        assert!(
            player.sees(then)
                || player.names(Role::TextInput).iter().any(|it| player.value(it).contains(then)),
            "{then}"
        );
    }
}

#[test]
fn a_child_cannot_say_that_it_is_none() {
    let player = Player::new();
    create(&player, "Kit", "A child");
    player.press_control("u");
    player.go(&["Edit my profile", "A child’s profile"]);
    player.press(Key::Escape);
    assert!(who(&player).1.child);
    player.click("A child’s profile");
    solve(&player);
    assert!(!who(&player).1.child);
}

#[test]
fn the_spare_key_opens_a_profile_until_its_password_is_changed() {
    let key = |player: &Player| {
        let key = player.place().strip_prefix("Spare key: ").unwrap().to_owned();
        player.press(Key::Escape);
        player.click("I have kept it");
        key
    };
    let player = Player::new();
    player.press_control("u");
    player.click("New profile");
    player.fill("Name", "Gran");
    player.fill("Password", "forgotten");
    player.submit("Once more", "forgotten");
    let first = key(&player);

    let player = player.quit().open();
    player.submit("Password", "1234 5678 9012");
    player.expect("That password is wrong.");
    player.submit("Password", &first.replace(' ', "－"));
    assert_eq!(who(&player).0, "Gran");
    player.go(&["Switch profile", "Edit my profile"]);
    player.fill("Current password", &first);
    player.fill("New password", "new");
    player.submit("Once more", "new");
    assert_ne!(key(&player), first);

    let player = player.quit().open();
    player.submit("Password", &first);
    player.expect("That password is wrong.");
}
