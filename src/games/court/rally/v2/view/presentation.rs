//! Puts the board, the pieces, the words and the band together.

use super::boss::{self, Sight};
use super::{bricks, dawn, fixtures, pickups};
use crate::games::court::flight::Phase;
use crate::games::court::rally::Gem;
use crate::games::court::rally::figures::{self, HUE};
use crate::games::court::rally::v2::bricks::BrickKind;
use crate::games::court::rally::v2::gems::SWOLLEN_BY;
use crate::games::court::rally::v2::picture::Cell;
use crate::games::court::rally::v2::rules::RallyV2;
use crate::games::court::rally::v2::stages::{self, TOUR};
use crate::games::court::rally::view::{HINT_SECONDS, WORDS_AT, draw_gem};
use crate::games::court::view::{self, both_paddles};
use crate::games::display::{
    Band, Effect, FrameState, Framing, Scenery, TrailPoint, banner, goals,
};
use crate::games::tour::StageInfo;
use crate::games::{Cue, CueKind, Ending, FIELD, Presentation, Prize, Rules, Side, Ticks};
use crate::geometry::{Vec2, ease, vec2};
use crate::messages::{Text, label, text};
use crate::scene::{Align, Colour, Hue, Palette, Pen, TextStyle};
use crate::sound::Music;

/// Gems are drawn a little within their reach, so that they fit between rows of bricks.
const GEM_SCALE: f32 = 0.82;
const MENDING_TICKS: f32 = 70.0;
/// Above a boss and its health.
const IDEA_AT: Vec2 = vec2(WORDS_AT.x, WORDS_AT.y - 15.0);

fn is_board_cleared(kind: CueKind) -> bool {
    matches!(kind, CueKind::StageCleared { .. } | CueKind::BossBroken { .. })
}

impl Presentation for RallyV2 {
    fn framing(&self) -> Framing {
        view::FRAMING
    }

    fn background(&self, palette: Palette) -> Colour {
        self.scenery(palette).surround
    }

    fn draw_backdrop(&self, pen: &mut Pen) {
        let scenery = self.scenery(pen.palette);
        view::draw_place(pen, scenery, [pen.palette.hue(Hue::Coral); 2]);
        if self.is_dawn() && pen.palette.has_scenery {
            dawn::draw_sun(&mut pen.within(FIELD));
        }
        fixtures::draw_floor_marks(&mut pen.within(FIELD), &self.board, scenery.trim);
    }

    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        let pen = &mut pen.shifted(frame.shake);
        let frame = &both_paddles(frame);
        let ends = [pen.palette.hue(Hue::Coral); 2];
        view::draw_rail_flashes(pen, self.scenery(pen.palette), frame);
        view::draw_end_flare(pen, ends, frame);
        self.draw_board(pen, frame);
        if self.ending == Some(Ending::Won) {
            return;
        }
        let accent = pen.palette.hue(HUE);
        let is_guided = frame.aim_guide || (self.is_tour() && self.world() == 0);
        if is_guided
            && let Some(ball) =
                self.board.forecast(*self.urgent_flight(), &self.court, self.has_fire())
        {
            self.court.draw_shot(pen, frame, ball, accent);
        }
        // A miss is not marked while another ball is in play.
        if self.court.balls_in_play().next().is_none() {
            self.court.draw_marks(pen, frame, accent);
        }
        if !frame.is_covered {
            self.draw_words(pen, frame);
        }
    }

    fn draw_ghost(&self, pen: &mut Pen, frame: &FrameState) {
        self.court.draw_ghost(pen, frame);
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        let frame = &both_paddles(frame);
        let paddle_x = frame.paddles[0].unwrap_or(self.court.paddle_x(Side::Bottom));
        pickups::draw_time_left(pen, self.powers, self.court.dimensions.keep_inside(paddle_x));
        self.court.draw_paddles(pen, frame, [pen.palette.hue(HUE); 2]);
        let halo = pen.palette.hue(self.ball_hue());
        for ball in self.court.balls_in_play().filter(|_| self.has_fire()) {
            let tail = ball.at - ball.velocity.unit() * 44.0;
            pen.stroke([ball.at, tail], [15.0, 1.0], halo.faded(0.85));
        }
        self.court.draw_balls(pen, frame, halo);
    }

    fn draw_band(&self, pen: &mut Pen, band: Band, frame: &FrameState) {
        figures::draw(pen, band, frame, self.tally.score, self.tally.multiplier, self.lives());
        let ink = self.scenery(pen.palette).trim.lighter(0.3);
        if self.is_tour() {
            goals::draw(pen, band, self.leg.stage, self.info(), self.goals, self.ending, ink);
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
        let least = stages::get(self.leg.stage).boss.map_or(1, |_| 3 + 2 * self.phase);
        Some(figures::music(self.world(), self.tally.multiplier.max(least)))
    }

    fn effect(&self, cue: Cue) -> Effect {
        let mut effect = Effect::lively(cue, self.ball_hue());
        match cue.kind {
            CueKind::PrizeTaken { prize: Prize::Brick, .. } | CueKind::Chipped => {
                let cell = Cell::at(cue.at);
                let kind = self.board.bricks.get(cell).map_or(BrickKind::Plain, |it| it.kind);
                effect.hue = bricks::hue(kind, cell, self.world());
                if kind == BrickKind::Blast {
                    effect.shake = Some(3.0);
                    effect.sparks = 12;
                    effect.scatter = 120.0;
                }
            }
            // The ball carries the pieces of a gem along.
            CueKind::PrizeTaken { .. } => {
                let mut balls = self.court.balls();
                let taker = balls.find(|ball| (ball.at - cue.at).length() < 3.0 * Gem::RADIUS);
                effect.drift = taker.map_or(Vec2::ZERO, |ball| ball.velocity.unit() * 70.0);
            }
            CueKind::BossHit { .. } | CueKind::BossBroken { .. } => {
                effect.hue =
                    self.board.boss.as_ref().map_or(Hue::Gold, |it| boss::hue(it.character));
            }
            _ => {}
        }
        effect
    }

    fn trail(&self, index: usize) -> Option<TrailPoint> {
        let is_carried = matches!(self.court.flights.get(index)?.phase, Phase::Carried { .. });
        let hue = if is_carried { Hue::Violet } else { self.ball_hue() };
        let is_hot = is_carried || self.has_fire();
        self.court.trail(
            index,
            hue,
            if is_hot { 1.0 } else { figures::heat(self.tally.multiplier) },
        )
    }
}

