//! What the player has chosen about the game itself. It is kept from one run to the next.

mod file;

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::notice::Notice;
use crate::{
    rules::Reaction,
    text::say,
    ui::{
        ButtonApp, FrameSystems,
        input::{EditorKeys, Keys, PadButtons, Remapping},
    },
};

pub(super) use file::SettingsFile;

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Adopt>()
        .add_systems(Update, adopt.in_set(FrameSystems::Order))
        .add_systems(
            Update,
            apply_keys.run_if(resource_changed::<Settings>).in_set(FrameSystems::Draw),
        )
        .add_systems(Last, store.run_if(resource_changed::<Settings>));
}

fn apply_keys(
    settings: Res<Settings>,
    (mut keys, mut buttons, mut editor_keys): (
        ResMut<Keys>,
        ResMut<PadButtons>,
        ResMut<EditorKeys>,
    ),
) {
    buttons.set_if_neq(PadButtons(settings.buttons.clone()));
    editor_keys.set_if_neq(EditorKeys(settings.editor_keys.clone()));
    keys.set_if_neq(settings.keys.clone());
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    /// `None` fits the interface to the window.
    pub scale: Option<Scale>,
    pub full_screen: bool,
    pub reduced_motion: bool,
    pub pace: Pace,
    pub volumes: Volumes,
    /// For the first person at the screen, and for the second.
    pub standing_orders: [StandingOrders; 2],
    pub keys: Keys,
    #[serde(skip_serializing_if = "Remapping::is_empty")]
    pub buttons: Remapping<GamepadButton>,
    #[serde(skip_serializing_if = "Remapping::is_empty")]
    pub editor_keys: Remapping<KeyCode>,
    pub lessons_won: BTreeSet<String>,
}

/// A percentage within bounds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub(super) struct Percent<const LEAST: u8, const MOST: u8>(u8);

pub(super) type Scale = Percent<100, 200>;
pub(super) type Loudness = Percent<0, 100>;

impl<const LEAST: u8, const MOST: u8> Percent<LEAST, MOST> {
    pub fn nearest(percent: u8) -> Self {
        Self(percent.clamp(LEAST, MOST))
    }

    pub fn get(self) -> u8 {
        self.0
    }

    pub fn factor(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl<const LEAST: u8, const MOST: u8> TryFrom<i64> for Percent<LEAST, MOST> {
    type Error = String;

    fn try_from(percent: i64) -> Result<Self, String> {
        let within = u8::try_from(percent).ok().filter(|percent| (LEAST..=MOST).contains(percent));
        let fault = || say!("settings-out-of-range", value = percent, least = LEAST, most = MOST);
        within.map(Self).ok_or_else(fault)
    }
}

/// How fast a battle is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Volumes {
    pub effects: Loudness,
    pub ambience: Loudness,
    pub music: Loudness,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { effects: Percent(80), ambience: Percent(70), music: Percent(70) }
    }
}

/// How one kind of Reaction is answered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StandingOrder {
    #[default]
    Ask,
    Always,
    Never,
    WhenItHelps,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct StandingOrders {
    guard: StandingOrder,
    turn: StandingOrder,
    strike: StandingOrder,
    readied: StandingOrder,
    defence: StandingOrder,
}

/// A Defence is on offer before nearly every roll, which is too often to ask.
impl Default for StandingOrders {
    fn default() -> Self {
        let ask = StandingOrder::Ask;
        Self {
            guard: ask,
            turn: ask,
            strike: ask,
            readied: ask,
            defence: StandingOrder::WhenItHelps,
        }
    }
}

impl StandingOrders {
    pub fn of(mut self, reaction: Reaction) -> StandingOrder {
        *self.of_mut(reaction)
    }

    pub fn of_mut(&mut self, reaction: Reaction) -> &mut StandingOrder {
        match reaction {
            Reaction::Guard => &mut self.guard,
            Reaction::Turn => &mut self.turn,
            Reaction::Strike | Reaction::Technique(_) => &mut self.strike,
            Reaction::Readied => &mut self.readied,
            Reaction::Defence => &mut self.defence,
        }
    }
}

/// These take the place of the settings in force.
#[derive(Message, Clone)]
pub(super) struct Adopt(Settings);

impl Settings {
    pub fn but(&self, change: impl FnOnce(&mut Self)) -> Adopt {
        let mut changed = self.clone();
        change(&mut changed);
        Adopt(changed)
    }
}

impl Adopt {
    pub fn changes(&self, settings: &Settings) -> bool {
        self.0 != *settings
    }
}

fn adopt(mut requests: MessageReader<Adopt>, mut settings: ResMut<Settings>) {
    if let Some(Adopt(wanted)) = requests.read().last() {
        settings.set_if_neq(wanted.clone());
    }
}

/// Nothing is written until the player changes something, so a damaged file can still be mended.
fn store(
    settings: Res<Settings>,
    mut file: ResMut<SettingsFile>,
    mut notices: MessageWriter<Notice>,
) {
    let fault = if settings.is_added() { file.fault() } else { file.write(&settings).err() };
    notices.write_batch(fault.map(Notice::Warning));
}
