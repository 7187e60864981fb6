//! Listening to the game through a sound server of its own.

use std::fs;
use std::io::Read;
use std::net::TcpListener;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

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

/// The sound that waits between the game and the ear, in milliseconds.
fn queued_ms(desktop: &Desktop) -> u64 {
    let facts = desktop.run("pactl list sink-inputs");
    let microseconds = |name| {
        let (_, rest) = facts.split_once(name).expect("the game has a stream");
        rest.split_whitespace().next().unwrap().parse::<u64>().unwrap()
    };
    (microseconds("Buffer Latency:") + microseconds("Sink Latency:")) / 1000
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

#[test]
#[ignore = "needs a desktop"]
fn dropouts_lengthen_the_buffer_of_the_same_stream() {
    let desktop = Desktop::start();
    let _server = start_server(&desktop);
    let window = desktop.open("--size 320x180", &[]);
    let stream = expect_stream(&desktop);
    // A new sink holds up to two seconds at first.
    sleep(Duration::from_millis(2500));
    for _ in 0..3 {
        window.process.signal("STOP");
        sleep(Duration::from_millis(300));
        window.process.signal("CONT");
        sleep(Duration::from_millis(500));
    }
    eventually("a longer buffer", || (80..200).contains(&queued_ms(&desktop)));
    assert_eq!(expect_stream(&desktop), stream);
}

#[test]
#[ignore = "needs a desktop"]
fn libpulses_variables_choose_the_server_the_sink_and_the_latency() {
    let desktop = Desktop::start();
    let _server = start_server(&desktop);
    desktop.run("pactl load-module module-null-sink sink_name=second");
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    desktop
        .run(&format!("pactl load-module module-native-protocol-tcp listen=127.0.0.1 port={port}"));
    let home = desktop.home().to_str().unwrap();

    // Over TCP, only the right cookie lets the game in.
    for server in [
        ("PULSE_RUNTIME_PATH", format!("{home}/pulse")),
        ("PULSE_SERVER", format!("unix:missing tcp:127.0.0.1:{port}")),
    ] {
        let variables = [
            (server.0, server.1.as_str()),
            ("XDG_RUNTIME_DIR", &format!("{home}/empty")),
            ("PULSE_SINK", "second"),
            ("PULSE_LATENCY_MSEC", "400"),
        ];
        let window = desktop.open("--size 320x180", &variables);
        expect_stream(&desktop);
        let streams = desktop.run("pactl list short sink-inputs");
        assert_eq!(streams.split_whitespace().nth(1), Some("1"), "the second sink's number");
        eventually("the chosen latency", || (250..500).contains(&queued_ms(&desktop)));
        window.close();
        eventually("the stream gone", || desktop.run("pactl list short sink-inputs").is_empty());
    }
}
