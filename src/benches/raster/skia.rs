//! Follows a plan with tiny-skia.

use blipcade::geometry::{PixelRect, Rect, vec2};
use blipcade::scene::{Blend, Colour};
use tiny_skia::{
    BlendMode, FillRule, FilterQuality, Mask, Paint, Path, Pattern, Pixmap, PixmapRef, Shader,
    SpreadMode, Transform,
};
use vello_cpu::kurbo::{self, BezPath, PathEl};

use crate::plan::{Command, Plan};
use crate::timing::Painter;

pub struct Skia<'a> {
    plan: &'a Plan,
    /// For each command of the frame, its path if it has one.
    paths: Vec<Option<Path>>,
    /// The frame's regions, for the paths that reach outside them.
    clip: Mask,
    /// The regions that are set in the mask.
    clip_regions: &'a [PixelRect],
    pixmap: Pixmap,
}

impl<'a> Skia<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        let size = plan.size;
        Self {
            plan,
            paths: Vec::new(),
            clip: Mask::new(size.width, size.height).unwrap(),
            clip_regions: &[],
            pixmap: Pixmap::new(size.width, size.height).unwrap(),
        }
    }

    fn fill_clip_regions(&mut self, level: u8) {
        let width = self.plan.size.width as usize;
        for region in self.clip_regions {
            for y in region.top..region.bottom {
                let row = &mut self.clip.data_mut()[y as usize * width..];
                row[region.left as usize..region.right as usize].fill(level);
            }
        }
    }
}

impl Painter for Skia<'_> {
    fn prepare(&mut self, frame: usize) {
        let frame = &self.plan.frames[frame];
        let path_of = |(_, command): &(Blend, Command)| match command {
            Command::Path { path, .. } => skia_path(path),
            _ => None,
        };
        self.paths = frame.commands.iter().map(path_of).collect();
        if frame.needs_clip() {
            self.fill_clip_regions(0);
            self.clip_regions = &frame.regions;
            self.fill_clip_regions(u8::MAX);
        }
    }

    fn paint(&mut self, frame: usize) {
        let identity = Transform::identity();
        self.plan.restore(frame, self.pixmap.data_mut());
        for ((blend, command), path) in self.plan.frames[frame].commands.iter().zip(&self.paths) {
            let blend_mode = match blend {
                Blend::Over => BlendMode::SourceOver,
                Blend::Add => BlendMode::Plus,
                Blend::Lighten => BlendMode::Lighten,
            };
            let paint =
                |shader, anti_alias| Paint { shader, blend_mode, anti_alias, ..Paint::default() };
            match *command {
                Command::Rect(rect, colour) => {
                    let has_soft_edges = PixelRect::covering(rect).rect() != rect;
                    let paint = paint(ink(colour), has_soft_edges);
                    self.pixmap.fill_rect(skia_rect(rect), &paint, identity, None);
                }
                Command::Path { colour, needs_clip, .. } => {
                    let Some(path) = path else { continue };
                    let clip = needs_clip.then_some(&self.clip);
                    let paint = paint(ink(colour), true);
                    self.pixmap.fill_path(path, &paint, FillRule::EvenOdd, identity, clip);
                }
                Command::Image { sprite, bounds, part } => {
                    let sprite = &self.plan.sprites[sprite];
                    let image = PixmapRef::from_bytes(&sprite.rgba, sprite.width, sprite.height);
                    let transform =
                        Transform::from_translate(bounds.left as f32, bounds.top as f32);
                    let quality = FilterQuality::Nearest;
                    let shader =
                        Pattern::new(image.unwrap(), SpreadMode::Pad, quality, 1.0, transform);
                    let paint = paint(shader, false);
                    self.pixmap.fill_rect(skia_rect(part.rect()), &paint, identity, None);
                }
            }
        }
    }

    fn rgba(&self) -> &[u8] {
        self.pixmap.data()
    }
}

fn ink<'a>(Colour { rgb: [red, green, blue], alpha }: Colour) -> Shader<'a> {
    Shader::SolidColor(tiny_skia::Color::from_rgba8(red, green, blue, alpha))
}

fn skia_rect(rect: Rect) -> tiny_skia::Rect {
    tiny_skia::Rect::from_ltrb(rect.min.x, rect.min.y, rect.max.x, rect.max.y).unwrap()
}

fn skia_path(path: &BezPath) -> Option<Path> {
    let narrow = |point: kurbo::Point| vec2(point.x as f32, point.y as f32);
    let mut builder = tiny_skia::PathBuilder::new();
    for element in path.iter() {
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
    builder.finish()
}
