//! The stakes are the truth, in random battles with every allowed set of modules.

use proptest::prelude::*;
use ramrod::{ai::Grade, notation::write_order, rules::*};

use crate::sketch::{BATTLES, seeded, sketches, step};

proptest! {
    #![proptest_config(seeded(BATTLES))]

    #[test]
    fn the_stakes_equal_all_the_rolls(sketch in sketches()) {
        sketch.play(Grade::Random, |battle, order| {
            let preview = battle.preview(order).unwrap();
            // After another roll, nothing is certain. The property below follows those.
            let is_first = |it: &Forecast| first_roll(&preview).is_none_or(|deed| deed == it.stakes.deed);
            if let Some(forecast) = preview.forecast.as_ref().filter(|it| is_first(it)) {
                check_every_roll(battle, order, forecast);
            }
        });
    }

    #[test]
    fn every_harm_reaction_and_roll_that_follows_an_order_was_in_its_stakes_or_perils(sketch in sketches()) {
        let mut seed = sketch.seed;
        sketch.play(Grade::Random, |battle, order| {
            if matches!(battle.decision(), Some(Decision::Act(_))) {
                let shown = Shown::by(&battle.preview(order).unwrap());
                for reacts in [false, true] {
                    seed = seed.wrapping_add(1);
                    shown.check(battle, order, reacts, &mut Dice::seeded(seed));
                }
            }
        });
    }
}

#[test]
fn a_volley_that_may_follow_a_shot_comes_with_the_defences_against_it() {
    let text = r#"(version: 1, name: "t", initiative: First("blue"), modules: [Strain], map: ["......", "......"], sides: [
        (id: "blue", units: [
            (id: "ana", at: "A1", facing: E, weapons: ["musket"]),
            (id: "ben", at: "A2", facing: E, weapons: ["musket"], techniques: [Volley]),
        ]),
        (id: "red", units: [(id: "rex", at: "F1", facing: W, weapons: ["sabre"])]),
    ])"#;
    let script = "activate ana\nstakes attack rex\n";
    let (_folder, file) = crate::scratch_file("volley.ron", text);
    let ran = crate::ramrod(&["run", &file], script);
    let (_, afterwards) = ran.out.split_once("Ben may take a Volley").unwrap();
    assert!(afterwards.contains("Rex may answer with Resist"), "{}", ran.out);
}

fn first_roll(preview: &Preview) -> Option<Deed> {
    preview.perils.iter().find_map(|peril| match peril.kind {
        PerilKind::Roll(_, deed) => Some(deed),
        _ => None,
    })
}

fn check_every_roll(battle: &Battle, order: &Order, forecast: &Forecast) {
    let written = write_order(battle.level(), order);
    let Throw { best_of_three, rerolls, .. } = forecast.stakes.throw;
    let count = 2 + u32::from(best_of_three) + u32::from(rerolls);
    let throws = 6_u32.pow(count);

    // Two sets of rolls may go alike with one answer, and differ with another.
    let mut tallies: Vec<(&Outcome, u32, u32)> = Vec::new();
    for outcome in &forecast.outcomes {
        let is_alike = |it: &Outcome| {
            (it.band, it.answer, foreseeable(&it.events))
                == (outcome.band, outcome.answer, foreseeable(&outcome.events))
        };
        match tallies.iter_mut().find(|(known, ..)| is_alike(known)) {
            Some((_, ways, _)) => *ways += u32::from(outcome.ways),
            None => tallies.push((outcome, outcome.ways.into(), 0)),
        }
    }

    for throw in 0..throws {
        let pips = (0..count).map(|place| 1 + throw / 6_u32.pow(place) % 6);
        let dice = pips.map(|pips| Die::new(pips as u8).unwrap());
        let (rolled, roll, at_once) = play_roll(battle, order, dice);
        assert_eq!(terms(&roll.stakes), terms(&forecast.stakes), "{written}");
        for answer in answers(&rolled, &at_once) {
            let events = [at_once.clone(), play_on(&rolled, answer)].concat();
            let is_cut = foreseeable(&events).len() < events.len();
            let events = foreseeable(&events);
            let fitting = tallies.iter_mut().filter(|(outcome, ..)| {
                (outcome.band, outcome.answer) == (roll.band(), answer)
                    && (events.starts_with(&outcome.events)
                        || is_cut && outcome.events.starts_with(events))
            });
            let Some((outcome, _, seen)) =
                fitting.min_by_key(|it| it.0.events.len().abs_diff(events.len()))
            else {
                let foretold = forecast.outcomes.iter().filter(|it| it.band == roll.band());
                let foretold = Vec::from_iter(foretold.map(|it| (it.answer, &it.events)));
                panic!("`{written}` and {answer:?} gave {events:?}, not one of {foretold:?}")
            };
            *seen += 1;
            // The order goes on after a Reaction's roll, and a ride after its riding roll.
            let goes_on = !matches!(battle.decision(), Some(Decision::Act(_)))
                || roll.stakes.deed == Deed::Riding;
            let more = events.get(outcome.events.len());
            assert!(goes_on || more.is_none_or(is_past_the_order), "`{written}`: {more:?}");
        }
    }
    for (outcome, ways, seen) in tallies {
        // With a third die, each number of ways is the nearest whole.
        let slack = if count > 2 { throws } else { 0 };
        assert!(
            (seen * 36).abs_diff(ways * throws) <= slack,
            "`{written}`: {seen} for {ways}, {:?}",
            outcome.events
        );
    }
}

