//! Keys as the game means them, whatever the keyboard's layout and locks.

use slint::SharedString;
use slint::platform::Key as SlintKey;
use slint::winit_030::winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey, PhysicalKey};

/// The letters that shortcuts and text fields use, by their places on a US keyboard.
const LETTERS: [(KeyCode, char); 27] = [
    (KeyCode::KeyA, 'a'),
    (KeyCode::KeyB, 'b'),
    (KeyCode::KeyC, 'c'),
    (KeyCode::KeyD, 'd'),
    (KeyCode::KeyE, 'e'),
    (KeyCode::KeyF, 'f'),
    (KeyCode::KeyG, 'g'),
    (KeyCode::KeyH, 'h'),
    (KeyCode::KeyI, 'i'),
    (KeyCode::KeyJ, 'j'),
    (KeyCode::KeyK, 'k'),
    (KeyCode::KeyL, 'l'),
    (KeyCode::KeyM, 'm'),
    (KeyCode::KeyN, 'n'),
    (KeyCode::KeyO, 'o'),
    (KeyCode::KeyP, 'p'),
    (KeyCode::KeyQ, 'q'),
    (KeyCode::KeyR, 'r'),
    (KeyCode::KeyS, 's'),
    (KeyCode::KeyT, 't'),
    (KeyCode::KeyU, 'u'),
    (KeyCode::KeyV, 'v'),
    (KeyCode::KeyW, 'w'),
    (KeyCode::KeyX, 'x'),
    (KeyCode::KeyY, 'y'),
    (KeyCode::KeyZ, 'z'),
    (KeyCode::Comma, ','),
];

/// The keys of the items. French and Czech layouts have other signs there.
const DIGITS: [KeyCode; 8] = [
    KeyCode::Digit1,
    KeyCode::Digit2,
    KeyCode::Digit3,
    KeyCode::Digit4,
    KeyCode::Digit5,
    KeyCode::Digit6,
    KeyCode::Digit7,
    KeyCode::Digit8,
];
const FIRST_AFTER_LATIN: char = '\u{370}';

/// What the Greek, Hebrew and Bulgarian layouts have in such places, instead of a letter.
const SIGNS: [(KeyCode, &str); 4] =
    [(KeyCode::KeyQ, ";"), (KeyCode::KeyQ, "/"), (KeyCode::KeyQ, ","), (KeyCode::KeyW, "'")];

const NUMBER_PAD: [(KeyCode, SlintKey); 4] = [
    (KeyCode::Numpad8, SlintKey::UpArrow),
    (KeyCode::Numpad2, SlintKey::DownArrow),
    (KeyCode::Numpad4, SlintKey::LeftArrow),
    (KeyCode::Numpad6, SlintKey::RightArrow),
];

/// The key to send in this one's place, if any. A Latin layout's letters stay where it has them.
pub fn stand_in(
    logical: &Key,
    physical: PhysicalKey,
    modifiers: ModifiersState,
    is_typing: bool,
) -> Option<SharedString> {
    let (Key::Character(typed), PhysicalKey::Code(code)) = (logical, physical) else {
        return None;
    };
    if is_typing && is_text(logical, modifiers) {
        return None;
    }
    // Both at once are AltGr on Windows.
    let is_shortcut = is_command(modifiers) != modifiers.alt_key();
    if let Some(digit) = DIGITS.iter().zip('1'..).find(|key| *key.0 == code && !is_shortcut) {
        return Some(digit.1.into());
    }
    let arrow = NUMBER_PAD.iter().find(|key| key.0 == code);
    let letter = LETTERS.iter().find(|key| key.0 == code).map(|key| key.1);
    let is_foreign =
        typed.chars().all(|c| c >= FIRST_AFTER_LATIN) || SIGNS.contains(&(code, typed));
    match (arrow, letter) {
        (Some(&(_, arrow)), _) if !is_typing => Some(arrow.into()),
        (_, Some(letter)) if is_foreign => Some(letter.into()),
        // With Caps Lock on, Slint's text fields do not know Ctrl+V.
        _ if is_shortcut && typed.chars().all(|c| c.is_ascii_uppercase()) => {
            Some(typed.to_lowercase().into())
        }
        _ => None,
    }
}

