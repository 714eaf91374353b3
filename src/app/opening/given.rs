//! A board that the player gives outright: pasted, typed, or in a file.

use std::path::Path;

use crate::formats::board::chat::{self, Found};
use crate::formats::board::notation::{self, MOST_MOVES, Reconstruction};
use crate::formats::board::{self, BoardTextError, MovesFlaw};
use crate::formats::slidysim::Timed;
use crate::formats::text;
use crate::game::{Series, Setup};
use crate::i18n::{Message, msg};
use crate::rules::slide::Tile;
use crate::rules::{Millis, link, slide};

/// Of each move, in a solution that has no times.
const EVEN_PACE: Millis = 250;
/// As in the longest marathon.
const MOST_BOARDS: usize = slide::MARATHONS[slide::MARATHONS.len() - 1] as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Given {
    Board(Setup),
    /// Scrambles with the timed moves that solve them, which are watched.
    Solved(Setup, Vec<(Millis, Tile)>),
}

impl Given {
    pub const EXTENSIONS: [&str; 3] = ["txt", "csv", "tsv"];

    pub fn is_file_name(path: &Path) -> bool {
        let ending = path.extension().unwrap_or_default();
        Self::EXTENSIONS.iter().any(|it| ending.eq_ignore_ascii_case(it))
    }

    /// A file holds one board and nothing else, or a series of scrambles.
    pub fn load(path: &Path) -> Result<Self, Message> {
        text::require_regular_file(path)?;
        let text = text::read(path, text::LIMIT)?;
        let given = Self::linked(&text).unwrap_or_else(|| Self::read(&text));
        let given = given.or_else(|why| match &chat::boards(&text)[..] {
            found if is_series(found) => Self::series(found),
            _ => Err(why),
        });
        given.map_err(|cause| text::about_file(path, cause))
    }

    /// The solve of the first replay link in a text, if it has one.
    pub fn linked(text: &str) -> Option<Result<Self, Message>> {
        Some(Timed::find(text)?.map_err(Message::from).map(|Timed { solve, times }| {
            Self::Solved(Setup::Slide(solve.scramble), times.into_iter().zip(solve.tiles).collect())
        }))
    }

    /// In a message, which may have other words too. `None` if nothing in it is like a board.
    pub fn find(text: &str) -> Option<Result<Self, Message>> {
        let whole = Self::read_pasted(text);
        let scramble = notation::read(text);
        if whole.is_ok() || scramble.is_ok() || notation::bare(text).is_some() {
            return Some(whole);
        }
        // A word such as “look” begins like moves, and is none.
        let has_wrong_moves = matches!(
            scramble,
            Err(BoardTextError::Moves(flaw)) if !matches!(flaw, MovesFlaw::NotAMove(_))
        );
        let part = match &chat::boards(text)[..] {
            [] => return (has_wrong_moves || board::is_like_link(text)).then_some(whole),
            found if is_series(found) => Self::series(found),
            [one] if board::slide(&one.board).is_ok() => notation::reconstruct(one)
                .map_err(Message::from)
                .and_then(|it| Self::sliding(vec![it])),
            [one] => Self::read_pasted(&one.board),
            _ => return Some(whole),
        };
        let drops_moves = has_wrong_moves && matches!(part, Ok(Self::Board(_)));
        Some(if drops_moves { whole } else { part })
    }

    /// No text is both: a sliding board has each tile once, and a link board each kind in pairs.
    fn read(text: &str) -> Result<Self, Message> {
        let not_slide = match notation::read(text) {
            Ok(read) => return Self::sliding(vec![read]),
            Err(why @ BoardTextError::Moves(_)) => return Err(why.into()),
            Err(why) => why,
        };
        let link = || -> Result<_, Message> { Ok(link::Setup::given(board::link(text)?)?) };
        match (link(), notation::bare(text)) {
            (Ok(setup), bare) if bare.is_none() || setup.board.size().rows > 1 => {
                Ok(Self::Board(Setup::Link(setup)))
            }
            (_, Some(bare)) => Self::sliding(vec![bare.map_err(BoardTextError::Moves)?]),
            (Err(not_link), _) if !board::is_like_sliding(text) => Err(not_link),
            _ => Err(not_slide.into()),
        }
    }

    /// A field holds one line, and so runs a link-match board's rows together.
    fn read_pasted(text: &str) -> Result<Self, Message> {
        let is_link_row = || {
            let is_one_row = board::link(text).is_ok_and(|it| it.size().rows == 1);
            is_one_row && !board::is_like_sliding(text)
        };
        match Self::read(text) {
            Err(_) if is_link_row() => Err(msg!(
                "A link-match board needs a line for each row. Paste it into the window, and not into a field."
            )),
            read => read,
        }
    }

    fn series(found: &[Found]) -> Result<Self, Message> {
        if found.len() > MOST_BOARDS {
            return Err(msg!("There are too many scrambles. The limit is {}.", MOST_BOARDS));
        }
        let read = |found| -> Result<_, Message> {
            let read = notation::reconstruct(found)?;
            slide::Game::new(read.scramble.clone())?;
            Ok(read)
        };
        let numbered = (1_usize..).zip(found).map(|(number, found)| {
            read(found).map_err(|why| msg!("Scramble {} cannot be played. {}", number, why))
        });
        Self::sliding(numbered.collect::<Result<_, _>>()?)
    }

    /// Of one scramble or more.
    fn sliding(read: Vec<Reconstruction>) -> Result<Self, Message> {
        let tiles: Vec<Tile> = read.iter().flat_map(|it| &it.tiles).copied().collect();
        let unsolved = read.iter().position(|it| it.tiles.is_empty());
        let mut later: Vec<_> = read.into_iter().map(|it| it.scramble).collect();
        let first = later.remove(0);
        slide::Game::new(first.clone())?;
        let setup = if later.is_empty() {
            Setup::Slide(first)
        } else {
            Setup::Series(Series { first, later })
        };
        match unsolved {
            _ if tiles.is_empty() => Ok(Self::Board(setup)),
            Some(place) => {
                Err(msg!("Scramble {} has no solution after it, though others have.", place + 1))
            }
            None if tiles.len() > MOST_MOVES => {
                Err(BoardTextError::Moves(MovesFlaw::TooMany).into())
            }
            None => Ok(Self::Solved(setup, (0..).map(|it| it * EVEN_PACE).zip(tiles).collect())),
        }
    }
}

/// One board with a slip in it may fall into parts too, but then few of those are scrambles.
fn is_series(found: &[Found]) -> bool {
    let scrambles = found.iter().filter(|it| board::slide(&it.board).is_ok());
    found.len() > 1 && 2 * scrambles.count() >= found.len()
}
