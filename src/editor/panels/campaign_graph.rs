//! A campaign as a graph of its battles, each of which can be edited, or played with chosen flags.

use std::{collections::BTreeSet, sync::Arc};

use bevy::prelude::*;

use super::widgets::{chip, group};
use crate::{
    editor::{
        EditorSystems,
        filing::{CloseReason, Filing, Question},
        playtest::Seating,
    },
    game::{
        notice::Notice,
        screens::{EditorRequest, Go, Thumbnail},
    },
    level::{Neighbours, Problems, Source, campaign::Campaign},
    text::say,
    ui::*,
};

/// The height of a battle's row, and the space between two arrows that run side by side.
const ROW: f32 = 64.0;
const LANE: f32 = 12.0;
const PICTURE: Vec2 = Vec2::new(72.0, 52.0);

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<GraphRequest>()
        .add_systems(Update, obey.run_if(resource_exists::<Question>).in_set(EditorSystems::Edit));
}

#[derive(Clone)]
pub(in crate::editor) struct OpenCampaign {
    pub campaign: Arc<Campaign>,
    neighbours: Neighbours,
    /// Those that are set for a battle that is played from here.
    flags: BTreeSet<String>,
}

#[derive(Message, Clone)]
enum GraphRequest {
    Toggle(String),
    Play(usize),
}

impl OpenCampaign {
    pub fn read(source: &Source) -> Result<Self, Problems> {
        let campaign = Campaign::proofread(source, |_| ())?.0.into();
        Ok(Self { campaign, neighbours: source.neighbours.clone(), flags: BTreeSet::new() })
    }

    /// A battle's own file, or else a copy of its level.
    pub fn request(&self, stage: usize) -> EditorRequest {
        let stage = &self.campaign.stages[stage];
        match (&self.neighbours, self.neighbours.ron_called(&stage.id)) {
            (Neighbours::Folder(folder), Some(file)) => EditorRequest::File(folder.join(file)),
            _ => EditorRequest::copy_of(&stage.level),
        }
    }
}

fn obey(
    mut requests: MessageReader<GraphRequest>,
    mut question: ResMut<Question>,
    seating: Res<Seating>,
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read() {
        let Question::Campaign(open) = &mut *question else { continue };
        match request {
            GraphRequest::Toggle(flag) if open.flags.remove(flag) => {}
            GraphRequest::Toggle(flag) => _ = open.flags.insert(flag.clone()),
            &GraphRequest::Play(stage) => {
                match open.campaign.single_battle(stage, &Vec::from_iter(open.flags.clone())) {
                    Ok(level) => _ = go.write(seating.begin(level)),
                    Err(why) => _ = notices.write(Notice::Warning(why)),
                }
            }
        }
    }
}

pub(super) fn fill(panel: &mut ChildSpawnerCommands, open: &OpenCampaign) {
    let campaign = &open.campaign;
    group(panel, &say!("graph-flags"), |row| {
        for flag in &campaign.flags {
            let look = Look::chosen_if(open.flags.contains(flag));
            chip(row, format!("flag/{flag}"), flag, look, GraphRequest::Toggle(flag.clone()));
        }
    });
    let stages = campaign.stages.iter().enumerate();
    let edges = stages.flat_map(|(from, it)| it.successors().into_iter().map(move |to| (from, to)));
    let arrows = in_lanes(edges.collect());
    let gutter = LANE * (2 + arrows.iter().map(|&(.., lane)| lane).max().unwrap_or(0)) as f32;
    panel.spawn((scrolling(0), ScrollArea)).with_children(|list| {
        let graph = Node { padding: UiRect::left(px(gutter + 6.0)), flex_shrink: 0.0, ..column(0) };
        list.spawn(graph).with_children(|graph| {
            (0..campaign.stages.len()).for_each(|stage| battle(graph, open, stage));
            let end = line(say!("graph-victory"), Face::Serif, 18.0, palette::BRASS);
            graph.spawn((Node { height: px(ROW), ..row(0) }, children![end]));
            arrows.into_iter().for_each(|it| arrow(graph, it, gutter));
        });
    });
}

/// Gives each edge the innermost lane in which it overlaps no other. Edges only ever lead downwards.
fn in_lanes(mut edges: Vec<(usize, usize)>) -> Vec<(usize, usize, usize)> {
    edges.sort_by_key(|&(from, to)| (to - from, from));
    let mut placed = Vec::new();
    for (from, to) in edges {
        let is_free = |lane: &usize| {
            placed.iter().all(|&(start, end, own)| own != *lane || end <= from || to <= start)
        };
        placed.push((from, to, (0..=placed.len()).find(is_free).unwrap_or_default()));
    }
    placed
}

/// It leaves just below the middle of one row, and arrives just above the middle of another.
fn arrow(graph: &mut ChildSpawnerCommands, (from, to, lane): (usize, usize, usize), gutter: f32) {
    let width = LANE * (2 + lane) as f32;
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(gutter - width),
        top: px(ROW * (from as f32 + 0.65)),
        width: px(width),
        height: px(ROW * ((to - from) as f32 - 0.25)),
        border: UiRect { right: px(0), ..UiRect::all(px(2)) },
        border_radius: BorderRadius::left(px(8)),
        ..default()
    };
    let head =
        Node { position_type: PositionType::Absolute, right: px(-4), bottom: px(-10), ..default() };
    let head = (line("→", Face::Strong, 14.0, palette::BRASS), head);
    graph.spawn((node, BorderColor::all(palette::BRASS), Pickable::IGNORE, children![head]));
}

fn battle(graph: &mut ChildSpawnerCommands, open: &OpenCampaign, place: usize) {
    let (campaign, stage) = (&open.campaign, &open.campaign.stages[place]);
    let facts = [
        Some(campaign.chapters[stage.chapter].clone()),
        stage.lost.is_none().then(|| say!("graph-must-win")),
        (!stage.choice.is_empty()).then(|| say!("graph-choice", count = stage.choice.len())),
    ];
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    graph.spawn(Node { height: px(ROW), ..row(10) }).with_children(|entry| {
        entry.spawn(Thumbnail::filling(&stage.level, PICTURE));
        let name = clipped(line(stage.level.name.clone(), Face::Serif, 18.0, palette::PAPER));
        let facts = line(facts, Face::Plain, 12.0, palette::MUTED);
        entry.spawn((spread(0), children![(row(0), children![name]), facts]));
        let edit = Filing::Attempt(CloseReason::Open(open.request(place)));
        chip(entry, format!("edit/{}", stage.id), say!("graph-edit"), Look::Plain, edit);
        let play = GraphRequest::Play(place);
        chip(entry, format!("play/{}", stage.id), say!("graph-play"), Look::Outlined, play);
    });
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_arrow_that_skips_a_battle_runs_outside_the_others() {
        let lanes = super::in_lanes(vec![(0, 1), (0, 2), (1, 3), (1, 2), (2, 3)]);
        assert_eq!(lanes, [(0, 1, 0), (1, 2, 0), (2, 3, 0), (0, 2, 1), (1, 3, 2)]);
    }
}
