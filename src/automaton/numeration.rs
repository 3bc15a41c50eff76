//! Systems of digits.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::{iter, mem};

use num_bigint::BigUint;

use super::Alphabet;

/// Digits with the place values U₀ = 1, U₁ = the radix, and Uₙ₊₂ = t·Uₙ₊₁ + s·Uₙ.
///
/// With s = 0 that is base t. Otherwise s = 1, the digits run to t, and a digit t must be followed by
/// a 0. Each number then has one *valid* word, which taking the largest place first finds.
/// Valid words of one length are in the order of their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Numeration {
    t: u8,
    s: u8,
}

/// The most letters for the heaps of one position.
const MAX_LETTERS: usize = 16;

impl Numeration {
    pub(crate) const BINARY: Self = Self { t: 2, s: 0 };
    const FIBONACCI: Self = Self { t: 1, s: 1 };

    pub(super) const ALL: [Self; 5] = [
        Self::BINARY,
        Self::FIBONACCI,
        Self { t: 3, s: 0 },
        Self { t: 2, s: 1 },
        Self { t: 3, s: 1 },
    ];

    /// The systems that are tried for so many heaps.
    pub(crate) fn for_heaps(heaps: usize) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |system| system.alphabet(heaps).letters() <= MAX_LETTERS)
    }

    pub(super) const fn radix(self) -> u8 {
        self.t + (self.s > 0) as u8
    }

    /// The largest digit.
    pub(super) const fn top(self) -> i128 {
        self.radix() as i128 - 1
    }

    pub(crate) const fn alphabet(self, tracks: usize) -> Alphabet {
        Alphabet { radix: self.radix() as usize, tracks }
    }

    /// Reads a letter of a valid word. `capped` has a bit for each track whose last digit was t, and
    /// so has the result. It is `None` if the word is no longer valid.
    pub(super) fn follow(self, capped: u32, digits: impl Iterator<Item = usize>) -> Option<u32> {
        digits.enumerate().try_fold(0, |next, (track, digit)| {
            let is_valid = capped >> track & 1 == 0 || digit < self.s.into();
            is_valid.then_some(next | u32::from(digit == self.t.into()) << track)
        })
    }

    /// Appends a digit, or a sum of multiples of digits. A prefix is known by its value, and the value
    /// that it has after one more 0.
    pub(super) fn append(self, [value, shifted]: [i128; 2], digit: i128) -> [i128; 2] {
        let [t, s, radix] = [self.t, self.s, self.radix()].map(i128::from);
        [shifted + digit, t * shifted + s * value + digit * radix]
    }

    /// The place values that fit a `u128`, the least first.
    pub(crate) fn places(self) -> impl Iterator<Item = u128> {
        let next = move |&(place, above): &(u128, Option<u128>)| {
            let grown = above?.checked_mul(self.t.into());
            let further = grown.and_then(|own| own.checked_add(place.checked_mul(self.s.into())?));
            Some((above?, further))
        };
        iter::successors(Some((1, Some(self.radix().into()))), next).map(|(place, _)| place)
    }

    /// As in "base 2", "Fibonacci" or "1-3-7-17".
    pub(crate) fn name(self) -> String {
        match self {
            Self::FIBONACCI => "Fibonacci".into(),
            Self { t, s: 0 } => format!("base {t}"),
            _ => Vec::from_iter(self.places().take(4).map(|place| place.to_string())).join("-"),
        }
    }

    /// How a reader finds the digits of a heap.
    pub(crate) fn in_words(self) -> String {
        let places: String = self.places().take(5).map(|place| format!("{place}, ")).collect();
        match self {
            Self { t, s: 0 } => format!("Write each heap in base {t}."),
            Self { t, .. } => format!(
                "Write each heap as a sum of the places {places}…, always taking the largest that fits.\n\
                 Each further place is {}the last, plus the one before it.",
                if t == 1 { String::new() } else { format!("{t} times ") }
            ),
        }
    }

    /// Turns two neighbours of a sequence with this recurrence into the next two.
    fn advance(self, [low, high]: &mut [BigUint; 2]) {
        *low *= self.s;
        (0..self.t).for_each(|_| *low += &*high);
        mem::swap(low, high);
    }

    /// The valid word of a number, the most significant digit first.
    pub(crate) fn digits(self, number: &BigUint) -> Vec<u8> {
        if self.s == 0 {
            return number.to_radix_be(self.t.into());
        }
        let (mut places, mut length) = ([1u8, self.radix()].map(BigUint::from), 1);
        while places[1] <= *number {
            self.advance(&mut places);
            length += 1;
        }
        let ([mut place, mut above], mut rest) = (places, number.clone());
        let next_digit = || {
            let mut digit = 0;
            while rest >= place {
                rest -= &place;
                digit += 1;
            }
            (0..self.t).for_each(|_| above -= &place);
            mem::swap(&mut place, &mut above);
            digit
        };
        iter::repeat_with(next_digit).take(length).collect()
    }

    pub(super) fn value(self, digits: &[u8]) -> BigUint {
        if self.s == 0 {
            return BigUint::from_radix_be(digits, self.t.into())
                .expect("digits are below the base");
        }
        let mut prefix = [BigUint::ZERO, BigUint::ZERO];
        for &digit in digits {
            self.advance(&mut prefix);
            prefix[0] += digit;
            prefix[1] += digit * self.radix();
        }
        mem::take(&mut prefix[0])
    }
}
