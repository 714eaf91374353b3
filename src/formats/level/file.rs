//! A level's keys.

use std::ops::RangeInclusive;
use std::path::Path;

use super::shape::{self, ShapeError};
use crate::formats::board::{self, BoardTextError};
use crate::formats::text::{self, Allowed, FileError, Form, FormError};
use crate::rules::Size;
use crate::rules::link::{
    Allowance, COLUMNS, Goal, Gravity, KINDS, MOST_TOOLS, Plan, PlanError, ROWS, SECONDS, Scatter,
    prove,
};

pub(super) const DEFAULT_TILES: &str = "classic";
/// Each tool's key, and what a level has without it.
pub(super) const TOOLS: [(&str, u8); 3] = [("hints", 3), ("bombs", 1), ("refreshes", 2)];
/// No level scatters more of one mark than the largest board has cells.
const MOST_SCATTERED: u16 = 960;
const STAR_SCORES: RangeInclusive<u32> = 0..=1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    /// The key of a tile set.
    pub tiles: String,
    pub plan: Plan,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelError {
    Form(FormError),
    NoKinds,
    /// Neither this key nor a shape is there.
    NoSize {
        key: &'static str,
        allowed: RangeInclusive<u8>,
    },
    Shape {
        line: usize,
        error: ShapeError,
    },
    Board {
        line: usize,
        error: BoardTextError,
    },
    /// A fixed board leaves this key nothing to say.
    BesideBoard {
        line: usize,
        key: &'static str,
    },
    /// The values do not go together, and this key is the one to change.
    Plan {
        line: usize,
        key: &'static str,
        error: PlanError,
    },
}

impl From<FormError> for LevelError {
    fn from(error: FormError) -> Self {
        Self::Form(error)
    }
}

impl Level {
    /// An export gets the first, which a double-click opens. The second belongs to other programs too.
    pub const EXTENSIONS: [&str; 2] = ["lslevel", "toml"];

    /// `tile_sets` are the keys that the file may name.
    pub fn is_file_name(path: &Path) -> bool {
        let ending = path.extension().unwrap_or_default();
        Self::EXTENSIONS.iter().any(|it| ending.eq_ignore_ascii_case(it))
    }

    pub fn load(path: &Path, tile_sets: &[&str]) -> Result<Self, FileError<LevelError>> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        text::load(path, text::LIMIT, |text| Self::parse(text, &stem, tile_sets))
    }

    pub fn parse(text: &str, default_name: &str, tile_sets: &[&str]) -> Result<Self, LevelError> {
        let form = Form::parse(text)?;
        if let Some(problem) = form.unknown_keys(&keys()).into_iter().next() {
            return Err(problem.into());
        }
        let name = form.text("name")?.map(|name| text::excerpt(&name));
        let name = name.filter(|name| !name.is_empty());
        let tiles = form.choice("tiles", tile_sets)?;
        Ok(Self {
            name: name.unwrap_or_else(|| text::excerpt(default_name)),
            tiles: tiles.map_or(DEFAULT_TILES, |at| tile_sets[at]).to_owned(),
            plan: plan(&form)?,
        })
    }
}

/// Every key, in the order in which a message lists them.
fn keys() -> Vec<&'static str> {
    let basics = ["name", "columns", "rows", "kinds", "tiles", "gravity", "seconds"];
    let tools = TOOLS.map(|(key, _)| key);
    [&basics[..], &tools, &["stars", "goal"], &Scatter::KEYS, &["shape", "board"]].concat()
}

fn plan(form: &Form) -> Result<Plan, LevelError> {
    match form.text("board")? {
        Some(text) => fixed(form, &text),
        None => dealt(form),
    }
}

fn with_rules(form: &Form, size: Size, kinds: u8) -> Result<Plan, LevelError> {
    let gravity = form.choice("gravity", &Gravity::ALL.map(Gravity::name))?;
    let gravity = gravity.map_or(Gravity::None, |at| Gravity::ALL[at]);
    let [hints, bombs, refreshes] = TOOLS.map(|(key, default)| allowance(form, key, default));
    let tools = [hints?, bombs?, refreshes?];
    let mut plan = Plan::unchecked(size, kinds, gravity, seconds(form)?, tools);
    plan.rules.stars = stars(form)?;
    let goal = form.choice("goal", &Goal::ALL.map(Goal::name))?;
    plan.rules.goal = goal.map_or(Goal::Clear, |at| Goal::ALL[at]);
    Ok(plan)
}

