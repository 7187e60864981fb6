//! Every screen, and what stored runs look and sound like, against references in `pictures/`.
//!
//! A few screens are kept as PNG files. All else is kept as a CRC-32, one to a line. A failing test
//! lists every difference, and writes the new pictures to `target/tmp/pictures/`. Look at them, and
//! if the change is meant, run with `BLESS=1` to make them the references.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use blipcade::effects::{Intensity, Look};
use blipcade::games::display::FrameState;
use blipcade::games::{Game, Ticks};
use blipcade::geometry::Size;
use blipcade::raster::{self, Raster};
use blipcade::runs::Playback;
use blipcade::scene::{Scene, Theme};
use crc32fast::Hasher;

use crate::{sights, stored};

const SIZE: Size = Size::new(640, 360);
const SCREENS_KEPT_AS_PNG: [&str; 8] =
    ["arena", "home", "map", "pong-ready", "score-run", "snake", "stage-clear", "versus"];
/// What the clears of the stages do not show: the other modes, losses, and the aim guide.
const OTHER_RUNS: [&str; 15] = [
    "arena-1p-1r-easy-slow-open",
    "arena-3p-0r-normal-fast-rooms",
    "assist-all",
    "assist-lives-snake",
    "collect-2",
    "pong-2",
    "rally-1",
    "rally-score-casual-11",
    "rally-smash-2-8-lost",
    "rally-stage-3-8-lost",
    "snake-fast-rooms",
    "snake-stage-3-8-lost",
    "versus-stage-1-6-lost",
    "versus-to-5-hard",
    "versus-to-5-human",
];
/// Shorter than nearly every effect, and out of step with the beats of the games.
const FRAME_GAP_TICKS: u32 = 79;
/// How long after an event its sparks and banners are in full view.
const EFFECT_TICKS: i32 = 24;

pub fn write_png(path: &Path, scene: &Scene) {
    let size = scene.size();
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), size.width, size.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&raster::picture(scene)).unwrap();
}

fn read_png(path: &Path) -> Vec<u8> {
    let file = BufReader::new(File::open(path).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut rgba).unwrap();
    rgba
}

fn reference_path(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tests/pictures").join(file)
}

fn is_blessing() -> bool {
    std::env::var_os("BLESS").is_some_and(|value| value == "1")
}

/// Compares things with one file of hashes, and collects all the differences.
struct References {
    file: PathBuf,
    expected: BTreeMap<String, String>,
    found: BTreeMap<String, String>,
    differences: Vec<String>,
}

impl References {
    fn open(file: &str) -> Self {
        let file = reference_path(file);
        let text = fs::read_to_string(&file).unwrap();
        let lines = text.lines().filter_map(|line| line.split_once(' '));
        let expected = lines.map(|(name, hash)| (name.to_owned(), hash.to_owned())).collect();
        Self { file, expected, found: BTreeMap::new(), differences: Vec::new() }
    }

    /// Notes a hash, and says whether it is the expected one.
    fn note(&mut self, name: &str, hash: u32) -> bool {
        let hash = format!("{hash:08x}");
        let is_expected = self.expected.get(name) == Some(&hash);
        assert!(self.found.insert(name.to_owned(), hash).is_none(), "{name} comes twice");
        is_expected
    }

    fn check_hash(&mut self, name: &str, hash: Hasher) {
        if !self.note(name, hash.finalize()) {
            self.differences.push(format!("{name} differs"));
        }
    }

    fn check_picture(&mut self, name: &str, scene: &Scene) {
        if !self.note(name, crc32fast::hash(&raster::picture(scene))) {
            self.report_picture(name, scene);
        }
    }

    fn check_png(&mut self, name: &str, scene: &Scene) {
        let reference = reference_path(&format!("{name}.png"));
        if raster::picture(scene) != read_png(&reference) {
            self.report_picture(name, scene);
            if is_blessing() {
                write_png(&reference, scene);
            }
        }
    }

    fn report_picture(&mut self, name: &str, scene: &Scene) {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pictures");
        fs::create_dir_all(&folder).unwrap();
        let file = folder.join(format!("{name}.png"));
        write_png(&file, scene);
        self.differences.push(format!("{name} is now {}", file.display()));
    }

