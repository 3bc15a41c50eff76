//! Tests that take longer to run than to optimise:
//! `cargo test --config .ci/optimised.toml --features slow --test slow`.

#[path = "../common/mod.rs"]
mod common;
mod games;
mod guesses;
mod linear;
mod misere;
mod scans;
mod search;
