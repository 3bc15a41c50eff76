//! Laws: their text, their proof, and the search for one.

use impartial::*;

use super::games::*;
use super::{N, rules};
use crate::common::any::board;
use crate::common::claims::*;
use crate::common::googol;
use crate::common::linear::agrees_with_its_rules;

#[track_caller]
fn law(text: &str) -> Law {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn each_published_law_is_proved_and_one_as_short_is_found() {
    for (name, text, claim) in LAWS {
        let (rules, claim) = (rules(text), law(claim));
        let game = rules.prove(&claim).unwrap();
        agrees_with_its_rules(&game, rules.heaps());
        tells_the_losses(&claim, &game);
        assert_eq!(game.law().as_ref(), Some(&claim));
        if name != "triangle" {
            let found = rules.solve().unwrap().law().expect(name);
            tells_the_losses(&found, &game);
            assert!(found.to_string().len() <= claim.to_string().len() * 3 / 2, "{found}");
            assert_eq!(law(&found.to_string()), found);
        }
    }
}

#[test]
fn laws_are_found_in_the_form_of_the_field() {
    for (game, expected) in [
        ("wythoff", "{x, y}: x = floor(n*phi) and y = x + n for n >= 0"),
        ("wythoff:2", "{x, y}: x = floor(n*sqrt(2)) and y = x + 2n for n >= 0"),
        ("wythoff:3", "{x, y}: x = floor(n*(sqrt(13) - 1)/2) and y = x + 3n for n >= 0"),
        (
            "misere wythoff",
            "{x, y}: x = floor(n*phi) and y = x + n or x = 0 and y = 1 or x = 2 and y = 2 for n >= 2",
        ),
        (
            "misere wythoff:2",
            "{x, y}: x = floor(n*sqrt(2) + sqrt(2)/2) and y = x + 2n + 1 for n >= 0",
        ),
        (
            "{n, m} -> (n - 2k, m) | (n - 2k, m - 2k)",
            "{n, m}: floor(n / 2) = floor(k*phi) and floor(m / 2) = floor(n / 2) + k for k >= 0",
        ),
        ("{x, y, z} -> (x - k, y, z) if k <= 2", "(x, y, z): x % 3 xor y % 3 xor z % 3 = 0"),
        ("(x, y) -> (x - k, y) if k <= 2 | (x, y - k) if k <= 10", "(x, y): x % 3 = y % 11"),
        (BOXES, "{x, y}: x odd and y odd or x = 0"),
        ("misere bash:3-10", "n: 3 <= n % 13 <= 5"),
        ("matches:3", "n: n % 4 = 1"),
        ("subtraction:2,4,7", "n: n % 3 = 0 and n != 3 or n = 1"),
        ("subtraction:1,100", "n: n % 101 even and n % 101 <= 98"),
        ("n -> n - 1 | n - 2 if n > 1000", "n: n % 3 = 1 and n >= 1000 or n even and n <= 999"),
        ("n -> none", "n: n >= 0"),
        ("misere n -> none", "n: n < 0"),
    ] {
        let heaps = law(expected).heaps();
        assert_eq!(board(game, &vec![0; heaps]).law().unwrap().unwrap().to_string(), expected);
    }
    for game in ["n -> n - k if 2k <= n", FIBONACCI, FRAENKEL_2_1] {
        assert_eq!(rules(game).solve().unwrap().law(), None, "{game}");
    }
}

#[test]
fn random_laws_mean_what_they_say() {
    assert!(laws_mean_what_they_say(1, 42) >= 38);
}

#[test]
fn random_games_get_true_laws_and_least_failures() {
    let [proved, with_laws] = found_laws_are_true(1, 30);
    assert!(with_laws >= 15 && proved >= with_laws, "{with_laws} of {proved}");
}

#[test]
fn a_wrong_law_fails_at_a_least_position() {
    const EVEN_OUT: &str =
        "(x, y) -> (x - k, y + k) if 2k <= x - y | (x + k, y - k) if 2k <= y - x | (x - 1, y - 1)";
    const COUNT: &str = "n -> n + k if k <= 3 and n + k <= 21";
    for (text, claim, expected) in [
        (WYTHOFF, "{x, y}: x = floor(13n / 8), y = x + n for n >= 0", &[20, 12][..]),
        (WYTHOFF, "{x, y}: x = floor(n*phi), y = x + n, n != 15 for n >= 0", &[39, 24]),
        (WYTHOFF, "(x, y): x xor y = 0", &[1, 1]),
        (COUNT, "n: n % 4 = 1", &[22]),
        (COUNT, "n: n % 4 = 1 and n != 9 and n != 1 or n > 21", &[9]),
        ("(x, y) -> (x - 1, y + 2) | (x, y - 3)", "(x, y): x = 0 and y % 6 <= 2", &[1, 1]),
        (EVEN_OUT, "(x, y): x = y and x even", &[1, 0]),
    ] {
        let (rules, claim) = (rules(text), law(claim));
        assert_eq!(
            fails_first(&Solver::new(&rules), &claim, rules.prove(&claim).unwrap_err()),
            expected
        );
    }
    let fails = |position: &[u64], outcome| {
        Err(QueryError::LawFails {
            position: position.iter().map(|&it| it.into()).collect(),
            outcome,
        })
    };
    let far = law("n: n % 7 in {0, 2}, n != 700000000002");
    assert_eq!(rules(LAWS[0].1).prove(&far), fails(&[700000000002], Outcome::Lose));
    let error = rules(WYTHOFF).prove_misere(&law(LAWS[1].2)).unwrap_err();
    assert_eq!(Err(error), fails(&[0, 0], Outcome::Win));
}

#[test]
fn a_law_is_exact_at_the_edge_of_each_width() {
    fn agrees<W: HeapSize>(wythoff: &Law, max: W) {
        let game = Wythoff::<W>::generic();
        for other in [0.into(), max.clone()].into_iter().chain(game.partner(&max)) {
            let pair = [max.clone(), other];
            assert_eq!(wythoff.holds(&pair), game.outcome(&pair).is_lose(), "{pair:?}");
        }
    }
    let wythoff = law("{x, y}: x = ⌊nφ⌋ ∧ y = ⌊nφ²⌋ for n ≥ 0");
    assert_eq!(wythoff.to_string(), "{x, y}: x = floor(n*phi) and y = floor(n*phi^2) for n >= 0");
    agrees(&wythoff, u8::MAX);
    agrees(&wythoff, u64::MAX);
    agrees(&wythoff, u128::MAX);
    agrees(&wythoff, googol());
    for (root, square) in [("√2", 2u8), ("sqrt(5)", 5), ("sqrt(13)", 13), ("sqrt(8)", 8)] {
        let (law, floor) =
            (law(&format!("(x, y): y <= x*{root}")), (googol().pow(2) * square).sqrt());
        assert!(law.holds(&[googol(), floor.clone()]) && !law.holds(&[googol(), floor + 1u8]));
    }
    let last = law("n: n = k for k > 999999999999999999");
    assert!(last.holds(&[N]) && !last.holds(&[N - 1]) && law(&last.to_string()) == last);
    let last = rules("n -> n - k for k > 999999999");
    assert_eq!(rules(&last.to_string()), last);
    assert_eq!(
        wythoff.checked_holds(&[1u8]),
        Err(LimitError::WrongHeapCount { expected: 2, given: 1 })
    );
}

#[test]
fn what_is_no_law_is_refused_with_the_reason() {
    for (text, reason) in [
        ("n % 7 = 0", "a law starts with the heaps' names"),
        ("(x, y): x = floor(y*phi) or y = floor(x*sqrt(2))", "both `phi` and `sqrt(2)`"),
        ("(x, y): x xor y = floor(x*phi)", "both `xor` and `phi`"),
        ("n: n < sqrt(3)", "digits for no other root"),
        ("n: n = 3k", "Did you mean `n: n = 3k for k >= 0`?"),
        ("(x, y): X = y", "Did you mean `(x, y): x = y`?"),
        ("n: n != 3k for k >= 0", "does not say \"for no `k`\""),
        ("n: not n = 3k for k >= 0", "does not say \"for no `k`\""),
        ("(x, y): y = x*phi", "Did you mean `(x, y): y = floor(x*phi)`?"),
        ("(x, y): y = floor(x*phi + x / 2)", "beside a root"),
        ("(x, y): y / 2 < x*phi", "beside a root"),
        ("(x, y): x < y / 2", "rounds down"),
        ("(x, y): x + 1 xor y = 0", "`xor` in a sum"),
        ("(x, y): x = 0 xor y = 0", "joins numbers and not conditions"),
        ("(x, y): x ^ y = 0", "`xor` as a word"),
        ("(x, y): 1 <= x, y <= 3", "one bound each"),
        ("n: n = 1e3", "Did you mean `n: n = 10^3`?"),
        ("n: n < 10^19", "at most 1000000000000000000"),
        ("n: n / (phi - phi) < 1", "divide by 0"),
        ("n: n % 999999 = 0", "too hard"),
    ] {
        let error = text.parse::<Law>().unwrap_err().to_string();
        assert!(error.contains(reason), "{text}: {error}");
    }
    for (claim, reason) in
        [("n: n = 0", "about 1 heap, and the game has 2"), ("(y, x): x = 0", "another order")]
    {
        let error = rules("(x, y) -> (x - k, y)").prove(&law(claim)).unwrap_err();
        assert!(
            matches!(&error, QueryError::UnfitLaw { reason: found } if found.contains(reason)),
            "{error}"
        );
    }
    let error = rules(WYTHOFF).with_max_steps(100).prove(&law(LAWS[1].2)).unwrap_err();
    assert!(matches!(error, QueryError::Limit(LimitError::NoProof { .. })), "{error}");
}

#[test]
fn a_law_has_the_slopes_that_its_positions_follow() {
    for (text, slopes) in [
        (LAWS[2].2, &["1+sqrt(2)", "-1+sqrt(2)"][..]),
        (LAWS[3].2, &["(1+sqrt(5))/2", "(-1+sqrt(5))/2"]),
        (LAWS[4].2, &["2"]),
        (LAWS[5].2, &["1"]),
        ("(x, y): x % 4 = y % 4 or x xor y = 1", &[]),
        (LAWS[0].2, &[]),
    ] {
        assert_eq!(Vec::from_iter(law(text).slopes().iter().map(Quadratic::to_string)), slopes);
    }
}

#[test]
fn a_board_answers_by_a_law_that_it_has_proved() {
    let mut board = board("n -> n - k if k <= 2000", &[N]).with_max_positions(100_000);
    assert!(matches!(board.law(), Err(QueryError::Limit(LimitError::NoProof { .. }))));
    assert!(matches!(board.prove(&law("n: n % 2000 = 0")), Err(QueryError::LawFails { .. })));
    assert_eq!(board.prove(&law("n: n % 2001 = 0")), Ok(()));
    assert_eq!(board.winning_moves().next(), Some(Ok(AnyMove::Leave(vec![N - N % 2001]))));
    assert_eq!(board.law(), Ok(Some(law("n: n % 2001 = 0"))));

    board.set_heaps(&[1, 2]).unwrap();
    assert_eq!(board.law(), Ok(None));
    assert!(matches!(board.prove(&law("(x, y): x = y")), Err(QueryError::UnfitLaw { .. })));
}

#[test]
fn an_explanation_puts_the_numbers_into_the_law() {
    let explain = |text, heaps: &[u64]| board(text, heaps).explain().unwrap();
    let text = explain(WYTHOFF, &[12, 4]);
    let parts = [
        "\n  {x, y}: x = floor(n*phi) and y = x + n for n >= 0\n",
        "With x = 4 and y = 12:\n    y = x + n gives n = 8\n    4 = floor(8*phi) is false, as floor(8*phi) = 12\n",
        "leave 7 and 4",
        "4 = floor(3*phi) is true",
        "The law holds, so the opponent loses.",
    ];
    parts.iter().fold(&*text, |rest, part| rest.split_once(part).expect(&text).1);
    assert!(!text.contains("automaton"));
    assert!(explain(LAWS[0].1, &[100]).contains("100 % 7 in {0, 2} is true, as 100 % 7 = 2"));
    assert!(explain(LAWS[4].1, &[3, 8]).contains("8 - 2*3 in {1, 2} is true, as 8 - 2*3 = 2"));
    assert!(
        explain(LAWS[3].1, &[1, 1]).contains("  or else:\n    1 <= 1 is true\n    1 = 1 is true\n")
    );

    // A law of the user's own may have any form.
    for (claim, line) in [
        (
            LAWS[2].2,
            "0 <= 8 - 3 - sqrt(2)*3 < sqrt(2) is true, as 8 - 3 - sqrt(2)*3 = 0.757… and sqrt(2) = 1.414…",
        ),
        (
            "{x, y}: x = floor(n/sqrt(2)) and y = floor(n + n/sqrt(2)) for n >= 0",
            "3 = floor(n/sqrt(2)) depends on n",
        ),
    ] {
        let mut board = board(CONNELL, &[3, 8]);
        board.prove(&law(claim)).unwrap();
        assert!(board.explain().unwrap().contains(line), "{}", board.explain().unwrap());
    }
}
