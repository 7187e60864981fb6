//! Follows a plan with vello_cpu.

use std::sync::Arc;

use blipcade::scene::{Blend, Colour};
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, Shape as _};
use vello_cpu::peniko::{BlendMode, Compose, Fill, ImageQuality, ImageSampler, Mix};
use vello_cpu::{Image, ImageSource, PixelMetadata, Pixmap, RasterizerSettings, TargetInit};

use crate::outline::kurbo_rect;
use crate::plan::{Command, Plan};
use crate::sprites::Sprite;
use crate::timing::Painter;

pub struct Vello<'a> {
    plan: &'a Plan,
    backdrops: Vec<Image>,
    images: Vec<Image>,
    /// The frame's regions, if any path reaches outside them.
    clip: Option<BezPath>,
    context: vello_cpu::RenderContext,
    resources: vello_cpu::Resources,
    pixmap: Pixmap,
}

impl<'a> Vello<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        let width = plan.size.width as u16;
        let height = plan.size.height as u16;
        Self {
            plan,
            backdrops: plan.backdrops.iter().map(image).collect(),
            images: plan.sprites.iter().map(|sprite| image(sprite)).collect(),
            clip: None,
            context: vello_cpu::RenderContext::new(width, height),
            resources: vello_cpu::Resources::new(),
            pixmap: Pixmap::new(width, height),
        }
    }

    fn draw(&mut self, command: &Command) {
        let context = &mut self.context;
        match command {
            Command::Rect(rect, colour) => {
                context.set_paint(ink(*colour));
                context.fill_rect(&kurbo_rect(*rect));
            }
            Command::Path { path, colour, .. } => {
                context.set_paint(ink(*colour));
                context.fill_path(path);
            }
            Command::Image { sprite, bounds, part } => {
                let corner = (f64::from(bounds.left), f64::from(bounds.top));
                context.set_paint(self.images[*sprite].clone());
                context.set_paint_transform(Affine::translate(corner));
                context.fill_rect(&kurbo_rect(part.rect()));
            }
        }
    }
}

impl Painter for Vello<'_> {
    fn prepare(&mut self, frame: usize) {
        let frame = &self.plan.frames[frame];
        let rects = frame.regions.iter().map(|region| kurbo_rect(region.rect()));
        let outlines = rects.flat_map(|rect| rect.path_elements(0.0));
        self.clip = frame.needs_clip().then(|| outlines.collect());
    }

    fn paint(&mut self, frame: usize) {
        let plan = self.plan;
        plan.restore(frame, self.pixmap.data_as_u8_slice_mut());
        self.context.reset();
        self.context.set_fill_rule(Fill::EvenOdd);
        // It blends only with what the same render has drawn, so lights need the backdrop again.
        self.context.set_paint(self.backdrops[plan.frames[frame].backdrop].clone());
        for part in &plan.frames[frame].lit {
            self.context.fill_rect(&kurbo_rect(part.rect()));
        }
        if let Some(clip) = &self.clip {
            self.context.push_clip_path(clip);
        }
        for (blend, command) in &plan.frames[frame].commands {
            self.context.set_blend_mode(match blend {
                Blend::Over => BlendMode::default(),
                Blend::Add => Compose::Plus.into(),
                Blend::Lighten => Mix::Lighten.into(),
            });
            self.draw(command);
        }
        if self.clip.is_some() {
            self.context.pop_clip();
        }
        self.context.flush();
        let settings =
            RasterizerSettings { target_init: TargetInit::SrcOver, ..Default::default() };
        self.context.render_with(&mut self.pixmap, &mut self.resources, settings);
    }

    fn rgba(&self) -> &[u8] {
        self.pixmap.data_as_u8_slice()
    }
}

fn ink(Colour { rgb: [red, green, blue], alpha }: Colour) -> AlphaColor<Srgb> {
    AlphaColor::from_rgba8(red, green, blue, alpha)
}

fn image(sprite: &Sprite) -> Image {
    let width = sprite.width as u16;
    let height = sprite.height as u16;
    let mut pixmap =
        Pixmap::from_parts(sprite.rgba.clone(), width, height, PixelMetadata::default());
    pixmap.recompute_may_have_transparency();
    Image {
        image: ImageSource::Pixmap(Arc::new(pixmap)),
        sampler: ImageSampler { quality: ImageQuality::Low, ..Default::default() },
    }
}
