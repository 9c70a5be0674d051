//! A tile layer's data, in each encoding and compression. No more is unpacked than it should hold.

use std::io::{self, Read};

use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::read::{GzDecoder, ZlibDecoder};
use roxmltree::Node;
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::copy::{children, text_of};
use crate::{import::error::ImportError, notation::quoted};

/// This bit turns only hexagons, and the `tiled` crate would take it for part of the number.
const HEXAGON_TURN: u32 = 1 << 28;

const SAVE_AS_CSV: &str = "in Tiled, set Map > Map Properties > Tile Layer Format to CSV, and save";

#[derive(Clone, Copy)]
enum LayerEncoding {
    Csv,
    Base64,
    Zlib,
    Gzip,
    Zstd,
}

pub(super) struct Format<'a, 'i> {
    pub data: Node<'a, 'i>,
    layer: String,
    encoding: LayerEncoding,
}

impl<'a, 'i> Format<'a, 'i> {
    pub fn of(layer: Node<'a, 'i>, is_infinite: bool) -> Result<Self, ImportError> {
        let name = format!("the layer `{}`", quoted(layer.attribute("name").unwrap_or_default()));
        let data = children(layer, "data").next();
        let data = data.ok_or_else(|| ImportError::of(layer, format!("{name} has no data")))?;
        let refuse = |form: String| {
            let message = format!("{name} is {form}, which cannot be imported");
            Err(ImportError::of(data, message).hint(SAVE_AS_CSV))
        };
        let given = |attribute| data.attribute(attribute).unwrap_or_default();
        let encoding = match (given("encoding"), given("compression")) {
            ("csv", "") => LayerEncoding::Csv,
            ("base64", "") => LayerEncoding::Base64,
            ("base64", "zlib") => LayerEncoding::Zlib,
            ("base64", "gzip") => LayerEncoding::Gzip,
            ("base64", "zstd") => LayerEncoding::Zstd,
            ("", _) => return refuse("in the plain XML encoding, of <tile> elements".to_owned()),
            (known @ ("csv" | "base64"), other) => {
                return refuse(format!("{known} with the compression `{}`", quoted(other)));
            }
            (other, _) => return refuse(format!("in the encoding `{}`", quoted(other))),
        };
        if is_infinite && !text_of(data).trim().is_empty() {
            return Err(ImportError::of(
                data,
                format!("the map is infinite, but {name} is not in chunks"),
            ));
        } else if !is_infinite && children(data, "chunk").next().is_some() {
            return Err(ImportError::of(
                data,
                format!("{name} is in chunks, but the map is not infinite"),
            ));
        }
        Ok(Self { data, layer: name, encoding })
    }

    /// The tiles in `node`, which must be just `wanted` in number.
    pub fn as_csv(&self, node: Node, wanted: usize) -> Result<String, ImportError> {
        let fault = |why: String| ImportError::of(node, format!("{} {why}", self.layer));
        let tiles = self.decode(&text_of(node), wanted + 1).map_err(fault)?;
        match tiles.len() {
            found if found > wanted => {
                Err(fault(format!("holds more than the {wanted} tiles that its size allows")))
            }
            found if found < wanted => {
                Err(fault(format!("is cut short: it holds {found} of its {wanted} tiles")))
            }
            _ => Ok(tiles
                .iter()
                .map(|tile| (tile & !HEXAGON_TURN).to_string())
                .collect::<Vec<_>>()
                .join(",")),
        }
    }

    fn decode(&self, text: &str, most: usize) -> Result<Vec<u32>, String> {
        if let LayerEncoding::Csv = self.encoding {
            let cells = text.split([',', '\n']).map(str::trim).filter(|cell| !cell.is_empty());
            let wrong = |cell| format!("holds `{}`, which is not a tile's number", quoted(cell));
            return cells.take(most).map(|cell| cell.parse().map_err(|_| wrong(cell))).collect();
        }
        let letters: String = text.split_whitespace().collect();
        let packed = STANDARD.decode(letters).map_err(|why| format!("is not base64: {why}"))?;
        let bytes = match self.encoding {
            LayerEncoding::Csv | LayerEncoding::Base64 => first_bytes(&packed[..], 4 * most),
            LayerEncoding::Zlib => first_bytes(ZlibDecoder::new(&packed[..]), 4 * most),
            LayerEncoding::Gzip => first_bytes(GzDecoder::new(&packed[..]), 4 * most),
            LayerEncoding::Zstd => first_of_zstd(&packed, 4 * most),
        };
        let bytes = bytes.map_err(|why| format!("cannot be decompressed: {why}"))?;
        Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
    }
}

fn first_bytes(stream: impl Read, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Read as a stream, this would yield nothing until it had filled its window, which may be terabytes.
fn first_of_zstd(mut packed: &[u8], most: usize) -> io::Result<Vec<u8>> {
    let mut decoder = FrameDecoder::new();
    decoder.init(&mut packed).map_err(io::Error::other)?;
    match decoder.decode_blocks(packed, BlockDecodingStrategy::UptoBytes(most)) {
        Ok(true) => first_bytes(decoder, most),
        Ok(false) => Err(io::Error::other("it holds more tiles than its size allows")),
        Err(error) => Err(io::Error::other(error)),
    }
}
