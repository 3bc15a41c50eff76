//! `beatty`, on the command line.

use crate::{prints, refuses, run};

#[test]
fn beatty() {
    prints("beatty phi --terms 4", "1\n3\n4\n6\n");
    prints("beatty √2 --complement --terms 3", "3\n6\n10\n");
    prints("beatty phi --term 1000000000000000000", "1618033988749894848\n");
    prints("beatty sqrt(2) --sum 77", "4208\n");
    prints("beatty 22/7 --offset -1/2 --index-of 5", "2\n");
    refuses("beatty phi --index-of 2", "not a term");
    refuses("beatty 1.5 --complement --term 1", "rational");
}

#[test]
fn slopes_known_by_bounds() {
    prints("beatty e --sum 1000000000", "1359140915088663532\n");
    prints("beatty pi --complement --terms 4", "1\n2\n4\n5\n");
    prints("beatty 2^(1/3) --term 1000000", "1259921\n");
    prints("beatty (3+5^(-1/2))/2 --terms 5", "1\n3\n5\n6\n8\n");
    prints("beatty 3.14159... --index-of 21", "7\n");
    prints("beatty 3.14159 --term 1000000", "3141590\n");
    refuses("beatty 3.14159... --term 1000000", "more digits are needed");
    refuses("beatty 3.14... --terms 10", "term 7: more digits are needed");
    refuses("beatty log(2) --term 1", "none of e, pi");
}

#[test]
fn signed_and_weighted_sums() {
    prints("beatty --sum 10 -- -3/7", "-28\n");
    prints("beatty 3/7 --offset -7/3 --sum 10", "-5\n");
    prints("beatty phi --offset -9 --terms 2", "-8\n-6\n");
    prints("beatty 3/7 --weighted-sum 10", "141\n");
    prints("beatty -2 --sum-of-squares 3", "56\n");
    refuses("beatty -2 --index-of 1", "must be positive");
}

#[test]
fn a_slope_is_guessed_from_its_terms() {
    let terms = run("beatty sqrt(2) --terms 100", "").unwrap();
    let guess = "guessed from 100 terms: slope sqrt(2)\n";
    assert_eq!(run("beatty --guess", terms.replace('\n', "\r\n")).as_deref(), Ok(guess));
    prints(&format!("beatty --guess {}...", terms.replace('\n', ", ")), guess);
    let terms = run("beatty phi --offset 2 --terms 1145", "").unwrap();
    let guess = "guessed from 1145 terms: slope (1+sqrt(5))/2, offset 2\n";
    assert_eq!(run("beatty --guess", terms).as_deref(), Ok(guess));
    refuses("beatty --guess 1,3,4", "from these 3 terms");
    refuses("beatty --guess 1 x", "not a whole number");
    refuses("beatty phi --guess 1", "cannot be used with");
    refuses("beatty --terms 3", "SLOPE");
}
