//! A slope and an offset from the terms of their sequence.

use alloc::vec::Vec;
use core::cmp::Ordering;

use super::{Quadratic, Surd};

/// A list may have no end. With at most this many terms, all the arithmetic below fits an `i64`.
const MAX_TERMS: usize = 1 << 20;

/// Terms that lie along a line have far fewer corners on their convex hull.
const MAX_CORNERS: usize = 256;

/// An offset (p + q·slope)/r is simple if r²·(|q| + 1) is at most this.
const MAX_OFFSET_HEIGHT: i64 = 64;

#[derive(Clone, Copy)]
struct Fraction {
    top: i64,
    bottom: i64,
}

impl Fraction {
    fn compare(self, other: Self) -> Ordering {
        (self.top * other.bottom).cmp(&(other.top * self.bottom))
    }

    /// The whole part of ax² + bx here, and whether that is all of it.
    fn floor_of(self, a: i64, b: i64) -> (i64, bool) {
        let (top, bottom) = ((a * self.top + b * self.bottom) * self.top, self.bottom.pow(2));
        (top.div_euclid(bottom), top % bottom == 0)
    }
}

impl Quadratic {
    /// **A guess** at the slope α for which ⌊α⌋, ⌊2α⌋, ⌊3α⌋, … are these terms, or `None`.
    ///
    /// The terms leave a short interval for α. The guess is the simplest number in it: the one whose
    /// fractional part is a root of ax² + bx + c with the least height H = max(a, |b|, |c|). It is given
    /// only if H³ times the interval's width is at most 1/100, as a fit is else likely by chance. So φ
    /// needs 20 terms, √2 about 100, and a fraction with denominator q about 100q². At most 2²⁰ are read.
    ///
    /// # It proves nothing
    ///
    /// A guess does give all the terms that were read, but a less simple slope may give them too. So check a guess
    /// on further terms.
    ///
    /// # Example
    ///
    /// ```
    /// use impartial::{Quadratic, Wythoff};
    ///
    /// let smaller_heaps = Wythoff::new().pairs().skip(1).map(|[smaller, _]| smaller);
    /// assert_eq!(Quadratic::guess_slope(smaller_heaps.take(30)), Some(Quadratic::phi()));
    /// assert_eq!(Quadratic::guess_slope([1, 3, 4]), None);
    /// ```
    #[must_use]
    pub fn guess_slope(terms: impl IntoIterator<Item = u64>) -> Option<Self> {
        let mut terms = terms.into_iter().take(MAX_TERMS).peekable();
        let whole = *terms.peek()?;
        let (mut low, mut high) = (Fraction { top: 0, bottom: 1 }, Fraction { top: 1, bottom: 1 });
        for (n, term) in (1i64..).zip(terms) {
            let top = i128::from(term) - i128::from(whole) * i128::from(n);
            let top = i64::try_from(top).ok().filter(|top| (0..n).contains(top))?;
            let (least, above) =
                (Fraction { top, bottom: n }, Fraction { top: top + 1, bottom: n });
            low = if least.compare(low).is_gt() { least } else { low };
            high = if above.compare(high).is_lt() { above } else { high };
        }
        simplest_root(low, high)?.checked_add(&whole.into()).ok()
    }

    /// **A guess** at the slope α and the offset β for which ⌊α + β⌋, ⌊2α + β⌋, … are these terms, or `None`.
    ///
    /// If [`guess_slope`](Self::guess_slope) has an answer, it is that with the offset 0. Otherwise the slope is
    /// chosen in the same way, from about twice as many terms. Many offsets give the same terms, and the guess is
    /// a simple one of them. Neither number is proved.
    ///
    /// # Example
    ///
    /// ```
    /// use impartial::{Beatty, Quadratic};
    ///
    /// let terms = (1..100).map(|n| Beatty::new(Quadratic::phi()).unwrap().term(&n).unwrap() + 2);
    /// assert_eq!(Quadratic::guess_slope_and_offset(terms), Some((Quadratic::phi(), 2.into())));
    /// ```
    #[must_use]
    pub fn guess_slope_and_offset(terms: impl IntoIterator<Item = u64>) -> Option<(Self, Self)> {
        let terms = Vec::from_iter(terms.into_iter().take(MAX_TERMS));
        let through_zero = Self::guess_slope(terms.iter().copied()).map(|it| (it, Self::default()));
        through_zero.or_else(|| guess_line(1, terms.into_iter().map(i128::from)))
    }
}

