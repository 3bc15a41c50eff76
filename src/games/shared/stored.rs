//! The stored form of each game: its parameters, which loading passes to its constructors.
//!
//! Users keep these on disk. A field may be added, with a default, but none may change.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::RulesError;
use crate::games::bash::Bash;
use crate::games::fibonacci::FibonacciNim;
use crate::games::fraenkel::Fraenkel;
use crate::games::matches::Matches;
use crate::games::moore::Moore;
use crate::games::nim::Nim;
use crate::games::octal::Octal;
use crate::games::staircase::Staircase;
use crate::games::subtraction::Subtraction;
use crate::games::wythoff::Wythoff;
use crate::size::HeapSize;

/// `$game => { field: type = how to get it, … } => how to make the game from the fields`.
macro_rules! stored {
    ($game:ident<N>, $this:ident => { $($field:ident: $type:ty = $get:expr),* } => $make:expr) => {
        const _: () = {
            mod form {
                #[allow(unused_imports, reason = "only some forms name other types")]
                use super::{Deserialize, Serialize, String, Vec};

                #[derive(Serialize, Deserialize)]
                #[serde(deny_unknown_fields)]
                pub(super) struct $game<N> {
                    $(pub(super) $field: $type,)*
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

stored!(Nim<N>, _game => {} => Ok(Self::generic()));
stored!(Staircase<N>, _game => {} => Ok(Self::generic()));
stored!(Wythoff<N>, _game => {} => Ok(Self::generic()));

stored!(Bash<N>, game => {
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
    factor: N = game.factor().clone()
} => Ok(Self::generic().with_factor(factor)));

stored!(Moore<N>, game => {
    heaps_per_move: usize = game.heaps_per_move()
} => Ok(Self::generic(heaps_per_move)));

stored!(Subtraction<N>, game => {
    takes: Vec<u64> = game.takes().to_vec(),
    infinite: bool = game.is_infinite(),
    limit: u64 = game.limit()
} => {
    let game = if infinite { Subtraction::infinite(takes, limit) } else { Subtraction::with_limit(takes, limit) };
    game.map(Subtraction::into_width)
});

stored!(Octal<N>, game => {
    code: String = game.to_string()
} => Self::generic(&code));
