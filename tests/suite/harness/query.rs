//! What a player, or a screen reader, can tell of the window.

use i_slint_backend_testing::{AccessibleRole as Role, ElementHandle, ElementQuery};
use i_slint_core::accessibility::AccessibleStringProperty;
use i_slint_core::item_tree::ParentItemTraversalMode::StopAtPopups;
use i_slint_core::window::WindowInner;
use linkslide::internals::gui::{self, ui};
use slint::{ComponentHandle, Rgb8Pixel, SharedPixelBuffer};

use super::Player;

const CONTROLS: [Role; 9] = [
    Role::Button,
    Role::List,
    Role::ListItem,
    Role::RadioButton,
    Role::RadioGroup,
    Role::Slider,
    Role::Spinbox,
    Role::Switch,
    Role::TextInput,
];

impl Player {
    /// Everything in the accessible tree.
    pub fn elements(&self) -> Vec<ElementHandle> {
        let is_accessible = |element: &ElementHandle| {
            element.accessible_role() != Some(Role::None) && element.accessible_label().is_some()
        };
        self.query().match_predicate(is_accessible).find_all()
    }

    pub fn controls(&self) -> Vec<ElementHandle> {
        let mut elements = self.elements();
        elements.retain(is_control);
        elements
    }

    /// The names of everything that has a role.
    pub fn names(&self, role: Role) -> Vec<String> {
        let mut elements = self.elements();
        elements.retain(|element| element.accessible_role() == Some(role));
        elements.iter().map(Self::name).collect()
    }

    pub fn translate(&self, english: &str) -> String {
        self.language.translate(english).to_owned()
    }

    pub fn name(element: &ElementHandle) -> String {
        element.accessible_label().unwrap_or_default().into()
    }

    /// The element of this English name. A control comes before a heading or a screen.
    #[track_caller]
    pub fn find(&self, name: &str) -> ElementHandle {
        let mut found = self.elements();
        found.retain(|element| Self::name(element) == self.language.translate(name));
        let Some(element) = found.into_iter().min_by_key(|element| !is_control(element)) else {
            panic!("nothing is named {name:?} among {:#?}", self.words());
        };
        element
    }

    pub fn sees(&self, words: &str) -> bool {
        self.words().iter().any(|name| name.contains(words))
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.sees(words), "{words:?} is not among {:#?}", self.words());
    }

    #[track_caller]
    pub fn expect_no(&self, words: &str) {
        assert!(!self.sees(words), "{words:?} is among {:#?}", self.words());
    }

    /// The name of the screen or dialog.
    pub fn place(&self) -> String {
        let is_place = |element: &ElementHandle| {
            matches!(element.accessible_role(), Some(Role::Main | Role::Groupbox))
        };
        let places = self.query().match_predicate(is_place).find_all();
        let mut names = places.iter().map(Self::name);
        names.rfind(|name| !name.is_empty()).unwrap_or_default()
    }

    #[track_caller]
    pub fn is_enabled(&self, name: &str) -> bool {
        self.find(name).accessible_enabled() == Some(true)
    }

    #[track_caller]
    pub fn value(&self, name: &str) -> String {
        self.find(name).accessible_value().unwrap_or_default().into()
    }

    #[track_caller]
    pub fn description(&self, name: &str) -> String {
        self.find(name).accessible_description().unwrap_or_default().into()
    }

    /// What follows the label in a text such as `Score 1234`.
    #[track_caller]
    pub fn figure(&self, label: &str) -> String {
        let texts = self.names(Role::Text);
        let mut figures =
            texts.iter().filter_map(|text| text.strip_prefix(label)?.strip_prefix(' '));
        let Some(figure) = figures.find(|figure| !figure.starts_with(char::is_alphabetic)) else {
            panic!("no figure is labelled {label:?} among {texts:#?}");
        };
        figure.into()
    }

    /// The leaderboard's rows, each as its rank, name, score, time and date.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let rows = self.names(Role::ListItem);
        rows.iter().map(|row| row.split(", ").map(String::from).collect()).collect()
    }

    pub fn notice(&self) -> String {
        self.window().global::<ui::Shell>().get_notice().into()
    }

    /// The name of the control that has the keyboard.
    pub fn focus(&self) -> String {
        // The testing backend has no way of its own to tell.
        let focused = WindowInner::from_pub(self.window().window()).focus_item.borrow().upgrade();
        let mut items = std::iter::successors(focused, |item| item.parent_item(StopAtPopups));
        let name =
            items.find_map(|item| item.accessible_string_property(AccessibleStringProperty::Label));
        name.unwrap_or_default().into()
    }

    /// The window's pixels, once every picture that it asks for has been painted.
    pub fn snapshot(&self) -> SharedPixelBuffer<Rgb8Pixel> {
        let art = self.window().global::<ui::Art>();
        loop {
            self.settle();
            let (revision, pixels) = (art.get_revision(), gui::snapshot(self.window().window()));
            self.settle();
            if art.get_revision() == revision {
                return pixels;
            }
        }
    }

    pub(super) fn query(&self) -> ElementQuery {
        ElementQuery::from_root(self.window())
    }

    /// All names but those of tiles.
    fn words(&self) -> Vec<String> {
        let elements = self.elements();
        let others = elements.iter().filter(|element| self.tile(element).is_none());
        others.map(Self::name).filter(|name| !name.is_empty()).collect()
    }
}

fn is_control(element: &ElementHandle) -> bool {
    element.accessible_role().is_some_and(|role| CONTROLS.contains(&role))
}
