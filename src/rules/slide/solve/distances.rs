//! Builds a pattern's table, by a breadth-first search from the goal.
//!
//! The table has a bit for each zone and order: the second lowest of the fewest moves. That is
//! enough, as a move of the pattern changes those by exactly one (Clausecker and Reinefeld, 2019).

use super::links::{Link, NO_LINK, Row};
use super::orders::{self, NO_TURN, Orders};

const WORD: usize = u64::BITS as usize;
const ZONES_BETWEEN_REPORTS: usize = 1 << 9;

/// A bit for each order, in whole words.
pub fn bits_of_a_zone(tiles: usize) -> usize {
    orders::count(tiles).next_multiple_of(WORD)
}

/// For a pattern of so many tiles, which are home in the zone `goal`. `None` if it is told to stop.
pub fn table(
    tiles: usize,
    goal: usize,
    links: &[Row],
    orders: &Orders,
    keep_going: &mut dyn FnMut() -> bool,
) -> Option<Vec<u8>> {
    let (zones, words) = (links.len(), bits_of_a_zone(tiles) / WORD);
    let [mut table, mut seen, mut reached] = [(); 3].map(|()| vec![0_u64; zones * words]);
    reached[goal * words] = 1;
    // A zone's distances are all odd or all even, so no layer writes to a zone that it reads.
    let (mut layer, mut is_next) = (vec![goal], vec![false; zones]);
    let (mut fresh, mut listed, mut moves) = (vec![0; words], Vec::new(), 0);
    while !layer.is_empty() {
        for (done, &zone) in layer.iter().enumerate() {
            if done.is_multiple_of(ZONES_BETWEEN_REPORTS) {
                keep_going().then_some(())?;
            }
            listed.clear();
            for (word, at) in (zone * words..).take(words).enumerate() {
                let mut bits = std::mem::take(&mut reached[at]) & !seen[at];
                fresh[word] = bits;
                seen[at] |= bits;
                table[at] |= bits * (moves >> 1 & 1);
                while bits != 0 {
                    listed.push((word * WORD) as u16 + bits.trailing_zeros() as u16);
                    bits &= bits - 1;
                }
            }
            if listed.is_empty() {
                continue;
            }
            for &link in links[zone].iter().filter(|&&link| link != NO_LINK) {
                let Link { zone, turn } = Link::from_bytes(link);
                is_next[usize::from(zone)] = true;
                let reached = &mut reached[usize::from(zone) * words..][..words];
                if turn == NO_TURN {
                    reached.iter_mut().zip(&fresh).for_each(|(word, fresh)| *word |= fresh);
                } else {
                    for &order in &listed {
                        let order = usize::from(orders.after(turn, order));
                        reached[order / WORD] |= 1 << (order % WORD);
                    }
                }
            }
        }
        layer.clear();
        layer.extend((0..zones).filter(|&zone| std::mem::take(&mut is_next[zone])));
        moves += 1;
    }
    Some(table.into_iter().flat_map(u64::to_le_bytes).collect())
}
