//! Rally's picture: four worlds of gems and bumpers, under a band with the multiplier and lives.

use super::figures::{self, HUE};
use super::gem::{self, Gem};
use super::rules::Rally;
use crate::games::court::view::{self, both_paddles};
use crate::games::display::{
    Band, Effect, FrameState, Framing, Scenery, TrailPoint, banner, sprites,
};
use crate::games::{Cue, CueKind, FIELD, Presentation, Ticks};
use crate::geometry::{Vec2, ease, vec2};
use crate::messages::{label, text};
use crate::scene::{Colour, Hue, Paint, Palette, Pen, RoundedRect, TextStyle};
use crate::sound::Music;

const WORLDS: [Scenery; 4] = [Scenery::DUSK, Scenery::LAGOON, Scenery::FORGE, Scenery::ORBIT];
const STAGES_PER_WORLD: u32 = 3;
/// The first stages show where a shot would go.
const GUIDED_STAGES: u32 = 4;
/// Above every gem.
pub(super) const WORDS_AT: Vec2 = vec2(FIELD.max.x / 2.0, 125.0);
/// The seconds into a stage at which its hint has faded.
pub(super) const HINT_SECONDS: f32 = 6.0;

/// From 0, and round again in the endless stages.
fn world_of(stage: u32) -> usize {
    ((stage - 1) / STAGES_PER_WORLD) as usize % WORLDS.len()
}

fn is_stage_cleared(kind: CueKind) -> bool {
    matches!(kind, CueKind::StageCleared { .. })
}

impl Presentation for Rally {
    fn framing(&self) -> Framing {
        view::FRAMING
    }

    fn background(&self, palette: Palette) -> Colour {
        self.scenery(palette).surround
    }

    fn draw_backdrop(&self, pen: &mut Pen) {
        view::draw_place(pen, self.scenery(pen.palette), [pen.palette.hue(Hue::Coral); 2]);
    }

    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        let pen = &mut pen.shifted(frame.shake);
        let frame = &both_paddles(frame);
        // After a cleared stage the field stands empty for a beat, and then the next one grows in.
        let since_cleared = frame.recent.age(is_stage_cleared);
        let ends = [pen.palette.hue(Hue::Coral); 2];
        view::draw_rail_flashes(pen, self.scenery(pen.palette), frame);
        view::draw_end_flare(pen, ends, frame);
        let arrival = |x: f32| {
            ease::overshoot(ease::share(since_cleared - 0.25 * x / FIELD.max.x, 0.4, 0.65))
        };
        if arrival(0.0) > 0.01 {
            view::draw_colliders(pen, &self.court, arrival(0.0), frame);
        }
        let next = gem::next_number(&self.gems);
        for gem in &self.gems {
            let at = gem.at(self.clock as f32 + frame.between);
            if arrival(at.x) > 0.01 {
                draw_gem(&mut pen.scaled(at, arrival(at.x)), gem, at, gem.is_open(next), frame);
            }
        }
        let accent = pen.palette.hue(HUE);
        if frame.aim_guide || self.stage <= GUIDED_STAGES {
            self.court.draw_aim_guide(pen, frame, accent);
        }
        self.court.draw_marks(pen, frame, accent);
        if !frame.is_covered {
            self.draw_words(pen, frame);
        }
    }

    fn draw_ghost(&self, pen: &mut Pen, frame: &FrameState) {
        self.court.draw_ghost(pen, frame);
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        let frame = &both_paddles(frame);
        self.court.draw_paddles(pen, frame, [pen.palette.hue(HUE); 2]);
        self.court.draw_balls(pen, frame, pen.palette.hue(self.heat_hue()));
    }

    fn draw_band(&self, pen: &mut Pen, band: Band, frame: &FrameState) {
        let palette = pen.palette;
        figures::draw(pen, band, frame, self.score, self.multiplier, self.lives);
        let caption = TextStyle::label(self.scenery(palette).trim.lighter(0.3));
        // The stage that was cleared keeps its caption while its banner is new.
        let stage = self.stage - u32::from(frame.recent.age(is_stage_cleared) < 0.6);
        pen.text(band.centre, caption, text!("rally-stage", stage = stage));
    }

    fn music(&self) -> Option<Music> {
        Some(figures::music(world_of(self.stage), self.multiplier))
    }

    fn effect(&self, cue: Cue) -> Effect {
        let mut effect = Effect::lively(cue, self.heat_hue());
        if let CueKind::PrizeTaken { .. } = cue.kind {
            // The ball carries the pieces of a gem along.
            effect.drift = self.court.ball().velocity.unit() * 70.0;
        }
        effect
    }

    fn trail(&self, index: usize) -> Option<TrailPoint> {
        self.court.trail(index, self.heat_hue(), figures::heat(self.multiplier))
    }
}

impl Rally {
    fn scenery(&self, palette: Palette) -> Scenery {
        WORLDS[world_of(self.stage)].themed(palette)
    }

    fn heat_hue(&self) -> Hue {
        figures::heat_hue(self.multiplier)
    }

    /// The banner of a cleared stage, and after it a hint.
    fn draw_words(&self, pen: &mut Pen, frame: &FrameState) {
        let gold = pen.palette.hue(Hue::Gold);
        let cleared = frame.recent.latest(is_stage_cleared);
        if let Some((Cue { kind: CueKind::StageCleared { points }, .. }, age)) = cleared {
            banner::draw(
                pen,
                WORDS_AT,
                FIELD.max.x,
                &text!("stage-cleared", points = points),
                gold,
                age,
            );
        }
        if self.paddles_are_worn() {
            pen.text(WORDS_AT, TextStyle::label(gold), text!("rally-worn"));
        } else if let Some(hint) = self.hint {
            let since_cleared = cleared.map_or(f32::MAX, |(_, age)| age);
            let arrived = ease::share(since_cleared, banner::SECONDS, banner::SECONDS + 0.3);
            let left = 1.0
                - ease::share(Ticks(self.clock).seconds() as f32, HINT_SECONDS - 0.6, HINT_SECONDS);
            pen.text(
                WORDS_AT,
                TextStyle::label(pen.palette.text.faded(arrived * left)),
                label("stage-hint", hint),
            );
        }
    }
}

pub(super) fn draw_gem(pen: &mut Pen, gem: &Gem, at: Vec2, is_open: bool, frame: &FrameState) {
    let palette = pen.palette;
    let gold = palette.hue(Hue::Gold);
    let is_shelled = gem.hits_left > 1;
    if is_open {
        let radius = if is_shelled { 0.8 * Gem::RADIUS } else { 1.1 * Gem::RADIUS };
        pen.glow(at, 2.5 * Gem::RADIUS, gold.darker(0.3).faded(0.62));
        sprites::draw_gem(pen, at, radius, gold);
        sprites::draw_gem_glint(pen, at, radius, gem.home, frame.recent.seconds());
    } else {
        let hollow = RoundedRect::diamond(at, Gem::RADIUS);
        pen.rounded(hollow, Colour::BLACK.faded(0.45));
        pen.rounded(hollow.outline(2.5), gold.faded(0.55));
    }
    if is_shelled {
        let ice = palette.hue(Hue::Cyan).lighter(0.6);
        let shell = RoundedRect::diamond(at, 1.25 * Gem::RADIUS);
        pen.rounded(shell, ice.faded(0.2));
        pen.rounded(shell.outline(4.0), Paint::vertical(ice, ice.darker(0.45)));
    }
    if let Some(number) = gem.number {
        pen.text(
            at,
            TextStyle::label(if is_open { gold.darker(0.88) } else { palette.dim }),
            number,
        );
    }
}