    fn finish(mut self) {
        let gone = self.expected.keys().filter(|&name| !self.found.contains_key(name));
        self.differences.extend(gone.map(|name| format!("{name} is gone")));
        if is_blessing() {
            let lines = self.found.iter().map(|(name, hash)| format!("{name} {hash}\n"));
            fs::write(&self.file, String::from_iter(lines)).unwrap();
        } else {
            assert!(self.differences.is_empty(), "{}", self.differences.join("\n"));
        }
    }
}

#[test]
fn every_screen_matches_its_reference_picture() {
    let mut references = References::open("screens.txt");
    sights::every_screen(SIZE, |name, player| {
        if SCREENS_KEPT_AS_PNG.contains(&name) {
            references.check_png(name, &player.scene());
        } else {
            references.check_picture(name, &player.scene());
        }
    });
    references.finish();
}

fn runs() -> impl Iterator<Item = (String, Playback)> {
    let others = OTHER_RUNS.into_iter().map(|name| (name.to_owned(), stored::open(name)));
    stored::every_stage().chain(others).chain(stored::superseded())
}

fn draw(playback: &Playback, look: Look, ghost: Option<&dyn Game>, scene: &mut Scene) {
    let frame = FrameState { between: 0.5, ..FrameState::default() };
    playback.animated().draw_scene(scene, SIZE, SIZE.rect(), look, frame, ghost);
}

/// Plays on from `moment` until a score changes, and then until that event's effects are in view.
fn go_to_event_after(playback: &mut Playback, moment: Ticks) {
    playback.seek(moment);
    let scores = playback.game().standing().scores;
    while !playback.has_ended() && playback.game().standing().scores == scores {
        playback.step(&mut |_| {});
    }
    for _ in 0..EFFECT_TICKS {
        playback.step(&mut |_| {});
    }
}

/// A hash of three frames a second, from the start of a run until a second after its end.
fn hash_of_frames(playback: &mut Playback) -> Hasher {
    let mut hash = Hasher::new();
    let mut scene = Scene::default();
    let mut raster = Raster::default();
    let mut rgba = vec![0; SIZE.area() * 4];
    for tick in 0..playback.header().length.0 + Ticks::PER_SECOND {
        if tick.is_multiple_of(FRAME_GAP_TICKS) {
            draw(playback, Look::default(), None, &mut scene);
            raster.paint(&scene, &mut rgba);
            hash.update(&rgba);
        }
        playback.step(&mut |_| {});
    }
    hash
}

#[test]
fn stored_runs_match_their_reference_pictures() {
    let mut references = References::open("runs.txt");
    let mut scene = Scene::default();
    let bold = Look { is_bold: true, ..Look::new(Theme::HighContrast, Intensity::Reduced) };
    for (name, mut playback) in runs() {
        references.check_hash(&format!("{name}.frames"), hash_of_frames(&mut playback));

        let third = playback.header().length.0 / 3;
        go_to_event_after(&mut playback, Ticks(third));
        draw(&playback, Look::default(), None, &mut scene);
        references.check_picture(&format!("{name}.early"), &scene);

        let ghost = playback.game().duplicate();
        go_to_event_after(&mut playback, Ticks(2 * third));
        draw(&playback, bold, Some(&*ghost), &mut scene);
        references.check_picture(&format!("{name}.late-bold-with-ghost"), &scene);
    }
    references.finish();
}

/// The hash covers each sound with its tick, and the ticks at which the music changes.
#[test]
fn stored_runs_make_their_reference_sounds() {
    let mut references = References::open("sounds.txt");
    for (name, mut playback) in runs() {
        let mut hash = Hasher::new();
        let mut music = None;
        while !playback.has_ended() {
            let tick = playback.at().0;
            playback.step(&mut |sound| {
                let (sfx, step, pan, volume) = (sound.sfx, sound.step, sound.pan, sound.volume);
                hash.update(format!("{tick} {sfx:?} {step} {pan} {volume}\n").as_bytes());
            });
            if playback.game().music() != music {
                music = playback.game().music();
                hash.update(format!("{tick} music\n").as_bytes());
            }
        }
        references.check_hash(&name, hash);
    }
    references.finish();
}
