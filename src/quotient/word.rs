//! An element as a product of generators.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::monoid::Monoid;

pub(super) struct Word<'a> {
    monoid: &'a Monoid,
    /// Largest first.
    pub(super) generators: Vec<usize>,
}

impl<'a> Word<'a> {
    pub(super) fn of(monoid: &'a Monoid, element: usize) -> Self {
        Self { monoid, generators: monoid.word(element).collect() }
    }
}

impl fmt::Display for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for power in self.generators.chunk_by(|a, b| a == b).rev() {
            match ('a'..='z').chain('A'..='Z').nth(power[0]) {
                Some(letter) => text.push(letter),
                None => write!(text, "[{}]", self.monoid.generators[power[0]].heap)?,
            }
            if power.len() > 1 {
                write!(text, "^{}", power.len())?;
            }
        }
        f.pad(if text.is_empty() { "1" } else { &text })
    }
}
