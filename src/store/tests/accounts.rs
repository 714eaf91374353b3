use super::*;

#[test]
fn names_are_trimmed_and_may_be_in_any_script() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let (hanzi, families) = ("连".repeat(24), "👨‍👩‍👧‍👦".repeat(24));
    for (typed, stored) in [
        ("  Ann Lee\t", "Ann Lee"),
        ("\u{3000}小明\u{200b}", "小明"),
        ("Zoe\u{308}", "Zoë"),
        ("علی\u{200c}رضا", "علی\u{200c}رضا"),
        ("❤️", "❤️"),
        ("'; DROP TABLE saves; --", "'; DROP TABLE saves; --"),
        (&hanzi, &hanzi),
        (&families, &families),
    ] {
        let profile = profiles::create(&mut store, typed, None, false).unwrap();
        assert_eq!(profile.name, stored);
        assert_eq!(profiles::named(&store, typed), Ok(Some(profile)));
    }
}

#[test]
fn a_name_that_will_not_do_is_told_why() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let taken = ["Straße", "Zoë", "Ann Lee", "ΟΔΟΣ"];
    for name in taken {
        profiles::create(&mut store, name, None, false).unwrap();
    }
    let (long, tower) = ("a".repeat(25), format!("a{}", "\u{301}".repeat(500)));
    let refused: [(&str, &[&str]); 5] = [
        ("Type a name", &["", " \u{3000}", "\u{200d}\u{2060}", "\u{3164} \u{2800}", "\u{301}"]),
        ("control", &["a\nb", "a\tb", "a\0", "\u{1b}[2J", "a\u{202e}b"]),
        ("at most 24", &[&long, &tower]),
        ("without a profile", &["guest", " ＧＵＥＳＴ", "访客", "游客"]),
        ("taken", &["STRASSE", "zoe\u{308}", "Ａｎｎ  lee", "An\u{200b}n Lee", "οδος"]),
    ];
    for (cause, names) in refused {
        for name in names {
            assert_says(&profiles::create(&mut store, name, None, false).unwrap_err(), cause);
        }
    }
    assert_eq!(names(&store).len(), taken.len());
    assert_eq!(profiles::check_name(&store, "Zoe", None), Ok("Zoe".into()));
    assert_eq!(profiles::named(&store, ""), Ok(None));
}

#[test]
fn a_new_name_shows_on_old_results() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let [ann, _] =
        ["ann", "Bo"].map(|name| profiles::create(&mut store, name, None, false).unwrap().id);
    add(&mut store, ann, "classic", outcome(true, 1, 1, 1));
    assert_says(&profiles::rename(&mut store, ann, "BO").unwrap_err(), "taken");
    profiles::rename(&mut store, ann, "ANN").unwrap();
    assert_eq!(results::all(&store).unwrap()[0].name, "ANN");
    assert_eq!(names(&store), ["ANN", "Bo"]);
}

#[test]
fn guest_cannot_be_renamed_locked_or_deleted() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    assert!(profiles::rename(&mut store, GUEST, "Ann").is_err());
    assert!(profiles::set_password(&mut store, GUEST, Some("hash".into())).is_err());
    assert!(profiles::retire(&mut store, GUEST, Utc::now()).is_err());
    let guest = profiles::get(&store, GUEST).unwrap().unwrap();
    assert_eq!((guest.name.as_str(), guest.locked), ("", false));
}

#[test]
fn a_password_is_kept_only_as_a_salted_hash() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let hash = password::hash("café 123").unwrap();
    assert!(hash.starts_with("$argon2id$"));
    assert_ne!(hash, password::hash("café 123").unwrap());
    let ann = profiles::create(&mut store, "Ann", Some(hash), false).unwrap();
    assert!(ann.locked);
    let stored = profiles::password_hash(&store, ann.id).unwrap().unwrap();
    assert!(password::verify(&stored, "cafe\u{301} １２３"));
    assert!(!password::verify(&stored, "Café 123"));
    assert!(!password::verify("", ""));
    profiles::set_password(&mut store, ann.id, None).unwrap();
    assert!(!profiles::get(&store, ann.id).unwrap().unwrap().locked);
}

