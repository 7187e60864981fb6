//! Listening to the game through a sound server of its own.

use std::io::Read;
use std::process::Stdio;

use crate::desktop::{Desktop, Process, Window, eventually};

fn sound_server(desktop: &Desktop) -> Process {
    let mut command = desktop.command("pulseaudio");
    command.args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]);
    command.args(["-L", "module-native-protocol-unix", "-L", "module-null-sink"]);
    let server = Process::start(command.stderr(Stdio::null()));
    eventually("the game on the sound server", || {
        !desktop.run("pactl list short sink-inputs").is_empty()
    });
    server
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
    let (mut stream, mut bytes) = (recorder.0.stdout.take().unwrap(), vec![0; 2 * 48_000 * 4]);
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
        let server = sound_server(&desktop);
        let [left, right] = listen_to_a_serve(&window);
        assert!(right > 1000 && left > right + right / 4, "{left}, {right}");
        window.xdo("key r");
        drop(server);
        window.expect_title("Pong 1");
        window.xdo("key p");
    }
    let _server = sound_server(&desktop);
    window.xdo("key m");
    assert_eq!(listen_to_a_serve(&window), [0, 0]);
}
