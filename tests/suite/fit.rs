//! No text is cut off, in the smallest window for the usual text and for the largest.

use std::ops::ControlFlow;

use i_slint_core::item_tree::ItemRc;
use i_slint_core::items::{ComplexText, TextWrap};
use i_slint_core::layout::Orientation;
use i_slint_core::window::WindowInner;
use slint::ComponentHandle;

use crate::harness::Player;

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

pub fn faults_of(player: &Player) -> Vec<String> {
    let mut faults = Vec::new();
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
    let (player, name) = (Player::new(), "A name much too long for the strip");
    let level = format!("name = \"{name}\"\ncolumns = 4\nrows = 2\nkinds = 2\n");
    player.drop_file(&player.fixture.write("long.toml", &level));
    player.resize(800, 560, 1);
    player.wait(1);
    assert_eq!(cut_texts(&player), [name]);
}
