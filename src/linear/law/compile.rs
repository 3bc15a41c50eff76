//! The automaton of a law.

use alloc::vec::Vec;

use super::affine::Affine;
use super::cases::{Case, Fact, Reader, links};
use crate::automaton::{Conjunction, DigitSet, Multiples, Numeration, Predicate, Work, Worked};
use crate::beatty::Surd;
use crate::linear::form::Relation;
use crate::linear::text::syntax::{Condition, Conditions, Need, Text, alternatives};

/// The positions at which a law holds: in the digits that it needs, or else in the `usual` ones.
pub(in crate::linear) fn compile(
    law: &Text<'_>,
    usual: Numeration,
    work: &mut Work,
) -> Worked<DigitSet> {
    let clause = &law.clauses[0];
    let (numeration, root) = match clause.need() {
        None => (usual, None),
        Some(Need::Xor) => (Numeration::BINARY, None),
        Some(Need::Root(t)) => (Numeration::new(t, 1), Some((t, Multiples::new(t, work)?))),
    };
    let compiler = Compiler { names: variables(law, work)?, numeration, root };
    let (heaps, holds) = (law.heaps.len(), compiler.conditions(&clause.conditions, work)?);
    let holds = numeration.valid(&holds.variables, work)?.both(&holds, work)?;
    let valid = numeration.valid(&Vec::from_iter(0..heaps), work)?;
    let holds = valid.both(&holds.without(|variable| variable >= heaps, work)?, work)?;
    let holds = if law.are_alike { holds.in_any_order(work)? } else { holds };
    Ok(DigitSet::new(numeration, holds.automaton))
}

/// A variable for each heap, and then for each unknown, which is counted from its least value.
pub(super) fn variables<'a>(law: &Text<'a>, work: &mut Work) -> Worked<Vec<(&'a str, Affine)>> {
    let names = law.heaps.iter().map(|&heap| (heap, 0)).chain(law.clauses[0].declared.clone());
    let counted = |(at, (name, least))| {
        Ok((name, Affine::whole(least).plus(&Surd::whole(1), &Affine::variable(at), work)?))
    };
    names.enumerate().map(counted).collect()
}

struct Compiler<'a> {
    names: Vec<(&'a str, Affine)>,
    numeration: Numeration,
    root: Option<(u8, Multiples)>,
}

impl Compiler<'_> {
    /// The items, joined by `or` or by `and`.
    fn join<T>(
        &self,
        items: impl IntoIterator<Item = T>,
        is_any: bool,
        holds: impl Fn(T, &mut Work) -> Worked<Predicate>,
        work: &mut Work,
    ) -> Worked<Predicate> {
        let join = if is_any { Predicate::or } else { Predicate::both };
        let none = self.numeration.truth(!is_any, work)?;
        items.into_iter().try_fold(none, |all, item| join(&all, &holds(item, work)?, work))
    }

    fn conditions(&self, conditions: &Conditions<'_>, work: &mut Work) -> Worked<Predicate> {
        let all = |parts: &[(_, Condition)], work: &mut Work| {
            self.join(parts, false, |(_, part), work| self.condition(part, work), work)
        };
        self.join(alternatives(conditions), true, all, work)
    }

    fn condition(&self, condition: &Condition<'_>, work: &mut Work) -> Worked<Predicate> {
        match condition {
            Condition::Group(inner) => self.conditions(inner, work),
            Condition::Not(inner) => self.condition(inner, work)?.not(work),
            test => {
                let cases = Reader::new(&self.names, work).test(test)?;
                self.join(cases, true, |case, work| self.case(test, &case, work), work)
            }
        }
    }

    fn case(&self, test: &Condition<'_>, case: &Case, work: &mut Work) -> Worked<Predicate> {
        let (links, is_any) = links(test);
        let link = |([left, right], relation): ([usize; 2], _), work: &mut Work| {
            let lead = case.values[left].clone().minus(&case.values[right], work)?;
            self.compare(&lead, relation, work)
        };
        let is_met = self.join(links, is_any, link, work)?;
        let facts = case.facts.iter().map(|fact| match fact {
            Fact::Compare(sum, relation) => self.compare(sum, *relation, work),
            Fact::Xor(variables) => Numeration::xor(*variables, work),
        });
        let facts = Conjunction::new(facts.collect::<Worked<_>>()?, self.numeration, work)?;
        facts.exists(|variable| variable >= self.names.len(), is_met, work)
    }

    fn compare(&self, sum: &Affine, relation: Relation, work: &mut Work) -> Worked<Predicate> {
        let [k, m] = sum.in_alpha(self.root.as_ref().map_or(0, |root| root.0))?;
        let holds = |order| relation.holds(order);
        match self.root.as_ref().filter(|_| m != Default::default()) {
            Some((_, multiples)) => multiples.compare(&k, &m, holds, work),
            None => self.numeration.compare(&k.0, -k.1, holds, work),
        }
    }
}