/// After a dead key, Space types the accent itself. Slint would go by the key, and type a space.
pub fn accent(logical: &Key, text: Option<&str>) -> Option<SharedString> {
    let is_sign = |text: &&str| *text != " " && !text.contains(char::is_control);
    text.filter(is_sign).filter(|_| *logical == NamedKey::Space).map(Into::into)
}

/// Whether a text field would take it as a character. Alt types on macOS, as Ctrl+Alt does on
/// Windows.
pub fn is_text(logical: &Key, modifiers: ModifiersState) -> bool {
    matches!(logical, Key::Character(_)) && (!is_command(modifiers) || modifiers.alt_key())
}

/// Menu shortcuts would repeat while held, and spend every bomb. Undo and redo may.
pub fn may_repeat(logical: Key<&str>, modifiers: ModifiersState, is_steering: bool) -> bool {
    use NamedKey::{F1, F2, F3, F4, F5, F10, F11, Pause};
    match logical {
        Key::Named(key) => ![F1, F2, F3, F4, F5, F10, F11, Pause].contains(&key),
        Key::Character("z" | "Z" | "y" | "Y") => true,
        Key::Character(letter) => {
            !is_command(modifiers) && (is_steering || !letter.eq_ignore_ascii_case("w"))
        }
        _ => true,
    }
}

fn is_command(modifiers: ModifiersState) -> bool {
    modifiers.control_key() || modifiers.super_key()
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: ModifiersState = ModifiersState::empty();
    const CONTROL: ModifiersState = ModifiersState::CONTROL;

    fn sent(typed: &str, code: KeyCode, held: ModifiersState, is_typing: bool) -> Option<String> {
        stand_in(&Key::Character(typed.into()), code.into(), held, is_typing).map(Into::into)
    }

    #[test]
    fn other_alphabets_give_the_letter_in_the_same_place() {
        assert_eq!(sent("я", KeyCode::KeyZ, CONTROL, false).unwrap(), "z");
        assert_eq!(sent("ω", KeyCode::KeyV, CONTROL, true).unwrap(), "v");
        assert_eq!(sent("π", KeyCode::KeyP, NONE, false).unwrap(), "p");
        assert_eq!(sent(";", KeyCode::KeyQ, CONTROL, false).unwrap(), "q");
        assert_eq!(sent("/", KeyCode::KeyQ, CONTROL, false).unwrap(), "q");
        assert_eq!(sent("б", KeyCode::Comma, CONTROL, false).unwrap(), ",");
    }

    #[test]
    fn the_items_keys_need_no_shift_on_any_layout() {
        assert_eq!(sent("é", KeyCode::Digit2, NONE, false).unwrap(), "2");
        assert_eq!(sent("é", KeyCode::Digit2, NONE, true), None);
    }

    #[test]
    fn typing_and_latin_layouts_are_left_alone() {
        assert_eq!(sent("я", KeyCode::KeyZ, NONE, true), None);
        assert_eq!(sent("z", KeyCode::KeyY, CONTROL, false), None);
        assert_eq!(sent("ö", KeyCode::Comma, CONTROL, false), None);
        assert_eq!(sent("8", KeyCode::Numpad8, NONE, true), None);
        assert_eq!(sent("V", KeyCode::KeyV, NONE, true), None);
        for held in [ModifiersState::ALT, ModifiersState::ALT | CONTROL] {
            assert_eq!(sent("€", KeyCode::KeyE, held, true), None);
        }
    }

    #[test]
    fn the_locks_change_no_shortcut_or_arrow() {
        assert_eq!(sent("V", KeyCode::KeyV, CONTROL, true).unwrap(), "v");
        let up = char::from(SlintKey::UpArrow).to_string();
        assert_eq!(sent("8", KeyCode::Numpad8, NONE, false), Some(up));
    }
}
