//! The rules of a match on the ladder, and what each habit makes a rival do.

use super::stage::{Habit, Stage, Style};
use super::tactic::{Shot, Tactic, offset_toward};
use crate::games::court::versus::duel::{self, Duel};
use crate::games::court::versus::rival::landing_of_shot;
use crate::games::court::{ComputerPlayer, Contact, Dimensions, PaddleInput, per_tick};
use crate::games::tour::{Goals, StageFile, StageInfo, Stages, Tour};
use crate::games::{
    Assists, Controls, Ending, FIELD, Rules, Seat, Side, StageId, Standing, Statistics, TickInput,
};
use crate::geometry::{Rng, Vec2, vec2};

const SPINNING_SWEEP: f32 = per_tick(600.0);
/// How far from the middle a shot into a corner is aimed.
const CORNER: f32 = 560.0;
/// Where the rival's face is once the match is over.
pub(super) const RIVAL_AT_THE_END: Vec2 = vec2(350.0, 280.0);

/// All that one version of the rules decides.
#[derive(Clone, Copy)]
pub struct Terms {
    pub stages: &'static Stages<Stage>,
    pub tour: &'static Tour,
    pub dimensions: Dimensions,
    pub winning_points: u32,
}

#[derive(Clone, Debug)]
pub struct Ladder {
    pub duel: Duel,
    pub goals: Goals,
    pub(super) stage: &'static Stage,
    pub(super) info: StageInfo,
    pub(super) last_scorer: Option<Side>,
    rival: ComputerPlayer,
    /// Which of the stage's styles is in play.
    style_index: usize,
    /// -1 or 1. It changes with each of the rival's returns.
    lean: f32,
    /// The x of the rival's latest return.
    returned_at: f32,
}

impl Ladder {
    pub fn new(terms: Terms, id: StageId, assists: Assists, seed: u64) -> Self {
        let stage = terms.stages.get(id);
        let mut rng = Rng::new(seed);
        let rival = ComputerPlayer::new(stage.styles[0].skill, rng.fork());
        let duel_terms = duel::Terms {
            dimensions: terms.dimensions,
            pace: stage.pace,
            winning_points: terms.winning_points,
            winning_lead: 1,
            top_is_computer: true,
            top_can_win: !assists.endless_lives,
        };
        let mut ladder = Self {
            duel: Duel::new(duel_terms, rng),
            goals: Goals::new(stage.par),
            stage,
            info: stage.info(id),
            last_scorer: None,
            rival,
            style_index: 0,
            lean: -1.0,
            returned_at: 0.0,
        };
        ladder.change_style(0);
        ladder
    }

    pub(super) fn style(&self) -> &'static Style {
        &self.stage.styles[self.style_index]
    }

    pub fn habit(&self) -> Habit {
        self.style().habit
    }

    /// The way that the rival's next sweep or corner shot will go: -1 or 1. Its face shows this.
    pub fn lean(&self) -> f32 {
        self.lean
    }

    /// The x that the rival means to smash the ball to, while the ball is on its way there.
    pub fn called_shot(&self) -> Option<f32> {
        let court = &self.duel.court;
        let ball = court.ball();
        let is_coming = court.is_flying() && ball.heading() == Side::Top;
        (self.habit() == Habit::CallsSmashes && is_coming).then(|| {
            let x =
                ball.straight_to(court.dimensions.line(Side::Top), court.dimensions.ball_radius);
            let offset = offset_toward(court, Side::Top, x, self.next_corner());
            landing_of_shot(court, Side::Top, x, offset)
        })
    }

    fn next_corner(&self) -> f32 {
        FIELD.centre().x + self.lean * CORNER
    }

    fn change_style(&mut self, index: usize) {
        self.style_index = index % self.stage.styles.len();
        let Style { habit, skill, extra_half_width, .. } = *self.style();
        self.rival.change_skill(skill);
        self.duel.court.extra_half_widths[Side::Top as usize] = extra_half_width;
        self.duel.top_smashes = habit == Habit::CallsSmashes;
        self.place_obstacles();
    }

    fn place_obstacles(&mut self) {
        let shapes =
            self.style().obstacles.iter().map(|obstacle| obstacle.after(self.goals.played));
        self.duel.court.colliders.clear();
        self.duel.court.colliders.extend(shapes);
    }

    /// The rival's plan, which does not depend on the score.
    fn tactic(&self) -> Tactic {
        let middle = FIELD.centre().x;
        let from_middle = |shot| Tactic { waits_at: middle, shot };
        match self.habit() {
            Habit::Chases => from_middle(Shot::Chased),
            Habit::Lumbers => from_middle(Shot::Angled(0.0)),
            Habit::HugsWalls => {
                let wall = middle + CORNER.copysign(self.returned_at - middle);
                Tactic { waits_at: wall, shot: Shot::Placed(wall) }
            }
            Habit::Spins => from_middle(Shot::Swept(self.lean * SPINNING_SWEEP)),
            Habit::CallsSmashes => from_middle(Shot::Placed(self.next_corner())),
        }
    }
}

impl Rules for Ladder {
    fn tick(&mut self, input: TickInput) {
        self.goals.tick();
        self.place_obstacles();
        let bottom = PaddleInput::of(input, Seat::First);
        let top = self.tactic().play(&mut self.rival, &self.duel.court, Side::Top);
        let scorer = self.duel.tick([bottom, PaddleInput::moved_to(top)]);

        let is_rivals_return =
            |contact: &Contact| matches!(contact, Contact::Returned(_, Side::Top));
        if self.duel.court.contacts().iter().any(is_rivals_return) {
            self.lean = -self.lean;
            self.returned_at = self.duel.court.ball().at.x;
        }
        if scorer.is_some() {
            self.last_scorer = scorer;
            self.goals.losses = self.duel.points[Side::Top as usize];
            if self.duel.winner().is_none() {
                self.change_style(self.style_index + 1);
            }
        }
    }

    fn standing(&self) -> Standing {
        let ending = self.duel.winner().map(|winner| match winner {
            Side::Bottom => Ending::Won,
            Side::Top => Ending::Lost,
        });
        self.goals.standing(self.duel.points.into(), ending)
    }

    fn statistics(&self) -> Statistics {
        self.duel.statistics()
    }

    fn controls(&self) -> Controls {
        self.duel.court.controls(1)
    }

    fn focus(&self) -> Vec2 {
        self.duel.court.ball().at
    }

    fn goal(&self) -> Vec2 {
        if self.duel.winner().is_some() { RIVAL_AT_THE_END } else { self.focus() }
    }

    fn demo_input(&self) -> TickInput {
        TickInput::paddle(self.focus().x - 40.0)
    }
}
