//! Times painters on a machine that has other things to do.

use std::hint::black_box;

use blipcade::geometry::Size;
use cpu_time::ThreadTime;

/// How often a single piece of work is timed.
pub const TRIES: usize = 20;

pub trait Painter {
    /// Work for a frame that is given for free.
    fn prepare(&mut self, _frame: usize) {}
    /// Paints one of the frames that it was made with.
    fn paint(&mut self, frame: usize);
    fn rgba(&self) -> &[u8];
}

/// For each frame but the first, which has none before it, the least microseconds of any pass.
pub struct Times(Vec<f64>);

impl Times {
    pub fn new(frames: usize) -> Self {
        Self(vec![f64::INFINITY; frames - 1])
    }

    pub fn add_pass(&mut self, painter: &mut dyn Painter) {
        painter.prepare(0);
        painter.paint(0);
        for (frame, least) in (1..).zip(&mut self.0) {
            painter.prepare(frame);
            *least = least.min(microseconds(|| painter.paint(frame)));
            black_box(painter.rgba());
        }
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    pub fn worst(&self) -> f64 {
        self.0.iter().copied().fold(0.0, f64::max)
    }
}

/// The least microseconds that `work` takes in a number of tries.
pub fn least(mut work: impl FnMut()) -> f64 {
    (0..TRIES).map(|_| microseconds(&mut work)).fold(f64::INFINITY, f64::min)
}

/// Processor time: by the wall clock, a busy machine would slow long frames more than short ones.
pub fn microseconds(work: impl FnOnce()) -> f64 {
    let began = ThreadTime::now();
    work();
    began.elapsed().as_secs_f64() * 1e6
}

/// The microseconds that it takes to set every pixel of a buffer.
pub fn fill(size: Size) -> f64 {
    let mut pixels = vec![0_u32; size.area()];
    least(|| black_box(&mut pixels).fill(black_box(0xff12_3456)))
}
