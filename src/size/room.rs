//! A width for the values of games whose values outgrow their heaps.

use num_bigint::BigUint;

use super::HeapSize;

/// Part of every [`HeapSize`]. Other crates cannot name it.
pub trait Room {
    /// Holds 2n + 1 for every n of this width.
    type Roomier: HeapSize;
}

macro_rules! room {
    ($($($width:ty),* => $roomier:ty;)*) => {$($(
        impl Room for $width {
            type Roomier = $roomier;
        }
    )*)*};
}

room! {
    u8, u16, u32 => u64;
    u64, usize => u128;
    u128, BigUint => BigUint;
}

#[cfg(feature = "num")]
room!(num_bigint_04::BigUint => Self;);

/// The same number, with room to grow.
#[inline]
pub(crate) fn roomy<N: HeapSize>(number: &N) -> N::Roomier {
    number.cast().expect("the roomier width holds every number of the other")
}
