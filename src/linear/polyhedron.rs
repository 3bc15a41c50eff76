//! Fourier–Motzkin elimination, on *rows*: forms that must be at least 0 at whole numbers.

use alloc::vec::Vec;

use num_integer::Integer;

use super::form::{Form, VARIABLES};
use crate::automaton::{Work, Worked};

/// The rows that a test for emptiness keeps.
const MAX_ROWS: usize = 64;

/// Divides each row by its multiples' common factor, and drops those that plainly follow from others.
/// Just the same whole points satisfy the result.
pub(super) fn simplify(mut rows: Vec<Form>) -> Vec<Form> {
    for row in &mut rows {
        let factor = row.terms().fold(0, |factor, (_, multiple)| multiple.gcd(&factor));
        if factor > 1 {
            row.multiples = row.multiples.map(|multiple| multiple / factor);
            row.constant = row.constant.div_euclid(factor);
        }
    }
    rows.retain(|row| row.constant < 0 || !row.is_constant());
    rows.sort_unstable();
    rows.dedup_by_key(|row| row.multiples);
    rows
}

/// What the rows say of the other variables.
pub(super) struct Shadow {
    pub(super) rows: Vec<Form>,
    /// Whether each whole point of the shadow has a whole point above it. That is so if one of any two
    /// opposite bounds on the variable is a whole number, or if they always lie far enough apart, as those of
    /// a quotient do (Pugh, "The Omega test", 1991).
    pub(super) is_exact: bool,
    /// Whether no row was lost to overflow.
    pub(super) is_whole: bool,
}

pub(super) fn eliminate(rows: &[Form], variable: usize, work: &mut Work) -> Worked<Shadow> {
    let signed = |sign| rows.iter().filter(move |row| row.multiples[variable].signum() == sign);
    let (mut kept, mut is_exact, mut is_whole) = (Vec::from_iter(signed(0).copied()), true, true);
    work.spend(rows.len())?;
    for lower in signed(1) {
        work.spend(rows.len() / 16)?;
        for upper in signed(-1) {
            work.spend(4)?;
            let (a, b) = (lower.multiples[variable], -upper.multiples[variable]);
            let row = Form::default().plus(b, lower).and_then(|sum| sum.plus(a, upper));
            let room = i128::from(a - 1) * i128::from(b - 1);
            is_exact &= room == 0
                || row.is_ok_and(|row| row.is_constant() && i128::from(row.constant) >= room);
            match row {
                Ok(row) => kept.push(row),
                Err(_) => is_whole = false,
            }
        }
    }
    Ok(Shadow { rows: simplify(kept), is_exact, is_whole })
}

/// `true` only if no whole point satisfies the rows. It may miss such a case, but seldom one in
/// which no fractions would do either.
pub(super) fn is_empty(rows: Vec<Form>, work: &mut Work) -> Worked<bool> {
    let mut rows = simplify(rows);
    while rows.iter().all(|row| !row.is_constant()) {
        let count =
            |at: usize, sign| rows.iter().filter(|r| r.multiples[at].signum() == sign).count();
        let bounds =
            (0..VARIABLES).map(|variable| (variable, count(variable, 1), count(variable, -1)));
        let used = bounds.filter(|(_, lower, upper)| lower + upper > 0);
        let Some((variable, ..)) = used.min_by_key(|(_, lower, upper)| lower * upper) else {
            return Ok(false);
        };
        rows = eliminate(&rows, variable, work)?.rows;
        if rows.len() > MAX_ROWS {
            rows.sort_by_key(|row| row.terms().count());
            rows.truncate(MAX_ROWS);
        }
    }
    Ok(true)
}
