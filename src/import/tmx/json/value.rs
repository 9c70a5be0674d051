//! JSON values that know their places in the file, and are parsed only when they are asked for.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{error::Category, value::RawValue};

use crate::{
    import::{error::ImportError, tmx::file::place_of},
    notation::quoted,
};

#[derive(Clone, Copy)]
pub(super) struct Json<'t> {
    file: &'t str,
    /// A part of `file`.
    pub raw: &'t str,
}

pub(super) struct JsonObject<'t> {
    pub whole: Json<'t>,
    fields: BTreeMap<String, &'t RawValue>,
}

/// The whole of a file, as a `T`.
pub(in crate::import::tmx) fn parse<'t, T: Deserialize<'t>>(
    file: &'t str,
) -> Result<T, ImportError> {
    Json { file, raw: file }.parse()
}

impl<'t> Json<'t> {
    pub fn root(file: &'t str) -> Result<Self, ImportError> {
        parse(file).map(|value: &RawValue| Self { file, raw: value.get() })
    }

    fn parse<T: Deserialize<'t>>(self) -> Result<T, ImportError> {
        serde_json::from_str(self.raw).map_err(|error| {
            let told = error.to_string();
            let why = told.rsplit_once(" at line ").map_or(&*told, |(why, _)| why);
            let lines = self.raw.split_inclusive('\n').take(error.line().saturating_sub(1));
            let at = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
            let (message, at) = match error.classify() {
                Category::Eof => ("the JSON is cut short".to_owned(), self.raw.len()),
                Category::Data => (format!("this is not what Tiled writes: {why}"), at),
                _ => (format!("the JSON is malformed: {why}"), at),
            };
            let at = self.file.floor_char_boundary(self.offset() + at);
            ImportError::new(message).at(place_of(self.file, at))
        })
    }

    fn part(self, value: &'t RawValue) -> Self {
        Self { raw: value.get(), ..self }
    }

    pub fn offset(self) -> usize {
        self.raw.as_ptr().addr() - self.file.as_ptr().addr()
    }

    pub fn fault(self, message: impl Into<String>) -> ImportError {
        ImportError::new(message).at(place_of(self.file, self.offset()))
    }

    fn must_be(self, what: &str, wanted: &str) -> ImportError {
        self.fault(format!("{what} must be {wanted}, and is `{}`", quoted(self.raw)))
    }

    pub fn is_array(self) -> bool {
        self.raw.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.raw.starts_with('{')
    }

    /// `what` is its name in an error, here and below.
    pub fn object(self, what: &str) -> Result<JsonObject<'t>, ImportError> {
        match self.is_object() {
            true => Ok(JsonObject { whole: self, fields: self.parse()? }),
            false => Err(self.must_be(what, "an object in { }")),
        }
    }

    pub fn array(self, what: &str) -> Result<Vec<Self>, ImportError> {
        match self.is_array() {
            true => Ok(self.parse::<Vec<_>>()?.into_iter().map(|item| self.part(item)).collect()),
            false => Err(self.must_be(what, "an array in [ ]")),
        }
    }

    /// A string, a number or a boolean, as an XML attribute would hold it.
    pub fn text(self, what: &str) -> Result<String, ImportError> {
        match self.raw.as_bytes().first() {
            Some(b'"') => self.parse(),
            Some(b'[' | b'{') => Err(self.must_be(what, "a number or a string")),
            _ if self.raw == "null" => Ok(String::new()),
            // Some tools write whole numbers so.
            _ => Ok(self.raw.strip_suffix(".0").unwrap_or(self.raw).to_owned()),
        }
    }
}

impl<'t> JsonObject<'t> {
    pub fn get(&self, key: &str) -> Option<Json<'t>> {
        self.fields.get(key).map(|value| self.whole.part(value)).filter(|json| json.raw != "null")
    }

    pub fn fields(&self) -> impl Iterator<Item = (&str, Json<'t>)> {
        self.fields.iter().map(|(key, value)| (key.as_str(), self.whole.part(value)))
    }

    pub fn text(&self, key: &str) -> Result<Option<String>, ImportError> {
        self.get(key).map(|value| value.text(&format!("`{key}`"))).transpose()
    }

    pub fn object(&self, key: &str) -> Result<Option<Self>, ImportError> {
        self.get(key).map(|value| value.object(&format!("`{key}`"))).transpose()
    }

    /// The items of an array, which has none if it is absent.
    pub fn items(&self, key: &str) -> Result<Vec<Json<'t>>, ImportError> {
        self.get(key).map_or(Ok(Vec::new()), |value| value.array(&format!("`{key}`")))
    }
}
