//! A custom property as Tiled has it, from a map's XML or from a project's JSON.

use roxmltree::Node;
use serde::Deserialize;

use super::copy::{check_depth, children, short, text_of};
use crate::import::error::ImportError;

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a property")]
pub(super) struct Property {
    pub name: String,
    /// Such as `int` or `object`.
    #[serde(rename = "type")]
    pub kind: String,
    /// The name of its enum or class, if it has one.
    #[serde(rename = "propertyType", alias = "propertytype")]
    pub custom_type: String,
    pub value: PropertyValue,
}

#[derive(Deserialize)]
#[serde(from = "serde_json::Value")]
pub(super) enum PropertyValue {
    Text(String),
    List(Vec<Property>),
    /// Those members of a class that have been set.
    Members(Vec<Property>),
}

impl Property {
    /// The properties of `owner`, which are `depth` deep.
    pub fn all_of(owner: Node, depth: usize) -> Result<Vec<Self>, ImportError> {
        let all = children(owner, "properties").flat_map(|list| children(list, "property"));
        all.map(|node| Self::read(node, depth)).collect()
    }

    fn read(node: Node, depth: usize) -> Result<Self, ImportError> {
        check_depth(node, depth, "properties")?;
        let given = |attribute| short(node.attribute(attribute).unwrap_or_default());
        let kind = given("type");
        let value = match kind.as_str() {
            "class" => PropertyValue::Members(Self::all_of(node, depth + 1)?),
            "list" => {
                let items = children(node, "item").map(|item| Self::read(item, depth + 1));
                PropertyValue::List(items.collect::<Result<_, _>>()?)
            }
            _ => PropertyValue::Text(
                node.attribute("value").map_or_else(|| text_of(node), str::to_owned),
            ),
        };
        Ok(Self { name: given("name"), kind, custom_type: given("propertytype"), value })
    }

    /// About as many as it would take in a file.
    pub fn bytes(&self) -> usize {
        const MARKUP: usize = 32;
        let value = match &self.value {
            PropertyValue::Text(text) => text.len(),
            PropertyValue::List(all) | PropertyValue::Members(all) => {
                all.iter().map(Self::bytes).sum()
            }
        };
        MARKUP + self.name.len() + self.custom_type.len() + value
    }
}

impl Default for PropertyValue {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl From<serde_json::Value> for PropertyValue {
    fn from(json: serde_json::Value) -> Self {
        use serde_json::Value as Json;
        let bare =
            |name, value: Json| Property { name, value: value.into(), ..Property::default() };
        let item = |mut item: Json| {
            let text = |key| item[key].as_str().unwrap_or_default().to_owned();
            let (kind, custom_type) = (text("type"), text("propertytype"));
            let value = item.get_mut("value").map(Json::take).unwrap_or(item);
            Property { kind, custom_type, ..bare(String::new(), value) }
        };
        match json {
            Json::Null => Self::default(),
            Json::String(text) => Self::Text(text),
            Json::Array(all) => Self::List(all.into_iter().map(item).collect()),
            Json::Object(all) => {
                Self::Members(all.into_iter().map(|(name, value)| bare(name, value)).collect())
            }
            other => Self::Text(other.to_string()),
        }
    }
}
