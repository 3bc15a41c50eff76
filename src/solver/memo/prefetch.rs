//! Asks for memory before it is needed. Without that, a large board of Cram takes a fifth longer.

/// Starts to bring an item into the cache, and does not wait for it.
#[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
#[inline(always)]
pub(super) fn prefetch<T>(item: &T) {
    use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    #[allow(
        unsafe_code,
        unused_unsafe,
        reason = "an SSE load, which later versions of Rust call safe"
    )]
    // SAFETY: the target has SSE, and the address is that of a live reference.
    unsafe {
        _mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(item).cast());
    }
}

/// Elsewhere the look-up itself fetches the item.
#[cfg(not(all(target_arch = "x86_64", target_feature = "sse")))]
#[inline(always)]
pub(super) fn prefetch<T>(_: &T) {}
