//! The picture of version 1: four worlds of gems and bumpers, under a band with the multiplier and lives.

use super::rules::{LIVES, RallyV1};
use crate::games::court::rally::event::RallyEvent;
use crate::games::court::rally::gem::Gem;
use crate::games::court::rally::view::{HUE, band, cues, pickups, words};
use crate::games::court::view::{self, both_paddles};
use crate::games::display::{Band, Cues, FrameState, Framing, Scenery, TrailPoint};
use crate::games::{Event, FIELD, Presentation, Ticks};
use crate::geometry::{Vec2, ease, vec2};
use crate::messages::{label, text};
use crate::scene::{Colour, Hue, Palette, Pen, RoundedRect, TextStyle};
use crate::sound::Music;

const WORLDS: [Scenery; 4] = [Scenery::DUSK, Scenery::LAGOON, Scenery::FORGE, Scenery::ORBIT];
const STAGES_PER_WORLD: u32 = 3;
/// The first stages show where a shot would go.
const GUIDED_STAGES: u32 = 4;
/// Above every gem.
const WORDS_AT: Vec2 = vec2(FIELD.max.x / 2.0, 125.0);
/// For each designed stage, the key of its `stage-hint` message.
const HINTS: [&str; 12] = [
    "ends",
    "multiplier",
    "walls",
    "bumpers",
    "moving",
    "spin",
    "narrow",
    "shells",
    "gate",
    "numbers",
    "lanes",
    "everything",
];

/// From 0, and round again in the endless stages.
fn world_of(stage: u32) -> usize {
    ((stage - 1) / STAGES_PER_WORLD) as usize % WORLDS.len()
}

impl Presentation for RallyV1 {
    fn framing(&self) -> Framing {
        view::FRAMING
    }

    fn background(&self, palette: Palette) -> Colour {
        self.scenery(palette).surround
    }

    fn draw_backdrop(&self, pen: &mut Pen) {
        view::draw_backdrop(pen, self.scenery(pen.palette), [pen.palette.hue(Hue::Coral); 2]);
    }

    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        let pen = &mut pen.shifted(frame.shake);
        let frame = &both_paddles(frame);
        // After a cleared stage the field stands empty for a beat, and then the next one grows in.
        let since_cleared = frame.clock.recent(&self.events).age(cues::clears_board);
        let ends = [pen.palette.hue(Hue::Coral); 2];
        view::draw_rail_flashes(pen, self.scenery(pen.palette), &self.events, frame);
        view::draw_end_flare(pen, ends, &self.events, |kind| kind == RallyEvent::LifeLost, frame);
        let arrival = |x: f32| {
            ease::overshoot(ease::share(since_cleared - 0.25 * x / FIELD.max.x, 0.4, 0.65))
        };
        if arrival(0.0) > 0.01 {
            view::draw_colliders(pen, &self.court, &self.events, arrival(0.0), frame);
        }
        let next = self.next_number();
        for &(gem, number) in &self.gems {
            let at = gem.at(self.clock as f32 + frame.between);
            if arrival(at.x) > 0.01 {
                draw_gem(&mut pen.scaled(at, arrival(at.x)), gem, at, number, next, frame);
            }
        }
        let accent = pen.palette.hue(HUE);
        let is_guided = frame.aim_guide || self.stage <= GUIDED_STAGES;
        if is_guided && let Some(ball) = self.court.forecast() {
            view::draw_aim_guide(pen, &self.court, frame, ball, accent);
        }
        view::draw_marks(pen, &self.court, frame, accent);
        if !frame.is_covered {
            self.draw_words(pen, frame);
        }
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        let frame = &both_paddles(frame);
        view::draw_paddles(pen, &self.court, &self.events, frame, [pen.palette.hue(HUE); 2]);
        view::draw_balls(pen, &self.court, &self.events, frame, pen.palette.hue(self.heat_hue()));
    }

    fn draw_band(&self, pen: &mut Pen, band: Band, frame: &FrameState) {
        let palette = pen.palette;
        band::draw_score(pen, band, frame, &self.events, self.score, self.multiplier);
        band::draw_lives(pen, band, frame, self.score, self.lives, LIVES);
        let caption = TextStyle::label(self.scenery(palette).trim.lighter(0.3));
        // The stage that was cleared keeps its caption while its banner is new.
        let stage =
            self.stage - u32::from(frame.clock.recent(&self.events).age(cues::clears_board) < 0.6);
        pen.text(band.centre, caption, text!("rally-stage", stage = stage));
    }

    fn music(&self) -> Option<Music> {
        Some(band::music(world_of(self.stage), self.multiplier))
    }

    fn cues(&self) -> Cues {
        let cue = |&event: &Event<RallyEvent>| {
            let mut cue = cues::cue(event, self.heat_hue());
            if let RallyEvent::GemTaken { .. } = event.kind {
                // The ball carries the pieces of the gem along.
                cue.effect.drift = self.court.ball().velocity.unit() * 70.0;
            }
            cue
        };
        self.events.new_ones().iter().map(cue).collect()
    }

    fn trail(&self, index: usize) -> Option<TrailPoint> {
        view::trail(&self.court, index, self.heat_hue(), band::heat(self.multiplier))
    }
}

impl RallyV1 {
    fn scenery(&self, palette: Palette) -> Scenery {
        WORLDS[world_of(self.stage)].themed(palette)
    }

    fn heat_hue(&self) -> Hue {
        band::heat_hue(self.multiplier)
    }

    /// The banner of a cleared stage, and after it a hint.
    fn draw_words(&self, pen: &mut Pen, frame: &FrameState) {
        let recent = frame.clock.recent(&self.events);
        words::draw_banner(pen, WORDS_AT, recent);
        if self.paddles_are_worn() {
            pen.text(WORDS_AT, TextStyle::label(pen.palette.hue(Hue::Gold)), text!("rally-worn"));
        } else if let Some(hint) = HINTS.get(self.stage as usize - 1) {
            words::draw_hint(pen, WORDS_AT, recent, Ticks(self.clock), || {
                label("stage-hint", hint)
            });
        }
    }
}

/// A numbered gem is hollow until it is the `next`.
fn draw_gem(
    pen: &mut Pen,
    gem: Gem,
    at: Vec2,
    number: Option<u8>,
    next: Option<u8>,
    frame: &FrameState,
) {
    let gold = pen.palette.hue(Hue::Gold);
    let is_open = number.is_none() || number == next;
    if is_open {
        pickups::draw_gem(pen, &gem, at, frame.clock.seconds());
    } else {
        let hollow = RoundedRect::diamond(at, Gem::RADIUS);
        pen.rounded(hollow, Colour::BLACK.faded(0.45));
        pen.rounded(hollow.outline(2.5), gold.faded(0.55));
    }
    if let Some(number) = number {
        let ink = if is_open { gold.darker(0.88) } else { pen.palette.dim };
        pen.text(at, TextStyle::label(ink), number);
    }
}
