//! `solve --file`, on files as people save them.

use crate::{has_in_order, run, run_with_notes};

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
        "第1堆，第2堆\n３，５\n１００　２００\n",
    ];
    let encoded = [
        utf16("\u{FEFF}3 5\r\n100 200\r\n", u16::to_le_bytes),
        utf16("\u{FEFF}3 5\n100 200", u16::to_be_bytes),
        utf16("3 5\n100 200\n", u16::to_le_bytes),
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
    // Many buffers long, so that characters and line ends straddle their edges.
    assert_eq!(run(SOLVE, "３，５ \r\n".repeat(9000)), Ok("lose\n".repeat(9000)));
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
        ("1.2E+18 5", "exponent"),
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
        (&"9".repeat(3_000_000), "more than 1,000,000 digits"),
    ] {
        for before in ["# first\r\n", "3 5\n"] {
            has_in_order(
                &run(SOLVE, format!("{before}{line}\n3 5\n")).unwrap_err(),
                &["line 2", cause],
            );
        }
    }
    has_in_order(&run(SOLVE, "3 5\nmore heaps\n").unwrap_err(), &["line 2"]);
    has_in_order(&run(SOLVE, "three five\n").unwrap_err(), &["line 1", "no position"]);
}

#[test]
fn row_numbers_and_empty_cells_are_never_read_as_heaps() {
    for file in [
        ",first,second\n0,3,3\n1,4,4\n",
        "\"\";\"first\";\"second\"\n\"1\";3;3\n\"2\";4;4\n",
        "\tfirst\tsecond\n0\t3\t3\n1\t4\t4\n",
        "\tfirst\tsecond\n\t3\t3\n\t4\t4\n",
        "ID,first,second\n1,3,3\n2,4,4\n",
        "#,a,b\n1,3,3\n2,4,4\n",
        "1. 3 3\n2. 4,4\n",
        "#\ta\tb\n1\t3\t3\n2\t4\t4\n",
        "#\ta\tb\n3\t3\n4\t4\n",
        "Heap #1,Heap #2\n300,300\n4,4\n",
        "|    | a | b |\n|---:|--:|--:|\n|  0 | 3 | 3 |\n|  1 | 4 | 4 |\n",
        "| # | a | b |\n|-|-|-|\n| 1 | 3 | 3 |\n| 2 | 4 | 4 |\n",
        "3\t\t3\n4\t\t4\n",
    ] {
        assert_eq!(run(NIM, file).as_deref(), Ok("lose\nlose\n"), "{file}");
    }
    for (file, cause) in [
        (",first,second\n7,3,3\n", ["line 2", "column 1"]),
        (",first,second\n0,3,3\n5,4,4\n", ["line 3", "column 1"]),
        ("\t0\t1\n0\t3\t3\n", ["line 2", "column 1"]),
        ("1. 3 3\n5. 4 4\n", ["line 2", "column 1"]),
        ("a,b\n1,3,3\n", ["line 2", "row numbers"]),
        ("| # | a | b |\n| 1 | 3 |  |\n", ["line 2", "missing"]),
        ("a,b\n3,\n", ["line 2", "missing"]),
        ("a, b\n3,\n", ["line 2", "missing"]),
        (",a\n0,\n", ["line 2", "missing"]),
        ("a,b\nNA,NA\n3,3\n", ["line 2", "missing"]),
        ("heap\n5\n1,234\n", ["line 3", "ambiguous"]),
        ("a,b\n1,234,5\n", ["line 2", "ambiguous"]),
        ("a\tb\tc\n3\t\t3\n", ["line 2", "missing"]),
        ("a\tb\tc\n\t3\t3\n", ["line 2", "missing"]),
    ] {
        has_in_order(&run(NIM, file).unwrap_err(), &cause);
    }
}

#[test]
fn a_doubtful_reading_gets_a_note_and_a_plain_one_none() {
    for (file, note) in [
        ("Row,a,b\n1,3,3\n2,4,4\n", "column 1"),
        ("Nr;a;b\n2;3;3\n3;4;4\n", "column 1"),
        ("Unnamed: 0,a,b\n0,3,3\n1,4,4\n", "column 1"),
        ("a b\n1 3 3\n2 4 4\n", "column 1"),
        ("a, b\n7, 3, 3\n", "line 2"),
        ("a,b\n-,-\n3,3\n", "line 2"),
        ("heap size\n1,234\n", "line 2"),
        ("heap\nNA\n3\n", "line 2"),
        ("NA,NA\n3,3\n", "line 1"),
    ] {
        has_in_order(&run_with_notes(NIM, file).unwrap()[1], &["note", note]);
    }
    for file in ["1 1\n2 2\n3 3\n", "a,b\n1,1\n2,2\n4,4\n", "6.0,6.0\n0.0,0.0\n100,100\n"] {
        assert_eq!(run_with_notes(NIM, file), Ok(["lose\n".repeat(3), String::new()]), "{file}");
    }
    assert_eq!(run(NIM, "a,b\n1,1\n2,2\n3,3\n"), Ok("lose\n".repeat(3)));
}
