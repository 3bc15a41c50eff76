//! Misère quotients, against plain search and known results.

use std::collections::HashSet;
use std::ops::ControlFlow;

use impartial::quotient::Element;
use impartial::*;

use crate::common::laws::game_laws;
use crate::common::quotients::*;
use crate::common::{big, googol, plain};

#[test]
fn small_positions_of_many_codes() {
    let longer = ["grundy", "0", "0.4107", "0.3122", "0.30003", "4.0007"].map(String::from);
    check_codes(codes().step_by(23).chain(longer), 16, 3_000_000);
}

#[test]
fn heaps_past_a_period() {
    for (code, most) in
        [("0.75", 30), ("0.71", 28), ("0.123", 70), ("0.34", 40), ("4.0", 24), ("0.3", 40)]
    {
        let table = solved(code, 1000);
        let beside = |heap| [vec![heap], vec![3, heap], vec![heap, 1, 4]];
        let positions: Vec<_> = (table.limit() - 1..=most).flat_map(beside).collect();
        assert!(check_by_search(code, &table, &positions) > 20, "{code}");
    }
}

/// Taking from a set of numbers plays as Nim does, and a formula knows its period.
#[test]
fn a_subtraction_game_with_a_long_period() {
    let takes = [3, 12, 37, 49];
    let digits = (1..=49).map(|take| if takes.contains(&take) { '3' } else { '0' });
    let table = solved(&format!("0.{}", digits.collect::<String>()), u64::MAX);
    let formula = Subtraction::new(takes).unwrap();
    assert_eq!(table.period(), formula.period());
    assert!(table.limit() > 4000);
    for heaps in (0..3000).map(|heap| [heap, u64::MAX - heap * heap]) {
        assert_eq!(table.outcome(&heaps), Misere(Heaps(&formula)).outcome(&heaps));
    }
}

#[test]
fn laws() {
    for code in ["0.77", "0.123", "0.75", "0.15", "0.07", "4.7", "0.04", "0", "grundy"] {
        let table = solved(code, 24);
        for limit in [vec![], vec![13], vec![5, 0, 6], vec![2, 3, 1, 2]] {
            game_laws(table.clone(), limit, plain::octal(code));
        }
    }
    game_laws(solved("0.123", 100), vec![27, 16], plain::octal("0.123"));
}

/// Code, order, losing elements, period and preperiod. Plambeck and Siegel publish the orders of
/// 0.75, 0.123 and 0.77. Siegel's MisereSolver gives all but 0.156, which a separate program gave.
const KNOWN: [(&str, usize, usize, u64, u64); 13] = [
    ("0.75", 8, 2, 2, 8),
    ("0.34", 12, 3, 8, 7),
    ("0.53", 16, 3, 9, 21),
    ("0.123", 20, 5, 5, 5),
    ("0.72", 24, 5, 4, 16),
    ("0.152", 34, 6, 48, 25),
    ("0.156", 34, 2, 349, 3479),
    ("0.71", 36, 9, 6, 3),
    ("0.77", 40, 9, 12, 71),
    ("0.15", 42, 12, 10, 66),
    ("0.115", 42, 12, 14, 92),
    ("0.644", 172, 7, 442, 3256),
    ("0.4107", 506, 58, 24, 66),
];

#[test]
fn known_quotients() {
    for (code, order, losing, length, preperiod) in KNOWN {
        let table = solved(code, u64::MAX);
        assert_eq!(size(&table), (order, losing), "{code}");
        assert_eq!(table.period(), Ok(Period { length, preperiod }), "{code}");
    }
}

/// Plambeck and Siegel publish 638 for 0.07, and MisereSolver gives the other orders.
#[test]
fn known_partial_quotients() {
    let table = solved("0.07", 33);
    let growth: Vec<_> = table.quotient().growth().filter(|&(heap, _)| heap >= 14).collect();
    assert_eq!(
        growth,
        [(14, 24), (25, 144), (27, 176), (30, 360), (31, 520), (32, 552), (33, 638)]
    );
    assert_eq!((size(&table), table.outcome(&[33, 33])), ((638, 109), Outcome::Win));
    assert_eq!(table.period(), Err(LimitError::PeriodNotProved { limit: 33 }));
    assert_eq!(size(&solved("0.137", 32)), (638, 109));
    assert_eq!(size(&solved("grundy", 28)), (48, 7));
}

