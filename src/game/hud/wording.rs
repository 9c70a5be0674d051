//! What the panels call tools, options and ground.

use crate::{
    game::orders::{ActionSlot, Prompt, Tool},
    rules::*,
    text::{self, Named, capitalised, say},
    ui::input::{Control, control_name},
};

/// A slot's label and icon. Going Low and standing share a slot, and it shows whichever applies.
pub(super) fn slot_face(slot: ActionSlot, available: Option<Tool>) -> (String, &'static str) {
    let icon = match slot.key {
        Control::MoveSlot(2) if available == Some(Tool::Other(OrderKind::Stand)) => {
            return (say!("tool-stand"), "do-stand");
        }
        Control::ActionSlot(9) => return (say!("ploy-slot"), "do-more"),
        Control::MoveSlot(0) => "do-move",
        Control::MoveSlot(1) => "do-withdraw",
        Control::MoveSlot(2) => "do-low",
        Control::ActionSlot(1) => "do-shoot",
        Control::ActionSlot(2) => "do-melee",
        Control::ActionSlot(3) => "do-reload",
        Control::ActionSlot(4) => "do-sprint",
        Control::ActionSlot(5) => "do-manoeuvre",
        Control::ActionSlot(6) => "do-ready",
        Control::ActionSlot(7) => "do-help",
        Control::ActionSlot(8) => "do-use",
        _ => "do-more",
    };
    (control_name(slot.key), icon)
}

pub(super) fn decides(prompt: &Prompt) -> String {
    say!("card-decides", side = prompt.side.name_in(prompt.battle.level()))
}

pub(super) fn compass(way: Direction) -> String {
    say!("card-compass", way = way.name())
}

pub(super) fn is_of_the_place(tool: Tool) -> bool {
    use OrderKind::*;
    matches!(tool.kind(), Carry | Lead | Open | Work | Leave | Travel(Gait::Climb | Gait::Jump))
}

/// Why none of a slot's tools can be used.
pub(super) fn why_not(prompt: &Prompt, slot: ActionSlot) -> String {
    if slot == ActionSlot::ploys() {
        return say!("ploy-none");
    }
    let mut reasons: Vec<_> = slot.tools.iter().filter_map(|&tool| prompt.why_not(tool)).collect();
    reasons.dedup();
    // Only the odds and ends are unlike enough to need a reason each.
    reasons.truncate(if [ActionSlot::MOVES[3], ActionSlot::ACTIONS[7]].contains(&slot) {
        reasons.len()
    } else {
        1
    });
    reasons.join("\n")
}

pub(super) fn tool_name(level: &Level, tool: Tool) -> String {
    match tool.kind() {
        OrderKind::Manoeuvre(manoeuvre) => manoeuvre.name_in(level),
        OrderKind::Ploy(kind) => kind.name_in(level),
        OrderKind::Attack if tool == Tool::Shoot => say!("tool-shoot"),
        OrderKind::Attack => say!("tool-melee"),
        OrderKind::Travel(Gait::Withdraw) => say!("tool-withdraw"),
        OrderKind::Travel(Gait::Sprint) => say!("tool-sprint"),
        OrderKind::Travel(Gait::Mount) => say!("tool-mount"),
        OrderKind::Travel(Gait::Dismount) => say!("tool-dismount"),
        OrderKind::Low => say!("tool-low"),
        OrderKind::Stand => say!("tool-stand"),
        OrderKind::Aim => say!("tool-aim"),
        OrderKind::Take => say!("tool-take"),
        OrderKind::Scatter => say!("tool-scatter"),
        OrderKind::Escape => say!("tool-escape"),
        OrderKind::Help => say!("tool-help"),
        OrderKind::Treat => say!("tool-treat"),
        OrderKind::Reload => say!("tool-reload"),
        OrderKind::Ready => say!("tool-ready"),
        OrderKind::Release => say!("tool-release"),
        OrderKind::Travel(Gait::Climb) => say!("tool-climb"),
        OrderKind::Travel(Gait::Jump) => say!("tool-jump"),
        OrderKind::Swap => say!("tool-swap"),
        OrderKind::Open => say!("tool-open"),
        OrderKind::Shut => say!("tool-shut"),
        OrderKind::Carry => say!("tool-carry"),
        OrderKind::Lead => say!("tool-lead"),
        OrderKind::Drop => say!("tool-drop"),
        OrderKind::Shoot => say!("tool-keg"),
        OrderKind::Work => say!("tool-work"),
        OrderKind::Use => say!("tool-use"),
        OrderKind::Leave => say!("tool-leave"),
        OrderKind::Crawl => say!("tool-crawl"),
        OrderKind::End => say!("tool-end"),
        _ => say!("tool-move"),
    }
}

