//! The table of modes. Codes, Home, the leaderboard, the statistics and the store all read it.

use super::campaign::{CAMPAIGN_LEVELS, campaign};
use super::family::{
    Art, Card, Family, Feature, GameKind, Measure, Opens, Ranks, SaveSlot, Source,
};
use super::maps::{MAPS, map};
use super::puzzles::{PUZZLES, puzzle};
use super::specials::{SPECIALS, special};
use super::variant::Axis;
use crate::i18n::{Message, msg};
use crate::rules::Handicap;
use crate::rules::link::{ItemSet, Plan};
use crate::rules::slide::{Deal, scramble};

/// In the order in which the window offers them.
pub static FAMILIES: &[&Family] = &[
    &CLASSIC, &RUN, &STAGES, &CAMPAIGN, &RELAX, &STRICT, &PUZZLE, &NUMBERS, &SLIDE, &CUSTOM,
    &VERSUS, &SPECIAL, &EASY, &RELAY, &MARATHON, &BLINDFOLD, &FEWEST, &LESSON, &SCRAMBLE, &BOARD,
    &JOURNEY, &TOGETHER, &TURNS,
];

/// The ways to play the sliding puzzle that have a leaderboard.
pub static SLIDING: [&Family; 6] = [&SLIDE, &EASY, &RELAY, &MARATHON, &BLINDFOLD, &FEWEST];

/// The first so many of them are offered to everyone.
pub const PLAIN_SLIDING: usize = 2;

pub static CLASSIC: Family = Family {
    key: "classic",
    name: || msg!("Classic"),
    help: || {
        msg!("In Classic, each pair wins back six seconds, and unused tools add to the score.")
    },
    axes: &[],
    code_advice: || mode_and_number("classic"),
    source: Source::Dealt(|_| Plan::classic()),
    ranks: Ranks::By(Measure::Score),
    save_slot: SaveSlot::PerMode,
    art: Art::ChosenTiles,
    features: &[Feature::Matches],
    card: Card::Own {
        title: || msg!("Classic"),
        blurb: || msg!("Beat the clock"),
        tiles: "classic",
        wash: 0,
        opens: Opens::Choices,
    },
};

pub static CAMPAIGN: Family = Family {
    key: "campaign",
    name: || msg!("Campaign"),
    help: level_help,
    axes: &[Axis::Level],
    code_advice: || {
        msg!(
            "A Campaign code has a level from 1 to {} and a number, as in campaign-07-42.",
            CAMPAIGN_LEVELS
        )
    },
    source: Source::Dealt(|variant| campaign(variant.level).plan.clone()),
    ranks: Ranks::By(Measure::Score),
    save_slot: SaveSlot::PerMode,
    art: Art::ThemedTiles(|variant| &campaign(variant.level).tiles),
    features: &[],
    card: Card::Own {
        title: || msg!("Campaign"),
        blurb: || msg!("90 themed levels"),
        tiles: "sea",
        wash: 3,
        opens: Opens::LevelMap,
    },
};

static RUN: Family = Family {
    key: "run",
    name: || msg!("The Run"),
    help: || {
        msg!(
            "Board after board, and on each the tiles move another way. A refresh or a dead end costs a life, and a cleared board gives a life and a hint."
        )
    },
    axes: &[],
    code_advice: || mode_and_number("run"),
    source: Source::Dealt(|_| Plan::run()),
    ranks: Ranks::By(Measure::Score),
    save_slot: SaveSlot::PerMode,
    art: Art::ChosenTiles,
    features: &[],
    card: Card::Beside(&CLASSIC),
};

static STAGES: Family = Family {
    key: "stages",
    name: || msg!("Stages"),
    help: || {
        msg!(
            "Clear 20 boards in a row, each before its hourglass runs out. You have one refresh a stage."
        )
    },
    axes: &[Axis::Difficulty],
    code_advice: || {
        msg!(
            "A Stages code has a difficulty (easy, medium, hard or insane) and a number, as in stages-easy-7."
        )
    },
    source: Source::Dealt(|variant| Plan::stages(variant.difficulty)),
    ranks: Ranks::By(Measure::Score),
    save_slot: SaveSlot::PerMode,
    art: Art::ChosenTiles,
    features: &[],
    card: Card::Beside(&CLASSIC),
};

