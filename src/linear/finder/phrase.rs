//! The shortest way to say that a number is one of some values.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

/// `FAR` stands for all positive values that are too large to be named, and `-FAR` for all such negative values.
pub(super) const FAR: i64 = i64::MAX;

/// A sum, as its terms with their multiples. A term with no text is the constant.
pub(super) fn sum<'a>(terms: impl IntoIterator<Item = (i64, &'a str)>) -> String {
    let mut text = String::new();
    for (multiple, term) in terms.into_iter().filter(|(multiple, _)| *multiple != 0) {
        text +=
            [["", "-"], [" + ", " - "]][usize::from(!text.is_empty())][usize::from(multiple < 0)];
        text += &match (multiple.unsigned_abs(), term) {
            (size, "") => size.to_string(),
            (1, _) => term.into(),
            (size, _) => format!("{size}*{term}"),
        };
    }
    if text.is_empty() { "0".into() } else { text }
}

/// What a test is about.
#[derive(Clone)]
pub(super) struct Subject {
    pub(super) terms: Vec<(i64, String)>,
    /// If the subject is a remainder by 2, its dividend, which is then called odd or even.
    pub(super) halved: Option<String>,
}

impl Subject {
    pub(super) fn of(text: impl Into<String>) -> Self {
        Self { terms: Vec::from([(1, text.into())]), halved: None }
    }

    pub(super) fn is_name(&self) -> bool {
        !self.text().contains(' ')
    }

    /// The terms that are added, and then those that are taken away.
    fn signed(&self, sign: i64) -> impl Iterator<Item = (i64, &str)> {
        self.terms.iter().filter(move |it| it.0 * sign > 0).map(|(by, term)| (*by, &**term))
    }

    pub(super) fn text(&self) -> String {
        sum(self.signed(1).chain(self.signed(-1)))
    }

    pub(super) fn modulo(&self, modulus: i64) -> Self {
        let whole = self.text();
        let dividend = if self.terms.len() > 1 { format!("({whole})") } else { whole.clone() };
        Self {
            halved: (modulus == 2).then_some(whole),
            ..Self::of(format!("{dividend} % {modulus}"))
        }
    }

    /// With no minus before a term, as in `y <= x + 1`.
    fn compared(&self, relation: &str, value: i64) -> String {
        if let ([(-1, a), (1, b)], "=" | "!=", 0) = (&self.terms[..], relation, value) {
            return format!("{a} {relation} {b}");
        }
        let right = self.signed(-1).map(|(by, term)| (-by, term)).chain([(value, "")]);
        format!("{} {relation} {}", sum(self.signed(1)), sum(right))
    }
}

#[derive(Clone, PartialEq)]
pub(super) enum Test {
    /// Both ends belong to it.
    Between(Option<i64>, Option<i64>),
    In(Vec<i64>),
    NotIn(Vec<i64>),
}

impl Test {
    pub(super) const ALWAYS: Self = Self::Between(None, None);

    /// The shortest test that passes some values and fails the others. Both lists ascend, and the first is not
    /// empty.
    pub(super) fn shortest(subject: &Subject, passing: &[i64], failing: &[i64]) -> Option<Self> {
        let (low, high) = (*passing.first()?, *passing.last()?);
        let range = Self::Between(
            failing.first().filter(|first| **first < low).map(|_| low),
            failing.last().filter(|last| **last > high).map(|_| high),
        );
        let tests = [Self::In(passing.into()), range, Self::NotIn(failing.into())].into_iter();
        let fit = tests
            .filter(|test| test.can_be_written() && !failing.iter().any(|it| test.passes(*it)));
        fit.min_by_key(|test| test.text(subject).len())
    }

    fn can_be_written(&self) -> bool {
        match self {
            Self::Between(low, high) => low.iter().chain(high).all(|end| end.abs() != FAR),
            Self::In(values) | Self::NotIn(values) => {
                !values.is_empty() && values.iter().all(|it| it.abs() != FAR)
            }
        }
    }

    pub(super) fn passes(&self, value: i64) -> bool {
        match self {
            Self::Between(low, high) => {
                low.is_none_or(|low| low <= value) && high.is_none_or(|high| value <= high)
            }
            Self::In(values) => values.contains(&value),
            Self::NotIn(values) => !values.contains(&value),
        }
    }

    /// It is empty for a test that always passes.
    pub(super) fn text(&self, subject: &Subject) -> String {
        let set = |values: &[i64]| Vec::from_iter(values.iter().map(i64::to_string)).join(", ");
        let shorter = |a: String, b: String| if b.len() + 3 < a.len() { b } else { a };
        match (self, &subject.halved) {
            (&Self::ALWAYS, _) => String::new(),
            (_, Some(whole)) => format!("{whole} {}", if self.passes(0) { "even" } else { "odd" }),
            (Self::In(values), _) if values.len() == 1 => subject.compared("=", values[0]),
            (Self::NotIn(values), _) if values.len() == 1 => subject.compared("!=", values[0]),
            (Self::In(values), _) => format!("{} in {{{}}}", subject.text(), set(values)),
            (Self::NotIn(values), _) => format!("{} not in {{{}}}", subject.text(), set(values)),
            (&Self::Between(Some(low), Some(high)), _) if low == high => subject.compared("=", low),
            (&Self::Between(Some(low), Some(high)), _) if low == -high => {
                let sign = subject.terms[0].0.signum();
                format!(
                    "abs({}) <= {high}",
                    sum(subject.terms.iter().map(|(by, term)| (sign * by, &**term)))
                )
            }
            (&Self::Between(Some(low), Some(high)), _) => {
                format!("{low} <= {} <= {high}", subject.text())
            }
            (&Self::Between(Some(low), None), _) => {
                shorter(subject.compared(">=", low), subject.compared(">", low - 1))
            }
            (&Self::Between(None, Some(high)), _) => {
                shorter(subject.compared("<=", high), subject.compared("<", high + 1))
            }
        }
    }
}

/// The parts that are not empty, with `and` between them.
pub(super) fn all(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" and ")
}
