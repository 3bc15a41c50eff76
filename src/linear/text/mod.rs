//! The notation of rules and laws: from text to a tree, and back.

mod advice;
mod condition;
mod expression;
mod law;
mod parser;
mod print;
mod slips;
pub(super) mod syntax;
mod token;

use alloc::string::ToString;

pub(super) use self::law::parse_law;
pub(super) use self::parser::parse;
pub(super) use self::print::with_values;
use self::syntax::Text;
pub(crate) use self::token::is_rules;
use crate::theory::RulesError;

/// The most bytes of rules as they print. As typed they may have four times as many.
const MAX_BYTES: usize = 16_384;

const TOO_LONG: RulesError = RulesError::RulesTooLong { max_bytes: MAX_BYTES };

/// Reads rules that a person has typed, and refuses a likely slip.
pub(super) fn read(source: &str) -> Result<Text<'_>, RulesError> {
    let text = printable(parse(source)?)?;
    slips::check(source, &text).map(|()| text)
}

/// The same for a law.
pub(super) fn read_law(source: &str) -> Result<Text<'_>, RulesError> {
    let text = printable(parse_law(source)?)?;
    slips::check(source, &text).map(|()| text)
}

/// Reads stored rules. What looks like a slip keeps its meaning, and is spelled out, so that the
/// rules print as text that `read` accepts.
pub(super) fn load(source: &str) -> Result<Text<'_>, RulesError> {
    printable(slips::spelled_out(printable(parse(source)?)?))
}

fn printable(text: Text<'_>) -> Result<Text<'_>, RulesError> {
    if text.to_string().len() > MAX_BYTES { Err(TOO_LONG) } else { Ok(text) }
}
