//! The quick ways to paint a shape, against computing every pixel.

use fearless_simd::{Level, Simd, dispatch};

use super::scene;
use crate::geometry::{Rect, Rng, Size, vec2};
use crate::raster::brush::{Brush, Repeats};
use crate::raster::coverage::{Coverage, Ring, THINNEST_TUBE, Taper, Triangle, Tube};
use crate::raster::picture;
use crate::scene::{Colour, Form, Paint, RoundedRect, Shape};

#[test]
fn no_shortcut_changes_a_pixel() {
    let size = Size::new(90, 70);
    let mut rng = Rng::new(3);
    for _ in 0..40 {
        let from = vec2(rng.between(-9.0, 50.0), rng.between(-9.0, 50.0));
        let length = rng.between(-40.0, 70.0);
        let radius = rng.between(0.5, 12.0);
        let whole = scene(size, |pen| {
            let paint = Paint::domed(Colour::hex(0x208040), Colour::WHITE).faded(0.8);
            pen.stroke([from, from + vec2(length, 0.0)], [radius; 2], paint);
            pen.stroke([from, from + vec2(0.0, length)], [radius; 2], paint);
            pen.ring(from, 45.0, radius, Colour::hex(0xff8000).faded(0.5));
            let panel = RoundedRect::new(Rect::around(from, vec2(120.0, 50.0)), radius);
            pen.rounded(
                panel,
                Paint::vertical(Colour::hex(0x102030), Colour::hex(0x503020)).faded(0.7),
            );
            let corners = [from, from + vec2(length, 40.0), from + vec2(45.0, radius)];
            pen.within(Rect::new(30.0, 30.0, 9.0, 9.0)).triangle(corners, Colour::WHITE);
        });
        let mut plain = picture(&scene(size, |_| {}));
        for shape in whole.shapes() {
            dispatch!(Level::new(), simd => paint_every_pixel(simd, shape, size, &mut plain));
        }
        assert!(picture(&whole) == plain, "{from:?}, {length}, {radius}");
    }
}

fn paint_every_pixel<S: Simd>(simd: S, shape: &Shape, size: Size, rgba: &mut [u8]) {
    #[derive(Clone, Copy)]
    struct NoHole(Ring);

    impl Coverage for NoHole {
        fn at<S: Simd>(self, simd: S, x: S::f32s, y: f32) -> S::f32s {
            self.0.at(simd, x, y)
        }
    }

    fn sweep<S: Simd>(
        simd: S,
        shape: &Shape,
        coverage: impl Coverage,
        size: Size,
        rgba: &mut [u8],
    ) {
        let Paint { shading, blend, .. } = shape.paint;
        let brush = Brush::new(simd, shape, shape.bounds, coverage);
        brush.paint(rgba, size.width as usize, Repeats::Nothing, shading, blend);
    }

    match shape.form {
        Form::Stroke(stroke) if stroke.radii[0] < THINNEST_TUBE => {
            sweep(simd, shape, Taper::new(stroke), size, rgba)
        }
        Form::Stroke(stroke) => sweep(simd, shape, Tube::<false>(Taper::new(stroke)), size, rgba),
        Form::RoundedRect(rounded) => match Ring::new(rounded) {
            Some(ring) => sweep(simd, shape, NoHole(ring), size, rgba),
            None => sweep(simd, shape, rounded, size, rgba),
        },
        Form::Triangle(corners) => sweep(simd, shape, Triangle::new(corners), size, rgba),
        other => panic!("{other:?} has no shortcut"),
    }
}
