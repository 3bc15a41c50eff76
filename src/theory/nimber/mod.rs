//! Grundy values and their arithmetic.

// Rustdoc lists a type's methods in the order of these modules.
mod value;

mod basis;
mod carryless;
mod factor;
mod field;
mod mex;
mod polynomial;
mod tower;
mod word;

pub(crate) use factor::factor;
pub use mex::mex;
pub use value::Nimber;
