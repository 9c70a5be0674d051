//! Combatants and mounts, stacked from shared parts and facing north.

use std::sync::LazyLock;

use resvg::tiny_skia::Transform;

use super::{
    canvas::Canvas,
    colour::{Swap, Team},
    dress::Dress,
    sheet::PartSheet,
    sketch::point,
};

static PARTS: LazyLock<PartSheet> = LazyLock::new(|| {
    PartSheet::new(&[
        include_str!("../../assets/art/figures/bodies.svg"),
        include_str!("../../assets/art/figures/dress.svg"),
        include_str!("../../assets/art/figures/mounts.svg"),
        include_str!("../../assets/art/figures/weapons.svg"),
    ])
});

/// How a combatant stands or lies.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Pose {
    Standing,
    Low,
    Down,
    Broken,
}

/// Everything that shows on a combatant. Unknown names are drawn as a common kind.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Figure {
    pub team: Team,
    pub dress: String,
    pub coat: Option<crate::rules::Coat>,
    pub weapon: Option<String>,
    pub sidearm: Option<String>,
    pub armour: bool,
    pub shield: bool,
    pub kite: bool,
    pub mount: Option<String>,
    pub pose: Pose,
}

/// The degrees by which weapons lean aside, so that they do not hide the wedge on the base.
const LEAN: f32 = 22.0;

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Blade,
    Pistol,
    /// A long gun.
    Gun,
    Pole,
}

/// A weapon's part, its grip, and how far it reaches north and south of the hand.
type WeaponPart = (&'static str, Grip, f32, f32);

const WEAPONS: [WeaponPart; 15] = [
    ("sabre", Grip::Blade, 30.0, 6.0),
    ("cutlass", Grip::Blade, 25.0, 6.0),
    ("axe", Grip::Blade, 24.0, 7.0),
    ("mace", Grip::Blade, 24.0, 7.0),
    ("bayonet", Grip::Blade, 21.0, 4.0),
    ("knife", Grip::Blade, 16.0, 5.0),
    ("pike", Grip::Pole, 46.0, 40.0),
    ("halberd", Grip::Pole, 42.0, 36.0),
    ("lance", Grip::Pole, 47.0, 36.0),
    ("pistol", Grip::Pistol, 18.0, 7.0),
    ("boarding_gun", Grip::Gun, 25.0, 13.0),
    ("blunderbuss", Grip::Gun, 28.0, 13.0),
    ("carbine", Grip::Gun, 26.0, 13.0),
    ("musket", Grip::Gun, 32.0, 14.0),
    ("rifle", Grip::Gun, 36.0, 14.0),
];

/// An unknown name such as `duelling_pistol` takes the last known word in it, or else the sabre.
fn weapon(name: &str) -> WeaponPart {
    let known = |word: &str| WEAPONS.into_iter().find(|(part, ..)| *part == word);
    known(name).or_else(|| name.rsplit(['_', '-', ' ']).find_map(known)).unwrap_or(WEAPONS[0])
}

/// The animal's part and its size.
fn mount(name: &str) -> (&'static str, f32) {
    match name {
        "mule" => ("mule", 0.9),
        "warhorse" => ("warhorse", 1.06),
        _ => ("horse", 1.0),
    }
}

/// Red rides greys, so that two riders differ by more than their coats.
const GREY_HORSE: [Swap; 3] = [(0xB06C3C, 0xD4D0CC), (0xCB8B58, 0xF0ECE4), (0x87492E, 0xA29EAE)];

/// A saddle cloth that belongs to neither side.
const PLAIN_CLOTH: [Swap; 2] = [(0x2F74D8, 0x6E7A5A), (0x2A5CB8, 0x55604C)];

/// Paints a saddled mount with no rider.
pub(super) fn paint_mount(canvas: &mut Canvas, name: &str) {
    let (part, size) = mount(name);
    PARTS.stamp_in(canvas, part, Transform::from_scale(size, size), &PLAIN_CLOTH);
}

/// Paints a weapon lying across its space.
pub(super) fn paint_weapon(canvas: &mut Canvas, name: &str) {
    let (part, _, north, south) = weapon(name);
    let length = (46.0 / (north + south)).clamp(0.68, 1.5);
    let place = Transform::from_rotate(50.0)
        .pre_scale(length.max(1.0), length)
        .pre_translate(0.0, (north - south) / 2.0);
    canvas.shadows(|canvas| PARTS.stamp(canvas, part, place.post_translate(1.5, 2.0)));
    PARTS.stamp(canvas, part, place);
}

/// Stamps parts in one figure's colours.
struct FigurePainter<'a> {
    canvas: &'a mut Canvas,
    swaps: Vec<Swap>,
    figure: &'a Figure,
    dress: &'static Dress,
}

