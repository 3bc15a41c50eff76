//! What the games that rest on a table share.

mod census;
mod period;
mod simd;
mod values;

pub use period::Period;
pub(in crate::games) use period::repetition;
pub(in crate::games) use simd::Simd;
pub(in crate::games) use values::{Values, fold_above, reserve};

/// Writes the `try_` twins of the `Game` methods, which give the table's own error.
macro_rules! try_methods {
    () => {
        try_methods!(@ try_outcome, Game::outcome, Outcome);
        try_methods!(@ try_winning_move, Game::winning_move, Option<<Self as Rules>::Move>);
        try_methods!(@ try_winning_moves, Game::winning_moves, impl Iterator<Item = <Self as Rules>::Move>);
        try_methods!(@ try_best_move, Game::best_move, Option<<Self as Rules>::Move>);
        try_methods!(@ try_p_positions, Game::p_positions, impl Iterator<Item = $crate::theory::Owned<Self>>);
    };
    (with values) => {
        try_methods!();
        try_methods!(@ try_grundy, Grundy::grundy, Nimber);
    };
    (@ $name:ident, $owner:ident::$method:ident, $answer:ty) => {
        #[doc = concat!("[`", stringify!($method), "`](", stringify!($owner), "::", stringify!($method), "), without the panic. Unlike the `checked_` methods, it fails only with a [`LimitError`].")]
        ///
        /// # Errors
        ///
        /// If a heap is past the limit.
        pub fn $name(&self, position: &<Self as Rules>::Position) -> Result<$answer, LimitError> {
            self.check_query(position, Internal).map(|()| self.$method(position))
        }
    };
}
pub(in crate::games) use try_methods;
