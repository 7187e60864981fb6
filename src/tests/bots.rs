//! Automatic players, shared by the tests and the benchmarks.

use blipcade::app::input::KeyPaddle;
use blipcade::games::court::rally::{Gem, Rally};
use blipcade::games::court::{Ball, ComputerPlayer, Skill, per_tick, shot};
use blipcade::games::grid::{COLUMNS, Cell, ROWS};
use blipcade::games::{CueKind, Cues, Game, Rules, Setup, Side, TickInput, Ticks};
use blipcade::geometry::{Direction, Rng, vec2};
use blipcade::runs::{Header, Recorder, Run, RunKind};
use blipcade::settings::KeySpeed;
use jiff::Timestamp;

/// A fair player: a quarter of a second behind, and usually within a sixth of a paddle of its aim.
pub const CASUAL: Skill = Skill { reaction_ticks: 60, aim_error: 15.0, speed: per_tick(1450.0) };

/// Records `game`, played by `input`, until it ends or `input` gives up.
pub fn record<G: Game + ?Sized>(
    game: &mut G,
    setup: Setup,
    seed: u64,
    mut input: impl FnMut(&G, Ticks) -> Option<TickInput>,
) -> Run {
    let mut recorder = Recorder::default();
    while game.standing().ending.is_none()
        && let Some(input) = input(game, recorder.length())
    {
        recorder.record(input);
        game.tick(input, &mut Cues::default());
    }
    let date = Timestamp::constant(1_798_891_200, 0);
    Run {
        header: Header::new(
            setup,
            seed,
            RunKind::Fresh,
            date,
            recorder.length(),
            &*game.duplicate(),
        ),
        tape: recorder.finish(),
    }
}

/// The mode's own demo, for at most `length`.
pub fn demo(setup: Setup, seed: u64, length: Ticks) -> Run {
    record(&mut *setup.start(seed), setup, seed, |game, at| {
        (at < length).then(|| game.demo_input())
    })
}

/// Plays Rally with the two slowest keys, and tries its shots on a copy of the game first.
#[derive(Clone)]
pub struct Ace {
    keys: KeyPaddle,
    rng: Rng,
    /// Where to wait for the ball that is on its way.
    target: Option<f32>,
}

impl Ace {
    pub fn new(seed: u64) -> Self {
        Self { keys: KeyPaddle::default(), rng: Rng::new(seed), target: None }
    }

    pub fn input(&mut self, rally: &Rally) -> TickInput {
        match rally.court.forecast().filter(|_| self.target.is_none()) {
            Some(landing) => self.target = Some(self.choose(rally, landing.at.x)),
            None if !rally.court.is_flying() => self.target = None,
            None => {}
        }
        let input = self.press_toward(self.target.unwrap_or(self.keys.x), rally);
        if returns(&mut rally.clone(), input) {
            self.target = None;
        }
        input
    }

    fn press_toward(&mut self, target: f32, rally: &Rally) -> TickInput {
        self.keys.tick(
            self.keys.key_toward(target),
            KeySpeed::Slow,
            rally.court.dimensions.paddle_half_width,
        );
        TickInput::paddle(self.keys.x)
    }

    fn choose(&mut self, rally: &Rally, landing: f32) -> f32 {
        let targets =
            (-14..=14).map(|step| landing + step as f32 / 16.0 * rally.court.dimensions.reach());
        let judged = targets
            .map(|target| (self.clone().worth(rally.clone(), target), self.rng.seed(), target));
        judged.max_by_key(|&(worth, luck, _)| (worth, luck)).map_or(landing, |(.., target)| target)
    }

    /// The lives and the score after a shot from `target` and the return that follows it.
    fn worth(&mut self, mut rally: Rally, mut target: f32) -> (u32, u32) {
        let lives = rally.lives;
        let stage = rally.stage;
        for _ in 0..2 {
            while (rally.lives, rally.stage) == (lives, stage) {
                let input = self.press_toward(target, &rally);
                if returns(&mut rally, input) {
                    break;
                }
            }
            target = rally.court.forecast().map_or(target, |landing| landing.at.x);
        }
        (rally.lives, rally.standing().score())
    }
}

/// Plays a tick, and says whether a paddle hit the ball in it.
fn returns(rally: &mut Rally, input: TickInput) -> bool {
    let mut cues = Cues::default();
    let flying = rally.court.is_flying();
    rally.tick(input, &mut cues);
    flying && cues.iter().any(|cue| matches!(cue.kind, CueKind::PaddleHit { .. }))
}

/// Plays Rally as a person might, aiming straight lines at gems or, if it does not `aim`, only
/// taking the ball in the middle.
pub fn casual_rally(player: &mut ComputerPlayer, rally: &Rally, aim: bool) -> TickInput {
    let court = &rally.court;
    let paddle = player.play(court, &Side::BOTH, |side, x| {
        let worth = |offset: f32| -> f32 {
            let ball = Ball::new(
                vec2(x, court.dimensions.line(side)),
                vec2(shot::slope(offset), side.inward()),
            );
            let places = rally.open_gems().map(|gem| rally.place_of(gem));
            let apart = places.map(|at| {
                (ball.straight_to(at.y, court.dimensions.ball_radius) - at.x) / Gem::RADIUS
            });
            apart.map(|apart| 1.0 / (1.0 + apart * apart)).sum::<f32>() - 0.3 * offset.abs()
        };
        let offsets = (-20..=20).map(|step| step as f32 * 0.04);
        offsets.max_by(|&a, &b| worth(a).total_cmp(&worth(b))).filter(|_| aim).unwrap_or(0.0)
    });
    TickInput::paddle(paddle.units())
}

/// The way on from `head` along a tour of every cell of the open board.
pub fn tour(head: Cell) -> Direction {
    // Down and up the columns below the top row, rightward, and home along the top row.
    let column = head.column();
    let row = head.row();
    match (column.is_multiple_of(2), row) {
        (_, 0) if column > 0 => Direction::Left,
        (true, _) if row < ROWS - 1 => Direction::Down,
        (false, _) if row > 1 || column == COLUMNS - 1 => Direction::Up,
        _ => Direction::Right,
    }
}
