//! A judge's input, in which some numbers say how many positions or heaps follow.

use std::iter;

use anyhow::Result;
use impartial::BigUint;

use crate::common::line::{is_gap, numbers, words};

/// With its number.
type Line<'a> = (usize, &'a str);

/// Where the number of heaps stands.
#[derive(Clone, Copy, PartialEq)]
enum HeapCount {
    Above,
    InFront,
    Nowhere,
}

#[derive(Clone, Copy)]
pub struct Shape {
    /// Whether the first line is the number of positions.
    has_total: bool,
    heap_count: HeapCount,
}

impl Shape {
    /// The shape that the lines have throughout, or else the line at which the best one fails.
    /// `heaps` is their number, if the game takes only one number of them.
    pub fn of<'a>(
        lines: impl Iterator<Item = Line<'a>> + Clone,
        heaps: Option<usize>,
    ) -> Result<Self, usize> {
        use HeapCount::{Above, InFront, Nowhere};
        let mut furthest = 0;
        // Lines that fit the second shape fit the last too, so those with more counts come first.
        for (has_total, heap_count) in
            [(true, Above), (true, InFront), (false, Above), (false, InFront), (true, Nowhere)]
        {
            let shape = Self { has_total, heap_count };
            let fits = |line: &Line| heaps.is_none_or(|heaps| length(line) == heaps + shape.skip());
            let fault = |row: Result<Line, usize>| {
                row.map_or_else(Some, |line| (!fits(&line)).then_some(line.0))
            };
            match shape.rows(lines.clone()).find_map(fault) {
                None => return Ok(shape),
                Some(number) => furthest = furthest.max(number),
            }
        }
        Err(furthest)
    }

    /// How many numbers of a row stand before its heaps.
    fn skip(self) -> usize {
        usize::from(self.heap_count == HeapCount::InFront)
    }

    pub fn heaps(self, row: &str) -> Result<Vec<BigUint>> {
        Ok(numbers(row)?.into_iter().skip(self.skip()).collect())
    }

    /// The lines that hold heaps. An error is the number of a line that does not fit.
    pub fn rows<'a>(
        self,
        lines: impl Iterator<Item = Line<'a>>,
    ) -> impl Iterator<Item = Result<Line<'a>, usize>> {
        let mut lines = lines.peekable();
        let head = lines.next_if(|_| self.has_total);
        let (mut seen, mut last) = (0, head.map_or(0, |head| head.0));
        iter::from_fn(move || {
            let total = head.map(|head| count(&head).filter(|_| length(&head) == 1).unwrap_or(0));
            // Many judges end their input with a count of no heaps.
            let is_end = |line: &Line| total.is_none() && seen > 0 && line.1.trim() == "0";
            let Some(line) = lines.next().filter(|line| !is_end(line) || lines.peek().is_some())
            else {
                return total.is_some_and(|total| total != seen || seen == 0).then_some(Err(last));
            };
            let (row, fits) = match self.heap_count {
                HeapCount::Above => {
                    let row = lines.next();
                    (row, length(&line) == 1 && count(&line) == row.as_ref().map(length))
                }
                HeapCount::InFront => {
                    (Some(line), length(&line) > 1 && count(&line) == Some(length(&line) - 1))
                }
                HeapCount::Nowhere => (Some(line), true),
            };
            (seen, last) = (seen + 1, line.0);
            Some(row.filter(|_| fits && total.is_none_or(|total| seen <= total)).ok_or(last))
        })
    }
}

fn count(line: &Line) -> Option<usize> {
    line.1.trim_start().split(is_gap).next()?.parse().ok()
}

fn length(line: &Line) -> usize {
    words(line.1).count()
}
