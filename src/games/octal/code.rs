//! What an octal code allows.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::games::RulesError;

/// The most digits after the point, and so the largest take.
pub(super) const MAX_TAKE: usize = 100;

const NAMES: [(&str, &str); 4] =
    [("kayles", "0.77"), ("dawson", "0.137"), ("dawsonschess", "0.137"), ("dawsonskayles", "0.07")];

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Code {
    /// Digit j is for a take of j. The last is not 0, unless it is the first.
    digits: Vec<u8>,
    /// Grundy's game is 4.0 without the splits into equal parts.
    pub(super) unequal: bool,
}

impl Code {
    pub(super) fn new(digits: &[u8], unequal: bool) -> Self {
        Self { digits: digits.to_vec(), unequal }
    }

    pub(super) fn max_take(&self) -> usize {
        self.digits.len() - 1
    }

    /// Whether taking `take` may leave this many heaps, from 0 to 2.
    pub(super) fn allows(&self, take: usize, parts: usize) -> bool {
        self.digits.get(take).is_some_and(|digit| digit >> parts & 1 == 1)
    }

    /// The takes that may leave this many heaps.
    pub(super) fn takes_leaving(&self, parts: usize) -> impl Iterator<Item = usize> {
        (0..self.digits.len()).filter(move |&take| self.allows(take, parts))
    }
}

impl FromStr for Code {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let ignored = |c: &char| c.is_whitespace() || matches!(c, '\'' | '’' | '-' | '_');
        let name: String =
            text.chars().filter(|c| !ignored(c)).map(|c| c.to_ascii_lowercase()).collect();
        if matches!(name.as_str(), "grundy" | "grundysgame") {
            return Ok(Self::new(&[4], true));
        }
        let text = NAMES.iter().find(|named| named.0 == name).map_or(text.trim(), |named| named.1);
        let (first, rest) = text.split_once(['.', '·', '⋅', '∙', '•', '．']).unwrap_or((text, ""));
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
        if rest.len() > MAX_TAKE {
            return Err(RulesError::CodeTooLong { max_digits: MAX_TAKE });
        }
        let digits = [first].into_iter().chain(rest.bytes().map(|digit| digit - b'0')).collect();
        Ok(Self { digits, unequal: false })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text: String = self.digits.iter().map(|digit| char::from(b'0' + digit)).collect();
        text.insert_str(1, if self.digits.len() > 1 { "." } else { ".0" });
        f.pad(if self.unequal { "grundy" } else { &text })
    }
}
