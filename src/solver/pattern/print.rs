//! A pattern as a person would write it.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::Pattern;
use super::fit::Rule;

/// The most values of a period that are shown.
const MAX_CYCLE: usize = 12;
/// Up to this modulus, each residue has an equation of its own.
const SMALL: usize = 10;
/// The most residues that are shown beside a saltus which they do not share.
const MAX_EXCEPTIONS: usize = 4;

/// The sum of these multiples, as in "2·g(n) - n + 3".
fn sum(terms: &[(i128, &str)]) -> String {
    let mut sum = String::new();
    for &(times, name) in terms.iter().filter(|&&(times, _)| times != 0) {
        sum.push_str(match (sum.is_empty(), times < 0) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        });
        sum.push_str(&match (times.unsigned_abs(), name) {
            (1, "n" | "g(n)") => name.into(),
            (times, "g(n)") => format!("{times}·{name}"),
            (times, _) => format!("{times}{name}"),
        });
    }
    if sum.is_empty() { "0".into() } else { sum }
}

impl Pattern {
    fn equations(&self, residues: impl Iterator<Item = usize>) -> String {
        let residues = Vec::from_iter(residues);
        let are_alike = |&a: &usize, &b: &usize| {
            self.rules.len() > SMALL && a + 1 == b && self.rules[a] == self.rules[b]
        };
        let equations = residues.chunk_by(are_alike).map(|run| {
            let (Rule { factor, slope, offset }, b) = (self.rules[run[0]], self.modulus());
            let value = sum(&[(factor, "g(n)"), (slope, "n"), (offset, "")]);
            match *run {
                [first, .., last] => format!("g({b}n + r) = {value} for r from {first} to {last}"),
                _ => format!("g({}) = {value}", sum(&[(b.into(), "n"), (run[0] as i128, "")])),
            }
        });
        Vec::from_iter(equations).join(", ")
    }

    /// The slope that most residues have.
    fn saltus(&self) -> i128 {
        let mut slopes = Vec::from_iter(self.rules.iter().map(|rule| rule.slope));
        slopes.sort_unstable();
        slopes.chunk_by(i128::eq).max_by_key(|alike| alike.len()).map_or(0, |alike| alike[0])
    }

    fn in_words(&self) -> String {
        let (modulus, start, saltus) = (self.rules.len(), self.early.len(), self.saltus());
        let differs = |&residue: &usize| {
            self.rules[residue].factor != 0 || self.rules[residue].slope != saltus
        };
        let others = Vec::from_iter((0..modulus).filter(differs));
        let period = || format!("period {modulus} from heap {start}");
        let rise = || {
            format!("g(n + {modulus}) = {} from heap {start}", sum(&[(1, "g(n)"), (saltus, "")]))
        };
        let is_listed = modulus <= SMALL || self.rules.iter().any(|rule| rule.factor != 0);
        match others.len() {
            0 if saltus == 0 && modulus <= MAX_CYCLE => {
                let cycle = (start..start + modulus)
                    .map(|heap| self.rules[heap % modulus].offset.to_string());
                format!("{} ({})", period(), Vec::from_iter(cycle).join(", "))
            }
            0 if saltus == 0 => period(),
            0 if modulus > 1 => rise(),
            _ if is_listed && start == 0 => self.equations(0..modulus),
            _ if is_listed => format!("from heap {start}, {}", self.equations(0..modulus)),
            ..=MAX_EXCEPTIONS => format!("{}, but {}", rise(), self.equations(others.into_iter())),
            count => format!("{}, but {count} residues have another saltus", rise()),
        }
    }
}

/// One line, such as `guessed from heaps 0 to 200: g(n + 6) = g(n) + 3 from heap 0`.
impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "guessed from heaps 0 to {}: {}", self.last_read, self.in_words())
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pattern({self})")
    }
}
