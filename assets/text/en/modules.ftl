### The rule modules. A ploy's numbers come from assets/rules/ploys.ron.

ploy-name = { $ploy ->
    [change] Change weapon
    [defend] Defend
    [outmanoeuvre] Outmanoeuvre
    [disengage] Disengage
    [intimidate] Intimidate
    [support] Call for support
    [call] Call on an ally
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
    [hedge] Hedge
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
    [aggressive] Aggressive
    [defensive] Defensive
    [heedless] Heedless
    [go_aggressive] Go Aggressive
    [go_defensive] Go Defensive
    [go_heedless] Go Heedless
    [all_in] All In
    [precision] Precision
    [two_weapons] Two weapons
    [second_weapon] Second weapon
    [off_hand] Off-hand attack
    [incapacitate] Incapacitate
    [stun] Stunning Blow
    [stunned] Stunned
    [slash] Slashing Blow
    [bleeding] Bleeding
    [distract] Distract
    [feint] Feint
    [feinted] Off guard
    [complex_feint] Complex Feint
    [cut_and_run] Cut and Run
    [at_mount] At the mount
    [at_riderless] Attack a riderless mount
    [bolt] Hold the mount
    [brawl] Brawl
    [charge] Charge
    [mounted_charge] Mounted charge
    [swoop] Swoop
    [point] Piercing point
    [couched] Lance at the gallop
    [spur] Spur
    [receive] Receive Charge
    [take_aim] Take aim
    [full_defence] Full Defence
    [evade] Evade
    [consider] Consider Options
    [considered] Forethought
    [trigger] Trigger Action
    [timed] Timed Attack
    [opportunity] Heedless enemy
    [bodyguard] Bodyguard
    [interpose] Interpose
    [assist_attack] Assist attack
    [assisted] Assisted
    [well_assisted] Well assisted
    [give_ground] Give Ground
    [desperate] Desperate Evasion
    [block] Shield block
    [parry] Weapon parry
    [unarmed_parry] Unarmed parry
    [roll_with] Roll with the Hit
    [assist_defence] Assist defence
    [catch] Catch the ledge
    [grab] Grab the shover
    [force_back] Force Back
    [overrun] Overrun
    [repulse] Repulse
    [sunder] Sunder
    [broken_shield] Shield broken
    [broken_armour] Armour broken
    [held] In a hold
    [holder] Holding the target
    [from_the_ground] From the ground
    [lanyard] Lanyard
    [counter] Counter
    [size] Size
    [into_melee] Into a melee
    [wind] Wind
   *[prone] Prone
}

