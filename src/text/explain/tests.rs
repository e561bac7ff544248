use super::*;
use crate::engine::{
    Budget, Tables,
    explain::{explain, tests::samples},
};

fn english(heaps: &str, rules: &str) -> String {
    let position = Position::parse(heaps, rules, false).unwrap();
    let explanation = explain(&mut Tables::new(), &position, &Budget::default()).unwrap();
    crate::text::page::join(pages(Locale::ENGLISH, &position, &explanation).iter().map(Page::plain), "\n")
}

#[test]
fn every_page_fits_a_message_whole_and_its_grids_fit_a_phone() {
    for (position, explanation) in samples() {
        for locale in Locale::all() {
            let pages = pages(locale, &position, &explanation);
            assert!(pages.len() <= 25, "a menu lists the pages");
            for page in pages {
                let text = page.markdown();
                assert!(!text.is_empty() && text.encode_utf16().count() <= PAGE_LIMIT, "{}: {text}", position.rules());
                assert!(page.title.chars().count() <= 60, "{}", page.title);
                let mut grids = text.split("```").skip(1).step_by(2).flat_map(str::lines);
                assert!(grids.all(|line| line.chars().count() <= 30), "{text}");
            }
        }
    }
}

#[test]
fn a_value_is_worked_out_from_its_options() {
    assert!(english("5", "1,3,4").contains("g(5) = mex{g(4), g(2), g(1)} = mex{2, 0, 1} = 3"));
}

#[test]
fn nim_shows_its_columns_and_marks_the_odd_one() {
    let text = english("3 4 5", "nim");
    assert!(text.contains("#1    3   0  1  1\n"), "{text}");
    assert!(text.contains("xor   2   0  1  0\n                 ^\n"), "{text}");
    assert!(text.contains("`3 xor 2 = 1`"), "{text}");
}

#[test]
fn a_move_that_raises_a_value_is_pointed_out() {
    assert!(english("8 6", "1,3,4").contains("raises the heap's value, from 1 to 2"));
    assert!(english("6 8", "1,3,4").contains("Another winning move raises"));
    assert!(!english("5 7", "1,3,4").contains("This move raises"));
}

#[test]
fn a_vast_heap_is_brought_back_by_the_period() {
    let text = english("10^18 5", "1,3,4");
    assert!(text.contains("The heaps 0..3 match the heaps 7..10"), "{text}");
    assert!(text.contains("g(1000000000000000000) = g(1) = 1"), "{text}");
}

#[test]
fn a_proved_pattern_is_told_with_its_formula_machine_and_digits() {
    let text = english("10^18", "powers of 2");
    assert!(text.contains("lost exactly when `n % 3 = 0`, where n is the heap's size"), "{text}");
    assert!(text.contains("A*  0→A  1→B\n    B   1→A  0→C\n    C   0→B  1→C\n"), "{text}");
    assert!(text.contains("n 110111100000101101101011001\n    → BAABABAAAAAABCCCBABCCBABCBA\n"), "{text}");
    assert!(text.contains("every move lowers `n`"), "{text}");
}

#[test]
fn a_machine_says_what_it_reads_in_place_of_the_last_take() {
    let text = english("10^18", "take k where k <= 3 * last, last take 5");
    assert!(text.contains("`m = 3 * last`") && text.contains("`m = 15`"), "{text}");
}

#[test]
fn a_machine_names_the_heaps_that_are_left() {
    let text = english("0 10^18 0 10^17", "misere at least half");
    assert!(text.contains("`a` is heap 2, `b` is heap 4. The empty heaps play no part."), "{text}");
}
