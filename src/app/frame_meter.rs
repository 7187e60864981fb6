//! The F3 display: frame rate, a graph of frame times, and where the time goes.

use std::collections::VecDeque;
use std::time::Duration;

use super::ui::MARGIN;
use crate::geometry::{Rect, vec2};
use crate::messages::{Text, text};
use crate::scene::{Align, Hue, Pen, TextStyle, wrap};

const FRAMES: usize = 120;
const GRAPH_HEIGHT: f32 = 68.0;
const GRAPH_MS: f32 = 34.0;
const BAR_WIDTH: f32 = 4.0;
/// A longer gap is a rest, not a slow frame.
const REST: Duration = Duration::from_millis(250);

/// The time that one frame spent on each of its steps.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameCost {
    pub simulate: Duration,
    pub draw: Duration,
    pub present: Duration,
}

#[derive(Default)]
pub struct FrameMeter {
    pub adapter: String,
    visible: bool,
    last: Duration,
    /// The time since the frame before, and the cost.
    frames: VecDeque<(Duration, FrameCost)>,
}

impl FrameMeter {
    pub fn toggle(&mut self) {
        self.visible = !self.visible;
        self.frames = VecDeque::with_capacity(FRAMES);
    }

    pub fn add(&mut self, now: Duration, cost: FrameCost) {
        let gap = now.saturating_sub(std::mem::replace(&mut self.last, now));
        if self.visible && gap < REST {
            if self.frames.len() == FRAMES {
                self.frames.pop_front();
            }
            self.frames.push_back((gap, cost));
        }
    }

    fn mean_ms(&self, part: impl Fn(&(Duration, FrameCost)) -> Duration) -> f32 {
        1000.0 * self.frames.iter().map(part).sum::<Duration>().as_secs_f32()
            / self.frames.len().max(1) as f32
    }

    pub fn draw(&self, pen: &mut Pen) {
        if !self.visible {
            return;
        }
        let palette = pen.palette;
        let width = FRAMES as f32 * BAR_WIDTH;
        let rows = 4 + wrap(&self.adapter, width).count();
        let inside =
            Rect::new(MARGIN, 110.0, width, GRAPH_HEIGHT + rows as f32 * TextStyle::LINE + 4.0);
        pen.block(inside.grown(12.0), palette.panel.faded(0.9));
        for (place, (gap, _)) in self.frames.iter().enumerate() {
            let height = (1000.0 * gap.as_secs_f32() / GRAPH_MS).min(1.0) * GRAPH_HEIGHT;
            let corner = inside.min + vec2(place as f32 * BAR_WIDTH, GRAPH_HEIGHT - height);
            pen.block(
                Rect::new(corner.x, corner.y, BAR_WIDTH / 2.0, height),
                palette.hue(Hue::Mint),
            );
        }

        let mut at = inside.min + vec2(0.0, GRAPH_HEIGHT - 10.0);
        let mut line = |text: Text| {
            at.y += TextStyle::LINE;
            pen.text(at, TextStyle::body(palette.text).aligned(Align::Left), text);
        };
        match self.mean_ms(|frame| frame.0) {
            0.0 => line(text!("meter-at-rest")),
            gap => line(text!(
                "meter-rate",
                rate = (1000.0 / gap).round() as u32,
                ms = format!("{gap:.1}")
            )),
        }
        line(text!(
            "meter-simulate",
            ms = format!("{:6.3}", self.mean_ms(|frame| frame.1.simulate))
        ));
        line(text!("meter-draw", ms = format!("{:6.3}", self.mean_ms(|frame| frame.1.draw))));
        line(text!("meter-present", ms = format!("{:6.3}", self.mean_ms(|frame| frame.1.present))));
        wrap(&self.adapter, width).for_each(|part| line(part.into()));
    }
}
