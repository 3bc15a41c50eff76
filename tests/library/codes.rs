//! Take-and-break codes and Lasker's Nim, against plain search.

use impartial::{
    AnyGame, BigUint, Break, Game, Grundy, IllegalMove, Lasker, Misere, Nim, Nimber, Octal,
    Outcome, Rules, RulesError, Solver, Split, Sum, TakeAndBreak,
};

use crate::common::codes::*;
use crate::common::laws::{game_laws, grundy_laws};
use crate::common::{big, googol, plain};

#[test]
fn published_values() {
    // CGSuite's tests.
    let values_3f = [1, 2, 0, 1, 2, 3, 4, 5, 3, 4, 5, 6, 7, 8, 6, 7, 8, 9, 10, 11];
    let all_but = [1, 0, 1, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7, 8, 9, 8, 9, 10];
    assert_eq!(values("0.3F", 20)[1..], values_3f);
    assert_eq!(values("0.3003330[3]", 20)[1..], all_but);
    // HDU 3032.
    assert!((1..=8).map(|heap| Lasker::new().grundy(&[heap]).0).eq([1, 2, 4, 3, 5, 6, 8, 7]));
}

#[test]
fn tables_and_lasker_obey_the_laws() {
    for code in ["0.3F", "0.[3]", "4.[3]", "C.0", "8.1", "0.0[19]", "0.4[01]", "0.8[6C0]", "0.0"] {
        let table = TakeAndBreak::new(code).unwrap().solve(9).unwrap();
        grundy_laws(&table, vec![9], rules(code));
        grundy_laws(&table, vec![3, 5], rules(code));
    }
    grundy_laws(Lasker::new(), vec![9], rules("4.[3]"));
    grundy_laws(Lasker::new(), vec![2, 4, 3], rules("4.[3]"));
    for limit in [vec![], vec![10], vec![2, 4, 3], vec![7, 1, 0], vec![1, 2, 1, 3]] {
        game_laws(Misere(Lasker::new()), limit, rules("4.[3]"));
    }
    let sum = plain::sum(plain::nim(), rules("4.[3]"));
    grundy_laws(Sum(Nim::new(), Lasker::new()), (vec![8], vec![3, 3]), sum);
}

#[test]
fn random_codes_have_the_values_of_plain_search() {
    check_values(150, 24);
    check_values(6, 90);
    assert_eq!(values("0.3F", 200), plain_values("0.3F", 200));
}

#[test]
fn long_tables_agree_with_the_other_engines() {
    assert!(values("0.[3]", 3000).into_iter().eq(0..=3000));
    let lasker = (0..=3000).map(|heap| Lasker::new().grundy(&[heap]).0);
    assert!(values("4.[3]", 3000).into_iter().map(u128::from).eq(lasker));
    for code in ["0.007", "4.7", "0.6"] {
        let octal = Octal::new(code).unwrap().solve(3000).unwrap();
        assert!(octal.values().take(3001).map(|value| value.0).eq(values(code, 3000)));
    }
}

#[test]
fn moves_to_large_values_are_those_of_a_plain_filter() {
    for (code, heap) in [("0.3F", 200), ("C.[7B]", 75)] {
        let table = TakeAndBreak::new(code).unwrap().solve(heap).unwrap();
        for value in [0, 63, 64, 65, 70, 129, u64::MAX].map(Nimber) {
            let heaps = [heap];
            let expected = table.moves(&heaps).filter(|mv| table.grundy(&mv.left) == value);
            assert!(table.moves_to_value(&heaps, value).eq(expected), "{code} to {value}");
        }
    }
}

#[test]
fn a_pattern_is_no_period() {
    // The first breaks at heap 1886 + 43. The others have a tail.
    for (code, limit) in [("0.F6", 1800), ("0.[10]", 500), ("0.3[0001]", 500)] {
        assert!(TakeAndBreak::new(code).unwrap().solve(limit).unwrap().period().is_err(), "{code}");
    }
}

/// Each table ends at heap 45, and is asked about heaps past it.
#[test]
fn a_proved_period_gives_the_values_and_moves_of_plain_search() {
    let (mut random, mut proved) = (fastrand::Rng::with_seed(1886), 0);
    while proved < 25 {
        let code = random_code(&mut random);
        let table = TakeAndBreak::new(&code).unwrap().solve(45).unwrap();
        if table.period().is_err() || !code.contains(|digit| digit >= '8') {
            continue;
        }
        proved += 1;
        let values = plain_values(&code, 80);
        assert!((0..=80).map(|heap| table.grundy(&[heap]).0).eq(values.clone()), "{code}");
        let value = |parts: &[u64]| parts.iter().fold(0, |sum, &part| sum ^ values[part as usize]);
        for (heap, target) in [79, 80].into_iter().flat_map(|heap| (0..4).map(move |to| (heap, to)))
        {
            let heaps = [heap];
            let left = |mv| table.after(&heaps, &mv).unwrap();
            let expected = leavings(&code, heap).into_iter().filter(|parts| value(parts) == target);
            let found = table.moves_to_value(&heaps, Nimber(target)).map(left);
            assert!(found.eq(expected), "{code} from {heap} to {target}");
        }

        let table = TakeAndBreak::generic(&code).unwrap().solve(45).unwrap();
        let heaps = [googol() + random.u8(..), big(7u8)];
        let wins: Vec<_> = table.winning_moves(&heaps).take(20).collect();
        assert_eq!(wins.is_empty(), table.outcome(&heaps).is_lose(), "{code}");
        assert!(wins.iter().all(|mv| table.outcome(&table.after(&heaps, mv).unwrap()).is_lose()));
    }
}

