//! Numbers as sums of Fibonacci numbers.

use alloc::format;
use alloc::string::String;
use core::str::FromStr;
use core::{fmt, iter};

use super::error::{BeattyError, syntax};
use crate::size::HeapSize;

/// A number as the one sum of Fibonacci numbers 1, 2, 3, 5, 8, … that uses no two neighbours.
///
/// It prints as, and parses from, one digit for each Fibonacci number, the largest first. Either
/// way costs one addition a digit.
///
/// # Example
///
/// ```
/// use impartial::Zeckendorf;
///
/// let hundred = Zeckendorf::new(100);
/// assert!(hundred.parts().eq([89, 8, 3]));
/// assert_eq!(hundred.to_string(), "1000010100");
///
/// let parsed: Zeckendorf = "1000010100".parse()?;
/// assert_eq!(parsed.value(), &100);
/// # Ok::<(), impartial::BeattyError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias("Fibonacci base", "齐肯多夫"))]
pub struct Zeckendorf<N = u64>(N);

impl Zeckendorf {
    /// The representation of a `u64`.
    #[must_use]
    pub const fn new(value: u64) -> Self {
        Self(value)
    }
}

impl<N: HeapSize> Zeckendorf<N> {
    /// The representation of a number of any width.
    #[must_use]
    pub const fn generic(value: N) -> Self {
        Self(value)
    }

    /// The number itself.
    #[must_use]
    pub const fn value(&self) -> &N {
        &self.0
    }

    /// The Fibonacci numbers in the sum, the largest first. Zero has none.
    pub fn parts(&self) -> impl Iterator<Item = N> + use<N> {
        self.digits().flatten()
    }

    /// For each Fibonacci number up to the value, the largest first: itself, if it is a part.
    pub(super) fn digits(&self) -> impl Iterator<Item = Option<N>> + use<N> {
        let (mut smaller, mut larger) = (N::one(), N::one());
        let mut length = usize::from(!self.0.is_zero());
        while let Some(next) = smaller.plus(&larger).filter(|next| *next <= self.0) {
            (smaller, larger, length) = (larger, next, length + 1);
        }
        let mut rest = self.0.clone();
        iter::repeat_with(move || {
            let before = larger.minus(&smaller);
            let place = core::mem::replace(&mut larger, core::mem::replace(&mut smaller, before));
            rest = rest.checked_minus(&place)?;
            Some(place)
        })
        .take(length)
    }
}

impl<N: HeapSize> fmt::Display for Zeckendorf<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits: String =
            self.digits().map(|part| if part.is_some() { '1' } else { '0' }).collect();
        f.pad_integral(true, "", if digits.is_empty() { "0" } else { &digits })
    }
}

impl<N: HeapSize> FromStr for Zeckendorf<N> {
    type Err = BeattyError;

    fn from_str(text: &str) -> Result<Self, BeattyError> {
        let text = text.trim();
        if text.is_empty() {
            return Err(syntax("the text is empty"));
        }
        if let Some(other) = text.chars().find(|digit| !matches!(digit, '0' | '1')) {
            return Err(syntax(format!("`{other}` is not 0 or 1")));
        }
        if text.contains("11") {
            return Err(syntax("a Zeckendorf representation has no two ones in a row"));
        }
        let mut places = iter::successors(Some((N::one(), N::one())), |(smaller, larger)| {
            Some((larger.clone(), smaller.plus(larger)?))
        });
        let value = text.trim_start_matches('0').bytes().try_rfold(N::zero(), |value, digit| {
            let (_, place) = places.next()?;
            if digit == b'1' { value.plus(&place) } else { Some(value) }
        });
        value.map(Self).ok_or(BeattyError::Overflow)
    }
}
