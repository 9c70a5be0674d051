//! An order as a line of text.

use crate::rules::*;

/// The word that an order of this kind begins with.
pub(crate) fn keyword(kind: OrderKind) -> &'static str {
    match kind {
        OrderKind::First => "first",
        OrderKind::Activate => "activate",
        OrderKind::Travel(Gait::Move) => "move",
        OrderKind::Travel(Gait::Withdraw) => "withdraw",
        OrderKind::Travel(Gait::Sprint) => "sprint",
        OrderKind::Travel(Gait::Mount) => "mount",
        OrderKind::Travel(Gait::Dismount) => "dismount",
        OrderKind::Travel(Gait::Climb) => "climb",
        OrderKind::Travel(Gait::Jump) => "jump",
        OrderKind::Swap => "swap",
        OrderKind::Open => "open",
        OrderKind::Shut => "shut",
        OrderKind::Carry => "carry",
        OrderKind::Lead => "lead",
        OrderKind::Drop => "drop",
        OrderKind::Shoot => "shoot",
        OrderKind::Work => "work",
        OrderKind::Use => "use",
        OrderKind::Leave => "leave",
        OrderKind::Crawl => "crawl",
        OrderKind::Concede => "concede",
        OrderKind::Answer => "answer",
        OrderKind::Low => "low",
        OrderKind::Stand => "stand",
        OrderKind::Aim => "aim",
        OrderKind::Take => "take",
        OrderKind::Attack => "attack",
        OrderKind::Scatter => "scatter",
        OrderKind::Manoeuvre(Manoeuvre::Grapple) => "grapple",
        OrderKind::Manoeuvre(Manoeuvre::Pin) => "pin",
        OrderKind::Manoeuvre(Manoeuvre::Shove) => "shove",
        OrderKind::Manoeuvre(Manoeuvre::Disarm) => "disarm",
        OrderKind::Manoeuvre(Manoeuvre::KnockDown) => "knockdown",
        OrderKind::Escape => "escape",
        OrderKind::Help => "help",
        OrderKind::Treat => "treat",
        OrderKind::Reload => "reload",
        OrderKind::Ready => "ready",
        OrderKind::Release => "release",
        OrderKind::End => "end",
        OrderKind::React => "react",
        OrderKind::Decline => "decline",
        OrderKind::Choose => "choose",
        OrderKind::Ploy(kind) => kind.id(),
    }
}

pub(super) fn setup_word(setup: Setup) -> &'static str {
    match setup {
        Setup::Effect => "effect",
        Setup::Risk => "risk",
    }
}

/// What `carry` or `lead` calls it.
pub(super) fn load_id(level: &Level, load: Load) -> String {
    match load {
        Load::Loot(loot) => level.loot(loot).id.clone(),
        Load::Body(unit) | Load::Follower(unit) => level.unit_id(unit).to_owned(),
        Load::Mount(space) => format!("mount {space}"),
    }
}

