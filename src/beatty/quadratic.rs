//! Exact numbers (a + b√d)/c.

use core::cmp::Ordering;
use core::fmt;

use num_bigint::{BigInt, BigUint, Sign};
use num_integer::Integer;
use num_rational::Ratio;
use num_traits::{One, Signed, Zero};

use super::BeattyError;
use crate::size::square_root;

/// An exact number (a + b√d)/c with whole a, b, c and d. Rationals are among them.
///
/// Equal numbers are equal, hash alike and print alike, however they were written. An integer
/// converts with `From`, and a `num_rational::Ratio` with `TryFrom`.
///
/// Text may use whole numbers, decimals, `phi` or `φ`, `sqrt` or `√`, `+ - * /`, squares (`^2` or
/// `²`) and brackets, with any spacing and letter case. It may have 10,000 characters, and no part
/// of it may grow past 10,000 digits.
///
/// # Example
///
/// ```
/// use impartial::Quadratic;
///
/// let phi: Quadratic = "(2 + √20) / 4".parse()?;
/// assert_eq!(phi, Quadratic::phi());
/// assert_eq!(phi.to_string(), "(1+sqrt(5))/2");
/// assert!(Quadratic::sqrt(2) < phi && phi < "1.62".parse()?);
/// assert_eq!(Quadratic::sqrt(9), Quadratic::from(3));
/// # Ok::<(), impartial::BeattyError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("surd", "quadratic irrational"))]
pub struct Quadratic(pub(super) Surd);

/// (a + b√d)/c with c > 0, and d no square unless b is 0. It need not be in lowest terms.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Surd {
    pub(super) a: BigInt,
    pub(super) b: BigInt,
    pub(super) c: BigInt,
    pub(super) d: BigInt,
}

impl Surd {
    pub(super) fn floor(&self) -> BigInt {
        let root = BigInt::from(square_root((&self.b * &self.b * &self.d).magnitude()));
        // b√d is irrational unless b is 0, so its floor is one below minus the floor of −b√d.
        let floor = if self.b.is_negative() { -root - 1 } else { root };
        (floor + &self.a).div_floor(&self.c)
    }

    /// How the number compares with zero.
    fn sign(&self) -> Ordering {
        (&self.a * self.a.abs() + &self.b * self.b.abs() * &self.d).cmp(&BigInt::ZERO)
    }
}

/// Splits `n` as s²·rest. Only small factors are tried, as factoring is hard; `rest` is 1 for a
/// square.
fn split_square(n: &BigInt) -> (BigInt, BigInt) {
    let (mut outside, mut rest) = (BigInt::one(), n.clone());
    for factor in 2u32..1024 {
        let square = BigInt::from(factor * factor);
        if square > rest {
            break;
        }
        while rest.is_multiple_of(&square) {
            rest /= &square;
            outside *= factor;
        }
    }
    match exact_root(&rest) {
        Some(root) => (outside * root, BigInt::one()),
        None => (outside, rest),
    }
}

fn exact_root(n: &BigInt) -> Option<BigInt> {
    Some(BigInt::from(square_root(n.magnitude()))).filter(|root| root * root == *n)
}

impl Quadratic {
    /// (a + b√d)/c. Parse text for coefficients past `i64`.
    ///
    /// # Errors
    ///
    /// If `d` is negative or `c` is zero.
    pub fn new(a: i64, b: i64, d: i64, c: i64) -> Result<Self, BeattyError> {
        if d < 0 {
            return Err(BeattyError::NegativeRoot);
        }
        Self::reduced(a.into(), b.into(), d.into(), 1.into()).over(&c.into())
    }

    /// The golden ratio (1 + √5)/2.
    #[must_use]
    #[doc(alias("golden ratio", "φ"))]
    pub fn phi() -> Self {
        Self::reduced(1.into(), 1.into(), 5.into(), 2.into())
    }

    /// √d, which is rational if `d` is a perfect square.
    #[must_use]
    pub fn sqrt(d: u64) -> Self {
        Self::reduced(0.into(), 1.into(), d.into(), 1.into())
    }

    /// Whether the number is a ratio of whole numbers.
    #[must_use]
    pub fn is_rational(&self) -> bool {
        self.0.b.is_zero()
    }

    /// The one form of (a + b√d)/c, for d ≥ 0 and c ≠ 0. It is worked out from the square of the
    /// irrational part in lowest terms, which no way of writing the number can change.
    pub(super) fn reduced(a: BigInt, b: BigInt, d: BigInt, c: BigInt) -> Self {
        let square = Ratio::new(&b * &b * d, &c * &c);
        let (mut rational, mut coefficient, mut d) =
            (Ratio::new(a, c.clone()), Ratio::zero(), BigInt::one());
        if !square.is_zero() {
            let (top, top_rest) = split_square(square.numer());
            let (bottom, bottom_rest) = split_square(square.denom());
            d = top_rest * &bottom_rest;
            coefficient = Ratio::new(top * (b * c).signum(), bottom * bottom_rest);
            if d.is_one() {
                rational += core::mem::take(&mut coefficient);
            }
        }
        let c = rational.denom().lcm(coefficient.denom());
        Self(Surd { a: (rational * &c).to_integer(), b: (coefficient * &c).to_integer(), c, d })
    }

