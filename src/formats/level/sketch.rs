//! A level as it is being made. It need not be playable, until it is written as a level file.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use toml_edit::{Array, Value};

use super::drawn::Shape;
use super::file::{DEFAULT_TILES, Level, TOOLS};
use crate::formats::text::{self, Amendment};
use crate::rules::link::{Allowance, Goal, Gravity, KINDS, Plan, PlanError, Scatter, deal, prove};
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

impl Sketch {
    pub fn blank() -> Self {
        Self {
            name: String::new(),
            tiles: DEFAULT_TILES.into(),
            shape: Shape::empty(BLANK),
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
            shape: Shape::of(plan),
            kinds: plan.fixed.is_none().then_some(plan.kinds),
            gravity: plan.rules.gravity,
            seconds: plan.rules.seconds(),
            tools: plan.rules.allowances(),
            stars: plan.rules.star_scores(),
            goal: plan.rules.goal,
            scatter: plan.scatter,
        }
    }

    pub fn kinds(&self) -> u8 {
        if self.shape.is_fixed() {
            return self.shape.board().tiles().map(|it| it.1).collect::<HashSet<_>>().len() as u8;
        }
        let fitting = (self.shape.tiles() / TILES_FOR_A_KIND).clamp(1, MOST_KINDS_UNASKED);
        self.kinds.unwrap_or(fitting as u8).min(*KINDS.end())
    }

    /// Gives every tile a face for good: those of a deal, if the level has one.
    pub fn fix(&mut self) {
        if self.shape.is_fixed() {
            return;
        }
        let plan = self.plan().ok().filter(|plan| prove(plan).is_ok());
        let dealt = plan.map(|plan| deal(&plan, 0, 0).board);
        self.shape = Shape::fixed(&dealt.unwrap_or_else(|| self.shape.board()));
        (self.kinds, self.scatter) = (None, Scatter::default());
    }

    /// The drawn tiles whose cells gravity will empty.
    pub fn toppling(&self) -> Vec<Cell> {
        let drawn = self.shape.board();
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
        let (size, kinds) = (self.shape.size(), self.kinds());
        let mut plan = Plan::unchecked(size, kinds, self.gravity, self.seconds, self.tools);
        if self.shape.is_fixed() {
            plan = plan.fixed_to(self.shape.board());
        } else {
            (plan.shape, plan.scatter) = (Some(self.shape.rows()), self.scatter);
        }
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
        if changed.iter().any(|(key, _)| ["shape", "board"].contains(key)) {
            changed.extend([("columns", None), ("rows", None)]);
        }
        let amendment = |(key, value)| Amendment { key, value, comment: String::new() };
        text::amend(text, changed.into_iter().map(amendment)).unwrap_or_else(|| self.to_toml(None))
    }

    /// `None` for a key that is left out.
    fn values(&self) -> Vec<(&'static str, Option<Value>)> {
        let number = |number: u32| Value::from(i64::from(number));
        let (falls, is_dealt) = (self.gravity != Gravity::None, !self.shape.is_fixed());
        let mut values = vec![
            ("name", Some(self.name.as_str().into())),
            ("tiles", Some(self.tiles.as_str().into())),
            ("kinds", is_dealt.then(|| number(self.kinds().into()))),
            ("gravity", falls.then(|| self.gravity.name().into())),
            ("goal", (!self.goal.is_clear()).then(|| self.goal.name().into())),
            ("seconds", self.seconds.map(number)),
        ];
        values.extend(TOOLS.into_iter().zip(self.tools).map(|((key, _), tool)| match tool {
            Allowance::Count(count) => (key, Some(number(count.into()))),
            Allowance::Unlimited => (key, Some("unlimited".into())),
        }));
        let scattered = Scatter::KEYS.into_iter().zip(self.scatter.counts());
        values.extend(
            scattered
                .map(|(key, count)| (key, (is_dealt && count > 0).then(|| number(count.into())))),
        );
        values.extend([
            ("stars", self.stars.map(|scores| Array::from_iter(scores.map(number)).into())),
            ("shape", is_dealt.then(|| (self.shape.rows().join("\n") + "\n").into())),
            ("board", (!is_dealt).then(|| format!("{}\n", self.shape.board()).into())),
        ]);
        values
    }
}
