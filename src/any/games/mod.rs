//! An `Entry` and its methods for each game of the catalogue. The imports here serve them all.

mod bash;
mod fibonacci;
mod fraenkel;
mod lasker;
mod linear;
mod matches;
mod maximum;
mod moore;
mod nim;
mod octal;
mod staircase;
mod subtraction;
mod take_and_break;
mod wythoff;

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::convert::identity;

use super::AnyGame;
use super::entry::Entry;
use super::kept::{Reach, Table};
use super::method::{AnyPlan, At, Method, Reply, plan, value};
use super::moves::AnyMove;
use super::name::{Name, Named, number};
use super::notation::Notation;
use super::one_of::games;
use super::question::Question;
use super::quotient::Quotient;
use super::search::Search;
use super::state::{Shape, State};
use super::working::{Columns, Focus, Measure, Values, Working, joined, short};
use crate::games::{Code, RulesError};
use crate::size::{Amount, Arith, HeapSize};
use crate::theory::{Checked, Grundy, Heaps, Meter, Misere};

crate::catalogue::catalogue!(games);

const NO_MOVE: &str = "No move is allowed.";

/// The rules, as text, that take from one of the `heaps` any k that meets the `condition`.
fn take_from_one(heaps: usize, condition: &str) -> String {
    let names = match heaps {
        1 => &["n"],
        2 | 3 => &["x", "y", "z"][..heaps],
        _ => &["a", "b", "c", "d", "e", "f"][..heaps],
    };
    let kept: String = names[1..].iter().map(|name| format!(", {name}")).collect();
    format!("{{{0}{kept}}} -> ({0} - k{kept}) if {condition}", names[0])
}
