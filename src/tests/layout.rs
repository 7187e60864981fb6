//! No text is clipped, overflows or meets other text, in any language and at any size.
//!
//! `PICTURES_TO=FOLDER` writes every screen there.

use std::collections::BTreeMap;
use std::path::Path;

use blipcade::geometry::{PixelRect, Rect, Size, View};
use blipcade::messages::Language;
use blipcade::scene::{Form, Pen, RoundedRect, Scene, Shape, TextStyle, Theme};

use crate::driver::{Driver, Line, SYSTEM_LANGUAGE, lines_of};
use crate::pictures::write_png;
use crate::sights;

const SMALLEST: [Size; 2] = [Size::new(640, 360), Size::new(360, 640)];

/// Whether it is the dark band under a card's caption, which hides the picture there.
fn is_scrim(shape: &Shape) -> bool {
    let is_band = matches!(shape.form, Form::Rect(_) | Form::Glow(_));
    let colour = shape.paint.colour;
    is_band && colour.rgb == Theme::Default.palette().background.rgb && colour.alpha > 200
}

/// Whether it is a button, a card, a plate or a panel.
fn is_body(shape: &Shape) -> bool {
    let Form::RoundedRect(it) = shape.form else { return false };
    let is_upright_panel = it.half.x > 100.0 && it.half.y > it.half.x;
    it.rim.is_infinite()
        && it.half.y >= 7.0
        && it.axis.x == 1.0
        && (it.half.x > it.half.y || is_upright_panel)
}

/// Whether it is half of one of a chooser's arrows.
fn is_arrow(shape: &Shape) -> bool {
    matches!(shape.form, Form::RoundedRect(it) if it.axis.x.abs() == it.axis.y.abs() && it.half.x > it.half.y)
}

fn meet(one: PixelRect, other: PixelRect) -> bool {
    !one.intersection(other).is_empty()
}

/// What is wrong with a line, given the lines that were drawn before it.
fn fault(scene: &Scene, line: &Line, earlier: &[Line]) -> Option<String> {
    let Line { text, place, order } = line;
    let under = &scene.shapes()[..*order];
    if place.intersection(scene.size().pixels()) != *place {
        return Some(format!("{text:?} is clipped"));
    }
    let body = under
        .iter()
        .rposition(|shape| (is_body(shape) || is_scrim(shape)) && meet(shape.bounds, *place));
    if let Some(body) = body {
        if under[body].bounds.intersection(*place) != *place {
            return Some(format!("{text:?} overflows"));
        }
        if under[body..].iter().any(|shape| is_arrow(shape) && meet(shape.bounds, *place)) {
            return Some(format!("{text:?} meets an arrow"));
        }
    }
    // A dialog is meant to hide the text behind it, and some words have a shadow of their own.
    let mut in_view =
        earlier.iter().filter(|other| Some(other.order) > body && other.text != *text);
    let met = in_view.find(|other| meet(other.place, *place))?;
    Some(format!("{text:?} meets {:?}", met.text))
}

fn faults(scene: &Scene) -> Vec<String> {
    let mut lines = lines_of(scene);
    // Faint figures are markings on the floor, which anything may pass over.
    lines.retain(|line| scene.shapes()[line.order].paint.colour.alpha > 80);
    (0..lines.len()).filter_map(|index| fault(scene, &lines[index], &lines[..index])).collect()
}

#[test]
fn a_label_that_is_wider_than_its_button_or_meets_another_is_caught() {
    for (labels, expected) in [
        (&["Play"][..], &[][..]),
        (&["Play the last five seconds"], &[r#""Play the last five seconds" overflows"#]),
        (&["Play", "Quit"], &[r#""Quit" meets "Play""#]),
    ] {
        let size = Size::new(640, 360);
        let palette = Theme::Default.palette();
        let mut scene = Scene::default();
        scene.begin(size, palette.background);
        let mut pen = Pen::new(&mut scene, View::fit(size.rect().size(), size.rect()), palette);
        let button = Rect::new(200.0, 100.0, 200.0, 48.0);
        pen.rounded(RoundedRect::new(button, 10.0), palette.panel);
        for label in labels {
            pen.text(button.centre(), TextStyle::label(palette.text), label);
        }
        assert_eq!(faults(&scene), expected);
    }
}

/// Looks at all that a way through the app comes past, in each language and at each size.
fn expect_clean(sizes: &[Size], go_through: impl Fn(Size, &mut dyn FnMut(&str, &mut Driver))) {
    let mut found = BTreeMap::new();
    for &language in Language::all() {
        SYSTEM_LANGUAGE.set(language);
        for &size in sizes {
            go_through(size, &mut |name, player| {
                let scene = player.scene();
                let place = format!("{}-{name}-{size}", language.tag());
                if let Some(folder) = std::env::var_os("PICTURES_TO") {
                    write_png(&Path::new(&folder).join(format!("{place}.png")), &scene);
                }
                found.extend(faults(&scene).into_iter().map(|fault| (fault, place.clone())));
            });
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn every_screen_is_clean_at_every_size() {
    let others = [(830, 470), (1366, 700), (1920, 1080), (3840, 2160), (720, 1280), (900, 900)];
    let sizes = [&SMALLEST[..], &others.map(|(width, height)| Size::new(width, height))].concat();
    expect_clean(&sizes, |size, look| sights::every_screen(size, look));
}

#[test]
fn every_option_stage_and_setting_is_clean_in_the_smallest_windows() {
    expect_clean(&SMALLEST, |size, look| sights::every_wording(size, look));
}
