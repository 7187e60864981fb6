//! Sound on Linux, in PulseAudio's protocol, which PipeWire also serves.

use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use pulseaudio::protocol::{self, Command, CommandReply, stream};

use super::Feed;
use crate::sound::Mixer;

const SAMPLES_PER_S: u32 = 48_000;
const PAIR_BYTES: u32 = size_of::<[f32; 2]>() as u32;
/// All the sound that is queued between the mixer and the ear.
const LATENCY_MS: u32 = 16;
const QUEUED_PAIRS: u32 = SAMPLES_PER_S * LATENCY_MS / 1000;
/// The silence after which the last sound has surely left the device.
const DRAIN_PAIRS: u32 = SAMPLES_PER_S / 4;
/// A server that says nothing for this long is taken for dead.
const REPLY_TIMEOUT: Duration = Duration::from_secs(4);

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self> {
        let socket =
            UnixStream::connect(pulseaudio::socket_path_from_env().context("no sound server")?)?;
        socket.set_read_timeout(Some(REPLY_TIMEOUT))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let welcome: protocol::AuthReply = server.ask(&Command::Auth(protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // A server that knows us by our user id still wants a cookie of the right length.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(welcome.version);
        let mut names = protocol::Props::new();
        names.set(protocol::Prop::ApplicationName, c"blipcade");
        let _: protocol::SetClientNameReply = server.ask(&Command::SetClientName(names))?;
        Ok(server)
    }

    fn tell(&mut self, command: &Command) -> Result<()> {
        Ok(protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?)
    }

    fn ask<T: CommandReply>(&mut self, command: &Command) -> Result<T> {
        self.tell(command)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Waits until the server wants sound, and gives the number of bytes.
    fn next_request(&mut self) -> Result<u32> {
        loop {
            match protocol::read_command_message(&mut self.socket, self.version)?.1 {
                Command::Request(request) => return Ok(request.length),
                Command::PlaybackStreamKilled(_) => bail!("the stream was ended"),
                _ => {}
            }
        }
    }
}

/// Plays until the server fails or the speaker is gone.
pub(super) fn play(feed: &mut Feed) -> Result<()> {
    let mut server = Server::connect()?;
    let parameters = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: if cfg!(target_endian = "little") {
                protocol::SampleFormat::Float32Le
            } else {
                protocol::SampleFormat::Float32Be
            },
            channels: 2,
            sample_rate: SAMPLES_PER_S,
        },
        channel_map: protocol::ChannelMap::stereo(),
        // Any volume here would replace the one set in the desktop's mixer, and with flat volumes
        // the speakers' own as well.
        cvolume: None,
        buffer_attr: stream::BufferAttr {
            target_length: QUEUED_PAIRS * PAIR_BYTES,
            ..Default::default()
        },
        flags: stream::StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    };
    let opened: protocol::CreatePlaybackStreamReply =
        server.ask(&Command::CreatePlaybackStream(parameters))?;
    let channel = opened.channel;
    let cork = |cork| Command::CorkPlaybackStream(protocol::CorkStreamParams { channel, cork });

    let mut mixer = Mixer::new(SAMPLES_PER_S);
    let mut pairs = Vec::new();
    let mut idle_pairs = 0;
    let mut wanted_bytes = opened.requested_bytes;
    while !feed.closed {
        if feed.pour_into(&mut mixer) {
            idle_pairs = 0;
        } else if idle_pairs > DRAIN_PAIRS {
            // The last sound has drained. Corked, neither this thread nor the server wakes.
            server.tell(&cork(true))?;
            feed.wait();
            feed.pour_into(&mut mixer);
            server.tell(&cork(false))?;
            idle_pairs = 0;
        }
        let count = (wanted_bytes / PAIR_BYTES).min(SAMPLES_PER_S);
        pairs.resize(count as usize, [0.0; 2]);
        mixer.fill(&mut pairs);
        if count > 0 {
            protocol::write_memblock(
                server.socket.get_mut(),
                channel,
                bytemuck::cast_slice(&pairs),
                0,
            )?;
        }
        idle_pairs += count;
        wanted_bytes = server.next_request()?;
    }
    Ok(())
}
