//! Ctrl+C, Ctrl+Break and the closing of the console, on Windows.
//!
//! Logging off is not among them. Windows sends no console event for it to a program that has a
//! window. It sends the window `WM_ENDSESSION`, which winit does not pass on.

use std::task::Poll;
use std::{future, io, process};

use tokio::runtime::{Builder, Runtime};
use tokio::signal::windows::{self, CtrlBreak, CtrlC, CtrlClose};

/// Windows' `STATUS_CONTROL_C_EXIT`.
const INTERRUPTED_STATUS: u32 = 0xC000_013A;

/// All three end a process with the same status, so they need no variants.
#[derive(Clone, Copy)]
pub struct Signal;

pub struct Listener {
    runtime: Runtime,
    ctrl_c: CtrlC,
    ctrl_break: CtrlBreak,
    console_closed: CtrlClose,
}

impl Listener {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            runtime: Builder::new_current_thread().build()?,
            ctrl_c: windows::ctrl_c()?,
            ctrl_break: windows::ctrl_break()?,
            console_closed: windows::ctrl_close()?,
        })
    }

    pub fn wait(&mut self) -> Option<Signal> {
        self.runtime.block_on(future::poll_fn(|context| {
            let is_received = self.ctrl_c.poll_recv(context).is_ready()
                || self.ctrl_break.poll_recv(context).is_ready()
                || self.console_closed.poll_recv(context).is_ready();
            if is_received { Poll::Ready(Some(Signal)) } else { Poll::Pending }
        }))
    }
}

pub fn end_process(_: Signal) {
    process::exit(INTERRUPTED_STATUS.cast_signed());
}