#[test]
fn wrong_guesses_are_slowed_across_restarts() {
    let (_temporary, folders) = folder();
    let ann = profiles::create(&mut open(&folders), "Ann", None, false).unwrap().id;
    let now = moment("2026-01-01T00:00:00Z");
    let guess = |right| {
        profiles::note_guess(&mut open(&folders), ann, right, now).unwrap();
        profiles::login_wait(&open(&folders), ann, now).unwrap()
    };
    assert_eq!([false; 12].map(guess), [0, 0, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300]);
    let after = |ms| profiles::login_wait(&open(&folders), ann, now + TimeDelta::milliseconds(ms));
    assert_eq!([299_999, 300_000, -86_400_000].map(after), [1, 0, 0].map(Ok));
    assert_eq!([true, false].map(guess), [0, 0]);
}

#[test]
fn an_erased_profile_leaves_no_game_and_its_id_is_not_used_again() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let ann = profiles::create(&mut store, "Ann", None, false).unwrap().id;
    add(&mut store, ann, "classic", outcome(true, 1, 1, 1));
    saves::begin(&mut store, ann, save_of(first_steps(&GAME, 3), Attempt::First)).unwrap();
    profiles::remember(&mut store, ann, true).unwrap();
    assert_eq!(profiles::remembered(&open(&folders)), Ok(ann));

    erase(&mut store, ann);
    assert_eq!(profiles::remembered(&store), Ok(GUEST));
    for table in ["results", "records", "bests", "saves", "save_steps", "seen_deals"] {
        let mut rows = store.db.prepare(&format!("SELECT 1 FROM {table}")).unwrap();
        assert!(!rows.exists([]).unwrap(), "{table}");
    }
    assert_says(&profiles::password_hash(&store, ann).unwrap_err(), "no longer");
    let again = profiles::create(&mut open(&folders), "Ann", None, false).unwrap();
    assert_ne!(folders.album(again.id), folders.album(ann));
}

#[test]
fn a_new_profile_may_take_all_that_guest_has_done() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    add(&mut store, GUEST, "campaign-1", outcome(true, 50, 1, 1));
    saves::begin(&mut store, GUEST, save_of(first_steps(&GAME, 3), Attempt::First)).unwrap();
    let belongings = |store: &Store, id| {
        (
            results::count(store, id).unwrap(),
            campaign(store, id)[1].unlocked,
            attempt(store, id, GAME.record.code),
            saved(store, id, &GAME),
        )
    };
    let all = (1, true, Attempt::Repeat, Some(first_steps(&GAME, 3)));
    let nothing = (0, false, Attempt::First, None);

    let bo = profiles::create(&mut store, "Bo", None, false).unwrap().id;
    assert_eq!(belongings(&store, bo), nothing);
    let ann = profiles::create(&mut store, "Ann", None, true).unwrap().id;
    assert_eq!(belongings(&store, ann), all);
    assert_eq!(belongings(&store, GUEST), nothing);
}

#[test]
fn a_second_window_is_refused_while_commands_still_work() {
    let (_temporary, folders) = folder();
    let lock = WindowLock::take(&folders).unwrap();
    let (handle, ..) = start(&folders);
    let ann = create(&handle, "Ann");
    finish(&handle, ann, &GAME);

    assert_says(&WindowLock::take(&folders).unwrap_err(), "already open");
    let mut command = Store::read_only(&folders).unwrap();
    assert_eq!(results::all(&command).unwrap()[0].name, "Ann");
    assert!(profiles::retire(&mut command, ann, Utc::now()).is_err());
    profiles::set_password(&mut open(&folders), ann, None).unwrap();

    assert_eq!(finish(&handle, ann, &GAME).unwrap().rank, Some(2));
    drop(lock);
    WindowLock::take(&folders).unwrap();
}

#[test]
fn a_command_creates_nothing() {
    let (_temporary, folders) = folder();
    assert_eq!(results::all(&Store::read_only(&folders).unwrap()), Ok(vec![]));
    assert!(!folders.data.exists());

    add(&mut open(&folders), GUEST, "classic", outcome(true, 1, 1, 1));
    let before = files(&folders.data);
    assert_eq!(results::count(&Store::read_only(&folders).unwrap(), GUEST), Ok(1));
    assert!(files(&folders.data) == before);
}

/// Keys are stored, so the characters that they leave out may never change.
#[test]
fn a_name_key_leaves_out_what_it_did_in_the_first_release() {
    let was_left_out = |c: &char| {
        matches!(c,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}'
        )
    };
    let differs = |c: &char| names::is_invisible(*c) != was_left_out(c);
    assert_eq!((char::MIN..=char::MAX).find(differs), None);
}
