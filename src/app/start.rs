//! Starting and resuming games.

use super::dialog::Start;
use super::table::Origin;
use super::{App, Dialog, Occasion, Question, Screen, Table, abilities, look, play, versus};

use crate::formats::level::Level;
use crate::game::progress::is_trivial;
use crate::game::{CAMPAIGN_LEVELS, Code, Mode, Record, Setup, Source, Standing};
use crate::i18n::{Message, msg};
use crate::rules::link::{self, Plan};
use crate::rules::{Size, slide};
use crate::session::{Input, Intent, Seat};
use crate::store::{Save, SaveSummary, progress, saves};

/// A new deal, chosen on one of the screens.
pub fn play(app: &mut App, mode: Mode) {
    if !matches!(mode.family().source, Source::OwnRules) {
        return deal(app, mode, Occasion::Chosen);
    }
    let custom = app.options.settings.custom.clone();
    let (size, kinds, gravity) = (custom.size, custom.kinds, custom.gravity);
    match Plan::custom(size, kinds, gravity, custom.seconds, custom.tools) {
        Ok(plan) => {
            let (name, tiles) = (String::new(), custom.tile_set);
            play_level(app, Level { name, tiles, plan }, Occasion::Chosen);
        }
        Err(problem) => app.navigation.show_problem(problem.into()),
    }
}

/// For a child who cannot read the question: goes on with the mode's game, or else deals one.
pub fn play_or_resume(app: &mut App, mode: Mode) {
    let saves = match &app.navigation.screen {
        Screen::Home(home) => home.saves.as_slice(),
        _ => &[],
    };
    let is_usual = |save: &&SaveSummary| save.code.mode == mode && save.code.daily_date().is_none();
    match saves.iter().find(is_usual).filter(|save| save.has_steps) {
        Some(save) => resume(app, save.clone(), Occasion::Launched),
        None => deal(app, mode, Occasion::Other),
    }
}

/// F2: another deal of the game on the table. Pressed again, it answers its own question.
pub fn new_game(app: &mut App) {
    if !abilities::of(app).new_game {
        return;
    }
    if let Some(Dialog::Confirm(Question::Replace(start, _))) = app.navigation.close_top() {
        return begin(app, *start, Origin::None);
    }
    if let Screen::Versus = app.navigation.screen {
        return versus::play::start(app);
    }
    let record = (app.table.as_ref()).map(|table| table.session.first().record().unplayed());
    let Some(record) = record else {
        let is_at_gallery = matches!(app.navigation.screen, Screen::Gallery);
        return play(
            app,
            if is_at_gallery {
                app.options.usual_sliding()
            } else {
                Mode::CLASSIC
            },
        );
    };
    match record.setup {
        _ if record.code.mode.family().is_ranked() || record.code.mode.lesson().is_some() => {
            deal(app, record.code.mode, Occasion::Other)
        }
        Setup::Slide(board) => deal(app, Mode::slide(board.size()), Occasion::Other),
        Setup::Series(series) => deal(app, Mode::slide(series.first.size()), Occasion::Other),
        Setup::Link(setup) if record.code.mode != Mode::CUSTOM => {
            let seed = Code::random(record.code.mode, &mut app.host.dice).seed;
            match link::Setup::given(setup.reshuffled(seed)) {
                Ok(reshuffled) => play_given(app, Setup::Link(reshuffled)),
                Err(problem) => app.notices.say(problem.into()),
            }
        }
        Setup::Link(setup) => {
            let (name, tiles, plan) = (record.title, record.look, setup.plan);
            play_level(app, Level { name, tiles, plan }, Occasion::Other);
        }
    }
}

/// Like F2 without its question. Undo brings back the game that it put aside.
pub fn next_scramble(app: &mut App) {
    let table = app
        .table_on_screen()
        // After a daily deal, the next scramble may have another game's save to replace.
        .filter(|it| it.is_in_play() && !it.is_trial() && it.daily_date().is_none());
    let save = table
        .and_then(Table::to_save)
        .filter(|it| it.record.code.mode.family().is_ranked());
    let Some(save) = save else {
        return new_game(app);
    };
    if let Some(record) = dealt(app, save.record.code.mode) {
        begin(
            app,
            alone(record, Occasion::Other),
            Origin::Reset(Box::new(save)),
        );
    }
}

