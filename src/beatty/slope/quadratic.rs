//! Exact numbers (a + b√d)/c.

use core::cmp::Ordering;
use core::fmt;

use num_bigint::{BigInt, BigUint, Sign};
use num_rational::Ratio;
use num_traits::{One, Signed, Zero};

use super::gcd::cancel;
use super::surd::{Surd, exact_square_root};
use crate::beatty::BeattyError;

/// An exact number (a + b√d)/c with whole a, b, c and d. Rationals are among them.
///
/// Equal numbers are equal, hash alike and print alike, however they were written. An integer
/// converts with `From`, and a `num_rational::Ratio` with `TryFrom`.
///
/// Text may use whole numbers, decimals, `phi` or `φ`, `sqrt` or `√`, `+ - * /`, squares (`^2` or
/// `²`), other powers with the exponent in brackets (`5^(-1/2)`) and brackets, with any spacing and
/// letter case. Text that people read in two ways is refused, such as `0.1(6)`, `1·5` and `1/2√5`.
/// For numbers such as π and ∛2, see [`Real`](crate::Real).
///
/// Text may have 10,000 characters, and no part of it may grow past 10,000 digits. All its
/// arithmetic together may cost as much as about 200 products of 10,000-digit numbers.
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
pub struct Quadratic(pub(crate) Surd);

/// Splits `n` as s²·rest. Only small factors are tried, as factoring is hard; `rest` is 1 for a
/// square.
fn split_square(n: &BigInt) -> (BigInt, BigInt) {
    let (mut outside, mut rest) = (BigInt::one(), n.clone());
    for factor in (2u32..1024).filter(|&k| k < 4 || (k % 2 != 0 && k % 3 != 0)) {
        let square = factor * factor;
        if BigInt::from(square) > rest {
            break;
        }
        while (&rest % square).is_zero() {
            rest /= square;
            outside *= factor;
        }
    }
    match exact_square_root(&rest) {
        Some(root) => (outside * root, BigInt::one()),
        None => (outside, rest),
    }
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
        if c == 0 {
            return Err(BeattyError::ZeroDenominator);
        }
        Ok(Self::reduced(a.into(), b.into(), d.into(), c.into()))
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
        self.0.is_rational()
    }

    /// The sum.
    ///
    /// # Errors
    ///
    /// If the two have different roots, as √2 and √3 do.
    ///
    /// # Example
    ///
    /// ```
    /// use impartial::{BeattyError, Quadratic};
    ///
    /// let (phi, one) = (Quadratic::phi(), Quadratic::from(1));
    /// assert_eq!(phi.checked_add(&one)?, phi.checked_mul(&phi)?);
    /// assert_eq!(phi.checked_sub(&one)?, one.checked_div(&phi)?);
    /// assert_eq!(phi.checked_add(&Quadratic::sqrt(2)), Err(BeattyError::DifferentRoots));
    /// # Ok::<(), BeattyError>(())
    /// ```
    pub fn checked_add(&self, other: &Self) -> Result<Self, BeattyError> {
        self.0.plus(&other.0).map(Self::of)
    }

    /// The difference. [`checked_add`](Self::checked_add) has an example.
    ///
    /// # Errors
    ///
    /// If the two have different roots.
    pub fn checked_sub(&self, other: &Self) -> Result<Self, BeattyError> {
        self.0.minus(&other.0).map(Self::of)
    }

    /// The product. [`checked_add`](Self::checked_add) has an example.
    ///
    /// # Errors
    ///
    /// If the product is not quadratic: √2 times √3 is √6, but 1 + √2 times √3 fails.
    pub fn checked_mul(&self, other: &Self) -> Result<Self, BeattyError> {
        self.0.times(&other.0).map(Self::of)
    }

    /// The quotient. [`checked_add`](Self::checked_add) has an example.
    ///
    /// # Errors
    ///
    /// If `divisor` is zero, or the quotient is not quadratic.
    pub fn checked_div(&self, divisor: &Self) -> Result<Self, BeattyError> {
        self.0.over(&divisor.0).map(Self::of)
    }

    pub(crate) fn of(Surd { a, b, c, d }: Surd) -> Self {
        Self::reduced(a, b, d, c)
    }

    /// The one form of (a + b√d)/c, for d ≥ 0 and c ≠ 0. It is worked out from the square of the
    /// irrational part in lowest terms, which no way of writing the number can change.
    fn reduced(a: BigInt, b: BigInt, d: BigInt, c: BigInt) -> Self {
        let (a, b, c) = if c.is_negative() { (-a, -b, -c) } else { (a, b, c) };
        let ratio = |a, c| {
            let (a, c) = cancel(a, c);
            Surd::ratio(a, c)
        };
        if b.is_zero() || d.is_zero() {
            return Self(ratio(a, c));
        }
        let rational = ratio(a, c.clone());
        let (b, c) = cancel(b, c);
        let (d, square_below) = cancel(d, &c * &c);
        let (top, top_rest) = split_square(&(&b * &b * d));
        let (bottom, bottom_rest) = split_square(&square_below);
        let (b, c, d) = (top * b.signum(), bottom * &bottom_rest, top_rest * bottom_rest);
        if d.is_one() {
            return Self(ratio(rational.a * &c + b * &rational.c, rational.c * c));
        }
        Self(rational.plus(&Surd { a: BigInt::ZERO, b, c, d }).expect("there is only one root"))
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
                Self(Surd::whole(whole))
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
        numerator.into().checked_div(&denominator.into())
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
        let unsigned = text.trim_start_matches('-');
        // Zeros before a root or a bracket would read as a factor.
        if f.sign_aware_zero_pad() && unsigned.starts_with(['s', '(']) {
            let plus = if f.sign_plus() && unsigned == text { "+" } else { "" };
            return write!(f, "{:>1$}", format!("{plus}{text}"), f.width().unwrap_or(0));
        }
        // `pad` would cut the text short when given a precision.
        f.pad_integral(unsigned == text, "", unsigned)
    }
}

impl fmt::Debug for Quadratic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
