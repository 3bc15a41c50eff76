//! Beatty sequences: ⌊nα + β⌋, exact for any slope.
//!
//! [`Beatty`] is for positive rational and [`Quadratic`] slopes, and is as fast as a float.
//! [`RealBeatty`] takes any [`Real`] slope, such as e, π or −3/7, and its answers may be negative.
//! [`floor_sum`] is one sum over a rational line, as contests ask for it.
//!
//! ```
//! use impartial::{Beatty, Real, RealBeatty};
//!
//! let sequence = Beatty::new("sqrt(2)".parse()?)?;
//! assert_eq!(sequence.term(&93_222_358), Some(131_836_322)); // f64 gives one more
//! assert_eq!(sequence.sum(&77), Some(4208));
//! assert!(sequence.complement()?.iter().take(5).eq([3, 6, 10, 13, 17]));
//!
//! assert_eq!(RealBeatty::new(Real::e()).sum(&3)?, 2 + 5 + 8);
//! # Ok::<(), impartial::BeattyError>(())
//! ```
//!
//! # Beatty's theorem
//!
//! *If α and α′ are positive irrationals with 1/α + 1/α′ = 1, then ⌊nα⌋ and ⌊nα′⌋, for n ≥ 1,
//! together hit each positive integer exactly once.*
//!
//! Count the terms below a whole number m. The first sequence has ⌊m/α⌋ and the second ⌊m/α′⌋.
//! The two quotients add up to m and neither is whole, so their floors add up to m − 1. There are
//! thus m − 1 terms below m and m terms below m + 1, and exactly one term equals m.
//!
//! For a rational α both quotients are sometimes whole, and the theorem fails. A float is a
//! rational, so a sequence computed from one goes wrong sooner or later.
//!
//! # Where φ comes from
//!
//! The losing pairs of [Wythoff's game](crate::games::wythoff) use each positive integer once,
//! and the n-th pair differs by n. Two Beatty sequences differ by n when α′ = α + 1, and then
//! 1/α + 1/(α + 1) = 1 says that α² = α + 1. So α is the golden ratio φ = (1 + √5)/2, and the
//! pairs are the terms of [`Beatty::lower_wythoff`] and [`Beatty::upper_wythoff`].
//!
//! # How it is both exact and fast
//!
//! For quadratic α and β, the value nα + β is either whole or at least about 1/n from every whole
//! number. Now round α to a little over twice as many digits as n has. That moves nα + β by less
//! than this distance, so its floor stays the same.
//!
//! Each sequence works out the digits that it needs when it is made. A term then costs three
//! multiplications if its index fits `u64`. Only an index or a term past `u128` needs an integer
//! square root.
//!
//! # Slopes known by bounds
//!
//! No term falls when the slope or the offset rises. So if a rational line below nα + β and one
//! above it give the same term, sum or count, that is the true answer. If they differ, closer
//! bounds are tried. A sum to n needs about twice the digits of n.

mod array;
mod error;
pub(crate) mod golden;
mod line;
mod rational;
mod sequence;
mod slope;
mod text;
mod zeckendorf;

pub use array::WythoffArray;
#[doc(no_inline)]
pub use error::BeattyError;
#[doc(no_inline)]
pub use num_bigint::BigInt;
pub use rational::floor_sum;
pub(crate) use sequence::GapSequence;
pub use sequence::{Beatty, RealBeatty, Terms};
pub use slope::{Quadratic, Real, Whole};
pub(crate) use slope::{Surd, guess_line};
pub use zeckendorf::Zeckendorf;
