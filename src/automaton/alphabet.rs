//! Letters, as numbers.

use alloc::vec;
use alloc::vec::Vec;

/// The letters that hold one digit for each track. A letter's number is made of those digits, the first track's in
/// front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Alphabet {
    pub(crate) radix: usize,
    pub(crate) tracks: usize,
}

impl Alphabet {
    pub(crate) const fn letters(self) -> usize {
        self.radix.saturating_pow(self.tracks as u32)
    }

    pub(crate) const fn with_tracks(self, tracks: usize) -> Self {
        Self { tracks, ..self }
    }

    /// What a 1 on this track adds to a letter's number.
    pub(super) const fn unit(self, track: usize) -> usize {
        self.with_tracks(self.tracks - 1 - track).letters()
    }

    pub(crate) const fn digit(self, letter: usize, track: usize) -> usize {
        letter / self.unit(track) % self.radix
    }

    pub(crate) fn digits(self, letter: usize) -> impl Iterator<Item = usize> {
        (0..self.tracks).map(move |track| self.digit(letter, track))
    }

    /// The letter at one place of words that lie on these tracks.
    pub(super) fn letter<W: AsRef<[u8]>>(self, words: &[W], place: usize) -> usize {
        words.iter().fold(0, |letter, word| letter * self.radix + usize::from(word.as_ref()[place]))
    }

    /// For each letter, the sum of its digits, each taken `multiple(track)` times.
    pub(super) fn sums(self, multiple: impl Fn(usize) -> i64) -> Vec<i64> {
        (0..self.tracks).map(multiple).fold(vec![0], |sums, multiple| {
            let digits = |&sum| (0..self.radix as i64).map(move |digit| sum + digit * multiple);
            sums.iter().flat_map(digits).collect()
        })
    }
}

/// A digit as a figure, or from 10 on as a letter.
pub(crate) fn figure(digit: usize) -> char {
    char::from_digit(digit as u32, 36).expect("no radix is larger")
}
