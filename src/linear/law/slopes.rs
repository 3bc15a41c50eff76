//! The lines that a law of two heaps runs along.

use alloc::vec::Vec;

use num_bigint::BigUint;

use super::affine::Affine;
use super::cases::{Reader, links};
use super::compile::variables;
use crate::automaton::{DigitSet, Work, Worked};
use crate::beatty::{Quadratic, Surd};
use crate::linear::form::Relation;
use crate::linear::text::syntax::{Text, alternatives, tests};

/// In bits: how far out a line is looked at, and the side of the square there. No constant of a law shifts a
/// line by that much.
const FAR: u64 = 200;
const NEAR: u64 = 100;

/// The positive slopes, in descending order.
pub(super) fn slopes(law: &Text<'_>, set: &DigitSet, work: &mut Work) -> Worked<Vec<Quadratic>> {
    let (names, mut lines) = (variables(law, work)?, Vec::new());
    for alternative in alternatives(&law.clauses[0].conditions) {
        let mut equations: Vec<Affine> = Vec::new();
        for (test, _) in tests(alternative) {
            let mut reader = Reader::new(&names, work);
            let (cases, trends) = (reader.test(test)?, reader.trends);
            for (case, (sides, relation)) in
                cases.iter().flat_map(|case| links(test).0.into_iter().map(move |it| (case, it)))
            {
                let lead = case.values[sides[0]].clone().minus(&case.values[sides[1]], work)?;
                let Some(lead) = trend(lead, names.len(), &trends, work)? else { continue };
                equations.extend((relation == Relation::Equal).then(|| lead.clone()));
                lines.push(lead);
            }
        }
        // Two equations in an unknown make one in the heaps.
        for (at, a) in equations.iter().enumerate() {
            let Some(unknown) = a.variables().find(|&variable| variable >= 2) else { continue };
            for b in &equations[at + 1..] {
                let scaled = a.times(&b.multiple(unknown), work)?;
                lines.push(scaled.plus(&a.multiple(unknown).negated(), b, work)?);
            }
        }
    }
    let lines = lines.iter().filter(|line| line.variables().eq([0, 1]));
    let sides =
        lines.flat_map(|line| [[0, 1], [1, 0]].map(|sides| sides.map(|at| line.multiple(at))));
    let slopes = sides
        .step_by(if law.are_alike { 1 } else { 2 })
        .filter_map(|[x, y]| x.negated().over(&y).ok());
    let mut slopes = Vec::from_iter(slopes.filter(|it| it.sign().is_gt()).map(Quadratic::of));
    slopes.sort_by(|a, b| b.cmp(a));
    slopes.dedup();
    slopes.retain(|slope| goes_on(set, &slope.0));
    Ok(slopes)
}

/// The sum with nothing rounded, unless it has an xor.
fn trend(
    mut sum: Affine,
    names: usize,
    trends: &[Option<Affine>],
    work: &mut Work,
) -> Worked<Option<Affine>> {
    for (variable, trend) in trends.iter().enumerate().map(|(at, it)| (names + at, it)).rev() {
        let multiple = sum.multiple(variable);
        if multiple.sign().is_ne() {
            let Some(trend) = trend.clone() else { return Ok(None) };
            sum = sum.plus(&multiple, &trend.minus(&Affine::variable(variable), work)?, work)?;
        }
    }
    Ok(Some(sum))
}

/// Whether the set has members far out beside the line.
fn goes_on(set: &DigitSet, slope: &Surd) -> bool {
    let centre = [Surd::whole(1), slope.clone()].map(|it| it.shifted(FAR).floor().into_parts().1);
    let half = BigUint::from(1u8) << NEAR;
    let [x, y] = centre.map(|middle| [middle.clone().max(half.clone()) - &half, middle + &half]);
    let count = |a: usize, b: usize| set.count(&[x[a].clone(), y[b].clone()]);
    count(1, 1) + count(0, 0) > count(0, 1) + count(1, 0)
}
