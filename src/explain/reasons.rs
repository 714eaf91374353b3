//! Why each step of the method is as it is: three pictures for a lesson.

use crate::i18n::{Message, msg};
use crate::rules::slide::Tile;

pub struct Picture {
    pub board: &'static str,
    /// With none, it has the coach's marks.
    pub ringed: &'static [Tile],
    pub caption: Message,
}

#[rustfmt::skip]
pub fn of(lesson: u8) -> [Picture; 3] {
    let rows: [(_, &[Tile], _); 3] = match lesson {
        1 => [
            ("1 2/3 0", &[], msg!("This is solved: the numbers in reading order, and the gap last.")),
            ("1 2/0 3", &[], msg!("Only a tile beside the gap can move. A green arrow shows which to click.")),
            ("3 1/0 2", &[1, 2, 3], msg!("Three tiles can only go round. Keep turning them one way.")),
        ],
        2 => [
            ("5 2 3/0 1 4/7 8 6", &[], msg!("The red ring is on the tile in hand. The flag is where it is going.")),
            ("5 2 3/1 0 4/7 8 6", &[], msg!("After a slide, the gap is behind the tile. The green line takes it round to the front.")),
            ("1 0 7 4/9 2 3 8/5 6 11 12/13 10 14 15", &[], msg!("A tick means home for good. Never move a ticked tile again.")),
        ],
        3 => [
            ("1 2 5/4 0 3/7 6 8", &[2, 3], msg!("With 2 at home, 3 is locked out: the gap can reach the corner only by moving one of them.")),
            ("1 0 2/4 5 3/7 8 6", &[2, 3], msg!("So park 2 in the corner, and bring 3 below it. Then get the gap beside 2.")),
            ("1 2 3/4 5 0/7 8 6", &[2, 3], msg!("Slide 2 left and 3 up. Both are home.")),
        ],
        4 => [
            ("1 3 2/4 0 5/8 7 6", &[2, 3], msg!("3 is caught in a dead end. It cannot get below 2 while 2 stays there.")),
            ("1 5 0/4 6 2/7 3 8", &[2, 3], msg!("So 2 comes out again for a moment, and 3 goes well down, out of the way.")),
            ("1 0 2/4 5 3/7 8 6", &[2, 3], msg!("Put 2 back in the corner, bring 3 below it, and turn both in.")),
        ],
        5 => [
            ("1 2 3/4 5 8/0 6 7", &[4, 7], msg!("With two rows left, there is no room to do a row. Do the left column: 4 and 7.")),
            ("1 2 3/0 5 6/4 7 8", &[4, 7], msg!("Park 4 at the bottom, with 7 to its right. Then 4 goes up, and 7 goes left.")),
            ("1 2 3/4 8 5/7 0 6", &[5, 6, 8], msg!("The last three only need turning.")),
        ],
        9 => [
            ("1 2 3/7 0 5/4 6 8", &[4, 7], msg!("7 is caught above 4. It cannot get to the right of 4 while 4 stays there.")),
            ("1 2 3/5 8 7/0 4 6", &[4, 7], msg!("So 4 comes out again for a moment, and 7 goes well to the right, out of the way.")),
            ("1 2 3/0 5 6/4 7 8", &[4, 7], msg!("Put 4 back at the bottom, bring 7 to its right, and turn both in.")),
        ],
        6 => [
            ("1 2 3/8 6 0/5 7 4", &[1, 2, 3], msg!("First the top row: 1, then 2 and 3 together.")),
            ("1 2 3/4 8 5/7 0 6", &[4, 7], msg!("Then the left column: 4 and 7 together.")),
            ("1 2 3/4 5 6/7 8 0", &[5, 6, 8], msg!("The last three only need turning.")),
        ],
        7 => [
            ("1 2 3 9/6 11 0 4/5 14 7 12/13 10 8 15", &[3, 4], msg!("1, 2, 3 and then 4 fails: the gap can reach the corner only by moving 3 or 4.")),
            ("1 2 0 3/6 11 9 4/5 14 7 12/13 10 15 8", &[3, 4], msg!("So place only 1 and 2. Park 3 in the corner, with 4 below it.")),
            ("1 2 3 4/6 11 9 0/5 14 7 12/13 10 15 8", &[3, 4], msg!("Slide 3 left and 4 up. Both are home.")),
        ],
        10 => [
            ("1 2 3 4/5 6 7 8/0 12 10 15/9 13 11 14", &[9, 13], msg!("Go column by column. Park 9 at the bottom, with 13 to its right, and turn both in.")),
            ("1 2 3 4/5 6 7 8/9 0 12 15/13 10 14 11", &[10, 14], msg!("Do the same with 10 and 14. If a pair is swapped, take the larger well away first.")),
            ("1 2 3 4/5 6 7 8/9 10 12 15/13 14 0 11", &[11, 12, 15], msg!("The last three only need turning.")),
        ],
        _ => [
            ("1 2 3 4/6 11 9 0/5 14 7 12/13 10 15 8", &[1, 2, 3, 4], msg!("First the top row: 1, 2, then 3 and 4 together.")),
            ("1 2 3 4/5 6 7 8/14 12 0 9/11 15 10 13", &[5, 6, 7, 8], msg!("The second row is the same: 5, 6, then 7 and 8 together. If those are swapped, take 8 well away first.")),
            ("1 2 3 4/5 6 7 8/9 10 12 15/13 14 0 11", &[9, 10, 13, 14], msg!("Then 9 with 13, and 10 with 14. Turn the last three.")),
        ],
    };
    rows.map(|(board, ringed, caption)| Picture { board, ringed, caption })
}

#[cfg(test)]
mod tests {
    use crate::game::lessons::COURSE;
    use crate::rules::slide::tests::board;

    #[test]
    fn every_picture_is_a_position_that_can_come_up() {
        let pictures = COURSE.into_iter().flat_map(super::of).map(|picture| picture.board);
        let unsolvable: Vec<_> = pictures.filter(|it| board(it).unsolvable().is_some()).collect();
        assert_eq!(unsolvable, [""; 0]);
    }
}
