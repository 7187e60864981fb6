//! Writes a part of a run as a GIF, a frame at a time.

use std::io::Write;
use std::ops::ControlFlow;

use super::budget::Budget;
use super::clip::{Clip, ClipRenderer, FRAMES_PER_S};
use super::delta::DeltaEncoder;
use super::error::ExportError;
use super::segment::Segment;
use crate::runs::Playback;

/// A frame's delay, position and size take this much of the file.
const FRAME_HEADER_BYTES: usize = 20;

/// Writes `clip`, in which only the effects go on past the end of the run.
///
/// After each frame `progress` gets the share that is done, up to 1. If it breaks, the result is
/// [`ExportError::Stopped`], and what was written is of no use.
pub fn write_gif(
    playback: &Playback,
    clip: Clip,
    out: impl Write,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<(), ExportError> {
    let side = |pixels: u32| u16::try_from(pixels).ok().filter(|&pixels| pixels > 0);
    let width = side(clip.size.width).ok_or(ExportError::Size(clip.size))?;
    let height = side(clip.size.height).ok_or(ExportError::Size(clip.size))?;
    let frames = clip.frames();
    let mut renderer = ClipRenderer::new(playback, clip);
    let mut lookahead = ClipRenderer::new(playback, clip);
    let mut segment = Segment::scan(&mut lookahead, 0, frames);
    let mut deltas = DeltaEncoder::new(clip.size);
    let mut budget = Budget::new(clip.size);

    let global_table = segment.palette.table();
    let mut encoder = gif::Encoder::new(out, width, height, &global_table)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut frame = 0;
    while frame < frames {
        renderer.draw_frame(frame);
        if !segment.includes(frame, renderer.scene()) {
            segment = Segment::scan(&mut lookahead, frame, frames);
        }
        let damage = renderer.paint();
        let mut picture = deltas.advance(renderer.pixels(), &damage, &mut segment);
        picture.palette = Some(segment.palette.table()).filter(|table| *table != global_table);
        picture.make_lzw_pre_encoded();

        let table_bytes = picture.palette.as_ref().map_or(0, Vec::len);
        let frames_to_pay = budget.spend(FRAME_HEADER_BYTES + table_bytes + picture.buffer.len());
        // The last frame is never skipped: it is the moment that the clip is about.
        let until_last = frames - 1 - frame;
        let frames_shown = frames_to_pay.min(until_last).max(1);
        picture.delay = (frames_shown * 100 / FRAMES_PER_S) as u16;
        encoder.write_lzw_pre_encoded_frame(&picture)?;
        frame += frames_shown;
        if progress(frame as f32 / frames as f32).is_break() {
            return Err(ExportError::Stopped);
        }
    }
    Ok(encoder.into_inner()?.flush()?)
}
