//! Systems of digits.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::{array, iter};

use num_bigint::BigUint;

use super::Alphabet;

/// The most earlier places that make up a place.
const ORDER: usize = 3;

/// What a word is worth as it stands, with one more 0, and with two.
pub(super) type Worth = [i64; ORDER];

/// Digits whose places obey Uₙ₊₃ = t·Uₙ₊₂ + s·Uₙ₊₁ + r·Uₙ, where t ≥ s ≥ r. With s = 0 that is base t.
///
/// The *rule* is the word t s r, without its zeros. A word is *valid* if all its parts of the rule's length,
/// filled up with zeros, come before the rule in dictionary order. So in Fibonacci digits, whose rule is 11,
/// no 1 follows a 1. There are Uₙ valid words of n digits, and in that order they are worth 0, 1, 2, … So each
/// number has one, and taking the largest place first finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Numeration([u8; ORDER]);

impl Numeration {
    pub(crate) const BINARY: Self = Self::new(2, 0);
    pub(crate) const FIBONACCI: Self = Self::new(1, 1);
    pub(crate) const TRIBONACCI: Self = Self([1, 1, 1]);

    /// So each digit prints as a figure or a letter.
    pub(crate) const MAX_RADIX: u8 = 36;

    /// The systems that suit most games.
    pub(crate) const COMMON: [Self; 5] =
        [Self::BINARY, Self::FIBONACCI, Self::new(3, 0), Self::new(2, 1), Self::new(3, 1)];

    pub(crate) const fn new(t: u8, s: u8) -> Self {
        assert!(s <= t && t + s >= 2 && t + (s > 0) as u8 <= Self::MAX_RADIX);
        Self([t, s, 0])
    }

    fn rule(&self) -> &[u8] {
        &self.0[..self.0.partition_point(|&digit| digit > 0)]
    }

    /// The base, if these are the digits of one.
    pub(super) fn base(self) -> Option<u8> {
        (self.0[1] == 0).then_some(self.0[0])
    }

    /// U₀, U₁ and U₂.
    pub(super) const fn first_places(self) -> Worth {
        let [t, s, r] = self.0;
        let radix = t as i64 + (s > 0) as i64;
        [1, radix, t as i64 * radix + s as i64 + (r > 0) as i64]
    }

    pub(crate) const fn alphabet(self, tracks: usize) -> Alphabet {
        Alphabet { radix: self.first_places()[1] as usize, tracks }
    }

    /// Reads a digit of a valid word, which so far ends in `begun` digits of the rule. The result is that
    /// count for the longer word, or `None` if it is not valid.
    pub(super) fn follow(self, begun: usize, digit: usize) -> Option<usize> {
        match digit.cmp(&self.0[begun].into()) {
            Ordering::Less => Some(0),
            Ordering::Equal if begun + 1 < self.rule().len() => Some(begun + 1),
            _ => None,
        }
    }

    /// In how many ways a word that ends in `begun` digits of the rule can go on, with as many digits as
    /// follow the 1 that is worth `place`.
    pub(super) fn endings(self, begun: usize, place: Worth) -> i64 {
        let read = (0..begun).map(|at| i64::from(self.0[at]) * place[begun - 1 - at]);
        place[begun] - read.sum::<i64>()
    }

    /// Appends a digit, or a sum of multiples of digits.
    #[inline]
    pub(super) fn append(self, [now, once, twice]: Worth, digit: i64) -> Worth {
        let ([t, s, r], places) = (self.0.map(i64::from), self.first_places());
        let shifted = [once, twice, t * twice + s * once + r * now];
        array::from_fn(|zeros| shifted[zeros] + digit * places[zeros])
    }

    /// The places that fit a `u128`, the least first.
    pub(crate) fn places(self) -> impl Iterator<Item = u128> {
        let next = move |&[now, once, twice]: &[Option<u128>; ORDER]| {
            let mut terms = [twice, once, now].into_iter().zip(self.0);
            let sum = terms.try_fold(0, |sum, (place, times)| {
                place?.checked_mul(times.into())?.checked_add(sum)
            });
            Some([once, twice, sum])
        };
        let first = self.first_places().map(|place| Some(place as u128));
        iter::successors(Some(first), next).map_while(|[place, ..]| place)
    }

