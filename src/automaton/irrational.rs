//! The automata for comparisons with an irrational multiple.
//!
//! Take digits with Uₙ₊₂ = t·Uₙ₊₁ + Uₙ. Let θ = (t + √(t² + 4))/2 and α = (θ − 1)/t, and write n′ for n with
//! one more 0.
//!
//! **Theorem.** ⌊(n + 1)·α⌋ = (n′ − n)/t.
//!
//! For Uᵢ₊₁ − θ·Uᵢ = (1 − 1/θ)·(−1/θ)ⁱ. Summed over a valid word, the even places give less than θ − 1, and the
//! odd ones more than 1/θ − 1. So n′ − n lies strictly between (θ − 1)(n + 1) − t and (θ − 1)(n + 1), as
//! θ − 1/θ = t. And t divides it, as it divides each Uᵢ₊₁ − Uᵢ.

use alloc::vec::Vec;
use core::cmp::Ordering;

use super::{Automaton, Conjunction, Numeration, Predicate, Work, Worked};

/// The variables of m = n + 1, of ⌊mα⌋, of n and of n′. `compare` has the last of all.
const M: usize = usize::MAX - 1;
const FLOOR: usize = usize::MAX - 2;
const N: usize = usize::MAX - 3;
const SHIFTED: usize = usize::MAX - 4;

/// Each variable with its multiple, and a constant.
pub(crate) type Whole = (Vec<(usize, i64)>, i64);

/// The multiples of α, in the digits that tell them.
pub(crate) struct Multiples {
    numeration: Numeration,
    /// That `M` is at least 1, and `FLOOR` is ⌊mα⌋.
    floor: Predicate,
}

impl Multiples {
    pub(crate) fn new(t: u8, work: &mut Work) -> Worked<Self> {
        let numeration = Numeration::new(t, 1);
        let alphabet = numeration.alphabet(2);
        // Each digit of n′ is the next one of n.
        let transition = |&next: &usize, letter, _: &mut Work| {
            Ok((alphabet.digit(letter, 0) == next).then(|| alphabet.digit(letter, 1)))
        };
        let shift = Automaton::explore(alphabet, 0, transition, |&next| next == 0, work)?;
        let statements = Vec::from([
            Predicate::new(&[N, SHIFTED], shift),
            numeration.compare(&[(M, 1), (N, -1)], 1, Ordering::is_eq, work)?,
            numeration.compare(
                &[(SHIFTED, 1), (N, -1), (FLOOR, -i64::from(t))],
                0,
                Ordering::is_eq,
                work,
            )?,
        ]);
        let all = Conjunction::new(statements, numeration, work)?;
        let floor = all.exists(|at| at <= N, numeration.truth(true, work)?, work)?;
        Ok(Self { numeration, floor })
    }

    /// `holds` allows the way that k + m·α compares with 0. No number in the two sums is `i64::MIN`.
    pub(crate) fn compare(
        &self,
        k: &Whole,
        m: &Whole,
        holds: impl Fn(Ordering) -> bool,
        work: &mut Work,
    ) -> Worked<Predicate> {
        let digits = self.numeration;
        let is_zero = digits.compare(&m.0, -m.1, Ordering::is_eq, work)?;
        let mut all = is_zero.both(&digits.compare(&k.0, -k.1, &holds, work)?, work)?;
        for sign in [1, -1] {
            // With m > 0 the sum is never 0, and is above it just if k + ⌊mα⌋ ≥ 0. With m < 0 all is negated.
            let with = |(terms, _): &Whole, last| {
                Vec::from_iter(terms.iter().map(|&(at, by)| (at, sign * by)).chain([last]))
            };
            let is_met = |found: Ordering| holds(if found.is_ge() { sign } else { -sign }.cmp(&0));
            let statements = Vec::from([
                digits.compare(&with(m, (M, -1)), -sign * m.1, Ordering::is_eq, work)?,
                digits.compare(&with(k, (FLOOR, 1)), -sign * k.1, is_met, work)?,
            ]);
            let statements = Conjunction::new(statements, digits, work)?;
            all = all.or(&statements.exists(|at| at >= FLOOR, self.floor.clone(), work)?, work)?;
        }
        Ok(all)
    }
}
