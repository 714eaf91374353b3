//! Starting, resuming and leaving games.

use super::playback::Rival;
use super::{App, Dialog, Lane, Question, Screen, Table};
use crate::game::{Code, Family, Game, Mode, Record, Replay, Setup};
use crate::i18n::{Message, msg};
use crate::rules::link::{CAMPAIGN_LEVELS, Level, Plan};
use crate::store::{Save, Standing};

/// A game that is dealt, and waits to begin.
#[derive(Clone, Debug)]
pub struct Start {
    pub record: Record,
    rival: Option<Replay>,
}

impl App {
    /// A new deal, chosen on one of the screens.
    pub fn play(&mut self, mode: Mode) {
        match mode {
            Mode::Custom => self.play_custom(),
            _ => self.play_new_deal(mode),
        }
        self.explain_rules_once();
    }

    pub fn play_daily(&mut self, mode: Mode) {
        self.open_code(Code::daily(mode, self.now.today()));
        self.explain_rules_once();
    }

    /// Plays a pasted code, or leaves the reason why not beside the field.
    pub fn play_typed_code(&mut self, typed: &str) {
        let checked = typed.parse().and_then(|code| Setup::of(code).map(|_| code));
        match (checked, &mut self.screen) {
            (Ok(code), _) => {
                self.open_code(code);
                self.explain_rules_once();
            }
            (Err(problem), Screen::Home(home)) => home.code_problem = Some(problem),
            (Err(problem), _) => self.say(problem),
        }
    }

    /// `--play` goes straight to a running board, unless that would replace another game.
    pub(super) fn launch_code(&mut self, code: Code) {
        self.open_code(code);
        if let Some(table) = &mut self.table {
            table.paused = false;
        }
    }

    /// Goes on with the deal if it is the one left unfinished, even with no move made: to start
    /// it again would make it a repeat.
    fn open_code(&mut self, code: Code) {
        let saves = self.read(|store, me| store.saves(me));
        if saves.iter().any(|save| save.code == code) {
            self.resume(code.mode.family());
        } else {
            self.play_code(code);
        }
    }

    fn play_new_deal(&mut self, mode: Mode) {
        let code = Code::random(mode, &mut self.host.dice);
        self.play_code(code);
    }

    fn play_code(&mut self, code: Code) {
        match Setup::of(code) {
            Ok(setup) => {
                let look = self.look_for(code.mode);
                self.propose(fresh(code, String::new(), look, setup), None);
            }
            Err(problem) => self.say(problem),
        }
    }

    fn play_custom(&mut self) {
        let custom = &self.settings.custom;
        let (size, kinds, gravity) = (custom.size, custom.kinds, custom.gravity);
        match Plan::custom(size, kinds, gravity, custom.seconds, custom.tools) {
            Ok(plan) => self.play_plan(plan, String::new(), custom.tile_set.clone()),
            Err(problem) => self.show_problem(problem),
        }
    }

    pub(super) fn play_level(&mut self, level: Level) {
        self.play_plan(level.plan, level.name, level.tiles);
    }

    fn play_plan(&mut self, plan: Plan, title: String, look: String) {
        let code = Code::random(Mode::Custom, &mut self.host.dice);
        let setup = Setup::custom(plan, code.seed);
        self.propose(fresh(code, title, look, setup), None);
    }

    /// F2: another deal of the game on the table. Pressed again, it answers its own question.
    pub fn new_game(&mut self) {
        if matches!(self.dialog, Some(Dialog::Confirm(Question::Replace(_)))) {
            return self.confirm();
        }
        if !self.abilities().new_game {
            return;
        }
        match self.table.as_ref().map(|table| table.record.clone()) {
            Some(Record {
                code,
                title,
                look,
                setup: Setup::Link(setup),
                ..
            }) if code.mode == Mode::Custom => {
                self.play_plan(setup.plan, title, look);
            }
            Some(record) => self.play_new_deal(record.code.mode),
            None if matches!(self.screen, Screen::Gallery) => {
                self.play(Mode::Slide(self.settings.slide_size));
            }
            None => self.play(Mode::Classic),
        }
    }

    /// The same deal from its beginning.
    pub fn restart(&mut self) {
        let Some(table) = self.table.as_ref().filter(|_| self.abilities().restart) else {
            return;
        };
        let record = table.record.unplayed();
        let rival = table.rival.as_ref().map(|rival| rival.replay.clone());
        // Resetting a scramble is part of the play, and needs no question.
        if table.slide().is_some() {
            self.begin(Start { record, rival });
        } else {
            self.propose(record, rival);
        }
    }

