//! Reads sums, and sees that they are linear and within the limits.

use alloc::vec::Vec;

use super::advice::{LINEAR_LAW, NOT_LINEAR, REMAINDER, for_word};
use super::condition::PARITY;
use super::parser::{OPEN, Parser, Read, WHERE};
use super::syntax::{FUNCTIONS, Factor, Function, Name, Operator, Sum, Term, names};
use super::token::{Bracket, Kind};

/// The largest multiple or divisor, and the largest constant.
const RULE_LIMITS: (i64, i64) = (1000, 10i64.pow(9));
const LAW_LIMITS: (i64, i64) = (10i64.pow(6), 10i64.pow(18));

impl<'a> Parser<'a> {
    const fn limits(&self) -> (i64, i64) {
        if self.is_law { LAW_LIMITS } else { RULE_LIMITS }
    }

    const fn not_linear(&self) -> &'static str {
        if self.is_law { LINEAR_LAW } else { NOT_LINEAR }
    }

    pub(super) fn sum(&mut self) -> Read<Sum<'a>> {
        Ok(self.sum_and_mod(false)?.0)
    }

    /// The first sum of a condition, which `odd` or `even` may follow.
    pub(super) fn subject(&mut self) -> Read<Sum<'a>> {
        Ok(self.sum_and_mod(true)?.0)
    }

    /// A sum, and the place of its `mod` if it has one.
    pub(super) fn sum_and_mod(&mut self, is_subject: bool) -> Read<(Sum<'a>, Option<usize>)> {
        let (first, modulo) = self.terms(is_subject)?;
        Ok((self.xor_after(first, is_subject)?, modulo))
    }

    /// The same, up to any `xor`.
    pub(super) fn terms(&mut self, is_subject: bool) -> Read<(Sum<'a>, Option<usize>)> {
        let (start, mut terms, mut modulo) = (self.next().at, Vec::new(), None);
        while terms.is_empty() || matches!(self.next().kind, Kind::Plus | Kind::Minus) {
            let is_subtracted = !terms.is_empty() && self.next().kind == Kind::Minus;
            self.take_if(!terms.is_empty());
            let (is_negated, factors) = (self.signs(), self.factors(is_subject, &mut modulo)?);
            let mut term = Term { is_subtracted, is_negated, factors };
            if !term.divides() {
                (term.is_subtracted, term.is_negated) = (is_subtracted != is_negated, false);
            }
            terms.push(term);
        }
        if let Some(at) = modulo.filter(|_| terms.len() > 1) {
            let expected = "brackets, as `mod` in a sum can be read in two ways: write `(x + y) % 3`, or `x + y % 3`";
            return Err(self.error(at, expected));
        }
        Ok((Sum { terms, span: start..self.end() }, modulo))
    }

    /// Whether the signs that come next make a minus.
    fn signs(&mut self) -> bool {
        let mut is_negative = false;
        while let kind @ (Kind::Plus | Kind::Minus) = self.next().kind {
            is_negative ^= kind == Kind::Minus;
            self.at += 1;
        }
        is_negative
    }

    /// The least value that a bound allows: a number with its sign, or the next if the bound `is_strict`.
    pub(super) fn least(&mut self, is_strict: bool) -> Read<i64> {
        let sign = if self.signs() { -1 } else { 1 };
        let (start, value, most) = (self.at, self.factor()?.constant(), self.limits().1);
        let least = value.and_then(|value| value.checked_mul(sign)?.checked_add(is_strict.into()));
        let least = least.filter(|least| least.unsigned_abs() <= most.unsigned_abs());
        least.ok_or_else(|| self.error(start, format_args!("a number below {most}")))
    }

    fn factors(
        &mut self,
        is_subject: bool,
        modulo: &mut Option<usize>,
    ) -> Read<Vec<(Operator, Factor<'a>)>> {
        let (mut factors, mut operator) = (Vec::<(Operator, Factor)>::new(), Operator::Times);
        // The product of the numbers since the last division, and where the last of them stands.
        let (mut multiple, mut last_number) = (1i64, self.at);
        let (mut has_name, mut has_root, mut is_fraction) = (false, false, false);
        let ((max_multiple, max_constant), not_linear) = (self.limits(), self.not_linear());
        loop {
            let (start, fractions, factor) = (self.at, self.fractions, self.factor()?);
            match (operator, factor.constant()) {
                (Operator::Times | Operator::Over, _)
                    if factor.has_root() && names(factor.sums()).is_empty() =>
                {
                    has_root = true
                }
                (Operator::Times, None) if has_name => {
                    return Err(
                        self.error(start, format_args!("no product of two names; {not_linear}"))
                    );
                }
                (Operator::Times, None) => has_name = true,
                (Operator::Times, Some(number)) => {
                    (multiple, last_number) = (multiple.saturating_mul(number), start)
                }
                (_, None) => {
                    let each = if self.is_law {
                        ""
                    } else {
                        ", with a move for each, as in `n / 2 | n / 3`"
                    };
                    return Err(self
                        .error(start, format_args!("a number to divide by{each}; {not_linear}")));
                }
                (_, Some(divisor)) if !(1..=max_multiple).contains(&divisor) => {
                    return Err(
                        self.error(start, format_args!("a divisor from 1 to {max_multiple}"))
                    );
                }
                (_, Some(_)) if has_name || has_root => multiple = 1,
                (_, Some(divisor)) => {
                    self.fractions +=
                        usize::from(operator == Operator::Over && multiple % divisor != 0);
                    multiple = operator.apply(multiple, divisor);
                }
            }
            is_fraction |= self.fractions > fractions && factor.constant().is_some();
            if is_fraction && has_name {
                return Err(
                    self.error(start, "the division last, as in `2n / 3`, for it rounds down")
                );
            }
            let (what, most) =
                if has_name { ("multiple", max_multiple) } else { ("number", max_constant) };
            if multiple.unsigned_abs() > most.unsigned_abs() {
                return Err(self.error(last_number, format_args!("a {what} of at most {most}")));
            }
            let is_plain = operator == Operator::Times && matches!(factor, Factor::Number(_));
            let is_adjoined = self.is_adjoined(&factor, is_subject);
            if is_adjoined
                && !is_plain
                && (factor.constant().is_some() || operator != Operator::Times)
            {
                let advice = if self.token(self.at + 1).kind == Kind::Mod {
                    REMAINDER
                } else {
                    "write `2k / 3`, or `2^3 * k`"
                };
                return Err(self.error(
                    self.at,
                    format_args!("`*` or brackets, as this can be read in two ways; {advice}"),
                ));
            }
            factors.push((operator, factor));
            operator = match self.next().kind {
                _ if is_adjoined => Operator::Times,
                Kind::Times => Operator::Times,
                Kind::Over => Operator::Over,
                Kind::Percent => Operator::Remainder,
                _ if self.next().kind == Kind::Mod || self.is_keyword(&["mod"]) => {
                    *modulo = Some(self.at);
                    Operator::Remainder
                }
                _ => return Ok(tidied(factors)),
            };
            self.take_if(!is_adjoined);
        }
    }

    /// Whether another factor follows this one with no sign between them, as in `2k` or `2(x + y)`.
    fn is_adjoined(&self, factor: &Factor<'_>, is_subject: bool) -> bool {
        use Kind::{Compare, Minus, Mod, Over, Percent, Plus, Times};
        let (before, next, after) = (self.token(self.at - 1), self.next(), self.token(self.at + 1));
        let goes_on =
            matches!(after.kind, Plus | Minus | Times | Over | Percent | Mod | Compare(_));
        let is_multiple =
            before.kind == Kind::Number && (next.touches(&before) || !is_subject || goes_on);
        let is_word = self.is_keyword(&["for", "in", "is", "and", "or", "mod"])
            || self.is_keyword(&WHERE)
            || for_word(next.text).is_some() && self.is_keyword(&[next.text])
            || next.is(&PARITY) && !is_multiple;
        // After a name, a longer word is no factor, and an error will say what could stand there.
        let is_name = next.kind == Kind::Name
            && !is_word
            && (before.kind == Kind::Number || next.text.chars().count() == 1);
        let is_number = factor.constant().is_some() || matches!(factor, Factor::Root(..));
        !next.starts_a_line && (is_name || self.is_root() || next.kind == OPEN && is_number)
    }

    fn factor(&mut self) -> Read<Factor<'a>> {
        if self.is_root() {
            return self.root();
        }
        let (start, token, not_linear) = (self.at, self.next(), self.not_linear());
        self.at += 1;
        let factor = match token.kind {
            Kind::Number => {
                let base = token.text.parse().unwrap_or(i64::MAX);
                if self.take(Kind::Power) {
                    let exponent = self.next().text.parse().unwrap_or(u32::MAX);
                    self.expect(
                        Kind::Number,
                        format_args!("a number as the exponent; {not_linear}"),
                    )?;
                    Factor::Power(base, exponent)
                } else {
                    Factor::Number(base)
                }
            }
            Kind::Name if self.next().kind == OPEN && !self.next().starts_a_line => {
                let function = FUNCTIONS.iter().find(|(_, name)| token.is(&[name]));
                let Some(&(function, _)) = function else {
                    let expected = if self.token(self.at + 1).kind == Kind::Mod {
                        REMAINDER
                    } else {
                        "one of the functions `min`, `max`, `abs`, `floor` and `ceil` before a bracket, or a number"
                    };
                    return Err(self.error(start, expected));
                };
                self.at += 1;
                self.call(start, function, Bracket::Round)?
            }
            Kind::Name => Factor::Name(Name { text: token.text, at: token.at }),
            Kind::Open(Bracket::Floor) => self.call(start, Function::Floor, Bracket::Floor)?,
            Kind::Open(Bracket::Ceiling) => self.call(start, Function::Ceil, Bracket::Ceiling)?,
            Kind::Bar => {
                let inner = self.nested(Self::sum)?;
                if !self.take(Kind::Bar) {
                    return Err(self.error(
                        start,
                        "a number or a name; a bar here needs its partner, as in `|x - y|`",
                    ));
                }
                Factor::Call(Function::Abs, Vec::from([inner]))
            }
            OPEN => {
                let inner = self.nested(Self::sum)?;
                let advice = match self.is_law {
                    true => "say what holds of each heap by itself, as in `x = 1 and y = 2`",
                    false => "write each move by itself, with its own `if`, and `|` between two",
                };
                self.expect(
                    Kind::Close(Bracket::Round),
                    format_args!("`)`, as these brackets hold one number; {advice}"),
                )?;
                Factor::Group(inner)
            }
            Kind::Mod => {
                return Err(self.error(start, format_args!("a number or a name; {REMAINDER}")));
            }
            _ => return Err(self.error(start, "a number or a name")),
        };
        self.check(
            self.next().kind != Kind::Power,
            format_args!("no power but that of a number; {not_linear}"),
        )?;
        Ok(factor)
    }

    fn call(&mut self, start: usize, function: Function, bracket: Bracket) -> Read<Factor<'a>> {
        let arguments = self.nested(|parser| parser.list(bracket))?;
        match (function, &arguments[..]) {
            (Function::Min | Function::Max, [_]) => {
                Err(self.error(start, "two or more numbers after this, as in `min(x, y)`"))
            }
            (Function::Min | Function::Max, _) | (Function::Abs, [_]) => {
                Ok(Factor::Call(function, arguments))
            }
            (Function::Abs, _) => {
                Err(self.error(start, "one number after this, as in `abs(x - y)`"))
            }
            (_, [only]) if only.is_quotient() || only.has_root() => {
                Ok(Factor::Call(function, arguments))
            }
            _ => Err(self.error(start, "one quotient after this, as in `ceil((x + y) / 2)`")),
        }
    }

    /// Sums with commas between them, up to and including the closing bracket.
    pub(super) fn list(&mut self, bracket: Bracket) -> Read<Vec<Sum<'a>>> {
        let (close, mut sums) = (Kind::Close(bracket), Vec::from([self.sum()?]));
        while self.take(Kind::Comma) {
            sums.push(self.sum()?);
        }
        self.expect(close, format_args!("`,` or `{}`", close.spelling()))?;
        Ok(sums)
    }
}

/// With a multiple before its name, and none of 1.
fn tidied(mut factors: Vec<(Operator, Factor<'_>)>) -> Vec<(Operator, Factor<'_>)> {
    if let [(_, Factor::Name(_)), (Operator::Times, Factor::Number(_))] = factors[..] {
        factors.reverse();
    }
    if let [(_, Factor::Number(1)), (Operator::Times, Factor::Name(_))] = factors[..] {
        factors.remove(0);
    }
    factors
}
