//! The least nimber that is absent.

use alloc::vec::Vec;

use super::Nimber;

/// The minimum excludant: the least nimber that is not among `values`.
///
/// A position's Grundy value is the mex of its options' values. The values are `u64` because a
/// mex never exceeds their count. It takes time and memory in proportion to that count.
///
/// # Example
///
/// ```
/// use impartial::{Nimber, mex};
///
/// assert_eq!(mex([0, 1, 1, 5].map(Nimber)), Nimber(2));
/// assert_eq!(mex([]), Nimber(0));
/// ```
#[doc(alias = "minimum excludant")]
pub fn mex(values: impl IntoIterator<Item = Nimber>) -> Nimber {
    let values: Vec<Nimber> = values.into_iter().collect();
    let mut seen = alloc::vec![false; values.len()];
    for Nimber(value) in values {
        if let Some(slot) = usize::try_from(value).ok().and_then(|value| seen.get_mut(value)) {
            *slot = true;
        }
    }
    Nimber(seen.iter().take_while(|&&seen| seen).count() as u64)
}
