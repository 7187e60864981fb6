//! Sound on Windows and macOS, through `cpal`.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::queue::{SoundReceiver, lock};
use crate::sound::Mixer;

const POLL: Duration = Duration::from_millis(3);
/// Polls of silence after which the last sound has surely left the device.
const DRAIN_POLLS: u32 = 80;

/// Plays until the device fails or the speaker is gone.
pub(super) fn play(sounds: &mut SoundReceiver) -> Result<()> {
    let device = cpal::default_host().default_output_device().context("no sound device")?;
    let config: cpal::StreamConfig = device.default_output_config()?.into();
    let channels = usize::from(config.channels).max(1);
    let mixer = Arc::new(Mutex::new(Mixer::new(config.sample_rate)));
    let failed = Arc::new(AtomicBool::new(false));

    let source = mixer.clone();
    let mut pairs = Vec::new();
    let fill = move |out: &mut [f32], _: &cpal::OutputCallbackInfo| {
        pairs.resize(out.len() / channels, [0.0; 2]);
        lock(&source).fill(&mut pairs);
        for (frame, pair) in out.chunks_exact_mut(channels).zip(&pairs) {
            match frame {
                [only] => *only = (pair[0] + pair[1]) / 2.0,
                _ => {
                    frame.fill(0.0);
                    frame[..2].copy_from_slice(pair);
                }
            }
        }
    };
    let failure_flag = failed.clone();
    let on_error = move |error: cpal::Error| {
        use cpal::ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
        let is_recoverable = matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun);
        if !is_recoverable {
            failure_flag.store(true, Ordering::Relaxed);
        }
    };
    let stream = device.build_output_stream(config, fill, on_error, None)?;
    stream.play()?;

    let mut idle_polls = 0;
    while !sounds.is_closed() && !failed.load(Ordering::Relaxed) {
        idle_polls = if sounds.update_mixer(&mut lock(&mixer)) { 0 } else { idle_polls + 1 };
        if idle_polls > DRAIN_POLLS {
            stream.pause()?;
            sounds.wait();
            sounds.update_mixer(&mut lock(&mixer));
            stream.play()?;
            idle_polls = 0;
        }
        thread::sleep(POLL);
    }
    Ok(())
}
