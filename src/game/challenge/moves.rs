//! A game's steps in few bytes. Like stands with like, so that it compresses well.

use serde::{Deserialize, Serialize};

use crate::game::{Action, Game, Record, json};
use crate::rules::link::Pair;
use crate::rules::{Cell, Millis, Step, link, slide};

/// It bounds the work of reading a line. Later refreshes are written out.
const MOST_DEALT_REFRESHES: usize = 200;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Moves {
    kinds: Vec<Kind>,
    /// Since the step before.
    waits: Vec<Millis>,
    /// A tile for each slide. For each pair a cell, and then which tile of its kind is the other.
    /// Both count from 0, in reading order.
    places: Vec<u16>,
    /// The JSON of each action that has no kind of its own.
    others: Vec<String>,
}

/// Lines hold places in this list, so it never changes.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Kind {
    Pair,
    Hint,
    Bomb,
    /// These three are what the seed deals.
    Refresh,
    FreeRefresh,
    NextStage,
    Slide,
    Other,
}

/// The game as far as its steps have come, for the boards that it deals.
struct Dealing {
    game: Game,
    seed: u32,
    refreshes: usize,
}

impl Moves {
    pub fn of(record: &Record) -> Option<Self> {
        let (mut moves, mut dealing, mut before) = (Self::default(), Dealing::new(record)?, 0);
        for Step { at, action } in &record.steps {
            moves.waits.push(at.checked_sub(std::mem::replace(&mut before, *at))?);
            let kind = moves.add(action, &mut dealing);
            moves.kinds.push(kind);
            dealing.game.apply(*at, action).ok()?;
        }
        Some(moves)
    }

    /// `None` if they are garbled. They end with the first that the rules refuse, if any.
    pub fn steps(self, unplayed: &Record) -> Option<Vec<Step<Action>>> {
        let (mut places, mut others) = (self.places.into_iter(), self.others.into_iter());
        let (mut steps, mut dealing, mut at) = (Vec::new(), Dealing::new(unplayed)?, 0);
        for (kind, wait) in self.kinds.into_iter().zip(self.waits) {
            let mut pair = || {
                let board = dealing.game.as_ref().link()?.board();
                let from = board.size().cells().nth(places.next()?.into())?;
                Some(Pair { from, to: partners(board, from).nth(places.next()?.into())? })
            };
            let action = match kind {
                Kind::Pair => Action::Link(link::Action::Pair(pair()?)),
                Kind::Hint => Action::Link(link::Action::Hint(pair()?)),
                Kind::Bomb => Action::Link(link::Action::Bomb(pair()?)),
                Kind::Refresh | Kind::FreeRefresh | Kind::NextStage => dealing.deal(kind)?,
                Kind::Slide => Action::Slide(slide::Action::Slide(places.next()?)),
                Kind::Other => {
                    Action::from_json(unplayed.code.mode.game(), &others.next()?).ok()?
                }
            };
            at = wait.checked_add(at)?;
            let is_refused = dealing.game.apply(at, &action).is_err();
            steps.push(Step { at, action });
            if is_refused {
                break;
            }
        }
        Some(steps)
    }

    fn add(&mut self, action: &Action, dealing: &mut Dealing) -> Kind {
        use link::Action as Link;
        let board = dealing.game.as_ref().link().map(|it| it.board().clone());
        let mut pair = |kind, pair: &Pair| {
            let board = board.as_ref()?;
            let partner = partners(board, pair.from).position(|it| it == pair.to)?;
            self.places.extend([board.size().index(pair.from) as u16, partner as u16]);
            Some(kind)
        };
        let mut dealt = |kind| {
            let counted = dealing.refreshes;
            let is_dealt = dealing.deal(kind).as_ref() == Some(action);
            dealing.refreshes = if is_dealt { dealing.refreshes } else { counted };
            is_dealt.then_some(kind)
        };
        let kind = match action {
            Action::Link(Link::Pair(it)) => pair(Kind::Pair, it),
            Action::Link(Link::Hint(it)) => pair(Kind::Hint, it),
            Action::Link(Link::Bomb(it)) => pair(Kind::Bomb, it),
            Action::Link(Link::Refresh(_)) => dealt(Kind::Refresh),
            Action::Link(Link::FreeRefresh(_)) => dealt(Kind::FreeRefresh),
            Action::Link(Link::NextStage(_)) => dealt(Kind::NextStage),
            Action::Slide(slide::Action::Slide(tile)) => {
                self.places.push(*tile);
                Some(Kind::Slide)
            }
            _ => None,
        };
        self.others.extend(kind.is_none().then(|| json(action)));
        kind.unwrap_or(Kind::Other)
    }
}

impl Dealing {
    fn new(record: &Record) -> Option<Self> {
        let game = Game::new(record.code, record.setup.clone()).ok()?;
        Some(Self { game, seed: record.code.seed, refreshes: 0 })
    }

    fn deal(&mut self, kind: Kind) -> Option<Action> {
        let game = self.game.as_ref().link()?;
        let is_due = match kind {
            Kind::NextStage => game.status() == link::Status::BetweenStages,
            _ => game.status() == link::Status::Playing && self.refreshes < MOST_DEALT_REFRESHES,
        };
        self.refreshes += usize::from(kind != Kind::NextStage);
        is_due.then(|| {
            Action::Link(match kind {
                Kind::NextStage => link::Action::NextStage(game.next_stage(self.seed).board),
                Kind::Refresh => link::Action::Refresh(game.refreshed(self.seed).board),
                _ => link::Action::FreeRefresh(game.refreshed(self.seed).board),
            })
        })
    }
}

fn partners(board: &link::Board, of: Cell) -> impl Iterator<Item = Cell> {
    let is_partner = move |&(cell, kind): &(Cell, _)| cell != of && board.kind(of) == Some(kind);
    board.tiles().filter(is_partner).map(|it| it.0)
}
