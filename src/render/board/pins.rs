//! Rows of pins, for games in which a heap can break in two. The rows flow like words on a page.

use super::{
    heap::Heap,
    scene::{HEIGHT, Ink, MARGIN, Scene, Shape, WIDTH},
};

const LINE_WIDTH: u32 = WIDTH - 2 * MARGIN;
const GAP: u32 = 20;
const NARROWEST_ROW: u32 = 40;

/// The height of a pin and the size of a label's type, largest first.
const SIZES: [(u32, u32); 8] = [(100, 36), (72, 36), (54, 28), (44, 28), (44, 22), (38, 28), (32, 28), (32, 16)];

pub fn lay_out(heaps: &[Heap]) -> Option<Scene> {
    SIZES.into_iter().find_map(|(pin, type_size)| at_size(heaps, pin, type_size))
}

fn at_size(heaps: &[Heap], pin: u32, type_size: u32) -> Option<Scene> {
    let pitch = Shape::Pin.width(pin);
    let line_height = pin + 10 + type_size + (type_size * 2 / 3).max(13) + 10;
    let row_width = |heap: &Heap| (heap.drawn() as u32 * pitch).max(NARROWEST_ROW);

    let mut lines: Vec<(u32, Vec<&Heap>)> = Vec::new();
    for heap in heaps {
        if heap.drawn() > u64::from(LINE_WIDTH / pitch) {
            return None;
        }
        match lines.last_mut() {
            Some((width, line)) if *width + GAP + row_width(heap) <= LINE_WIDTH => {
                *width += GAP + row_width(heap);
                line.push(heap);
            }
            _ => lines.push((row_width(heap), vec![heap])),
        }
    }

    let mut top = (HEIGHT - 8).checked_sub(line_height * lines.len() as u32)? / 2 + 8;
    let mut scene = Scene::new(HEIGHT);
    for (width, line) in lines {
        let mut left = (WIDTH - width) / 2;
        for heap in line {
            let (row, standing) = (row_width(heap), heap.size as u32 * pitch);
            let first = left + (row - heap.drawn() as u32 * pitch) / 2;
            for place in 0..heap.drawn() {
                let (shape, ink) =
                    if place < heap.size { (Shape::Pin, Ink::Stone) } else { (Shape::FallenPin, Ink::Accent) };
                scene.shape(shape, ink, first + place as u32 * pitch, top, pin);
            }
            // The shelf and the label belong to the pins that still stand. The last move's shelves are thicker.
            let (centre, shelf) = if heap.size == 0 { (left + row / 2, row) } else { (first + standing / 2, standing) };
            let (ink, thickness) = if heap.changed { (Ink::Accent, 6) } else { (Ink::Faint, 3) };
            scene.fill(ink, centre - shelf / 2, top + pin + 2, shelf, thickness);
            heap.label(&mut scene, centre, top + pin + 10, row + GAP, type_size);
            left += row + GAP;
        }
        top += line_height;
    }
    Some(scene)
}
