//! Players for the ladder, and the figures of their matches.

use blipcade::app::input::KeyPaddle;
use blipcade::games::court::versus::ladder::{Habit, Ladder, Shot, Tactic};
use blipcade::games::court::{Ball, ComputerPlayer, Court, Skill};
use blipcade::games::{FIELD, PaddleX, Rules, Side, TickInput, Ticks};
use blipcade::geometry::{Capsule, Rng, vec2};
use blipcade::settings::KeySpeed;

const LONGEST_MATCH: Ticks = Ticks::from_seconds(600);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plan {
    /// Waits in the middle, and takes the ball in the middle of the paddle.
    Plain,
    /// Does what the rival's idea says.
    Exploiting,
    /// Does what would beat this habit, whoever the rival is.
    Against(Habit),
}

/// A player with human limits.
pub struct Bot {
    player: ComputerPlayer,
    plan: Plan,
    /// Where the rival has said that its next shot will go, as the bot last saw it.
    called_shot: Option<f32>,
}

impl Bot {
    pub fn new(skill: Skill, plan: Plan, seed: u64) -> Self {
        Self { player: ComputerPlayer::new(skill, Rng::new(!seed)), plan, called_shot: None }
    }

    pub fn input(&mut self, ladder: &Ladder) -> TickInput {
        let paddle = match self.plan {
            Plan::Plain => self.player.play(&ladder.duel.court, &[Side::Bottom], |_, _| 0.0),
            Plan::Exploiting => self.answer(ladder.habit(), ladder),
            Plan::Against(habit) => self.answer(habit, ladder),
        };
        TickInput::paddle(paddle.units())
    }

    fn answer(&mut self, habit: Habit, ladder: &Ladder) -> PaddleX {
        let court = &ladder.duel.court;
        if court.is_serving() || court.ball().heading() == Side::Top {
            self.called_shot = ladder.called_shot();
        }
        let middle = FIELD.centre().x;
        let own_half = (court.paddle_x(Side::Bottom) - middle).signum();
        let rivals_half = (court.paddle_x(Side::Top) - middle).signum();
        let from_middle = |shot| Tactic { waits_at: middle, shot };
        let tactic = match habit {
            Habit::Chases => from_middle(Shot::Angled(0.55 * own_half)),
            Habit::Lumbers => from_middle(Shot::Placed(middle + 600.0 * own_half)),
            Habit::HugsWalls => from_middle(Shot::Placed(middle - 400.0 * rivals_half)),
            Habit::Spins => return self.allow_for_the_bend(court),
            Habit::CallsSmashes => {
                Tactic { waits_at: self.called_shot.unwrap_or(middle), shot: Shot::Angled(0.0) }
            }
        };
        tactic.play(&mut self.player, court, Side::Bottom)
    }

    /// Stands to the side that the ball is curving to, by a rule of thumb.
    fn allow_for_the_bend(&mut self, court: &Court) -> PaddleX {
        let approach = self.player.watch(court, &[Side::Bottom], |_, _| 0.0);
        let target = approach.map_or(FIELD.centre().x, |approach| {
            let Ball { at, velocity, spin } = approach.seen;
            let to_go = (court.dimensions.line(Side::Bottom) - at.y) / velocity.unit().y;
            let bend = 0.0008 * spin * to_go * to_go;
            let bent = Ball::new(at + vec2(bend, 0.0), velocity);
            let landing =
                bent.straight_to(court.dimensions.line(Side::Bottom), court.dimensions.ball_radius);
            approach.stand_at + landing - approach.landing
        });
        self.player.move_toward(target, court.dimensions)
    }
}

/// Plays with the slowest keys and no delay. It goes to where the ball will land, but stays under
/// it for as long as a moving obstacle could turn it.
pub struct KeyboardAce {
    /// How far from the paddle's middle it takes the ball, in units.
    off_centre: f32,
    keys: KeyPaddle,
    target: f32,
    /// As they stood when it last looked.
    colliders: Vec<Capsule>,
}

