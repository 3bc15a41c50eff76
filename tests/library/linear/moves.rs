//! Lists of legal moves where a scan would not end, and moves that outgrow their width.

use impartial::*;

use super::games::*;
use super::{N, rules};
use crate::common::erased::{all, first};
use crate::common::universe::Within;
use crate::common::{big, googol, panic_message};

#[test]
fn moves_are_lazy_at_any_size() {
    assert_eq!(first(3, rules(WYTHOFF).moves(&[N, N])), [[0, 0], [0, N], [1, 1]]);
    let last = rules("n -> n - k if k <= 2").into_width().moves(&[googol()]).last();
    assert_eq!(last, Some(vec![googol() - 1u8]));
    let top = rules("n -> n - 2k if k <= 2").into_width::<u128>();
    assert_eq!(all(top.moves(&[u128::MAX])), [[u128::MAX - 4], [u128::MAX - 2]]);
}

#[test]
fn no_list_scans_values_that_only_fractions_allow() {
    // Whatever k is, a multiple of 3 must lie just above n.
    let thin = rules("n -> n - k if n < 3l - 3m < n + 2, l > 5k, 2m > 7k for l, m >= 1");
    assert!(thin.is_terminal(&[N]) && thin.is_terminal(&[N - 1]));
    assert_eq!(first(2, thin.moves(&[N - 2])), [[0], [1]]);

    // The numbers 7k + 11l have gaps up to 77.
    let coins = rules("n -> 7k + 11l if 7k + 11l < n");
    let plain =
        (1..100).filter(|sum| (1..=sum / 7).any(|k| sum > &(7 * k) && (sum - 7 * k) % 11 == 0));
    let plain: Vec<_> = plain.map(|sum| vec![sum]).collect();
    assert_eq!(first(plain.len(), coins.moves(&[N])), plain);
    assert_eq!(coins.check_move(&[N], &vec![77]), Err(IllegalMove::NotAllowed));
    assert_eq!(coins.check_move(&[N], &vec![N - 1]), Ok(()));
}

#[test]
fn a_witness_needs_no_bound() {
    let odd = rules(
        "n -> n - 1 if n = 2k - 2l + 1 for k, l >= 1 | n - 2 if k > n, 3l > 2k for k, l >= 1",
    );
    assert_eq!(all(odd.moves(&[N])), [[N - 2]]);
    assert_eq!(all(odd.moves(&[N + 1])), [[N - 1], [N]]);
    assert_eq!(all(odd.solve().unwrap().p_positions(&[12])).concat(), [0, 3, 4, 7, 8, 11, 12]);
}

#[test]
fn a_move_past_the_width_ends_a_list() {
    let wide = rules(FIBONACCI).solve().unwrap();
    let (narrow, overflow) =
        (wide.clone().into_width::<u8>(), QueryError::from(LimitError::Overflow));
    let fit = |left: Vec<u64>| -> Result<Vec<u8>, _> {
        left.iter().map(|&heap| heap.try_into().map_err(|_| overflow.clone())).collect()
    };
    for [n, cap] in [25u8, 2].within().into_iter().map(|[n, cap]| [255 - n, 255 - 64 * cap]) {
        let (heaps, true_heaps) = ([n, cap], [n.into(), cap.into()]);
        assert_eq!(narrow.outcome(&heaps), wide.outcome(&true_heaps));
        let mut wins = all(wide.winning_moves(&true_heaps).map(fit));
        let good =
            if wins.is_empty() { all(wide.moves(&true_heaps).map(fit)) } else { wins.clone() };
        let best = good.iter().find(|mv| mv.is_ok()).unwrap_or(&good[0]);
        assert_eq!(narrow.checked_best_move(&heaps), best.clone().map(Some));
        wins.truncate(wins.iter().position(Result::is_err).map_or(usize::MAX, |at| at + 1));
        assert_eq!(all(narrow.checked_winning_moves(&heaps)), wins);
    }

    let (max, huge) = (big(u128::MAX), wide.clone().into_width());
    let wide = wide.into_width();
    assert_eq!(wide.checked_winning_moves(&[u128::MAX; 2]).next(), Some(Err(overflow)));
    assert_eq!(huge.winning_move(&[max.clone(), max.clone()]), Some(vec![big(0u8), max * 2u8]));
}

#[test]
fn no_move_is_cut_short_and_the_best_is_one_that_fits() {
    let text = "(x, y) -> (x - 1, y + 2) | (x, y - 1)";
    let (rules, overflow) = (rules(text).into_width::<u8>(), LimitError::Overflow);
    let (game, solver) = (rules.solve().unwrap(), Solver::new(&rules));
    assert_eq!(panic_message(|| rules.moves(&[1, 255]).next()), overflow.to_string());
    assert_eq!(panic_message(|| game.winning_moves(&[1, 254]).next()), overflow.to_string());
    assert_eq!(rules.check_move(&[1, 255], &vec![0]), Err(IllegalMove::NotAllowed));
    assert!(!Heaps(&rules).is_terminal(&[vec![1, 255]]));

    assert_eq!(
        [game.best_move(&[1, 254]), solver.best_move(&[1, 254])],
        [Some(vec![1, 253]), Some(vec![1, 253])]
    );
    assert_eq!(
        (game.outcome(&[1, 255]), game.best_move(&[1, 255])),
        (Outcome::Lose, Some(vec![1, 254]))
    );
    assert_eq!(solver.checked_outcome(&[1, 255]), Err(overflow.into()));

    let mut board = text.parse::<AnyGame<u8>>().unwrap().board(&[1, 254]).unwrap();
    assert_eq!(all(board.moves()), [AnyMove::Leave(vec![1, 253])]);
    assert_eq!(board.strongest_move(), Ok(Some(AnyMove::Leave(vec![1, 253]))));
    board.set_heaps(&[1, 255]).unwrap();
    assert_eq!(board.strongest_move(), Ok(Some(AnyMove::Leave(vec![1, 254]))));

    // Half of all the moves are passed over at once.
    let lost = 12_200_160_415_121_876_738;
    let game = super::rules(FIBONACCI).solve().unwrap();
    assert_eq!(game.best_move(&[lost, lost - 1]), Some(vec![lost - u64::MAX / 2, u64::MAX - 1]));
}

#[test]
fn another_number_of_heaps_is_an_error() {
    let game = rules(WYTHOFF).solve().unwrap();
    for heaps in [&[][..], &[1], &[1, 2, 3]] {
        let limit = LimitError::WrongHeapCount { expected: 2, given: heaps.len() };
        let error = QueryError::Limit(limit.clone());
        assert_eq!(game.checked_outcome(heaps), Err(error.clone()));
        assert_eq!(game.checked_best_move(heaps), Err(error.clone()));
        assert_eq!(game.checked_count_p_positions(heaps), Err(error.clone()));
        assert_eq!(all(game.checked_winning_moves(heaps)), [Err(error.clone())]);
        assert_eq!(all(game.checked_p_positions(heaps)), [Err(error.clone())]);
        assert_eq!(Solver::new(&game).checked_outcome(heaps), Err(error));
        assert_eq!(game.check_move(heaps, &vec![0, 0]), Err(IllegalMove::Limit(limit)));
        assert_eq!(game.check_move(&[5, 5], &heaps.to_vec()), Err(IllegalMove::NotAllowed));
    }
}
