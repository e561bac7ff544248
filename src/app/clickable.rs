//! Turns the commands that a message names into mentions, which start the command when they are clicked.

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
};

/// By name, once Discord has taken the commands.
pub type CommandIds = Arc<OnceLock<HashMap<String, u64>>>;

/// Replaces each `` `/play` `` with `</play:id>`, for as long as that adds at most `room` characters in all.
/// Any other code stays as it is: a line with options is for pasting, and `markup::quote` never writes this form.
pub fn commands(text: &str, ids: &HashMap<String, u64>, mut room: usize) -> String {
    let (mut linked, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(start) = rest.find(['`', '\\']) {
        let (before, from) = rest.split_at(start);
        let (piece, after) = from.split_at(markup_length(from));
        let name = piece.strip_prefix("`/").and_then(|it| it.strip_suffix('`'));
        let mention = name.and_then(|name| Some(format!("</{name}:{}>", ids.get(name)?)));
        let mention = mention.filter(|mention| mention.len() - piece.len() <= room);
        let written = mention.as_deref().unwrap_or(piece);
        room -= written.len() - piece.len();
        linked.extend([before, written]);
        rest = after;
    }
    linked + rest
}

/// The bytes of the escaped character, code span or code block with which `text` begins.
fn markup_length(text: &str) -> usize {
    if let Some(escaped) = text.strip_prefix('\\') {
        return 1 + escaped.chars().next().map_or(0, char::len_utf8);
    }
    let code = text.trim_start_matches('`');
    let fence = &text[..text.len() - code.len()];
    fence.len() + code.find(fence).map_or(0, |end| end + fence.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::markup;

    fn linked(text: &str, room: usize) -> String {
        commands(text, &[("play".to_owned(), 12)].into(), room)
    }

    #[test]
    fn a_bare_command_is_linked_while_there_is_room() {
        assert_eq!(linked("用`/play`或 `/play`.", 6), "用</play:12>或 </play:12>.");
        assert_eq!(linked("用`/play`或 `/play`.", 5), "用</play:12>或 `/play`.");
        assert_eq!(linked(&format!("{}: `/play`", markup::name("`é", 9)), 9), r"\`é: </play:12>");
    }

    #[test]
    fn nothing_else_changes() {
        let typed = ["/play", "`/play`", "a` `/play"];
        let quoted = typed.into_iter().flat_map(|text| [markup::quote(text), markup::name(text, 32)]);
        let others = ["`/play heaps:3`", "`/gone`", "/play", "`a`/play`b`", "```\n`/play`\n```", "`/play", "\\"];
        for text in quoted.chain(others.map(str::to_owned)) {
            assert_eq!(linked(&text, 99), text);
        }
    }
}
