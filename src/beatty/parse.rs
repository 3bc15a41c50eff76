//! Reads a written number. Operators wait on a stack, so brackets cause no recursion.

use alloc::vec::Vec;
use core::str::FromStr;

use num_traits::Signed;

use super::quadratic::Surd;
use super::token::{Token, syntax, tokens};
use super::{BeattyError, Quadratic};

const MAX_CHARACTERS: usize = 10_000;
/// The bits of a 10,000-digit number. Without this, nested squares would fill the memory.
const MAX_BITS: u64 = 33_220;

/// An operator that waits for the number on its right.
enum Pending {
    Bracket,
    Add(Quadratic),
    Multiply(Quadratic),
    Divide(Quadratic),
    Negate,
    Root,
}

const SUM: u8 = 1;
const PRODUCT: u8 = 2;
const SIGN: u8 = 3;
const ROOT: u8 = 4;

impl Pending {
    fn binding(&self) -> u8 {
        match self {
            Self::Bracket => 0,
            Self::Add(_) => SUM,
            Self::Multiply(_) | Self::Divide(_) => PRODUCT,
            Self::Negate => SIGN,
            Self::Root => ROOT,
        }
    }

    fn apply(self, right: Quadratic) -> Result<Quadratic, BeattyError> {
        let result = match self {
            Self::Bracket => right,
            Self::Add(left) => left.plus(&right)?,
            Self::Multiply(left) => left.times(&right)?,
            Self::Divide(left) => left.over(&right)?,
            Self::Negate => right.negated(),
            Self::Root => root(right)?,
        };
        let Surd { a, b, c, d } = &result.0;
        let fits = [a, b, c, d].iter().all(|part| part.bits() <= MAX_BITS);
        if fits { Ok(result) } else { Err(BeattyError::TooLong) }
    }
}

fn root(square: Quadratic) -> Result<Quadratic, BeattyError> {
    if !square.is_rational() {
        return Err(BeattyError::Unsupported("the root of an irrational".into()));
    }
    let Surd { a, c, .. } = square.0;
    if a.is_negative() {
        return Err(BeattyError::NegativeRoot);
    }
    Ok(Quadratic::reduced(0.into(), 1.into(), a * &c, c))
}

#[derive(Default)]
struct Parser {
    pending: Vec<Pending>,
}

impl Parser {
    /// Applies the waiting operators that bind at least this tightly.
    fn finish(&mut self, mut value: Quadratic, binding: u8) -> Result<Quadratic, BeattyError> {
        while let Some(operator) = self.pending.pop_if(|operator| operator.binding() >= binding) {
            value = operator.apply(value)?;
        }
        Ok(value)
    }

    /// Reads a token where a number must start, and gives the number if that completes one.
    fn start(&mut self, token: Token) -> Result<Option<Quadratic>, BeattyError> {
        match token {
            Token::Decimal(value) => return Ok(Some(value)),
            Token::Phi => return Ok(Some(Quadratic::phi())),
            Token::Plus => {}
            Token::Minus => self.pending.push(Pending::Negate),
            Token::Root => self.pending.push(Pending::Root),
            Token::Open => self.pending.push(Pending::Bracket),
            _ => return Err(syntax("a number is missing before an operator or a bracket")),
        }
        Ok(None)
    }

    /// Reads a token that follows the number `value`.
    fn follow(&mut self, value: Quadratic, token: Token) -> Result<Option<Quadratic>, BeattyError> {
        let operator = match token {
            Token::Plus | Token::Minus => Pending::Add(self.finish(value, SUM)?),
            Token::Times => Pending::Multiply(self.finish(value, PRODUCT)?),
            Token::Over => Pending::Divide(self.finish(value, PRODUCT)?),
            Token::Squared => {
                let value = self.finish(value, ROOT)?;
                return Pending::Multiply(value.clone()).apply(value).map(Some);
            }
            Token::Close => {
                let value = self.finish(value, SUM)?;
                self.pending.pop().ok_or_else(|| syntax("a `)` has no `(`"))?;
                return Ok(Some(value));
            }
            Token::Decimal(_) => return Err(syntax("an operator is missing between two numbers")),
            Token::Phi | Token::Root | Token::Open => {
                let value = self.finish(value, SIGN)?;
                if matches!(self.pending.last(), Some(Pending::Divide(_))) {
                    return Err(syntax("a/b√d is ambiguous: add brackets or `*`"));
                }
                Pending::Multiply(self.finish(value, PRODUCT)?)
            }
        };
        self.pending.push(operator);
        // A minus is also the sign of what follows, and an implied product has begun a number.
        if matches!(token, Token::Times | Token::Over) { Ok(None) } else { self.start(token) }
    }
}

impl FromStr for Quadratic {
    type Err = BeattyError;

    fn from_str(text: &str) -> Result<Self, BeattyError> {
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            return Err(BeattyError::TooLong);
        }
        if text.trim().is_empty() {
            return Err(syntax("the text is empty"));
        }
        let mut parser = Parser::default();
        let mut value = None;
        for token in tokens(text)? {
            value = match value {
                None => parser.start(token)?,
                Some(value) => parser.follow(value, token)?,
            };
        }
        let value = value.ok_or_else(|| syntax("a number is missing at the end"))?;
        let value = parser.finish(value, SUM)?;
        if parser.pending.is_empty() { Ok(value) } else { Err(syntax("a `(` has no `)`")) }
    }
}
