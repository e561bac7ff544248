//! Brings replies within Discord's limits. Text that is too long moves to a file, so nothing is lost.

use super::{
    Choice, File, Message, Modal, Row,
    clickable::{self, CommandIds},
    reply::{BUTTONS_IN_ROW, MENU_LENGTH},
};
use crate::text::{Locale, markup::clip, tr};

const CHOICE: usize = 100;
pub const CONTENT: usize = 2000;
const FILES: usize = 10;
const ALT_TEXT: usize = 1024;
const ROWS: usize = 5;
const BUTTON_LABEL: usize = 80;
const MENU_PLACEHOLDER: usize = 150;
const MODAL_FIELDS: usize = 5;
const MODAL_LABEL: usize = 45;
const FIELD_PLACEHOLDER: usize = 100;

/// What one conversation allows.
#[derive(Clone, Debug)]
pub struct Capacity {
    pub locale: Locale,
    /// The largest file; `None` where the bot may not attach any.
    pub file_size: Option<usize>,
    pub command_ids: CommandIds,
}

impl Capacity {
    fn takes(&self, file: &File) -> bool {
        self.file_size.is_some_and(|limit| file.bytes.len() <= limit)
    }
}

/// Discord's strictest count of characters.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

fn shorten(text: &mut String, limit: usize) {
    // No text has more characters than bytes, and nearly all pass this test.
    if text.len() > limit {
        *text = clip(text, limit);
    }
}

pub fn message(mut message: Message, capacity: &Capacity) -> Message {
    let mut notes = Vec::new();
    // A picture only repeats the text, so only the loss of another file is worth a line.
    if message.files.iter().any(|file| file.alt.is_none() && !capacity.takes(file)) {
        notes.push(tr!(
            capacity.locale,
            if capacity.file_size.is_some() { "reply-file-too-large" } else { "reply-no-files" }
        ));
    }
    message.files.retain(|file| capacity.takes(file));
    message.files.truncate(FILES - 1);

    let room = (CONTENT - length_of_lines(&notes)).checked_sub(length(&message.text));
    if let (Some(room), Some(ids)) = (room, capacity.command_ids.get()) {
        message.text = clickable::commands(&message.text, ids, room);
    }
    if room.is_none() {
        let whole = File::text("reply.txt", format!("{}\n", message.text));
        if capacity.takes(&whole) {
            message.files.push(whole);
            notes.push(tr!(capacity.locale, "reply-continues-in-file"));
        } else {
            notes.push(tr!(capacity.locale, "reply-cut-short"));
        }
        message.text = opening(&message.text, CONTENT - length_of_lines(&notes));
    }
    for note in notes {
        message.text.push('\n');
        message.text.push_str(&note);
    }

    for alt in message.files.iter_mut().filter_map(|file| file.alt.as_mut()) {
        shorten(alt, ALT_TEXT);
    }
    fit_rows(&mut message.rows);
    message
}

fn length_of_lines(lines: &[String]) -> usize {
    lines.iter().map(|line| length(line) + 1).sum()
}

/// As much of `text` as fits, cut between lines where that loses little, with any open code closed.
fn opening(text: &str, limit: usize) -> String {
    const FENCE: &str = "\n```";
    if length(text) <= limit {
        return text.to_owned();
    }
    let mut kept = clip(text, limit - FENCE.len());
    if let Some(line_end) = kept.rfind('\n').filter(|&end| end > kept.len() / 2) {
        kept.truncate(line_end);
    }
    if kept.matches("```").count() % 2 == 1 {
        kept.push_str(FENCE);
    } else if kept.matches('`').count() % 2 == 1 {
        kept.push('`');
    }
    kept
}

fn fit_rows(rows: &mut Vec<Row>) {
    for row in rows.iter_mut() {
        match row {
            Row::Buttons(buttons) => {
                buttons.truncate(BUTTONS_IN_ROW);
                for button in buttons {
                    shorten(&mut button.label, BUTTON_LABEL);
                }
            }
            Row::Menu(menu) => {
                shorten(&mut menu.placeholder, MENU_PLACEHOLDER);
                menu.choices = choices(std::mem::take(&mut menu.choices));
            }
        }
    }
    rows.retain(|row| match row {
        Row::Buttons(buttons) => !buttons.is_empty(),
        Row::Menu(menu) => !menu.choices.is_empty(),
    });
    rows.truncate(ROWS);
}

pub fn choices(mut choices: Vec<Choice>) -> Vec<Choice> {
    choices.retain(|choice| (1..=CHOICE).contains(&length(&choice.value)));
    choices.truncate(MENU_LENGTH);
    for choice in &mut choices {
        shorten(&mut choice.label, CHOICE);
    }
    choices
}

pub fn modal(mut modal: Modal) -> Modal {
    shorten(&mut modal.title, MODAL_LABEL);
    modal.fields.truncate(MODAL_FIELDS);
    for field in &mut modal.fields {
        shorten(&mut field.label, MODAL_LABEL);
        shorten(&mut field.placeholder, FIELD_PLACEHOLDER);
    }
    modal
}

#[cfg(test)]
mod tests {
    use super::*;

    fn capacity(file_size: Option<usize>) -> Capacity {
        let ids = std::collections::HashMap::from([("play".to_owned(), 12)]);
        Capacity { locale: Locale::ENGLISH, file_size, command_ids: CommandIds::new(ids.into()) }
    }

    #[test]
    fn a_message_at_the_limit_is_untouched() {
        let full = Message::new("😀".repeat(CONTENT / 2));
        assert_eq!(message(full.clone(), &capacity(Some(1 << 20))), full);
    }

    #[test]
    fn long_text_moves_to_a_file_and_its_code_block_is_closed() {
        let text = format!("```\n{}```", "0 1 2 3\n".repeat(400));
        let fitted = message(Message::new(text.clone()), &capacity(Some(1 << 20)));
        assert!(length(&fitted.text) <= CONTENT);
        assert_eq!(fitted.text.matches("```").count(), 2);
        assert_eq!(fitted.files[0].bytes, (text + "\n").into_bytes());
    }

    #[test]
    fn a_command_becomes_clickable_only_where_that_fits() {
        let fitted =
            |padding| message(Message::new("`/play`".to_owned() + &"x".repeat(padding)), &capacity(Some(1 << 20)));
        assert!(fitted(CONTENT - 10).text.starts_with("</play:12>"));
        assert!(fitted(CONTENT - 9).text.starts_with("`/play`") && fitted(CONTENT - 9).files.is_empty());
        assert!(fitted(CONTENT).files[0].bytes.starts_with(b"`/play`"));
    }

    #[test]
    fn without_the_permission_pictures_go_quietly_and_other_losses_are_named() {
        let picture = Message::new("Heaps: 3").file(File::picture("board.png", vec![0], "alt".into()));
        assert_eq!(message(picture, &capacity(None)), Message::new("Heaps: 3"));

        let fitted = message(Message::new("x".repeat(CONTENT)).file(File::text("a.csv", "1".into())), &capacity(None));
        assert!(fitted.files.is_empty() && length(&fitted.text) <= CONTENT);
        assert!(fitted.text.contains("Attach Files"));
    }
}
