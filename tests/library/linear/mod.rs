//! Rules as text, and their proved solutions.

mod boards;
mod known;
mod laws;
mod limits;
mod moves;
mod newcomers;
mod notation;
mod random;
mod rows;
mod slips;
mod tables;
mod text;
mod values;
mod wider;

use crate::common::linear::{N, refusal, rules};
use crate::common::texts as games;
