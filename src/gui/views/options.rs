//! The settings, as Options and the dialogs before a game show and change them.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::rc::Rc;

use slint::ComponentHandle;

use super::link_board::count;
use super::{Stage, byte, int, place, shell};
use crate::app::{App, Dialog};
use crate::art;
use crate::formats::settings::{Numbers, Settings, Theme, TileSize};
use crate::gui::ui::{self, Setting};
use crate::gui::{Gui, deed, rows};
use crate::i18n::{Language, msg};
use crate::rules::link::{self, Allowance, Difficulty, Gravity, RELAX_SIZES};

// Each list is in the order of the window's.
const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];
const TILE_SIZES: [TileSize; 4] = [
    TileSize::Fit,
    TileSize::Large,
    TileSize::Medium,
    TileSize::Small,
];
const NUMBERS: [Numbers; 3] = [Numbers::Auto, Numbers::Always, Numbers::Never];

pub fn connect(gui: &Rc<Gui>) {
    let options = gui.window.global::<ui::OptionsView>();
    options.on_set(deed!(gui, |app, setting, value| set(app, setting, value)));

    let custom = gui.window.global::<ui::CustomView>();
    custom.on_play_level(deed!(gui, |app, row| app.play_level_file(place(row))));
    let bounds = |range: RangeInclusive<u8>| ui::Bounds {
        least: int(*range.start()),
        most: int(*range.end()),
    };
    custom.set_column_bounds(bounds(link::COLUMNS));
    custom.set_row_bounds(bounds(link::ROWS));
    custom.set_kind_bounds(bounds(link::KINDS));
    custom.set_most_seconds(int(*link::SECONDS.end()));
    custom.set_most_tools(link::MOST_TOOLS.into());
}

fn set(app: &mut App, setting: Setting, value: i32) {
    fn pick<T: Clone>(target: &mut T, list: &[T], index: i32) {
        *target = list.get(place(index)).unwrap_or(target).clone();
    }
    if setting == Setting::Language {
        // The first choice is the system's.
        return app.choose_language(
            place(value)
                .checked_sub(1)
                .and_then(|index| Language::all().nth(index)),
        );
    }
    let (is_on, tile_sets) = (value != 0, tile_set_keys(app));
    let allowance = if value < 0 {
        Allowance::Unlimited
    } else {
        Allowance::Count(byte(value))
    };
    app.change_settings(|settings| match setting {
        Setting::Language => {}
        Setting::Theme => pick(&mut settings.theme, &THEMES, value),
        Setting::TileSet => pick(&mut settings.tile_set, &tile_sets, value),
        Setting::TileSize => pick(&mut settings.tile_size, &TILE_SIZES, value),
        Setting::HighContrast => settings.high_contrast = is_on,
        Setting::ReducedMotion => settings.reduced_motion = is_on,
        Setting::Volume => settings.volume = byte(value),
        Setting::Muted => settings.muted = is_on,
        Setting::PauseWhenAway => settings.pause_when_away = is_on,
        Setting::ArrowsMoveGap => settings.arrows_move_gap = is_on,
        Setting::HoverPlay => settings.hover_play = is_on,
        Setting::Numbers => pick(&mut settings.numbers, &NUMBERS, value),
        Setting::Difficulty => pick(&mut settings.difficulty, &Difficulty::ALL, value),
        Setting::RelaxSize => pick(&mut settings.relax_size, &RELAX_SIZES, value),
        Setting::RelaxFalling => settings.relax_falling = is_on,
        Setting::CustomColumns => settings.custom.size.columns = byte(value),
        Setting::CustomRows => settings.custom.size.rows = byte(value),
        Setting::CustomKinds => settings.custom.kinds = byte(value),
        Setting::CustomTileSet => pick(&mut settings.custom.tile_set, &tile_sets, value),
        Setting::CustomGravity => pick(&mut settings.custom.gravity, &Gravity::ALL, value),
        Setting::CustomSeconds => settings.custom.seconds = is_on.then_some(value.unsigned_abs()),
        Setting::CustomHints => settings.custom.tools[0] = allowance,
        Setting::CustomBombs => settings.custom.tools[1] = allowance,
        Setting::CustomRefreshes => settings.custom.tools[2] = allowance,
    });
    if let Some(Dialog::Custom { problem, .. }) = &mut app.dialog {
        *problem = None;
    }
    if setting == Setting::Volume {
        app.sound(crate::sound::Sound::Match(1));
    }
}

