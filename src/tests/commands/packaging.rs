//! The files in `src/packaging` agree with the program, and with each other.
//!
//! Those in `generated/` are made here. After a change to the command line, the icon or the
//! version, run with `BLESS=1` to write them again. The licence notices are the exception:
//! `notices/generate` writes those.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::process::Command;

use blipcade::games::MODES;
use blipcade::platform::icon_rgba;
use clap_complete::Shell;
use ico::{IconDir, IconDirEntry, IconImage, ResourceType};

use super::manual;
use crate::driver::stored_replay;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const MIME_TYPE: &str = "application/x-blipcade-replay";
const DESKTOP_ENTRY: &str = "linux/blipcade.desktop";
const MIME_PACKAGE: &str = "linux/blipcade.xml";
const METAINFO: &str = "linux/invalid.blipcade.blipcade.metainfo.xml";
const NOTICES: &str = "generated/THIRD-PARTY.txt";
const RELEASE_WORKFLOW: &str = "../../.github/workflows/release.yml";

const PNG_ICON_SIDES: [u32; 7] = [16, 32, 48, 64, 128, 256, 512];
const WINDOWS_ICON_SIDES: [u32; 6] = [16, 24, 32, 48, 64, 256];

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src/packaging").join(name)
}

fn read(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

fn assert_has(name: &str, text: &str) {
    assert!(read(name).contains(text), "src/packaging/{name} lacks {text}");
}

/// Checks a generated file, or writes it under `BLESS=1`. Files are compared by what `decode` finds
/// in them, since the same picture may be compressed in many ways.
fn check<T: PartialEq>(name: &str, fresh: &[u8], decode: impl Fn(&[u8]) -> T) {
    let path = path("generated").join(name);
    let is_current = fs::read(&path).is_ok_and(|stored| decode(&stored) == decode(fresh));
    if is_current {
        return;
    }
    let is_blessed = std::env::var_os("BLESS").is_some_and(|value| value == "1");
    assert!(is_blessed, "{} is stale; run the tests with BLESS=1", path.display());
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, fresh).unwrap();
}

/// The day of this version's release, such as `2027-01-02`.
fn release_date() -> String {
    let metainfo = read(METAINFO);
    let opening = format!("<release version=\"{VERSION}\" date=\"");
    let (_, rest) = metainfo.split_once(&opening).expect("the metainfo lacks this version");
    rest.split('"').next().unwrap().to_owned()
}

#[test]
fn the_manual_is_current_and_has_every_mode() {
    let page = manual::page(&release_date());
    for mode in MODES {
        assert!(page.contains(&format!(".SS \"blipcade play {}\"", mode.name)));
    }
    check("blipcade.6", page.as_bytes(), <[u8]>::to_vec);
}

#[test]
fn the_shell_completions_are_current() {
    for (shell, name) in
        [(Shell::Bash, "blipcade.bash"), (Shell::Fish, "blipcade.fish"), (Shell::Zsh, "_blipcade")]
    {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut blipcade::cli::definition(), "blipcade", &mut script);
        check(name, &script, <[u8]>::to_vec);
    }
}

fn icon(side: u32) -> IconImage {
    IconImage::from_rgba_data(side, side, icon_rgba(side))
}

#[test]
fn the_png_icons_are_what_the_game_draws() {
    let decode = |png: &[u8]| IconImage::read_png(Cursor::new(png)).unwrap().into_rgba_data();
    for side in PNG_ICON_SIDES {
        let mut png = Vec::new();
        icon(side).write_png(&mut png).unwrap();
        check(&format!("hicolor/{side}x{side}/apps/blipcade.png"), &png, decode);
    }
}

#[test]
fn the_ico_file_has_the_same_icon_at_every_size() {
    let mut icons = IconDir::new(ResourceType::Icon);
    for side in WINDOWS_ICON_SIDES {
        icons.add_entry(IconDirEntry::encode(&icon(side)).unwrap());
    }
    let mut ico = Vec::new();
    icons.write(&mut ico).unwrap();
    check("blipcade.ico", &ico, |ico| {
        let icons = IconDir::read(Cursor::new(ico)).unwrap();
        Vec::from_iter(icons.entries().iter().map(|it| it.decode().unwrap().into_rgba_data()))
    });
}

