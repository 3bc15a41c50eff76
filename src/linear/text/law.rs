//! Reads a law, and the parts that only a law has: `xor` and irrational numbers.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::mem;

use super::parser::{OPEN, Parser, Read};
use super::syntax::{Clause, Factor, Need, Operator, Root, Sum, Term, Text};
use super::token::{Bracket, Kind, Token};
use crate::theory::RulesError;

const PHI: [&str; 3] = ["phi", "φ", "ϕ"];
const MAX_EXPONENT: u32 = 16;

/// The tree of a law, which may still hold a slip.
pub(in crate::linear) fn parse_law(source: &str) -> Read<Text<'_>> {
    let mut parser = Parser::new(source, true)?;
    parser.tokens = mem::take(&mut parser.tokens).into_iter().flat_map(apart).collect();
    parser.law()
}

/// Cuts a φ out of a word, as in `nφ`.
fn apart(token: Token<'_>) -> Vec<Token<'_>> {
    let is_phi = |c| matches!(c, 'φ' | 'ϕ');
    let ends = token.text.match_indices(is_phi).flat_map(|(at, phi)| [at, at + phi.len()]);
    let mut cuts = Vec::from_iter([0].into_iter().chain(ends));
    cuts.dedup();
    cuts.extend(
        (cuts.len() == 1 || cuts.last() < Some(&token.text.len())).then_some(token.text.len()),
    );
    let part = |cut: &[usize]| Token {
        text: &token.text[cut[0]..cut[1]],
        at: token.at + cut[0],
        starts_a_line: token.starts_a_line && cut[0] == 0,
        ..token
    };
    cuts.windows(2).map(part).collect()
}

impl<'a> Parser<'a> {
    fn law(&mut self) -> Read<Text<'a>> {
        let (heaps, bracket) = self.left_side()?;
        self.heaps.clone_from(&heaps);
        let start = self.next().at;
        let mut clause = Clause {
            results: Vec::new(),
            conditions: self.conditions()?,
            declared: Vec::new(),
            span: start..start,
            other_if: None,
        };
        if self.take_keyword(&["for"]) {
            self.declarations(&mut clause)?;
        }
        clause.span.end = self.end();
        self.expect(
            Kind::End,
            match clause.declared[..] {
                [] => "`and` or `or` and another condition, `for` and the unknowns, or the end",
                _ => "the end, as one `for` comes last and serves the whole law",
            },
        )?;
        let are_alike = bracket == Some(Bracket::Curly);
        Ok(Text { heaps, are_alike, clauses: Vec::from([clause]), is_law: true })
    }

    fn needs(&mut self, need: Need, second: String) -> Read<()> {
        match self.need.get_or_insert_with(|| (need, second.clone())) {
            (known, _) if *known == need => Ok(()),
            (_, first) => Err(RulesError::MixedLaw { first: first.clone(), second }),
        }
    }

    /// The sum that was just read, with any `xor` and further operands after it.
    pub(super) fn xor_after(&mut self, first: Sum<'a>, is_subject: bool) -> Read<Sum<'a>> {
        let (start, mut operands) = (first.span.start, Vec::from([first]));
        while self.is_law && (self.next().is(&["xor"]) || self.next().text == "⊕") {
            let word = self.at;
            self.at += 1;
            self.needs(Need::Xor, "xor".into())?;
            operands.push(self.terms(is_subject)?.0);
            if operands.iter().rev().take(2).any(|operand| operand.terms.len() > 1) {
                let expected = "brackets, as `xor` in a sum can be read in two ways: write `(x + 1) xor y`, or `x + (1 xor y)`";
                return Err(self.error(word, expected));
            }
        }
        if operands.len() == 1 {
            return Ok(operands.remove(0));
        }
        let factors = Vec::from([(Operator::Times, Factor::Xor(operands))]);
        let terms = Vec::from([Term { is_subtracted: false, is_negated: false, factors }]);
        Ok(Sum { terms, span: start..self.end() })
    }

    pub(super) fn is_root(&self) -> bool {
        let next = self.next();
        let is_word = (next.is(&PHI) || next.is(&["sqrt"])) && !self.heaps.contains(&next.text);
        self.is_law && (is_word || next.text == "√")
    }

    /// As in `phi`, `φ²`, `sqrt(2)` and `√5`.
    pub(super) fn root(&mut self) -> Read<Factor<'a>> {
        const ROOTS: &str =
            "`phi`, `sqrt(2)`, `sqrt(5)` or `sqrt(13)`, as the prover has digits for no other root";
        let (start, is_phi) = (self.at, self.next().is(&PHI));
        self.at += 1;
        let root = if is_phi {
            Root::Phi
        } else {
            let (has_bracket, radicand) = (self.take(OPEN), self.next().text.parse());
            self.expect(Kind::Number, ROOTS)?;
            if has_bracket {
                self.expect(Kind::Close(Bracket::Round), ROOTS)?;
            }
            Root::Sqrt(radicand.unwrap_or(0))
        };
        let t = root
            .t()
            .ok_or_else(|| self.error(start + 1 + usize::from(self.at > start + 2), ROOTS))?;
        self.needs(Need::Root(t), root.to_string())?;
        if !self.take(Kind::Power) {
            return Ok(Factor::Root(root, 1 + u32::from(self.take_if(self.next().text == "²"))));
        }
        let exponent = self.next().text.parse().unwrap_or(u32::MAX);
        self.check(exponent <= MAX_EXPONENT, format_args!("an exponent up to {MAX_EXPONENT}"))?;
        self.at += 1;
        Ok(Factor::Root(root, exponent))
    }
}
