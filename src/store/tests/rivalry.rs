//! What the lists show of matches.

use super::*;
use crate::game::tests::played::{map, race};
use crate::game::versus::Entrant;
use crate::game::versus::Fate;

fn scores(store: &Store, id: ProfileId) -> Vec<(String, Option<u8>, u32, u32)> {
    let rivals = matches::tally(store, id).unwrap().rivals.into_iter();
    let score = |it: HeadToHead| (it.rival.name, it.rival.bot, it.wins, it.losses);
    rivals.map(score).collect()
}

#[test]
fn each_round_replaces_the_last_even_after_a_restart() {
    let (_temporary, folders) = folder();
    let mut ids = Vec::new();
    for (rounds, won) in [(1, None), (2, None), (3, Some(Fate::Won))] {
        let (handle, ..) = start(&folders);
        handle.keep_match(GUEST, 0, duel(1, rounds), vec![Some(GUEST), None]);
        drop(handle);
        let store = Store::read_only(&folders).unwrap();
        let [summary] = &matches::recent(&store, GUEST, 9).unwrap()[..] else {
            panic!("not one match");
        };
        assert_eq!((summary.rounds, summary.fate), (rounds, won));
        assert_eq!(summary.place, 1);
        assert_eq!(summary.finished_at, duel(1, rounds).finished_at);
        assert_eq!(summary.entrants, people(&["Ann", "Bo"]));
        assert_eq!(summary.mode.to_string(), "versus-01");
        assert_eq!(matches::load(&store, summary.id), Ok(duel(1, rounds)));
        let tally = matches::tally(&store, GUEST).unwrap();
        assert_eq!((tally.wins, tally.losses), (won.is_some().into(), 0));
        assert_eq!(tally.rivals.len(), won.iter().len());
        ids.push(summary.id);
    }
    assert_eq!(ids, [ids[0]; 3]);
}

#[test]
fn another_profile_number_or_lineup_is_another_match() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let bo = profiles::create(&mut store, "Bo", None, false).unwrap().id;
    let other = played(lineup(1, people(&["Ann", "Cy"]), 1), &[&[1, 0]]);
    for played in [duel(2, 3), duel(1, 3), other.clone()] {
        keep(&mut store, GUEST, played);
    }
    matches::keep(&mut store, bo, 1, duel(1, 3), Vec::new()).unwrap();
    assert_eq!(kept(&store, GUEST), [duel(2, 3), duel(1, 3), other]);
    assert_eq!(matches::recent(&store, GUEST, 2).unwrap().len(), 2);
    let tally = matches::tally(&store, GUEST).unwrap();
    assert_eq!((tally.wins, tally.losses), (2, 1));
    assert_eq!(scores(&store, bo), [("Ann".into(), None, 0, 1)]);
    let summary = &matches::recent(&store, bo, 1).unwrap()[0];
    assert_eq!((summary.seat, summary.place), (1, 2));
}

#[test]
fn walking_out_is_a_loss_with_or_without_a_round() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    keep(&mut store, GUEST, duel(1, 0));
    assert_eq!(results::count(&store, GUEST), Ok(0));
    for (id, has_round) in [(2, true), (3, false)] {
        let mut left = duel(id, 0);
        if has_round {
            let void = left.lineup.round(map("slide-3x3-1")).close(true);
            left.add(void).unwrap();
        }
        left.given_up.push(0);
        keep(&mut store, GUEST, left);
    }
    assert_eq!(matches::tally(&store, GUEST).unwrap().losses, 2);
    assert_eq!(scores(&store, GUEST), [("Bo".into(), None, 0, 2)]);
    assert_eq!(kept(&store, GUEST).len(), 1);
}

