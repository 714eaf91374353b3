//! The settings, as Options and Custom show and change them.

use std::ops::RangeInclusive;
use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::Services;
use crate::app::dialogs::options::{OptionsDialog, OptionsTab, SlidingOptionsDialog};
use crate::app::dialogs::quick_game::QuickGameDialog;
use crate::app::shell::Shell;
use crate::art;
use crate::explain::format;
use crate::formats::settings::{
    Binding, Colours, Numbers, PLAIN_SCENERIES, PRESETS, Settings, Speed, TEXT_SIZES, Theme,
    TileSize, Way,
};
use crate::gui::boards::colours;
use crate::gui::boards::link::{allowance, count, gravity};
use crate::gui::context::{ViewContext, byte, index_of, int, place};
use crate::gui::rows;
use crate::gui::screens::key_name;
use crate::gui::ui::{self, Setting};
use crate::gui::view::{Component, View, input};
use crate::gui::window::Gui;
use crate::i18n::{Language, Message, msg};
use crate::rules::Size;
use crate::rules::link::{self, Gravity};

// Each list is in the order of the window's.
const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];
const TILE_SIZES: [TileSize; 4] = [
    TileSize::Fit,
    TileSize::Large,
    TileSize::Medium,
    TileSize::Small,
];
const NUMBERS: [Numbers; 3] = [Numbers::Auto, Numbers::Always, Numbers::Never];
const WAYS: [Way; 2] = [Way::Rows, Way::Shortest];
const SPEEDS: [Speed; 3] = [Speed::Slow, Speed::Normal, Speed::Fast];
const COLOURS: [Colours; 4] = [
    Colours::Rows,
    Colours::Columns,
    Colours::Fringes,
    Colours::Grids,
];

