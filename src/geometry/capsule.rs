//! A thick line with round ends, and the moment at which a moving circle touches it.

use super::Vec2;

/// Every point within `radius` of the segment. With both ends alike it is a disc.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capsule {
    pub from: Vec2,
    pub to: Vec2,
    pub radius: f32,
}

impl Capsule {
    /// The displacement to `point` from the nearest point of the segment.
    pub fn offset_to(self, point: Vec2) -> Vec2 {
        let segment = self.to - self.from;
        let along = (point - self.from).dot(segment) / segment.dot(segment).max(f32::MIN_POSITIVE);
        point - self.from.lerp(self.to, along.clamp(0.0, 1.0))
    }

    /// When a circle that moves by `velocity` in a unit of time first touches, if within that unit.
    pub fn sweep(self, centre: Vec2, radius: f32, velocity: Vec2) -> Option<f32> {
        let reach = self.radius + radius;
        let offset = self.offset_to(centre);
        let gap = offset.length() - reach;
        // A capsule is convex, so a circle that is moving away from it never comes nearer again.
        let is_leaving = offset.dot(velocity) >= 0.0;
        let is_too_far = gap * gap.abs() > velocity.dot(velocity);
        if is_leaving || is_too_far {
            return None;
        }
        if gap <= 0.0 {
            return Some(0.0);
        }
        let contacts = [
            sweep_end(centre - self.from, reach, velocity),
            sweep_end(centre - self.to, reach, velocity),
            self.sweep_side(centre, reach, velocity),
        ];
        let first = contacts.into_iter().flatten().reduce(f32::min)?;
        (first <= 1.0).then_some(first.max(0.0))
    }

    /// When a moving point comes within `reach` of the segment, somewhere between its two ends.
    fn sweep_side(self, point: Vec2, reach: f32, velocity: Vec2) -> Option<f32> {
        let segment = self.to - self.from;
        let normal = segment.unit().perpendicular();
        let height = (point - self.from).dot(normal);
        let time = (height - reach.copysign(height)) / -velocity.dot(normal);
        let along = (point + velocity * time - self.from).dot(segment);
        let is_between_ends = along > 0.0 && along < segment.dot(segment);
        (time >= 0.0 && is_between_ends).then_some(time)
    }
}

/// When a moving point, now at `offset` from one end of a segment, comes within `reach` of that end.
fn sweep_end(offset: Vec2, reach: f32, velocity: Vec2) -> Option<f32> {
    // The earlier root of the quadratic |offset + velocity * time| = reach.
    let speed_squared = velocity.dot(velocity);
    let closing = -offset.dot(velocity);
    let discriminant = closing * closing - speed_squared * (offset.dot(offset) - reach * reach);
    let will_touch = discriminant >= 0.0 && closing > 0.0;
    will_touch.then(|| (closing - discriminant.sqrt()) / speed_squared)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::vec2;

    const WALL: Capsule = Capsule { from: vec2(0.0, 0.0), to: vec2(100.0, 0.0), radius: 5.0 };

    #[test]
    fn a_fast_circle_stops_at_the_side_or_the_end() {
        assert_eq!(WALL.sweep(vec2(50.0, -110.0), 5.0, vec2(0.0, 1000.0)), Some(0.1));
        assert_eq!(WALL.sweep(vec2(130.0, 0.0), 5.0, vec2(-40.0, 0.0)), Some(0.5));
    }

    #[test]
    fn a_circle_that_passes_by_falls_short_or_leaves_touches_nothing() {
        assert_eq!(WALL.sweep(vec2(111.0, -50.0), 5.0, vec2(0.0, 100.0)), None);
        assert_eq!(WALL.sweep(vec2(50.0, -50.0), 5.0, vec2(0.0, 39.0)), None);
        assert_eq!(WALL.sweep(vec2(50.0, -10.0), 5.0, vec2(0.0, -1.0)), None);
    }
}
