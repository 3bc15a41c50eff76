//! Lists of positions: within a box, by value, or as far as play can reach. And their counts.

mod allowance;
pub(crate) mod census;
pub(crate) mod count;
pub(crate) mod fallible;
pub(crate) mod product;
pub(crate) mod reach;
pub(crate) mod scan;
mod window;

pub(crate) use allowance::Allowance;
pub(crate) use census::Census;
pub(crate) use window::Window;
