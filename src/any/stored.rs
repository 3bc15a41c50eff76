//! The stored forms of a game and of a board. Users keep them on disk, so neither may change.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::AnyGame;
use crate::size::HeapSize;

impl<N: HeapSize> Serialize for AnyGame<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_string().serialize(serializer)
    }
}

impl<'de, N: HeapSize> Deserialize<'de> for AnyGame<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(&String::deserialize(deserializer)?, true).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Board<N: HeapSize> {
    game: AnyGame<N>,
    heaps: Vec<N>,
    /// Only Fibonacci Nim has one, after its first move.
    max_take: Option<N>,
}

impl<N: HeapSize + Serialize> Serialize for super::Board<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let max_take = self.max_take().filter(|_| !self.is_start).cloned();
        Board { game: self.game.clone(), heaps: self.heaps().to_vec(), max_take }
            .serialize(serializer)
    }
}

impl<'de, N: HeapSize + Deserialize<'de>> Deserialize<'de> for super::Board<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Board { game, heaps, max_take } = Board::deserialize(deserializer)?;
        let mut board = game.board(&heaps).map_err(D::Error::custom)?;
        max_take.map_or(Ok(()), |most| board.set_max_take(most)).map_err(D::Error::custom)?;
        Ok(board)
    }
}
