//! The built program's commands that need no display.

mod manual;
mod packaging;

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use std::process::{Command, Stdio};

use blipcade::games::Ticks;
use blipcade::runs::{Folder, Run};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::bots;
use crate::driver::{setup, stored_replay};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_blipcade");

/// Runs the program in `folder`, and gives its success, output and complaints.
fn run(folder: &Path, words: &str) -> (bool, String, String) {
    run_words(folder, &Vec::from_iter(words.split(' ')))
}

/// Like `run`, for words that have spaces in them.
fn run_words(folder: &Path, words: &[&str]) -> (bool, String, String) {
    let mut command = Command::new(PROGRAM);
    command.current_dir(folder).args(words).args(["--data-dir", "."]);
    let output = command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    let out = String::from_utf8(output.stdout).unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(!error.contains("panicked"), "{error}");
    (output.status.success(), out, error)
}

/// Runs the program in `folder`, and expects success.
fn succeed(folder: &Path, words: &str) {
    let (success, _, error) = run(folder, words);
    assert!(success, "{words}: {error}");
}

/// A folder with a run of Pong in `pong.blip`, which scores 3 in five seconds.
fn folder() -> TempDir {
    let folder = TempDir::with_prefix("é ж ").unwrap();
    let pong = bots::demo(setup("pong"), 0, Ticks::from_seconds(5));
    fs::write(folder.path().join("pong.blip"), pong.to_bytes()).unwrap();
    folder
}

#[test]
fn a_bad_argument_names_the_cause_and_the_remedy() {
    let folder = folder();
    for (words, remedy) in [
        ("play chess", "--help"),
        ("play snake --maze spiral", "open, posts, box"),
        ("play pong --size 0x0", "like 1280x720"),
        ("play rally --daily --seed 1", "cannot be used with"),
        ("play snake --stage 4-1", "1-1 to 1-8, 2-1 to 2-8, 3-1 to 3-8"),
        ("play snake --stage 1-1 --maze box", "cannot be used with"),
        ("play pong --stage 1-1", "unexpected argument"),
        ("watch missing.blip", "missing.blip: "),
        ("scorse", "'scores'"),
        ("wacth pong.blip", "'watch'"),
        ("--mute veriyf ./pong.blip", "'verify'"),
        ("pong", "unrecognized subcommand 'pong'"),
        ("play pong.blip", "unrecognized subcommand 'pong.blip'"),
        ("pong.blip scores", "a file cannot come before the command 'scores'"),
        ("pong.blip pong.blip", "pong.blip'"),
        ("pong.blip --size 0x0", "like 1280x720"),
        ("export pong.blip out.mp4", "must end in .gif or .png"),
        ("export pong.blip out.gif --from 9", "past the end of the run, at 5.00 s"),
        ("export pong.blip out.gif --from 2 --to 1", "after --to"),
        ("export pong.blip out.gif --to -1", "expected seconds"),
        ("export pong.blip no/out.gif", "cannot write no/out.gif"),
        ("--mute export pong.blip out.png", "--mute cannot be used with 'export'"),
        ("--fullscreen scores", "--fullscreen cannot be used with 'scores'"),
        ("--size 9x9 verify pong.blip", "--size cannot be used with 'verify'"),
        ("play Snake --maze spiral", "open, posts, box"),
        ("play sNAKE --maze spiral", "open, posts, box"),
        #[cfg(target_os = "linux")]
        ("--mute play Pong", "cannot reach a display"),
    ] {
        let (success, _, error) = run(folder.path(), words);
        assert!(!success && error.contains(remedy), "{words}: {error}");
    }
    let (_, version, _) = run(folder.path(), "--version");
    assert_eq!(version, concat!("blipcade ", env!("CARGO_PKG_VERSION"), "\n"));
}

/// Only on Linux can the display be taken away.
#[cfg(target_os = "linux")]
#[test]
fn a_file_in_place_of_a_command_goes_to_the_window() {
    let folder = TempDir::new().unwrap();
    for name in ["a.blip", "two words.BLIP", "scores.Blip", "ж.blip", "./nameless"] {
        let mut command = Command::new(PROGRAM);
        command.arg(name).args(["--mute", "--data-dir"]).arg(folder.path());
        let output = command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(error.contains("cannot reach a display"), "{name}: {error}");
    }
}

