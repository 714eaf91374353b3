//! What a player does with the pointer and the keys.

use std::path::Path;

use i_slint_backend_testing::{AccessibleRole as Role, ElementHandle};
use linkslide::internals::app::Request;
use linkslide::internals::app::opening::FileRequest;
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{LogicalPosition, SharedString};

use super::Player;

impl Player {
    #[track_caller]
    pub fn click(&self, name: &str) {
        self.click_on(&self.find(name));
    }

    /// Clicks each in turn.
    #[track_caller]
    pub fn go(&self, names: &[&str]) {
        for name in names {
            self.click(name);
        }
    }

    /// Clicks the first control whose name begins so.
    #[track_caller]
    pub fn click_starting(&self, beginning: &str) {
        let mut controls = self.controls().into_iter();
        self.click_on(
            &controls.find(|control| Self::name(control).starts_with(beginning)).unwrap(),
        );
    }

    pub fn click_on(&self, element: &ElementHandle) {
        self.click_at(Self::centre(element));
    }

    pub fn centre(element: &ElementHandle) -> LogicalPosition {
        let (corner, size) = (element.absolute_position(), element.size());
        LogicalPosition::new(corner.x + size.width / 2.0, corner.y + size.height / 2.0)
    }

    pub fn click_at(&self, position: LogicalPosition) {
        let button = PointerEventButton::Left;
        self.send(WindowEvent::PointerMoved { position });
        self.send(WindowEvent::PointerPressed { position, button });
        self.send(WindowEvent::PointerReleased { position, button });
        self.settle();
    }

    /// Opens a menu, and gives its item.
    #[track_caller]
    pub fn menu_item(&self, menu: &str, item: &str) -> ElementHandle {
        self.click(menu);
        let item = self.language.translate(item).to_owned();
        let items = self.query().match_inherits("MenuItemBase").match_descendants();
        let named = items.match_predicate(move |element| Self::name(element) == item);
        named.match_accessible_role(Role::Text).find_first().expect("the menu has that item")
    }

    #[track_caller]
    pub fn menu(&self, menu: &str, item: &str) {
        // Only the backend knows where a pop-up lies in the window.
        self.menu_item(menu, item).mock_single_click(PointerEventButton::Left);
        self.settle();
    }

    pub fn press(&self, key: impl Into<SharedString>) {
        self.holding(key, || {});
    }

    pub fn press_control(&self, key: &str) {
        self.holding(Key::Control, || self.press(key));
    }

    pub fn holding(&self, key: impl Into<SharedString>, meanwhile: impl FnOnce()) {
        let text = key.into();
        self.send(WindowEvent::KeyPressed { text: text.clone() });
        self.settle();
        meanwhile();
        self.send(WindowEvent::KeyReleased { text });
        self.settle();
    }

    /// Replaces what a text field holds.
    #[track_caller]
    pub fn fill(&self, field: &str, typed: &str) {
        self.click(field);
        self.hurry(|| {
            self.press_control("a");
            self.press(Key::Backspace);
            typed.chars().for_each(|letter| self.press(letter));
        });
    }

    #[track_caller]
    pub fn submit(&self, field: &str, typed: &str) {
        self.fill(field, typed);
        self.press(Key::Return);
    }

    #[track_caller]
    pub fn type_code(&self, code: &str) {
        if self.place() != self.language.translate("Type a code") {
            self.menu("Tools", "Type a code…");
        }
        self.submit("Game code", code);
    }

    /// Types a code, and goes past the briefing of a level.
    #[track_caller]
    pub fn start(&self, code: &str) {
        self.type_code(code);
        if code.starts_with("campaign") {
            self.click("Start");
        }
    }

    /// From Home, they lie behind the family's page.
    #[track_caller]
    pub fn open_rankings(&self) {
        self.click("Leaderboard");
        if self.place() != self.language.translate("Rankings") {
            self.click("Rankings");
        }
    }

    /// Answers the dialog that stands in for the desktop's file dialog.
    #[track_caller]
    pub fn submit_path(&self, path: &Path) {
        self.find("Path of the file").set_accessible_value(path.to_str().unwrap());
        self.press(Key::Return);
    }

    pub fn drop_file(&self, path: &Path) {
        self.app(|app| {
            app.request(Request::UseFile {
                request: FileRequest::Open,
                path: path.to_owned(),
                is_typed: false,
            })
        });
    }

    /// Presses Tab until a control has the keyboard.
    #[track_caller]
    pub fn tab_to(&self, name: &str) {
        for _ in 0..60 {
            if self.focus() == self.language.translate(name) {
                return;
            }
            self.press(Key::Tab);
        }
        panic!("Tab never reaches {name:?}");
    }

    /// Moves a stepper or a slider by the arrow keys.
    #[track_caller]
    pub fn step(&self, name: &str, by: i32) {
        self.tab_to(name);
        for _ in 0..by.abs() {
            self.press(if by > 0 { Key::RightArrow } else { Key::LeftArrow });
        }
    }
}
