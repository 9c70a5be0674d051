//! Copying custom properties, as one flat list of strings.

use roxmltree::Node;

use super::copy::{Copier, check_depth, children, short, text_of};
use crate::import::{fault::Fault, words::words};

/// Longer than any text that a level may hold.
const LONGEST_VALUE: usize = 2048;

impl Copier<'_, '_> {
    pub fn properties(&mut self, owner: Node) -> Result<&mut Self, Fault> {
        if children(owner, "properties").next().is_some() {
            self.put("<properties>").members(owner, 1)?;
            self.put("</properties>");
        }
        Ok(self)
    }

    /// The members of a property that is a class become properties in their own right.
    fn members(&mut self, owner: Node, depth: usize) -> Result<(), Fault> {
        for property in children(owner, "properties").flat_map(|list| children(list, "property")) {
            check_depth(property, depth, "properties")?;
            if property.attribute("type") == Some("class") {
                self.members(property, depth + 1)?;
            } else {
                let name = words(&short(property.attribute("name").unwrap_or_default())).join("_");
                let value: String = value(property).trim().chars().take(LONGEST_VALUE).collect();
                self.start("property").set("name", name).set("value", value).put("/>");
            }
        }
        Ok(())
    }
}

fn value(property: Node) -> String {
    let single = |node: Node| node.attribute("value").map_or_else(|| text_of(node), str::to_owned);
    match property.attribute("type") {
        Some("list") => children(property, "item").map(single).collect::<Vec<_>>().join(", "),
        _ => single(property),
    }
}