/// The same deal from its beginning.
pub fn restart(app: &mut App) {
    let table = app.table.as_ref().filter(|_| abilities::of(app).restart);
    let Some((table, save)) = table.and_then(|table| Some((table, table.to_save()?))) else {
        return;
    };
    let start = Start {
        record: save.record.unplayed(),
        rivals: save.rivals.clone(),
        occasion: Occasion::Restart,
    };
    match save.record.setup {
        // Resetting a scramble is part of the play. It asks nothing, but can be undone.
        Setup::Slide(_) | Setup::Series(_) if table.is_in_play() => {
            begin(app, start, Origin::Reset(Box::new(save)))
        }
        _ => propose(app, start),
    }
}

/// Takes back the last move, or else the reset.
pub fn undo(app: &mut App) {
    let table = app.table_in_view();
    let Some((table, mut save)) = table.and_then(|it| Some((it, it.before_reset()?.clone())))
    else {
        return play::intend(app, Intent::Undo);
    };
    // The scramble has been tried while that game's clock stood still.
    if save.standing == Standing::First && !table.session.first().record().steps.is_empty() {
        save.standing = Standing::Repeat;
    }
    sit_down(app, save, true, Origin::None);
}

/// The campaign level or the lesson after the one that was just won, if there is one.
pub fn following_level(app: &App) -> Option<Mode> {
    let table = app.table.as_ref()?;
    let (mode, game) = (table.session.mode(), table.player()?.game());
    if let Some(lesson) = mode.lesson().filter(|_| game.is_over()) {
        return Some(match lesson {
            slide::LESSONS => Mode::slide(Size::new(4, 4)),
            _ => Mode::of_lesson(lesson + 1),
        });
    }
    let level = mode.level()?;
    let counts = game.outcome().won && !table.is_void() && !table.is_trial();
    (counts && level < CAMPAIGN_LEVELS).then(|| Mode::campaign(level + 1))
}

/// Brings back an unfinished game, by its place among them: 0 is the one played last.
pub fn continue_game(app: &mut App, place: usize) {
    if let Screen::Home(home) = &app.navigation.screen
        && let Some(save) = home.saves.get(place)
    {
        resume(app, save.clone(), Occasion::Other);
    }
}

/// Goes on with the deal if it is the one left unfinished, even with no move made: to start it
/// again would make it a repeat.
pub(super) fn open_code(app: &mut App, code: Code, occasion: Occasion) {
    app.read(
        |store, me| saves::list(store, me),
        move |app, saves| {
            if let Some(save) = saves.into_iter().find(|save| save.code == code) {
                return resume(app, save, occasion);
            }
            match Setup::of(code) {
                Ok(setup) => propose_new(app, code, setup, occasion),
                Err(problem) => app.notices.say(problem.into()),
            }
        },
    );
}

pub(super) fn play_level(app: &mut App, level: Level, occasion: Occasion) {
    let code = Code::random(Mode::CUSTOM, &mut app.host.dice);
    let record = Record {
        code,
        title: level.name,
        look: level.tiles,
        setup: Setup::custom(level.plan, code.seed),
        steps: Vec::new(),
    };
    propose(app, alone(record, occasion));
}

pub(super) fn play_given(app: &mut App, setup: Setup) {
    let code = Code::random(Mode::given(setup.game()), &mut app.host.dice);
    propose_new(app, code, setup, Occasion::Chosen);
}

/// Begins the game, but asks first if it would replace one that is under way.
pub(super) fn propose(app: &mut App, start: Start) {
    let mode = start.record.code.mode;
    if mode.lesson().is_some() {
        return begin(app, start, Origin::None);
    }
    let record = start.record.clone();
    app.read(
        move |store, me| saves::in_place_of(store, me, &record),
        move |app, save| {
            let today = Some(app.now.today());
            // Today's deal has only one first try, which is lost even if no move was made.
            match save.filter(|save| save.has_steps || save.code.daily_date() == today) {
                Some(save) => {
                    let question = Question::Replace(Box::new(start), save);
                    app.navigation.open(Dialog::Confirm(question));
                }
                None => begin(app, start, Origin::None),
            }
        },
    );
}

