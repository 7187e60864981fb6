//! The window's icon, drawn by the game's own rasterizer.

use winit::window::Icon;

use crate::geometry::{Size, Vec2, View, vec2};
use crate::raster;
use crate::scene::{Colour, Hue, Pen, Scene, Theme};

const SIZE: Size = Size::new(64, 64);

pub fn icon() -> Option<Icon> {
    let palette = Theme::Default.palette();
    let mut scene = Scene::default();
    scene.begin(SIZE, palette.panel);
    let mut pen = Pen::new(&mut scene, View { origin: Vec2::ZERO, scale: 1.0 }, palette);
    pen.line(vec2(26.0, 9.0), vec2(54.0, 9.0), 4.0, palette.hue(Hue::Cyan));
    pen.line(vec2(10.0, 55.0), vec2(38.0, 55.0), 4.0, palette.hue(Hue::Pink));
    pen.line(vec2(24.0, 43.0), vec2(35.0, 28.0), 4.0, palette.hue(Hue::Pink).faded(0.4));
    pen.disc(vec2(35.0, 28.0), 8.0, Colour::WHITE);
    Icon::from_rgba(raster::picture(&scene), SIZE.width, SIZE.height).ok()
}
