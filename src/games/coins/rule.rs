//! What each coin game allows a single head, and what that head is worth.

use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;
use core::iter;

use num_bigint::BigUint;

use super::runs::Runs;
use super::turn::Turn;
use crate::games::LimitError;
use crate::size::{Arith, Digits, HeapSize, Span, roomy};
use crate::theory::census::tally_by_listing;
use crate::theory::count::Tally;
use crate::theory::fallible::filter_map;
use crate::theory::{Census, Checked, IllegalMove, Nimber, Window};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::games) enum Rule {
    TurningTurtles,
    Twins,
    MockTurtles,
    Ruler,
    Runs(Runs),
}

/// Each rule lists in a way of its own.
type List<'a, T> = Box<dyn Iterator<Item = T> + Send + 'a>;

impl Rule {
    /// The value of one head.
    #[inline]
    pub(super) fn value<N: HeapSize>(&self, place: &N) -> Nimber<N::Roomier> {
        let n = roomy(place);
        Nimber(match self {
            Self::TurningTurtles => add(&n, &1.into()),
            Self::Twins => n,
            Self::MockTurtles => add(&n, &n).or(&u8::from(!is_odious(place)).into()),
            Self::Ruler => gray(&add(&n, &1.into())).xor(&gray(&n)),
            Self::Runs(runs) => runs.value(place).cast().expect("values have 64 bits or more"),
        })
    }

    /// A value that no head up to `last` exceeds.
    pub(super) fn largest<N: HeapSize>(&self, last: &N) -> N::Roomier {
        match self {
            Self::Ruler => add(&Arith::ones(add(&roomy(last), &1.into()).bit_len() - 1), &1.into()),
            Self::Runs(runs) => {
                runs.largest_up_to(last).cast().expect("values have 64 bits or more")
            }
            _ => self.value(last).0,
        }
    }

    /// The xor of the values of the coins that a legal move turns.
    pub(super) fn change<N: HeapSize>(&self, turn: &Turn<N>) -> Nimber<N::Roomier> {
        match (self, turn.runs()) {
            (Self::Ruler, [[first, last]]) => {
                Nimber(gray(&roomy(first)).xor(&gray(&roomy(last)))) + self.value(last)
            }
            _ => turn.places().map(|place| self.value(&place)).sum(),
        }
    }

    /// The moves whose highest coin is `head`.
    pub(super) fn turns<N: HeapSize>(&self, head: N) -> List<'_, Turn<N>> {
        let (alone, pairs) =
            (iter::once(Turn::run(head.clone(), head.clone())), pairs(head.clone()));
        match self {
            Self::TurningTurtles => Box::new(alone.chain(pairs)),
            Self::Twins => Box::new(pairs),
            Self::MockTurtles => {
                Box::new(alone.chain(pairs).chain(below(&head).flat_map(move |b| {
                    let head = head.clone();
                    below(&b).map(move |c| Turn::generic([c, b.clone(), head.clone()]))
                })))
            }
            Self::Ruler => {
                Box::new(alone.chain(below(&head).map(move |first| Turn::run(first, head.clone()))))
            }
            Self::Runs(runs) => Box::new(runs.turns(head, |_| true)),
        }
    }

    /// Those of the `turns` that have this `change`, in the same order.
    pub(super) fn turns_by<N: HeapSize>(
        &self,
        head: N,
        change: Nimber<N::Roomier>,
    ) -> List<'_, Turn<N>> {
        // What the other coins must add up to.
        let Nimber(rest) = self.value(&head) + change.clone();
        let with = |other: Option<N>| {
            other.filter(|other| *other < head).map(|other| Turn::generic([other, head.clone()]))
        };
        let half = || rest.quotient(&2.into()).cast::<N>();
        let only = match self {
            Self::TurningTurtles | Self::MockTurtles if rest.is_zero() => {
                Some(Turn::generic([head]))
            }
            Self::TurningTurtles => with(rest.minus(&1.into()).cast()),
            Self::Twins => with(rest.cast()),
            Self::MockTurtles if is_odious(&rest) => with(half()),
            Self::MockTurtles => {
                return Box::new(
                    half().into_iter().flat_map(move |xor| triples(head.clone(), xor)),
                );
            }
            // The values below a place add up to its Gray code.
            Self::Ruler => {
                let first = from_gray(rest.xor(&gray(&roomy(&head)))).cast();
                first.filter(|first| *first <= head).map(|first| Turn::run(first, head))
            }
            Self::Runs(runs) => {
                let change = change.0.cast();
                return Box::new(runs.turns(head, move |sum| Some(sum) == change));
            }
        };
        Box::new(only.into_iter())
    }

    /// The places up to `last` whose values are in `window`, in ascending order.
    pub(super) fn places_in<N: HeapSize>(
        &self,
        last: &N,
        window: Window<N::Roomier>,
    ) -> List<'_, N> {
        let (bound, last) = (self.largest(last), last.clone());
        let places: List<'_, N::Roomier> = match self {
            Self::TurningTurtles => {
                Box::new(window.values(bound).filter_map(|value| value.checked_minus(&1.into())))
            }
            Self::Twins => Box::new(window.values(bound)),
            Self::MockTurtles => Box::new(
                window.values(bound).filter(is_odious).map(|value| value.quotient(&2.into())),
            ),
            Self::Ruler => Box::new(ruler_places(&window, &bound)),
            Self::Runs(_) => {
                let holds = move |place: &N| window.holds(&self.value(place).0);
                return Box::new(Span::up_to(&last).filter(holds));
            }
        };
        Box::new(places.map_while(move |place| place.cast().filter(|place| *place <= last)))
    }

    pub(super) fn check_place<N: HeapSize>(&self, place: &N) -> Result<(), LimitError> {
        if let Self::Runs(runs) = self { runs.index(place).map(drop) } else { Ok(()) }
    }

    /// Checks that a move may turn these coins, and gives the highest.
    pub(super) fn check_turn<'a, N: HeapSize>(
        &self,
        turn: &'a Turn<N>,
    ) -> Result<&'a N, IllegalMove> {
        let refuse = |what: &str| IllegalMove::Other(format!("you must turn {what}"));
        let [_, highest] = turn.runs().last().ok_or_else(|| refuse("at least 1 coin"))?;
        match (self, turn.count()) {
            (Self::TurningTurtles, 3..) => Err(refuse("1 or 2 coins")),
            (Self::Twins, 1 | 3..) => Err(refuse("exactly 2 coins")),
            (Self::MockTurtles, 4..) => Err(refuse("1, 2 or 3 coins")),
            (Self::Runs(runs), _) if runs.index(highest).is_err() => {
                Err(refuse(&format!("coins in the row, which ends at place {}", runs.row() - 1)))
            }
            (Self::Ruler | Self::Runs(_), _) if turn.runs().len() > 1 => {
                Err(refuse("coins that lie side by side"))
            }
            (Self::Runs(runs), count) if runs.lengths.binary_search(&count).is_err() => {
                Err(refuse(&format!("a run of a listed length, and {count} is not one")))
            }
            _ => Ok(highest),
        }
    }
}

