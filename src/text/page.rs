//! A titled page of paragraphs and grids, which a chat and a terminal each lay out in their own way.

use std::{fmt::Display, ops::Range};

use super::markup::clip;
use crate::engine::diagram::Diagram;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub title: String,
    blocks: Vec<Block>,
    /// An automaton to draw, and the blocks that stand in for its picture.
    figure: Option<(Diagram, Range<usize>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Block {
    Text(String),
    /// Lines that need a fixed-width font. They hold no words, whose width differs by language.
    Grid(String),
}

impl Block {
    fn markdown(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Grid(lines) => format!("```\n{lines}\n```"),
        }
    }

    /// The block as one or more, each of at most `limit` units as Markdown.
    fn split(&self, limit: usize) -> Vec<Self> {
        match self {
            Self::Text(text) => pieces(text, limit).into_iter().map(Self::Text).collect(),
            Self::Grid(lines) => pieces(lines, limit - "```\n\n```".len()).into_iter().map(Self::Grid).collect(),
        }
    }
}

fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Breaks text between lines, or else between words or anywhere. A code span that is broken is closed and reopened.
fn pieces(text: &str, limit: usize) -> Vec<String> {
    let (mut pieces, mut rest) = (Vec::new(), text.to_owned());
    while units(&rest) > limit {
        // The ellipsis leaves room for a backtick.
        let clipped = clip(&rest, limit);
        let head = clipped.strip_suffix('…').unwrap_or(&clipped);
        let gap = |sign| head.rfind(sign).filter(|&at| at > 1);
        let (end, next) = gap('\n').or_else(|| gap(' ')).map_or((head.len(), head.len()), |at| (at, at + 1));
        let tick = if head[..end].matches('`').count() % 2 == 1 { "`" } else { "" };
        pieces.push(format!("{}{tick}", &head[..end]));
        let tail = &rest[next..];
        rest = tail.strip_prefix(tick).map_or_else(|| format!("{tick}{tail}"), str::to_owned);
    }
    pieces.extend(Some(rest).filter(|rest| !rest.is_empty()));
    pieces
}

impl Page {
    pub fn new(title: String) -> Self {
        Self { title, blocks: Vec::new(), figure: None }
    }

    /// Adds a paragraph.
    pub fn say(&mut self, text: String) {
        self.blocks.push(Block::Text(text));
    }

    /// Adds lines as one paragraph.
    pub fn lines(&mut self, lines: impl IntoIterator<Item = String>) {
        let text = join(lines, "\n");
        if !text.is_empty() {
            self.say(text);
        }
    }

    pub fn grid(&mut self, grid: String) {
        self.blocks.push(Block::Grid(grid));
    }

    /// Gives the page an automaton, and perhaps a caption and a grid for where it is not drawn.
    pub fn figure(&mut self, diagram: &Diagram, stand_in: Option<(String, String)>) {
        let first = self.blocks.len();
        self.blocks.extend(stand_in.into_iter().flat_map(|(caption, grid)| [Block::Text(caption), Block::Grid(grid)]));
        self.figure = Some((diagram.clone(), first..self.blocks.len()));
    }

    /// Offers the page's automaton to `draw`. If that makes a picture, the page loses what stood in for it.
    pub fn take_figure<T>(&mut self, draw: impl FnOnce(&Diagram) -> Option<T>) -> Option<T> {
        let (diagram, stand_in) = self.figure.take()?;
        draw(&diagram).inspect(|_| drop(self.blocks.drain(stand_in)))
    }

    pub fn diagram(&self) -> Option<&Diagram> {
        self.figure.as_ref().map(|(diagram, _)| diagram)
    }

    /// The body for Discord.
    pub fn markdown(&self) -> String {
        join(self.blocks.iter().map(Block::markdown), "\n\n")
    }

    /// The page as one or more under the same title, each with a body of at most `limit` UTF-16 units.
    pub fn split(&self, limit: usize) -> Vec<Self> {
        let blocks: Vec<_> = self.blocks.iter().flat_map(|block| block.split(limit)).collect();
        let size = |blocks: &[Block]| blocks.iter().map(|block| units(&block.markdown()) + 2).sum::<usize>();
        let (mut pages, mut page) = (Vec::new(), Self::new(self.title.clone()));
        // A grid stays with its caption.
        let captioned = blocks.chunk_by(|one, next| matches!((one, next), (Block::Text(_), Block::Grid(_))));
        for group in captioned.flat_map(|group| group.chunks(if size(group) <= limit + 2 { 2 } else { 1 })) {
            if size(&page.blocks) + size(group) > limit + 2 {
                pages.push(std::mem::replace(&mut page, Self::new(self.title.clone())));
            }
            page.blocks.extend_from_slice(group);
        }
        pages.push(page);

        if let Some((diagram, stand_in)) = &self.figure {
            let stand_in = &self.blocks[stand_in.clone()];
            let place = |page: &Self| page.blocks.windows(2).position(|pair| pair == stand_in).map(|at| at..at + 2);
            let found = pages.iter().enumerate().find_map(|(index, page)| Some((index, place(page)?)));
            let (index, range) = found.unwrap_or((pages.len() - 1, 0..0));
            pages[index].figure = Some((diagram.clone(), range));
        }
        pages
    }

