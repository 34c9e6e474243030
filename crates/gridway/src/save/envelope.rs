//! A saved file's envelope: a signature, a version, a checksum, and named sections.

use std::fmt::Display;

use borsh::{BorshDeserialize, BorshSerialize};

use super::record::record;
use crate::memory;
use crate::types::error::{Error, ErrorKind, Result};

/// As in PNG, a transfer that takes the file for text spoils one of these bytes.
const SIGNATURE: [u8; 12] = *b"\x89GRIDWAY\r\n\x1a\n";
/// Raised only by a change that earlier releases would misread. A new section needs none.
const VERSION: u32 = 1;

record! {
    struct Header {
        signature: [u8; 12],
        version: u32,
        /// The bytes that follow the header, and their CRC-32.
        length: u64,
        checksum: u32,
    }
}

const HEADER_BYTES: usize = 28;

record! {
    /// A section's bytes follow this.
    struct Label {
        name: [u8; 4],
        length: u64,
    }
}

/// A section's name. If it starts with a capital, a release that does not know it refuses the file;
/// otherwise it skips the section.
pub(crate) type Name = [u8; 4];

pub(crate) fn is_saved(bytes: &[u8]) -> bool {
    bytes.starts_with(&SIGNATURE[..8])
}

/// The error for bytes that no release could have written.
#[cold]
pub(crate) fn corrupt(why: impl Display) -> Error {
    Error::new(ErrorKind::BadMap, format!("the save is corrupt: {why}"))
}

pub(crate) struct Writer(Vec<u8>);

impl Writer {
    pub fn new() -> Self {
        Self(vec![0; HEADER_BYTES])
    }

    pub fn section(&mut self, name: Name, record: &impl BorshSerialize) -> Result<()> {
        let failed = |error| Error::new(ErrorKind::TooLarge, format!("cannot save this: {error}"));
        let length = borsh::object_length(record).map_err(failed)?;
        // Growing may need the old bytes and the new at once.
        memory::reserve(self.0.len().saturating_add(length), "saving")?;
        self.0.reserve_exact(size_of::<Label>() + length);
        (Label { name, length: length as u64 }, record).serialize(&mut self.0).map_err(failed)
    }

    pub fn finish(mut self) -> Vec<u8> {
        let (mut room, body) = self.0.split_at_mut(HEADER_BYTES);
        let header = Header {
            signature: SIGNATURE,
            version: VERSION,
            length: body.len() as u64,
            checksum: checksum(body),
        };
        header.serialize(&mut room).expect("the header has its room");
        self.0
    }
}

/// A file's sections, in order.
pub(crate) struct Reader<'a>(Vec<(Name, &'a [u8])>);

impl<'a> Reader<'a> {
    /// `known` names the sections with a capital that the caller reads, the first of which says what
    /// the file holds: a `what`.
    pub fn new(mut bytes: &'a [u8], known: &[Name], what: &str) -> Result<Self> {
        let refuse = |message: String| Err(Error::new(ErrorKind::BadMap, message));
        let start = &bytes[..bytes.len().min(SIGNATURE.len())];
        if bytes.is_empty() || !SIGNATURE.starts_with(start) {
            let why = if is_saved(bytes) { ": it was changed by being copied as text" } else { "" };
            return refuse(format!("this is not a saved {what}{why}"));
        }
        let Ok(header) = Header::deserialize(&mut bytes) else {
            return refuse("the save is cut short, inside its header".into());
        };
        match header.version {
            0 => return Err(corrupt("its version is 0")),
            VERSION => {}
            version => {
                return refuse(format!(
                    "the save has format version {version}, from a newer Gridway; this one reads up to {VERSION}"
                ));
            }
        }
        let (has, needs) = (bytes.len() as u64, header.length);
        if has < needs {
            return refuse(format!(
                "the save is cut short: {} of its bytes are missing",
                needs - has
            ));
        } else if has > needs {
            return Err(corrupt(format_args!("{} bytes follow its end", has - needs)));
        } else if checksum(bytes) != header.checksum {
            return Err(corrupt("its checksum does not match"));
        }
        // Records take a few times their bytes in memory.
        memory::reserve(bytes.len().saturating_mul(4), "loading this save")?;
        let mut sections = Vec::new();
        while !bytes.is_empty() {
            let Label { name, length } = Label::deserialize(&mut bytes).map_err(corrupt)?;
            let body = usize::try_from(length).ok().and_then(|length| bytes.split_off(..length));
            sections.push((name, body.ok_or_else(|| corrupt("a section runs past its end"))?));
        }
        if sections.first().map(|section| &section.0) != known.first() {
            return refuse(format!("this save holds no {what}"));
        }
        match sections
            .iter()
            .find(|(name, _)| name[0].is_ascii_uppercase() && !known.contains(name))
        {
            Some((name, _)) => refuse(format!(
                "the save needs a newer Gridway, for its section {}",
                name.escape_ascii()
            )),
            None => Ok(Self(sections)),
        }
    }

    /// The record of each section that has this name.
    pub fn each<T: BorshDeserialize>(&self, name: Name) -> impl Iterator<Item = Result<T>> {
        let read = move |bytes| {
            borsh::from_slice(bytes)
                .map_err(|why| corrupt(format_args!("section {}: {why}", name.escape_ascii())))
        };
        self.0.iter().filter(move |section| section.0 == name).map(move |section| read(section.1))
    }

    /// The record of a section that may be absent, and otherwise stands once.
    pub fn optional<T: BorshDeserialize>(&self, name: Name) -> Result<Option<T>> {
        if self.count(name) > 1 {
            return Err(corrupt(format_args!("section {} stands twice", name.escape_ascii())));
        }
        self.each(name).next().transpose()
    }

    pub fn one<T: BorshDeserialize>(&self, name: Name) -> Result<T> {
        self.optional(name)?
            .ok_or_else(|| corrupt(format_args!("section {} is missing", name.escape_ascii())))
    }

    pub fn count(&self, name: Name) -> usize {
        self.0.iter().filter(|section| section.0 == name).count()
    }
}

fn checksum(bytes: &[u8]) -> u32 {
    #[cfg(target_family = "wasm")]
    return const { crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC) }.checksum(bytes);
    #[cfg(not(target_family = "wasm"))]
    crc32fast::hash(bytes)
}
