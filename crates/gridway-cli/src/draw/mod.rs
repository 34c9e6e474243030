//! Draws an answer on its map: as text for a terminal, or as a PNG or SVG picture.
//!
//! A [`Drawing`] says what is to be shown, and `plot` fills it in; `terminal` and `picture` each
//! decide how.

mod colour;
mod crowd;
mod drawing;
mod ground;
mod mark;
mod parts;
mod picture;
mod plot;
mod relief;
mod summary;
mod tables;
mod terminal;
mod text;
mod viewport;

pub use drawing::Drawing;
pub use picture::PictureFile;
pub use terminal::on_terminal;
pub use text::{count, printable, rounded, shortened};
