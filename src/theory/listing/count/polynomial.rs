//! One term of a product of polynomials whose exponents add by xor.
//!
//! With two terms in each factor this weighs the words of a binary linear code, for which no fast
//! method is known. One method here suits few factors, and the other few independent exponents.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Pow, Zero};

use super::basis::Basis;
use crate::theory::{LimitError, QueryError, walsh_hadamard};

/// Exponents in ascending order, each with a coefficient that is not 0.
pub(super) type Polynomial = Vec<(BigUint, BigInt)>;

/// A polynomial, and the power to which it is raised.
type Factor = (Polynomial, usize);

/// One product may take 2 to this power multiplications.
const WORK_BITS: usize = 24;

/// About how many multiplications it costs to store and sort one term.
const TERM_COST: usize = 16;

/// Sorts the terms, adds up those with one key, and drops those that come to 0.
pub(super) fn merged(mut terms: Vec<(BigUint, BigInt)>) -> Polynomial {
    terms.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
    terms.dedup_by(|(key, weight), (kept, sum)| {
        if key == kept {
            *sum += &*weight;
        }
        key == kept
    });
    terms.retain(|(_, weight)| !weight.is_zero());
    terms
}

/// Multiplies numbers of like length, which is far faster than one by one for long products.
pub(super) fn product(factors: impl Iterator<Item = BigInt>) -> BigInt {
    let mut partial: Vec<BigInt> = Vec::new();
    for (mut factor, count) in factors.zip(1usize..) {
        for _ in 0..count.trailing_zeros() {
            factor *= partial.pop().expect("there is one for each binary 1 of the count");
        }
        partial.push(factor);
    }
    partial.into_iter().rev().product()
}

/// The coefficient of x⁰ in the product.
pub(super) fn constant_term(factors: Vec<Factor>) -> Result<BigInt, QueryError> {
    if factors.iter().any(|(terms, _)| terms.is_empty()) {
        return Ok(BigInt::ZERO);
    }
    let (single, several): (Vec<_>, Vec<_>) =
        factors.into_iter().partition(|(terms, _)| terms.len() == 1);
    let coefficient = coefficient(&several, first_exponents(&single))?;
    if coefficient == BigInt::ZERO {
        return Ok(coefficient);
    }
    Ok(coefficient * product(single.iter().map(|(terms, power)| Pow::pow(&terms[0].1, power))))
}

/// The exponent of the product of the first terms.
fn first_exponents(factors: &[Factor]) -> BigUint {
    let odd = factors.iter().filter(|(_, power)| power % 2 == 1);
    odd.fold(BigUint::ZERO, |sum, (terms, _)| sum ^ &terms[0].0)
}

/// Each exponent's difference from the first.
fn offsets(terms: &Polynomial) -> impl Iterator<Item = BigUint> {
    terms.iter().map(|(exponent, _)| exponent ^ &terms[0].0)
}

/// The coefficient of one exponent in the product, by the cheaper method.
fn coefficient(factors: &[Factor], exponent: BigUint) -> Result<BigInt, QueryError> {
    let (mut halves, mut sizes) = ([vec![], vec![]], [1usize; 2]);
    for terms in factors.iter().flat_map(|(terms, power)| iter::repeat_n(terms, *power)) {
        let smaller = usize::from(sizes[1] < sizes[0]);
        halves[smaller].push(terms);
        sizes[smaller] = sizes[smaller].saturating_mul(terms.len());
    }
    let by_halves = sizes[0].saturating_add(sizes[1]).saturating_mul(TERM_COST);

    let basis = Basis::spanning(factors.iter().flat_map(|(terms, _)| offsets(terms)), WORK_BITS);
    let budget = by_halves.min(1 << WORK_BITS);
    match basis.filter(|basis| basis.span().saturating_mul(factors.len()) <= budget) {
        Some(basis) => Ok(by_transform(factors, &basis, exponent)),
        None if by_halves == budget => Ok(meeting_in_the_middle(halves, &exponent)),
        None => Err(LimitError::TooHardToCount.into()),
    }
}

/// Multiplies out each half, and pairs off their terms.
fn meeting_in_the_middle(halves: [Vec<&Polynomial>; 2], exponent: &BigUint) -> BigInt {
    let [left, right] = halves.map(|half| {
        half.into_iter().fold(vec![(BigUint::ZERO, BigInt::one())], |so_far, terms| {
            let pairs =
                so_far.iter().flat_map(|(a, x)| terms.iter().map(move |(b, y)| (a ^ b, x * y)));
            merged(pairs.collect())
        })
    });
    let paired = left.iter().filter_map(|(own, x)| {
        let wanted = own ^ exponent;
        right.binary_search_by(|(other, _)| other.cmp(&wanted)).ok().map(|at| x * &right[at].1)
    });
    paired.sum()
}

/// The Walsh-Hadamard transform, over the span of the factors' offsets. It gives each member of
/// the basis a sign in every way, which turns each polynomial into a number.
fn by_transform(factors: &[Factor], basis: &Basis, exponent: BigUint) -> BigInt {
    let Some(wanted) = basis.coordinates(exponent ^ first_exponents(factors)) else {
        return BigInt::ZERO;
    };
    let spectra: Vec<_> =
        factors.iter().map(|(terms, power)| Spectrum::new(terms, *power, basis)).collect();
    let signed = (0..basis.span()).map(|signs| {
        let value = product(spectra.iter().map(|spectrum| spectrum.at(signs).clone()));
        if parity(signs & wanted) == 1 { -value } else { value }
    });
    signed.sum::<BigInt>() >> basis.0.len()
}

/// The transform of one factor, over a basis of its own so that it takes little room.
struct Spectrum {
    /// The members of that basis, in the coordinates of the common one.
    members: Vec<usize>,
    values: Vec<BigInt>,
}

impl Spectrum {
    fn new(terms: &Polynomial, power: usize, common: &Basis) -> Self {
        const SPANNED: &str = "a basis spans the offsets that it was made from";
        let own = Basis::spanning(offsets(terms), common.0.len()).expect(SPANNED);
        let mut values = vec![BigInt::ZERO; own.span()];
        for (offset, (_, coefficient)) in offsets(terms).zip(terms) {
            values[own.coordinates(offset).expect(SPANNED)] = coefficient.clone();
        }
        walsh_hadamard::<BigInt>(&mut values);
        let members = own.0.into_iter().map(|member| common.coordinates(member).expect(SPANNED));
        let values = values.into_iter().map(|value| Pow::pow(value, power));
        Self { members: members.collect(), values: values.collect() }
    }

    fn at(&self, signs: usize) -> &BigInt {
        &self.values[self.members.iter().rfold(0, |own, member| own << 1 | parity(signs & member))]
    }
}

fn parity(bits: usize) -> usize {
    bits.count_ones() as usize % 2
}
