//! Sums of variables whose multiples are exact, and may be irrational.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, Zero};

use crate::automaton::{Halt, Whole, Work, Worked};
use crate::beatty::Surd;

/// The key of the constant, after all variables.
const ONE: usize = usize::MAX;

/// No multiple is 0. Each irrational one is written in √(t² + 4), for the one t of its law.
#[derive(Clone, Default)]
pub(super) struct Affine(BTreeMap<usize, Surd>);

impl Affine {
    pub(super) fn variable(variable: usize) -> Self {
        Self([(variable, Surd::whole(1))].into())
    }

    pub(super) fn number(number: Surd) -> Self {
        Self(number.sign().is_ne().then_some((ONE, number)).into_iter().collect())
    }

    pub(super) fn whole(number: impl Into<BigInt>) -> Self {
        Self::number(Surd::whole(number))
    }

    pub(super) fn multiple(&self, variable: usize) -> Surd {
        self.0.get(&variable).cloned().unwrap_or_else(|| Surd::whole(0))
    }

    pub(super) fn constant(&self) -> Surd {
        self.multiple(ONE)
    }

    /// In ascending order.
    pub(super) fn variables(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.0.keys().copied().filter(|&variable| variable != ONE)
    }

    /// Its value, if it has no variable.
    pub(super) fn value(&self) -> Option<Surd> {
        self.variables().next().is_none().then(|| self.constant())
    }

    /// Whether no multiple is negative. No variable is, so the sum is not.
    pub(super) fn is_natural(&self) -> bool {
        self.0.values().all(|multiple| multiple.sign().is_ge())
    }

    /// `self + factor × other`.
    pub(super) fn plus(mut self, factor: &Surd, other: &Self, work: &mut Work) -> Worked<Self> {
        for (&variable, multiple) in &other.0 {
            let sum = factor.times(multiple).and_then(|added| added.plus(&self.multiple(variable)));
            let sum = sum.expect("a law has one root").cancelled();
            work.spend(16 * (1 + sum.bits() as usize / 64).saturating_pow(2))?;
            match sum.sign().is_eq() {
                true => self.0.remove(&variable),
                false => self.0.insert(variable, sum),
            };
        }
        Ok(self)
    }

    pub(super) fn minus(self, other: &Self, work: &mut Work) -> Worked<Self> {
        self.plus(&Surd::whole(-1), other, work)
    }

    pub(super) fn times(&self, factor: &Surd, work: &mut Work) -> Worked<Self> {
        Self::default().plus(factor, self, work)
    }

    pub(super) fn negated(&self) -> Self {
        Self(self.0.iter().map(|(&at, multiple)| (at, multiple.clone().negated())).collect())
    }

    /// With each multiple rounded down.
    pub(super) fn whole_part(&self) -> Self {
        let floors = self.0.iter().map(|(&at, multiple)| (at, Surd::whole(multiple.floor())));
        Self(floors.filter(|(_, floor)| !floor.a.is_zero()).collect())
    }

    /// The k and the m for which k + m·α is a positive multiple of this, where √(t² + 4) = 2t·α + 2 − t.
    pub(super) fn in_alpha(&self, t: u8) -> Worked<[Whole; 2]> {
        let below = self.0.values().fold(BigInt::from(1), |below, it| below.lcm(&it.c));
        let parts = |Surd { a, b, c, .. }: &Surd| {
            [a + b * (2 - i32::from(t)), b * 2 * t].map(|above| above * (&below / c))
        };
        let parts = Vec::from_iter(self.0.iter().map(|(&at, multiple)| (at, parts(multiple))));
        let factor = parts.iter().flat_map(|it| &it.1).fold(BigInt::ZERO, |all, it| all.gcd(it));
        let mut sums = [Whole::default(), Whole::default()];
        for (variable, parts) in parts {
            for (sum, part) in sums.iter_mut().zip(parts).filter(|(_, part)| !part.is_zero()) {
                let size = i64::try_from(part.abs() / &factor).map_err(|_| Halt::TooHard)?;
                let multiple = if part.is_negative() { -size } else { size };
                match variable {
                    ONE => sum.1 = multiple,
                    _ => sum.0.push((variable, multiple)),
                }
            }
        }
        Ok(sums)
    }
}
