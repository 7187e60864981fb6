//! Where a game's field and its band of figures lie in a window.

use crate::games::FIELD;
use crate::geometry::{Rect, Size, Vec2, View, vec2};

/// A window that is narrower than this for its height gets the tall layout.
const TALL_ASPECT: f32 = 1.1;
/// The width of the tall layout, in the band's units.
const TALL_WIDTH: f32 = 720.0;
const TALL_MARGIN: f32 = 16.0;
const TALL_BAND_HEIGHT: f32 = 170.0;

/// How a game wants to be placed on a wide screen, which has the size of the field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Framing {
    /// The field fills the screen.
    Full,
    /// The `subject`, in the field's units, is shown at `target`, under a band of figures.
    Inset { subject: Rect, target: Rect },
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// From the field's units to pixels.
    pub field: View,
    /// From the band's units to pixels.
    pub band_view: View,
    pub band: Band,
}

/// The positions in the band, each at the height of its text's middle.
#[derive(Clone, Copy, Debug)]
pub struct Band {
    pub left: Vec2,
    pub right: Vec2,
    /// A caption, such as the stage.
    pub centre: Vec2,
    /// Under the caption, for the screen's own word, such as how a race stands.
    pub note: Vec2,
    /// Beside the caption, for the same words when a stage has its goals under the caption.
    pub aside: Vec2,
    /// How far down the picture goes. In a tall window that is well below the field.
    pub bottom: f32,
}

impl Framing {
    /// The part of the field that matters.
    pub fn subject(self) -> Rect {
        match self {
            Self::Full => FIELD,
            Self::Inset { subject, .. } => subject,
        }
    }
}

impl Camera {
    /// The part of a window that a game is played in. A tall window has the game at its top, which
    /// leaves room under it for a dialog and for thumbs.
    pub fn play_area(window: Size) -> Rect {
        const GAME_HEIGHT_PER_WIDTH: f32 = 0.92;
        const USED_HEIGHT_PER_WIDTH: f32 = 1.53;
        let size = window.rect().size();
        let top = (size.y - USED_HEIGHT_PER_WIDTH * size.x).max(0.0) / 2.0;
        Rect::new(0.0, top, size.x, size.y.min(GAME_HEIGHT_PER_WIDTH * size.x))
    }

    /// Fits a game into `area`, in pixels.
    pub fn new(framing: Framing, area: Rect) -> Self {
        let is_tall = area.size().x < TALL_ASPECT * area.size().y;
        match framing {
            Framing::Full => Self::wide(FIELD, FIELD, area),
            Framing::Inset { subject, .. } if is_tall => Self::tall(subject, area),
            Framing::Inset { subject, target } => Self::wide(subject, target, area),
        }
    }

    fn wide(subject: Rect, target: Rect, area: Rect) -> Self {
        let screen = View::fit(FIELD.size(), area);
        let y = target.min.y.max(76.0) / 2.0;
        let band = Band {
            left: vec2(target.min.x, y),
            right: vec2(target.max.x, y),
            centre: vec2(FIELD.centre().x, y - 12.0),
            note: vec2(FIELD.centre().x, y + 15.0),
            aside: vec2(FIELD.centre().x + 290.0, y),
            bottom: screen.to_units(area.max).y,
        };
        Self { field: show(subject, screen.rect_to_pixels(target)), band_view: screen, band }
    }

    /// The field takes nearly the whole width, and the band has two rows and larger letters.
    fn tall(subject: Rect, area: Rect) -> Self {
        let width = TALL_WIDTH - 2.0 * TALL_MARGIN;
        let height = width * subject.size().y / subject.size().x;
        let target = Rect::new(TALL_MARGIN, TALL_BAND_HEIGHT, width, height);
        let screen = View::fit(vec2(TALL_WIDTH, target.max.y + TALL_BAND_HEIGHT / 2.0), area);
        let band = Band {
            left: vec2(target.min.x, TALL_BAND_HEIGHT - 44.0),
            right: vec2(target.max.x, TALL_BAND_HEIGHT - 44.0),
            centre: vec2(TALL_WIDTH / 2.0, 24.0),
            note: vec2(TALL_WIDTH / 2.0, 52.0),
            aside: vec2(TALL_WIDTH / 2.0, 86.0),
            bottom: screen.to_units(area.max).y,
        };
        Self { field: show(subject, screen.rect_to_pixels(target)), band_view: screen, band }
    }
}

/// The view that puts `subject` at `pixels`.
fn show(subject: Rect, pixels: Rect) -> View {
    let fitted = View::fit(subject.size(), pixels);
    View { origin: fitted.to_pixels(-subject.min), ..fitted }
}
