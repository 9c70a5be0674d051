//! Taking in the factions that a level or a campaign names.

use std::mem::take;

use super::prelude::*;
use crate::{
    level::{Node, neighbours::ron_stem, read::suggestion},
    notation::quoted,
};

impl Reader<'_> {
    /// A faction's own file. What it defines is added to the reader's rule data.
    pub fn faction(&mut self, node: &Node) -> Option<()> {
        let FactionFormat { rules, legend, .. } =
            self.decode_record(node, FactionFormat::RECORD)?;
        for entry in legend.get().iter().flat_map(|pairs| &pairs.0).filter_map(|(_, it)| it.get()) {
            self.forbid(&entry.marks, "a faction has no map to mark", "put the marker in a level");
        }
        rules.get().into_iter().for_each(|rules| self.own_rules(rules));
        self.legend(&legend);
        Some(())
    }

    pub fn factions(&mut self, named: &Field<List<String>>) {
        for name in named.items() {
            if self.take_in(name).is_none() {
                // Anything that is not found may be what the faction would have defined.
                self.suppressed.lose_rule_data();
            }
        }
    }

    fn take_in(&mut self, field: &Field<String>) -> Option<()> {
        let (name, neighbours) = (field.text()?, &self.source.neighbours);
        let Some(file) = neighbours.ron_called(name) else {
            let names = neighbours.names();
            let hint = match Vec::from_iter(names.iter().filter_map(|it| ron_stem(it))) {
                stems if crate::level::read::meant(name, &stems).is_some() => {
                    suggestion(name, &stems)
                }
                _ => format!("put `{}.ron` in the same folder as this file", quoted(name)),
            };
            return self.fault(field, format!("there is no faction `{}`", quoted(name)), hint);
        };
        let read = neighbours.source(&file).and_then(|source| {
            let (read, _) = Reader::read(&source, self.book, |reader, node| {
                reader.data = Arc::clone(&self.data);
                reader.faction(node)?;
                Some((
                    Arc::clone(&reader.data),
                    take(&mut reader.attachments),
                    take(&mut reader.places.aliases),
                ))
            })?;
            Ok((source.text, read))
        });
        let (text, (data, pictures, aliases)) = match read {
            Ok(read) => read,
            Err(problems) => {
                let line = problems.findings().first().map_or(1, |first| first.line);
                let message = format!("`{file}` has an error in line {line}: {}", problems.first());
                return self.fault(field, message, format!("`ramrod check {file}` shows them all"));
            }
        };
        let [now, usual] = [&data, &self.book.data].map(|it| {
            [
                it.weapons.len(),
                it.mounts.len(),
                it.workings.len(),
                it.techniques.len(),
                it.terrain.len(),
            ]
        });
        if now.into_iter().zip(usual).any(|(now, usual)| now > usual + MOST_FROM_FACTIONS) {
            let message =
                format!("the factions add more than {MOST_FROM_FACTIONS} entries to one table");
            return self.fault(field, message, "");
        }
        self.data = data;
        self.places.aliases.extend(aliases);
        self.attachments.0.extend(pictures.0);
        self.attach(field, file, text.into_bytes())
    }

    /// Every save holds what is attached.
    pub fn attach(&mut self, field: &Field<String>, name: String, bytes: Vec<u8>) -> Option<()> {
        self.attachments.0.insert(name, bytes);
        match self.attachments.size() {
            ..=MOST_ATTACHED => Some(()),
            _ => self.fault(field, "the factions and pictures are together past 4 MiB", ""),
        }
    }
}
