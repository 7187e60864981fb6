//! A ball's trail: a tapering streak that heats up, with two strands that twist round it under spin.

use std::collections::VecDeque;

use crate::games::Ticks;
use crate::games::display::TrailPoint;
use crate::geometry::ease;
use crate::scene::{Paint, Pen};

const TICKS_PER_SAMPLE: u32 = 4;
/// Of a cold trail and of the hottest.
const LIFE_TICKS: [f32; 2] = [60.0, 110.0];
const RADIUS: [f32; 2] = [6.0, 9.0];
/// How far full spin throws a strand to either side, in units.
const TWIST: f32 = 15.0;
const TICKS_PER_TWIST: f32 = 48.0;
/// No ball flies this far in a tick. A longer step means that it was teleported or served.
const JUMP: f32 = 30.0;

pub struct Trail {
    /// Oldest first.
    samples: VecDeque<Sample>,
    /// The ball a tick ago, and now.
    ball: Option<[TrailPoint; 2]>,
}

#[derive(Clone, Copy)]
struct Sample {
    point: TrailPoint,
    born: Ticks,
    /// Whether the ball flew here from the sample before.
    is_joined: bool,
}

impl Default for Trail {
    fn default() -> Self {
        Self { samples: VecDeque::with_capacity(LIFE_TICKS[1] as usize), ball: None }
    }
}

impl Trail {
    pub fn is_empty(&self) -> bool {
        self.samples.is_empty()
    }

    /// Records the ball's position. Called once a tick.
    pub fn follow(&mut self, ball: Option<TrailPoint>, now: Ticks) {
        self.samples.retain(|sample| ((now.0 - sample.born.0) as f32) < LIFE_TICKS[1]);
        let earlier = self.ball.take();
        let Some(point) = ball else { return };
        match earlier {
            Some([older, previous]) if (point.at - previous.at).length() < JUMP => {
                // A bounce gets a sample of its own, so that the trail does not cut the corner.
                let has_turned =
                    (point.at - previous.at).unit().dot((previous.at - older.at).unit()) < 0.98;
                if has_turned || now.0.is_multiple_of(TICKS_PER_SAMPLE) {
                    self.samples.push_back(Sample { point: previous, born: now, is_joined: true });
                }
                self.ball = Some([previous, point]);
            }
            _ => {
                self.samples.push_back(Sample { point, born: now, is_joined: false });
                self.ball = Some([point; 2]);
            }
        }
    }

    pub fn draw(&self, pen: &mut Pen, now: Ticks, between: f32) {
        let at_ball = self.ball.map(|[previous, point]| {
            let point = TrailPoint { at: previous.at.lerp(point.at, between), ..point };
            Sample { point, born: now, is_joined: true }
        });
        let later = self.samples.iter().copied().skip(1).chain(at_ball);
        for (from, to) in self.samples.iter().copied().zip(later).filter(|(_, to)| to.is_joined) {
            draw_segment(pen, [from, to], now, between);
        }
    }
}

fn draw_segment(pen: &mut Pen, samples: [Sample; 2], now: Ticks, between: f32) {
    let TrailPoint { hue, heat, spin, .. } = samples[1].point;
    let life = ease::lerp(LIFE_TICKS[0], LIFE_TICKS[1], heat);
    let life_left =
        samples.map(|sample| (1.0 - ((now.0 - sample.born.0) as f32 + between) / life).max(0.0));
    if life_left[1] == 0.0 {
        return;
    }
    // Segments fade by darkening and keep the lighter colour where they overlap, so no joint shows.
    let colour = pen.palette.hue(hue);
    let edge = colour.darker(0.75 - 0.5 * life_left[0]);
    let middle = colour
        .darker(0.7 * (1.0 - life_left[0]))
        .lighter((0.45 + 0.35 * heat) * life_left[0] * life_left[0] * life_left[0]);
    let ends = samples.map(|sample| sample.point.at);
    let radius = ease::lerp(RADIUS[0], RADIUS[1], heat);
    pen.stroke(
        ends,
        life_left.map(|life_left| radius * life_left),
        Paint::domed(edge, middle).lightening(),
    );

    if spin.abs() > 0.25 {
        let aside = (ends[1] - ends[0]).unit().perpendicular() * (spin * TWIST);
        let offset =
            |sample: Sample| aside * ease::wave((sample.born.0 % 3600) as f32 / TICKS_PER_TWIST);
        for side in [-1.0, 1.0] {
            let ends = samples.map(|sample| sample.point.at + offset(sample) * side);
            pen.stroke(
                ends,
                life_left.map(|life_left| 2.6 * life_left),
                Paint::domed(edge, middle).lightening(),
            );
        }
    }
}
