//! The list of shapes that makes up one picture.

use super::{Colour, Form, Paint};
use crate::geometry::{PixelRect, Size, vec2};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    size: Size,
    background: Colour,
    /// The backdrop's shapes, and then all others.
    shapes: Vec<Shape>,
    backdrop_shapes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    /// The only pixels that the shape may touch. Never empty, and inside the picture.
    pub bounds: PixelRect,
    pub paint: Paint,
    pub form: Form,
}

impl Scene {
    /// Room for the busiest frame of play, so that no list of shapes grows during a game.
    pub const USUAL_SHAPES: usize = 4096;

    /// Starts a new picture in the old one's memory.
    pub fn begin(&mut self, size: Size, background: Colour) {
        self.size = size;
        self.background = background;
        self.backdrop_shapes = 0;
        self.shapes.clear();
        self.shapes.reserve(Self::USUAL_SHAPES);
    }

    /// Adds the part of `form` that lies in both `clip` and the picture.
    pub fn push(&mut self, form: Form, paint: Paint, clip: PixelRect) {
        let bounds = form.extent().intersection(clip).intersection(self.size.pixels());
        if !bounds.is_empty() && paint.colour.alpha > 0 {
            self.shapes.push(Shape { bounds, paint, form });
        }
    }

    /// Makes all shapes so far the backdrop. It is painted once and kept for as long as it stays
    /// the same, so it may be rich. Any change to it repaints the whole picture.
    pub fn end_backdrop(&mut self) {
        self.backdrop_shapes = self.shapes.len();
    }

    /// Starts a new picture with the size, background and backdrop of `other`.
    pub fn begin_like(&mut self, other: &Self) {
        self.begin(other.size, other.background);
        self.shapes.extend_from_slice(other.backdrop());
        self.end_backdrop();
    }

    /// Adds the shapes of another scene, but not its backdrop, moved `down` by some pixels.
    pub fn overlay(&mut self, other: &Self, down: i32, opacity: f32) {
        for shape in other.shapes() {
            let clip = PixelRect::nearest(shape.bounds.rect().moved(vec2(0.0, down as f32)));
            self.push(shape.form.moved(0, down), shape.paint.faded(opacity), clip);
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn background(&self) -> Colour {
        self.background
    }

    pub fn backdrop(&self) -> &[Shape] {
        &self.shapes[..self.backdrop_shapes]
    }

    /// The shapes over the backdrop.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes[self.backdrop_shapes..]
    }
}
