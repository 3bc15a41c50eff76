//! The subtraction set that is measured, for time and for memory.

/// In ascending order. Takes this large allow no early period.
pub fn hundred_takes() -> Vec<usize> {
    let mut random = fastrand::Rng::with_seed(2026);
    let mut takes: Vec<usize> =
        (0..100).map(|index| random.usize(1..if index < 50 { 1000 } else { 1_000_000 })).collect();
    takes.sort_unstable();
    takes
}
