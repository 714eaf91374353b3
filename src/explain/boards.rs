//! What is wrong or doubtful in board text.

use crate::formats::board::{BoardFlaw, BoardTextError, Doubt, MovesFlaw, notation};
use crate::formats::gravity::UnknownGravity;
use crate::i18n::{Message, msg};
use crate::rules::link::{Gravity, LONGEST_SIDE};
use crate::rules::slide::{GAP, SIDES};

const MOST_KINDS_NAMED: usize = 10;

impl From<BoardTextError> for Message {
    fn from(error: BoardTextError) -> Self {
        match error {
            BoardTextError::NoLinkBoard => msg!(
                "There is no board here. Write one row on each line, with spaces between the cells."
            ),
            BoardTextError::NoSlideBoard => msg!(
                "There is no board here. Write one row of tiles on each line, with 0 for the gap."
            ),
            BoardTextError::Line(line, flaw) => at_line(line, flaw),
            BoardTextError::Moves(flaw) => in_moves(flaw),
        }
    }
}

fn in_moves(flaw: MovesFlaw) -> Message {
    match flaw {
        MovesFlaw::NotAMove(word) => msg!(
            "“{}” is not a run of moves. Write U, D, L and R, each with or without a count, as in URDL2.",
            word
        ),
        MovesFlaw::TooMany => {
            msg!("The solution is too long. The limit is {} moves.", notation::MOST_MOVES)
        }
        MovesFlaw::NoTileToMove { number, letter } => msg!(
            "Move {} of the solution is {}, but no tile can go that way there.",
            number,
            letter.to_string()
        ),
        MovesFlaw::PastTheGoal { number } => {
            msg!("The board is solved before move {}, but the solution goes on.", number)
        }
        MovesFlaw::Unfinished { moves } => {
            msg!("The solution ends after move {}, and the board is not solved then.", moves)
        }
        MovesFlaw::NoBoard => msg!(
            "These moves solve no board from 2×2 to 20×20. A letter is the way that a tile goes, and the gap ends in the last cell."
        ),
        MovesFlaw::OfTheGap => msg!(
            "This solution gives the way that the gap goes. Here a letter is the way that the tile goes: exchange U with D, and L with R."
        ),
    }
}

