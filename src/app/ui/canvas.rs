//! The space that screens are laid out in: wide or tall, whichever suits the window.

use super::{Column, Hint, Hints, surface};
use crate::app::input::Pointer;
use crate::geometry::{Rect, Size, Vec2, View, vec2};
use crate::messages::Text;
use crate::scene::{Align, Colour, Hue, Palette, Pen, Scene, TextStyle};

pub const MARGIN: f32 = 40.0;
const WIDE: Vec2 = vec2(1280.0, 720.0);
const TALL: Vec2 = vec2(720.0, 1100.0);

#[derive(Clone, Copy)]
pub struct Canvas {
    pub size: Vec2,
    pub view: View,
    pub palette: Palette,
    /// In the canvas's units.
    pub pointer: Option<Vec2>,
    /// Where the pointer was before its last move.
    pub previous_pointer: Option<Vec2>,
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
        let previous_pointer = pointer.previous().map(|pixel| view.to_units(pixel));
        Self { size, view, palette, pointer: position, previous_pointer, hover, window }
    }

    pub fn is_tall(&self) -> bool {
        self.size == TALL
    }

    pub fn pen<'a>(&self, scene: &'a mut Scene) -> Pen<'a> {
        Pen::new(scene, self.view, self.palette)
    }

    /// The whole window in the canvas's units. It reaches past the canvas on two sides.
    pub fn window_rect(&self) -> Rect {
        Rect::around(self.size * 0.5, self.window.rect().size() * (1.0 / self.view.scale))
    }

    pub fn accent(&self, hue: Hue) -> Colour {
        surface::accent(self.palette, hue)
    }

    /// Begins a scene on the wall.
    pub fn begin<'a>(&self, scene: &'a mut Scene) -> Pen<'a> {
        self.begin_with(scene, |_| {})
    }

    /// Begins a scene whose backdrop is the wall and whatever else stands still.
    pub fn begin_with<'a>(
        &self,
        scene: &'a mut Scene,
        draw_still: impl FnOnce(&mut Pen),
    ) -> Pen<'a> {
        self.begin_on(scene, self.palette.background, |pen| {
            surface::draw_wall(pen, self.window_rect());
            draw_still(pen);
        })
    }

    /// Begins a scene with a backdrop of its own.
    pub fn begin_on<'a>(
        &self,
        scene: &'a mut Scene,
        background: Colour,
        draw_backdrop: impl FnOnce(&mut Pen),
    ) -> Pen<'a> {
        scene.begin(self.window, background);
        draw_backdrop(&mut self.pen(scene));
        scene.end_backdrop();
        self.pen(scene)
    }

    /// A centred column from `top` down, `width` across or as much as fits.
    pub fn column(&self, top: f32, width: f32) -> Column {
        let width = width.min(self.size.x - 2.0 * MARGIN);
        Column { corner: vec2((self.size.x - width) / 2.0, top), width }
    }

    /// The screen's name, at the top left.
    pub fn draw_heading(&self, pen: &mut Pen, heading: Text) {
        let style = TextStyle::title(self.palette.text.lighter(0.6)).aligned(Align::Left);
        pen.text_within(vec2(MARGIN, 58.0), self.size.x - 2.0 * MARGIN, style, heading);
    }

    pub fn hints(&self, hints: impl IntoIterator<Item = Hint>) -> Hints {
        Hints::new(hints, self.size.x - 2.0 * MARGIN)
    }

    /// Names the screen's keys along the bottom, on as many lines as they need.
    pub fn draw_hints(&self, pen: &mut Pen, hints: impl IntoIterator<Item = Hint>) {
        let hints = self.hints(hints);
        hints.draw(pen, vec2(self.size.x / 2.0, self.size.y - 12.0 - hints.height()));
    }
}
