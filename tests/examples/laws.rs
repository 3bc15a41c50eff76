//! `solve --law`, `--check` and `--sample`.

use std::collections::BTreeSet;

use crate::{has_in_order, prints, refuses, run, run_in_full};

const TAKES: &str = "n->n-1|n-3|n-4";

#[test]
fn a_law_is_found_or_said_to_be_missing() {
    let proved =
        "Proved for all heaps: the player to move loses just where\n  n: n % 7 in {0, 2}\n";
    prints(&format!("solve {TAKES} --law"), proved);
    prints(&format!("solve {TAKES} --law --brief"), "n: n % 7 in {0, 2}\n");
    prints("solve nim 3 4 5 --law --brief", "(x, y, z): x xor y xor z = 0\nwin\t1 4 5\n");
    has_in_order(&run("solve bash:3 --misere --law", "").unwrap(), &["misère", "n % 4 = 1"]);
    has_in_order(&run("solve n->n/2 --law", "").unwrap(), &["No short law", "automaton"]);
    refuses("solve n->n/2 --law --brief", "no short law");
    refuses(&format!("solve {TAKES} --law --explain"), "the heaps are missing");
    refuses(&format!("solve {TAKES} --law --file -"), "cannot be used with");
}

#[test]
fn a_law_is_checked() {
    has_in_order(&run(&format!("solve {TAKES} --check n:n%7∈{{0,2}}"), "").unwrap(), &["Proved"]);
    prints("solve nim --check (a,b):a=b 5 5 --brief", "(a, b): a = b\nlose\n");
    let wrong = format!("solve {TAKES} --check n:n%7∈{{0,2}},n!=700000000002");
    let (is_ok, [out, _]) = run_in_full(&wrong, "");
    assert!(!is_ok && out.starts_with("The law fails at 700000000002: the player to move loses"));
    let brief = run_in_full("solve nim --misere --check (a,b):a=b --brief", "");
    assert_eq!(brief, (false, ["0 0\n".into(), String::new()]));
    refuses("solve wythoff --check (x,y):x⊕y<φ", "both `xor` and `phi`");
    refuses("solve kayles --check n:n=0", "cannot be written as rules");
}

/// The positions, each with whether it loses as `--file` reads it.
fn sample(game: &str, limits: &str, count: usize) -> Vec<(Vec<u64>, bool)> {
    let lines = run(&format!("solve {game} {limits} --sample {count} --seed 7"), "").unwrap();
    let answers = run(&format!("solve {game} --file - --brief --max-moves 0"), &lines).unwrap();
    let heaps = |line: &str| line.split(' ').map(|heap| heap.parse().unwrap()).collect();
    let all = Vec::from_iter(lines.lines().map(heaps).zip(answers.lines().map(|it| it == "lose")));
    let most: Vec<u64> = heaps(limits);
    assert!(all.iter().all(|(own, _): &(Vec<u64>, _)| own.iter().zip(&most).all(|(a, b)| a <= b)));
    assert_eq!((all.len(), all.iter().filter(|it| it.1).count()), (count, count.div_ceil(2)));
    all
}

#[test]
fn a_sample_is_distinct_spread_and_half_lost() {
    const N: u64 = 10u64.pow(18);
    for (game, limits) in [
        ("wythoff", format!("{N} {N}")),
        ("kayles", format!("{N} {N} 1000")),
        ("staircase", format!("{N} {N} {N}")),
        ("{x,y}->(x-2k,y+k)", format!("{N} {N}")),
    ] {
        let all = sample(game, &limits, 200);
        assert_eq!(BTreeSet::from_iter(&all).len(), 200, "{game}");
        let quarters =
            all.iter().map(|(heaps, loses)| (heaps[0].max(heaps[1]) / (N / 4 + 1), loses));
        assert_eq!(BTreeSet::from_iter(quarters).len(), 8, "{game}");
        assert!(all.iter().any(|(heaps, _)| heaps[0] < 1 << 20));
        let is_near = |win: &Vec<u64>| {
            let distance =
                |loss: &Vec<u64>| loss.iter().zip(win).map(|(a, b)| a.abs_diff(*b)).sum::<u64>();
            all.iter().any(|(loss, loses)| *loses && distance(loss) == 1)
        };
        assert!(
            all.iter().filter(|(heaps, loses)| !loses && is_near(heaps)).count() >= 50,
            "{game}"
        );
    }
    let line = |seed| run(&format!("solve nim 99 99 99 --sample 9 --seed {seed}"), "");
    assert!(line(1) == line(1) && line(1) != line(2));
}

#[test]
fn a_sample_repeats_only_what_is_too_rare() {
    // Up to 1000 there are 16 losing heaps, and of nine positions 3 lose.
    assert_eq!(BTreeSet::from_iter(sample("fibonacci", "1000", 40)).len(), 16 + 20);
    assert_eq!(BTreeSet::from_iter(sample("nim", "2 2", 13)).len(), 9);
    // Most pairs of these lines would look like a judge's input.
    assert_eq!(sample("nim", "1 1", 2).len(), 2);
    refuses("solve bash:3 0 --sample 2", "no position within these limits wins");
    refuses("solve nim 3 --seed 1", "--sample");
}
