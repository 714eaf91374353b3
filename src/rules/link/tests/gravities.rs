use super::oracle::Grid;
use super::*;
use crate::formats::gravity::parse;
use crate::rules::link::layout::{Layout, Trail};

#[test]
fn each_gravity_from_a_worked_example() {
    // The third row and the third column belong to the top and the left half.
    let loose = "1 . . . 2/. 3 . 4 ./. . 5 . 6/7 . . 8 ./. 9 . . .";
    let settled = [
        ("none", loose),
        ("down", ". . . . ./. . . . ./. . . . ./1 3 . 4 2/7 9 5 8 6"),
        ("up", "1 3 5 4 2/7 9 . 8 6/. . . . ./. . . . ./. . . . ."),
        ("left", "1 2 . . ./3 4 . . ./5 6 . . ./7 8 . . ./9 . . . ."),
        ("right", ". . . 1 2/. . . 3 4/. . . 5 6/. . . 7 8/. . . . 9"),
        ("split-vertical", "1 3 5 4 2/. . . . 6/. . . . ./. . . . ./7 9 . 8 ."),
        ("split-horizontal", "1 . . . 2/3 . . . 4/5 . . . 6/7 . . . 8/9 . . . ."),
        ("gather-vertical", ". . . . ./. . . . 2/1 3 5 4 6/7 9 . 8 ./. . . . ."),
        ("gather-horizontal", ". . 1 2 ./. . 3 4 ./. . 5 6 ./. . 7 8 ./. . 9 . ."),
        ("shear-vertical", ". . . 4 2/. . . 8 6/. . . . ./1 3 . . ./7 9 5 . ."),
        ("shear-horizontal", "1 2 . . ./3 4 . . ./5 6 . . ./. . . 7 8/. . . . 9"),
        ("outward", "1 . . . 2/3 . . . 4/5 . . . 6/7 . . . ./9 . . . 8"),
        ("inward", ". . 1 2 ./. . 3 4 ./. . 5 6 ./. . 7 8 ./. . 9 . ."),
    ];
    assert_eq!(settled.map(|(name, _)| name), Gravity::ALL.map(Gravity::name));
    for (name, expected) in settled {
        let mut actual = board(loose);
        actual.settle(parse(name).unwrap());
        assert_eq!(actual, board(expected), "{name}");
    }
}

#[test]
fn outward_and_inward_pack_the_rows_first() {
    let mut outward = board(". 1 . ./2 . . ./. . . ./. . . .");
    let mut inward = outward.clone();
    outward.settle(Gravity::Outward);
    inward.settle(Gravity::Inward);
    assert_eq!(outward, board("1 . . ./2 . . ./. . . ./. . . ."));
    assert_eq!(inward, board(". 1 . ./. 2 . ./. . . ./. . . ."));
}

#[test]
fn falls_equal_the_plain_rule_and_can_be_taken_back() {
    let mut dice = Dice::new(3, 0);
    for gravity in Gravity::ALL.repeat(40) {
        let size = random_size(&mut dice, 8, 7);
        let loose = scattered(&mut dice, size, 3, 85);
        let mut grid = Grid::of(&loose);
        grid.settle(gravity);
        let mut layout = Layout::new(loose, gravity);
        let (opening, mut trail) = (layout.clone(), Trail::new());
        while let Some(pair) = random_pair(&mut dice, layout.board()) {
            layout.remove_for_now(layout.joined(pair).unwrap(), &mut trail);
            grid.remove(pair, gravity);
            assert_eq!(Grid::of(layout.board()), grid, "{gravity:?}");
            let present = layout.tiles().iter().filter(|tile| tile.present);
            assert_eq!(
                &Board::new(size, present.map(|tile| (tile.cell, tile.kind))),
                layout.board()
            );
        }
        assert_eq!(Grid::of(layout.board()), grid, "{gravity:?}");
        layout.restore(&mut trail, 0);
        assert_eq!((layout.board(), layout.tiles()), (opening.board(), opening.tiles()));
    }
}

#[test]
fn names_are_read_as_people_type_them() {
    assert_eq!(parse(" Split_Vertical "), Ok(Gravity::SplitVertical));
    assert_eq!(parse("ｄｏｗｎ"), Ok(Gravity::Down));
    let problem = parse("sideways").unwrap_err().to_string();
    assert!(problem.contains("sideways") && problem.contains("shear-horizontal"));
    for gravity in Gravity::ALL {
        assert_eq!(serde_json::to_value(gravity).unwrap(), gravity.name());
    }
}