    /// Both numbers with one `c` and one `d`.
    pub(super) fn align(&self, other: &Self) -> Result<[Surd; 2], BeattyError> {
        let (x, mut y) = (&self.0, other.0.clone());
        if !self.is_rational() && !other.is_rational() && x.d != y.d {
            // The roots may still differ by a large square factor: √e = √(de)/d · √d.
            let root = exact_root(&(&x.d * &y.d)).ok_or(BeattyError::DifferentRoots)?;
            y = Surd { a: y.a * &x.d, b: y.b * root, c: y.c * &x.d, d: x.d.clone() };
        }
        let (c, d) = (x.c.lcm(&y.c), (&x.d).max(&y.d));
        Ok([x, &y].map(|z| {
            let scale = &c / &z.c;
            Surd { a: &z.a * &scale, b: &z.b * scale, c: c.clone(), d: d.clone() }
        }))
    }

    pub(super) fn negated(&self) -> Self {
        Self(Surd { a: -&self.0.a, b: -&self.0.b, ..self.0.clone() })
    }

    pub(super) fn plus(&self, other: &Self) -> Result<Self, BeattyError> {
        let [x, y] = self.align(other)?;
        Ok(Self::reduced(x.a + y.a, x.b + y.b, x.d, x.c))
    }

    pub(super) fn minus(&self, other: &Self) -> Result<Self, BeattyError> {
        self.plus(&other.negated())
    }

    pub(super) fn times(&self, other: &Self) -> Result<Self, BeattyError> {
        let (x, y) = (&self.0, &other.0);
        if x.a.is_zero() && y.a.is_zero() {
            // Bare roots multiply even when they differ.
            return Ok(Self::reduced(0.into(), &x.b * &y.b, &x.d * &y.d, &x.c * &y.c));
        }
        let [x, y] = self.align(other)?;
        let a = &x.a * &y.a + &x.b * &y.b * &x.d;
        Ok(Self::reduced(a, x.a * y.b + x.b * y.a, x.d, x.c * y.c))
    }

    pub(crate) fn over(&self, divisor: &Self) -> Result<Self, BeattyError> {
        let Surd { a, b, c, d } = &divisor.0;
        let norm = a * a - b * b * d;
        if norm.is_zero() {
            return Err(BeattyError::ZeroDenominator);
        }
        self.times(&Self::reduced(a * c, -b * c, d.clone(), norm))
    }

    /// The positive α with 1/α + 1/(α + t) = 1, which is (2 − t + √(t² + 4))/2.
    pub(crate) fn slope_with_gap(t: &BigUint) -> Self {
        let t = BigInt::from(t.clone());
        Self::reduced(2 - &t, 1.into(), &t * &t + 4, 2.into())
    }
}

impl Default for Quadratic {
    /// Zero.
    fn default() -> Self {
        Self::from(0)
    }
}

macro_rules! from_integer {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Quadratic {
            fn from(whole: $integer) -> Self {
                Self(Surd { a: whole.into(), b: 0.into(), c: 1.into(), d: 1.into() })
            }
        }
    )*};
}

from_integer!(u8, u16, u32, u64, u128, usize, BigUint, i8, i16, i32, i64, i128, isize, BigInt);

impl<N: Into<Self>> TryFrom<Ratio<N>> for Quadratic {
    type Error = BeattyError;

    /// Fails only on a zero denominator, which `Ratio::new_raw` lets through.
    fn try_from(ratio: Ratio<N>) -> Result<Self, BeattyError> {
        let (numerator, denominator) = ratio.into_raw();
        numerator.into().over(&denominator.into())
    }
}

impl Ord for Quadratic {
    fn cmp(&self, other: &Self) -> Ordering {
        // Clear the denominators and move all but one root to the left: a + b√d against w√e.
        let (x, y) = (&self.0, &other.0);
        let (a, b, w) = (&x.a * &y.c - &y.a * &x.c, &x.b * &y.c, &y.b * &x.c);
        let sign_of = |a, b| Surd { a, b, c: 1.into(), d: x.d.clone() }.sign();
        let left = sign_of(a.clone(), b.clone());
        left.cmp(&w.cmp(&BigInt::ZERO)).then_with(|| {
            // The sides have one sign, so their squares decide.
            let squares = sign_of(&a * &a + &b * &b * &x.d - &w * &w * &y.d, 2 * a * b);
            if left.is_lt() { squares.reverse() } else { squares }
        })
    }
}

impl PartialOrd for Quadratic {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Prints ASCII that parses back: `22/7`, `2*sqrt(2)`, `(1+sqrt(5))/2`.
impl fmt::Display for Quadratic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use alloc::format;
        let Surd { a, b, c, d } = &self.0;
        let root = match b.magnitude() {
            one if one.is_one() => format!("sqrt({d})"),
            size => format!("{size}*sqrt({d})"),
        };
        let top = match (a.is_zero(), b.sign()) {
            (_, Sign::NoSign) => format!("{a}"),
            (true, Sign::Plus) => root,
            (true, Sign::Minus) => format!("-{root}"),
            (false, Sign::Plus) => format!("{a}+{root}"),
            (false, Sign::Minus) => format!("{a}-{root}"),
        };
        let text = match (c.is_one(), a.is_zero() || b.is_zero()) {
            (true, _) => top,
            (false, true) => format!("{top}/{c}"),
            (false, false) => format!("({top})/{c}"),
        };
        // `pad` would cut the text short when given a precision.
        f.pad_integral(true, "", &text)
    }
}

impl fmt::Debug for Quadratic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