impl Figure {
    pub(super) fn paint(&self, canvas: &mut Canvas) {
        let dress = Dress::named(&self.dress);
        let coat = self.coat.filter(|_| self.pose != Pose::Broken);
        let mut swaps = [&super::colour::coat_swaps(coat), dress.swaps()].concat();
        if self.pose == Pose::Broken {
            swaps.extend(self.team.faded_swaps());
        }
        swaps.extend(self.team.swaps());
        if self.team == Team::Red {
            swaps.extend(GREY_HORSE);
        }
        let mut painter = FigurePainter { canvas, swaps, figure: self, dress };
        match (self.pose, &self.mount) {
            (Pose::Down, _) => painter.fallen("body-down", at(0.0, -22.0, 0.0)),
            (Pose::Broken, _) => painter.fallen("body-broken", at(17.0, -23.0, 40.0)),
            (_, Some(name)) => painter.rider(name),
            (Pose::Low, None) => painter.prone(),
            (Pose::Standing, None) => painter.upright(at(0.0, 1.0, 0.0), Some(dress.back)),
        }
    }
}

fn at(x: f32, y: f32, degrees: f32) -> Transform {
    point(x, y).place().pre_rotate(degrees)
}

impl FigurePainter<'_> {
    fn put(&mut self, part: &str, place: Transform) {
        PARTS.stamp_in(self.canvas, part, place, &self.swaps);
    }

    fn fallen(&mut self, body: &str, hat: Transform) {
        self.put(body, Transform::identity());
        if self.figure.armour {
            self.put("backplate", Transform::identity());
        }
        self.put(self.dress.hat(self.figure.team), hat.pre_scale(0.7, 0.7));
    }

    fn rider(&mut self, name: &str) {
        let (part, size) = mount(name);
        self.put(part, Transform::from_scale(size, size));
        self.put("stirrups", Transform::identity());
        self.upright(at(0.0, 4.0, 0.0).pre_scale(0.8, 0.8), None);
    }

    fn prone(&mut self) {
        self.put("body-low", Transform::identity());
        self.upright(at(0.0, -6.0, 0.0).pre_scale(0.84, 0.84), None);
    }

    /// Kite, back, arms, shoulders, weapons, hands, shield and hat, in that order.
    fn upright(&mut self, body: Transform, back: Option<&str>) {
        let main = self.figure.weapon.as_deref().map(weapon);
        let side = self.figure.sidearm.as_deref().map(weapon);
        let left = body.pre_scale(-1.0, 1.0);
        if self.figure.kite {
            self.put("kite", body);
        }
        match main {
            Some((part, Grip::Gun, muzzle, _)) => {
                let body = body.pre_rotate(LEAN);
                self.trunk(body, back, &[("arms-gun", body)]);
                let grip = body.pre_concat(at(10.0, -12.0, -4.0));
                self.put("hand", body.pre_translate(6.0, -24.0));
                if matches!(side, Some(("bayonet", ..))) {
                    self.put("bayonet-fixed", grip.pre_translate(0.0, -muzzle));
                }
                self.put(part, grip);
                self.put("hand", body.pre_translate(12.0, -12.0));
            }
            Some((part, Grip::Pole, ..)) if self.figure.mount.is_none() => {
                let body = body.pre_rotate(LEAN / 2.0);
                self.trunk(body.pre_rotate(24.0), back, &[("arms-pole", body)]);
                self.put(part, body.pre_concat(at(13.0, -23.0, -3.0)));
                self.put("hand", body.pre_translate(12.8, -17.0));
                self.put("hand", body.pre_translate(14.3, 12.0));
            }
            _ => {
                let side = side.filter(|(_, grip, ..)| matches!(grip, Grip::Blade | Grip::Pistol));
                let hands = [(side, left), (main, body)];
                let arms = hands.map(|(held, place)| match held {
                    Some(_) => ("arm-raised", place),
                    None => ("arm-guard", place),
                });
                self.trunk(body, back, &arms);
                for (held, place) in hands {
                    self.hold(held, place);
                }
            }
        }
        if self.figure.shield {
            self.put("targe", body.pre_concat(at(-15.0, -17.0, -32.0)));
        }
        self.put(self.dress.hat(self.figure.team), body);
    }

    fn trunk(&mut self, trunk: Transform, back: Option<&str>, arms: &[(&str, Transform)]) {
        if let Some(back) = back {
            self.put(back, trunk);
        }
        for &(part, place) in arms {
            self.put(part, place);
        }
        self.put("shoulders", trunk);
        if self.figure.armour {
            self.put("cuirass", trunk);
        }
        self.put(self.dress.trim, trunk);
    }

    /// A right hand and what it holds; `place` is mirrored for the left.
    fn hold(&mut self, held: Option<WeaponPart>, place: Transform) {
        let Some((part, grip, ..)) = held else {
            return self.put("hand", place.pre_translate(11.0, -18.0));
        };
        let lean = if grip == Grip::Pole { LEAN / 2.0 } else { LEAN };
        let hand = place.pre_concat(at(16.0, -19.0, lean));
        self.put(part, hand);
        self.put("hand", hand);
    }
}
