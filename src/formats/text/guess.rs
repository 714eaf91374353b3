//! The two guesses about a text file that no library makes.

/// Without a mark, UTF-16 shows its order in what parts the words. Any zero byte would not do:
/// 一 is U+4E00.
pub fn is_big_endian(bytes: &[u8]) -> bool {
    let units = bytes.as_chunks::<2>().0;
    let count = |unit: fn([u8; 2]) -> u16| {
        let is_divider = |code| u8::try_from(code).is_ok_and(|code| b" \t\r\n,;=".contains(&code));
        units.iter().filter(|&&pair| is_divider(unit(pair))).count()
    };
    match count(u16::from_be_bytes).cmp(&count(u16::from_le_bytes)) {
        std::cmp::Ordering::Equal => bytes.first() == Some(&0),
        order => order.is_gt(),
    }
}

/// Text copied from a chat may come inside a Markdown code fence. Its lines keep their numbers.
pub fn without_fence(text: &str) -> Option<String> {
    let (before, opened) = text
        .split_once("```")
        .filter(|(before, _)| before.trim().is_empty())?;
    let inside = opened.trim_end().strip_suffix("```")?;
    Some(before.to_owned() + &inside[inside.find('\n')?..])
}
