//! The positions within a limit, worked out with no help from the library.

use std::collections::BTreeSet;

use impartial::FibonacciPosition;

use crate::common::laws::Plain;

/// A position made of numbers.
pub trait Within: Clone {
    /// Every position with no number above the same number here, in ascending order.
    fn within(&self) -> Vec<Self>;
}

impl Within for u8 {
    fn within(&self) -> Vec<Self> {
        (0..=*self).collect()
    }
}

impl Within for u64 {
    fn within(&self) -> Vec<Self> {
        (0..=*self).collect()
    }
}

impl<A: Within, B: Within> Within for (A, B) {
    fn within(&self) -> Vec<Self> {
        let pairs = |a: A| self.1.within().into_iter().map(move |b| (a.clone(), b));
        self.0.within().into_iter().flat_map(pairs).collect()
    }
}

impl<T: Within> Within for Vec<T> {
    fn within(&self) -> Vec<Self> {
        let Some((last, others)) = self.split_last() else { return vec![vec![]] };
        let pairs = (others.to_vec(), last.clone()).within();
        pairs.into_iter().map(|(others, last)| [others, vec![last]].concat()).collect()
    }
}

impl<T: Within, const K: usize> Within for [T; K] {
    fn within(&self) -> Vec<Self> {
        self.to_vec().within().iter().map(|list| std::array::from_fn(|k| list[k].clone())).collect()
    }
}

impl Within for FibonacciPosition {
    fn within(&self) -> Vec<Self> {
        let pairs = (self.heap, self.max_take).within();
        pairs.into_iter().map(|(heap, max_take)| Self { heap, max_take }).collect()
    }
}

/// All that play can reach from a limit, which is what rules list by default.
pub fn reachable<P: Clone + Ord>(plain: impl Plain<P>) -> impl Plain<P> {
    move |limit: &P| {
        let (mut reached, mut unvisited) = (BTreeSet::new(), vec![limit.clone()]);
        while let Some(position) = unvisited.pop() {
            if reached.insert(position.clone()) {
                unvisited.extend(plain(&position));
            }
        }
        reached.into_iter().collect()
    }
}
