//! Matches in a room, through delay, drops, fouls and a host that goes.

use linkslide::internals::game::versus::{Entrant, Fate, MOST_STEPS, Map, MatchRules, tiles_left};
use linkslide::internals::game::{Action, GameRef, campaign};
use linkslide::internals::room::{Choice, Input, Order, Parting, Refusal};
use linkslide::internals::rules::{Handicap, Millis, link};
use linkslide::internals::session::{self, Intent};
use serde_json::json;

use super::network::{CODE, HOST, Network, bots_match, troubled_match};

const COUNTDOWN: Millis = 3_500;

/// Each has its pace if it is a bot. Guest 1 has seat 0, and so on.
pub fn under_way(paces: &[Option<Millis>], rules: MatchRules) -> Network {
    let mut network = Network::new(3, Some(paces.len()), Some("versus-01-7"), rules);
    for (pace, name) in paces.iter().zip(["Ann", "Bo", "Cy"]) {
        let bot = pace.map(|_| 3);
        network.join(CODE, Entrant { bot, ..Entrant::person(name) }, *pace);
        network.wait(100);
    }
    network.wait(COUNTDOWN);
    network
}

pub fn plain(rounds: u8) -> MatchRules {
    MatchRules { items: false, rounds, ..MatchRules::default() }
}

pub fn game(network: &Network, machine: usize, seat: usize) -> GameRef<'_> {
    network.machines[machine].room.client().session().unwrap().seats()[seat].game()
}

pub fn take_a_pair(network: &mut Network, guest: usize, seat: usize) {
    let pair = game(network, guest, seat).link().unwrap().board().pairs()[0];
    for cell in [pair.from, pair.to] {
        network.send(guest, Input::Play(session::Input::Intent(seat, Intent::Click(cell))));
    }
}

fn places(network: &Network, machine: usize) -> Vec<(usize, bool)> {
    let round = network.played(machine).rounds.last().unwrap();
    round.places.iter().map(|it| (it.seat, it.cleared)).collect()
}

#[test]
fn six_seats_agree_through_delay_drops_and_returns() {
    let matches = [0, 1, 7].map(troubled_match);
    assert!(matches.iter().all(|it| it.played.lineup.entrants.len() == 6));
    assert!(matches.iter().map(|it| it.returns).sum::<usize>() > 5);
    assert!(matches.iter().all(|it| it.lost <= 1));
}

#[test]
fn the_others_have_thirty_seconds_and_then_rank_by_tiles_left() {
    let mut network = under_way(&[Some(9_000), Some(100), Some(4_000)], plain(1));
    network.finish();
    assert_eq!(places(&network, 1), [(1, true), (2, false), (0, false)]);
    let places = &network.played(HOST).rounds[0].places;
    let end = places[0].ms + 30_000;
    assert!((end - 4_000..=end).contains(&places[1].ms), "{places:?}");
}

#[test]
fn a_seat_that_finds_no_pair_in_thirty_seconds_is_out() {
    let mut network = under_way(&[None, Some(2_000)], plain(1));
    network.wait(20_000);
    take_a_pair(&mut network, 1, 0);
    network.wait(29_900);
    assert!(!game(&network, 1, 0).is_over());
    network.wait(300);
    assert!(game(&network, 2, 0).is_over());
}

#[test]
fn ones_own_board_answers_at_once_and_is_the_same_after_a_drop() {
    let mut network = under_way(&[None, Some(2_000)], plain(1));
    let full = tiles_left(game(&network, 1, 0));
    network.sever(1);
    network.stall(1, 20_000);
    for taken in 1..=4 {
        take_a_pair(&mut network, 1, 0);
        assert_eq!(tiles_left(game(&network, 1, 0)), full - 2 * taken);
        network.wait(4_000);
    }
    assert_eq!(tiles_left(game(&network, 2, 0)), full);
    network.wait(8_000);
    for machine in [HOST, 1, 2] {
        assert_eq!(tiles_left(game(&network, machine, 0)), full - 8);
    }
    assert_eq!(tiles_left(game(&network, 1, 1)), tiles_left(game(&network, HOST, 1)));
}

