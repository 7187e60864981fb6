//! Everything but painting, on small and large inputs. Each figure is the best of a few tries.

#[expect(dead_code, reason = "the tests use the other bots")]
#[path = "../tests/bots.rs"]
mod bots;
#[expect(dead_code, reason = "the tests use the rest of the driver")]
#[path = "../tests/driver.rs"]
mod driver;
#[expect(dead_code, reason = "the tests use the other runs")]
#[path = "../tests/stored.rs"]
mod stored;

use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use blipcade::app::Opening;
use blipcade::games::{Game, MODES, TickInput, Ticks, all_setups};
use blipcade::geometry::{Rng, Size};
use blipcade::raster::Raster;
use blipcade::runs::{Folder, Playback, Run};
use blipcade::scene::Scene;
use blipcade::settings::Key;
use blipcade::sound::{Mix, Mixer, Music, MusicTheme, Sfx};
use driver::{Driver, setup, stored_replay};
use tempfile::TempDir;

fn once(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

fn best(mut work: impl FnMut()) -> Duration {
    (0..3).map(|_| once(&mut work)).min().unwrap()
}

fn report(what: &str, time: Duration, remark: &str) {
    println!("{what:<64}{:>11.3} ms  {remark}", time.as_secs_f64() * 1000.0);
}

/// The built program, from start to exit.
fn command(folder: &Path, words: &str) -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_blipcade"));
    command.current_dir(folder).args(words.split(' ')).stdout(Stdio::null());
    best(|| assert!(command.status().unwrap().success()))
}

fn times_real(played: f64, took: Duration) -> String {
    format!("{:.0}x real time", played / took.as_secs_f64())
}

fn rules() {
    for mode in MODES {
        let mut playback = Playback::open(&stored_replay(mode.name)).unwrap();
        let header = *playback.header();
        let inputs = Vec::from_iter((0..).map_while(|at| playback.input_at(Ticks(at))));
        let time = best(|| {
            let mut game = header.setup.start(header.seed);
            inputs.iter().for_each(|&input| game.tick(input));
            black_box(game);
        });
        let rate = inputs.len() as f64 / time.as_secs_f64() / 1e6;
        report(
            &format!("rules: {}, {}", mode.name, header.length),
            time,
            &format!("{rate:.0} million ticks/s"),
        );
    }
}

/// Times the `verify` command on a run, and seeks in it.
fn verify_and_seek(folder: &Path, name: &str, run: Run) -> Playback {
    let length = run.header.length;
    let bytes = run.to_bytes();
    std::fs::write(folder.join("run.blip"), &bytes).unwrap();
    let time = command(folder, "verify run.blip");
    let what = format!("verify: {name}, {length}, {} KB", bytes.len().div_ceil(1000));
    report(&what, time, &times_real(length.seconds(), time));

    let mut playback = Playback::new(run.into()).unwrap();
    let mut rng = Rng::new(1);
    let mut seek_to = |moment| {
        playback.seek(Ticks(0));
        once(|| playback.seek(moment))
    };
    let moments = (0..100).map(|_| Ticks(rng.below(length.0 as usize) as u32));
    let slowest = moments.map(|moment| seek_to(moment).min(seek_to(moment))).max().unwrap();
    report(&format!("slowest of 100 seeks: {name}, {length}"), slowest, "");
    playback
}

/// Each mode's demo for up to an hour, and the slowest rules that there are.
fn every_mode(folder: &Path) {
    let hardest = ["arena skill=hard", "arena skill=hard speed=fast maze=rooms"];
    for words in MODES.iter().map(|mode| mode.name).chain(hardest) {
        verify_and_seek(folder, words, bots::demo(setup(words), 1, Ticks::from_seconds(3600)));
    }
}

/// Paints frames as the window would.
#[derive(Default)]
struct Screen {
    scene: Scene,
    raster: Raster,
    rgba: Vec<u8>,
}

impl Screen {
    /// Lets one frame's time pass, and gives what that frame took.
    fn frame(&mut self, player: &mut Driver) -> Duration {
        self.rgba.resize(player.size.area() * 4, 0);
        once(|| {
            player.wait(1.0 / 120.0);
            player.app.draw(&mut self.scene);
            self.raster.paint(&self.scene, &mut self.rgba);
        })
    }
}

