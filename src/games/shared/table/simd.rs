//! Runs a loop with AVX2 if the processor has it.
//!
//! The loops are plain Rust over short arrays, which the compiler turns into vector code. Each is
//! compiled twice from the one source: for AVX2, and as its portable twin for the build's target.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::games) struct Simd {
    /// Set only by `detect`.
    avx2: bool,
}

impl Simd {
    #[cfg(test)]
    pub(in crate::games) const PORTABLE: Self = Self { avx2: false };

    pub(in crate::games) fn detect() -> Self {
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        let avx2 = std::is_x86_feature_detected!("avx2") && std::is_x86_feature_detected!("popcnt");
        #[cfg(not(all(feature = "std", target_arch = "x86_64")))]
        let avx2 = false;
        Self { avx2 }
    }

    /// Whether code for AVX2 may be called.
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    pub(in crate::games) const fn has_avx2(self) -> bool {
        self.avx2
    }

    /// `work`, and what it calls, must be `#[inline(always)]` to be compiled for AVX2.
    #[inline(always)]
    pub(in crate::games) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        if self.avx2 {
            #[target_feature(enable = "avx2,popcnt")]
            fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            #[expect(unsafe_code, reason = "SIMD dispatch")]
            // SAFETY: `avx2` is true only if `detect` found AVX2 and POPCNT on this processor, and
            // that is all that `with_avx2` asks.
            return unsafe { with_avx2(work) };
        }
        work()
    }
}
