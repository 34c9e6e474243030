//! `gridway save`, and writing a saved grid whole or not at all.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridway::Grid;
use tempfile::NamedTempFile;

use crate::Outcome;
use crate::draw::count;
use crate::flags::SaveFlags;

pub fn run(flags: &SaveFlags, out: &mut impl Write) -> Result<Outcome> {
    let destination = Destination::new(&flags.out)?;
    let mut grid = flags.map.load_priced()?.grid;
    if flags.prepare {
        super::scen::prepare(&mut grid)?;
    }
    let bytes = destination.write(&grid)?;
    writeln!(out, "Saved {}: {}.", flags.out.display(), count(bytes, "byte"))?;
    Ok(Outcome::Answered)
}

/// Where a grid is to be saved.
pub struct Destination(PathBuf);

impl Destination {
    /// Refuses a place that cannot be written to, before any work is done that would be lost.
    pub fn new(path: &Path) -> Result<Self> {
        let name = path.display();
        ensure!(!path.is_dir(), "cannot write {name}: it is a folder");
        // A slip of the arguments must not put a save in place of the map that it was read from.
        let named = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("gridway"));
        ensure!(named || !path.exists(), "{name} exists, and its name does not end in .gridway");
        let destination = Self(path.to_owned());
        destination.scratch().map(|_| destination)
    }

    /// Gives the number of bytes.
    pub fn write(&self, grid: &Grid) -> Result<usize> {
        let (bytes, mut file) = (grid.to_bytes()?, self.scratch()?);
        let written = file.write_all(&bytes).and_then(|()| file.as_file().sync_all());
        let kept = written.and_then(|()| Ok(file.persist(&self.0)?));
        kept.with_context(|| format!("cannot write {}", self.0.display()))?;
        Ok(bytes.len())
    }

    /// A new file beside the destination, with the permissions of any new file.
    fn scratch(&self) -> Result<NamedTempFile> {
        let folder = self.0.parent().unwrap_or(Path::new(""));
        let file = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path));
        file.with_context(|| format!("cannot write {}", self.0.display()))
    }
}
