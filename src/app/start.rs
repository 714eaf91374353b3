//! Starting and resuming games, from whichever screen. The work belongs to the screen that asks.

use super::command::{Command, Request};
use super::dialogs::briefing::BriefingDialog;
use super::dialogs::help::RulesDialog;
use super::dialogs::question::{Answer, Manner, QuestionDialog, Wording};
use super::dialogs::reasons::ReasonsDialog;
use super::first_try;
use super::live::look;
use super::screen::{Context, Go, Screen};
use super::screens::play::PlayScreen;
use super::services::{Services, remember};
use crate::explain::{format, ruling};
use crate::formats::level::Level;
use crate::game::Help;
use crate::game::progress::is_trivial;
use crate::game::{Attempt, Code, Conditions, GameKind, Mode, Record, Replay, Setup};
use crate::i18n::msg;
use crate::rules::link;
use crate::store::{Save, SaveSummary, progress, saves, seen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartedBy {
    /// On one of the screens, perhaps by someone who does not know the rules.
    Choice,
    /// `--play`, or a small child. It goes straight to a running board.
    Shortcut,
    Restart,
    /// By one who is playing already, and needs no briefing: the next deal, a race, or Continue.
    GoingOn,
}

/// A game that is dealt, and waits to begin.
#[derive(Clone)]
pub struct Start {
    pub record: Record,
    pub rivals: Vec<Replay>,
    pub by: StartedBy,
    /// The game that it puts aside, which Undo brings back.
    pub put_aside: Option<Box<Save>>,
    /// The dice chose it. A small board that happens to have come up before is a first try still.
    pub is_drawn: bool,
    /// The player knows already what it counts for.
    pub is_told: bool,
}

impl Start {
    pub fn new(record: Record, by: StartedBy) -> Self {
        Self { record, rivals: Vec::new(), by, put_aside: None, is_drawn: false, is_told: false }
    }

    pub fn drawn(record: Record, by: StartedBy) -> Self {
        Self { is_drawn: true, ..Self::new(record, by) }
    }
}

pub fn deal(cx: &mut Context<impl Screen>, mode: Mode, by: StartedBy) {
    if let Some(record) = dealt(cx, mode) {
        propose(cx, Start::drawn(record, by));
    }
}

/// For a screen that offers a mode to play, and keeps the choice in the settings.
pub fn choose_or_deal(cx: &mut Context<impl Screen>, mode: Mode, command: Command) -> Go {
    match command {
        Command::Yes => deal(cx, mode, StartedBy::Choice),
        Command::Choose(choice) => {
            let chosen = choice.apply(mode, &cx.options);
            cx.change_settings(|settings| remember(settings, chosen));
        }
        _ => {}
    }
    Go::Stay
}

/// Goes on with the deal if it is the one left unfinished, even with no move made: to start it
/// again would make it a repeat.
pub fn code(cx: &mut Context<impl Screen>, code: Code, by: StartedBy) {
    let saves = cx.read(|store, me| saves::list(store, me));
    saves.wait(move |_, cx, saves| {
        if let Some(save) = saves.into_iter().find(|save| save.code == code) {
            return resume(cx, save, by);
        }
        match Setup::of(code) {
            Ok(setup) => {
                let record = new_record(cx, code, setup);
                propose(cx, Start::new(record, by));
            }
            Err(problem) => cx.say(problem),
        }
        Go::Stay
    });
}

pub fn level(cx: &mut Context<impl Screen>, level: Level, by: StartedBy) {
    let record = level_record(cx, level);
    propose(cx, Start::drawn(record, by));
}

/// One that is given outright, and not dealt.
pub fn board(cx: &mut Context<impl Screen>, setup: Setup) {
    let code = Code::random(Mode::given(setup.game()), &mut cx.desktop.dice);
    let record = new_record(cx, code, setup);
    propose(cx, Start::new(record, StartedBy::Choice));
}

pub fn race(cx: &mut Context<impl Screen>, replay: Replay) {
    let mut start = Start::new(replay.record.unplayed(), StartedBy::GoingOn);
    start.rivals.push(replay);
    propose(cx, start);
}

/// Begins the game, but asks first if that would cost a daily first try or a game under way.
pub fn propose(cx: &mut Context<impl Screen>, start: Start) {
    let mode = start.record.code.mode;
    if mode.is_shared() {
        cx.say((mode.family().code_advice)());
    } else if mode.lesson().or(mode.step()).is_some() {
        begin(cx, start);
    } else if start.is_drawn {
        ask_to_replace(cx, start);
    } else {
        first_try::guard(cx, start.record.clone(), start.rivals.is_empty(), |cx, given_up| {
            if given_up == Some(start.record.code) {
                begin(cx, Start { is_told: true, ..start }).into()
            } else {
                ask_to_replace(cx, start).into()
            }
        });
    }
}

fn ask_to_replace(cx: &mut Context<impl Screen>, start: Start) {
    let record = start.record.clone();
    let save = cx.read(move |store, me| saves::in_place_of(store, me, &record));
    save.wait(|_, cx, save| {
        let Some(save) = save.filter(SaveSummary::is_under_way) else {
            return begin(cx, start).into();
        };
        let wording = replacing(&save, start.by);
        let question = QuestionDialog::new(cx, wording, move |_, cx, answer| match answer {
            Answer::Yes => begin(cx, start).into(),
            _ => resume(cx, save, StartedBy::GoingOn),
        });
        Go::push(question.about_game(cx, Manner::AboutNewGame))
    });
}

pub fn begin(cx: &mut Context<impl Screen>, mut start: Start) {
    let (code, is_race) = (start.record.code, !start.rivals.is_empty());
    // A race is at its rival's pace, and a game that has begun keeps its own.
    if let (Setup::Link(setup), false, []) =
        (&mut start.record.setup, is_race, &start.record.steps[..])
    {
        setup.set_pace(cx.options.settings.pace);
    }
    // A puzzle is the same whatever the dice say.
    let chosen = (!start.is_drawn || code.mode.puzzle().is_some()).then(|| start.record.clone());
    cx.read(move |store, me| {
        let is_seen = chosen.as_ref().map_or(Ok(false), |deal| seen::is_seen(store, me, deal))?;
        Ok((is_seen, progress::reached(store, me)?))
    })
    .wait(move |_, cx, (is_seen, reached)| {
        // A rival's moves are there to be followed.
        let attempt = Attempt::of(&start.record, is_seen || is_race, &reached);
        let conditions = Conditions { begun_on: Some(cx.now.today()), ..attempt.into() };
        // A friend's challenge may be the first board that someone sees.
        let is_chosen = start.by == StartedBy::Choice || is_race;
        let has_briefing = start.by == StartedBy::Choice && needs_briefing(&start.record);
        let briefing = has_briefing.then(|| BriefingDialog { record: start.record.clone() });
        let save = Save { record: start.record, ms: 0, conditions, rivals: start.rivals };
        let is_reset = start.put_aside.is_some() && start.by == StartedBy::Restart;
        let play = PlayScreen::own(cx, save, start.put_aside)?;
        let caveat = ruling::at_the_start(play.player()?.ruling(), code.mode, is_race);
        if let Some(caveat) = caveat.filter(|_| !start.is_told && !cx.options.settings.simple_look)
        {
            cx.say(caveat);
        }
        if is_reset {
            cx.say(msg!("Undo brings back the game before the reset."));
        }
        let is_new = code.mode.help() == Some(Help::Watch) && start.by == StartedBy::Choice;
        let reasons = code.mode.lesson().filter(|_| is_new).map(|it| Go::push(ReasonsDialog(it)));
        let dialog = briefing.map(Go::push).or(reasons);
        let dialog = dialog.unwrap_or_else(|| explain_rules_once(cx, code, is_chosen));
        Some(open_game(play).and(dialog))
    });
}

/// Brings back an unfinished game, paused. If it is open beneath another screen, it goes there.
pub fn resume(cx: &mut Context<impl Screen>, which: SaveSummary, by: StartedBy) -> Go {
    if cx.here.all.unfinished == Some(which.code) {
        return Go::ask(Request::ReturnToGame);
    }
    if which.code.mode.is_shared() {
        return Go::ask(Request::Share(which.code.mode));
    }
    let save = cx.read(move |store, me| saves::resume(store, me, &which));
    save.wait(move |_, cx, save| {
        let code = save.as_ref()?.record.code;
        let play = PlayScreen::resumed(cx, save?, by != StartedBy::Shortcut)?;
        Some(open_game(play).and(explain_rules_once(cx, code, by == StartedBy::Choice)))
    });
    Go::Stay
}

/// There is one game at a time, and the old one's last clock reading reaches the store first.
pub fn open_game(play: PlayScreen) -> Go {
    Go::ask(Request::PutGamesAway).and(Go::push(play))
}

/// Never one that a single move would finish.
pub fn dealt(services: &mut Services, mode: Mode) -> Option<Record> {
    loop {
        let code = Code::random(mode, &mut services.desktop.dice);
        let setup = Setup::of(code).map_err(|why| services.say(why)).ok()?;
        if !is_trivial(code, &setup) {
            return Some(new_record(services, code, setup));
        }
    }
}

pub fn new_record(services: &mut Services, code: Code, setup: Setup) -> Record {
    Record {
        code,
        title: String::new(),
        look: look::key_for_new(services, code.mode),
        setup,
        steps: Vec::new(),
    }
}

pub fn level_record(services: &mut Services, level: Level) -> Record {
    let code = Code::random(Mode::CUSTOM, &mut services.desktop.dice);
    Record {
        code,
        title: level.name,
        look: level.tiles,
        setup: Setup::custom(level.plan, code.seed),
        steps: Vec::new(),
    }
}

pub(super) fn replacing(save: &SaveSummary, by: StartedBy) -> Wording {
    let (game, no) = (format::deal(save.code, &save.title), msg!("Continue that game"));
    let mut wording = if by == StartedBy::Restart {
        let text = msg!("Your game of {} will go back to its beginning.", game);
        Wording::new(msg!("Restart this deal?"), text, [no, msg!("Restart")])
    } else {
        let text = msg!("Your unfinished game of {} will be replaced.", game);
        Wording::new(msg!("Start a new game?"), text, [no, msg!("New game")])
    };
    let is_dnf = save.is_solve_under_way();
    wording
        .paragraphs
        .extend(is_dnf.then(|| msg!("Your session counts it as not finished (DNF).")));
    wording
}

/// Whether there is more to it than clearing plain tiles.
fn needs_briefing(record: &Record) -> bool {
    let Setup::Link(link::Setup { plan, .. }) = &record.setup else {
        return false;
    };
    // With no clock to hold back, only a mark that no earlier puzzle has is news.
    if let Some(number) = record.code.mode.puzzle() {
        let earlier = (1..number).rev().filter_map(|it| Mode::of_puzzle(it).plan());
        let is_known = |mark| earlier.clone().any(|it| it.marks().contains(&mark));
        return !plan.marks().into_iter().all(is_known);
    }
    plan.rules.star_scores().is_some() || plan.has_marks() || !plan.rules.goal.is_clear()
}

fn explain_rules_once(services: &mut Services, code: Code, is_chosen: bool) -> Go {
    let is_link = code.mode.game() == GameKind::Link;
    if !is_link || !is_chosen || services.options.settings.rules_seen {
        return Go::Stay;
    }
    services.change_settings(|settings| settings.rules_seen = true);
    Go::push(RulesDialog)
}
