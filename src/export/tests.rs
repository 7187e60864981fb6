//! GIFs of the busiest stored runs, decoded and held against the true frames.

use std::ops::ControlFlow;
use std::path::Path;

use super::clip::ClipRenderer;
use super::palette::{difference, rgb};
use super::*;
use crate::effects::Look;
use crate::geometry::Size;
use crate::runs::Playback;

const SIZE: Size = Size::new(640, 360);

fn open(name: &str) -> Playback {
    let runs = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tests/released/first");
    Playback::open(&runs.join(format!("{name}.blip"))).unwrap()
}

fn clip(from_s: f64, seconds: f64) -> Clip {
    Clip { from_s, to_s: from_s + seconds, size: SIZE, look: Look::default() }
}

fn gif(playback: &Playback, clip: Clip) -> Vec<u8> {
    let mut bytes = Vec::new();
    write_gif(playback, clip, &mut bytes, |_| ControlFlow::Continue(())).unwrap();
    bytes
}

/// Gives `see` the number and pixels of each frame, and returns the length in frames.
fn play(bytes: &[u8], mut see: impl FnMut(u32, &[[u8; 4]])) -> u32 {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let mut shown = vec![[0; 4]; SIZE.area()];
    let mut number = 0;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let rows = frame.buffer.as_chunks::<4>().0.chunks(frame.width.into());
        for (y, row) in (usize::from(frame.top)..).zip(rows) {
            let start = y * SIZE.width as usize + usize::from(frame.left);
            for (shown, &pixel @ [.., alpha]) in shown[start..].iter_mut().zip(row) {
                if alpha > 0 {
                    *shown = pixel;
                }
            }
        }
        see(number, &shown);
        number += u32::from(frame.delay) / 2;
    }
    number
}

#[test]
fn ten_seconds_of_a_board_full_of_snake_are_under_two_megabytes() {
    let bytes = gif(&open("snake-full-board"), clip(2570.0, 10.0));
    assert!(bytes.len() < 2_000_000, "{} bytes", bytes.len());
    assert_eq!(play(&bytes, |_, _| {}), 500);
}

#[test]
fn ten_seconds_of_versus_are_under_two_megabytes_with_hardly_a_frame_skipped() {
    let bytes = gif(&open("versus-hard"), clip(289.0, 10.0));
    assert!(bytes.len() < 2_000_000, "{} bytes", bytes.len());
    let mut frames = 0;
    play(&bytes, |_, _| frames += 1);
    assert!(frames > 450, "{frames} frames");
}

#[test]
fn still_pixels_keep_their_colour_and_all_stay_true_into_another_world() {
    let playback = open("rally-endless");
    let clip = clip(second_before_a_new_backdrop(&playback), 2.0);
    let mut renderer = ClipRenderer::new(&playback, clip);
    let mut exact_before = vec![[0; 4]; SIZE.area()];
    let mut shown_before = exact_before.clone();
    play(&gif(&playback, clip), |frame, shown| {
        renderer.draw_frame(frame);
        renderer.paint();
        let mut total_error = 0;
        let mut far_off = 0;
        for (position, &exact) in renderer.pixels().iter().enumerate() {
            let is_still = exact == exact_before[position];
            assert!(
                !is_still || shown[position] == shown_before[position],
                "frame {frame} flickers"
            );
            let error = difference(rgb(exact), rgb(shown[position]));
            total_error += usize::from(error);
            far_off += usize::from(error > 40);
        }
        assert!(total_error < 3 * SIZE.area(), "frame {frame} is {total_error} levels off");
        assert!(far_off < SIZE.area() / 500, "frame {frame} has {far_off} pixels far off");
        exact_before.copy_from_slice(renderer.pixels());
        shown_before.copy_from_slice(shown);
    });
}

fn second_before_a_new_backdrop(playback: &Playback) -> f64 {
    let mut renderer = ClipRenderer::new(playback, clip(0.0, 600.0));
    renderer.draw_frame(0);
    let first = renderer.scene().background();
    let changed = (0..600).find(|second| {
        renderer.draw_frame((second + 1) * 50);
        renderer.scene().background() != first
    });
    changed.unwrap().into()
}

#[test]
fn progress_rises_to_one_and_can_stop_the_export() {
    let playback = open("pong");
    let mut shares = Vec::new();
    let note = |share| {
        shares.push(share);
        ControlFlow::Continue(())
    };
    write_gif(&playback, clip(0.0, 0.1), Vec::new(), note).unwrap();
    assert_eq!(shares, [0.2, 0.4, 0.6, 0.8, 1.0]);
    let stopped = write_gif(&playback, clip(0.0, 0.1), Vec::new(), |_| ControlFlow::Break(()));
    assert!(matches!(stopped, Err(ExportError::Stopped)));
}
