//! Nested loops that list the values of some linear forms, the *outputs*, over the whole points of a polyhedron. A
//! *row* is a form that must be at least 0, and an *item* is one list of values of the outputs.
//!
//! Euclid's algorithm changes the variables, so that each output has at most one variable that no earlier output
//! has, and rises with it. Loops over those variables give the items in dictionary order, once each. Further loops
//! only look for a witness, a whole point that gives the item. Eliminating the inner variables gives each loop its
//! bounds.
//!
//! A value within a loop's bounds may extend to no whole point. But let n variables be left, with no minor of their
//! rows above Δ in size. Then the next value that does extend, if any, is at most n·Δ further on (Cook, Gerards,
//! Schrijver and Tardos, "Sensitivity theorems in integer linear programming", 1986).

use alloc::vec;
use alloc::vec::Vec;

use super::form::{Form, VARIABLES, multiply_add};
use super::polyhedron::{eliminate, simplify};
use crate::automaton::{Halt, Work, Worked};

/// The most rows that the loops may read between two items.
const MAX_ROWS_READ: u64 = 30_000_000;

/// A form, stored as its nonzero terms.
#[derive(Clone)]
pub(super) struct Sum {
    pub(super) terms: Vec<(usize, i64)>,
    pub(super) constant: i64,
}

impl Sum {
    pub(super) fn of(form: &Form) -> Self {
        Self { terms: form.terms().collect(), constant: form.constant }
    }

    /// A bound on the sum's absolute value, from such bounds on the variables.
    fn size(&self, sizes: &[u128; VARIABLES]) -> u128 {
        self.terms.iter().fold(self.constant.unsigned_abs().into(), |sum, &(variable, multiple)| {
            sizes[variable].saturating_mul(multiple.unsigned_abs().into()).saturating_add(sum)
        })
    }
}

#[derive(Clone)]
pub(super) struct Loop {
    pub(super) variable: usize,
    /// Each row whose innermost variable is this one: the variable's multiple, and the rest of the row.
    pub(super) bounds: Vec<(i64, Sum)>,
    /// The most consecutive values that extend to no whole point, where a later value does.
    pub(super) gap: i64,
}

/// The loops, outermost first, and their outputs. A variable with no loop is *known*: the caller gives its value.
#[derive(Clone)]
pub(super) struct Plan {
    /// The rows on the known variables alone.
    pub(super) guards: Vec<Sum>,
    pub(super) loops: Vec<Loop>,
    /// How many of the outer loops decide the outputs. The others look for a witness.
    pub(super) deciding: usize,
    pub(super) outputs: Vec<Sum>,
    /// Every number in the loops is at most `growth` times the largest known variable, or times 1 if all are 0.
    pub(super) growth: u128,
    /// The most rows that the loops read between two items.
    pub(super) rows_read: u64,
}

impl Plan {
    /// A plan that loops over the `free` variables, or `None` if the outputs have no bound.
    pub(super) fn new(
        mut free: Vec<usize>,
        equations: &[Form],
        outputs: &[Form],
        rows: &[Form],
        work: &mut Work,
    ) -> Worked<Option<Self>> {
        let (mut forms, mut order) = ([equations, outputs, rows].concat(), Vec::new());
        let first_row = equations.len() + outputs.len();
        for index in 0..equations.len() {
            let Some(variable) = isolate(&mut forms, index, &mut free)? else { continue };
            match forms[index] {
                equation if equation.multiples[variable] == 1 => {
                    for form in &mut forms {
                        *form = form.without(variable, &equation)?;
                    }
                }
                _ => order.push(variable),
            }
        }
        // An equation leaves each of these loops one value at most.
        let pinned = order.len();
        for index in equations.len()..first_row {
            order.extend(isolate(&mut forms, index, &mut free)?);
        }
        let deciding = order.len();
        order.extend(free);

        let both_ways = forms[..equations.len()].iter().flat_map(|form| [*form, form.negated()]);
        let given = simplify(both_ways.chain(forms[first_row..].iter().copied()).collect());
        let (mut rows, mut loops, mut is_exact) = (given.clone(), Vec::new(), true);
        for (depth, &variable) in order.iter().enumerate().rev() {
            let bounds = bounds_on(variable, &rows);
            let has = |sign| bounds.iter().any(|(multiple, _)| multiple.signum() == sign);
            if depth < deciding && !(has(1) && has(-1)) {
                return Ok(None);
            }
            let is_dense = is_exact || depth < pinned || has_one_value(variable, &rows);
            let gap =
                if is_dense { 0 } else { gap(&given, &linked(&given, &order[depth..]), work)? };
            loops.insert(0, Loop { variable, bounds, gap });
            if depth > pinned {
                let shadow = eliminate(&rows, variable, work)?;
                shadow.is_whole.then_some(()).ok_or(Halt::TooHard)?;
                (rows, is_exact) = (shadow.rows, is_exact && shadow.is_exact);
            } else {
                rows.retain(|row| row.multiples[variable] == 0);
            }
        }

        let guards = rows.iter().map(Sum::of).collect();
        let outputs = forms[equations.len()..first_row].iter().map(Sum::of).collect();
        Self { guards, loops, deciding, outputs, growth: 0, rows_read: 0 }.measured().map(Some)
    }

