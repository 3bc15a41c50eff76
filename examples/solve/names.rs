//! The names of columns that are known for a heap's or for a label's.

use std::collections::HashSet;

const LABELS: [&str; 5] = ["", "#", "id", "index", "no"];
const STEMS: [&str; 5] = ["heap", "pile", "stack", "step", "size"];
const RUNS: [&str; 5] = [
    "a b c d e f g h i j k l m n o p q r s t u v w x y z",
    "x y z",
    "left right middle",
    "first second third fourth fifth sixth",
    "1st 2nd 3rd 4th 5th 6th",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Heap,
    Label,
    Unknown,
}

/// Without case, spaces and punctuation, so that `Heap #1` is `heap1`.
fn key(name: &str) -> String {
    name.to_lowercase().matches(char::is_alphanumeric).collect()
}

/// For a name such as `Heap 1`, `left_pile` or `heap size`, what it has besides its stems.
pub fn mark(name: &str) -> Option<String> {
    let key = key(name);
    let stem = STEMS.into_iter().find(|stem| key.contains(stem))?;
    let mark = key.replacen(stem, "", 1).replacen("size", "", 1);
    let is_listed = RUNS.iter().any(|run| run.split(' ').any(|member| member == mark));
    // `heaps` and `steps` say how many there are.
    let is_mark = (is_listed && mark != "s") || mark.bytes().all(|byte| byte.is_ascii_digit());
    is_mark.then_some(mark)
}

pub fn roles(names: &[String]) -> Vec<Role> {
    let keys: HashSet<_> = names.iter().map(|name| key(name)).collect();
    let is_in_run = |key: &str| {
        let is_listed = RUNS.iter().any(|run| {
            let members: Vec<_> = run.split(' ').take_while(|name| keys.contains(*name)).collect();
            members.len() > 1 && members.contains(&key)
        });
        // As R writes `V1`, `V2`, and pandas `0`, `1`.
        let letter = key.trim_end_matches(|c: char| c.is_ascii_digit());
        let has = |number| keys.contains(&format!("{letter}{number}"));
        is_listed || (letter.len() < key.len().min(2) && has(1) && (has(0) || has(2)))
    };
    let is_marked = |name: &str| is_in_run(&key(name)) || mark(name).is_some_and(|m| !m.is_empty());
    // In `step, a, b` or `heap, size` a stem alone may number the rows.
    let stems = keys.iter().filter(|key| mark(key).is_some() || is_in_run(key)).count();
    let role = |name: &String| match name.to_lowercase().trim_end_matches('.') {
        label if LABELS.contains(&label) => Role::Label,
        _ if is_marked(name) || (stems == 1 && mark(name).is_some()) => Role::Heap,
        _ => Role::Unknown,
    };
    names.iter().map(role).collect()
}

pub fn is_picked(name: &str, pick: &str) -> bool {
    pick.parse::<usize>().is_err() && name.to_lowercase() == pick.trim().to_lowercase()
}

/// How many of the names are known, or picked by the user.
pub fn known(names: &[String], picks: &[String]) -> usize {
    let is_picked = |name| picks.iter().any(|pick| is_picked(name, pick));
    let all = names.iter().zip(roles(names)).filter(|(name, _)| !name.is_empty());
    all.filter(|(name, role)| *role != Role::Unknown || is_picked(name)).count()
}