pub fn set(services: &mut Services, setting: Setting, value: i32) {
    fn pick<T: Clone>(target: &mut T, list: &[T], index: i32) {
        *target = list.get(place(index)).unwrap_or(target).clone();
    }
    if setting == Setting::Language {
        // The first choice is the system's.
        return services.choose_language(
            place(value)
                .checked_sub(1)
                .and_then(|index| Language::all().nth(index)),
        );
    }
    let (is_on, tile_sets) = (value != 0, tile_set_keys(services));
    let allowance = allowance(value);
    services.change_settings(|settings| match setting {
        Setting::Language => {}
        Setting::Theme => pick(&mut settings.theme, &THEMES, value),
        Setting::TileSet => pick(&mut settings.tile_set, &tile_sets, value),
        Setting::TileSize => pick(&mut settings.tile_size, &TILE_SIZES, value),
        Setting::Scenery => pick(&mut settings.scenery, &sceneries(), value),
        Setting::TextSize => {
            settings.text_size = byte(value).clamp(*TEXT_SIZES.start(), *TEXT_SIZES.end())
        }
        Setting::SimpleLook => settings.simple_look = is_on,
        Setting::HighContrast => settings.high_contrast = is_on,
        Setting::ReducedMotion => settings.reduced_motion = is_on,
        Setting::Volume => settings.volume = byte(value),
        Setting::Muted => settings.muted = is_on,
        Setting::PauseWhenAway => settings.pause_when_away = is_on,
        Setting::ArrowsMoveGap => settings.arrows_move_gap = is_on,
        Setting::HoverPlay => settings.hover_play = is_on,
        Setting::Numbers => pick(&mut settings.numbers, &NUMBERS, value),
        Setting::Way => pick(&mut settings.sliding.way, &WAYS, value),
        Setting::SolveSpeed => pick(&mut settings.sliding.solve_speed, &SPEEDS, value),
        Setting::Colours => pick(&mut settings.sliding.colours, &COLOURS, value),
        Setting::Animation => settings.sliding.animation = is_on,
        Setting::KeyPreset => settings
            .sliding
            .keys
            .use_preset(PRESETS[place(value) % PRESETS.len()]),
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
    if matches!(setting, Setting::CustomColumns | Setting::CustomRows) {
        services.change_settings(|Settings { custom, .. }| {
            custom.kinds = custom.kinds.min(most_kinds(custom.size))
        });
    }
    if setting == Setting::Volume {
        services.sound(crate::sound::Sound::Match(1));
    }
}

/// Each kind needs a pair.
fn most_kinds(size: Size) -> u8 {
    (size.area() / 2).min((*link::KINDS.end()).into()) as u8
}

fn sceneries() -> Vec<&'static str> {
    PLAIN_SCENERIES
        .into_iter()
        .chain(art::scenic_sets().map(|set| set.key))
        .collect()
}

fn show_scenery(context: ViewContext) {
    let view = context.window.global::<ui::OptionsView>();
    let plain = [msg!("With the tiles"), msg!("None")].map(|name| ui::SetChoice {
        key: "".into(),
        name: context.say(&name),
    });
    let drawn = art::scenic_sets().map(|set| ui::SetChoice {
        key: set.key.into(),
        name: context.name(set.name),
    });
    view.set_sceneries(rows::updated(
        view.get_sceneries(),
        plain.into_iter().chain(drawn),
    ));
    view.set_scenery(index_of(
        &sceneries(),
        &context.services.options.settings.scenery,
    ));
}

/// What can be done with the chosen tile set, and what is amiss with it.
fn show_own_set(context: ViewContext) {
    const MOST_TWINS: usize = 3;
    let (view, own) = (
        context.window.global::<ui::OptionsView>(),
        OptionsDialog::chosen_tile_set(context.services),
    );
    view.set_set_is_own(own.is_some_and(|(item, _)| item.is_mine));
    view.set_set_is_shared(own.is_some_and(|(item, _)| item.is_shared));
    let twins = own.map_or(&[][..], |(_, set)| &set.twins);
    let named = twins
        .iter()
        .take(MOST_TWINS)
        .map(|[one, other]| msg!("{} and {}", one, other));
    let more = (twins.len() > MOST_TWINS).then(|| "…".into());
    let words = (!twins.is_empty())
        .then(|| msg!("Hard to tell apart: {}", format::dotted(named.chain(more))));
    view.set_twins(context.say_if_any(words.as_ref()));
}

fn tile_set_keys(services: &Services) -> Vec<String> {
    let built_in = art::tile_sets().iter().map(|set| set.key.to_owned());
    built_in
        .chain(
            services
                .user_images
                .tile_sets
                .iter()
                .map(|(set, _)| set.key.clone()),
        )
        .collect()
}

impl View for OptionsDialog {
    fn component(&self) -> Component {
        Component::Dialog(ui::DialogKind::Options)
    }

    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::OptionsView>();
        view.on_set(input!(gui, |_: Shell, cx, setting, value| set(
            cx, setting, value
        )));
        view.on_show_tab(input!(gui, |dialog, _, tab| {
            use OptionsTab::{Data, General, Scenery, Tiles};
            dialog.tab = [General, Tiles, Scenery, Data][place(tab).min(3)]
        }));
    }

    fn show(&self, context: ViewContext) {
        context
            .window
            .global::<ui::OptionsView>()
            .set_tab(self.tab as i32);
        show_languages(context);
        show_scenery(context);
        show_own_set(context);
        show_common(context);
    }
}

impl View for QuickGameDialog {
    fn component(&self) -> Component {
        Component::Dialog(ui::DialogKind::QuickGame)
    }

    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::QuickGameView>();
        view.on_play(input!(gui, |dialog, cx| dialog.play(cx)));
    }

    fn show(&self, context: ViewContext) {
        show_custom(context, self.problem());
        show_common(context);
    }
}

impl View for SlidingOptionsDialog {
    fn component(&self) -> Component {
        Component::Dialog(ui::DialogKind::SlidingOptions)
    }

    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::OptionsView>();
        view.on_bind(input!(gui, |dialog, cx, row, key| dialog.bind(
            cx,
            Binding::ALL[place(row) % Binding::ALL.len()],
            &key
        )));
    }
}