ploy-gist = { $ploy ->
    [change] Take a stowed weapon in hand. Only the one in hand attacks, threatens or guards.
    [defend] Attacks on you have { $modifier } until your next Activation, or more with a shield.
    [outmanoeuvre] Roll Mobility for { $modifier } on your next attack on an Adjacent enemy. Its own Mobility counts against you, unless an ally Engages it too.
    [disengage] Roll Mobility, less the Close Combat of an enemy within { $range }. On a success it cannot Strike at you in this Activation.
    [intimidate] Roll Command against an enemy in sight within { $range }. It takes { $amount } Strain for each step of Effect, and a step less on 7–9.
    [support] An ally within { $range } who is not Helpless gives you { $modifier } on your next roll.
    [call] An ally within { $range } takes one Action now, once a round. Unless it is your retainer, that uses its Activation.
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
    [hedge] If your next attack rolls 6 or lower, its lower die is thrown again.
    [draw] Ready a stowed weapon. Only { $amount } are at hand, and the rest are stowed.
    [interact] Mark { $amount } on an Adjacent lever’s clock, or light a keg’s fuse. The keg goes up as the round ends.
    [prepare] In this Activation one Reload loads even a Slow gun, and you may use a Working that needs preparing.
    [direct] Once a Scene, the side’s leader has an ally in sight take one Task now, with a Setup.
    [brace] Attacks on you have { $modifier } until your next Activation.
    [shelter] Roll Close Combat to Brace an Adjacent ally until its next Activation.
    [recover] Roll Athletics, at { $modifier } in Cover. You regain your Reaction and are not Exposed, and Cover holds on 10+ too until your next Activation.
    [rally] After you Recover, spend { $cost } Momentum to be Strained no longer.
    [revive] After you Treat a Broken ally, spend { $cost } Momentum to stand it up Wounded. It works once on each.
    [surge] Spend { $cost } Momentum for { $amount } more points on the Sprint that follows.
    [press] After a successful Task, spend { $cost } Momentum on a second, at { $modifier }.
    [resolve] Once a battle, while your Value applies, take a second Task.
    [pass] Having done nothing, keep your Activation for later. Each may do so once a round.
    [pool] A side holds up to { $amount } Momentum. A 10+ adds 1 and a 12+ adds 2, and each round’s end takes { $cost }.
    [minor] The first Minor Action is free, and each further one costs { $cost } Momentum.
    [assist] You can Help an ally in sight within { $range }.
    [aggressive] Attack at { $modifier }. Attacks on you have { $against }.
    [defensive] Attack at { $modifier }. Attacks on you have { $against }.
    [heedless] Melee at { $modifier } and { $steps } Effect. Each enemy that threatens you may then Strike, you cannot React or evade, and attacks on you have { $against }.
    [go_aggressive] Your next attack is Aggressive, whether it is a Charge, a Strike or a Readied attack.
    [go_defensive] Your next attack is Defensive, whether it is a Charge, a Strike or a Readied attack.
    [go_heedless] Your next melee attack is Heedless, whether it is a Charge, a Strike or a Readied attack.
    [all_in] Melee with three dice, and keep the best two. You are Exposed and cannot Guard, and attacks on you have { $against }.
    [precision] Attack at { $modifier }, but a 7–9 has { $partial } Effect.
    [two_weapons] Attack, and again with a second one-handed weapon. Each enemy that threatens you may Strike first.
    [second_weapon] The second of two attacks has { $modifier }, and { $steps } Effect.
    [off_hand] Attack at { $modifier } with your second one-handed weapon alone, even if it is stowed.
    [incapacitate] Melee at { $modifier }. A 10+ has { $steps } Effect, and never leaves its target Unstable. A 7–9 is an ordinary hit.
    [stun] Melee at { $modifier } with a blunt weapon. One who is hit is Stunned.
    [stunned] Your next Activation has no Action.
    [slash] Melee at { $modifier } and { $steps } Effect with an edged weapon. One who is hurt by it is left Bleeding.
    [bleeding] You take Strained Harm as each round ends, until you are Treated.
    [distract] Attack at { $modifier } and { $steps } Effect. On 7 or more the target cannot Guard, and attacks at { $hinders }.
    [feint] Melee at { $modifier }. On 7 or more the target is left Off guard.
    [feinted] The next attack on you has { $against }, and cannot be Guarded.
    [complex_feint] Melee at { $modifier }. On 7 or more the target cannot Guard against you, and attacks you at { $hinders }.
    [cut_and_run] Melee at { $modifier } before you Move, but a 7–9 has { $partial } Effect. On 7 or more the target cannot Strike at you as you go.
    [at_mount] Attack a rider’s mount, at { $modifier }. It has no armour. A Wounded one may bolt, and a Broken one throws its rider.
    [at_riderless] Attack a mount that has no rider. Once it is Wounded, it is gone.
    [bolt] When your mount is Wounded, roll Willpower. On 7–9 you are Off Balance, and on less it throws you and bolts.
    [brawl] Attack with bare hands, at { $modifier }. An armed target may Strike first.
    [charge] Run { $amount } or more in a straight line, and melee at { $steps } Effect. You cannot Guard, and attacks on you have { $against }.
    [mounted_charge] Ride { $amount } or more in a straight line, and melee at { $modifier } and { $steps } Effect. You may Overrun one on the way. You cannot Guard, and attacks on you have { $against }.
    [swoop] A flyer goes { $amount } to { $range } in a straight line, over anything, to melee at { $steps } Effect. It cannot Guard, and attacks on it have { $against }.
    [point] A charge with a piercing weapon has { $modifier }.
    [couched] A rider who charges with a piercing weapon that has Reach has { $steps } Effect more.
    [spur] Having just mounted, ride half the mount’s Move.
    [receive] Strike for nothing at one who charges you, at { $modifier } and { $steps } Effect. You go first only with the longer weapon.
    [take_aim] Your next shot has { $modifier }, is not screened, and cannot hit an ally.
    [full_defence] Attacks on you have { $against }, and you can Guard a 10+ too. You have only half your Move.
    [evade] Attacks on you have { $against }, and you have { $modifier } on Mobility. Your Move is { $amount } point.
    [consider] Do nothing now, for a better roll next round.
    [considered] Your first roll in this round has { $modifier }.
    [trigger] Ready, with { $modifier } on the roll.
    [timed] Just after an enemy’s attack, you may React with a melee attack on it at { $modifier }. You can wait for this while Engaged.
    [opportunity] A Timed Attack on the Heedless has { $modifier } more.
    [bodyguard] When an Adjacent ally of your choice is attacked, you may React to Interpose.
    [interpose] A bodyguard Reacts with a Mobility roll to become the target. The attack then has { $modifier }, and { $steps } Effect.
    [assist_attack] Roll Close Combat at an enemy that you threaten, to better an ally’s next attack on it.
    [assisted] After an Assist attack rolls 7–9, an ally’s next attack on that enemy has { $modifier }, and { $steps } Effect.
    [well_assisted] After an Assist attack rolls 10+, an ally’s next attack on that enemy has { $modifier }, and { $steps } Effect.
    [give_ground] React to a melee attack, and step away after it. Until your next Activation ends, attacks on you have { $against }, and your own have { $hinders }.
    [desperate] With no need of a Reaction, give an attack on you { $modifier } and { $steps } Effect. You lose your next Action, and later attacks on you have { $against }.
    [block] Guard with a shield, even against a shot from the front.
    [parry] Guard against a shot from the front that totals exactly 7.
    [unarmed_parry] Guard with no weapon. It cannot bring Harm below Strained.
    [roll_with] Unless Wounded, React to any hit to take a step off its Harm. You end Down.
    [assist_defence] Guard with a shield for an Adjacent ally, against an enemy in front of you.
    [catch] When you are forced over an edge, React with an Athletics roll to stay where you are.
    [grab] When you are forced over an edge, React with an Athletics roll to stay and Grapple the shover, who then has a free blow at you.
    [force_back] Shove at { $modifier }, and follow up into each space.
    [overrun] Before you Move, try a manoeuvre at { $modifier } to pass through an enemy’s space. Go on with what is left, or Overrun again. A Guard stops you, and strikes.
    [repulse] One who Guards against an Overrun stops it, and strikes for nothing.
    [sunder] A manoeuvre that breaks a weapon, a shield or armour. It has { $modifier } against armour, or a weapon with Reach.
    [broken_shield] A Sundered shield is no more use.
    [broken_armour] Sundered armour is no more use.
    [held] Others attack those in a hold at { $modifier }. One who Grapples with a Capability of 0 can be Struck first.
    [holder] Your Brawl, Force Back, Knock Down and Overrun have { $modifier } against one whom you hold. Being Wounded breaks your hold.
    [from_the_ground] Your attacks have { $modifier } while you are Down.
    [lanyard] Only a Great Disarm takes a weapon from one who has a lanyard.
    [counter] If a Disarm totals 6, its target may React with a Disarm of its own.
    [size] A manoeuvre has { $steps } Effect for each size by which you are the larger, and as much less if you are the smaller.
    [into_melee] A shot at one who is Engaged with an ally has { $modifier }. On a total of 5 or 6, that ally takes Strained Harm.
    [wind] In a wind, shots beyond Normal range have { $modifier }.
   *[prone] Shots at the Low from beyond { $range } have { $modifier }. A hit from nearer gives the attacker’s side { $amount } Momentum.
}

