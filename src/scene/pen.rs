//! Adds shapes to a scene in a screen's own units.

use super::{Colour, Form, Palette, Scene, Slab};
use crate::geometry::{PixelRect, Rect, Vec2, View};

pub struct Pen<'a> {
    scene: &'a mut Scene,
    clip: PixelRect,
    pub(super) view: View,
    pub(super) lettered: bool,
    pub palette: Palette,
}

impl<'a> Pen<'a> {
    pub fn new(scene: &'a mut Scene, view: View, palette: Palette) -> Self {
        Self { clip: scene.size().pixels(), scene, view, lettered: true, palette }
    }

    fn lend(&mut self) -> Pen<'_> {
        Pen { scene: self.scene, ..*self }
    }

    /// A pen that draws nothing outside `area`.
    pub fn within(&mut self, area: Rect) -> Pen<'_> {
        let clip = self.clip.intersection(PixelRect::nearest(self.view.rect_to_pixels(area)));
        Pen { clip, ..self.lend() }
    }

    pub fn shifted(&mut self, by: Vec2) -> Pen<'_> {
        Pen { view: View { origin: self.view.to_pixels(by), ..self.view }, ..self.lend() }
    }

    /// A pen for a small picture of `subject` in `area`. It leaves out text, which cannot shrink.
    pub fn miniature(&mut self, subject: Rect, area: Rect) -> Pen<'_> {
        let fitted = View::fit(subject.size(), self.view.rect_to_pixels(area));
        let view = View { origin: fitted.to_pixels(-subject.min), ..fitted };
        Pen { view, lettered: false, ..self.within(area) }
    }

    /// The units that one pixel spans.
    pub fn pixel(&self) -> f32 {
        1.0 / self.view.scale
    }

    pub(super) fn push(&mut self, form: Form, colour: Colour) {
        self.scene.push(form, colour, self.clip);
    }

    pub fn rect(&mut self, rect: Rect, colour: Colour) {
        self.push(Form::Rect(self.view.rect_to_pixels(rect)), colour);
    }

    /// A rectangle on whole pixels, at least one thick: sharp, for things that do not slide.
    pub fn block(&mut self, rect: Rect, colour: Colour) {
        let rect = self.view.rect_to_pixels(rect);
        let mut pixels = PixelRect::nearest(rect);
        // Thin things keep one thickness wherever they fall.
        let thin = |length: f32| (length < 8.0).then(|| (length.round() as i32).max(1));
        pixels.right = thin(rect.size().x).map_or(pixels.right, |width| pixels.left + width);
        pixels.bottom = thin(rect.size().y).map_or(pixels.bottom, |height| pixels.top + height);
        self.push(Form::Rect(pixels.rect()), colour);
    }

    /// A sharp border just outside `rect`, as four strips, so that the middle costs nothing.
    pub fn border(&mut self, rect: Rect, thickness: f32, colour: Colour) {
        let inner = PixelRect::nearest(self.view.rect_to_pixels(rect)).rect();
        let outer = inner.grown((thickness * self.view.scale).round().max(1.0));
        for (min, max) in [
            (outer.min, Vec2 { x: outer.max.x, y: inner.min.y }),
            (Vec2 { x: outer.min.x, y: inner.max.y }, outer.max),
            (outer.min, Vec2 { x: inner.min.x, y: outer.max.y }),
            (Vec2 { x: inner.max.x, y: outer.min.y }, outer.max),
        ] {
            self.push(Form::Rect(Rect { min, max }), colour);
        }
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        let (centre, radius) = (self.view.to_pixels(centre), radius * self.view.scale);
        self.push(Form::Disc { centre, radius }, colour);
    }

    pub fn slab(&mut self, slab: Slab, colour: Colour) {
        let scale = self.view.scale;
        let half = slab.half * scale;
        let in_pixels = Slab {
            centre: self.view.to_pixels(slab.centre),
            axis: slab.axis,
            half,
            corner: (slab.corner * scale).min(half.x).min(half.y),
            rim: (slab.rim * scale).max(1.0),
        };
        self.push(Form::Slab(in_pixels), colour);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, radius: f32, colour: Colour) {
        self.slab(Slab::line(from, to, radius), colour);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, rim: f32, colour: Colour) {
        self.slab(Slab::circle(centre, radius).outline(rim), colour);
    }

    /// An arrowhead that reaches `size` from `centre`, pointing along the unit vector `toward`.
    pub fn chevron(&mut self, centre: Vec2, toward: Vec2, size: f32, colour: Colour) {
        let (tip, back) = (centre + toward * (size / 2.0), centre - toward * (size / 2.0));
        for side in [-size, size] {
            self.line(tip, back + toward.perpendicular() * side, size / 4.0, colour);
        }
    }

    /// An X that reaches `size` from `centre`.
    pub fn cross(&mut self, centre: Vec2, size: f32, colour: Colour) {
        for arm in [Vec2::splat(size), Vec2::splat(size).perpendicular()] {
            self.line(centre - arm, centre + arm, size / 4.0, colour);
        }
    }
}