    /// As in "base 2", "Fibonacci" or "1-3-7-17".
    pub(crate) fn name(self) -> String {
        match self {
            Self::FIBONACCI => "Fibonacci".into(),
            Self::TRIBONACCI => "tribonacci".into(),
            Self([t, 0, _]) => format!("base {t}"),
            _ => Vec::from_iter(self.places().take(4).map(|place| place.to_string())).join("-"),
        }
    }

    /// How a reader finds the digits of a heap.
    pub(crate) fn in_words(self) -> String {
        let times = |count| if count == 1 { String::new() } else { format!("{count} times ") };
        let further = match self.0 {
            [t @ ..=10, 0, _] => return format!("Write each heap in base {t}."),
            [t, 0, _] => {
                return format!("Write each heap in base {t}, with letters from a for 10.");
            }
            [t, s, 0] => format!("{}the last, plus {}the one before it", times(t), times(s)),
            _ => "the sum of the last three".into(),
        };
        let places: String = self.places().take(5).map(|place| format!("{place}, ")).collect();
        format!(
            "Write each heap as a sum of the places {places}…, always taking the largest that fits.\n\
             Each further place is {further}."
        )
    }

    /// Moves on by one in a sequence with this recurrence. There are as many neighbours as the rule has digits.
    fn advance(self, neighbours: &mut [BigUint]) {
        let (lowest, others) = neighbours.split_first_mut().expect("a rule has a digit");
        if let times @ 2.. = self.0[others.len()] {
            *lowest *= times;
        }
        for (other, times) in others.iter().rev().zip(self.0) {
            (0..times).for_each(|_| *lowest += other);
        }
        (1..neighbours.len()).for_each(|at| neighbours.swap(at - 1, at));
    }

    /// Undoes `advance`.
    fn retreat(self, neighbours: &mut [BigUint]) {
        let (highest, others) = neighbours.split_last_mut().expect("a rule has a digit");
        for (other, times) in others.iter().rev().zip(self.0) {
            (0..times).for_each(|_| *highest -= other);
        }
        if let times @ 2.. = self.0[others.len()] {
            *highest /= times;
        }
        (1..neighbours.len()).rev().for_each(|at| neighbours.swap(at - 1, at));
    }

    /// The valid word of a number, the most significant digit first.
    pub(crate) fn digits(self, number: &BigUint) -> Vec<u8> {
        if let Some(base) = self.base() {
            return number.to_radix_be(base.into());
        }
        // Most heaps fit a word, and their digits then need no arithmetic on big numbers.
        if let Ok(mut rest @ 1..) = u64::try_from(number) {
            let places = Vec::from_iter(self.places().take_while(|&place| place <= rest.into()));
            let digit = |&place: &u128| {
                let digit = rest / place as u64;
                rest %= place as u64;
                digit as u8
            };
            return places.iter().rev().map(digit).collect();
        }
        let mut first = self.first_places().map(|place| BigUint::from(place as u64));
        let (places, mut length) = (&mut first[..self.rule().len()], 1);
        while places[1] <= *number {
            self.advance(places);
            length += 1;
        }
        let mut rest = number.clone();
        let next_digit = || {
            let mut digit = 0;
            while rest >= places[0] {
                rest -= &places[0];
                digit += 1;
            }
            self.retreat(places);
            digit
        };
        iter::repeat_with(next_digit).take(length).collect()
    }

    /// The words of several numbers, with leading zeros that give them one length.
    pub(crate) fn aligned(self, numbers: &[BigUint]) -> Vec<Vec<u8>> {
        let mut words = Vec::from_iter(numbers.iter().map(|number| self.digits(number)));
        let length = words.iter().map(Vec::len).max().unwrap_or(0);
        for word in &mut words {
            word.splice(..0, iter::repeat_n(0, length - word.len()));
        }
        words
    }

    pub(super) fn value(self, digits: &[u8]) -> BigUint {
        if let Some(base) = self.base() {
            return BigUint::from_radix_be(digits, base.into()).expect("digits are below the base");
        }
        let mut worth = [BigUint::ZERO; ORDER];
        let shifts = &mut worth[..self.rule().len()];
        for &digit in digits {
            self.advance(shifts);
            for (shift, place) in shifts.iter_mut().zip(self.first_places()).filter(|_| digit > 0) {
                *shift += u64::from(digit) * place as u64;
            }
        }
        let [value, ..] = worth;
        value
    }
}
