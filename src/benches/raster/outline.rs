//! Our forms as paths, for a general rasterizer.

use std::f64::consts::{FRAC_PI_2, PI};

use blipcade::geometry::{Rect, Vec2};
use blipcade::scene::{Form, RoundedRect, Stroke};
use vello_cpu::kurbo::{self, BezPath, Shape as _};

/// How far a flattened curve may stray, in pixels.
const TOLERANCE: f64 = 0.1;

/// A path to fill even-odd, for the forms that are best drawn as one.
pub fn path(form: Form) -> Option<BezPath> {
    match form {
        Form::Disc { centre, radius } => {
            Some(kurbo::Circle::new(point(centre), radius.into()).to_path(TOLERANCE))
        }
        Form::RoundedRect(rounded) => Some(rounded_rect_path(rounded)),
        Form::Stroke(stroke) => Some(stroke_path(stroke)),
        Form::Triangle(corners) => {
            let [a, b, c] = corners.map(point);
            Some(kurbo::Triangle::new(a, b, c).to_path(TOLERANCE))
        }
        Form::Rect(_) | Form::Glow(_) | Form::Glyph(_) => None,
    }
}

pub fn kurbo_rect(rect: Rect) -> kurbo::Rect {
    kurbo::Rect::from_points(point(rect.min), point(rect.max))
}

fn point(at: Vec2) -> kurbo::Point {
    kurbo::Point::new(at.x.into(), at.y.into())
}

fn rounded_rect_path(RoundedRect { centre, axis, half, corner, rim }: RoundedRect) -> BezPath {
    let rounded = |inset: f32| {
        let rect = kurbo_rect(Rect { min: -half, max: half }.grown(-inset));
        let radius = f64::from((corner - inset).max(0.0));
        rect.to_rounded_rect(radius).path_elements(TOLERANCE)
    };
    let mut path = BezPath::from_iter(rounded(0.0));
    let has_hole = rim < half.x.min(half.y);
    if has_hole {
        path.extend(rounded(rim));
    }
    let turn_and_move = [axis.x, axis.y, -axis.y, axis.x, centre.x, centre.y].map(f64::from);
    kurbo::Affine::new(turn_and_move) * path
}

/// A half circle round each end, and straight sides between them.
fn stroke_path(Stroke { ends, radii }: Stroke) -> BezPath {
    let heading = (point(ends[1]) - point(ends[0])).atan2();
    let mut path = BezPath::new();
    for (end, start_angle) in [(0, heading + FRAC_PI_2), (1, heading - FRAC_PI_2)] {
        let centre = point(ends[end]);
        let radius = f64::from(radii[end]);
        let start = centre + kurbo::Vec2::from_angle(start_angle) * radius;
        if end == 0 {
            path.move_to(start);
        } else {
            path.line_to(start);
        }
        let cap = kurbo::Arc::new(centre, (radius, radius), start_angle, PI, 0.0);
        path.extend(cap.append_iter(TOLERANCE));
    }
    path.close_path();
    path
}
