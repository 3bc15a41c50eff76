//! The cap on the work of a table whose length no program chose: a default, or a stored number.

/// A step is one take from one heap.
const MAX_STEPS: u64 = 1 << 32;
/// A heap counts as so many steps besides, which caps the memory too.
const STEPS_PER_HEAP: u64 = 200;

/// The longest table within the cap, for these takes in ascending order.
pub(crate) fn affordable(takes: &[u64]) -> u64 {
    // With k takes below n, the work up to heap n is n·(k + 200) less the sum of those takes.
    let (mut steps, mut per_heap) = (MAX_STEPS, STEPS_PER_HEAP);
    for &take in takes {
        if take >= steps / per_heap {
            break;
        }
        (steps, per_heap) = (steps + take, per_heap + 1);
    }
    steps / per_heap
}
