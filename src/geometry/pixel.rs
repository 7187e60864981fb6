//! Sizes and rectangles in whole pixels.

use std::fmt;
use std::str::FromStr;

use super::Rect;

/// The size of a window or a picture, written `1280x720`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    /// The longest side that may be asked for: the largest texture that every adapter takes.
    pub const MAX_SIDE: u32 = 8192;

    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub fn rect(self) -> Rect {
        Rect::new(0.0, 0.0, self.width as f32, self.height as f32)
    }

    pub fn pixels(self) -> PixelRect {
        PixelRect { left: 0, top: 0, right: self.width as i32, bottom: self.height as i32 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let bad_size =
            || format!("expected a size like 1280x720, each side 1 to {}", Self::MAX_SIDE);
        let side = |part: &str| match part.trim().parse() {
            Ok(length @ 1..=Self::MAX_SIDE) => Ok(length),
            _ => Err(bad_size()),
        };
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or_else(bad_size)?;
        Ok(Self::new(side(width)?, side(height)?))
    }
}

/// The pixels from `left` and `top` up to, but without, `right` and `bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PixelRect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl PixelRect {
    /// Every pixel that `rect` touches.
    pub fn covering(rect: Rect) -> Self {
        Self {
            left: rect.min.x.floor() as i32,
            top: rect.min.y.floor() as i32,
            right: rect.max.x.ceil() as i32,
            bottom: rect.max.y.ceil() as i32,
        }
    }

    /// `rect` with each edge moved to the nearest pixel boundary.
    pub fn nearest(rect: Rect) -> Self {
        Self {
            left: rect.min.x.round() as i32,
            top: rect.min.y.round() as i32,
            right: rect.max.x.round() as i32,
            bottom: rect.max.y.round() as i32,
        }
    }

    pub fn rect(self) -> Rect {
        let left = self.left as f32;
        let top = self.top as f32;
        Rect::new(left, top, self.right as f32 - left, self.bottom as f32 - top)
    }

    pub fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    #[inline]
    pub fn moved(self, right: i32, down: i32) -> Self {
        Self {
            left: self.left + right,
            top: self.top + down,
            right: self.right + right,
            bottom: self.bottom + down,
        }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// Its columns to the left of `other`'s, and those to the right. Either part may be empty.
    pub fn beside(self, other: Self) -> [Self; 2] {
        let before = Self { right: self.right.min(other.left), ..self };
        [before, Self { left: self.left.max(other.right), ..self }]
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_read_as_people_type_it() {
        for text in ["800x600", "800X600", " 800 x 600 ", "800×600"] {
            assert_eq!(text.parse(), Ok(Size::new(800, 600)));
        }
        for text in ["", "800", "0x5", "-1x5", "8193x5", "1x2x3"] {
            assert!(text.parse::<Size>().is_err(), "{text}");
        }
    }
}
