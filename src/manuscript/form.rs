//! An entry as a form to fill in, and filling it.

use super::{
    Manuscript, Objection, Outcome, Sort, Trail,
    layout::line_ending,
    schema::{Kind, form_name},
    trail::items,
};
use crate::{
    level::{self, Node, Source, in_quotes},
    notation,
    rules::{Kit, Skill},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Row {
    pub trail: Trail,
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

impl Manuscript {
    pub fn form(&self, entry: &Trail) -> Vec<Row> {
        let mut rows = Vec::new();
        self.add_rows(entry.clone(), 0, false, &mut rows);
        rows.retain(|row| row.trail.name() != "version");
        if self.sort_of(entry).is_some_and(|sort| sort != Sort::Side) {
            rows.push(Row {
                trail: entry.clone(),
                depth: 0,
                is_optional: false,
                blank: Blank::Ron,
            });
        }
        rows
    }

    fn add_rows(&self, trail: Trail, depth: u8, is_optional: bool, rows: &mut Vec<Row>) {
        let Some((node, kind)) = self.follow(&trail) else { return };
        let is_the_entry = rows.is_empty() && trail == self.entry_of(&trail);
        let written = |node: &Node| shown(node.name().unwrap_or(self.written(node)));
        let usual = || self.inherited(&trail).into_iter().map(|ron| shown(&ron));
        let blank = match kind {
            Kind::Rows | Kind::Entries(..) => return,
            Kind::Record(_) if is_the_entry => None,
            Kind::Record(_) | Kind::Table(_) => Some(Blank::Heading),
            Kind::Text | Kind::Number => Some(Blank::Line),
            Kind::Prose => Some(Blank::Paragraph),
            Kind::Raw => Some(Blank::Ron),
            Kind::Space | Kind::Zone | Kind::Route => Some(Blank::Place),
            Kind::Form(_) => Some(Blank::One(node.and_then(form_name).map(shown), false)),
            Kind::One(_) => Some(Blank::One(node.map(written).or(usual().next()), node.is_none())),
            Kind::Many(_) if node.is_none_or(Node::is_none) => {
                Some(Blank::Many(usual().collect(), true))
            }
            Kind::Many(_) => Some(Blank::Many(items(node).iter().map(written).collect(), false)),
            Kind::List(_) => Some(Blank::Many(Vec::new(), false)),
        };
        rows.extend(blank.map(|blank| Row { trail: trail.clone(), depth, is_optional, blank }));
        let depth = depth + u8::from(!is_the_entry);
        for slot in kind.slots(node) {
            self.add_rows(trail.field(slot.name), depth, !slot.is_needed, rows);
        }
        if let Kind::List(_) = kind {
            self.entries_in(&trail).for_each(|item| self.add_rows(item, depth, true, rows));
        }
    }

    /// What a unit's field is when it is left out, as RON.
    fn inherited(&self, trail: &Trail) -> Vec<String> {
        let (unit, data, bare) = (self.entry_of(trail), &self.level().data, Kit::default());
        if self.sort_of(&unit) != Some(Sort::Unit) {
            return Vec::new();
        }
        let kits = data.profiles.iter().map(|profile| (profile.id.as_str(), &profile.kit));
        let profile = self.name_at(&unit.field("profile"));
        let kit = profile.and_then(|id| notation::find(id, kits)).unwrap_or(&bare);
        match trail.name() {
            "weapons" => kit.weapons.iter().map(|&it| in_quotes(&data.weapon(it).id)).collect(),
            "workings" => kit.workings.iter().map(|&it| in_quotes(&data.working(it).id)).collect(),
            "mount" => kit.mount.iter().map(|&it| in_quotes(&data.mount(it).id)).collect(),
            "items" => kit.items.iter().map(|item| in_quotes(item)).collect(),
            "techniques" => kit.techniques.iter().map(|it| format!("{it:?}")).collect(),
            "options" => kit.options.iter().map(|it| in_quotes(it.id())).collect(),
            "size" => vec![format!("{:?}", kit.size)],
            "flyer" => vec![kit.flies.to_string()],
            "armour" => vec![kit.armour.to_string()],
            name => {
                let named = Skill::ALL.into_iter().filter(|skill| format!("{skill:?}") == name);
                named.map(|skill| kit.skills.of(skill).0.to_string()).collect()
            }
        }
    }

    /// What a field can be given, or have added: each as it is shown, and as RON.
    pub fn choices(&self, trail: &Trail) -> Vec<(String, String)> {
        let forms = match self.follow(trail).map(|(_, kind)| kind) {
            Some(Kind::One(menu) | Kind::Many(menu)) => {
                return menu(self).into_iter().map(|ron| (shown(&ron), ron)).collect();
            }
            Some(Kind::Form(forms) | Kind::List(Kind::Form(forms))) => *forms,
            _ => &[],
        };
        let begun = |&(name, slots): &(&str, &[super::schema::Slot])| {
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
    fn first_of(&self, kind: &Kind) -> Option<String> {
        match kind {
            Kind::Number => Some("1".to_owned()),
            Kind::Prose => Some(in_quotes("…")),
            Kind::One(menu) => menu(self).into_iter().next(),
            Kind::Many(menu) => menu(self).first().map(|first| format!("[{first}]")),
            _ => None,
        }
    }

    /// Gives a field one of its [`Self::choices`], or adds one to its list.
    pub fn choose(&mut self, trail: &Trail, ron: &str) -> Outcome {
        match self.follow(trail).ok_or(Objection::Astray)? {
            (_, Kind::Many(_) | Kind::List(_)) => {
                self.spell_out(trail)?;
                self.push(trail, ron).map(drop)
            }
            // Choosing it again must not empty it.
            (Some(node), Kind::Form(_)) if form_name(node) == ron.split('(').next() => Ok(()),
            _ => self.set(trail, ron),
        }
    }

    /// Takes one from a list, even if the list was the profile's.
    pub fn strike(&mut self, list: &Trail, index: usize) -> Outcome {
        self.spell_out(list)?;
        self.remove(&list.item(index))?;
        match self.count(list) == 0 && self.inherited(list).is_empty() {
            true => self.remove(list),
            false => Ok(()),
        }
    }

    fn spell_out(&mut self, list: &Trail) -> Outcome {
        match self.find(list).is_none_or(Node::is_none) {
            true => self.set(list, &format!("[{}]", self.inherited(list).join(", "))),
            false => Ok(()),
        }
    }

    /// Leaves a field out, and what holds it too if that is then empty and may be left out.
    pub fn leave_out(&mut self, trail: &Trail) -> Outcome {
        self.remove(trail)?;
        let Some(holder) = trail.parent().filter(|it| *it != self.entry_of(it)) else {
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
    pub fn typed(&self, trail: &Trail) -> String {
        let Some((Some(node), kind)) = self.follow(trail) else { return String::new() };
        match (kind, node.name()) {
            _ if node.is_none() => String::new(),
            _ if kind.is_a_place() => self.names_at(trail).join(", "),
            (Kind::Prose, Some(text)) => text.split_whitespace().collect::<Vec<_>>().join(" "),
            (Kind::Text, Some(text)) => text.to_owned(),
            _ => self.written(node).replace("\r\n", "\n"),
        }
    }

    pub fn type_in(&mut self, trail: &Trail, typed: &str) -> Outcome {
        match self.follow(trail).ok_or(Objection::Astray)?.1 {
            _ if typed == self.typed(trail) => Ok(()),
            _ if typed.trim().is_empty() && *trail != self.entry_of(trail) => self.leave_out(trail),
            Kind::Text | Kind::Prose => self.set(trail, &in_quotes(typed)),
            Kind::Number => {
                let number: i64 = typed.trim().parse().map_err(|_| Objection::NotANumber)?;
                self.set(trail, &number.to_string())
            }
            kind if kind.is_a_place() => {
                let names = typed.split([',', ' ']).filter(|name| !name.is_empty());
                self.set_names(trail, &names.map(str::to_owned).collect::<Vec<_>>())
            }
            _ => {
                let ron = typed.replace("\r\n", "\n").replace('\n', line_ending(self.text()));
                let value = Source::of_text(trail.name(), ron);
                // Only the value, since a comment after it would swallow the comma.
                let span = level::tree_of(&value).map_err(Objection::Unreadable)?.span;
                self.set(trail, &value.text[span])
            }
        }
    }
}