/// What a tool does, and how to use it.
pub(super) fn tool_hint(level: &Level, tool: Tool) -> String {
    match tool.kind() {
        OrderKind::Ploy(kind) => text::ploy_gist(level, kind),
        OrderKind::Attack if tool == Tool::Shoot => say!("hint-shoot"),
        OrderKind::Attack => say!("hint-melee"),
        OrderKind::Travel(Gait::Withdraw) => say!("hint-withdraw"),
        OrderKind::Travel(Gait::Sprint) => say!("hint-sprint"),
        OrderKind::Travel(Gait::Mount) => say!("hint-mount"),
        OrderKind::Travel(Gait::Dismount) => say!("hint-dismount"),
        OrderKind::Manoeuvre(Manoeuvre::Grapple) => say!("hint-grapple"),
        OrderKind::Manoeuvre(Manoeuvre::Pin) => say!("hint-pin"),
        OrderKind::Manoeuvre(Manoeuvre::Shove) => say!("hint-shove"),
        OrderKind::Manoeuvre(Manoeuvre::Disarm) => say!("hint-disarm"),
        OrderKind::Manoeuvre(Manoeuvre::KnockDown) => say!("hint-knock-down"),
        OrderKind::Low => say!("hint-low"),
        OrderKind::Stand => say!("hint-stand"),
        OrderKind::Aim => say!("hint-aim"),
        OrderKind::Take => say!("hint-take"),
        OrderKind::Scatter => say!("hint-scatter"),
        OrderKind::Escape => say!("hint-escape"),
        OrderKind::Help => say!("hint-help"),
        OrderKind::Treat => say!("hint-treat"),
        OrderKind::Reload => say!("hint-reload"),
        OrderKind::Ready => say!("hint-ready"),
        OrderKind::Release => say!("hint-release"),
        OrderKind::Travel(Gait::Climb) => say!("hint-climb"),
        OrderKind::Travel(Gait::Jump) => say!("hint-jump"),
        OrderKind::Swap => say!("hint-swap"),
        OrderKind::Open => say!("hint-open"),
        OrderKind::Shut => say!("hint-shut"),
        OrderKind::Carry => say!("hint-carry"),
        OrderKind::Lead => say!("hint-lead"),
        OrderKind::Drop => say!("hint-drop"),
        OrderKind::Shoot => say!("hint-keg"),
        OrderKind::Work => say!("hint-work"),
        OrderKind::Use => say!("hint-use"),
        OrderKind::Leave => say!("hint-leave"),
        OrderKind::Crawl => say!("hint-crawl"),
        OrderKind::End if level.modules().economy().is_some() => say!("ploy-or-end"),
        OrderKind::End => say!("hint-end"),
        _ => say!("hint-move"),
    }
}

