//! The law of one heap: a period from some heap on, and what loses below it.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use num_bigint::BigUint;

use super::judge::Judge;
use super::phrase::{Subject, Test, all};
use crate::automaton::{DigitSet, Work, Worked};

/// How many heaps are read for a period, which must show three times in them.
const WINDOW: i64 = 1 << 15;
/// Past any constant of a law.
const END: i64 = 1 << 61;
/// The most stretches with periods of their own.
const MAX_STRETCHES: usize = 3;
/// No more heaps than these fit into a law.
const MAX_LISTED: usize = 48;

/// Alternatives, any one of which is enough. An empty one always holds.
type Any = Vec<String>;

fn length(any: &Any) -> usize {
    any.iter().map(|part| part.len() + " or ".len()).sum()
}

pub(super) fn condition(judge: &Judge<'_>, work: &mut Work) -> Worked<Option<String>> {
    Ok(below(judge, END, MAX_STRETCHES, work)?.map(|any| written(judge, &any)))
}

fn written(judge: &Judge<'_>, any: &Any) -> String {
    match &any[..] {
        [] => format!("{} < 0", judge.names[0]),
        [always] if always.is_empty() => format!("{} >= 0", judge.names[0]),
        _ => any.join(" or "),
    }
}

/// A condition that holds of the losing heaps below `end`, and of no other heaps.
fn below(judge: &Judge<'_>, end: i64, stretches: usize, work: &mut Work) -> Worked<Option<Any>> {
    let heap = Subject::of(judge.names[0]);
    let one_of =
        |heaps: Vec<i64>| Vec::from_iter((!heaps.is_empty()).then(|| Test::In(heaps).text(&heap)));
    let mut ways = Vec::from_iter(few(&judge.losses.set, end).map(one_of));
    if let Some(residues) = (stretches > 0).then(|| period(judge, end)).flatten() {
        work.spend(2 * end.min(WINDOW) as usize)?;
        let periodic = among(&heap.modulo(residues.len() as i64), &residues);
        let law = judge.law(false, &written(judge, &periodic), work)?;
        let Some(errors) = law.map(|law| judge.errors(&law, work)).transpose()? else {
            return Ok(None);
        };
        let from = |start: i64, further: String| {
            let range = Test::Between((start > 0).then_some(start), (end < END).then_some(end - 1))
                .text(&heap);
            let others = all([range, further]);
            match &periodic[..] {
                [_, _, ..] if !others.is_empty() => {
                    vec![format!("({}) and {others}", periodic.join(" or "))]
                }
                _ => {
                    Vec::from_iter(periodic.iter().map(|part| all([part.clone(), others.clone()])))
                }
            }
        };
        if let Some(errors) = few(&errors, end) {
            let (extra, missing): (Vec<i64>, _) =
                errors.iter().partition(|&&it| judge.losses.contains(&[it as u64]));
            let is_missing = if missing.is_empty() { Test::ALWAYS } else { Test::NotIn(missing) };
            ways.push([from(0, is_missing.text(&heap)), one_of(extra)].concat());
        }
        let mut start = last(&errors, end).map_or(0, |last| last + 1);
        // A law reads better if it starts at a losing heap.
        let ahead = (0..residues.len() as i64)
            .find(|ahead| judge.losses.contains(&[(start + ahead) as u64]));
        start = end.min(start + ahead.filter(|_| start > 0).unwrap_or(0));
        let rest = below(judge, start, stretches - 1, work)?;
        ways.extend(rest.map(|rest| [from(start, String::new()), rest].concat()));
    }
    Ok(ways.into_iter().min_by_key(length))
}

fn members(set: &DigitSet, end: i64) -> (usize, impl Iterator<Item = Vec<BigUint>>) {
    let limit = [BigUint::from((end - 1).max(0) as u64)];
    (
        if end == 0 { 0 } else { set.count(&limit).try_into().unwrap_or(usize::MAX) },
        set.members(&limit),
    )
}

/// The members below `end`, if they are few.
fn few(set: &DigitSet, end: i64) -> Option<Vec<i64>> {
    let (count, members) = members(set, end);
    (count <= MAX_LISTED)
        .then(|| members.take(count).filter_map(|it| i64::try_from(&it[0]).ok()).collect())
}

fn last(set: &DigitSet, end: i64) -> Option<i64> {
    let (count, mut members) = members(set, end);
    i64::try_from(&members.nth(count.checked_sub(1)?)?[0]).ok()
}

/// For each remainder, whether it loses in the longest periodic stretch just below `end`.
fn period(judge: &Judge<'_>, end: i64) -> Option<Vec<bool>> {
    let downwards = ((end - WINDOW).max(0)..end).rev();
    let loses = Vec::from_iter(downwards.map(|heap| judge.losses.contains(&[heap as u64])));
    // For each prefix of the list, the length of its longest proper prefix that is also its suffix.
    let mut borders = vec![0; loses.len() + 1];
    for at in 1..loses.len() {
        let mut border = borders[at];
        while border > 0 && loses[border] != loses[at] {
            border = borders[border];
        }
        borders[at + 1] = border + usize::from(loses[border] == loses[at]);
    }
    let periods = (1..=loses.len()).rev().map(|length| (length, length - borders[length]));
    let (_, period) = periods.into_iter().find(|(length, period)| *length >= 3 * period)?;
    Some(
        (0..period as i64)
            .map(|rest| loses[(end - 1 - rest).rem_euclid(period as i64) as usize])
            .collect(),
    )
}

/// A condition for the marked values, counted from 0: one test, or several arithmetic progressions.
fn among(subject: &Subject, marks: &[bool]) -> Any {
    let (end, is_marked) =
        (marks.len() as i64, |value: &i64| marks.get(*value as usize) == Some(&true));
    let (mut open, failing): (Vec<i64>, Vec<i64>) = (0..end).partition(is_marked);
    let whole =
        Vec::from_iter(Test::shortest(subject, &open, &failing).map(|test| test.text(subject)));
    let (mut parts, mut lone) = (Any::new(), Vec::new());
    while let Some(&first) = open.first().filter(|_| parts.len() + lone.len() <= MAX_LISTED) {
        let run =
            |stride: i64| Vec::from_iter((first..).step_by(stride as usize).take_while(is_marked));
        let (stride, run) = (1..=8)
            .rev()
            .map(|stride| (stride, run(stride)))
            .max_by_key(|it| it.1.len())
            .unwrap_or_default();
        if run.len() < 4 {
            lone.push(open.remove(0));
            continue;
        }
        let range = Test::Between(
            (first >= stride).then_some(first),
            run.last().copied().filter(|last| last + stride < end),
        );
        let rest = if stride == 1 { Test::ALWAYS } else { Test::In(vec![first % stride]) };
        parts.push(all([rest.text(&subject.modulo(stride)), range.text(subject)]));
        open.retain(|value| run.binary_search(value).is_err());
    }
    lone.append(&mut open);
    parts.extend((!lone.is_empty()).then(|| Test::In(lone).text(subject)));
    if length(&parts) < length(&whole) { parts } else { whole }
}
