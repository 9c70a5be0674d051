//! The format of a campaign.

use super::{
    Conditions, FaceFormat, KitFormat, UnitFormat, faction::FACTIONS, prelude::*, story::CONDITIONS,
};

const PEOPLE: Kind = Kind::List(&Kind::Record(PersonFormat::RECORD), MOST_PEOPLE);
const SCENE: FieldSpec = optional(Kind::List(&Kind::Record(LineFormat::RECORD), 32));
const SEQUEL: FieldSpec = optional(Kind::Record(SequelFormat::RECORD));
const STORES: FieldSpec = optional(Kind::List(&GEAR, 64));
const FACTS: FieldSpec = optional(Kind::Several(&unlisted("person or flag"), MOST_NAMED));
const NEXT: FieldSpec = optional(unlisted("battle"));

record! {
    /// A campaign file.
    struct CampaignFormat as "a campaign" {
        /// The version of the format.
        version: Field<i64> = required(Kind::Number(VERSION, VERSION)),
        /// The title. This field is what marks the file as a campaign.
        campaign: Field<String> = required(NAME),
        /// The text shown when a player is choosing a campaign.
        description: Field<String> = optional(PARAGRAPH),
        /// The [factions](factions.md) that the company, the camp and every level of the campaign use.
        factions: Field<List<String>> = FACTIONS,
        /// The number of the last day. The campaign starts on day 1.
        days: Field<u16> = required(Kind::Number(1, MOST_DAYS)),
        /// How many days it costs to try a lost battle again. The default is 0.
        retry_days: Field<u16> = optional(Kind::Number(0, MOST_DAYS)),
        /// The [people](campaign-format.md#people) in the company at the start.
        company: Field<List<PersonFormat>> = required(PEOPLE),
        /// The people who may join later. They count towards the limit on `company`.
        recruits: Field<List<PersonFormat>> = optional(PEOPLE).counted_later(),
        /// The faces of those who [speak](campaign-format.md#speakers) from outside the company.
        speakers: Field<List<SpeakerFormat>> =
            optional(Kind::List(&Kind::Record(SpeakerFormat::RECORD), MOST_PEOPLE)),
        /// The spare gear that the company starts with: weapons, Workings, mounts and `"armour"`.
        stores: Field<List<String>> = STORES,
        /// The chapters. Each has a `name` and a list of [`battles`](campaign-format.md#battles). A
        /// chapter counts as one Session for [Workings](campaign.md#gear).
        chapters: Field<List<ChapterFormat>> =
            required(Kind::List(&Kind::Record(ChapterFormat::RECORD), 16)),
        /// The closing [scene](campaign-format.md#scenes) of a campaign that is won.
        victory: Field<List<LineFormat>> = SCENE,
        /// The closing scene of a campaign that is lost.
        defeat: Field<List<LineFormat>> = SCENE,
    }
}

record! {
    /// Someone who is in the company, or may join it.
    struct PersonFormat as "a person" {
        /// The name that orders and scenes use for the person.
        id: Field<String> = required(Kind::Id),
        /// The name that players see. The default is the id with a capital letter.
        name: Field<String> = optional(NAME),
        /// A few words on who the person is.
        about: Field<String> = optional(PARAGRAPH),
        /// The text shown if the person dies.
        epitaph: Field<String> = optional(PARAGRAPH),
        /// `true` for a recruit who joins whenever deaths have left the company smaller than it was
        /// at the start, or when the player [sends for one](campaign.md#volunteers). Volunteers join
        /// in the order listed.
        volunteer: Field<bool> = optional(Kind::Flag),
        /// `true` for a [hero](campaign-format.md#heroes) whose death loses the campaign.
        must_live: Field<bool> = optional(Kind::Flag),
        /// The Techniques that the person's [advances](campaign.md#advancing) offer, in order,
        /// whatever Skill they would need. After these, any that suit the person are offered.
        learns: Field<List<String>> = optional(Kind::List(&TECHNIQUE, MOST_NAMED)),
        /// A [ready-made combatant](rules.md#built-in-profiles) to start from.
        profile: Field<String> = optional(PROFILE),
        /// The person's [kit](levels.md#kit).
        kit: KitFormat = group(KitFormat::RECORD),
    }
}

record! {
    /// Someone who speaks in scenes, and is never in the company.
    struct SpeakerFormat as "a speaker" {
        /// The `name` that the speaker's lines have.
        name: Field<String> = required(NAME),
        /// The profile whose hat and coat the speaker wears.
        profile: Field<String> = optional(PROFILE),
        /// The speaker's [portrait](factions.md#faces).
        face: Field<FaceFormat> = optional(Kind::Record(FaceFormat::RECORD)),
    }
}

record! {
    /// A run of battles.
    struct ChapterFormat as "a chapter" {
        /// The chapter's title.
        name: Field<String> = required(NAME),
        /// Its battles, in order.
        battles: Field<List<BattleFormat>> =
            required(Kind::List(&Kind::Record(BattleFormat::RECORD), MOST_BATTLES)).counted_later(),
    }
}

