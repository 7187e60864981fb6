//! A match as one frame shows it, and the times that its animations run by.

use super::cast::Cast;
use crate::games::display::{FrameState, RecentEvents};
use crate::games::grid::arena::event::ArenaEvent;
use crate::games::grid::arena::round::Round;
use crate::games::grid::arena::rules::{Arena, Phase};
use crate::games::{Seat, Ticks};
use crate::geometry::ease;

/// How long a round takes to fade in, and to fade out.
pub const FADE_SECONDS: f32 = 0.3;

pub struct Moment<'a> {
    pub arena: &'a Arena,
    pub round: &'a Round,
    pub cast: Cast,
    pub frame: &'a FrameState<'a>,
    pub recent: RecentEvents<'a, ArenaEvent>,
}

pub fn seconds(ticks: u32) -> f32 {
    ticks as f32 / Ticks::PER_SECOND as f32
}

impl<'a> Moment<'a> {
    pub fn new(arena: &'a Arena, frame: &'a FrameState) -> Self {
        let recent = frame.clock.recent(&arena.events);
        Self { arena, round: &arena.round, cast: Cast::of(arena), frame, recent }
    }

    pub fn seconds_in_phase(&self) -> f32 {
        seconds(self.arena.ticks_in_phase) + self.frame.between * seconds(1)
    }

    /// The seconds since a `time` of the round. They run on once it is over.
    pub fn seconds_since(&self, time: Ticks) -> f32 {
        let in_round = seconds(self.round.time.0 - time.0);
        match self.arena.phase {
            _ if self.arena.champion().is_some() => f32::MAX,
            Phase::RoundOver => in_round + self.seconds_in_phase(),
            _ => in_round + self.frame.between * seconds(self.arena.pace()),
        }
    }

    pub fn seconds_out(&self, seat: Seat) -> f32 {
        self.recent.age(|kind| kind == ArenaEvent::KnockedOut(seat))
    }

    /// From 0 to 1, for something that fades in and out with each round, in `fade_seconds`.
    pub fn opacity(&self, fade_seconds: f32) -> f32 {
        let age = self.seconds_in_phase();
        let result_seconds = seconds(self.arena.terms.result_time.0);
        match self.arena.phase {
            Phase::Countdown if self.arena.round_number > 1 => ease::share(age, 0.0, fade_seconds),
            Phase::RoundOver => ease::share(result_seconds - age, 0.0, fade_seconds),
            _ => 1.0,
        }
    }
}
