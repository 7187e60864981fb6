//! Saves clips, and shows files in the desktop's file manager.

use std::io;
use std::ops::ControlFlow;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::source::RunSource;
use super::task::Task;
use super::worker::{Wait, Waker};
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
    saving: Option<Saving>,
    /// The last clip that was saved, with the run that it shows.
    last_clip: Option<(RunId, PathBuf)>,
    /// The file whose folder is being opened.
    showing: Option<(PathBuf, Task<io::Result<()>>)>,
}

struct Saving {
    percent: Arc<AtomicU32>,
    task: Task<anyhow::Result<(RunId, PathBuf)>>,
}

impl Sharing {
    /// Clips go to `folder`.
    pub fn new(folder: PathBuf, open_folder: FolderOpener, wake: Waker) -> Self {
        Self { folder, open_folder, wake, saving: None, last_clip: None, showing: None }
    }

    /// Starts on a GIF of the seconds before `moment`, unless one is being saved already.
    pub fn save_clip(&mut self, source: RunSource, moment: Ticks, look: Look) {
        if self.saving.is_some() {
            return;
        }
        let percent = Arc::new(AtomicU32::new(0));
        let shared_percent = percent.clone();
        let wake = self.wake.clone();
        let report = move |share: f32| {
            let now = (100.0 * share) as u32;
            if shared_percent.swap(now, Ordering::Relaxed) != now {
                wake();
            }
        };
        let folder = self.folder.clone();
        let language = Language::spoken();
        let work = move || language.say(|| write_clip(source, moment, look, &folder, report));
        self.saving = Some(Saving { percent, task: Task::start(&self.wake, work) });
    }

    /// How much of the clip that is being saved is done.
    pub fn percent_saved(&self) -> Option<u32> {
        Some(self.saving.as_ref()?.percent.load(Ordering::Relaxed))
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

    /// Tells the player what has come of it. It never waits for a file manager.
    pub fn update(&mut self, wait: Wait, notices: &mut Notices) {
        if let Some((file, task)) = &self.showing
            && let Some(Err(cause)) = task.outcome(Wait::No)
        {
            let file = file.as_path();
            // The cause is a command line and its status, which would tell a player nothing.
            notices.log(|| text!("file-fault", file = file, cause = cause.to_string()));
            notices.answer(Tone::Warning, &text!("folder-not-opened", file = file));
        }
        let Some(outcome) = self.saving.as_ref().and_then(|it| it.task.outcome(wait)) else {
            return;
        };
        self.saving = None;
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
    source: RunSource,
    moment: Ticks,
    look: Look,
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
