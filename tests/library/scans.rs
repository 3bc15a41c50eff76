//! The default methods that try moves or positions one by one, where those are too many.

use std::iter::repeat_n;

use impartial::*;

use crate::common::erased::{erased_splits, first};
use crate::common::panic_message;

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
