//! The build script: notices new languages, and gives the Windows program its icon and version.

use std::env;

use winresource::WindowsResource;

const ICON: &str = "src/packaging/generated/blipcade.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    // The compiler notices a change to a language, but not a new one.
    println!("cargo::rerun-if-changed=src/messages/languages");
    println!("cargo::rerun-if-changed=src/games/court/rally/stages");
    println!("cargo::rerun-if-changed=src/games/court/versus/ladder/stages");
    println!("cargo::rerun-if-changed=src/games/grid/snake/tour/stages");
    println!("cargo::rerun-if-changed=src/sound/music/tunes");
    // `cfg!(windows)` would describe the system that builds, not the one that is built for.
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    // Some toolchains have no resource compiler, and the game plays as well without one.
    if let Err(cause) = WindowsResource::new().set_icon(ICON).compile_for("blipcade") {
        println!("cargo::warning=blipcade.exe gets no icon, as rc.exe or windres failed: {cause}");
    }
}
