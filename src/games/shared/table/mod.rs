//! What the games that rest on a table share.

mod census;
mod period;
mod proof;
mod simd;
mod values;
mod work;

pub use period::Period;
pub(in crate::games) use period::repetition;
pub(in crate::games) use proof::Proof;
pub(in crate::games) use simd::Simd;
pub(in crate::games) use values::{Values, fold_above, reserve, twin_to_split};
pub(crate) use work::affordable;
