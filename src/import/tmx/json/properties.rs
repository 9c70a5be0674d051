//! Custom properties in JSON.

use super::{
    value::{Json, JsonObject},
    writer::Writer,
};
use crate::import::{error::ImportError, tmx::copy::DEEPEST};

impl Writer {
    pub fn properties(&mut self, owner: &JsonObject) -> Result<(), ImportError> {
        owner.get("properties").map_or(Ok(()), |list| self.property_list(list, 1))
    }

    /// An array of properties; or an object, as for the members of a class and before Tiled 1.2.
    pub fn property_list(&mut self, list: Json, depth: usize) -> Result<(), ImportError> {
        self.start("properties", list)?.put(">");
        if list.is_object() {
            for (name, value) in list.object("`properties`")?.fields() {
                self.start("property", value)?.set("name", name).value(value, None, depth)?;
                self.put("</property>");
            }
        } else {
            for property in list.array("`properties`")? {
                self.typed("property", &property.object("a property")?, depth)?;
            }
        }
        self.put("</properties>");
        Ok(())
    }

    fn typed(&mut self, tag: &str, property: &JsonObject, depth: usize) -> Result<(), ImportError> {
        self.element(tag, property, "name propertytype")?;
        match property.get("value") {
            Some(value) => self.value(value, property.text("type")?, depth)?,
            None => _ = self.put(">"),
        }
        self.put(&format!("</{tag}>"));
        Ok(())
    }

    /// The rest of a property's tag, and all inside it.
    fn value(
        &mut self,
        value: Json,
        kind: Option<String>,
        depth: usize,
    ) -> Result<(), ImportError> {
        if depth > DEEPEST {
            // The copy refuses a property so deep, whatever is in it.
            self.put(">");
        } else if value.is_object() {
            self.set("type", "class").put(">").property_list(value, depth + 1)?;
        } else if value.is_array() {
            self.set("type", "list").put(">");
            for item in value.array("a list")? {
                if item.is_object() {
                    self.typed("item", &item.object("an item")?, depth + 1)?;
                } else {
                    self.start("item", item)?.value(item, None, depth + 1)?;
                    self.put("</item>");
                }
            }
        } else {
            self.set("type", &kind.unwrap_or_default());
            self.set("value", &value.text("a property")?).put(">");
        }
        Ok(())
    }
}
