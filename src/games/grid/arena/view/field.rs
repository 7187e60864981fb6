//! What is on the board: food, the dead and the living.

use super::cast;
use super::moment::Moment;
use crate::games::Seat;
use crate::games::grid::CELL;
use crate::games::grid::arena::event::ArenaEvent;
use crate::games::grid::arena::round::{State, id_of};
use crate::games::grid::arena::rules::Phase;
use crate::games::grid::board::TOUCHING;
use crate::games::grid::view::{self, GULP_SECONDS, Head, Pose, arrival_size, body};
use crate::geometry::{Vec2, ease, vec2};
use crate::scene::{Colour, Hue, Paint, Pen};

/// A dead snake is no obstacle, so it bursts this much faster than in Snake.
const BURST_RATE: f32 = 1.8;
/// When its bones start to fade, and when they are gone.
const BONES_SECONDS: [f32; 2] = [0.6, 1.1];
/// The scale from which food grows when it appears.
const SEED_SIZE: f32 = 0.05;

pub fn draw_dead(pen: &mut Pen, moment: &Moment) {
    let [fading, gone] = BONES_SECONDS;
    for seat in moment.round.seats().filter(|&seat| moment.round.fate(seat).is_some()) {
        let age = moment.seconds_out(seat);
        if age < gone {
            let skin = moment.cast.skin(seat, pen.palette);
            let pen = &mut pen.faded(1.0 - ease::share(age, fading, gone));
            body::draw_crash(pen, &pose(moment, seat), skin, BURST_RATE * age);
        }
    }
}

pub fn draw_food(pen: &mut Pen, moment: &Moment) {
    for apple in &moment.round.food.apples {
        let at = apple.cell.centre();
        let size =
            apple.since.map_or(1.0, |since| arrival_size(moment.seconds_since(since), SEED_SIZE));
        view::draw_apple(&mut pen.scaled(at, size), at);
    }
    for seat in moment.round.seats() {
        let colour = pen.palette.hue(cast::hue(seat));
        let size = arrival_size(moment.seconds_out(seat) - 0.1, SEED_SIZE);
        for cell in moment.round.food.remains[seat as usize].cells() {
            draw_morsel(&mut pen.scaled(cell.centre(), size), cell.centre(), colour);
        }
    }
}

pub fn draw_living(pen: &mut Pen, moment: &Moment) {
    for seat in moment.round.living() {
        let pose = pose(moment, seat);
        let meals = moment.recent.iter().filter(|it| it.0.kind == ArenaEvent::Ate(seat));
        let skin = moment.cast.skin(seat, pen.palette);
        body::draw(pen, &pose, pose.head_distance, skin, meals.map(|(_, age)| age));
    }
    // No body may cover a head.
    let food = moment.round.food.cells();
    for seat in moment.round.living() {
        let pose = pose(moment, seat);
        let gaze = pose.gaze(moment.frame.turns[seat as usize]);
        let gulp = moment.recent.pulse(GULP_SECONDS, |kind| kind == ArenaEvent::Ate(seat));
        // Each flicks its tongue at a time of its own.
        let clock = moment.frame.clock.seconds() + 0.6 * f32::from(seat as u8);
        let head = Head::new(&pose, moment.cast.skin(seat, pen.palette), gaze);
        head.draw(pen, gulp, clock);
        if moment.arena.is_person(seat) {
            head.draw_ring(pen);
            head.draw_bold_ring(pen, moment.frame);
        }
        let next = pose.snake.head().step(gaze);
        if let Some(meal) = [next, next.step(gaze)].into_iter().find(|&it| food.contains(it)) {
            head.draw_mouth(pen, meal.centre());
        }
        if moment.arena.phase == Phase::Countdown && moment.arena.is_person(seat) {
            let colour = pen.palette.hue(cast::hue(seat));
            let ahead = pose.snake.head().centre() + gaze.vector() * CELL;
            pen.chevron(ahead, gaze.vector(), 12.0, colour);
        }
    }
}

fn pose<'a>(moment: &Moment<'a>, seat: Seat) -> Pose<'a> {
    let is_in_play = moment.round.fate(seat).is_none();
    let between = if is_in_play { moment.frame.between * moment.arena.pace() as f32 } else { 0.0 };
    let mut pose = Pose::new(&moment.round.board, id_of(seat), between);
    if moment.round.state(seat) != State::Moving {
        // The common clock has gone on, but this head stays against what stopped it.
        let reach = TOUCHING - 0.5;
        let way = pose.snake.steering.heading.vector();
        pose.head = pose.snake.head().centre() + way * (reach * CELL);
        pose.head_distance = -reach;
    }
    pose
}

/// A berry in the colour of the snake that it was.
fn draw_morsel(pen: &mut Pen, centre: Vec2, colour: Colour) {
    pen.glow(centre, 28.0, colour.darker(0.2).faded(0.4));
    pen.disc(centre, 10.0, Paint::vertical(colour.lighter(0.2), colour.darker(0.5)));
    pen.disc(centre - vec2(3.0, 3.5), 2.6, colour.lighter(0.8));
    let leaf = [centre + vec2(7.0, -13.0), centre + vec2(1.0, -9.0)];
    pen.stroke(leaf, [2.6, 1.0], pen.palette.hue(Hue::Mint));
}
