//! Lasker's values, and the heaps and the splits that have a given one.

use alloc::vec::Vec;
use core::{array, iter};

use num_bigint::BigUint;

use crate::size::{Arith, HeapSize, roomy};
use crate::theory::count::Tally;
use crate::theory::{Census, Checked, Window};

/// The value 4 × `high` + `low`. In this form every value fits the width of the heaps.
#[derive(Clone)]
pub(super) struct Value<N> {
    pub(super) high: N,
    pub(super) low: u8,
}

/// For each `low`, how far the heap of a value lies above 4 × `high`.
const OFFSETS: [i8; 4] = [-1, 1, 2, 4];

impl<N: HeapSize> Value<N> {
    #[inline]
    pub(super) fn new(number: &N) -> Self {
        let low = u8::from(number.has_bit(1)) * 2 + u8::from(number.has_bit(0));
        Self { high: number.quotient(&4.into()), low }
    }

    /// A value of a wider type, if it fits this form.
    pub(super) fn narrow<V: HeapSize>(number: &V) -> Option<Self> {
        let Value { high, low } = Value::new(number);
        Some(Self { high: high.cast()?, low })
    }

    #[inline]
    pub(super) fn of_heap(heap: &N) -> Self {
        match Self::new(heap) {
            Self { high, low: 3 } => Self { high: high.successor().expect("a quarter"), low: 0 },
            Self { high, low: 0 } if !high.is_zero() => {
                Self { high: high.minus(&1.into()), low: 3 }
            }
            own => own,
        }
    }

    #[inline]
    pub(super) fn of_heaps(heaps: &[N]) -> Self {
        heaps.iter().fold(Self::new(&N::zero()), |sum, heap| sum.xor(&Self::of_heap(heap)))
    }

    #[inline]
    pub(super) fn xor(self, other: &Self) -> Self {
        Self { high: self.high.xor(&other.high), low: self.low ^ other.low }
    }

    pub(super) fn number(&self) -> Option<N> {
        self.high.times(&4.into())?.plus(&self.low.into())
    }

    /// The one heap with this value, if it fits.
    pub(super) fn heap(&self) -> Option<N> {
        match self.low {
            0 if !self.high.is_zero() => Self { high: self.high.minus(&1.into()), low: 3 }.number(),
            3 => self.number()?.successor(),
            _ => self.number(),
        }
    }
}

/// The value of a heap, in a width that has room for it. It is its own inverse.
pub(super) fn swapped<V: HeapSize>(heap: &V) -> V {
    Value::of_heap(heap).number().expect("values have a width with room for them")
}

#[derive(Clone, Copy)]
pub(super) struct OneHeap;

impl<N: HeapSize> Census<N, N::Roomier> for OneHeap {
    fn bound(self, limit: &N) -> Option<N::Roomier> {
        Some(swapped(&roomy(limit)).max(roomy(limit)))
    }

    fn positions_in(
        self,
        limit: &N,
        window: Window<N::Roomier>,
    ) -> impl Iterator<Item = Checked<(N, N::Roomier)>> {
        let values = window.clone().values(self.bound(limit).expect("there is always a bound"));
        // If both of a swapped pair are wanted, their heaps are the same two numbers.
        let heap_of =
            move |value| Some(swapped(&value)).filter(|heap| !window.holds(heap)).unwrap_or(value);
        let heaps = values.map(heap_of).filter_map(|heap| Some((heap.cast()?, swapped(&heap))));
        heaps.filter(move |(heap, _)| heap <= limit).map(Ok)
    }

    /// Each value up to the limit occurs once, but a limit of 4k + 3 has the next in place of its own.
    fn tallies(self, limits: &[&N]) -> Checked<Vec<Tally>> {
        let tally = |limit: &BigUint| match Value::new(limit).low {
            3 => {
                Tally::of_layers([(0u8, 1), (1, -1), (2, 1)].map(|(k, up)| (limit + k, up.into())))
            }
            _ => Tally::of_nim_heap(limit),
        };
        Ok(limits.iter().map(|limit| tally(&limit.as_big())).collect())
    }
}

/// The smaller parts of the splits of `heap` that have the value `target`, in ascending order.
///
/// The last two bits of one part's value fix those of the other, and so the sum of their high
/// parts. The xor of those is known too.
pub(super) fn splits_to<N: HeapSize>(
    heap: &N,
    target: &Value<N>,
) -> impl Iterator<Item = N> + use<N> {
    let (whole, half) = (Value::new(heap), heap.quotient(&2.into()));
    let mut classes: [_; 4] = array::from_fn(|low| {
        let excess = whole.low as i8 - OFFSETS[low] - OFFSETS[low ^ usize::from(target.low)];
        let sum = (excess % 4 == 0)
            .then(|| whole.high.plus(&((excess / 4 + 2) as u8).into())?.checked_minus(&2.into()));
        let highs = sum.flatten().and_then(|sum| with_sum_and_xor(&sum, target.high.clone()));
        let parts = highs
            .into_iter()
            .flatten()
            .map_while(move |high| Value { high, low: low as u8 }.heap());
        parts.filter(|part| !part.is_zero()).fuse().peekable()
    });
    let merged = iter::from_fn(move || {
        let least = classes.iter_mut().filter_map(|class| class.peek()).min()?.clone();
        classes.iter_mut().find_map(|class| class.next_if_eq(&least))
    });
    merged.take_while(move |part| *part <= half)
}

/// Each x for which some y has x + y = `sum` and x ⊕ y = `xor`, in ascending order.
///
/// The bits that x and y share are half of `sum` − `xor`, and x has any of the bits of `xor`.
fn with_sum_and_xor<N: HeapSize>(sum: &N, xor: N) -> Option<impl Iterator<Item = N> + use<N>> {
    let shared = sum.checked_minus(&xor).filter(|twice| !twice.has_bit(0))?.quotient(&2.into());
    let all = shared.clone().or(&xor);
    let fixed = N::ones(all.bit_len()).xor(&xor);
    let possible = shared.clone().xor(&xor) == all;
    // With the other bits set, a carry runs straight to the next bit of `xor`.
    let next = move |x: &N| {
        let raised = (*x != all).then(|| x.clone().or(&fixed).successor())??;
        Some(raised.or(&fixed).xor(&fixed).or(&all.clone().xor(&xor)))
    };
    possible.then(|| iter::successors(Some(shared), next))
}
