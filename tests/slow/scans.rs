//! Default methods at their limit.

use impartial::*;

use crate::common::erased::all;
use crate::common::half::AtMostHalf;
use crate::common::panic_message;

const HUGE: u64 = 10u64.pow(18);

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
fn a_long_position_with_no_formula_gets_an_answer_or_the_method_to_override() {
    ends_by_naming_the_method::<12_000>();
}

#[test]
fn a_plain_heap_with_no_formula_gets_an_answer_or_the_method_to_override() {
    ends_by_naming_the_method::<0>();
}
