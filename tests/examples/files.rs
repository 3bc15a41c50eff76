//! `solve --file`, on files as people save them.

use crate::{has_in_order, run, run_in_full};

const SOLVE: &str = "solve wythoff --brief --max-moves 0 --file -";
const NIM: &str = "solve nim --brief --file -";

#[test]
fn every_way_to_save_a_file_gives_the_same_answers() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let texts = [
        "3 5\n100 200\n",
        "3 5\r\n100 200",
        "3 5\r100 200\r",
        "\u{FEFF}3\t5\n\n  100\t200 # note\n\u{1A}",
        "Round 2 positions\n-----\nheap 1,heap 2\n3,5\n,,\n100,200,\n",
        "```text\n3 5\n100 200\n```\n",
        "sep=;\n\"a\";\"b\"\n\"3\";\"5\"\n100.0;+200\n",
        "2024 Nim positions\n3.0,5.0\n100.0,200.0\n",
        "Wythoff, round 2, easy\n3,5, # note\n#\tnote\n#7,8\n#TODO, later\n100,200#note\n",
        "| a | b |\n|--:|--:|\n| 3 | 5 |\n| 100 | 200 |\n",
        "[[3. 5.]\n [100. 200.]]\n",
        "(3, 5)\n['100', '200']\n",
        "第1堆，第2堆\n３，５\n１００，２００\n",
        "３、５\n１００　２００\n",
        "sep=,\n3,5\n100,200\n",
    ];
    let encoded = [
        utf16("\u{FEFF}3 5\r\n100 200\r\n", u16::to_le_bytes),
        utf16("\u{FEFF}3 5\n100 200", u16::to_be_bytes),
        b"Gr\xF6\xDFe\n3 5\n100 200\n".to_vec(),
    ];
    for file in texts.map(Vec::from).into_iter().chain(encoded) {
        assert_eq!(
            run(SOLVE, &file).as_deref(),
            Ok("lose\nwin\n"),
            "{}",
            String::from_utf8_lossy(&file)
        );
    }
    let unmarked = run(SOLVE, utf16("3 5\n100 200\n", u16::to_le_bytes));
    has_in_order(&unmarked.unwrap_err(), &["byte-order mark"]);
}

/// The error of a file whose lines are parted by ` / `. No answer may come before it.
#[track_caller]
fn refusal(line: &str, file: &str) -> String {
    let (is_ok, [out, error]) = run_in_full(line, file.replace(" / ", "\n"));
    assert_eq!((is_ok, &*out), (false, ""), "{file}");
    error
}

#[track_caller]
fn both_lose(line: &str, file: &str) {
    let expected = (true, ["lose\nlose\n".into(), String::new()]);
    assert_eq!(run_in_full(line, file.replace(" / ", "\n")), expected, "{file}");
}

#[test]
fn a_doubtful_line_is_refused_with_its_number_and_cause() {
    for (line, cause) in [
        ("1,000 2,000", "ambiguous"),
        ("1,234 5,678", "ambiguous"),
        ("1,000", "ambiguous"),
        ("\"1,234\"", "ambiguous"),
        ("1 234;5", "ambiguous"),
        ("1'234", "ambiguous"),
        ("1.000 2", "ambiguous"),
        ("1,5;2", "ambiguous"),
        ("-3 5", "negative"),
        ("2.5 5", "fraction"),
        ("1/2 5", "fraction"),
        ("3,00", "ambiguous"),
        ("1.2E+18 5", "exponent"),
        ("1.23E+05 5", "exponent"),
        ("1e+06 5", "exponent"),
        ("1.000000000000000000e+18 5", "exponent"),
        ("1.25e+01 5", "fraction"),
        ("1e-05 5", "fraction"),
        ("1e+99999999999 5", "not a whole number"),
        ("--,--", "not a whole number"),
        ("1 [3, 5]", "bracket"),
        ("3,,5", "missing"),
        ("3", "missing"),
        ("3 x", "not a whole number"),
        ("l2 5", "not a whole number"),
        ("about 3,5", "not a whole number"),
        ("#DIV/0!,5", "spreadsheet"),
        ("3,5,#SPILL!", "spreadsheet"),
        ("3;5;#NV", "spreadsheet"),
        ("3\t5\t#NV", "spreadsheet"),
        ("#NV;3", "spreadsheet"),
        ("3 5 #N/A", "spreadsheet"),
        ("1,#####", "spreadsheet"),
        ("[[1,2],[3,3]]", "bracket"),
        ("[1] 3", "bracket"),
        ("NaN NaN", "not a whole number"),
        (&"9".repeat(1_000_001), "more than 1,000,000 digits"),
    ] {
        for before in ["# first\r\n", "3 5\n"] {
            has_in_order(&refusal(SOLVE, &format!("{before}{line}\n3 5\n")), &["line 2", cause]);
        }
    }
    has_in_order(&run(SOLVE, "3 5\nmore heaps\n").unwrap_err(), &["line 2"]);
    has_in_order(&run(SOLVE, "three five\n").unwrap_err(), &["line 1", "no position"]);
}

