//! The stored form of each game: its parameters, which loading passes to its constructors.
//!
//! Users keep these on disk, so no form may change. Not even a field with a default can be added:
//! a binary format has no field names, and would misread old data. A new parameter needs a new type.

mod graphs;
mod tables;

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use self::tables::Uncapped;
use crate::games::RulesError;
use crate::games::bash::Bash;
use crate::games::coins::Turn;
use crate::games::fibonacci::FibonacciNim;
use crate::games::fraenkel::Fraenkel;
use crate::games::lasker::Lasker;
use crate::games::matches::Matches;
use crate::games::maximum::MaximumNim;
use crate::games::moore::Moore;
use crate::games::nim::Nim;
use crate::games::octal::Octal;
use crate::games::staircase::Staircase;
use crate::games::take_and_break::TakeAndBreak;
use crate::games::wythoff::Wythoff;
use crate::size::HeapSize;

/// `$game => { field: type = how to get it, … } => how to make the game from the fields`.
macro_rules! stored {
    ($game:ident<N>, $this:ident => { $($(#[$option:meta])* $field:ident: $type:ty = $get:expr),* } => $make:expr) => {
        const _: () = {
            mod form {
                use super::*;

                #[derive(Serialize, Deserialize)]
                #[serde(deny_unknown_fields)]
                pub(super) struct $game<N: HeapSize> {
                    $($(#[$option])* pub(super) $field: $type,)*
                    #[serde(skip)]
                    pub(super) width: core::marker::PhantomData<N>,
                }
            }

            impl<N: HeapSize + Serialize> Serialize for $game<N> {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    let $this = self;
                    form::$game::<N> { $($field: $get,)* width: core::marker::PhantomData }.serialize(serializer)
                }
            }

            impl<'de, N: HeapSize + Deserialize<'de>> Deserialize<'de> for $game<N> {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    let form::$game::<N> { $($field,)* .. } = Deserialize::deserialize(deserializer)?;
                    let game: Result<Self, RulesError> = $make;
                    game.map_err(D::Error::custom)
                }
            }
        };
    };
}

/// The default of a field that a hand-written document leaves out.
fn whole<N: HeapSize, const VALUE: u8>() -> N {
    VALUE.into()
}

stored!(Nim<N>, _game => {} => Ok(Self::generic()));
stored!(Staircase<N>, _game => {} => Ok(Self::generic()));
stored!(Wythoff<N>, _game => {} => Ok(Self::generic()));

stored!(Bash<N>, game => {
    #[serde(default = "whole::<N, 1>")]
    min_take: N = game.min_take().clone(),
    max_take: N = game.max_take().clone()
} => Self::generic(max_take).with_min_take(min_take));

stored!(Matches<N>, game => {
    max_take: N = game.max_take().clone()
} => Ok(Self::generic(max_take)));

stored!(Fraenkel<N>, game => {
    tolerance: N = game.tolerance().clone()
} => Self::generic(tolerance));

stored!(FibonacciNim<N>, game => {
    #[serde(default = "whole::<N, 2>")]
    factor: N = game.factor().clone()
} => Ok(Self::generic().with_factor(factor)));

stored!(MaximumNim<N>, game => {
    numerator: u64 = game.fraction().0,
    denominator: u64 = game.fraction().1,
    #[serde(default)]
    rounded_up: bool = game.is_rounded_up()
} => Self::generic(numerator, denominator).map(|game| if rounded_up { game.rounded_up() } else { game }));

stored!(Moore<N>, game => {
    heaps_per_move: usize = game.heaps_per_move()
} => Ok(Self::generic(heaps_per_move)));

stored!(Octal<N>, game => {
    code: String = game.to_string()
} => Self::generic(&code));

stored!(Lasker<N>, _game => {} => Ok(Self::generic()));

stored!(TakeAndBreak<N>, game => {
    code: String = game.to_string()
} => Self::generic(&code));

stored!(Turn<N>, turn => {
    runs: Vec<[N; 2]> = turn.runs().to_vec()
} => {
    if !runs.as_flattened().is_sorted() || !runs.is_sorted_by(|a, b| a[1] < b[0]) {
        return Err(D::Error::custom("the runs of a turn must rise, and not overlap"));
    }
    Ok(Self::joining(runs))
});