#[test]
fn verify_checks_every_file_and_names_each_bad_one() {
    let folder = folder();
    let mut boast = Run::read(&folder.path().join("pong.blip")).unwrap();
    boast.header.standing.scores = [99].into();
    fs::write(folder.path().join("boast.blip"), boast.to_bytes()).unwrap();
    File::create(folder.path().join("huge.blip")).unwrap().set_len(16_000_001).unwrap();

    let good = "pong.blip: pong, score 3, length 0:05.0\n";
    assert_eq!(run(folder.path(), "verify pong.blip"), (true, good.into(), String::new()));
    let (success, out, error) = run(folder.path(), "verify boast.blip huge.blip \u{1b}c pong.blip");
    assert!(!success);
    assert_eq!(out, good);
    for cause in [
        "boast.blip: does not play",
        "99 is claimed, 3 is reached",
        "huge.blip: larger than",
        r"\u{1b}c: ",
    ] {
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn scores_lists_each_tables_top_ten_as_text_or_json() {
    let folder = folder();
    assert_eq!(run(folder.path(), "scores --json").1, "[]\n");
    let runs = Folder::under(folder.path());
    for seconds in 1..=12 {
        runs.save(&bots::demo(setup("pong"), seconds.into(), Ticks::from_seconds(2 * seconds)))
            .unwrap();
    }
    let snake = Run::read(&stored_replay("snake")).unwrap();
    let file = runs.save(&snake).unwrap().path;
    fs::write(runs.path().join("notes.blip"), "mine").unwrap();
    fs::copy(&file, runs.path().join("a copy of the same run, under a longer name.blip")).unwrap();
    fs::copy(stored_replay("untrue"), runs.path().join("untrue.blip")).unwrap();

    let (success, out, error) = run(folder.path(), "scores");
    assert!(success && error.contains("notes.blip: not a blipcade replay"));
    assert!(error.contains("untrue.blip: does not play") && !out.contains("999999"));
    assert!(
        out.contains(" 10. ")
            && !out.contains(" 11. ")
            && out.contains("snake --speed normal --maze corners")
    );
    let rows: Vec<Value> =
        serde_json::from_str(&run(folder.path(), "scores Snake --json").1).unwrap();
    let [row] = &rows[..] else { panic!("{rows:?}") };
    assert_eq!(
        [&row["mode"], &row["options"], &row["score"], &row["date"]],
        [
            &json!("snake"),
            &json!({"speed": "normal", "maze": "corners"}),
            &json!(snake.header.standing.score()),
            &json!("2027-01-02T12:00:00Z")
        ]
    );
    assert_eq!(fs::read(row["file"].as_str().unwrap()).unwrap(), fs::read(file).unwrap());
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = folder();
    for words in
        [&["verify", "pong.blip"][..], &["scores", "--json", "--data-dir", "."], &["--help"]]
    {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = Command::new(PROGRAM);
        let output = command
            .current_dir(&folder)
            .args(words)
            .stdout(closed)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn a_gifs_last_frame_is_the_png_of_that_moment() {
    let folder = folder();
    fs::copy(stored_replay("rally"), folder.path().join("rally.blip")).unwrap();
    succeed(folder.path(), "export rally.blip a.GIF --from 10 --to 12.02 --size 320x200");
    succeed(folder.path(), "export rally.blip a.png --from 12 --size 320x200");

    let (last_frame, hundredths) = play_gif(&folder.path().join("a.GIF"));
    assert_eq!(hundredths, 202);
    let mut exact = vec![0; last_frame.len()];
    open_png(&folder.path().join("a.png")).next_frame(&mut exact).unwrap();
    let levels = last_frame.iter().zip(&exact);
    let far_off = levels.filter(|&(&a, &b)| a.abs_diff(b) > 24).count();
    // Of 256,000. A few pixels at the edges of a glow have no near colour among a GIF's 255.
    assert!(far_off < 130, "{far_off} levels are far off");
}

/// The RGBA bytes that a GIF shows at its end, and its length in hundredths of a second.
fn play_gif(path: &Path) -> (Vec<u8>, u16) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut gif = options.read_info(File::open(path).unwrap()).unwrap();
    let width = usize::from(gif.width());
    let mut shown = vec![[0; 4]; width * usize::from(gif.height())];
    let mut hundredths = 0;
    while let Some(frame) = gif.read_next_frame().unwrap() {
        let (pixels, _) = frame.buffer.as_chunks::<4>();
        for (index, &pixel) in pixels.iter().enumerate() {
            let x = usize::from(frame.left) + index % usize::from(frame.width);
            let y = usize::from(frame.top) + index / usize::from(frame.width);
            let [.., alpha] = pixel;
            if alpha > 0 {
                shown[y * width + x] = pixel;
            }
        }
        hundredths += frame.delay;
    }
    (shown.into_flattened(), hundredths)
}

fn open_png(path: &Path) -> png::Reader<BufReader<File>> {
    let file = BufReader::new(File::open(path).unwrap());
    png::Decoder::new(file).read_info().unwrap()
}

#[test]
fn export_overwrites_only_with_force() {
    let folder = folder();
    let out = folder.path().join("out.png");
    fs::write(&out, "mine").unwrap();
    let (_, _, error) = run(folder.path(), "export pong.blip out.png");
    assert!(error.contains("add --force"));
    assert_eq!(fs::read(&out).unwrap(), b"mine");
    succeed(folder.path(), "export pong.blip out.png --force");
    assert!(fs::read(&out).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn export_takes_a_size_from_either_side_of_its_name() {
    let folder = folder();
    for words in [
        "--size 64x36 export pong.blip out.png --force",
        "--size 9x9 export pong.blip out.png --force --size 64x36",
    ] {
        succeed(folder.path(), words);
        let png = open_png(&folder.path().join("out.png"));
        assert_eq!(png.info().size(), (64, 36));
    }
}

#[cfg(unix)]
#[test]
fn export_writes_through_a_dangling_link_with_ordinary_permissions() {
    let folder = folder();
    let path = |name| folder.path().join(name);
    std::os::unix::fs::symlink("target.png", path("link.png")).unwrap();
    succeed(folder.path(), "export pong.blip link.png --force");
    assert!(path("link.png").is_symlink());
    let permissions = |name| path(name).metadata().unwrap().permissions();
    assert_eq!(permissions("target.png"), permissions("pong.blip"));
}

#[cfg(unix)]
#[test]
fn a_file_size_limit_is_an_error_that_names_it_and_keeps_the_old_file() {
    let folder = folder();
    for name in ["out.gif", "out.png"] {
        fs::write(folder.path().join(name), "old").unwrap();
        let mut command = Command::new("sh");
        command.args(["-c", r#"ulimit -f 1 && exec "$@""#, "sh", PROGRAM]);
        command.args(["export", "pong.blip", name, "--force"]).current_dir(folder.path());
        let output = command.output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{error}");
        assert!(error.contains(name) && error.contains("File too large"), "{error}");
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), b"old");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 3);
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_export_leaves_nothing_behind() {
    use std::os::unix::process::ExitStatusExt;

    use signal_hook::consts::{SIGKILL, SIGTERM};

    // Not Ctrl+C or a hang-up, which a test that runs in the background inherits as ignored.
    for signal in [SIGTERM, SIGKILL] {
        let folder = TempDir::new().unwrap();
        let mut command = Command::new(PROGRAM);
        command.arg("export").arg(stored_replay("rally")).arg(folder.path().join("out.gif"));
        let mut export = command.args(["--size", "1920x1080"]).spawn().unwrap();
        while !is_writing_in(export.id(), folder.path()) {
            assert_eq!(export.try_wait().unwrap(), None, "the export ended too soon");
            std::thread::yield_now();
        }
        let kill = format!("kill -{signal} {}", export.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(export.wait().unwrap().signal(), Some(signal));
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}

/// Whether the process has a file open in `folder`, with or without a name.
#[cfg(target_os = "linux")]
fn is_writing_in(process: u32, folder: &Path) -> bool {
    let folder = folder.canonicalize().unwrap();
    let descriptors = fs::read_dir(format!("/proc/{process}/fd")).into_iter().flatten().flatten();
    let mut open_files = descriptors.filter_map(|descriptor| descriptor.path().read_link().ok());
    open_files.any(|file| file.parent() == Some(&folder))
}