#[test]
fn an_exponent_is_read_where_no_digit_can_be_lost() {
    both_lose(NIM, "1e+05 100000 / 3.000000000000000000e+00 3");
    both_lose(NIM, "1.234567E+06 1234567 / 0.0e+00 0");
}

#[test]
fn plain_tables_titles_and_row_numbers_are_read_with_no_note() {
    for file in [
        "1 1 / 2 2",
        "a,b / 1,1 / 2,2",
        "a b / 100 100 / 200 200",
        "left,right / 5,5 / 2,2",
        "First heap;Second heap / 3;3 / 4;4",
        "Heap #1,Heap #2 / 300,300 / 4,4",
        "\"Heap\n1\",\"Heap\n2\" / 3,3 / 4,4",
        "Nim positions / 1 1 / 2 2",
        "Nim positions / 1 2 3 / 3 3",
        "Nim positions,, / 3,3, / ,, / 4,4,",
        "Nim Positions / 1,2,3 / 4,5,1",
        "positions: / 3 3 / 4 4",
        "Week 3, easy ones / 3 3 / 4 4",
        "# nim positions / 1 2 3 / 2 4 6",
        "Homework /  / a,b / 3,3 / 4,4",
        ",first,second / 0,4,4 / 1,3,3",
        "\"\";\"a\";\"b\" / \"1\";3;3 / \"2\";4;4",
        "\"a\" \"b\" / \"1\" 3 3 / \"2\" 4 4",
        "   a  b / 0  3  3 / 1  4  4",
        "   0  1 / 0  3  3 / 1  4  4",
        ",0,1 / 0,3,3 / 1,4,4",
        "\ta\tb / 0\t3\t3 / 1\t4\t4",
        "\ta\tb / \t3\t3 / \t4\t4",
        "ID,a,b / 1,3,3 / 2,4,4",
        "id a b / 1 3 3 / 2 4 4",
        "#,a,b / 1,3,3 / 2,4,4",
        "#\ta\tb / 1\t3\t3 / 2\t4\t4",
        "1. 3 3 / 2. 4,4",
        "a b / 1. 3 3 / 2. 4 4",
        "|    | a | b | / |---:|--:|--:| / |  0 | 3 | 3 | / |  1 | 4 | 4 |",
        "| # | a | b | / |-|-|-| / | 1 | 3 | 3 | / | 2 | 4 | 4 |",
        "3\t\t3 / 4\t\t4",
    ] {
        both_lose(NIM, file);
    }
    // A game of two heaps leaves no room for a label.
    both_lose(SOLVE, "left,right / 1,2 / 3,5");
    both_lose(SOLVE, "some pairs / 100 162 / 101 164");
}

