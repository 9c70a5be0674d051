//! Copying custom properties, as one flat list of strings.

use std::collections::BTreeMap;

use roxmltree::Node;

use super::{
    copy::{Copier, class_of, short, tag},
    property::{Property, PropertyValue},
};
use crate::{
    import::{error::ImportError, report::Topic, words::words},
    notation::quoted,
    text::capitalised,
};

/// Begins the name of a property that comes from a class. Under the plain name, the `tiled` crate
/// would let it overrule a template.
pub(in crate::import) const DEFAULT: &str = "default:";

/// Longer than any text that a level may hold.
const LONGEST_VALUE: usize = 2048;

/// The properties that are made of named numbers, and so may be classes.
const TABLES: [&str; 2] = ["skills", "visibility"];

impl<'r> Copier<'_, 'r> {
    pub fn properties(&mut self, owner: Node) -> Result<&mut Self, ImportError> {
        let uses: &[_] = match tag(owner) {
            "map" => &["map"],
            "object" => &["object"],
            // An object that shows a tile takes the tile's class.
            "tile" => &["tile", "object"],
            "tileset" => &["tileset"],
            "wangcolor" | "terrain" => &["wangcolor"],
            _ => &["layer"],
        };
        let defaults = self.defaults(class_of(owner).unwrap_or_default(), uses)?;
        let own = Property::all_of(owner, 1)?;
        if defaults.is_empty() && own.is_empty() {
            return Ok(self);
        }
        self.put("<properties>");
        for (prefix, all) in [(DEFAULT, defaults), ("", &own)] {
            for property in all {
                let name = words(&short(&property.name)).join("_");
                let value = self.text(&name, property)?;
                let value: String = value.trim().chars().take(LONGEST_VALUE).collect();
                self.start("property").set("name", format!("{prefix}{name}"));
                self.set("value", value).put("/>");
            }
        }
        Ok(self.put("</properties>"))
    }

    fn defaults(
        &mut self,
        class: &str,
        uses: &[&'static str],
    ) -> Result<&'r [Property], ImportError> {
        let defaults = self.checked_files.project.defaults(class, uses);
        self.count(defaults.iter().map(Property::bytes).sum())?;
        Ok(defaults)
    }

    /// What cannot be read is blank, which still overrules a default or a template.
    fn text(&mut self, name: &str, property: &Property) -> Result<String, ImportError> {
        let Property { kind, custom_type, value, .. } = property;
        let shown = quoted(name);
        let why = match value {
            // Zero is no object.
            PropertyValue::Text(id) if kind == "object" && id == "0" => return Ok(String::new()),
            PropertyValue::Text(_) if kind == "object" => {
                format!("`{shown}` is a link to an object")
            }
            PropertyValue::Text(number) if kind == "int" && !custom_type.is_empty() => {
                match self.checked_files.project.enum_names(custom_type, number) {
                    Ok(names) => return self.count(names.len()).map(|()| names),
                    Err(why) => {
                        format!(
                            "`{shown}` is a number in the enum `{}`, {why}",
                            quoted(custom_type)
                        )
                    }
                }
            }
            PropertyValue::Text(text) => return Ok(text.clone()),
            PropertyValue::List(items) => {
                let items = items.iter().map(|item| self.text(name, item));
                return Ok(items.collect::<Result<Vec<_>, _>>()?.join(", "));
            }
            PropertyValue::Members(members) if TABLES.contains(&name) => {
                return self.table(custom_type, members);
            }
            PropertyValue::Members(members) => {
                let member = members.first().map(|first| format!(".{}", quoted(&first.name)));
                let more = if members.len() > 1 { " and the rest" } else { "" };
                let member = member.unwrap_or_default();
                format!("`{shown}{member}`{more}: the members of a class describe only `{shown}`")
            }
        };
        self.checked_files.report.note(Topic::CustomTypes, why);
        Ok(String::new())
    }

    /// As in `Athletics: 1, CloseCombat: 2`.
    fn table(&mut self, class: &str, members: &[Property]) -> Result<String, ImportError> {
        let mut entries = BTreeMap::new();
        for member in self.defaults(class, &["property"])?.iter().chain(members) {
            let key: String = words(&short(&member.name)).iter().map(|w| capitalised(w)).collect();
            let value = match &member.value {
                PropertyValue::Text(text) => text.as_str(),
                _ => "",
            };
            entries.insert(key, value);
        }
        let entries = entries.iter().map(|(key, value)| format!("{key}: {value}"));
        Ok(entries.collect::<Vec<_>>().join(", "))
    }
}
