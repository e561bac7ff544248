//! Pages as messages. Every word is in the content, since people with link previews off see no embeds.

use super::{
    fit::{CONTENT, length},
    reply::{File, Message},
};
use crate::{
    render,
    text::{Locale, diagram, page::Page},
};

const PICTURE: &str = "automaton.png";

/// A text under its title, with each line of `footer` in small print.
pub fn titled(title: &str, text: &str, footer: &str) -> Message {
    Message::new(format!("**{title}**\n{text}{}", small_print(footer)))
}

fn small_print(lines: &str) -> String {
    lines.lines().flat_map(|line| ["\n-# ", line]).collect()
}

/// The page as one or more, each of which fits a message with its title, its legend and `footer`.
pub fn split(locale: Locale, page: &Page, footer: &str) -> Vec<Page> {
    let legend = page.diagram().map(|figure| diagram::legend(locale, figure)).unwrap_or_default();
    page.split(CONTENT - length(&titled(&page.title, "", footer).text) - length(&small_print(&legend)))
}

/// One page that [`split`] gave, with its automaton drawn. Drawing is work for `cx.compute`.
pub fn illustrated(locale: Locale, page: Page, footer: &str, can_attach: bool) -> Message {
    let mut message = Sheet::new(locale, page, can_attach).message();
    message.text.push_str(&small_print(footer));
    message
}

/// Pages to be read at one go, in as few messages as hold them whole.
pub fn together(locale: Locale, pages: &[Page], can_attach: bool) -> Vec<Message> {
    let mut sheets: Vec<Sheet> = Vec::new();
    for page in pages.iter().flat_map(|page| split(locale, page, "")) {
        let next = Sheet::new(locale, page, can_attach);
        match sheets.last_mut() {
            Some(last) if last.has_room_for(&next) => {
                last.text.extend(["\n\n", &next.text]);
                last.picture = last.picture.take().or(next.picture);
            }
            _ => sheets.push(next),
        }
    }
    sheets.into_iter().map(Sheet::message).collect()
}

/// Discord shows a picture under all of a message's text, so its legend is kept for the end.
struct Sheet {
    text: String,
    picture: Option<(File, String)>,
}

impl Sheet {
    fn new(locale: Locale, mut page: Page, can_attach: bool) -> Self {
        let picture = page.take_figure(|figure| {
            // The page's table stands in for a picture that fails.
            let png = can_attach.then(|| render::automaton(figure).ok()).flatten().flatten()?;
            let legend = small_print(&diagram::legend(locale, figure));
            Some((File::picture(PICTURE, png, diagram::alt(locale, figure)), legend))
        });
        Self { text: titled(&page.title, &page.markdown(), "").text, picture }
    }

    fn length(&self) -> usize {
        length(&self.text) + self.picture.as_ref().map_or(0, |(_, legend)| length(legend))
    }

    fn has_room_for(&self, next: &Self) -> bool {
        self.length() + 2 + next.length() <= CONTENT && (self.picture.is_none() || next.picture.is_none())
    }

    fn message(self) -> Message {
        match self.picture {
            Some((file, legend)) => Message::new(self.text + &legend).file(file),
            None => Message::new(self.text),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::explain::tests::samples, text};

    /// The buttons of old messages count pages.
    #[test]
    fn a_step_of_an_explanation_is_one_page() {
        for (position, explanation) in samples() {
            for locale in Locale::all() {
                let footer = text::tr!(locale, "explain-page", page = 999_usize, pages = 999_usize);
                for step in text::explain::pages(locale, &position, &explanation) {
                    assert_eq!(split(locale, &step, &footer).len(), 1, "{}", step.markdown());
                }
            }
        }
    }
}