#[test]
fn a_period_serves_a_narrow_type_and_a_board() {
    let table = TakeAndBreak::<u8>::generic("0.B").unwrap().solve(20).unwrap();
    let heaps = [u8::MAX];
    let wins = |mv: &_| table.grundy(&table.after(&heaps, mv).unwrap()).0 == 0;
    assert!(table.winning_moves(&heaps).eq(table.moves(&heaps).filter(wins)));

    let game: AnyGame = "octal:0.B".parse().unwrap();
    let shortest =
        (0..).find(|&limit| table.rules().solve(limit).unwrap().period().is_ok()).unwrap();
    let within = |limit| game.board(&[1000]).unwrap().with_max_heap(limit).outcome().is_ok();
    assert!(within(shortest) && !within(shortest - 1));
    assert_eq!(game.board(&[10u64.pow(18)]).unwrap().outcome(), Ok(Outcome::Lose));
    let board = game.board(&[10u64.pow(18) + 1]).unwrap();
    assert_eq!(board.grundy(), Ok(Some(Nimber(1u8.into()))));
    assert!(board.strongest_move().unwrap().is_some());
    assert!(board.explain().unwrap().contains("period 2"));
}

#[test]
fn lasker_is_exact_on_every_u8_heap() {
    let (game, values) = (Lasker::<u8>::generic(), plain_values("4.[3]", 255));
    let value = |heaps: &[u8]| heaps.iter().fold(0, |sum, &heap| sum ^ values[usize::from(heap)]);
    for heap in 0..=255 {
        let moves: Vec<_> = game.moves(&[heap]).collect();
        assert_eq!(game.grundy(&[heap]), Nimber(value(&[heap])));
        for target in (0..=260).chain([511, 1023, 1024, u64::MAX]) {
            let expected = moves.iter().copied().filter(|mv| value(&mv.left) == target);
            assert!(game.moves_to_value(&[heap], Nimber(target)).eq(expected), "{heap} {target}");
        }
        let heaps = [255, heap, 254];
        let wins = |mv: &Split<u8>| value(&game.after(&heaps, mv).unwrap()) == 0;
        assert!(game.winning_moves(&heaps).eq(game.moves(&heaps).filter(wins)), "{heap}");
        assert_eq!(game.outcome(&[255, heap]), Outcome::lose_if(heap == 255));
        for heaps in [[heap, 0], [heap, 1], [heap, 255]] {
            let wins = |mv: &_| Misere(game).outcome(&game.after(&heaps, mv).unwrap()).is_lose();
            assert!(
                Misere(game).winning_moves(&heaps).eq(game.moves(&heaps).filter(wins)),
                "{heap}"
            );
        }
    }
    assert!(game.p_positions(&[255, 255]).eq((0..=255).map(|heap| vec![heap, heap])));
}

#[test]
fn lasker_is_exact_at_any_size() {
    let beyond = big(1u8) << 128;
    assert_eq!(Lasker::generic().grundy(&[u128::MAX]), Nimber(beyond));
    assert_eq!(Lasker::generic().grundy(&[googol()]), Nimber(googol() - 1u8));
    let split = Split { heap: 0, count: 0, left: [1, u128::MAX - 1] };
    assert_eq!(Lasker::generic().winning_move(&[u128::MAX, 1, u128::MAX - 1]), Some(split));

    let (game, heaps) =
        (Lasker::<BigUint>::generic(), [googol() * 3u8 + 3u8, googol(), googol() * 2u8 + 3u8]);
    let leaves_a_loss = |mv| game.outcome(&game.after(&heaps, &mv).unwrap()).is_lose();
    assert!(
        game.winning_move(&heaps).is_some()
            && game.winning_moves(&heaps).take(50).all(leaves_a_loss)
    );
}

#[test]
fn a_solver_takes_the_rules() {
    let rules = TakeAndBreak::new("0.3F").unwrap();
    assert_eq!(Solver::new(&rules).grundy(&[20, 0, 8]), Nimber(11 ^ 5));
    assert_eq!(Solver::new(Lasker::new()).grundy(&[23]), Nimber(24));
    assert_eq!(Solver::new(Misere(rules)).outcome(&[1]), Outcome::Lose);
}

