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
