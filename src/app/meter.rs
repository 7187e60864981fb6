//! The F3 display: frame rate, a graph of frame times, and where the time goes.

use std::collections::VecDeque;
use std::time::Duration;

use super::ui::MARGIN;
use crate::geometry::{Rect, vec2};
use crate::scene::{Align, Hue, Lettering, Pen, wrap};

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
pub struct Meter {
    pub adapter: String,
    visible: bool,
    last: Duration,
    /// The time since the frame before, and the cost.
    frames: VecDeque<(Duration, FrameCost)>,
}

impl Meter {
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
        let (palette, width) = (pen.palette, FRAMES as f32 * BAR_WIDTH);
        let rows = 4 + wrap(&self.adapter, width).count();
        let inside =
            Rect::new(MARGIN, 110.0, width, GRAPH_HEIGHT + rows as f32 * Lettering::LINE + 4.0);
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
        let mut line = |text: std::fmt::Arguments| {
            at.y += Lettering::LINE;
            pen.text(at, Lettering::body(palette.text).aligned(Align::Left), text);
        };
        match self.mean_ms(|frame| frame.0) {
            0.0 => line(format_args!("at rest")),
            gap => line(format_args!("{:.0} frames/s, {gap:.1} ms apart", 1000.0 / gap)),
        }
        line(format_args!("simulate {:6.3} ms", self.mean_ms(|frame| frame.1.simulate)));
        line(format_args!("draw     {:6.3} ms", self.mean_ms(|frame| frame.1.draw)));
        line(format_args!("present  {:6.3} ms", self.mean_ms(|frame| frame.1.present)));
        wrap(&self.adapter, width).for_each(|part| line(format_args!("{part}")));
    }
}
