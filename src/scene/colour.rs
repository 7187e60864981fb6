//! sRGB colours with straight alpha.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour {
    pub rgb: [u8; 3],
    pub alpha: u8,
}

impl Colour {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rrggbb: u32) -> Self {
        let [_, red, green, blue] = rrggbb.to_be_bytes();
        Self { rgb: [red, green, blue], alpha: u8::MAX }
    }

    /// The colour with `share` of its opacity.
    pub fn faded(self, share: f32) -> Self {
        Self { alpha: (f32::from(self.alpha) * share.clamp(0.0, 1.0)) as u8, ..self }
    }

    /// The colour `share` of the way to `other`.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let channel = |index: usize| {
            let from = f32::from(self.rgb[index]);
            let to = f32::from(other.rgb[index]);
            // Adding a half makes the cast round to the nearest.
            (from + (to - from) * share + 0.5) as u8
        };
        Self { rgb: [0, 1, 2].map(channel), ..self }
    }

    /// The colour `share` of the way to white: the lit side of a thing.
    pub fn lighter(self, share: f32) -> Self {
        self.mixed(Self::WHITE, share)
    }

    /// The shaded side of a thing. Its weaker channels fall faster, so it deepens and does not grey.
    pub fn darker(self, share: f32) -> Self {
        let deep = self.rgb.map(|level| (u32::from(level).pow(3) / (255 * 255)) as u8);
        let deepened = self.mixed(Self { rgb: deep, ..self }, (1.6 * share).min(1.0));
        deepened.mixed(Self::BLACK, share * share)
    }

    /// The bytes of an opaque pixel of this colour.
    pub fn pixel(self) -> [u8; 4] {
        let [red, green, blue] = self.rgb;
        [red, green, blue, u8::MAX]
    }
}