pub static RELAX: Family = Family {
    key: "relax",
    name: || msg!("Relax"),
    help: untimed_help,
    axes: &[Axis::BoardSize, Axis::Falling],
    code_advice: || {
        msg!(
            "A Relax code has a size (14x6, 16x9, 18x8, 24x12, 26x14 or 30x16) and a number, as in relax-18x8-9 or relax-18x8-down-9."
        )
    },
    source: Source::Dealt(|variant| Plan::relax(variant.size, variant.falling)),
    ranks: Ranks::By(Measure::Time),
    save_slot: SaveSlot::PerMode,
    art: Art::ChosenTiles,
    features: &[Feature::Light],
    card: Card::Own {
        title: || msg!("Relax"),
        blurb: || msg!("No rush, free undo"),
        tiles: "garden",
        wash: 2,
        opens: Opens::Choices,
    },
};

static STRICT: Family = Family {
    key: "strict",
    name: || msg!("No refresh"),
    help: || {
        msg!("There is no clock and no refresh. Once no pair can be joined, the game is lost.")
    },
    axes: &[Axis::BoardSize, Axis::Falling],
    code_advice: || msg!("Such a code has a size of Relax and a number, as in strict-14x6-9."),
    source: Source::Dealt(|variant| Plan::relax(variant.size, variant.falling).strict()),
    ranks: Ranks::By(Measure::Time),
    save_slot: SaveSlot::PerMode,
    art: Art::ChosenTiles,
    features: &[Feature::Light],
    card: Card::Beside(&RELAX),
};

pub static PUZZLE: Family = Family {
    key: "puzzle",
    name: || msg!("Puzzles"),
    help: || msg!("Not every pair will do. Think ahead, and undo as often as you like."),
    axes: &[Axis::Puzzle],
    code_advice: || {
        msg!("A puzzle's code has a puzzle from 1 to {} and a number, as in puzzle-07-1.", PUZZLES)
    },
    source: Source::Dealt(|variant| puzzle(variant.level).plan.clone()),
    ranks: Ranks::By(Measure::Time),
    save_slot: SaveSlot::PerMode,
    art: Art::ThemedTiles(|variant| &puzzle(variant.level).tiles),
    features: &[Feature::Light],
    card: Card::Beside(&RELAX),
};

pub static SLIDE: Family = Family {
    key: "slide",
    name: || msg!("Sliding puzzle"),
    help: || msg!("One board, fully scrambled, against the clock."),
    axes: &[Axis::Columns, Axis::Rows],
    code_advice: || {
        msg!(
            "A sliding puzzle's code has a size from 2x2 to 20x20 and a number, as in slide-4x4-2026."
        )
    },
    source: Source::Scrambled(|variant, seed| Deal::plain(scramble(variant.size, seed))),
    ranks: Ranks::By(Measure::Time),
    save_slot: SaveSlot::PerMode,
    art: Art::Picture,
    features: &[Feature::Matches],
    card: Card::Own {
        title: || msg!("Sliding puzzle"),
        blurb: || msg!("Pictures or photos"),
        tiles: "",
        wash: 4,
        opens: Opens::Gallery,
    },
};

pub static EASY: Family = Family {
    key: "easy",
    name: || msg!("Easy scramble"),
    help: || msg!("Only a few moves from home, and ranked apart."),
    axes: &[Axis::Columns, Axis::Rows],
    code_advice: || size_and_number("easy"),
    source: Source::Scrambled(|variant, seed| Deal::easy(variant.size, seed)),
    ranks: Ranks::By(Measure::Time),
    save_slot: SaveSlot::PerMode,
    art: Art::Picture,
    features: &[],
    card: Card::SharedWith(&SLIDE),
};

static RELAY: Family = Family {
    key: "relay",
    name: || msg!("Relay"),
    help: || msg!("Every square from 2×2 up, on one clock, with numbered tiles."),
    axes: &[Axis::Side],
    code_advice: || {
        msg!(
            "A relay's code has its last size, from 3x3 to 20x20, and a number, as in relay-5x5-7."
        )
    },
    source: Source::Scrambled(|variant, seed| Deal::relay(variant.size.rows, seed)),
    ranks: Ranks::By(Measure::Time),
    save_slot: SaveSlot::PerMode,
    art: Art::Numbers,
    features: &[],
    card: Card::SharedWith(&SLIDE),
};

