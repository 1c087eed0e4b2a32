//! `pipeline.toml` and flags become one validated job.
//!
//! Both are first read into a [`section::Section`] of texts that know where they were given, so
//! that one piece of code parses a setting and every error names its place.

pub(crate) mod file;
pub(crate) mod job;
pub(crate) mod keys;
pub(crate) mod section;
pub(crate) mod stock;

/// The commented settings file that `init` writes.
pub(crate) const TEMPLATE: &str = include_str!("../../pipeline.toml");
