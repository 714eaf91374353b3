//! The table of modes. Codes, Home, the leaderboard, the statistics and the store all read it.

use super::campaign::{CAMPAIGN_LEVELS, campaign};
use super::family::{Art, Card, Family, GameKind, Measure, Opens, Source};
use super::maps::{MAPS, map};
use super::specials::{SPECIALS, special};
use super::variant::Axis;
use crate::i18n::{Message, msg};
use crate::rules::Handicap;
use crate::rules::link::{ItemSet, Plan};
use crate::rules::slide::{Deal, scramble};

/// In the order in which the window offers them.
pub static FAMILIES: &[&Family] = &[
    &CLASSIC, &CAMPAIGN, &STAGES, &RELAX, &SLIDE, &NUMBERS, &CUSTOM, &VERSUS, &SPECIAL, &EASY,
    &RELAY, &MARATHON, &BLINDFOLD, &FEWEST, &LESSON, &SCRAMBLE, &BOARD,
];

/// The ways to play the sliding puzzle that have a leaderboard.
pub static SLIDING: [&Family; 6] = [&SLIDE, &EASY, &RELAY, &MARATHON, &BLINDFOLD, &FEWEST];

pub static CLASSIC: Family = Family {
    key: "classic",
    name: || msg!("Classic"),
    axes: &[],
    code_advice: || mode_and_number("classic"),
    source: Source::Dealt(|_| Plan::classic()),
    measure: Measure::Score,
    art: Art::ChosenTiles,
    has_light: false,
    card: Card::Own {
        blurb: || msg!("Beat the clock"),
        tiles: "classic",
        wash: 0,
        opens: Opens::Game,
    },
};

pub static CAMPAIGN: Family = Family {
    key: "campaign",
    name: || msg!("Campaign"),
    axes: &[Axis::Level],
    code_advice: || {
        msg!(
            "A Campaign code has a level from 1 to {} and a number, as in campaign-07-42.",
            CAMPAIGN_LEVELS
        )
    },
    source: Source::Dealt(|variant| campaign(variant.level).plan.clone()),
    measure: Measure::Score,
    art: Art::ThemedTiles(|variant| &campaign(variant.level).tiles),
    has_light: false,
    card: Card::Own {
        blurb: || msg!("90 themed levels"),
        tiles: "sea",
        wash: 3,
        opens: Opens::LevelMap,
    },
};

static STAGES: Family = Family {
    key: "stages",
    name: || msg!("Stages"),
    axes: &[Axis::Difficulty],
    code_advice: || {
        msg!(
            "A Stages code has a difficulty (easy, medium, hard or insane) and a number, as in stages-easy-7."
        )
    },
    source: Source::Dealt(|variant| Plan::stages(variant.difficulty)),
    measure: Measure::Score,
    art: Art::ChosenTiles,
    has_light: false,
    card: Card::Own {
        blurb: || msg!("20 boards, ever faster"),
        tiles: "sweets",
        wash: 1,
        opens: Opens::Choices(|| {
            msg!(
                "Clear 20 boards in a row, each before its hourglass runs out. You have one refresh a stage."
            )
        }),
    },
};

pub static RELAX: Family = Family {
    key: "relax",
    name: || msg!("Relax"),
    axes: &[Axis::BoardSize, Axis::Falling],
    code_advice: || {
        msg!(
            "A Relax code has a size (14x6, 16x9, 18x8, 24x12, 26x14 or 30x16) and a number, as in relax-18x8-9 or relax-18x8-down-9."
        )
    },
    source: Source::Dealt(|variant| Plan::relax(variant.size, variant.falling)),
    measure: Measure::Time,
    art: Art::ChosenTiles,
    has_light: true,
    card: Card::Own {
        blurb: || msg!("No rush, free undo"),
        tiles: "garden",
        wash: 2,
        opens: Opens::Choices(|| {
            msg!(
                "Take your time. Hints, refreshes and undo are free, but a game that uses them goes on the practice leaderboard."
            )
        }),
    },
};

pub static SLIDE: Family = Family {
    key: "slide",
    name: || msg!("Sliding puzzle"),
    axes: &[Axis::Columns, Axis::Rows],
    code_advice: || {
        msg!(
            "A sliding puzzle's code has a size from 2x2 to 10x10 and a number, as in slide-4x4-2026."
        )
    },
    source: Source::Scrambled(|variant, seed| Deal::plain(scramble(variant.size, seed))),
    measure: Measure::Time,
    art: Art::Picture,
    has_light: false,
    card: Card::Own {
        blurb: || msg!("Pictures or photos"),
        tiles: "",
        wash: 4,
        opens: Opens::Gallery,
    },
};

pub static EASY: Family = Family {
    key: "easy",
    name: || msg!("Easy scramble"),
    axes: &[Axis::Columns, Axis::Rows],
    code_advice: || size_and_number("easy"),
    source: Source::Scrambled(|variant, seed| Deal::easy(variant.size, seed)),
    measure: Measure::Time,
    art: Art::Picture,
    has_light: false,
    card: Card::SharedWith(&SLIDE),
};

static RELAY: Family = Family {
    key: "relay",
    name: || msg!("Relay"),
    axes: &[Axis::Side],
    code_advice: || {
        msg!(
            "A relay's code has its last size, from 3x3 to 10x10, and a number, as in relay-5x5-7."
        )
    },
    source: Source::Scrambled(|variant, seed| Deal::relay(variant.size.rows, seed)),
    measure: Measure::Time,
    art: Art::Numbers,
    has_light: false,
    card: Card::SharedWith(&SLIDE),
};

