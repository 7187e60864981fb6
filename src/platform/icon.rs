//! The window's icon, drawn by the game's own rasterizer.

use winit::window::Icon;

use crate::geometry::{Rect, Size, Vec2, View, vec2};
use crate::raster;
use crate::scene::{Colour, Hue, Paint, Pen, RoundedRect, Scene, Theme};

const WINDOW_ICON_SIDE: u32 = 64;
/// The icon is drawn on a grid of 16 units, so that its paddles are sharp at 16 pixels.
const TILE: Rect = Rect::new(0.0, 0.0, 16.0, 16.0);
const CORNER: f32 = 3.6;

pub fn icon() -> Option<Icon> {
    Icon::from_rgba(icon_rgba(WINDOW_ICON_SIDE), WINDOW_ICON_SIDE, WINDOW_ICON_SIDE).ok()
}

/// The icon at `side` pixels square, with straight alpha.
pub fn icon_rgba(side: u32) -> Vec<u8> {
    let mut rgba = paint(side, draw_picture);
    // The rasterizer paints only opaque pixels, so the outline is painted separately, in white on black.
    let outline = paint(side, |pen| pen.rounded(RoundedRect::new(TILE, CORNER), Colour::WHITE));
    for (pixel, coverage) in rgba.chunks_mut(4).zip(outline.chunks(4)) {
        pixel[3] = coverage[0];
    }
    rgba
}

fn paint(side: u32, draw: impl FnOnce(&mut Pen)) -> Vec<u8> {
    let size = Size::new(side, side);
    let mut scene = Scene::default();
    scene.begin(size, Colour::BLACK);
    draw(&mut Pen::new(&mut scene, View::fit(TILE.size(), size.rect()), Theme::Default.palette()));
    raster::picture(&scene)
}

/// A ball with a glowing trail, between two paddles.
fn draw_picture(pen: &mut Pen) {
    let palette = pen.palette;
    pen.rect(TILE, Paint::vertical(Colour::hex(0x3b2391), Colour::hex(0x120c33)));
    let rim = RoundedRect::new(TILE.grown(0.2), CORNER).outline(0.6);
    pen.rounded(rim, palette.hue(Hue::Violet).faded(0.45));

    let ball = vec2(10.0, 7.0);
    let gold = palette.hue(Hue::Gold);
    let trail = Paint::vertical(gold, palette.hue(Hue::Coral));
    pen.stroke([ball, vec2(4.6, 11.6)], [2.1, 0.3], trail);
    for (corner, hue) in [(vec2(3.0, 2.0), Hue::Cyan), (vec2(2.0, 12.0), Hue::Pink)] {
        let paddle = Rect { min: corner, max: corner + vec2(7.0, 2.0) };
        let colour = palette.hue(hue);
        pen.glow_around(paddle.grown(-0.8), 2.6, colour.faded(0.5));
        pen.rounded(RoundedRect::new(paddle, 1.0), Paint::vertical(colour.lighter(0.4), colour));
    }
    pen.haze(Rect::around(ball, Vec2::ZERO), Vec2::splat(5.5), Paint::added(gold.faded(0.6)));
    pen.disc(ball, 2.4, Colour::WHITE);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_icon_has_clear_corners_and_a_white_ball_at_every_size() {
        for side in [16, 48, 256] {
            let rgba = icon_rgba(side as u32);
            let pixel = |x: usize, y: usize| &rgba[4 * (y * side + x)..][..4];
            assert_eq!([pixel(0, 0)[3], pixel(side - 1, side - 1)[3]], [0, 0]);
            assert_eq!(pixel(side / 2, 0)[3], 255);
            assert_eq!(pixel(side * 10 / 16, side * 7 / 16), [255; 4]);
        }
    }
}
