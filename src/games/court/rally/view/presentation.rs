//! Puts the board, the pieces, the words and the band together.

use super::band::{self, HUE};
use super::board::BoardView;
use super::boss::{self, Sight};
use super::finale::{self, Wave};
use super::{attacks, bricks, cues, dawn, fall, fixtures, pickups, smash, words};
use crate::games::court::flight::Phase;
use crate::games::court::rally::bricks::BrickKind;
use crate::games::court::rally::event::RallyEvent;
use crate::games::court::rally::gem::Gem;
use crate::games::court::rally::picture::Cell;
use crate::games::court::rally::rules::Rally;
use crate::games::court::rally::stage::StagePhase;
use crate::games::court::view::{self, both_paddles};
use crate::games::display::{
    Band, Cue, Cues, FrameState, Framing, Scenery, TrailPoint, banner, goals,
};
use crate::games::tour::{StageFile, StageInfo};
use crate::games::{Ending, Event, FIELD, Presentation, Rules, Side, Ticks};
use crate::geometry::{Vec2, ease, vec2};
use crate::messages::{Text, label, text};
use crate::scene::{Align, Colour, Hue, Palette, Pen, TextStyle};
use crate::sound::Music;

/// Above a boss and its health.
const WORDS_AT: Vec2 = vec2(FIELD.max.x / 2.0, 110.0);
const PROMPT_AT: Vec2 = vec2(WORDS_AT.x, WORDS_AT.y - 36.0);

impl Presentation for Rally {
    fn framing(&self) -> Framing {
        view::FRAMING
    }

    fn background(&self, palette: Palette) -> Colour {
        self.scenery(palette).surround
    }

