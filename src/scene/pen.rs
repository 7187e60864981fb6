//! Adds shapes to a scene in a screen's own units.

use super::{Colour, Form, Glow, Paint, Palette, RoundedRect, Scene, Stroke};
use crate::geometry::{PixelRect, Rect, Vec2, View, vec2};

/// A block that is thinner than this has its thickness rounded instead of its far edge.
const THIN_PIXELS: f32 = 8.0;

/// Which font a pen writes words in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lettering {
    Typeface,
    Bitmap,
}

pub struct Pen<'a> {
    scene: &'a mut Scene,
    clip: PixelRect,
    opacity: f32,
    pub(super) view: View,
    pub(super) draws_text: bool,
    pub(super) lettering: Lettering,
    pub palette: Palette,
}

impl<'a> Pen<'a> {
    pub fn new(scene: &'a mut Scene, view: View, palette: Palette) -> Self {
        Self {
            clip: scene.size().pixels(),
            scene,
            opacity: 1.0,
            view,
            draws_text: true,
            lettering: Lettering::Typeface,
            palette,
        }
    }

    pub fn with_lettering(self, lettering: Lettering) -> Self {
        Self { lettering, ..self }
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

    /// A pen whose shapes have `share` of their opacity.
    pub fn faded(&mut self, share: f32) -> Pen<'_> {
        Pen { opacity: self.opacity * share.clamp(0.0, 1.0), ..self.reborrow() }
    }

    /// A pen that draws everything larger by `factor` around `centre`.
    pub fn scaled(&mut self, centre: Vec2, factor: f32) -> Pen<'_> {
        let scale = self.view.scale * factor;
        let origin = self.view.to_pixels(centre) - centre * scale;
        Pen { view: View { origin, scale }, ..self.reborrow() }
    }

    /// A pen for a small picture of `subject` in `area`. It leaves out text, which could not be read.
    pub fn miniature(&mut self, subject: Rect, area: Rect) -> Pen<'_> {
        let fitted = View::fit(subject.size(), self.view.rect_to_pixels(area));
        let view = View { origin: fitted.to_pixels(-subject.min), ..fitted };
        Pen { view, draws_text: false, ..self.within(area) }
    }

    /// The units that one pixel spans.
    pub fn pixel(&self) -> f32 {
        1.0 / self.view.scale
    }

    pub(super) fn push(&mut self, form: Form, paint: impl Into<Paint>) {
        let mut paint = paint.into();
        if self.opacity < 1.0 {
            paint = paint.faded(self.opacity);
        }
        self.scene.push(form, paint, self.clip);
    }

    pub fn rect(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.push(Form::Rect(self.view.rect_to_pixels(rect)), paint);
    }

    /// A rectangle on whole pixels, at least one thick: sharp, for things that do not slide.
    pub fn block(&mut self, rect: Rect, paint: impl Into<Paint>) {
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
        self.push(Form::Rect(pixels.rect()), paint);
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

    pub fn disc(&mut self, centre: Vec2, radius: f32, paint: impl Into<Paint>) {
        let centre = self.view.to_pixels(centre);
        let radius = radius * self.view.scale;
        self.push(Form::Disc { centre, radius }, paint);
    }

    pub fn rounded(&mut self, rounded: RoundedRect, paint: impl Into<Paint>) {
        let scale = self.view.scale;
        let half = rounded.half * scale;
        let in_pixels = RoundedRect {
            centre: self.view.to_pixels(rounded.centre),
            axis: rounded.axis,
            half,
            corner: (rounded.corner * scale).min(half.x).min(half.y),
            rim: (rounded.rim * scale).max(1.0),
        };
        self.push(Form::RoundedRect(in_pixels), paint);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, radius: f32, paint: impl Into<Paint>) {
        self.rounded(RoundedRect::line(from, to, radius), paint);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, rim: f32, paint: impl Into<Paint>) {
        self.rounded(RoundedRect::circle(centre, radius).outline(rim), paint);
    }

    /// A line with round ends that tapers from one radius to the other.
    pub fn stroke(&mut self, ends: [Vec2; 2], radii: [f32; 2], paint: impl Into<Paint>) {
        let ends = ends.map(|end| self.view.to_pixels(end));
        let radii = radii.map(|radius| radius * self.view.scale);
        self.push(Form::Stroke(Stroke { ends, radii }), paint);
    }

    pub fn triangle(&mut self, corners: [Vec2; 3], paint: impl Into<Paint>) {
        self.push(Form::Triangle(corners.map(|corner| self.view.to_pixels(corner))), paint);
    }

    /// Paint that is full within `core` and fades to nothing at `reach` from it.
    pub fn haze(&mut self, core: Rect, reach: Vec2, paint: impl Into<Paint>) {
        let glow = Glow { core: self.view.rect_to_pixels(core), reach: reach * self.view.scale };
        if glow.reach.x.min(glow.reach.y) >= 0.5 {
            self.push(Form::Glow(glow), paint);
        }
    }

    /// Light around a rectangle, unless the player has turned that off.
    pub fn glow_around(&mut self, core: Rect, reach: f32, colour: Colour) {
        if self.palette.glows {
            self.haze(core, Vec2::splat(reach), Paint::added(colour));
        }
    }

    /// Light around a point, unless the player has turned that off.
    pub fn glow(&mut self, centre: Vec2, reach: f32, colour: Colour) {
        self.glow_around(Rect::around(centre, Vec2::ZERO), reach, colour);
    }
}