#[test]
fn every_package_has_the_programs_version() {
    assert_has(METAINFO, &format!("<releases>\n    <release version=\"{VERSION}\""));
    assert_has("macos/Info.plist", &format!("<string>{VERSION}</string>"));
    assert!(read("debian/changelog").starts_with(&format!("blipcade ({VERSION}) ")));
}

#[test]
fn the_launcher_opens_the_type_that_replays_have() {
    assert_has(DESKTOP_ENTRY, "\nExec=blipcade %f\n");
    assert_has(DESKTOP_ENTRY, &format!("\nMimeType={MIME_TYPE};\n"));
    assert_has(METAINFO, &format!("<mediatype>{MIME_TYPE}</mediatype>"));
    assert_has(MIME_PACKAGE, &format!("<mime-type type=\"{MIME_TYPE}\">"));

    let stored = fs::read(stored_replay("snake")).unwrap();
    let fresh = fs::read(super::folder().path().join("pong.blip")).unwrap();
    for replay in [stored, fresh] {
        let magic = str::from_utf8(&replay[..4]).unwrap();
        assert_has(MIME_PACKAGE, &format!("offset=\"0\" value=\"{magic}\""));
        assert_has(MIME_PACKAGE, &format!("offset=\"5\" value=\"{}\"", replay[5]));
    }
}

#[test]
fn every_text_on_the_desktop_is_in_spanish_and_russian_too() {
    for language in ["es", "ru"] {
        for key in ["GenericName", "Comment", "Keywords"] {
            assert_has(DESKTOP_ENTRY, &format!("\n{key}[{language}]="));
        }
        for (name, tag) in [(MIME_PACKAGE, "comment"), (METAINFO, "summary"), (METAINFO, "p")] {
            let xml = read(name);
            let english = xml.matches(&format!("<{tag}>")).count();
            let translated = xml.matches(&format!("<{tag} xml:lang=\"{language}\">")).count();
            assert_eq!(translated, english, "<{tag}> in {name}, in {language}");
        }
    }
}

#[test]
fn every_file_that_the_debian_package_names_is_there() {
    let manifest = include_str!("../../../Cargo.toml");
    let names =
        Vec::from_iter(manifest.split('"').filter(|text| text.starts_with("src/packaging")));
    assert!(names.len() > 1);
    for name in names {
        // Of a pattern, the folder before its first star.
        let name = name.split('*').next().unwrap();
        assert!(Path::new(env!("CARGO_MANIFEST_DIR")).join(name).exists(), "{name}");
    }
}

#[test]
fn the_notices_name_every_crate_in_the_program() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--frozen", "--edges=normal", "--prefix=none"]);
    let output = cargo.current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let tree = String::from_utf8(output.stdout).unwrap();
    assert!(tree.contains("\nwinit v"));

    let notices = read(NOTICES);
    // The first line is the game itself. The others are like `winit v0.30.13 (*)`.
    for line in tree.lines().skip(1) {
        let (name, rest) = line.split_once(" v").unwrap();
        let version = rest.split(' ').next().unwrap();
        let is_named = notices.contains(&format!("\n- {name} {version}"));
        assert!(is_named, "no notice for {name} {version}; run src/packaging/notices/generate");
    }
}

#[test]
fn the_notices_have_the_licences_of_the_embedded_fonts() {
    assert_has(NOTICES, &read("../scene/font/LICENSE-Rubik"));
    assert_has(NOTICES, &read("notices/cantarell.txt"));
}

#[test]
fn every_package_has_the_notices() {
    // The Linux tarball is made from the Debian package.
    assert_has("../../Cargo.toml", &format!("[\"src/packaging/{NOTICES}\", "));
    let workflow = read(RELEASE_WORKFLOW);
    let (_, jobs) = workflow.split_once("\n  windows:").unwrap();
    let (windows, macos) = jobs.split_once("\n  macos:").unwrap();
    assert!(windows.contains(NOTICES) && macos.contains(NOTICES));
}

#[test]
fn the_macos_bundle_states_the_version_that_it_is_built_for() {
    let workflow = read(RELEASE_WORKFLOW);
    let (_, rest) = workflow.split_once("MACOSX_DEPLOYMENT_TARGET: \"").unwrap();
    let (version, _) = rest.split_once('"').unwrap();
    let entry = format!("<key>LSMinimumSystemVersion</key>\n  <string>{version}</string>");
    assert_has("macos/Info.plist", &entry);
}
