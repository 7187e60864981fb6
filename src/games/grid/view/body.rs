//! A snake's body: shaded, marked, tapering, bulging with each meal, and at last a skeleton.

use arrayvec::ArrayVec;

use super::head::Head;
use super::pose::{BODY_RADIUS, Corners, Pose, repeats};
use super::skin::{BONE, Skin};
use super::tube::Tube;
use crate::games::grid::CELL;
use crate::geometry::{Vec2, ease, vec2};
use crate::scene::{Colour, Hue, Pen, RoundedRect};

/// A swallowed meal goes down the body at this many cells a second, for this long.
const SWALLOW_SPEED: f32 = 9.0;
const SWALLOW_SECONDS: f32 = 1.6;
const SWELL_SECONDS: f32 = 0.14;
const MAX_BULGES: usize = 4;
/// Where a bulge's pieces meet, in cells from its middle.
const BULGE_CUTS: [f32; 4] = [-0.9, -0.2, 0.2, 0.9];
/// After a crash, the skin starts to burst at the neck, and the tail goes at the end.
const BURST_SECONDS: [f32; 2] = [0.2, 0.85];
const SCALES_SECONDS: f32 = 0.45;
/// In cells behind the head, where the markings that travel shrink away and those that stay grow.
const TRAVELLING_MARKINGS_END: [f32; 2] = [4.0, 7.0];
const STILL_MARKINGS_BEGIN: [f32; 2] = [5.5, 7.5];

/// The living body from `from` to the tail. `meals` are the seconds since each recent one.
pub fn draw(pen: &mut Pen, pose: &Pose, from: f32, skin: Skin, meals: impl Iterator<Item = f32>) {
    let meals = ArrayVec::<f32, MAX_BULGES>::from_iter(
        meals.filter(|&age| age < SWALLOW_SECONDS).take(MAX_BULGES),
    );
    let shadow = Tube { pose, swell: 2.5, paint: skin.shadow.into(), corners: Corners::Rough };
    let body = Tube { pose, swell: 0.0, paint: skin.paint(), corners: Corners::Smooth };
    for (drop, tube) in [(2.0, shadow), (0.0, body)] {
        let pen = &mut pen.shifted(vec2(0.0, drop));
        tube.draw(pen, from);
        meals.iter().for_each(|&age| draw_bulge(pen, &tube, from, age));
    }
    draw_markings(pen, pose, from, skin);
}

/// The markings near the head travel with it, and the others stay on their cells. If all of them
/// travelled, a long snake would make much of the screen flicker at the rate of its steps.
fn draw_markings(pen: &mut Pen, pose: &Pose, from: f32, skin: Skin) {
    let mut draw = |distance: f32, scale: f32| {
        if scale > 0.1 && distance > from && distance < pose.tail_distance - 0.4 {
            draw_marking(pen, pose, distance, scale, skin);
        }
    };
    let [shrinks, gone] = TRAVELLING_MARKINGS_END;
    for cells in 1..=gone as u32 {
        let behind_head = cells as f32;
        draw(pose.head_distance + behind_head, 1.0 - ease::share(behind_head, shrinks, gone));
    }
    let [appears, grown] = STILL_MARKINGS_BEGIN;
    for cell in 1..=pose.tail_distance as u32 {
        let behind_head = cell as f32 - pose.head_distance;
        draw(cell as f32, ease::share(behind_head, appears, grown));
    }
}

fn draw_bulge(pen: &mut Pen, tube: &Tube, from: f32, age: f32) {
    let pose = tube.pose;
    let middle = pose.head_distance + age * SWALLOW_SPEED;
    let size = ease::share(age, 0.0, SWELL_SECONDS)
        * (1.0 - ease::share(age, SWALLOW_SECONDS / 2.0, SWALLOW_SECONDS))
        * ease::share(pose.tail_distance - middle, 0.0, 1.5);
    let height = |distance: f32| 0.5 + 0.5 * ease::wave((distance - middle) / 2.1);
    let radius = |distance: f32| pose.radius(distance) + 7.0 * size * height(distance);
    for cuts in BULGE_CUTS.windows(2) {
        let start = (middle + cuts[0]).max(from);
        let end = (middle + cuts[1]).min(pose.tail_distance);
        tube.draw_pieces(pen, [start, end], radius);
    }
}

