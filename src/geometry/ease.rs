//! Curves for animation. They use no trigonometry, so pictures are the same on every platform.

use super::{Vec2, vec2};

/// How far `time` has come from `start` to `end`, from 0 to 1.
pub fn share(time: f32, start: f32, end: f32) -> f32 {
    ((time - start) / (end - start)).clamp(0.0, 1.0)
}

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// From 0 to 1, fast at first and then slowing.
pub fn out(share: f32) -> f32 {
    let left = 1.0 - share;
    1.0 - left * left * left
}

/// From 0 to a tenth past 1, and back to 1.
pub fn overshoot(share: f32) -> f32 {
    let early = share - 1.0;
    1.0 + early * early * (2.7 * early + 1.7)
}

/// From 0 up to 1, and down to 0 again.
pub fn hump(share: f32) -> f32 {
    4.0 * share * (1.0 - share)
}

/// Close to a cosine, with a period of 1.
pub fn wave(turns: f32) -> f32 {
    let zigzag = 4.0 * (turns.rem_euclid(1.0) - 0.5).abs() - 1.0;
    zigzag * (1.5 - 0.5 * zigzag * zigzag)
}

/// The unit vector about `turns` of a circle clockwise from the x axis.
pub fn direction(turns: f32) -> Vec2 {
    vec2(wave(turns), wave(turns - 0.25)).unit()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn curves_begin_and_end_where_they_say() {
        for curve in [out, overshoot] {
            assert!(curve(0.0).abs() < 1e-6 && curve(1.0) == 1.0);
        }
        assert_eq!([hump(0.0), hump(0.5), hump(1.0)], [0.0, 1.0, 0.0]);
        assert_eq!([direction(0.0), direction(0.25)], [vec2(1.0, 0.0), vec2(0.0, 1.0)]);
    }
}
