//! What several games use: moves, losing pairs, tables and stored forms.

mod error;
pub(super) mod pairs;
#[cfg(feature = "serde")]
mod stored;
pub(super) mod table;
mod take;

pub use error::RulesError;
pub use table::Period;
pub use take::{Take, TakePair};

/// Writes the constructors of a game that has no parameter but its width.
macro_rules! without_parameters {
    ($game:ident) => {
        impl $game {
            /// The game on `u64` heaps.
            #[must_use]
            pub const fn new() -> Self {
                Self::generic()
            }
        }

        impl<N: HeapSize> $game<N> {
            /// The game on heaps of any width.
            #[must_use]
            pub const fn generic() -> Self {
                Self { width: core::marker::PhantomData }
            }
        }

        impl<N: HeapSize> Default for $game<N> {
            fn default() -> Self {
                Self::generic()
            }
        }
    };
}
pub(super) use without_parameters;

/// Writes `Rules::positions` as `$list`, a lazy list of the positions within `$limit`.
macro_rules! lazy_positions {
    ($limit:ident => $list:expr) => {
        fn positions(
            &self,
            $limit: &Self::Position,
        ) -> impl Iterator<Item = $crate::theory::Owned<Self>> {
            $list
        }

        fn lists_lazily(&self, _: $crate::theory::Internal) -> bool {
            true
        }
    };
}
pub(super) use lazy_positions;
