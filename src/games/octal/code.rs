//! Reads an octal code, or the name of one.

use alloc::string::String;

use crate::games::RulesError;
use crate::games::shared::code::{Code, MAX_DIGITS, POINTS};

const NAMES: [(&str, &str); 4] =
    [("kayles", "0.77"), ("dawson", "0.137"), ("dawsonschess", "0.137"), ("dawsonskayles", "0.07")];

pub(super) fn grundys_game() -> Code {
    Code { unequal: true, ..Code::new(&[4], &[]) }
}

pub(super) fn parse(text: &str) -> Result<Code, RulesError> {
    let ignored = |c: &char| c.is_whitespace() || matches!(c, '\'' | '’' | '-' | '_');
    let name: String =
        text.chars().filter(|c| !ignored(c)).map(|c| c.to_ascii_lowercase()).collect();
    if matches!(name.as_str(), "grundy" | "grundysgame") {
        return Ok(grundys_game());
    }
    let text = NAMES.iter().find(|named| named.0 == name).map_or(text.trim(), |named| named.1);
    let (first, rest) = text.split_once(POINTS).unwrap_or((text, ""));
    if first.is_empty() && rest.is_empty() {
        return Err(RulesError::EmptyCode);
    }
    match first.chars().chain(rest.chars()).find(|digit| !digit.is_digit(8)) {
        Some(_) if text.starts_with(char::is_alphabetic) => {
            return Err(RulesError::UnknownName);
        }
        Some(other) => return Err(RulesError::NotOctalDigit(other)),
        None => {}
    }
    let first = match first {
        "" | "0" => 0,
        "4" => 4,
        _ => return Err(RulesError::BadFirstDigit),
    };
    let rest = rest.trim_end_matches('0');
    if rest.len() > MAX_DIGITS {
        return Err(RulesError::CodeTooLong { max_digits: MAX_DIGITS });
    }
    let digits = [first].into_iter().chain(rest.bytes().map(|digit| digit - b'0')).collect();
    Ok(Code { digits, ..Code::new(&[], &[]) })
}