/// Gives `order`, declines what interrupts it, and returns its roll of `faces` with what follows.
fn play_roll(
    battle: &Battle,
    order: &Order,
    faces: impl Iterator<Item = Die>,
) -> (Battle, Roll, Vec<Event>) {
    let (mut battle, mut dice) = (battle.clone(), Dice::seeded(0));
    dice.script(faces);
    let mut order = *order;
    loop {
        let mut events = step(&mut battle, &order, &mut dice).1.into_iter();
        if let Some(Event::Rolled(roll)) = events.find(|event| matches!(event, Event::Rolled(_))) {
            return (battle, roll, events.collect());
        }
        let is_interrupted = matches!(battle.decision(), Some(Decision::React(..)));
        assert!(is_interrupted, "the forecast roll never came");
        order = Order::Decline;
    }
}

/// The decisions that the stakes tell apart, once the dice have fallen.
fn answers(rolled: &Battle, so_far: &[Event]) -> Vec<Option<Order>> {
    match rolled.decision() {
        _ if so_far.iter().any(|it| matches!(it, Event::Staked(_))) => vec![None],
        Some(Decision::React(_, Reaction::Guard)) => {
            vec![Some(Order::Decline), Some(Order::React(None))]
        }
        Some(Decision::Choose(_)) => rolled.legal().into_iter().map(Some).collect(),
        _ => vec![None],
    }
}

/// What follows `answer`, if no one else Reacts.
fn play_on(battle: &Battle, answer: Option<Order>) -> Vec<Event> {
    let (mut battle, mut dice) = (battle.clone(), Dice::seeded(0));
    let mut events = answer.map_or(Vec::new(), |it| step(&mut battle, &it, &mut dice).1);
    while let Some(Decision::React(..)) = battle.decision() {
        events.extend(step(&mut battle, &Order::Decline, &mut dice).1);
    }
    events
}

fn terms(stakes: &Stakes) -> impl PartialEq + std::fmt::Debug {
    let Stakes { roller, deed, effect, danger, setup, modifiers, throw, style, .. } = *stakes;
    (roller, deed, stakes.bonus(), effect, danger, setup, modifiers, throw, style)
}

/// Those before a further roll, or something secret: reinforcements, or a question. A sketch clears a
/// flag just before it asks one.
fn foreseeable(events: &[Event]) -> &[Event] {
    let next = events.iter().position(|it| {
        matches!(
            it,
            Event::Staked(_) | Event::Reinforced { .. } | Event::FlagChanged { is_set: false, .. }
        )
    });
    &events[..next.unwrap_or(events.len())]
}

