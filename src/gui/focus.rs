//! Which control the next key goes to.

use i_slint_core::input::FocusReason;
use i_slint_core::items::TextInput;
use i_slint_core::window::WindowInner;
use slint::ComponentHandle;

use super::ui;

/// Whether a text field has the keyboard.
///
/// A Slint global cannot tell: in one, `TextInputInterface.text-input-focused` is always false.
pub fn is_typing(window: &ui::AppWindow) -> bool {
    let window = WindowInner::from_pub(window.window());
    // A dialog that has just opened is not built until the next frame or key.
    window.ensure_tree_instantiated();
    let focused = window.focus_item.borrow().upgrade();
    focused.is_some_and(|item| item.downcast::<TextInput>().is_some())
}

/// Before a key is pressed. Slint takes the keyboard from a control that is scrolled out of view,
/// and then drops every key, Esc too.
pub fn recover(app_window: &ui::AppWindow) {
    let window = WindowInner::from_pub(app_window.window());
    window.ensure_tree_instantiated();
    if !window.active_popups().is_empty() {
        return;
    }
    let focused = window.focus_item.borrow().upgrade();
    match focused {
        Some(item) if item.is_visible() => {}
        // A control scrolls into view as it gets the keyboard. This reason keeps its selection.
        Some(item) => {
            window.set_focus_item(&item, false, FocusReason::PopupActivation);
            window.set_focus_item(&item, true, FocusReason::Programmatic);
        }
        None => app_window.invoke_take_keyboard(),
    }
}
