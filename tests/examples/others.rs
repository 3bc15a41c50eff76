//! The smaller examples.

use crate::{has_in_order, prints, refuses, run};

#[test]
fn wythoff_judge() {
    let input = "2 1\r\n8 4\n4\n7\n165580140 267914295";
    assert_eq!(run("wythoff_judge", input).as_deref(), Ok("0\n1\n0\n0\n"));
    assert!(run("wythoff_judge", "2 1\n8").is_err());
}

#[test]
fn own_game() {
    has_in_order(&run("own_game", "").unwrap(), &["[1, 3, 7]", "Refuted: at 11", "Confirmed"]);
}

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

#[test]
fn period() {
    prints("period 0.77", "period 12 from heap 71\nlargest value 8 at heap 27\n");
    prints("period kayles --max-heap 20", "no period up to heap 20\nlargest value 7 at heap 15\n");
    prints("period 4.0 --values --max-heap 12", "0\n0\n1\n0\n1\n0\n1\n0\n1\n0\n1\n0\n1\n");
    refuses("period 0.6 --max-heap 1000000000000000000", "memory");
    refuses("period 2.7", "0 or 4");
}

#[test]
fn plot() {
    for (picture, texts) in [
        ("wythoff --size 30", &["Losing positions", "first heap", "slope φ", "slope 1/φ"][..]),
        ("grundy --size 9", &["Grundy values", "first heap", "red is 0"]),
        ("octal --code 0.77", &["period 12 from heap 71", "Grundy value", "first period"]),
    ] {
        let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("plot.svg");
        prints(&format!("plot {picture} --out plot.svg"), "");
        let svg = std::fs::read_to_string(path).unwrap();
        assert!(
            svg.starts_with("<svg") && texts.iter().all(|text| svg.contains(text)),
            "{picture}"
        );
    }
    refuses("plot wythoff --out no-such-folder/plot.svg", "cannot write");
}
