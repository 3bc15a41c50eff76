//! `plot`, by the texts in its pictures.

use std::path::Path;

use crate::{has_in_order, prints, refuses};

fn drawn(picture: &str, file: &str) -> String {
    prints(&format!("plot {picture} --out {file}"), "");
    std::fs::read_to_string(Path::new(env!("CARGO_TARGET_TMPDIR")).join(file)).unwrap()
}

#[test]
fn each_picture_has_its_title_and_labels() {
    for (picture, texts) in [
        (
            "wythoff --size 30",
            &["Losing positions", "floor(n*phi)", "first heap", "proved: slope φ", "slope 1/φ"][..],
        ),
        ("bash:3 --heaps 1", &["by the proved law", "n: n % 4 = 0", "200", "full dot"]),
        ("n->n-1|n-3|n-4 --size 1000", &["n % 7 in {0, 2}", "900", "stroke, and wins"]),
        ("grundy --size 9", &["Grundy values of Wythoff", "first heap", "red is 0"]),
        ("octal --code 0.77", &["period 12 from heap 71", "Grundy value", "first period"]),
        ("octal --code 0.3f --size 60", &["game 0.3F", "Grundy value"]),
        ("kayles --misere --size 12", &["Losing positions of misere kayles", "second heap"]),
        ("grundy kayles", &["Grundy values of kayles", "value of a heap"]),
        ("grundy (x,y)->(x-k,y-l) --size 5", &["(x, y) -&gt; (x - k, y - l)", "red is 0"]),
        (
            "grundy n->n-k\tif\t0<2k<n,n>3 --size 9",
            &["n -&gt; n - k if 0 &lt; 2k &lt; n, n &gt; 3"],
        ),
    ] {
        has_in_order(&drawn(picture, "titled.svg"), &[&["<svg"], texts].concat());
    }
}

#[test]
fn a_line_is_proved_by_a_law_or_else_called_a_guess() {
    let proved = &["proved: slope 1+sqrt(2)", "proved: slope -1+sqrt(2)"][..];
    for (picture, dots, slopes) in [
        ("(x,y)->(x-2k,y)|(x,y-2k)|(x-k,y-k) --size 8", 11, proved),
        ("wythoff:2 --size 10", 7, proved),
        ("(x,y)->(x-2k,y+k)|(x+k,y-2k) --size 9", 28, &["proved: slope 1"]),
        (
            "wythoff:5 --size 10",
            3,
            &["guess: slope (5+sqrt(29))/2", "guess: slope (-5+sqrt(29))/2"],
        ),
        ("(x,y)->(x-1,y)|(x,y-1) --size 39", 800, &[]),
        ("(x,y)->(x-1,1000y) --size 1", 2, &[]),
    ] {
        let svg = drawn(picture, "slopes.svg");
        let labels = Vec::from_iter(svg.lines().filter(|line| line.contains(": slope ")));
        assert_eq!((svg.matches("<circle").count(), &*labels), (dots, slopes), "{picture}");
    }
}

#[test]
fn a_number_line_has_a_full_dot_at_each_loss() {
    let svg = drawn("fibonacci --size 20", "line.svg");
    let dots =
        svg.lines().filter(|line| line.starts_with("<circle") && !line.contains("fill=\"none"));
    let lost = (0..).zip(dots).filter(|(_, dot)| !dot.contains("#FFFFFF")).map(|(heap, _)| heap);
    assert_eq!(Vec::from_iter(lost), [0, 1, 2, 3, 5, 8, 13]);
}

#[test]
fn a_small_picture_has_its_numbers() {
    let numbers = |picture| {
        let svg = drawn(picture, "small.SVG");
        String::from_iter(svg.lines().filter(|line| line.parse::<u8>().is_ok()))
    };
    assert_eq!(numbers("wythoff --size 1"), "0101");
    assert_eq!(numbers("wythoff --size 2^1"), "012012");
    // The axes, the cells and the key.
    assert_eq!(numbers("grundy --size 2"), ["012012", "012120201", "012"].concat());
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    for (picture, cause) in [
        ("wythoff --out no-such-folder/plot.svg", "cannot write"),
        ("wythoff --out marks.csv", "must end in .svg"),
        ("grundy --out picture", "must end in .svg"),
        ("wythoff --size 10^6", "not in 1..=100000"),
        ("(x,y,z)->(x-k,y,z)", "one or two heaps"),
        ("wythoff --heaps 1", "a heap is missing"),
        ("grundy matches:3", "no Grundy values"),
        ("--misere grundy", "no Grundy values"),
        ("nim grundy", "before the game"),
        ("grundy --size 501", "up to --size 500"),
        ("bash:1 --size 1000", "smaller --size"),
        ("n->n+1", "the 1st move"),
    ] {
        refuses(&format!("plot {picture}"), cause);
    }
}
