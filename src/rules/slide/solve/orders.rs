//! Numbers the orders in which a pattern's tiles can be read off the board, and says how a move
//! changes the number. The rising order is 0, and the orders of fewer tiles come first.

const MOST_TILES: usize = 6;

/// One tile's going from a place in the order to another.
pub type Turn = u16;

/// The tile passes none of the others.
pub const NO_TURN: Turn = 0;

pub struct Orders {
    tiles: usize,
    /// By the turn, and then by the order before it.
    changes: Vec<u16>,
}

impl Orders {
    /// For patterns of up to so many tiles.
    pub fn new(tiles: usize) -> Self {
        // The orders as lists, by their numbers.
        let mut lists = vec![[0; MOST_TILES]];
        for last in 1..tiles {
            let longer = (0..=last as u8).rev().flat_map(|tile| {
                lists.iter().map(move |list| {
                    let mut list = list.map(|other| other + u8::from(other >= tile));
                    list[last] = tile;
                    list
                })
            });
            lists = longer.collect();
        }
        let swap = |place: usize| -> Vec<u16> {
            let swapped = lists.iter().copied().map(|mut list| {
                list.swap(place - 1, place);
                number(&list[..tiles])
            });
            swapped.collect()
        };
        let swaps: Vec<_> = (1..tiles).map(swap).collect();
        let mut changes = Vec::new();
        for was in 0..tiles {
            for is in 0..tiles {
                let passed = (was..is).chain((is..was).rev());
                let change =
                    |order| passed.clone().fold(order, |it, at| swaps[at][usize::from(it)]);
                changes.extend((0..lists.len() as u16).map(change));
            }
        }
        Self { tiles, changes }
    }

    pub fn turn(&self, was: u32, is: u32) -> Turn {
        if was == is {
            NO_TURN
        } else {
            ((was as usize * self.tiles + is as usize) * count(self.tiles)) as Turn
        }
    }

    #[inline]
    pub fn after(&self, turn: Turn, order: u16) -> u16 {
        self.changes[usize::from(turn) + usize::from(order)]
    }
}

pub fn count(tiles: usize) -> usize {
    (1..=tiles).product()
}

pub fn number<T: Ord>(tiles: &[T]) -> u16 {
    let digit = |place: usize| tiles[..place].iter().filter(|&it| *it > tiles[place]).count();
    (1..tiles.len()).rfold(0, |number, place| (number + digit(place)) * place) as u16
}