fn draw_marking(pen: &mut Pen, pose: &Pose, distance: f32, scale: f32, skin: Skin) {
    let size = scale * pose.radius(distance);
    let point = pose.point(distance);
    // Taken over a stretch of the body, so that a marking swings round a corner.
    let forward = (pose.forward(distance - 0.25) + pose.forward(distance + 0.25)).unit();
    for at in repeats(point, point).map(|shift| point + shift) {
        skin.draw_marking(pen, at, forward, size);
    }
}

/// A snake that crashed `age` seconds ago, and a mark on what it ran into.
pub fn draw_crash(pen: &mut Pen, pose: &Pose, skin: Skin, age: f32) {
    let way = pose.snake.steering.next();
    let fatal = pose.snake.head().step(way).centre();
    draw_remains(pen, pose, skin, age);
    pen.disc(fatal, 15.0, Colour::BLACK.faded(0.7));
    pen.cross(fatal, 8.0, pen.palette.hue(Hue::Coral));
    Head::new(pose, skin, way).draw_dead(pen, age);
}

/// The body of a snake that crashed `age` seconds ago: its skin bursts off from the neck down.
pub fn draw_remains(pen: &mut Pen, pose: &Pose, skin: Skin, age: f32) {
    let [first, last] = BURST_SECONDS;
    let length = pose.tail_distance - pose.head_distance;
    let front = pose.head_distance + length * ease::share(age, first, last);
    draw_skeleton(pen, pose, front);
    draw(pen, pose, front, skin, std::iter::empty());

    // A long snake sheds from only some of its cells, so that the cost stays the same.
    let bursts = (length as u32).clamp(1, 40);
    for burst in 0..bursts {
        let along = (burst as f32 + 0.5) / bursts as f32;
        let flown = (age - ease::lerp(first, last, along)) / SCALES_SECONDS;
        if (0.0..1.0).contains(&flown) {
            let centre = pose.point(pose.head_distance + length * along);
            draw_scales(pen, centre, burst, flown, skin.colour);
        }
    }
}

fn draw_skeleton(pen: &mut Pen, pose: &Pose, to: f32) {
    let bone = BONE.mixed(Colour::BLACK, 0.25);
    pose.each_piece(pose.head_distance, to, Corners::Rough, |ends, _| {
        pen.stroke(ends, [2.2; 2], bone)
    });
    let mut distance = 0.75;
    while distance < to {
        let point = pose.point(distance);
        let forward = pose.forward(distance);
        let reach = 0.85 * pose.radius(distance);
        for at in repeats(point, point).map(|shift| point + shift) {
            for side in [-reach, reach] {
                let rib_tip = at + forward.perpendicular() * side - forward * (0.3 * reach);
                pen.stroke([at, rib_tip], [2.4, 1.1], bone);
            }
        }
        distance += 0.5;
    }
}

/// A ghost is a chain of dim rings, where a real snake is one solid body.
pub fn draw_ghost(pen: &mut Pen, pose: &Pose) {
    let colour = pen.palette.dim.faded(0.6);
    for cell in pose.snake.cells().skip(1) {
        pen.rounded(RoundedRect::new(cell.square(0.45 * CELL), 9.0).outline(2.0), colour);
    }
    pen.ring(pose.head, BODY_RADIUS, 3.0, colour);
}

/// Pieces of skin that have `flown` this share of their way from `centre`.
fn draw_scales(pen: &mut Pen, centre: Vec2, burst: u32, flown: f32, colour: Colour) {
    for scale in 0..5 {
        let turns = scale as f32 / 5.0 + burst as f32 * 0.37;
        let at = centre
            + ease::direction(turns) * (8.0 + (26.0 + 7.0 * scale as f32) * ease::out(flown));
        let shade = if scale % 2 == 0 { colour } else { colour.darker(0.4) };
        pen.rounded(RoundedRect::diamond(at, 8.0 * (1.0 - flown)), shade);
    }
}
