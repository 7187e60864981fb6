//! The space that screens are laid out in: wide or tall, whichever suits the window.

use super::Column;
use crate::app::input::Pointer;
use crate::geometry::{Size, Vec2, View, vec2};
use crate::messages::{Text, text};
use crate::scene::{Align, Palette, Pen, Scene, TextStyle, measure};

pub const MARGIN: f32 = 40.0;
/// What the word "muted" takes in the bottom corner.
const MUTED_ROOM: f32 = 90.0;
const HINT_GAP: &str = "   ";
const WIDE: Vec2 = vec2(1280.0, 720.0);
const TALL: Vec2 = vec2(720.0, 1100.0);

#[derive(Clone, Copy)]
pub struct Canvas {
    pub size: Vec2,
    pub view: View,
    pub palette: Palette,
    /// In the canvas's units.
    pub pointer: Option<Vec2>,
    /// The pointer, if it has moved since the last key and so should light things up.
    pub hover: Option<Vec2>,
    window: Size,
}

impl Canvas {
    pub fn new(window: Size, palette: Palette, pointer: &Pointer) -> Self {
        let fitted = |size| View::fit(size, window.rect());
        let size = if fitted(TALL).scale > fitted(WIDE).scale { TALL } else { WIDE };
        let view = fitted(size);
        let position = pointer.position().map(|pixel| view.to_units(pixel));
        let hover = position.filter(|_| pointer.is_in_use());
        Self { size, view, palette, pointer: position, hover, window }
    }

    pub fn is_tall(&self) -> bool {
        self.size == TALL
    }

    pub fn pen<'a>(&self, scene: &'a mut Scene) -> Pen<'a> {
        Pen::new(scene, self.view, self.palette)
    }

    /// Begins a scene on the theme's background.
    pub fn begin<'a>(&self, scene: &'a mut Scene) -> Pen<'a> {
        scene.begin(self.window, self.palette.background);
        self.pen(scene)
    }

    /// A centred column from `top` down, `width` across or as much as fits.
    pub fn column(&self, top: f32, width: f32) -> Column {
        let width = width.min(self.size.x - 2.0 * MARGIN);
        Column { corner: vec2((self.size.x - width) / 2.0, top), width }
    }

    pub fn draw_heading(&self, pen: &mut Pen, heading: Text) {
        pen.text(vec2(self.size.x / 2.0, 72.0), TextStyle::heading(self.palette.text), heading);
    }

    /// Names the screen's keys along the bottom, on as many lines as they need.
    pub fn draw_hints(&self, pen: &mut Pen, hints: impl IntoIterator<Item = Text>) {
        let room = self.size.x - 2.0 * MUTED_ROOM;
        let mut lines: Vec<String> = Vec::new();
        for hint in hints {
            match lines.last_mut() {
                Some(line) if measure(line) + measure(HINT_GAP) + measure(&hint) <= room => {
                    line.extend([HINT_GAP, &hint]);
                }
                _ => lines.push(hint.to_string()),
            }
        }
        for (row, line) in lines.iter().rev().enumerate() {
            let at = vec2(self.size.x / 2.0, self.size.y - 30.0 - row as f32 * TextStyle::LINE);
            pen.text(at, TextStyle::body(self.palette.dim), line);
        }
    }

    pub fn draw_muted(&self, pen: &mut Pen) {
        let style = TextStyle::body(self.palette.dim).aligned(Align::Right);
        pen.text(self.size - vec2(10.0, 30.0), style, text!("muted"));
    }
}