/// A slope and an offset for terms that are numbered from `first`. Each term must fit 65 bits.
pub(crate) fn guess_line(
    first: i64,
    terms: impl Iterator<Item = i128>,
) -> Option<(Quadratic, Quadratic)> {
    let terms = Vec::from_iter(terms.take(MAX_TERMS));
    let whole = terms.windows(2).map(|pair| pair[1] - pair[0]).min()?;
    let rest = |(n, term): (i64, &i128)| {
        let rest = i64::try_from(term - terms[0] - whole * i128::from(n)).ok();
        Some((n, rest.filter(|rest| (0..=n).contains(rest))?))
    };
    let points = (0..).zip(&terms).map(rest).collect::<Option<Vec<_>>>()?;
    // The line passes through or above each point, and less than 1 above it. Only the corners matter.
    let (floors, ceilings) = (hull(&points, 1)?, hull(&points, -1)?);
    let (mut low, mut high) = (Fraction { top: 0, bottom: 1 }, Fraction { top: 1, bottom: 1 });
    for (floor, ceiling) in floors.iter().flat_map(|a| ceilings.iter().map(move |b| (a, b))) {
        let (top, bottom) = (ceiling.1 + 1 - floor.1, ceiling.0 - floor.0);
        let bound = Fraction { top: top * bottom.signum(), bottom: bottom.abs() };
        match bottom.cmp(&0) {
            Ordering::Less if bound.compare(low).is_gt() => low = bound,
            Ordering::Greater if bound.compare(high).is_lt() => high = bound,
            _ => {}
        }
    }
    let slope = simplest_root(low, high)?.checked_add(&whole.into()).ok()?;
    let offset = |&(n, _): &(i64, i64)| {
        Quadratic::from(terms[n as usize])
            .checked_sub(&slope.checked_mul(&(first + n).into()).ok()?)
            .ok()
    };
    let least = floors.iter().filter_map(offset).max()?;
    let above = ceilings.iter().filter_map(offset).min()?.checked_add(&1.into()).ok()?;
    let offset = (least < above).then(|| simplest_offset(&slope.0, &least.0, &above.0))??;
    Some((slope, Quadratic::of(offset)))
}

/// The corners of the upper convex hull, or for the side −1 of the lower.
fn hull(points: &[(i64, i64)], side: i64) -> Option<Vec<(i64, i64)>> {
    let mut corners: Vec<(i64, i64)> = Vec::new();
    for &(x, y) in points {
        while let [.., (a, b), (c, d)] = corners[..]
            && side * ((c - a) * (y - b) - (d - b) * (x - a)) >= 0
        {
            corners.pop();
        }
        corners.push((x, y));
    }
    (corners.len() <= MAX_CORNERS).then_some(corners)
}

/// A number from `least` to just below `above`: a simple (p + q·slope)/r, or else the fraction with the least r.
fn simplest_offset(slope: &Surd, least: &Surd, above: &Surd) -> Option<Surd> {
    let candidate = |(q, r): (i64, i64)| {
        let (multiple, r) = (slope.times(&Surd::whole(q)).ok()?, Surd::whole(r));
        let p = -multiple.minus(&least.times(&r).ok()?).ok()?.floor();
        let offset = multiple.plus(&Surd::whole(p)).ok()?.over(&r).ok()?;
        offset.minus(above).ok()?.sign().is_lt().then_some(offset)
    };
    let most = if slope.is_rational() { 0 } else { MAX_OFFSET_HEIGHT };
    let mut simple = Vec::from_iter((1..=8).flat_map(|r| (-most..=most).map(move |q: i64| (q, r))));
    let height = |&(q, r): &(i64, i64)| r * r * (q.abs() + 1);
    simple.retain(|it| height(it) <= MAX_OFFSET_HEIGHT);
    simple.sort_by_key(height);
    simple
        .into_iter()
        .find_map(candidate)
        .or_else(|| simplest_fraction(least.clone(), above.clone()))
}

/// The fraction with the least denominator from `low` to just below `high`, by their continued fractions.
fn simplest_fraction(mut low: Surd, mut high: Surd) -> Option<Surd> {
    if low.is_rational() {
        return Some(low);
    }
    let mut wholes = Vec::new();
    let last = loop {
        let (whole, next) = (Surd::whole(low.floor()), Surd::whole(low.floor() + 1));
        if next.minus(&high).ok()?.sign().is_lt() {
            break next;
        }
        let turned = |end: &Surd| Some(end.minus(&whole).ok()?.reciprocal().ok()?.cancelled());
        // An end that is whole would turn into infinity, for which 2 more than the other end will do.
        let (below, above) = (turned(&high)?, turned(&low));
        (high, low) = (above.or_else(|| below.plus(&Surd::whole(2)).ok())?, below);
        wholes.push(whole);
    };
    wholes.iter().rev().try_fold(last, |tail, whole| whole.plus(&tail.reciprocal().ok()?).ok())
}

/// The root of least height from `low` to just below `high`, if chance is unlikely to have put it there.
fn simplest_root(low: Fraction, high: Fraction) -> Option<Quadratic> {
    let width = Some(high.top * low.bottom - low.top * high.bottom).filter(|width| *width > 0)?;
    let most = num_integer::cbrt(low.bottom * high.bottom / (100 * width));
    let pairs =
        (0..=most).flat_map(|a| (if a == 0 { 1 } else { -most }..=most).map(move |b| (a, b)));
    // Across the interval ax² + bx changes by far less than 1, so it meets at most one whole number −c.
    let roots = pairs.filter_map(|(a, b)| match (low.floor_of(a, b), high.floor_of(a, b)) {
        ((start, true), _) => Some((a, b, -start, 0)),
        ((start, _), (end, is_whole)) if end > start && !is_whole => Some((a, b, -end, 1)),
        ((start, _), (end, _)) if end < start => Some((a, b, -start, -1)),
        _ => None,
    });
    let height = |&(a, b, c, _): &(i64, i64, i64, i64)| a.max(b.abs()).max(c.abs());
    match roots.min_by_key(height).filter(|root| height(root) <= most)? {
        (.., 0) => Quadratic::new(low.top, 0, 0, low.bottom),
        (0, b, c, _) => Quadratic::new(-c, 0, 0, b),
        (a, b, c, rising) => Quadratic::new(-b, rising, b * b - 4 * a * c, 2 * a),
    }
    .ok()
}
