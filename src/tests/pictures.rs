//! Every screen against its reference picture.
//!
//! After a change that is meant, run with `BLESS=1` and look at the pictures that git shows.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use blipcade::geometry::Size;
use blipcade::raster;
use blipcade::scene::Scene;

use crate::sights;

pub fn write_png(path: &Path, scene: &Scene) {
    let size = scene.size();
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), size.width, size.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&raster::picture(scene)).unwrap();
}

fn check(name: &str, scene: &Scene) {
    let rgba = raster::picture(scene);
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/tests/pictures/{name}.png"));
    if std::env::var_os("BLESS").is_some_and(|value| value == "1") {
        write_png(&path, scene);
    }
    let mut reader =
        png::Decoder::new(BufReader::new(File::open(&path).unwrap())).read_info().unwrap();
    let mut reference = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut reference).unwrap();
    assert!(rgba == reference, "the screen differs from {}", path.display());
}

#[test]
fn every_screen_matches_its_reference_picture() {
    sights::every_screen(Size::new(640, 360), |name, player| check(name, &player.scene()));
}
