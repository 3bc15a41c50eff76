//! A law at work on the numbers of a position.

use alloc::format;

use super::text::short;
use super::{Focus, Working};
use crate::linear::Law;
use crate::size::HeapSize;

pub(in crate::any) fn by_law<N: HeapSize>(law: &Law, heaps: &[N], focus: &Focus<'_, N>) -> Working {
    let (naming, never) = match law.has_braces() {
        true => (", for some way to name the heaps", " however the heaps are named"),
        false => ("", ""),
    };
    let theorem = format!(
        "Proved for all heaps: the player to move loses just where this law holds{naming}.\n\n  {law}"
    );
    let reason =
        if law.holds(heaps) { "The law holds".into() } else { format!("The law fails{never}") };
    let method = focus.left.map(|_| "Find a move that leaves heaps at which the law holds.".into());
    let table = law.working(heaps, |number| short(number));
    Working { theorem, table, reason, method, heap: focus.heap }
}
