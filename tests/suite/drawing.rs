//! The canvas of a large window, against Slint's own drawing.

use std::rc::Rc;

use i_slint_core::lengths::{LogicalPoint, LogicalRect, LogicalSize};
use i_slint_core::renderer::RendererSealed;
use linkslide::internals::gui::draw_on_canvas;
use slint::platform::software_renderer::{MinimalSoftwareWindow, RepaintBufferType};
use slint::platform::{Key, Platform, WindowAdapter};
use slint::{PlatformError, Rgb8Pixel};

use crate::harness::Player;

const WIDTH: usize = 1100;
const HEIGHT: usize = 760;
/// No drawn pixel is clear.
const UNTOUCHED: u32 = 0;
/// Side by side, across tiles' edges, and at the window's corner.
const PATCHES: [[usize; 4]; 3] = [[0, 0, 301, 333], [417, 250, 5, 300], [777, 299, 323, 461]];

struct InMemory(Rc<MinimalSoftwareWindow>);

impl Platform for InMemory {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(self.0.clone())
    }

    fn duration_since_start(&self) -> std::time::Duration {
        std::time::Duration::ZERO
    }
}

/// Draws the whole window and then some patches, each by Slint and on the canvas.
fn assert_drawn_alike(window: &MinimalSoftwareWindow) {
    window.request_redraw();
    let has_drawn = window.draw_if_needed(|renderer| {
        let spoil = |areas: &[[usize; 4]]| {
            for [left, top, width, height] in areas.iter().map(|it| it.map(|it| it as f32)) {
                let area =
                    LogicalRect::new(LogicalPoint::new(left, top), LogicalSize::new(width, height));
                renderer.mark_dirty_region(area.into());
            }
        };
        for areas in [&[[0, 0, WIDTH, HEIGHT]][..], &PATCHES] {
            let mut slints = vec![Rgb8Pixel::default(); WIDTH * HEIGHT];
            spoil(areas);
            renderer.render(&mut slints, WIDTH);
            let mut ours = vec![UNTOUCHED; WIDTH * HEIGHT];
            spoil(areas);
            draw_on_canvas(renderer, &mut ours, WIDTH);
            for &[left, top, width, height] in areas {
                for at in (top..top + height)
                    .flat_map(|y| (left..left + width).map(move |x| y * WIDTH + x))
                {
                    let Rgb8Pixel { r, g, b } = slints[at];
                    assert_eq!(
                        ours[at].to_be_bytes(),
                        [255, r, g, b],
                        "{} {}",
                        at % WIDTH,
                        at / WIDTH
                    );
                }
            }
            assert_eq!(ours.contains(&UNTOUCHED), areas.len() > 1);
        }
    });
    assert!(has_drawn);
}

#[test]
fn a_canvas_has_the_very_pixels_that_slint_would_draw() {
    let window = MinimalSoftwareWindow::new(RepaintBufferType::ReusedBuffer);
    slint::platform::set_platform(Box::new(InMemory(window.clone()))).unwrap();
    let player = Player::at("relax-16x9-down-1");
    let look = || {
        // A first frame asks for the scenery.
        for _ in 0..2 {
            assert_drawn_alike(&window);
            player.wait(0);
        }
    };
    look();
    player.press(Key::F5);
    player.press(Key::F3);
    player.wait(150);
    look();
    player.press_control("h");
    look();
}
