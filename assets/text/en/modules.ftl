### The rule modules. A ploy's numbers come from assets/rules/ploys.ron.

ploy-name = { $ploy ->
    [change] Change weapon
    [defend] Defend
    [outmanoeuvre] Outmanoeuvre
    [disengage] Disengage
    [intimidate] Intimidate
    [support] Call for support
    [call] Call on a retainer
    [insight] Gain insight
    [consult] Consult a squire
    [refresh] Refresh
    [push] Exert
    [resist] Resist
    [fend] Fend off
    [exertion] Second Gambit
    [fatigue] Fatigue
    [doubles] Doubles
    [shield] Shield
    [recovery] Recovery roll
    [steady] Steady
    [draw] Draw a weapon
    [interact] Interact
    [prepare] Prepare
    [direct] Direct
    [brace] Brace
    [shelter] Brace an ally
    [recover] Recover
    [rally] Rally
    [revive] Revive
    [surge] Surge
    [press] Keep going
    [resolve] Determination
    [pass] Pass
    [pool] Momentum pool
    [minor] Further Minor Action
    [assist] Assist
   *[prone] Prone
}

ploy-gist = { $ploy ->
    [change] Take a stowed weapon in hand. Only the one in hand attacks, threatens or guards.
    [defend] Attacks on you have { $modifier } until your next Activation, or more with a shield.
    [outmanoeuvre] Roll Mobility for { $modifier } on your next attack on an Adjacent enemy. Its own Mobility counts against you, unless an ally Engages it too.
    [disengage] Roll Mobility, less the Close Combat of an enemy within { $range }. On a success it cannot Strike at you in this Activation.
    [intimidate] Roll Command against an enemy in sight within { $range }. It takes { $amount } Strain for each step of Effect, and a step less on 7–9.
    [support] An able ally within { $range } gives you { $modifier } on your next roll.
    [call] A retainer of yours within { $range } takes one Action now. Each can do so once a round.
    [insight] Roll Insight on an enemy in sight. On a success, the next attack on it ignores armour and Defend.
    [consult] Beside a retainer of yours and not Engaged, make a recovery roll.
    [refresh] With refreshments and not Engaged, make a recovery roll.
    [push] Spend { $cost } Strain for { $modifier } on your next roll.
    [resist] Spend { $cost } Strain for { $modifier } on a roll that is about to be made against you.
    [fend] Spend { $cost } Strain to Resist an attack and Defend against it too.
    [exertion] An Action and two Gambits in one Activation cost { $cost } Strain.
    [fatigue] With more Strain than half your threshold, you have { $modifier } on every roll.
    [doubles] Doubles on an attack deal { $amount } Strain: to the target on a hit, and to the attacker on a miss.
    [shield] When you Defend with a shield, attacks on you have { $modifier }.
    [recovery] Roll Willpower, at { $modifier } if Wounded. A 10+ removes { $amount } Strain, and a 7–9 half that.
    [steady] If your next attack falls short of 10, its lower die is thrown again.
    [draw] Ready a stowed weapon. Only { $amount } are at hand, and the rest are stowed.
    [interact] Mark { $amount } on an Adjacent lever’s clock, or light a keg’s fuse. The keg goes up as the round ends.
    [prepare] In this Activation one Reload loads even a Slow gun, and you may use a Working that needs preparing.
    [direct] Once a battle, the side’s leader has an ally in sight take one Task now, with a Setup.
    [brace] Attacks on you have { $modifier } until your next Activation.
    [shelter] Roll Close Combat to Brace an Adjacent ally until its next Activation.
    [recover] Roll Athletics, at { $modifier } in Cover. You regain your Reaction and are not Exposed, and Cover holds on 10+ too until your next Activation.
    [rally] After you Recover, spend { $cost } Momentum to be Strained no longer.
    [revive] After you Treat an ally, spend { $cost } Momentum to stand it up Wounded. It works once on each.
    [surge] Spend { $cost } Momentum for { $amount } more points on the Sprint that follows.
    [press] After a successful Task, spend { $cost } Momentum on a second, at { $modifier }.
    [resolve] Once a battle, while your Value applies, take a second Task.
    [pass] Having done nothing, keep your Activation for later. Each may do so once a round.
    [pool] A side holds up to { $amount } Momentum. A 10+ adds 1 and a 12+ adds 2, and each round’s end takes { $cost }.
    [minor] The first Minor Action is free, and each further one costs { $cost } Momentum.
    [assist] You can Help an ally in sight within { $range }.
   *[prone] Shots at the Low from beyond { $range } have { $modifier }. A hit from nearer gives the attacker’s side { $amount } Momentum.
}

