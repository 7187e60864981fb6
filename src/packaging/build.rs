//! The build script: gives the Windows program its icon, name and version.

use std::env;

use winresource::WindowsResource;

const ICON: &str = "src/packaging/generated/blipcade.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    // `cfg!(windows)` would describe the system that builds, not the one that is built for.
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    // Some toolchains have no resource compiler, and the game plays as well without one.
    if let Err(cause) = WindowsResource::new().set_icon(ICON).compile_for("blipcade") {
        println!("cargo::warning=blipcade.exe gets no icon, as rc.exe or windres failed: {cause}");
    }
}
