//! What the games that rest on a table share.

mod census;
mod period;
mod simd;
mod values;

pub use period::Period;
pub(in crate::games) use period::repetition;
pub(in crate::games) use simd::Simd;
pub(in crate::games) use values::{Values, fold_above, reserve};

/// Writes the `try_` twins of the `Game` methods, and of `grundy` if that is named. Call it after
/// the type's other impls, so that the twins stand at the foot of its page.
macro_rules! try_methods {
    (impl$(<$width:ident>)? for $game:ty $(, $grundy:ident)?) => {
        /// # `try_` twins
        ///
        /// Each does what its `checked_` twin does, and fails with a [`LimitError`] if a heap is
        /// past the limit. A list fails before its first item.
        impl$(<$width: HeapSize>)? $game {
            try_methods!(@ try_outcome, Game::outcome, Outcome);
            try_methods!(@ try_winning_moves, Game::winning_moves, impl Iterator<Item = <Self as Rules>::Move>);
            try_methods!(@ try_winning_move, Game::winning_move, Option<<Self as Rules>::Move>);
            try_methods!(@ try_best_move, Game::best_move, Option<<Self as Rules>::Move>);
            try_methods!(@ try_p_positions, Game::p_positions, impl Iterator<Item = $crate::Owned<Self>>);
            $(try_methods!(@ try_grundy, Grundy::$grundy, Nimber);)?
        }
    };
    (@ $name:ident, $owner:ident::$method:ident, $answer:ty) => {
        #[doc = concat!("The twin of [`checked_", stringify!($method), "`](", stringify!($owner), "::checked_", stringify!($method), ").")]
        #[allow(clippy::missing_errors_doc, reason = "the heading has them")]
        pub fn $name(&self, position: &<Self as Rules>::Position) -> Result<$answer, LimitError> {
            self.check_query(position, Internal).map(|()| self.$method(position))
        }
    };
}
pub(in crate::games) use try_methods;
