//! Rubik, in two weights. `swash` kerns each line once, and makes each glyph's coverage once for
//! each size. Both are remembered by the thread, so a steady frame makes nothing.

use std::cell::RefCell;
use std::collections::HashMap;
use std::mem::ManuallyDrop;
use std::rc::Rc;

use swash::scale::{Render, ScaleContext, Source};
use swash::shape::ShapeContext;
use swash::zeno::Vector;
use swash::{FontRef, GlyphId};

use crate::geometry::PixelRect;

/// The height of Rubik's capitals, as a share of its em.
const CAPITAL_HEIGHT: f32 = 0.7;
/// A glyph is placed to this fraction of a pixel, which keeps small text evenly spaced.
const STEPS_PER_PIXEL: f32 = 4.0;
/// Far more than one screen shows. Past these, all is forgotten and made again on demand.
const MAX_LINES: usize = 1024;
const MAX_MASK_PIXELS: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Medium,
    Bold,
}

/// A line of text, measured in heights of its capitals.
pub struct Line {
    pub letters: Vec<PlacedLetter>,
    pub width: f32,
}

pub struct PlacedLetter {
    pub character: char,
    pub x: f32,
    glyph: GlyphId,
}

/// Names the coverage of one glyph at one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MaskId {
    weight: Weight,
    glyph: GlyphId,
    capital_pixels: u16,
    /// How far it stands to the right of a whole pixel.
    steps: u8,
}

pub struct Mask {
    /// From the glyph's origin on the baseline.
    pub(in crate::scene) bounds: PixelRect,
    /// From 0 to 1, row by row, and then [`Self::PADDING`] zeros.
    pub coverage: Vec<f32>,
}

struct Cache {
    /// By weight.
    fonts: [FontRef<'static>; 2],
    shaper: ShapeContext,
    scaler: ScaleContext,
    /// By weight.
    lines: [HashMap<Box<str>, Rc<Line>>; 2],
    masks: HashMap<MaskId, Rc<Mask>>,
    mask_pixels: usize,
}

thread_local! {
    /// Never dropped, since a last frame may be drawn while the process exits.
    static CACHE: RefCell<ManuallyDrop<Cache>> = RefCell::new(ManuallyDrop::new(Cache::new()));
}

impl Cache {
    fn new() -> Self {
        let files: [&[u8]; 2] =
            [include_bytes!("Rubik-Medium.ttf"), include_bytes!("Rubik-Bold.ttf")];
        Self {
            fonts: files.map(|file| FontRef::from_index(file, 0).expect("the font file is sound")),
            shaper: ShapeContext::new(),
            scaler: ScaleContext::new(),
            lines: Default::default(),
            masks: HashMap::new(),
            mask_pixels: 0,
        }
    }

    /// The font also has scripts that are written from the right, which this layout cannot do.
    fn has(&self, character: char) -> bool {
        let is_latin_or_cyrillic =
            matches!(character, ' '..='\u{2ff}' | 'Ѐ'..='ԯ' | 'Ḁ'..='\u{22ff}');
        is_latin_or_cyrillic && self.fonts[0].charmap().map(character) != 0
    }

    fn shape(&mut self, weight: Weight, text: &str) -> Line {
        let text: String = text.chars().map(|it| if self.has(it) { it } else { '?' }).collect();
        let mut shaper = self
            .shaper
            .builder(self.fonts[weight as usize])
            .size(1.0 / CAPITAL_HEIGHT)
            // No ligatures, so that each character has a glyph.
            .features([("liga", 0)])
            .build();
        shaper.add_str(&text);
        let mut line = Line { letters: Vec::new(), width: 0.0 };
        shaper.shape_with(|cluster| {
            for (glyph, character) in
                cluster.glyphs.iter().zip(text[cluster.source.to_range()].chars())
            {
                line.letters.push(PlacedLetter {
                    character,
                    x: line.width + glyph.x,
                    glyph: glyph.id,
                });
                line.width += glyph.advance;
            }
        });
        line
    }

