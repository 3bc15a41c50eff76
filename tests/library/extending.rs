//! The traits as another crate implements them, and what the compiler must refuse.

use std::cell::Cell;

use impartial::*;

use crate::common::laws::{game_laws, grundy_laws};
use crate::common::plain;

/// Take 1 or 2 from one of two heaps. It counts the positions whose moves it lists.
#[derive(Debug, Default)]
struct OneOrTwo {
    listed: Cell<u64>,
    uses_parts: bool,
    sorts: bool,
}

impl Rules for OneOrTwo {
    type Position = [u64; 2];
    type Move = (usize, u64);
    type Convention = NormalPlay;

    fn moves(&self, heaps: &[u64; 2]) -> impl Iterator<Item = (usize, u64)> {
        self.listed.set(self.listed.get() + 1);
        [(0, 1), (0, 2), (1, 1), (1, 2)].into_iter().filter(|&(heap, take)| take <= heaps[heap])
    }

    fn play_unchecked(&self, heaps: &mut [u64; 2], &(heap, take): &(usize, u64)) {
        heaps[heap] -= take;
    }

    fn parts(&self, &[a, b]: &[u64; 2]) -> Option<Vec<[u64; 2]>> {
        self.uses_parts.then(|| vec![[0, a], [0, b]])
    }

    fn canonicalize(&self, heaps: &mut [u64; 2]) {
        if self.sorts {
            heaps.sort_unstable();
        }
    }

    fn canonicalize_is_symmetry(&self) -> bool {
        true
    }
}

impl Game for OneOrTwo {
    fn outcome(&self, heaps: &[u64; 2]) -> Outcome {
        self.grundy(heaps).outcome()
    }
}

impl Grundy for OneOrTwo {
    type Value = u8;

    fn grundy(&self, [a, b]: &[u64; 2]) -> Nimber<u8> {
        Nimber((a % 3) as u8 ^ (b % 3) as u8)
    }
}

fn one_or_two(heaps: &[u64; 2]) -> Vec<[u64; 2]> {
    plain::heaps(plain::takes([1, 2]))(&heaps.to_vec())
        .iter()
        .map(|left| [left[0], left[1]])
        .collect()
}

/// Take 2, on heaps up to `last`. It lists every heap, though play reaches only every other one.
#[derive(Debug)]
struct Twos {
    is_lazy: bool,
    last: u64,
}

impl Rules for Twos {
    type Position = u64;
    type Move = u64;
    type Convention = NormalPlay;

    fn moves(&self, &heap: &u64) -> impl Iterator<Item = u64> {
        (heap >= 2).then_some(2).into_iter()
    }

    fn play_unchecked(&self, heap: &mut u64, take: &u64) {
        *heap -= take;
    }

    fn check_position(&self, &heap: &u64) -> Result<(), LimitError> {
        let past = LimitError::PastTable { heap: heap.into(), limit: self.last };
        if heap <= self.last { Ok(()) } else { Err(past) }
    }

    fn positions(&self, &limit: &u64) -> impl Iterator<Item = u64> {
        0..=limit
    }

    fn positions_are_lazy(&self) -> bool {
        self.is_lazy
    }
}

impl Game for Twos {
    fn outcome(&self, heap: &u64) -> Outcome {
        Outcome::lose_if(heap % 4 < 2)
    }
}

#[test]
fn a_formula_of_your_own_obeys_the_laws_alone_and_in_a_sum() {
    grundy_laws(OneOrTwo::default(), [7, 8], one_or_two);
    let sum = Sum(OneOrTwo::default(), Nim::new());
    grundy_laws(sum, ([4, 3], vec![5]), plain::sum(one_or_two, plain::nim()));
    game_laws(Twos { is_lazy: true, last: 30 }, 30, plain::takes([2]));
}

#[test]
fn a_limit_of_your_own_is_checked() {
    let game = Twos { is_lazy: true, last: 30 };
    let past = Err(LimitError::PastTable { heap: 31u8.into(), limit: 30 }.into());
    assert_eq!(game.checked_outcome(&31), past);
    assert_eq!(Solver::new(game).checked_outcome(&31), past);
}

#[test]
fn parts_and_symmetry_save_work_and_change_no_answer() {
    let listed = [(false, false), (false, true), (true, true)].map(|(uses_parts, sorts)| {
        let rules = || OneOrTwo { uses_parts, sorts, ..OneOrTwo::default() };
        grundy_laws(Solver::new(rules()), [7, 8], one_or_two);
        game_laws(Solver::new(Misere(rules())), [7, 8], one_or_two);
        let solver = Solver::new(rules());
        assert_eq!(solver.grundy(&[61, 62]), Nimber(3));
        solver.rules().listed.get()
    });
    assert!(listed.is_sorted_by(|a, b| a > b), "{listed:?}");
}

#[test]
fn lazy_positions_are_listed_up_to_any_limit() {
    let solver = |is_lazy| Solver::new(Twos { is_lazy, last: u64::MAX }).with_max_positions(1000);
    assert!(solver(true).p_positions(&u64::MAX).take(4).eq([0, 1, 4, 5]));
    assert!(Heaps(solver(true)).p_positions(&[u64::MAX]).take(2).eq([[0], [1]]));
    assert!(solver(false).p_positions(&6).eq([0, 1, 4, 5]));
    let refusal = solver(false).checked_p_positions(&u64::MAX).next();
    assert_eq!(refusal, Some(Err(QueryError::TooManyPositions { max_positions: 1000 })));
}

#[test]
fn the_default_positions_are_walked_once() {
    let solver = Solver::new(Misere(OneOrTwo::default()));
    let Misere(rules) = solver.rules();
    let losses = solver.p_positions(&[9, 9]).count();
    rules.listed.set(0);
    // All is solved by now, so only the walk lists moves.
    assert_eq!((solver.p_positions(&[9, 9]).count(), rules.listed.get()), (losses, 100));
}

/// Whether a type has a trait. An inherent constant wins over that of a trait, where it applies.
macro_rules! has {
    ($type:ty: $bound:path) => {{
        struct Probe<T>(std::marker::PhantomData<T>);
        #[allow(dead_code, reason = "only one of the two constants is chosen")]
        trait Lacks {
            const HAS: bool = false;
        }
        impl<T> Lacks for Probe<T> {}
        #[allow(dead_code, reason = "only one of the two constants is chosen")]
        impl<T: $bound> Probe<T> {
            const HAS: bool = true;
        }
        Probe::<$type>::HAS
    }};
}

/// Each pair is a type that must have the trait, and its misère twin that must not.
#[test]
fn misere_values_do_not_add() {
    let pairs = [
        [has!(Sum<Bash, Nim>: Game), has!(Misere<Sum<Bash, Nim>>: Game)],
        [has!(Sum<Bash, Nim>: Rules), has!(Sum<Misere<Bash>, Nim>: Rules)],
        [has!(Heaps<Bash>: Rules), has!(Heaps<Misere<Bash>>: Rules)],
        [has!(Solver<Nim>: Grundy), has!(Solver<Matches>: Grundy)],
        [has!(Misere<&Nim>: Game), has!(Misere<&OctalTable>: Game)],
        [has!(Misere<Heaps<Box<Bash>>>: Game), has!(Misere<Heaps<WythoffTable>>: Game)],
        [has!(Misere<Heaps<&Subtraction>>: Game), has!(Misere<Heaps<OneOrTwo>>: Game)],
    ];
    assert_eq!(pairs, [[true, false]; 7]);
}
