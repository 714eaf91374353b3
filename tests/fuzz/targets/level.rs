//! Any bytes are refused with a message, or are a level whose deal can be won.

#![no_main]

use libfuzzer_sys::fuzz_target;
use linkslide::internals::formats::level::Level;
use linkslide::internals::formats::text::decode;
use linkslide::internals::rules::link::{Action, Deal, Game, Setup, Status, deal};

fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else {
        return;
    };
    match Level::parse(&text, "level", &["classic", "fruit", "farm", "sea"]) {
        Ok(Level { name, plan, .. }) => {
            assert!(!name.is_empty() && !name.contains('\u{202e}'));
            let (Deal { board, line }, is_fixed) = (deal(&plan, 0, 0), plan.fixed.is_some());
            let mut game = Game::new(Setup::new(plan, board)).unwrap();
            for pair in line {
                game.apply(0, &Action::Pair(pair)).unwrap();
            }
            assert!(is_fixed || game.status() == Status::Won);
        }
        Err(error) => assert!(!error.to_string().contains('\u{202e}')),
    }
});
