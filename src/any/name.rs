//! The name of a game, cut into its pieces.

use alloc::string::String;
use core::str::FromStr;

use crate::games::RulesError;

/// A game, and its name as it prints.
pub(super) type Named<G> = Result<(G, String), RulesError>;

#[derive(Clone, Copy)]
pub(super) struct Name<'a> {
    pub(super) is_misere: bool,
    /// Whether it was stored, so that nothing in it counts as a slip.
    pub(super) is_stored: bool,
    /// All of it as it was typed, but for spaces in the place of `misere`.
    pub(super) text: &'a str,
    /// In lower case.
    pub(super) word: &'a str,
    /// What follows the colon.
    pub(super) parameter: Option<&'a str>,
}

impl<'a> Name<'a> {
    /// The parameter, if the name has this word.
    pub(super) fn after(self, word: &str) -> Result<Option<&'a str>, RulesError> {
        if self.word == word { Ok(self.parameter) } else { Err(RulesError::UnknownGame) }
    }

    /// The game, if the name is this word alone.
    pub(super) fn bare<G>(self, word: &str, game: G) -> Named<G> {
        let accepted = "the name alone, as this game has no parameter";
        self.after(word)?
            .map_or(Ok((game, word.into())), |_| Err(RulesError::BadParameter { accepted }))
    }
}

pub(super) fn number<T: FromStr>(
    text: Option<&str>,
    accepted: &'static str,
) -> Result<T, RulesError> {
    text.and_then(|text| text.trim().parse().ok()).ok_or(RulesError::BadParameter { accepted })
}
