//! An entry as a form to fill in, and filling it.

use super::{
    EditError, EditResult, EntryKind, LevelDocument, NodePath,
    layout::line_ending,
    node_path::items,
    schema::{FieldKind, form_name},
};
use crate::{
    level::{self, Node, Source, in_quotes},
    notation,
    rules::{Kit, Skill},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FormRow {
    pub node_path: NodePath,
    /// How many other rows it is a part of.
    pub depth: u8,
    /// Whether it may be left out, or taken from its list.
    pub is_optional: bool,
    pub blank: Blank,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Blank {
    /// The rows below are its parts.
    Heading,
    Line,
    Paragraph,
    Ron,
    /// Typed, or picked on the map.
    Place,
    /// The value as it is shown, and whether that is only the profile's.
    One(Option<String>, bool),
    Many(Vec<String>, bool),
}

/// A value of a menu, as it is shown.
fn shown(ron: &str) -> String {
    ron.replace('"', "")
}

impl LevelDocument {
    pub fn form(&self, entry: &NodePath) -> Vec<FormRow> {
        let mut rows = Vec::new();
        self.add_rows(entry.clone(), 0, false, &mut rows);
        rows.retain(|row| row.node_path.name() != "version");
        if self.sort_of(entry).is_some_and(|sort| sort != EntryKind::Side) {
            rows.push(FormRow {
                node_path: entry.clone(),
                depth: 0,
                is_optional: false,
                blank: Blank::Ron,
            });
        }
        rows
    }

    fn add_rows(&self, node_path: NodePath, depth: u8, is_optional: bool, rows: &mut Vec<FormRow>) {
        let Some((node, kind)) = self.follow(&node_path) else { return };
        let is_the_entry = rows.is_empty() && node_path == self.entry_of(&node_path);
        let written = |node: &Node| shown(node.name().unwrap_or(self.written(node)));
        let usual = || self.inherited(&node_path).into_iter().map(|ron| shown(&ron));
        let blank = match kind {
            FieldKind::Rows | FieldKind::Entries(..) => return,
            FieldKind::Record(_) if is_the_entry => None,
            FieldKind::Record(_) | FieldKind::Table(_) => Some(Blank::Heading),
            FieldKind::Text | FieldKind::Number => Some(Blank::Line),
            FieldKind::Prose => Some(Blank::Paragraph),
            FieldKind::Raw => Some(Blank::Ron),
            FieldKind::Space | FieldKind::Zone | FieldKind::Route => Some(Blank::Place),
            FieldKind::Form(_) => Some(Blank::One(node.and_then(form_name).map(shown), false)),
            FieldKind::One(_) => {
                Some(Blank::One(node.map(written).or(usual().next()), node.is_none()))
            }
            FieldKind::Many(_) if node.is_none_or(Node::is_none) => {
                Some(Blank::Many(usual().collect(), true))
            }
            FieldKind::Many(_) => {
                Some(Blank::Many(items(node).iter().map(written).collect(), false))
            }
            FieldKind::List(_) => Some(Blank::Many(Vec::new(), false)),
        };
        rows.extend(blank.map(|blank| FormRow {
            node_path: node_path.clone(),
            depth,
            is_optional,
            blank,
        }));
        let depth = depth + u8::from(!is_the_entry);
        for slot in kind.slots(node) {
            self.add_rows(node_path.field(slot.name), depth, !slot.is_needed, rows);
        }
        if let FieldKind::List(_) = kind {
            self.entries_in(&node_path).for_each(|item| self.add_rows(item, depth, true, rows));
        }
    }

    /// What a unit's field is when it is left out, as RON.
    fn inherited(&self, node_path: &NodePath) -> Vec<String> {
        let (unit, data, bare) = (self.entry_of(node_path), &self.level().data, Kit::default());
        if self.sort_of(&unit) != Some(EntryKind::Unit) {
            return Vec::new();
        }
        let kits = data.profiles.iter().map(|profile| (profile.id.as_str(), &profile.kit));
        let profile = self.name_at(&unit.field("profile"));
        let kit = profile.and_then(|id| notation::find(id, kits)).unwrap_or(&bare);
        match node_path.name() {
            "weapons" => kit.weapons.iter().map(|&it| in_quotes(&data.weapon(it).id)).collect(),
            "workings" => kit.workings.iter().map(|&it| in_quotes(&data.working(it).id)).collect(),
            "mount" => kit.mount.iter().map(|&it| in_quotes(&data.mount(it).id)).collect(),
            "items" => kit.items.iter().map(|item| in_quotes(item)).collect(),
            "techniques" => kit.techniques.iter().map(|it| it.to_string()).collect(),
            "options" => kit.options.iter().map(|it| in_quotes(it.id())).collect(),
            "value" => kit.creed.iter().map(|it| it.to_string()).collect(),
            "size" => vec![kit.size.to_string()],
            "flyer" => vec![kit.flies.to_string()],
            "armour" => vec![kit.armour.to_string()],
            name => {
                let named = Skill::ALL.into_iter().filter(|skill| skill.to_string() == name);
                named.map(|skill| kit.skills.of(skill).0.to_string()).collect()
            }
        }
    }

    /// What a field can be given, or have added: each as it is shown, and as RON.
    pub fn choices(&self, node_path: &NodePath) -> Vec<(String, String)> {
        let forms = match self.follow(node_path).map(|(_, kind)| kind) {
            Some(FieldKind::One(menu) | FieldKind::Many(menu)) => {
                return menu(self).into_iter().map(|ron| (shown(&ron), ron)).collect();
            }
            Some(FieldKind::Form(forms) | FieldKind::List(FieldKind::Form(forms))) => *forms,
            _ => &[],
        };
        let begun = |&(name, slots): &(&str, &[super::schema::FieldSpec])| {
            let needed = slots.iter().filter(|slot| slot.is_needed);
            let fields: Vec<_> = needed
                .filter_map(|slot| Some(format!("{}: {}", slot.name, self.first_of(&slot.kind)?)))
                .collect();
            let fields =
                if fields.is_empty() { String::new() } else { format!("({})", fields.join(", ")) };
            (name.to_owned(), format!("{name}{fields}"))
        };
        forms.iter().map(begun).collect()
    }

    /// Something to start from. A place has to be picked.
    fn first_of(&self, kind: &FieldKind) -> Option<String> {
        match kind {
            FieldKind::Number => Some("1".to_owned()),
            FieldKind::Prose => Some(in_quotes("…")),
            FieldKind::One(menu) => menu(self).into_iter().next(),
            FieldKind::Many(menu) => menu(self).first().map(|first| format!("[{first}]")),
            _ => None,
        }
    }

    /// Gives a field one of its [`Self::choices`], or adds one to its list.
    pub fn choose(&mut self, node_path: &NodePath, ron: &str) -> EditResult {
        match self.follow(node_path).ok_or(EditError::Astray)? {
            (_, FieldKind::Many(_) | FieldKind::List(_)) => {
                self.spell_out(node_path)?;
                self.push(node_path, ron).map(drop)
            }
            // Choosing it again must not empty it.
            (Some(node), FieldKind::Form(_)) if form_name(node) == ron.split('(').next() => Ok(()),
            _ => self.set(node_path, ron),
        }
    }

    /// Takes one from a list, even if the list was the profile's.
    pub fn strike(&mut self, list: &NodePath, index: usize) -> EditResult {
        self.spell_out(list)?;
        self.remove(&list.item(index))?;
        match self.count(list) == 0 && self.inherited(list).is_empty() {
            true => self.remove(list),
            false => Ok(()),
        }
    }

    fn spell_out(&mut self, list: &NodePath) -> EditResult {
        match self.find(list).is_none_or(Node::is_none) {
            true => self.set(list, &format!("[{}]", self.inherited(list).join(", "))),
            false => Ok(()),
        }
    }

    /// Leaves a field out, and what holds it too if that is then empty and may be left out.
    pub fn leave_out(&mut self, node_path: &NodePath) -> EditResult {
        self.remove(node_path)?;
        let Some(holder) = node_path.parent().filter(|it| *it != self.entry_of(it)) else {
            return Ok(());
        };
        match self.follow(&holder) {
            Some((Some(node), FieldKind::Record(_) | FieldKind::Table(_)))
                if node.span.len() == 2 =>
            {
                self.remove(&holder)
            }
            _ => Ok(()),
        }
    }

    /// What stands in a blank that is typed in.
    pub fn typed(&self, node_path: &NodePath) -> String {
        let Some((Some(node), kind)) = self.follow(node_path) else { return String::new() };
        match (kind, node.name()) {
            _ if node.is_none() => String::new(),
            _ if kind.is_a_place() => self.names_at(node_path).join(", "),
            (FieldKind::Prose, Some(text)) => text.split_whitespace().collect::<Vec<_>>().join(" "),
            (FieldKind::Text, Some(text)) => text.to_owned(),
            _ => self.written(node).replace("\r\n", "\n"),
        }
    }

    pub fn type_in(&mut self, node_path: &NodePath, typed: &str) -> EditResult {
        match self.follow(node_path).ok_or(EditError::Astray)?.1 {
            _ if typed == self.typed(node_path) => Ok(()),
            _ if typed.trim().is_empty() && *node_path != self.entry_of(node_path) => {
                self.leave_out(node_path)
            }
            FieldKind::Text | FieldKind::Prose => self.set(node_path, &in_quotes(typed)),
            FieldKind::Number => {
                let number: i64 = typed.trim().parse().map_err(|_| EditError::NotANumber)?;
                self.set(node_path, &number.to_string())
            }
            kind if kind.is_a_place() => {
                let names = typed.split([',', ' ']).filter(|name| !name.is_empty());
                self.set_names(node_path, &names.map(str::to_owned).collect::<Vec<_>>())
            }
            _ => {
                let ron = typed.replace("\r\n", "\n").replace('\n', line_ending(self.text()));
                let value = Source::of_text(node_path.name(), ron);
                // Only the value, since a comment after it would swallow the comma.
                let span = level::tree_of(&value).map_err(EditError::Unreadable)?.span;
                self.set(node_path, &value.text[span])
            }
        }
    }
}
