//! Reads a position's moves, and finds their options in the memo.
//!
//! An option that is solved well enough is counted at once. Any other leaves an edge on the
//! search's stack for each of its parts.

use alloc::vec::Vec;
use core::borrow::Borrow;

use super::Query;
use super::path::{Edge, Frame, Search};
use crate::solver::memo::{Id, Value};
use crate::solver::search::goal::{Goal, PARTS_PER_MOVE, parts_of};
use crate::theory::reach::play_into;
use crate::theory::{Checked, Internal, Owned, Rules};

/// The options that are looked up together, so that their waits for memory overlap. One at a time,
/// Chomp takes a fifth longer or more.
pub(super) const BATCH: usize = 10;

/// What one run of moves has shown.
struct Tally {
    goal: Goal,
    small_values: u64,
    has_unsolved: bool,
}

impl Tally {
    /// Takes in an option's value, or `None` if the value is not known well enough for the goal.
    /// Says whether the search is done with the option.
    #[inline(always)]
    fn settles(&mut self, value: Option<Value>) -> bool {
        match value {
            Some(value @ 0..u64::BITS) => self.small_values |= 1 << value,
            Some(_) => return self.goal == Goal::Outcome,
            None => self.has_unsolved = true,
        }
        value.is_some()
    }
}

impl<R: Rules> Query<'_, '_, R> {
    /// Reads moves until they end, the frame has won, or an unsolved option has waited long enough.
    #[inline]
    pub(super) fn read_moves(
        &mut self,
        frame: &mut Frame,
        position: &R::Position,
        scratch: &mut [Owned<R>; BATCH],
    ) -> Checked<()> {
        let mut tally =
            Tally { goal: frame.goal, small_values: frame.small_values, has_unsolved: false };
        self.rules.check_position(position)?;
        let (mut moves, mut pause_at) = (self.rules.capped_moves(position, Internal), usize::MAX);
        if let Some(last) = frame.moves_read.checked_sub(1) {
            moves.nth(last);
        }
        let (mut hashes, mut numbers) = ([0; BATCH], [0; BATCH]);
        while !frame.has_read_all && !frame.has_won() && frame.moves_read <= pause_at {
            let start = frame.moves_read;
            // The first move often leads somewhere new, and any move may settle an outcome.
            let end = start + if start == 0 || frame.goal == Goal::Outcome { 1 } else { BATCH };
            let (mut held, mut read) = (0, start);
            while read < end
                && let Some(mv) = moves.next()
            {
                self.budget.spend_moves(1)?;
                let option = &mut scratch[held];
                play_into(self.rules, position, &mv, option)?;
                self.rules.canonicalize(option);
                let Search { memo, trends, .. } = &mut *self.search;
                if let Some(id) = trends.follow(read, |id| memo.is_at(option, id)) {
                    self.add_whole(id, &mut tally)?;
                } else {
                    (hashes[held], numbers[held]) = (memo.hash(option), read);
                    memo.prefetch(hashes[held]);
                    held += 1;
                }
                read += 1;
            }
            self.budget.spent.turns.note_surprises(held);
            for ((option, &hash), &number) in scratch.iter().zip(&hashes[..held]).zip(&numbers) {
                if let Some(parts) = parts_of(self.rules, option.borrow()) {
                    self.add_sum(parts, &mut tally)?;
                } else {
                    let id = self.id_of(option, hash)?;
                    self.search.trends.learn(number, id);
                    self.add_whole(id, &mut tally)?;
                }
            }
            if tally.has_unsolved {
                pause_at = pause_at.min(start.saturating_mul(2));
            }
            (frame.moves_read, frame.has_read_all) = (read, read < end);
            frame.small_values = tally.small_values;
        }
        Ok(())
    }

    /// Takes in an option that is one piece.
    #[inline(always)]
    fn add_whole(&mut self, id: Id, tally: &mut Tally) -> Checked<()> {
        let value = tally.goal.answer(self.search.memo.status(id));
        if tally.settles(value) { Ok(()) } else { self.push_edge(Edge::last(id)) }
    }

    /// Takes in an option that has parts.
    fn add_sum(&mut self, mut parts: Vec<Owned<R>>, tally: &mut Tally) -> Checked<()> {
        let (start, count) = (self.search.edges.len(), parts.len());
        self.budget.spend_moves((count / PARTS_PER_MOVE) as u64)?;
        for (number, part) in (1..).zip(&mut parts) {
            let id = self.id_of_part(part)?;
            self.push_edge(if number < count { Edge::inner(id) } else { Edge::last(id) })?;
        }
        if tally
            .settles(self.search.sum(&self.search.edges[start..], tally.goal.for_parts(count)).ok())
        {
            self.search.edges.truncate(start);
        }
        Ok(())
    }

    pub(in crate::solver::search) fn id_of_part(&mut self, part: &mut Owned<R>) -> Checked<Id> {
        self.rules.canonicalize(part);
        self.id_of(part, self.search.memo.hash(part))
    }

    fn push_edge(&mut self, edge: Edge) -> Checked<()> {
        self.budget.make_room(&mut self.search.edges)?;
        self.search.edges.push(edge);
        Ok(())
    }

    /// A position's id, which is new if the position is.
    #[inline(always)]
    pub(in crate::solver::search) fn id_of(
        &mut self,
        position: &Owned<R>,
        hash: u64,
    ) -> Checked<Id> {
        self.search.memo.id_of(self.rules, position, hash, self.budget)
    }
}
