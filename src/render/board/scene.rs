//! What a picture holds and where, before any of it is painted.

pub const WIDTH: u32 = 600;
/// One height for nearly all boards, so that the buttons below do not jump between moves.
pub const HEIGHT: u32 = 336;
pub const MARGIN: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Text,
    Muted,
    /// Shelves, stairs and grids.
    Faint,
    Stone,
    /// The last move, which always has a shape of its own too.
    Accent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Stone,
    /// Where a stone was: a cross in a dashed ring.
    TakenStone,
    /// A stone that has just come down a stair.
    ArrivedStone,
    Ring,
    DashedRing,
    Pin,
    FallenPin,
    Glyph(char),
}

impl Shape {
    /// The width of the shape's cell when it is `size` high. Even, since two pixels share a byte.
    pub fn width(self, size: u32) -> u32 {
        let percent = match self {
            Self::Pin | Self::FallenPin => 44,
            Self::Glyph(' ') => 30,
            Self::Glyph('(' | ')') => 40,
            Self::Glyph('m' | '…') => 92,
            Self::Glyph('#' | '+' | '−' | '=' | '≡' | '≤') => 74,
            Self::Glyph(_) => 62,
            _ => 100,
        };
        (size * percent + 100) / 200 * 2
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// `None` fills the area.
    pub shape: Option<Shape>,
    pub ink: Ink,
    pub area: Area,
}

pub struct Scene {
    pub height: u32,
    pub marks: Vec<Mark>,
}

pub fn text_width(text: &str, size: u32) -> u32 {
    text.chars().map(|c| Shape::Glyph(c).width(size)).sum()
}

/// The largest size of type, up to `most`, at which `text` fits in `width`.
pub fn text_size(text: &str, width: u32, most: u32) -> Option<u32> {
    [36, 28, 22, 16, 13].into_iter().find(|&size| size <= most && text_width(text, size) <= width)
}

impl Scene {
    pub fn new(height: u32) -> Self {
        Self { height, marks: Vec::with_capacity(96) }
    }

    pub fn shape(&mut self, shape: Shape, ink: Ink, x: u32, y: u32, size: u32) {
        let area = Area { x: x & !1, y, width: shape.width(size), height: size };
        self.marks.push(Mark { shape: Some(shape), ink, area });
    }

    pub fn fill(&mut self, ink: Ink, x: u32, y: u32, width: u32, height: u32) {
        self.marks.push(Mark { shape: None, ink, area: Area { x: x & !1, y, width: width & !1, height } });
    }

    /// Writes from the top left corner `x`, `y`, and returns where the text ends.
    pub fn text(&mut self, text: &str, ink: Ink, mut x: u32, y: u32, size: u32) -> u32 {
        for glyph in text.chars().map(Shape::Glyph) {
            self.shape(glyph, ink, x, y, size);
            x += glyph.width(size);
        }
        x
    }

    /// Centres text on `x`, or as near as the edges allow.
    pub fn centred(&mut self, text: &str, ink: Ink, x: u32, y: u32, size: u32) {
        let width = text_width(text, size);
        self.text(text, ink, x.saturating_sub(width / 2).min(WIDTH.saturating_sub(width)), y, size);
    }
}
