//! Writes one moment of a run as a PNG.

use std::io::Write;

use super::clip::{draw, tick_at};
use super::error::ExportError;
use crate::effects::Look;
use crate::geometry::Size;
use crate::raster;
use crate::runs::Playback;
use crate::scene::Scene;

/// Writes the run as it stands `at_s` seconds in, or at its end if that is sooner.
pub fn write_png(
    playback: &mut Playback,
    at_s: f64,
    size: Size,
    look: Look,
    out: impl Write,
) -> Result<(), ExportError> {
    playback.seek(tick_at(at_s));
    let mut scene = Scene::default();
    draw(playback, 1.0, size, look, &mut scene);
    let mut encoder = png::Encoder::new(out, size.width, size.height);
    encoder.set_color(png::ColorType::Rgba);
    // The default level takes three times as long over the dither, to save a fifth.
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&raster::picture(&scene))?;
    Ok(writer.finish()?)
}
