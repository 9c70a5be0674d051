//! Sight, Cover and threat from the space that is pointed at. The rules give every answer.

use std::{collections::BTreeSet, sync::Arc};

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use super::{
    EditorSystems,
    active_tool::{ActiveTool, EditorTool, Tray},
    commands::EditorCommand,
    marks::{MarkLayer, in_view},
    open_level::{OpenLevel, Revision},
};
use crate::{
    art::Piece,
    game::board::{BoardView, Layer, Pointing, SPACE, centre},
    level::edit::{LevelDocument, SpaceBlock, Stamp},
    platform::tasks,
    rules::{Battle, Direction, Presence, Side, Space, UnitId},
    ui::{pacing::Awake, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lenses>()
        .init_resource::<Seen>()
        .add_systems(
            Update,
            (switch.in_set(EditorSystems::Edit), look.in_set(EditorSystems::Reckon)),
        )
        .add_systems(Update, draw.run_if(resource_changed::<Seen>).in_set(EditorSystems::Draw));
}

/// Whether sight, Cover and threat are shown.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct Lenses(pub [bool; 3]);

#[derive(Clone, PartialEq)]
struct LensQuery {
    lenses: Lenses,
    from: Space,
    /// Only what is in view is worked out.
    within: SpaceBlock,
    revision: Revision,
    /// Who stands there, if no one does.
    stranger: (Stamp, Direction),
}

#[derive(Resource, Default)]
pub(super) struct Seen {
    from: Option<Space>,
    pub hidden: BTreeSet<Space>,
    /// Where Cover would protect against a shot from here.
    pub sheltered: BTreeSet<Space>,
    /// The sides from which it would protect someone here.
    shelter: Vec<Direction>,
    pub threatened: BTreeSet<Space>,
    /// What could be attacked after a Move.
    pub endangered: BTreeSet<Space>,
}

fn switch(mut commands: MessageReader<EditorCommand>, mut lenses: ResMut<Lenses>) {
    for command in commands.read() {
        if let &EditorCommand::Lens(lens) = command {
            lenses.0[usize::from(lens)] ^= true;
        }
    }
}

impl LensQuery {
    /// A battle with someone in the space, if anyone can stand there.
    fn manned(&self, text: &LevelDocument) -> Option<(Battle, UnitId)> {
        let (stamp, facing) = &self.stranger;
        let with_one = text.edited(|text| text.place(stamp, self.from, *facing)).map(|(it, _)| it);
        let text = with_one.as_ref().unwrap_or(text);
        let unit = text.things_at(self.from).into_iter().find_map(|thing| thing.unit)?;
        let mut level = Arc::clone(text.level());
        Arc::make_mut(&mut level).sheets[unit.index()].start.presence = Presence::Present;
        Some((Battle::new(level), unit))
    }

    fn answer(&self, text: &LevelDocument) -> Seen {
        let (Lenses([sight, cover, threat]), from) = (self.lenses, self.from);
        let (battle, mut seen) = (Battle::new(Arc::clone(text.level())), Seen::default());
        let spaces = |is_wanted: bool| self.within.spaces().filter(move |_| is_wanted);
        seen.from = Some(from);
        seen.hidden = spaces(sight).filter(|&space| !battle.can_make_out(from, space)).collect();
        let is_sheltered = |&space: &Space| {
            battle.tile(space).cost.is_some()
                && battle.shelters(space, from)
                && battle.can_make_out(from, space)
        };
        seen.sheltered = spaces(cover).filter(is_sheltered).collect();
        seen.shelter = Direction::ALL
            .into_iter()
            .filter(|&way| cover && battle.shelters_from(from, way))
            .collect();
        if let Some((battle, unit)) = threat.then(|| self.manned(text)).flatten() {
            seen.threatened = battle.threatened_spaces(unit).collect();
            seen.endangered = battle.danger_from(unit);
            seen.endangered.retain(|&space| self.within.contains(space));
        }
        seen
    }
}

fn look(
    (open_level, active_tool, lenses): (Res<OpenLevel>, Res<ActiveTool>, Res<Lenses>),
    (pointing, view): (Res<Pointing>, Res<BoardView>),
    (mut asked, mut looking): (Local<Option<LensQuery>>, Local<Option<Task<Seen>>>),
    mut seen: ResMut<Seen>,
    mut awake: ResMut<Awake>,
) {
    if let Some(task) = &mut *looking {
        awake.stay();
        let Some(answer) = check_ready(task) else { return };
        (*seen, *looking) = (answer, None);
    }
    // It stays where it was while the pointer is on a panel.
    let from = pointing.0.or(asked.as_ref().map(|asked| asked.from));
    let from = from.filter(|&from| lenses.0.contains(&true) && open_level.map().contains(from));
    let stamp = match active_tool.tool_of(Tray::Units) {
        EditorTool::Place(Stamp::Unit(side, id)) => {
            Stamp::Unit(side.or(Some(Side::First)), id.clone())
        }
        _ => return,
    };
    let inquiry = from.zip(in_view(&view, &open_level)).map(|(from, within)| LensQuery {
        lenses: *lenses,
        from,
        within,
        revision: open_level.revision(),
        stranger: (stamp, active_tool.facing),
    });
    if *asked != inquiry {
        asked.clone_from(&inquiry);
        let text = LevelDocument::clone(&open_level);
        let answer = async move { inquiry.map(|it| it.answer(&text)).unwrap_or_default() };
        *looking = Some(tasks::spawn(answer));
        awake.stay();
    }
}

fn draw(seen: Res<Seen>, mut sheet: Local<MarkLayer>, mut commands: Commands) {
    sheet.redraw(&mut commands, |pen| {
        let Some(from) = seen.from else { return };
        for &space in &seen.hidden {
            let shade = Sprite::from_color(palette::INK.with_alpha(0.78), Vec2::splat(SPACE));
            pen.0.spawn((shade, Layer::Ghost.at(centre(space))));
        }
        for &space in seen.endangered.difference(&seen.threatened) {
            pen.piece(Piece::Marker("danger-2"), Layer::Danger.at(centre(space)), 0.8);
        }
        pen.outline(&seen.endangered, palette::RED_DARK);
        pen.hatch("threat", &seen.threatened, palette::RED);
        seen.sheltered.iter().for_each(|&space| pen.icon("cover", centre(space)));
        for way in &seen.shelter {
            let (east, south) = way.offset();
            pen.icon("cover", centre(from) + 0.42 * SPACE * Vec2::new(east as f32, -south as f32));
        }
        pen.mark("active", from, Layer::Path);
    });
}
