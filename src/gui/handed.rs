//! Files that the system, or a second start, hands to the open window.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::mpsc;

use slint::ComponentHandle;
use slint::winit_030::WinitWindowAccessor;
use slint::winit_030::winit::window::UserAttentionType;

use super::ui;
use super::window::Gui;
use crate::app::shell::Shell;
use crate::store::{Folders, handover};

pub fn watch(gui: &Rc<Gui>, folders: Folders) {
    let (sender, handed) = mpsc::channel::<Vec<PathBuf>>();
    let weak = Rc::downgrade(gui);
    gui.window.global::<ui::Shell>().on_handed(move || {
        if let Some((gui, files)) = weak.upgrade().zip(handed.try_recv().ok()) {
            come_forward(&gui.window);
            gui.send(|shell: &mut Shell, _| shell.take_files(files));
        }
    });
    let window = gui.window.as_weak();
    let hand = move |files| {
        sender.send(files).ok();
        window.upgrade_in_event_loop(|it| it.global::<ui::Shell>().invoke_handed()).ok();
    };
    #[cfg(target_os = "macos")]
    super::finder::watch(hand.clone());
    // Without it, a second start says that this window is open.
    handover::listen(&folders.clone(), move || {
        handover::take(&folders).into_iter().for_each(&hand)
    })
    .ok();
}

fn come_forward(window: &ui::AppWindow) {
    window.window().set_minimized(false);
    let is_on_wayland = window.global::<ui::Shell>().get_on_wayland();
    window.window().with_winit_window(|window| {
        // Wayland lets a window only ask.
        if is_on_wayland {
            window.request_user_attention(Some(UserAttentionType::Informational));
        } else {
            window.focus_window();
        }
    });
}
