//! An entry as a form to fill in, and filling it.

use super::{
    EditError, EditResult, EntryKind, LevelDocument, NodePath, inputs::Input, layout::line_ending,
    node_path::items,
};
use crate::{
    level::{
        self, Node, Source,
        format::{Kind, KitFormat, Record, to_ron},
        in_quotes,
    },
    notation,
    rules::Kit,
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
        // Each entry of `rules` has a form of its own.
        rows.retain(|row| !matches!(row.node_path.name(), "version" | "rules"));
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
        let blank = match kind.input() {
            Input::Rows | Input::Entries(_) => return,
            Input::Fields if is_the_entry => None,
            Input::Fields => Some(Blank::Heading),
            Input::Text | Input::Number => Some(Blank::Line),
            Input::Prose => Some(Blank::Paragraph),
            Input::Ron => Some(Blank::Ron),
            Input::Space | Input::Zone | Input::Route => Some(Blank::Place),
            Input::Form => Some(Blank::One(node.and_then(Node::form_name).map(shown), false)),
            Input::One => Some(Blank::One(node.map(written).or(usual().next()), node.is_none())),
            Input::Many if node.is_none_or(Node::is_none) => {
                Some(Blank::Many(usual().collect(), true))
            }
            Input::Many => Some(Blank::Many(items(node).iter().map(written).collect(), false)),
            Input::Forms => Some(Blank::Many(Vec::new(), false)),
        };
        rows.extend(blank.map(|blank| FormRow {
            node_path: node_path.clone(),
            depth,
            is_optional,
            blank,
        }));
        let depth = depth + u8::from(!is_the_entry);
        for slot in kind.slots(node) {
            self.add_rows(node_path.field(slot.name), depth, !slot.is_required, rows);
        }
        if kind.input() == Input::Forms {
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
        let kit = Source::of_text("", to_ron(&KitFormat::of(kit, data)));
        let Ok(tree) = level::tree_of(&kit) else { return Vec::new() };
        let written = items(node_path.counterpart(&unit, &tree));
        written.iter().map(|node| kit.text[node.span.clone()].to_owned()).collect()
    }

    /// What a field can be given, or have added: each as it is shown, and as RON.
    pub fn choices(&self, node_path: &NodePath) -> Vec<(String, String)> {
        let entry = self.entry_of(node_path);
        let forms = match self.follow(node_path).map(|(_, kind)| kind) {
            _ if *node_path == entry.field("like")
                && self.sort_of(&entry) == Some(EntryKind::Rule) =>
            {
                let ids = self.level().data.ids_in(entry.name());
                return ids.into_iter().map(|id| (id.clone(), in_quotes(id))).collect();
            }
            Some(Kind::Forms(_, forms) | Kind::Several(&Kind::Forms(_, forms), _)) => forms,
            Some(kind) => {
                return self.menu(kind).into_iter().map(|ron| (shown(&ron), ron)).collect();
            }
            None => &[],
        };
        let begun = |&Record { name, fields, .. }: &Record| {
            let needed = fields.iter().filter(|slot| slot.is_required);
            let fields: Vec<_> = needed
                .filter_map(|slot| Some(format!("{}: {}", slot.name, self.first_of(slot.kind)?)))
                .collect();
            let fields =
                if fields.is_empty() { String::new() } else { format!("({})", fields.join(", ")) };
            (name.to_owned(), format!("{name}{fields}"))
        };
        forms.iter().map(begun).collect()
    }

    /// Something to start from. A place has to be picked.
    fn first_of(&self, kind: Kind) -> Option<String> {
        match kind.input() {
            Input::Number => Some("1".to_owned()),
            Input::Prose => Some(in_quotes("…")),
            Input::One => self.menu(kind).into_iter().next(),
            Input::Many => self.menu(kind).first().map(|first| format!("[{first}]")),
            _ => None,
        }
    }

    /// Gives a field one of its [`Self::choices`], or adds one to its list.
    pub fn choose(&mut self, node_path: &NodePath, ron: &str) -> EditResult {
        match self.follow(node_path).ok_or(EditError::Astray)? {
            (_, Kind::List(..) | Kind::Several(..)) => {
                self.spell_out(node_path)?;
                self.push(node_path, ron).map(drop)
            }
            // Choosing it again must not empty it.
            (Some(node), Kind::Forms(..)) if node.form_name() == ron.split('(').next() => Ok(()),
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
            Some((Some(node), Kind::Record(_) | Kind::Table(_))) if node.span.len() == 2 => {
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
            (Kind::Prose(_), Some(text)) => text.split_whitespace().collect::<Vec<_>>().join(" "),
            (_, Some(text)) if kind.input() == Input::Text => text.to_owned(),
            _ => self.written(node).replace("\r\n", "\n"),
        }
    }

    pub fn type_in(&mut self, node_path: &NodePath, typed: &str) -> EditResult {
        match self.input_at(node_path).ok_or(EditError::Astray)? {
            _ if typed == self.typed(node_path) => Ok(()),
            _ if typed.trim().is_empty() && *node_path != self.entry_of(node_path) => {
                self.leave_out(node_path)
            }
            Input::Text if matches!(self.follow(node_path), Some((_, Kind::Id))) => {
                self.rename(node_path, typed)
            }
            Input::Text | Input::Prose => self.set(node_path, &in_quotes(typed)),
            Input::Number => {
                let number: i64 = typed.trim().parse().map_err(|_| EditError::NotANumber)?;
                self.set(node_path, &number.to_string())
            }
            Input::Space | Input::Zone | Input::Route => {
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
