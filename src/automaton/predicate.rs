//! Statements about whole numbers, joined by "and", "or", "not" and "there is".

use alloc::vec::Vec;

use super::{Automaton, Halt, Numeration, START, State, Work, Worked};

/// The most letters of any automaton.
pub(crate) const MAX_LETTERS: usize = 1 << 16;

/// An automaton with a variable on each track. Of the valid words it accepts those whose numbers make the
/// statement true, with any leading zeros. It may accept words that are not valid.
#[derive(Clone)]
pub(crate) struct Predicate {
    pub(crate) variables: Vec<usize>,
    pub(crate) automaton: Automaton,
}

impl Predicate {
    pub(crate) fn new(variables: &[usize], automaton: Automaton) -> Self {
        Self { variables: variables.into(), automaton }
    }

    /// Its variables, and then the new ones of the other.
    fn joint_variables(&self, other: &Self) -> Vec<usize> {
        let new = other.variables.iter().filter(|variable| !self.variables.contains(variable));
        self.variables.iter().chain(new).copied().collect()
    }

    /// For each letter on these variables, which include its own, the letter that it reads.
    fn parts(&self, variables: &[usize], work: &mut Work) -> Worked<Vec<i64>> {
        let own = self.automaton.alphabet;
        let wide = own.with_tracks(variables.len());
        check_letters(wide.letters(), work)?;
        let track = |at: usize| self.variables.iter().position(|own| *own == variables[at]);
        Ok(wide.sums(|at| track(at).map_or(0, |track| own.unit(track) as i64)))
    }

    /// Both statements, on these variables, which include those of each.
    pub(crate) fn and(&self, other: &Self, variables: &[usize], work: &mut Work) -> Worked<Self> {
        let parts = [self.parts(variables, work)?, other.parts(variables, work)?];
        let (first, second) = (&self.automaton, &other.automaton);
        let transition = |&(a, b): &(State, State), letter: usize, _: &mut Work| {
            let a = first.live(a, parts[0][letter] as usize);
            Ok(a.and_then(|a| Some((a, second.live(b, parts[1][letter] as usize)?))))
        };
        let accepts = |&(a, b): &(State, State)| first.accepts(a) && second.accepts(b);
        let alphabet = first.alphabet.with_tracks(variables.len());
        Ok(Self::new(
            variables,
            Automaton::explore(alphabet, (START, START), transition, accepts, work)?,
        ))
    }

    /// Both statements, on the variables of either.
    pub(crate) fn both(&self, other: &Self, work: &mut Work) -> Worked<Self> {
        self.and(other, &self.joint_variables(other), work)
    }

    pub(crate) fn not(&self, work: &mut Work) -> Worked<Self> {
        let own = &self.automaton;
        let transition = |&state: &State, letter, _: &mut Work| Ok(Some(own.next(state, letter)));
        let others =
            Automaton::explore(own.alphabet, START, transition, |&at| !own.accepts(at), work)?;
        Ok(Self::new(&self.variables, others))
    }

    /// Just one of the two statements.
    pub(crate) fn differs(&self, other: &Self, work: &mut Work) -> Worked<Self> {
        self.or(other, work)?.both(&self.both(other, work)?.not(work)?, work)
    }

    /// It holds of its numbers in some order.
    pub(crate) fn in_any_order(mut self, work: &mut Work) -> Worked<Self> {
        // Any order of the tracks up to the last is one of those before it, and at most one swap with the last.
        for last in 1..self.variables.len() {
            let mut swapped = self.clone();
            for other in 0..last {
                swapped.variables.swap(other, last);
                self = self.or(&swapped, work)?;
                swapped.variables.swap(other, last);
            }
        }
        Ok(self)
    }

    /// There are numbers for the hidden variables that make it true. On their tracks it must accept only
    /// valid words.
    pub(crate) fn without(
        mut self,
        is_hidden: impl Fn(usize) -> bool,
        work: &mut Work,
    ) -> Worked<Self> {
        while let Some(track) = self.variables.iter().rposition(|&variable| is_hidden(variable)) {
            self.automaton = self.automaton.project(track, work)?;
            self.variables.remove(track);
        }
        Ok(self)
    }

    pub(crate) fn or(&self, other: &Self, work: &mut Work) -> Worked<Self> {
        let variables = self.joint_variables(other);
        let parts = [self.parts(&variables, work)?, other.parts(&variables, work)?];
        let (first, second) = (&self.automaton, &other.automaton);
        let transition = |&(a, b): &(State, State), letter: usize, _: &mut Work| {
            let a = first.next(a, parts[0][letter] as usize);
            let b = second.next(b, parts[1][letter] as usize);
            Ok((Some(a) != first.dead || Some(b) != second.dead).then_some((a, b)))
        };
        let accepts = |&(a, b): &(State, State)| first.accepts(a) || second.accepts(b);
        let alphabet = first.alphabet.with_tracks(variables.len());
        let automaton = Automaton::explore(alphabet, (START, START), transition, accepts, work)?;
        Ok(Self { variables, automaton })
    }
}

/// One or more statements that must all hold. `new` makes each accept only valid words.
pub(crate) struct Conjunction(Vec<Predicate>);

impl Conjunction {
    pub(crate) fn new(
        mut statements: Vec<Predicate>,
        numeration: Numeration,
        work: &mut Work,
    ) -> Worked<Self> {
        statements.sort_by_key(|statement| statement.variables.len());
        let mut parts: Vec<Predicate> = Vec::new();
        // It is cheaper to join two statements on their own few tracks.
        while let Some(next) = statements.pop() {
            let has_all =
                |part: &Predicate| next.variables.iter().all(|it| part.variables.contains(it));
            let part = match parts.iter().position(has_all) {
                Some(at) => parts.swap_remove(at),
                None => numeration.valid(&next.variables, work)?,
            };
            parts.push(part.and(&next, &part.variables, work)?);
        }
        Ok(Self(parts))
    }

    /// There are numbers for the hidden variables that make these statements true, and `first`.
    ///
    /// It takes next the statement that brings the fewest new tracks, and drops a hidden track as soon as no
    /// other statement needs it.
    pub(crate) fn exists(
        &self,
        is_hidden: impl Fn(usize) -> bool,
        first: Predicate,
        work: &mut Work,
    ) -> Worked<Predicate> {
        let (mut all, mut others) = (first, Vec::from_iter(&self.0));
        while let Some(at) =
            (0..others.len()).min_by_key(|&at| all.joint_variables(others[at]).len())
        {
            let next = others.swap_remove(at);
            let is_free = |variable| !others.iter().any(|it| it.variables.contains(&variable));
            all = all.both(next, work)?;
            all = all.without(|variable| is_hidden(variable) && is_free(variable), work)?;
        }
        Ok(all)
    }
}

/// Refuses too wide an alphabet, and pays for a table of its letters.
pub(super) fn check_letters(letters: usize, work: &mut Work) -> Worked<()> {
    if letters > MAX_LETTERS { Err(Halt::TooHard) } else { work.spend(4 + letters / 16) }
}
