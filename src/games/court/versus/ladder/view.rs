//! The picture of a match on the ladder: the rival looks up from the floor of its own court.

use super::face::{Face, Mood};
use super::rules::{Ladder, RIVAL_AT_THE_END};
use super::stage::Character;
use crate::games::court::versus::duel::DuelEvent;
use crate::games::court::versus::duel_view::DuelView;
use crate::games::court::{CourtEvent, view};
use crate::games::display::{Band, Cue, Cues, FrameState, Framing, TrailPoint, goals};
use crate::games::{Ending, Event, FIELD, Milestone, Presentation, Rules, Scores, Side, Verdict};
use crate::geometry::{Direction, Vec2, ease, vec2};
use crate::messages::{label, text};
use crate::scene::{Colour, Hue, Palette, Pen, TextStyle};
use crate::sound::Music;

/// The face starts large in the middle, and draws back during the first countdown.
const PORTRAIT_AT: Vec2 = vec2(640.0, 320.0);
const PORTRAIT_RADIUS: f32 = 190.0;
const FACE_AT: Vec2 = vec2(640.0, 178.0);
const FACE_RADIUS: f32 = 88.0;
/// During a rally the face is dim, so that the ball stands out as it passes over.
const RALLY_LIGHT: f32 = 0.72;
const WORDS_AT: Vec2 = vec2(640.0, 470.0);
/// The seconds into a match at which its idea has faded.
const IDEA_SECONDS: f32 = 6.0;
const MASKS_Y: f32 = 360.0;
const MASK_PITCH: f32 = 104.0;
const MASKS_IN_PORTRAIT: [Vec2; 5] = [
    vec2(200.0, 230.0),
    vec2(250.0, 480.0),
    vec2(990.0, 170.0),
    vec2(1090.0, 340.0),
    vec2(990.0, 510.0),
];

fn is_rivals_hit(kind: DuelEvent) -> bool {
    matches!(kind, DuelEvent::Court(CourtEvent::PaddleHit { side: Side::Top, .. }))
}

impl Presentation for Ladder {
    fn framing(&self) -> Framing {
        view::FRAMING
    }

    fn background(&self, palette: Palette) -> Colour {
        self.stage.character.scenery().themed(palette).surround
    }

    fn draw_backdrop(&self, pen: &mut Pen) {
        let view = DuelView { duel: &self.duel, top_hue: self.stage.character.hue() };
        view.draw_backdrop(pen, self.stage.character.scenery());
    }

    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        let pen = &mut pen.shifted(frame.shake);
        let court = &self.duel.court;
        let scenery = self.stage.character.scenery().themed(pen.palette);
        view::draw_rail_flashes(pen, scenery, &self.duel.events, frame);
        if self.stage.is_boss {
            self.draw_masks(pen, frame);
        }
        self.face(frame).draw(pen);
        // The obstacles shrink away while the face is large, which is never during play.
        let mut arrival = 1.0 - ease::share(self.nearness(frame), 0.0, 0.3);
        if self.stage.is_boss {
            // Each of its styles has obstacles of its own, which grow in after a point.
            arrival *=
                ease::overshoot(ease::share(self.view().seconds_since_point(frame), 0.1, 0.5));
        }
        if arrival > 0.01 {
            view::draw_colliders(pen, court, &self.duel.events, arrival, frame);
        }
        self.draw_called_shot(pen);
        let is_guided = frame.aim_guide || self.stage.aim_guide;
        if is_guided && court.ball().heading() == Side::Bottom {
            self.view().draw_aim_guide(pen, frame);
        }
        self.view().draw_marks(pen, frame, WORDS_AT);
        if !frame.is_covered {
            self.draw_idea(pen, frame);
        }
    }

    fn draw_ghost(&self, pen: &mut Pen, frame: &FrameState) {
        view::draw_ghost(pen, &self.duel.court, frame);
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        self.view().draw_pieces(pen, frame);
    }

    fn draw_band(&self, pen: &mut Pen, band: Band, frame: &FrameState) {
        let info = self.info;
        self.view().draw_score(pen, band, frame, Side::Bottom, text!("versus-you"));
        self.view().draw_score(pen, band, frame, Side::Top, info.name());
        let colour = self.stage.character.scenery().themed(pen.palette).trim.lighter(0.3);
        goals::draw(pen, band, frame, info, self.goals, self.standing().ending, colour);
    }

    fn music(&self) -> Option<Music> {
        let mut music = self.view().music(self.stage.character.music_variation());
        if self.stage.is_boss {
            music.intensity = music.intensity.max(2);
        }
        Some(music)
    }

    fn cues(&self) -> Cues {
        let is_boss_beaten = self.stage.is_boss && self.duel.winner() == Some(Side::Bottom);
        let cue = |&event: &Event<DuelEvent>| match event.kind {
            DuelEvent::Point { .. } if is_boss_beaten => {
                let effect = view::effects::boss_beaten(Hue::Pink);
                Cue::new(event.at, effect).marked(Milestone::PointWon)
            }
            _ => self.view().cue(event),
        };
        self.duel.events.new_ones().iter().map(cue).collect()
    }

    fn trail(&self, index: usize) -> Option<TrailPoint> {
        self.view().trail(index)
    }

    fn verdict(&self, _: Ending, _: Scores) -> Verdict {
        self.view().verdict(|winner| match winner {
            Side::Bottom => text!("you-win"),
            Side::Top => text!("rival-wins", rival = self.info.name()),
        })
    }
}

