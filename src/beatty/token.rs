//! The words of a written number.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use num_bigint::BigInt;

use super::{BeattyError, Quadratic};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Decimal(Quadratic),
    Phi,
    Root,
    Plus,
    Minus,
    Times,
    Over,
    Squared,
    Open,
    Close,
}

pub(super) fn syntax(reason: impl Into<String>) -> BeattyError {
    BeattyError::Syntax(reason.into())
}

pub(super) fn tokens(text: &str) -> Result<Vec<Token>, BeattyError> {
    let text = text.to_lowercase();
    let mut rest = text.trim();
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let run = |within: fn(char) -> bool| rest.find(|c| !within(c)).unwrap_or(rest.len());
        let (token, length) = match first {
            '0'..='9' | '.' => {
                let length = run(is_decimal);
                (decimal(&rest[..length])?, length)
            }
            'a'..='z' => {
                let length = run(|c| c.is_ascii_lowercase());
                (word(&rest[..length])?, length)
            }
            '^' => {
                let after = rest[1..].trim_start().strip_prefix('2');
                let after = after.filter(|after| !after.starts_with(is_decimal));
                let after = after.ok_or_else(|| syntax("the only power is ^2"))?;
                (Token::Squared, rest.len() - after.len())
            }
            _ => (symbol(first)?, first.len_utf8()),
        };
        tokens.push(token);
        rest = rest[length..].trim_start();
    }
    Ok(tokens)
}

fn is_decimal(c: char) -> bool {
    c.is_ascii_digit() || c == '.'
}

fn decimal(text: &str) -> Result<Token, BeattyError> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = format!("{whole}{fraction}").parse::<BigInt>();
    let digits = digits.map_err(|_| syntax(format!("`{text}` is not a decimal")))?;
    let scale = BigInt::from(10).pow(fraction.len() as u32);
    Ok(Token::Decimal(Quadratic::from(digits).over(&scale.into())?))
}

fn word(word: &str) -> Result<Token, BeattyError> {
    match word {
        "phi" => Ok(Token::Phi),
        "sqrt" => Ok(Token::Root),
        _ => Err(BeattyError::Unsupported(format!("`{word}`"))),
    }
}

fn symbol(symbol: char) -> Result<Token, BeattyError> {
    Ok(match symbol {
        'φ' | 'ϕ' => Token::Phi,
        '√' => Token::Root,
        '+' => Token::Plus,
        '-' | '−' => Token::Minus,
        '*' | '×' | '·' => Token::Times,
        '/' | '÷' => Token::Over,
        '²' => Token::Squared,
        '(' | '（' => Token::Open,
        ')' | '）' => Token::Close,
        'π' | 'τ' | '∛' => return Err(BeattyError::Unsupported(format!("`{symbol}`"))),
        ',' => return Err(syntax("write decimals with a point, and no commas")),
        _ => return Err(syntax(format!("unexpected `{symbol}`"))),
    })
}
