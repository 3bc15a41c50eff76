//! Illegal moves and parameters say what is wrong.

use impartial::*;

fn reason<G: Rules>(game: G, position: Owned<G>, mv: G::Move) -> String {
    let mut played = position.clone();
    let error = game.play(&mut played, &mv).unwrap_err();
    assert_eq!(played, position);
    error.to_string()
}

#[test]
fn each_illegal_move_has_its_reason_and_changes_nothing() {
    let take = |heap, count| Take { heap, count };
    let pair = |first, second| TakePair { first, second };
    let many = |takes: &[Take]| TakeMany { takes: takes.to_vec() };
    let split = |count, left| Split { heap: 0, count, left };
    let fibonacci = FibonacciNim::new();
    for (given, expected) in [
        (reason(Bash::new(3), 9, 0), "take at least 1"),
        (reason(Bash::new(3), 2, 3), "holds only 2"),
        (reason(Bash::new(5).with_min_take(2).unwrap(), 9, 1), "take at least 2"),
        (reason(Matches::new(3), vec![9], take(0, 4)), "at most 3"),
        (reason(Nim::new(), vec![1, 2], take(11, 1)), "no 12th heap"),
        (reason(Nim::new(), vec![], take(usize::MAX, 1)), "th heap"),
        (reason(Wythoff::new(), [3, 5], pair(1, 2)), "the same number"),
        (reason(Wythoff::new(), [3, 5], pair(4, 4)), "holds only 3"),
        (reason(Wythoff::new(), [3, 5], pair(0, 0)), "at least 1"),
        (reason(Fraenkel::new(2).unwrap(), [3, 5], pair(1, 3)), "less than 2"),
        (reason(&fibonacci, fibonacci.start(9), 9), "at most 8"),
        (reason(Moore::new(1), vec![3, 3], many(&[take(0, 1), take(1, 1)])), "at most 1 of"),
        (reason(Moore::new(2), vec![3, 3], many(&[take(1, 2), take(1, 2)])), "2nd heap twice"),
        (reason(Moore::new(2), vec![3, 3], many(&[take(0, 1), take(1, 4)])), "holds only 3"),
        (reason(Moore::new(2), vec![3, 3], many(&[])), "at least 1"),
        (
            reason(Staircase::generic(), vec![200u8, 99], StepDown { step: 1, count: 56 }),
            "too large",
        ),
        (reason(Subtraction::new([2, 3]).unwrap(), 9, 4), "not let you take 4"),
        (reason(Octal::kayles(), vec![9], split(3, [0, 6])), "not let you take 3"),
        (reason(Octal::kayles(), vec![9], split(1, [u64::MAX, 9])), "add up to 8"),
        (reason(Octal::dawsons_chess(), vec![9], split(2, [3, 4])), "may not leave two heaps"),
        (reason(Octal::grundys_game(), vec![8], split(0, [4, 4])), "must differ"),
        (reason(Heaps(Bash::new(3)), vec![9], InHeap { heap: 1, mv: 1 }), "no 2nd heap"),
        (reason(Solver::from_fn(|&n: &u8| n.checked_sub(1)), 9, 7), "do not allow"),
    ] {
        assert!(given.contains(expected), "`{given}` lacks `{expected}`");
    }
}

#[test]
fn bad_parameters_are_refused() {
    assert_eq!(Bash::new(3).with_min_take(0), Err(RulesError::ZeroTake));
    assert!(matches!(Bash::new(3).with_min_take(4), Err(RulesError::MinAboveMax { .. })));
    assert_eq!(Fraenkel::new(0), Err(RulesError::ZeroTolerance));
    assert_eq!(
        Subtraction::infinite([1, 5, 5], 9),
        Err(RulesError::NotAscending { previous: 5, take: 5 })
    );
    assert_eq!(Subtraction::infinite(0.., 9), Err(RulesError::ZeroTake));
}

#[test]
fn octal_codes_parse_as_people_write_them() {
    for text in ["0.77", ".77", "0·77", " 0.7700\n", "Kayles", &format!("0.77{}", "0".repeat(500))]
    {
        assert_eq!(Octal::new(text), Ok(Octal::kayles()), "{text}");
    }
    for (text, printed) in [
        ("4.005", "4.005"),
        ("4", "4.0"),
        ("0.00", "0.0"),
        ("Dawson's chess", "0.137"),
        ("grundy", "grundy"),
    ] {
        assert_eq!(Octal::new(text).unwrap().to_string(), printed);
    }
    for (text, error) in [
        ("0.78", RulesError::NotOctalDigit('8')),
        ("0.7.7", RulesError::NotOctalDigit('.')),
        (" ", RulesError::EmptyCode),
        (".", RulesError::EmptyCode),
        ("1.77", RulesError::BadFirstDigit),
        ("77", RulesError::BadFirstDigit),
        ("chess", RulesError::UnknownName),
        (&format!("0.{}", "7".repeat(101)), RulesError::CodeTooLong { max_digits: 100 }),
    ] {
        assert_eq!(Octal::new(text), Err(error), "{text}");
    }
}

#[test]
fn moore_finds_the_first_repeated_heap_among_many_unsorted_takes() {
    let (game, heaps) = (Moore::new(usize::MAX), vec![1; 20_000]);
    let takes = (0..heaps.len()).rev().map(|heap| Take { heap, count: 1 }).collect();
    let mut mv = TakeMany { takes };
    assert_eq!(game.check_move(&heaps, &mv), Ok(()));
    mv.takes.extend([77, 5].map(|heap| Take { heap, count: 1 }));
    assert_eq!(game.check_move(&heaps, &mv), Err(IllegalMove::RepeatedHeap { heap: 77 }));
}

#[test]
fn the_best_move_on_a_staircase_fits_if_a_winning_one_does() {
    let game = Staircase::<u8>::generic();
    let (mut random, mut passed_over) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..3000 {
        let steps = [(); 7].map(|()| random.u8(..));
        let fitting = game.winning_moves(&steps).find(|mv| game.check_move(&steps, mv).is_ok());
        assert!(fitting.is_none() || game.best_move(&steps) == fitting, "{steps:?}");
        passed_over += usize::from(fitting.is_some() && fitting != game.winning_move(&steps));
    }
    assert!(passed_over > 0);
}