#[test]
fn a_program_that_is_started_again_gets_its_board_back() {
    let mut network = under_way(&[None, Some(2_000)], plain(1));
    take_a_pair(&mut network, 1, 0);
    network.wait(100);
    let board = game(&network, 1, 0).link().unwrap().board().clone();
    network.kill(1);
    network.wait(10_000);
    let again = network.join(CODE, Entrant::person("Ann"), None);
    network.wait(200);
    assert_eq!(game(&network, again, 0).link().unwrap().board(), &board);
    take_a_pair(&mut network, again, 0);
    network.wait(100);
    assert_eq!(tiles_left(game(&network, 2, 0)), board.count() - 2);
}

#[test]
fn a_player_who_stays_away_comes_last_and_holds_nobody_up() {
    let mut network = under_way(&[Some(500), Some(3_000)], plain(3));
    network.wait(5_000);
    network.kill(1);
    network.finish();
    assert_eq!(network.played(2).verdict().order(), [1, 0]);
    assert_eq!(network.played(2).rounds.len(), 1);
}

#[test]
fn an_illegal_move_drops_that_player_alone() {
    for (seat, at, action) in [
        (0, 100, json!({"pair": {"from": [1, 1], "to": [1, 2]}})),
        (0, 100, json!({"throw": {"attack": "freeze", "target": 1}})),
        (0, 100, json!("undo")),
        (0, 30_000, json!("time_up")),
        (1, 100, json!("time_up")),
    ] {
        let mut network = under_way(&[None, Some(200), Some(300)], plain(1));
        let one = json!({"seat": seat, "index": 0, "step": [at, action]});
        let round = json!([network.played(HOST).lineup.id, 0]);
        let message = json!({"moves": {"round": round, "moves": [one], "until": 0}});
        network.forge(1, 1, message.to_string().as_bytes());
        network.finish();
        let parting = network.machines[1].room.client().parting;
        assert_eq!(parting, Some(Parting::Refused(Refusal::IllegalMove)), "{message}");
        assert_eq!(places(&network, 3), [(1, true), (2, true), (0, false)]);
    }
}

#[test]
fn a_guest_leaves_a_host_that_starts_rounds_faster_than_they_can_be_played() {
    for (pause, expected) in [(1, Some(Parting::Garbled)), (1_000, None)] {
        let mut network = Network::new(3, None, None, plain(1));
        let ann = network.join(CODE, Entrant::person("Ann"), None);
        network.wait(200);
        let map = Map::of("slide-3x3-1".parse().unwrap());
        for id in 0..250 {
            let entrants = [Entrant::default(), Entrant::default()];
            let lineup = json!({"id": id, "rules": plain(1), "entrants": entrants});
            let round = json!({"round": [id, 0], "map": map, "elapsed": 0, "logs": [[], []]});
            for message in [
                json!({"match": {"lineup": lineup, "yours": [], "hosts": []}}),
                json!({"round": round}),
            ] {
                network.forge(HOST, ann, message.to_string().as_bytes());
            }
            network.wait(pause);
        }
        network.wait(200);
        assert_eq!(network.machines[ann].room.client().parting, expected);
    }
}

#[test]
fn a_guest_keeps_no_more_of_a_rivals_moves_than_a_round_may_have() {
    let mut network = Network::new(3, Some(2), Some("slide-3x3-5"), plain(1));
    for name in ["Ann", "Bo"] {
        network.join(CODE, Entrant::person(name), None);
        network.wait(100);
    }
    network.wait(COUNTDOWN);
    let steps = |network: &Network, machine: usize| {
        let session = network.machines[machine].room.client().session().unwrap();
        session.seats()[1].record().steps.clone()
    };
    // Bo slides a tile there and back, and the host tells Ann of that again and again.
    let gap = game(&network, 2, 1).slide().unwrap().board().gap();
    let mut tile = gap;
    tile.row = gap.row.checked_sub(1).unwrap_or(1);
    for cell in [tile, gap] {
        network.send(2, Input::Play(session::Input::Intent(1, Intent::Click(cell))));
    }
    let (slides, round) = (steps(&network, 2), json!([network.played(HOST).lineup.id, 0]));
    let one = |index: usize| json!({"seat": 1, "index": index, "step": slides[index % 2]});
    let moves: Vec<_> = (0..MOST_STEPS + 10).map(one).collect();
    let message = json!({"moves": {"round": round, "moves": moves}});
    network.forge(HOST, 1, message.to_string().as_bytes());
    network.wait(200);
    assert_eq!(network.machines[1].room.client().parting, Some(Parting::Garbled));
    assert_eq!(steps(&network, 1).len(), MOST_STEPS);
}

