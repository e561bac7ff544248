//! Splits a judge input into numbers: quickly where they are plain digits, and leniently where they are not.

use crate::engine::{MAX_HEAP, parse_number};

const WINDOW: usize = 64;

/// A one in each byte.
const EACH: u64 = u64::MAX / 255;

/// One word of the input.
pub enum Token<'a> {
    Number(u64),
    Other(&'a str),
    End,
}

pub struct Numbers<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Numbers<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// The line, from 1, that reading has reached. Lines may end in LF, CRLF or CR.
    pub fn line(&self) -> usize {
        let read = &self.text[..self.at];
        1 + read.matches(['\n', '\r']).count() - read.matches("\r\n").count()
    }

    /// Moves to the start of the next word, and tells whether there is none.
    pub fn is_finished(&mut self) -> bool {
        loop {
            let rest = self.text[self.at..].trim_start_matches(is_blank);
            self.at = self.text.len() - rest.len();
            // A slash on its own stands for a line end, where the input had to be typed on one line.
            match rest.strip_prefix('/') {
                Some(after) if after.chars().next().is_none_or(is_blank) => self.at += 1,
                _ => return rest.is_empty(),
            }
        }
    }

    /// Appends up to `most` numbers, for as long as they are short and plain, a window of bytes at a time.
    pub fn read_plain(&mut self, numbers: &mut Vec<u64>, most: usize) {
        let (enough, mut at) = (numbers.len() + most, self.at);
        while let Some(window) = self.text.as_bytes()[at..].first_chunk::<{ WINDOW + 8 }>()
            && let Some(digits) = plain_digits(window)
        {
            let (mut starts, mut ends) = (digits & !(digits << 1), !digits & digits << 1);
            let count = (ends.count_ones() as usize).min(enough - numbers.len());
            if count == 0 {
                break;
            }
            let (mut found, mut end) = ([0; WINDOW / 2], 0);
            for number in &mut found[..count] {
                let start = starts.trailing_zeros() as usize % WINDOW;
                end = ends.trailing_zeros() as usize;
                (starts, ends) = (starts & starts.wrapping_sub(1), ends & ends.wrapping_sub(1));
                *number = short_number(std::array::from_fn(|index| window[start + index]), end - start);
            }
            numbers.extend_from_slice(&found[..count]);
            at += end;
        }
        self.at = at;
    }

    pub fn next(&mut self) -> Token<'a> {
        if self.is_finished() {
            return Token::End;
        }
        let rest = &self.text[self.at..];
        let word = &rest[..rest.find(is_blank).unwrap_or(rest.len())];
        self.at += word.len();
        let plain = word.parse().ok().filter(|&number| number <= MAX_HEAP);
        plain.or_else(|| parse_number(word).ok()).map_or(Token::Other(word), Token::Number)
    }
}

/// Also the marks that editors and chat leave around text: byte order marks, zero-width spaces and backticks.
fn is_blank(c: char) -> bool {
    c <= ' ' || c.is_whitespace() || matches!(c, '`' | '\u{feff}' | '\u{200b}')
}

/// A bit for each digit of a window, if it has only usual blanks and numbers of at most eight digits.
#[inline]
fn plain_digits(window: &[u8; WINDOW + 8]) -> Option<u64> {
    let window = &window[..WINDOW];
    let is_plain = |byte: u8| u8::from(byte.is_ascii_digit()) | u8::from(byte == b' ') | u8::from(byte < 0x10);
    // Of those, only the digits have this bit. The product gathers it from eight bytes into one.
    let gathered = |&word| (u64::from_le_bytes(word) & (EACH * 0x10)).wrapping_mul(0x0010_2040_8102_0408) & 0xff << 56;
    let digits = window.as_chunks().0.iter().map(gathered).fold(0, |bits, byte| bits >> 8 | byte);
    let ninth_digits = [1, 2, 4, 1].iter().fold(digits, |runs, shift| runs & runs << shift);
    (window.iter().fold(1, |all, &byte| all & is_plain(byte)) == 1 && ninth_digits == 0).then_some(digits)
}

/// The number whose one to eight digits begin this word.
fn short_number(word: [u8; 8], count: usize) -> u64 {
    let digits = (u64::from_le_bytes(word) & (EACH * 0x0f)) << (64 - 8 * count);
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}
