//! The trait impls that all games with a code have alike.

/// Implements `Rules` for a game whose moves are a `Split` or a `Break`, by its `$code`.
macro_rules! rules_by_code {
    ($game:ident, $move:ident, $this:ident => $code:expr) => {
        impl<N: HeapSize> $crate::Rules for $game<N> {
            type Position = [N];
            type Move = $move<N>;
            type Convention = $crate::NormalPlay;

            fn moves(&self, heaps: &[N]) -> impl Iterator<Item = $move<N>> {
                let $this = self;
                let all = |smallest: &N, _: &N, most| {
                    $crate::games::shared::code::middles(smallest, most)
                };
                let moves_in = move |heap| $code.moves_in(heap, |_| true, all);
                $crate::theory::heaps::each_heap(heaps, moves_in).map($move::of)
            }

            fn play_unchecked(&self, heaps: &mut Vec<N>, mv: &$move<N>) {
                mv.change().apply(heaps);
            }

            fn check_move(&self, heaps: &[N], mv: &$move<N>) -> Result<(), $crate::IllegalMove> {
                let $this = self;
                mv.change().check(&$code, heaps)
            }

            fn parts(&self, heaps: &[N]) -> Option<Vec<Vec<N>>> {
                Some(heaps.iter().map(|heap| alloc::vec![heap.clone()]).collect())
            }

            // Neither empty heaps nor the order of the others matter.
            fn canonicalize(&self, heaps: &mut Vec<N>) {
                heaps.retain(|heap| !heap.is_zero());
                heaps.sort_unstable();
            }

            fn canonicalize_is_symmetry(&self) -> bool {
                true
            }

            $crate::theory::lazy_positions!($crate::theory::product::within);
        }
    };
}
pub(in crate::games) use rules_by_code;

/// Lets a game parse from its code, and print as its code.
macro_rules! text_by_code {
    ($game:ident) => {
        impl<N: HeapSize> core::str::FromStr for $game<N> {
            type Err = RulesError;

            fn from_str(code: &str) -> Result<Self, RulesError> {
                Self::generic(code)
            }
        }

        impl<N> fmt::Display for $game<N> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.code.fmt(f)
            }
        }

        impl<N> fmt::Debug for $game<N> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({self})", stringify!($game))
            }
        }
    };
}
pub(in crate::games) use text_by_code;

/// Implements `Rules`, `Game` and `Grundy` for a code's table of values. Its `moves_to` gives the
/// moves from one heap to a value.
macro_rules! game_by_table {
    ($table:ident, $move:ident) => {
        const _: () = {
            use $crate::theory::heaps::each_heap;
            use $crate::theory::{Census, Internal, by_values, census, forward_rules};
            use $crate::{Game, Grundy, NormalPlay, Outcome, Rules};

            impl<N: HeapSize> Rules for $table<N> {
                type Position = [N];
                type Move = $move<N>;
                type Convention = NormalPlay;

                forward_rules!(table => table.rules);
            }

            impl<N: HeapSize> Game for $table<N> {
                #[inline]
                fn outcome(&self, heaps: &[N]) -> Outcome {
                    self.grundy(heaps).outcome()
                }

                by_values!(Game);

                fn check_query(&self, heaps: &[N], _: Internal) -> Result<(), LimitError> {
                    heaps.iter().try_for_each(|heap| self.engine.table.fold(heap).map(drop))
                }
            }

            impl<N: HeapSize> Grundy for $table<N> {
                type Value = u64;

                fn grundy(&self, heaps: &[N]) -> Nimber {
                    heaps.iter().map(|heap| Nimber(self.engine.table.value(heap))).sum()
                }

                fn moves_to_value(
                    &self,
                    heaps: &[N],
                    value: Nimber,
                ) -> impl Iterator<Item = $move<N>> {
                    let Nimber(change) = self.grundy(heaps) + value;
                    // No move keeps a heap's value, so there is nothing to look for.
                    let heaps = if change == 0 { &[] } else { heaps };
                    let moves_in =
                        move |heap| self.moves_to(heap, self.engine.table.value(heap) ^ change);
                    each_heap(heaps, moves_in).map($move::of)
                }

                fn census(&self, _: Internal) -> impl Census<[N], u64> {
                    census::row::<N, _>(&self.engine.table)
                }
            }
        };
    };
}
pub(in crate::games) use game_by_table;
