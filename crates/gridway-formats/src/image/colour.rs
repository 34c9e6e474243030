//! A pixel's colour: its names, and whether colours are plainly dark and light.

/// How far a channel may stray from the darkest or the lightest colour and still be that tone.
const STRAY: u32 = 40;
/// The least difference in brightness, out of 255, between the two tones.
const CONTRAST: u32 = 96;

/// Red, green, blue and alpha in 16 bits each.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Colour([u16; 4]);

impl Colour {
    const BLACK: Self = Self([0, 0, 0, u16::MAX]);
    const WHITE: Self = Self([u16::MAX; 4]);

    /// Editors leave any colour under a fully transparent pixel, so all of those are one.
    pub fn new(rgba: [u16; 4]) -> Self {
        Self(if rgba[3] == 0 { [0; 4] } else { rgba })
    }

    fn bytes(self) -> [u8; 4] {
        self.0.map(|channel| ((u32::from(channel) + 128) / 257) as u8)
    }

    /// Whether 8 bits a channel cannot hold it.
    pub fn is_deep(self) -> bool {
        self.0.iter().any(|channel| channel % 257 != 0)
    }

    /// The number of an opaque grey, in a file whose white is `white`.
    pub fn level(self, white: u32) -> Option<u32> {
        let [r, g, b, alpha] = self.0;
        let level = (u64::from(r) * u64::from(white) + 32_767) / 65_535;
        (r == g && g == b && alpha == u16::MAX).then_some(level as u32)
    }

    /// `#rrggbb`, or `#rrggbbaa`.
    pub fn name(self) -> String {
        match self.bytes() {
            [r, g, b, 255] => format!("#{r:02x}{g:02x}{b:02x}"),
            rgba => format!("#{:08x}", u32::from_be_bytes(rgba)),
        }
    }

    /// A name that keeps all 16 bits: a grey's number, or four digits a channel.
    pub fn deep_name(self, white: u32) -> String {
        match (self.level(white), self.0) {
            (Some(level), _) => level.to_string(),
            (_, [r, g, b, u16::MAX]) => format!("#{r:04x}{g:04x}{b:04x}"),
            (_, [r, g, b, alpha]) => format!("#{r:04x}{g:04x}{b:04x}{alpha:04x}"),
        }
    }

    fn on_white(self) -> [u32; 3] {
        let [r, g, b, alpha] = self.bytes().map(u32::from);
        [r, g, b].map(|channel| 255 - (255 - channel) * alpha / 255)
    }

    /// Luma, with the weights of ITU-R BT.601.
    pub fn brightness(self) -> u32 {
        let [r, g, b] = self.on_white();
        (299 * r + 587 * g + 114 * b) / 1000
    }

    pub fn is_dark(self) -> bool {
        self.brightness() < 128
    }

    fn is_near(self, other: Self) -> bool {
        self.on_white().iter().zip(other.on_white()).all(|(a, b)| a.abs_diff(b) <= STRAY)
    }
}

/// Whether the colours gather round one dark and one light tone, or are plain black or white.
pub(super) fn is_two_toned(colours: &[Colour]) -> bool {
    let darkest = colours.iter().min_by_key(|colour| colour.brightness());
    let lightest = colours.iter().max_by_key(|colour| colour.brightness());
    let (Some(&dark), Some(&light)) = (darkest, lightest) else {
        return false;
    };
    if light.brightness() - dark.brightness() < CONTRAST {
        // A mask of the grey levels 0 and 1 looks black, and is anything but all walls.
        return (colours.len() == 1 || !dark.is_dark()) && is_black_and_white(colours);
    }
    let fits = |colour: &Colour| colour.is_near(if colour.is_dark() { dark } else { light });
    dark.is_dark() && !light.is_dark() && colours.iter().all(fits) && !hides_paint(colours)
}

pub(super) fn is_black_and_white(colours: &[Colour]) -> bool {
    let plain = |c: &Colour| c.is_near(Colour::BLACK) || c.is_near(Colour::WHITE);
    colours.iter().all(plain) && !hides_paint(colours)
}

/// Transparency counts as white paper, which would make light paint on it vanish.
fn hides_paint(colours: &[Colour]) -> bool {
    colours.iter().any(|colour| colour.bytes()[3] < 128)
        && colours.iter().any(|colour| colour.bytes()[3] >= 128 && !colour.is_dark())
}
