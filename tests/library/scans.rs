//! The default methods that try moves or positions one by one, where those are too many.

use std::iter::repeat_n;

use impartial::*;

use crate::erased::{all, erased_splits, first};
use crate::tables::panic_message;

const HUGE: u64 = 10u64.pow(18);

/// A heap, and so many bytes that only make each try count for more, which keeps the tests quick.
type Padded<const BYTES: usize> = (u64, [u8; BYTES]);

/// Take at most half of the heap, with formulas for the outcome and the value alone.
#[derive(Clone, Copy)]
struct AtMostHalf<const BYTES: usize, const IS_LAZY: bool>;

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

fn needs(method: &'static str) -> LimitError {
    LimitError::TooManyToTry { method: Some(method) }
}

fn ends_by_naming_the_method<const BYTES: usize>() {
    let (game, at) = (AtMostHalf::<BYTES, false>, |heap| (heap, [0; BYTES]));
    let error = needs("Game::winning_moves");
    assert_eq!(game.checked_winning_move(&at(HUGE)), Err(error.clone().into()));
    assert_eq!(panic_message(|| game.best_move(&at(HUGE))), error.to_string());
    assert!(error.to_string().ends_with("override `Game::winning_moves`"));
    assert_eq!(game.checked_best_move(&at((1 << 59) - 1)), Ok(Some(1)));
    assert_eq!(game.checked_winning_move(&at((1 << 59) + 9)), Ok(Some(10)));
    let in_sum = Heaps(game).checked_winning_move(&[at(HUGE)]);
    assert_eq!(in_sum, Err(needs("Grundy::moves_to_value").into()));

    let mut position = at(HUGE);
    let refusal = Err(IllegalMove::Limit(needs("Rules::check_move")));
    assert_eq!(Solver::new(game).play(&mut position, &(HUGE / 2)), refusal);
    assert_eq!((game.play(&mut position, &7), position.0), (Ok(()), HUGE - 7));
    assert!(game.checked_p_positions(&at(HUGE)).eq([Err(needs("Rules::positions").into())]));

    let lazy = AtMostHalf::<BYTES, true>;
    let mut lost = all(lazy.checked_p_positions(&at(HUGE)).map(|found| Ok(found?.0)));
    assert_eq!(lost.pop(), Some(Err(QueryError::from(needs("Game::p_positions")))));
    assert!(lost.len() > 15 && (0..).zip(lost).all(|(bits, heap)| heap == Ok((1 << bits) - 1)));
    let count = lazy.checked_count_p_positions(&at(HUGE));
    assert_eq!(count, Err(needs("Game::checked_count_p_positions").into()));
    assert_eq!(lazy.checked_count_p_positions(&at(1000)), Ok(10u8.into()));

    // No position of the huge heap is tried without a limit, though the small one matches few.
    let too_many = QueryError::from(LimitError::TooManyToTry { method: None });
    let limit = [at(HUGE), at(2)];
    assert_eq!(Heaps(lazy).checked_p_positions(&limit).last(), Some(Err(too_many.clone())));
    assert_eq!(Heaps(lazy).checked_count_p_positions(&limit), Err(too_many));
}

#[test]
#[ignore = "slow: run with --ignored"]
fn a_long_position_with_no_formula_gets_an_answer_or_the_method_to_override() {
    ends_by_naming_the_method::<12_000>();
}

#[test]
#[ignore = "slow: run with --ignored"]
fn a_plain_heap_with_no_formula_gets_an_answer_or_the_method_to_override() {
    ends_by_naming_the_method::<0>();
}

/// One heap of Nim, whose outcome asks the default list of moves. It knows no heap of 2.
struct Recursive;

impl Rules for Recursive {
    type Position = u64;
    type Move = u64;
    type Convention = NormalPlay;

    fn moves(&self, &heap: &u64) -> impl Iterator<Item = u64> {
        1..=heap
    }

    fn play_unchecked(&self, heap: &mut u64, take: &u64) {
        *heap -= take;
    }

    fn check_position(&self, &heap: &u64) -> Result<(), LimitError> {
        if heap == 2 { Err(LimitError::NotSettled { heap }) } else { Ok(()) }
    }
}

impl Game for Recursive {
    fn outcome(&self, &heap: &u64) -> Outcome {
        self.check_position(&heap).unwrap();
        Outcome::lose_if(heap < 2 && self.winning_move(&heap).is_none())
    }
}

#[test]
fn a_limit_is_found_after_any_number_of_moves() {
    let error = Err(LimitError::NotSettled { heap: 2 }.into());
    assert_eq!(Recursive.checked_winning_move(&10_000), error);
    assert_eq!(Recursive.checked_best_move(&10_000), error);
    assert_eq!(Recursive.checked_winning_move(&1), Ok(Some(1)));
}

/// HackerRank, "Stone Division": replace a heap by k equal ones, for an allowed k that divides it.
#[test]
fn a_move_with_a_billion_parts_is_an_error() {
    let division = |counts: &'static [u64]| {
        Splitting::new(erased_splits(move |&heap: &u64| {
            let counts = counts.iter().filter(move |&count| heap % count == 0);
            counts.map(move |count| repeat_n(heap / count, *count as usize))
        }))
    };
    assert_eq!(Solver::new(division(&[2, 3, 5])).checked_outcome(&[15]), Ok(Outcome::Lose));

    let rules = Splitting::new(|&heap: &u64| (heap > 1).then(|| repeat_n(1, heap as usize)));
    let (heaps, error) = ([1_000_000_001], LimitError::TooManyParts { max_parts: 1 << 22 });
    let solver = Solver::new(rules);
    let errors = [
        solver.checked_outcome(&heaps).err(),
        solver.checked_best_move(&heaps).err(),
        solver.checked_strongest_move(&heaps).err(),
        solver.checked_count_p_positions(&heaps).err(),
        Loopy::new(Misere(Sum(Heaps(rules), Bash::new(1))), &(vec![heaps.into()], 1)).err(),
    ];
    assert!(errors.iter().all(|found| *found == Some(error.clone().into())), "{errors:?}");
    assert_eq!(panic_message(|| first(1, rules.moves(&heaps))), error.to_string());
    assert_eq!(rules.after(&heaps, &InHeap { heap: 0, mv: vec![1] }), Err(IllegalMove::NotAllowed));

    let wide = solver.with_max_moves(100).checked_outcome(&[10_000]);
    assert_eq!(wide, Err(QueryError::TooManyMoves { max_moves: 100 }));
}
