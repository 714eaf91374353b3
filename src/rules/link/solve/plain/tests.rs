use std::collections::HashMap;

use super::frame::{Frame, SPOTS};
use super::position::Position;
use super::survey::Survey;
use crate::rules::Dice;
use crate::rules::link::Gravity;
use crate::rules::link::layout::Layout;
use crate::rules::link::solve::budget::Budget;
use crate::rules::link::tests::{random_size, scattered};

/// This search has its own copies of the path rule and of gravity.
#[test]
fn pairs_and_falls_equal_the_boards_at_every_move() {
    let mut dice = Dice::new(25, 0);
    let kinds: Vec<_> = (1..=12).collect();
    let mut moves = 0;
    for gravity in Gravity::ALL[1..].repeat(25) {
        let size = random_size(&mut dice, 24, 12);
        let mut layout = Layout::new(scattered(&mut dice, size, kinds.len(), 90), gravity);
        let frame = Frame::new(size, gravity).unwrap();
        let mut position = Position::new(layout.board(), &kinds, &frame).unwrap();
        let (mut survey, mut boards_by_key) = (Survey::new(), HashMap::new());
        loop {
            survey.take(&position, &frame, &mut Budget::new(0));
            survey.pairs.sort_unstable();
            let pairs: Vec<_> = survey.pairs.iter().map(|&it| frame.pair(it)).collect();
            assert_eq!(pairs, layout.board().pairs(), "{:?}", layout.board());
            if pairs.is_empty() {
                break;
            }
            for &spots in &survey.pairs {
                let key = position.key_after(spots, &frame, &mut [0; SPOTS]);
                let next = position.after(spots, &frame).kinds;
                assert_eq!(*boards_by_key.entry(key).or_insert(next), next);
            }
            let chosen = dice.below(pairs.len());
            position = position.after(survey.pairs[chosen], &frame);
            layout.remove(layout.joined(pairs[chosen]).unwrap());
            let expected = Position::new(layout.board(), &kinds, &frame).unwrap();
            assert_eq!(
                (position.kinds, position.rows, position.columns),
                (expected.kinds, expected.rows, expected.columns),
                "{gravity:?} {:?}",
                layout.board()
            );
            moves += 1;
        }
    }
    assert!(moves > 5_000, "{moves}");
}
