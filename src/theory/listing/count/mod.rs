//! Counts the losing positions of a sum from how often each part has each value.
//!
//! Cut the values into blocks of 2ᵏ⁺¹. A block's *excess* is the number of positions whose values
//! lie in its lower half, less the number in its upper half. In a sum, both the block's number
//! and the half are the xor of the parts'. So with a part's excesses as a polynomial, in which
//! xᵃ·xᵇ is x to the a ⊕ b, the sum's polynomial is the product of its parts'.
//!
//! The count in the lower half of a block is the mean of the block's count and its excess. So the
//! excesses of block 0, for each k, lead from the count of all positions to that of value 0.
//!
//! A Nim heap has an excess in one block only, where its limit falls. The product is then a
//! single term, and this is the usual count, bit by bit.

mod basis;
mod polynomial;
mod tally;
mod tuples;

use alloc::vec::Vec;

use num_bigint::BigInt;

use polynomial::product;
pub(crate) use tally::Tally;
pub use tuples::count_losing_tuples;

use crate::size::Amount;
use crate::theory::{Allowance, QueryError};

/// The length of a list of positions, where a move in any of them costs `steps`.
pub(crate) fn count_list<T>(
    mut list: impl Iterator<Item = Result<T, QueryError>>,
    steps: u64,
    mut allowance: Allowance,
) -> Result<Amount, QueryError> {
    // To list a position takes as long as a few moves.
    list.try_fold(0u64, |count, item| {
        item?;
        allowance.spend(4 * steps)?;
        Ok(count + 1)
    })
    .map(Amount::from)
}

/// How many choices of a position of each part lose in Nim on their values.
pub(crate) fn nim(mut parts: Vec<Tally>) -> Result<Amount, QueryError> {
    zeros(&mut parts).map(amount)
}

/// How many choices of a position of each heap lose in misère Nim on their values.
pub(crate) fn misere_nim(mut heaps: Vec<Tally>) -> Result<Amount, QueryError> {
    // Where no value exceeds 1, those with an odd number of 1s lose in place of the others.
    let even_less_odd = product(heaps.iter().map(|heap| heap.count(0) - heap.count(1)));
    Ok(amount(zeros(&mut heaps)? - even_less_odd))
}

/// The ways to choose a position of each part so that their values' xor is 0.
fn zeros(parts: &mut [Tally]) -> Result<BigInt, QueryError> {
    if let [only] = parts {
        return Ok(only.count(0));
    }
    parts.sort_unstable();
    let kinds: Vec<(&Tally, usize)> =
        parts.chunk_by(Tally::eq).map(|alike| (&alike[0], alike.len())).collect();
    let bits = parts.iter().map(Tally::bits).max().unwrap_or(0);
    // The lowest bit has the most blocks, so a count that is too hard is refused first.
    let mut sum = BigInt::ZERO;
    for bit in 0..bits {
        let factors = kinds.iter().map(|&(part, copies)| (part.excesses(bit), copies));
        sum = (sum << 1) + polynomial::constant_term(factors.collect())?;
    }
    Ok((sum + product(parts.iter().map(Tally::total))) >> bits)
}

fn amount(count: BigInt) -> Amount {
    count.to_biguint().expect("a count is not negative").into()
}