ploy-upon = { $ploy } ({ $object })
ploy-with = { $unit }, with { $weapon }
ploy-gear-of = { $unit }’s { $gear }
ploy-shield = shield
ploy-armour = armour
ploy-of-the-target = Target: { $ploy }
ploy-stout = Hard to break
ploy-no-style = Plain
ploy-uses-both = Uses the Move and the Action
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
ploy-rerolls-failure = On 6 or lower, the lower die is thrown again.
ploy-impossible = Cannot happen
ploy-deals-strain = deals { $strain } Strain

defence-name = Defence
defence-answers = The answers: { $orders }.
defence-strain = This takes { $unit } from { $now } Strain to { $then }.
defence-odds = If it is declined, { $odds } of rolls succeed.

module-heading = Rule modules
module-unknown = there is no module `{ $name }`; there are { $known }

meter-strain = Strain { $now }/{ $most }
meter-momentum = Momentum { $now }/{ $most }
meter-stowed = { $weapon } (stowed)
meter-studied = Studied
meter-leader = Leader
meter-retainer = Retainer of { $master }
meter-value = Value: { $value }
meter-flyer = Flyer
meter-size = { $size }
meter-fuse = The fuse is lit at { $space }

news-tries = { $unit } tries { $ploy }
news-used = { $unit } uses { $ploy }
news-gained = { $kind ->
        [bleeding] { $unit } is { $ploy }
        [stunned] { $unit } is { $ploy }
        [feinted] { $unit } is { $ploy }
        [insight] { $unit } is { $ploy }
       *[other] { $unit } gains { $ploy }
    }
