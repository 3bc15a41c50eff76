//! A board's misère search, against a plain one.

use std::collections::HashMap;

use impartial::*;

use crate::common::any::board;
use crate::common::codes;
use crate::common::quotients::{loses, partitions};

/// A short quotient leaves more to the other reductions, and puts settled heaps beside larger ones.
pub fn check_reductions(codes: impl Iterator<Item = String>, tokens: u64) {
    let positions = partitions(tokens);
    for code in codes {
        let (rules, mut memo) = (codes::rules(&code), HashMap::new());
        for max_heap in [0, 5] {
            let mut board = board(&format!("misere octal:{code}"), &[0]).with_max_heap(max_heap);
            for heaps in &positions {
                board.set_heaps(heaps).unwrap();
                let expected = Outcome::lose_if(loses(heaps, &rules, &mut memo));
                assert_eq!(board.outcome(), Ok(expected), "{code} at {heaps:?}");
            }
        }
    }
}
