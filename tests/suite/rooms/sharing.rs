//! What a room does with one board for all.

use linkslide::internals::game::together::Reach;
use linkslide::internals::room::Input;
use linkslide::internals::rules::link::Pair;

use super::network::{HOST, Network};
use super::shared_boards::{board, click, laid, troubled_board};

fn first_pair(network: &Network) -> Pair {
    board(network, HOST).shared.game.as_ref().link().unwrap().board().pairs()[0]
}

fn take(network: &mut Network, machine: usize) {
    let pair = first_pair(network);
    click(network, machine, &[pair.from, pair.to]);
}

fn shares(network: &Network, machine: usize) -> Vec<u32> {
    board(network, machine).shared.shares.iter().map(|it| it.moves).collect()
}

#[test]
fn seeded_boards_with_delay_and_drops_end_alike_on_all_seats() {
    assert!((0..40).map(troubled_board).sum::<usize>() > 10);
}

#[test]
fn of_two_who_reach_for_one_pair_the_first_heard_has_it_and_the_other_loses_nothing() {
    let mut network = laid(1, 2, "together-14x6-1", false);
    network.stall(1, 300);
    [1, 2].into_iter().for_each(|guest| take(&mut network, guest));
    network.wait(1_000);
    assert_eq!([0, 1, 2].map(|it| shares(&network, it)), [[0, 0, 1]; 3]);
    take(&mut network, 1);
    network.wait(100);
    assert_eq!(shares(&network, 2), [0, 1, 1]);
}

#[test]
fn all_see_what_one_holds_until_someone_clears_it() {
    let mut network = laid(1, 1, "together-14x6-1", false);
    let cell = first_pair(&network).to;
    click(&mut network, 1, &[cell]);
    network.wait(100);
    assert_eq!(board(&network, HOST).hands[1].selected, Some(cell));
    take(&mut network, HOST);
    network.wait(100);
    assert_eq!([0, 1].map(|it| board(&network, it).hands[1].selected), [None; 2]);
}

#[test]
fn turns_go_round_and_pass_over_one_who_has_left() {
    let mut network = laid(1, 2, "together-14x6-1", true);
    network.send(1, Input::Leave);
    for machine in [2, HOST, HOST, 2, HOST] {
        take(&mut network, machine);
        network.wait(100);
    }
    assert_eq!((shares(&network, 2), board(&network, 2).turn), (vec![2, 0, 1], Some(2)));
}

#[test]
fn nobody_moves_for_another_seat_or_out_of_turn() {
    let mut network = laid(1, 1, "together-14x6-1", true);
    let told = network.traffic.iter().filter_map(|it| serde_json::from_slice(&it.1).ok());
    let id = told.filter_map(|it: serde_json::Value| it["table"]["id"].as_u64()).next().unwrap();
    let forge = |network: &mut Network, seat: usize| {
        let (seen, reach) =
            (board(network, 1).shared.record.steps.len(), Reach::Pair(first_pair(network)));
        let message =
            serde_json::json!({"reach": {"table": id, "seat": seat, "seen": seen, "reach": reach}});
        network.forge(1, 1, message.to_string().as_bytes());
        network.wait(100);
        shares(network, HOST)
    };
    assert_eq!([0, 1, 9].map(|seat| forge(&mut network, seat)), [[0, 0]; 3]);
    take(&mut network, HOST);
    network.wait(100);
    assert_eq!(forge(&mut network, 1), [1, 1]);
}
