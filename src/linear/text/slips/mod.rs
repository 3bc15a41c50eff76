//! Refuses text that has a meaning, but most likely not the one that its writer had in mind.
//!
//! Nearly every slip is about an unknown that is not declared. So declaring it says that the text is
//! meant as it stands.

mod conditions;
mod law;
mod spelling;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use self::spelling::dashed_list;
use super::syntax::{Clause, Joint, Text, names};
use super::token::{place, tokens};
use super::{parse, parse_law};
use crate::automaton::Work;
use crate::linear::cases::is_ever_legal;
use crate::theory::RulesError;

/// How many slips in a row are mended for the message.
const MAX_MENDS: usize = 12;
/// The steps for all the checks of one text and its mended forms. Past them a move gets the benefit of the doubt.
const MAX_STEPS: u64 = 5_000_000;

/// Bytes of the text, and what to write in their place.
type Edit = (Range<usize>, String);

struct Slip {
    at: usize,
    reason: String,
    /// The likely mend, if there is one.
    edits: Vec<Edit>,
}

fn slip(at: usize, reason: String, edits: impl IntoIterator<Item = Edit>) -> Option<Slip> {
    Some(Slip { at, reason, edits: edits.into_iter().collect() })
}

pub(super) fn check(source: &str, text: &Text<'_>) -> Result<(), RulesError> {
    let work = &mut Work::unwatched(MAX_STEPS);
    let Some(Slip { at, reason, edits }) = first(source, text, work) else { return Ok(()) };
    let (line, column) = place(source, at);
    let mended = mended(source.into(), edits, if text.is_law { parse_law } else { parse }, work);
    Err(RulesError::LikelySlip { line, column, reason, mended })
}

/// The text with this slip and all later ones mended, if each has a likely mend.
fn mended(
    mut source: String,
    mut edits: Vec<Edit>,
    parse: fn(&str) -> Result<Text<'_>, RulesError>,
    work: &mut Work,
) -> Option<String> {
    for _ in 0..MAX_MENDS {
        edits.first()?;
        edits.sort_by_key(|(bytes, _)| bytes.start);
        edits.into_iter().rev().for_each(|(bytes, new)| source.replace_range(bytes, &new));
        let text = parse(&source).ok()?;
        let Some(next) = first(&source, &text, work) else { return Some(text.to_string()) };
        edits = next.edits;
    }
    None
}

/// The same game, written with no slip.
pub(super) fn spelled_out(mut text: Text<'_>) -> Text<'_> {
    let (printed, work) = (text.to_string(), &mut Work::unwatched(MAX_STEPS));
    if parse(&printed).is_ok_and(|again| first(&printed, &again, work).is_none()) {
        return text;
    }
    let work = &mut Work::unwatched(MAX_STEPS);
    for mut clause in mem::take(&mut text.clauses) {
        clause.declared = text.unknowns(&clause);
        let commas = clause.conditions.iter_mut().filter(|(joint, _)| *joint != Joint::Or);
        commas.for_each(|(joint, _)| *joint = Joint::And);
        if is_ever_legal(&text, &clause, work) {
            text.clauses.push(clause);
        }
    }
    text
}

fn first(source: &str, text: &Text<'_>, work: &mut Work) -> Option<Slip> {
    let tokens = tokens(source);
    let moves = || text.clauses.iter().map(|clause| Move { source, text, clause });
    let spelling = moves().find_map(|mv| mv.other_notation(&tokens));
    if text.is_law {
        return spelling.or_else(|| moves().next()?.in_a_law());
    }
    spelling
        .or_else(|| dashed_list(&tokens))
        .or_else(|| moves().find_map(|mv| mv.doubtful_name()))
        .or_else(|| moves().find_map(|mv| mv.shared_bounds().or_else(|| mv.rounded_bound())))
        .or_else(|| moves().find_map(|mv| mv.suggested_zero(work)))
        .or_else(|| moves().next_back()?.shared_condition())
        .or_else(|| moves().find_map(|mv| mv.other_if()))
        .or_else(|| moves().find_map(|mv| mv.never_legal(work)))
}

/// One move in its text, or all of a law.
struct Move<'t, 'a> {
    source: &'a str,
    text: &'t Text<'a>,
    clause: &'t Clause<'a>,
}

impl<'a> Move<'_, 'a> {
    fn is_undeclared(&self, name: &str) -> bool {
        !self.text.heaps.contains(&name) && self.clause.least(name).is_none()
    }

    fn renaming(&self, name: &str, new: &str) -> Vec<Edit> {
        let uses = names(self.clause.sums()).into_iter().filter(|it| it.text == name);
        uses.map(|it| (it.at..it.at + name.len(), new.into())).collect()
    }

    fn appending(&self, words: String) -> Edit {
        (self.clause.span.end..self.clause.span.end, words)
    }

    fn declaring(&self, names: &[&str], least: i64) -> Edit {
        let word = if self.clause.declared.is_empty() { " for" } else { "," };
        self.appending(format!("{word} {} >= {least}", names.join(", ")))
    }
}