fn fixed(form: &Form, text: &str) -> Result<Plan, LevelError> {
    let mut dealing = ["columns", "rows", "kinds", "shape"].into_iter().chain(Scatter::KEYS);
    if let Some((line, key)) = dealing.find_map(|key| Some((form.line(key)?, key))) {
        return Err(LevelError::BesideBoard { line, key });
    }
    let line = |key| form.line(key).unwrap_or(1);
    let board =
        board::link(text).map_err(|error| LevelError::Board { line: line("board"), error })?;
    let plan = with_rules(form, board.size(), 1)?.fixed_to(board);
    prove(&plan).map_err(|error| {
        let key = if matches!(error, PlanError::NoGoal(_)) { "goal" } else { "board" };
        LevelError::Plan { line: line(key), key, error }
    })?;
    Ok(plan)
}

fn dealt(form: &Form) -> Result<Plan, LevelError> {
    let line = |key| form.line(key).unwrap_or(1);
    let shape = form.text("shape")?.as_deref().map(shape::read).transpose();
    let shape = shape.map_err(|error| LevelError::Shape { line: line("shape"), error })?;
    let size = Size::new(
        side(form, "columns", COLUMNS, shape.as_ref().map(|rows| rows[0].len()))?,
        side(form, "rows", ROWS, shape.as_ref().map(Vec::len))?,
    );
    let kinds = form.number("kinds", KINDS)?.ok_or(LevelError::NoKinds)?;
    let mut plan = with_rules(form, size, kinds)?;
    plan.shape = shape;
    let mut counts = [0; Scatter::KEYS.len()];
    for (count, key) in counts.iter_mut().zip(Scatter::KEYS) {
        *count = form.number(key, 0..=MOST_SCATTERED)?.unwrap_or(0);
    }
    plan.scatter = Scatter::from_counts(counts);
    prove(&plan).map_err(|error| {
        let scattered = Scatter::KEYS.into_iter().zip(counts).filter(|it| it.1 > 0);
        let most_scattered = scattered.max_by_key(|it| it.1).map_or("shape", |it| it.0);
        let key = match error {
            PlanError::NoRoomForKinds { .. } => "kinds",
            PlanError::NoGoal(_) => "goal",
            PlanError::NoRoomForMarks { .. } => most_scattered,
            _ if plan.shape.is_none() => most_scattered,
            _ => "shape",
        };
        LevelError::Plan { line: line(key), key, error }
    })?;
    Ok(plan)
}

fn side(
    form: &Form,
    key: &'static str,
    allowed: RangeInclusive<u8>,
    drawn: Option<usize>,
) -> Result<u8, LevelError> {
    let stated = form.number(key, allowed.clone())?;
    let Some(drawn) = drawn else {
        return stated.ok_or(LevelError::NoSize { key, allowed });
    };
    let agreed = |_: &str| stated.filter(|&stated| usize::from(stated) == drawn);
    Ok(form.checked(key, Allowed::AsDrawn(drawn), agreed)?.unwrap_or(drawn as u8))
}

fn allowance(form: &Form, key: &str, default: u8) -> Result<Allowance, FormError> {
    let read = |key: &str| match form.number(key, 0..=MOST_TOOLS) {
        Ok(count) => count.map(Allowance::Count),
        Err(_) => form.choice(key, &["unlimited"]).ok().map(|_| Allowance::Unlimited),
    };
    Ok(form.checked(key, Allowed::Tools, read)?.unwrap_or(Allowance::Count(default)))
}

/// The settings write no time limit as `none`, so a level may too.
fn seconds(form: &Form) -> Result<Option<u32>, FormError> {
    match form.number("seconds", SECONDS) {
        Err(_) if form.choice("seconds", &["none"]).is_ok() => Ok(None),
        read => read,
    }
}

fn stars(form: &Form) -> Result<Option<[u32; 2]>, FormError> {
    let scores = form.numbers("stars", STAR_SCORES)?;
    form.checked("stars", Allowed::Stars, |_| match scores?[..] {
        [two, three] if two <= three => Some([two, three]),
        _ => None,
    })
}
