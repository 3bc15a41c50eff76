//! Positions with known answers, each with its source.

use impartial::Outcome::{Lose, Win};
use impartial::*;

use crate::common::*;

#[test]
fn wythoff() {
    let game = Wythoff::new();
    for (heaps, outcome, source) in [
        ([2, 1], Lose, "HDU 1527"),
        ([8, 4], Win, "HDU 1527"),
        ([4, 7], Lose, "HDU 1527"),
        ([165_580_140, 267_914_295], Lose, "f64 says win"),
        ([433_494_437, 701_408_733], Win, "f64 says lose; Luogu P2252"),
        ([72_723_460_248_141, 117_669_030_460_994], Lose, "27 decimals say win; 51nod 1185"),
    ] {
        assert_eq!(game.outcome(&heaps), outcome, "{source}");
    }
    // The last pair in u64.
    assert_eq!(game.pair(&7_046_029_254_386_353_130), Some([11_400_714_819_323_198_485, u64::MAX]));
    assert_eq!(game.pair(&7_046_029_254_386_353_131), None);
    // HDU 2177
    let left = game.winning_moves(&[5, 8]).map(|mv| game.after(&[5, 8], &mv).unwrap());
    assert!(left.eq([[5, 3], [4, 7]]));
    assert_eq!(game.winning_moves(&[2, 2]).count(), 3);
}

#[test]
fn bash_and_nim() {
    // HDU 1846
    assert_eq!([Bash::new(2).outcome(&23), Bash::new(3).outcome(&4)], [Win, Lose]);
    // HDU 1850, POJ 2975
    assert_eq!(
        [[5, 7, 9], [7, 11, 13]].map(|heaps| Nim::new().winning_moves(&heaps).count()),
        [1, 3]
    );
    // SEERC 2007, "John"
    assert_eq!([&[3, 5, 1][..], &[1]].map(|heaps| Misere(Nim::new()).outcome(heaps)), [Win, Lose]);
}

#[test]
fn matches() {
    let (game, take) = (Matches::new(3), |count| Take { heap: 0, count });
    // The game "23 Matches".
    assert_eq!(game.winning_move(&[23]), Some(take(2)));
    let losing = game.p_positions(&[8, 8]).filter(|heaps| heaps[0] <= heaps[1]);
    let expected = [
        [0, 1],
        [0, 5],
        [1, 4],
        [1, 8],
        [2, 2],
        [2, 6],
        [3, 3],
        [3, 7],
        [4, 5],
        [5, 8],
        [6, 6],
        [7, 7],
    ];
    assert!(losing.eq(expected));
    assert_eq!(game.p_positions(&[20, 20]).filter(|heaps| !heaps.contains(&0)).count(), 100);
    assert_eq!(game.outcome(&game.after(&[2], &take(2)).unwrap()), Win);
    assert!(game.after(&[2], &take(3)).is_err() && game.after(&[2], &take(0)).is_err());
}

#[test]
fn beatty_sequences() {
    // OEIS A000201, A001950, A001952, A194102
    assert!(Beatty::lower_wythoff().iter().take(8).eq([1, 3, 4, 6, 8, 9, 11, 12]));
    assert!(Beatty::upper_wythoff().iter().take(8).eq([2, 5, 7, 10, 13, 15, 18, 20]));
    let root_two = Beatty::new(Quadratic::sqrt(2)).unwrap();
    assert!(root_two.complement().unwrap().iter().take(7).eq([3, 6, 10, 13, 17, 20, 23]));
    assert_eq!([root_two.sum(&5), root_two.sum(&77)], [Some(19), Some(4208)]);
    // By exact integer arithmetic.
    assert_eq!(Beatty::lower_wythoff().term(&10u64.pow(18)), Some(1_618_033_988_749_894_848));
    assert_eq!(root_two.term(&93_222_358), Some(131_836_322));
    // Library Checker, sum_of_floor_of_linear. Its term 0 is 0.
    let line = Beatty::new("58979/92653".parse().unwrap()).unwrap();
    assert_eq!(
        line.with_offset("32384/92653".parse().unwrap()).unwrap().sum(&31_414),
        Some(314_095_480)
    );
}

