//! Every screen against its reference picture, and laid out cleanly at every size.
//!
//! After a change that is meant, run with `BLESS=1` and look at the pictures that git shows.
//! `PICTURES_TO=FOLDER` writes every screen there at every size.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::time::Duration;

use blipcade::app::Opening;
use blipcade::app::{Event, FrameCost};
use blipcade::geometry::{Rect, Size, View};
use blipcade::raster;
use blipcade::runs::{Folder, Header, Playback};
use blipcade::scene::{Form, Pen, RoundedRect, Scene, TextStyle, Theme};
use blipcade::settings::Key::*;
use tempfile::TempDir;

use crate::driver::{Driver, stored_replay};
use crate::{bots, tours};

const SCORE_RUN: &str = "src/tests/rally_tour/runs/score-run.blip";

/// Goes through every screen, showing each to `look`.
fn tour(size: Size, mut look: impl FnMut(&str, &mut Driver)) {
    let mut player = Driver::menu();
    let score_run = Path::new(env!("CARGO_MANIFEST_DIR")).join(SCORE_RUN);
    let mut whole = Playback::open(&score_run).unwrap();
    for elevenths in 1..=11 {
        let Header { setup, seed, length, .. } = *whole.header();
        let mut run = bots::record(&mut *setup.start(seed), setup, seed, |_, at| {
            whole.input_at(at).filter(|_| at.0 < length.0 * elevenths / 11)
        });
        run.header.date += Duration::from_secs(elevenths.into());
        Folder::under(player.folder.path()).save(&run).unwrap();
    }
    player = player.reopen();
    player.resize(size);
    let mut step = |player: &mut Driver, keys: &[_], seconds, name| {
        player.tap(keys);
        player.wait(seconds);
        player.app.settle();
        look(name, player);
    };
    step(&mut player, &[Enter], 0.0, "pong-ready");
    player.return_ball(1);
    step(&mut player, &[], 0.1, "pong");
    step(&mut player, &[P], 0.0, "pause");
    step(&mut player, &[P], 0.5, "countdown");
    step(&mut player, &[], 2.6, "banner");
    step(&mut player, &[], 1.8, "record");
    step(&mut player, &[Escape, Right], 0.0, "menu");
    player.click("Scores");
    step(&mut player, &[], 0.0, "scores");
    player.tap(&[Escape]);
    player.click("Settings");
    step(&mut player, &[], 0.0, "settings");
    step(&mut player, &[Up, Enter, Enter], 0.0, "keys");
    player.tap(&[Escape, Escape, Escape]);
    for (mode, seconds) in [("rally", 52.3), ("versus", 64.0), ("collect", 8.0), ("snake", 41.0)] {
        player.send(Event::FileDropped(stored_replay(mode)));
        step(&mut player, &[], seconds, mode);
    }
    step(&mut player, &[G], 0.0, "snake-ready");
    step(&mut player, &[Enter], 3.0, "race");
    step(&mut player, &[Up], 4.0, "game-over");
    player.tap(&[Escape, F3, M]);
    player.hover("Snake");
    player.app.tell(
        "A message for the player, long enough to need a second line in a tall window".into(),
    );
    let ms = Duration::from_millis;
    for _ in 0..50 {
        player.wait(1.0 / 120.0);
        player.app.measured(FrameCost { simulate: ms(0), draw: ms(1), present: ms(2) });
    }
    step(&mut player, &[], 0.0, "overlays");
    player.tap(&[F3, M]);
    player.wait(10.0);
    player.click("Settings");
    player.click("default");
    step(&mut player, &[Escape], 0.0, "high-contrast");

    let mut player = Driver::open(Opening::Watch(Box::new(whole)), TempDir::new().unwrap());
    player.resize(size);
    step(&mut player, &[Home], 85.0, "score-run");

    let mut player = Driver::menu();
    player.resize(size);
    step(&mut player, &[Right, Right], 0.0, "versus-menu");
    step(&mut player, &[Right, Right], 0.0, "snake-menu");
    step(&mut player, &[Right], 0.0, "arena-menu");
    player.click("Scores");
    step(&mut player, &[], 0.0, "arena-scores");
    player.send(Event::FileDropped(stored_replay("arena")));
    step(&mut player, &[], 1.0, "arena");
    player.tap(&[End, T]);
    player.lose();
    step(&mut player, &[], 2.5, "standings");

    let mut player = tours::with_cleared(&["1-1", "1-2", "1-3"]);
    player.resize(size);
    player.click("Snake");
    step(&mut player, &[Left, Left, Left], 0.0, "map");
    step(&mut player, &[Enter], 0.0, "stage-ready");
    tours::steer_like_the_demo(&mut player, "1-1");
    step(&mut player, &[], 2.5, "stage-clear");
    let mut player = tours::just_before_the_end_of_the_tour();
    player.resize(size);
    player.lose();
    step(&mut player, &[Enter], 4.0, "finale");
}