#[test]
fn one_who_comes_late_watches_the_round_from_where_it_stands() {
    let mut network = under_way(&[Some(1_000), Some(1_500)], plain(1));
    network.wait(8_250);
    let late = network.join(CODE, Entrant::person("Cy"), None);
    network.wait(200);
    assert_eq!(network.machines[late].room.client().yours, [0; 0]);
    assert_eq!(tiles_left(game(&network, late, 0)), tiles_left(game(&network, 1, 0)));
    network.finish();
    assert_eq!(network.played(late).rounds, network.played(HOST).rounds);
}

#[test]
fn a_best_of_three_ends_at_two_wins_and_a_rematch_starts_afresh() {
    let mut network = Network::new(5, None, None, plain(3));
    network.join(CODE, Entrant::bot(1), Some(100));
    network.join(CODE, Entrant::bot(2), Some(150));
    network.wait(200);
    network.order(Order::Start);
    network.finish();
    let rounds = &network.played(2).rounds;
    assert_eq!(rounds.len(), 2);
    assert_ne!(rounds[0].map.code().mode, rounds[1].map.code().mode);
    network.order(Order::Start);
    network.wait(200);
    assert_eq!(network.played(2).rounds, []);
}

#[test]
fn team_mates_win_together_and_never_attack_each_other() {
    let rules = MatchRules { teams: true, ..MatchRules::default() };
    let mut network = Network::new(2, Some(4), Some("versus-09-1"), rules);
    (0..4).for_each(|_| network.order(Order::Add(Entrant::bot(5))));
    network.finish();
    let (played, mut throws) = (network.played(HOST), 0);
    for (seat, log) in played.rounds[0].steps.iter().enumerate() {
        for step in log {
            if let Action::Link(link::Action::Throw { target, .. }) = step.action {
                assert_ne!(usize::from(target) % 2, seat % 2);
                throws += 1;
            }
        }
    }
    assert!(throws > 4);
    let won = [0, 1, 2, 3].map(|seat| played.verdict().fates[seat] == Some(Fate::Won));
    assert!(won == [true, false, true, false] || won == [false, true, false, true]);
}

#[test]
fn a_strong_bot_beats_a_weak_one_unless_that_has_a_handicap() {
    for game in ["versus-01-", "slide-4x4-"] {
        let wins = |handicap, strength| {
            let entrants = [Entrant { handicap, ..Entrant::bot(1) }, Entrant::bot(strength)];
            let play = |seed| {
                bots_match(
                    seed,
                    &entrants,
                    Some(&format!("{game}{seed}")),
                    MatchRules { items: false, ..MatchRules::default() },
                )
            };
            (0..4).map(play).filter(|it| it.verdict().winner() == Some(0)).count()
        };
        assert_eq!(wins(Handicap::None, 5), 0, "{game}");
        assert!(wins(Handicap::Large, 3) >= 2, "{game}");
    }
}

#[test]
fn a_match_with_items_is_played_on_a_level_with_special_tiles() {
    for level in [19, 37, 46, 55, 73, 80, 86, 90] {
        let mut network = Network::new(level.into(), Some(3), None, MatchRules::default());
        let map = Map::of_level(campaign(level).clone());
        network.order(Order::Choose(Choice::Deal(map)));
        for (name, strength) in [("Ann", 3), ("Bo", 4), ("Cy", 5)] {
            let bot = Some(strength);
            network.join(CODE, Entrant { bot, ..Entrant::person(name) }, None);
        }
        network.finish();
        let played = network.played(HOST);
        assert!(played.rounds[0].places[0].cleared, "{level}");
        assert_eq!(played.verify(), Ok(()), "{level}");
        assert!((1..=3).all(|guest| network.played(guest).rounds == played.rounds), "{level}");
    }
}
