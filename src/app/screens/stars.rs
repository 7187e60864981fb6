//! A stage's goals and a tour's stars, as several screens show them.

use crate::games::tour::StageInfo;
use crate::geometry::{Vec2, vec2};
use crate::messages::{Text, text};
use crate::runs::{Header, StarCount, Table};
use crate::scene::{Align, Pen, TextStyle};

/// In the order of the stars.
pub fn goals(info: StageInfo) -> [Text; 3] {
    let seconds = info.par.seconds().round() as u32;
    [text!("goal-clear"), text!("goal-no-loss"), text!("goal-par", seconds = seconds)]
}

pub fn best_time(run: &Header) -> Text {
    let time = run.length.to_string();
    let best = match run.name {
        Some(name) => text!("best-time-by", time = time, name = name),
        None => text!("best-time", time = time),
    };
    let is_assisted = Table::of(run.setup, run.kind).is_assisted();
    if is_assisted { text!("with-assists", best = best) } else { best }
}

/// A star and a count, which together are aligned at `at`. Returns their width.
pub fn draw_count(pen: &mut Pen, at: Vec2, align: Align, count: StarCount) -> f32 {
    const STAR_ROOM: f32 = 26.0;
    let words = text!("star-count", earned = count.earned, total = count.total);
    let style = TextStyle::body(pen.palette.text).aligned(Align::Left);
    let width = STAR_ROOM + pen.text_width(style, &words);
    let left = at - vec2(width * align.share_before(), 0.0);
    pen.goal_star(left + vec2(10.0, 0.0), 10.0, true);
    pen.text(left + vec2(STAR_ROOM, 0.0), style, words);
    width
}
