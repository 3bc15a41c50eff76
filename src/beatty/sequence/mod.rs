//! The sequences: `Beatty` on one exact line, and `RealBeatty` between two.

mod bracket;
mod gap;
mod quadratic;
mod real;
mod terms;

pub(crate) use gap::GapSequence;
pub use quadratic::Beatty;
pub use real::RealBeatty;
pub use terms::Terms;
