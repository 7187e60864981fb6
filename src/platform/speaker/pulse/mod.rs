//! Sound on Linux, in PulseAudio's protocol, which PipeWire also serves.

mod connection;
mod environment;
mod latency;

use std::time::Duration;

use anyhow::{Result, bail};
use pulseaudio::protocol::{self, Command, stream};

use super::queue::SoundReceiver;
use crate::sound::Mixer;
use connection::Connection;
use environment::Environment;
use latency::Latency;

const SAMPLES_PER_S: u32 = 48_000;
/// A left and a right sample.
const PAIR_BYTES: u32 = size_of::<[f32; 2]>() as u32;
/// The silence after which the last sound has surely left the device.
const DRAIN_PAIRS: u32 = SAMPLES_PER_S / 4;

/// Plays until the server fails or the speaker is gone.
pub(super) fn play(sounds: &mut SoundReceiver) -> Result<()> {
    let environment = Environment::read(|name| std::env::var_os(name));
    let (mut stream, mut wanted_bytes) = Stream::open(environment)?;
    let mut mixer = Mixer::new(SAMPLES_PER_S);
    let mut pairs = Vec::new();
    let mut idle_pairs = 0;
    while !sounds.is_closed() {
        if sounds.update_mixer(&mut mixer) {
            idle_pairs = 0;
        } else if idle_pairs > DRAIN_PAIRS {
            stream.pause()?;
            sounds.wait();
            sounds.update_mixer(&mut mixer);
            stream.resume()?;
            idle_pairs = 0;
        }
        let count = (wanted_bytes / PAIR_BYTES).min(SAMPLES_PER_S);
        pairs.resize(count as usize, [0.0; 2]);
        mixer.fill(&mut pairs);
        stream.write(&pairs)?;
        idle_pairs += count;
        wanted_bytes = stream.next_request()?;
    }
    Ok(())
}

struct Stream {
    server: Connection,
    channel: u32,
    latency: Latency,
}

impl Stream {
    /// Also gives the number of bytes that the server wants at first.
    fn open(environment: Environment) -> Result<(Self, u32)> {
        let mut server = Connection::open(&environment)?;
        let latency = Latency::new(environment.latency);
        let format = if cfg!(target_endian = "little") {
            protocol::SampleFormat::Float32Le
        } else {
            protocol::SampleFormat::Float32Be
        };
        let parameters = protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec { format, channels: 2, sample_rate: SAMPLES_PER_S },
            channel_map: protocol::ChannelMap::stereo(),
            sink_name: environment.sink,
            // Any volume here would replace the one set in the desktop's mixer, and with flat
            // volumes the speakers' own as well.
            cvolume: None,
            buffer_attr: buffer_for(latency.current()),
            flags: stream::StreamFlags { adjust_latency: true, ..Default::default() },
            ..Default::default()
        };
        let opened: protocol::CreatePlaybackStreamReply =
            server.request(&Command::CreatePlaybackStream(parameters))?;
        Ok((Self { server, channel: opened.channel, latency }, opened.requested_bytes))
    }

    fn write(&mut self, pairs: &[[f32; 2]]) -> Result<()> {
        if pairs.is_empty() {
            return Ok(());
        }
        self.latency.note_played(Duration::from_secs(pairs.len() as u64) / SAMPLES_PER_S);
        self.server.send_samples(self.channel, bytemuck::cast_slice(pairs))
    }

    /// Waits until the server wants sound, and gives the number of bytes.
    fn next_request(&mut self) -> Result<u32> {
        loop {
            match self.server.receive()? {
                Command::Request(request) => return Ok(request.length),
                Command::Underflow(_) => {
                    self.latency.lengthen();
                    self.send_latency()?;
                }
                Command::PlaybackStreamKilled(_) => bail!("the stream was ended"),
                _ => {}
            }
        }
    }

    /// While the stream is paused, neither this thread nor the server wakes.
    fn pause(&mut self) -> Result<()> {
        self.set_corked(true)?;
        // A pause is the one time at which the change cannot be heard.
        if self.latency.shorten_if_steady() {
            self.send_latency()?;
        }
        Ok(())
    }

    fn resume(&mut self) -> Result<()> {
        self.set_corked(false)
    }

    fn set_corked(&mut self, cork: bool) -> Result<()> {
        let parameters = protocol::CorkStreamParams { channel: self.channel, cork };
        self.server.send(&Command::CorkPlaybackStream(parameters))
    }

    fn send_latency(&mut self) -> Result<()> {
        let parameters = protocol::SetPlaybackStreamBufferAttrParams {
            index: self.channel,
            buffer_attr: buffer_for(self.latency.current()),
            adjust_latency: true,
            early_requests: false,
        };
        self.server.send(&Command::SetPlaybackStreamBufferAttr(parameters))
    }
}

fn buffer_for(latency: Duration) -> stream::BufferAttr {
    let pairs = (latency * SAMPLES_PER_S).as_secs() as u32;
    stream::BufferAttr { target_length: pairs * PAIR_BYTES, ..Default::default() }
}
