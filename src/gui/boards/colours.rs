//! Which numbered sliding tiles share a colour.

use crate::formats::settings::Colours;
use crate::rules::Size;
use crate::rules::slide::Grids;

/// Of the two halves that are being sorted: a warm colour and a cold one.
const HALVES: [i32; 2] = [0, 3];
/// Of a tile that is not in the part in hand.
const PLAIN: i32 = -1;

/// For each tile, a place in the theme's row colours, which go round.
pub fn of(size: Size, colours: Colours, grids: &Grids) -> impl Iterator<Item = i32> + use<> {
    let (in_hand, halves) = (grids.in_hand, grids.halves());
    size.cells().map(move |home| match (colours, halves) {
        (Colours::Rows, _) => i32::from(home.row) - 1,
        (Colours::Columns, _) => i32::from(home.column) - 1,
        (Colours::Fringes, _) => i32::from(home.row.min(home.column)) - 1,
        (Colours::Grids, _) if !in_hand.contains(home) => PLAIN,
        (Colours::Grids, Some([_, second])) => HALVES[usize::from(second.contains(home))],
        (Colours::Grids, None) => in_hand.fringe(home).into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::slide::tests::board;

    #[test]
    fn grids_are_halves_until_those_are_sorted_and_then_fringes() {
        let size = Size::new(4, 4);
        let mut grids = Grids::new(size);
        let colours = |scheme, grids: &Grids| {
            let colours = of(size, scheme, grids).map(|it| it.to_string());
            colours.collect::<String>().replace("-1", ".")
        };
        assert_eq!(colours(Colours::Columns, &grids), "0123012301230123");
        assert_eq!(colours(Colours::Fringes, &grids), "0000011101220123");
        assert_eq!(colours(Colours::Grids, &grids), "0000000033333333");
        grids.follow(&board("8 7 6 5/4 3 2 1/9 10 11 12/13 14 15 0"));
        assert_eq!(colours(Colours::Grids, &grids), "00000111........");
        grids.follow(&board("1 2 3 4/5 6 7 8/15 10 11 12/13 14 9 0"));
        assert_eq!(colours(Colours::Grids, &grids), "........00000111");
    }
}
