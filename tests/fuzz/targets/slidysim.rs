//! Any text, and any JSON inside a link, are refused or give a solve, which is written and read
//! again as the same one. So is any bare solution.

#![no_main]

use libfuzzer_sys::fuzz_target;
use linkslide::internals::formats::board::notation;
use linkslide::internals::formats::slidysim::Timed;

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    for timed in [Timed::read(bytes)].into_iter().chain(Timed::find(&text)).flatten() {
        assert_eq!(Timed::find(&timed.to_link()), Some(Ok(timed)));
    }
    if let Some(Ok(mut bare)) = notation::bare(&text) {
        assert!(bare.tiles.iter().all(|&tile| bare.scramble.step(tile)));
        assert!(bare.scramble.is_solved());
    }
});