static MARATHON: Family = Family {
    key: "marathon",
    name: || msg!("Marathon"),
    help: || msg!("Several boards in a row, on one clock."),
    axes: &[Axis::Columns, Axis::Rows, Axis::Boards],
    code_advice: || {
        msg!(
            "A marathon's code has a size from 2x2 to 20x20, then 3, 5, 10 or 42 boards, and a number, as in marathon-4x4-5-7."
        )
    },
    source: Source::Scrambled(|it, seed| Deal::marathon(it.size, it.boards, seed)),
    ranks: Ranks::By(Measure::Time),
    save_slot: SaveSlot::PerMode,
    art: Art::Picture,
    features: &[],
    card: Card::SharedWith(&SLIDE),
};

static BLINDFOLD: Family = Family {
    key: "blindfold",
    name: || msg!("Blindfold"),
    help: || {
        msg!("Learn the board, with the clock running. At your first move the tiles go blank.")
    },
    axes: &[Axis::Columns, Axis::Rows],
    code_advice: || size_and_number("blindfold"),
    source: Source::Scrambled(|variant, seed| Deal::blindfold(variant.size, seed)),
    ranks: Ranks::By(Measure::Time),
    save_slot: SaveSlot::PerMode,
    art: Art::Picture,
    features: &[],
    card: Card::SharedWith(&SLIDE),
};

static FEWEST: Family = Family {
    key: "fewest",
    name: || msg!("Fewest moves"),
    help: || msg!("Take your time, and undo freely. Only the number of moves counts."),
    axes: &[Axis::Columns, Axis::Rows],
    code_advice: || size_and_number("fewest"),
    source: Source::Scrambled(|variant, seed| Deal::fewest_moves(variant.size, seed)),
    ranks: Ranks::By(Measure::Moves),
    save_slot: SaveSlot::PerMode,
    art: Art::Picture,
    features: &[],
    card: Card::SharedWith(&SLIDE),
};

pub(super) static LESSON: Family = Family {
    key: "lesson",
    name: || msg!("Lesson"),
    help: || msg!("The coach takes you through one step of the method."),
    axes: &[Axis::Lesson, Axis::Help],
    code_advice: || {
        msg!("A lesson is not opened by a code. Choose Sliding puzzle, and then Learn.")
    },
    source: Source::Lesson,
    ranks: Ranks::Never(Measure::Time),
    save_slot: SaveSlot::PerMode,
    art: Art::Numbers,
    features: &[],
    card: Card::SharedWith(&SLIDE),
};

pub static NUMBERS: Family = Family {
    key: "numbers",
    name: || msg!("Numbers"),
    help: untimed_help,
    axes: &[],
    code_advice: || mode_and_number("numbers"),
    source: Source::Dealt(|_| Plan::numbers()),
    ranks: Ranks::By(Measure::Time),
    save_slot: SaveSlot::PerMode,
    art: Art::FixedTiles("digits"),
    features: &[Feature::ForChildren],
    card: Card::Beside(&RELAX),
};

pub(super) static JOURNEY: Family = Family {
    key: "journey",
    name: || msg!("Sticker journey"),
    help: || msg!("Each step earns a sticker. A hand helps whoever is stuck."),
    axes: &[Axis::Step],
    code_advice: || {
        msg!("A step of the journey is not opened by a code. Turn on the simple look in Options.")
    },
    source: Source::Journey,
    ranks: Ranks::Never(Measure::Time),
    save_slot: SaveSlot::PerMode,
    art: Art::Journey,
    features: &[Feature::ForChildren],
    card: Card::SharedWith(&NUMBERS),
};

pub static CUSTOM: Family = Family {
    key: "custom",
    name: || msg!("My levels"),
    help: level_help,
    axes: &[],
    code_advice: || {
        msg!(
            "A Custom game cannot be opened by its code, which does not hold its rules. Share its level file or its replay instead."
        )
    },
    source: Source::OwnRules,
    ranks: Ranks::Never(Measure::Score),
    save_slot: SaveSlot::PerLevel,
    art: Art::ThemedTiles(|_| "classic"),
    features: &[],
    card: Card::Own {
        title: || msg!("My levels"),
        blurb: || msg!("Draw, play and share"),
        tiles: "workshop",
        wash: 6,
        opens: Opens::LevelList,
    },
};

