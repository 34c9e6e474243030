//! Decodes an image into its different colours, and a number into those for each pixel.

use std::io::Cursor;

use image::codecs::pnm::PnmDecoder;
use image::{DynamicImage, ImageDecoder, ImageReader};
use rustc_hash::FxHashMap;

use super::colour::Colour;
use crate::error::{Error, Result, refuse};
use crate::{limits, memory};

/// Room for the largest grid in 8-bit RGB.
const MAX_DECODED_BYTES: usize = 768 << 20;
const MAX_COLOURS: usize = 1 << 16;

pub(super) struct Pixels {
    pub width: u32,
    /// Each pixel's place in `colours`, by rows.
    pub numbers: Vec<u16>,
    pub colours: Vec<Colour>,
    /// How many pixels have each colour.
    pub counts: Vec<u32>,
    /// The number that the file itself holds for white: 255, 65,535, or any in a PGM.
    pub white: u32,
}

impl Pixels {
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let image = decode(bytes)?;
        let deep = image.color().bytes_per_pixel() > image.color().channel_count();
        let own_white = PnmDecoder::new(bytes).map(|pnm| pnm.header().maximal_sample());
        let mut pixels = Self {
            width: image.width(),
            numbers: memory::with_room(image.width() as usize * image.height() as usize)?,
            colours: Vec::new(),
            counts: Vec::new(),
            white: own_white.unwrap_or(if deep { 65_535 } else { 255 }),
        };
        let wide = |channel: u8| u16::from(channel) * 257;
        let (grey, opaque) = (|[v, a]: [u16; 2]| [v, v, v, a], u16::MAX);
        match &image {
            DynamicImage::ImageLuma8(raw) => pixels.add(raw, |[v]| grey([wide(v), opaque])),
            DynamicImage::ImageLumaA8(raw) => pixels.add(raw, |pixel| grey(pixel.map(wide))),
            DynamicImage::ImageRgb8(raw) => pixels.add(raw, |[r, g, b]| [r, g, b, 255].map(wide)),
            DynamicImage::ImageRgba8(raw) => pixels.add(raw, |pixel| pixel.map(wide)),
            DynamicImage::ImageLuma16(raw) => pixels.add(raw, |[v]| grey([v, opaque])),
            DynamicImage::ImageLumaA16(raw) => pixels.add(raw, grey),
            DynamicImage::ImageRgb16(raw) => pixels.add(raw, |[r, g, b]| [r, g, b, opaque]),
            DynamicImage::ImageRgba16(raw) => pixels.add(raw, |pixel| pixel),
            _ => refuse!("its pixels are not whole numbers of 8 or 16 bits"),
        }?;
        Ok(pixels)
    }

    /// Adds pixels of `N` channels, a run of equal ones at a time.
    fn add<T: Copy + Eq, const N: usize>(
        &mut self,
        channels: &[T],
        rgba: impl Fn([T; N]) -> [u16; 4],
    ) -> Result<()> {
        let mut numbers = FxHashMap::default();
        for run in channels.as_chunks::<N>().0.chunk_by(|a, b| a == b) {
            let number = *numbers.entry(Colour::new(rgba(run[0]))).or_insert_with_key(|&colour| {
                self.colours.push(colour);
                self.counts.push(0);
                self.colours.len() - 1
            });
            if number == MAX_COLOURS {
                refuse!("too many different colours for a map: the limit is {MAX_COLOURS}");
            }
            self.counts[number] += run.len() as u32;
            self.numbers.extend(std::iter::repeat_n(number as u16, run.len()));
        }
        Ok(())
    }
}

fn decode(bytes: &[u8]) -> Result<DynamicImage> {
    let damaged = |error| Error::from_parser(error).at("cannot read it as a PNG, PGM or BMP image");
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(Error::new)?;
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    limits::size(width.into(), height.into())?;
    let decoded = usize::try_from(decoder.total_bytes()).unwrap_or(usize::MAX);
    limits::bytes(decoded, MAX_DECODED_BYTES).map_err(|error| error.at("the decoded image"))?;
    memory::check_grid(u64::from(width) * u64::from(height), size_of::<u16>() as u64)?;
    // Turning an image, and decoding some kinds, takes a second copy.
    memory::check(2 * decoded as u64)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    Ok(image)
}
