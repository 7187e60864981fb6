//! The list of shapes that makes up one picture.

use super::{Colour, Form, Paint};
use crate::geometry::{PixelRect, Size, vec2};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    size: Size,
    background: Colour,
    /// The backdrop's shapes, then those of an old backdrop in a wipe, and then all others.
    shapes: Vec<Shape>,
    backdrop_shapes: usize,
    old_backdrop: Option<OldBackdrop>,
}

/// A backdrop that is being wiped off, from left to right.
#[derive(Clone, Copy, Debug, PartialEq)]
struct OldBackdrop {
    /// The first column in which it still shows.
    edge: i32,
    background: Colour,
    shape_count: usize,
}

/// A backdrop, and the part of the picture that shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pane<'a> {
    pub area: PixelRect,
    pub background: Colour,
    pub shapes: &'a [Shape],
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
        self.old_backdrop = None;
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

    /// Leaves an older backdrop, which `draw` adds, in view from the column `edge` on. Moving the
    /// edge across spreads the painting of the new one over many frames. Call it straight after
    /// [`Self::end_backdrop`].
    pub fn wipe_from(&mut self, background: Colour, edge: i32, draw: impl FnOnce(&mut Self)) {
        draw(self);
        let (new, old) = self.shapes.split_at(self.backdrop_shapes);
        if background == self.background && new == old {
            self.shapes.truncate(self.backdrop_shapes);
        } else {
            let edge = edge.clamp(0, self.size.width as i32);
            self.old_backdrop = Some(OldBackdrop { edge, background, shape_count: old.len() });
        }
    }

    /// Starts a picture that has `new` to the left of the column `edge`, and `old` from there on.
    pub fn begin_between(&mut self, new: &Self, old: &Self, edge: i32) {
        self.begin_like(new);
        self.wipe_from(old.background, edge, |scene| scene.shapes.extend(old.backdrop()));
        let picture = self.size.pixels();
        let sides = [
            (old, PixelRect { left: edge, ..picture }),
            (new, PixelRect { right: edge, ..picture }),
        ];
        for (side, area) in sides {
            for shape in side.shapes() {
                self.push(shape.form, shape.paint, shape.bounds.intersection(area));
            }
        }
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

    /// The backdrop, and to its right the old one, whose area is empty except in a wipe.
    pub fn panes(&self) -> [Pane<'_>; 2] {
        let picture = self.size.pixels();
        let none = OldBackdrop { edge: picture.right, background: self.background, shape_count: 0 };
        let OldBackdrop { edge, background, shape_count } = self.old_backdrop.unwrap_or(none);
        let area = PixelRect { right: edge, ..picture };
        let new = Pane { area, background: self.background, shapes: self.backdrop() };
        let area = PixelRect { left: edge, ..picture };
        [
            new,
            Pane { area, background, shapes: &self.shapes[self.backdrop_shapes..][..shape_count] },
        ]
    }

    pub fn is_wiping(&self) -> bool {
        self.old_backdrop.is_some()
    }

    /// Whether there is nothing under its shapes but the background's colour.
    pub fn is_plain(&self) -> bool {
        self.backdrop().is_empty() && !self.is_wiping()
    }

    /// The shapes over the backdrop.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes[self.backdrop_shapes + self.old_backdrop.map_or(0, |it| it.shape_count)..]
    }
}
