//! The automata for valid words, for linear comparisons, and for xor.

use alloc::vec::Vec;
use core::cmp::Ordering;

use num_bigint::BigUint;

use super::numeration::Worth;
use super::predicate::check_letters;
use super::{Automaton, Conjunction, Halt, Numeration, Predicate, Work, Worked};

/// No sum of multiples, and no open sum, may be larger. One more letter then cannot overflow.
const MAX_SUM: u64 = 1 << 44;

/// A constant gets a track of its own if it is over `LARGE` times the sum of the multiples.
const LARGE: u64 = 32;

/// What the letters so far say of a sum.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sum {
    Open(Worth),
    /// How it compares, whatever follows.
    Settled(Ordering),
}

impl Numeration {
    /// Accepts just the words that are valid on every track.
    pub(crate) fn valid(self, variables: &[usize], work: &mut Work) -> Worked<Predicate> {
        let alphabet = self.alphabet(variables.len());
        check_letters(alphabet.letters(), work)?;
        // For each track, two bits say how many digits of the rule it ends in.
        let transition = |&begun: &usize, letter, work: &mut Work| {
            work.spend(1)?;
            Ok(alphabet.digits(letter).enumerate().try_fold(0, |next, (track, digit)| {
                Some(next | self.follow(begun >> (2 * track) & 3, digit)? << (2 * track))
            }))
        };
        Ok(Predicate::new(variables, Automaton::explore(alphabet, 0, transition, |_| true, work)?))
    }

    /// A statement about no variable.
    pub(crate) fn truth(self, is_true: bool, work: &mut Work) -> Worked<Predicate> {
        let automaton =
            Automaton::explore(self.alphabet(0), (), |(), _, _| Ok(Some(())), |()| is_true, work);
        Ok(Predicate::new(&[], automaton?))
    }

    /// The variable is a place: its word is a 1 and any zeros.
    pub(crate) fn is_place(self, variable: usize, work: &mut Work) -> Worked<Predicate> {
        let transition =
            |&ones: &usize, digit, _: &mut Work| Ok(Some(ones + digit).filter(|&ones| ones <= 1));
        Ok(Predicate::new(
            &[variable],
            Automaton::explore(self.alphabet(1), 0, transition, |&ones| ones == 1, work)?,
        ))
    }

    /// In base 2, the xor of three different variables is 0.
    pub(crate) fn xor(variables: [usize; 3], work: &mut Work) -> Worked<Predicate> {
        let transition = |(): &(), letter: usize, _: &mut Work| {
            Ok(letter.count_ones().is_multiple_of(2).then_some(()))
        };
        let automaton =
            Automaton::explore(Self::BINARY.alphabet(3), (), transition, |()| true, work)?;
        Ok(Predicate::new(&variables, automaton))
    }

    /// The variable is this number. Its word has no leading 0, so a state is how much of it was read.
    fn equals(self, variable: usize, number: u64, work: &mut Work) -> Worked<Predicate> {
        let word = self.digits(&BigUint::from(number));
        let transition = |&read: &usize, digit, _: &mut Work| {
            Ok(match word.get(read) {
                _ if read == 0 && digit == 0 => Some(0),
                next => (next == Some(&(digit as u8))).then_some(read + 1),
            })
        };
        let is_read = |&read: &usize| read == word.len();
        Ok(Predicate::new(
            &[variable],
            Automaton::explore(self.alphabet(1), 0, transition, is_read, work)?,
        ))
    }

    /// `holds` allows the way that Σ aᵢxᵢ compares with c. Each term is a variable xᵢ and its multiple aᵢ.
    ///
    /// An automaton that sums has about a state for each number up to c. So for a large c the statement
    /// becomes "there is a y with y = |c|, for which Σ aᵢxᵢ ∓ y compares so with 0". That says the same,
    /// with a few states for each digit of c.
    pub(crate) fn compare(
        self,
        terms: &[(usize, i64)],
        c: i64,
        holds: impl Fn(Ordering) -> bool,
        work: &mut Work,
    ) -> Worked<Predicate> {
        let size = terms.iter().fold(1u64, |sum, (_, a)| sum.saturating_add(a.unsigned_abs()));
        if size > MAX_SUM / LARGE {
            return Err(Halt::TooHard);
        }
        if c.unsigned_abs() <= LARGE * size {
            return self.sum(terms, c, holds, work);
        }
        let y = usize::MAX;
        let sum = self.sum(&[terms, &[(y, -c.signum())]].concat(), 0, holds, work)?;
        let is_c =
            Conjunction::new(Vec::from([self.equals(y, c.unsigned_abs(), work)?]), self, work)?;
        is_c.exists(|variable| variable == y, sum, work)
    }

    /// `compare`, by an automaton that keeps the sum of the prefixes until the comparison is settled.
    ///
    /// Let A⁺ be the sum of the positive multiples, and A⁻ that of the others, negated. With n letters
    /// to come the prefixes sum to some Vₙ, and each number gains less than Uₙ. So the sum is at least
    /// Wₙ + A⁻, where Wₙ = Vₙ − A⁻·Uₙ obeys the recurrence of the places. That has no negative coefficient.
    /// So if W₀, W₁ and W₂ are at least K = max(0, c − A⁻ + 1), every Wₙ is, and the sum exceeds c. The same
    /// holds from below. The open sums are finitely many, as all roots of the recurrence but one are less
    /// than 1 in size.
    fn sum(
        self,
        terms: &[(usize, i64)],
        c: i64,
        holds: impl Fn(Ordering) -> bool,
        work: &mut Work,
    ) -> Worked<Predicate> {
        let (variables, multiples): (Vec<usize>, Vec<i64>) = terms.iter().copied().unzip();
        let plus: i64 = multiples.iter().filter(|a| **a > 0).sum();
        let minus: i64 = plus - multiples.iter().sum::<i64>();
        let (above, below) = ((c - minus + 1).max(0), (c + plus - 1).min(0));
        let judge = |worth: Worth| {
            let shifts = || worth.into_iter().zip(self.first_places());
            if shifts().all(|(sum, place)| sum - minus * place >= above) {
                Ok(Sum::Settled(Ordering::Greater))
            } else if shifts().all(|(sum, place)| sum + plus * place <= below) {
                Ok(Sum::Settled(Ordering::Less))
            } else if worth.iter().all(|sum| sum.unsigned_abs() <= MAX_SUM) {
                Ok(Sum::Open(worth))
            } else {
                Err(Halt::TooHard)
            }
        };

        let alphabet = self.alphabet(terms.len());
        check_letters(alphabet.letters(), work)?;
        let digit_sums = alphabet.sums(|track| multiples[track]);
        let transition = |&sum: &Sum, letter: usize, work: &mut Work| {
            work.spend(1)?;
            Ok(Some(match sum {
                Sum::Open(worth) => judge(self.append(worth, digit_sums[letter]))?,
                Sum::Settled(_) => sum,
            }))
        };
        let accepts = |&sum: &Sum| match sum {
            Sum::Open([value, ..]) => holds(value.cmp(&c)),
            Sum::Settled(ordering) => holds(ordering),
        };
        let automaton =
            Automaton::explore(alphabet, Sum::Open(Worth::default()), transition, accepts, work)?;
        Ok(Predicate { variables, automaton })
    }
}
