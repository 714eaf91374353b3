use super::oracle::{Grid, assert_clears};
use super::*;

fn follow_hints(game: &mut Game, guide: &Guide) {
    while game.status() == Status::Playing {
        let hint = guide.next(game.board()).unwrap();
        play(game, 0, &[hint]);
    }
}

#[test]
fn hints_alone_clear_every_mode() {
    for (plan, seed) in shipped_plans().into_iter().zip(0..) {
        let (mut game, _) = start(&plan, seed);
        loop {
            let guide = Guide::recover(&game, seed);
            follow_hints(&mut game, &guide);
            if game.status() == Status::Won {
                break;
            }
            game.apply(0, &Action::NextStage(game.next_stage(seed).board)).unwrap();
        }
    }
}

#[test]
fn a_resumed_game_has_hints_after_its_refreshes_and_any_undo() {
    let (mut game, mut line) = start(&untimed(8, 6, 16, Gravity::Outward), 9);
    for _ in 0..3 {
        play(&mut game, 0, &line[..2]);
        let refreshed = game.refreshed(9);
        game.apply(0, &Action::Refresh(refreshed.board)).unwrap();
        line = refreshed.line;
    }
    let guide = Guide::recover(&game, 9);
    for _ in 0..9 {
        follow_hints(&mut game.clone(), &guide);
        game.apply(0, &Action::Undo).unwrap();
    }
}

#[test]
fn a_mended_line_still_wins() {
    let mut dice = Dice::new(7, 0);
    let (mut mended, mut dropped) = (0, 0);
    for (gravity, seed) in Gravity::ALL.repeat(6).into_iter().zip(0..) {
        let (mut game, _) = start(&untimed(8, 5, 10, gravity), seed);
        let mut guide = Guide::recover(&game, seed);
        while let Some(hint) = guide.next(game.board()) {
            follow_hints(&mut game.clone(), &guide);
            let own = random_pair(&mut dice, game.board()).unwrap();
            guide.played(game.board(), gravity, own);
            play(&mut game, 0, &[own]);
            mended += usize::from(own != hint && guide.next(game.board()).is_some());
        }
        dropped += usize::from(game.status() == Status::Playing);
    }
    assert!(mended > 100 && dropped > 0, "{mended} {dropped}");
}

#[test]
fn a_line_that_does_not_clear_the_board_is_not_learnt() {
    let board = board("1 2 3 3/2 1 4 4");
    let mut guide = Guide::default();
    guide.learn(&board, Gravity::None, &[pair([1, 3], [1, 4]), pair([2, 3], [2, 4])]);
    guide.learn(&board, Gravity::None, &[pair([0, 0], [9, 9])]);
    assert_eq!(guide.next(&board), None);
}

#[test]
fn going_back_finds_the_last_board_that_could_be_won() {
    let mut dice = Dice::new(8, 0);
    let mut lost_games = 0;
    for (gravity, seed) in Gravity::ALL.repeat(12).into_iter().zip(0..) {
        let (mut game, _) = start(&untimed(5, 4, 6, gravity), seed);
        while let Some(pair) = random_pair(&mut dice, game.board()) {
            play(&mut game, 0, &[pair]);
        }
        if game.is_dead() {
            lost_games += 1;
            let earlier = game.earlier_boards();
            let expected = earlier.iter().position(|board| Grid::of(board).can_be_cleared(gravity));
            for guide in [Guide::default(), Guide::recover(&game, seed)] {
                let (undos, line) = last_winnable(&earlier, gravity, &guide, &|| true).unwrap();
                assert_eq!(Some(undos as usize - 1), expected);
                assert_clears(&earlier[undos as usize - 1], gravity, &line);
            }
        }
    }
    assert!(lost_games > 10, "{lost_games}");
    assert_eq!(
        last_winnable(&[board("1 2/2 1")], Gravity::None, &Guide::default(), &|| true),
        None
    );
}

#[test]
fn going_back_stops_when_it_is_told_to_and_offers_no_earlier_board() {
    let (game, _) = start(&Plan::numbers(), 1);
    let guide = Guide::recover(&game, 1);
    let earlier = [board("1 1/2 2"), game.board().clone()];
    let allowing = |yeses: u32| {
        let asked = std::cell::Cell::new(0);
        let keep_going = || asked.replace(asked.get() + 1) < yeses;
        last_winnable(&earlier, Gravity::None, &guide, &keep_going).map(|(undos, _)| undos)
    };
    assert_eq!([0, 1, 2].map(allowing), [None, None, Some(1)]);
}