impl Ladder {
    /// The paddle has the colour of whoever is known for the habit in play.
    fn view(&self) -> DuelView<'_> {
        DuelView { duel: &self.duel, top_hue: Character::known_for(self.habit()).hue() }
    }

    fn seconds(&self) -> f32 {
        self.goals.played.seconds() as f32
    }

    fn mood(&self, frame: &FrameState) -> Mood {
        let court = &self.duel.court;
        if let Some(winner) = self.duel.winner() {
            return if winner == Side::Top { Mood::Gleeful } else { Mood::Beaten };
        }
        if let Some(scorer) = self.last_scorer.filter(|_| court.is_serving()) {
            return if scorer == Side::Top { Mood::Gleeful } else { Mood::Shocked };
        }
        if frame.clock.recent(&self.duel.events).age(is_rivals_hit) < 0.25 {
            return Mood::Straining;
        }
        match self.duel.match_point() {
            Some(Side::Bottom) => Mood::Nervous,
            Some(Side::Top) => Mood::Hungry,
            None if court.is_flying() && court.ball().heading() == Side::Top => Mood::Intent,
            None => Mood::Calm,
        }
    }

    /// How near the face is: 0 during play, and 1 as a portrait.
    fn nearness(&self, frame: &FrameState) -> f32 {
        match self.duel.winner() {
            Some(_) => {
                0.7 * ease::overshoot(ease::share(self.view().seconds_since_point(frame), 0.0, 0.5))
            }
            None => 1.0 - ease::out(ease::share(self.seconds(), 0.5, 1.2)),
        }
    }

    /// How far the rival has moved to leave room for the results.
    fn step_aside(&self, frame: &FrameState) -> Vec2 {
        if self.duel.winner().is_none() {
            return Vec2::ZERO;
        }
        let moved = ease::out(ease::share(self.view().seconds_since_point(frame), 1.0, 1.6));
        vec2((RIVAL_AT_THE_END.x - PORTRAIT_AT.x) * moved, 0.0)
    }

    fn face(&self, frame: &FrameState) -> Face {
        let since_point = self.view().seconds_since_point(frame);
        let nearness = self.nearness(frame);
        let after_point = 1.0 - ease::share(since_point, 1.0, 1.5);
        let jolt = ease::hump(ease::share(since_point, 0.0, 0.35));
        let recent = frame.clock.recent(&self.duel.events);
        let nod = ease::hump(recent.pulse(0.25, is_rivals_hit));
        // The lean swings over after a return, but not after a serve.
        let unswung = if self.duel.hits > 0 { recent.pulse(0.2, is_rivals_hit) } else { 0.0 };
        Face {
            character: self.stage.character,
            mood: self.mood(frame),
            at: FACE_AT.lerp(PORTRAIT_AT, nearness) + self.step_aside(frame) + vec2(0.0, 9.0 * nod),
            radius: ease::lerp(FACE_RADIUS, PORTRAIT_RADIUS, nearness) * (1.0 + 0.14 * jolt),
            light: ease::lerp(RALLY_LIGHT, 0.92, nearness.max(after_point)),
            looks_at: self.duel.court.ball().at,
            lean: self.lean() * (1.0 - 2.0 * unswung),
        }
    }

    /// A boss's masks in a row, with the one in use enlarged. They fall when it is beaten.
    fn draw_masks(&self, pen: &mut Pen, frame: &FrameState) {
        let face = self.face(frame);
        let since_point = self.view().seconds_since_point(frame);
        let nearness = self.nearness(frame);
        let styles = self.stage.styles.iter().zip(MASKS_IN_PORTRAIT);
        for (index, (style, in_portrait)) in styles.enumerate() {
            let is_worn = style.habit == self.habit();
            let raised =
                if is_worn { ease::overshoot(ease::share(since_point, 0.0, 0.4)) } else { 0.0 };
            let in_row = vec2(FACE_AT.x + (index as f32 - 2.0) * MASK_PITCH, MASKS_Y);
            let mut mask = Face {
                character: Character::known_for(style.habit),
                mood: if is_worn { Mood::Hungry } else { Mood::Calm },
                at: in_row.lerp(in_portrait, nearness) + self.step_aside(frame) * 0.6,
                radius: ease::lerp(25.0, 44.0, raised) * (1.0 + nearness),
                light: ease::lerp(0.4, 0.75, raised.max(nearness)),
                // Only the worn one moves, so that the others need no redrawing.
                looks_at: if is_worn { face.looks_at } else { WORDS_AT },
                lean: if is_worn { face.lean } else { 1.0 },
            };
            if face.mood == Mood::Beaten {
                let fallen = ease::share(since_point - 0.1 * index as f32, 0.3, 1.3);
                mask.mood = Mood::Beaten;
                mask.at.y += 700.0 * fallen * fallen;
            }
            mask.draw(&mut pen.within(FIELD));
        }
    }

    /// A target on the floor, where the next smash is meant to land.
    fn draw_called_shot(&self, pen: &mut Pen) {
        let Some(x) = self.called_shot() else { return };
        let colour = self.view().colour(Side::Top, pen.palette);
        let at = vec2(x, Side::Bottom.y_at(56.0));
        let pen = &mut pen.within(FIELD);
        pen.glow(at, 80.0, colour.darker(0.3).faded(0.5));
        pen.ring(at, 26.0, 3.0, colour);
        for way in Direction::ALL.map(Direction::vector) {
            pen.line(at + way * 14.0, at + way * 36.0, 2.0, colour);
        }
    }

    /// The stage's idea for the first seconds, and a style's idea when the rival changes to it.
    fn draw_idea(&self, pen: &mut Pen, frame: &FrameState) {
        let has_changed_style = self.last_scorer.is_some() && self.duel.court.is_serving();
        let (idea, opacity) = if has_changed_style && let Some(idea) = &self.style().idea {
            (idea, ease::share(self.view().seconds_since_point(frame), 0.0, 0.2))
        } else {
            let arrived = ease::share(self.seconds(), 0.6, 0.9);
            let is_learning = self.stage.teaches_scoring && self.standing().score() == 0;
            let gone = if is_learning {
                0.0
            } else {
                ease::share(self.seconds(), IDEA_SECONDS - 0.6, IDEA_SECONDS)
            };
            (&self.stage.key, arrived - gone)
        };
        if opacity > 0.0 {
            // Below the banner of a match point.
            let at = WORDS_AT + vec2(0.0, 72.0);
            pen.text(at, TextStyle::label(pen.palette.text.faded(opacity)), label("idea", idea));
        }
    }
}
