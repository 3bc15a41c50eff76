//! ⌊n·slope + offset⌋ in fixed point, without allocating.

use alloc::vec::Vec;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

/// Why a floor is not a heap size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outside {
    Negative,
    TooLarge,
}

/// A slope and an offset, each times 2^`shift`.
#[derive(Clone, Debug)]
pub(crate) struct Scaled {
    pub(crate) slope: BigInt,
    pub(crate) offset: BigInt,
    pub(crate) shift: u64,
}

/// A line of any precision, for any `u128` index.
#[derive(Clone, Debug)]
pub(crate) struct Long {
    /// The words of the slope and of the offset in two's complement, the lowest first.
    words: Vec<[u64; 2]>,
    fraction_words: usize,
}

impl Long {
    pub(crate) fn new(line: &Scaled) -> Self {
        let fraction_words = line.shift.div_ceil(64);
        let [slope, offset] =
            [&line.slope, &line.offset].map(|x| x << (64 * fraction_words - line.shift));
        // Two more words for the index, and one for the sign.
        let length = slope.bits().max(offset.bits()).div_ceil(64).max(fraction_words) + 3;
        let modulus = BigInt::from(1) << (64 * length);
        // Adding it twice leaves a top word, so that no zero word below it is dropped.
        let [slope, offset] = [slope, offset].map(|x| x + &modulus + &modulus);
        let words = slope.iter_u64_digits().zip(offset.iter_u64_digits()).map(<[u64; 2]>::from);
        Self {
            words: words.take(length as usize).collect(),
            fraction_words: fraction_words as usize,
        }
    }

    /// Schoolbook multiplication that keeps only the carry and the two words of the answer.
    pub(crate) fn floor(&self, n: u128) -> Result<u128, Outside> {
        let (n_high, n_low) = (n >> 64, u128::from(n as u64));
        let (mut carry, mut floor, mut excess, mut top) = (0u128, 0u128, 0u64, 0u64);
        for (index, &[slope, offset]) in self.words.iter().enumerate() {
            let low = u128::from(slope) * n_low + u128::from(offset) + u128::from(carry as u64);
            carry = u128::from(slope) * n_high + (carry >> 64) + (low >> 64);
            top = low as u64;
            match index.checked_sub(self.fraction_words) {
                None => {}
                Some(place @ 0..2) => floor |= u128::from(top) << (64 * place),
                Some(_) => excess |= top,
            }
        }
        match (top >> 63, excess) {
            (1, _) => Err(Outside::Negative),
            (_, 0) => Ok(floor),
            _ => Err(Outside::TooLarge),
        }
    }
}

/// A line rounded up to 128 bits after the point, for a `u64` index.
///
/// It is less than 2⁻⁶⁴ too high, so its floor can be wrong only where the first word of its
/// fraction is zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Short {
    slope: Fixed,
    offset: Fixed,
    /// A first fraction word below this leaves the floor in doubt.
    doubt: u64,
}

/// `whole` + `fraction`/2¹²⁸, where `whole` is taken modulo 2⁶⁴.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Fixed {
    pub(crate) whole: u64,
    pub(crate) fraction: u128,
}

impl Short {
    /// `always_right` says that the line never comes within 2⁻⁶⁴ below a whole number.
    pub(crate) fn new(line: &Scaled, always_right: bool) -> Self {
        let fixed = |x: &BigInt| {
            let rounded_up: BigInt = -((-x << 128u32) >> line.shift);
            let low = |x: &BigInt| (x & BigInt::from(u128::MAX)).to_u128().unwrap_or_default();
            Fixed { whole: low(&(&rounded_up >> 128u32)) as u64, fraction: low(&rounded_up) }
        };
        Self {
            slope: fixed(&line.slope),
            offset: fixed(&line.offset),
            doubt: (!always_right).into(),
        }
    }

    /// A line that is less than `doubt`/2⁶⁴ too high at any index.
    pub(crate) fn with_doubt(slope: Fixed, offset: Fixed, doubt: u64) -> Self {
        Self { slope, offset, doubt }
    }

    #[inline]
    pub(crate) fn height(&self, n: u64) -> Fixed {
        let (wide, Self { slope, offset, .. }) = (u128::from(n), self);
        let low = wide * u128::from(slope.fraction as u64) + u128::from(offset.fraction as u64);
        let high = wide * (slope.fraction >> 64) + (offset.fraction >> 64) + (low >> 64);
        let whole = n.wrapping_mul(slope.whole).wrapping_add(offset.whole);
        Fixed {
            whole: whole.wrapping_add((high >> 64) as u64),
            fraction: high << 64 | u128::from(low as u64),
        }
    }

    /// The height at the next index, by addition alone.
    #[inline]
    pub(crate) fn next_height(&self, height: Fixed) -> Fixed {
        let (fraction, carry) = height.fraction.overflowing_add(self.slope.fraction);
        let whole = height.whole.wrapping_add(self.slope.whole).wrapping_add(carry.into());
        Fixed { whole, fraction }
    }

    /// The floor of the true line modulo 2⁶⁴, unless it is in doubt.
    #[inline]
    pub(crate) fn floor(&self, height: Fixed) -> Option<u64> {
        ((height.fraction >> 64) as u64 >= self.doubt).then_some(height.whole)
    }
}
