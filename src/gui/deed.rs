//! The usual form of a callback.

/// A callback that has the app do something: `deed!(gui, |app, name| rename(app, name))`.
macro_rules! deed {
    ($gui:expr, |$app:ident $(, $argument:ident)*| $body:expr) => {{
        let gui = std::rc::Rc::downgrade($gui);
        move |$($argument),*| {
            if let Some(gui) = gui.upgrade() {
                gui.act(move |$app| $body);
            }
        }
    }};
}
pub(super) use deed;
