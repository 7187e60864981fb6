//! Where a person would aim: along a straight line through many targets, at powder, at a key, or at
//! a boss's weak point. Bounces, spin, wells, wind and motion are left out.

use blipcade::games::court::rally::{Boss, BrickKind, Gem, Rally, WeakSide};
use blipcade::games::court::{Ball, shot};
use blipcade::games::{FIELD, Side};
use blipcade::geometry::{Vec2, vec2};

/// What a target counts for when something stands in the way.
const HIDDEN: f32 = 0.3;
/// In gems.
const POWDER_WORTH: f32 = 3.0;
/// Along the court, between the points at which a shot is checked for something in the way.
const STEP: f32 = 24.0;

/// Where on the paddle to take a ball at `x`, from -1 to 1.
pub fn best_offset(x: f32, side: Side, smashes: bool, rally: &Rally) -> f32 {
    let targets = targets(side, rally);
    let start = vec2(x, rally.court.dimensions.line(side));
    let judge = |offset: f32| {
        let ball = Ball::new(start, vec2(shot::slope(offset), side.inward()));
        (worth(ball, &targets, smashes, rally) - 0.15 * offset.abs(), offset)
    };
    let offsets = (-12..=12).map(|step| step as f32 * 0.058);
    offsets.map(judge).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |it| it.1)
}

/// Each with its worth.
fn targets(side: Side, rally: &Rally) -> Vec<(Vec2, f32)> {
    let board = &rally.board;
    let whole = |kind| {
        let bricks = board.bricks.iter().filter(move |(_, it)| it.kind == kind && it.hits_left > 0);
        bricks.map(|(cell, _)| cell.centre())
    };
    let gems = board.gems.list.iter().map(|it| it.gem.at(board.clock as f32));
    let Some(boss) = &board.boss else {
        let mut targets = Vec::from_iter(board.targets().map(|at| (at, 1.0)));
        // Only powder that lies bare on this side draws it.
        let is_bare = |at: &Vec2| !board.bricks.covers(*at - vec2(0.0, 30.0 * side.inward()));
        targets.extend(whole(BrickKind::Blast).filter(is_bare).map(|at| (at, 0.5)));
        // While a gate stands, the last target is its key.
        if whole(BrickKind::Gate).next().is_some() {
            targets.extend(board.targets().last().map(|key| (key, 6.0)));
        }
        return targets;
    };
    let mut targets = Vec::from_iter(gems.map(|at| (at, 0.5)));
    match boss.weak_side(board.clock as f32 + 150.0) {
        WeakSide::Everywhere => targets.push((boss.at, 5.0)),
        WeakSide::Facing(gap) if gap.y * side.inward() < 0.3 => {
            targets.push((boss.at + gap * (0.6 * Boss::RADIUS), 5.0));
        }
        WeakSide::Facing(_) => {}
        WeakSide::Nowhere => targets.extend(board.portals.iter().map(|it| (it.at, 3.0))),
    }
    targets
}

fn worth(shot: Ball, targets: &[(Vec2, f32)], smashes: bool, rally: &Rally) -> f32 {
    let radius = rally.court.dimensions.ball_radius;
    let board = &rally.board;
    let burns = smashes || rally.has_fire();
    let mut powder = 0.0;
    // What lies past `turn` is reached by the ball `after`, or is hidden.
    let mut turn = None;
    let mut after = None;
    for step in -7..=7 {
        let y = FIELD.centre().y + shot.velocity.y * STEP * step as f32;
        let at = vec2(shot.straight_to(y, radius), y);
        let brick = board.bricks.kind_at(at);
        if brick == Some(BrickKind::Blast) {
            powder = POWDER_WORTH;
        }
        let portal = board.portals.iter().find(|portal| portal.holds(at));
        after = portal.map(|portal| Ball::new(portal.twin, shot.velocity));
        let is_walled =
            rally.court.colliders.iter().any(|it| it.offset_to(at).length() < it.radius + 6.0);
        if is_walled || portal.is_some() || brick.is_some_and(|it| !burns || it == BrickKind::Gate)
        {
            turn = Some(
                y + shot.velocity.y * if is_walled && board.boss.is_some() { 90.0 } else { STEP },
            );
            break;
        }
    }
    let reach = if smashes { 2.0 * Gem::RADIUS } else { Gem::RADIUS };
    let nearness = |ball: Ball, at: Vec2| {
        let apart = (ball.straight_to(at.y, radius) - at.x) / reach;
        // The second term draws it toward targets that are out of range.
        1.0 / (1.0 + apart * apart) + 0.6 / (1.0 + apart.abs() / 8.0) / targets.len() as f32
    };
    let is_past = |at: Vec2, y: f32| (at.y - y) * shot.velocity.y > 0.0;
    let worth_of = |&(at, worth): &(Vec2, f32)| {
        let share = if turn.is_some_and(|y| is_past(at, y)) { HIDDEN } else { 1.0 };
        let through_portal = after.filter(|ball| is_past(at, ball.at.y));
        worth
            * through_portal.map_or(0.0, |ball| nearness(ball, at)).max(share * nearness(shot, at))
    };
    powder + targets.iter().map(worth_of).sum::<f32>()
}
