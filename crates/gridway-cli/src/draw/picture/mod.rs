//! Pictures. A drawing is laid out once as a scene of plain shapes, which is saved as PNG or SVG.

mod board;
mod edges;
mod legend;
mod lines;
mod motion;
mod painter;
mod png;
mod scene;
mod svg;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};

use super::drawing::Drawing;
use board::Board;
use scene::Scene;

/// Where to save a picture, and in which format.
#[derive(Clone)]
pub struct PictureFile {
    path: PathBuf,
    encode: fn(&Scene) -> Result<Vec<u8>>,
}

impl PictureFile {
    /// Reads `--out`, so that a wrong ending is refused before any work is done.
    pub fn parser() -> impl TypedValueParser<Value = PictureFile> {
        PathBufValueParser::new().try_map(|path| {
            let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
            match ending.to_str() {
                Some("png") => Ok(PictureFile { path, encode: png::encode }),
                Some("svg") => Ok(PictureFile { path, encode: svg::encode }),
                _ => Err("the name must end in .png or .svg"),
            }
        })
    }

    /// Saves a picture of the map that was read from `source`.
    pub fn save(&self, drawing: &Drawing, source: &Path) -> Result<()> {
        let name = self.path.display();
        // Through a symbolic link, the file that it names is the one replaced.
        let target = self.path.canonicalize().unwrap_or_else(|_| self.path.clone());
        let is_source = source.canonicalize().is_ok_and(|source| source == target);
        ensure!(!is_source, "--out {name} would overwrite the map itself");
        let bytes = (self.encode)(&compose(drawing)?)?;
        replace(&target, &bytes).with_context(|| format!("cannot write {name}"))
    }
}

fn compose(drawing: &Drawing) -> Result<Scene> {
    let board = Board::new(drawing);
    let mut scene = Scene::default();
    board.add_cells(&mut scene, drawing)?;
    board.add_rulers(&mut scene);
    let edges = painter::paint(&mut scene, &board, drawing);
    motion::add(&mut scene, &board, drawing.crowd);
    legend::add(&mut scene, &board, drawing, &edges);
    Ok(scene)
}

/// Writes beside the target and then renames, so that the target is whole or as it was.
fn replace(target: &Path, bytes: &[u8]) -> Result<()> {
    let folder = target.parent().filter(|folder| *folder != Path::new(""));
    let folder = folder.unwrap_or(Path::new("."));
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    // Made by hand, it gets an ordinary file's permissions instead of a temporary one's.
    let create = |path: &Path| std::fs::File::create_new(path);
    let mut file = tempfile::Builder::new().make_in(folder, create)?;
    file.write_all(bytes)?;
    file.persist(target).map_err(|failure| failure.error)?;
    Ok(())
}