pub(super) fn begin(app: &mut App, start: Start, origin: Origin) {
    let (code, occasion) = (start.record.code, start.occasion);
    app.read(
        move |store, me| {
            Ok((
                progress::is_seen(store, me, code)?,
                progress::reached(store, me)?,
            ))
        },
        move |app, (is_seen, reached)| {
            let standing = match is_trivial(code, &start.record.setup) {
                true => Standing::Unranked,
                false => Standing::of(code.mode, is_seen, &reached),
            };
            let save = Save {
                record: start.record,
                ms: 0,
                standing,
                rivals: start.rivals,
            };
            let is_reset = matches!(origin, Origin::Reset(_)) && occasion == Occasion::Restart;
            let needs_briefing = occasion == Occasion::Chosen && has_news(&save.record.setup);
            if sit_down(app, save, true, origin) && needs_briefing {
                app.navigation.open(Dialog::Briefing);
            }
            if is_reset {
                app.notices
                    .say(msg!("Undo brings back the game before the reset."));
            }
            explain_rules_once(app, occasion);
        },
    );
}

/// Brings back an unfinished game, paused.
pub(super) fn resume(app: &mut App, which: SaveSummary, occasion: Occasion) {
    // The clock's last reading must reach the store before the save is read.
    play::send(app, Input::OnScreen(false));
    app.read(
        move |store, me| saves::resume(store, me, &which),
        move |app, save| {
            let Some(save) = save else { return };
            if sit_down(app, save, false, Origin::None) && occasion != Occasion::Launched {
                play::send(app, Input::TogglePause);
            }
            explain_rules_once(app, occasion);
        },
    );
}

fn deal(app: &mut App, mode: Mode, occasion: Occasion) {
    if let Some(record) = dealt(app, mode) {
        propose(app, alone(record, occasion));
    }
}

fn dealt(app: &mut App, mode: Mode) -> Option<Record> {
    loop {
        let code = Code::random(mode, &mut app.host.dice);
        let setup = Setup::of(code)
            .map_err(|why| app.notices.say(why.into()))
            .ok()?;
        if !is_trivial(code, &setup) {
            return Some(new_record(app, code, setup));
        }
    }
}

fn propose_new(app: &mut App, code: Code, setup: Setup, occasion: Occasion) {
    let record = new_record(app, code, setup);
    propose(app, alone(record, occasion));
}

pub(super) fn new_record(app: &mut App, code: Code, setup: Setup) -> Record {
    Record {
        code,
        title: String::new(),
        look: look::key_for(app, code.mode),
        setup,
        steps: Vec::new(),
    }
}

fn alone(record: Record, occasion: Occasion) -> Start {
    Start {
        record,
        rivals: Vec::new(),
        occasion,
    }
}

/// `is_new` if the store does not have this save yet. Tells whether the game could be seated.
fn sit_down(app: &mut App, save: Save, is_new: bool, origin: Origin) -> bool {
    let player = match Seat::for_person(save.record.clone(), save.standing) {
        Ok(player) => player,
        Err(cause) => {
            let cause = Message::from(cause);
            (app.notices).say(msg!("The saved game cannot be continued. {}", cause));
            return false;
        }
    };
    let rivals = save.rivals.iter().cloned();
    let rivals = rivals.filter_map(|rival| Seat::for_recording(rival).ok());
    let (rivals, ms) = (rivals.collect(), save.ms);
    let caveat = caveat(&save).filter(|_| !player.game().is_over());
    // The old game's last clock reading must reach the store before the new game does.
    play::leave_table(app);
    if is_new {
        app.store.begin(app.profile.id, save);
    }
    play::lay_table(app, player, rivals, ms, origin);
    caveat.into_iter().for_each(|it| app.notices.say(it));
    true
}

/// Whether there is more to it than clearing plain tiles.
fn has_news(setup: &Setup) -> bool {
    let Setup::Link(link::Setup { plan, .. }) = setup else {
        return false;
    };
    plan.rules.star_scores().is_some() || plan.has_marks() || !plan.rules.goal.is_clear()
}

fn caveat(save: &Save) -> Option<Message> {
    match save.standing {
        Standing::Repeat => Some(msg!(
            "You have seen this deal before, so it goes on the practice leaderboard."
        )),
        Standing::Void => Some(msg!(
            "This level is still locked, so the game will not count."
        )),
        Standing::Unranked if save.record.code.mode.family().is_ranked() => Some(msg!(
            "One slide solves this scramble, so it goes on no leaderboard."
        )),
        Standing::First | Standing::Unranked => None,
    }
}

fn explain_rules_once(app: &mut App, occasion: Occasion) {
    let player = app.table_on_screen().and_then(|table| table.player());
    let is_link = player.is_some_and(|player| player.link().is_some());
    if is_link && occasion == Occasion::Chosen && !app.options.settings.rules_seen {
        app.change_settings(|settings| settings.rules_seen = true);
        app.navigation.open(Dialog::Rules);
    }
}
