//! Rules as text.

use impartial::*;

pub const N: u64 = 10u64.pow(18);

#[track_caller]
pub fn rules(text: &str) -> Linear {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
pub fn refusal(text: &str) -> RulesError {
    text.parse::<Linear>().unwrap_err()
}

pub fn tried(rules: &Linear) -> String {
    let error = rules.solve().unwrap_err();
    assert!(matches!(error, QueryError::Limit(LimitError::NoProof { .. })), "{error}");
    error.to_string()
}

/// Texts of release 0.4.0 that are slips, with a `@` at the place. Then the likely mend, and the text that
/// has the old meaning.
pub const SLIPS: [(&str, Option<&str>, &str); 19] = [
    ("n -> n - @odd", Some("n -> n - k if k odd"), "n -> n - odd for odd >= 1"),
    ("n -> n - @prime", None, "n -> n - prime for prime >= 1"),
    ("n -> n - 2@for", Some("n -> n - 2for for for >= 1"), "n -> n - 2for for for >= 1"),
    ("n -> n - k if k <= @half", None, "n -> n - k if k <= half for k >= 1, half >= 1"),
    (
        "n -> n - k if @K <= 3",
        Some("n -> n - k if k <= 3"),
        "n -> n - k if K <= 3 for k >= 1, K >= 1",
    ),
    (
        "n -> n - k if 2k <= @N",
        Some("n -> n - k if 2k <= n"),
        "n -> n - k if 2k <= N for k >= 1, N >= 1",
    ),
    ("n -> n - k if k <= @m", None, "n -> n - k if k <= m for k >= 1, m >= 1"),
    (
        "n -> n - k if k <= @1e3",
        Some("n -> n - k if k <= 10^3"),
        "n -> n - k if k <= e3 for k >= 1, e3 >= 1",
    ),
    ("n -> n - @2e3", Some("n -> n - 2 * 10^3"), "n -> n - 2 * e3"),
    ("n -> n - 1 - @0x10", Some("n -> n - 1 - 16"), "n -> n - 1 - 0 * x10"),
    ("n -> n - @010", None, "n -> n - 10"),
    ("n -> @n - k if k = 1, k = 3", Some("n -> n - k if k in {1, 3}"), "n -> none"),
    ("n -> n - 1 | @n - 2k if 2k = 3", None, "n -> n - 1"),
    ("n ->\n- n - 1\n@- n - 2", Some("n -> n - 1 | n - 2"), "n -> none"),
    (
        "(x, y) -> (x - k, y) if y = 2@m | (x, y - k) if x = 2m",
        Some("(x, y) -> (x - k, y) if y = 2m for m >= 0 | (x, y - k) if x = 2m for m >= 0"),
        "(x, y) -> (x - k, y) if y = 2m for k >= 1, m >= 1 | (x, y - k) if x = 2m for k >= 1, m >= 1",
    ),
    (
        "(x, y) -> (x - k, y - l) if @k >= 0, l >= 0, 0 < k + l <= 2",
        Some("(x, y) -> (x - k, y - l) if k >= 0, l >= 0, 0 < k + l <= 2 for k >= 0, l >= 0"),
        "(x, y) -> (x - k, y - l) if k >= 0 and l >= 0 and 0 < k + l <= 2 for k >= 1, l >= 1",
    ),
    (
        "(x, y) -> (x - k, y - l) if @0 < k + l <= 2",
        Some("(x, y) -> (x - k, y - l) if 0 < k + l <= 2 for k >= 0, l >= 0"),
        "(x, y) -> (x - k, y - l) if 0 < k + l <= 2 for k >= 1, l >= 1",
    ),
    (
        "(x, y) -> (x - k, y - l) if 1 <= k@, l <= 3",
        Some("(x, y) -> (x - k, y - l) if 1 <= k <= 3 and 1 <= l <= 3"),
        "(x, y) -> (x - k, y - l) if 1 <= k and l <= 3 for k >= 1, l >= 1",
    ),
    (
        "(x, y) -> (x - k, y) | (x, y - k) @if k <= 3",
        Some("(x, y) -> (x - k, y) if k <= 3 | (x, y - k) if k <= 3"),
        "(x, y) -> (x - k, y) for k >= 1 | (x, y - k) if k <= 3 for k >= 1",
    ),
];
