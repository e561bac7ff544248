//! The games that are asked for by name.

use super::{
    MAX_HEAP, Problem,
    cursor::{Cursor, Parsed},
};
use crate::engine::rules::{Family, HeapRule, NAMED_CODES, Ranges};

#[derive(Clone, Copy)]
enum Meaning {
    Heap(fn() -> HeapRule),
    /// A row of [`NAMED_CODES`].
    Code(usize),
    Bash,
    Special(Family),
    Either(&'static str, &'static str),
}

const STONE_IX: Family = Family::StoneIx { stuck_wins: true };

/// A name may have `the` before it, and `game` or `nim` after it. The longest match wins.
const NAMES: [(&str, Meaning); 19] = [
    ("nim|normal nim", Meaning::Heap(HeapRule::nim)),
    ("lasker|laskers|laskers nim", Meaning::Heap(HeapRule::lasker)),
    ("grundy|grundys|grundys game", Meaning::Heap(HeapRule::split_unequal)),
    ("kayles", Meaning::Code(0)),
    ("dawsons kayles|dawson kayles", Meaning::Code(1)),
    ("dawsons chess|dawson chess", Meaning::Code(2)),
    ("officers", Meaning::Code(3)),
    ("bash|bash game|bachet|bachets", Meaning::Bash),
    ("wythoff|wythoffs|wythoffs game", Meaning::Special(Family::Wythoff)),
    ("fibonacci nim|fibonacci game", Meaning::Special(Family::FibonacciNim { last_take: None })),
    ("moore|moores|moores nim", Meaning::Special(Family::Moore(0))),
    ("staircase|staircase nim", Meaning::Special(Family::Staircase)),
    ("euclid|euclids|euclids game", Meaning::Special(Family::Euclid)),
    ("stone ix|stone game ix|stone 9|stone game 9", Meaning::Special(STONE_IX)),
    ("leetcode 2029|lc 2029", Meaning::Special(Family::Leetcode { sum: 0, second_to_move: false })),
    ("21 game|game of 21|twenty one", Meaning::Special(Family::TwentyOne)),
    ("fibonacci", Meaning::Either("fibonacci nim", "fibonacci numbers")),
    ("dawson|dawsons", Meaning::Either("dawson's kayles", "dawson's chess")),
    ("stone game|leetcode", Meaning::Either("stone ix", "leetcode 2029")),
];

pub const DETAILS: &str = "stuck loses|stuck wins|last take|sum|first to move|second to move";

/// Every spelling of every name.
pub fn spellings() -> impl Iterator<Item = &'static str> {
    NAMES.into_iter().flat_map(|(phrases, _)| phrases.split('|'))
}

/// The name at this distance, and its length in tokens.
fn name_at(cursor: &mut Cursor, distance: usize) -> Option<(usize, Meaning)> {
    let article = cursor.match_at(distance, "the").unwrap_or(0);
    let names = NAMES
        .into_iter()
        .filter_map(|(phrases, meaning)| Some((cursor.match_at(distance + article, phrases)?, meaning)));
    let (length, meaning) = names.max_by_key(|&(length, _)| length)?;
    let suffix = cursor.match_at(distance + article + length, "game|nim|nim game").unwrap_or(0);
    Some((article + length + suffix, meaning))
}

pub fn sees_name(cursor: &mut Cursor, distance: usize) -> bool {
    name_at(cursor, distance).is_some()
}

/// A named game of independent heaps, which can be combined with other moves.
pub fn heap_game(cursor: &mut Cursor) -> Parsed<Option<HeapRule>> {
    let start = cursor.start();
    let Some((length, meaning)) = name_at(cursor, 0) else { return Ok(None) };
    cursor.advance(length);
    Ok(Some(match meaning {
        Meaning::Heap(rule) => rule(),
        Meaning::Code(row) => HeapRule::octal(NAMED_CODES[row].1),
        Meaning::Bash => HeapRule::take(Ranges::new([(1, parameter(cursor, start, "bash 3")?)])),
        Meaning::Special(_) => return Err(cursor.error_since(start, Problem::NotCombinable)),
        Meaning::Either(one, other) => {
            return Err(cursor.error_since(start, Problem::TwoMeanings).suggesting([one, other]));
        }
    }))
}

