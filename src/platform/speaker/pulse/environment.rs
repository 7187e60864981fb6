//! Reads the environment variables that steer every program that uses libpulse.
//!
//! The `pulseaudio` crate has helpers for some of them, but they differ from libpulse: they add a
//! folder to `PULSE_RUNTIME_PATH`, ignore `XDG_CONFIG_HOME`, and know one form of `PULSE_SERVER`.

use std::ffi::{CString, OsString};
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::time::Duration;

const DEFAULT_PORT: u16 = 4713;
const MAX_LATENCY_MS: u64 = 1000;

#[derive(Debug, PartialEq)]
pub enum Address {
    Unix(PathBuf),
    Tcp { host: String, port: u16 },
}

pub struct Environment {
    /// In the order in which to try them.
    pub servers: Vec<Address>,
    /// In the order in which to try them.
    pub cookie_files: Vec<PathBuf>,
    /// The device to play on, if not the default one.
    pub sink: Option<CString>,
    pub latency: Option<Duration>,
}

impl Environment {
    /// `lookup` gives a variable's value. An empty one counts as not set.
    pub fn read(lookup: impl Fn(&str) -> Option<OsString>) -> Self {
        let variable = |name| lookup(name).filter(|value| !value.is_empty());
        let path = |name| variable(name).map(PathBuf::from);

        let runtime_folder =
            path("PULSE_RUNTIME_PATH").or_else(|| Some(path("XDG_RUNTIME_DIR")?.join("pulse")));
        let local_server = runtime_folder.map(|folder| Address::Unix(folder.join("native")));
        let servers = match variable("PULSE_SERVER") {
            Some(list) => {
                list.to_string_lossy().split_whitespace().filter_map(parse_address).collect()
            }
            None => Vec::from_iter(local_server),
        };

        let home = path("HOME").unwrap_or_default();
        let config_folder = path("XDG_CONFIG_HOME").unwrap_or_else(|| home.join(".config"));
        let cookie_folder = config_folder.join("pulse");
        let mut cookie_files =
            Vec::from_iter(path("PULSE_COOKIE").map(|it| cookie_folder.join(it)));
        cookie_files.extend([cookie_folder.join("cookie"), home.join(".pulse-cookie")]);

        Self {
            servers,
            cookie_files,
            sink: variable("PULSE_SINK").and_then(|name| CString::new(name.into_vec()).ok()),
            latency: variable("PULSE_LATENCY_MSEC").and_then(|it| parse_latency(it.to_str()?)),
        }
    }
}

/// Such as `/run/pulse/native`, `unix:/run/pulse/native`, `tcp:host:4713`, `[::1]:4713` or `host`.
fn parse_address(text: &str) -> Option<Address> {
    // An address may begin with its machine's id in braces.
    let text = match text.strip_prefix('{') {
        Some(rest) => rest.split_once('}')?.1,
        None => text,
    };
    if text.starts_with('/') {
        return Some(Address::Unix(text.into()));
    }
    let host_and_port = match text.split_once(':') {
        Some(("unix", path)) => return Some(Address::Unix(path.into())),
        Some(("tcp" | "tcp4" | "tcp6", rest)) => rest,
        _ => text,
    };
    let (host, port) = match host_and_port.rsplit_once(':') {
        Some((host, port)) if !port.ends_with(']') => (host, port.parse().ok()?),
        _ => (host_and_port, DEFAULT_PORT),
    };
    Some(Address::Tcp { host: host.trim_matches(['[', ']']).to_owned(), port })
}

fn parse_latency(text: &str) -> Option<Duration> {
    let ms: u64 = text.trim().parse().ok()?;
    (ms > 0).then(|| Duration::from_millis(ms.min(MAX_LATENCY_MS)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(variables: &[(&str, &str)]) -> Environment {
        Environment::read(|name| variables.iter().find(|it| it.0 == name).map(|it| it.1.into()))
    }

    fn unix(path: &str) -> Address {
        Address::Unix(path.into())
    }

    fn tcp(host: &str, port: u16) -> Address {
        Address::Tcp { host: host.into(), port }
    }

    #[test]
    fn a_named_server_comes_before_the_runtime_path_and_that_before_the_desktops() {
        let all = [("PULSE_SERVER", "/a"), ("PULSE_RUNTIME_PATH", "/b"), ("XDG_RUNTIME_DIR", "/c")];
        assert_eq!(read(&all).servers, [unix("/a")]);
        assert_eq!(read(&all[1..]).servers, [unix("/b/native")]);
        assert_eq!(read(&[("PULSE_SERVER", ""), all[2]]).servers, [unix("/c/pulse/native")]);
        assert_eq!(read(&[]).servers, []);
    }

    #[test]
    fn a_list_of_servers_may_have_every_form_of_address() {
        let list = "unix:/a  {0123abcd}unix:/b tcp:den:99 den tcp6:[::1]:99 [::1] den:bad {open";
        let expected = [
            unix("/a"),
            unix("/b"),
            tcp("den", 99),
            tcp("den", 4713),
            tcp("::1", 99),
            tcp("::1", 4713),
        ];
        assert_eq!(read(&[("PULSE_SERVER", list)]).servers, expected);
    }

    #[test]
    fn the_cookie_is_sought_where_libpulse_keeps_it() {
        let all = [("PULSE_COOKIE", "/a"), ("XDG_CONFIG_HOME", "/b"), ("HOME", "/c")];
        let expected = ["/a", "/b/pulse/cookie", "/c/.pulse-cookie"];
        assert_eq!(read(&all).cookie_files, expected.map(PathBuf::from));
        assert_eq!(read(&all[2..]).cookie_files[0], PathBuf::from("/c/.config/pulse/cookie"));
    }

    #[test]
    fn a_latency_that_is_not_a_positive_number_is_ignored() {
        for (text, ms) in [("60", Some(60)), ("99999", Some(1000)), ("0", None), ("soon", None)] {
            let latency = read(&[("PULSE_LATENCY_MSEC", text)]).latency;
            assert_eq!(latency, ms.map(Duration::from_millis), "{text}");
        }
    }
}
