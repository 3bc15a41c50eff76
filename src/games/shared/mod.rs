//! What several games use: moves, codes, graphs, losing pairs, tables and stored forms.

pub(super) mod code;
pub(super) mod graph;
pub(super) mod pairs;
pub(super) mod plans;
#[cfg(feature = "serde")]
mod stored;
pub(super) mod table;
mod take;

#[cfg(feature = "serde")]
pub use stored::Uncapped;
pub use table::Period;
pub(super) use take::cut;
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
