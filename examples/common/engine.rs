//! Any game behind one interface, so that a program can pick it at run time.

use std::borrow::Borrow;

use anyhow::{Result, anyhow};
use impartial::{BigUint, Convention, Game, Grundy, Outcome, Owned, Rules, Solver};

use super::notation::{Move, Position};

/// A move in words, and the position that it leaves.
pub struct Step {
    pub words: String,
    pub heaps: Vec<BigUint>,
    pub remark: String,
}

/// Is given the heaps of each P-position in turn.
pub type Sink<'a> = &'a mut dyn FnMut(&[BigUint]) -> Result<()>;

/// A game, ready to be set up at any position.
pub trait Engine {
    fn set_up(&mut self, heaps: &[BigUint]) -> Result<Box<dyn Board + '_>>;
    fn p_positions(&mut self, limit: &[BigUint], sink: Sink<'_>) -> Result<()>;
}

/// A game at a position.
pub trait Board {
    fn heaps(&self) -> Vec<BigUint>;
    fn remark(&self) -> String;
    fn usage(&self) -> &'static str;
    fn is_misere(&self) -> bool;
    fn is_searched(&self) -> bool;
    fn is_over(&self) -> bool;
    fn outcome(&self) -> Result<Outcome>;
    fn grundy_value(&self) -> Option<String>;
    fn winning_moves(&self, most: usize) -> Result<Vec<Step>>;
    fn play(&mut self, typed: &[BigUint]) -> Result<Step>;
    fn play_best(&mut self) -> Result<Step>;
}

/// Answers by formula, which cannot fail, or by search, which can.
pub trait Judge {
    type Rules: Rules;
    const SEARCHES: bool;
    fn rules(&self) -> &Self::Rules;
    fn outcome(&self, position: &Owned<Self::Rules>) -> Result<Outcome>;
    fn winning_moves(
        &self,
        position: &Owned<Self::Rules>,
    ) -> impl Iterator<Item = Result<<Self::Rules as Rules>::Move>>;
    fn p_positions(
        &self,
        limit: &Owned<Self::Rules>,
    ) -> impl Iterator<Item = Result<Owned<Self::Rules>>>;
}

pub struct Formula<G>(pub G);

impl<G: Game> Judge for Formula<G> {
    type Rules = G;
    const SEARCHES: bool = false;

    fn rules(&self) -> &G {
        &self.0
    }

    fn outcome(&self, position: &Owned<G>) -> Result<Outcome> {
        Ok(self.0.outcome(position.borrow()))
    }

    fn winning_moves(&self, position: &Owned<G>) -> impl Iterator<Item = Result<G::Move>> {
        self.0.winning_moves(position.borrow()).map(Ok)
    }

    fn p_positions(&self, limit: &Owned<G>) -> impl Iterator<Item = Result<Owned<G>>> {
        self.0.p_positions(limit.borrow()).map(Ok)
    }
}

fn gave_up(error: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("this game has no misère formula, and {error}; try smaller heaps or a larger --budget")
}

impl<R: Rules> Judge for Solver<R> {
    type Rules = R;
    const SEARCHES: bool = true;

    fn rules(&self) -> &R {
        self.rules()
    }

    fn outcome(&self, position: &Owned<R>) -> Result<Outcome> {
        self.try_outcome(position.borrow()).map_err(gave_up)
    }

    fn winning_moves(&self, position: &Owned<R>) -> impl Iterator<Item = Result<R::Move>> {
        self.try_winning_moves(position.borrow()).map(|found| found.map_err(gave_up))
    }