fn tile_set_keys(app: &App) -> Vec<String> {
    let built_in = art::tile_sets().iter().map(|set| set.key.to_owned());
    built_in
        .chain(app.shelf.tile_sets.iter().map(|(set, _)| set.key.clone()))
        .collect()
}

fn index_of<T: PartialEq>(list: &[T], item: &T) -> i32 {
    int(list.iter().position(|other| other == item).unwrap_or(0))
}

pub fn show(stage: Stage, shell: &shell::Shown) {
    match &stage.app.dialog {
        Some(Dialog::Options) => show_languages(stage, shell),
        Some(Dialog::Custom { levels, .. }) => show_custom(stage, levels),
        Some(Dialog::Stages | Dialog::Relax) => {}
        _ => return,
    }
    let (app, view) = (stage.app, stage.window.global::<ui::OptionsView>());
    let settings: &Settings = &app.settings;
    let row = |key: &str, name, own| ui::TileSetRow {
        key: key.into(),
        name,
        own,
    };
    let built_in = art::tile_sets()
        .iter()
        .map(|set| row(set.key, stage.name(set.name), false));
    let own = app
        .shelf
        .tile_sets
        .iter()
        .map(|(set, _)| row(&set.key, set.name.as_str().into(), true));
    view.set_tile_sets(rows::updated(view.get_tile_sets(), built_in.chain(own)));
    view.set_tile_set(index_of(&tile_set_keys(app), &settings.tile_set));
    view.set_theme(index_of(&THEMES, &settings.theme));
    view.set_tile_size(index_of(&TILE_SIZES, &settings.tile_size));
    view.set_high_contrast(settings.high_contrast);
    view.set_volume(settings.volume.into());
    view.set_pause_when_away(settings.pause_when_away);
    view.set_arrows_move_gap(settings.arrows_move_gap);
    view.set_hover_play(settings.hover_play);
    view.set_numbers(index_of(&NUMBERS, &settings.numbers));
    view.set_difficulty(index_of(&Difficulty::ALL, &settings.difficulty));
    view.set_relax_size(index_of(&RELAX_SIZES, &settings.relax_size));
    view.set_relax_falling(settings.relax_falling);
    view.set_importing(app.shelf.busy);
}

fn show_languages(stage: Stage, shell: &shell::Shown) {
    let view = stage.window.global::<ui::OptionsView>();
    let choices: Vec<_> = std::iter::once(None)
        .chain(Language::all().map(Some))
        .collect();
    let names = choices.iter().map(|choice| match *choice {
        None => stage.say(&msg!("System")),
        Some(language) if shell.can_draw(language) => language.own_name().into(),
        Some(_) => stage.say(&msg!("Chinese")),
    });
    view.set_languages(rows::updated(view.get_languages(), names));
    view.set_language(index_of(&choices, &stage.app.chosen_language()));
}

fn show_custom(stage: Stage, levels: &[PathBuf]) {
    let (custom, view) = (
        &stage.app.settings.custom,
        stage.window.global::<ui::CustomView>(),
    );
    view.set_columns(custom.size.columns.into());
    view.set_rows(custom.size.rows.into());
    view.set_kinds(custom.kinds.into());
    view.set_tile_set(index_of(&tile_set_keys(stage.app), &custom.tile_set));
    view.set_gravity(index_of(&Gravity::ALL, &custom.gravity));
    view.set_seconds(int(custom.seconds.unwrap_or(0)));
    let [hints, bombs, refreshes] = custom.tools.map(count);
    view.set_hints(hints);
    view.set_bombs(bombs);
    view.set_refreshes(refreshes);
    let names = levels.iter().map(|path| {
        path.file_stem()
            .unwrap_or_default()
            .display()
            .to_string()
            .into()
    });
    view.set_levels(rows::updated(view.get_levels(), names));
    view.set_levels_folder(stage.app.levels_folder().display().to_string().into());
}
