//! The positions one move away, at any width.

use alloc::vec::Vec;
use core::array;
use core::marker::PhantomData;

use num_bigint::BigInt;

use super::cursor::{Cursor, Number};
use super::form::{LEFT, VARIABLES};
use super::plan::Plan;
use crate::automaton::MAX_HEAPS;
use crate::size::HeapSize;

/// The known variables of some plans, in a type that holds all that their loops compute.
#[expect(clippy::large_enum_variant, reason = "it is never stored, and a box would allocate")]
pub(super) enum Known {
    Small([i128; VARIABLES]),
    Big([BigInt; VARIABLES]),
}

impl Known {
    /// The heaps before a move and, for a plan that needs them, the heaps after it.
    pub(super) fn new<N: HeapSize>(plans: &[Plan], found: &[N], left: &[N]) -> Self {
        let heap = |variable: usize| {
            variable.checked_sub(LEFT).map_or(found.get(variable), |at| left.get(at))
        };
        let largest = found.iter().chain(left).max().map_or(Some(0), N::as_u128);
        let peak = largest.and_then(|largest| largest.max(1).checked_mul(growth(plans)));
        if peak.is_some_and(|peak| i128::try_from(peak).is_ok()) {
            Self::Small(array::from_fn(|at| heap(at).and_then(N::as_u128).unwrap_or(0) as i128))
        } else {
            let big = |heap: &N| heap.as_big().into_owned().into();
            Self::Big(array::from_fn(|at| heap(at).map_or(BigInt::ZERO, big)))
        }
    }

    /// Whether any of the plans has an item.
    pub(super) fn meets(&self, plans: &[Plan]) -> bool {
        plans.iter().any(|plan| match self {
            Self::Small(known) => Cursor::new(plan, *known).advance(),
            Self::Big(known) => Cursor::new(plan, known.clone()).advance(),
        })
    }

    /// The options that the plans list. Each plan has one output for each of the `heaps`.
    pub(super) fn options<N>(self, plans: &[Plan], heaps: usize) -> Options<'_, N> {
        let list = match self {
            Self::Small(known) => List::Small(Merged::new(plans, &known)),
            Self::Big(known) => List::Big(Merged::new(plans, &known)),
        };
        Options { list, heaps, width: PhantomData }
    }
}

pub(super) fn growth(plans: &[Plan]) -> u128 {
    plans.iter().map(|plan| plan.growth).max().unwrap_or(1)
}

/// The items of several plans, in ascending order and once each.
struct Merged<'a, T>(Vec<([T; MAX_HEAPS], Cursor<'a, T>)>);

impl<'a, T: Number> Merged<'a, T> {
    fn new(plans: &'a [Plan], known: &[T; VARIABLES]) -> Self {
        let cursors = plans.iter().map(|plan| Cursor::new(plan, known.clone()));
        Self(cursors.filter_map(|mut at| at.advance().then(|| (Self::item(&at), at))).collect())
    }

    fn item(cursor: &Cursor<'_, T>) -> [T; MAX_HEAPS] {
        let mut outputs = cursor.outputs();
        array::from_fn(|_| outputs.next().unwrap_or_else(T::zero))
    }

    /// A lower bound on the number of items left.
    fn longest_run(&self) -> T {
        self.0
            .iter()
            .map(|(_, cursor)| cursor.rest_of_run() + T::one())
            .max()
            .unwrap_or_else(T::zero)
    }

    fn next(&mut self) -> Option<[T; MAX_HEAPS]> {
        let least = self.0.iter().map(|(item, _)| item).min()?.clone();
        self.0.retain_mut(|(item, cursor)| {
            *item != least || cursor.advance().then(|| *item = Self::item(cursor)).is_some()
        });
        Some(least)
    }
}

enum List<'a> {
    Small(Merged<'a, i128>),
    Big(Merged<'a, BigInt>),
}

/// Positions as moves. Each ignores the signs of the outputs, and is cut short before a heap that is too
/// large for `N`.
pub(super) struct Options<'a, N> {
    list: List<'a>,
    heaps: usize,
    width: PhantomData<N>,
}

impl<N: HeapSize> Iterator for Options<'_, N> {
    type Item = Vec<N>;

    fn next(&mut self) -> Option<Vec<N>> {
        Some(match &mut self.list {
            List::Small(list) => {
                let left = list.next()?;
                left[..self.heaps]
                    .iter()
                    .map_while(|heap| N::from_u128(heap.unsigned_abs()))
                    .collect()
            }
            List::Big(list) => {
                let left = list.next()?.into_iter().take(self.heaps);
                left.map_while(|heap| N::from_big(heap.into_parts().1)).collect()
            }
        })
    }

    /// A search uses this bound to see at once that it has too many moves to try.
    fn size_hint(&self) -> (usize, Option<usize>) {
        let least = match &self.list {
            List::Small(list) => list.longest_run().try_into().ok(),
            List::Big(list) => list.longest_run().try_into().ok(),
        };
        (least.unwrap_or(usize::MAX), None)
    }
}

/// `N::MAX`, if there is one.
pub(super) fn largest<N: HeapSize>() -> Option<N> {
    N::WIDTH.map(N::ones)
}