/// What tells an order from the other options.
pub(super) fn option_name(level: &Level, order: &Order) -> String {
    capitalised(&match *order {
        Order::Take(_, Some(weapon))
        | Order::Reload(Some(weapon))
        | Order::React(Some(weapon))
        | Order::Ready(Ready { action: ReadyAction::Attack(Some(weapon)), .. })
        | Order::Attempt(Attempt::Attack(_, Some(weapon)) | Attempt::Shoot(_, Some(weapon))) => {
            weapon.name_in(level)
        }
        Order::Attempt(Attempt::Scatter(way, Some(weapon))) => {
            say!("option-scatter", weapon = weapon.name_in(level), way = compass(way))
        }
        Order::Attempt(Attempt::Manoeuvre(manoeuvre, _, ManoeuvreChoice { item, great })) => {
            let item = item.map(|item| item.name_in(level));
            match (great, manoeuvre) {
                (Some(GreatResult::Throw(to)), _) => {
                    say!("option-throw", item = item.unwrap_or_default(), space = to)
                }
                (Some(GreatResult::Hold), _) => say!("option-hold"),
                (Some(GreatResult::KnockDown), _) => Manoeuvre::KnockDown.name_in(level),
                (None, Manoeuvre::Shove) => say!("option-push"),
                (None, _) => item.unwrap_or_else(|| Manoeuvre::Pin.name_in(level)),
            }
        }
        Order::Ready(Ready { action: ReadyAction::Manoeuvre(manoeuvre), .. }) => {
            manoeuvre.name_in(level)
        }
        Order::Ready(Ready { action, .. }) if !action.is_at_the_enemy() => {
            text::ready_action(level, action)
        }
        Order::Attempt(Attempt::Help(_, setup)) => setup.name_in(level),
        Order::Choose(unit)
        | Order::Crawl(unit, _)
        | Order::Swap(unit, _)
        | Order::Attempt(Attempt::Treat(unit)) => unit.name_in(level),
        Order::Attempt(Attempt::Work(clock)) => clock.name_in(level),
        Order::Attempt(Attempt::Use(working, _)) => working.name_in(level),
        Order::Open(space) | Order::Shut(space) | Order::TakeUp(Load::Mount(space)) => {
            space.to_string()
        }
        Order::TakeUp(load) => load.name_in(level),
        Order::Ploy(Ploy { kind, object: Object::Nothing }) => kind.name_in(level),
        Order::Ploy(ploy) => ploy.object.name_in(level),
        Order::React(None) => Reaction::Guard.name_in(level),
        _ => say!("option-any-attack"),
    })
}

/// What a space does, and what lies in it.
pub(super) fn ground(battle: &Battle, space: Space) -> Vec<String> {
    let (level, tile) = (battle.level(), battle.tile(space));
    let nature = match tile.nature {
        Nature::Open | Nature::Rough | Nature::Fire => None,
        Nature::Wall => Some(say!("ground-wall")),
        Nature::Barricade => Some(say!("ground-barricade")),
        Nature::DeepWater => Some(say!("ground-water")),
        Nature::Drop => Some(say!("ground-drop")),
    };
    let feature = tile.feature.map(|feature| match feature {
        Feature::Door => say!("ground-door"),
        Feature::Keg => say!("ground-keg"),
        Feature::Ladder => say!("ground-ladder"),
        Feature::Rail => say!("ground-rail"),
        Feature::Portcullis => say!("ground-portcullis"),
    });
    let aims = Side::BOTH.into_iter().flat_map(|side| battle.in_play(side));
    let zone =
        aims.filter_map(|(_, objective)| objective.goal.zone()).find(|zone| zone.contains(space));
    let loot = level.all_loot().find(|&(loot, _)| battle.ground().loot(loot).at() == Some(space));
    let task = level
        .clocks()
        .find(|(_, clock)| clock.task.as_ref().is_some_and(|task| task.space == space));
    let facts = [
        battle.trigger_harm().contains(space).then(|| say!("ground-menaced")),
        battle.watched_spaces().any(|it| it == space).then(|| say!("ground-watched")),
        battle
            .flow()
            .momentum_state
            .fuses
            .contains(&Some(space))
            .then(|| say!("meter-fuse", space = space)),
        task.map(|(_, clock)| clock.name.clone()),
        loot.map(|(_, sheet)| sheet.name.clone()),
        zone.map(|zone| zone.name.clone()),
        tile.cost.filter(|cost| cost.0 > 1).map(|cost| say!("ground-cost", cost = cost.0)),
        feature.or(nature),
        tile.harm.map(|harm| say!("stakes-deals", harm = harm.name_in(level))),
        (tile.height.0 > 0).then(|| say!("ground-height", height = tile.height.0)),
        tile.is_smoky().then(|| say!("ground-smoke")),
        battle.ground().mount_at(space).map(|mount| mount.name_in(level)),
    ];
    let lying = battle.ground().weapons.iter().filter(|lying| lying.space == space).take(3);
    facts
        .into_iter()
        .flatten()
        .chain(lying.map(|lying| text::Status::Carries(lying.weapon).name_in(level)))
        .collect()
}
