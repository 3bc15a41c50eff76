//! The token, and where it has been.

use alloc::vec;
use alloc::vec::Vec;

/// A position of [`Geography`](crate::Geography): the token, if it is placed, and the vertices that are closed to
/// it. The default is the position before the first move.
///
/// # Example
///
/// ```
/// let position = impartial::GeographyPosition::at(4).with_visited([7, 2]);
/// assert_eq!((position.token(), position.visited()), (Some(4), &[2, 4, 7][..]));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GeographyPosition {
    token: Option<usize>,
    visited: Vec<usize>,
}

impl GeographyPosition {
    /// The token stands on this vertex, and has been nowhere else.
    #[must_use]
    pub fn at(token: usize) -> Self {
        Self { token: Some(token), visited: vec![token] }
    }

    /// The same position with these vertices closed too.
    #[must_use]
    pub fn with_visited(mut self, vertices: impl IntoIterator<Item = usize>) -> Self {
        self.visited.extend(vertices);
        self.visited.sort_unstable();
        self.visited.dedup();
        self
    }

    /// The vertex that the token stands on.
    #[must_use]
    pub const fn token(&self) -> Option<usize> {
        self.token
    }

    /// The closed vertices in ascending order, with that of the token.
    #[must_use]
    pub fn visited(&self) -> &[usize] {
        &self.visited
    }

    pub(super) fn has_visited(&self, vertex: usize) -> bool {
        self.visited.binary_search(&vertex).is_ok()
    }

    pub(super) fn visit(&mut self, vertex: usize) {
        self.token = Some(vertex);
        if let Err(place) = self.visited.binary_search(&vertex) {
            self.visited.insert(place, vertex);
        }
    }
}
