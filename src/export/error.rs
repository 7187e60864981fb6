//! Why a picture was not written to its end.

use crate::geometry::Size;

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("stopped before the end")]
    Stopped,
    #[error("a GIF cannot be {0}")]
    Size(Size),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Gif(#[from] gif::EncodingError),
    #[error(transparent)]
    Png(#[from] png::EncodingError),
}
