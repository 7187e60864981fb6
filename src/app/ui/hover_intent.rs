//! Tells a pointer that has come to a thing from one that only crosses it on the way to a panel.

use std::time::Duration;

use crate::geometry::{Rect, Vec2};

/// The pointer's heading is judged over this many units, since single steps jitter.
const STRIDE: f32 = 10.0;
/// A pointer that takes this long over a stride has stopped.
const STOPPED_AFTER: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct HoverIntent {
    /// Where and when the present stride began.
    stride: Option<(Vec2, Duration)>,
    is_heading_for_panel: bool,
}

impl HoverIntent {
    pub fn follow(&mut self, pointer: Vec2, now: Duration, panel: Rect) {
        if let Some((from, _)) = self.stride {
            if (pointer - from).length() < STRIDE {
                return;
            }
            self.is_heading_for_panel = points_at(from, pointer - from, panel);
        }
        self.stride = Some((pointer, now));
    }

    pub fn is_passing_through(&self, now: Duration) -> bool {
        let is_moving = self.stride.is_some_and(|(_, since)| now < since + STOPPED_AFTER);
        is_moving && self.is_heading_for_panel
    }
}

/// Whether a ray from `origin` along `heading` meets `target`.
fn points_at(origin: Vec2, heading: Vec2, target: Rect) -> bool {
    let half = target.size() * 0.5;
    let reach_along = |axis: Vec2| half.x * axis.x.abs() + half.y * axis.y.abs();
    let offset = target.centre() - origin;
    let across = heading.perpendicular();
    offset.dot(heading) > 0.0 && offset.dot(across).abs() <= reach_along(across)
}
