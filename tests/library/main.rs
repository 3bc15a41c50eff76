//! The library, through its public API. One binary keeps the build short.

mod any;
mod api;
mod beatty;
mod boards;
mod boxes;
mod cases;
mod checked;
mod codes;
mod coins;
mod counts;
mod defaults;
mod erased;
mod explain;
mod extending;
mod floor_sums;
mod games;
mod genus;
mod guesses;
mod huge;
mod illegal;
mod laws;
mod linear;
mod lists;
mod loopy;
mod memory;
mod misere;
mod nimbers;
mod notation;
mod numbers;
mod patterns;
mod plain;
mod progress;
mod quotients;
mod remoteness;
mod scans;
mod search;
mod slopes;
mod solver;
mod steady;
#[cfg(feature = "serde")]
mod stored;
mod subfields;
mod tables;
mod tuples;
mod universe;
mod widths;

use impartial::BigUint;

fn big(number: impl Into<BigUint>) -> BigUint {
    number.into()
}

fn googol() -> BigUint {
    big(10u8).pow(100)
}
