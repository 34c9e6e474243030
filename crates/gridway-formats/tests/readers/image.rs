//! Images.

use ::image::{DynamicImage, ImageFormat, RgbaImage};

use crate::*;

/// One row of pixels, each 0xRRGGBBAA.
fn encode(pixels: &[u32], format: ImageFormat) -> Vec<u8> {
    let bytes = pixels.iter().flat_map(|pixel| pixel.to_be_bytes()).collect();
    let image = DynamicImage::from(RgbaImage::from_raw(pixels.len() as u32, 1, bytes).unwrap());
    let mut file = std::io::Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn png(pixels: &[u32], options: &ReadOptions) -> Result<Map, Error> {
    read("a.png", encode(pixels, ImageFormat::Png), options)
}

#[test]
fn dark_is_a_wall_in_every_format() {
    let pixels = [0x000000ff, 0xffffffff];
    for (name, bytes) in [
        ("a.PNG", encode(&pixels, ImageFormat::Png)),
        ("a.bmp", encode(&pixels, ImageFormat::Bmp)),
        ("a.pgm", b"P5 2 1 255\n\x00\xff".into()),
        ("a.pgm", b"P2\n# made by a script\n2 1\n1\n0 1\n".into()),
        ("a.pgm", b"P2 2 1 65535 0 65535".into()),
    ] {
        let map = read(name, bytes, &plain()).unwrap();
        assert_eq!((&*drawn(&map), &*terrains(&map)), ("#.", "#000000 #ffffff"));
    }
}

#[test]
fn two_tones_need_not_be_pure() {
    assert_eq!(drawn(&png(&[0x102050ff, 0xf0e0c0ff, 0x142458ff], &plain()).unwrap()), "#.#");
    assert_eq!(drawn(&png(&[0x000000ff, 0x00000000, 0xff000000], &plain()).unwrap()), "#..");
    assert_eq!(drawn(&png(&[0xffffffff, 0xfefefeff], &plain()).unwrap()), "..");
}

#[test]
fn anything_else_is_in_doubt() {
    for pixels in [
        &[0x000000ff, 0xffffffff, 0xcdcdcdff][..],
        &[0x000000ff, 0xffffffff, 0xff0000ff],
        &[0xff0000ff, 0x00a000ff],
        &[0x000000ff, 0x010101ff],
        &[0xffffffff, 0x00000000],
        &[0x808080ff],
    ] {
        let first = format!("#{:06x} (1)", pixels[0] >> 8);
        assert_refused(png(pixels, &plain()), &["two-toned", &first, "--costs"]);
    }
}

#[test]
fn costs_price_the_colours_that_are_in_doubt() {
    let pixels = [0x000000ff, 0xffffffff, 0x606060ff];
    assert_eq!(drawn(&png(&pixels, &costs("#606060=3")).unwrap()), "#.(3)");
    assert_eq!(drawn(&png(&pixels, &costs("#ffffff=wall,*=1")).unwrap()), ".#.");
}

#[test]
fn a_deep_colour_has_a_name_of_its_own() {
    let named = |file: &str, prices| terrains(&read("a.pnm", file, &costs(prices)).unwrap());
    assert_eq!(named("P2 3 1 1000 0 1 999", "*=1"), "0 1 999");
    assert_eq!(named("P3 2 1 65535 1 2 3 1 2 4", "*=1"), "#000100020003 #000100020004");
    assert_eq!(named("P2 2 1 65535 0 32768", "#808080=2,*=1"), "#000000 #808080");
}

#[test]
fn a_damaged_or_huge_image_is_refused() {
    let whole = encode(&[0x000000ff, 0xffffffff], ImageFormat::Png);
    assert_refused(read("a.png", &whole[..whole.len() - 24], &plain()), &["cannot read"]);
    assert_refused(read("a.png", "#.#", &plain()), &["cannot read"]);
    assert_refused(read("a.pgm", "P5 60000 60000 255 ", &plain()), &["too large"]);
    assert_refused(read("a.ppm", "P6 16384 16384 65535 ", &plain()), &["too large"]);
}
