//! The rasterizer against areas worked out by geometry, and against itself.

use std::f32::consts::PI;

use super::*;
use crate::geometry::{Rect, Rng, Vec2, View, vec2};
use crate::scene::{Pen, RoundedRect, TextStyle, Theme};

fn scene(size: Size, draw: impl FnOnce(&mut Pen)) -> Scene {
    let mut scene = Scene::default();
    scene.begin(size, Colour::BLACK);
    let view = View { origin: Vec2::ZERO, scale: 1.0 };
    draw(&mut Pen::new(&mut scene, view, Theme::Default.palette()));
    scene
}

/// The area that white paint covers in a picture of 64 by 64.
fn inked(draw: impl FnOnce(&mut Pen)) -> f32 {
    let rgba = picture(&scene(Size::new(64, 64), draw));
    assert!(rgba.chunks(4).all(|pixel| pixel[3] == u8::MAX));
    rgba.chunks(4).map(|pixel| f32::from(pixel[0]) / 255.0).sum()
}

#[test]
fn shapes_cover_their_true_area_at_any_subpixel_position() {
    for shift in [0.0, 0.25, 0.5, 0.9] {
        let at = Vec2::splat(30.0 + shift);
        let white = Colour::WHITE;
        for (found, area) in [
            (inked(|pen| pen.rect(Rect::around(at, vec2(20.5, 5.0)), white)), 102.5),
            (inked(|pen| pen.disc(at, 5.0, white)), 25.0 * PI),
            (inked(|pen| pen.disc(at, 10.0, white.faded(0.5))), 50.0 * PI),
            (inked(|pen| pen.ring(at, 20.0, 4.0, white)), 144.0 * PI),
            (inked(|pen| pen.line(at, at + vec2(12.0, 16.0), 4.0, white)), 160.0 + 16.0 * PI),
        ] {
            assert!((found / area - 1.0).abs() < 0.015, "{found} against {area}");
        }
    }
}

#[test]
fn only_the_part_inside_the_buffer_is_painted() {
    let white = Colour::WHITE;
    for corner in [vec2(0.0, 0.0), vec2(64.0, 0.0), vec2(0.0, 64.0), vec2(64.0, 64.0)] {
        assert!((inked(|pen| pen.disc(corner, 20.0, white)) - 100.0 * PI).abs() < 1.0);
    }
    assert_eq!(inked(|pen| pen.rect(Rect::new(-1e9, -1e9, 3e9, 3e9), white)), 64.0 * 64.0);
    for far in [-1e30, -100.0, 200.0, 1e30, f32::INFINITY, f32::NAN] {
        let at = Vec2::splat(far);
        assert_eq!(inked(|pen| pen.disc(at, 9.0, white)), 0.0);
        assert_eq!(inked(|pen| pen.line(at, at, 9.0, white)), 0.0);
    }
}

/// Draws the shape that `seed` stands for.
fn scribble(pen: &mut Pen, size: Size, seed: u64) {
    let mut rng = Rng::new(seed);
    let Vec2 { x: width, y: height } = size.rect().grown(10.0).max;
    let at = vec2(rng.between(-10.0, width), rng.between(-10.0, height));
    let reach = vec2(rng.between(0.1, 90.0), rng.between(0.1, 30.0));
    let colour = Colour::hex(rng.seed() as u32).faded(rng.between(0.0, 2.0));
    let mut pen = pen.within(Rect::around(at, Vec2::splat(rng.between(10.0, 400.0))));
    match rng.below(6) {
        0 => pen.rect(Rect::around(at, reach), colour),
        1 => pen.block(Rect::around(at, reach), colour),
        2 => pen.disc(at, reach.y, colour),
        3 => pen.line(at, at + reach, 3.0, colour),
        4 => pen.rounded(RoundedRect::diamond(at, reach.y).outline(2.0), colour),
        _ => pen.text(at, TextStyle::body(colour), seed % 1000),
    }
}

fn scribbles(size: Size, seeds: &[u64]) -> Scene {
    scene(size, |pen| seeds.iter().for_each(|&seed| scribble(pen, size, seed)))
}

#[test]
fn any_run_of_partial_repaints_equals_a_full_repaint() {
    let sizes = [(1, 1), (3, 50), (97, 61), (160, 90), (1100, 20)];
    let mut rng = Rng::new(1);
    for size in sizes.map(|(width, height)| Size::new(width, height)) {
        let mut raster = Raster::default();
        let mut rgba = vec![7; size.area() * 4];
        let mut seeds = vec![0];
        for frame in 0..400 {
            for _ in 0..rng.below(4) {
                let here = rng.below(seeds.len());
                let there = rng.below(seeds.len());
                match rng.below(5) {
                    0 => seeds.swap(here, there),
                    1 => seeds.insert(here, seeds[there]),
                    2 | 3 if seeds.len() > 20 => drop(seeds.remove(here)),
                    _ => seeds.insert(here, rng.seed()),
                }
            }
            let scene = scribbles(size, &seeds);
            raster.paint(&scene, &mut rgba);
            assert!(rgba == picture(&scene), "frame {frame} at {size}");
        }
    }
}

#[test]
fn the_narrowest_vectors_paint_the_same_bytes_as_the_widest() {
    let scene = scribbles(Size::new(203, 101), &Vec::from_iter(0..200));
    let mut rgba = vec![0; scene.size().area() * 4];
    Raster { level: Level::baseline(), ..Raster::default() }.paint(&scene, &mut rgba);
    assert!(rgba == picture(&scene));
}

#[test]
fn an_unchanged_scene_paints_nothing_and_a_small_change_little() {
    let size = Size::new(640, 360);
    let with_ball_at = |x| {
        scene(size, |pen| {
            pen.disc(vec2(x, 100.0), 5.0, Colour::WHITE);
            pen.text(vec2(300.0, 300.0), TextStyle::title(Colour::WHITE), "12");
        })
    };
    let mut raster = Raster::default();
    let mut rgba = vec![0; size.area() * 4];
    assert_eq!(raster.paint(&with_ball_at(50.0), &mut rgba), Some(size.pixels()));
    assert_eq!(raster.paint(&with_ball_at(50.0), &mut rgba), None);
    let moved = PixelRect { left: 45, top: 95, right: 58, bottom: 105 };
    assert_eq!(raster.paint(&with_ball_at(53.0), &mut rgba), Some(moved));
}
