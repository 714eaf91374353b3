//! The language, the theme, which screen and dialogs show, and notices.

use slint::ComponentHandle;

use super::context::{ViewContext, int, portrait};
use crate::app::{App, Cue, Dialog, FormKind, Screen, abilities, look};

use crate::formats::settings::Theme;

use crate::gui::{placement, ui};
use crate::i18n::{Language, Message};

#[derive(Default)]
pub struct Shown {
    /// The language chosen, and the one in use.
    language: Option<(Option<Language>, Language)>,
    theme: Option<Theme>,
    /// What a still of the screen would be out of date without.
    looks: Option<(Language, Theme, String)>,
    table: Option<u64>,
}

impl Shown {
    pub fn settle_language(&mut self, app: &App) -> Language {
        let chosen = app.options.chosen_language();
        if let Some((_, language)) = self.language.filter(|(before, _)| *before == chosen) {
            return language;
        }
        let language = chosen.unwrap_or_else(Language::of_system);
        slint::select_bundled_translation(language.tag()).ok();
        self.language = Some((chosen, language));
        language
    }

    pub fn show(&mut self, context: ViewContext, cues: &[Cue]) {
        let (app, shell) = (context.app, context.window.global::<ui::Shell>());
        self.show_theme(context);
        shell.set_screen(screen(app));
        shell.set_portrait(portrait(app.profile.portrait));
        shell.set_simple(app.options.settings.simple_look);
        // What was said of one game is not for the next.
        let table = app.table.as_ref().map(|table| table.serial);
        if std::mem::replace(&mut self.table, table).is_some_and(|before| Some(before) != table) {
            shell.set_notice("".into());
        }
        let looks = (
            context.language,
            app.options.settings.theme,
            look::scenery(app),
        );
        if self
            .looks
            .replace(looks.clone())
            .is_some_and(|before| before != looks)
        {
            shell.set_still(Default::default());
        }
        shell.set_profile(app.profile.name.as_str().into());
        shell.set_muted(app.options.settings.muted);
        shell.set_warning(context.say_if_any(app.notices.warning()));
        let (imported, to_import) = app.imports.progress.unwrap_or_default();
        shell.set_imported(int(imported));
        shell.set_to_import(int(to_import));
        let can = abilities::of(app);
        shell.set_can(ui::Abilities {
            new_game: can.new_game,
            restart: can.restart,
            pause: can.pause,
            home: can.home,
            roam: can.roam,
            refresh: can.at_board.refresh,
            bomb: can.at_board.bomb,
            hint: can.at_board.hint,
            undo: can.at_board.undo,
            redo: can.at_board.redo,
            solve: can.at_board.solve,
        });
        (context.window.global::<ui::Art>()).set_scenery(looks.2.into());

        let mut notices = Vec::new();
        for cue in cues {
            match cue {
                Cue::Say(notice) => notices.push(notice.clone()),
                Cue::Announce(words) => context.announce(words),
                Cue::Copy(text) => shell.set_to_copy(text.into()),
                Cue::Animate(..) => {}
            }
        }
        if let Some(notice) = notices.into_iter().reduce(Message::and) {
            shell.invoke_say(context.say(&notice));
        }
    }

    fn show_theme(&mut self, context: ViewContext) {
        let settings = &context.app.options.settings;
        let theme = context.window.global::<ui::Theme>();
        theme.set_reduced_motion(settings.reduced_motion);
        let (before, text_size) = (theme.get_text_size(), f32::from(settings.text_size) / 100.0);
        theme.set_text_size(text_size);
        if text_size > before && context.app.is_shown {
            placement::make_room_for_text(context.window);
        }
        if self.theme.replace(settings.theme) != Some(settings.theme) {
            theme.invoke_choose(match settings.theme {
                Theme::System => ui::Scheme::System,
                Theme::Light => ui::Scheme::Light,
                Theme::Dark => ui::Scheme::Dark,
            });
        }
    }
}

fn screen(app: &App) -> ui::Screen {
    match app.navigation.screen {
        Screen::Home(_) => ui::Screen::Home,
        Screen::Table => ui::Screen::Table,
        Screen::Campaign(_) => ui::Screen::Campaign,
        Screen::Workshop(_) => ui::Screen::Workshop,
        Screen::Editor => ui::Screen::Editor,
        Screen::Gallery => ui::Screen::Gallery,
        Screen::Daily(_) => ui::Screen::Daily,
        Screen::Leaderboard(_) => ui::Screen::Leaderboard,
        Screen::Statistics(..) => ui::Screen::Statistics,
        Screen::Achievements(_) => ui::Screen::Achievements,
        Screen::Versus if app.bout().is_none() => ui::Screen::Lobby,
        Screen::Versus | Screen::Screening(_) => ui::Screen::Arena,
        Screen::Rooms(_) => ui::Screen::Rooms,
        Screen::History(_) => ui::Screen::History,
    }
}

pub fn dialog_kinds(app: &App) -> Vec<ui::DialogKind> {
    app.navigation.dialogs().iter().map(dialog_kind).collect()
}

fn dialog_kind(dialog: &Dialog) -> ui::DialogKind {
    match dialog {
        Dialog::Help(_) => ui::DialogKind::Help,
        Dialog::About => ui::DialogKind::About,
        Dialog::Saves => ui::DialogKind::Saves,
        Dialog::Crop(_) => ui::DialogKind::Crop,
        Dialog::Rules => ui::DialogKind::Rules,
        Dialog::Options(_) => ui::DialogKind::Options,
        Dialog::Choices(_) => ui::DialogKind::Choices,
        Dialog::SlidingOptions => ui::DialogKind::SlidingOptions,
        Dialog::Lessons(_) => ui::DialogKind::Lessons,
        Dialog::Briefing => ui::DialogKind::Briefing,
        Dialog::Templates => ui::DialogKind::Templates,
        Dialog::LevelRules => ui::DialogKind::LevelRules,
        Dialog::RenameLevel => ui::DialogKind::RenameLevel,
        Dialog::Courses(_) => ui::DialogKind::Course,
        Dialog::Custom { .. } => ui::DialogKind::Custom,
        Dialog::Profiles { .. } => ui::DialogKind::Profiles,
        Dialog::Form(form) => match form.kind {
            FormKind::LogIn(_) | FormKind::BringBack(_) => ui::DialogKind::LogIn,
            FormKind::NewProfile => ui::DialogKind::NewProfile,
            FormKind::EditProfile => ui::DialogKind::EditProfile,
        },
        Dialog::Confirm(_) => ui::DialogKind::Confirm,
        Dialog::Path { .. } => ui::DialogKind::Path,
        Dialog::Problems(_) => ui::DialogKind::Problem,
        Dialog::Transfer(_) | Dialog::QuitDuringTransfer | Dialog::Unsaved { .. } => {
            ui::DialogKind::Choice
        }
    }
}
