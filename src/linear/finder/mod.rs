//! Looks for a short law. The search may be rough, as the `judge` lets only a proved law through.
//!
//! One heap is tried for a `period`. For several heaps, Beatty `pairs` and strips are fitted first. The losing
//! positions that they leave out get a `cover` by simple conditions.

mod cover;
mod features;
mod judge;
mod pairs;
mod period;
mod phrase;
mod sample;
#[cfg(test)]
mod tests;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use self::cover::cover;
use self::features::{Feature, features};
use self::judge::{Judge, Verdict};
use self::pairs::{Family, families};
use self::sample::Sample;
use super::law::Law;
use super::proof::Goal;
use super::search::unless_too_hard;
use super::typed::Typed;
use crate::automaton::{Reader, Work, Worked};
use crate::theory::{Checked, Meter};

/// The steps of the whole search for a law, which take about a second.
const MAX_STEPS: u64 = 20_000_000;

/// In characters. A longer law is no easier to read than the automaton.
const MAX_LENGTH: usize = 150;

/// How often a cover is made again, with the position at which the last one failed.
const MAX_ROUNDS: usize = 8;

/// The shortest law that is found and proved to be the set of `losses`.
pub(super) fn find<N>(
    rules: &Typed<N>,
    goal: Goal,
    losses: &Reader,
    meter: Meter,
) -> Checked<Option<Law>> {
    let mut judge = Judge { book: &rules.book, goal, names: rules.names(), losses, best: None };
    let work = &mut Work { meter, spent: 0, max_steps: MAX_STEPS };
    work.meter.start(&losses.set);
    unless_too_hard(search(&mut judge, work))?;
    Ok(judge.best)
}

fn search(judge: &mut Judge<'_>, work: &mut Work) -> Worked<()> {
    if judge.names.len() == 1 {
        let condition = period::condition(judge, work)?;
        return condition.map_or(Ok(()), |it| judge.check(false, &it, work).map(drop));
    }
    let is_symmetric = judge.is_symmetric(work)?;
    let families = families(judge, is_symmetric, work)?;
    let sample = Sample::new(judge.losses, work)?;
    let periods = sample.periods(judge.losses, work)?;
    // Rarer features often give a law that is a little shorter, and much harder to read. So each kind of cover is
    // tried only if the earlier ones left no law that is short enough.
    for (is_plain, is_sorted, enough) in
        [(true, false, 36), (true, true, 96), (false, false, 60), (false, true, 0)]
    {
        if is_sorted == is_symmetric || !is_sorted && families.is_empty() {
            let mut features = features(&judge.names, &periods, is_sorted);
            features.retain(|feature| feature.is_plain || !is_plain);
            let sample = if is_sorted { sample.clone().sorted() } else { sample.clone() };
            work.within(MAX_STEPS / 3, |work| complete(judge, &families, features, sample, work))?;
        }
        if judge.best_length() <= enough {
            break;
        }
    }
    Ok(())
}

/// Hands the judge the families, with a cover of the other losing positions.
fn complete(
    judge: &mut Judge<'_>,
    families: &[Family],
    mut features: Vec<Feature>,
    mut sample: Sample,
    work: &mut Work,
) -> Worked<()> {
    let unknowns =
        Vec::from_iter(families.iter().filter_map(|it| it.unknown.as_deref())).join(", ");
    let written = |clauses: &[String]| {
        let all = Vec::from_iter(
            families.iter().map(|it| &*it.condition).chain(clauses.iter().map(|it| &**it)),
        );
        format!("{}{}{unknowns}", all.join(" or "), if unknowns.is_empty() { "" } else { " for " })
    };
    let (mut known, is_sorted) = (None, sample.is_sorted);
    if !families.is_empty() {
        let Some(law) = judge.law(is_sorted, &written(&[]), work)? else { return Ok(()) };
        if judge.weigh(&law, work)? == Verdict::Proved {
            return Ok(());
        }
        known = Some(law);
    }
    for _ in 0..MAX_ROUNDS {
        let room = MAX_LENGTH.min(judge.best_length()).saturating_sub(written(&[]).len());
        let Some(clauses) = cover(&mut features, &sample, known.as_ref(), room, work)? else {
            break;
        };
        let mut verdict = judge.check(is_sorted, &written(&clauses), work)?;
        // A cover of sorted heaps may need no braces, or need to say that they are sorted.
        match verdict {
            Verdict::Proved if is_sorted => _ = judge.check(false, &written(&clauses), work)?,
            _ if is_sorted => {
                let [open, close] = if clauses.len() > 1 { ["(", ")"] } else { [""; 2] };
                let (order, any) = (judge.names.join(" <= "), clauses.join(" or "));
                verdict = judge.check(
                    true,
                    &written(&[format!("{order} and {open}{any}{close}")]),
                    work,
                )?;
            }
            _ => {}
        }
        let Verdict::WrongAt(position) = verdict else { break };
        sample.add_around(position, judge.losses);
    }
    Ok(())
}