/// Computed by a separate program. Only the Kayles positions have their normal-play outcomes.
#[test]
fn known_positions() {
    let kayles = solved("0.77", 1000);
    assert!(kayles.p_positions(&[24]).eq([[1], [4], [9], [12], [20]]));
    for (code, heaps, outcome) in [
        ("0.77", &[10u64.pow(18)][..], Outcome::Win),
        ("0.77", &[1_000_000, 1_000_000], Outcome::Lose),
        ("0.77", &[1000, 25, 9, 9], Outcome::Lose),
        ("0.123", &[1_000_000_043, 30, 13], Outcome::Lose),
        ("0.15", &[1_000_000_008, 5], Outcome::Win),
        ("0.15", &[1_000_000_018, 6], Outcome::Lose),
        ("0.115", &[1_000_000_033, 1_000_004], Outcome::Lose),
    ] {
        let table = solved(code, 1000);
        assert_eq!(table.outcome(heaps), outcome, "{code} at {heaps:?}");
        assert_eq!(table.winning_move(heaps).is_some(), outcome.is_win(), "{code} at {heaps:?}");
    }
}

#[test]
fn the_edge_of_each_width() {
    fn check<N: HeapSize>(table: &MisereTable, heaps: [N; 2]) {
        let (narrow, wide) = (table.clone().into_width::<N>(), table.clone().into_width());
        let widened: [BigUint; 2] = heaps.each_ref().map(|heap| heap.to_string().parse().unwrap());
        assert_eq!(narrow.outcome(&heaps), wide.outcome(&widened));
        assert_eq!(narrow.count_p_positions(&heaps), wide.count_p_positions(&widened));
        let moves: Vec<_> = narrow.winning_moves(&heaps).take(40).collect();
        assert_eq!(moves.is_empty(), narrow.outcome(&heaps).is_lose());
        assert!(
            moves.iter().all(|mv| narrow.outcome(&narrow.after(&heaps, mv).unwrap()).is_lose())
        );
        let expected = wide.winning_moves(&widened).take(40).map(|mv| mv.to_string());
        assert!(moves.iter().map(Split::to_string).eq(expected));
    }
    for code in ["0.77", "0.152", "0.115", "4.0"] {
        let table = solved(code, 1000);
        for less in 0..13 {
            check(&table, [u8::MAX - less, less]);
            check(&table, [less.into(), u16::MAX - u16::from(less)]);
            check(&table, [u32::MAX - u32::from(less), u32::MAX]);
            check(&table, [u64::MAX - u64::from(less), 9]);
            check(&table, [u128::MAX - u128::from(less), 0]);
            check(&table, [googol() + less, big(4u8)]);
        }
    }
}

#[test]
fn folded_splits_are_the_winning_ones() {
    for code in ["0.77", "0.152", "0.34", "4.56"] {
        let table = solved(code, 1000);
        for heaps in (150..450).step_by(7).map(|heap| [heap % 10, heap]) {
            let wins = |mv: &Split| table.outcome(&table.after(&heaps, mv).unwrap()).is_lose();
            assert!(
                table.winning_moves(&heaps).eq(table.moves(&heaps).filter(wins)),
                "{code} at {heaps:?}"
            );
            assert_eq!(table.quotient().element_of(&heaps), Ok(table.element_of(&heaps).unwrap()));
        }
    }
}

#[test]
fn lists_skip_what_cannot_lose() {
    let kayles = solved("0.77", 1000);
    assert_eq!(kayles.p_positions(&[u64::MAX]).count(), 5);
    assert_eq!(kayles.count_p_positions(&[u64::MAX]), 5u64.into());
    assert_eq!(kayles.p_positions(&[u64::MAX; 10_000]).next().unwrap().iter().sum::<u64>(), 1);
    assert_eq!(solved("0", 10).p_positions(&[u64::MAX; 3]).next(), None);
    let limit = [400, 3, 250];
    assert_eq!(kayles.count_p_positions(&limit), kayles.p_positions(&limit).count().into());
}

#[test]
fn a_quotient_is_a_reduced_monoid() {
    for table in [solved("0.77", 1000), solved("0.123", 100), solved("0.07", 25)] {
        let (quotient, one) = (table.quotient(), table.element_of(&[]).unwrap());
        let elements: Vec<_> = quotient.elements().collect();
        assert_eq!((elements[0], one.to_string()), (one, "1".into()));
        assert!(elements.is_sorted_by(|a, b| a.least_position() < b.least_position()));
        let names: HashSet<_> = elements.iter().map(Element::to_string).collect();
        let outcomes = |&a: &_| elements.iter().map(|&b| b * a).map(Element::outcome).collect();
        let outcomes: HashSet<Vec<_>> = elements.iter().map(outcomes).collect();
        assert_eq!([names.len(), outcomes.len()], [quotient.order(); 2]);
        for &a in &elements {
            for &b in &elements {
                let both = [a.least_position(), b.least_position()].concat();
                assert_eq!((table.element_of(&both), b * a), (Ok(a * b), a * b));
            }
        }
        for heaps in partitions(16) {
            assert!(table.element_of(&heaps).unwrap().least_position() <= heaps);
        }
    }
}