#[test]
fn relatives() {
    // UVa 11249
    assert_eq!(
        [[2, 6], [1, 5], [1, 3]].map(|heaps| Fraenkel::new(2).unwrap().outcome(&heaps)),
        [Lose, Win, Lose]
    );
    // HDU 2516, Project Euler 366
    let game = FibonacciNim::new();
    assert_eq!([2, 13, 10_000].map(|heap| game.outcome(&game.start(heap))), [Lose, Lose, Win]);
    assert!(game.winning_moves(&game.start(17)).eq([1, 4]));
    // POJ 3922
    for (heap, factor, least) in
        [(16, 1, None), (11, 1, Some(1)), (32, 2, Some(3)), (34, 2, None), (19, 3, Some(4))]
    {
        let game = FibonacciNim::new().with_factor(factor);
        assert_eq!(game.winning_move(&game.start(heap)), least);
    }
}

#[test]
fn subtraction_games() {
    let set = |takes: &[u64]| Subtraction::new(takes.to_vec()).unwrap();
    // CSES 1098
    assert_eq!(
        [&[5, 7, 2, 5][..], &[4, 1], &[4, 4, 4]].map(|heaps| Heaps(Bash::new(3)).outcome(heaps)),
        [Win, Win, Lose]
    );
    // CSES 1729
    let row: String = (1..=10)
        .map(|heap| if set(&[1, 3, 4]).outcome(&heap).is_win() { 'W' } else { 'L' })
        .collect();
    assert_eq!(row, "WLWWWWLWLW");
    // HDU 1536
    assert_eq!(
        [&[5, 12][..], &[2, 4, 7], &[2, 3, 7, 12]].map(|heaps| Heaps(set(&[2, 5])).outcome(heaps)),
        [Lose, Win, Win]
    );
    assert!(set(&[2, 3]).winning_moves(&4).eq([3]) && set(&[2, 3]).after(&4, &4).is_err());
    for (takes, length, preperiod) in [(&[1, 2][..], 3, 0), (&[1, 3], 2, 0), (&[2, 4, 7], 3, 8)] {
        assert_eq!(set(takes).period(), Ok(Period { length, preperiod }));
    }
    // OEIS A030193
    assert!(
        Subtraction::squares(22).unwrap().p_positions(&22).eq([0, 2, 5, 7, 10, 12, 15, 17, 20, 22])
    );
}

#[test]
fn grundy_values() {
    // OEIS A004481
    let table = WythoffTable::new([3, 9]).unwrap();
    assert!((0..10).map(|y| table.grundy(&[3, y]).0).eq([3, 4, 5, 6, 2, 0, 1, 9, 10, 12]));
    // OEIS A002186, A002188, A036685
    let (kayles, grundy) =
        (Octal::kayles().solve(13).unwrap(), Octal::grundys_game().solve(20_000).unwrap());
    assert!(kayles.values().eq([0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1].map(Nimber)));
    assert!(grundy.values().take(14).eq([0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3].map(Nimber)));
    assert_eq!(grundy.p_positions(&[20_000]).last(), Some(vec![1222]));
    // Project Euler 306
    let strip = Octal::dawsons_kayles().solve(50).unwrap();
    assert_eq!((1..=50).filter(|&heap| strip.outcome(&[heap]).is_win()).count(), 40);
    // Misère Kayles does not follow its values, which are 1 and 4.
    assert_eq!(
        [8, 9].map(|heap| Solver::new(Misere(&Octal::kayles())).outcome(&[heap])),
        [Win, Lose]
    );
}

#[test]
fn octal_periods() {
    check_periods(&[
        ("0.4", 54, 34),
        ("4.0", 1, 2),
        ("0.1", 2, 1),
        ("0.77", 71, 12),
        ("0.137", 52, 34),
    ]);
    check_periods(&[
        ("0.07", 53, 34),
        ("0.156", 3479, 349),
        ("0.644", 3256, 442),
        ("0.127", 46_578, 4),
    ]);
}