    fn render(&mut self, id: MaskId) -> Mask {
        let em_pixels = f32::from(id.capital_pixels) / CAPITAL_HEIGHT;
        let mut scaler =
            self.scaler.builder(self.fonts[id.weight as usize]).size(em_pixels).build();
        let image = Render::new(&[Source::Outline])
            .offset(Vector::new(f32::from(id.steps) / STEPS_PER_PIXEL, 0.0))
            .render(&mut scaler, id.glyph)
            .unwrap_or_default();
        let (left, top) = (image.placement.left, -image.placement.top);
        let right = left + image.placement.width as i32;
        let bottom = top + image.placement.height as i32;
        let coverage = image.data.iter().map(|&level| f32::from(level) / 255.0);
        Mask {
            bounds: PixelRect { left, top, right, bottom },
            coverage: coverage.chain([0.0; Mask::PADDING]).collect(),
        }
    }
}

/// Whether words can have `character`. Any other shows as a question mark.
pub fn can_write(character: char) -> bool {
    CACHE.with_borrow(|cache| cache.has(character))
}

pub fn line(weight: Weight, text: &str) -> Rc<Line> {
    CACHE.with_borrow_mut(|cache| {
        if let Some(line) = cache.lines[weight as usize].get(text) {
            return line.clone();
        }
        let line = Rc::new(cache.shape(weight, text));
        let lines = &mut cache.lines[weight as usize];
        if lines.len() == MAX_LINES {
            lines.clear();
        }
        lines.insert(text.into(), line.clone());
        line
    })
}

impl PlacedLetter {
    /// Its mask in a line whose capitals have this height, and the whole pixels before its origin.
    pub fn at_size(&self, weight: Weight, capital_pixels: i32) -> (MaskId, i32) {
        let x = (self.x * capital_pixels as f32 * STEPS_PER_PIXEL).round() / STEPS_PER_PIXEL;
        let steps = ((x - x.floor()) * STEPS_PER_PIXEL) as u8;
        let id = MaskId { weight, glyph: self.glyph, capital_pixels: capital_pixels as u16, steps };
        (id, x.floor() as i32)
    }
}

impl Mask {
    /// Lets a whole vector be read from any pixel.
    pub const PADDING: usize = 16;
}

impl MaskId {
    pub fn mask(self) -> Rc<Mask> {
        CACHE.with_borrow_mut(|cache| {
            if let Some(mask) = cache.masks.get(&self) {
                return mask.clone();
            }
            let mask = Rc::new(cache.render(self));
            if cache.mask_pixels > MAX_MASK_PIXELS {
                cache.masks.clear();
                cache.mask_pixels = 0;
            }
            cache.mask_pixels += mask.coverage.len();
            cache.masks.insert(self, mask.clone());
            mask
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_of_many_languages_keep_every_letter() {
        for name in ["Олексій", "Ђорђе", "Łukasz", "Dvořák", "Çağrı", "Ștefan", "Zoë-Ñ"]
        {
            let letters = &line(Weight::Medium, name).letters;
            assert_eq!(String::from_iter(letters.iter().map(|letter| letter.character)), name);
        }
        assert!(['猫', 'א', '\u{1b}', '\u{202e}'].into_iter().all(|it| !can_write(it)));
    }

    #[test]
    fn pairs_are_kerned() {
        let width = |text| line(Weight::Bold, text).width;
        assert!(width("AV") < width("A") + width("V") - 0.02);
    }

    #[test]
    fn a_capital_has_its_stated_height() {
        let (id, _) = line(Weight::Bold, "H").letters[0].at_size(Weight::Bold, 28);
        let mask = id.mask();
        let width = (mask.bounds.right - mask.bounds.left) as usize;
        let is_inked = |row: &&[f32]| row.iter().any(|&share| share > 0.5);
        assert_eq!(mask.coverage.chunks(width).filter(is_inked).count(), 28);
    }
}