impl KeyboardAce {
    pub fn new(off_centre: f32) -> Self {
        let keys = KeyPaddle::default();
        Self { off_centre, keys, target: keys.x, colliders: Vec::new() }
    }

    pub fn input(&mut self, ladder: &Ladder) -> TickInput {
        let court = &ladder.duel.court;
        if ladder.goals.played.0.is_multiple_of(4) {
            self.target = self.choose_target(court);
            self.colliders.clone_from(&court.colliders);
        }
        let key = self.keys.key_toward(self.target);
        self.keys.tick(key, KeySpeed::Slow, court.dimensions.paddle_half_width);
        TickInput::paddle(self.keys.x)
    }

    fn choose_target(&self, court: &Court) -> f32 {
        let ball = court.ball();
        let is_past_all = court.colliders.iter().all(|it| ball.at.y > it.to.y + it.radius);
        let is_certain = is_past_all || court.colliders == self.colliders;
        match court.forecast().filter(|landing| is_certain && landing.heading() == Side::Bottom) {
            // Off centre, for an angle, on the side that is nearer.
            Some(landing) => landing.at.x + self.off_centre.copysign(self.keys.x - landing.at.x),
            // A little ahead of the ball, since keys take a moment to reach their speed.
            None => ball.at.x + 12.0 * ball.velocity.x,
        }
    }
}

/// The figures of many matches against one rival.
#[derive(Default)]
pub struct Record {
    matches: Vec<Ladder>,
    /// Each from the start of its count.
    point_ticks: Vec<u32>,
}

impl Record {
    pub fn play(&mut self, mut ladder: Ladder, mut bot: Bot) {
        let mut point_began = 0;
        while ladder.standing().ending.is_none() {
            let points = ladder.duel.points;
            ladder.tick(bot.input(&ladder));
            assert!(ladder.goals.played < LONGEST_MATCH);
            if ladder.duel.points != points {
                self.point_ticks.push(ladder.goals.played.0 - point_began);
                point_began = ladder.goals.played.0;
            }
        }
        self.matches.push(ladder);
    }

    fn wins(&self) -> impl Iterator<Item = &Ladder> {
        self.matches.iter().filter(|ladder| ladder.duel.points[0] == 5)
    }

    fn percent(&self, count: usize) -> f64 {
        100.0 * count as f64 / self.matches.len() as f64
    }

    pub fn win_percent(&self) -> f64 {
        self.percent(self.wins().count())
    }

    /// The share of all points that the bot won.
    pub fn point_percent(&self) -> f64 {
        let won: u32 = self.matches.iter().map(|ladder| ladder.duel.points[0]).sum();
        100.0 * f64::from(won) / self.point_ticks.len() as f64
    }

    pub fn median_point_seconds(&self) -> f64 {
        percentile_seconds(self.point_ticks.iter().copied(), 50)
    }

    pub fn match_seconds(&self, percent: usize) -> f64 {
        percentile_seconds(self.matches.iter().map(|ladder| ladder.goals.played.0), percent)
    }

    pub fn summary(&self) -> String {
        let stars = || self.wins().map(|ladder| ladder.goals.stars());
        format!(
            "wins {:3.0}%, points {:2.0}%, a point {:4.1} s, a match {:2.0}/{:2.0}/{:3.0} s, no loss {:2.0}%, par {:2.0}%",
            self.win_percent(),
            self.point_percent(),
            self.median_point_seconds(),
            self.match_seconds(5),
            self.match_seconds(50),
            self.match_seconds(95),
            self.percent(stars().filter(|stars| stars.without_loss).count()),
            self.percent(stars().filter(|stars| stars.within_par).count()),
        )
    }
}

fn percentile_seconds(ticks: impl Iterator<Item = u32>, percent: usize) -> f64 {
    let mut ticks = Vec::from_iter(ticks);
    ticks.sort();
    Ticks(ticks[ticks.len() * percent / 100]).seconds()
}
