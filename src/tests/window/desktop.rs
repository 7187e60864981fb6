//! A private X11 desktop. Input goes in through `xdotool`, and pictures come out of the server's
//! framebuffer, so nothing here depends on the program's insides.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use blipcade::runs::Folder;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_blipcade");
pub const NO_VULKAN: [(&str, &str); 2] =
    [("VK_ICD_FILENAMES", "none"), ("VK_DRIVER_FILES", "none")];

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(20);
    while !holds() {
        assert!(Instant::now() < deadline, "never saw: {what}");
        sleep(Duration::from_millis(10));
    }
}

/// A child that ends with its owner.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{:?}: {error}", command.get_program())))
    }

    /// Sends a signal, named as for `kill`.
    pub fn signal(&self, name: &str) {
        let line = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
    }

    #[track_caller]
    pub fn expect_end(&mut self) -> ExitStatus {
        eventually("the end of the program", || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    display: String,
    screen_size: [usize; 2],
    pub x_server: Process,
    window_manager: Option<Process>,
    home: TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        Self::with_screen(1920, 1200)
    }

    pub fn with_screen(width: usize, height: usize) -> Self {
        let home = TempDir::with_prefix("дом é ").unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-nocursor", "-noreset", "-fbdir"])
            .arg(home.path());
        xvfb.args(["-screen", "0", &format!("{width}x{height}x24")]);
        let mut server = Process::start(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut desktop = Self {
            display: format!(":{number}"),
            screen_size: [width, height],
            x_server: server,
            window_manager: None,
            home,
        };
        // Openbox announces itself before it is ready to take a window, but runs this only once it is.
        let mut openbox = desktop.command("openbox");
        openbox.args(["--startup", "touch ready"]).current_dir(desktop.home());
        openbox.stdout(Stdio::null()).stderr(Stdio::null());
        desktop.window_manager = Some(Process::start(&mut openbox));
        eventually("a window manager", || desktop.home().join("ready").exists());
        desktop.run("xdotool mousemove 0 0");
        desktop
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// Where the game saves its runs.
    pub fn runs(&self) -> Folder {
        Folder::under(&self.home().join(".local/share/blipcade"))
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env("LANG", "C.UTF-8");
        command
            .env("HOME", self.home())
            .env("XDG_RUNTIME_DIR", self.home())
            .env("DISPLAY", &self.display);
        command
    }

    /// Runs a command line to its end, and gives what it printed.
    pub fn run(&self, line: &str) -> String {
        let mut words = line.split(' ');
        let output = self.command(words.next().unwrap()).args(words).output().unwrap();
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    pub fn open(&self, arguments: &str, variables: &[(&str, &str)]) -> Window<'_> {
        let mut command = self.command(PROGRAM);
        self.launch(
            command.args(arguments.split_whitespace()).envs(variables.iter().copied()),
            "blipcade",
        )
    }

    /// Starts a command, and waits until its window has the focus.
    pub fn launch(&self, command: &mut Command, title: &str) -> Window<'_> {
        let mut window =
            Window { desktop: self, process: Process::start(command), id: String::new() };
        eventually("a window with the focus", || {
            window.id = self.run("xdotool getwindowfocus");
            !window.id.is_empty() && window.title().contains(title)
        });
        window
    }

    /// Starts a Wayland compositor in a window of 1280x720, and the game in that.
    pub fn open_on_wayland(&self, arguments: &str) -> (Window<'_>, Process) {
        let mut weston = self.command("weston");
        weston.args(["--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman"]);
        weston.args(["--socket=wayland-1", "--width=1280", "--height=720"]);
        let compositor = self.launch(weston.stderr(Stdio::null()), "Weston");
        eventually("the compositor's socket", || self.home().join("wayland-1").exists());

        let mut game = self.command(PROGRAM);
        game.args(arguments.split_whitespace());
        game.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "wayland-1");
        (compositor, Process::start(&mut game))
    }
}

pub struct Window<'a> {
    pub desktop: &'a Desktop,
    pub process: Process,
    pub id: String,
}

/// The inside of a window, in rows of red, green and blue.
#[derive(PartialEq)]
pub struct Picture(pub Vec<Vec<[u8; 3]>>);

impl Picture {
    /// The middle of the white pixels in a row, if it has any.
    pub fn white_centre(&self, y: usize) -> Option<f32> {
        let row = self.0.get(y)?;
        let first = row.iter().position(|&it| it == [255; 3])?;
        let last = row.iter().rposition(|&it| it == [255; 3])?;
        Some((first + last + 1) as f32 / 2.0)
    }
}

impl Window<'_> {
    /// Runs `xdotool`, with `%` standing for this window.
    pub fn xdo(&self, words: &str) -> String {
        self.desktop.run(&format!("xdotool {}", words.replace('%', &self.id)))
    }

    pub fn point(&self, x: usize, y: usize) {
        let [left, top, ..] = self.geometry();
        self.xdo(&format!("mousemove {} {}", left + x, top + y));
    }

    pub fn title(&self) -> String {
        self.xdo("getwindowname %")
    }

    #[track_caller]
    pub fn expect_title(&self, state: &str) {
        eventually(state, || self.title() == format!("{state} - blipcade"));
    }

    /// Left, top, width and height on the screen.
    pub fn geometry(&self) -> [usize; 4] {
        let facts = self.desktop.run(&format!("xwininfo -id {}", self.id));
        ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"].map(|name| {
            let value = facts.lines().find_map(|line| line.trim().strip_prefix(name));
            value.expect("the window is there").trim().parse().unwrap_or(0)
        })
    }

    #[track_caller]
    pub fn expect_size(&self, width: usize, height: usize) {
        eventually(&format!("a size of {width}x{height}"), || {
            self.geometry()[2..] == [width, height]
        });
    }

    pub fn picture(&self) -> Picture {
        let [left, top, width, height] = self.geometry();
        let [screen_width, screen_height] = self.desktop.screen_size;
        // An XWD file ends in its pixels: blue, green, red and a spare byte.
        let file = fs::read(self.desktop.home().join("Xvfb_screen0")).unwrap();
        let (pixels, _) = file[file.len() - screen_width * screen_height * 4..].as_chunks::<4>();
        let rows = pixels.chunks(screen_width).skip(top).take(height);
        let crop = |row: &[[u8; 4]]| {
            row.iter().skip(left).take(width).map(|&[b, g, r, _]| [r, g, b]).collect()
        };
        Picture(rows.map(crop).collect())
    }

    /// Moves the pointer to `x`, and waits for a paddle to be centred there in row `y`.
    #[track_caller]
    pub fn expect_paddle_to_follow(&self, x: usize, y: usize) {
        let mut wiggle = 0;
        eventually("the paddle under the pointer", || {
            wiggle ^= 1;
            self.point(x, y / 2 + wiggle);
            self.picture().white_centre(y).is_some_and(|centre| (centre - x as f32).abs() <= 1.0)
        });
    }

    /// Closes the window as its close button does.
    pub fn close(mut self) {
        self.desktop.run(&format!("wmctrl -i -c {}", self.id));
        assert!(self.process.expect_end().success());
    }
}
