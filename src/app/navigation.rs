//! Screens, dialogs, and the ways between them.

use std::path::PathBuf;

use super::start::Start;
use super::{Account, AccountPage, App, Calendar, Errand, Home, Input, Leaderboard, Topic};
use crate::game::{Family, Mode};
use crate::i18n::{Message, msg};
use crate::images::Item;
use crate::store::{Backup, LevelProgress, Statistics};

pub enum Screen {
    Home(Home),
    Table,
    Campaign(Vec<LevelProgress>),
    Gallery,
    Daily(Calendar),
    Leaderboard(Leaderboard),
    Statistics(Mode, Statistics),
}

pub enum Dialog {
    About,
    /// The two-bend rule, before a first game.
    Rules,
    Options,
    Stages,
    Relax,
    Custom {
        levels: Vec<PathBuf>,
        problem: Option<Message>,
    },
    Account(Account),
    Confirm(Question),
    /// Stands in for the file dialog on a desktop that has none.
    Path {
        errand: Errand,
        problem: Option<Message>,
    },
    Problem(Message),
}

pub enum Question {
    Replace(Box<Start>),
    DeleteProfile,
    RemovePhoto(Item),
    RemoveTileSet(Item),
    RestoreBackup(Backup),
}

impl App {
    pub fn go_home(&mut self) {
        self.leave_table();
        let home = self.read_home();
        self.show(Screen::Home(home));
    }

    /// A mode's card on Home: the game itself, or the choices that come before it.
    pub fn open_family(&mut self, family: Family) {
        match family {
            Family::Classic => self.play(Mode::Classic),
            Family::Numbers => self.play(Mode::Numbers),
            Family::Stages => self.dialog = Some(Dialog::Stages),
            Family::Relax => self.dialog = Some(Dialog::Relax),
            Family::Custom => {
                self.stock_shelf();
                let levels = self.level_files();
                self.dialog = Some(Dialog::Custom {
                    levels,
                    problem: None,
                });
            }
            Family::Campaign => {
                self.leave_table();
                let levels = self.read(|store, me| store.campaign(me));
                self.show(Screen::Campaign(levels));
            }
            Family::Slide => self.open_gallery(),
        }
    }

    pub(super) fn open_gallery(&mut self) {
        self.leave_table();
        self.stock_shelf();
        self.show(Screen::Gallery);
    }

    pub fn open_about(&mut self) {
        self.dialog = Some(Dialog::About);
    }

    pub fn open_options(&mut self) {
        self.stock_shelf();
        self.dialog = Some(Dialog::Options);
    }

    pub(super) fn show(&mut self, screen: Screen) {
        self.pause_if_running();
        self.dialog = None;
        self.screen = screen;
    }

    /// Esc: closes the dialog, else clears the selection, else pauses, else goes back.
    pub fn escape(&mut self) {
        if let Some(dialog) = self.dialog.take() {
            return self.step_out_of(dialog);
        }
        let at_table = matches!(self.screen, Screen::Table);
        match &mut self.table {
            Some(_) if !at_table => self.screen = Screen::Table,
            Some(table) if table.playback.is_some() => {
                let mode = table.mode();
                let came_from = table
                    .playback
                    .take()
                    .and_then(|playback| playback.came_from);
                self.leave_table();
                match came_from {
                    Some(board) => self.show(Screen::Leaderboard(board)),
                    None if mode == Mode::Custom => self.go_home(),
                    None => self.open_leaderboard(Some(mode)),
                }
            }
            Some(table) if table.is_in_play() && table.paused => self.toggle_pause(),
            Some(table) if table.is_in_play() => self.input(Input::Escape),
            _ => self.go_home(),
        }
    }

    fn step_out_of(&mut self, dialog: Dialog) {
        match dialog {
            Dialog::Account(account) if account.page != AccountPage::List => {
                self.open_account(AccountPage::List);
            }
            Dialog::Confirm(Question::DeleteProfile) => self.open_account(AccountPage::Manage),
            Dialog::Confirm(Question::RemoveTileSet(_))
            | Dialog::Path {
                errand: Errand::TileSet,
                ..
            } => self.open_options(),
            Dialog::Path {
                errand: Errand::Level,
                ..
            } => self.open_family(Family::Custom),
            _ => {}
        }
    }

    /// Answers yes to the question that is being asked.
    pub fn confirm(&mut self) {
        let is_question = |dialog: &mut Dialog| matches!(dialog, Dialog::Confirm(_));
        let Some(Dialog::Confirm(question)) = self.dialog.take_if(is_question) else {
            return;
        };
        match question {
            Question::Replace(start) => self.begin(*start),
            Question::DeleteProfile => self.delete_profile(),
            Question::RemovePhoto(item) => self.remove_own(item.key),
            Question::RemoveTileSet(item) => {
                self.remove_own(item.key);
                self.dialog = Some(Dialog::Options);
            }
            Question::RestoreBackup(backup) => self.restore(&backup),
        }
    }

    /// Answers a question about replacing a game by going on with that game.
    pub fn keep_playing(&mut self) {
        if let Some(Dialog::Confirm(Question::Replace(start))) = &self.dialog {
            let family = start.record.code.mode.family();
            self.dialog = None;
            match &self.table {
                Some(table) if table.is_in_play() && table.mode().family() == family => {
                    self.screen = Screen::Table;
                }
                _ => self.resume(family),
            }
        }
    }

    fn restore(&mut self, backup: &Backup) {
        self.leave_table();
        let trouble = self.keeper.restore_backup(backup).err();
        if trouble.is_none() {
            self.say(msg!("The backup is restored."));
        }
        self.warn(Topic::Database, trouble);
        self.recall_profile();
        self.go_home();
    }
}
