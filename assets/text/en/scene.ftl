## Objectives.

objective-rout = Rout the enemy
objective-reach = Get { $who } to { $zone }
objective-leave = Get { $who } away by { $zone }
objective-deliver = Bring { $what } to { $zone }
objective-hold = Hold { $zone } for { $rounds ->
        [one] a round
       *[other] { $rounds } rounds
    }
objective-last = Hold out to the end of round { $round }
objective-protect = Protect { $unit }
objective-break = Break { $unit }
objective-subdue = Take { $unit } alive
objective-bonus = Bonus: { $objective }
objective-rewarded = Bonus: { $objective } ({ $reward })
objective-some-of-side = { $count } of { $side }
objective-some-of = { $count } of { $all }
objective-and = { $some } and { $last }
objective-others = { $count } others
objective-headway = { $done } of { $needed }

terms-any = Any one of these wins.
terms-all = All of these must be met.
terms-morale = { $side } will flee once { $count } { $count ->
        [one] has
       *[other] have
    } fallen.
terms-time-winner = A rout also wins. If round { $round } ends first, victory goes to { $side }.
terms-time-share = A rout also wins. If round { $round } ends first, the larger share still able wins.

verdict-win = Victory for { $side }
verdict-draw = The battle is a draw
verdict-rout = No one is left able to fight for { $side }.
verdict-both-routed = No one on either side is able to fight.
verdict-hero = { $unit } is dead, and the company cannot go on.
verdict-time = The last round has ended.
verdict-objective = Objective met: { $objectives }.
verdict-ward = { $unit } had to be protected, and has fallen.
verdict-decree = The scene has played out.
verdict-morale = { $side } lost heart, and fled.
verdict-both-beaten = Neither side can fight on.
verdict-conceded = { $side } conceded.
verdict-abandoned = One side has left the field, and there is nothing more to do.

## Clocks and Workings.

clock-reading = { $clock }: { $marked } of { $segments }
task-at = { $skill } at { $space }
task-no-roll = no roll, at { $space }
task-fires = fires { $working } once full
task-side = { $side } only
task-trained = takes training
task-item = takes { $item }
task-risk = { $risk } Risk

span-combat = Combat
span-scene = Scene
span-session = Session
impact-push = pushes { $distance }
impact-stabilise = stabilises
impact-fire = sets fire
impact-smoke = makes smoke
impact-nothing = does nothing
load-mount = the mount

## What happened.

event-swap = { $unit } swaps places with { $ally }
event-climb = { $unit } goes to climb to { $space }
event-jump = { $unit } goes to jump to { $space }
event-climbs = { $unit } climbs
event-jumps = { $unit } jumps
event-slipped = { $unit } comes down in { $space }
event-opens = { $unit } opens the door at { $space }
event-shuts = { $unit } shuts the door at { $space }
event-carries = { $unit } takes up { $load }
event-leads = { $unit } leads { $load }
event-lets-go = { $unit } lets go of { $load }
event-follows = { $unit } comes along to { $space }
event-keg-shot = { $unit } shoots at the keg in { $space }
event-work = { $unit } works: { $clock }
event-working = { $unit } uses the { $working } on { $space }
event-working-used = The { $working } is used
event-reinforced = { $unit } arrives at { $space }
event-left = { $unit } leaves the field
event-fled = { $unit } flees
event-healed = { $unit } is now { $condition }
event-changed = { $unit } is now a { $profile }
event-placed = { $unit } is now at { $space }
event-changed-sides = { $unit } joins { $side }
event-alarm-by = { $unit } raises the alarm
event-alarm = The alarm is raised for { $side }
event-flag-set = The flag { $flag } is set
event-flag-cleared = The flag { $flag } is cleared
event-counted = The counter { $counter } is now { $count }
event-answered = { $side }: “{ $text }”
event-objective-given = A new objective for { $side }: { $objective }
event-clock-stopped = { $clock } stops
event-clock-started = { $clock } starts to run
event-exploded = The keg in { $space } goes up
event-terrain = { $others ->
        [0] { $space } becomes { $terrain }
       *[other] { $space } and { $others } more become { $terrain }
    }
