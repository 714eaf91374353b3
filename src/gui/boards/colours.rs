//! Which numbered sliding tiles share a colour.

use crate::formats::settings::Colours;
use crate::rules::{Cell, Size};

/// For each tile, a place in the theme's row colours.
pub fn of(size: Size, colours: Colours) -> impl Iterator<Item = i32> {
    size.cells().map(move |home| {
        i32::from(match colours {
            Colours::Rows => home.row - 1,
            Colours::Columns => home.column - 1,
            Colours::Fringes => home.row.min(home.column) - 1,
            Colours::Grids => grid(size, home),
        })
    })
}

/// How often the board must be halved, across its longer side, before a first half holds the cell.
fn grid(size: Size, cell: Cell) -> u8 {
    let (mut top, mut left, mut depth) = (0, 0, 0);
    while (size.rows - top).max(size.columns - left) > 2 {
        if size.rows - top >= size.columns - left {
            top += (size.rows - top) / 2
        } else {
            left += (size.columns - left) / 2
        }
        if cell.row <= top || cell.column <= left {
            break;
        }
        depth += 1;
    }
    depth
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_4x4_has_fringes_and_halves_of_halves() {
        let colours =
            |scheme| of(Size::new(4, 4), scheme).map(|it| it.to_string()).collect::<String>();
        assert_eq!(colours(Colours::Columns), "0123012301230123");
        assert_eq!(colours(Colours::Fringes), "0000011101220123");
        assert_eq!(colours(Colours::Grids), "0000000011221122");
        assert!(of(Size::new(10, 10), Colours::Grids).all(|colour| colour < 10));
    }
}
