//! Lists of legal moves where a scan would not end, and moves that outgrow their width.

use impartial::*;

use super::games::*;
use super::{N, rules};
use crate::common::erased::{all, first};
use crate::common::universe::Within;
use crate::common::{big, googol};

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
    let thin = rules("n -> n - k if n < 3l - 3m < n + 2, l > 5k, 2m > 7k");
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
    let odd =
        rules("n -> n - 1 if n = 2k - 2l + 1 | n - 2 if k > n, 3l > 2k | n - 3 if 2k = 2l + 1");
    assert_eq!(all(odd.moves(&[N])), [[N - 2]]);
    assert_eq!(all(odd.moves(&[N + 1])), [[N - 1], [N]]);
    assert_eq!(all(odd.solve().unwrap().p_positions(&[12])).concat(), [0, 3, 4, 7, 8, 11, 12]);
}

#[test]
fn a_move_past_the_width_is_listed_and_refused() {
    let wide = rules(FIBONACCI).solve().unwrap();
    let (narrow, overflow) = (wide.clone().into_width::<u8>(), LimitError::Overflow.into());
    let cut = |left: Vec<u64>| left.iter().map_while(|&heap| heap.try_into().ok()).collect();
    for [n, cap] in [25u8, 2].within().into_iter().map(|[n, cap]| [255 - n, 255 - 64 * cap]) {
        let (heaps, true_heaps) = ([n, cap], [n.into(), cap.into()]);
        assert_eq!(narrow.outcome(&heaps), wide.outcome(&true_heaps));
        let wins: Vec<Vec<u8>> = all(wide.winning_moves(&true_heaps).map(cut));
        assert_eq!(all(narrow.winning_moves(&heaps)), wins);
        assert_eq!(all(narrow.moves(&heaps)), all(wide.moves(&true_heaps).map(cut)));
        for left in narrow.moves(&heaps).step_by(16) {
            let fits = if left.len() == 2 { Ok(()) } else { Err(IllegalMove::Overflow) };
            assert_eq!(narrow.check_move(&heaps, &left), fits);
        }
    }

    let mut heaps = vec![255, 255];
    assert_eq!(narrow.play(&mut heaps, &vec![0]), Err(IllegalMove::Overflow));
    assert_eq!(narrow.play(&mut heaps, &vec![200]), Err(IllegalMove::NotAllowed));
    assert_eq!(all(narrow.checked_winning_moves(&heaps)), [Err(QueryError::clone(&overflow))]);
    assert_eq!(narrow.checked_best_move(&[233, 232]), Err(overflow.clone()));
    assert_eq!(Solver::new(&narrow).checked_outcome(&heaps), Err(overflow));

    let (max, huge) = (big(u128::MAX), wide.clone().into_width());
    assert_eq!(wide.into_width().winning_move(&[u128::MAX; 2]), Some(vec![0]));
    assert_eq!(huge.winning_move(&[max.clone(), max.clone()]), Some(vec![big(0u8), max * 2u8]));
}

#[test]
#[should_panic = "too large for its integer type"]
fn an_unchecked_move_past_the_width_panics() {
    rules(FIBONACCI).play_unchecked(&mut vec![u64::MAX; 2], &vec![0]);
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
