//! `solve --file`, on files as people save them.

use std::io::{BufRead, BufReader, Write};

use crate::{has_in_order, run, run_in_full, start};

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
        "Nim positions of 2024\n3.0,5.0\n100.0,200.0\n",
        "Wythoff, round 2, easy\n3,5, # note\n#\tnote\n#7,8\n#TODO, later\n100,200#note\n",
        "| a | b |\n|--:|--:|\n| 3 | 5 |\n| 100 | 200 |\n",
        "[[3. 5.]\n [100. 200.]]\n",
        "(3, 5)\n['100', '200']\n",
        "第1堆，第2堆\n３，５\n１００，２００\n",
        "３、５\n１００　２００\n",
        "sep=,\n3,5\n100,200\n",
        "[\n  [3, 5],\n  [100, 200]\n]\n",
        "“3”,“5”\n“100”,“200”\n",
    ];
    let encoded = [
        utf16("\u{FEFF}3 5\r\n100 200\r\n", u16::to_le_bytes),
        utf16("\u{FEFF}3 5\n100 200", u16::to_be_bytes),
    ];
    for file in texts.map(Vec::from).into_iter().chain(encoded) {
        assert_eq!(
            run(SOLVE, &file).as_deref(),
            Ok("lose\nwin\n"),
            "{}",
            String::from_utf8_lossy(&file)
        );
    }
    for (file, line) in [
        (utf16("3 5\n100 200\n", u16::to_le_bytes), "line 1"),
        (b"\xA3\xB3 \xA3\xB5\n100 200\n".to_vec(), "line 1"),
        (b"3 5\r\r\n# Gr\xF6\xDFe\r100 200\r".to_vec(), "line 3"),
    ] {
        has_in_order(&run(SOLVE, file).unwrap_err(), &[line, "save it as UTF-8"]);
    }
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
        ("[3, 5,", "spans lines"),
        ("3. 5", "row number"),
        ("21 matches", "`matches`"),
        ("Case #1: 3 5", "`Case`"),
        ("| 3 |  | 5 |", "missing"),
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
        "2 2 / 1 1",
        "a,b / 1,1 / 2,2",
        "b a / 100 100 / 200 200",
        "left,right / 3,3 / 4,4",
        "left right / 300 300 / 100 100",
        "Heap 1,Heap 2,Heap 3 / 1,2,3 / 2,2,",
        "Heap 1,Heap 2,Heap 3 / 2,2 / 1,2,3",
        "Heap 1 Heap 2 Heap 3 / 2 2 / 1 2 3",
        "First heap;Second heap / 3;3 / 4;4",
        "1st,2nd / 3,3 / 4,4",
        "pile_a,pile_b,id / 3,3,9 / 4,4,7",
        "Heap #1,Heap #2 / 300,300 / 4,4",
        "\"Heap\n1\",\"Heap\n2\" / 3,3 / 4,4",
        "Heap size / 0 / 0",
        "Nim positions / 1 2 3 / 3 3",
        "Nim positions,, / 3,3, / ,, / 4,4,",
        "Nim Positions / 1,2,3 / 4,5,1",
        "positions: / 3 3 / 4 4",
        "Week 3, easy ones / 3 3 / 4 4",
        "# nim positions / 3 3 / 4 4",
        "#\tnote / 3 3 / 4 4",
        "# heaps a and b / 3 3 / 4 4",
        "# a,\"b / 3 3 / # c\" / 4 4",
        "a,b / # x,\"y / 3,3 # ,\" / # c\" / 4,4",
        "Homework /  / a,b / 3,3 / 4,4",
        "# id,a,b / 1,3,3 / 2,4,4",
        "# id,a,b / # easy ones / 1 3 3 / 2 4 4",
        "# id a b / 1,3,3 / 2,4,4",
        ",first,second / 0,4,4 / 1,3,3",
        ",a,b / 7,3,3 / 2,4,4",
        "\"\";\"a\";\"b\" / \"1\";3;3 / \"2\";4;4",
        "\"V1\" \"V2\" / \"7\" 3 3 / \"2\" 4 4",
        "\"a\",\"b\" / \"9\",3,3 / \"7\",4,4",
        "   a  b / 4  3  3 / 7  4  4",
        "   0  1 / 4  3  3 / 7  4  4",
        "    Heap 1  Heap 2 / 4        3       3 / 7        4       4",
        ",0,1 / 0,3,3 / 1,4,4",
        "id,0,1 / 9,3,3 / 1,4,4",
        "        a  b / puzzle       / 9       3  3 / 4       4  4",
        "\ta\tb / 0\t3\t3 / 1\t4\t4",
        "\ta\tb / \t3\t3 / \t4\t4",
        "ID,a,b / 1,3,3 / 2,4,4",
        "id a b / 17 3 3 / 40 4 4",
        "#,a,b / 1,3,3 / 2,4,4",
        "#\ta\tb / 1\t3\t3 / 2\t4\t4",
        "1. 3 3 / 2. 4,4",
        "1.\t3.0\t3.0 / 2.\t4\t4",
        "7) 3 3 / 2) 4 4",
        "- 3 3 / - [4, 4]",
        "a b / 1. 3 3 / 2. 4 4",
        "a,b / - 3,3 / - 4,4",
        "No. a b / 1. 3 3 / 2. 4 4",
        "|    | a | b | / |---:|--:|--:| / |  0 | 3 | 3 | / |  1 | 4 | 4 |",
        "| # | a | b | / |-|-|-| / | 1 | 3 | 3 | / | 2 | 4 | 4 |",
        "3\t\t3 / 4\t\t4",
    ] {
        both_lose(NIM, file);
    }
    // A game of two heaps leaves no room for another column, nor for a judge's counts.
    for file in ["id,n,k / 9,1,2 / 8,3,5", "some pairs / 100 162 / 101 164", "1 2 / 1 2"] {
        both_lose(SOLVE, file);
    }
}

