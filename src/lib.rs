pub mod geometry;
pub mod raster;
pub mod scene;
pub mod sound;
