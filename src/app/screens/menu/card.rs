//! A mode's card: its game, its name and its best.

use super::demo::Demo;
use crate::app::ui::surface;
use crate::effects::Intensity;
use crate::games::Mode;
use crate::geometry::{Rect, vec2};
use crate::messages::Text;
use crate::scene::{Align, Pen, TextStyle};

const FRAME: f32 = 6.0;
const CAPTION_HEIGHT: f32 = 72.0;
const CAPTION_INSET: f32 = 16.0;

pub struct Card<'a> {
    pub mode: &'static Mode,
    pub demo: &'a Demo,
    pub best: Text,
    pub state: CardState,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CardState {
    Idle,
    Hovered,
    /// The keyboard's focus is in its panel.
    Selected,
    Focused,
}

impl Card<'_> {
    pub fn draw(&self, pen: &mut Pen, rect: Rect, intensity: Intensity) {
        let palette = pen.palette;
        let accent = surface::accent(palette, self.mode.hue);
        match self.state {
            CardState::Idle => surface::draw_raised(pen, rect, accent, 0.0),
            CardState::Hovered => surface::draw_raised(pen, rect, accent, 0.6),
            CardState::Selected => surface::draw_raised(pen, rect, accent, 1.0),
            CardState::Focused => surface::draw_lit(pen, rect, accent),
        }
        let caption_top = rect.max.y - CAPTION_HEIGHT;
        let picture = Rect { max: vec2(rect.max.x, caption_top + FRAME), ..rect }.grown(-FRAME);
        self.demo.draw(pen, picture, intensity);

        let ink = |usual| if self.state == CardState::Focused { palette.background } else { usual };
        let name = vec2(rect.min.x + CAPTION_INSET, caption_top + 21.0);
        pen.text(name, TextStyle::label(ink(accent)).aligned(Align::Left), self.mode.title());
        let best = name + vec2(0.0, 26.0);
        pen.text(best, TextStyle::body(ink(palette.dim)).aligned(Align::Left), &self.best);
        if matches!(self.state, CardState::Selected | CardState::Focused) {
            let tip = vec2(rect.max.x - CAPTION_INSET, name.y);
            pen.triangle([tip, tip + vec2(-16.0, -10.0), tip + vec2(-16.0, 10.0)], ink(accent));
        }
    }
}
