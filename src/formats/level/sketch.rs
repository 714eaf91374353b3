//! A level as it is being made. It need not be playable, until it is written as a level file.

use serde::{Deserialize, Serialize};
use toml_edit::{Array, Value};

use super::file::{DEFAULT_TILES, Level, TOOLS};
use crate::formats::text::{self, Amendment};
use crate::rules::link::{
    Allowance, Board, COLUMNS, Goal, Gravity, HOLE, KINDS, Plan, PlanError, ROWS, Scatter, word_of,
};
use crate::rules::{Cell, Size};

/// With an even width, whatever is drawn in mirror symmetry has an even count.
const BLANK: Size = Size::new(14, 9);
/// Until the maker chooses, there is a kind for each this many tiles.
const TILES_FOR_A_KIND: usize = 6;
const MOST_KINDS_UNASKED: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sketch {
    pub name: String,
    pub tiles: String,
    pub shape: Shape,
    /// `None` follows the number of tiles.
    pub kinds: Option<u8>,
    pub gravity: Gravity,
    pub seconds: Option<u32>,
    pub tools: [Allowance; 3],
    pub stars: Option<[u32; 2]>,
    pub goal: Goal,
    pub scatter: Scatter,
}

/// A sign for each cell of a board that can be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Shape {
    size: Size,
    signs: Vec<char>,
}

impl Sketch {
    pub fn blank() -> Self {
        Self {
            name: String::new(),
            tiles: DEFAULT_TILES.into(),
            shape: Shape { size: BLANK, signs: vec![HOLE; BLANK.area()] },
            kinds: None,
            gravity: Gravity::None,
            seconds: None,
            tools: TOOLS.map(|(_, count)| Allowance::Count(count)),
            stars: None,
            goal: Goal::Clear,
            scatter: Scatter::default(),
        }
    }

    pub fn of(Level { name, tiles, plan }: &Level) -> Self {
        Self {
            name: name.clone(),
            tiles: tiles.clone(),
            shape: Shape { size: plan.size, signs: plan.signs() },
            kinds: Some(plan.kinds),
            gravity: plan.rules.gravity,
            seconds: plan.rules.seconds(),
            tools: plan.rules.allowances(),
            stars: plan.rules.star_scores(),
            goal: plan.rules.goal,
            scatter: plan.scatter,
        }
    }

    pub fn kinds(&self) -> u8 {
        let fitting = (self.shape.tiles() / TILES_FOR_A_KIND).clamp(1, MOST_KINDS_UNASKED);
        self.kinds.unwrap_or(fitting as u8).min(*KINDS.end())
    }

    /// The drawn tiles whose cells gravity will empty.
    pub fn toppling(&self) -> Vec<Cell> {
        let words = self.shape.size.cells().zip(self.shape.signs.iter().copied().map(word_of));
        let drawn = Board::of_words(self.shape.size, words);
        let mut settled = drawn.clone();
        settled.settle(self.gravity);
        let cells = drawn.tiles().map(|(cell, _)| cell);
        cells.filter(|&cell| settled.kind(cell).is_none()).collect()
    }

    /// The plan has passed its checks, but no deal has been tried, so it may still have none.
    pub fn plan(&self) -> Result<Plan, PlanError> {
        if self.shape.tiles() == 0 {
            return Err(PlanError::NoTiles);
        }
        let (size, kinds) = (self.shape.size, self.kinds());
        let mut plan = Plan::unchecked(size, kinds, self.gravity, self.seconds, self.tools);
        (plan.shape, plan.scatter) = (Some(self.shape.clone().into()), self.scatter);
        (plan.rules.stars, plan.rules.goal) = (self.stars, self.goal);
        plan.check().map(|()| plan)
    }

    /// Its plan is checked only as far as [`Self::plan`] checks it.
    pub fn level(&self, default_name: &str) -> Result<Level, PlanError> {
        let name = text::excerpt(&self.name);
        let name = if name.is_empty() { default_name.into() } else { name };
        Ok(Level { name, tiles: self.tiles.clone(), plan: self.plan()? })
    }

