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
