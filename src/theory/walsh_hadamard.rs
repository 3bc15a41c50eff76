//! The Fourier transform for numbers that add by xor.

use core::ops::{Add, Sub};

/// Turns a weight for each number into, for each mask, the weights of the numbers with an even
/// count of ones under the mask, less the other weights. The length must be a power of two.
pub(crate) fn walsh_hadamard<T>(weights: &mut [T])
where
    for<'a> &'a T: Add<Output = T> + Sub<Output = T>,
{
    for level in 0..weights.len().ilog2() {
        for pair in weights.chunks_exact_mut(2 << level) {
            let (even, odd) = pair.split_at_mut(1 << level);
            for (even, odd) in even.iter_mut().zip(odd) {
                (*even, *odd) = (&*even + &*odd, &*even - &*odd);
            }
        }
    }
}
