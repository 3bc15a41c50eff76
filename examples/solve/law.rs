//! Finds the law of a game, or checks one.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use clap::Args;
use impartial::{Amount, BigUint, Law, Outcome, QueryError};

use crate::common::flags::Chosen;
use crate::common::progress::done;

pub const HELP: &str = "\
A law names the heaps, and says when the player to move loses:

  \"n: n % 7 in {0, 2}\"
  \"(x, y, z): x xor y xor z = 0\"
  \"{x, y}: x = floor(n*phi), y = x + n for n >= 0\"

A law has the numbers and conditions of rules, and may use one of xor, phi (or sqrt(5)), sqrt(2) and sqrt(13).
The position loses if the condition holds for some values of the unknowns after `for`. With braces, any one
way to name the heaps will do. --law and --check take rules of your own, and also bash, matches, nim,
subtraction and wythoff (up to wythoff:3).";

#[derive(Args)]
#[command(next_help_heading = "Laws")]
#[group(multiple = false, conflicts_with_all = ["source", "sample"])]
pub struct Laws {
    /// Find a short formula for the losing positions, and prove it. Heaps may be left out
    #[arg(long)]
    law: bool,
    /// Prove a law of your own, and use it for any heaps that are given. If it is false, print a least position at
    /// which it fails, and exit with status 1
    #[arg(long, value_name = "LAW")]
    check: Option<String>,
}

impl Laws {
    pub const fn is_given(&self) -> bool {
        self.law || self.check.is_some()
    }

    pub fn write(
        &self,
        out: &mut dyn Write,
        chosen: &mut Chosen,
        heaps: &[BigUint],
        is_brief: bool,
    ) -> Result<()> {
        let claim = self.check.as_deref().map(str::parse::<Law>).transpose().context("--check")?;
        let count = chosen.usual_heaps().or(claim.as_ref().map(Law::heaps));
        let empty = vec![BigUint::ZERO; count.unwrap_or(1)];
        let board = chosen.board(if heaps.is_empty() { &empty } else { heaps })?;
        let law = match claim {
            Some(law) => {
                let proof = done(board.prove(&law));
                if let Err(QueryError::LawFails { position, outcome }) = &proof {
                    write_failure(out, position, *outcome, is_brief)?;
                }
                proof.map(|()| Some(law))?
            }
            None => done(board.law())?,
        };
        let Some(law) = law else {
            let count = board.heaps().len();
            let none = format!(
                "short law was found for {count} heap{}",
                if count == 1 { "" } else { "s" }
            );
            ensure!(!is_brief, "no {none}");
            let rest = "--explain shows what decides a position: a theorem, or a proved automaton";
            return Ok(writeln!(out, "No {none}. With heaps, {rest}.")?);
        };
        if is_brief {
            return Ok(writeln!(out, "{law}")?);
        }
        let play = if board.game().is_misere() { " under misère play" } else { "" };
        writeln!(out, "Proved for all heaps{play}: the player to move loses just where")?;
        writeln!(out, "  {law}")?;
        // An answer to the heaps may take longer, or fail.
        Ok(out.flush()?)
    }
}

fn write_failure(
    out: &mut dyn Write,
    heaps: &[Amount],
    outcome: Outcome,
    is_brief: bool,
) -> Result<()> {
    let heaps = Vec::from_iter(heaps.iter().map(Amount::to_string)).join(" ");
    if is_brief {
        writeln!(out, "{heaps}")?;
    } else {
        writeln!(
            out,
            "The law fails at {heaps}: the player to move {outcome}s, and the law says otherwise."
        )?;
        writeln!(out, "It is right wherever play can go from there.")?;
    }
    Ok(out.flush()?)
}