#[test]
fn a_column_that_may_be_no_heap_is_refused_until_the_heaps_are_picked() {
    for (file, columns) in [
        ("\"a\" \"b\" / \"7\" 3 3 / \"9\" 4 4", "a,b 2,3"),
        ("\"a\",\"b\" / \"9\",3,3 / \"7\",4,4", "a,b 2,3"),
        ("\"7\" 3 3 / \"2\" 4 4", "2,3"),
        ("   a  b / 4  3  3 / 7  4  4", "a,b 2,3"),
        ("    a  b / id / 4   3  3 / 7   4  4", "a,b"),
        ("    Heap 1  Heap 2 / 4        3       3 / 7        4       4", "2,3"),
        ("label,left,right / 30,3,3 / 20,4,4", "2,3"),
        ("   0  1 / 4  3  3 / 7  4  4", "2,3"),
        ("  left right / 9 3 3 / 7 4 4", "left,right"),
        ("a b / 7 3 3 / 2 4 4", "2,3"),
        ("left right / 7 3 3 / 2 4 4", "2,3"),
        ("a, b / 7, 3, 3 / 2, 4, 4", "2,3"),
        (",a,b / 7,3,3 / 2,4,4", "a,b"),
        ("Unnamed: 0,a,b / 0,3,3 / 1,4,4", "a,b 2,3"),
        ("row,a,b / 1,3,3 / 2,4,4", "A,B"),
        ("Case,a,b / 1,3,3 / 2,4,4", "b,a"),
        ("X,a,b / 1,3,3 / 2,4,4", "a,b"),
        ("Game #,a,b / 1,3,3 / 2,4,4", "a,b"),
        ("game_id,a,b / 17,3,3 / 40,4,4", "a,b"),
        ("game_id,left,right / 40,3,3 / 17,4,4", "left,right"),
        ("Spiel;links;rechts / 17;3;3 / 40;4;4", "links,rechts"),
        ("Spiel links rechts / 17 3 3 / 40 4 4", "links,rechts"),
        ("Puzzle Heap 1 Heap 2 / 1 3 3 / 2 4 4", "2,3"),
        ("id a b / 17 3 3 / 40 4 4", "a,b"),
        ("a,b,wins / 3,3,1 / 4,4,1", "a,b 1,2"),
        ("name,a,b / \"Lee, Ann\",3,3 / Bo,4,4", "a,b 2,3"),
        ("name,a,b / ann; bo,3,3 / cy\tdi,4,4", "a,b"),
        ("name a b / ann 3 3 / bo 4 4", "a,b 2,3"),
        ("a,b,note / 3,3,\"two\nlines\" / 4,4,", "a,b"),
        ("a,b,note / 3,3,see #2 / 4,4,5\" nails", "a,b"),
        ("ann,3,3 / bo,4,4", "2,3"),
    ] {
        let cause = if file.starts_with("ann") { "line 1" } else { "--columns" };
        has_in_order(&refusal(NIM, file), &[cause]);
        columns.split(' ').for_each(|list| both_lose(&format!("{NIM} --columns {list}"), file));
    }
}

#[test]
fn a_row_that_does_not_match_its_heading_is_refused() {
    for (file, cause) in [
        ("heap / 3,00", ["line 1", "digits alone"]),
        ("heap / 3,5", ["line 1", "digits alone"]),
        ("Heap size / 1,234", ["line 1", "digits alone"]),
        ("Heap size / 12 345", ["line 1", "digits alone"]),
        ("Heap size / 5 / 1,234", ["line 3", "1,234"]),
        ("a,b / 1,234,5", ["line 1", "digits alone"]),
        ("a,b / 3,3 / 1,234,5", ["line 3", "more cells"]),
        ("a;b / 3;3 / 1,234", ["line 3", "1,234"]),
        ("a,b / 3,", ["line 2", "missing"]),
        ("a, b / 3,", ["line 2", "missing"]),
        ("a\tb\tc / 3\t\t3", ["line 2", "missing"]),
        ("a\tb\tc / \t3\t3", ["line 2", "missing"]),
        ("| # | a | b | / | 1 | 3 |  |", ["line 2", "missing"]),
        ("a,b / NA,NA / 3,3", ["line 2", "`NA`"]),
        ("a,b / -,- / 3,3", ["line 2", "`-`"]),
        ("heap / NA / 3", ["line 2", "`NA`"]),
        ("heap / #DIV/0! / 3", ["line 2", "spreadsheet"]),
        ("heap / about 3 / 3", ["line 2", "`about`"]),
        ("left,right / NA,5 / 2,7", ["line 2", "`NA`"]),
        ("NA,NA / 3,3", ["line 1", "`NA`"]),
        ("1. 3 3 / 5. 4 4", ["line 2", "column 1"]),
        ("a,b,note / 3,3,\"open / 4,4,x", ["line 2", "quote"]),
    ] {
        has_in_order(&refusal(NIM, file), &cause);
    }
    for (columns, file, cause) in [
        ("1", "heap / 1,234", "digits alone"),
        ("a,b", "a,b / 1,234,5", "digits alone"),
        ("a,c", "a,b / 3,3", "`c`"),
        ("a", "a,a / 3,3", "more than one"),
        ("a,b", "name,a,b / ann,3,3 / Total,3,3", "line 3"),
        ("0", "3,3", "from 1"),
        ("3", "3,3", "column 3"),
        ("2,3", "name a b / ann 3 3 / bo lee 4 4", "line 3"),
    ] {
        has_in_order(&refusal(&format!("{NIM} --columns {columns}"), file), &[cause]);
    }
}