#[test]
fn a_heading_that_is_not_known_is_refused_with_the_columns_to_copy() {
    for file in [
        "Exercise,A,B / 1,3,3 / 2,4,4",
        "# Exercise,A,B / 1,3,3 / 2,4,4",
        "left,right,winner / 5,5,2 / 4,4,2",
        "left,right,winner / 5,5 / 4,4,2",
        "left,right,winner,note / 5,5,2 / 4,4,2",
        "heap,grundy / 0,4 / 0,2",
        "foo,left,right / 7,3,3 / 2,4,4",
        "step,a,b / 7,3,3 / 2,4,4",
        "heaps,heap 1,heap 2 / 2,3,3 / 2,4,4",
        "a,b,first / 3,3,1 / 4,4,1",
        "Unnamed: 0,a,b / 0,3,3 / 1,4,4",
        "X,a,b / 1,3,3 / 2,4,4",
        "Game #,a,b / 1,3,3 / 2,4,4",
        "game_id,left,right /  / 40,3,3 / 17,4,4",
        "Puzzle Heap 1 Heap 2 / 1 3 3 / 2 4 4",
        "#,links,rechts / 1,3,3 / 2,4,4",
        "name;links;rechts / ann;3;3 / bo;4;4",
        "name,a,b / \"Lee, Ann\",3,3 / Bo,4,4",
        "name,a,b / ann; bo,3,3 / cy\tdi,4,4",
        "name a b / ann 3 3 / bo 4 4",
        "note,left,right / \"“hi”, she said\",3,3 / end,7,7",
        "a,b,note / 3,3,\"two\n5,5,lines\" / 4,4,",
        "a,b,note / 3,3,see #2 / 4,4,5\" nails",
        "a,b,note / 3,3,\"no # comment\" / 4,4,",
        "id,position / 1,\"[1, 2, 3]\" / 2,\"(4,4)\"",
        "id\tposition / 1\t1, 2, 3 / 2\t4 4",
        "position / \"[1, 2, 3]\" / \"[4, 4]\"",
        "position / 0 / 4 4",
        "id / 0 / 0",
        "Nim positions / 3 3 / 4 4",
        "   links  rechts / 4      3       3 / 7      4       4",
        "   my heap  your heap / 4        3          3 / 7        4          4",
        " links rechts / 0 3 3 / 1 4 4",
        ",position / 0,\"[3, 3]\" / 1,\"[4, 4]\"",
        // The rows are longer than these headings.
        "a b / 7 3 3 / 2 4 4",
        "# a b / 7 3 3 / 2 4 4",
        "n k / 1 3 3 / 2 4 4",
        "left, right / 7, 3, 3 / 2, 4, 4",
        "    a  b / id / 4   3  3 / 7   4  4",
        // These have none.
        "\"7\" 3 3 / \"2\" 4 4",
        "7\t3 3 / 2\t1 2 3",
    ] {
        let error = refusal(NIM, file);
        has_in_order(&error, &["line "]);
        let advice = error.rfind("--columns").unwrap_or_else(|| panic!("{file}: {error}"));
        both_lose(&format!("{NIM} {}", error[advice..].trim_end()), file);
    }
    let listed = ["line 1", "1 is `n`, 2 is `k`", "title", "--columns n,k"];
    has_in_order(&refusal(NIM, "n,k / 12,3"), &listed);
    has_in_order(&refusal(NIM, "heap,size / 1,3"), &["--columns"]);
    has_in_order(&refusal(SOLVE, "a,b,c / 1,2,3"), &["delete all that are no heaps"]);
}

#[test]
fn columns_are_picked_by_name_or_by_number() {
    for (file, columns) in [
        ("Spiel links rechts / 17 3 3 / 40 4 4", "LINKS,rechts 3,2"),
        ("name, n / ann, 0 / bo, 0", "n"),
        ("   a  b / 4  3  3 / 7  4  4", "a,b 2,3"),
        ("ann,3,3 / bo,4,4", "2,3"),
        ("ann,\"3 3\" / bo,\"[100, 100]\"", "2"),
    ] {
        refusal(&format!("{NIM} --counts"), file);
        columns.split(' ').for_each(|list| both_lose(&format!("{NIM} --columns {list}"), file));
    }
}

