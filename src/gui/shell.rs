//! The language, the theme, the scenery, what the menus allow, and notices.

use std::mem::replace;

use slint::ComponentHandle;

use super::context::{ViewContext, int, portrait};
use super::{placement, screens, ui};
use crate::app::screens::home::HomeScreen;
use crate::app::screens::play::PlayScreen;
use crate::app::services::{Cue, WeakToken};
use crate::app::{App, Services};
use crate::formats::settings::{Binding, Theme};
use crate::i18n::{Language, Message};

#[derive(Default)]
pub struct Shown {
    /// The language chosen, and the one in use.
    language: Option<(Option<Language>, Language)>,
    theme: Option<Theme>,
    /// What a still of the screen would be out of date without.
    looks: Option<(Language, Theme, String)>,
    game: Option<WeakToken>,
}

impl Shown {
    pub fn settle_language(&mut self, services: &Services) -> Language {
        let chosen = services.options.chosen_language();
        if let Some((_, language)) = self.language.filter(|(before, _)| *before == chosen) {
            return language;
        }
        let language = chosen.unwrap_or_else(Language::of_system);
        slint::select_bundled_translation(language.tag()).ok();
        self.language = Some((chosen, language));
        language
    }

    pub fn show(&mut self, context: ViewContext, app: &App, scenery: &str) {
        let (services, shell) = (context.services, context.window.global::<ui::Shell>());
        let settings = &services.options.settings;
        self.show_theme(context);
        shell.set_portrait(portrait(services.profile.portrait));
        shell.set_profile(services.profile.name.as_str().into());
        shell.set_simple(settings.simple_look);
        shell.set_muted(settings.muted);
        shell.set_warning(context.say_if_any(services.notices.warning()));
        let (imported, to_import) = context.imports.progress.unwrap_or_default();
        shell.set_imported(int(imported));
        shell.set_to_import(int(to_import));
        shell.set_can(abilities(context, app));
        show_keys(context);

        context.window.global::<ui::Art>().set_scenery(scenery.into());
        let looks = Some((context.language, settings.theme, scenery.to_owned()));
        if replace(&mut self.looks, looks).is_some_and(|it| Some(it) != self.looks) {
            shell.set_still(Default::default());
        }

        // What was said of one game is not for the next.
        let game = app.find::<PlayScreen>().map(|play| play.live.token());
        if replace(&mut self.game, game).is_some_and(|it| Some(it) != self.game) {
            shell.set_notice("".into());
        }
        let mut notices = Vec::new();
        for cue in context.cues {
            match cue {
                Cue::Say(notice) => notices.push(notice.clone()),
                Cue::Announce(words) => context.announce(words),
                Cue::Animate(..) => {}
            }
        }
        if let Some(notice) = notices.into_iter().reduce(Message::and) {
            shell.invoke_say(context.say(&notice));
        }
    }

    fn show_theme(&mut self, context: ViewContext) {
        let settings = &context.services.options.settings;
        let theme = context.window.global::<ui::Theme>();
        theme.set_reduced_motion(settings.reduced_motion);
        let (before, text_size) = (theme.get_text_size(), f32::from(settings.text_size) / 100.0);
        theme.set_text_size(text_size);
        if text_size > before && context.services.is_shown {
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

fn abilities(context: ViewContext, app: &App) -> ui::Abilities {
    let can = app.abilities();
    let (at_board, roam) = (can.at_board, !app.status().is_binding);
    ui::Abilities {
        new_game: can.new_game.unwrap_or(roam && !context.has_dialog),
        restart: can.restart,
        pause: can.pause,
        copy: can.copy,
        challenge: can.challenge,
        link: can.link,
        home: context.has_dialog || !app.page().screen().is::<HomeScreen>(),
        roam,
        refresh: at_board.refresh,
        bomb: at_board.bomb,
        hint: at_board.hint,
        undo: at_board.undo,
        redo: at_board.redo,
        solve: at_board.solve,
    }
}

/// The menu and Help name the sliding puzzle's keys, wherever the player is.
fn show_keys(context: ViewContext) {
    let view = context.window.global::<ui::SlideView>();
    view.set_animated(context.services.options.settings.sliding.animation);
    view.set_keys(ui::KeyNames {
        next_scramble: screens::key_name(context, Binding::NextScramble),
        solve: screens::key_name(context, Binding::Solve),
        peek: screens::key_name(context, Binding::Peek),
        coach: screens::key_name(context, Binding::Coach),
    });
}
