//! Why an order is refused.

use super::{Named, decision, say};
use crate::rules::{Level, MOST_WEAPONS, Refusal, UnitId, WeaponKind};

/// Why an order is refused, as a sentence for a player.
pub fn refusal(level: &Level, refusal: Refusal) -> String {
    use Refusal::*;
    let name = |unit: UnitId| unit.name_in(level);
    let arm = |weapon: WeaponKind| weapon.name_in(level);
    match refusal {
        NotNow(now) => say!("refusal-not-now", decision = decision(level, now)),
        NoEffect(effect) => {
            let down = effect.steps().filter(|&(_, change)| change < 0);
            let causes: Vec<_> = down.map(|(cause, _)| cause.name_in(level)).collect();
            say!("refusal-no-effect", causes = causes.join(". "))
        }
        Impassable(space, terrain) => {
            say!("refusal-impassable", terrain = terrain.name_in(level), space = space)
        }
        NothingToTake(space, None) => say!("refusal-nothing-to-take", space = space),
        NothingToTake(space, Some(weapon)) => {
            say!("refusal-no-such-to-take", space = space, weapon = arm(weapon))
        }
        HandsFull(unit) => say!("refusal-hands-full", unit = name(unit), most = MOST_WEAPONS),
        Module(bar) => super::modules::bar(level, bar),
        OnlyTheBrokenCrawl(unit) => say!("refusal-only-the-broken-crawl", unit = name(unit)),
        TooHurtToCrawl(unit) => say!("refusal-too-hurt-to-crawl", unit = name(unit)),
        HasCrawled(unit) => say!("refusal-has-crawled", unit = name(unit)),
        NoShield(unit) => say!("refusal-no-shield", unit = name(unit)),
        ThrownTooFar(most) => say!("refusal-thrown-too-far", distance = most.0),
        Immovable(unit) => say!("refusal-immovable", unit = name(unit)),
        UnsuitedTo(technique, weapon) => {
            say!("refusal-unsuited-to", technique = technique.name_in(level), weapon = arm(weapon))
        }
        BattleOver => say!("refusal-battle-over"),
        Unknown => say!("refusal-unknown"),
        OffBoard(space) => say!("refusal-off-board", space = space),
        NotYours(unit) => say!("refusal-not-yours", unit = name(unit)),
        NotAble(unit) => say!("refusal-not-able", unit = name(unit)),
        NoActivationLeft(unit) => say!("refusal-no-activation-left", unit = name(unit)),
        AllyWaits(unit) => say!("refusal-ally-waits", unit = name(unit)),
        Unaware(unit) => say!("refusal-unaware", unit = name(unit)),
        NoSuchAnswer(count) => say!("refusal-no-such-answer", count = count),
        OutOfArc(_) => say!("refusal-out-of-arc"),
        MoveSpent(unit) => say!("refusal-move-spent", unit = name(unit)),
        ActionSpent(unit) => say!("refusal-action-spent", unit = name(unit)),
        Grappled(unit) => say!("refusal-grappled", unit = name(unit)),
        Pinned(unit) => say!("refusal-pinned", unit = name(unit)),
        Engaged(unit) => say!("refusal-engaged", unit = name(unit)),
        Mounted(unit) => say!("refusal-mounted", unit = name(unit)),
        NotMounted(unit) => say!("refusal-not-mounted", unit = name(unit)),
        NotStanding(unit) => say!("refusal-not-standing", unit = name(unit)),
        AlreadyStanding(unit) => say!("refusal-already-standing", unit = name(unit)),
        TooHurtToSprint(unit) => say!("refusal-too-hurt-to-sprint", unit = name(unit)),
        NoDeadeye(unit) => say!("refusal-no-deadeye", unit = name(unit)),
        NeedsAStep => say!("refusal-needs-a-step"),
        NeedsOneStep => say!("refusal-needs-one-step"),
        AlreadyThere(space) => say!("refusal-already-there", space = space),
        Occupied(space) => say!("refusal-occupied", space = space),
        NotAdjacent(space) => say!("refusal-not-adjacent", space = space),
        Squeeze(space) => say!("refusal-squeeze", space = space),
        BesideAnEnemy(space) => say!("refusal-beside-an-enemy", space = space),
        TooFar(space, points) => say!("refusal-too-far", space = space, points = points.0),
        NoMountAt(space) => say!("refusal-no-mount-at", space = space),
        NotCarried(unit, weapon) => {
            say!("refusal-not-carried", unit = name(unit), weapon = arm(weapon))
        }
        NotAnEnemy(unit) => say!("refusal-not-an-enemy", unit = name(unit)),
        NotAnAlly(unit) => say!("refusal-not-an-ally", unit = name(unit)),
        NotInFront(unit) => say!("refusal-not-in-front", unit = name(unit)),
        OutOfReach(unit) => say!("refusal-out-of-reach", unit = name(unit)),
        NotMelee(weapon) => say!("refusal-not-melee", weapon = arm(weapon)),
        NotAFirearm(weapon) => say!("refusal-not-a-firearm", weapon = arm(weapon)),
        NotLoaded(weapon) => say!("refusal-not-loaded", weapon = arm(weapon)),
        NoSightline(unit) => say!("refusal-no-sightline", unit = name(unit)),
        OutOfRange(weapon, distance) => {
            say!("refusal-out-of-range", weapon = arm(weapon), distance = distance.0)
        }
        TooMuchSmoke => say!("refusal-too-much-smoke"),
        BeyondVisibility(distance) => say!("refusal-beyond-visibility", distance = distance.0),
        LongGunInHold => say!("refusal-long-gun-in-hold"),
        OnlyAtOtherParty(unit) => say!("refusal-only-at-other-party", unit = name(unit)),
        DoesNotScatter(weapon) => say!("refusal-does-not-scatter", weapon = arm(weapon)),
        NoScatterGun(unit) => say!("refusal-no-scatter-gun", unit = name(unit)),
        NoEnemyInArea(direction) => {
            say!("refusal-no-enemy-in-area", direction = direction.name_in(level))
        }
        NotInArea(unit) => say!("refusal-not-in-area", unit = name(unit)),
        NothingToReload(unit) => say!("refusal-nothing-to-reload", unit = name(unit)),
        AlreadyLoaded(weapon) => say!("refusal-already-loaded", weapon = arm(weapon)),
        ReloadInWater => say!("refusal-reload-in-water"),
        ReloadInHold => say!("refusal-reload-in-hold"),
        ReloadLyingDown(weapon) => say!("refusal-reload-lying-down", weapon = arm(weapon)),
        InAHold(unit) => say!("refusal-in-a-hold", unit = name(unit)),
        NotHolding(unit) => say!("refusal-not-holding", unit = name(unit)),
        NotGrappledBy(unit) => say!("refusal-not-grappled-by", unit = name(unit)),
        NotHeld(unit) => say!("refusal-not-held", unit = name(unit)),
        NoRoomToShove(unit) => say!("refusal-no-room-to-shove", unit = name(unit)),
        NoWeapon(unit) => say!("refusal-no-weapon", unit = name(unit)),
        AlreadyDown(unit) => say!("refusal-already-down", unit = name(unit)),
        HelpingOneself => say!("refusal-helping-oneself"),
        AlreadyHelped(unit) => say!("refusal-already-helped", unit = name(unit)),
        NotUnstable(unit) => say!("refusal-not-unstable", unit = name(unit)),
        AlreadyLow(unit) => say!("refusal-already-low", unit = name(unit)),
        ReachLost(unit) => say!("refusal-reach-lost", unit = name(unit)),
        AlreadyPinned(unit) => say!("refusal-already-pinned", unit = name(unit)),
        TreatEngaged(unit) => say!("refusal-treat-engaged", unit = name(unit)),
        DisarmHands => say!("refusal-disarm-hands"),
        TriggerTooNear => say!("refusal-trigger-too-near"),
        NotTheReadiedWeapon(weapon) => say!("refusal-not-the-readied-weapon", weapon = arm(weapon)),
        DoesNotGuard(weapon) => say!("refusal-does-not-guard", weapon = arm(weapon)),
        NeedsNoWeapon => say!("refusal-needs-no-weapon"),
        Absent(unit) => say!("refusal-absent", unit = name(unit)),
        NotATask(clock) => say!("refusal-not-a-task", clock = clock.name_in(level)),
        NotYourTask(clock) => say!("refusal-not-your-task", clock = clock.name_in(level)),
        ClockFull(clock) => say!("refusal-clock-full", clock = clock.name_in(level)),
        Untrained(unit, skill) => {
            say!("refusal-untrained", unit = name(unit), skill = skill.name_in(level))
        }
        LacksItem(unit, clock) => {
            let item = level.clock(clock).task.as_ref().and_then(|task| task.item.as_deref());
            say!(
                "refusal-lacks-item",
                unit = name(unit),
                item = item.unwrap_or_default().replace('_', " ")
            )
        }
        NoDoorAt(space) => say!("refusal-no-door-at", space = space),
        AlreadyOpen(space) => say!("refusal-already-open", space = space),
        AlreadyShut(space) => say!("refusal-already-shut", space = space),
        DoorwayBlocked(space) => say!("refusal-doorway-blocked", space = space),
        NoKegAt(space) => say!("refusal-no-keg-at", space = space),
        NoFirearm(unit) => say!("refusal-no-firearm", unit = name(unit)),
        NoSightlineTo(space) => say!("refusal-no-sightline-to", space = space),
        WorkingNotKnown(unit, working) => {
            say!("refusal-working-not-known", unit = name(unit), working = working.name_in(level))
        }
        WorkingUsed(unit, working) => {
            let span = level.data.working(working).limit.map(|span| span.name_in(level));
            say!(
                "refusal-working-used",
                unit = name(unit),
                working = working.name_in(level),
                span = span.unwrap_or_default()
            )
        }
        WorkingOutOfRange(working) => say!(
            "refusal-working-out-of-range",
            working = working.name_in(level),
            distance = level.data.working(working).range.0
        ),
        NotAClimb(space) => say!("refusal-not-a-climb", space = space),
        NotAJump(space) => say!("refusal-not-a-jump", space = space),
        Burdened(unit) => say!("refusal-burdened", unit = name(unit)),
        NotOnTheBoard => say!("refusal-not-on-the-board"),
        NotBroken(unit) => say!("refusal-not-broken", unit = name(unit)),
        NotANeutral(unit) => say!("refusal-not-a-neutral", unit = name(unit)),
        BorneBy(unit) => say!("refusal-borne-by", unit = name(unit)),
        NoLoot(unit) => say!("refusal-no-loot", unit = name(unit)),
        Neutral(unit) => say!("refusal-neutral", unit = name(unit)),
        LootIsDropped => say!("refusal-loot-is-dropped"),
        InAWall(space, terrain) => {
            say!("refusal-in-a-wall", space = space, terrain = terrain.name_in(level))
        }
        NoExits => say!("refusal-no-exits"),
        NotAtAnExit(unit) => say!("refusal-not-at-an-exit", unit = name(unit)),
    }
}
