//! Writing XML whose every element remembers the JSON that it came from.

use super::value::{Json, JsonObject};
use crate::import::{
    error::ImportError,
    tmx::{copy::escaped, file::MOST_NODES},
};

#[derive(Default)]
pub(super) struct Writer {
    pub xml: String,
    /// For each line of the XML, the offset in the JSON of the element that starts on it.
    pub offsets: Vec<usize>,
}

impl Writer {
    /// Starts a tag, to be followed by its attributes and then `>` or `/>`.
    pub fn start(&mut self, tag: &str, source: Json) -> Result<&mut Self, ImportError> {
        if self.offsets.len() == MOST_NODES as usize {
            let message = format!("the JSON has more parts than the limit of {MOST_NODES}");
            return Err(source.fault(message));
        }
        self.offsets.push(source.offset());
        Ok(self.put("<").put(tag).put("\n"))
    }

    pub fn put(&mut self, markup: &str) -> &mut Self {
        self.xml += markup;
        self
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        // JSON may hold these two, and XML may not.
        self.put(&escaped(text).replace(['\u{FFFE}', '\u{FFFF}'], " "))
    }

    pub fn set(&mut self, attribute: &str, value: &str) -> &mut Self {
        self.put(" ").put(attribute).put("=\"").text(value).put("\"")
    }

    /// Copies the field `key`, if it is given.
    pub fn field(
        &mut self,
        attribute: &str,
        from: &JsonObject,
        key: &str,
    ) -> Result<&mut Self, ImportError> {
        Ok(match from.text(key)? {
            Some(value) => self.set(attribute, &value),
            None => self,
        })
    }

    /// Starts a tag with those of the `keys`, which have spaces between, that are given.
    pub fn element(
        &mut self,
        tag: &str,
        from: &JsonObject,
        keys: &str,
    ) -> Result<&mut Self, ImportError> {
        self.start(tag, from.whole)?;
        for key in keys.split_whitespace() {
            self.field(key, from, key)?;
        }
        Ok(self)
    }
}
