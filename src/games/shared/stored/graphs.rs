//! The stored forms of the games on graphs.

use alloc::borrow::Cow;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::games::{geography, hackenbush};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Hackenbush<'a> {
    edges: Cow<'a, [[usize; 2]]>,
    ground: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Geography<'a> {
    vertices: usize,
    edges: Cow<'a, [[usize; 2]]>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GeographyPosition<'a> {
    token: Option<usize>,
    visited: Cow<'a, [usize]>,
}

impl Serialize for hackenbush::Hackenbush {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Hackenbush { edges: self.edges().into(), ground: self.ground() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for hackenbush::Hackenbush {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Hackenbush { edges, ground } = Deserialize::deserialize(deserializer)?;
        Self::new(edges.into_owned(), ground).map_err(D::Error::custom)
    }
}

impl Serialize for geography::Geography {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Geography { vertices: self.vertices(), edges: self.edges().into() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for geography::Geography {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Geography { vertices, edges } = Deserialize::deserialize(deserializer)?;
        Self::new(vertices, edges.into_owned()).map_err(D::Error::custom)
    }
}

impl Serialize for geography::GeographyPosition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GeographyPosition { token: self.token(), visited: self.visited().into() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for geography::GeographyPosition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let GeographyPosition { token, visited } = Deserialize::deserialize(deserializer)?;
        let position =
            token.map_or_else(Self::default, Self::at).with_visited(visited.iter().copied());
        if position.visited() != &*visited {
            return Err(D::Error::custom(
                "the visited vertices must rise, and include that of the token",
            ));
        }
        Ok(position)
    }
}