/// `order` in the notation that [`super::read_order`] reads.
pub fn write_order(level: &Level, order: &Order) -> String {
    let named = |weapon: Option<WeaponKind>| {
        weapon.map_or_else(String::new, |kind| format!(" {}", level.data.weapon(kind).id))
    };
    let with = |weapon: Option<WeaponKind>| {
        weapon.map_or_else(String::new, |_| format!(" with{}", named(weapon)))
    };
    let id = |unit| level.unit_id(unit);
    let rest = match *order {
        Order::First(side) => format!(" {}", level.side_id(side)),
        Order::Activate(unit) | Order::Choose(unit) | Order::Attempt(Attempt::Treat(unit)) => {
            format!(" {}", id(unit))
        }
        Order::Travel(_, path, face) => {
            let spaces = path.iter().map(|space| format!(" {space}"));
            spaces.chain(face.map(|facing| format!(" face {facing}"))).collect()
        }
        Order::Take(space, weapon) => format!(" {space}{}", named(weapon)),
        Order::Attempt(Attempt::Attack(unit, weapon)) => format!(" {}{}", id(unit), with(weapon)),
        Order::Attempt(Attempt::Scatter(direction, weapon)) => {
            format!(" {direction}{}", with(weapon))
        }
        Order::Attempt(Attempt::Manoeuvre(_, unit, choice)) => {
            let item = match choice.item {
                Some(HeldItem::Weapon(weapon)) => named(Some(weapon)),
                Some(HeldItem::Loot) => " loot".to_owned(),
                Some(HeldItem::Shield) => " shield".to_owned(),
                None => String::new(),
            };
            match choice.great {
                Some(GreatResult::KnockDown) => format!(" {} down", id(unit)),
                Some(GreatResult::Hold) => format!(" {} hold", id(unit)),
                Some(GreatResult::Throw(to)) => format!(" {}{item} throw {to}", id(unit)),
                None => format!(" {}{item}", id(unit)),
            }
        }
        Order::Answer(answer) => format!(" {}", u16::from(answer) + 1),
        Order::Crawl(unit, to) => format!(" {} {to}", id(unit)),
        Order::Attempt(Attempt::Help(unit, setup)) => {
            format!(" {} {}", id(unit), setup_word(setup))
        }
        Order::Swap(ally, face) => format!(
            " {}{}",
            id(ally),
            face.map(|facing| format!(" face {facing}")).unwrap_or_default()
        ),
        Order::Open(space) | Order::Shut(space) => format!(" {space}"),
        Order::TakeUp(load) => format!(" {}", load_id(level, load)),
        Order::Attempt(Attempt::Shoot(keg, weapon)) => format!(" {keg}{}", with(weapon)),
        Order::Attempt(Attempt::Work(clock)) => format!(" {}", level.clock(clock).id),
        Order::Attempt(Attempt::Use(working, centre)) => {
            format!(" {} {centre}", level.data.working(working).id)
        }
        Order::Ploy(ploy) if ploy.kind.needs().is_an_answer() => {
            return format!("react {}", ploy.kind.id());
        }
        Order::Ploy(ploy) => return write_ploy(level, ploy),
        Order::Reload(weapon) => named(weapon),
        Order::React(weapon) => with(weapon),
        Order::Ready(ready) => {
            let action = match ready.action {
                ReadyAction::Attack(weapon) => format!("attack{}", with(weapon)),
                ReadyAction::Manoeuvre(manoeuvre) => {
                    keyword(OrderKind::Manoeuvre(manoeuvre)).to_owned()
                }
                ReadyAction::Use(working, None) => {
                    format!("use {}", level.data.working(working).id)
                }
                // The rest name no enemy.
                action => write_order(level, &action.order(UnitId(0), Space::default())),
            };
            match ready.trigger {
                Trigger::Within(distance) => format!(" {action} when within {}", distance.0),
                Trigger::Attacked => format!(" {action} when attacked"),
                Trigger::Enters(one, other) if one == other => {
                    format!(" {action} when enters {one}")
                }
                Trigger::Enters(one, other) => format!(" {action} when enters {one}:{other}"),
                Trigger::AllyFalls => format!(" {action} when ally falls"),
            }
        }
        Order::Low
        | Order::Stand
        | Order::Aim
        | Order::Attempt(Attempt::Escape)
        | Order::Drop
        | Order::Leave
        | Order::Concede
        | Order::Release
        | Order::End
        | Order::Decline => String::new(),
    };
    format!("{}{rest}", keyword(order.kind()))
}

/// Its word, and what it names.
pub(super) fn write_ploy(level: &Level, Ploy { kind, object }: Ploy) -> String {
    match object {
        Object::Nothing => kind.id().to_owned(),
        Object::Unit(unit) => format!("{} {}", kind.id(), level.unit_id(unit)),
        Object::Space(space) => format!("{} {space}", kind.id()),
        Object::Weapon(weapon) => format!("{} {}", kind.id(), level.data.weapon(weapon).id),
        Object::Gear(unit, gear) => {
            format!("{} {} {}", kind.id(), level.unit_id(unit), gear_id(level, gear))
                .trim_end()
                .to_owned()
        }
        Object::Blow(unit, weapon) => {
            reworded(level, kind, Order::Attempt(Attempt::Attack(unit, weapon)))
        }
        Object::Ready(ready) => reworded(level, kind, Order::Ready(ready)),
    }
}

pub(super) fn write_lasting(level: &Level, Lasting { rule, target }: Lasting) -> String {
    target.map_or(rule.id().to_owned(), |unit| format!("{} {}", rule.id(), level.unit_id(unit)))
}

/// One of the core's orders, with a ploy's word for its first.
fn reworded(level: &Level, kind: PloyKind, order: Order) -> String {
    write_order(level, &order).replacen(keyword(order.kind()), kind.id(), 1)
}

pub(super) fn gear_id(level: &Level, gear: Gear) -> String {
    match gear {
        Gear::Weapon(None) => String::new(),
        Gear::Weapon(Some(kind)) => format!("weapon {}", level.data.weapon(kind).id),
        Gear::Shield => "shield".to_owned(),
        Gear::Armour => "armour".to_owned(),
    }
}
