//! What `solve` and `play` share: their flags, and how they read numbers.
#![allow(dead_code, reason = "each of the two programs uses a part")]

pub mod finish;
pub mod flags;
pub mod line;
pub mod number;
