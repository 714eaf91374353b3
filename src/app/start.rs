//! Starting and resuming games, from whichever screen. The work belongs to the screen that asks.

use super::command::{Command, Request};
use super::dialogs::briefing::BriefingDialog;
use super::dialogs::help::RulesDialog;
use super::dialogs::question::{Answer, Manner, QuestionDialog, Wording};
use super::live::look;
use super::screen::{Context, Go, Screen};
use super::screens::play::PlayScreen;
use super::services::{Services, remember};
use crate::explain::format;
use crate::formats::level::Level;
use crate::game::progress::is_trivial;
use crate::game::{Code, GameKind, Mode, Record, Replay, Setup, Standing};
use crate::i18n::msg;
use crate::rules::link;
use crate::store::{Save, SaveSummary, progress, saves};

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
}

impl Start {
    pub fn new(record: Record, by: StartedBy) -> Self {
        Self { record, rivals: Vec::new(), by, put_aside: None }
    }
}

pub fn deal(cx: &mut Context<impl Screen>, mode: Mode, by: StartedBy) {
    if let Some(record) = dealt(cx, mode) {
        propose(cx, Start::new(record, by));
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
    propose(cx, Start::new(record, by));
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

/// Begins the game, but asks first if it would replace one that is under way.
pub fn propose(cx: &mut Context<impl Screen>, start: Start) {
    if start.record.code.mode.lesson().is_some() {
        return begin(cx, start);
    }
    let record = start.record.clone();
    let save = cx.read(move |store, me| saves::in_place_of(store, me, &record));
    save.wait(|_, cx, save| {
        let today = Some(cx.now.today());
        // Today's deal has only one first try, which is lost even if no move was made.
        let Some(save) = save.filter(|it| it.has_steps || it.code.daily_date() == today) else {
            return begin(cx, start).into();
        };
        let question =
            QuestionDialog::new(
                cx,
                replacing(&save, start.by),
                move |_, cx, answer| match answer {
                    Answer::Yes => begin(cx, start).into(),
                    _ => resume(cx, save, StartedBy::GoingOn),
                },
            );
        Go::push(question.with_manner(Manner::AboutNewGame))
    });
}

pub fn begin(cx: &mut Context<impl Screen>, start: Start) {
    let code = start.record.code;
    cx.read(move |store, me| {
        let is_seen = progress::is_seen(store, me, code)?;
        Ok((is_seen, progress::reached(store, me)?))
    })
    .wait(move |_, cx, (is_seen, reached)| {
        let standing = if is_trivial(code, &start.record.setup) {
            Standing::Unranked
        } else {
            Standing::of(code.mode, is_seen, &reached)
        };
        let has_briefing = start.by == StartedBy::Choice && needs_briefing(&start.record.setup);
        let briefing = has_briefing.then(|| BriefingDialog { record: start.record.clone() });
        let save = Save { record: start.record, ms: 0, standing, rivals: start.rivals };
        let is_reset = start.put_aside.is_some() && start.by == StartedBy::Restart;
        let play = PlayScreen::own(cx, save, start.put_aside)?;
        if is_reset {
            cx.say(msg!("Undo brings back the game before the reset."));
        }
        let dialog = briefing.map(Go::push);
        let dialog = dialog.unwrap_or_else(|| explain_rules_once(cx, code, start.by));
        Some(open_game(play).and(dialog))
    });
}

/// Brings back an unfinished game, paused. If it is open beneath another screen, it goes there.
pub fn resume(cx: &mut Context<impl Screen>, which: SaveSummary, by: StartedBy) -> Go {
    if cx.here.all.unfinished == Some(which.code) {
        return Go::ask(Request::ReturnToGame);
    }
    let save = cx.read(move |store, me| saves::resume(store, me, &which));
    save.wait(move |_, cx, save| {
        let code = save.as_ref()?.record.code;
        let play = PlayScreen::resumed(cx, save?, by != StartedBy::Shortcut)?;
        Some(open_game(play).and(explain_rules_once(cx, code, by)))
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

fn replacing(save: &SaveSummary, by: StartedBy) -> Wording {
    let (game, no) = (format::deal(save.code, &save.title), msg!("Continue that game"));
    if by == StartedBy::Restart {
        let text = msg!("Your game of {} will go back to its beginning.", game);
        Wording::new(msg!("Restart this deal?"), text, [no, msg!("Restart")])
    } else {
        let text = msg!("Your unfinished game of {} will be replaced.", game);
        Wording::new(msg!("Start a new game?"), text, [no, msg!("New game")])
    }
}

/// Whether there is more to it than clearing plain tiles.
fn needs_briefing(setup: &Setup) -> bool {
    let Setup::Link(link::Setup { plan, .. }) = setup else {
        return false;
    };
    plan.rules.star_scores().is_some() || plan.has_marks() || !plan.rules.goal.is_clear()
}

fn explain_rules_once(services: &mut Services, code: Code, by: StartedBy) -> Go {
    let is_link = code.mode.game() == GameKind::Link;
    if !is_link || by != StartedBy::Choice || services.options.settings.rules_seen {
        return Go::Stay;
    }
    services.change_settings(|settings| settings.rules_seen = true);
    Go::push(RulesDialog)
}
