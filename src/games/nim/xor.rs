//! The xor of many heaps, in vector registers.

use core::{array, iter};

use crate::games::shared::table::Simd;
use crate::size::HeapSize;

/// How many xors run side by side.
const LANES: usize = 16;

/// Fewer heaps than this do not repay the call and the choice of instructions.
const MANY: usize = 256;

/// The xor of the first heap and every `STRIDE`th after it.
#[inline]
pub(in crate::games) fn xor_of_every<const STRIDE: usize, N: HeapSize>(heaps: &[N]) -> N {
    if heaps.len() < MANY || N::WIDTH.is_none() {
        one_by_one::<STRIDE, N>(heaps)
    } else {
        side_by_side::<STRIDE, N>(heaps, Simd::detect)
    }
}

#[inline(always)]
fn one_by_one<const STRIDE: usize, N: HeapSize>(heaps: &[N]) -> N {
    match STRIDE {
        1 => heaps.iter().fold(N::zero(), N::xor),
        _ => heaps.iter().step_by(STRIDE).fold(N::zero(), N::xor),
    }
}

/// Inlined, a caller's test for 0 would be folded into the loop, which then stays scalar.
#[inline(never)]
fn side_by_side<const STRIDE: usize, N: HeapSize>(heaps: &[N], simd: impl FnOnce() -> Simd) -> N {
    const { assert!(LANES.is_multiple_of(STRIDE)) };
    if N::WIDTH != Some(64) {
        // For these the compiler's own choice of lanes is as good or better.
        return simd().run(
            #[inline(always)]
            || one_by_one::<STRIDE, N>(heaps),
        );
    }
    // A load across two cache lines costs double.
    let unaligned = heaps.as_ptr().align_offset(32).min(heaps.len());
    let (head, aligned) = heaps.split_at(unaligned / STRIDE * STRIDE);
    let (rows, tail) = aligned.as_chunks::<LANES>();
    let lanes = simd().run(
        #[inline(always)]
        || {
            let mut lanes: [N; LANES] = array::from_fn(|_| N::zero());
            for row in rows {
                for (lane, heap) in iter::zip(&mut lanes, row) {
                    *lane = lane.clone().xor(heap);
                }
            }
            lanes
        },
    );
    [head, &lanes, tail]
        .into_iter()
        .fold(N::zero(), |sum, part| sum.xor(&one_by_one::<STRIDE, N>(part)))
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    fn agrees<const STRIDE: usize, N: HeapSize>(heaps: &[N]) {
        for start in 0..34 {
            let mut sum = N::zero();
            for (length, heap) in heaps[start..].iter().enumerate() {
                let heaps = &heaps[start..][..length];
                assert_eq!(xor_of_every::<STRIDE, N>(heaps), sum);
                assert_eq!(side_by_side::<STRIDE, N>(heaps, || Simd::PORTABLE), sum);
                if length.is_multiple_of(STRIDE) {
                    sum = sum.xor(heap);
                }
            }
        }
    }

    #[test]
    fn every_length_and_alignment_agrees_with_a_plain_loop() {
        fn both_strides<N: HeapSize>(narrow: fn(u128) -> N) {
            let mut random = fastrand::Rng::with_seed(1);
            let heaps: Vec<N> = (0..MANY + 100).map(|_| narrow(random.u128(..))).collect();
            agrees::<1, _>(&heaps);
            agrees::<2, _>(&heaps);
        }
        both_strides(|heap| heap as u8);
        both_strides(|heap| heap as u16);
        both_strides(|heap| heap as u32);
        both_strides(|heap| heap as u64);
        both_strides(|heap| heap);
    }
}
