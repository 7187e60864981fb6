//! The rasterizer against areas worked out by geometry, and against itself.

mod shortcuts;

use std::f32::consts::PI;

use fearless_simd::Level;

use super::*;
use crate::geometry::{PixelRect, Rect, Rng, Size, Vec2, View, vec2};
use crate::scene::{Blend, Colour, Paint, Pen, RoundedRect, Scene, Shading, TextStyle, Theme};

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
            (
                inked(|pen| pen.stroke([at, at + vec2(12.0, 16.0)], [4.0; 2], white)),
                160.0 + 16.0 * PI,
            ),
            (
                inked(|pen| {
                    pen.stroke([at - vec2(20.0, 0.0), at + vec2(20.0, 0.0)], [6.0, 2.0], white)
                }),
                320.0 + 20.0 * PI,
            ),
            (
                inked(|pen| pen.triangle([at, at + vec2(0.0, 30.0), at - vec2(28.0, 0.0)], white)),
                420.0,
            ),
            (inked(|pen| pen.glow(at, 24.0, white)), 144.0 * PI),
            (
                inked(|pen| {
                    pen.rounded(RoundedRect::new(Rect::around(at, vec2(58.0, 40.0)), 4.0), white)
                }),
                2256.0 + 16.0 * PI,
            ),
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
    let other = Colour::hex(rng.seed() as u32);
    let shading = [Shading::Flat, Shading::Vertical(other), Shading::Domed(other)][rng.below(3)];
    let paint =
        Paint { colour, shading, blend: [Blend::Over, Blend::Add, Blend::Lighten][rng.below(3)] };
    match rng.below(11) {
        6 => pen.stroke([at, at + reach], [reach.y / 3.0, 1.0], paint),
        7 => pen.triangle([at, at + reach, at + reach.perpendicular()], paint),
        8 => pen.haze(Rect::around(at, reach * 0.2), reach, paint),
        9 => pen.rounded(RoundedRect::new(Rect::around(at, reach * 2.0), 9.0), paint),
        10 => pen.rounded(RoundedRect::new(Rect::around(at, reach * 2.0), 9.0).outline(3.0), paint),
        0 => pen.rect(Rect::around(at, reach), paint),
        1 => pen.block(Rect::around(at, reach), paint),
        2 => pen.disc(at, reach.y, paint),
        3 => pen.line(at, at + reach, 3.0, paint),
        4 => pen.rounded(RoundedRect::diamond(at, reach.y).outline(2.0), colour),
        _ => pen.text(at, TextStyle::body(colour), seed % 1000),
    }
}

/// The first three shapes are the backdrop, if there are many.
fn scribbles(size: Size, seeds: &[u64]) -> Scene {
    let (backdrop, rest) = seeds.split_at(if seeds.len() > 12 { 3 } else { 0 });
    let draw =
        |seeds: &[u64]| scene(size, |pen| seeds.iter().for_each(|&seed| scribble(pen, size, seed)));
    let mut whole = draw(backdrop);
    whole.end_backdrop();
    whole.overlay(&draw(rest), 0, 1.0);
    whole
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
            let mut scene = scribbles(size, &seeds);
            if frame % 50 >= 30 {
                let old = scribbles(size, &Vec::from_iter(0..frame / 25 % 4 * 5));
                let edge = rng.below(size.width as usize + 1) as i32;
                scene.begin_between(&scene.clone(), &old, edge);
            }
            raster.paint(&scene, &mut rgba);
            assert!(rgba == picture(&scene), "frame {frame} at {size}");
        }
    }
}