record! {
    /// One battle, and what leads to it and from it.
    struct BattleFormat as "a battle" {
        /// The name of the battle's level. No two battles may use the same level.
        level: Field<String> = required(NAME),
        /// The [place](scenarios.md#places) in the level where the player may deploy the company.
        /// The default is `"muster"`.
        deploy: Field<List<String>> = optional(Kind::Zone),
        /// The [heroes](campaign-format.md#heroes) who must go to this battle, so that its level can
        /// name them. Each needs `must_live`.
        must_go: Field<List<String>> = optional(Kind::Several(&unlisted("person"), MOST_PEOPLE)),
        /// The recruits who are in this level as units of its own, such as a prisoner.
        guests: Field<List<String>> = optional(Kind::Several(&unlisted("recruit"), MOST_PEOPLE)),
        /// `true` if this battle follows the previous one with no rest. The two then count as one
        /// Scene, unless a new chapter starts here: the Strained stay Strained, Strain carries over,
        /// and what works once a Scene is not given back.
        joined: Field<bool> = optional(Kind::Flag),
        /// `true` if the camp before this battle has a hospital, where [wounds](campaign.md#wounds)
        /// mend sooner.
        hospital: Field<bool> = optional(Kind::Flag),
        /// `true` if the company must leave its mounts behind for this battle.
        on_foot: Field<bool> = optional(Kind::Flag),
        /// The [scene](campaign-format.md#scenes) shown in camp before the battle.
        before: Field<List<LineFormat>> = SCENE,
        /// [Extra enemies](campaign-format.md#extras), who appear only under certain conditions.
        extras: Field<List<ExtraFormat>> = optional(Kind::List(&Kind::Record(ExtraFormat::RECORD), 8)),
        /// The [sequel](campaign-format.md#sequels) to a win: what happens next.
        won: Field<SequelFormat> = SEQUEL,
        /// The sequel to a loss or a draw, if the player accepts it and does not try again. A
        /// battle with no `lost` must be won.
        lost: Field<SequelFormat> = SEQUEL,
        /// Further sequels, each with [conditions](campaign-format.md#conditions). Those whose conditions
        /// are true follow `won` or `lost`, in order.
        also: Field<List<AlsoFormat>> = optional(Kind::List(&Kind::Record(AlsoFormat::RECORD), 8)),
        /// Two or more sequels, of which the player picks one after the battle. Each also needs a
        /// `text` for its button.
        choice: Field<List<ChoiceFormat>> = optional(Kind::List(&Kind::Record(ChoiceFormat::RECORD), 4)),
        /// The `level` of the battle that comes next, which must be later in the list. The default
        /// is the next battle listed, and after the last battle comes `victory`.
        next: Field<String> = NEXT,
    }
}

record! {
    /// Enemies who are there only if the player is late, or has earned them.
    struct ExtraFormat as "an extra" {
        /// The enemies, written as [in a level](levels.md#a-units-fields).
        units: Field<List<UnitFormat>> =
            required(Kind::List(&Kind::Record(UnitFormat::RECORD), MOST_UNITS)),
        /// A warning about them, for the player.
        text: Field<String> = required(PARAGRAPH),
        /// The first day on which they appear.
        from_day: Field<u16> = optional(Kind::Number(1, MOST_DAYS)),
        /// The [conditions](campaign-format.md#conditions) under which they appear.
        requirement: RequirementFormat = group(RequirementFormat::RECORD),
    }
}

record! {
    /// What follows a win, a loss or a choice.
    struct SequelFormat as "a sequel" {
        /// The [scene](campaign-format.md#scenes) that is shown.
        scene: Field<List<LineFormat>> = SCENE,
        /// How many days pass. The wounded mend on them.
        days: Field<u16> = optional(Kind::Number(0, MOST_DAYS)),
        /// The recruits who join the company.
        joins: Field<List<String>> = optional(Kind::Several(&unlisted("recruit"), MOST_NAMED)),
        /// What is added to the stores: weapons, Workings, mounts and `"armour"`.
        gains: Field<List<String>> = STORES,
        /// The flags to set. A flag records that something happened, so that `when` and `unless`
        /// can test it later. Its name is any id that no person has.
        sets: Field<List<String>> = optional(Kind::Several(&Kind::Id, MOST_NAMED)),
        /// The battle that comes next, in place of the battle's own `next`. The `next` of a choice
        /// overrides the `next` of `won` or `lost`.
        next: Field<String> = NEXT,
    }
}

record! {
    /// A sequel that follows only if its conditions are true.
    struct AlsoFormat as "a sequel" {
        /// What follows.
        sequel: SequelFormat = group(SequelFormat::RECORD),
        /// When it follows.
        requirement: RequirementFormat = group(RequirementFormat::RECORD),
    }
}

record! {
    /// A sequel that the player can pick.
    struct ChoiceFormat as "a sequel" {
        /// What follows from picking it.
        sequel: SequelFormat = group(SequelFormat::RECORD),
        /// The words on its button.
        text: Field<String> = required(PARAGRAPH),
    }
}

record! {
    /// A line of a scene.
    struct LineFormat as "a line" {
        /// The words of the line.
        text: Field<String> = required(PARAGRAPH),
        /// The person who speaks. The line is left out unless that person is alive and with the
        /// company.
        by: Field<String> = optional(unlisted("person")),
        /// The name of a speaker from outside the company. A line with neither `by` nor `name` is
        /// narration.
        name: Field<String> = optional(NAME),
        /// The [conditions](campaign-format.md#conditions) under which the line is shown.
        requirement: RequirementFormat = group(RequirementFormat::RECORD),
    }
}

record! {
    /// When a line is shown, or extra enemies appear.
    struct RequirementFormat as "a condition" {
        /// Every flag listed must be set, and every person listed must be alive and with the
        /// company.
        when: Field<List<String>> = FACTS,
        /// No flag listed may be set, and no person listed may be alive and with the company.
        unless: Field<List<String>> = FACTS,
        /// A [condition](events.md#conditions) made of `Flag`, `Able`, `All`, `Any` and `Not`. `Able`
        /// is true of a person who is alive and with the company.
        only_if: Conditions = optional(CONDITIONS),
    }
}