fn write_png(path: &Path, scene: &Scene) {
    let size = scene.size();
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), size.width, size.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&raster::picture(scene)).unwrap();
}

fn check(name: &str, scene: &Scene) {
    let rgba = raster::picture(scene);
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/tests/pictures/{name}.png"));
    if std::env::var_os("BLESS").is_some_and(|value| value == "1") {
        write_png(&path, scene);
    }
    let mut reader =
        png::Decoder::new(BufReader::new(File::open(&path).unwrap())).read_info().unwrap();
    let mut reference = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut reference).unwrap();
    assert!(rgba == reference, "the screen differs from {}", path.display());
}

/// A letter that crosses the edge of the button, card or panel that it lies on.
fn overflowing(scene: &Scene) -> Option<char> {
    let mut bodies = Vec::new();
    for shape in scene.shapes() {
        match shape.form {
            Form::RoundedRect(it) if it.half.y >= 7.0 && it.axis.x == 1.0 => {
                let is_upright_panel = it.half.x > 100.0 && it.half.y > it.half.x;
                if it.half.x > it.half.y || is_upright_panel {
                    bodies.push(shape.bounds);
                }
            }
            Form::Glyph(glyph) => {
                let cell = glyph.cell();
                let topmost = bodies.iter().rfind(|body| !body.intersection(cell).is_empty());
                if topmost.is_some_and(|body| body.intersection(cell) != cell) {
                    return Some(glyph.character);
                }
            }
            _ => {}
        }
    }
    None
}

#[test]
fn a_label_that_is_wider_than_its_button_is_caught() {
    for (label, fits) in [("Play", true), ("Play the last five seconds", false)] {
        let size = Size::new(640, 360);
        let palette = Theme::Default.palette();
        let mut scene = Scene::default();
        scene.begin(size, palette.background);
        let mut pen = Pen::new(&mut scene, View::fit(size.rect().size(), size.rect()), palette);
        let button = Rect::new(200.0, 100.0, 200.0, 48.0);
        pen.rounded(RoundedRect::new(button, 10.0), palette.panel);
        pen.text(button.centre(), TextStyle::label(palette.text), label);
        assert_eq!(overflowing(&scene).is_none(), fits);
    }
}

#[test]
fn every_screen_matches_its_reference_picture() {
    tour(Size::new(640, 360), |name, player| check(name, &player.scene()));
}

#[test]
fn no_text_is_clipped_or_runs_into_other_text() {
    let sizes = [
        (640, 360),
        (830, 470),
        (1366, 700),
        (1920, 1080),
        (3840, 2160),
        (360, 640),
        (720, 1280),
        (900, 900),
    ];
    let mut overflows = Vec::new();
    for size in sizes.map(|(width, height)| Size::new(width, height)) {
        tour(size, |name, player| {
            if let Some(folder) = std::env::var_os("PICTURES_TO") {
                write_png(&Path::new(&folder).join(format!("{name}-{size}.png")), &player.scene());
            }
            // A dialog or a message is meant to lie over the text behind it.
            let layered = player.title().ends_with("ready)")
                || ["pause", "record", "game-over", "stage-clear", "standings", "overlays"]
                    .contains(&name);
            let lines = player.lines();
            let letter = overflowing(&player.scene());
            overflows.extend(letter.map(|letter| format!("{letter} in {name} at {size}")));
            for (place, (text, rect)) in lines.iter().enumerate() {
                assert_eq!(rect.intersection(size.pixels()), *rect, "{text:?} in {name} at {size}");
                let hit =
                    lines[..place].iter().find(|(_, other)| !rect.intersection(*other).is_empty());
                assert!(layered || hit.is_none(), "{text:?} meets {hit:?} in {name} at {size}");
            }
        });
    }
    assert!(overflows.is_empty(), "{overflows:?}");
}
