//! What a game says about itself, and the recipe that its generator is given.

use std::collections::BTreeMap;

use super::attempt::{Cause, OFF_TARGET, VERIFY_FAILED};
use super::grade::Band;
use crate::error::{InputError, choices, quoted, refuse};

pub(crate) struct Profile {
    /// The name in flags and columns: `star-battle`.
    pub name: &'static str,
    /// The name in prose: `Star Battle`.
    pub title: &'static str,
    /// Raised by any change to what a seed yields.
    pub revision: u32,
    /// `None` for a game without stars.
    pub default_stars: Option<u8>,
    pub default_target: Option<Band>,
    /// Whether the target band steers the generator, and so selects another random stream.
    pub aims_at_target: bool,
    /// The stages in order. The last is always `verify`.
    pub stages: &'static [&'static str],
    /// The game's own causes of rejection.
    pub causes: &'static [Cause],
    pub options: &'static [GameOption],
}

impl Profile {
    /// The cause behind an outcome of this game.
    pub(crate) fn cause(&self, outcome: &str) -> Option<&'static Cause> {
        let mut causes = self.causes.iter().chain([&OFF_TARGET, &VERIFY_FAILED]);
        causes.find(|cause| cause.outcome == outcome)
    }

    /// The stars of a recipe: those asked for, or else the default.
    pub(crate) fn stars(&self, asked: Option<u8>) -> Result<Option<u8>, InputError> {
        if asked.is_some() && self.default_stars.is_none() {
            refuse!("{} has no stars", self.name);
        }
        Ok(asked.or(self.default_stars))
    }

    /// Checks the value of one of the game's own options and sets it in its standard spelling.
    /// A default is left out, so that naming it changes neither job nor stream.
    pub(crate) fn set_option(
        &self,
        options: &mut Options,
        name: &str,
        value: &str,
    ) -> Result<(), InputError> {
        let Some(option) = self.options.iter().find(|option| option.name == name) else {
            refuse!("{} has no option {}", self.name, quoted(name));
        };
        match option.values.parse(value)? {
            value if Some(value.as_str()) == option.default => options.remove(name),
            value => options.insert(name.into(), value),
        };
        Ok(())
    }
}

/// A setting that only one game has. It becomes a flag and a key of the settings file.
pub(crate) struct GameOption {
    pub name: &'static str,
    pub help: &'static str,
    pub values: Values,
    /// The value that leaving the option out stands for; `None` if the generator then chooses.
    pub default: Option<&'static str>,
}

pub(crate) enum Values {
    OneOf(&'static [&'static str]),
    /// Whole numbers, both ends included.
    Between(u32, u32),
}

impl Values {
    fn parse(&self, text: &str) -> Result<String, InputError> {
        match *self {
            Self::OneOf(names) => {
                let name = text.trim().to_lowercase().replace(['_', ' '], "-");
                if !names.contains(&name.as_str()) {
                    let accepted = choices(text, names.iter().copied());
                    refuse!("unknown value {}; {accepted}", quoted(text));
                }
                Ok(name)
            }
            Self::Between(least, most) => match text.trim().parse::<u32>() {
                Ok(number) if (least..=most).contains(&number) => Ok(number.to_string()),
                _ => refuse!(
                    "{} is not a whole number from {least} to {most}",
                    quoted(text)
                ),
            },
        }
    }
}

/// The game's own options that are not at their default, as [`Profile::set_option`] spells them.
pub(crate) type Options = BTreeMap<String, String>;

/// One kind of puzzle to make.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub size: u8,
    pub stars: Option<u8>,
    pub target: Option<Band>,
    pub options: Options,
}

impl Recipe {
    pub(crate) fn choice(&self, option: &GameOption) -> Option<&str> {
        let given = self.options.get(option.name);
        given.map(String::as_str).or(option.default)
    }

    pub(crate) fn number(&self, option: &GameOption) -> Option<u32> {
        self.choice(option)?.parse().ok()
    }
}
