//! `period`, on the command line.

use crate::{prints, refuses};

#[test]
fn period() {
    prints("period 0.77", "period 12 from heap 71\nlargest value 8 at heap 27\n");
    prints(
        "period kayles --max-heap 20",
        "no period proved up to heap 20\nlargest value 7 at heap 15\n",
    );
    prints("period 4.0 --values --max-heap 12", "0\n0\n1\n0\n1\n0\n1\n0\n1\n0\n1\n0\n1\n");
    refuses("period 0.6 --max-heap 1000000000000000000", "memory");
    refuses("period 2.7", "0 or 4");
}