/// A named game that stands alone, with what it remembers.
pub fn special_game(cursor: &mut Cursor) -> Parsed<Option<Family>> {
    let start = cursor.start();
    let is_numbers = cursor.sees("fibonacci numbers");
    let Some((length, Meaning::Special(mut family))) = name_at(cursor, 0).filter(|_| !is_numbers) else {
        return Ok(None);
    };
    cursor.advance(length);
    if let Family::Moore(most) = &mut family {
        *most = parameter(cursor, start, "moore 2")?;
    }
    let mut given = Vec::new();
    loop {
        let joint = cursor.match_at(0, ",|:|(").unwrap_or(0);
        if cursor.match_at(joint, DETAILS).is_none() {
            break;
        }
        let is_bracketed = cursor.peek().is('(');
        cursor.advance(joint);
        let start = cursor.start();
        let subject = detail(cursor, &mut family)?;
        if given.contains(&subject) {
            return Err(cursor.error_since(start, Problem::NotUnderstood));
        }
        given.push(subject);
        if is_bracketed && !cursor.eat_sign(')') {
            return Err(cursor.error_here(Problem::NotUnderstood));
        }
    }
    if cursor.sees("or") || (cursor.peek().is(';') && super::heap_rule::begins_move(cursor, 1)) {
        return Err(cursor.error_since(start, Problem::NotCombinable));
    }
    Ok(Some(family))
}

/// Reads one thing that the game remembers, and says which it was.
fn detail(cursor: &mut Cursor, family: &mut Family) -> Parsed<&'static str> {
    let start = cursor.start();
    match family {
        Family::StoneIx { stuck_wins } if cursor.sees("stuck loses|stuck wins") => {
            *stuck_wins = cursor.sees("stuck wins");
            cursor.eat(DETAILS);
            Ok("ending")
        }
        Family::FibonacciNim { last_take } if cursor.eat("last take") => {
            *last_take = Some(parameter(cursor, start, "fibonacci nim, last take 2")?);
            Ok("last take")
        }
        Family::Leetcode { second_to_move, .. } if cursor.sees("first to move|second to move") => {
            *second_to_move = cursor.sees("second to move");
            cursor.eat(DETAILS);
            Ok("mover")
        }
        Family::Leetcode { sum, .. } if cursor.eat("sum|sum=|sum:") => {
            if !cursor.peek().is_digits() {
                return Err(cursor
                    .error_since(start, Problem::NeedsNumber)
                    .suggesting(["leetcode 2029, sum 1, second to move"]));
            }
            let total = cursor.number(MAX_HEAP)?;
            *sum = (total % 3) as u8;
            if total > 0 && *sum == 0 { Err(cursor.error_since(start, Problem::SumEnded)) } else { Ok("sum") }
        }
        _ => {
            cursor.eat(DETAILS);
            Err(cursor.error_since(start, Problem::NotUnderstood))
        }
    }
}

/// The number that follows a name: `bash 3`, `bash(3)`, `moore k=2`.
fn parameter(cursor: &mut Cursor, start: usize, example: &str) -> Parsed<u64> {
    cursor.eat(",|:|=");
    let closer = cursor.open_bracket();
    cursor.eat("k=|m=");
    let number = cursor.positive_number(start).map_err(|error| match error.problem() {
        Problem::NeedsNumber => error.suggesting([example]),
        _ => error,
    })?;
    if closer.is_some_and(|closer| !cursor.eat_sign(closer)) {
        return Err(cursor.error_here(Problem::NotUnderstood));
    }
    Ok(number)
}
