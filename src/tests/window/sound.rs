//! Listening to the game through a sound server of its own.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use crate::desktop::{Desktop, Process, Window, eventually};

/// A server with flat volumes, under which the loudest stream sets the speakers' level.
fn start_server(desktop: &Desktop) -> Process {
    let configuration = desktop.home().join("daemon.conf");
    fs::write(&configuration, "flat-volumes = yes\n").unwrap();
    let mut command = desktop.command("pulseaudio");
    command.env("PULSE_CONFIG", configuration);
    command.args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]);
    command.args(["-L", "module-stream-restore", "-L", "module-null-sink"]);
    command.args(["-L", "module-native-protocol-unix"]);
    let server = Process::start(command.stderr(Stdio::null()));
    eventually("a sound server", || !desktop.run("pactl list short sinks").is_empty());
    server
}

/// Waits for the game to join the sound server, and gives the number of its stream.
fn expect_stream(desktop: &Desktop) -> String {
    let mut streams = String::new();
    eventually("the game on the sound server", || {
        streams = desktop.run("pactl list short sink-inputs");
        !streams.is_empty()
    });
    streams.split_whitespace().next().unwrap().to_owned()
}

/// The level of the first of the server's `sinks` or `sink-inputs`, such as "20%".
fn level(desktop: &Desktop, of: &str) -> String {
    let facts = desktop.run(&format!("pactl list {of}"));
    facts.split_whitespace().find(|word| word.ends_with('%')).unwrap().to_owned()
}

/// The loudest left and right samples of the two seconds after a serve.
fn listen_to_a_serve(window: &Window) -> [u16; 2] {
    let mut command = window.desktop.command("parec");
    command.args([
        "--device=null.monitor",
        "--format=s16le",
        "--rate=48000",
        "--channels=2",
        "--latency-msec=20",
    ]);
    let mut recorder = Process::start(command.stdout(Stdio::piped()));
    let mut stream = recorder.0.stdout.take().unwrap();
    let mut bytes = vec![0; 2 * 48_000 * 4];
    // The first sample shows that recording has begun.
    stream.read_exact(&mut bytes[..4]).unwrap();
    window.xdo("key r");
    stream.read_exact(&mut bytes).unwrap();
    let loudest = |side: usize| {
        bytes
            .chunks(4)
            .map(|pair| i16::from_le_bytes([pair[2 * side], pair[2 * side + 1]]).unsigned_abs())
            .max()
    };
    [0, 1].map(|side| loudest(side).unwrap())
}

#[test]
#[ignore = "needs a desktop"]
fn a_hit_is_heard_on_its_side_from_a_server_that_comes_late_dies_and_returns() {
    let desktop = Desktop::start();
    let window = desktop.open("play pong", &[]);
    window.expect_paddle_to_follow(380, 717);
    for _ in 0..2 {
        let server = start_server(&desktop);
        expect_stream(&desktop);
        let [left, right] = listen_to_a_serve(&window);
        assert!(right > 1000 && left > right + right / 4, "{left}, {right}");
        window.xdo("key r");
        drop(server);
        window.expect_title("Pong 1");
        window.xdo("key p");
    }
    let _server = start_server(&desktop);
    expect_stream(&desktop);
    window.xdo("key m");
    assert_eq!(listen_to_a_serve(&window), [0, 0]);
}

#[test]
#[ignore = "needs a desktop"]
fn a_launch_keeps_the_levels_of_the_speakers_and_of_the_games_stream() {
    let desktop = Desktop::start();
    let _server = start_server(&desktop);
    desktop.run("pactl set-sink-volume null 20%");

    let window = desktop.open("--mute", &[]);
    let stream = expect_stream(&desktop);
    assert_eq!(level(&desktop, "sinks"), "20%");
    desktop.run(&format!("pactl set-sink-input-volume {stream} 10%"));
    window.close();
    eventually("the stream gone", || desktop.run("pactl list short sink-inputs").is_empty());

    let _window = desktop.open("", &[]);
    expect_stream(&desktop);
    assert_eq!(level(&desktop, "sinks"), "20%");
    assert_eq!(level(&desktop, "sink-inputs"), "10%");
}

#[test]
#[ignore = "needs a desktop"]
fn the_speaker_sleeps_through_a_pause_and_wakes_for_play() {
    let desktop = Desktop::start();
    let _server = start_server(&desktop);
    let window = desktop.open("play rally", &[]);
    expect_stream(&desktop);
    let is_asleep = || desktop.run("pactl list sink-inputs").contains("Corked: yes");
    for _ in 0..2 {
        window.xdo("key r");
        eventually("the speaker awake", || !is_asleep());
        window.xdo("key p");
        eventually("the speaker asleep", is_asleep);
    }
}
