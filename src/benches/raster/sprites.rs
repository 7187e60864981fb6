//! Shapes rendered ahead of time, for the peers to keep as images.

use std::collections::HashMap;
use std::rc::Rc;

use blipcade::geometry::Size;
use blipcade::raster::Raster;
use blipcade::scene::{Blend, Colour, Paint, Scene, Shape};

#[derive(PartialEq, Eq, Hash)]
pub struct Sprite {
    pub width: u32,
    pub height: u32,
    /// Premultiplied.
    pub rgba: Vec<u8>,
}

/// Shapes that look the same share one sprite.
pub struct Sprites {
    pub all: Vec<Rc<Sprite>>,
    indices: HashMap<Rc<Sprite>, usize>,
    on_black: ShapePainter,
    on_white: ShapePainter,
}

impl Sprites {
    pub fn new(size: Size) -> Self {
        Self {
            all: Vec::new(),
            indices: HashMap::new(),
            on_black: ShapePainter::new(size, Colour::BLACK),
            on_white: ShapePainter::new(size, Colour::WHITE),
        }
    }

    /// The index of a sprite that fills the shape's bounds.
    pub fn index_of(&mut self, shape: &Shape) -> usize {
        let mut pixels = self.on_black.paint(shape);
        for (pixel, on_white) in pixels.iter_mut().zip(self.on_white.paint(shape)) {
            let shows_through = on_white[0].saturating_sub(pixel[0]);
            let brightest = pixel[0].max(pixel[1]).max(pixel[2]);
            pixel[3] = (u8::MAX - shows_through).max(brightest);
        }
        let sprite = Rc::new(Sprite {
            width: (shape.bounds.right - shape.bounds.left) as u32,
            height: (shape.bounds.bottom - shape.bounds.top) as u32,
            rgba: pixels.into_flattened(),
        });
        *self.indices.entry(sprite.clone()).or_insert_with(|| {
            self.all.push(sprite);
            self.all.len() - 1
        })
    }
}

/// Paints one shape at a time on a plain ground.
struct ShapePainter {
    size: Size,
    ground: Colour,
    scene: Scene,
    raster: Raster,
    rgba: Vec<u8>,
}

impl ShapePainter {
    fn new(size: Size, ground: Colour) -> Self {
        let rgba = vec![0; size.area() * 4];
        Self { size, ground, scene: Scene::default(), raster: Raster::default(), rgba }
    }

    /// The pixels within the shape's bounds.
    fn paint(&mut self, shape: &Shape) -> Vec<[u8; 4]> {
        let bounds = shape.bounds;
        self.scene.begin(self.size, self.ground);
        self.scene.push(shape.form, Paint { blend: Blend::Over, ..shape.paint }, bounds);
        self.raster.paint(&self.scene, &mut self.rgba);
        let rows = self.rgba.as_chunks().0.chunks(self.size.width as usize);
        let rows = rows.take(bounds.bottom as usize).skip(bounds.top as usize);
        rows.flat_map(|row| &row[bounds.left as usize..bounds.right as usize]).copied().collect()
    }
}
