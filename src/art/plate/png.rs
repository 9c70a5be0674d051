//! Writes a PNG a few rows at a time. The rasteriser's own writer needs the whole picture in memory
//! twice, and cannot say how large it is to be printed.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};

use crate::art::Picture;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1A\n";
/// Eight bits each of red, green and blue, not interlaced.
const FORMAT: [u8; 5] = [8, 2, 0, 0, 0];
/// Each byte is stored as its difference from the pixel to its left.
const SUB_FILTER: u8 = 1;
const INCHES_IN_A_METRE: f64 = 1.0 / 0.0254;
const IN_MEMORY: &str = "writing to memory does not fail";

pub(super) struct Png {
    file: Vec<u8>,
    rows: ZlibEncoder<Vec<u8>>,
}

impl Png {
    pub fn new(width: u32, height: u32, pixels_an_inch: Option<u32>) -> Self {
        let rows = ZlibEncoder::new(Vec::new(), Compression::new(4));
        let mut png = Self { file: SIGNATURE.to_vec(), rows };
        let size = [width, height].map(u32::to_be_bytes);
        chunk(&mut png.file, b"IHDR", &[size.as_flattened(), &FORMAT].concat());
        if let Some(pixels) = pixels_an_inch {
            let a_metre = ((f64::from(pixels) * INCHES_IN_A_METRE).round() as u32).to_be_bytes();
            chunk(&mut png.file, b"pHYs", &[&a_metre[..], &a_metre, &[1]].concat());
        }
        png
    }

    /// Adds the next rows, which are opaque and of the full width.
    pub fn add(&mut self, band: &Picture) {
        let mut line = Vec::new();
        for row in band.rgba.as_chunks::<4>().0.chunks(band.width.max(1) as usize) {
            line.clear();
            line.push(SUB_FILTER);
            let mut left = &[0; 4];
            for pixel in row {
                line.extend([0, 1, 2].map(|channel| pixel[channel].wrapping_sub(left[channel])));
                left = pixel;
            }
            self.rows.write_all(&line).expect(IN_MEMORY);
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        for part in self.rows.finish().expect(IN_MEMORY).chunks(1 << 20) {
            chunk(&mut self.file, b"IDAT", part);
        }
        chunk(&mut self.file, b"IEND", &[]);
        self.file
    }
}

fn chunk(file: &mut Vec<u8>, kind: &[u8; 4], data: &[u8]) {
    file.extend((data.len() as u32).to_be_bytes());
    let start = file.len();
    file.extend(kind.iter().chain(data));
    file.extend(crc32fast::hash(&file[start..]).to_be_bytes());
}
