//! `Tabulated` and `sieve`, against plain recursion and known answers.

use std::collections::BTreeMap;
use std::iter;

use fastrand::Rng;
use impartial::solver::sieve_closed;
use impartial::*;

use crate::common::erased::erased;
use crate::common::laws::{game_laws, grundy_laws};
use crate::common::plain;
use crate::common::universe::Within;
use crate::common::*;

/// Each position of a box, with up to `most` moves to any earlier ones.
fn random_graph<P: Within + Ord>(limit: &P, most: usize, random: &mut Rng) -> BTreeMap<P, Vec<P>> {
    let positions = limit.within();
    let options = |place: usize| {
        let mut earlier = positions[..place].to_vec();
        random.shuffle(&mut earlier);
        earlier.truncate(random.usize(..=most));
        earlier
    };
    positions.iter().cloned().zip((0..).map(options)).collect()
}

fn check_random_graphs<P: TablePosition + Within>(limit: impl Fn(&mut Rng) -> P) {
    for seed in 0..24 {
        let random = &mut Rng::with_seed(seed);
        let limit = limit(random);
        let graph = random_graph(&limit, [1, 2, 5, 40][seed as usize % 4], random);
        let options = |position: &P| graph[position].clone();

        let table = Tabulated::from_fn(&limit, erased(options)).unwrap();
        grundy_laws(&table, limit, options);
        let misere = Tabulated::new(Misere(Successors::new(options)), &limit).unwrap();
        game_laws(misere, limit, options);

        let predecessors =
            |to: &P| Vec::from_iter(graph.keys().copied().filter(|from| graph[from].contains(to)));
        let lost = Ok(table.p_positions(&limit).collect());
        assert_eq!(sieve_closed(&limit, predecessors), lost, "{seed}");
        let plain = sieve(&limit, predecessors);
        assert!(plain == lost || matches!(plain, Err(TableError::RaisesHeap { .. })), "{seed}");
    }
}

#[test]
fn random_graphs_agree_with_recursion() {
    check_random_graphs(|random| random.u64(..140));
    check_random_graphs(|random| [random.u64(..12), random.u64(..12)]);
    check_random_graphs(|random| [(); 3].map(|()| random.u64(..5)));
    check_random_graphs(|_| [0u64; 0]);
}

#[test]
fn values_pass_64_and_255_anywhere_in_a_table() {
    for limit in (62..=67).chain(253..=258) {
        let nim = Tabulated::from_fn(&limit, erased(|&n: &u64| 0..n)).unwrap();
        assert!(nim.values().eq((0..=limit).map(Nimber)), "{limit}");
        assert_eq!(Heaps(&nim).count_p_positions(&[limit; 2]), (limit + 1).into());
    }
    for most in [64, 254, 255, 256] {
        let takes = erased(move |&n: &u64| n.saturating_sub(most)..n);
        let bash = Tabulated::from_fn(&600, takes).unwrap();
        assert!(bash.values().eq((0..=600).map(|n| Nimber(n % (most + 1)))), "{most}");
    }
    for last in [100, 300] {
        let stays = erased(move |&n: &u64| 0..n + u64::from(n == last));
        let error = TableError::NotDown { from: last, to: last };
        assert_eq!(Tabulated::from_fn(&400, stays).unwrap_err(), error);
    }
}

#[test]
fn any_rules_can_be_tabulated_and_added() {
    grundy_laws(Tabulated::new(Wythoff::new(), &[9, 14]).unwrap(), [9, 14], plain::wythoff(1));
    let misere = Tabulated::new(Misere(Fraenkel::new(2).unwrap()), &[14, 9]).unwrap();
    game_laws(misere, [14, 9], plain::wythoff(2));

    let half = |&n: &u64| Vec::from_iter(n.div_ceil(2)..n);
    let table = Tabulated::from_fn(&12, erased(half)).unwrap();
    grundy_laws(Heaps(&table), vec![7, 12, 4], plain::heaps(half));
    grundy_laws(Sum(&table, Bash::new(3)), (12, 9), plain::sum(half, plain::takes(1..=3)));
}

#[test]
fn the_sieve_skips_whole_words_of_wins() {
    for limit in [0, 1, 62, 63, 64, 65, 127, 128, 129, 191, 192, 193, 1000] {
        for most in [0, 1, 62, 63, 64, 127, 191] {
            let lost = Vec::from_iter((0..=limit).step_by(most as usize + 1));
            assert_eq!(sieve(&limit, |&n: &u64| n + 1..=n + most), Ok(lost));
        }
    }
}

#[test]
fn a_move_that_does_not_go_down_is_named() {
    let rises = |&n: &u64| if n == 7 { vec![6, 5, 8] } else { Vec::from_iter(n.checked_sub(1)) };
    let error = TableError::NotDown { from: 7, to: 8 };
    assert_eq!(error.to_string(), "the move from 7 to 8 does not go down in dictionary order");
    for limit in [7, 100] {
        assert_eq!(Tabulated::from_fn(&limit, rises).unwrap_err(), error);
        // The move follows one that wins.
        assert_eq!(Tabulated::new(Misere(Successors::new(rises)), &limit).unwrap_err(), error);
    }
    let wraps = Tabulated::from_fn(&9, |&n: &u64| [n.wrapping_sub(1)]);
    assert_eq!(wraps.unwrap_err(), TableError::NotDown { from: 0, to: u64::MAX });
    let swaps = Tabulated::from_fn(&[3, 3], |&[x, y]: &[u64; 2]| (x != y).then_some([y, x]));
    assert_eq!(swaps.unwrap_err(), TableError::NotDown { from: [0, 1], to: [1, 0] });

    assert_eq!(sieve(&9, |&n: &u64| [n]), Err(TableError::NotDown { from: 0, to: 0 }));
    let forward = sieve(&9, |&n: &u64| n.checked_sub(1));
    assert_eq!(forward, Err(TableError::NotDown { from: 0, to: 1 }));
}