/// Whether `event` begins what the level or the round does, and not the order. Each trigger of a
/// sketch begins with a line of story.
fn is_past_the_order(event: &Event) -> bool {
    use Event::*;
    matches!(
        event,
        ActivationEnded { .. } | Ended(_) | Story(_) | ObjectiveMet { .. } | MoraleBroke(_)
    )
}

/// Everything that the stakes and perils of one order mention.
#[derive(Debug, Default)]
struct Shown {
    harms: Vec<(UnitId, Harm, HarmSource)>,
    reactors: Vec<UnitId>,
    rolls: Vec<(UnitId, Deed)>,
}

impl Shown {
    fn by(preview: &Preview) -> Self {
        let mut shown = Self::default();
        shown.add(preview.certain_events(), &preview.perils);
        preview.forecast.iter().for_each(|forecast| shown.add_roll(forecast));
        shown
    }

    fn add<'a>(&mut self, events: impl IntoIterator<Item = &'a Event>, perils: &[Peril]) {
        for event in events {
            match *event {
                Event::Harmed { unit, harm, source, .. } => self.harms.push((unit, harm, source)),
                Event::Reacted { unit, .. } => self.reactors.push(unit),
                _ => {}
            }
        }
        for peril in perils {
            if !matches!(peril.kind, PerilKind::Roll(..)) {
                self.reactors.push(peril.by());
            }
            // A bodyguard's answer is a roll of its own.
            if let PerilKind::Defence(unit, kind) = peril.kind {
                self.rolls.push((unit, Deed::Ploy(Ploy { kind, object: Object::Nothing })));
            }
            peril.forecast.iter().for_each(|forecast| self.add_roll(forecast));
        }
    }

    fn add_roll(&mut self, forecast: &Forecast) {
        self.rolls.push((forecast.stakes.roller, forecast.stakes.deed));
        forecast.outcomes.iter().for_each(|outcome| self.add(&outcome.events, &outcome.perils));
    }

    /// Plays `order` out. Each peril supposes that those before it came to nothing, so the check
    /// ends with the first that comes to something: once a second roll is staked, or a Reaction
    /// that brings no roll is taken.
    fn check(&self, battle: &Battle, order: &Order, reacts: bool, dice: &mut Dice) {
        let (written, mut battle) = (write_order(battle.level(), order), battle.clone());
        let (mut order, mut has_rolled, mut has_reacted) = (*order, false, false);
        let actor = battle.decision().and_then(Decision::unit);
        let (before, side, mut is_own_roll) = (battle.clone(), battle.deciding_side(), true);
        loop {
            for event in step(&mut battle, &order, dice).1 {
                let was_shown = match event {
                    _ if is_past_the_order(&event) => return,
                    Event::Harmed { unit, harm, source, .. } => {
                        self.harms.contains(&(unit, harm, source))
                    }
                    Event::Offered { .. } | Event::Staked(_) if has_rolled && !is_own_roll => {
                        return;
                    }
                    // A choice of one's own is no peril.
                    Event::Offered { unit, .. } => {
                        before.side_of(unit) == side || self.reactors.contains(&unit)
                    }
                    Event::Staked(Stakes { roller, deed, .. }) => {
                        is_own_roll = !has_rolled && Some(roller) == actor && deed != Deed::Riding;
                        self.rolls.contains(&(roller, deed))
                    }
                    Event::Rolled(_) => {
                        has_rolled = true;
                        true
                    }
                    Event::Reacted { reaction: Reaction::Turn, .. } => return,
                    _ => true,
                };
                assert!(was_shown, "`{written}` brought {event:?}, but showed {self:?}");
            }
            order = match battle.decision() {
                Some(Decision::React(..)) if reacts && !has_reacted => {
                    has_reacted = true;
                    let answer = battle.legal().into_iter().find(|&it| it != Order::Decline);
                    answer.expect("a Reaction that is offered can be taken")
                }
                Some(Decision::React(..)) => Order::Decline,
                Some(Decision::Choose(_)) => battle.legal()[0],
                _ => return,
            };
        }
    }
}
