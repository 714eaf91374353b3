//! What ties one of the app's screens to its Slint component.

use std::any::Any;
use std::rc::Rc;

use super::boards::Seats;
use super::context::ViewContext;
use super::image_cache::ImageCache;
use super::ui;
use super::window::Gui;

#[derive(Clone, Copy, PartialEq)]
pub enum Component {
    Page(ui::Screen),
    Dialog(ui::DialogKind),
}

pub trait View: Any {
    fn component(&self) -> Component;

    /// Once, at the start: has its callbacks give their inputs to the screen.
    fn connect(_: &Rc<Gui>)
    where
        Self: Sized,
    {
    }

    /// Writes its state to its Slint globals.
    fn show(&self, _: ViewContext) {}

    /// After [`Self::show`], for a view that has boards.
    fn draw(&self, _: ViewContext, _: &mut Seats, _: &mut ImageCache) {}

    /// The scenery that a page asks for, in place of the player's choice.
    fn scenery(&self, _: ViewContext) -> Option<String> {
        None
    }
}

/// A view as its folder lists it.
pub struct Listed {
    pub connect: fn(&Rc<Gui>),
    pub of_screen: fn(&dyn Any) -> Option<&dyn View>,
}

pub const fn listed<V: View>() -> Listed {
    Listed {
        connect: V::connect,
        of_screen: |screen| Some(screen.downcast_ref::<V>()?),
    }
}

/// A Slint callback that needs the [`Gui`]: `callback!(gui, |gui, row| gui.command(…))`.
macro_rules! callback {
    ($strong:expr, |$gui:ident $(, $argument:ident)*| $body:expr) => {{
        let weak = std::rc::Rc::downgrade($strong);
        move |$($argument),*| {
            if let Some($gui) = weak.upgrade() {
                $body
            }
        }
    }};
}

/// A Slint callback that is an input of the screen `Self`: `input!(gui, |home, cx, row| …)`.
/// Outside its `impl`, the screen's type is written: `|home: HomeScreen, cx, row|`.
macro_rules! input {
    ($strong:expr, |$screen:tt: $type:ty, $cx:tt $(, $argument:ident)*| $body:expr) => {
        $crate::gui::view::callback!($strong, |gui $(, $argument)*| {
            gui.send(move |$screen: &mut $type, $cx| $body)
        })
    };
    ($strong:expr, |$screen:tt, $cx:tt $(, $argument:ident)*| $body:expr) => {
        $crate::gui::view::input!($strong, |$screen: Self, $cx $(, $argument)*| $body)
    };
}

pub(super) use {callback, input};
