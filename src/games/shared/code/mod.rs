//! The code of a game that takes from a heap and may split it: octal, hexadecimal or repeating.

mod impls;
mod moves;

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use core::fmt;

pub(in crate::games) use impls::{game_by_table, rules_by_code, text_by_code};
pub(in crate::games) use moves::{Change, middles};

use super::table::fold_above;
use crate::size::HeapSize;

/// The most digits after the point, in the shortest form. So a digit's index fits every width.
pub(in crate::games) const MAX_DIGITS: usize = 100;

/// What people write for the point.
pub(in crate::games) const POINTS: [char; 6] = ['.', '·', '⋅', '∙', '•', '．'];

/// Bit k of the digit for a take lets that take leave k heaps. A code is in its shortest form.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Code {
    /// Digit j is for a take of j, so the first is the one before the point.
    pub(crate) digits: Cow<'static, [u8]>,
    /// The digits of the takes after those, repeated for ever. It is empty or not all 0.
    pub(crate) tail: Cow<'static, [u8]>,
    /// Grundy's game is 4.0 without the splits into equal parts.
    pub(crate) unequal: bool,
}

impl Code {
    pub(in crate::games) const fn new(digits: &'static [u8], tail: &'static [u8]) -> Self {
        Self { digits: Cow::Borrowed(digits), tail: Cow::Borrowed(tail), unequal: false }
    }

    /// The largest take, or with a tail the last before the tail.
    pub(in crate::games) fn max_take(&self) -> usize {
        self.digits.len() - 1
    }

    #[inline]
    pub(in crate::games) fn digit<N: HeapSize>(&self, take: &N) -> u8 {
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
    pub(crate) fn all_digits(&self) -> impl Iterator<Item = u8> {
        self.digits.iter().chain(self.tail.iter().cycle()).copied()
    }

    /// Whether the theorem on periods covers it. That needs a largest take, and its proof would turn
    /// unequal parts into equal ones.
    pub(in crate::games) fn can_prove_period(&self) -> bool {
        self.tail.is_empty() && !self.unequal
    }

    /// The fewest tokens that a move takes or splits off, leaving the rest of a large heap whole.
    pub(crate) fn least_shrink<N: HeapSize>(&self) -> Option<N> {
        let moves = (0..).zip(self.digits.iter().chain(&*self.tail));
        let shrinks = moves.filter_map(|(take, &digit)| {
            (1..=3).find(|&parts| leaves(digit, parts)).map(|parts| take + parts as u64 - 1)
        });
        N::from_u128(shrinks.min()?.into())
    }

    /// Whether any take may leave this many heaps.
    pub(in crate::games) fn ever_leaves(&self, parts: usize) -> bool {
        self.digits.iter().chain(&*self.tail).any(|&digit| leaves(digit, parts))
    }
}

/// Whether a take with this digit may leave this many heaps.
#[inline]
pub(in crate::games) fn leaves(digit: u8, parts: usize) -> bool {
    digit >> parts & 1 == 1
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hex =
            |digits: &[u8]| String::from_iter(digits.iter().map(|digit| format!("{digit:X}")));
        let (first, rest) = (hex(&self.digits[..1]), hex(&self.digits[1..]));
        f.pad(&match &*self.tail {
            _ if self.unequal => "grundy".into(),
            [] => format!("{first}.{rest:0<1}"),
            tail => format!("{first}.{rest}[{}]", hex(tail)),
        })
    }
}
