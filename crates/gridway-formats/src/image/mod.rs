//! Images: one pixel a cell, whose terrain is its colour.

mod colour;
mod pixels;

use std::cmp::Reverse;

use gridway::{Profile, Terrain};
use rustc_hash::FxHashSet;

use crate::elevation::{self, Elevations};
use crate::error::{Error, Result, listed};
use crate::{Format, Map, ReadOptions};
use colour::{Colour, is_black_and_white, is_two_toned};
use pixels::Pixels;

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Map> {
    let pixels = Pixels::decode(bytes)?;
    let colours = &pixels.colours;
    let terrains = names(&pixels, options)?;
    let quotes = options.quotes(&terrains)?;
    let unpriced: Vec<usize> = (0..colours.len()).filter(|&index| !quotes[index].priced).collect();
    let unpriced_colours: Vec<Colour> = unpriced.iter().map(|&index| colours[index]).collect();
    let (toned, rule) = if is_two_toned(colours) {
        ((0..colours.len()).collect(), "dark colours are walls")
    } else if unpriced.is_empty() {
        (Vec::new(), "--costs prices every colour")
    } else if unpriced.len() < colours.len() && is_black_and_white(&unpriced_colours) {
        (unpriced, "black is a wall, and --costs prices the other colours")
    } else {
        return Err(in_doubt(&pixels, &terrains, &unpriced));
    };
    let profile = toned.iter().fold(Profile::new(), |profile, &index| {
        let terrain = &terrains[index];
        if colours[index].is_dark() { profile.wall(terrain) } else { profile.cost(terrain, 1) }
    });

    let cells = pixels.numbers.iter().map(|&number| usize::from(number));
    let grid = options.builder(profile).from_palette(pixels.width, &terrains, cells)?;
    let mut map = Map::new(grid, Format::Image, rule);
    if toned.len() == colours.len() && colours.iter().all(|colour| colour.is_dark()) {
        map.warnings.push("the whole image is dark, so every cell is a wall".into());
    }
    Ok(map)
}

/// Reads each pixel's grey level as its elevation.
pub(crate) fn elevations(bytes: &[u8]) -> Result<Elevations> {
    let Pixels { width, numbers, colours, white, .. } = Pixels::decode(bytes)?;
    let of_colour = |(number, colour): (usize, &Colour)| {
        let checked = match colour.level(white) {
            Some(level) => elevation::checked(Some(level.into()), &level.to_string()),
            None => Err(Error::new(format_args!("{} is not an opaque grey", colour.name()))),
        };
        checked.map_err(|error| {
            let first = numbers.iter().position(|&n| usize::from(n) == number).unwrap_or(0) as u32;
            error.at(format_args!("pixel ({}, {})", first % width, first / width))
        })
    };
    let levels = colours.iter().enumerate().map(of_colour).collect::<Result<Vec<_>>>()?;
    let values = numbers.into_iter().map(|number| levels[usize::from(number)]).collect();
    Ok(Elevations { width, values, warnings: Vec::new() })
}

/// Colours that need 16 bits are named in full, unless the caller prices them by 8-bit names that
/// tell them all apart.
fn names(pixels: &Pixels, options: &ReadOptions) -> Result<Vec<Terrain>> {
    let short: Vec<Terrain> = pixels.colours.iter().map(|colour| colour.name().into()).collect();
    if !pixels.colours.iter().any(|colour| colour.is_deep()) {
        return Ok(short);
    }
    let are_distinct = short.iter().collect::<FxHashSet<_>>().len() == short.len();
    if are_distinct && options.quotes(&short)?.iter().any(|quote| quote.named) {
        return Ok(short);
    }
    Ok(pixels.colours.iter().map(|colour| colour.deep_name(pixels.white).into()).collect())
}

/// Lists the colours, the commonest first, and suggests the darkest common one as the wall.
fn in_doubt(pixels: &Pixels, terrains: &[Terrain], unpriced: &[usize]) -> Error {
    let mut order: Vec<usize> = (0..terrains.len()).collect();
    order.sort_by_key(|&index| (Reverse(pixels.counts[index]), pixels.colours[index]));
    let found =
        order.iter().map(|&index| format!("{} ({})", terrains[index], pixels.counts[index]));
    let common = order.iter().filter(|index| unpriced.binary_search(index).is_ok()).take(8);
    let darkest = common.min_by_key(|&&index| pixels.colours[index].brightness());
    Error::new(format_args!(
        "the image is not plainly two-toned, so its walls are in doubt. \
         Its colours, with their counts: {}. Price them, as in --costs '{}=wall,*=1'",
        listed(found),
        terrains[darkest.copied().unwrap_or(0)]
    ))
}