    fn p_positions(&self, limit: &Owned<R>) -> impl Iterator<Item = Result<Owned<R>>> {
        self.try_p_positions(limit.borrow()).map(|found| found.map_err(gave_up))
    }
}

type At<J> = Owned<<J as Judge>::Rules>;
type Reader<J> = Box<dyn Fn(&mut J, &[BigUint]) -> Result<At<J>>>;
type Lister<J> = Box<dyn Fn(&J, &At<J>, Sink<'_>) -> Result<()>>;

/// One game of the catalog.
pub struct Entry<J: Judge> {
    judge: J,
    /// Makes a position of the heaps, if the judge can answer for it.
    read: Reader<J>,
    value: fn(&J, &At<J>) -> Option<String>,
    list: Lister<J>,
}

impl<J: Judge + 'static> Entry<J>
where
    At<J>: Position,
{
    pub fn new(judge: J, read: impl Fn(&mut J, &[BigUint]) -> Result<At<J>> + 'static) -> Self {
        let list = |judge: &J, limit: &At<J>, sink: Sink<'_>| {
            judge.p_positions(limit).try_for_each(|found| sink(&found?.heaps()))
        };
        Self { judge, read: Box::new(read), value: |_, _| None, list: Box::new(list) }
    }

    pub fn with_value(self, value: fn(&J, &At<J>) -> Option<String>) -> Self {
        Self { value, ..self }
    }

    pub fn with_list(self, list: impl Fn(&J, &At<J>, Sink<'_>) -> Result<()> + 'static) -> Self {
        Self { list: Box::new(list), ..self }
    }
}

pub fn grundy<G: Grundy>(game: &Formula<G>, position: &Owned<G>) -> Option<String> {
    Some(game.0.grundy(position.borrow()).to_string())
}

impl<J: Judge<Rules: Rules<Move: Move>>> Engine for Entry<J>
where
    At<J>: Position,
{
    fn set_up(&mut self, heaps: &[BigUint]) -> Result<Box<dyn Board + '_>> {
        let position = (self.read)(&mut self.judge, heaps)?;
        Ok(Box::new(Playing { entry: self, position }))
    }

    fn p_positions(&mut self, limit: &[BigUint], sink: Sink<'_>) -> Result<()> {
        let limit = (self.read)(&mut self.judge, limit)?;
        (self.list)(&self.judge, &limit, sink)
    }
}

struct Playing<'a, J: Judge> {
    entry: &'a Entry<J>,
    position: At<J>,
}

impl<J: Judge<Rules: Rules<Move: Move>>> Playing<'_, J>
where
    At<J>: Position,
{
    fn step(&self, mv: &<J::Rules as Rules>::Move) -> Result<(Step, At<J>)> {
        let left = self.entry.judge.rules().after(self.position.borrow(), mv)?;
        let words = mv.describe(self.position.heaps().len());
        Ok((Step { words, heaps: left.heaps(), remark: left.remark() }, left))
    }

    fn make(&mut self, mv: &<J::Rules as Rules>::Move) -> Result<Step> {
        let (step, left) = self.step(mv)?;
        self.position = left;
        Ok(step)
    }
}

impl<J: Judge<Rules: Rules<Move: Move>>> Board for Playing<'_, J>
where
    At<J>: Position,
{
    fn heaps(&self) -> Vec<BigUint> {
        self.position.heaps()
    }

    fn remark(&self) -> String {
        self.position.remark()
    }

    fn usage(&self) -> &'static str {
        <J::Rules as Rules>::Move::usage(self.heaps().len())
    }

    fn is_misere(&self) -> bool {
        <J::Rules as Rules>::Convention::TERMINAL.is_win()
    }

    fn is_searched(&self) -> bool {
        J::SEARCHES
    }

    fn is_over(&self) -> bool {
        self.entry.judge.rules().is_terminal(self.position.borrow())
    }

    fn outcome(&self) -> Result<Outcome> {
        self.entry.judge.outcome(&self.position)
    }

    fn grundy_value(&self) -> Option<String> {
        (self.entry.value)(&self.entry.judge, &self.position)
    }

    fn winning_moves(&self, most: usize) -> Result<Vec<Step>> {
        self.entry
            .judge
            .winning_moves(&self.position)
            .take(most)
            .map(|mv| Ok(self.step(&mv?)?.0))
            .collect()
    }

    fn play(&mut self, typed: &[BigUint]) -> Result<Step> {
        self.make(&Move::read(typed, &self.heaps())?)
    }

    fn play_best(&mut self) -> Result<Step> {
        let judge = &self.entry.judge;
        let winning = judge.winning_moves(&self.position).next().transpose()?;
        let best = winning.or_else(|| judge.rules().moves(self.position.borrow()).next());
        self.make(&best.ok_or_else(|| anyhow!("the game is over"))?)
    }
}