news-bled = { $unit } bleeds, and is { $condition }
news-strain = { $unit } is at { $now } Strain
news-collapsed = { $unit } collapses
news-rested = { $unit } rests, and rolls { $first_die } + { $second_die }
news-momentum = Momentum for { $side }: { $now }
news-revived = { $unit } is revived, Wounded
news-reroll = { $roll }, with a { $die } thrown again
news-set-aside = { $roll }, with a { $die } set aside
news-lost-action = { $unit } has no Action
news-interposed = { $unit } gets in the way
news-teetering = { $unit } is forced to the edge
news-clung = { $unit } catches the ledge
news-riderless-strained = The mount in { $space } is Strained
news-riderless-gone = The mount in { $space } is hurt, and is gone
news-retained = { $unit }’s lanyard holds
news-sundered = { $unit }’s { $gear } is broken
news-mount-harmed = { $unit }’s mount is { $condition }
news-strain-change = { $change } Strain
news-collapses = collapses

fate-interposed = becomes the target
fate-teetering = over the edge, unless it catches the ledge
fate-clung = catches the ledge
fate-retained = the lanyard holds
fate-sundered = { $gear } broken
fate-mount-harmed = mount { $condition }

bar-off = That needs the { $module } module, which is off.
bar-in-force = { $ploy } is already in force.
bar-not-within = { $unit } is not within { $distance }.
bar-not-at-hand = The { $weapon } is stowed.
bar-at-hand = The { $weapon } is already at hand.
bar-one-action = { $unit } has only the one Action that it was given.
bar-no-gambit = { $unit } has used two Gambits.
bar-would-collapse = { $unit } would collapse from { $strain } more Strain.
bar-no-strain = { $unit } has no Strain to recover.
bar-no-ally = No ally who can give support is within { $distance }.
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
bar-not-known = { $unit } does not know { $ploy }.
bar-unsuited = { $ploy } cannot be done with { $weapon } here.
bar-no-second-weapon = { $unit } has no second one-handed weapon that could be used.
bar-no-effect = That would leave it no Effect.
bar-no-run = No clear, straight run of { $least } or more ends with { $unit } in reach.
bar-not-a-flyer = { $unit } cannot fly.
bar-not-just-mounted = { $unit } has not just mounted.
bar-gone-too-far = { $unit } has used more than half its Move.
bar-too-hurt = { $unit } is Wounded, and cannot Evade.
bar-no-reaction = { $unit } has no Reaction left for that.
bar-no-answer = { $ploy } is no answer to this.
bar-no-plain-answer = Name one of the answers on offer, or decline.
bar-nothing-to-sunder = { $unit } has no such thing to break.
bar-second-task = A second Task has been taken already.
bar-value-idle = { $value ->
    [Loyal] { $unit } is Loyal, and no ally has fallen.
    [Defiant] { $unit } is Defiant, and is not outnumbered.
    [Dutiful] { $unit } is Dutiful, and is at no objective or task.
   *[other] { $unit } has no Value.
}
