//! `period`, on the command line.

use std::io::{BufRead, BufReader};

use crate::{has_in_order, prints, refuses, run, start};

#[test]
fn period() {
    prints("period 0.77", "period 12 from heap 71\nlargest value 8 at heap 27\n");
    prints(
        "period kayles --max-heap 20",
        "no period proved up to heap 20\nlargest value 7 at heap 15\n",
    );
    prints("period 4.0 --values --max-heap 12", "0\n0\n1\n0\n1\n0\n1\n0\n1\n0\n1\n0\n1\n");
    refuses("period 0.6 --max-heap 1000000000000000000", "memory");
    has_in_order(&run("period 0.B", "").unwrap(), &["period 2 from heap 0"]);
    let early = run("period 0.F6 --max-heap 1800", "").unwrap();
    assert!(early.starts_with("no period proved up to heap 1800"), "{early}");
    refuses("period 2.7", "0, 4, 8 or C");
}

#[test]
fn the_names_of_solve_are_read() {
    prints("period subtraction:1,3,4", "period 7 from heap 0\nlargest value 3 at heap 5\n");
    has_in_order(&run("period 1,8,31,38,39", "").unwrap(), &["period 11757 from"]);
    prints("period subtraction:1,3 --values --max-heap 10^1", &"0\n1\n".repeat(6)[..22]);
    prints("period octal:0.77", "period 12 from heap 71\nlargest value 8 at heap 27\n");
    assert_eq!(run("period subtraction:1,3,4 --misere", ""), run("period 0.3033 --misere", ""));
    has_in_order(&run("period misere-kayles --quotient", "").unwrap(), &["order 40"]);
    refuses("period 4,7", "subtraction:");
    refuses("period subtraction:0,1", "take of 0");
    refuses("period wythoff", "only a code or a subtraction game");
}

#[test]
fn values_come_before_the_table_is_done() {
    // Closing the pipe ends the work, which would else take minutes.
    for line in ["0.007 --max-heap 10^8", "0.[F] --max-heap 32768"] {
        let mut child = start(&format!("period --values {line}"));
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        assert_eq!((&*first, child.wait().unwrap().success()), ("0", true));
    }
    let values = run("period 0.6 --values --max-heap 6000", "").unwrap();
    let table = impartial::Octal::new("0.6").unwrap().solve(6000).unwrap();
    assert!(values.lines().eq(table.values().map(|value| value.0.to_string())));
}

#[test]
fn a_run_that_is_out_of_time_says_how_far_it_came_and_how_to_go_on() {
    for (game, max_heap) in [
        ("0.007", "1000000"),
        ("0.007 --misere", "1000000"),
        ("0.[F]", "10000"),
        ("subtraction:1,600000", "10000000"),
    ] {
        let text = run(&format!("period {game} --max-seconds 0"), "").unwrap();
        let advice = ["stopped after 0 s", "--max-seconds", &format!("--max-heap {max_heap}")];
        has_in_order(&text, &[&["no period proved up to heap "], &advice[..]].concat());
    }
    refuses("period 0.007 --values --max-seconds 1", "cannot be used with");
}

#[test]
fn a_guess_is_marked_as_one() {
    prints(
        "period 0.3f --max-heap 200",
        "no period proved up to heap 200\nlargest value 101 at heap 200\n\
         not proved, only guessed from heaps 0 to 200: g(n + 6) = g(n) + 3 from heap 0\n",
    );
    prints("period 0.[3] --values --max-heap 3", "0\n1\n2\n3\n");
    // A wider spelling of an octal code still gets the proof.
    prints("period 0.77[0]", "period 12 from heap 71\nlargest value 8 at heap 27\n");
    refuses("period 0.3F --misere", "octal code");
    refuses("period 0.3F --max-heap 40000", "32768");
}

#[test]
fn misere_period() {
    prints(
        "period 0.123 --misere",
        "order 20, with 5 losing\nperiod 5 from heap 5\ngrew to order 2 at heap 1\n\
         grew to order 6 at heap 3\ngrew to order 12 at heap 8\ngrew to order 20 at heap 9\n",
    );
    prints("period 0.123 --misere --values --max-heap 9", "1\na\n1\nb\nb\na\nc\n1\nd\ne\n");
    let text = run("period kayles --misere --max-heap 4 --quotient", "").unwrap();
    has_in_order(&text, &["order 6", "no period proved up to heap 4", "a^2 = 1, b^3 = b"]);
    refuses("period kayles --max-order 10", "--misere");
    refuses("period kayles --misere --max-steps 10000", "not settled");
}

#[test]
fn a_quotient_that_is_not_settled_shows_what_is_proved() {
    let output = start("period 0.07 --misere --max-order 100").wait_with_output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    has_in_order(&out, &["order 24", "no period proved up to heap 24", "order 24 at heap 14"]);
    has_in_order(&error, &["not settled at heap 25", "--max-order"]);
    assert!(!output.status.success());
}
