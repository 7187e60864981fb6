//! The same scenes in the terms of two general rasterizers.

use blipcade::geometry::{PixelRect, Rect, vec2};
use blipcade::scene::{Colour, Form, RoundedRect, Scene, Shape};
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
    let whole = shape.form.extent().intersection(scene.size().pixels());
    let clip = (shape.bounds != whole).then_some(shape.bounds);
    match shape.form {
        Form::Rect(rect) => Outline::Rects(vec![clipped(rect, shape.bounds.rect())]),
        Form::Glyph(glyph) => Outline::Rects(glyph.strokes().map(PixelRect::rect).collect()),
        Form::Disc { centre, radius } => {
            let circle = kurbo::Circle::new((centre.x, centre.y), radius.into());
            Outline::Path(circle.to_path(TOLERANCE), clip)
        }
        Form::RoundedRect(rounded) => Outline::Path(slab_path(rounded), clip),
    }
}

fn clipped(rect: Rect, clip: Rect) -> Rect {
    let left = rect.min.x.max(clip.min.x);
    let top = rect.min.y.max(clip.min.y);
    let right = rect.max.x.min(clip.max.x);
    let bottom = rect.max.y.min(clip.max.y);
    Rect::new(left, top, right - left, bottom - top)
}

fn slab_path(RoundedRect { centre, axis, half, corner, rim }: RoundedRect) -> BezPath {
    let rounded = |inset: f32| {
        let rect = kurbo_rect(Rect { min: -half, max: half }.grown(-inset));
        let radius = f64::from((corner - inset).max(0.0));
        rect.to_rounded_rect(radius).path_elements(TOLERANCE)
    };
    let mut path = BezPath::from_iter(rounded(0.0));
    let has_hole = rim < half.x.min(half.y);
    if has_hole {
        path.extend(rounded(rim));
    }
    let turn_and_move = [axis.x, axis.y, -axis.y, axis.x, centre.x, centre.y].map(f64::from);
    kurbo::Affine::new(turn_and_move) * path
}

/// A scene with its shapes in one peer's terms.
struct Frame<T> {
    background: Colour,
    shapes: Vec<(Colour, T)>,
}

fn prepare<T>(scenes: &[Scene], convert: impl Fn(Outline) -> T) -> Vec<Frame<T>> {
    let mut frames = Vec::new();
    for scene in scenes {
        let converted = |shape: &Shape| (shape.colour, convert(outline(shape, scene)));
        let shapes = scene.shapes().iter().map(converted).collect();
        frames.push(Frame { background: scene.background(), shapes });
    }
    frames
}

pub struct Vello {
    frames: Vec<Frame<Outline>>,
    context: vello_cpu::RenderContext,
    resources: vello_cpu::Resources,
    pixmap: vello_cpu::Pixmap,
}

impl Vello {
    pub fn new(frames: &[Scene]) -> Self {
        let width = frames[0].size().width as u16;
        let height = frames[0].size().height as u16;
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
        let Frame { background, shapes } = &self.frames[frame];
        let context = &mut self.context;
        context.reset();
        context.set_fill_rule(vello_cpu::peniko::Fill::EvenOdd);
        for (ink, outline) in shapes {
            context.set_paint(colour(*ink));
            match outline {
                Outline::Rects(rects) => {
                    for &rect in rects {
                        context.fill_rect(&kurbo_rect(rect));
                    }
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
            target_init: vello_cpu::TargetInit::Clear(colour(*background)),
            ..Default::default()
        };
        context.render_with(&mut self.pixmap, &mut self.resources, settings);
    }

    fn rgba(&self) -> &[u8] {
        self.pixmap.data_as_u8_slice()
    }
}

enum SkiaOutline {
    Rects { rects: Vec<tiny_skia::Rect>, anti_alias: bool },
    Path(tiny_skia::Path),
}

pub struct Skia {
    frames: Vec<Frame<SkiaOutline>>,
    pixmap: tiny_skia::Pixmap,
}

fn skia_outline(outline: Outline) -> SkiaOutline {
    match outline {
        Outline::Rects(rects) => {
            let is_on_whole_pixels = |&rect: &Rect| PixelRect::covering(rect).rect() == rect;
            let anti_alias = !rects.iter().all(is_on_whole_pixels);
            SkiaOutline::Rects { rects: rects.iter().filter_map(skia_rect).collect(), anti_alias }
        }
        // tiny-skia can clip only by a mask as large as the picture, so it is spared the clipping.
        Outline::Path(path, _) => SkiaOutline::Path(skia_path(path)),
    }
}

fn skia_rect(rect: &Rect) -> Option<tiny_skia::Rect> {
    tiny_skia::Rect::from_ltrb(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
}

fn skia_path(path: BezPath) -> tiny_skia::Path {
    let narrow = |point: kurbo::Point| vec2(point.x as f32, point.y as f32);
    let mut builder = tiny_skia::PathBuilder::new();
    for element in path {
        match element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(control, to) => {
                let [control, to] = [control, to].map(narrow);
                builder.quad_to(control.x, control.y, to.x, to.y);
            }
            PathEl::CurveTo(first, second, to) => {
                let [first, second, to] = [first, second, to].map(narrow);
                builder.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish().unwrap()
}

impl Skia {
    pub fn new(frames: &[Scene]) -> Self {
        let size = frames[0].size();
        Self {
            frames: prepare(frames, skia_outline),
            pixmap: tiny_skia::Pixmap::new(size.width, size.height).unwrap(),
        }
    }
}

impl Painter for Skia {
    fn paint(&mut self, frame: usize) {
        let colour =
            |Colour { rgb: [r, g, b], alpha }| tiny_skia::Color::from_rgba8(r, g, b, alpha);
        let Frame { background, shapes } = &self.frames[frame];
        let identity = tiny_skia::Transform::identity();
        self.pixmap.fill(colour(*background));
        let mut paint = tiny_skia::Paint::default();
        for (ink, outline) in shapes {
            paint.set_color(colour(*ink));
            match outline {
                SkiaOutline::Rects { rects, anti_alias } => {
                    paint.anti_alias = *anti_alias;
                    for &rect in rects {
                        self.pixmap.fill_rect(rect, &paint, identity, None);
                    }
                }
                SkiaOutline::Path(path) => {
                    paint.anti_alias = true;
                    let rule = tiny_skia::FillRule::EvenOdd;
                    self.pixmap.fill_path(path, &paint, rule, identity, None);
                }
            }
        }
    }

    fn rgba(&self) -> &[u8] {
        self.pixmap.data()
    }
}
