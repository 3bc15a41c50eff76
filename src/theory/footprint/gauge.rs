//! How much the process really grows. Without `std` it never seems to.

/// A look at the process takes as long as to store some fifty positions. So a store is looked at
/// each time that it doubles from `FIRST_LOOK` items on, and after every `LOOK_GAP` items.
const FIRST_LOOK: u64 = 16;
const LOOK_GAP: u64 = 1024;
/// Less growth than this is worth no attention.
const MUCH: u64 = 2 << 20;
/// A sample of this many bytes is enough to measure.
pub(super) const SAMPLE: u64 = 1 << 19;
/// About how far the system's figure can be off.
const NOISE: u64 = 1 << 17;

fn process_bytes() -> Option<u64> {
    #[cfg(feature = "std")]
    return memory_stats::memory_stats().map(|stats| stats.physical_mem as u64);
    #[cfg(not(feature = "std"))]
    None
}

/// Watches the process while a store fills.
#[derive(Clone, Default)]
pub(super) struct Gauge {
    /// The size of the process at the first look, or when it was last found to have grown.
    mark: Option<u64>,
}

impl Gauge {
    /// Whether the process has grown much beside a store that now has `count` items and takes `bytes`.
    #[inline]
    pub(super) fn has_grown(&mut self, count: u64, bytes: u64) -> bool {
        let is_due = count.is_multiple_of(LOOK_GAP) || count.is_power_of_two();
        is_due && count >= FIRST_LOOK && self.look(MUCH.max(bytes / 4))
    }

    #[cold]
    fn look(&mut self, much: u64) -> bool {
        let Some(now) = process_bytes() else { return false };
        let mark = self.mark.map_or(now, |mark| mark.min(now));
        let has_grown = now - mark >= much;
        self.mark = Some(if has_grown { now } else { mark });
        has_grown
    }
}

/// The least by which the process grows through up to `most` calls of `make(true)`, each of which keeps
/// an item and gives the bytes that it is known to have. The calls end once there is enough to measure.
///
/// Other threads may be at work meanwhile. So twice as many calls of `make(false)` follow, which keep
/// nothing, and any change in that time is taken off.
pub(super) fn growth(most: u64, make: &mut dyn FnMut(bool) -> u64) -> u64 {
    let since = |before: Option<u64>| Some(process_bytes()?.saturating_sub(before?));
    let (before, mut count, mut known) = (process_bytes(), 0, 0);
    while count < most && known < SAMPLE {
        (count, known) = (count + 1, known + make(true));
        if count.is_power_of_two() && since(before) >= Some(SAMPLE) {
            break;
        }
    }
    let grown = since(before).unwrap_or(0).saturating_sub(NOISE);
    if grown <= known {
        return 0;
    }
    let before = process_bytes();
    (0..2 * count).for_each(|_| _ = make(false));
    grown.saturating_sub(process_bytes().zip(before).map_or(0, |(now, then)| now.abs_diff(then)))
}
