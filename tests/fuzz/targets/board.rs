//! Any bytes are refused with a message, or are a board that reads back as it is printed.

#![no_main]

use libfuzzer_sys::fuzz_target;
use linkslide::internals::formats::{board, text};
use linkslide::internals::i18n::Message;
use linkslide::internals::rules::{link, slide};

fuzz_target!(|bytes: &[u8]| {
    if let Ok(text) = text::decode(bytes) {
        for message in [link_board(&text).err(), sliding_board(&text).err()]
            .into_iter()
            .flatten()
        {
            assert!(!message.to_string().contains('\u{202e}'));
        }
    }
});

fn link_board(text: &str) -> Result<(), Message> {
    let read = board::link(text)?;
    assert_eq!(board::link(&read.to_string()).as_ref(), Ok(&read));
    let is_odd = |doubt: &board::Doubt| matches!(doubt, board::Doubt::OddKinds(_));
    assert_eq!(
        board::doubts(text).iter().any(is_odd),
        !read.unpaired().is_empty()
    );
    for pair in read.pairs().into_iter().take(100) {
        assert!(read.path(pair.from, pair.to).is_some());
    }
    link::Game::new(link::Setup::given(read)?).unwrap();
    Ok(())
}

fn sliding_board(text: &str) -> Result<(), Message> {
    let read = board::slide(text)?;
    assert_eq!(board::slide(&read.to_string()).as_ref(), Ok(&read));
    slide::Game::new(read)?;
    Ok(())
}
