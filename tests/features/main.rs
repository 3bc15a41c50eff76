//! The optional features, and the code that differs without `std`:
//! `cargo test --no-default-features --features serde,num --test features`.

#[path = "../common/mod.rs"]
mod common;
mod num;
mod stored;

#[cfg(not(feature = "std"))]
#[path = "../library/any.rs"]
mod any;
#[cfg(not(feature = "std"))]
#[path = "../library/api.rs"]
mod api;
#[cfg(not(feature = "std"))]
#[path = "../library/checked.rs"]
mod checked;
#[cfg(not(feature = "std"))]
#[path = "../library/nimbers.rs"]
mod nimbers;
#[cfg(not(feature = "std"))]
#[path = "../library/notation.rs"]
mod notation;