fn show_common(context: ViewContext) {
    let (services, view) = (context.services, context.window.global::<ui::OptionsView>());
    let settings: &Settings = &services.options.settings;
    let row = |key: &str, name| ui::SetChoice {
        key: key.into(),
        name,
    };
    let built_in = art::tile_sets()
        .iter()
        .map(|set| row(set.key, context.name(set.name)));
    let own = services
        .user_images
        .tile_sets
        .iter()
        .map(|(set, _)| row(&set.key, set.name.as_str().into()));
    view.set_tile_sets(rows::updated(view.get_tile_sets(), built_in.chain(own)));
    view.set_tile_set(index_of(&tile_set_keys(services), &settings.tile_set));
    view.set_theme(index_of(&THEMES, &settings.theme));
    view.set_tile_size(index_of(&TILE_SIZES, &settings.tile_size));
    view.set_high_contrast(settings.high_contrast);
    view.set_text_size(settings.text_size.into());
    view.set_volume(settings.volume.into());
    view.set_pause_when_away(settings.pause_when_away);

    view.set_importing(context.imports.running > 0);
}

/// Some of these stand beside the board too.
pub fn show_sliding(context: ViewContext) {
    let (settings, view) = (
        &context.services.options.settings,
        context.window.global::<ui::OptionsView>(),
    );
    view.set_numbers(index_of(&NUMBERS, &settings.numbers));
    view.set_way(index_of(&WAYS, &settings.sliding.way));
    view.set_solve_speed(index_of(&SPEEDS, &settings.sliding.solve_speed));
    if context.has_dialog {
        view.set_arrows_move_gap(settings.arrows_move_gap);
        view.set_hover_play(settings.hover_play);
        view.set_colours(index_of(&COLOURS, &settings.sliding.colours));
        let sample = colours::of(Size::new(6, 6), settings.sliding.colours);
        view.set_sample_colours(rows::updated(view.get_sample_colours(), sample));
        view.set_key_preset(settings.sliding.keys.preset().map_or(-1, int));
        let keys = Binding::ALL.map(|binding| key_name(context, binding));
        view.set_keys(rows::updated(view.get_keys(), keys));
    }
}

fn show_languages(context: ViewContext) {
    let view = context.window.global::<ui::OptionsView>();
    let choices: Vec<_> = std::iter::once(None)
        .chain(Language::all().map(Some))
        .collect();
    let names = choices.iter().map(|choice| match *choice {
        None => context.say(&msg!("System")),
        Some(language) => language.own_name().into(),
    });
    view.set_languages(rows::updated(view.get_languages(), names));
    view.set_language(index_of(
        &choices,
        &context.services.options.chosen_language(),
    ));
}

fn show_custom(context: ViewContext, problem: Option<&Message>) {
    let (custom, view) = (
        &context.services.options.settings.custom,
        context.window.global::<ui::QuickGameView>(),
    );
    let bounds = |range: RangeInclusive<u8>| ui::Bounds {
        least: int(*range.start()),
        most: int(*range.end()),
    };
    view.set_column_bounds(bounds(link::COLUMNS));
    view.set_row_bounds(bounds(link::ROWS));
    view.set_kind_bounds(bounds(*link::KINDS.start()..=most_kinds(custom.size)));
    view.set_most_seconds(int(*link::SECONDS.end()));
    view.set_most_tools(link::MOST_TOOLS.into());
    let gravities = Gravity::ALL.map(|one| gravity(context, one));
    view.set_gravities(rows::updated(view.get_gravities(), gravities));
    view.set_problem(context.say_if_any(problem));
    view.set_columns(custom.size.columns.into());
    view.set_rows(custom.size.rows.into());
    view.set_kinds(custom.kinds.into());
    view.set_tile_set(index_of(&tile_set_keys(context.services), &custom.tile_set));
    view.set_gravity(index_of(&Gravity::ALL, &custom.gravity));
    view.set_seconds(int(custom.seconds.unwrap_or(0)));
    let [hints, bombs, refreshes] = custom.tools.map(count);
    view.set_hints(hints);
    view.set_bombs(bombs);
    view.set_refreshes(refreshes);
}