    /// A level file. Given the text that it was read from, and the sketch that it was then, only
    /// what has changed is written again, and a person's comments stay.
    pub fn to_toml(&self, source: Option<(&str, &Self)>) -> String {
        let (text, before) = source.map_or(("", Vec::new()), |(text, it)| (text, it.values()));
        let mut changed = self.values();
        let written = |value: &Option<Value>| value.as_ref().map(Value::to_string);
        changed.retain(|new| {
            !before.iter().any(|old| old.0 == new.0 && written(&old.1) == written(&new.1))
        });
        if changed.iter().any(|(key, _)| *key == "shape") {
            changed.extend([("columns", None), ("rows", None)]);
        }
        let amendment = |(key, value)| Amendment { key, value, comment: String::new() };
        text::amend(text, changed.into_iter().map(amendment)).unwrap_or_else(|| self.to_toml(None))
    }

    /// `None` for a key that is left out.
    fn values(&self) -> Vec<(&'static str, Option<Value>)> {
        let number = |number: u32| Value::from(i64::from(number));
        let falls = self.gravity != Gravity::None;
        let mut values = vec![
            ("name", Some(self.name.as_str().into())),
            ("tiles", Some(self.tiles.as_str().into())),
            ("kinds", Some(number(self.kinds().into()))),
            ("gravity", falls.then(|| self.gravity.name().into())),
            ("goal", (!self.goal.is_clear()).then(|| self.goal.name().into())),
            ("seconds", self.seconds.map(number)),
        ];
        values.extend(TOOLS.into_iter().zip(self.tools).map(|((key, _), tool)| match tool {
            Allowance::Count(count) => (key, Some(number(count.into()))),
            Allowance::Unlimited => (key, Some("unlimited".into())),
        }));
        let scattered = Scatter::KEYS.into_iter().zip(self.scatter.counts());
        values
            .extend(scattered.map(|(key, count)| (key, (count > 0).then(|| number(count.into())))));
        let rows: Vec<String> = self.shape.clone().into();
        values.extend([
            ("stars", self.stars.map(|scores| Array::from_iter(scores.map(number)).into())),
            ("shape", Some((rows.join("\n") + "\n").into())),
        ]);
        values
    }
}

impl Shape {
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn sign(&self, cell: Cell) -> char {
        if self.size.contains(cell) { self.signs[self.size.index(cell)] } else { HOLE }
    }

    pub fn paint(&mut self, cell: Cell, sign: char) {
        if self.size.contains(cell) {
            self.signs[self.size.index(cell)] = sign;
        }
    }

    pub fn tiles(&self) -> usize {
        self.signs.iter().map(|&sign| usize::from(word_of(sign).kind)).sum()
    }

    /// Keeps the drawing centred, and clamps each side to what can be played.
    pub fn resize(&mut self, columns: u8, rows: u8) {
        let size = Size::new(
            columns.clamp(*COLUMNS.start(), *COLUMNS.end()),
            rows.clamp(*ROWS.start(), *ROWS.end()),
        );
        let from = |place: u8, new: u8, old: u8| (place + old / 2).saturating_sub(new / 2);
        let signs = size.cells().map(|Cell { row, column }| {
            let row = from(row, size.rows, self.size.rows);
            self.sign(Cell::new(row, from(column, size.columns, self.size.columns)))
        });
        (self.signs, self.size) = (signs.collect(), size);
    }
}

impl From<Shape> for Vec<String> {
    fn from(shape: Shape) -> Self {
        shape.signs.chunks(shape.size.columns.into()).map(String::from_iter).collect()
    }
}

impl TryFrom<Vec<String>> for Shape {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        let side = |length: usize| u8::try_from(length).unwrap_or(0);
        let size = Size::new(side(rows.first().map_or(0, String::len)), side(rows.len()));
        let is_row = |row: &String| row.is_ascii() && row.len() == usize::from(size.columns);
        let fits =
            COLUMNS.contains(&size.columns) && ROWS.contains(&size.rows) && rows.iter().all(is_row);
        let signs = rows.concat().chars().collect();
        fits.then_some(Self { size, signs }).ok_or("no shape that can be played")
    }
}