impl<N: HeapSize> Census<N, N::Roomier> for &Rule {
    fn bound(self, last: &N) -> Option<N::Roomier> {
        self.check_place(last).ok().map(|()| self.largest(last))
    }

    fn positions_in(
        self,
        last: &N,
        window: Window<N::Roomier>,
    ) -> impl Iterator<Item = Checked<(N, N::Roomier)>> {
        let places = self.check_place(last).map(|()| self.places_in(last, window));
        filter_map(places.map_err(Into::into), |place| {
            Ok(Some((place.clone(), self.value(&place).0)))
        })
    }

    fn tallies(self, limits: &[&N]) -> Checked<Vec<Tally>> {
        let tally: fn(BigUint) -> Tally = match self {
            Rule::Twins => |places| Tally::of_layers([(places, 1.into())]),
            Rule::TurningTurtles => {
                |places| Tally::of_layers([(1u8.into(), (-1).into()), (places + 1u8, 1.into())])
            }
            Rule::Ruler => |places| {
                let count = |bit| (&places >> bit) - (&places >> (bit + 1));
                Tally::of_counts((0..places.bits()).map(|bit| (BigUint::one() << bit, count(bit))))
            },
            Rule::MockTurtles | Rule::Runs(_) => return tally_by_listing(self, limits),
        };
        Ok(limits.iter().map(|last| tally(&*last.as_big() + 1u8)).collect())
    }
}

#[inline]
fn add<V: HeapSize>(a: &V, b: &V) -> V {
    a.plus(b).expect("values have a width with room for them")
}

/// Whether a number has an odd count of ones.
#[inline]
pub(super) fn is_odious<N: HeapSize>(number: &N) -> bool {
    match number.digits() {
        Digits::Word(word) => word.count_ones() % 2 == 1,
        Digits::DoubleWord(words) => words.count_ones() % 2 == 1,
        Digits::Many => number.as_big().count_ones() % 2 == 1,
    }
}

/// The Gray code of n + 1 differs from that of n in the lowest set bit of n + 1.
#[inline]
fn gray<V: HeapSize>(number: &V) -> V {
    number.quotient(&2.into()).xor(number)
}

fn from_gray<V: HeapSize>(mut number: V) -> V {
    for bit in (1..number.bit_len()).rev() {
        number.put_bit(bit - 1, number.has_bit(bit - 1) != number.has_bit(bit));
    }
    number
}

/// The places below `place`, from the highest down.
fn below<N: HeapSize>(place: &N) -> impl Iterator<Item = N> + use<N> {
    let before = |place: &N| place.checked_minus(&N::one());
    iter::successors(before(place), before)
}

fn pairs<N: HeapSize>(head: N) -> impl Iterator<Item = Turn<N>> {
    below(&head).map(move |other| Turn::generic([other, head.clone()]))
}

/// `head` with two lower places of this `xor`, which is not 0. The higher one has its top bit.
fn triples<N: HeapSize>(head: N, xor: N) -> impl Iterator<Item = Turn<N>> {
    let top = xor.bit_len() - 1;
    let before = move |place: &N| {
        let next = place.checked_minus(&N::one())?;
        if next.has_bit(top) {
            return Some(next);
        }
        next.or(&N::ones(top + 1)).xor(&N::ones(top + 1)).checked_minus(&N::one())
    };
    iter::successors(before(&head), before)
        .map(move |higher| Turn::generic([higher.clone().xor(&xor), higher, head.clone()]))
}

/// Ruler has the value 2ᵏ at place 2ᵏ − 1, and at every 2ᵏ⁺¹ places from there.
fn ruler_places<V: HeapSize>(window: &Window<V>, bound: &V) -> impl Iterator<Item = V> + use<V> {
    let values = (0..bound.bit_len()).map(|bit| add(&V::ones(bit), &V::one()));
    let wanted = values.filter(|value| window.holds(value));
    let mut next: Vec<_> =
        wanted.map(|value| (value.minus(&V::one()), add(&value, &value))).collect();
    iter::from_fn(move || {
        let (place, stride) = next.iter_mut().min()?;
        Some(core::mem::replace(place, add(place, stride)))
    })
}