#[test]
fn a_line_that_starts_with_a_number_is_never_a_title() {
    for title in ["21 matches", "2024 Nim positions", "1) easy ones"] {
        let file = format!("{title} / 3 3 / 4 4");
        has_in_order(&refusal(NIM, &file), &["line 1", "Put # before"]);
        both_lose(NIM, &format!("# {file}"));
    }
}

#[test]
fn a_judges_counts_are_read_only_on_request() {
    let counted = format!("{NIM} --counts");
    for file in [
        "2 / 3 3 / 1 2 3",
        "2 45 45 / 3 1 2 3",
        "2 45 45 / 3 1 2 3 / 0",
        "2 / 2 45 45 / 3 1 2 3",
        "2 / 3 3 / 3 / 1 2 3",
        "Sample input / 2 /  / 3 / 1 2 3 /  / 2 / 4 4",
    ] {
        has_in_order(&refusal(NIM, file), &["line ", "--counts", "--no-counts"]);
        both_lose(&counted, file);
        let rows = file.split(" / ").filter(|line| line.starts_with(char::is_numeric));
        let answers = run(&format!("{NIM} --no-counts"), file.replace(" / ", "\n")).unwrap();
        assert_eq!(answers.lines().count(), rows.count());
    }
    assert_eq!(run(&counted, "3\n1 2 3").as_deref(), Ok("lose\n"));
    assert_eq!(run(NIM, "2 1 1").as_deref(), Ok("win\t0 1 1\n"));
    both_lose(&format!("{SOLVE} --counts"), "2 / 1 2 / 1 2");
    for (file, line) in [
        ("3 / 3 3 / 4 4", "line 3"),
        ("1 / 3 3 / 4 4", "line 3"),
        ("2 3 3 / 2 4 4 / 3 5 5 / 2 6 6", "line 3"),
        ("2 / 3 3 / 2 / 4 4 / 2", "line 5"),
    ] {
        has_in_order(&refusal(&counted, file), &[line, "counts"]);
    }
}

#[test]
fn a_list_that_spans_lines_is_refused() {
    for (file, line) in [
        ("[ / 3, / 4 / ]", "line 2"),
        ("{\"heaps\": [ / 3, / 4 / ]}", "line 2"),
        ("[1 2 / 3 4]", "line 1"),
    ] {
        has_in_order(&refusal(NIM, file), &[line, "on one line"]);
    }
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut child = start("solve nim --brief --each-line");
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, answer) in [("2", "win\t0"), ("\n3 3\r", "lose"), ("1, 2", "win\t1 1")] {
        writeln!(input, "{line}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    writeln!(input, "a b").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(!output.status.success());
    has_in_order(&String::from_utf8(output.stderr).unwrap(), &["line 5", "`a`"]);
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
        ("id,a,b / 3,,", ["line 2", "missing"]),
        ("a\tb\tc / 3\t\t3", ["line 2", "missing"]),
        ("a\tb\tc / \t3\t3", ["line 2", "missing"]),
        ("| # | a | b | / | 1 |  | 3 |", ["line 2", "missing"]),
        ("a,b / NA,NA / 3,3", ["line 2", "`NA`"]),
        ("a,b / -,- / 3,3", ["line 2", "`-`"]),
        ("heap / NA / 3", ["line 2", "`NA`"]),
        ("heap / #DIV/0! / 3", ["line 2", "spreadsheet"]),
        ("heap / three / 3", ["line 2", "`three`"]),
        ("left,right / NA,5 / 2,7", ["line 2", "`NA`"]),
        ("NA,NA / 3,3", ["line 1", "`NA`"]),
        ("1. 3 3 / 5. 4 4", ["line 2", "row number"]),
        ("a,b,id / 3,3,\"open / 4,4,x", ["line 2", "quote"]),
        ("a,b,id / 3,3,\"open / 4,4,\"x", ["line 2", "quote"]),
        ("a,b,id / 3,3,\"two\nlines\" / # note /  / 4,x,", ["line 6", "`x`"]),
    ] {
        has_in_order(&refusal(NIM, file), &cause);
    }
    has_in_order(&refusal(SOLVE, "a,b / 3,5 / 3,"), &["line 3", "column 2", "missing"]);
    for (columns, file, cause) in [
        ("1", "heap / 1,234", "digits alone"),
        ("a,b", "a,b / 1,234,5", "digits alone"),
        ("a,c", "a,b / 3,3", "`c`"),
        ("a", "a,a / 3,3", "more than one"),
        ("a,b", "name,a,b / ann,3,3 / Total,3,3", "line 3"),
        ("0", "3,3", "from 1"),
        ("3", "3,3", "column 3"),
        ("n", "id,n / 1,\"1,234\"", "brackets"),
        ("n", "id;n / 1;3,5", "brackets"),
        ("a,b", "name a b / ann 3 3 / 4 4", "line 3"),
        ("2,3", "name a b / ann 3 3 / bo lee 4 4", "line 3"),
    ] {
        has_in_order(&refusal(&format!("{NIM} --columns {columns}"), file), &[cause]);
    }
}
