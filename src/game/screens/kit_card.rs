//! The full card of someone who is pointed at before a battle: on the map, in the list of kinds for
//! hire, or in the camp's roster.

use bevy::{picking::hover::Hovered, prelude::*};

use super::Screen;
use crate::{
    art::{
        Piece, Team,
        likeness::{likeness_of, portrait},
    },
    game::{
        board::{BoardFrame, Pointing, PreviewFigures},
        texture_cache::picture,
    },
    rules::{Kit, Level, Profile, Skill, UnitId, WeaponKind},
    text::{Named, capitalised, say},
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    let is_choosing = in_state(Screen::ForceChoice).or_else(in_state(Screen::Camp));
    app.add_systems(Update, draw.run_if(is_choosing).in_set(FrameSystems::Preview));
}

/// On a button, the card that is shown while it is pointed at.
#[derive(Component, Clone, PartialEq)]
pub(super) struct KitCard {
    name: String,
    face: Piece,
    /// What it is good for, or who it is.
    about: String,
    skills: String,
    /// Each weapon or piece of gear, and each Technique, with what it does.
    gear: Vec<(String, String)>,
    techniques: Vec<(String, String)>,
}

/// On the button whose card is shown while nothing is pointed at.
#[derive(Component)]
pub(super) struct UsualCard;

/// Where the card is shown, on a screen that has no board.
#[derive(Component)]
pub(super) struct CardHolder;

#[derive(Component)]
struct ShownCard(KitCard);

impl KitCard {
    pub fn new(level: &Level, name: &str, face: Piece, about: String, kit: &Kit) -> Self {
        let skills = Skill::ALL.into_iter().filter(|&skill| kit.skills.of(skill).0 > 0);
        let skills = skills.map(|skill| {
            say!("stakes-skill", skill = skill.name_in(level), capability = kit.skills.of(skill).0)
        });
        let weapons = kit.weapons.iter().map(|&it| (it.name_in(level), weapon_use(level, it)));
        let workings = kit.workings.iter().map(|&it| (it.name_in(level), say!("kit-working")));
        let armour = kit.armour.then(|| (say!("muster-armour"), say!("kit-armour")));
        let mount = kit.mount.map(|kind| {
            (kind.name_in(level), say!("kit-mount", points = level.data.mount(kind).points.0))
        });
        let gear = weapons.chain(workings).chain(armour).chain(mount);
        let lent = kit.mount.iter().flat_map(|&kind| &level.data.mount(kind).techniques);
        let techniques = kit.techniques.iter().chain(lent).map(|&it| level.data.technique(it));
        Self {
            name: name.to_owned(),
            face,
            about,
            skills: skills.collect::<Vec<_>>().join(" · "),
            gear: gear.map(|(name, does)| (capitalised(&name), does)).collect(),
            techniques: techniques.map(|it| (it.name.clone(), it.text.clone())).collect(),
        }
    }

    pub fn of_profile(level: &Level, profile: &Profile, team: Team) -> Self {
        Self::new(level, &profile.name, likeness_of(profile, team), good_for(profile), &profile.kit)
    }

    fn of_unit(level: &Level, unit: UnitId) -> Self {
        let sheet = level.sheet(unit);
        let profile = level.data.profiles.iter().find(|profile| profile.name == sheet.profile);
        let about = profile.map(good_for).unwrap_or_default();
        Self::new(level, &sheet.name, portrait(level, unit), about, &sheet.kit)
    }

    fn fill(&self, card: &mut ChildSpawnerCommands) {
        let heading = children![
            text(&self.name, Face::Serif, 24.0, palette::PAPER),
            text(&self.skills, Face::Plain, 12.0, palette::BLUE_LIGHT)
        ];
        card.spawn((
            row(10),
            children![picture(self.face.clone(), 64, Color::WHITE), (spread(1), heading)],
        ));
        if !self.about.is_empty() {
            card.spawn(text(&self.about, Face::Italic, 17.0, palette::PAPER));
        }
        for (entries, colour) in [(&self.gear, palette::PAPER), (&self.techniques, palette::BRASS)]
        {
            for (name, does) in entries {
                let (_, font, ink) = text("", Face::Plain, 12.0, palette::MUTED);
                let does = (TextSpan(format!("  {does}")), font, ink);
                card.spawn((text(name, Face::Strong, 13.0, colour), children![does]));
            }
        }
    }
}

/// Nothing, for a level's own profile.
fn good_for(profile: &Profile) -> String {
    say!("kit-good-for", profile = profile.id)
}

pub(super) fn weapon_use(level: &Level, kind: WeaponKind) -> String {
    let weapon = level.data.weapon(kind);
    let range = match weapon.firearm() {
        Some(gun) => Some(say!("kit-range", normal = gun.normal.0, extended = gun.extended.0)),
        None => weapon.has_reach().then(|| say!("kit-reach")),
    };
    let facts = [
        Some(say!("kit-effect", effect = weapon.effect.name_in(level))),
        range,
        weapon.scatters().then(|| say!("kit-scatters")),
        weapon.guards.then(|| say!("kit-guards")),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

type HoldsTheCard = Or<(With<BoardFrame>, With<CardHolder>)>;

fn draw(
    buttons: Query<(Entity, &KitCard, &Hovered, Has<UsualCard>)>,
    (focus, pointing, figures): (Focus, Res<Pointing>, Option<Res<PreviewFigures>>),
    frame: Single<Entity, HoldsTheCard>,
    old: Option<Single<(Entity, &ShownCard)>>,
    mut commands: Commands,
) {
    let pointed = buttons.iter().find(|it| it.2.get() || focus.button() == Some(it.0));
    let on_the_map = || {
        let (figures, space) = figures.as_ref().zip(pointing.0)?;
        Some(KitCard::of_unit(&figures.level, figures.shown_at(space)?))
    };
    // Over the map, the usual card would hide spaces that the player is choosing among.
    let usual = || buttons.iter().find(|it| it.3 && pointing.0.is_none()).map(|it| it.1.clone());
    let wanted = pointed.map(|it| it.1.clone()).or_else(on_the_map).or_else(usual);
    if old.as_ref().map(|old| &old.1.0) == wanted.as_ref() {
        return;
    }
    old.into_iter().for_each(|old| commands.entity(old.0).despawn());
    let Some(card) = wanted else { return };
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(8),
        right: px(8),
        width: px(340),
        padding: UiRect::all(px(12)),
        ..column(6)
    };
    commands
        .spawn((panel(node), GlobalZIndex(1), ChildOf(*frame)))
        .with_children(|panel| card.fill(panel))
        .insert(ShownCard(card))
        .insert_recursive::<Children>(Pickable::IGNORE);
}