event-smoke = Smoke rises near { $space }
event-smoke-cleared = Smoke clears
event-says = { $unit }: “{ $text }”
event-objective = { $side } met an objective: { $objective }
event-morale = { $side } lost heart

## Stakes.

stakes-keg = Shoot the keg in { $space }
stakes-working = { $working } on { $space }
stakes-climb = Climb to { $space }
stakes-jump = Jump to { $space }
stakes-task = the task is that dangerous
stakes-marks = marks { $segments ->
        [one] 1 segment
       *[other] { $segments } segments
    }
stakes-sets-off = sets it off
stakes-once-per = Once per { $span }, and spent on any roll.
fate-marked = { $marked } of { $segments } marked
fate-terrain = { $count ->
        [one] 1 space
       *[other] { $count } spaces
    } of { $terrain }
fate-alarm = raises the alarm
fate-smoke = Smoke
fate-kegs = { $count ->
        [one] The keg goes up
       *[other] { $count } kegs go up
    }
fate-no-one = Touches no one
fate-no-progress = No progress
fate-reaches = Reaches { $space }
fate-slipped = Comes down in { $space }
fate-lets-go = lets go of { $load }

status-carrying = Carrying { $load }
status-leading = Leading { $load }
status-working-used = { $working } used
status-awaited = Yet to arrive
status-left = Left the field
status-neutral = Neutral

## Why the rules forbid an order.

refusal-absent = { $unit } is not on the board.
refusal-not-a-task = "{ $clock }" runs by itself, and cannot be worked on.
refusal-not-your-task = "{ $clock }" is the other side's task.
refusal-clock-full = "{ $clock }" is already done.
refusal-untrained = No Effect: this takes training in { $skill }, and { $unit } has none.
refusal-lacks-item = No Effect: this takes { $item }, which { $unit } lacks.
refusal-no-door-at = There is no door in { $space }.
refusal-already-open = The door in { $space } is already open.
refusal-already-shut = The door in { $space } is already shut.
refusal-doorway-blocked = The door cannot shut on what is in { $space }.
refusal-no-keg-at = There is no powder keg in { $space }.
refusal-no-firearm = { $unit } carries no firearm.
refusal-no-sightline-to = There is no clear line to { $space }.
refusal-working-not-known = { $unit } has no { $working }.
refusal-working-used = { $unit } has used the { $working }, which is once per { $span }.
refusal-working-out-of-range = The { $working } reaches no farther than { $distance }.
refusal-not-a-climb = { $space } is no climb: that is to a neighbour 2 or 3 heights up or down, or out of deep water.
refusal-not-a-jump = { $space } is no jump: that is straight over one space of drop or deep water, to within one height.
refusal-burdened = { $unit } is already carrying or leading something.
refusal-not-on-the-board = That is not on the board.
refusal-not-broken = { $unit } is not Broken. An able neutral is led.
refusal-not-a-neutral = Only a neutral or a mount can be led, and { $unit } is neither.
refusal-borne-by = { $unit } already has hold of that.
refusal-no-loot = { $unit } carries no loot.
refusal-neutral = { $unit } is a neutral, and takes no Activations.
refusal-loot-is-dropped = Loot is not released but dropped, which uses the Move.
refusal-in-a-wall = Nothing can be centred on the { $terrain } at { $space }.
refusal-no-exits = This side has no way off the board.
refusal-not-at-an-exit = { $unit } is not in an exit.

notation-unknown-clock = There is no clock "{ $word }".{ $hint }
notation-unknown-working = There is no Working "{ $word }".{ $hint }
notation-unknown-load = There is nothing called "{ $word }" to carry.{ $hint }
wanted-clock = a clock
wanted-working = a Working
wanted-load = loot, or someone Broken
wanted-led = a neutral, or "mount" and its space
