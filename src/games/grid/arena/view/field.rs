//! What is on the board: food, the dead and the living.

use super::cast;
use crate::games::display::FrameState;
use crate::games::grid::CELL;
use crate::games::grid::arena::round::{State, id_of};
use crate::games::grid::arena::rules::{Arena, INTERLUDE_TICKS, Phase};
use crate::games::grid::board::TOUCHING;
use crate::games::grid::view::{self, GULP_SECONDS, Head, Pose, arrival_size, body};
use crate::games::{CueKind, Seat, Ticks};
use crate::geometry::{Vec2, ease, vec2};
use crate::scene::{Colour, Hue, Paint, Pen};

/// How long a round takes to come into view, and to leave it.
const CHANGE_SECONDS: f32 = 0.3;
/// A dead snake is in nobody's way, so it bursts this much faster than in a game of its own.
const BURST_RATE: f32 = 1.8;
/// When its bones start to fade, and when they are gone.
const BONES_SECONDS: [f32; 2] = [0.6, 1.1];
/// The scale from which food grows when it appears.
const SEED_SIZE: f32 = 0.05;

pub fn seconds(ticks: u32) -> f32 {
    ticks as f32 / Ticks::PER_SECOND as f32
}

pub fn seconds_out(seat: Seat, frame: &FrameState) -> f32 {
    frame.recent.age(|kind| kind == CueKind::SnakeOut { seat })
}

impl Arena {
    pub(super) fn seconds_in_phase(&self, frame: &FrameState) -> f32 {
        seconds(self.ticks_in_phase) + frame.between * seconds(1)
    }

    /// How much of the round is in view, from 0 to 1.
    pub(super) fn presence(&self, frame: &FrameState) -> f32 {
        self.presence_over(CHANGE_SECONDS, frame)
    }

    /// The same, for a thing that takes `change` seconds to come and to go.
    pub(super) fn presence_over(&self, change: f32, frame: &FrameState) -> f32 {
        let age = self.seconds_in_phase(frame);
        match self.phase {
            Phase::Countdown if self.round_number > 1 => ease::share(age, 0.0, change),
            Phase::Interlude => ease::share(seconds(INTERLUDE_TICKS) - age, 0.0, change),
            _ => 1.0,
        }
    }

    /// The seconds since a moment of the round. They run on once it is over.
    pub(super) fn seconds_since(&self, moment: Ticks, frame: &FrameState) -> f32 {
        let in_round = seconds(self.round.time.0 - moment.0);
        match self.phase {
            _ if self.champion().is_some() => f32::MAX,
            Phase::Interlude => in_round + self.seconds_in_phase(frame),
            _ => in_round + frame.between * seconds(self.pace()),
        }
    }

    pub(super) fn draw_dead(&self, pen: &mut Pen, frame: &FrameState) {
        let [fading, gone] = BONES_SECONDS;
        for seat in self.round.seats().filter(|&seat| self.round.fate(seat).is_some()) {
            let age = seconds_out(seat, frame);
            if age < gone {
                let skin = self.skin(seat, pen.palette);
                let pen = &mut pen.faded(1.0 - ease::share(age, fading, gone));
                body::draw_crash(pen, &self.pose(seat, frame), skin, BURST_RATE * age);
            }
        }
    }

    pub(super) fn draw_food(&self, pen: &mut Pen, frame: &FrameState) {
        for apple in &self.round.food.apples {
            let at = apple.cell.centre();
            let size = apple
                .since
                .map_or(1.0, |since| arrival_size(self.seconds_since(since, frame), SEED_SIZE));
            view::draw_apple(&mut pen.scaled(at, size), at);
        }
        for seat in self.round.seats() {
            let colour = pen.palette.hue(cast::hue(seat));
            let size = arrival_size(seconds_out(seat, frame) - 0.1, SEED_SIZE);
            for cell in self.round.food.remains[seat as usize].cells() {
                draw_morsel(&mut pen.scaled(cell.centre(), size), cell.centre(), colour);
            }
        }
    }

    pub(super) fn draw_living(&self, pen: &mut Pen, frame: &FrameState) {
        for seat in self.round.living() {
            let pose = self.pose(seat, frame);
            let meals = frame.recent.iter().filter(|it| it.0.kind == CueKind::SnakeFed { seat });
            let skin = self.skin(seat, pen.palette);
            body::draw(pen, &pose, pose.head_distance, skin, meals.map(|(_, age)| age));
        }
        // No body may cover a head.
        let food = self.round.food.cells();
        for seat in self.round.living() {
            let pose = self.pose(seat, frame);
            let gaze = pose.gaze(frame.turns[seat as usize]);
            let gulp = frame.recent.pulse(GULP_SECONDS, |kind| kind == CueKind::SnakeFed { seat });
            // Each flicks its tongue at a time of its own.
            let clock = frame.recent.seconds() + 0.6 * f32::from(seat as u8);
            let head = Head::new(&pose, self.skin(seat, pen.palette), gaze);
            head.draw(pen, gulp, clock);
            if self.is_person(seat) {
                head.draw_ring(pen);
                head.draw_bold_ring(pen, frame);
            }
            let next = pose.snake.head().step(gaze);
            if let Some(meal) = [next, next.step(gaze)].into_iter().find(|&it| food.contains(it)) {
                head.draw_mouth(pen, meal.centre());
            }
            if self.phase == Phase::Countdown && self.is_person(seat) {
                let colour = pen.palette.hue(cast::hue(seat));
                let ahead = pose.snake.head().centre() + gaze.vector() * CELL;
                pen.chevron(ahead, gaze.vector(), 12.0, colour);
            }
        }
    }

    fn pose(&self, seat: Seat, frame: &FrameState) -> Pose<'_> {
        let is_in_play = self.round.fate(seat).is_none();
        let between = if is_in_play { frame.between * self.pace() as f32 } else { 0.0 };
        let mut pose = Pose::new(&self.round.board, id_of(seat), between);
        if self.round.state(seat) != State::Moving {
            // The common clock has gone on, but this head stays against what stopped it.
            let reach = TOUCHING - 0.5;
            let way = pose.snake.steering.heading.vector();
            pose.head = pose.snake.head().centre() + way * (reach * CELL);
            pose.head_distance = -reach;
        }
        pose
    }
}

/// A berry in the colour of the snake that it was.
fn draw_morsel(pen: &mut Pen, centre: Vec2, colour: Colour) {
    pen.glow(centre, 28.0, colour.darker(0.2).faded(0.4));
    pen.disc(centre, 10.0, Paint::vertical(colour.lighter(0.2), colour.darker(0.5)));
    pen.disc(centre - vec2(3.0, 3.5), 2.6, colour.lighter(0.8));
    let leaf = [centre + vec2(7.0, -13.0), centre + vec2(1.0, -9.0)];
    pen.stroke(leaf, [2.6, 1.0], pen.palette.hue(Hue::Mint));
}
