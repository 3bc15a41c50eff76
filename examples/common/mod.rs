//! What `solve` and `play` share. To add a game to both, edit `catalog`.
#![allow(dead_code, reason = "each of the two programs uses a part")]

pub mod catalog;
pub mod engine;
mod entries;
pub mod finish;
pub mod line;
pub mod notation;
pub mod number;
