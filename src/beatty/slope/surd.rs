//! The arithmetic of (a + b√d)/c, with no care for lowest terms.

use core::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::gcd::{cancel, gcd};
use crate::beatty::BeattyError;
use crate::size::square_root;

/// (a + b√d)/c with c > 0, and d no square unless b is 0. It need not be in lowest terms.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Surd {
    pub(crate) a: BigInt,
    pub(crate) b: BigInt,
    pub(crate) c: BigInt,
    pub(crate) d: BigInt,
}

pub(super) fn exact_square_root(n: &BigInt) -> Option<BigInt> {
    Some(BigInt::from(square_root(n.magnitude()))).filter(|root| root * root == *n)
}

impl Surd {
    /// a/c, for c > 0.
    pub(crate) fn ratio(a: BigInt, c: BigInt) -> Self {
        Self { a, b: BigInt::ZERO, c, d: BigInt::one() }
    }

    pub(crate) fn whole(a: impl Into<BigInt>) -> Self {
        Self::ratio(a.into(), BigInt::one())
    }

    /// b√d/c, where d may be a square.
    pub(crate) fn bare_root(b: BigInt, d: BigInt, c: BigInt) -> Self {
        match exact_square_root(&d) {
            Some(root) => Self::ratio(b * root, c),
            None => Self { a: BigInt::ZERO, b, c, d },
        }
    }

    pub(crate) fn is_rational(&self) -> bool {
        self.b.is_zero()
    }

    /// The length of the longest part.
    pub(crate) fn bits(&self) -> u64 {
        self.a.bits().max(self.b.bits()).max(self.c.bits()).max(self.d.bits())
    }

    pub(crate) fn floor(&self) -> BigInt {
        if self.is_rational() {
            return self.a.div_floor(&self.c);
        }
        let root = BigInt::from(square_root((&self.b * &self.b * &self.d).magnitude()));
        // b√d is irrational, so its floor is one below minus the floor of −b√d.
        let floor = if self.b.is_negative() { -root - 1 } else { root };
        (floor + &self.a).div_floor(&self.c)
    }

    /// How the number compares with zero.
    pub(crate) fn sign(&self) -> Ordering {
        if self.is_rational() {
            return self.a.cmp(&BigInt::ZERO);
        }
        (&self.a * self.a.abs() + &self.b * self.b.abs() * &self.d).cmp(&BigInt::ZERO)
    }

    /// The number times 2^`shift`.
    pub(crate) fn shifted(&self, shift: u64) -> Self {
        Self { a: &self.a << shift, b: &self.b << shift, c: self.c.clone(), d: self.d.clone() }
    }

    pub(crate) fn negated(self) -> Self {
        Self { a: -self.a, b: -self.b, ..self }
    }

    /// The same number with no factor common to a, b and c.
    pub(crate) fn cancelled(self) -> Self {
        let common = gcd(&gcd(&self.c, &self.b), &self.a);
        Self { a: self.a / &common, b: self.b / &common, c: self.c / common, d: self.d }
    }

    /// Both numbers with one `d`.
    fn share_root(&self, other: &Self) -> Result<[Self; 2], BeattyError> {
        let (mut x, mut y) = (self.clone(), other.clone());
        if x.is_rational() {
            x.d.clone_from(&y.d);
        } else if y.is_rational() {
            y.d.clone_from(&x.d);
        } else if x.d != y.d {
            // The roots may still differ by a large square factor: √e = √(de)/d · √d.
            let root = exact_square_root(&(&x.d * &y.d)).ok_or(BeattyError::DifferentRoots)?;
            let (least, other) = if x.d < y.d { (&x.d, &mut y) } else { (&y.d, &mut x) };
            let (top, bottom) = cancel(root, least.clone());
            let (a, b, c) = (&other.a * &bottom, &other.b * top, &other.c * bottom);
            *other = Self { a, b, c, d: least.clone() };
        }
        Ok([x, y])
    }

    /// Both numbers with one `c` and one `d`.
    pub(crate) fn align(&self, other: &Self) -> Result<[Self; 2], BeattyError> {
        let [x, y] = self.share_root(other)?;
        let (y_scale, x_scale) = cancel(x.c.clone(), y.c.clone());
        Ok([(x, x_scale), (y, y_scale)].map(|(z, scale)| Self {
            a: z.a * &scale,
            b: z.b * &scale,
            c: z.c * scale,
            d: z.d,
        }))
    }

    pub(crate) fn plus(&self, other: &Self) -> Result<Self, BeattyError> {
        let [x, y] = self.align(other)?;
        Ok(Self { a: x.a + y.a, b: x.b + y.b, ..x })
    }

    pub(crate) fn minus(&self, other: &Self) -> Result<Self, BeattyError> {
        self.plus(&other.clone().negated())
    }

    pub(crate) fn times(&self, other: &Self) -> Result<Self, BeattyError> {
        let is_bare_root = |x: &Self| x.a.is_zero() && !x.is_rational();
        if is_bare_root(self) && is_bare_root(other) {
            // Bare roots multiply even when they differ.
            let (x, y) = (self, other);
            return Ok(Self::bare_root(&x.b * &y.b, &x.d * &y.d, &x.c * &y.c));
        }
        let [x, y] = self.share_root(other)?;
        let a = &x.a * &y.a + &x.b * &y.b * &x.d;
        Ok(Self { a, b: x.a * y.b + x.b * y.a, c: x.c * y.c, d: x.d })
    }

    pub(crate) fn reciprocal(&self) -> Result<Self, BeattyError> {
        let Self { a, b, c, d } = self;
        let result = if self.is_rational() {
            Self::ratio(c.clone(), a.clone())
        } else {
            Self { a: a * c, b: -b * c, c: a * a - b * b * d, d: d.clone() }
        };
        match result.c.cmp(&BigInt::ZERO) {
            Ordering::Less => Ok(Self { a: -result.a, b: -result.b, c: -result.c, d: result.d }),
            Ordering::Equal => Err(BeattyError::ZeroDenominator),
            Ordering::Greater => Ok(result),
        }
    }

    pub(crate) fn over(&self, divisor: &Self) -> Result<Self, BeattyError> {
        self.times(&divisor.reciprocal()?)
    }
}
