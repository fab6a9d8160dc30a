//! Text as keyboards and editors leave it.

/// Turns full-width forms into ASCII, and every kind of line break into `\n`.
pub fn plain(text: &str) -> String {
    let plain = |letter: char| match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(letter) - 0xfee0) as u8),
        '\r' => '\n',
        '\u{feff}' | '\u{200b}'..='\u{200f}' => ' ',
        _ if letter != '\n' && letter.is_whitespace() => ' ',
        _ => letter,
    };
    text.chars().map(plain).collect()
}
