//! Our drawing against Slint's own, and frames painted in part against frames painted whole.

use linkslide::internals::gui::{Painter, snapshot};
use slint::platform::Key;
use slint::{ComponentHandle, Window};

use crate::harness::Player;

/// Edges are smoothed a little differently.
#[track_caller]
fn assert_as_slint_draws(window: &Window) {
    let (ours, slints) = (snapshot(window), window.take_snapshot().unwrap());
    let gaps = ours.as_slice().iter().zip(slints.as_slice()).map(|(ours, slints)| {
        ours.r.abs_diff(slints.r).max(ours.g.abs_diff(slints.g)).max(ours.b.abs_diff(slints.b))
    });
    let gaps: Vec<u8> = gaps.collect();
    let per_million =
        |most| gaps.iter().filter(|&&gap| gap > most).count() * 1_000_000 / gaps.len();
    let (unlike, far) = (per_million(4), per_million(128));
    assert!(unlike < 10_000 && far < 50, "of a million, {unlike} are unlike and {far} far off");
}

#[test]
fn the_window_looks_as_slint_would_draw_it() {
    let player = Player::at("classic-1");
    let look = || {
        player.wait(2000);
        player.snapshot();
        assert_as_slint_draws(player.window().window());
    };
    look();
    player.press(Key::F1);
    look();
    player.press(Key::Escape);
    player.press_control("h");
    look();
    player.go(&["Versus", "Join a room"]);
    player.fill("Address", "连连拼 192.168.1.20");
    look();
}

#[test]
fn a_frame_painted_where_it_has_changed_is_the_whole_frame() {
    let player = Player::at("relax-16x9-down-1");
    let window = player.window().window();
    let length = (window.size().width * window.size().height) as usize;
    // One buffer, two that take turns, and a display that is given only the changes.
    let mut displays =
        [1, 2].map(|count| (Painter::new(|| {}), vec![vec![0; length]; count], vec![0; length]));
    let (mut partial_frames, width) = (0, window.size().width as i32);
    for step in 0..60 {
        match step {
            5 => player.press(Key::F5),
            10 | 20 => player.press(Key::F4),
            30 => player.press(Key::F3),
            45 => player.press(Key::F1),
            50 => player.press(Key::Escape),
            _ => player.wait(40),
        }
        for (painter, buffers, shown) in &mut displays {
            if painter.is_stale() && painter.record(window) {
                buffers.rotate_left(1);
                let age = buffers.len() as u8;
                let changes = painter.paint(&mut buffers[0], age);
                partial_frames += usize::from(
                    changes.iter().map(|it| it.area() as usize).sum::<usize>() < length / 4,
                );
                for (area, y) in changes.iter().flat_map(|it| it.y_range().map(move |y| (it, y))) {
                    let row = (y * width + area.min.x) as usize..(y * width + area.max.x) as usize;
                    shown[row.clone()].copy_from_slice(&buffers[0][row]);
                }
            }
            let whole = snapshot(window);
            let whole =
                whole.as_slice().iter().map(|it| u32::from_be_bytes([255, it.r, it.g, it.b]));
            assert!(whole.eq(shown.iter().copied()) && *shown == buffers[0], "step {step}");
        }
    }
    assert!(partial_frames > 10, "only {partial_frames} frames were painted in part");
}
