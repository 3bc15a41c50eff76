//! The words of a written number.

use alloc::format;
use alloc::vec::Vec;

use num_bigint::BigInt;

use crate::beatty::error::{BeattyError, syntax};
use crate::beatty::slope::{Grammar, Operation, Quadratic, Surd};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Decimal(Operation),
    /// A number with a name, which may follow another with no `*` between.
    Constant(Operation),
    Root(u32),
    Plus,
    Minus,
    Times,
    Over,
    /// A power that needs no brackets: `^2`, `²` or `²²`.
    Raised(u32),
    Power,
    Open,
    Close,
}

pub(super) fn tokens(text: &str, grammar: Grammar) -> Result<Vec<Token>, BeattyError> {
    let text = text.to_lowercase();
    let mut rest = text.trim();
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let run = |within: fn(char) -> bool| rest.find(|c| !within(c)).unwrap_or(rest.len());
        if is_decimal(first) {
            refuse_other_notations(rest, run(is_decimal))?;
        }
        let (token, length) = match first {
            '0'..='9' | '.' if grammar == Grammar::Real => real_decimal(rest, run(is_decimal))?,
            '0'..='9' | '.' => {
                let length = run(is_decimal);
                (Token::Decimal(Operation::Exact(decimal(&rest[..length])?)), length)
            }
            'a'..='z' => {
                let length = run(|c| c.is_ascii_lowercase());
                (word(&rest[..length], grammar)?, length)
            }
            '^' => power(rest, grammar)?,
            '²' => {
                let length = run(|c| c == '²');
                let exponent = rest[..length].replace('²', "2").parse();
                let exponent = exponent.map_err(|_| syntax("an exponent is 2^32 or more"))?;
                (Token::Raised(exponent), length)
            }
            _ => (symbol(first, grammar)?, first.len_utf8()),
        };
        // Two squares are the fourth power from either end. No other two powers agree.
        match (&tokens[..], &token) {
            ([.., Token::Raised(_), Token::Raised(_)], Token::Raised(_))
            | ([.., Token::Raised(3..)], Token::Raised(_))
            | ([.., Token::Raised(_)], Token::Raised(3..) | Token::Power) => return Err(tower()),
            _ => tokens.push(token),
        }
        rest = rest[length..].trim_start();
    }
    Ok(tokens)
}

fn is_decimal(c: char) -> bool {
    c.is_ascii_digit() || c == '.'
}

/// Refuses `0.1(6)` and `1·5`, which are products here but other numbers to many readers. The
/// digits and points that start `text` run to `length`.
fn refuse_other_notations(text: &str, length: usize) -> Result<(), BeattyError> {
    fn after_digits(text: &str) -> Option<&str> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        (rest.len() < text.len()).then_some(rest)
    }
    let (digits, after) = text.split_at(length);
    let bracketed = after.trim_start().strip_prefix(['(', '（']).map(str::trim_start);
    let closes = |rest: &str| {
        rest.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace())
            .starts_with([')', '）'])
    };
    if digits.contains('.') && bracketed.and_then(after_digits).is_some_and(closes) {
        return Err(syntax(
            "forms like 0.1(6) are ambiguous: write a fraction, or a product with `*`",
        ));
    }
    let fraction = after.strip_prefix('·').and_then(after_digits);
    if !digits.contains('.') && fraction.is_some_and(|rest| !rest.starts_with(['^', '²', '.'])) {
        return Err(syntax(
            "forms like 1·5 are ambiguous: write a decimal point, or a product with `*`",
        ));
    }
    Ok(())
}

/// The `^` that starts `text`, with its exponent if that is a bare 2.
fn power(text: &str, grammar: Grammar) -> Result<(Token, usize), BeattyError> {
    let exponent = text[1..].trim_start();
    let continues = |after: &str| after.starts_with(is_decimal) || after.starts_with('…');
    if let Some(after) = exponent.strip_prefix('2').filter(|after| !continues(after)) {
        return Ok((Token::Raised(2), text.len() - after.len()));
    }
    if grammar == Grammar::Quadratic && !exponent.starts_with(['(', '（']) {
        return Err(syntax("the only power that needs no brackets is ^2: write 2^(3)"));
    }
    Ok((Token::Power, 1))
}

pub(super) fn tower() -> BeattyError {
    syntax("a^b^c is ambiguous: add brackets")
}

/// The digits over a power of ten.
fn decimal(text: &str) -> Result<Surd, BeattyError> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = format!("{whole}{fraction}").parse::<BigInt>();
    let digits = digits.map_err(|_| syntax(format!("`{text}` is not a decimal")))?;
    Ok(Surd::ratio(digits, BigInt::from(10).pow(fraction.len() as u32)))
}

/// The decimal that starts `text`, perhaps cut short. Its digits and points run to `length`.
fn real_decimal(text: &str, length: usize) -> Result<(Token, usize), BeattyError> {
    let (run, after) = text.split_at(length);
    // Read as 2·e − 5, this would be a silent wrong answer.
    let exponent = after.strip_prefix('e').map(|rest| rest.trim_start_matches(['+', '-', '−']));
    if exponent.is_some_and(|exponent| exponent.starts_with(is_decimal)) {
        return Err(syntax("`e` between digits is ambiguous: write it as in 2*10^-5 or 2*e-5"));
    }
    let (digits, length) = match run.strip_suffix("...").filter(|digits| !digits.is_empty()) {
        Some(digits) => (digits, length),
        None if after.starts_with('…') => (run, length + '…'.len_utf8()),
        None => return Ok((Token::Decimal(Operation::Exact(decimal(run)?)), length)),
    };
    let Surd { a, c, .. } = decimal(digits)?;
    // Rounding may have raised the last digit by a half, and cutting lowered it by up to 1.
    let low = Surd::ratio((&a * 2u8 - 1u8).max(BigInt::ZERO), &c * 2u8);
    Ok((Token::Decimal(Operation::Cut { low, high: Surd::ratio(a + 1u8, c) }), length))
}

fn word(word: &str, grammar: Grammar) -> Result<Token, BeattyError> {
    Ok(match word {
        "phi" | "φ" | "ϕ" => Token::Constant(Operation::Exact(Quadratic::phi().0)),
        "sqrt" | "√" => Token::Root(2),
        _ if grammar == Grammar::Quadratic => {
            return Err(BeattyError::Unsupported(format!("`{word}`")));
        }
        "e" => Token::Constant(Operation::E),
        "pi" | "π" => Token::Constant(Operation::Pi),
        "cbrt" | "∛" => Token::Root(3),
        _ => return Err(syntax(format!("`{word}` is none of e, pi, phi, sqrt and cbrt"))),
    })
}

fn symbol(symbol: char, grammar: Grammar) -> Result<Token, BeattyError> {
    Ok(match symbol {
        'φ' | 'ϕ' | '√' | 'π' | 'τ' | '∛' => {
            word(symbol.encode_utf8(&mut [0; 4]), grammar)?
        }
        '+' => Token::Plus,
        '-' | '−' => Token::Minus,
        '*' | '×' | '·' => Token::Times,
        '/' | '÷' => Token::Over,
        '(' | '（' => Token::Open,
        ')' | '）' => Token::Close,
        ',' => return Err(syntax("write decimals with a point, and no commas")),
        _ => return Err(syntax(format!("unexpected `{symbol}`"))),
    })
}
