//! The cap on the work of a table whose length no program chose: a default, or a stored number.

/// The work is counted in takes: one for each take that is tried from each heap.
const MAX_TAKES: u64 = 1 << 32;
/// Each heap counts as this many takes besides, which caps the memory too.
const TAKES_PER_HEAP: u64 = 200;

/// The longest table within the cap, for these takes in ascending order.
pub(crate) fn affordable(takes: &[u64]) -> u64 {
    // With k takes below n, the work up to heap n is n·(k + 200) less the sum of those takes.
    let (mut cap, mut per_heap) = (MAX_TAKES, TAKES_PER_HEAP);
    for &take in takes {
        if take >= cap / per_heap {
            break;
        }
        (cap, per_heap) = (cap + take, per_heap + 1);
    }
    cap / per_heap
}
