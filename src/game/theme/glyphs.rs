//! Keeping down the memory that lettering takes. Bevy gives each size of each typeface a megabyte
//! of atlas, holds it twice over, and never frees it.

use bevy::{
    prelude::*,
    text::{FontAtlas, FontAtlasSet, FontHinting},
    ui::UiSystems,
};

use crate::game::screens::Screen;

/// This side holds an alphabet or two, of letters up to so many pixels. Bevy adds more if it fills.
const SMALL_ATLAS: u32 = 256;
const SMALL_LETTERS: f32 = 26.0;

pub(super) fn plugin(app: &mut App) {
    let is_outdated = state_changed::<Screen>.or_eager(resource_changed::<UiScale>);
    app.add_systems(
        PostUpdate,
        (free.run_if(is_outdated), shrink)
            .chain()
            .after(UiSystems::Layout)
            .before(UiSystems::PostLayout),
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

fn shrink(mut atlases: ResMut<FontAtlasSet>, mut images: ResMut<Assets<Image>>, mut texts: Texts) {
    for (key, pages) in atlases.iter_mut() {
        let is_oversized =
            pages.first().is_some_and(|page| page.texture_atlas.size.x > SMALL_ATLAS);
        if is_oversized && f32::from_bits(key.font_size_bits) <= SMALL_LETTERS {
            *pages =
                vec![FontAtlas::new(&mut images, UVec2::splat(SMALL_ATLAS), key.font_smoothing)];
            letter_afresh(&mut texts);
        }
    }
}
