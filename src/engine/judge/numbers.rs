//! Splits a judge input into numbers: quickly where they are plain digits, and leniently where they are not.

use crate::engine::{MAX_HEAP, parse_number};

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

    #[inline]
    pub fn next(&mut self) -> Token<'a> {
        if let Some(&[blank, ref word @ ..]) = self.text.as_bytes()[self.at..].first_chunk::<9>()
            && blank <= b' '
            && let Some((number, digits)) = short_number(*word)
        {
            self.at += 1 + digits;
            return Token::Number(number);
        }
        self.next_in_any_form()
    }

    #[cold]
    fn next_in_any_form(&mut self) -> Token<'a> {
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

/// One to seven digits and a blank, read all at once: the number, and how many digits it has.
#[inline]
fn short_number(word: [u8; 8]) -> Option<(u64, usize)> {
    const EACH: u64 = u64::MAX / 255;
    let digits = u64::from_le_bytes(word) ^ (EACH * 0x30);
    let above_nine = (digits.wrapping_add(EACH * 0x76) | digits) & (EACH * 0x80);
    let count = above_nine.trailing_zeros() as usize / 8;
    if count == 0 || *word.get(count)? > b' ' {
        return None;
    }
    let digits = digits << (64 - 8 * count);
    let pairs = (digits.wrapping_mul(10) + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    Some(((fours.wrapping_mul(10_000) + (fours >> 32)) & 0xffff_ffff, count))
}
