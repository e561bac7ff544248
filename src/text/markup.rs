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
    let span = code(&clip(text, QUOTE_LIMIT));
    // Doubled backticks look the same, and keep a quoted `/play` from being taken for the bot's own mention of it.
    let is_command =
        text.strip_prefix('/').is_some_and(|name| !name.is_empty() && name.chars().all(char::is_alphabetic));
    if is_command { format!("`{span}`") } else { span }
}

/// A person's name in running text, in at most `limit` characters before escaping.
pub fn name(name: &str, limit: usize) -> String {
    // These would turn the rest of the line around.
    let is_directional = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut text = String::new();
    for c in clip(name.trim(), limit).chars().filter(|&c| !is_directional(c)) {
        match c {
            '@' => text.push('＠'),
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '[' | ']' | '#' | ':' | '/' => text.extend(['\\', c]),
            '-' if text.is_empty() => text.push_str("\\-"),
            c if c.is_control() || c.is_whitespace() => text.push(' '),
            c => text.push(c),
        }
    }
    text
}

/// A line of a ranking. After an ordinary space Discord would take it for a list, and number ties apart.
pub fn ranked(place: Option<usize>, line: &str) -> String {
    place.map_or_else(|| format!("–\u{a0}{line}"), |place| format!("{place}.\u{a0}{line}"))
}

/// A moment, in milliseconds, that each reader's Discord shows as "in 10 minutes".
pub fn countdown(moment: u64) -> String {
    format!("<t:{}:R>", moment.div_ceil(1000))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_makes_no_markup_link_or_mention() {
        assert_eq!(name("**<@1>**\n[a](http://b)\u{202e}", 32), r"\*\*\<＠1\>\*\* \[a\](http\:\/\/b)");
        assert_eq!(name("小明 O'Neil-Li", 32), "小明 O'Neil-Li");
    }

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
