//! The automata for valid words, and for linear comparisons.

use alloc::vec::Vec;
use core::cmp::Ordering;

use super::{Automaton, Numeration, Work, Worked};

/// What the letters so far say of a sum.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sum {
    /// Its value now, and after one more letter of zeros.
    Open([i128; 2]),
    /// How it compares, whatever follows.
    Settled(Ordering),
}

impl Numeration {
    /// Accepts the words that are valid on every track.
    pub(crate) fn valid(self, tracks: usize, work: &mut Work) -> Worked<Automaton> {
        let alphabet = self.alphabet(tracks);
        let step = |&capped: &u32, letter, work: &mut Work| {
            work.spend(1).map(|()| self.follow(capped, alphabet.digits(letter)))
        };
        Automaton::explore(alphabet, 0, step, |_| true, work)
    }

    /// Of the valid words, accepts those for which `holds` allows the way that Σ aᵢxᵢ compares with c.
    /// Track i has xᵢ, and aᵢ is its multiple.
    ///
    /// Let A⁺ be the sum of the positive multiples, and A⁻ that of the others, negated. With n letters
    /// to come the prefix is worth some Vₙ, and each number gains less than Uₙ. So the sum is at least
    /// Wₙ + A⁻, where Wₙ = Vₙ − A⁻·Uₙ obeys the recurrence of the places. If W₀ and W₁ are at least
    /// K = max(0, c − A⁻ + 1), so is every Wₙ, and the sum exceeds c. The same holds from below. The
    /// open sums are finitely many, as the smaller root of the recurrence lies between −1 and 1.
    pub(crate) fn compare(
        self,
        multiples: &[i64],
        c: i128,
        holds: impl Fn(Ordering) -> bool,
        work: &mut Work,
    ) -> Worked<Automaton> {
        let (alphabet, radix) = (self.alphabet(multiples.len()), i128::from(self.radix()));
        let multiples = || multiples.iter().map(|&a| i128::from(a));
        let plus: i128 = multiples().filter(|a| *a > 0).sum();
        let minus: i128 = plus - multiples().sum::<i128>();
        let (above, below) = ((c - minus + 1).max(0), (c + plus - 1).min(0));
        let judge = |prefix @ [value, shifted]: [i128; 2]| {
            if (value - minus).min(shifted - minus * radix) >= above {
                Sum::Settled(Ordering::Greater)
            } else if (value + plus).max(shifted + plus * radix) <= below {
                Sum::Settled(Ordering::Less)
            } else {
                Sum::Open(prefix)
            }
        };

        work.spend(alphabet.letters())?;
        let worth = |letter| multiples().zip(alphabet.digits(letter)).map(|(a, d)| a * d as i128);
        let worths: Vec<i128> = (0..alphabet.letters()).map(|letter| worth(letter).sum()).collect();
        let step = |&sum: &Sum, letter: usize, work: &mut Work| {
            work.spend(1)?;
            Ok(Some(match sum {
                Sum::Open(prefix) => judge(self.append(prefix, worths[letter])),
                Sum::Settled(_) => sum,
            }))
        };
        let accepts = |&sum: &Sum| match sum {
            Sum::Open([value, _]) => holds(value.cmp(&c)),
            Sum::Settled(ordering) => holds(ordering),
        };
        Automaton::explore(alphabet, Sum::Open([0, 0]), step, accepts, work)
    }
}