fn at_line(line: usize, flaw: BoardFlaw) -> Message {
    match flaw {
        BoardFlaw::BlankCell => msg!(
            "Line {}: a cell is left blank between separators. Write . or 0 for an empty cell.",
            line
        ),
        BoardFlaw::OddAmongBlanks(word) => msg!(
            "Line {}: “{}” occurs an odd number of times, if the blank cells are empty. Put # before a title, and write . or 0 for an empty cell.",
            line,
            word
        ),
        BoardFlaw::SpreadsheetError(value) => {
            msg!("Line {}: {} is a spreadsheet's error, not a cell.", line, value)
        }
        BoardFlaw::ColourCodes => msg!(
            "Line {}: the text holds a terminal's colour codes. Copy the board as plain text.",
            line
        ),
        BoardFlaw::Headings => {
            msg!("Line {}: the rows and columns have headings. Save the board without them.", line)
        }
        BoardFlaw::NotAsSized { size_line, rows, columns } => msg!(
            "Line {}: this does not fit the size on line {}, which asks for {} rows of {} cells. After the board, only queries of four numbers may follow.",
            line,
            size_line,
            rows,
            columns
        ),
        BoardFlaw::SlashInLinkBoard => msg!(
            "Line {}: a / in a link-match board must have a mark right after it: /stone, 7/ice, 7/lock, 7/key, 7/fuse5, 7/veil or 7/gift. Write each row on a line of its own.",
            line
        ),
        BoardFlaw::MisplacedMark(word) => msg!(
            "Line {}: “{}” is not a cell. A stone stands alone, as /stone, and any other mark follows a kind, as in 7/ice.",
            line,
            word
        ),
        BoardFlaw::LinkBoardTooLarge => msg!(
            "Line {}: the board is too large. The limit is {} columns and {} rows.",
            line,
            LONGEST_SIDE,
            LONGEST_SIDE
        ),
        BoardFlaw::UnevenLinkRow { cells, first } => msg!(
            "Line {}: the number of cells in this row is {}, but the first row has {}. Write . or 0 for an empty cell.",
            line,
            cells,
            first
        ),
        BoardFlaw::OddFirstRow { cells, others } => msg!(
            "Line {}: the number of cells in this row is {}, but the other rows have {}. Put # before a title, and write . or 0 for an empty cell.",
            line,
            cells,
            others
        ),
        BoardFlaw::UnevenSlideRow { cells, first } => msg!(
            "Line {}: the number of cells in this row is {}, but the first row has {}. Every row needs the same number.",
            line,
            cells,
            first
        ),
        BoardFlaw::SlideSize { columns, rows } => msg!(
            "Line {}: a sliding board has from {} to {} columns and rows, but this one is {}.",
            line,
            *SIDES.start(),
            *SIDES.end(),
            format!("{columns}x{rows}")
        ),
        BoardFlaw::NotAsStated { found, stated } => msg!(
            "Line {}: the board is {} (columns by rows), but the size above it says {}.",
            line,
            found.to_string(),
            stated.to_string()
        ),
        BoardFlaw::CountNotAsStated { cells, stated } => msg!(
            "Line {}: a {} board has {} cells, but this line has {}.",
            line,
            stated.to_string(),
            stated.area(),
            cells
        ),
        BoardFlaw::NotSquare { cells } => msg!(
            "Line {}: {} numbers do not make a square board. Put each row on a line of its own, or write / between the rows.",
            line,
            cells
        ),
        BoardFlaw::NotATile(word, size) => msg!(
            "Line {}: “{}” is not a tile of a {} board. Write the numbers from 1 to {}, and 0 or . for the gap.",
            line,
            word,
            size.to_string(),
            size.area() - 1
        ),
        BoardFlaw::Repeated { tile: GAP, missing } => {
            msg!("Line {}: there is more than one gap, and tile {} is missing.", line, missing)
        }
        BoardFlaw::Repeated { tile, missing: GAP } => msg!(
            "Line {}: tile {} appears twice, and there is no gap. Write 0 or . for the gap.",
            line,
            tile
        ),
        BoardFlaw::Repeated { tile, missing } => {
            msg!("Line {}: tile {} appears twice, and tile {} is missing.", line, tile, missing)
        }
    }
}

impl From<Doubt> for Message {
    fn from(doubt: Doubt) -> Self {
        match doubt {
            Doubt::OddKinds(words) => {
                let named = words.iter().take(MOST_KINDS_NAMED);
                let mut named: Vec<String> = named.map(|word| format!("“{word}”")).collect();
                named.extend((words.len() > MOST_KINDS_NAMED).then(|| "…".to_owned()));
                msg!(
                    "These kinds occur an odd number of times: {}. Put spaces or commas between the cells, and write . or 0 for an empty one.",
                    named.join(", ")
                )
            }
            Doubt::BlankAsKind(word) => {
                msg!("“{}” was read as a kind of tile. Write . or 0 for an empty cell.", word)
            }
            Doubt::Size(line) => msg!("Line {} was read as the board's size.", line),
            Doubt::Queries(line) => msg!("The queries from line {} on were left out.", line),
            Doubt::Packed => {
                msg!("Each line was read as one cell. Put spaces or commas between the cells.")
            }
        }
    }
}

impl From<UnknownGravity> for Message {
    fn from(UnknownGravity(typed): UnknownGravity) -> Self {
        msg!(
            "There is no gravity called “{}”. It must be one of these: {}.",
            typed,
            Gravity::ALL.map(Gravity::name).join(", ")
        )
    }
}
