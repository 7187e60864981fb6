//! The same scenes in the terms of two general rasterizers.

use blipcade::geometry::{PixelRect, Rect};
use blipcade::scene::{Colour, Form, Scene, Shape, Slab};
use vello_cpu::kurbo::{self, BezPath, PathEl, Shape as _};

use crate::Painter;

/// How far a flattened curve may stray, in pixels.
const TOLERANCE: f64 = 0.1;

/// A shape as either peer would best take it.
enum Outline {
    /// Both have a fast path for these, which also draws a glyph quicker than one path would.
    Rects(Vec<Rect>),
    /// Filled even-odd, within the clip if one cuts it.
    Path(BezPath, Option<PixelRect>),
}

fn kurbo_rect(rect: Rect) -> kurbo::Rect {
    kurbo::Rect::new(rect.min.x.into(), rect.min.y.into(), rect.max.x.into(), rect.max.y.into())
}

fn outline(shape: &Shape, scene: &Scene) -> Outline {
    let cut = shape.bounds != shape.form.extent().intersection(scene.size().pixels());
    let path = |path| Outline::Path(path, cut.then_some(shape.bounds));
    match shape.form {
        Form::Rect(rect) => {
            let clip = shape.bounds.rect();
            let (min, max) = (rect.min, rect.max);
            let (left, top) = (min.x.max(clip.min.x), min.y.max(clip.min.y));
            Outline::Rects(vec![Rect::new(
                left,
                top,
                max.x.min(clip.max.x) - left,
                max.y.min(clip.max.y) - top,
            )])
        }
        Form::Glyph(glyph) => Outline::Rects(glyph.strokes().map(PixelRect::rect).collect()),
        Form::Disc { centre, radius } => {
            path(kurbo::Circle::new((centre.x, centre.y), radius.into()).to_path(TOLERANCE))
        }
        Form::Slab(Slab { centre, axis, half, corner, rim }) => {
            let rounded = |inset: f32| {
                let rect = kurbo_rect(Rect { min: -half, max: half }.grown(-inset));
                rect.to_rounded_rect(f64::from((corner - inset).max(0.0))).path_elements(TOLERANCE)
            };
            let hole = (rim < half.x.min(half.y)).then(|| rounded(rim));
            let place = kurbo::Affine::new(
                [axis.x, axis.y, -axis.y, axis.x, centre.x, centre.y].map(f64::from),
            );
            path(place * BezPath::from_iter(rounded(0.0).chain(hole.into_iter().flatten())))
        }
    }
}

/// Each frame's ground, and its shapes as `convert` makes them.
fn prepare<T>(frames: &[Scene], convert: impl Fn(Outline) -> T) -> Vec<(Colour, Vec<(Colour, T)>)> {
    let shapes = |scene: &Scene| {
        scene.shapes().iter().map(|it| (it.colour, convert(outline(it, scene)))).collect()
    };
    frames.iter().map(|scene| (scene.ground(), shapes(scene))).collect()
}

pub struct Vello {
    frames: Vec<(Colour, Vec<(Colour, Outline)>)>,
    context: vello_cpu::RenderContext,
    resources: vello_cpu::Resources,
    pixmap: vello_cpu::Pixmap,
}

impl Vello {
    pub fn new(frames: &[Scene]) -> Self {
        let (width, height) = (frames[0].size().width as u16, frames[0].size().height as u16);
        Self {
            frames: prepare(frames, |outline| outline),
            context: vello_cpu::RenderContext::new(width, height),
            resources: vello_cpu::Resources::new(),
            pixmap: vello_cpu::Pixmap::new(width, height),
        }
    }
}

impl Painter for Vello {
    fn paint(&mut self, frame: usize) {
        let colour = |Colour { rgb: [r, g, b], alpha }| {
            vello_cpu::color::AlphaColor::from_rgba8(r, g, b, alpha)
        };
        let (context, (ground, shapes)) = (&mut self.context, &self.frames[frame]);
        context.reset();
        context.set_fill_rule(vello_cpu::peniko::Fill::EvenOdd);
        for (ink, outline) in shapes {
            context.set_paint(colour(*ink));
            match outline {
                Outline::Rects(rects) => {
                    rects.iter().for_each(|&rect| context.fill_rect(&kurbo_rect(rect)))
                }
                Outline::Path(path, None) => context.fill_path(path),
                Outline::Path(path, Some(clip)) => {
                    context.push_clip_rect(&kurbo_rect(clip.rect()));
                    context.fill_path(path);
                    context.pop_clip();
                }
            }
        }
        context.flush();
        let settings = vello_cpu::RasterizerSettings {
            target_init: vello_cpu::TargetInit::Clear(colour(*ground)),
            ..Default::default()
        };
        context.render_with(&mut self.pixmap, &mut self.resources, settings);
    }

    fn rgba(&self) -> &[u8] {
        self.pixmap.data_as_u8_slice()
    }
}

enum SkiaOutline {
    /// With whether they need anti-aliasing.
    Rects(Vec<tiny_skia::Rect>, bool),
    Path(tiny_skia::Path),
}

pub struct Skia {
    frames: Vec<(Colour, Vec<(Colour, SkiaOutline)>)>,
    pixmap: tiny_skia::Pixmap,
}

impl Skia {
    /// Its only clip is a mask as large as the picture, so it is let off the few shapes that need one.
    pub fn new(frames: &[Scene]) -> Self {
        let convert = |outline| match outline {
            Outline::Rects(rects) => {
                let smooth = rects.iter().any(|&rect| PixelRect::covering(rect).rect() != rect);
                let rects = rects.iter().filter_map(|it| {
                    tiny_skia::Rect::from_ltrb(it.min.x, it.min.y, it.max.x, it.max.y)
                });
                SkiaOutline::Rects(rects.collect(), smooth)
            }
            Outline::Path(path, _) => {
                let mut builder = tiny_skia::PathBuilder::new();
                for element in path {
                    match element {
                        PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
                        PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
                        PathEl::QuadTo(a, to) => {
                            builder.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32)
                        }
                        PathEl::CurveTo(a, b, to) => builder.cubic_to(
                            a.x as f32,
                            a.y as f32,
                            b.x as f32,
                            b.y as f32,
                            to.x as f32,
                            to.y as f32,
                        ),
                        PathEl::ClosePath => builder.close(),
                    }
                }
                SkiaOutline::Path(builder.finish().unwrap())
            }
        };
        let size = frames[0].size();
        Self {
            frames: prepare(frames, convert),
            pixmap: tiny_skia::Pixmap::new(size.width, size.height).unwrap(),
        }
    }
}

impl Painter for Skia {
    fn paint(&mut self, frame: usize) {
        let colour =
            |Colour { rgb: [r, g, b], alpha }| tiny_skia::Color::from_rgba8(r, g, b, alpha);
        let ((ground, shapes), identity) = (&self.frames[frame], tiny_skia::Transform::identity());
        self.pixmap.fill(colour(*ground));
        let mut paint = tiny_skia::Paint::default();
        for (ink, outline) in shapes {
            paint.set_color(colour(*ink));
            paint.anti_alias = !matches!(outline, SkiaOutline::Rects(_, false));
            match outline {
                SkiaOutline::Rects(rects, _) => rects
                    .iter()
                    .for_each(|&rect| self.pixmap.fill_rect(rect, &paint, identity, None)),
                SkiaOutline::Path(path) => self.pixmap.fill_path(
                    path,
                    &paint,
                    tiny_skia::FillRule::EvenOdd,
                    identity,
                    None,
                ),
            }
        }
    }

    fn rgba(&self) -> &[u8] {
        self.pixmap.data()
    }
}
