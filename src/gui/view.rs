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
    /// Where it is not always the one that the view is listed with.
    fn component(&self) -> Option<Component> {
        None
    }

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

    /// Whether the music must give way to a page just now.
    fn wants_quiet(&self, _: ViewContext) -> bool {
        false
    }
}

/// A view as its folder lists it.
pub struct Listed {
    pub component: Component,
    pub connect: fn(&Rc<Gui>),
    pub of_screen: fn(&dyn Any) -> Option<&dyn View>,
}

pub const fn page<V: View>(page: ui::Screen) -> Listed {
    Listed {
        component: Component::Page(page),
        connect: V::connect,
        of_screen: |screen| Some(screen.downcast_ref::<V>()?),
    }
}

pub const fn dialog<V: View>(kind: ui::DialogKind) -> Listed {
    Listed { component: Component::Dialog(kind), ..page::<V>(ui::Screen::Home) }
}

/// A dialog with nothing of its own to show or to hear needs no view.
pub const fn bare<S: Any>(kind: ui::DialogKind) -> Listed {
    Listed {
        of_screen: |screen| screen.is::<S>().then_some(&() as &dyn View),
        ..dialog::<()>(kind)
    }
}

impl View for () {}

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
