//! Reads a take-and-break code.

use alloc::vec;
use alloc::vec::Vec;

use crate::games::RulesError;
use crate::games::shared::code::{Code, MAX_DIGITS, POINTS};

struct Reader<'a> {
    /// The whole text, by which faults are placed.
    text: &'a str,
    unread: &'a str,
}

impl Reader<'_> {
    fn skip(&mut self, wanted: &[char]) -> bool {
        self.unread.strip_prefix(wanted).map(|unread| self.unread = unread).is_some()
    }

    fn digit_if(&mut self, allowed: impl Fn(&u32) -> bool) -> Option<u8> {
        let digit = self.unread.chars().next()?.to_digit(16).filter(allowed)?;
        self.unread = &self.unread[1..];
        Some(digit as u8)
    }

    fn digits(&mut self) -> Vec<u8> {
        core::iter::from_fn(|| self.digit_if(|_| true)).collect()
    }

    fn require(&self, holds: bool, expected: &'static str) -> Result<(), RulesError> {
        let column = self.text[..self.text.len() - self.unread.len()].chars().count() + 1;
        let found = self.unread.chars().next();
        holds.then_some(()).ok_or(RulesError::MalformedCode { column, found, expected })
    }
}

pub(super) fn parse(text: &str) -> Result<Code, RulesError> {
    let mut reader = Reader { text: text.trim_end(), unread: text.trim() };
    if reader.unread.strip_prefix(POINTS).unwrap_or(reader.unread).is_empty() {
        return Err(RulesError::EmptyCode);
    }
    // A move that takes nothing must split, or the game would not end.
    let first = reader.digit_if(|digit| digit % 4 == 0);
    let has_point = reader.skip(&POINTS);
    reader.require(has_point || first.is_some(), "0, 4, 8 or C")?;
    reader.require(has_point || reader.unread.is_empty(), "a point")?;

    let digits = [vec![first.unwrap_or(0)], reader.digits()].concat();
    if !reader.skip(&['[']) {
        reader.require(reader.unread.is_empty(), "a hexadecimal digit or `[`")?;
        return shortest(digits, &[0]);
    }
    let tail = reader.digits();
    reader.require(!tail.is_empty(), "a hexadecimal digit")?;
    let closed = reader.skip(&[']']);
    reader.require(closed, "a hexadecimal digit or `]`")?;
    reader.require(reader.unread.is_empty(), "nothing more")?;
    shortest(digits, &tail)
}

/// The shortest form of these digits, where no tail is a tail of zeros.
fn shortest(mut digits: Vec<u8>, tail: &[u8]) -> Result<Code, RulesError> {
    let too_long = RulesError::CodeTooLong { max_digits: MAX_DIGITS };
    let repeats = |&cycle: &usize| tail.chunks(cycle).all(|chunk| chunk == &tail[..cycle]);
    let cycle = (1..=tail.len().min(MAX_DIGITS)).find(repeats).ok_or(too_long.clone())?;
    let mut tail = tail[..cycle].to_vec();
    while digits.len() > 1 && digits.last() == tail.last() {
        digits.pop();
        tail.rotate_right(1);
    }
    if tail == [0] {
        tail.clear();
    }
    if digits.len() - 1 + tail.len() > MAX_DIGITS {
        return Err(too_long);
    }
    Ok(Code { digits: digits.into(), tail: tail.into(), unequal: false })
}
