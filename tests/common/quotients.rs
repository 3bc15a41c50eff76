//! Misère quotients, against a plain search.

use std::collections::HashMap;

use impartial::*;

use crate::common::laws::Plain;
use crate::common::plain;

pub fn empty(code: &str) -> MisereTable {
    Octal::new(code).unwrap().solve_misere(0).unwrap()
}

pub fn solved(code: &str, limit: u64) -> MisereTable {
    Octal::new(code).unwrap().solve_misere(limit).unwrap()
}

/// The 575 codes 0.abc and 4.ab.
pub fn codes() -> impl Iterator<Item = String> {
    let taking = (1..512).map(|digits| format!("0.{digits:03o}"));
    taking.chain((0..64).map(|digits| format!("4.{digits:02o}")))
}

/// Each position of at most so many tokens, largest heap first.
pub fn partitions(tokens: u64) -> Vec<Vec<u64>> {
    let (mut all, mut next) = (vec![vec![]], 0);
    while let Some(heaps) = all.get(next).cloned() {
        let room = (tokens - heaps.iter().sum::<u64>()).min(*heaps.last().unwrap_or(&tokens));
        all.extend((1..=room).map(|heap| [&heaps[..], &[heap]].concat()));
        next += 1;
    }
    all
}

pub fn loses(
    heaps: &[u64],
    rules: &impl Plain<Vec<u64>>,
    memo: &mut HashMap<Vec<u64>, bool>,
) -> bool {
    let mut heaps: Vec<_> = heaps.iter().copied().filter(|&heap| heap > 0).collect();
    heaps.sort_unstable();
    if let Some(&known) = memo.get(&heaps) {
        return known;
    }
    let options = rules(&heaps);
    let lost = !options.is_empty() && !options.iter().any(|next| loses(next, rules, memo));
    memo.insert(heaps, lost);
    lost
}

/// Checks outcomes and winning moves as far as the table goes, and gives how many it checked.
pub fn check_by_search(code: &str, table: &MisereTable, positions: &[Vec<u64>]) -> usize {
    let (rules, mut memo) = (plain::octal(code), HashMap::new());
    let covered: Vec<_> =
        positions.iter().filter(|heaps| table.element_of(heaps).is_ok()).collect();
    for heaps in &covered {
        let lost = loses(heaps, &rules, &mut memo);
        assert_eq!(table.outcome(heaps), Outcome::lose_if(lost), "{code} at {heaps:?}");
        let winning = rules(heaps).into_iter().filter(|next| loses(next, &rules, &mut memo));
        let listed = table.winning_moves(heaps).map(|mv| table.after(heaps, &mv).unwrap());
        assert!(listed.eq(winning), "{code} at {heaps:?}");
    }
    covered.len()
}

pub fn check_codes(codes: impl Iterator<Item = String>, tokens: u64, max_steps: u64) {
    let (positions, mut counts) = (partitions(tokens), Vec::new());
    for code in codes {
        let mut table = empty(&code).with_max_steps(max_steps);
        assert!(matches!(table.extend(tokens), Ok(()) | Err(LimitError::NotSettled { .. })));
        counts.push(check_by_search(&code, &table, &positions));
    }
    assert!(counts.iter().sum::<usize>() > positions.len() * counts.len() * 9 / 10);
}

pub fn size(table: &MisereTable) -> (usize, usize) {
    (table.quotient().order(), table.quotient().losing_elements().count())
}

pub fn check_stop(code: &str, mut table: MisereTable) -> u64 {
    let error = table.extend(1000).unwrap_err();
    let heap = table.limit() + 1;
    assert_eq!(error, LimitError::NotSettled { heap });
    assert_eq!(table.period(), Err(error.clone()));
    assert_eq!(table.checked_outcome(&[1, heap]), Err(error.clone().into()));
    assert_eq!(table.checked_count_p_positions(&[heap]), Err(error.clone().into()));
    assert!(table.checked_p_positions(&[heap]).eq([Err(error.clone().into())]));
    assert!(table.quotient().element_of(&[heap]).is_err());
    assert_eq!(table.extend_with(heap, |_| panic!("it works again")), Err(error));
    assert_eq!(table.extend(heap - 1), Ok(()));
    let positions = [partitions(12), vec![vec![(heap - 1).min(33)]]].concat();
    assert_eq!(check_by_search(code, &table, &positions), positions.len());
    heap
}
