//! Level files: the campaign's, and a player's own.

mod shape;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::path::Path;

use crate::formats::text::{self, Form};
use crate::i18n::{Message, msg};
use crate::rules::Size;
use crate::rules::link::{Allowance, COLUMNS, Gravity, KINDS, MOST_TOOLS, Plan, ROWS, SECONDS};

const KEYS: [&str; 12] = [
    "name",
    "columns",
    "rows",
    "kinds",
    "tiles",
    "gravity",
    "seconds",
    "hints",
    "bombs",
    "refreshes",
    "stars",
    "shape",
];
const DEFAULT_TILES: &str = "classic";
const DEFAULT_HINTS: u8 = 3;
const DEFAULT_BOMBS: u8 = 1;
const DEFAULT_REFRESHES: u8 = 2;
const STAR_SCORES: RangeInclusive<u32> = 0..=1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    /// The key of a tile set.
    pub tiles: String,
    pub plan: Plan,
}

impl Level {
    /// `tile_sets` are the keys that the file may name.
    pub fn load(path: &Path, tile_sets: &[&str]) -> Result<Self, Message> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::parse(&text::read(path, text::LIMIT)?, &stem, tile_sets)
            .map_err(|problem| text::about_file(path, problem))
    }

    pub(crate) fn parse(
        text: &str,
        default_name: &str,
        tile_sets: &[&str],
    ) -> Result<Self, Message> {
        let form = Form::parse(text)?;
        if let Some(problem) = form.unknown_keys(&KEYS).into_iter().next() {
            return Err(problem);
        }
        let name = form.text("name")?.filter(|name| !name.trim().is_empty());
        let tiles = form.choice("tiles", tile_sets)?;
        Ok(Self {
            name: text::excerpt(name.as_deref().unwrap_or(default_name)),
            tiles: tiles.map_or(DEFAULT_TILES, |at| tile_sets[at]).to_owned(),
            plan: plan(&form)?,
        })
    }
}

fn plan(form: &Form) -> Result<Plan, Message> {
    let shape = (form.text("shape")?)
        .map(|typed| shape::read(&typed).map_err(|problem| at_key(form, "shape", problem)))
        .transpose()?;
    let size = Size::new(
        side(
            form,
            "columns",
            COLUMNS,
            shape.as_ref().map(|rows| rows[0].len()),
        )?,
        side(form, "rows", ROWS, shape.as_ref().map(Vec::len))?,
    );
    let kinds = small_number(form, "kinds", &KINDS)?.ok_or_else(|| {
        msg!("The level must say how many kinds of tile it has. Add a line such as kinds = 4, from {} to {}.", *KINDS.start(), *KINDS.end())
    })?;
    let gravity = form.choice("gravity", &Gravity::ALL.map(Gravity::name))?;
    let gravity = gravity.map_or(Gravity::None, |at| Gravity::ALL[at]);
    let tools = [
        allowance(form, "hints", DEFAULT_HINTS)?,
        allowance(form, "bombs", DEFAULT_BOMBS)?,
        allowance(form, "refreshes", DEFAULT_REFRESHES)?,
    ];
    let mut plan = Plan::unchecked(size, kinds, gravity, seconds(form)?, tools);
    plan.rules.stars = stars(form)?;
    plan.shape = shape;
    let at_fault = if plan.cells().len() % 2 == 1 {
        "shape"
    } else {
        "kinds"
    };
    plan.check()
        .map_err(|problem| at_key(form, at_fault, problem))?;
    Ok(plan)
}

fn side(
    form: &Form,
    key: &str,
    allowed: RangeInclusive<u8>,
    drawn: Option<usize>,
) -> Result<u8, Message> {
    match (small_number(form, key, &allowed)?, drawn) {
        (Some(stated), Some(drawn)) if usize::from(stated) != drawn => Err(refuse(
            form,
            key,
            msg!("{} to agree with the shape, or be left out", drawn),
        )),
        (_, Some(drawn)) => Ok(drawn as u8),
        (Some(stated), None) => Ok(stated),
        (None, None) => Err(msg!(
            "The level must have a size or a shape. Add a line such as {} = 6, from {} to {}.",
            key,
            *allowed.start(),
            *allowed.end()
        )),
    }
}

fn small_number(
    form: &Form,
    key: &str,
    allowed: &RangeInclusive<u8>,
) -> Result<Option<u8>, Message> {
    let number = form.number(key, u32::from(*allowed.start())..=u32::from(*allowed.end()))?;
    Ok(number.map(|number| number as u8))
}

fn allowance(form: &Form, key: &str, default: u8) -> Result<Allowance, Message> {
    match small_number(form, key, &(0..=MOST_TOOLS)) {
        Ok(count) => Ok(Allowance::Count(count.unwrap_or(default))),
        Err(_) if form.choice(key, &["unlimited"]).is_ok() => Ok(Allowance::Unlimited),
        Err(_) => Err(refuse(
            form,
            key,
            msg!("a whole number from 0 to {}, or “unlimited”", MOST_TOOLS),
        )),
    }
}

/// The settings write no time limit as `none`, so a level may too.
fn seconds(form: &Form) -> Result<Option<u32>, Message> {
    match form.number("seconds", SECONDS) {
        Err(_) if form.choice("seconds", &["none"]).is_ok() => Ok(None),
        read => read,
    }
}

fn stars(form: &Form) -> Result<Option<[u32; 2]>, Message> {
    match form.numbers("stars", STAR_SCORES)?.as_deref() {
        None => Ok(None),
        Some(&[two, three]) if two <= three => Ok(Some([two, three])),
        Some(_) => Err(refuse(
            form,
            "stars",
            msg!("the scores for two and for three stars, the lower first, as in [400, 600]"),
        )),
    }
}

fn refuse(form: &Form, key: &str, allowed: Message) -> Message {
    form.refuse(key, allowed.clone()).unwrap_or(allowed)
}

fn at_key(form: &Form, key: &str, problem: Message) -> Message {
    msg!(
        "Line {}: {} cannot be used. {}",
        form.line(key).unwrap_or(1),
        key,
        problem
    )
}
