//! `blipcade export FILE OUT`

mod animation;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::TERM_SIGNALS;

use super::storage::open_replay;
use crate::effects::Look;
use crate::files::Draft;
use crate::games::Ticks;
use crate::games::display::FrameState;
use crate::geometry::Size;
use crate::raster::{self, Raster};
use crate::runs::Playback;
use crate::scene::Scene;
use animation::Animation;

const GIF_SIZE: Size = Size::new(640, 360);
const PNG_SIZE: Size = Size::new(1280, 720);

#[derive(clap::Args)]
pub struct Export {
    /// A .blip replay
    file: PathBuf,
    /// The .gif or .png to write
    out: PathBuf,
    /// Start at this second; for a .png, the moment to show [default: the start; for a .png, the end]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    from: Option<f64>,
    /// Stop at this second [default: the end]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    to: Option<f64>,
    /// In pixels [default: 640x360 for a .gif, 1280x720 for a .png]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Overwrite OUT if it exists
    #[arg(long)]
    force: bool,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds.is_finite() && seconds >= 0.0 => Ok(seconds),
        _ => Err("expected seconds from the start, such as 12 or 2.5"),
    }
}

#[derive(Clone, Copy)]
enum Format {
    Gif,
    Png,
}

impl Export {
    /// `outer_size` is a `--size` that was given before the command's name.
    pub(super) fn run(mut self, outer_size: Option<Size>) -> Result<()> {
        self.size = self.size.or(outer_size);
        let out = self.out.display();
        let format = match self.out.extension() {
            Some(ending) if ending.eq_ignore_ascii_case("gif") => Format::Gif,
            Some(ending) if ending.eq_ignore_ascii_case("png") => Format::Png,
            _ => bail!("{out}: the name must end in .gif or .png"),
        };
        let exists = self.out.symlink_metadata().is_ok();
        ensure!(self.force || !exists, "{out} exists; add --force to overwrite it");

        let mut playback = open_replay(&self.file)?;
        let length = playback.header().length.seconds();
        let from = self.from.unwrap_or(0.0);
        let to = self.to.unwrap_or(f64::INFINITY);
        ensure!(from <= length, "--from {from} is past the end of the run, at {length:.2} s");
        ensure!(from <= to, "--from {from} is after --to {to}");

        let written = write_file(&self.out, |file| match format {
            Format::Gif => {
                let size = self.size.unwrap_or(GIF_SIZE);
                write_gif(&mut playback, from, to.min(length), size, file)
            }
            Format::Png => {
                playback.seek(tick_at(self.from.unwrap_or(to)));
                write_png(&playback, self.size.unwrap_or(PNG_SIZE), file)
            }
        });
        written.with_context(|| format!("cannot write {out}"))
    }
}

/// Makes the file at `path` of what `fill` writes. An interruption leaves nothing behind.
fn write_file(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let draft = Draft::begin(path)?;
    {
        let mut buffered = BufWriter::new(&draft.file);
        fill(&mut buffered)?;
        buffered.flush()?;
    }
    // The commit uses a hidden file for a moment, and the program ends right after it anyway.
    ignore_interruptions()?;
    Ok(draft.commit()?)
}

fn ignore_interruptions() -> io::Result<()> {
    let never_read = Arc::default();
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&never_read))?;
    }
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, never_read)?;
    Ok(())
}

fn tick_at(seconds: f64) -> Ticks {
    Ticks((seconds * f64::from(Ticks::PER_SECOND)) as u32)
}

fn draw(playback: &Playback, between: f32, size: Size, scene: &mut Scene) {
    let show = playback.animated();
    let look = Look::default();
    show.draw_scene(
        scene,
        size,
        size.rect(),
        look,
        FrameState { between, ..FrameState::default() },
        None,
    );
}

fn write_png(playback: &Playback, size: Size, out: impl Write) -> Result<()> {
    let mut scene = Scene::default();
    draw(playback, 1.0, size, &mut scene);
    let mut encoder = png::Encoder::new(out, size.width, size.height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&raster::picture(&scene))?;
    Ok(writer.finish()?)
}

fn write_gif(
    playback: &mut Playback,
    from: f64,
    to: f64,
    size: Size,
    out: impl Write,
) -> Result<()> {
    let frames = (((to - from) * animation::FRAMES_PER_S).round() as u64).max(1);
    // The bar shows only if the standard error is a terminal.
    let progress = ProgressBar::new(frames)
        .with_style(ProgressStyle::with_template("{wide_bar} {percent:>3}%  {eta} left")?);
    let mut scene = Scene::default();
    let mut raster = Raster::default();
    let mut rgba = vec![0; size.area() * 4];
    let look = Look::default();
    let mut animation =
        Animation::begin(out, size, playback.game().background(look.palette), look.palette)?;
    playback.seek(tick_at(from));
    for frame in 0..frames {
        let seconds = from + frame as f64 / animation::FRAMES_PER_S;
        for _ in playback.at().0..tick_at(seconds).0 {
            playback.step(&mut |_| {});
        }
        let between_ticks = (seconds * f64::from(Ticks::PER_SECOND)).fract() as f32;
        draw(playback, between_ticks, size, &mut scene);
        let changed = raster.paint(&scene, &mut rgba);
        animation.add(&rgba, changed)?;
        progress.inc(1);
    }
    progress.finish_and_clear();
    animation.finish()
}
