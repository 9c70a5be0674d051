//! A face that is chosen by its parts, or is the designer's own picture.

use super::prelude::*;
use crate::{level::read::suggestion, notation::quoted};

const LARGEST_PICTURE: usize = 256 << 10;
const WIDEST_PICTURE: u32 = 512;

/// What is wrong with a portrait's file. Its size is judged before any pixel is decoded.
pub(crate) fn check_picture(bytes: &[u8]) -> Result<(), String> {
    if bytes.len() > LARGEST_PICTURE {
        return Err("it is larger than the limit of 256 KiB".to_owned());
    }
    let damaged = |error| format!("it is not a sound PNG: {error}");
    let mut png = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().map_err(damaged)?;
    let (width, height) = png.info().size();
    if width.max(height) > WIDEST_PICTURE {
        return Err(format!(
            "it is {width} by {height} pixels, and the limit is {WIDEST_PICTURE} each way"
        ));
    }
    png.next_frame(&mut vec![0; png.output_buffer_size().unwrap_or(0)]).map(drop).map_err(damaged)
}

impl Reader<'_> {
    pub fn face(&mut self, field: &Field<FaceFormat>, usual: &Face) -> Face {
        let Some(row) = field.get() else { return usual.clone() };
        Face {
            head: row.head.value.or(usual.head),
            skin: row.skin.value.or(usual.skin),
            hair: row.hair.value.or(usual.hair),
            hair_colour: row.hair_colour.value.or(usual.hair_colour),
            detail: row.detail.value.or(usual.detail),
            expression: row.expression.value.or(usual.expression),
            picture: self.picture(&row.picture),
        }
    }

    fn picture(&mut self, field: &Field<String>) -> Option<Arc<[u8]>> {
        let (name, neighbours) = (field.text()?, &self.source.neighbours);
        let mut known = self.attachments.0.iter();
        if let Some((_, bytes)) =
            known.find(|(it, _)| it.eq_ignore_ascii_case(name) && is_a_picture(it))
        {
            return Some(bytes.as_slice().into());
        }
        let mut names = neighbours.names();
        names.retain(|name| is_a_picture(name));
        let Some(file) = names.iter().find(|it| it.eq_ignore_ascii_case(name)).cloned() else {
            let hint = match Vec::from_iter(names.iter().map(String::as_str)) {
                none if none.is_empty() => "put a PNG in the same folder as this file".to_owned(),
                names => suggestion(name, &names),
            };
            return self.fault(field, format!("there is no picture `{}`", quoted(name)), hint);
        };
        let read =
            neighbours.bytes(&file).map_err(|_| "it cannot be read, or is too large".to_owned());
        match read.and_then(|bytes| check_picture(&bytes).map(|()| bytes)) {
            Ok(bytes) => self.attach(field, file, bytes.clone()).map(|()| bytes.into()),
            Err(why) => self.fault(field, format!("`{file}` cannot be a face: {why}"), ""),
        }
    }
}

pub(crate) fn is_a_picture(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".png")
}
