//! All that a peer is given before the clock starts: what changed, its images and its paths.

use std::rc::Rc;

use blipcade::geometry::{PixelRect, Rect, Size};
use blipcade::raster::{self, Raster};
use blipcade::scene::{Blend, Colour, Form, Glyph, Ink, Scene, Shading, Shape};
use vello_cpu::kurbo::BezPath;

use crate::outline;
use crate::sprites::{Sprite, Sprites};

/// A way to use a peer. In all of them, the backdrop, glows and shaded shapes are images.
#[derive(Clone, Copy)]
pub struct Method {
    /// Whether to paint the whole picture, and not only the changed regions.
    pub is_whole: bool,
    /// Whether glyphs and all shapes that stand still are images too.
    pub caches_all: bool,
}

impl Method {
    pub const ALL: [Self; 4] = [
        Self { is_whole: false, caches_all: true },
        Self { is_whole: false, caches_all: false },
        Self { is_whole: true, caches_all: true },
        Self { is_whole: true, caches_all: false },
    ];
}

pub enum Command {
    Rect(Rect, Colour),
    /// `needs_clip` says that it reaches outside the frame's regions.
    Path {
        path: BezPath,
        colour: Colour,
        needs_clip: bool,
    },
    /// The `part` of a sprite that lies on `bounds`.
    Image {
        sprite: usize,
        bounds: PixelRect,
        part: PixelRect,
    },
}

pub struct Frame {
    pub regions: Vec<PixelRect>,
    /// The parts of the regions that lie under shapes which add to or lighten what is below.
    pub lit: Vec<PixelRect>,
    pub commands: Vec<(Blend, Command)>,
    /// Its index among the plan's backdrops.
    pub backdrop: usize,
    /// The backdrop's colour, if it has only one.
    plain: Option<Colour>,
}

impl Frame {
    pub fn needs_clip(&self) -> bool {
        self.commands
            .iter()
            .any(|(_, command)| matches!(command, Command::Path { needs_clip: true, .. }))
    }
}

pub struct Plan {
    pub size: Size,
    pub frames: Vec<Frame>,
    pub sprites: Vec<Rc<Sprite>>,
    /// Even each step of a wipe is ready made.
    pub backdrops: Vec<Sprite>,
}

impl Plan {
    pub fn new(scenes: &[Scene], method: Method) -> Self {
        let size = scenes[0].size();
        let mut sprites = Sprites::new(size);
        let mut raster = Raster::default();
        let mut rgba = vec![0; size.area() * 4];
        let mut frames = Vec::new();
        let mut previous: &[Shape] = &[];
        let mut backdrops = Vec::new();
        for (index, scene) in scenes.iter().enumerate() {
            if index == 0 || scene.panes() != scenes[index - 1].panes() {
                backdrops.push(Sprite {
                    width: size.width,
                    height: size.height,
                    rgba: backdrop(scene),
                });
            }
            raster.paint(scene, &mut rgba);
            let regions = if method.is_whole { vec![size.pixels()] } else { damage(&raster) };
            let lit = lit_parts(scene, &regions);
            let plain = scene.is_plain().then_some(scene.background());
            let mut frame =
                Frame { regions, lit, commands: Vec::new(), backdrop: backdrops.len() - 1, plain };
            for shape in scene.shapes() {
                let is_glyph = matches!(shape.form, Form::Glyph(_));
                let is_cached = method.caches_all && (is_glyph || previous.contains(shape));
                let commands = commands(shape, &frame.regions, is_cached, size, &mut sprites);
                frame
                    .commands
                    .extend(commands.into_iter().map(|command| (shape.paint.blend, command)));
            }
            frames.push(frame);
            previous = scene.shapes();
        }
        Self { size, frames, sprites: sprites.all, backdrops }
    }

    /// Puts the backdrop on a frame's regions. A plain copy is quicker than either peer's images.
    pub fn restore(&self, frame: usize, rgba: &mut [u8]) {
        let frame = &self.frames[frame];
        let backdrop = &self.backdrops[frame.backdrop].rgba;
        for region in &frame.regions {
            for y in region.top..region.bottom {
                let row = y as usize * self.size.width as usize;
                let bytes = (row + region.left as usize) * 4..(row + region.right as usize) * 4;
                match frame.plain {
                    Some(colour) => rgba[bytes].as_chunks_mut().0.fill(colour.pixel()),
                    None => rgba[bytes.clone()].copy_from_slice(&backdrop[bytes]),
                }
            }
        }
    }
}

