//! Hints and reviews, as sentences.

use crate::{
    ai::{Advice, Reason},
    record::Mistake,
    rules::*,
    text::{Named, say},
};

/// What `marshal` would do in `battle`, and why.
pub(crate) fn hint(battle: &Battle, advice: &Advice) -> String {
    say!(
        "advice-hint",
        deed = orders(battle, &advice.orders),
        reason = reason(battle.level(), advice.reason)
    )
}

/// When a mistake was made and what it cost, what was done, and what was better.
pub(crate) fn mistake(mistake: &Mistake) -> [String; 3] {
    let Mistake { battle, played, better, chances, .. } = mistake;
    let ([best, left], level) = (chances.map(|chance| (100.0 * chance).round()), battle.level());
    [
        say!(
            "review-when",
            round = battle.round().0,
            side = battle.deciding_side().name_in(level),
            best = best,
            left = left
        ),
        say!("review-played", deed = orders(battle, played)),
        say!(
            "review-better",
            deed = orders(battle, &better.orders),
            reason = reason(level, better.reason)
        ),
    ]
}

/// Some orders as one phrase: "have Ana move to D4, then attack Rex with the sabre".
fn orders(battle: &Battle, orders: &[Order]) -> String {
    let (unit, orders) = match orders {
        [Order::Activate(unit), rest @ ..] if !rest.is_empty() => (Some(*unit), rest),
        _ => (battle.decision().and_then(Decision::unit), orders),
    };
    let phrases = orders.iter().map(|order| phrase(battle, order));
    let deed = phrases.reduce(|first, then| say!("order-then", first = first, then = then));
    match (unit, deed.unwrap_or_default()) {
        (Some(unit), deed) => say!("order-by", unit = unit.name_in(battle.level()), deed = deed),
        (None, deed) => deed,
    }
}

fn phrase(battle: &Battle, order: &Order) -> String {
    let level = battle.level();
    let reaction = || match battle.decision() {
        Some(Decision::React(_, reaction)) => reaction.name_in(level),
        _ => String::new(),
    };
    match *order {
        Order::First(side) => say!("order-first", side = side.name_in(level)),
        Order::Activate(unit) => say!("order-activate", unit = unit.name_in(level)),
        Order::Travel(gait, path, facing) => match (gait, path.last(), facing) {
            (_, None, Some(facing)) => say!("order-face", direction = facing.name_in(level)),
            (_, None, None) => say!("order-stay"),
            (Gait::Move, Some(space), _) => say!("order-move", space = space),
            (Gait::Withdraw, Some(space), _) => say!("order-withdraw", space = space),
            (Gait::Sprint, Some(space), _) => say!("order-sprint", space = space),
            (Gait::Mount, Some(space), _) => say!("order-mount", space = space),
            (Gait::Dismount, Some(space), _) => say!("order-dismount", space = space),
            (Gait::Climb, Some(space), _) => say!("order-climb", space = space),
            (Gait::Jump, Some(space), _) => say!("order-jump", space = space),
        },
        Order::Low => say!("order-low"),
        Order::Stand => say!("order-stand"),
        Order::Aim => say!("order-aim"),
        Order::Take(space, _) => say!("order-take", space = space),
        Order::Swap(ally, _) => say!("order-swap", unit = ally.name_in(level)),
        Order::Open(space) => say!("order-open", space = space),
        Order::Shut(space) => say!("order-shut", space = space),
        Order::TakeUp(load) => say!("order-take-up", load = load.name_in(level)),
        Order::Crawl(unit, space) => say!("order-crawl", unit = unit.name_in(level), space = space),
        Order::Drop => say!("order-drop"),
        Order::Attempt(what) => attempt(level, what),
        Order::Reload(_) => say!("order-reload"),
        Order::Ready(_) => say!("order-ready"),
        Order::Release => say!("order-release"),
        Order::Leave => say!("order-leave"),
        Order::End => say!("order-end"),
        Order::React(_) => say!("order-react", reaction = reaction()),
        Order::Decline => say!("order-decline", reaction = reaction()),
        Order::Choose(unit) => say!("order-choose", unit = unit.name_in(level)),
        Order::Answer(answer) => {
            let answers = battle.question().map_or(&[][..], |question| &question.answers);
            say!("order-answer", text = answers.get(usize::from(answer)).map_or("", |it| &it.text))
        }
        Order::Concede => say!("order-concede"),
        Order::Ploy(ploy) => say!("ploy-order", ploy = ploy.name_in(level)),
    }
}

fn attempt(level: &Level, attempt: Attempt) -> String {
    let name = |unit: UnitId| unit.name_in(level);
    match attempt {
        Attempt::Attack(target, Some(gun)) if !level.data.weapon(gun).is_melee() => {
            say!("order-shoot", unit = name(target))
        }
        Attempt::Attack(target, _) => say!("order-attack", unit = name(target)),
        Attempt::Scatter(way, _) => say!("order-scatter", direction = way.name_in(level)),
        Attempt::Manoeuvre(manoeuvre, target, _) => {
            say!("order-manoeuvre", manoeuvre = manoeuvre.name_in(level), unit = name(target))
        }
        Attempt::Escape => say!("order-escape"),
        Attempt::Help(ally, _) => say!("order-help", unit = name(ally)),
        Attempt::Treat(ally) => say!("order-treat", unit = name(ally)),
        Attempt::Shoot(space, _) => say!("order-keg", space = space),
        Attempt::Work(clock) => say!("order-work", clock = clock.name_in(level)),
        Attempt::Use(working, space) => {
            say!("order-use", working = working.name_in(level), space = space)
        }
    }
}

fn reason(level: &Level, reason: Reason) -> String {
    let name = |unit: UnitId| unit.name_in(level);
    let odds = |ways: u8| (f32::from(ways) * 100.0 / 36.0).round();
    match reason {
        Reason::Wins => say!("reason-wins"),
        Reason::Breaks { target, ways, flanks: true } => {
            say!("reason-flanks", unit = name(target), odds = odds(ways))
        }
        Reason::Breaks { target, ways, .. } => {
            say!("reason-breaks", unit = name(target), odds = odds(ways))
        }
        Reason::Harms { target, ways } => {
            say!("reason-harms", unit = name(target), odds = odds(ways))
        }
        Reason::Catches { enemies, ways } => {
            say!("reason-catches", enemies = enemies, odds = odds(ways))
        }
        Reason::Hinders { target } => say!("reason-hinders", unit = name(target)),
        Reason::Marks { ways } => say!("reason-marks", odds = odds(ways)),
        Reason::Errand => say!("reason-errand"),
        Reason::Helps(ally) => say!("reason-helps", unit = name(ally)),
        Reason::Saves(ally) => say!("reason-saves", unit = name(ally)),
        Reason::Ambush => say!("reason-ambush"),
        Reason::Loads => say!("reason-loads"),
        Reason::Shelters { from, in_cover: true } => say!("reason-cover", unit = name(from)),
        Reason::Shelters { from, .. } => say!("reason-safer", unit = name(from)),
        Reason::Threatens(enemy) => say!("reason-threatens", unit = name(enemy)),
        Reason::Closes => say!("reason-closes"),
        Reason::NothingBetter => say!("reason-nothing-better"),
        Reason::Guards => say!("reason-guards"),
        Reason::Faces => say!("reason-faces"),
        Reason::KeepsReaction => say!("reason-keeps-reaction"),
        Reason::Tempo => say!("reason-tempo"),
    }
}
