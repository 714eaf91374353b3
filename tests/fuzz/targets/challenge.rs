//! Any line, and any bytes inside one, are refused or give a game. One that verifies is written
//! and read again as the same game.

#![no_main]

use libfuzzer_sys::fuzz_target;
use linkslide::internals::game::challenge::Challenge;

fuzz_target!(|bytes: &[u8]| {
    let in_text = Challenge::find(&String::from_utf8_lossy(bytes));
    for challenge in [Challenge::unpack(bytes)].into_iter().chain(in_text).flatten() {
        assert!(!challenge.replay.profile.contains('\u{202e}'));
        if challenge.replay.verify().is_ok()
            && let Ok(line) = challenge.to_line()
        {
            let again = Challenge::find(&line).unwrap().unwrap().replay;
            assert_eq!(again.record.steps, challenge.replay.record.steps);
            assert_eq!(again.outcome, challenge.replay.outcome);
        }
    }
});
