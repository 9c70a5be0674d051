//! Random edits never panic, never leave text that cannot be opened, and can all be undone.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::rules::{Battle, Direction, Height, Side};

const TYPED: [&str; 12] = [
    "",
    "3",
    "B2",
    "ZZ99:A1",
    "lane",
    "é\"\\",
    "None",
    "[]",
    "()",
    "Some([1, (a: 2)])",
    "X(1, 2, 3, 4, 5)",
    "{'#': \"x\"}",
];

struct Monkey(Xoshiro256PlusPlus);

impl Monkey {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count.max(1)
    }

    fn any<T: Clone>(&mut self, all: &[T]) -> EditResult<T> {
        all.get(self.below(all.len())).cloned().ok_or(EditError::Astray)
    }

    fn edit(&mut self, text: &mut LevelDocument) -> EditResult {
        let spaces: Vec<_> = text.map().spaces().collect();
        let (space, flip) = (self.any(&spaces)?, self.any(&Flip::ALL)?);
        let block = SpaceBlock::between(space, self.any(&spaces)?);
        let entries: Vec<_> = text
            .entries()
            .into_iter()
            .map(|it| it.node_path)
            .chain([NodePath::default()])
            .collect();
        let entry = self.any(&entries)?;
        let field = self.any(&text.form(&entry))?.node_path;
        let inks = [
            Ink::Terrain(self.any(&['#', '~', '.', 'k'])?),
            Ink::Height(Height(3)),
            Ink::Surface(Some("sand".into())),
        ];
        let stamps = [
            Stamp::Unit(None, "lancer".into()),
            Stamp::Prop("cart"),
            Stamp::Loot("sack"),
            Stamp::Mount("mule".into()),
        ];
        let mut margin = || self.below(5) as i32 - 2;
        let margins = Margins { north: margin(), east: margin(), south: margin(), west: margin() };
        match self.below(16) {
            0 => text.paint(&self.any(&inks)?, &block.spaces().collect()),
            1 => text.place(&self.any(&stamps)?, space, Direction::SW).map(drop),
            2 => text.pick(&field, space),
            3 => text.delete(&[entry]),
            4 => text.resize(margins),
            5 => text.flip(block, flip),
            6 => text.mirror(block, flip),
            7 => text.paste(text.copy(block), self.any(&spaces)?),
            8 => text.transfer(&entry, &NodePath::to_units(Some(Side::Second))).map(drop),
            9 => text.leave_out(&field),
            10 => text.strike(&field, 0),
            11 => text.add_entry(&entry.parent().unwrap_or_default()).map(drop),
            12 | 13 => text.choose(&field, &self.any(&text.choices(&field))?.1),
            _ => text.type_in(&field, self.any(&TYPED)?),
        }
    }
}

#[test]
fn random_edits_leave_a_level_that_can_be_shown_and_restored() {
    let rounds = std::env::var("RAMROD_FUZZ").ok().and_then(|it| it.parse().ok()).unwrap_or(16);
    let (levels, mut made): (Vec<_>, _) = (built_in().chain([open(YARD)]).collect(), 0);
    for (seed, first) in (0..rounds).zip(levels.iter().cycle()) {
        let (mut monkey, mut history) =
            (Monkey(Xoshiro256PlusPlus::seed_from_u64(seed)), History::default());
        let mut text = first.clone();
        for _ in 0..40 {
            let Ok((edited, ())) = text.edited(|text| monkey.edit(text)) else { continue };
            made += u64::from(edited.text() != text.text());
            history.note(text.text(), edited.text());
            text = open(edited.text());
            let battle = Battle::new(Arc::clone(text.level()));
            text.level().units().take(1).for_each(|unit| drop(battle.danger_from(unit)));
            let problems = level::proofread(text.source()).map_or_else(|errors| errors, |it| it.1);
            problems.findings().iter().take(3).for_each(|it| drop(text.place_of(it.span.start)));
        }
        let undone = std::iter::successors(Some(text.text().to_owned()), |now| history.undo(now));
        assert_eq!(undone.last().as_deref(), Some(first.text()), "seed {seed}");
    }
    assert!(made > 15 * rounds, "only {made} edits were made");
}
