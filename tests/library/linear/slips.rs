//! Texts that would be another game than their writer's.

use impartial::*;

use super::{refusal, rules};
use crate::common::linear::SLIPS;

#[test]
fn a_slip_is_refused_at_its_place_with_the_likely_text() {
    for (marked, meant, _) in SLIPS {
        let (before, after) = marked.split_once('@').unwrap();
        let error = refusal(&[before, after].concat());
        let RulesError::LikelySlip { line, column, mended, .. } = &error else {
            panic!("{marked}: {error}")
        };
        let place = (before.split('\n').count(), before.rsplit('\n').next().unwrap().len() + 1);
        assert_eq!(((*line, *column), mended.as_deref()), (place, meant), "{marked}: {error}");
        meant
            .into_iter()
            .for_each(|meant| assert!(error.to_string().contains(&rules(meant).to_string())));
    }
}

#[test]
fn the_mended_text_has_the_answer_that_was_meant() {
    let mended = |text| match refusal(text) {
        RulesError::LikelySlip { mended, .. } => rules(&mended.unwrap()),
        error => panic!("{error}"),
    };
    let outcome = |text, heaps: &[u64]| Solver::new(mended(text)).outcome(heaps);
    assert_eq!(outcome("n -> n - k if k <= 1e3", &[1001]), Outcome::Lose);
    assert_eq!(
        outcome("(x, y) -> (x - k, y) if y = 2m | (x, y - k) if x = 2m", &[5, 0]),
        Outcome::Win
    );
    assert_eq!(
        outcome("(x, y) -> (x - k, y - l) if k >= 0, l >= 0, 0 < k + l <= 2", &[1, 0]),
        Outcome::Win
    );
}

#[test]
fn what_only_looks_like_a_slip_is_read() {
    for text in [
        "n -> n - k if k > 0, k != 0, (1 <= k <= 3 or k = 6)",
        "n -> n - k_max - k2 if k_max <= 3, k2 < k_max",
        "(x, X) -> (x - k, X)",
        "(x, y) -> (x - k, y) | (x, y - l) if l <= 3",
        "(x, y) -> (x - k, y - l) if 2 <= k and l <= 3",
        "(x, y) -> (x - k, y - l) if -2 < k - l < 2, k % 3 != 0",
        "n -> n - k if k <= n / 2, k > n / 5, k < floor(n / 3)",
        "n -> n - take if take = 2m + 1 for take >= 1, m >= 0",
    ] {
        assert_eq!(rules(text).to_string(), text);
    }
}

#[test]
fn slips_get_no_answer_on_a_board_under_either_convention() {
    for name in ["n -> n - odd", "misere n -> n - odd", "misere_n -> misere_n - odd"] {
        assert!(matches!(name.parse::<AnyGame>(), Err(RulesError::LikelySlip { .. })), "{name}");
    }
}
