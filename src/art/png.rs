//! Writes a PNG a few rows at a time. The rasteriser's own writer needs the whole picture in memory
//! twice, and cannot say how large it is to be printed.

use std::io::{Read, Write};

use png::{ColorType, DeflateCompression, Encoder, Filter, Unit, chunk::ChunkType};

use super::Picture;

const INCHES_IN_A_METRE: f64 = 1.0 / 0.0254;
const IN_MEMORY: &str = "writing to memory does not fail";

/// An empty chunk before the pixels. Its last capital tells any program that changes the picture to
/// drop it, so a picture that still has it holds no one's work.
const OUR_MARK: ChunkType = ChunkType(*b"raMD");

/// Whether Ramrod made this picture, and no one has changed it.
pub(crate) fn is_our_png(mut file: impl Read) -> bool {
    // The signature, the header's chunk, and the length and kind of the next.
    let mut start = [0; 8 + 25 + 8];
    file.read_exact(&mut start).is_ok()
        && start.starts_with(b"\x89PNG")
        && start.ends_with(&OUR_MARK.0)
}

/// `bands` are opaque and of the full width, and between them have `height` rows.
pub(super) fn encode(
    (width, height): (u32, u32),
    pixels_an_inch: Option<u32>,
    bands: impl IntoIterator<Item = Picture>,
) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(ColorType::Rgb);
    encoder.set_filter(Filter::Sub);
    encoder.set_deflate_compression(DeflateCompression::Level(4));
    let mut writer = encoder.write_header().expect(IN_MEMORY);
    writer.write_chunk(OUR_MARK, &[]).expect(IN_MEMORY);
    // The encoder would put this before the mark.
    if let Some(pixels) = pixels_an_inch {
        let a_metre = ((f64::from(pixels) * INCHES_IN_A_METRE).round() as u32).to_be_bytes();
        let size = [&a_metre[..], &a_metre, &[Unit::Meter as u8]].concat();
        writer.write_chunk(png::chunk::pHYs, &size).expect(IN_MEMORY);
    }
    let mut rows = writer.stream_writer_with_size(1 << 20).expect(IN_MEMORY);
    for band in bands {
        let pixels = band.rgba.as_chunks::<4>().0.iter();
        let rgb: Vec<_> = pixels.map(|&[red, green, blue, _]| [red, green, blue]).collect();
        rows.write_all(rgb.as_flattened()).expect(IN_MEMORY);
    }
    rows.finish().expect(IN_MEMORY);
    writer.finish().expect(IN_MEMORY);
    file
}