    /// The campaign level after the one that was just won, if there is one.
    pub fn following_level(&self) -> Option<Mode> {
        let table = self.table.as_ref()?;
        let Mode::Campaign(level) = table.mode() else {
            return None;
        };
        let counts = table.game.outcome().won && table.standing != Standing::Void;
        (counts && level < CAMPAIGN_LEVELS).then_some(Mode::Campaign(level + 1))
    }

    pub(super) fn race(&mut self, replay: Replay) {
        let record = replay.record.unplayed();
        self.propose(record, Some(replay));
    }

    /// Begins the game, but asks first if it would replace one that is under way.
    fn propose(&mut self, record: Record, rival: Option<Replay>) {
        let is_replacing = self.is_under_way(record.code.mode.family());
        let start = Start { record, rival };
        if is_replacing {
            self.dialog = Some(Dialog::Confirm(Question::Replace(Box::new(start))));
        } else {
            self.begin(start);
        }
    }

    fn is_under_way(&mut self, family: Family) -> bool {
        let today = self.now.today();
        // Today's deal has only one first try, which is lost even if no move was made.
        let matters =
            |record: &Record| !record.steps.is_empty() || record.code.daily_date() == Some(today);
        match &self.table {
            Some(table) if table.is_in_play() && table.mode().family() == family => {
                matters(&table.record)
            }
            _ => self
                .load_save(family)
                .is_some_and(|save| matters(&save.record)),
        }
    }

    fn load_save(&mut self, family: Family) -> Option<Save> {
        self.read(move |store, me| store.load_save(me, family))
    }

    pub(super) fn begin(&mut self, Start { record, rival }: Start) {
        let game = match Game::new(record.setup.clone()) {
            Ok(game) => game,
            Err(problem) => return self.say(problem),
        };
        // The old game's last clock reading must reach the store before the new game does.
        self.set_clock(false, self.now.steady);
        let standing = self.keeper.standing(self.profile.id, record.code);
        self.keeper.begin(self.profile.id, record.clone(), standing);
        let mut table = Table::new(record, game, standing, 0);
        table.rival = rival.map(Rival::new);
        self.sit_down(table);
        self.explain_standing(standing);
    }

    fn explain_standing(&mut self, standing: Standing) {
        match standing {
            Standing::Repeat => {
                self.say(msg!("You have seen this deal before, so it ranks apart."))
            }
            Standing::Void => self.say(msg!(
                "This level is still locked, so the game will not count."
            )),
            Standing::First | Standing::Unranked => {}
        }
    }

    /// Brings back a mode's unfinished game, paused.
    pub fn resume(&mut self, family: Family) {
        self.set_clock(false, self.now.steady);
        let Some(save) = self.load_save(family) else {
            return;
        };
        match save.record.replay() {
            Ok(game) => {
                let mut table = Table::new(save.record, game, save.standing, save.ms);
                let is_over = table.game.is_over();
                table.paused = !is_over;
                self.sit_down(table);
                if is_over {
                    self.store_result();
                } else {
                    self.explain_standing(save.standing);
                }
            }
            Err(cause) => self.say(msg!("The saved game cannot be continued. {}", cause)),
        }
    }

    pub(super) fn sit_down(&mut self, mut table: Table) {
        table.serial = self.next_position();
        match &self.table {
            Some(previous) if previous.mode() == table.mode() => {
                table.coach.succeed(&previous.coach);
                self.set_clock(false, self.now.steady);
            }
            _ => self.leave_table(),
        }
        let is_played = table.playback.is_none();
        self.table = Some(table);
        self.screen = Screen::Table;
        self.dialog = None;
        self.choose_look();
        if is_played {
            self.prepare_link();
            self.prepare_slide();
        }
    }

    /// An unfinished game stays in the store for later.
    pub(super) fn leave_table(&mut self) {
        self.set_clock(false, self.now.steady);
        self.next_position();
        if self
            .table
            .take()
            .is_some_and(|table| table.slide().is_some())
        {
            let solver = self.solver.clone();
            self.jobs
                .run(Lane::Proofs, move || solver.release(), |_, ()| {});
        }
    }

    pub(super) fn explain_rules_once(&mut self) {
        let is_link = self.table_on_screen().and_then(Table::link).is_some();
        if is_link && !self.settings.rules_seen {
            self.change_settings(|settings| settings.rules_seen = true);
            self.dialog = Some(Dialog::Rules);
        }
    }

    pub(super) fn show_problem(&mut self, problem: Message) {
        match &mut self.dialog {
            Some(Dialog::Custom { problem: shown, .. }) => *shown = Some(problem),
            _ => self.dialog = Some(Dialog::Problem(problem)),
        }
    }
}

fn fresh(code: Code, title: String, look: String, setup: Setup) -> Record {
    Record {
        code,
        title,
        look,
        setup,
        steps: Vec::new(),
    }
}