fn long_runs(folder: &Path) {
    for (mode, seconds) in [("pong", 60), ("pong", 36_000), ("rally", 60), ("rally", 36_000)] {
        let setup = setup(mode);
        // Following the ball exactly, neither ever loses it.
        let follow = |game: &(dyn Game + 'static), at: Ticks| {
            (at < Ticks::from_seconds(seconds))
                .then(|| TickInput::paddle(game.focus().x + (at.0 / 700 % 9) as f32 - 4.0))
        };
        let run = bots::record(&mut *setup.start(1), setup, 1, follow);
        let length = run.header.length;
        let playback = verify_and_seek(folder, mode, run);

        let mut player = Driver::open(Opening::Watch(Box::new(playback)), TempDir::new().unwrap());
        player.tap(&[Key::End, Key::T]);
        player.point(0.0, 0.0);
        let mut screen = Screen::default();
        let mut last = Duration::ZERO;
        while !player.title().contains("over") {
            last = screen.frame(&mut player);
        }
        report(&format!("frame at game over: {mode}, {length}"), last, "");
        player.app.close().unwrap();
    }
}

fn exports(folder: &Path) {
    std::fs::copy(stored_replay("rally"), folder.join("rally.blip")).unwrap();
    for (seconds, size) in
        [(10, Size::new(640, 360)), (120, Size::new(640, 360)), (10, Size::new(1920, 1080))]
    {
        let time = command(
            folder,
            &format!("export rally.blip out.gif --force --to {seconds} --size {size}"),
        );
        report(
            &format!("export: {seconds} s of GIF at {size}"),
            time,
            &times_real(seconds.into(), time),
        );
    }
    report("export: a PNG", command(folder, "export rally.blip out.png --force"), "");
}

fn listings() {
    for count in [10, 10_000, 100_000] {
        let folder = TempDir::new().unwrap();
        let setups = all_setups();
        let runs = Folder::under(folder.path());
        std::fs::create_dir(runs.path()).unwrap();
        for seed in 0..count {
            let run = bots::demo(setups[seed % setups.len()], seed as u64, Ticks(500));
            std::fs::write(runs.path().join(format!("{seed}.blip")), run.to_bytes()).unwrap();
        }
        report(&format!("scores: {count} runs"), command(folder.path(), "scores --data-dir ."), "");
        let began = Instant::now();
        let mut player = Driver::open(Opening::Home, folder);
        report(&format!("until the menu has its scores: {count} runs"), began.elapsed(), "");
        let mut screen = Screen::default();
        for (page, keys) in [("map", [Key::Tab, Key::Enter]), ("menu", [Key::Escape, Key::Left])] {
            player.tap(&keys);
            let slowest = (0..60).map(|_| screen.frame(&mut player)).max().unwrap();
            report(&format!("slowest frame of the {page}: {count} runs"), slowest, "");
        }
        player.click("Scores");
        let slowest = (0..60).map(|_| screen.frame(&mut player)).max().unwrap();
        report(&format!("slowest frame of the scores: {count} runs"), slowest, "");
    }
}

/// A minute of each variation with all its layers, under four effects a second.
fn mixing() {
    const SECONDS: usize = 60;
    const EFFECTS: [Sfx; 4] = [Sfx::Paddle, Sfx::Wall, Sfx::Prize, Sfx::Bumper];
    let mut mixer = Mixer::new(48_000);
    let mut quarter_second = vec![[0.0; 2]; 12_000];
    for theme in [MusicTheme::Court, MusicTheme::Grid] {
        for variation in 0..4 {
            let music = Music { theme, variation, intensity: 3 };
            mixer.set_mix(Mix { music: Some(music), ..Mix::default() });
            let time = best(|| {
                for sfx in EFFECTS.repeat(SECONDS) {
                    mixer.play(sfx.into());
                    quarter_second.chunks_mut(240).for_each(|chunk| mixer.fill(black_box(chunk)));
                }
            });
            let percent = 100.0 * time.as_secs_f64() / SECONDS as f64;
            let what = format!("mixing: {SECONDS} s of {theme:?} {variation}, with effects");
            report(&what, time, &format!("{percent:.2}% of a core"));
        }
    }
}

fn main() {
    let folder = TempDir::new().unwrap();
    rules();
    every_mode(folder.path());
    long_runs(folder.path());
    exports(folder.path());
    listings();
    mixing();
}
