//! `beatty`, on the command line.

use crate::{prints, refuses};

#[test]
fn beatty() {
    prints("beatty phi --terms 4", "1\n3\n4\n6\n");
    prints("beatty √2 --complement --terms 3", "3\n6\n10\n");
    prints("beatty phi --term 1000000000000000000", "1618033988749894848\n");
    prints("beatty sqrt(2) --sum 77", "4208\n");
    prints("beatty 22/7 --offset -1/2 --index-of 5", "2\n");
    refuses("beatty phi --index-of 2", "not a term");
    refuses("beatty phi --offset -9 --terms 3", "term 1 is negative");
    refuses("beatty pi --term 1", "only rationals and quadratic irrationals");
    refuses("beatty -2 --term 1", "must be positive");
    refuses("beatty 1.5 --complement --term 1", "rational");
}
