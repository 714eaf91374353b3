//! The rules that Versus adds: the bar, items, attacks and the handicap.

use proptest::prelude::*;

use super::*;
use crate::game::{MAPS, map};
use crate::rules::Handicap;

const ATTACKS: [Attack; 4] =
    [Attack::Mirror, Attack::Blindfold, Attack::Freeze, Attack::ExtraPairs];

fn versus(handicap: Handicap) -> (Game, Vec<Pair>) {
    start(&map(18).plan.clone().for_versus(Some(ItemSet::All), handicap), 7)
}

fn hit(game: &mut Game, at: Millis, attack: Attack) -> Impact {
    match game.apply(at, &Action::Hit { attack, by: 1 }).unwrap()[..] {
        [Event::Hit { impact, .. }] => impact,
        ref events => panic!("{events:?}"),
    }
}

fn gains(events: &[Event]) -> usize {
    events.iter().filter(|it| matches!(it, Event::Gained(_))).count()
}

#[test]
fn every_map_fits_and_its_deals_can_be_cleared() {
    for plan in (1..=MAPS).map(|number| &map(number).plan) {
        assert!(plan.size.columns <= 19 && plan.size.rows <= 11);
        for seed in 0..5 {
            let (mut game, line) = start(&plan.clone().for_versus(None, Handicap::None), seed);
            play(&mut game, 0, &line);
            assert_eq!(game.status(), Status::Won);
        }
    }
}

#[test]
fn a_pair_refills_the_bar_and_an_attack_takes_none_of_it() {
    let (mut game, line) = versus(Handicap::None);
    assert_eq!(game.deadline(), Some(30_000));
    play(&mut game, 29_000, &line[..1]);
    assert_eq!(game.deadline(), Some(59_000));
    hit(&mut game, 58_000, Attack::Blindfold);
    assert_eq!(game.deadline(), Some(64_000));
}

#[test]
fn a_freeze_stops_every_move_for_three_seconds() {
    let (mut game, line) = versus(Handicap::None);
    hit(&mut game, 1_000, Attack::Freeze);
    for action in [Action::Pair(line[0]), Action::Hint(line[0])] {
        assert_eq!(game.apply(3_999, &action), Err(IllegalMove::Frozen));
    }
    play(&mut game, 4_000, &line[..1]);
}

#[test]
fn a_shield_is_spent_only_on_an_attack_that_would_land() {
    let (mut game, line) = versus(Handicap::None);
    let mut line = line.into_iter();
    while game.held(Item::Shield) == 0 {
        play(&mut game, 0, &[line.next().unwrap()]);
    }
    assert_eq!(hit(&mut game, 0, Attack::Mirror), Impact::Landed);
    game.apply(0, &Action::Shield).unwrap();
    let impacts = [9_999, 10_000, 10_001].map(|at| hit(&mut game, at, Attack::Freeze));
    assert_eq!(impacts, [Impact::Sheltered, Impact::Shielded, Impact::Landed]);
}

#[test]
fn marked_tiles_and_every_fifth_pair_of_a_combo_give_an_item() {
    let earned = |pace: Millis| {
        let (mut game, line) = versus(Handicap::None);
        let times = (0..).step_by(pace as usize);
        let gained = line.iter().zip(times).map(|(&pair, at)| gains(&play(&mut game, at, &[pair])));
        (gained.sum::<usize>(), line.len())
    };
    let (slow, pairs) = earned(3_001);
    assert_eq!(slow, (2 * pairs).div_ceil(14));
    assert_eq!(earned(3_000).0, slow + pairs / 5);
}

#[test]
fn a_game_without_items_takes_no_attack() {
    let (mut game, _) = start(&map(1).plan.clone().for_versus(None, Handicap::None), 7);
    let (attack, by) = (Attack::Freeze, 1);
    assert_eq!(game.apply(0, &Action::Hit { attack, by }), Err(IllegalMove::NoItem));
    assert!(Item::ALL.iter().all(|&item| game.held(item) == 0));
}

#[test]
fn the_helping_hand_clears_half_a_pair_one_or_two_for_each() {
    for (handicap, helped) in Handicap::ALL.into_iter().zip([0, 2, 4, 8]) {
        let (mut game, line) = versus(handicap);
        let mut line = line.into_iter();
        for _ in 0..4 {
            play(&mut game, 0, &[line.next().unwrap()]);
            while game.is_help_due() {
                game.apply(0, &Action::Help(line.next().unwrap())).unwrap();
            }
        }
        assert_eq!(game.moves(), 4 + helped);
        assert_eq!(game.apply(0, &Action::Help(line.next().unwrap())), Err(IllegalMove::NoHelpDue));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_attack_makes_a_clearable_board_unclearable(
        seed in 0..1000u32,
        gravity in proptest::sample::select(&Gravity::ALL[..]),
        taken in 1..12usize,
        attack in proptest::sample::select(&[Attack::ExtraPairs, Attack::ExtraPairs, Attack::Mirror][..]),
    ) {
        let plan = untimed(6, 4, 6, gravity).for_versus(Some(ItemSet::All), Handicap::None);
        let (mut game, line) = start(&plan, seed);
        play(&mut game, 0, &line[..taken]);
        prop_assert_eq!(hit(&mut game, 0, attack), Impact::Landed);
        let Verdict::Solved(rest) = solve(game.board(), gravity, Effort::Thorough) else {
            panic!("{}", game.board());
        };
        play(&mut game, 0, &rest);
        prop_assert_eq!(game.status(), Status::Won);
    }

    #[test]
    fn however_attacks_rain_down_ten_free_seconds_lie_between_two(
        rain in proptest::collection::vec((0..1_000u64, 0..4usize), 40..60),
    ) {
        let (mut game, _) = versus(Handicap::Small);
        let (mut at, mut free_from, mut landed) = (0, None, 0);
        for (gap, attack) in rain {
            at += gap;
            if hit(&mut game, at, ATTACKS[attack]) == Impact::Landed {
                prop_assert!(free_from.is_none_or(|free| at >= free + 10_000));
                free_from = Some(at + game.items().hindrance(at).map_or(0, |it| it.1));
                landed += 1;
            }
        }
        prop_assert!(landed > 0);
    }
}
