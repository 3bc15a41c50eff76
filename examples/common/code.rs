//! The game of a code, octal or wider, for `period` and `plot`.

use std::str::FromStr;

use impartial::{AnyGame, Octal, RulesError, TakeAndBreak};

pub const CODES: &str =
    "A code such as 0.77, 0.3F or 0.[3], or kayles, dawson, dawsons-kayles or grundy";

#[derive(Clone)]
pub enum Code {
    Octal(Octal),
    Wider(TakeAndBreak),
}

impl FromStr for Code {
    type Err = RulesError;

    /// Reads what `solve` does, with the same errors.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let code =
            text.split_once(':').filter(|(word, _)| word.trim().eq_ignore_ascii_case("octal"));
        let game: AnyGame = format!("octal:{}", code.map_or(text, |(_, code)| code)).parse()?;
        let code = game.code().unwrap_or_default();
        code.parse().map(Self::Octal).or_else(|_| code.parse().map(Self::Wider))
    }
}