    /// The body for a message that must stand alone, in at most `limit` UTF-16 units. A page that is too long loses
    /// whole lines of its longest block, so that no code span is cut open and the conclusion stays.
    pub fn abridged(&self, limit: usize) -> String {
        let mut page = self.clone();
        while units(&page.markdown()) > limit {
            page.shorten();
        }
        page.markdown()
    }

    /// The body for a terminal.
    pub fn plain(&self) -> String {
        let blocks = self.blocks.iter().map(|block| match block {
            Block::Text(text) => text.clone(),
            Block::Grid(grid) => join(grid.lines().map(|line| format!("    {line}").trim_end().to_owned()), "\n"),
        });
        join(blocks, "\n\n")
    }

    fn shorten(&mut self) {
        let texts = self.blocks.iter_mut().map(|(Block::Text(text) | Block::Grid(text))| text).enumerate();
        let Some((index, text)) = texts.max_by_key(|(_, text)| text.len()) else { return };
        match text.trim_end_matches("\n…").rsplit_once('\n') {
            Some((kept, _)) => *text = format!("{kept}\n…"),
            None => drop(self.blocks.remove(index)),
        }
    }
}

pub fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Heap sizes from 0 above a row of cells for each label, wrapped to the width of a phone.
pub fn strip(rows: &[(char, Vec<String>)]) -> String {
    let count = rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    let sizes = ('n', (0..count).map(|size| size.to_string()).collect::<Vec<_>>());
    let all = || std::iter::once(&sizes).chain(rows);
    let width = all().flat_map(|(_, cells)| cells).map(String::len).max().unwrap_or(0).max(2);
    let across = (24 / (width + 1)).max(1);
    let band = |first: usize| {
        let line = |(label, cells): &(char, Vec<String>)| {
            let cells = cells.iter().skip(first).take(across).map(|cell| format!("{cell:>width$}"));
            format!("{label} {}", join(cells, " "))
        };
        join(all().map(line), "\n")
    };
    join((0..count).step_by(across).map(band), "\n\n")
}

/// `L` for a lost size and `W` for a won one, as the judges print them.
pub fn outcome_cells(lost: impl IntoIterator<Item = bool>) -> Vec<String> {
    lost.into_iter().map(|lost| if lost { "L" } else { "W" }.to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_page_loses_whole_lines_and_keeps_its_conclusion() {
        let mut page = Page::new(String::new());
        page.lines((0..100).map(|line| format!("`line {line}`")));
        page.say("So you win.".to_owned());
        assert_eq!(page.abridged(35), "`line 0`\n`line 1`\n…\n\nSo you win.");
    }

    #[test]
    fn a_split_page_fits_and_loses_nothing() {
        let mut page = Page::new(String::new());
        page.lines((0..30).map(|line| format!("`line {line}` 😀")));
        page.say(format!("{} `{}` {}", "字".repeat(150), "1 + ".repeat(60) + "1", "word ".repeat(40)));
        page.grid(join(0..90, "\n"));
        let words = |text: String| text.replace(['`', ' ', '\n'], "");
        for limit in 20..1200 {
            let parts: Vec<_> = page.split(limit).iter().map(Page::markdown).collect();
            let is_sound =
                |part: &String| (1..=limit).contains(&units(part)) && part.matches('`').count().is_multiple_of(2);
            assert!(parts.iter().all(is_sound), "{limit}: {parts:?}");
            assert_eq!(parts.len() == 1, units(&page.markdown()) <= limit);
            assert_eq!(words(parts.concat()), words(page.markdown()));
        }
    }

    #[test]
    fn a_strip_wraps_with_its_sizes() {
        let cells = outcome_cells((0..9).map(|size| size % 4 == 0));
        assert_eq!(strip(&[(' ', cells)]), "n  0  1  2  3  4  5  6  7\n   L  W  W  W  L  W  W  W\n\nn  8\n   L");
    }
}
