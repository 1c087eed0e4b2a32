//! Reading text as people save it, and writing files that appear whole or not at all.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use anyhow::Context;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use tempfile::NamedTempFile;

use crate::error::{InputError, input_error, refuse};

/// Reads a user's text file of at most `limit_mb` megabytes; `-` is standard input.
/// The result has no byte-order mark, and its lines end in `\n`.
pub(crate) fn read_text(path: &Path, limit_mb: u64) -> Result<String, InputError> {
    let limit = limit_mb * 1_000_000;
    let too_large = || input_error!("{} is over the limit of {limit_mb} MB", path.display());
    let unreadable = |error| input_error!("cannot read {}: {error}", path.display());

    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let file = File::open(path).map_err(unreadable)?;
        if file.metadata().map_err(unreadable)?.len() > limit {
            return Err(too_large());
        }
        Box::new(file)
    };
    let mut bytes = Vec::new();
    let length = source.take(limit + 1).read_to_end(&mut bytes);
    if length.map_err(unreadable)? as u64 > limit {
        return Err(too_large());
    }
    decode(&bytes).map_err(|error| error.at(path.display()))
}

fn decode(bytes: &[u8]) -> Result<String, InputError> {
    if bytes.starts_with(b"PK\x03\x04") {
        refuse!("this is a workbook or a zip archive; save it as CSV or plain text");
    }
    let (text, encoding, damaged) = likely_encoding(bytes).decode(bytes);
    if text.contains('\0') {
        refuse!("this is not a text file; save it as UTF-8");
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if damaged {
        let sound_lines = text.lines().take_while(|line| !line.contains('\u{fffd}'));
        let line = sound_lines.count() + 1;
        refuse!(
            "line {line} is not valid {}; save the file as UTF-8",
            encoding.name()
        );
    }
    // Joining files with `cat` leaves marks in the middle.
    Ok(text.replace('\u{feff}', ""))
}

/// A byte-order mark, where there is one, overrules this.
fn likely_encoding(bytes: &[u8]) -> &'static Encoding {
    let holds_utf8 = || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if holds_utf8() => encoding_rs::UTF_8,
        _ => WINDOWS_1252,
    }
}

/// Writes `path` through a temporary file beside it, so that no reader sees half of it.
pub(crate) fn write_atomically(
    path: &Path,
    fill: impl FnOnce(&mut (dyn Write + Send)) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let write = || {
        let mut draft = BufWriter::new(draft_in(folder_of(path))?);
        fill(&mut draft)?;
        let draft = draft.into_inner().map_err(|error| error.into_error())?;
        anyhow::Ok(publish(draft, path)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// How the name of a temporary file starts. A killed process may leave one behind.
pub(crate) const DRAFT_PREFIX: &str = ".puzzlemill-draft-";

/// A temporary file with the permissions of an ordinary one. Dropping it deletes it.
pub(crate) fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |path| File::create_new(path))
}

/// Gives a draft its final name, in a way that survives a power cut.
pub(crate) fn publish(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.as_file().sync_all()?;
    draft.persist(path).map_err(|failure| failure.error)?;
    if cfg!(unix) {
        File::open(folder_of(path))?.sync_all()?;
    }
    Ok(())
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// Guards a CSV field that a spreadsheet would run as a formula, with a leading apostrophe.
pub(crate) fn spreadsheet_text(field: &str) -> Cow<'_, str> {
    if field.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        Cow::Owned(format!("'{field}"))
    } else {
        Cow::Borrowed(field)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_reads_alike() {
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved: [Vec<u8>; 5] = [
            "café\nx".into(),
            "\u{feff}café\r\nx".into(),
            b"caf\xe9\rx".into(),
            utf16("\u{feff}café\r\nx"),
            utf16("café\nx"),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes).unwrap(), "café\nx");
        }
    }

    #[test]
    fn mixed_encodings_are_refused_with_the_line() {
        let error = decode(b"caf\xc3\xa9\ncaf\xe9 noir").unwrap_err();
        assert!(error.to_string().starts_with("line 2 "), "{error}");
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.txt");
        write_atomically(&path, |out| Ok(out.write_all(b"old")?)).unwrap();
        let failed = write_atomically(&path, |out| {
            out.write_all(b"new")?;
            anyhow::bail!("disk full")
        });
        assert!(failed.is_err());
        assert_eq!(std::fs::read(&path).unwrap(), b"old");
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
