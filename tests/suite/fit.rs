//! No text is cut off, in the smallest window for the usual text and for the largest. On a
//! laptop, large text leaves the way back and the main action in view.

use std::ops::ControlFlow;

use i_slint_backend_testing::{AccessibleRole as Role, ElementHandle};
use i_slint_core::item_tree::ItemRc;
use i_slint_core::items::{ComplexText, TextWrap};
use i_slint_core::layout::Orientation;
use i_slint_core::window::WindowInner;
use linkslide::internals::gui::ui::Theme;
use slint::ComponentHandle;

use crate::harness::{Player, WINDOW};

/// What a screen of 1366×768 leaves of itself beside a title bar and a task bar.
const LAPTOP: (u32, u32) = (1366, 690);

/// The texts that need more room than they, or the window, have.
fn cut_texts(player: &Player) -> Vec<String> {
    let window = WindowInner::from_pub(player.window().window());
    let (adapter, whole) = (window.window_adapter(), player.window().window().size());
    let mut cut = Vec::new();
    ItemRc::new_root(window.component()).visit_descendants::<()>(|item| {
        let Some(text) = item.downcast::<ComplexText>().filter(|_| item.is_visible()) else {
            return ControlFlow::Continue(());
        };
        let (text, room) = (text.as_pin_ref(), item.geometry());
        let needs = |orientation, across| {
            let info = item.borrow().as_ref().layout_info(orientation, across, &adapter, item);
            info.preferred - 1.0
        };
        let is_cut = match text.wrap() {
            TextWrap::NoWrap => needs(Orientation::Horizontal, -1.0) > room.width(),
            _ => needs(Orientation::Vertical, room.width()) > room.height(),
        };
        let is_outside =
            item.map_to_window(room.origin).x + room.width() > whole.width as f32 + 1.0;
        if (is_cut || is_outside) && !text.text().is_empty() {
            cut.push(text.text().to_string());
        }
        ControlFlow::Continue(())
    });
    cut
}

/// The way back and the main action, if they do not lie wholly in the window.
fn out_of_view(player: &Player, (width, height): (u32, u32)) -> Vec<String> {
    let is_in_view = |element: &ElementHandle| {
        let (corner, size) = (element.absolute_position(), element.size());
        corner.x.min(corner.y) >= 0.0
            && corner.x + size.width <= width as f32 + 1.0
            && corner.y + size.height <= height as f32 + 1.0
    };
    let seen: Vec<_> = player.controls().into_iter().filter(is_in_view).collect();
    let seen: Vec<_> = seen.iter().map(Player::name).collect();
    let mut needed = main_actions(player);
    player.zoom(100, WINDOW);
    let names = player.names(Role::Button);
    needed.extend(
        ["Back", "Close", "Home"]
            .map(|it| player.translate(it))
            .into_iter()
            .find(|it| names.contains(it)),
    );
    needed.retain(|name| !seen.contains(name));
    needed
}

/// Read in the usual window, where none is scrolled away. A screen with no button that stands out
/// has given its main control the keyboard.
fn main_actions(player: &Player) -> Vec<String> {
    player.zoom(100, WINDOW);
    let (pixels, mut buttons) = (player.snapshot(), player.controls());
    let fill = player.window().global::<Theme>().get_accent_fill();
    buttons.retain(|button| {
        let (corner, size) = (button.absolute_position(), button.size());
        let (x, y) = (corner.x + size.width / 2.0, corner.y + 4.0);
        let pixel = pixels.as_slice().get(y as usize * pixels.width() as usize + x as usize);
        button.accessible_role() == Some(Role::Button)
            && pixel
                .is_some_and(|it| it.r.abs_diff(fill.red()) < 20 && it.g.abs_diff(fill.green()) < 9)
            && button.accessible_checkable() != Some(true)
            && player.tile(button).is_none()
    });
    let mut names: Vec<_> = buttons.iter().map(Player::name).collect();
    if names.is_empty() && player.names(Role::Button).contains(&player.focus()) {
        names.push(player.focus());
    }
    names
}

/// The controls that a finger could miss.
fn small_targets(player: &Player) -> Vec<String> {
    let mut small = Vec::new();
    for control in player.controls() {
        let areas = control.query_descendants().match_inherits("TouchArea").find_all();
        let side = |area: &ElementHandle| area.size().width.min(area.size().height);
        let is_button = matches!(
            control.accessible_role(),
            Some(Role::Button | Role::Switch | Role::RadioButton)
        );
        if is_button && areas.iter().any(|area| side(area) < 43.5) {
            small.push(Player::name(&control));
        }
    }
    small
}

pub fn faults_of(player: &Player) -> Vec<String> {
    let mut faults = Vec::new();
    for text_size in [150, 200] {
        player.zoom(text_size, LAPTOP);
        let hidden = out_of_view(player, LAPTOP).into_iter();
        faults.extend(hidden.map(|name| format!("{name:?} is out of view at {text_size}%")));
    }
    faults.extend(small_targets(player).iter().map(|name| format!("{name:?} is under 44 px")));
    for (text_size, window) in [(100, (800, 560)), (200, (1600, 1080))] {
        player.zoom(text_size, window);
        for text in cut_texts(player) {
            faults.push(format!("{text:?} is cut off at {text_size}%"));
        }
    }
    faults
}

#[test]
fn a_text_that_is_cut_off_is_found() {
    let (player, name) = (Player::new(), &*"W".repeat(32));
    let level = format!("name = \"{name}\"\ncolumns = 4\nrows = 2\nkinds = 2\nseconds = 60\n");
    player.drop_file(&player.fixture.write("long.toml", &level));
    player.resize(800, 560, 1);
    player.wait(1);
    assert_eq!(cut_texts(&player), [name]);
}