#[test]
fn printing() {
    let text = solved("0.77", 30).quotient().to_string();
    assert_eq!(
        text,
        "\
order 40, for heaps up to 30
generators: a = heap 1, b = heap 2, c = heap 5, d = heap 9, e = heap 12, f = heap 25, g = heap 27
relations: a^2 = 1, b^3 = b, bc^2 = b, c^3 = c, bd = bc, cd = b^2, d^3 = d, be = bc, ce = b^2,
  e^2 = de, bf = ab, cf = ab^2c, d^2f = f, f^2 = b^2, b^2g = g, c^2g = g, dg = cg, eg = cg, fg = ag,
  g^2 = b^2
losing: a, b^2, ac, ac^2, d, ad^2, e, ade, adf
heaps from 0: 1, a, b, ab, a, c, ab, b, ab^2, d, b, bc, e, ab^2, b, abc, ab^2, d^2e, ab, b, ade,
  b^2c, bc, abc, b^2c, f, b, g, ab^2c, b^2c, abc"
    );
    let text = solved("0", 10).quotient().to_string();
    assert_eq!(
        text,
        "order 1\ngenerators: none\nrelations: none\nlosing: none\nheaps from 0, repeating: 1"
    );
    assert_eq!(format!("{:>4}", solved("0.77", 5).element_of(&[3]).unwrap()), "  ab");
}

#[test]
#[should_panic = "two quotients"]
fn elements_of_two_quotients_do_not_multiply() {
    let (a, b) = (solved("0.77", 5), solved("0.77", 5));
    let _ = a.element_of(&[1]).unwrap() * b.element_of(&[1]).unwrap();
}

#[test]
fn a_limit_leaves_a_usable_table() {
    assert_eq!(check_stop("0.07", empty("0.07").with_max_order(100)), 25);
    assert!(check_stop("0.57", empty("0.57").with_max_steps(10_000_000)) > 12);
    for mut table in [empty("0.77").with_max_order(0), empty("0.77").with_max_steps(0)] {
        assert_eq!(table.extend(5), Err(LimitError::NotSettled { heap: 1 }));
        assert_eq!(table.outcome(&[0, 0]), Outcome::Win);
    }
    let past = LimitError::PastTable { heap: 21u64.into(), limit: 20 };
    assert_eq!(solved("0.77", 20).element_of(&[21]), Err(past));
}

#[test]
fn any_way_of_extending_gives_one_table() {
    for code in ["0.77", "0.72", "0.115"] {
        let whole = solved(code, 1000);
        let mut by_heaps = empty(code);
        (0..1000).for_each(|limit| by_heaps.extend(limit).unwrap());
        let (mut by_steps, mut steps) = (empty(code).with_max_steps(0), 0);
        while by_steps.extend(1000).is_err() {
            steps += steps / 20 + 100;
            by_steps = by_steps.with_max_steps(steps);
        }
        let (mut by_order, mut order) = (empty(code).with_max_order(0), 0);
        while by_order.extend(1000).is_err() {
            order += 1;
            by_order = by_order.with_max_order(order);
        }
        for table in [by_heaps, by_steps, by_order] {
            assert_eq!((table.limit(), table.period()), (whole.limit(), whole.period()), "{code}");
            assert_eq!(table.quotient().to_string(), whole.quotient().to_string());
        }
    }
}

#[test]
fn progress_can_stop_within_a_heap_and_lose_nothing() {
    let (mut table, mut reports) = (empty("0.07"), Vec::new());
    while table.limit() < 31 {
        let stop = |heap| {
            reports.push(heap);
            ControlFlow::Break(())
        };
        table.extend_with(31, stop).unwrap();
        assert!(table.checked_outcome(&[table.limit()]).is_ok());
    }
    assert!(reports.is_sorted() && reports.iter().filter(|&&heap| heap == 30).count() > 1);
    assert_eq!(table.quotient().to_string(), solved("0.07", 31).quotient().to_string());
}

#[test]
fn a_table_crosses_threads() {
    let table = solved("0.77", 20);
    let mut copy = table.clone();
    std::thread::scope(|scope| {
        scope.spawn(|| assert_eq!(table.outcome(&[20]), Outcome::Lose));
        scope.spawn(move || assert_eq!((copy.extend(30), copy.quotient().order()), (Ok(()), 40)));
    });
    assert_eq!(table.quotient().order(), 24);
}
