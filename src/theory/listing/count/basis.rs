//! Numbers as vectors, with xor as their sum.

use alloc::vec::Vec;

use num_bigint::BigUint;
use num_traits::Zero;

/// Independent numbers, of which none has the highest bit of an earlier one.
pub(super) struct Basis(pub(super) Vec<BigUint>);

impl Basis {
    /// A basis of all xors of the numbers, unless it needs more than `most` of them.
    pub(super) fn spanning(numbers: impl Iterator<Item = BigUint>, most: usize) -> Option<Self> {
        let mut basis = Self(Vec::new());
        for number in numbers {
            let (_, rest) = basis.reduce(number);
            if !rest.is_zero() {
                if basis.0.len() == most {
                    return None;
                }
                basis.0.push(rest);
            }
        }
        Some(basis)
    }

    /// How many numbers it spans.
    pub(super) fn span(&self) -> usize {
        1 << self.0.len()
    }

    /// The members whose xor is `number`, one bit for each, if there are such.
    pub(super) fn coordinates(&self, number: BigUint) -> Option<usize> {
        let (members, rest) = self.reduce(number);
        rest.is_zero().then_some(members)
    }

    fn reduce(&self, mut number: BigUint) -> (usize, BigUint) {
        let mut members = 0;
        for (index, member) in self.0.iter().enumerate() {
            if number.bit(member.bits() - 1) {
                number ^= member;
                members |= 1 << index;
            }
        }
        (members, number)
    }
}
