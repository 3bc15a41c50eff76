//! Binary columns: how their ones decide a position, and how they lead to a move.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::iter;

use super::text::{aligned, rows, short, some_joined};
use super::{Focus, Working};
use crate::size::{Arith, HeapSize};

/// Numbers that lose when the ones in each column are a multiple of `modulus`. Under misère play,
/// numbers of at most 1 are the exception.
pub(in crate::any) struct Columns<'a, N> {
    pub(in crate::any) numbers: &'a [N],
    pub(in crate::any) modulus: usize,
    pub(in crate::any) is_misere: bool,
    pub(in crate::any) label: fn(usize) -> String,
}

/// Bouton's move in Nim: the number at `heap` becomes `target`.
pub(super) struct Flip<N> {
    pub(super) heap: usize,
    pub(super) target: N,
    pub(super) words: String,
}

fn worth(bit: u64) -> String {
    if bit < 12 { (1u64 << bit).to_string() } else { format!("2^{bit}") }
}

impl<N: HeapSize> Columns<'_, N> {
    fn length(&self) -> u64 {
        self.numbers.iter().map(N::bit_len).max().unwrap_or(0).max(1)
    }

    fn ones(&self, bit: u64) -> usize {
        self.numbers.iter().filter(|number| number.has_bit(bit)).count()
    }

    fn highest_off(&self) -> Option<u64> {
        (0..self.length()).rfind(|&bit| !self.ones(bit).is_multiple_of(self.modulus))
    }

    /// Whether the misère exception decides the move, as one move can leave no number above 1.
    fn is_ending(&self) -> bool {
        let large = self.numbers.iter().filter(|number| **number > N::one());
        self.is_misere && large.count() < self.modulus
    }

    /// A row for each number: its label, the cells of `before`, and its digits.
    pub(super) fn table(&self, focus: usize, before: impl Fn(usize) -> Vec<String>) -> String {
        // Of many columns, show those from the one that decides.
        let length = self.length();
        let most = if length <= 12 { 12 } else { 8 };
        let top = self.highest_off().map_or(length, |bit| bit + 1).max(most).min(length);
        let shown = top.saturating_sub(most)..top;
        let row = |name: String, before: Vec<String>, cell: &dyn Fn(u64) -> String| {
            let more = |is_cut: bool| is_cut.then(|| "…".to_string());
            let cells = more(top < length).into_iter().chain(shown.clone().rev().map(cell));
            iter::once(name).chain(before).chain(cells).chain(more(shown.start > 0)).collect()
        };
        let blank = || vec![String::new(); before(0).len()];
        let mut table: Vec<Vec<String>> = vec![row("worth".into(), blank(), &worth)];
        table.extend(rows(self.numbers.len(), focus, |index| {
            let digit = |bit| u8::from(self.numbers[index].has_bit(bit)).to_string();
            row((self.label)(index), before(index), &digit)
        }));
        table.push(row("ones".into(), blank(), &|bit| self.ones(bit).to_string()));
        aligned(&table)
    }

    /// As in "for heap 1, 3 = 11 becomes 01 = 1", with the digits only where they help.
    fn change(&self, index: usize, new: &N) -> String {
        let (label, old) = ((self.label)(index), &self.numbers[index]);
        let length = old.bit_len();
        if !(2..=12).contains(&length) {
            return format!("for {label}, {} becomes {}", short(old), short(new));
        }
        let digits = |number: &N| format!("{:01$b}", *number.as_big(), length as usize);
        format!("for {label}, {old} = {} becomes {} = {new}", digits(old), digits(new))
    }

    /// The method for the modulus 2. `noun` says what the numbers are.
    pub(super) fn flip(&self, focus: usize, noun: &str) -> Flip<N> {
        let sum = self.numbers.iter().fold(N::zero(), Arith::xor);
        let top = self.highest_off().filter(|_| !self.is_misere || self.length() > 1);
        let has_top = |&index: &usize| top.is_some_and(|bit| self.numbers[index].has_bit(bit));
        let heap = iter::once(focus).chain(0..self.numbers.len()).find(has_top).unwrap_or(focus);
        let old = &self.numbers[heap];
        let target = sum.xor(old).xor(&u8::from(self.is_ending()).into());
        let change = self.change(heap, &target);
        let words = match top {
            _ if self.numbers.len() == 1 => format!("To win, make that {noun} {}.", short(&target)),
            None => format!(
                "Turn a {old} into a {target}, in any heap that has a move, to leave an odd number of ones."
            ),
            Some(_) if self.is_ending() => format!(
                "Only one {noun} exceeds 1. Cut it to 0 or 1, whichever leaves an odd number of ones:\n{change}."
            ),
            Some(bit) => format!(
                "{}The highest odd column is worth {}. Pick a {noun} with a 1 there, and flip its digits\n\
                 in all the odd columns: {change}.",
                if self.is_misere {
                    format!("Two {noun}s or more exceed 1, so make the columns even.\n")
                } else {
                    String::new()
                },
                worth(bit)
            ),
        };
        Flip { heap, target, words }
    }

    /// Moore's method, for a move that leaves `left`.
    fn mend(&self, left: &[N]) -> String {
        let (modulus, most) = (self.modulus, self.modulus - 1);
        let rule = if self.is_ending() {
            format!(
                "At most {most} heaps exceed 1. Cut them to 0 or 1, and take single tokens if need be, so that the\n\
                 number of ones is 1 more than a multiple of {modulus}."
            )
        } else {
            format!(
                "Mend the columns from the highest down. A heap in which a 1 was cleared is smaller whatever\n\
                 follows, so its lower digits are free. If the free digits cannot mend a column, clear its\n\
                 spare ones in further heaps. That never changes more than {most} heaps."
            )
        };
        let changed = (0..left.len()).filter(|&index| left[index] != self.numbers[index]);
        let changes = Vec::from_iter(changed.map(|index| self.change(index, &left[index])));
        format!(
            "{rule}\nOne way: {}.",
            some_joined(changes.len(), 0, "; ", |index| changes[index].clone())
        )
    }

    /// The whole working, where the numbers are the heaps themselves. `noun` is the word for one.
    pub(in crate::any) fn working(&self, focus: &Focus<'_, N>, noun: &str) -> Working {
        let (modulus, is_small) = (self.modulus, self.is_misere && self.length() == 1);
        let (fine, off, exception) = match modulus {
            2 => ("an even number of ones".into(), "an odd number of ones".into(), "odd".into()),
            _ => (
                format!("a multiple of {modulus} ones"),
                format!("a number of ones that {modulus} does not divide"),
                format!("1 more than a multiple of {modulus}"),
            ),
        };
        let reason = match self.highest_off() {
            off if is_small && modulus == 2 => format!(
                "No heap exceeds 1, and the number of ones is {}",
                if off.is_some() { "odd" } else { "even" }
            ),
            _ if is_small => format!(
                "No heap exceeds 1, and the number of ones leaves remainder {} on division by {modulus}",
                self.ones(0) % modulus
            ),
            Some(bit) if self.is_misere => {
                format!("A heap exceeds 1, and the column worth {} has {off}", worth(bit))
            }
            None if self.is_misere => format!("A heap exceeds 1, and every column has {fine}"),
            Some(bit) => format!("The column worth {} has {off}", worth(bit)),
            None => format!("Every column has {fine}"),
        };
        let mut theorem =
            format!("Write the heaps in binary. A position loses when every column has {fine}.");
        if self.is_misere {
            theorem += &format!(
                "\nBut if no heap exceeds 1, it loses when the number of ones is {exception}."
            );
        }
        let (heap, method) = if modulus == 2 {
            let Flip { heap, words, .. } = self.flip(focus.heap, noun);
            (heap, Some(words))
        } else {
            (focus.heap, focus.left.map(|left| self.mend(left)))
        };
        let table = self.table(heap, |index| vec![format!("{} =", short(&self.numbers[index]))]);
        Working { theorem, table, reason, method, heap }
    }
}
