//! Under the cards, what a keyboard or a gamepad can do that no button shows.

use bevy::prelude::*;

use crate::{
    text::say,
    ui::{
        input::{Control, Device},
        *,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(FrameSystems::Draw));
}

/// What it was last drawn for: the device, and whether a button was in focus.
#[derive(Component, Default, PartialEq)]
struct Legend(Option<(Device, bool)>);

pub(super) fn frame() -> impl Bundle {
    (Legend::default(), Node { row_gap: px(0), ..wrapping_row(10) })
}

fn draw(
    legend: Single<(Entity, &mut Legend, &mut Node)>,
    device: Res<Device>,
    focus: Focus,
    mut commands: Commands,
) {
    let ((entity, mut drawn, mut node), is_on_a_button) =
        (legend.into_inner(), focus.button().is_some());
    if !drawn.set_if_neq(Legend(Some((*device, is_on_a_button)))) {
        return;
    }
    node.display = if *device == Device::Mouse { Display::None } else { Display::Flex };
    let mut entries = match is_on_a_button {
        true => {
            vec![(Control::Confirm, say!("legend-press")), (Control::Panels, say!("legend-board"))]
        }
        false => vec![
            (Control::Confirm, say!("legend-pick")),
            (Control::Back, say!("choice-back")),
            (Control::Panels, say!("legend-buttons")),
            (Control::NextUnit, say!("legend-next")),
        ],
    };
    if *device == Device::Gamepad && !is_on_a_button {
        entries.push((Control::NextTool, say!("legend-order")));
    }
    commands.entity(entity).update_children(|legend| {
        for (control, does) in entries {
            legend.spawn((
                row(4),
                children![
                    key_cap(control, palette::BRASS),
                    line(does, Face::Plain, 12.0, palette::MUTED)
                ],
            ));
        }
    });
}
