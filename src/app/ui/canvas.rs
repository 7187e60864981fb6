//! The space that screens are laid out in: wide or tall, whichever suits the window.

use crate::app::Shared;
use crate::geometry::{Rect, Size, Vec2, View, vec2};
use crate::scene::{Align, Lettering, Pen, Scene, wrap};

pub const MARGIN: f32 = 40.0;
const GAP: f32 = 12.0;
/// What the word "muted" takes in the bottom corner.
const MUTED_ROOM: f32 = 90.0;
const WIDE: Vec2 = vec2(1280.0, 720.0);
const TALL: Vec2 = vec2(720.0, 1100.0);

#[derive(Clone, Copy)]
pub struct Canvas {
    pub size: Vec2,
    pub view: View,
}

impl Canvas {
    pub fn fit(window: Size) -> Self {
        let [wide, tall] =
            [WIDE, TALL].map(|size| Self { size, view: View::fit(size, window.rect()) });
        if tall.view.scale > wide.view.scale { tall } else { wide }
    }

    pub fn is_tall(&self) -> bool {
        self.size == TALL
    }

    pub fn pen<'a>(&self, scene: &'a mut Scene, shared: &Shared) -> Pen<'a> {
        Pen::new(scene, self.view, shared.settings.get().theme.palette())
    }

    /// Begins a scene on the theme's ground.
    pub fn begin<'a>(&self, scene: &'a mut Scene, shared: &Shared) -> Pen<'a> {
        scene.begin(shared.size, shared.settings.get().theme.palette().ground);
        self.pen(scene, shared)
    }

    /// Where the pointer is, in the canvas's units.
    pub fn pointer(&self, shared: &Shared) -> Option<Vec2> {
        shared.pointer.position().map(|pixel| self.view.to_units(pixel))
    }

    /// A centred column from `top` down, `width` across or as much as fits.
    pub fn column(&self, top: f32, width: f32) -> Column {
        let width = width.min(self.size.x - 2.0 * MARGIN);
        Column { corner: vec2((self.size.x - width) / 2.0, top), width }
    }

    /// Names the screen's keys along the bottom. Hints are parted by two spaces.
    pub fn draw_keys(&self, pen: &mut Pen, hints: &str) {
        let mut lines: Vec<String> = Vec::new();
        for hint in hints.split("  ") {
            let fits = |line: &&mut String| {
                wrap(&format!("{line}   {hint}"), self.size.x - 2.0 * MUTED_ROOM).count() == 1
            };
            match lines.last_mut().filter(fits) {
                Some(line) => *line = format!("{line}   {hint}"),
                None => lines.push(hint.to_owned()),
            }
        }
        for (row, line) in lines.iter().rev().enumerate() {
            let at = vec2(self.size.x / 2.0, self.size.y - 30.0 - row as f32 * Lettering::LINE);
            pen.text(at, Lettering::body(pen.palette.dim), line);
        }
    }

    pub fn draw_muted(&self, pen: &mut Pen) {
        let lettering = Lettering::body(pen.palette.dim).aligned(Align::Right);
        pen.text(self.size - vec2(10.0, 30.0), lettering, "muted");
    }
}

/// Hands out rows, from the top down.
#[derive(Clone, Copy)]
pub struct Column {
    pub corner: Vec2,
    pub width: f32,
}

impl Column {
    pub fn row(&mut self, height: f32) -> Rect {
        let row = self.tight_row(height);
        self.corner.y += GAP;
        row
    }

    /// A row with no gap under it.
    pub fn tight_row(&mut self, height: f32) -> Rect {
        let row = Rect::new(self.corner.x, self.corner.y, self.width, height);
        self.corner.y += height;
        row
    }

    /// Places for `count` things, `across` to a row. A short last row is centred.
    pub fn grid(&mut self, count: usize, across: usize, height: f32) -> Vec<Rect> {
        let mut places = Vec::new();
        while places.len() < count {
            let (row, here) = (self.row(height), across.min(count - places.len()));
            let indent =
                vec2((across - here) as f32 * (self.width + GAP) / across as f32 / 2.0, 0.0);
            places.extend((0..here).map(|column| row.column(column, across, GAP).moved(indent)));
        }
        places
    }
}
