//! Writing the formats as RON, laid out as a designer would lay them out.

use std::sync::Arc;

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Serialize, ser::SerializeStruct};

use super::{CampaignFormat, LevelFormat, Member};
use crate::{
    level::{self, Problems, RuleTables},
    rules::{Attachments, Level},
};

const INDENT: &str = "    ";
const LONG_LINE: usize = 90;

/// `value` on one line.
pub(crate) fn to_ron(value: &impl Serialize) -> String {
    laid_out(value, 0)
}

/// The outermost `lists` of `value` have an item to a line.
fn laid_out(value: &(impl Serialize + ?Sized), lists: usize) -> String {
    let layout = PrettyConfig::new()
        .new_line("\n")
        .compact_structs(true)
        .depth_limit(lists)
        .escape_strings(false);
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.to_string_pretty(value, layout).expect("every format can be written to a string")
}

/// The text of a whole file. Each comment goes above the field that it names, or at the top of the
/// file if it names none.
fn file_text(root: &impl Member, comments: &[(&str, String)]) -> String {
    let mut writer = FileText { text: "#![enable(implicit_some)]\n".to_owned(), comments };
    writer.comment("", "");
    writer.text += "(\n";
    root.write("", &mut writer).expect("every format can be written to a string");
    writer.text + ")\n"
}

impl CampaignFormat {
    pub fn to_text(&self, comments: &[(&str, String)]) -> String {
        file_text(self, comments)
    }
}

impl LevelFormat {
    pub fn to_text(&self, comments: &[(&str, String)]) -> String {
        file_text(self, comments)
    }

    /// A level keeps its text, which is what a save holds. Reading that very text ensures that the
    /// saved battle is the one that was played.
    pub fn to_level(&self, name: &str) -> Result<Level, Problems> {
        self.to_level_with(name, &Arc::default())
    }

    /// The same, for a level that names factions or pictures.
    pub fn to_level_with(&self, name: &str, files: &Arc<Attachments>) -> Result<Level, Problems> {
        level::parse_under(RuleTables::standard(), name, &self.to_text(&[]), files)
    }
}

struct FileText<'a> {
    text: String,
    comments: &'a [(&'a str, String)],
}

impl FileText<'_> {
    fn comment(&mut self, field: &str, indent: &str) {
        let own = self.comments.iter().filter(|(above, _)| *above == field);
        for line in own.flat_map(|(_, comment)| comment.lines()) {
            self.text.extend([indent, "// ", line, "\n"]);
        }
    }

    /// A long list of places is broken after a space's name, which cannot be inside a string.
    fn line(&mut self, line: &str) {
        let (mut start, has_raw_strings) = (self.text.len(), line.contains("r#"));
        self.text += INDENT;
        for part in line.split_inclusive("\", ") {
            let ends_a_space = |text: &str| text.ends_with(|it: char| it.is_ascii_digit());
            let may_break = part.starts_with('"')
                && !has_raw_strings
                && self.text.strip_suffix("\", ").is_some_and(ends_a_space);
            if may_break && self.text.len() - start > LONG_LINE {
                self.text.pop();
                start = self.text.len();
                self.text.extend(["\n", INDENT, INDENT, INDENT]);
            }
            self.text += part;
        }
        self.text.push('\n');
    }
}

impl SerializeStruct for FileText<'_> {
    type Ok = ();
    type Error = ron::Error;

    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        name: &'static str,
        value: &T,
    ) -> ron::Result<()> {
        let lists = match name {
            "chapters" => 3,
            "sides" => 2,
            "smoke" | "modules" | "stores" => 0,
            _ => 1,
        };
        self.comment(name, INDENT);
        format!("{name}: {},", laid_out(value, lists)).lines().for_each(|line| self.line(line));
        Ok(())
    }

    fn end(self) -> ron::Result<()> {
        Ok(())
    }
}