    fn draw_backdrop(&self, pen: &mut Pen) {
        let scenery = self.scenery(pen.palette);
        view::draw_backdrop(pen, scenery, [pen.palette.hue(Hue::Coral); 2]);
        if self.stage_phase().is_dawn && pen.palette.has_scenery {
            dawn::draw_sun(&mut pen.within(FIELD));
        }
        fixtures::draw_floor_marks(&mut pen.within(FIELD), &self.board, scenery.trim);
    }

    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        let pen = &mut pen.shifted(frame.shake);
        let frame = &both_paddles(frame);
        let ends = [pen.palette.hue(Hue::Coral); 2];
        view::draw_rail_flashes(pen, self.scenery(pen.palette), &self.events, frame);
        view::draw_end_flare(pen, ends, &self.events, |kind| kind == RallyEvent::LifeLost, frame);
        self.draw_board(pen, frame);
        if self.ending == Some(Ending::Won) {
            return;
        }
        if let Some(boss) = &self.board.boss {
            for attack in &self.board.attacks.list {
                attacks::draw(pen, attack, boss.character, frame.between);
            }
        }
        smash::draw_praise(pen, frame.clock.recent(&self.events));
        let accent = pen.palette.hue(HUE);
        let is_guided = frame.aim_guide || (self.is_tour() && self.run.stage.aim_guide);
        if is_guided
            && let Some(ball) =
                self.board.forecast(*self.urgent_flight(), &self.court, self.has_fire())
        {
            view::draw_aim_guide(pen, &self.court, frame, ball, accent);
        }
        // A miss is not marked while another ball is in play.
        if self.court.balls_in_play().next().is_none() {
            view::draw_marks(pen, &self.court, frame, accent);
        }
        let is_learning = self.run.stage.teaches_aiming && self.tally.best_multiplier == 1;
        if !frame.is_covered && is_learning {
            banner::draw_prompt(pen, PROMPT_AT, &text!("rally-lesson"));
        } else if !frame.is_covered {
            if let Some(button) = frame.key_names.first().filter(|_| self.is_learning_smash()) {
                banner::draw_prompt(
                    pen,
                    PROMPT_AT,
                    &text!("rally-smash-lesson", button = button.clone()),
                );
            }
            let recent = frame.clock.recent(&self.events);
            words::draw_banner(pen, WORDS_AT, recent);
            words::draw_hint(pen, WORDS_AT, recent, Ticks(self.board.clock), || {
                self.opening_words()
            });
        }
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        let frame = &both_paddles(frame);
        let paddle_x = frame.paddles[0].unwrap_or(self.court.paddle_x(Side::Bottom));
        pickups::draw_time_left(pen, self.powers, self.court.dimensions.keep_inside(paddle_x));
        let paddle = pen.palette.hue(if self.can_smash() { Hue::Gold } else { HUE });
        view::draw_paddles(pen, &self.court, &self.events, frame, [paddle; 2]);
        attacks::draw_hearts(pen, &self.court, &self.board.attacks.list, frame);
        if let Some(charge) = self.charge {
            smash::draw_charge(pen, &self.court, charge, frame);
            if self.ending.is_none() {
                smash::draw_balls(pen, &self.court, charge, frame);
            }
        }
        let halo = pen.palette.hue(self.ball_hue());
        for ball in self.court.balls_in_play().filter(|_| self.has_fire()) {
            let tail = ball.at - ball.velocity.unit() * 44.0;
            pen.stroke([ball.at, tail], [15.0, 1.0], halo.faded(0.85));
        }
        view::draw_balls(pen, &self.court, &self.events, frame, halo);
    }

    fn draw_band(&self, pen: &mut Pen, band: Band, frame: &FrameState) {
        let score = self.tally.score;
        band::draw_score(pen, band, frame, &self.events, score, self.tally.multiplier);
        band::draw_lives(pen, band, frame, score, self.lives(), self.terms.lives);
        let ink = self.scenery(pen.palette).trim.lighter(0.3);
        if self.is_tour() {
            goals::draw(pen, band, frame, self.info(), self.goals, self.ending, ink);
        } else {
            let half_gap = vec2(12.0, 0.0);
            let caption = text!("rally-stage", stage = self.cleared + 1);
            pen.text(band.centre - half_gap, TextStyle::label(ink).aligned(Align::Right), caption);
            let bonus = text!("rally-speed-bonus", points = self.speed_bonus());
            let style = TextStyle::body(pen.palette.dim).aligned(Align::Left);
            pen.text(band.centre + half_gap, style, bonus);
        }
    }

    fn music(&self) -> Option<Music> {
        // A boss's music rises with its phases, however the player is doing.
        let least = self.run.stage.boss.map_or(1, |_| 3 + 2 * self.phase);
        Some(band::music(self.world(), self.tally.multiplier.max(least)))
    }

    fn time_scale(&self) -> f32 {
        finale::time_scale(self)
    }

    fn cues(&self) -> Cues {
        self.events.new_ones().iter().map(|&event| self.cue(event)).collect()
    }

    fn trail(&self, index: usize) -> Option<TrailPoint> {
        let flight = self.court.flights.get(index)?;
        let is_carried = matches!(flight.phase, Phase::Carried { .. });
        let hue = match flight.smash {
            _ if is_carried => Hue::Violet,
            Some(smash) => smash::hue(smash),
            None => self.ball_hue(),
        };
        let is_hot = is_carried || flight.smash.is_some() || self.has_fire();
        view::trail(
            &self.court,
            index,
            hue,
            if is_hot { 1.0 } else { band::heat(self.tally.multiplier) },
        )
    }
}

impl Rally {
    /// From 0.
    fn world(&self) -> usize {
        usize::from(self.run.id.world - 1)
    }

    fn info(&self) -> StageInfo {
        self.run.stage.info(self.run.id)
    }

    fn scenery(&self, palette: Palette) -> Scenery {
        let scenery = if self.stage_phase().is_dawn {
            dawn::SCENERY
        } else {
            self.terms.tour.world(self.run.id).scenery
        };
        scenery.themed(palette)
    }

