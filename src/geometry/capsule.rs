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
        let spine = self.to - self.from;
        let along = (point - self.from).dot(spine) / spine.dot(spine).max(f32::MIN_POSITIVE);
        point - self.from.lerp(self.to, along.clamp(0.0, 1.0))
    }

    /// When a circle that moves by `velocity` in a unit of time first touches, if within that unit.
    pub fn sweep(self, centre: Vec2, radius: f32, velocity: Vec2) -> Option<f32> {
        let reach = self.radius + radius;
        let offset = self.offset_to(centre);
        let gap = offset.length() - reach;
        // The distance to a convex shape never falls again once it has begun to grow.
        if offset.dot(velocity) >= 0.0 || gap * gap.abs() > velocity.dot(velocity) {
            return None;
        }
        if gap <= 0.0 {
            return Some(0.0);
        }
        let end = |end: Vec2| {
            let from_end = centre - end;
            let (speed_squared, closing) = (velocity.dot(velocity), -from_end.dot(velocity));
            let square =
                closing * closing - speed_squared * (from_end.dot(from_end) - reach * reach);
            (square >= 0.0 && closing > 0.0).then(|| (closing - square.sqrt()) / speed_squared)
        };
        let flank = || {
            let spine = self.to - self.from;
            let normal = spine.unit().perpendicular();
            let height = (centre - self.from).dot(normal);
            let time = (height - reach.copysign(height)) / -velocity.dot(normal);
            let along = (centre + velocity * time - self.from).dot(spine);
            (time >= 0.0 && along > 0.0 && along < spine.dot(spine)).then_some(time)
        };
        let first = [end(self.from), end(self.to), flank()].into_iter().flatten().reduce(f32::min);
        first.filter(|&time| time <= 1.0).map(|time| time.max(0.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::vec2;

    const WALL: Capsule = Capsule { from: vec2(0.0, 0.0), to: vec2(100.0, 0.0), radius: 5.0 };

    #[test]
    fn a_fast_circle_stops_at_the_flank_or_the_end() {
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
