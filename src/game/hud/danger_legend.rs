//! What the marks of danger mean, under the large card while they are shown.

use bevy::prelude::*;

use crate::{
    art::Piece,
    game::{
        board::{DANGER_GRADES, DangerMap},
        texture_cache::picture,
    },
    text::say,
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.run_if(resource_changed::<DangerMap>).in_set(FrameSystems::Draw));
}

#[derive(Component)]
struct DangerLegend;

pub(super) fn frame() -> impl Bundle {
    let padding = UiRect::axes(px(12), px(6));
    (DangerLegend, panel(Node { display: Display::None, padding, ..column(4) }))
}

fn draw(
    legend: Single<(Entity, &mut Node), With<DangerLegend>>,
    danger: Res<DangerMap>,
    mut commands: Commands,
) {
    let (legend, mut node) = legend.into_inner();
    node.display = if danger.victim.is_some() { Display::Flex } else { Display::None };
    let Some(victim) = &danger.victim else { return };
    let grade = |(number, (marker, _)): (u8, _)| (marker, say!("danger-grade", grade = number));
    let entries =
        (1..).zip(DANGER_GRADES).map(grade).chain([("could-fall", say!("danger-could-fall"))]);
    commands.entity(legend).update_children(|legend| {
        legend.spawn(wrapping_caption(&say!("danger-heading", unit = victim), palette::BRASS));
        legend.spawn(wrapping_row(10)).with_children(|row| {
            entries.for_each(|(marker, words)| _ = row.spawn(entry(marker, words)))
        });
    });
}

fn entry(marker: &'static str, words: String) -> impl Bundle {
    // A marker's canvas is two spaces wide, and only its middle is wanted.
    let size = px(22);
    let swatch =
        Node { width: size, height: size, justify_content: JustifyContent::Center, ..row(0) };
    let marker = picture(Piece::Marker(marker), 44, Color::WHITE);
    let swatch = (swatch, BackgroundColor(palette::FADED), children![marker]);
    (row(5), children![swatch, line(words, Face::Plain, 12.0, palette::PAPER)])
}