    fn stage_phase(&self) -> &'static StagePhase {
        &self.run.stage.phases[self.phase as usize]
    }

    fn cue(&self, event: Event<RallyEvent>) -> Cue {
        let is_fall = |it: &Event<RallyEvent>| matches!(it.kind, RallyEvent::BossFell(_));
        match event.kind {
            // Sparks would hide the boss's fall, and so many at one spot would flash.
            kind if cues::clears_board(kind) && self.events.new_ones().iter().any(is_fall) => {
                let mut cue = cues::cue(event, self.ball_hue());
                cue.effect.sparks = 0;
                cue.effect.shards = 0;
                cue
            }
            RallyEvent::BrickBroken { .. } | RallyEvent::BrickChipped => {
                let cell = Cell::at(event.at);
                let kind = self.board.bricks.get(cell).map_or(BrickKind::Plain, |it| it.kind);
                let mut cue = cues::cue(event, bricks::hue(kind, cell, self.world()));
                if kind == BrickKind::Blast {
                    cue.effect.shake = Some(3.0);
                    cue.effect.sparks = 12;
                    cue.effect.scatter = 120.0;
                }
                cue
            }
            RallyEvent::GemTaken { .. } => {
                let mut cue = cues::cue(event, self.ball_hue());
                // The ball carries the pieces of the gem along.
                let mut balls = self.court.balls();
                let taker = balls.find(|ball| (ball.at - event.at).length() < 3.0 * Gem::RADIUS);
                cue.effect.drift = taker.map_or(Vec2::ZERO, |ball| ball.velocity.unit() * 70.0);
                cue
            }
            RallyEvent::BossHit { .. } | RallyEvent::BossBeaten { .. } => {
                let hue = self.board.boss.as_ref().map_or(Hue::Gold, |it| boss::hue(it.character));
                cues::cue(event, hue)
            }
            RallyEvent::StageCleared { .. } | RallyEvent::BoardCleared
                if self.cleared_board.is_some() =>
            {
                let at = finale::last_hit(&self.events, event);
                cues::cue(Event { at, ..event }, self.ball_hue())
            }
            _ => cues::cue(event, self.ball_hue()),
        }
    }

    fn ball_hue(&self) -> Hue {
        if self.has_fire() { Hue::Orange } else { band::heat_hue(self.tally.multiplier) }
    }

    fn draw_board(&self, pen: &mut Pen, frame: &FrameState) {
        let clock = self.board.clock as f32 + frame.between;
        let seconds = frame.clock.seconds();
        // After a cleared board the court stands empty for a beat, and then the next one grows in.
        let since_cleared = frame.clock.recent(&self.events).age(cues::clears_board);
        let arrival = |at: Vec2| match self.ending {
            Some(_) => 1.0,
            None => {
                ease::overshoot(ease::share(since_cleared - 0.25 * at.x / FIELD.max.x, 0.4, 0.65))
            }
        };
        // A ball that has been turned too often passes through walls and portals.
        let solidity = if self.urgent_flight().passes_through_colliders() { 0.3 } else { 1.0 };
        let world = self.world();
        let view =
            BoardView { board: &self.board, world, clock, seconds, solidity, growth: &arrival };
        if self.cleared_board.is_none() || self.ending != Some(Ending::Won) {
            view.draw(pen);
            let has_player_missed = self.court.miss.is_some() && self.court.flights.len() == 1;
            let sight = Sight { ball: self.focus(), has_player_missed, clock, seconds };
            // Without a finale, a beaten boss swells, and then shrinks to nothing.
            let size = match self.board.is_cleared() {
                true => ease::overshoot(1.0 - ease::share(since_cleared, 0.7, 1.4)),
                false => 1.0,
            };
            view.draw_boss(pen, size, sight);
        }
        self.draw_finale(pen, frame, view);
    }

    /// The board that was last cleared goes up, and its boss falls.
    fn draw_finale(&self, pen: &mut Pen, frame: &FrameState, present: BoardView) {
        let recent = frame.clock.recent(&self.events);
        let Some(board) = &self.cleared_board else { return };
        let Some((cleared, age)) = recent.latest(cues::clears_board) else { return };
        let wave = Wave { from: finale::last_hit(&self.events, cleared), age };
        let growth = |at| wave.size_at(at);
        BoardView { board, clock: board.clock as f32, growth: &growth, ..present }.draw(pen);
        wave.draw(pen, board);
        for (event, age) in recent.iter() {
            if let RallyEvent::BossFell(character) = event.kind {
                fall::draw(pen, character, event.at, age);
            }
        }
    }

    fn is_learning_smash(&self) -> bool {
        let is_untried = self.charge.is_some_and(|charge| !charge.has_smashed);
        self.run.stage.teaches_smash && self.is_tour() && self.can_smash() && is_untried
    }

    /// A stage's idea, or what its boss says as a phase begins.
    fn opening_words(&self) -> Text {
        match &self.stage_phase().taunt {
            Some(taunt) => label("phase", taunt),
            None if self.is_tour() => self.info().idea(),
            None => self.info().name(),
        }
    }
}