#[test]
fn the_narrowest_vectors_paint_the_same_bytes_as_the_widest() {
    let scene = scribbles(Size::new(203, 101), &Vec::from_iter(0..200));
    let mut rgba = vec![0; scene.size().area() * 4];
    Raster::with_level(Level::baseline()).paint(&scene, &mut rgba);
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

#[test]
fn a_wipe_shows_each_picture_on_its_side_and_paints_only_the_strip_that_it_passes() {
    let size = Size::new(320, 90);
    let [old, new] = [0, 100].map(|first| scribbles(size, &Vec::from_iter(first..first + 40)));
    let mut raster = Raster::default();
    let mut rgba = vec![0; size.area() * 4];
    raster.paint(&old, &mut rgba);
    let mut scene = Scene::default();
    for edge in (16..=320).step_by(16) {
        scene.begin_between(&new, &old, edge);
        let changed = raster.paint(&scene, &mut rgba).unwrap();
        assert!(changed.right - changed.left < 160, "{changed:?} at {edge}");
        let cut = 4 * edge as usize;
        let rows = |rgba: &[u8]| Vec::from_iter(rgba.chunks(4 * 320).map(<[u8]>::to_vec));
        for ((row, new), old) in
            rows(&rgba).iter().zip(rows(&picture(&new))).zip(rows(&picture(&old)))
        {
            assert!(row[..cut] == new[..cut] && row[cut..] == old[cut..]);
        }
    }
}

#[test]
fn a_wipe_paints_no_shape_again_when_others_come_or_go_before_it() {
    let size = Size::new(640, 64);
    let picture = |colour: Colour| {
        scene(size, |pen| {
            (1..20).for_each(|dot| pen.disc(vec2(32.0 * dot as f32, 9.0), 3.0, colour));
            pen.block(Rect::new(0.0, 40.0, 640.0, 20.0), colour);
        })
    };
    let [old, new] = [Colour::WHITE, Colour::hex(0xff0000)].map(picture);
    let mut raster = Raster::default();
    let mut rgba = vec![0; size.area() * 4];
    let mut scene = Scene::default();
    let mut wipe_to = |edge| {
        scene.begin_between(&new, &old, edge);
        raster.paint(&scene, &mut rgba).unwrap()
    };
    // The last dot comes before the bar in the list.
    wipe_to(590);
    let changed = wipe_to(620);
    assert_eq!((changed.left, changed.right), (590, 620));
}

/// A step of one level over a wide band would show as a stripe. Averaged over the dither's square,
/// neighbouring bands must differ by much less.
#[test]
fn a_slow_gradient_has_no_bands() {
    let size = Size::new(4, 512);
    let dark = Colour::hex(0x100000);
    let fades: [&dyn Fn(&mut Pen); 2] =
        [&|pen| pen.block(size.rect(), Paint::vertical(dark, Colour::BLACK)), &|pen| {
            pen.haze(Rect::new(0.0, 0.0, 4.0, 0.0), Vec2::splat(512.0), dark)
        }];
    for fade in fades {
        let rgba = picture(&scene(size, fade));
        let red = |square: &[u8]| {
            square.iter().step_by(4).map(|&level| f32::from(level)).sum::<f32>() / 16.0
        };
        let levels = Vec::from_iter(rgba.chunks(4 * 16).map(red));
        assert!(levels[0] > 15.5 && levels[127] < 0.5);
        assert!(levels.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.4));
    }
}

#[test]
fn added_light_saturates_and_lightening_twice_is_lightening_once() {
    let size = Size::new(1, 1);
    let twice = |paint: Paint| {
        picture(&scene(size, |pen| (0..2).for_each(|_| pen.block(size.rect(), paint))))
    };
    let colour = Colour::hex(0xc04000);
    assert_eq!(twice(Paint::added(colour)), [0xff, 0x80, 0, 0xff]);
    assert_eq!(twice(Paint::from(colour).lightening()), colour.pixel());
}

#[test]
fn an_overlaid_scene_is_moved_and_faded() {
    let size = Size::new(64, 64);
    let disc =
        |y, opacity| scene(size, |pen| pen.disc(vec2(30.0, y), 9.0, Colour::WHITE.faded(opacity)));
    let mut composed = scene(size, |_| {});
    composed.overlay(&disc(20.0, 1.0), 15, 0.5);
    assert_eq!(composed, disc(35.0, 0.5));
}
