//! The settings file as text that can be edited in one place and keeps its bytes in all others.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

pub struct FileText {
    encoding: &'static Encoding,
    byte_order_mark: Vec<u8>,
    /// UTF-8, but for any bytes of the file that were not.
    body: Vec<u8>,
}

impl FileText {
    pub fn decode(bytes: &[u8]) -> Self {
        let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
        let (mark, rest) = bytes.split_at(mark_length);
        let body = if encoding == UTF_8 {
            rest.to_vec()
        } else {
            let (decoded, _) = encoding.decode_without_bom_handling(rest);
            decoded.into_owned().into_bytes()
        };
        Self { encoding, byte_order_mark: mark.to_vec(), body }
    }

    /// The bytes of the file, in the encoding that it came in.
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = self.byte_order_mark.clone();
        if self.encoding == UTF_8 {
            bytes.extend(&self.body);
            return bytes;
        }
        let to_bytes = if self.encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        bytes.extend(String::from_utf8_lossy(&self.body).encode_utf16().flat_map(to_bytes));
        bytes
    }

    /// The text for the parser, with every byte at the offset that [`Self::replace`] knows it by.
    /// A byte that is not UTF-8 shows as `?`, and every line ends in `\n` or `\r\n`.
    pub fn readable(&self) -> String {
        let mut text = String::new();
        for chunk in self.body.utf8_chunks() {
            text.push_str(chunk.valid());
            text.push_str(&"?".repeat(chunk.invalid().len()));
        }
        let pieces: Vec<_> = text.split("\r\n").map(|piece| piece.replace('\r', "\n")).collect();
        pieces.join("\r\n")
    }

    /// Puts `new` in the place of `span`, with the line ending that the file uses.
    pub fn replace(&mut self, span: Range<usize>, new: &str) {
        let new = new.replace('\n', self.line_ending());
        self.body.splice(span, new.into_bytes());
    }

    fn line_ending(&self) -> &'static str {
        let first = self.body.iter().position(|byte| b"\r\n".contains(byte));
        match first.map(|offset| &self.body[offset..]) {
            Some([b'\r', b'\n', ..]) => "\r\n",
            Some([b'\r', ..]) => "\r",
            _ => "\n",
        }
    }
}
