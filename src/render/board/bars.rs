//! A bar and a number for each heap. It takes whatever the other layouts cannot.

use super::{
    heap::Heap,
    scene::{HEIGHT, Ink, MARGIN, Scene, WIDTH, text_size, text_width},
};

/// Past this, empty heaps are left out, and then those far from the last move.
const MOST_HEAPS: usize = 48;
const GUTTER: u32 = 20;
const LOWEST_ROW: u32 = 32;

fn shown(heaps: &[Heap]) -> Vec<Heap> {
    if heaps.len() <= MOST_HEAPS {
        return heaps.to_vec();
    }
    let occupied: Vec<_> = heaps.iter().filter(|heap| heap.drawn() > 0).copied().collect();
    let focus = occupied.iter().position(|heap| heap.changed).unwrap_or(0);
    let first = focus.saturating_sub(MOST_HEAPS / 2).min(occupied.len().saturating_sub(MOST_HEAPS));
    occupied.into_iter().skip(first).take(MOST_HEAPS).collect()
}

/// Long numbers in groups of three digits, so that their size can be seen.
fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if digits.len() > 5 && index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(' ');
        }
        text.push(digit);
    }
    text
}

/// `top` leaves room for a caption.
pub fn lay_out(all: &[Heap], top: u32) -> Scene {
    let heaps = shown(all);
    let largest = heaps.iter().map(Heap::drawn).max().unwrap_or(0).max(1);
    let (longest, last_number) = (grouped(largest), format!("#{}", all.len()));
    let columns = match heaps.len() {
        0..=6 => 1,
        7..=18 => 2,
        _ if longest.len() > 8 => 2,
        _ => 3,
    };
    let rows = (heaps.len() as u32).div_ceil(columns).max(1);
    let footer = if heaps.len() < all.len() { 28 } else { 0 };
    let row_height = ((HEIGHT - top - MARGIN) / rows).clamp(LOWEST_ROW, 96);
    let mut scene = Scene::new(HEIGHT.max(top + rows * row_height + footer + MARGIN));
    let first_row = top + (scene.height - top - MARGIN - footer - rows * row_height) / 2;

    let column_width = (WIDTH - 2 * MARGIN + GUTTER) / columns - GUTTER;
    let number_size = if columns == 1 { 22 } else { 16 };
    let indent = text_width(&last_number, number_size) + 10;
    let full = column_width - indent;
    let size = text_size(&longest, full, row_height * 3 / 5).unwrap_or(13);
    let thickness = (row_height - size) / 2;
    // Never nothing for something: a stone beside 10^18 still shows.
    let length = |stones: u64| ((u128::from(stones) * u128::from(full)).div_ceil(largest.into()) as u32 + 1) & !1;

    for (index, heap) in (0..).zip(&heaps) {
        let left = MARGIN + index / rows * (column_width + GUTTER);
        let (x, y) = (left + indent, first_row + index % rows * row_height);
        scene.text(&format!("#{}", heap.number), Ink::Muted, left, y + size.saturating_sub(number_size), number_size);
        let end = scene.text(&grouped(heap.size), heap.ink(), x, y, size) + 12;
        if let Some(difference) = heap.difference()
            && let Some(small) = text_size(&difference, (x + full).saturating_sub(end), size * 4 / 5)
        {
            scene.text(&difference, Ink::Accent, end, y + size - small, small);
        }

        let (bar_top, kept) = (y + size + 2, length(heap.size - heap.arrived.min(heap.size)));
        scene.fill(Ink::Faint, x, bar_top + thickness - 2, full, 2);
        scene.fill(Ink::Stone, x, bar_top, kept, thickness);
        if heap.changed {
            // What went is a hollow box and what came is a solid one, wide enough to see however small its share.
            let width = (length(heap.drawn()) - kept).max(8);
            let box_left = x + kept.min(full - width.min(full));
            let lid = if heap.arrived > 0 { thickness } else { 2 };
            for (dx, dy, width, height) in
                [(0, 0, width, lid), (0, thickness - 2, width, 2), (0, 0, 2, thickness), (width - 2, 0, 2, thickness)]
            {
                scene.fill(Ink::Accent, box_left + dx, bar_top + dy, width, height);
            }
        }
    }
    if footer > 0 {
        let rest = format!("… +{}", all.len() - heaps.len());
        scene.centred(&rest, Ink::Muted, WIDTH / 2, scene.height - MARGIN - 22, 22);
    }
    scene
}
