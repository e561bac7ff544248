//! Keeps users' text from becoming markup or mentions.

/// The most characters of a user's text that a message quotes.
const QUOTE_LIMIT: usize = 80;

/// Shortens `text` to at most `limit` UTF-16 units (Discord's strictest count), ending in `…` if cut.
pub fn clip(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.to_owned();
    }
    let mut room = limit.saturating_sub(1);
    let fits = |c: &char| room.checked_sub(c.len_utf16()).map(|left| room = left).is_some();
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Puts text in a code span that it cannot leave.
pub fn code(text: &str) -> String {
    let mut span = String::from("`");
    for c in text.chars() {
        match c {
            '`' => span.push('\''),
            // Discord looks for mentions inside code too.
            '@' => span.push('＠'),
            c if c.is_control() => span.push(' '),
            c => span.push(c),
        }
    }
    if text.is_empty() {
        span.push(' ');
    }
    span + "`"
}

/// Quotes a piece of a user's input, shortened if it is long.
pub fn quote(text: &str) -> String {
    code(&clip(text, QUOTE_LIMIT))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quote_cannot_break_out_or_mention() {
        assert_eq!(quote("a`\n@everyone"), "`a' ＠everyone`");
    }

    #[test]
    fn clipping_counts_utf16_units() {
        assert_eq!(clip("😀😀😀", 6), "😀😀😀");
        assert_eq!(clip("😀😀😀", 4), "😀…");
    }
}
