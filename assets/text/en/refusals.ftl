## Why the rules forbid an order.

refusal-battle-over = The battle is over.
refusal-not-now = That order does not fit now. { $decision }
refusal-unknown = That order names something from another level.
refusal-off-board = { $space } is off the board.
refusal-not-yours = { $unit } must wait: it is the other side's turn to activate.
refusal-not-able = { $unit } is out of the fight.
refusal-ally-waits = { $unit } is an ally, and acts once the rest of its side has.
refusal-unaware = { $unit } has heard no alarm, and may only Move or open a door.
refusal-no-such-answer = The answers are numbered from 1 to { $count }.
refusal-out-of-arc = The cannon cannot be turned more than 45° from the way that it points.
refusal-no-activation-left = { $unit } has no Activation left this round.
refusal-move-spent = { $unit } has already used the Move.
refusal-action-spent = { $unit } has already used the Action.

refusal-grappled = { $unit } is Grappled, and must Escape first.
refusal-pinned = { $unit } is Pinned, and can only try to Escape.
refusal-engaged = { $unit } cannot do that while Engaged with an enemy.
refusal-mounted = { $unit } is in the saddle.
refusal-not-mounted = { $unit } is not riding.
refusal-not-standing = { $unit } must stand up first.
refusal-already-low = { $unit } is already Low.
refusal-already-standing = { $unit } is already standing.
refusal-too-hurt-to-sprint = { $unit } is Wounded, and cannot Sprint on foot.
refusal-no-deadeye = Aiming takes the Deadeye Technique, which { $unit } lacks.
refusal-only-the-broken-crawl = Only the Broken crawl, and { $unit } is able.
refusal-too-hurt-to-crawl = { $unit } is Unstable, and cannot crawl.
refusal-has-crawled = { $unit } has already crawled this round.
refusal-no-shield = { $unit } holds no shield that any rule in play reads.
refusal-thrown-too-far = What is Disarmed can be thrown { $distance } spaces at most.
refusal-immovable = { $unit } is braced against a wall, and cannot be pushed.
refusal-unsuited-to = { $technique } does not work with the { $weapon }.

refusal-needs-a-step = That needs a space to go to.
refusal-needs-one-step = Mounting or dismounting is exactly one step.
refusal-already-there = The mover is already in { $space }.
refusal-impassable = No one can step into the { $terrain } at { $space }.
refusal-occupied = { $space } is not free.
refusal-not-adjacent = { $space } is not Adjacent: that takes a neighbouring space, in sight and within one height.
refusal-squeeze = There is no squeezing between two obstacles to reach { $space }.
refusal-beside-an-enemy = A Fighting Withdrawal cannot enter { $space }, which is Adjacent to an enemy.
refusal-too-far = No open way leads to { $space } within { $points ->
        [one] 1 point
       *[other] { $points } points
    }.
refusal-no-mount-at = There is no riderless mount in { $space }.
refusal-nothing-to-take = No weapon lies in { $space }.
refusal-no-such-to-take = No { $weapon } lies in { $space }.
refusal-hands-full = { $unit } already carries { $most } weapons.

refusal-not-carried = { $unit } carries no { $weapon }.
refusal-not-an-enemy = { $unit } is not an enemy.
refusal-not-an-ally = { $unit } is not an ally.
refusal-not-in-front = { $unit } is not in front. A Move can change Facing.
refusal-out-of-reach = { $unit } is out of reach.
refusal-reach-lost = { $unit } has no Reach while Down or in a hold.
refusal-not-melee = The { $weapon } is not a melee weapon.
refusal-not-a-firearm = That needs a firearm, and "{ $weapon }" is not one.
refusal-not-loaded = The { $weapon } is Fired, and must be Reloaded.
refusal-no-sightline = There is no sightline to { $unit }.
refusal-out-of-range = No Effect: the { $weapon } carries only { $distance } spaces.
refusal-too-much-smoke = No Effect: there is too much smoke in the way.
refusal-beyond-visibility = No Effect: no one can see farther than { $distance } here.
refusal-no-effect = No Effect. { $causes }.
refusal-long-gun-in-hold = A long firearm cannot be fired in a hold.
refusal-only-at-other-party = In this hold, a pistol can be fired only at { $unit }.
refusal-does-not-scatter = The { $weapon } does not Scatter.
refusal-no-scatter-gun = { $unit } carries no Scatter gun.
refusal-no-enemy-in-area = No able enemy is in the three spaces to the { $direction }.
refusal-not-in-area = { $unit } is not caught in the blast.

refusal-nothing-to-reload = { $unit } has no Fired gun.
refusal-already-loaded = The { $weapon } is already Loaded.
refusal-reload-in-water = No one can Reload in deep water.
refusal-reload-in-hold = No one can Reload in a hold.
refusal-reload-lying-down = The { $weapon } is too long to Reload while Low or Down.

refusal-in-a-hold = { $unit } is already in a hold.
refusal-not-holding = { $unit } is holding no one.
refusal-not-grappled-by = Only the one who holds { $unit } Grappled can Pin.
refusal-already-pinned = { $unit } is already Pinned.
refusal-not-held = { $unit } is not being held.
refusal-no-room-to-shove = There is no room behind { $unit }.
refusal-no-weapon = { $unit } carries no weapon.
refusal-already-down = { $unit } is already Down.
refusal-disarm-hands = Bare hands cannot be taken away.

refusal-helping-oneself = Help is for someone else.
refusal-already-helped = { $unit } already has a Setup.
refusal-not-unstable = { $unit } is not Unstable.
refusal-treat-engaged = { $unit } is Engaged, and to Treat there takes both Field Stabilisation and a medical kit.
refusal-trigger-too-near = A trigger's distance is 1 or more.
refusal-not-the-readied-weapon = The Ready named another weapon: { $weapon }.
refusal-does-not-guard = There is no Guarding with { $weapon }.
refusal-needs-no-weapon = This Reaction uses no weapon.

## Why a line cannot be read.

notation-empty = There is no order here.
notation-unknown-order = There is no order "{ $word }".{ $hint }
notation-unknown-unit = There is no combatant "{ $word }".{ $hint }
notation-unknown-side = There is no side "{ $word }".{ $hint }
notation-unknown-weapon = There is no weapon "{ $word }".{ $hint }
notation-unknown-player = There is no AI player "{ $word }". There are: { $players }.
notation-did-you-mean = {" "}Did you mean "{ $word }"?
notation-expected = Expected { $wanted }, but found "{ $word }".
notation-missing = The line stops where it needs { $wanted }.
notation-extra = The line should stop before "{ $word }".
notation-path-too-long = No Move can pay for more than { $most } steps.
notation-line-too-long = The line is longer than { $most } bytes.
wanted-unit = a combatant
wanted-side = a side
wanted-weapon = a weapon
wanted-space = a space, such as B2
wanted-direction = a direction: N, NE, E, SE, S, SW, W or NW
wanted-answer = the number of an answer
wanted-setup = "effect" or "risk"
wanted-ready = an Action, such as "attack", "reload" or a manoeuvre
wanted-when = "when"
wanted-trigger = "within N", "attacked", "enters SPACES" or "ally falls"
wanted-spaces = a space such as B2, or a rectangle such as B2:D4
wanted-distance = a distance
wanted-die = a die from 1 to 6
wanted-player = an AI player
