//! The wider of two widths.

use num_bigint::BigUint;

use super::HeapSize;

/// Names a width that holds both `Self` and `Other`, so that games of unlike widths can stand in
/// one [`Sum`](crate::Sum). Every pair of widths has it.
///
/// # Example: a function over any two games
///
/// ```
/// use impartial::{Bash, Game, Grundy, Outcome, Owned, Sum, Widen};
///
/// fn side_by_side<A: Grundy, B: Grundy>(games: Sum<A, B>, at: (Owned<A>, Owned<B>)) -> Outcome
/// where
///     A::Value: Widen<B::Value>,
/// {
///     games.outcome(&at)
/// }
///
/// assert_eq!(side_by_side(Sum(Bash::generic(3u8), Bash::new(9)), (7, 13)), Outcome::Lose);
/// ```
pub trait Widen<Other: HeapSize>: HeapSize {
    /// The wider of the two.
    type Wider: HeapSize;
}

impl<N: HeapSize> Widen<N> for N {
    type Wider = N;
}

macro_rules! widen {
    ($($narrow:ty, $wide:ty => $wider:ty;)*) => {$(
        #[doc(hidden)]
        impl Widen<$wide> for $narrow {
            type Wider = $wider;
        }

        #[doc(hidden)]
        impl Widen<$narrow> for $wide {
            type Wider = $wider;
        }
    )*};
    ($($narrow:ty: $($wide:ty),*;)*) => {
        widen!($($($narrow, $wide => $wide;)*)*);
    };
}

widen! {
    u8: u16, u32, usize, u64, u128, BigUint;
    u16: u32, usize, u64, u128, BigUint;
    u32: u64, u128, BigUint;
    usize: u64, u128, BigUint;
    u64: u128, BigUint;
    u128: BigUint;
}

// Which of these two is wider depends on the target.
widen!(u32, usize => u64;);

#[cfg(feature = "num")]
widen! {
    u8: num_bigint_04::BigUint;
    u16: num_bigint_04::BigUint;
    u32: num_bigint_04::BigUint;
    usize: num_bigint_04::BigUint;
    u64: num_bigint_04::BigUint;
    u128: num_bigint_04::BigUint;
    num_bigint_04::BigUint: BigUint;
}
