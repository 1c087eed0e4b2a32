//! Settings as texts that know where they were given, and the parsers for their values.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use crate::error::{InputError, choices, input_error, quoted, refuse};

/// A table of the settings file, or the flags of a command. Keys are in lower case, with `-`.
#[derive(Debug, Clone, Default)]
pub(crate) struct Section {
    pub values: BTreeMap<String, Given>,
    /// A table has one entry here, and an array of tables one for each of its tables.
    pub tables: BTreeMap<String, Vec<Section>>,
    /// The file and line at which a table starts.
    pub place: String,
}

impl Section {
    pub(crate) fn get(&self, key: &str) -> Option<&Given> {
        self.values.get(key)
    }

    /// The value of a key through one of [`Given`]'s parsers, if the key is set.
    pub(crate) fn read<T>(
        &self,
        key: &str,
        parse: impl FnOnce(&Given) -> Result<T, InputError>,
    ) -> Result<Option<T>, InputError> {
        self.get(key).map(parse).transpose()
    }

    /// Refuses any value or table that is not named here.
    pub(crate) fn allow_only(&self, values: &[&str], tables: &[&str]) -> Result<(), InputError> {
        let unknown = |key: &str, place: &str| {
            let known: Vec<String> = values
                .iter()
                .chain(tables)
                .map(|key| key.replace('-', "_"))
                .collect();
            let key = key.replace('-', "_");
            let accepted = choices(&key, known.iter().map(String::as_str));
            Err(input_error!(
                "{place}: unknown key {}; {accepted}",
                quoted(&key)
            ))
        };
        for (key, given) in &self.values {
            if tables.contains(&key.as_str()) {
                return Err(given.error("this is a table, not a single value"));
            } else if !values.contains(&key.as_str()) {
                return unknown(key, given.line.as_deref().unwrap_or("the command line"));
            }
        }
        for (key, table) in self
            .tables
            .iter()
            .filter_map(|(key, tables)| Some((key, tables.first()?)))
        {
            if values.contains(&key.as_str()) {
                refuse!("{}: `{key}` takes a single value, not a table", table.place);
            } else if !tables.contains(&key.as_str()) {
                return unknown(key, &table.place);
            }
        }
        Ok(())
    }
}

/// One setting as the user gave it. An array is its items joined by commas.
#[derive(Debug, Clone)]
pub(crate) struct Given {
    pub text: String,
    /// The flag or key, as it is spelled there.
    pub name: String,
    /// The file and line; `None` for a flag.
    pub line: Option<String>,
    /// What a relative path is relative to.
    pub folder: PathBuf,
}

impl Given {
    pub(crate) fn flag(name: &str, text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            name: format!("--{name}"),
            line: None,
            folder: PathBuf::new(),
        }
    }

    pub(crate) fn error(&self, message: impl fmt::Display) -> InputError {
        input_error!("{self}: {message}")
    }

    pub(crate) fn parse<T: FromStr<Err = InputError>>(&self) -> Result<T, InputError> {
        self.text.parse().map_err(|error| self.error(error))
    }

    pub(crate) fn switch(&self) -> Result<bool, InputError> {
        match self.text.trim().to_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Ok(true),
            "false" | "no" | "off" | "0" => Ok(false),
            _ => Err(self.error(format!("{} is neither true nor false", quoted(&self.text)))),
        }
    }

    pub(crate) fn path(&self) -> Result<PathBuf, InputError> {
        if self.text.is_empty() {
            return Err(self.error("the path is empty"));
        }
        // No shell has expanded a tilde that stands in a file.
        let in_home = self.text.strip_prefix("~/").zip(std::env::home_dir());
        Ok(in_home.map_or_else(
            || self.folder.join(Path::new(&self.text)),
            |(rest, home)| home.join(rest),
        ))
    }

    pub(crate) fn number(&self, range: RangeInclusive<u64>) -> Result<u64, InputError> {
        self.number_in(&self.text, &range)
    }

    /// Numbers and ranges, such as `5-8,10`, in ascending order and without repeats.
    pub(crate) fn numbers(&self, range: RangeInclusive<u64>) -> Result<Vec<u64>, InputError> {
        let mut numbers = Vec::new();
        for item in self.text.split(',') {
            let ends = item
                .split_once(['-', '–'])
                .filter(|(low, _)| !low.trim().is_empty());
            let (low, high) = ends.unwrap_or((item, item));
            let (low, high) = (self.number_in(low, &range)?, self.number_in(high, &range)?);
            if low > high {
                return Err(self.error(format!(
                    "the range {low}-{high} is reversed; write {high}-{low}"
                )));
            }
            numbers.extend(low..=high);
            numbers.sort_unstable();
            numbers.dedup();
        }
        Ok(numbers)
    }

    fn number_in(&self, text: &str, range: &RangeInclusive<u64>) -> Result<u64, InputError> {
        let number = text.trim().replace('_', "").parse().ok();
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| {
                let (least, most) = (range.start(), range.end());
                self.error(format!(
                    "{} is not a whole number from {least} to {most}",
                    quoted(text.trim())
                ))
            })
    }
}

/// The place of the setting: `--seeds`, or `pipeline.toml, line 3: seeds`.
impl fmt::Display for Given {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.line {
            Some(line) => write!(f, "{line}: {}", self.name),
            None => f.write_str(&self.name),
        }
    }
}