impl RallyV2 {
    /// From 0.
    fn world(&self) -> usize {
        usize::from(self.leg.stage.world - 1)
    }

    fn info(&self) -> StageInfo {
        TOUR.info(self.leg.stage)
    }

    fn scenery(&self, palette: Palette) -> Scenery {
        let scenery =
            if self.is_dawn() { dawn::SCENERY } else { TOUR.worlds[self.world()].scenery };
        scenery.themed(palette)
    }

    /// Only the last boss has a picture that follows its defeat.
    fn is_dawn(&self) -> bool {
        self.phase > 0 && self.board.boss.is_none()
    }

    fn ball_hue(&self) -> Hue {
        if self.has_fire() { Hue::Orange } else { figures::heat_hue(self.tally.multiplier) }
    }

    fn draw_board(&self, pen: &mut Pen, frame: &FrameState) {
        let board = &self.board;
        let clock = board.clock as f32 + frame.between;
        let seconds = frame.recent.seconds();
        // After a cleared board the court stands empty for a beat, and then the next one grows in.
        let since_cleared = frame.recent.age(is_board_cleared);
        let arrival = |at: Vec2| match self.ending {
            Some(_) => 1.0,
            None => {
                ease::overshoot(ease::share(since_cleared - 0.25 * at.x / FIELD.max.x, 0.4, 0.65))
            }
        };
        let mut grown = |at: Vec2, size: f32, draw: &dyn Fn(&mut Pen)| {
            if size * arrival(at) > 0.01 {
                draw(&mut pen.scaled(at, size * arrival(at)));
            }
        };

        // A ball that has been turned too often passes through these.
        let solidity = if self.urgent_flight().passes_through_colliders() { 0.3 } else { 1.0 };
        for well in &board.wells {
            grown(well.at, 1.0, &|pen| fixtures::draw_well(pen, well, seconds));
        }
        for portal in &board.portals {
            grown(portal.at, 1.0, &|pen| {
                fixtures::draw_portal(&mut pen.faded(solidity), portal, seconds)
            });
        }
        for (cell, brick) in board.bricks.iter().filter(|(_, brick)| brick.hits_left > 0) {
            let mended =
                |then| ease::overshoot(ease::share(clock - then as f32, 0.0, MENDING_TICKS));
            let size = brick.mended_at.map_or(1.0, mended);
            grown(cell.centre(), size, &|pen| bricks::draw(pen, cell, brick, self.world()));
        }
        for wall in &board.walls {
            let middle = wall.home.from.lerp(wall.home.to, 0.5);
            grown(middle, 1.0, &|pen| fixtures::draw_wall(&mut pen.faded(solidity), wall, clock));
        }
        for &pickup in &board.pickups {
            grown(pickup.at, 1.0, &|pen| pickups::draw(pen, pickup, seconds));
        }
        for loose in &board.gems.list {
            let at = loose.gem.at(clock);
            let size = GEM_SCALE + loose.swell * SWOLLEN_BY / Gem::RADIUS;
            grown(at, size, &|pen| draw_gem(pen, &loose.gem, at, true, frame));
        }
        if let Some(boss) = &board.boss {
            let has_player_missed = self.court.miss.is_some() && self.court.flights.len() == 1;
            let sight = Sight { ball: self.focus(), has_player_missed, clock, seconds };
            // A beaten boss swells, and then shrinks to nothing.
            let size = match boss.health {
                0 => ease::overshoot(1.0 - ease::share(since_cleared, 0.7, 1.4)),
                _ => 1.0,
            };
            grown(boss.at, size, &|pen| boss::draw(&mut pen.faded(solidity), boss, sight));
        }
    }

    /// A stage's idea, or what its boss says as a phase begins.
    fn opening_words(&self) -> Text {
        match self.phase {
            0 if self.is_tour() => self.info().idea(),
            0 => self.info().name(),
            phase => label("phase", stages::get(self.leg.stage).taunts[phase as usize - 1]),
        }
    }

    fn draw_words(&self, pen: &mut Pen, frame: &FrameState) {
        let cleared = frame.recent.latest(|kind| matches!(kind, CueKind::StageCleared { .. }));
        let mut arrived = 1.0;
        if let Some((Cue { kind: CueKind::StageCleared { points }, .. }, age)) = cleared {
            let words = text!("stage-cleared", points = points);
            banner::draw(pen, IDEA_AT, FIELD.max.x, &words, pen.palette.hue(Hue::Gold), age);
            arrived = ease::share(age, banner::SECONDS, banner::SECONDS + 0.3);
        }
        let seconds = Ticks(self.board.clock).seconds() as f32;
        let left = 1.0 - ease::share(seconds, HINT_SECONDS - 0.6, HINT_SECONDS);
        if left > 0.0 {
            let style = TextStyle::label(pen.palette.text.faded(arrived * left));
            pen.text(IDEA_AT, style, self.opening_words());
        }
    }
}