    /// The variable of the last deciding loop, if each of its values gives an item.
    pub(super) fn running(&self) -> Option<usize> {
        self.loops[..self.deciding].last().filter(|last| last.gap == 0).map(|last| last.variable)
    }

    /// Finds the growth, and refuses a plan that could be slow.
    fn measured(self) -> Worked<Self> {
        let (mut sizes, mut openings, mut rows_read) = ([1; VARIABLES], 1u64, 0u64);
        for Loop { variable, bounds, gap } in &self.loops {
            let bound = bounds.iter().map(|(_, rest)| rest.size(&sizes)).max().unwrap_or(0);
            sizes[*variable] = bound.saturating_add(u128::from(gap.unsigned_abs()) + 2);
            rows_read = rows_read.saturating_add(openings.saturating_mul(bounds.len() as u64));
            openings = openings.saturating_mul(gap.unsigned_abs() + 1);
        }
        let sums = self.guards.iter().chain(&self.outputs).map(|sum| sum.size(&sizes));
        match sums.chain(sizes).max() {
            Some(growth) if growth < u128::MAX && rows_read <= MAX_ROWS_READ => {
                Ok(Self { growth, rows_read, ..self })
            }
            _ => Err(Halt::TooHard),
        }
    }
}

fn bounds_on(variable: usize, rows: &[Form]) -> Vec<(i64, Sum)> {
    let split = |&(mut row): &Form| (core::mem::take(&mut row.multiples[variable]), Sum::of(&row));
    rows.iter().filter(|row| row.multiples[variable] != 0).map(split).collect()
}

/// Whether two opposite rows leave a variable at most one value, as those of a quotient do. The rows
/// must be sorted.
fn has_one_value(variable: usize, rows: &[Form]) -> bool {
    rows.iter().filter(|row| row.multiples[variable] > 0).any(|lower| {
        let upper = rows.binary_search_by_key(&lower.negated().multiples, |row| row.multiples);
        upper.is_ok_and(|at| {
            lower.constant.saturating_add(rows[at].constant) < lower.multiples[variable]
        })
    })
}

/// Changes the `free` variables in all the forms, so that the form at `index` has just one of them, with a positive
/// multiple. That variable is returned, and is no longer free. The change and its inverse keep whole points whole.
fn isolate(forms: &mut [Form], index: usize, free: &mut Vec<usize>) -> Worked<Option<usize>> {
    loop {
        let multiples = forms[index].multiples;
        let mut used = Vec::from_iter(free.iter().copied().filter(|&at| multiples[at] != 0));
        used.sort_by_key(|&variable| multiples[variable].abs());
        let [least, ref others @ ..] = used[..] else { return Ok(None) };
        for Form { multiples: own, .. } in &mut *forms {
            for &other in others {
                let times = multiples[other] / multiples[least];
                own[other] = multiply_add(own[other], -times, own[least])?;
            }
            own[least] *= multiples[least].signum();
        }
        if others.is_empty() {
            free.retain(|&variable| variable != least);
            return Ok(Some(least));
        }
    }
}

/// The first variable, and those that a chain of rows links to it. No other variable constrains it.
fn linked(rows: &[Form], variables: &[usize]) -> Vec<usize> {
    let (mut linked, mut next) = (vec![variables[0]], 0);
    while let Some(&variable) = linked.get(next) {
        for row in rows.iter().filter(|row| row.multiples[variable] != 0) {
            for &other in variables.iter().filter(|&&other| row.multiples[other] != 0) {
                linked.extend((!linked.contains(&other)).then_some(other));
            }
        }
        next += 1;
    }
    linked
}

/// n·Δ, for these n variables.
fn gap(rows: &[Form], variables: &[usize], work: &mut Work) -> Worked<i64> {
    // A row with a single ±1 only repeats smaller minors, and so does a row's negative.
    let part = |row: &Form| {
        let part: Vec<i64> = variables.iter().map(|&variable| row.multiples[variable]).collect();
        let negative: Vec<i64> = part.iter().map(|multiple| -multiple).collect();
        (part.iter().map(|&a| i128::from(a.abs())).sum::<i128>() > 1).then(|| part.max(negative))
    };
    let mut parts: Vec<Vec<i64>> = rows.iter().filter_map(part).collect();
    parts.sort_unstable();
    parts.dedup();

    // For each subset of the rows, its minor on each set of equally many columns.
    let mut choices = vec![vec![0; 1 << variables.len()]];
    choices[0][0] = 1;
    for part in parts {
        for choice in 0..choices.len() {
            work.spend(1 << variables.len())?;
            let mut minors = vec![0; 1 << variables.len()];
            for (columns, minor) in minors.iter_mut().enumerate() {
                let chosen = (0..variables.len()).filter(|column| columns >> column & 1 == 1);
                for (column, sign) in chosen.zip([1, -1].into_iter().cycle()) {
                    let cofactor = choices[choice][columns ^ 1 << column];
                    *minor = multiply_add(*minor, sign * part[column], cofactor)?;
                }
            }
            choices.extend(minors.iter().any(|&minor| minor != 0).then_some(minors));
        }
    }
    let largest = choices.iter().flatten().map(|minor| minor.abs()).max().unwrap_or(1);
    multiply_add(0, largest, variables.len() as i64)
}
