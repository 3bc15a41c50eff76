//! The examples, run as processes.

mod beatty;
mod files;
mod graph;
mod laws;
mod others;
mod period;
mod play;
mod plot;
mod rules;
mod solve;

use std::collections::BTreeMap;
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

/// The path of an example, which the first call builds. Cargo does not tell a test where the examples are, nor
/// build them for `--test` alone.
///
/// The example is not optimised, as that takes far longer than it saves. But its library is the optimised one that
/// cargo has built for the tests. Only `cargo rustc` can give the two different levels.
fn example(name: &str) -> String {
    static BUILT: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());
    let build = || {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["rustc", "--example", name, "--message-format=json-render-diagnostics"]);
        cargo.args([
            "--config",
            "profile.dev.package.impartial.opt-level=1",
            "--",
            "-Copt-level=0",
        ]);
        let output =
            cargo.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let messages = String::from_utf8(output.stdout).unwrap();
        let (_, rest) = messages.split_once(r#""executable":""#).unwrap();
        rest.split_once('"').unwrap().0.to_string()
    };
    BUILT.lock().unwrap().entry(name.into()).or_insert_with(build).clone()
}

/// Starts an example. The words of `line` are its name and its arguments.
fn start(line: &str) -> Child {
    let mut words = line.split(' ');
    Command::new(example(words.next().unwrap()))
        .args(words)
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Its standard output if it succeeds, and its standard error if it fails.
fn run(line: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    let (is_ok, [out, error]) = run_in_full(line, input);
    if is_ok { Ok(out) } else { Err(error) }
}

/// Whether it succeeds, its standard output and its standard error. The example must not panic.
fn run_in_full(line: &str, input: impl AsRef<[u8]>) -> (bool, [String; 2]) {
    let (mut child, input) = (start(line), input.as_ref());
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The example may rightly end before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!error.contains("panicked"), "{line}: {error}");
    (output.status.success(), [out, error])
}

#[track_caller]
fn prints(line: &str, expected: &str) {
    assert_eq!(run(line, "").as_deref(), Ok(expected), "{line}");
}

#[track_caller]
fn has_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no `{part}` in:\n{text}")).1
    });
}

#[track_caller]
fn refuses(line: &str, cause: &str) {
    has_in_order(&run(line, "").expect_err(line), &[cause]);
}
