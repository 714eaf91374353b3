//! The shell's state, and where each request leads.

use std::mem::take;
use std::path::PathBuf;

use crate::app::dialogs::problem::ProblemDialog;
use crate::app::dialogs::profiles::ProfilesDialog;
use crate::app::opening::{Pasted, Target};
use crate::app::screens::daily::DailyScreen;
use crate::app::screens::family::FamilyScreen;
use crate::app::screens::leaderboard::LeaderboardScreen;
use crate::app::screens::room::RoomScreen;
use crate::app::screens::statistics::StatisticsScreen;
use crate::app::start::{self, StartedBy};
use crate::app::{Context, Go, Request, Screen, Token};
use crate::game::{Mode, Standing};
use crate::i18n::{Message, msg};
use crate::store::run_log::Ending;

#[derive(Default)]
pub struct Shell {
    pub imports: Imports,
    /// The program is to end. An error is why the command line's wish cannot be met.
    pub exit: Option<Result<(), Message>>,
    /// What the command line asked for, until the player is logged in.
    pub(super) target: Option<Target>,
    /// A dialog asks who is playing or for a password, or tells of a crash. What is to be opened waits for it.
    pub(super) is_greeting: bool,
    /// What the system has handed over.
    pub(super) files: Vec<PathBuf>,
    /// The log of the last run, until the player has been told.
    crash: Option<String>,
    pub(super) is_choosing_file: bool,
    /// The store is being asked whether quitting would lose anything.
    pub(super) is_asking_to_quit: bool,
}

/// The files from outside that are being read. Replacing it cancels them.
#[derive(Default)]
pub struct Imports {
    pub running: usize,
    /// The files done and in all, of a folder.
    pub progress: Option<(usize, usize)>,
    pub(super) token: Token,
}

impl Screen for Shell {
    fn open(&mut self, cx: &mut Context<Self>) -> Go {
        Self::recall_profile(cx).into()
    }

    fn keep_up(&mut self, cx: &mut Context<Self>) -> Go {
        if !cx.here.is_settled || self.is_greeting && cx.here.has_dialog {
            return Go::Stay;
        }
        if let Some(log) = self.crash.take() {
            self.is_greeting = true;
            return Go::ask(Request::Crashed(log));
        }
        let go = if take(&mut self.is_greeting) { self.go_to_target(cx) } else { Go::Stay };
        match take(&mut self.files) {
            files if files.is_empty() => go,
            files => go.and(self.open_pasted(cx, Pasted::Files(files))),
        }
    }

    fn hear(&mut self, cx: &mut Context<Self>, request: &Request) -> Option<Go> {
        let can_roam = !cx.here.all.is_binding;
        Some(match request.clone() {
            Request::NewGame if can_roam && !cx.here.has_dialog => {
                start::deal(cx, Mode::CLASSIC, StartedBy::Choice).into()
            }
            Request::Home => Go::Home,
            Request::Daily if can_roam => Go::push(DailyScreen::at(cx, None)),
            Request::Share(mode) if can_roam => Go::push(RoomScreen::sharing(cx, mode)),
            Request::Leaderboard if can_roam => self.open_leaderboard(cx),
            Request::Profiles if can_roam => Go::push(ProfilesDialog::default()),
            Request::Seen(deal) => cx.store.mark_seen(cx.profile.id, *deal).into(),
            Request::Paste => self.paste(cx),
            Request::Pasted(pasted) => self.open_pasted(cx, pasted),
            Request::NothingToPaste => cx
                .say(msg!(
                    "There is no game code, level, board, picture or file to paste. Copy one first."
                ))
                .into(),
            Request::AskForFile(request) => self.ask_for_file(cx, request),
            Request::UseFile { request, path, is_typed } => {
                self.use_file(cx, request, path, is_typed)
            }
            Request::Opened(opened) => Self::show_opened(cx, opened),
            Request::Problem(why) => Go::push(ProblemDialog { problems: vec![why] }),
            Request::LogIn(profile, stays) => self.switch_to(cx, profile, stays),
            Request::SpareKey { name, key } => Self::show_spare_key(cx, name, key),
            Request::DeleteProfile => self.delete_profile(cx),
            Request::Imported(account) => self.reload_profile(cx, Some(account)),
            Request::Quit => self.quit(cx).into(),
            Request::Exit(outcome) => self.end(outcome),
            Request::ShutDown => self.cancel_imports().into(),
            Request::NewGame
            | Request::Daily
            | Request::Share(_)
            | Request::Leaderboard
            | Request::Profiles
            | Request::ReturnToGame
            | Request::Crashed(_)
            | Request::PutGamesAway
            | Request::Away
            | Request::FocusLost => Go::Stay,
        })
    }
}

impl Shell {
    pub(in crate::app) fn new(target: Option<Target>) -> Self {
        Self { target, ..Self::default() }
    }

    pub fn take_files(&mut self, files: Vec<PathBuf>) {
        self.files.extend(files);
    }

    pub fn tell_of_ending(&mut self, cx: &mut Context<Self>, ending: Ending) {
        match ending {
            Ending::Interrupted => {
                cx.say(msg!("Linkslide was not closed properly last time. Your games are saved."))
            }
            Ending::Crashed(log) => self.crash = Some(log),
        }
    }

    pub(super) fn end(&mut self, outcome: Result<(), Message>) -> Go {
        self.exit = Some(outcome);
        Go::Stay
    }

    pub fn cancel_imports(&mut self) {
        self.imports = Imports::default();
    }

    pub fn open_statistics(&self, cx: &Context<Self>) -> Go {
        Go::push(StatisticsScreen::new(cx.here.all.mode.unwrap_or(Mode::CLASSIC)))
    }

    /// Of the mode in hand, and on the result that was just made if there is one.
    pub fn open_rankings(&self, cx: &Context<Self>) -> Go {
        let mode = cx.here.all.mode.filter(|it| it.family().is_ranked()).unwrap_or(Mode::CLASSIC);
        let latest = cx.here.all.placing.filter(|it| it.0 == mode).map(|it| it.1);
        let is_clean = latest.is_none_or(|it| it.ruling.standing() != Standing::Practice);
        let pace =
            latest.filter(|_| mode.is_paced()).map_or(cx.options.settings.pace, |it| it.pace);
        Go::push(LeaderboardScreen::new(mode, is_clean, pace))
    }

    fn open_leaderboard(&self, cx: &Context<Self>) -> Go {
        match cx.here.all.mode {
            Some(mode) if mode.family().is_ranked() => self.open_rankings(cx),
            _ => Go::push(FamilyScreen::default()),
        }
    }
}
