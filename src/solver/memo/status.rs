//! What is known of one position, in four bytes.

/// A Grundy value. Under misère play 0 stands for a loss, and no other value is used.
pub(crate) type Value = u32;

/// Set until the value is known. The low bits are then the values that are ruled out.
const OPEN: u32 = 1 << 31;
const ON_PATH: u32 = 1 << 30;
/// Set if it took a long search to rule the values out. A full memo drops the open positions without it.
const COSTLY: u32 = 1 << 29;
const RULED_OUT: u32 = COSTLY - 1;

/// The set of one value, as a bit. The set is empty if the value is 64 or more.
#[inline(always)]
pub(in crate::solver) fn only(value: Value) -> u64 {
    1u64.unbounded_shl(value)
}

/// A position's value, or some small values that it does not have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::solver) struct Status(u32);

impl Status {
    pub(in crate::solver) const UNKNOWN: Self = Self(OPEN);
    /// A win whose value was not needed.
    pub(in crate::solver) const WON: Self = Self::without(1).costly(true);

    /// A value is less than the number of positions in the memo, or is an xor of such values.
    #[inline(always)]
    pub(in crate::solver) const fn exactly(value: Value) -> Self {
        debug_assert!(value < OPEN);
        Self(value)
    }

    /// A position that has none of these values, a bit for each. It keeps the smallest 29.
    #[inline(always)]
    pub(in crate::solver) const fn without(values: u64) -> Self {
        Self(OPEN | values as u32 & RULED_OUT)
    }

    /// The same status, marked as costly if the search for it was long.
    #[inline(always)]
    pub(in crate::solver) const fn costly(self, is_costly: bool) -> Self {
        Self(self.0 | if is_costly { COSTLY } else { 0 })
    }

    /// Whether it says nothing, or only what a short search would find again.
    pub(in crate::solver) fn is_cheap(self) -> bool {
        self.0 & (OPEN | COSTLY) == OPEN
    }

    #[inline(always)]
    pub(in crate::solver) fn value(self) -> Option<Value> {
        (self.0 < OPEN).then_some(self.0)
    }

    /// The values that are ruled out, of a position whose value is not known.
    #[inline(always)]
    pub(in crate::solver) fn ruled_out(self) -> u64 {
        debug_assert!(self.value().is_none());
        (self.0 & RULED_OUT).into()
    }

    /// Whether the search in order is working on this position, so that a move to it is a cycle.
    #[inline(always)]
    pub(in crate::solver) fn is_on_path(self) -> bool {
        self.0 >= OPEN | ON_PATH
    }

    #[inline(always)]
    pub(in crate::solver) fn on_path(self, is_on_path: bool) -> Self {
        match self.value() {
            Some(_) => self,
            None => Self(self.0 & !ON_PATH | if is_on_path { ON_PATH } else { 0 }),
        }
    }

    /// All that the two say of one position.
    #[inline(always)]
    pub(in crate::solver) fn and(self, other: Self) -> Self {
        if self.0 & other.0 >= OPEN { Self(self.0 | other.0) } else { Self(self.0.min(other.0)) }
    }
}
