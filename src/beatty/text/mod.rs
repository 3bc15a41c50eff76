//! Reads a written number. Operators wait on a stack, so brackets cause no recursion.

mod token;

use alloc::vec::Vec;
use core::str::FromStr;

use self::token::{Token, tokens, tower};
use super::error::{BeattyError, syntax};
use super::slope::{Calculator, Formula, Grammar, Operand, Operation, Quadratic, Real};

const MAX_CHARACTERS: usize = 10_000;

/// An operator that waits for the number on its right.
enum Pending {
    Bracket,
    Add(Operand),
    Multiply(Operand),
    Divide(Operand),
    Negate,
    Power(Operand),
    Root(u32),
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
            Self::Negate | Self::Power(_) => SIGN,
            Self::Root(_) => ROOT,
        }
    }

    fn apply(self, right: Operand, calculator: &mut Calculator) -> Result<Operand, BeattyError> {
        match self {
            Self::Bracket => Ok(right),
            Self::Add(left) => calculator.join(left, right, Operation::Add),
            Self::Multiply(left) => calculator.join(left, right, Operation::Multiply),
            Self::Divide(left) => {
                let right = calculator.reciprocal(right)?;
                calculator.join(left, right, Operation::Multiply)
            }
            Self::Negate => right.negated(),
            Self::Power(base) => calculator.power(base, right),
            Self::Root(degree) => calculator.root(right, degree),
        }
    }
}

struct Parser {
    pending: Vec<Pending>,
    calculator: Calculator,
}

impl Parser {
    /// Applies the waiting operators that bind at least this tightly.
    fn finish(&mut self, mut value: Operand, binding: u8) -> Result<Operand, BeattyError> {
        while let Some(operator) = self.pending.pop_if(|operator| operator.binding() >= binding) {
            value = operator.apply(value, &mut self.calculator)?;
        }
        Ok(value)
    }

    /// Finishes the base of a power, which may not itself be an exponent.
    fn base(&mut self, value: Operand) -> Result<Operand, BeattyError> {
        let base = self.finish(value, ROOT)?;
        let mut signs = self.pending.iter().rev().take_while(|operator| operator.binding() >= SIGN);
        if signs.any(|operator| matches!(operator, Pending::Power(_))) {
            Err(tower())
        } else {
            Ok(base)
        }
    }

    /// Reads a token where a number must start, and gives the number if that completes one.
    fn start(&mut self, token: Token) -> Result<Option<Operand>, BeattyError> {
        match token {
            Token::Decimal(number) | Token::Constant(number) => {
                return Ok(Some(match number {
                    Operation::Exact(number) => Operand::Exact(number),
                    number => Operand::Bounded(Formula::of(number)),
                }));
            }
            Token::Plus => {}
            Token::Minus => self.pending.push(Pending::Negate),
            Token::Root(degree) => self.pending.push(Pending::Root(degree)),
            Token::Open => self.pending.push(Pending::Bracket),
            _ => return Err(syntax("a number is missing before an operator or a bracket")),
        }
        Ok(None)
    }

    /// Reads a token that follows the number `value`.
    fn follow(&mut self, value: Operand, token: Token) -> Result<Option<Operand>, BeattyError> {
        let operator = match token {
            Token::Plus | Token::Minus => Pending::Add(self.finish(value, SUM)?),
            Token::Times => Pending::Multiply(self.finish(value, PRODUCT)?),
            Token::Over => Pending::Divide(self.finish(value, PRODUCT)?),
            Token::Power => Pending::Power(self.base(value)?),
            Token::Raised(exponent) => {
                let base = self.base(value)?;
                return self.calculator.whole_power(base, exponent).map(Some);
            }
            Token::Close => {
                let value = self.finish(value, SUM)?;
                self.pending.pop().ok_or_else(|| syntax("a `)` has no `(`"))?;
                return Ok(Some(value));
            }
            Token::Decimal(_) => return Err(syntax("an operator is missing between two numbers")),
            Token::Constant(_) | Token::Root(_) | Token::Open => {
                let value = self.finish(value, SIGN)?;
                if matches!(self.pending.last(), Some(Pending::Divide(_))) {
                    return Err(syntax("a/b√d is ambiguous: add brackets or `*`"));
                }
                Pending::Multiply(self.finish(value, PRODUCT)?)
            }
        };
        self.pending.push(operator);
        // A minus is also the sign of what follows, and an implied product has begun a number.
        if matches!(token, Token::Times | Token::Over | Token::Power) {
            Ok(None)
        } else {
            self.start(token)
        }
    }
}

/// The number that `text` names. An exact one is in the form that `Quadratic` keeps.
fn parse(text: &str, grammar: Grammar) -> Result<Operand, BeattyError> {
    if text.chars().nth(MAX_CHARACTERS).is_some() {
        return Err(BeattyError::TooLong);
    }
    if text.trim().is_empty() {
        return Err(syntax("the text is empty"));
    }
    let mut parser = Parser { pending: Vec::new(), calculator: Calculator::new(grammar) };
    let mut value = None;
    for token in tokens(text, grammar)? {
        value = match value {
            None => parser.start(token)?,
            Some(value) => parser.follow(value, token)?,
        };
    }
    let value = value.ok_or_else(|| syntax("a number is missing at the end"))?;
    match parser.finish(value, SUM)? {
        _ if !parser.pending.is_empty() => Err(syntax("a `(` has no `)`")),
        Operand::Exact(number) => parser.calculator.reduced(number).map(Operand::Exact),
        bounded => Ok(bounded),
    }
}

impl FromStr for Quadratic {
    type Err = BeattyError;

    fn from_str(text: &str) -> Result<Self, BeattyError> {
        match parse(text, Grammar::Quadratic)? {
            Operand::Exact(number) => Ok(Self(number)),
            Operand::Bounded(_) => unreachable!("this grammar has only exact numbers"),
        }
    }
}

impl FromStr for Real {
    type Err = BeattyError;

    fn from_str(text: &str) -> Result<Self, BeattyError> {
        Self::of(parse(text, Grammar::Real)?)
    }
}
