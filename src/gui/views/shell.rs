//! The language, the theme, which screen shows, and notices.

use std::cell::OnceCell;

use slint::ComponentHandle;

use super::Stage;
use crate::app::{App, Cue, Dialog, Look, Screen, Topic};
use crate::art;
use crate::formats::settings::Theme;
use crate::gui::{requirements, ui};
use crate::i18n::{Language, Message, msg};

const TITLE_SCENERY: &str = "classic";

#[derive(Default)]
pub struct Shown {
    /// The language chosen, and the one in use.
    language: Option<(Option<Language>, Language)>,
    has_chinese_font: OnceCell<bool>,
    theme: Option<Theme>,
}

impl Shown {
    pub fn can_draw(&self, language: Language) -> bool {
        language.tag() != "zh"
            || *self
                .has_chinese_font
                .get_or_init(requirements::has_chinese_font)
    }

    /// Switches to the language that is asked for, or to English where it cannot be drawn.
    pub fn settle_language(&mut self, app: &mut App) -> Language {
        let chosen = app.chosen_language();
        if let Some((_, language)) = self.language.filter(|(before, _)| *before == chosen) {
            return language;
        }
        let wanted = chosen.unwrap_or_else(Language::of_system);
        let language = if self.can_draw(wanted) {
            wanted
        } else {
            Language::ENGLISH
        };
        let lack = (language != wanted).then(|| {
            msg!("No Chinese font was found, so the game is in English. Install Noto Sans CJK (the package fonts-noto-cjk), and start it again.")
        });
        app.warn(Topic::Font, lack);
        slint::select_bundled_translation(language.tag()).ok();
        self.language = Some((chosen, language));
        language
    }

    pub fn show(&mut self, stage: Stage, cues: &[Cue]) {
        let (app, shell) = (stage.app, stage.window.global::<ui::Shell>());
        self.show_theme(stage);
        shell.set_page(page(&app.screen));
        shell.set_sheet(app.dialog.as_ref().map_or(ui::Sheet::None, sheet));
        shell.set_profile(app.profile.name.as_str().into());
        shell.set_muted(app.settings.muted);
        shell.set_warning(stage.say_if_any(app.warnings.values().next()));
        let can = app.abilities();
        shell.set_can(ui::Abilities {
            new_game: can.new_game,
            restart: can.restart,
            pause: can.pause,
            home: can.home,
            refresh: can.refresh,
            bomb: can.bomb,
            hint: can.hint,
            undo: can.undo,
            redo: can.redo,
            solve: can.solve,
        });
        stage
            .window
            .global::<ui::Art>()
            .set_scenery(scenery(app).into());

        let mut notices = Vec::new();
        for cue in cues {
            match cue {
                Cue::Say(notice) => notices.push(notice.clone()),
                Cue::Announce(words) => announce(stage, words),
                Cue::Matched { .. } | Cue::Missed { .. } => {}
            }
        }
        if let Some(notice) = notices.into_iter().reduce(Message::and) {
            shell.invoke_say(stage.say(&notice));
        }
    }

    fn show_theme(&mut self, stage: Stage) {
        let (settings, theme) = (&stage.app.settings, stage.window.global::<ui::Theme>());
        theme.set_reduced_motion(settings.reduced_motion);
        if self.theme.replace(settings.theme) != Some(settings.theme) {
            theme.invoke_choose(match settings.theme {
                Theme::System => ui::Scheme::System,
                Theme::Light => ui::Scheme::Light,
                Theme::Dark => ui::Scheme::Dark,
            });
        }
    }
}

/// Has screen readers say something.
pub fn announce(stage: Stage, words: &Message) {
    let (shell, mut words) = (stage.window.global::<ui::Shell>(), stage.say(words));
    // They speak only when the text changes.
    if shell.get_announcement() == words {
        words.push_str("\u{a0}");
    }
    shell.set_announcement(words);
}

fn page(screen: &Screen) -> ui::Page {
    match screen {
        Screen::Home(_) => ui::Page::Home,
        Screen::Table => ui::Page::Table,
        Screen::Campaign(_) => ui::Page::Campaign,
        Screen::Gallery => ui::Page::Gallery,
        Screen::Daily(_) => ui::Page::Daily,
        Screen::Leaderboard(_) => ui::Page::Leaderboard,
        Screen::Statistics(..) => ui::Page::Statistics,
    }
}

fn sheet(dialog: &Dialog) -> ui::Sheet {
    match dialog {
        Dialog::About => ui::Sheet::About,
        Dialog::Rules => ui::Sheet::Rules,
        Dialog::Options => ui::Sheet::Options,
        Dialog::Stages => ui::Sheet::Stages,
        Dialog::Relax => ui::Sheet::Relax,
        Dialog::Custom { .. } => ui::Sheet::Custom,
        Dialog::Account(_) => ui::Sheet::Account,
        Dialog::Confirm(_) => ui::Sheet::Confirm,
        Dialog::Path { .. } => ui::Sheet::Path,
        Dialog::Problem(_) => ui::Sheet::Problem,
    }
}

/// Nothing competes with a sliding picture, or with tiles chosen for their contrast.
fn scenery(app: &App) -> &str {
    let table = app
        .table
        .as_ref()
        .filter(|_| matches!(app.screen, Screen::Table));
    match table {
        _ if app.settings.high_contrast => "",
        Some(table) if table.slide().is_some() => "",
        Some(table) => match &table.look {
            Look::Tiles(set) if art::has_backdrop(set) => set,
            _ => TITLE_SCENERY,
        },
        None => TITLE_SCENERY,
    }
}