/// The maps of Versus, played alone. A match deals them too, and its card on Home leads to both.
pub static VERSUS: Family = Family {
    key: "versus",
    name: || msg!("Map alone"),
    help: || {
        msg!(
            "Each pair refills the time bar. Quick pairs make combos, and marked tiles give tools."
        )
    },
    axes: &[Axis::Map],
    code_advice: || {
        msg!("A Versus code has a map from 1 to {} and a number, as in versus-07-42.", MAPS)
    },
    source: Source::Dealt(|variant| {
        map(variant.level).plan.clone().for_versus(Some(ItemSet::Tools), Handicap::None)
    }),
    ranks: Ranks::By(Measure::Score),
    save_slot: SaveSlot::PerMode,
    art: Art::ThemedTiles(|variant| &map(variant.level).tiles),
    features: &[Feature::Items, Feature::Matches],
    card: Card::Own {
        title: || msg!("Versus"),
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
    help: level_help,
    axes: &[Axis::Special],
    code_advice: || {
        msg!(
            "A Special's code has a board from 1 to {} and a number, as in special-07-42.",
            SPECIALS
        )
    },
    source: Source::Dealt(|variant| special(variant.level).plan.clone()),
    ranks: Ranks::By(Measure::Score),
    save_slot: SaveSlot::PerMode,
    art: Art::ThemedTiles(|variant| &special(variant.level).tiles),
    features: &[],
    card: Card::SharedWith(&CAMPAIGN),
};

pub static SCRAMBLE: Family = Family {
    key: "scramble",
    name: || msg!("Your scramble"),
    help: || msg!("A scramble of your own, which goes on no leaderboard."),
    axes: &[],
    code_advice: board_not_in_code,
    source: Source::Given(GameKind::Slide),
    ranks: Ranks::Never(Measure::Time),
    save_slot: SaveSlot::PerMode,
    art: Art::Picture,
    features: &[],
    card: Card::SharedWith(&SLIDE),
};

pub static BOARD: Family = Family {
    key: "board",
    name: || msg!("Your board"),
    help: || msg!("Take your time. Hints, refreshes and undo are free."),
    axes: &[],
    code_advice: board_not_in_code,
    source: Source::Given(GameKind::Link),
    ranks: Ranks::Never(Measure::Time),
    save_slot: SaveSlot::PerMode,
    art: Art::ChosenTiles,
    features: &[Feature::Light],
    card: Card::SharedWith(&CUSTOM),
};

pub static TOGETHER: Family = Family {
    key: "together",
    name: || msg!("Together"),
    help: || msg!("Two to four people clear one board, and share its result."),
    axes: &[Axis::BoardSize],
    code_advice: shared_advice,
    source: Source::Dealt(|variant| Plan::together(variant.size)),
    ranks: Ranks::By(Measure::Time),
    save_slot: SaveSlot::PerMode,
    art: Art::ChosenTiles,
    features: &[Feature::Shared],
    card: Card::Beside(&TOGETHER),
};

pub static TURNS: Family = Family {
    key: "turns",
    name: || msg!("Sliding in turns"),
    help: || msg!("Two to four people solve one picture, a slide each."),
    axes: &[Axis::Columns, Axis::Rows],
    code_advice: shared_advice,
    source: Source::Scrambled(|variant, seed| Deal::plain(scramble(variant.size, seed))),
    ranks: Ranks::By(Measure::Time),
    save_slot: SaveSlot::PerMode,
    art: Art::Picture,
    features: &[Feature::Shared],
    card: Card::Beside(&TOGETHER),
};

fn shared_advice() -> Message {
    msg!("This board is for several players. Choose Versus, and then Together.")
}

/// All that lie behind a card, the card's own family first.
pub fn behind(card: &'static Family) -> impl Iterator<Item = &'static Family> {
    let is_behind =
        move |it: &&Family| matches!(it.card, Card::Beside(other) if other == card && other != *it);
    [card].into_iter().chain(FAMILIES.iter().copied().filter(is_behind))
}

pub fn named(key: &str) -> Option<&'static Family> {
    FAMILIES.iter().copied().find(|family| family.key == key)
}

fn level_help() -> Message {
    msg!(
        "In a level, quick pairs raise the combo, slow ones let it fall a step at a time, and the seconds left add to the score. Click a tile in ice or under a lock to see what frees it."
    )
}

fn untimed_help() -> Message {
    msg!(
        "Take your time. Hints, refreshes and undo are free, but a game that uses them goes on the practice leaderboard."
    )
}

fn mode_and_number(key: &str) -> Message {
    msg!("This game code should be the mode and a number, as in {}-481516.", key)
}

fn size_and_number(key: &str) -> Message {
    msg!(
        "This game code should have a size from 2x2 to 20x20 and a number, as in {}-4x4-2026.",
        key
    )
}

fn board_not_in_code() -> Message {
    msg!(
        "This game cannot be opened by its code, which does not hold its board. Share the board's text or its replay instead."
    )
}
