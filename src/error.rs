//! The one error that callers tell apart from the rest: the input was at fault, not the work.

/// A setting, a file or a puzzle that cannot be used. The message says why.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InputError(pub(crate) String);

impl InputError {
    /// Puts the place of the fault, such as a file or a line, before the message.
    pub(crate) fn at(self, place: impl std::fmt::Display) -> Self {
        Self(format!("{place}: {self}"))
    }
}

/// Formats an [`InputError`].
macro_rules! input_error {
    ($($message:tt)*) => { $crate::error::InputError(format!($($message)*)) };
}

/// Returns early with an [`InputError`].
macro_rules! refuse {
    ($($message:tt)*) => { return Err($crate::error::input_error!($($message)*).into()) };
}

pub(crate) use {input_error, refuse};

/// Quotes a user's text in a message: cut short, with control characters made visible.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown: String = text.chars().take(LONGEST).collect();
    let cut = if shown.len() < text.len() { "…" } else { "" };
    format!("`{}{cut}`", printable(&shown))
}

/// Escapes control characters, so that a user's text cannot steer a terminal.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// Ends a message about an unknown name: the likeliest one meant, and all that are accepted.
pub(crate) fn choices<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    let given: String = given.to_lowercase().chars().take(60).collect();
    let nearest = known
        .iter()
        .map(|name| (strsim::damerau_levenshtein(&given, name), name))
        .filter(|(distance, name)| *distance <= name.len().div_ceil(4))
        .min();
    let list = known.join(", ");
    match nearest {
        Some((_, name)) => format!("did you mean `{name}`? Accepted: {list}"),
        None => format!("accepted: {list}"),
    }
}
