## The stakes of a roll.

stakes-melee = Attack { $target }
stakes-shot = Shoot { $target }
stakes-scatter = Scatter { $direction }
stakes-manoeuvre = { $manoeuvre } { $target }
stakes-escape = Escape from { $target }
stakes-help = Help { $target }
stakes-treat = Treat { $target }
stakes-riding = Riding roll

stakes-from = { $unit }, from { $space }
stakes-from-distance = { $unit }, from { $space } · distance { $distance }
stakes-skill = { $skill } +{ $capability }
stakes-roll = roll 2d6 { $bonus }
stakes-clear = no enemy threatens { $space }
stakes-idle = { $enemy } { $lapse }
stakes-threatened = { $enemy } threatens { $space }
stakes-flanked = { $unit } is Flanked
stakes-fall = a failure is a fall
stakes-eased = { $danger }; Setup eases it
stakes-eased-manoeuvre = { $danger }; a step less for a manoeuvre
stakes-technique = { $technique } ({ $unit })
stakes-deals = deals { $harm } Harm
stakes-only-unbalances = only puts Off Balance
stakes-any-action = Any Action
stakes-flanked-step = +1 Effect against { $unit }, who is Flanked.
stakes-gun-fired = The { $weapon } is Fired on any roll.
stakes-wasted = Even a hit changes nothing: { $effect } Effect cannot worsen one who is this badly hurt.
stakes-percent = { $value }%
stakes-odds = { $ways } in 36

label-skill = Skill
label-risk = Risk
label-effect = Effect

## What a band would do to one combatant.

fate-miss = Miss
fate-fails = Fails
fate-unharmed = Unharmed
fate-no-consequence = No consequence
fate-keeps-seat = Stays in the saddle
fate-stays = Stays { $condition }
fate-protected = { $protection } takes a step off
fate-unstable = Unstable
fate-stabilised = No longer Unstable
fate-freed = Free of the hold
fate-subdued = Subdued: Broken
fate-disarmed = Loses the { $weapon }
fate-disarmed-to = { $weapon } falls in { $space }
fate-took = Takes the { $weapon }
fate-laid-down = leaves the { $weapon }
fate-pushed = Pushed to { $space }
fate-fell = falls { $heights } heights
fate-plunged = Dead in the drop
fate-soaked = powder soaked
fate-shaken = riding roll
fate-thrown = Thrown
fate-setup = Setup: { $setup }
fate-if-guarded = if Guarded: { $fate }
fate-if-chosen = { $fate } if chosen
fate-otherwise = or else { $fate }
fate-on = { $fate } on { $rolls }
rolls-doubles = doubles, { $ways } in 36
rolls-totals = a total of { $totals }, { $ways } in 36
either = { $one } or { $other }
fate-of = { $unit }: { $fate }

## What an order invites.

peril-reaction = { $unit } may take a { $reaction } at { $space }
peril-riding = A riding roll for { $unit } at { $space }
peril-ledge = { $unit } may try to catch the ledge
peril-styled = { $style }: { $deed }
peril-defence = { $unit } may answer with { $ploy }: 2d6 { $bonus }, { $ways } in 36 { $effect ->
        [unstated] to succeed
        [none] for No Effect
       *[other] for { $effect } Effect
    }
peril-afterwards = Afterwards: { $what }
peril-after-bands = After { $bands }: { $what }
peril-stopped = stopped, and { $fate }
peril-odds = { $ways } in 36 for { $unit }: { $fate }
no-roll = This needs no roll.
