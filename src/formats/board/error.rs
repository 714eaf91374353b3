//! Why a text is no board.

use crate::rules::Size;
use crate::rules::slide::Tile;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardTextError {
    NoLinkBoard,
    NoSlideBoard,
    /// Lines are counted from 1.
    Line(usize, BoardFlaw),
    Moves(MovesFlaw),
}

/// Why the moves after a scramble are no solution of it. They are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MovesFlaw {
    /// Holds an excerpt of the word.
    NotAMove(String),
    TooMany,
    NoTileToMove {
        number: usize,
        letter: char,
    },
    PastTheGoal {
        number: usize,
    },
    Unfinished {
        moves: usize,
    },
    /// They solve it if each letter is the way that the gap goes.
    OfTheGap,
    /// With no scramble before them, they solve no board of a size that can be played.
    NoBoard,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardFlaw {
    BlankCell,
    /// This kind has no partner if the blank cells are empty. Holds an excerpt of the word.
    OddAmongBlanks(String),
    /// Such as `#N/A`, which would pass for a comment.
    SpreadsheetError(String),
    ColourCodes,
    /// A spreadsheet's numbers or letters for its rows and columns.
    Headings,
    /// It is no row of the link-match board whose size was given, and no query after that.
    NotAsSized {
        size_line: usize,
        rows: usize,
        columns: usize,
    },
    /// With no mark right after it.
    SlashInLinkBoard,
    /// A stone with a kind, or another mark with none. Holds an excerpt of the word.
    MisplacedMark(String),
    LinkBoardTooLarge,
    UnevenLinkRow {
        cells: usize,
        first: usize,
    },
    /// Only the first row differs, as a title would.
    OddFirstRow {
        cells: usize,
        others: usize,
    },
    UnevenSlideRow {
        cells: usize,
        first: usize,
    },
    SlideSize {
        columns: usize,
        rows: usize,
    },
    NotAsStated {
        found: Size,
        stated: Size,
    },
    /// A board on one line does not have the cells of the size before it.
    CountNotAsStated {
        cells: usize,
        stated: Size,
    },
    NotSquare {
        cells: usize,
    },
    /// Holds an excerpt of the word.
    NotATile(String, Size),
    /// Either may be the gap.
    Repeated {
        tile: Tile,
        missing: Tile,
    },
}
