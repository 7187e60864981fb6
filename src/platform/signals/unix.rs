//! The signals that end a program on Linux and macOS.

use std::ffi::c_int;
use std::{fs, io};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

pub type Signal = c_int;

pub struct Listener(Signals);

impl Listener {
    pub fn new() -> io::Result<Self> {
        // A signal that the program was started to ignore, as by `nohup`, stays ignored.
        let ignored = ignored_signals().unwrap_or(0);
        let is_handled = |signal: &Signal| ignored & (1 << (signal - 1)) == 0;
        Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(is_handled)).map(Self)
    }

    pub fn wait(&mut self) -> Option<Signal> {
        self.0.forever().next()
    }
}

/// One bit a signal, with signal 1 in the lowest. Only Linux has this file.
fn ignored_signals() -> Option<u128> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

pub fn end_process(signal: Signal) {
    // It fails only for a signal that it does not know.
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}
