//! The library, through its public API. One binary keeps the build short.

mod api;
mod beatty;
mod cases;
mod games;
mod huge;
mod illegal;
mod laws;
mod numbers;
mod plain;
mod solver;
#[cfg(feature = "serde")]
mod stored;
mod tables;
mod widths;

use impartial::BigUint;

fn big(number: impl Into<BigUint>) -> BigUint {
    number.into()
}

fn googol() -> BigUint {
    big(10u8).pow(100)
}