ploy-upon = { $ploy }: { $object }
ploy-slot = Ploys
ploy-slot-key = Gambits and ploys
ploy-or-end = End the Activation, or take whatever the bar still offers.
ploy-none = No ploy can be used now.
ploy-uses = { $module ->
    [Strain] Uses a Gambit
   *[other] Uses a Minor Action
}{ $price ->
    [0] {""}
   *[other] , for { $price } { $module }
}
ploy-for-strain = { $ploy }: { $modifier } for { $cost } Strain
ploy-order = use { $ploy }
ploy-opposed = The enemy’s Skill
ploy-capped = Held within ±{ $most }
ploy-rerolls = Short of 10, the lower die is thrown again.
ploy-impossible = Cannot happen
ploy-deals-strain = deals { $strain } Strain

defence-name = Defence
defence-note = This takes { $unit } from { $now } Strain to { $then }. If it is declined, { $odds } of rolls succeed.

module-heading = Rule module
module-none = None
module-unknown = there is no module `{ $name }`; there are { $known }

meter-strain = Strain { $now }/{ $most }
meter-momentum = Momentum { $now }/{ $most }
meter-stowed = { $weapon } (stowed)
meter-studied = Studied
meter-leader = Leader
meter-retainer = Retainer of { $master }
meter-value = Value: { $value }
meter-fuse = The fuse is lit at { $space }

news-tries = { $unit } tries { $ploy }
news-used = { $unit } uses { $ploy }
news-gained = { $unit } has { $ploy }
news-strain = { $unit } is at { $now } Strain
news-collapsed = { $unit } collapses
news-rested = { $unit } rests, and rolls { $first_die } + { $second_die }
news-momentum = Momentum for { $side }: { $now }
news-revived = { $unit } is revived, Wounded
news-reroll = { $roll }, with a { $die } thrown again
news-strain-change = { $change } Strain
news-collapses = collapses

bar-off = That needs the { $module } module, which is off.
bar-in-force = { $ploy } is already in force.
bar-not-within = { $unit } is not within { $distance }.
bar-not-at-hand = The { $weapon } is stowed.
bar-at-hand = The { $weapon } is already at hand.
bar-one-action = { $unit } has only the one Action that it was given.
bar-no-gambit = { $unit } has used two Gambits.
bar-would-collapse = { $unit } would collapse from { $strain } more Strain.
bar-no-strain = { $unit } has no Strain to recover.
bar-no-ally = No able ally is within { $distance }.
bar-not-a-retainer = { $unit } is not this combatant’s retainer.
bar-no-squire = { $unit } has no retainer Adjacent.
bar-no-refreshments = { $unit } has no refreshments.
bar-nothing-to-fend = Defending would make no difference to this roll.
bar-too-little = That costs { $momentum } Momentum, and the side has less.
bar-repeated = Each Minor Action can be taken only once in an Activation.
bar-move-and-sprint = Movement and a Sprint cannot be in one Activation.
bar-must-withdraw = { $unit } is Engaged, and can only Withdraw.
bar-nothing-to-work = There is no lever or unlit keg at { $space }.
bar-unprepared = The { $working } needs Prepare first.
bar-not-the-leader = { $unit } is not the side’s leader.
bar-done = { $ploy } has been used already.
bar-no-success = { $ploy } must follow { $kind ->
        [rally] a successful Recover
        [revive] a successful Treat
        [resolve] a first Task
       *[other] a successful Task
    }.
bar-not-strained = { $unit } is not Strained.
bar-has-acted = { $unit } has already done something.
bar-second-task = A second Task has been taken already.
bar-value-idle = { $value ->
    [Loyal] { $unit } is Loyal, and no ally has fallen.
    [Defiant] { $unit } is Defiant, and is not outnumbered.
    [Dutiful] { $unit } is Dutiful, and is at no objective or task.
   *[other] { $unit } has no Value.
}
