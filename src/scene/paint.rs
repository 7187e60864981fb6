//! What a form is filled with, and how that mixes with what lies under it.

use super::Colour;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    /// Its alpha is the opacity of the whole paint.
    pub colour: Colour,
    pub shading: Shading,
    pub blend: Blend,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shading {
    Flat,
    /// From the paint's colour at the form's top to this one at its bottom.
    Vertical(Colour),
    /// From the paint's colour at the edge of a stroke, ring or disc to this one along its middle.
    Domed(Colour),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    Over,
    /// Adds light.
    Add,
    /// Keeps the brighter of each channel, so that overlapping pieces show no seams.
    Lighten,
}

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Self {
        Self { colour, shading: Shading::Flat, blend: Blend::Over }
    }
}

impl Paint {
    pub fn vertical(top: Colour, bottom: Colour) -> Self {
        Self { shading: Shading::Vertical(bottom), ..top.into() }
    }

    pub fn domed(edge: Colour, middle: Colour) -> Self {
        Self { shading: Shading::Domed(middle), ..edge.into() }
    }

    pub fn added(colour: Colour) -> Self {
        Self { blend: Blend::Add, ..colour.into() }
    }

    pub fn lightening(self) -> Self {
        Self { blend: Blend::Lighten, ..self }
    }

    /// The paint with `share` of its opacity.
    pub fn faded(self, share: f32) -> Self {
        Self { colour: self.colour.faded(share), ..self }
    }
}
