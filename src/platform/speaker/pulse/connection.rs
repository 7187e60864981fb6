//! A connection to the sound server: signing in, and messages in both directions.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::net::TcpStream;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use anyhow::{Context, Result};
use pulseaudio::protocol::{self, Command, CommandReply};

use super::environment::{Address, Environment};

const COOKIE_BYTES: usize = 256;
/// A server that says nothing for this long counts as dead.
const REPLY_TIMEOUT: Duration = Duration::from_secs(4);

pub struct Connection {
    /// Either kind of socket, which is read and written like a file.
    socket: BufReader<File>,
    version: u16,
    /// The latest message. It is kept so that reading allocates nothing.
    message: Vec<u8>,
}

impl Connection {
    /// Connects to the first server that answers.
    pub fn open(environment: &Environment) -> Result<Self> {
        let socket = environment.servers.iter().find_map(|address| connect(address).ok());
        let socket = BufReader::new(File::from(socket.context("no sound server")?));
        let mut server = Self { socket, version: protocol::MAX_VERSION, message: Vec::new() };

        let mut cookies = environment.cookie_files.iter().filter_map(|path| fs::read(path).ok());
        let cookie = cookies.find(|cookie| cookie.len() == COOKIE_BYTES);
        let reply: protocol::AuthReply = server.request(&Command::Auth(protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // A server that knows us by our user id still wants a cookie of the right length.
            cookie: cookie.unwrap_or_else(|| vec![0; COOKIE_BYTES]),
        }))?;
        server.version = server.version.min(reply.version);

        let mut names = protocol::Props::new();
        names.set(protocol::Prop::ApplicationName, c"blipcade");
        let _: protocol::SetClientNameReply = server.request(&Command::SetClientName(names))?;
        Ok(server)
    }

    /// Sends a command without waiting for its reply.
    pub fn send(&mut self, command: &Command) -> Result<()> {
        Ok(protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?)
    }

    /// Sends a command and reads its reply. Once a stream is open, other messages may come first.
    pub fn request<T: CommandReply>(&mut self, command: &Command) -> Result<T> {
        self.send(command)?;
        let (_, reply) = protocol::read_reply_message(&mut self.socket, self.version)?;
        Ok(reply)
    }

    pub fn send_samples(&mut self, channel: u32, bytes: &[u8]) -> Result<()> {
        Ok(protocol::write_memblock(self.socket.get_mut(), channel, bytes, 0)?)
    }

    /// Waits for the next message. The contents of a reply are skipped, whereas the library's
    /// `read_command_message` would leave them to be misread as the next message.
    pub fn receive(&mut self) -> Result<Command> {
        let length = protocol::read_descriptor(&mut self.socket)?.length;
        self.message.clear();
        self.socket.by_ref().take(length.into()).read_to_end(&mut self.message)?;
        let (_, command) = Command::read_tag_prefixed(&mut self.message.as_slice(), self.version)?;
        Ok(command)
    }
}

fn connect(address: &Address) -> io::Result<OwnedFd> {
    match address {
        Address::Unix(path) => {
            let socket = UnixStream::connect(path)?;
            socket.set_read_timeout(Some(REPLY_TIMEOUT))?;
            Ok(socket.into())
        }
        Address::Tcp { host, port } => {
            let socket = TcpStream::connect((host.as_str(), *port))?;
            socket.set_read_timeout(Some(REPLY_TIMEOUT))?;
            socket.set_nodelay(true)?;
            Ok(socket.into())
        }
    }
}