#[test]
fn a_vast_heap_has_its_moves_without_a_table() {
    let heaps = [googol()];
    let all = Break { heap: 0, count: googol(), left: [0u8; 3].map(big) };
    assert!(TakeAndBreak::generic("0.[01]").unwrap().moves(&heaps).eq([all.clone()]));
    assert!(TakeAndBreak::generic("0.[10]").unwrap().is_terminal(&heaps));
    let refused = TakeAndBreak::generic("0.0[100]").unwrap().after(&heaps, &all);
    assert_eq!(refused, Err(IllegalMove::NoSuchTake { count: googol().into() }));
    let narrow = TakeAndBreak::<u8>::generic("0.[001]").unwrap().solve(300).unwrap();
    assert_eq!(narrow.winning_move(&[255]), Some(Break { heap: 0, count: 255, left: [0; 3] }));
}

#[test]
fn codes_print_in_their_shortest_form() {
    for (code, shortest) in [
        (" .3f00 ", "0.3F"),
        ("0·[33]", "0.[3]"),
        ("4.33[3]", "4.[3]"),
        ("c.137[3737]", "C.1[37]"),
        ("0.7[37]", "0.[73]"),
        ("0.70[00]", "0.7"),
        ("8", "8.0"),
        ("4.[4]", "4.[4]"),
    ] {
        assert_eq!(TakeAndBreak::new(code).unwrap().to_string(), shortest);
        assert_eq!(TakeAndBreak::new(code), TakeAndBreak::new(shortest));
    }
}

#[test]
fn a_malformed_code_points_at_its_fault() {
    for (code, at, character) in [
        ("0.3G", 4, Some('G')),
        (" 0·3é", 5, Some('é')),
        ("3.3", 1, Some('3')),
        ("kayles", 1, Some('k')),
        ("[3]", 1, Some('[')),
        ("44.3", 2, Some('4')),
        ("0.3.3", 4, Some('.')),
        ("0.3]", 4, Some(']')),
        ("0.[]", 4, Some(']')),
        ("0.[3", 5, None),
        ("0.[3[", 5, Some('[')),
        ("0.[3]7", 6, Some('7')),
    ] {
        let Err(RulesError::MalformedCode { column, found, .. }) = TakeAndBreak::new(code) else {
            panic!("{code}");
        };
        assert_eq!((column, found), (at, character), "{code}");
    }
    let error = |code: &str| TakeAndBreak::new(code).err();
    assert_eq!([error(""), error(" . ")], [const { Some(RulesError::EmptyCode) }; 2]);
    let too_long = Some(RulesError::CodeTooLong { max_digits: 100 });
    assert_eq!(error(&format!("0.{}", "F".repeat(100))), None);
    assert_eq!(error(&format!("0.{}[1]", "F".repeat(100))), too_long);
    assert_eq!(error(&format!("0.[{}1]", "F".repeat(100))), too_long);
}

#[test]
fn an_illegal_move_names_its_fault() {
    let rules = TakeAndBreak::<u8>::generic("8.30C").unwrap();
    for (heap, count, left, message) in [
        (1, 1, [0, 0, 8], "there is no 2nd heap"),
        (0, 2, [0, 0, 7], "the rules do not let you take 2"),
        (0, 1, [255, 9, 0], "the parts must add up to 8"),
        (0, 1, [4, 0, 4], "taking 1 may not leave two heaps"),
        (0, 1, [4, 2, 2], "taking 1 may not leave three heaps"),
        (0, 0, [0, 9, 0], "taking 0 may not leave one heap"),
    ] {
        let error = rules.check_move(&[9], &Break { heap, count, left }).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
    let too_many = Lasker::new().check_move(&[2], &Split { heap: 0, count: 3, left: [0, 0] });
    assert_eq!(too_many, Err(IllegalMove::NotEnough { available: 2u8.into() }));
    let mv = Break { heap: 0, count: 3, left: [4, 0, 2] };
    assert_eq!(mv.to_string(), "take 3 from the 1st heap, leaving 4 and 2");
    assert_eq!(rules.after(&[9, 1], &mv), Ok(vec![4, 2, 1]));
}

#[test]
fn a_limit_is_an_error() {
    let mut table = TakeAndBreak::new("0.3F").unwrap().solve(10).unwrap();
    for limit in [32_769, u64::MAX] {
        let error = table.extend(limit).unwrap_err().to_string();
        assert_eq!(error, "a table of this game can go no further than heap 32768");
    }
    assert_eq!(table.limit(), 10);
    let error = table.checked_grundy(&[3, 11]).unwrap_err();
    assert_eq!(error.to_string(), "heap 11 is past the table, which ends at heap 10");
}