#[test]
fn a_move_may_raise_a_later_heap_but_not_past_its_limit() {
    // Move tokens from the first heap to the second, or take one from the second.
    let pour = |&[x, y]: &[u64; 2]| {
        Vec::from_iter((1..=x).map(|k| [x - k, y + k]).chain((y > 0).then(|| [x, y - 1])))
    };
    let error = TableError::LeavesBox { from: [1, 9], to: [0, 10] };
    assert_eq!(Tabulated::from_fn(&[4, 9], pour).unwrap_err(), error);
    assert_eq!(Tabulated::new(Misere(Successors::new(pour)), &[4, 9]).unwrap_err(), error);

    // With a second heap that holds 9 at most it is a game, and the one that the sieve solves.
    let capped = |from: &[u64; 2]| Vec::from_iter(pour(from).into_iter().filter(|to| to[1] <= 9));
    let table = Tabulated::from_fn(&[4, 9], erased(capped)).unwrap();
    grundy_laws(&table, [4, 9], capped);
    let lost =
        sieve_closed(&[4, 9], |&[x, y]| (1..=y).map(move |k| [x + k, y - k]).chain([[x, y + 1]]));
    assert_eq!(lost, Ok(table.p_positions(&[4, 9]).collect()));
}

#[test]
fn the_sieve_refuses_fibonacci_nim_whose_cap_can_leave_the_box() {
    let predecessors = |&[left, cap]: &[u64; 2]| {
        let take = (cap > 0 && cap % 2 == 0).then_some(cap / 2);
        take.into_iter().flat_map(move |take| (take..=5).map(move |cap| [left + take, cap]))
    };
    let error = TableError::RaisesHeap { from: [1, 1], to: [0, 2] };
    assert_eq!(sieve(&[20, 5], predecessors), Err(error));
    // A move from outside the box tells as much about the rules.
    let error = TableError::RaisesHeap { from: [1, 1], to: [0, 2] };
    assert_eq!(sieve(&[0, 5], predecessors), Err(error));
}

#[test]
fn a_box_too_large_is_refused_before_any_move() {
    fn refuses<P: TablePosition>(limit: P) {
        let never = |_: &P| -> Option<P> { panic!("a move was asked for") };
        let error = TableError::OutOfMemory { limit };
        assert_eq!(Tabulated::from_fn(&limit, never).unwrap_err(), error);
        assert_eq!(Tabulated::new(Misere(Successors::new(never)), &limit).unwrap_err(), error);
        assert_eq!(sieve(&limit, never), Err(error));
    }
    [u64::MAX, u64::MAX - 1, 1 << 58].into_iter().for_each(refuses);
    [[u32::MAX.into(); 2], [0, u64::MAX], [1 << 29; 2]].into_iter().for_each(refuses);
    refuses([1; 64]);
}

#[test]
fn a_list_with_no_end_is_refused() {
    let endless = sieve(&100, |&n: &u64| (1..).map(move |k| n + k * k));
    assert_eq!(endless, Err(TableError::EndlessList { position: 0 }));
    let long = sieve(&3, |&n: &u64| iter::repeat_n(u64::MAX, 1000).chain([n + 1]));
    assert_eq!(long, Ok(vec![0, 2]));
    // The largest heap is above the box, and does not wrap round to below the position.
    let far = sieve(&[1, 2], |&[x, y]: &[u64; 2]| [[x, u64::MAX], [u64::MAX, y], [x + 1, y]]);
    assert_eq!(far, Ok(vec![[0, 0], [0, 1], [0, 2]]));
}

#[test]
fn limits_are_errors() {
    let past = |heap: u64, limit| LimitError::PastTable { heap: heap.into(), limit };
    let table = Tabulated::new(Wythoff::new(), &[5, 8]).unwrap();
    assert_eq!(table.checked_grundy(&[0, 9]), Err(past(9, 8).into()));
    assert_eq!(table.checked_best_move(&[6, 0]), Err(past(6, 5).into()));
    assert!(table.checked_p_positions(&[6, 8]).eq([Err(past(6, 5).into())]));
    assert_eq!(Heaps(&table).checked_outcome(&[[1, 1], [1, 9]]), Err(past(9, 8).into()));

    let squares = Tabulated::new(Subtraction::squares(100).unwrap(), &101);
    assert_eq!(squares.unwrap_err(), past(101, 100).into());
}

#[test]
#[should_panic = "heap 9 is past the table, which ends at heap 8"]
fn a_heap_past_its_limit_does_not_read_the_next_row() {
    let _ = Tabulated::new(Wythoff::new(), &[5, 8]).unwrap().outcome(&[0, 9]);
}

/// Project Euler 260; computed.
#[test]
fn three_heaps_taken_equally() {
    assert_eq!(euler_260(100), 173_895);
}
