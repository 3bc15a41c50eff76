//! What `solve` and `play` share: their flags, how they read numbers, and how they show progress.
#![allow(dead_code, reason = "each of the two programs uses a part")]

pub mod finish;
pub mod flags;
pub mod line;
pub mod number;
pub mod progress;
