//! The format of a Technique, in `assets/rules/techniques.ron` and in a level's `rules`.

use super::{HeaderFormat, prelude::*, unit::SKILLS};

const MOST_PARTS: usize = 8;

const fn deeds(all: &'static dyn Choices) -> Kind {
    choice_of("deed", all)
}

const ORDER: Kind = deeds(&DeedKind::ORDERS);
const ROLL: Kind = deeds(&DeedKind::AIMED);
const REACTION: Kind = deeds(&DeedKind::REACTIONS);

record! {
    /// A kind of Technique.
    struct TechniqueFormat as "a Technique" {
        /// The same as for [any entry](scenarios.md#a-levels-own-rules).
        header: HeaderFormat = group(HeaderFormat::RECORD),
        /// One sentence that tells the player what the Technique does. A new Technique needs this
        /// field.
        text: Field<String> = optional(PARAGRAPH),
        /// What the Technique lets its owner do. A new Technique needs this field.
        grants: Field<List<GrantFormat>> = optional(Kind::List(&GrantFormat::KIND, MOST_PARTS)),
        /// The Technique works only while all of these circumstances are true.
        when: Field<List<CircumstanceFormat>> =
            optional(Kind::List(&CircumstanceFormat::KIND, MOST_PARTS)),
        /// The Technique works once in each such period. The default is no limit for `Boost` and
        /// `OnHit`, and `Round` for the other grants. `Allows` is never limited.
        limit: Field<Option<TechniqueLimit>> =
            optional(Kind::OrNone(&choice(&[TechniqueLimit::Round, TechniqueLimit::Battle]))),
        /// The Skill that someone in a campaign needs to learn it, such as `{Firearms: 2}`. Only
        /// the built-in Techniques can be learnt.
        needs: Field<Pairs<Skill, u8>> = optional(Kind::Table(&SKILLS)),
    }
}

forms! {
    /// One thing that a Technique lets its owner do.
    enum GrantFormat as "grant" {
        /// The owner has a standing [permission](scenarios.md#permissions).
        Allows { permission: Field<Permission> = required(choice_of("permission", &Permission::ALL)) },
        /// The owner may give one of these orders besides its Move and its Action. If `after` is
        /// given, the order must directly follow one of those deeds. With `costs_move`, the order
        /// uses the Move. An extra `Move` has only the points that the first Move left over.
        Extra {
            orders: Field<List<DeedKind>> = required(Kind::Several(&ORDER, MOST_PARTS)),
            after: Field<List<DeedKind>> = optional(Kind::Several(&ORDER, MOST_PARTS)),
            costs_move: Field<bool> = optional(Kind::Flag),
        },
        /// These rolls have +1 Effect.
        Boost { on: Field<List<DeedKind>> = required(Kind::Several(&ROLL, MOST_PARTS)) },
        /// The target also suffers or gains the `result`, if an attack hurts it or if another of
        /// these deeds succeeds.
        OnHit {
            on: Field<List<DeedKind>> = required(Kind::Several(&ROLL, MOST_PARTS)),
            result: Field<HitResult> = required(choice_of("result", &[
                HitResult::Push,
                HitResult::Stop,
                HitResult::KnockDown,
                HitResult::Unbalance,
                HitResult::Reload,
                HitResult::KeepTurn,
            ])),
        },
        /// The owner may React to the [cue](scenarios.md#cues) with a melee attack or a shot. A
        /// `free` Reaction needs none and spends none. A `hurried` one has −1 Effect.
        React {
            to: Field<Cue> =
                required(choice_of("cue", &[Cue::Guard, Cue::Approach, Cue::ShotAt, Cue::AllyShoots])),
            with: Field<DeedKind> = required(deeds(&[DeedKind::Melee, DeedKind::Shoot])),
            free: Field<bool> = optional(Kind::Flag),
            hurried: Field<bool> = optional(Kind::Flag),
        },
        /// Taking one of these Reactions does not spend the owner's Reaction.
        KeepsReaction { on: Field<List<DeedKind>> = required(Kind::Several(&REACTION, MOST_PARTS)) },
        /// As the owner's Activation begins, allies within this range regain their Reaction and
        /// stop being Off Balance.
        Rally { range: Field<u8> = required(Kind::Number(1, FARTHEST)) },
    }
}

forms! {
    /// Something that must be true for a Technique to work.
    enum CircumstanceFormat as "circumstance" {
        /// The owner is riding.
        Riding,
        /// The owner is not riding.
        OnFoot,
        /// The owner is in Cover.
        InCover,
        /// The owner holds an enemy.
        Holding,
        /// The owner is not Down, and is in a doorway or has a wall or barricade next to it along
        /// a row or column.
        BackToTheWall,
        /// At most one enemy is Adjacent to the owner.
        OneOnOne,
        /// The owner has just made a Move that ended in this many steps in one direction.
        Run { steps: Field<u8> = required(Kind::Number(1, MOST_POINTS)) },
        /// The owner is within 45° of directly behind the target.
        FromBehind,
        /// The target is riding.
        AgainstRider,
        /// The attack is made with a Reach weapon.
        WithReach,
        /// The attack is made with a firearm that is not long.
        WithPistol,
    }
}
