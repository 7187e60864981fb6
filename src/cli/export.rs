//! `blipcade export FILE OUT`

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::TERM_SIGNALS;

use super::storage::open_replay;
use crate::effects::Look;
use crate::export::{self, Clip};
use crate::files::Draft;
use crate::geometry::Size;
use crate::runs::Playback;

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

        let look = Look::default();
        let written = write_file(&self.out, |file| match format {
            Format::Gif => {
                let size = self.size.unwrap_or(Clip::USUAL_SIZE);
                let clip = Clip { from_s: from, to_s: to.min(length), size, look };
                write_gif(&playback, clip, file)
            }
            Format::Png => {
                let size = self.size.unwrap_or(PNG_SIZE);
                Ok(export::write_png(&mut playback, self.from.unwrap_or(to), size, look, file)?)
            }
        });
        written.with_context(|| format!("cannot write {out}"))
    }
}

/// Saves what `fill` writes as the file at `path`. An interruption leaves nothing behind.
fn write_file(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let draft = Draft::begin(path)?;
    {
        let mut buffered = BufWriter::new(&draft.file);
        fill(&mut buffered)?;
        buffered.flush()?;
    }
    // An interruption now would leave the commit's hidden file behind. The program is about to end.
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

/// Shows a progress bar, if the standard error is a terminal.
fn write_gif(playback: &Playback, clip: Clip, out: impl Write) -> Result<()> {
    const STEPS: f32 = 1000.0;
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {eta} left")?;
    let bar = ProgressBar::new(STEPS as u64).with_style(style);
    let written = export::write_gif(playback, clip, out, |share| {
        bar.set_position((share * STEPS) as u64);
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    Ok(written?)
}