static MARATHON: Family = Family {
    key: "marathon",
    name: || msg!("Marathon"),
    axes: &[Axis::Columns, Axis::Rows, Axis::Boards],
    code_advice: || {
        msg!(
            "A marathon's code has a size from 2x2 to 10x10, then 3, 5, 10 or 42 boards, and a number, as in marathon-4x4-5-7."
        )
    },
    source: Source::Scrambled(|it, seed| Deal::marathon(it.size, it.boards, seed)),
    measure: Measure::Time,
    art: Art::Picture,
    has_light: false,
    card: Card::SharedWith(&SLIDE),
};

static BLINDFOLD: Family = Family {
    key: "blindfold",
    name: || msg!("Blindfold"),
    axes: &[Axis::Columns, Axis::Rows],
    code_advice: || size_and_number("blindfold"),
    source: Source::Scrambled(|variant, seed| Deal::blindfold(variant.size, seed)),
    measure: Measure::Time,
    art: Art::Picture,
    has_light: false,
    card: Card::SharedWith(&SLIDE),
};

static FEWEST: Family = Family {
    key: "fewest",
    name: || msg!("Fewest moves"),
    axes: &[Axis::Columns, Axis::Rows],
    code_advice: || size_and_number("fewest"),
    source: Source::Scrambled(|variant, seed| Deal::fewest_moves(variant.size, seed)),
    measure: Measure::Moves,
    art: Art::Picture,
    has_light: false,
    card: Card::SharedWith(&SLIDE),
};

pub(super) static LESSON: Family = Family {
    key: "lesson",
    name: || msg!("Lesson"),
    axes: &[Axis::Lesson],
    code_advice: || {
        msg!("A lesson is not opened by a code. Choose Sliding puzzle, and then Learn.")
    },
    source: Source::Lesson,
    measure: Measure::Time,
    art: Art::Numbers,
    has_light: false,
    card: Card::SharedWith(&SLIDE),
};

pub static NUMBERS: Family = Family {
    key: "numbers",
    name: || msg!("Numbers"),
    axes: &[],
    code_advice: || mode_and_number("numbers"),
    source: Source::Dealt(|_| Plan::numbers()),
    measure: Measure::Time,
    art: Art::FixedTiles("digits"),
    has_light: false,
    card: Card::Own {
        blurb: || msg!("For small children"),
        tiles: "digits",
        wash: 5,
        opens: Opens::Game,
    },
};

pub static CUSTOM: Family = Family {
    key: "custom",
    name: || msg!("Custom"),
    axes: &[],
    code_advice: || {
        msg!(
            "A Custom game cannot be opened by its code, which does not hold its rules. Share its level file or its replay instead."
        )
    },
    source: Source::OwnRules,
    measure: Measure::Score,
    art: Art::ThemedTiles(|_| "classic"),
    has_light: false,
    card: Card::Own {
        blurb: || msg!("Your own levels"),
        tiles: "workshop",
        wash: 6,
        opens: Opens::Workshop,
    },
};

/// The maps of Versus, played alone. A match deals them too, and its card on Home leads to both.
pub static VERSUS: Family = Family {
    key: "versus",
    name: || msg!("Score chase"),
    axes: &[Axis::Map],
    code_advice: || {
        msg!(
            "A Versus code has a map from 1 to {} and a number, as in versus-07-42.",
            MAPS
        )
    },
    source: Source::Dealt(|variant| {
        (map(variant.level).plan.clone()).for_versus(Some(ItemSet::Tools), Handicap::None)
    }),
    measure: Measure::Score,
    art: Art::ThemedTiles(|variant| &map(variant.level).tiles),
    has_light: false,
    card: Card::Own {
        blurb: || msg!("Friends or bots"),
        tiles: "jungle",
        wash: 7,
        opens: Opens::Lobby,
    },
};

/// The third daily.
pub static SPECIAL: Family = Family {
    key: "special",
    name: || msg!("Special"),
    axes: &[Axis::Special],
    code_advice: || {
        msg!(
            "A Special's code has a board from 1 to {} and a number, as in special-07-42.",
            SPECIALS
        )
    },
    source: Source::Dealt(|variant| special(variant.level).plan.clone()),
    measure: Measure::Score,
    art: Art::ThemedTiles(|variant| &special(variant.level).tiles),
    has_light: false,
    card: Card::SharedWith(&CAMPAIGN),
};

pub static SCRAMBLE: Family = Family {
    key: "scramble",
    name: || msg!("Your scramble"),
    axes: &[],
    code_advice: board_not_in_code,
    source: Source::Given(GameKind::Slide),
    measure: Measure::Time,
    art: Art::Picture,
    has_light: false,
    card: Card::SharedWith(&SLIDE),
};

pub static BOARD: Family = Family {
    key: "board",
    name: || msg!("Your board"),
    axes: &[],
    code_advice: board_not_in_code,
    source: Source::Given(GameKind::Link),
    measure: Measure::Time,
    art: Art::ChosenTiles,
    has_light: true,
    card: Card::SharedWith(&CUSTOM),
};

pub fn named(key: &str) -> Option<&'static Family> {
    FAMILIES.iter().copied().find(|family| family.key == key)
}

fn mode_and_number(key: &str) -> Message {
    msg!(
        "This game code should be the mode and a number, as in {}-481516.",
        key
    )
}

fn size_and_number(key: &str) -> Message {
    msg!(
        "This game code should have a size from 2x2 to 10x10 and a number, as in {}-4x4-2026.",
        key
    )
}

fn board_not_in_code() -> Message {
    msg!(
        "This game cannot be opened by its code, which does not hold its board. Share the board's text or its replay instead."
    )
}