/// The picture of a scene with nothing over its backdrops.
pub fn backdrop(scene: &Scene) -> Vec<u8> {
    let [new, old] = scene.panes();
    let mut bare = Scene::default();
    bare.begin_like(scene);
    bare.wipe_from(old.background, new.area.right, |bare| {
        for shape in old.shapes {
            bare.push(shape.form, shape.paint, shape.bounds);
        }
    });
    raster::picture(&bare)
}

/// What the last paint changed, with rectangles joined wherever two make one.
fn damage(raster: &Raster) -> Vec<PixelRect> {
    let mut rows: Vec<PixelRect> = Vec::new();
    for run in raster.damage() {
        match rows.last_mut() {
            Some(last) if last.top == run.top && last.right == run.left => last.right = run.right,
            _ => rows.push(run),
        }
    }
    rows.sort_by_key(|row| (row.left, row.right, row.top));
    rows.dedup_by(|below, above| {
        let joins = PixelRect { top: above.bottom, bottom: below.bottom, ..*above } == *below;
        if joins {
            above.bottom = below.bottom;
        }
        joins
    });
    rows.sort_by_key(|region| (region.top, region.left));
    rows
}

/// The parts of `regions` that lie under blended shapes, joined by way of our own damage.
fn lit_parts(scene: &Scene, regions: &[PixelRect]) -> Vec<PixelRect> {
    let mut lights = Scene::default();
    lights.begin(scene.size(), Colour::BLACK);
    let mut raster = Raster::default();
    let mut rgba = vec![0; scene.size().area() * 4];
    raster.paint(&lights, &mut rgba);
    for shape in scene.shapes().iter().filter(|shape| shape.paint.blend != Blend::Over) {
        lights.push(shape.form, shape.paint, shape.bounds);
    }
    raster.paint(&lights, &mut rgba);
    let within_regions = |lit| regions.iter().map(move |region| region.intersection(lit));
    damage(&raster).into_iter().flat_map(within_regions).filter(|part| !part.is_empty()).collect()
}

/// The least that a peer must draw to put `shape` on `regions`.
fn commands(
    shape: &Shape,
    regions: &[PixelRect],
    is_cached: bool,
    size: Size,
    sprites: &mut Sprites,
) -> Vec<Command> {
    let bounds = shape.bounds;
    let colour = shape.paint.colour;
    let parts = regions.iter().map(|region| region.intersection(bounds));
    let mut parts = Vec::from_iter(parts.filter(|part| !part.is_empty()));
    if parts.is_empty() {
        return Vec::new();
    }
    let is_all_inside = parts.iter().copied().map(area).sum::<i32>() == area(bounds);
    if is_all_inside {
        parts = vec![bounds];
    }
    let solid = |rect: Rect| {
        let pieces = parts.iter().filter_map(move |part| clipped(rect, part.rect()));
        pieces.map(move |piece| Command::Rect(piece, colour))
    };
    let is_flat = shape.paint.shading == Shading::Flat;
    let is_cut = bounds != shape.form.extent().intersection(size.pixels());
    match (shape.form, outline::path(shape.form)) {
        (Form::Rect(rect), _) if is_flat => solid(rect).collect(),
        (Form::Glyph(Glyph { bounds, ink: Ink::Dots(letter), .. }), _) if is_flat && !is_cached => {
            letter.rects(bounds).flat_map(|rect| solid(rect.rect())).collect()
        }
        (_, Some(path)) if is_flat && !is_cached && !is_cut => {
            vec![Command::Path { path, colour, needs_clip: !is_all_inside }]
        }
        _ => {
            let sprite = sprites.index_of(shape);
            parts.iter().map(|&part| Command::Image { sprite, bounds, part }).collect()
        }
    }
}

fn area(rect: PixelRect) -> i32 {
    (rect.right - rect.left) * (rect.bottom - rect.top)
}

fn clipped(rect: Rect, clip: Rect) -> Option<Rect> {
    let left = rect.min.x.max(clip.min.x);
    let top = rect.min.y.max(clip.min.y);
    let right = rect.max.x.min(clip.max.x);
    let bottom = rect.max.y.min(clip.max.y);
    (left < right && top < bottom).then(|| Rect::new(left, top, right - left, bottom - top))
}
