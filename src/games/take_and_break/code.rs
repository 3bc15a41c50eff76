//! A take-and-break code: its digits, and its text.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::games::RulesError;
use crate::games::shared::table::fold_above;
use crate::size::HeapSize;

/// The most digits after the point, in the shortest form. So a digit's index fits every width.
const MAX_DIGITS: usize = 100;

const POINTS: [char; 6] = ['.', '·', '⋅', '∙', '•', '．'];

/// Bit k of the digit for a take lets that take leave k heaps. A code is in its shortest form.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Code {
    /// Digit j is for a take of j, so the first is the one before the point.
    pub(crate) digits: Cow<'static, [u8]>,
    /// The digits of the takes after those, repeated for ever. It is empty or not all 0.
    pub(crate) tail: Cow<'static, [u8]>,
}

impl Code {
    pub(crate) fn lasker() -> &'static Self {
        static LASKER: Code = Code { digits: Cow::Borrowed(&[4]), tail: Cow::Borrowed(&[3]) };
        &LASKER
    }

    pub(super) fn digit<N: HeapSize>(&self, take: &N) -> u8 {
        let (start, cycle) = (self.digits.len(), self.tail.len());
        match take.cast().and_then(|take: usize| self.digits.get(take)) {
            Some(&digit) => digit,
            None if cycle == 0 => 0,
            None => {
                let twin = fold_above(take, start as u64, cycle as u64);
                self.tail[twin.expect("the take is past the digits") - start]
            }
        }
    }

    /// The digits of the takes from 0 on.
    pub(super) fn all_digits(&self) -> impl Iterator<Item = u8> {
        self.digits.iter().chain(self.tail.iter().cycle()).copied()
    }

    /// Whether any take may leave this many heaps.
    pub(super) fn ever_leaves(&self, parts: usize) -> bool {
        self.digits.iter().chain(&*self.tail).any(|&digit| leaves(digit, parts))
    }

    /// The shortest form of these digits, where no tail is a tail of zeros.
    fn shortest(mut digits: Vec<u8>, tail: &[u8]) -> Result<Self, RulesError> {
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
        Ok(Self { digits: digits.into(), tail: tail.into() })
    }
}

pub(super) fn leaves(digit: u8, parts: usize) -> bool {
    digit >> parts & 1 == 1
}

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

impl FromStr for Code {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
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
            return Self::shortest(digits, &[0]);
        }
        let tail = reader.digits();
        reader.require(!tail.is_empty(), "a hexadecimal digit")?;
        let closed = reader.skip(&[']']);
        reader.require(closed, "a hexadecimal digit or `]`")?;
        reader.require(reader.unread.is_empty(), "nothing more")?;
        Self::shortest(digits, &tail)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hex = |digits: &[u8]| -> String {
            digits
                .iter()
                .map(|&digit| char::from(b"0123456789ABCDEF"[usize::from(digit)]))
                .collect()
        };
        let (first, rest) = (hex(&self.digits[..1]), hex(&self.digits[1..]));
        f.pad(&match &*self.tail {
            [] => alloc::format!("{first}.{rest:0<1}"),
            tail => alloc::format!("{first}.{rest}[{}]", hex(tail)),
        })
    }
}
