//! The games as the settings have them, each opened when it is first needed.

use std::collections::HashMap;
use std::sync::Arc;

use super::puzzles::edition;
use crate::error::InputError;
use crate::games::Game;

/// A game on the publisher's words.
pub(super) struct Edition {
    pub game: Arc<dyn Game>,
    /// As the `edition` column spells it.
    pub name: String,
}

type Opener<'a> = dyn Fn(&str) -> Result<Arc<dyn Game>, InputError> + 'a;

pub(crate) struct Games<'a> {
    open: Box<Opener<'a>>,
    opened: HashMap<String, Arc<Edition>>,
}

impl<'a> Games<'a> {
    pub(crate) fn new(open: impl Fn(&str) -> Result<Arc<dyn Game>, InputError> + 'a) -> Self {
        Self {
            open: Box::new(open),
            opened: HashMap::new(),
        }
    }

    pub(super) fn get(&mut self, name: &str) -> Result<Arc<Edition>, InputError> {
        if !self.opened.contains_key(name) {
            let game = (self.open)(name)?;
            let edition = Edition {
                name: edition(game.profile().revision, game.words_hash().as_deref()),
                game,
            };
            self.opened.insert(name.into(), Arc::new(edition));
        }
        Ok(self.opened[name].clone())
    }
}
