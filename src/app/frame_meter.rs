//! The F3 display: frame rate, a graph of frame times, and where the time goes.

use std::collections::VecDeque;
use std::time::Duration;

use super::ui::{Cell, Column, MARGIN, surface};
use crate::geometry::{Rect, vec2};
use crate::messages::text;
use crate::scene::{Align, Hue, Pen, TextStyle, wrap};

/// How many of the latest frames are shown.
const FRAMES: usize = 120;
const GRAPH_HEIGHT: f32 = 68.0;
/// The frame time at the top of the graph.
const GRAPH_MS: f32 = 34.0;
/// A frame that takes longer has missed a refresh at 60 Hz.
const SLOW_MS: f32 = 18.0;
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

struct Sample {
    /// The time since the frame before.
    interval: Duration,
    cost: FrameCost,
}

#[derive(Default)]
pub struct FrameMeter {
    pub adapter: String,
    visible: bool,
    last_frame_at: Duration,
    frames: VecDeque<Sample>,
}

impl FrameMeter {
    pub fn toggle(&mut self) {
        self.visible = !self.visible;
        self.frames = VecDeque::with_capacity(FRAMES);
    }

    pub fn add(&mut self, now: Duration, cost: FrameCost) {
        let interval = now.saturating_sub(self.last_frame_at);
        self.last_frame_at = now;
        if self.visible && interval < REST {
            if self.frames.len() == FRAMES {
                self.frames.pop_front();
            }
            self.frames.push_back(Sample { interval, cost });
        }
    }

    fn mean_ms(&self, part: impl Fn(&Sample) -> Duration) -> f32 {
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
        let inside = Rect::new(
            MARGIN + 16.0,
            144.0,
            width,
            GRAPH_HEIGHT + rows as f32 * TextStyle::LINE + 4.0,
        );
        surface::draw_panel(pen, inside.grown(16.0));
        for ms in [0.0, SLOW_MS] {
            let y = inside.min.y + GRAPH_HEIGHT * (1.0 - ms / GRAPH_MS);
            pen.block(Rect::new(inside.min.x, y, width, 1.0), palette.line);
        }
        for (index, frame) in self.frames.iter().enumerate() {
            let ms = 1000.0 * frame.interval.as_secs_f32();
            let height = (ms / GRAPH_MS).min(1.0) * GRAPH_HEIGHT;
            let corner = inside.min + vec2(index as f32 * BAR_WIDTH, GRAPH_HEIGHT - height);
            pen.block(
                Rect::new(corner.x, corner.y, BAR_WIDTH / 2.0, height),
                palette.hue(if ms > SLOW_MS { Hue::Coral } else { Hue::Mint }),
            );
        }

        let corner = inside.min + vec2(0.0, GRAPH_HEIGHT + 6.0);
        self.draw_figures(pen, Column { corner, width });
    }

    fn draw_figures(&self, pen: &mut Pen, mut column: Column) {
        let palette = pen.palette;
        let width = column.width;
        let mut line = |cells: &[Cell]| {
            let row = column.tight_row(TextStyle::LINE);
            cells.iter().for_each(|cell| cell.draw(pen, row, palette.text, palette.dim));
        };
        let rate = match self.mean_ms(|frame| frame.interval) {
            0.0 => text!("meter-at-rest"),
            gap => {
                text!("meter-rate", rate = (1000.0 / gap).round() as u32, ms = format!("{gap:.1}"))
            }
        };
        line(&[Cell::bold(0.0, Align::Left, rate)]);
        for (name, ms) in [
            (text!("meter-simulate"), self.mean_ms(|frame| frame.cost.simulate)),
            (text!("meter-draw"), self.mean_ms(|frame| frame.cost.draw)),
            (text!("meter-present"), self.mean_ms(|frame| frame.cost.present)),
        ] {
            let time = text!("meter-time", ms = format!("{ms:.3}"));
            line(&[Cell::plain(0.0, Align::Left, name), Cell::bold(width, Align::Right, time)]);
        }
        for part in wrap(&self.adapter, width) {
            line(&[Cell::plain(0.0, Align::Left, part.into())]);
        }
    }
}
