//! The finder, on sets that no small game has.

use alloc::string::{String, ToString};

use super::find;
use crate::automaton::Reader;
use crate::linear::proof::Goal;
use crate::linear::{Law, Typed};
use crate::theory::Meter;

/// What is found for the positions of a law.
fn found(text: &str) -> Option<String> {
    let law: Law = text.parse().unwrap();
    let rules: Typed<u64> = ["n -> none", "(x, y) -> none"][law.heaps() - 1].parse().unwrap();
    let losses = Reader::new(law.set().clone());
    find(&rules, Goal::Losses, &losses, Meter::UNWATCHED).unwrap().map(|law| law.to_string())
}

#[test]
fn a_law_that_fits_the_sample_and_fails_far_out_is_not_given() {
    for (near, far) in [
        ("(x, y): x = y", "(x, y): x = y and x != 10^9"),
        (
            "{x, y}: x = floor(n*phi), y = x + n for n >= 0",
            "{x, y}: x = floor(n*phi), y = x + n, n < 10^6 for n >= 0",
        ),
    ] {
        assert!(found(near).is_some());
        assert_eq!(found(far), None);
    }
}

#[test]
fn long_periods_late_starts_strips_and_unlike_lines_are_found() {
    for law in [
        "n: n % 301 in {0, 17} and n >= 301000000017",
        "n: n % 7 in {0, 2} and n != 700000000002",
        "(x, y): floor(x*phi) - 1 <= y <= floor(x*phi) + 2",
        "(x, y): x = floor(n*phi) and y = 2x + n + 1 or y = floor(k*phi) and x = y + k for n >= 0, k >= 3",
    ] {
        assert_eq!(found(law).as_deref(), Some(law));
    }
}
