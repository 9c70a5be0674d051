//! Words as outlines, in the game's typefaces. No font is read from the system.

use std::sync::Arc;

use resvg::{
    tiny_skia::{Path, PathBuilder},
    usvg::{Font, FontData, FontKey, FontResolver, FontStyle, Group, Node, Resolvers, Tree},
};

use super::sheet::sealed;

/// A font that is built in.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Typeface {
    /// Inter, in every weight.
    Sans,
    /// Libertinus Serif Bold.
    Serif,
    /// Libertinus Serif Italic.
    Italic,
}

impl Typeface {
    const ALL: [Self; 3] = [Self::Sans, Self::Serif, Self::Italic];

    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Sans => ttf_inter::REGULAR,
            Self::Serif => include_bytes!(concat!(env!("OUT_DIR"), "/LibertinusSerif-Bold.otf")),
            Self::Italic => include_bytes!(concat!(env!("OUT_DIR"), "/LibertinusSerif-Italic.otf")),
        }
    }

    fn key(self) -> FontKey {
        FontKey(self as u64)
    }
}

struct BuiltIn;

impl FontResolver for BuiltIn {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let typeface = match (font.style(), font.weight()) {
            (FontStyle::Italic, _) => Typeface::Italic,
            (_, 700) => Typeface::Serif,
            _ => Typeface::Sans,
        };
        Some(typeface.key())
    }

    fn select_fallback(&self, _: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        Typeface::ALL.map(Typeface::key).into_iter().find(|key| !used.contains(key))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let typeface = Typeface::ALL.into_iter().find(|typeface| typeface.key() == key)?;
        Some(FontData::new(typeface.file(), 0))
    }
}

#[derive(Clone, Copy)]
pub(super) enum LetterStyle {
    Plain,
    Strong,
    Serif,
    Italic,
}

/// One line of letters, which starts at the origin and stands on it.
#[derive(Clone, Default)]
pub(super) struct TextLine {
    pub outline: Option<Arc<Path>>,
    pub width: f32,
}

impl LetterStyle {
    /// `words` on one line, with an em of `size`.
    pub fn line(self, words: &str, size: f32) -> TextLine {
        let style = match self {
            Self::Plain => r#"font-weight="400""#,
            Self::Strong => r#"font-weight="600""#,
            Self::Serif => r#"font-weight="700""#,
            Self::Italic => r#"font-style="italic""#,
        };
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg"><text font-size="{size}" {style}>{}</text></svg>"#,
            escaped(words)
        );
        let resolvers = Resolvers { font: &BuiltIn, ..sealed() };
        let tree = Tree::from_str(&svg, &Default::default(), &resolvers);
        let Some(Node::Text(text)) = tree.iter().flat_map(|tree| tree.root().children()).next()
        else {
            return TextLine::default();
        };
        let mut outline = PathBuilder::new();
        trace(text.flattened(), &mut outline);
        TextLine { outline: outline.finish().map(Arc::new), width: text.bounding_box().width() }
    }

    /// `words` on at most `most` lines no wider than `width`. An ellipsis stands for any more.
    pub fn lines(self, words: &str, size: f32, width: f32, most: usize) -> Vec<TextLine> {
        let fits = |words: &str| self.line(words, size).width <= width;
        broken(words, most, fits).iter().map(|words| self.line(words, size)).collect()
    }
}

/// Every character goes by its number, so that none can be markup.
fn escaped(words: &str) -> String {
    let is_xml = |letter: char| letter >= ' ' && !matches!(letter, '\u{FFFE}' | '\u{FFFF}');
    let letters = words.chars().map(|letter| if is_xml(letter) { letter } else { ' ' });
    letters.map(|letter| format!("&#{};", u32::from(letter))).collect()
}

fn trace(group: &Group, outline: &mut PathBuilder) {
    for node in group.children() {
        match node {
            Node::Group(group) => trace(group, outline),
            Node::Path(shape) => outline.push_path(shape.data()),
            _ => {}
        }
    }
}

/// Lines break between words where they can, and each takes at least one character.
fn broken(words: &str, most: usize, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let (mut rest, mut lines) = (words.trim(), Vec::new());
    while !rest.is_empty() && lines.len() < most {
        if fits(rest) {
            lines.push(rest.to_owned());
            break;
        }
        let is_last = lines.len() + 1 == most;
        let up_to =
            |end: usize| rest[..end].trim_end().to_owned() + if is_last { "…" } else { "" };
        let ends: Vec<_> = rest.char_indices().map(|(at, letter)| at + letter.len_utf8()).collect();
        let longest = ends[ends.partition_point(|&end| fits(&up_to(end))).saturating_sub(1)];
        let end = rest[..longest].rfind(' ').filter(|_| !is_last).unwrap_or(longest);
        lines.push(up_to(end));
        rest = rest[end..].trim_start();
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_serif_files_are_the_ones_that_we_mean() {
        for (typeface, name) in [
            (Typeface::Serif, "LibertinusSerif-Bold"),
            (Typeface::Italic, "LibertinusSerif-Italic"),
        ] {
            assert!(typeface.file().windows(name.len()).any(|bytes| bytes == name.as_bytes()));
        }
    }

    #[test]
    fn lines_break_between_words_and_then_within_them() {
        let broken = |words, most| broken(words, most, |line| line.chars().count() <= 7);
        assert_eq!(broken(" one two three ", 9), ["one two", "three"]);
        assert_eq!(broken("Ωραιότατος", 9), ["Ωραιότα", "τος"]);
        assert_eq!(broken("one two three four", 2), ["one two", "three…"]);
        assert!(broken(" ", 9).is_empty());
    }

    #[test]
    fn a_line_with_no_room_still_ends() {
        assert_eq!(broken("abc", usize::MAX, |_| false), ["a", "b", "c"]);
    }

    #[test]
    fn markup_is_set_letter_by_letter() {
        let strokes =
            |words: &str| LetterStyle::Plain.line(words, 20.0).outline.map_or(0, |it| it.len());
        for words in [r#"</text><image href="a.svg"/>"#, "&amp;&#65;", "<![CDATA[", "{$a}\u{FFFF}"]
        {
            let apart: usize = words.chars().map(|letter| strokes(&letter.to_string())).sum();
            assert!(apart > 0);
            assert_eq!(strokes(words), apart, "{words}");
        }
    }

    #[test]
    fn every_face_has_accents_greek_and_cyrillic() {
        for face in
            [LetterStyle::Plain, LetterStyle::Strong, LetterStyle::Serif, LetterStyle::Italic]
        {
            let missing = face.line("\u{10FFFD}", 20.0).outline;
            for letter in ["é", "ő", "Ł", "ệ", "Ω", "ώ", "Ж", "ї"] {
                let outline = face.line(letter, 20.0).outline;
                assert!(outline.is_some() && outline != missing, "{letter}");
            }
        }
    }
}
