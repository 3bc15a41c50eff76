//! A game of a user's own, which overrides as little as it can.

use impartial::*;

/// Take at most half of the heap, with formulas for the outcome and the value alone.
#[derive(Clone, Copy)]
pub struct AtMostHalf<const BYTES: usize, const IS_LAZY: bool>;
/// A heap, and so many bytes that only make each try count for more, which keeps the tests quick.
pub type Padded<const BYTES: usize> = (u64, [u8; BYTES]);

macro_rules! rules {
    ($is_lazy:literal $($positions:item)*) => {
        impl<const BYTES: usize> Rules for AtMostHalf<BYTES, $is_lazy> {
            type Position = Padded<BYTES>;
            type Move = u64;
            type Convention = NormalPlay;

            fn moves(&self, (heap, _): &Padded<BYTES>) -> impl Iterator<Item = u64> {
                1..=heap / 2
            }

            fn play_unchecked(&self, (heap, _): &mut Padded<BYTES>, take: &u64) {
                *heap -= take;
            }

            $($positions)*
        }

        impl<const BYTES: usize> Game for AtMostHalf<BYTES, $is_lazy> {
            fn outcome(&self, position: &Padded<BYTES>) -> Outcome {
                self.grundy(position).outcome()
            }
        }

        impl<const BYTES: usize> Grundy for AtMostHalf<BYTES, $is_lazy> {
            type Value = u64;

            fn grundy(&self, (heap, _): &Padded<BYTES>) -> Nimber {
                Nimber(heap.unbounded_shr(heap.trailing_ones() + 1))
            }
        }
    };
}

rules!(false);

rules!(true
    fn positions(&self, &(last, padding): &Padded<BYTES>) -> impl Iterator<Item = Padded<BYTES>> {
        (0..=last).map(move |heap| (heap, padding))
    }
    fn positions_are_lazy(&self) -> bool {
        true
    }
);
