//! Pictures of positions. A layout suits the game's family where its heaps fit one, and bars take the rest.

mod bars;
mod heap;
mod paint;
mod piles;
mod pins;
mod queen;
mod scene;
#[cfg(test)]
mod tests;
mod tokens;

use self::{
    heap::Heap,
    piles::Stage,
    scene::{HEIGHT, Ink, MARGIN, Scene, WIDTH},
};
use crate::{
    engine::{Family, Move, Position},
    text::{Locale, describe, tr},
};

const CAPTION_HEIGHT: u32 = 28;

/// A PNG of `position`, in a game that began at `start`, with `last`, the move that led to it, marked.
pub fn board(start: &Position, position: &Position, last: Option<&Move>) -> Vec<u8> {
    paint::png(&lay_out(position.rules().family(), start.heaps(), position.heaps(), last))
}

/// What [`board`] shows, for a screen reader.
pub fn board_alt(locale: Locale, start: &Position, position: &Position, last: Option<&Move>) -> String {
    let heaps = describe::heaps(locale, position.heaps());
    let mut alt = match (position.rules().family(), start.heaps(), position.heaps()) {
        (Family::TwentyOne, &[target], &[left]) => {
            tr!(locale, "picture-count", count = target.saturating_sub(left), target = target)
        }
        (Family::Break, ..) => tr!(locale, "picture-pins", heaps = heaps),
        (Family::Staircase, ..) => tr!(locale, "picture-stairs", heaps = heaps),
        (Family::Leetcode { .. }, ..) => tr!(locale, "picture-values", heaps = heaps),
        _ => tr!(locale, "picture-heaps", heaps = heaps),
    };
    if let Some(last) = last {
        alt = tr!(locale, "picture-with-move", picture = alt, move = describe::move_text(locale, last));
    }
    alt
}

/// What a player must know besides the heaps, in symbols that need no translation.
fn caption(family: Family, sizes: &[u64]) -> Option<String> {
    match family {
        Family::StoneIx { .. } => {
            let total: u128 = sizes.iter().copied().map(u128::from).sum();
            Some(format!("Σ = {total} ≡ {} (mod 3)", total % 3))
        }
        Family::Leetcode { sum, .. } => Some(format!("Σ ≡ {sum} (mod 3)")),
        Family::FibonacciNim { last_take } => {
            let size = sizes.first()?;
            let most = last_take.map_or(size.saturating_sub(1), |last| last.saturating_mul(2).min(*size));
            (most > 0).then(|| format!("1 ≤ k ≤ {most}"))
        }
        _ => None,
    }
}

fn lay_out(family: Family, start: &[u64], sizes: &[u64], last: Option<&Move>) -> Scene {
    let heaps = Heap::all(sizes, last);
    let caption = caption(family, sizes);
    let top = if caption.is_some() { MARGIN + CAPTION_HEIGHT } else { MARGIN };
    let piles = || {
        let mut scene = Scene::new(HEIGHT);
        let stage = Stage { width: WIDTH - 2 * MARGIN, top, stairs: family == Family::Staircase };
        piles::draw(&mut scene, stage, start, &heaps).map(|()| scene)
    };
    let suited = match (family, start, sizes) {
        (Family::Leetcode { .. }, ..) => tokens::values(sizes, last, top),
        (Family::TwentyOne, &[target], &[left]) => tokens::count(target, left, last).or_else(piles),
        (Family::Break, ..) => pins::lay_out(&heaps).or_else(piles),
        (Family::Wythoff, ..) => queen::lay_out(start, &heaps).or_else(piles),
        _ => piles(),
    };
    let mut scene = suited.unwrap_or_else(|| bars::lay_out(&heaps, top));
    if let Some(caption) = caption {
        scene.centred(&caption, Ink::Text, WIDTH / 2, 12, 22);
    }
    scene
}
