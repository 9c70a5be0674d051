//! Keeping down the memory that lettering takes. Bevy gives each size of each typeface a megabyte
//! of atlas, holds it twice over, and never frees it.

use bevy::{
    asset::AssetEventSystems,
    prelude::*,
    text::{FontAtlas, FontAtlasSet, FontHinting},
    ui::{UiSystems, widget::text_system},
};

/// The side of an atlas that holds an alphabet or two, for letters of up to so many pixels. Bevy
/// adds another if it fills.
const SIDES: [(f32, u32); 2] = [(16.0, 176), (44.0, 256)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (
            free.run_if(resource_changed::<UiScale>)
                .after(UiSystems::Layout)
                .before(UiSystems::PostLayout),
            shrink.after(text_system).before(AssetEventSystems),
        ),
    );
}

type Texts<'w, 's> = Query<'w, 's, &'static mut FontHinting>;

/// A change of hinting makes a text look its glyphs up again.
fn letter_afresh(texts: &mut Texts) {
    texts.iter_mut().for_each(|mut hinting| hinting.set_changed());
}

fn free(mut atlases: ResMut<FontAtlasSet>, mut texts: Texts) {
    atlases.clear();
    letter_afresh(&mut texts);
}

/// Replaces a new atlas before the renderer has seen it.
fn shrink(
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
    mut texts: Texts,
    mut commands: Commands,
) {
    let mut has_shrunk = false;
    for (key, pages) in atlases.iter_mut() {
        let fits = SIDES.iter().find(|(most, _)| f32::from_bits(key.font_size_bits) <= *most);
        if let Some((&(_, side), first)) = fits.zip(pages.first())
            && first.texture_atlas.size.x > side
        {
            pages.drain(..).for_each(|page| _ = images.remove(&page.texture));
            pages.push(FontAtlas::new(&mut images, UVec2::splat(side), key.font_smoothing));
            has_shrunk = true;
        }
    }
    if has_shrunk {
        letter_afresh(&mut texts);
        commands.run_system_cached(text_system);
    }
}
