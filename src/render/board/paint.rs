//! Turns a scene into a PNG. Each shape is rasterised once; after that a picture is only copies of bytes.
//!
//! A pixel is four bits: the background, or one of five strengths of one of three colours.

use std::sync::{Arc, LazyLock};

use dashmap::DashMap;
use resvg::{tiny_skia, usvg};
use rustc_hash::FxBuildHasher;

use super::scene::{Area, Ink, Scene, Shape, WIDTH};
use crate::render::font;

/// Opaque, so that the picture is the same in a light theme and a dark one.
const BACKGROUND: [u8; 3] = [0x1e, 0x21, 0x29];
const COLOURS: [[u8; 3]; 3] = [[0xf2, 0xf3, 0xf5], [0x8f, 0xc1, 0xff], [0xff, 0xb4, 0x54]];
const STRENGTHS: u16 = 5;
const STRIDE: usize = WIDTH as usize / 2;

static PALETTE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let blend = |colour: [u8; 3], strength: u16| {
        let mix = |(ink, back)| (u16::from(ink) * strength + u16::from(back) * (STRENGTHS - strength)) / STRENGTHS;
        colour.into_iter().zip(BACKGROUND).map(|pair| mix(pair) as u8).collect::<Vec<_>>()
    };
    let inks = COLOURS.into_iter().flat_map(|colour| (1..=STRENGTHS).flat_map(move |strength| blend(colour, strength)));
    BACKGROUND.into_iter().chain(inks).collect()
});

/// Rows of packed pixels. Layouts use a few sizes only, so this stays under a megabyte.
type Sprite = Arc<[u8]>;
static SPRITES: LazyLock<DashMap<(Shape, Ink, u32), Sprite, FxBuildHasher>> = LazyLock::new(DashMap::default);

/// The palette entry for a pixel that `ink` covers to this extent.
fn pixel(ink: Ink, coverage: u8) -> u8 {
    let (colour, full) = match ink {
        Ink::Text => (0, STRENGTHS),
        Ink::Muted => (0, 3),
        Ink::Faint => (0, 1),
        Ink::Stone => (1, STRENGTHS),
        Ink::Accent => (2, STRENGTHS),
    };
    match (u16::from(coverage) * full + 127) / 255 {
        0 => 0,
        strength => (colour * STRENGTHS + strength) as u8,
    }
}

/// The shape in SVG, 100 units high and centred on x = 0.
fn outline(shape: Shape) -> String {
    const PIN: &str = "M0 3C9 3 11 12 9 19C7 26 6 29 8 35C12 46 18 55 18 67C18 79 14 90 11 97\
                       H-11C-14 90-18 79-18 67C-18 55-12 46-8 35C-6 29-7 26-9 19C-11 12-9 3 0 3Z";
    let line = |width: u32| format!(r#"fill="none" stroke="black" stroke-width="{width}" stroke-linecap="round""#);
    match shape {
        Shape::Stone => r#"<circle cy="50" r="45"/>"#.to_owned(),
        Shape::TakenStone => format!(
            r#"<circle cy="50" r="41" {} stroke-dasharray="12 13.76"/><path d="M-16 34L16 66M16 34L-16 66" {}/>"#,
            line(6),
            line(9)
        ),
        Shape::ArrivedStone => format!(r#"<circle cy="50" r="30" {}/>"#, line(30)),
        Shape::Ring => format!(r#"<circle cy="50" r="44" {}/>"#, line(6)),
        Shape::DashedRing => format!(r#"<circle cy="50" r="44" {} stroke-dasharray="9 10.75"/>"#, line(5)),
        Shape::Pin => format!(r#"<path d="{PIN}M-6 28H6V32H-6Z" fill-rule="evenodd"/>"#),
        Shape::FallenPin => format!(r#"<path d="{PIN}" {}/><path d="M-7 61L7 75M7 61L-7 75" {}/>"#, line(3), line(4)),
        Shape::Glyph(c) => format!(r#"<text y="82" font-size="88" text-anchor="middle">&#{};</text>"#, u32::from(c)),
    }
}

fn rasterise(shape: Shape, ink: Ink, Area { width, height, .. }: Area) -> Option<Sprite> {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">
           <g transform="translate({} 0) scale({})">{}</g></svg>"#,
        width / 2,
        f64::from(height) / 100.0,
        outline(shape)
    );
    let tree = usvg::Tree::from_str(&svg, &font::svg_options()).ok()?;
    let mut pixmap = tiny_skia::Pixmap::new(width, height)?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    let pairs = pixmap.pixels().chunks_exact(2);
    Some(pairs.map(|pair| pixel(ink, pair[0].alpha()) << 4 | pixel(ink, pair[1].alpha())).collect())
}

fn sprite(shape: Shape, ink: Ink, area: Area) -> Option<Sprite> {
    let key = (shape, ink, area.height);
    if let Some(known) = SPRITES.get(&key) {
        return Some(known.clone());
    }
    let sprite = rasterise(shape, ink, area)?;
    SPRITES.insert(key, sprite.clone());
    Some(sprite)
}

pub fn png(scene: &Scene) -> Vec<u8> {
    let mut pixels = vec![0; STRIDE * scene.height as usize];
    for mark in &scene.marks {
        let (left, width) = (mark.area.x as usize / 2, mark.area.width as usize / 2);
        let rows = pixels.chunks_exact_mut(STRIDE).skip(mark.area.y as usize).take(mark.area.height as usize);
        let spans = rows.filter_map(|row| row.get_mut(left..left + width));
        let Some(shape) = mark.shape else {
            let both = pixel(mark.ink, u8::MAX) * 0x11;
            spans.for_each(|span| span.fill(both));
            continue;
        };
        let Some(sprite) = sprite(shape, mark.ink, mark.area) else { continue };
        for (span, source) in spans.zip(sprite.chunks_exact(width)) {
            for (under, &over) in span.iter_mut().zip(source) {
                *under = (*under & 0xf0).max(over & 0xf0) | (*under & 0x0f).max(over & 0x0f);
            }
        }
    }
    // Writing to memory fails only for a size of zero, which no layout gives.
    encode(&pixels, scene.height).unwrap_or_default()
}

fn encode(pixels: &[u8], height: u32) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::with_capacity(8 << 10);
    let mut encoder = png::Encoder::new(&mut file, WIDTH, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Four);
    encoder.set_palette(PALETTE.as_slice());
    // The quickest compressor only shortens runs of zeros, and this filter turns every flat area into them.
    encoder.set_deflate_compression(png::DeflateCompression::FdeflateUltraFast);
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(file)
}