#[test]
fn rivals_are_told_apart_by_profile_by_strength_and_by_name() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let bo = profiles::create(&mut store, "Bo", None, false).unwrap().id;
    let bot = |strength| Entrant { name: "Bo".into(), ..Entrant::bot(strength) };
    let meetings = [
        (Entrant::person("Bo"), Some(bo), [1, 0]),
        (Entrant::person("Bob"), Some(bo), [1, 0]),
        (Entrant::person("Bobby"), Some(bo), [0, 1]),
        (Entrant::person("ＢＯ"), None, [0, 1]),
        (Entrant::person("bo"), None, [0, 1]),
        (bot(2), None, [0, 1]),
        (bot(3), None, [1, 0]),
    ];
    for ((rival, here, order), id) in meetings.into_iter().zip(1..) {
        let played = played(lineup(id, vec![Entrant::default(), rival], 1), &[&order]);
        matches::keep(&mut store, GUEST, 0, played, vec![Some(GUEST), here]).unwrap();
    }
    let expected = |name: &str| {
        vec![
            (name.to_owned(), None, 1, 2),
            ("bo".into(), None, 2, 0),
            ("Bo".into(), Some(3), 0, 1),
            ("Bo".into(), Some(2), 1, 0),
        ]
    };
    profiles::rename(&mut store, bo, "Robert").unwrap();
    assert_eq!(scores(&store, GUEST), expected("Robert"));
    erase(&mut store, bo);
    assert_eq!(scores(&store, GUEST), expected("?"));
}

#[test]
fn team_mates_are_no_rivals_and_only_fifty_are_listed() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    for id in 0..14 {
        let names = ["Ann", "Mate", "a", "b", "c", "d"].map(|name| format!("{name}{id}"));
        let mut lineup = lineup(id, people(&names.each_ref().map(String::as_str)), 1);
        lineup.rules.teams = true;
        lineup.entrants[2..].iter_mut().for_each(|it| it.is_second_team = true);
        let mut played = played(lineup, &[]);
        played.add(race(&played.lineup, &[1])).unwrap();
        keep(&mut store, GUEST, played);
    }
    let scores = scores(&store, GUEST);
    assert_eq!((scores.len(), &*scores[0].0), (50, "a13"));
    assert!(scores.iter().all(|it| !it.0.starts_with("Mate") && (it.2, it.3) == (1, 0)));
}

#[test]
fn a_new_profile_takes_guests_matches_and_guests_place_as_a_rival() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let bo = profiles::create(&mut store, "Bo", None, false).unwrap().id;
    for (id, seat) in [(GUEST, 0), (bo, 1)] {
        matches::keep(&mut store, id, seat, duel(1, 3), vec![Some(GUEST), Some(bo)]).unwrap();
    }
    assert_eq!(results::count(&store, GUEST), Ok(1));
    back_up(&folders, Utc::now());
    let cy = profiles::create(&mut store, "Cy", None, true).unwrap().id;
    let backup = backups::newest(&store).unwrap().unwrap();
    backups::restore(&mut store, &backup).unwrap();
    assert_eq!(matches::tally(&store, GUEST), Ok(Tally::default()));
    assert_eq!(kept(&store, cy), [duel(1, 3)]);
    assert_eq!(scores(&store, bo), [("Cy".into(), None, 0, 1)]);

    let id = matches::recent(&store, cy, 1).unwrap()[0].id;
    erase(&mut store, cy);
    assert_says(&matches::load(&store, id).unwrap_err(), "no longer there");
    let mut nameless = duel(1, 3);
    nameless.lineup.entrants[0].name = "?".into();
    assert_eq!(kept(&store, bo), [nameless]);
}

#[test]
fn lists_do_not_read_the_record_and_a_wrong_seat_is_refused() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    keep(&mut store, GUEST, duel(1, 3));
    let garble = "UPDATE match_records SET record = '{'";
    store.db.execute_batch(garble).unwrap();
    let id = matches::recent(&store, GUEST, 1).unwrap()[0].id;
    assert_says(&matches::load(&store, id).unwrap_err(), "damaged");
    let refusal = matches::keep(&mut store, GUEST, 2, duel(2, 3), Vec::new());
    assert_says(&refusal.unwrap_err(), "no seat");
}
