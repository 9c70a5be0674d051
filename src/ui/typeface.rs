//! Libertinus Serif for names and titles, and Inter for everything else.

use bevy::{asset::uuid_handle, ecs::system::SystemParam, prelude::*, text::LetterSpacing};

use crate::art::Typeface;

const SANS: Handle<Font> = uuid_handle!("6b1d0a52-3c57-4f0e-9d0b-52a1c1e7a001");
const SERIF: Handle<Font> = uuid_handle!("6b1d0a52-3c57-4f0e-9d0b-52a1c1e7a002");
const ITALIC: Handle<Font> = uuid_handle!("6b1d0a52-3c57-4f0e-9d0b-52a1c1e7a003");

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (handle, face) in
        [(SANS, Typeface::Sans), (SERIF, Typeface::Serif), (ITALIC, Typeface::Italic)]
    {
        let _ = fonts.insert(&handle, Font::from_bytes(face.file().to_vec()));
    }
}

#[derive(Clone, Copy)]
pub enum Face {
    Plain,
    Strong,
    Serif,
    Italic,
}

/// Text that wraps.
pub fn text(
    words: impl Into<String>,
    face: Face,
    size: f32,
    colour: Color,
) -> (Text, TextFont, TextColor) {
    // Letters are blended in linear light, which thickens pale ones and thins dark ones.
    let heft = if colour.luminance() < 0.16 { 150 } else { 0 };
    let (font, weight, style) = match face {
        Face::Plain => (SANS, FontWeight(430 + heft), FontStyle::Normal),
        Face::Strong => (SANS, FontWeight(640 + heft), FontStyle::Normal),
        Face::Serif => (SERIF, FontWeight::BOLD, FontStyle::Normal),
        Face::Italic => (ITALIC, FontWeight::NORMAL, FontStyle::Italic),
    };
    (
        Text::new(words),
        TextFont { font: font.into(), font_size: size.into(), weight, style, ..default() },
        TextColor(colour),
    )
}

/// Reads a text together with its spans, which are the parts of it in other colours.
#[derive(SystemParam)]
pub struct WholeText<'w, 's> {
    texts: Query<'w, 's, (&'static Text, Option<&'static Children>)>,
    spans: Query<'w, 's, &'static TextSpan>,
}

impl WholeText<'_, '_> {
    pub fn of(&self, label: Entity) -> Option<String> {
        let (start, children) = self.texts.get(label).ok()?;
        let spans = self.spans.iter_many(children.into_iter().flatten());
        Some([start.as_str()].into_iter().chain(spans.map(|span| span.as_str())).collect())
    }
}

/// Text that stays on one line.
pub fn line(words: impl Into<String>, face: Face, size: f32, colour: Color) -> impl Bundle {
    (text(words, face, size, colour), TextLayout::no_wrap())
}

/// A small heading in spaced capitals.
pub fn caption(words: &str, colour: Color) -> impl Bundle + use<> {
    (wrapping_caption(words, colour), TextLayout::no_wrap())
}

pub fn wrapping_caption(words: &str, colour: Color) -> impl Bundle + use<> {
    (text(words.to_uppercase(), Face::Strong, 11.0, colour), LetterSpacing::Px(1.0))
}
