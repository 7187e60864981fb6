//! Adds shapes to a scene in a screen's own units.

use super::{Colour, Form, Palette, RoundedRect, Scene};
use crate::geometry::{PixelRect, Rect, Vec2, View, vec2};

/// A block that is thinner than this has its thickness rounded, in place of its far edge.
const THIN_PIXELS: f32 = 8.0;

pub struct Pen<'a> {
    scene: &'a mut Scene,
    clip: PixelRect,
    pub(super) view: View,
    pub(super) draws_text: bool,
    pub palette: Palette,
}

impl<'a> Pen<'a> {
    pub fn new(scene: &'a mut Scene, view: View, palette: Palette) -> Self {
        Self { clip: scene.size().pixels(), scene, view, draws_text: true, palette }
    }

    fn reborrow(&mut self) -> Pen<'_> {
        Pen { scene: self.scene, ..*self }
    }

    /// A pen that draws nothing outside `area`.
    pub fn within(&mut self, area: Rect) -> Pen<'_> {
        let clip = self.clip.intersection(PixelRect::nearest(self.view.rect_to_pixels(area)));
        Pen { clip, ..self.reborrow() }
    }

    pub fn shifted(&mut self, by: Vec2) -> Pen<'_> {
        Pen { view: View { origin: self.view.to_pixels(by), ..self.view }, ..self.reborrow() }
    }

    /// A pen for a small picture of `subject` in `area`. It leaves out text, which cannot shrink.
    pub fn miniature(&mut self, subject: Rect, area: Rect) -> Pen<'_> {
        let fitted = View::fit(subject.size(), self.view.rect_to_pixels(area));
        let view = View { origin: fitted.to_pixels(-subject.min), ..fitted };
        Pen { view, draws_text: false, ..self.within(area) }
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
        // Rounding both edges would make a thin line's thickness depend on where it falls.
        let size = rect.size();
        if size.x < THIN_PIXELS {
            pixels.right = pixels.left + (size.x.round() as i32).max(1);
        }
        if size.y < THIN_PIXELS {
            pixels.bottom = pixels.top + (size.y.round() as i32).max(1);
        }
        self.push(Form::Rect(pixels.rect()), colour);
    }

    /// A sharp border just outside `rect`, as four strips, so that the middle costs nothing.
    pub fn border(&mut self, rect: Rect, thickness: f32, colour: Colour) {
        let inner = PixelRect::nearest(self.view.rect_to_pixels(rect)).rect();
        let outer = inner.grown((thickness * self.view.scale).round().max(1.0));
        let top = Rect { max: vec2(outer.max.x, inner.min.y), ..outer };
        let bottom = Rect { min: vec2(outer.min.x, inner.max.y), ..outer };
        let left = Rect { max: vec2(inner.min.x, outer.max.y), ..outer };
        let right = Rect { min: vec2(inner.max.x, outer.min.y), ..outer };
        for strip in [top, bottom, left, right] {
            self.push(Form::Rect(strip), colour);
        }
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        let centre = self.view.to_pixels(centre);
        let radius = radius * self.view.scale;
        self.push(Form::Disc { centre, radius }, colour);
    }

    pub fn rounded(&mut self, rounded: RoundedRect, colour: Colour) {
        let scale = self.view.scale;
        let half = rounded.half * scale;
        let in_pixels = RoundedRect {
            centre: self.view.to_pixels(rounded.centre),
            axis: rounded.axis,
            half,
            corner: (rounded.corner * scale).min(half.x).min(half.y),
            rim: (rounded.rim * scale).max(1.0),
        };
        self.push(Form::RoundedRect(in_pixels), colour);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, radius: f32, colour: Colour) {
        self.rounded(RoundedRect::line(from, to, radius), colour);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, rim: f32, colour: Colour) {
        self.rounded(RoundedRect::circle(centre, radius).outline(rim), colour);
    }

    /// An arrowhead that reaches `size` from `centre`, pointing along the unit vector `toward`.
    pub fn chevron(&mut self, centre: Vec2, toward: Vec2, size: f32, colour: Colour) {
        let tip = centre + toward * (size / 2.0);
        let back = centre - toward * (size / 2.0);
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
