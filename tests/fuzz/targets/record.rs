//! Any bytes are refused with a message, or are a record that can be written again and judged.

#![no_main]

use libfuzzer_sys::fuzz_target;
use linkslide::internals::formats::text::decode;
use linkslide::internals::game::Replay;
use linkslide::internals::game::versus::Recorded;
use linkslide::internals::i18n::Message;

fuzz_target!(|bytes: &[u8]| {
    if let Ok(Err(message)) = decode(bytes).map(|text| judge(&text)) {
        assert!(!message.to_string().contains('\u{202e}'));
    }
});

fn judge(text: &str) -> Result<(), Message> {
    let replay = match Recorded::parse(text)? {
        Recorded::Game(replay) => *replay,
        Recorded::Match(played) => return Ok(played.verify()?),
    };
    assert_eq!(Replay::parse(&replay.to_text()).as_ref(), Ok(&replay));
    let played = replay.record.replay()?.outcome();
    replay.verify()?;
    assert_eq!(played, replay.outcome);
    Ok(())
}
