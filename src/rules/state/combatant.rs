//! A combatant's changing state. Each part is a small `Copy` component, so that the ECS and a
//! search can hold the very same values.

use bevy_app::App;
use bevy_ecs::{prelude::*, query::QueryData};
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use crate::rules::{
    Allegiance, Altered, Arms, Burden, Condition, Crawled, Direction, Hold, InForce, MountKind,
    Presence, Ready, Setup, Space, SpentTechniques, Stance, Steed, Strain, Tail, Used,
};

/// A combatant's place in level order.
#[derive(
    Component,
    Reflect,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
)]
#[reflect(Component)]
pub struct UnitId(pub(crate) u16);

impl UnitId {
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The way that a combatant faces.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct Facing(pub Direction);

/// Whether it is in Cover.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct Cover(pub bool);

/// Whether its Reaction is still unspent this round, even if it cannot be used.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct ReactionAvailable(pub bool);

/// Whether it is barred from Reaction Strikes and Readied Actions.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct OffBalance(pub bool);

/// Whether it has left an opening.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct Exposed(pub bool);

/// The segments marked on its clock, if it is dying.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct Unstable(pub Option<u8>);

/// What it rides.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct Mounted(pub Option<MountKind>);

/// The Action that it holds Ready.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct Readied(pub Option<Ready>);

/// The Setup that an ally's Help has given it.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct Helped(pub Option<Setup>);

/// How many Activations it may still begin this round.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct ActivationsLeft(pub u8);

/// Lists the parts once, so that the bundle and the query over it cannot drift apart.
macro_rules! combatant {
    ($($field:ident: $part:ident,)*) => {
        /// Everything about one combatant that play can change.
        #[derive(Bundle, Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Combatant {
            $(#[doc = concat!("See [`", stringify!($part), "`].")] pub $field: $part,)*
        }

        impl Combatant {
            /// Lets inspectors and scripts find the components by name.
            pub(crate) fn register_types(app: &mut App) {
                app.register_type::<UnitId>()$(.register_type::<$part>())*;
            }
        }

        /// A [`Combatant`] as it lives in the ECS.
        #[derive(QueryData)]
        #[query_data(mutable)]
        pub(crate) struct CombatantParts {
            $($field: &'static mut $part,)*
        }

        impl CombatantPartsReadOnlyItem<'_, '_> {
            pub(crate) fn gather(&self) -> Combatant {
                Combatant { $($field: *self.$field,)* }
            }
        }

        impl CombatantPartsItem<'_, '_> {
            /// Touches only the parts that differ, so that change detection stays true.
            pub(crate) fn write_back(&mut self, combatant: &Combatant) {
                $(self.$field.set_if_neq(combatant.$field);)*
            }
        }
    };
}

combatant! {
    space: Space,
    facing: Facing,
    condition: Condition,
    unstable: Unstable,
    stance: Stance,
    cover: Cover,
    reaction: ReactionAvailable,
    off_balance: OffBalance,
    exposed: Exposed,
    hold: Hold,
    mount: Mounted,
    readied: Readied,
    setup: Helped,
    arms: Arms,
    activations: ActivationsLeft,
    presence: Presence,
    burden: Burden,
    used: Used,
    strain: Strain,
    in_force: InForce,
    steed: Steed,
    tail: Tail,
    crawled: Crawled,
    spent_techniques: SpentTechniques,
allegiance: Allegiance,
altered: Altered,
}

impl Combatant {
    /// Unhurt, unarmed and on foot.
    pub(crate) fn new(space: Space, facing: Direction) -> Self {
        Self {
            space,
            facing: Facing(facing),
            condition: Condition::Unhurt,
            unstable: Unstable(None),
            stance: Stance::Standing,
            cover: Cover(false),
            reaction: ReactionAvailable(true),
            off_balance: OffBalance(false),
            exposed: Exposed(false),
            hold: Hold::Free,
            mount: Mounted(None),
            readied: Readied(None),
            setup: Helped(None),
            arms: Arms::default(),
            activations: ActivationsLeft(0),
            presence: Presence::Present,
            burden: Burden(None),
            used: Used::default(),
            strain: Strain(0),
            in_force: InForce::default(),
            steed: Steed::default(),
            tail: Tail(None),
            crawled: Crawled(false),
            spent_techniques: SpentTechniques::default(),
            allegiance: Allegiance(None),
            altered: Altered::default(),
        }
    }

    /// Where it is, if it is on the board. The Dead are not.
    pub fn at(&self) -> Option<Space> {
        (self.condition != Condition::Dead && self.presence == Presence::Present)
            .then_some(self.space)
    }

    /// On the board, and neither Broken nor Dead (rule 1.5).
    pub fn is_able(&self) -> bool {
        !self.has_fallen() && self.presence == Presence::Present
    }

    /// Broken or Dead.
    pub(crate) fn has_fallen(&self) -> bool {
        self.condition >= Condition::Broken
    }

    /// Not able, or Pinned (rule 1.5).
    pub fn is_helpless(&self) -> bool {
        !self.is_able() || matches!(self.hold, Hold::Pinned(_))
    }

    pub(crate) fn is_rider(&self) -> bool {
        self.mount.0.is_some()
    }

    /// Able, with an Activation left this round.
    pub(crate) fn can_activate(&self) -> bool {
        self.is_able() && self.activations.0 > 0
    }
}
