//! Saves clips, and shows files in the desktop's file manager.

use std::io;
use std::ops::ControlFlow;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::source::RunSource;
use super::task::Task;
use super::worker::{Wait, Waker, Worker};
use crate::app::notices::{Notices, Tone};
use crate::effects::Look;
use crate::export::{self, Clip};
use crate::files;
use crate::games::Ticks;
use crate::messages::{Language, Text, text};
use crate::runs::RunId;

const CLIP_SECONDS: f64 = 10.0;
/// What is shown after the end of a run, so that its last event plays out.
const AFTERMATH_SECONDS: f64 = 0.8;

/// Opens a folder on the desktop. It may not return until the file manager is closed.
pub type FolderOpener = fn(&Path) -> io::Result<()>;

pub struct Sharing {
    folder: PathBuf,
    open_folder: FolderOpener,
    wake: Waker,
    /// One thread makes all clips, so that it loads a language's messages only once.
    clip_writer: Worker<ClipJob, anyhow::Result<(RunId, PathBuf)>>,
    /// How much of the latest clip is done.
    percent: Arc<AtomicU32>,
    /// The last clip that was saved, with the run that it shows.
    last_clip: Option<(RunId, PathBuf)>,
    /// The file whose folder is being opened.
    showing: Option<(PathBuf, Task<io::Result<()>>)>,
}

struct ClipJob {
    source: RunSource,
    moment: Ticks,
    look: Look,
    language: Language,
}

impl Sharing {
    /// Clips go to `folder`.
    pub fn new(folder: PathBuf, open_folder: FolderOpener, wake: Waker) -> Self {
        let percent = Arc::new(AtomicU32::new(0));
        let shared_percent = percent.clone();
        let wake_on_progress = wake.clone();
        let report = move |share: f32| {
            let now = (100.0 * share) as u32;
            if shared_percent.swap(now, Ordering::Relaxed) != now {
                wake_on_progress();
            }
        };
        let target = folder.clone();
        let clip_writer = Worker::start(wake.clone(), move |job: ClipJob| {
            job.language.speak();
            write_clip(job, &target, &report)
        });
        Self { folder, open_folder, wake, clip_writer, percent, last_clip: None, showing: None }
    }

    /// Starts on a GIF of the seconds before `moment`, unless one is being saved already.
    pub fn save_clip(&mut self, source: RunSource, moment: Ticks, look: Look) {
        if self.clip_writer.is_idle() {
            self.percent.store(0, Ordering::Relaxed);
            self.clip_writer.ask(ClipJob { source, moment, look, language: Language::spoken() });
        }
    }

    /// How much of the clip that is being saved is done.
    pub fn percent_saved(&self) -> Option<u32> {
        (!self.clip_writer.is_idle()).then(|| self.percent.load(Ordering::Relaxed))
    }

    /// The run's newest clip, if it was the last to be saved.
    fn clip_of(&self, run: RunId) -> Option<&Path> {
        let (_, clip) = self.last_clip.as_ref().filter(|(shown, _)| *shown == run)?;
        Some(clip)
    }

    /// The label of the button that calls [`Self::show_file`].
    pub fn show_label(&self, run: RunId) -> Text {
        if self.clip_of(run).is_some() { text!("show-clip") } else { text!("show-file") }
    }

    /// Opens the folder of the run's newest clip if it has one, or else of its own `file`.
    pub fn show_file(&mut self, run: RunId, file: Option<&Path>, notices: &mut Notices) {
        let Some(file) = self.clip_of(run).or(file) else {
            return notices.answer(Tone::Warning, &text!("not-saved"));
        };
        let file = match file.metadata().and_then(|_| path::absolute(file)) {
            Ok(file) => file,
            Err(cause) => {
                let fault = || text!("file-fault", file = file, cause = cause.to_string());
                return answer_and_log(notices, Tone::Warning, fault);
            }
        };
        notices.answer(Tone::Good, &text!("file-is-at", file = file.as_path()));
        let folder = file.parent().unwrap_or(&file).to_owned();
        let open_folder = self.open_folder;
        self.showing = Some((file, Task::start(&self.wake, move || open_folder(&folder))));
    }

    /// Reports finished work to the player. It never waits for a file manager.
    pub fn update(&mut self, wait: Wait, notices: &mut Notices) {
        if let Some((file, task)) = &self.showing
            && let Some(Err(cause)) = task.outcome(Wait::No)
        {
            let file = file.as_path();
            // The cause is a command line and its status, which would tell a player nothing.
            notices.log(|| text!("file-fault", file = file, cause = cause.to_string()));
            notices.answer(Tone::Warning, &text!("folder-not-opened", file = file));
        }
        let Some(outcome) = self.clip_writer.next_report(wait) else {
            return;
        };
        match outcome {
            Ok((run, file)) => {
                answer_and_log(notices, Tone::Good, || text!("clip-saved", file = file.as_path()));
                self.last_clip = Some((run, file));
            }
            Err(cause) => answer_and_log(notices, Tone::Warning, || {
                text!("clip-not-saved", folder = self.folder.as_path(), cause = cause.to_string())
            }),
        }
    }
}

fn answer_and_log(notices: &mut Notices, tone: Tone, message: impl Fn() -> Text) {
    notices.log(&message);
    notices.answer(tone, &message());
}

fn write_clip(
    ClipJob { source, moment, look, .. }: ClipJob,
    folder: &Path,
    report: impl Fn(f32),
) -> anyhow::Result<(RunId, PathBuf)> {
    let playback = source.open()?;
    let header = playback.header();
    // In the first second there is nothing to look back on, so the clip is of the run's opening.
    let is_at_start = moment < Ticks::from_seconds(1);
    let end_s = if is_at_start { CLIP_SECONDS } else { moment.seconds() };
    let length_s = header.length.seconds();
    let to_s = if end_s >= length_s { length_s + AFTERMATH_SECONDS } else { end_s };
    let clip = Clip { from_s: (to_s - CLIP_SECONDS).max(0.0), to_s, size: Clip::USUAL_SIZE, look };

    let mut gif = Vec::new();
    export::write_gif(&playback, clip, &mut gif, |share| {
        report(share);
        ControlFlow::Continue(())
    })?;
    let date = header.date.strftime("%Y%m%d-%H%M%S");
    let stem = format!("blipcade-{}-{date}", header.setup.mode.name);
    Ok((header.id(), files::write_new(folder, &stem, "gif", &gif)?))
}
