//! Any text is refused with a message, or is a code that reads back and deals a playable game.

#![no_main]

use libfuzzer_sys::fuzz_target;
use linkslide::internals::app::opening::recognise;
use linkslide::internals::game::{Code, Game, Setup};
use linkslide::internals::i18n::Message;

fuzz_target!(|typed: &str| {
    if let Err(why) = recognise(typed) {
        assert!(!why.to_string().contains('\u{202e}'));
    }
    let dealt = typed.parse::<Code>().and_then(|code| {
        assert_eq!(code.to_string().parse(), Ok(code));
        Ok((code, Setup::of(code)?))
    });
    match dealt {
        Ok((code, setup)) => assert!(Game::new(code, setup).is_ok()),
        Err(error) => assert!(!Message::from(error).to_string().contains('{')),
    }
});
