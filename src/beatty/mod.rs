//! Beatty sequences: ⌊nα + β⌋, exact for every quadratic slope.
//!
//! ```
//! use impartial::Beatty;
//!
//! let sequence = Beatty::new("sqrt(2)".parse()?)?;
//! assert_eq!(sequence.term(&93_222_358), Some(131_836_322)); // f64 gives one more
//! assert_eq!(sequence.sum(&77), Some(4208));
//! assert!(sequence.complement()?.iter().take(5).eq([3, 6, 10, 13, 17]));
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
//! For a rational α both quotients are sometimes whole, and the theorem fails. That is also why
//! a float, which is a rational, goes wrong sooner or later.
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
//! A quadratic irrational cannot come very near a whole number: nα + β misses one by at least
//! about 1/n, or not at all. A fixed-point α with a little over twice the digits of n errs by less
//! than that, and so has the same floor. Each sequence works out how many digits it needs when it
//! is made. A term then costs three multiplications for an index within `u64`, and one integer
//! square root only for an index or a term past `u128`.

mod array;
mod error;
mod fixed;
mod floor_sum;
pub(crate) mod golden;
mod line;
#[cfg(feature = "num")]
mod num_04;
mod parse;
mod quadratic;
mod sequence;
mod terms;
mod token;
mod zeckendorf;

pub use array::WythoffArray;
pub use error::BeattyError;
pub use quadratic::Quadratic;
pub use sequence::Beatty;
pub use terms::Terms;
pub use zeckendorf::Zeckendorf;
