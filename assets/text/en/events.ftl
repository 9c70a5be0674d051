## What happened, a sentence each.

event-initiative = Initiative: { $first } rolled { $first_die }, { $second } rolled { $second_die }
event-round = Round { $round }: { $side } to go first
event-activated = { $unit } begins an Activation
event-passes = { $unit } passes
event-activation-ended = { $unit } ends the Activation
event-surprise-ended = The surprise is over for { $side }

event-move = { $unit } moves to { $space }
event-withdraw = { $unit } withdraws to { $space }
event-sprint = { $unit } Sprints to { $space }
event-mount = { $unit } goes to mount at { $space }
event-dismount = { $unit } dismounts to { $space }
event-stepped = { $unit } steps to { $space }
event-cut-short = { $unit } gets no farther
event-faced = { $unit } faces { $direction }
event-stands = { $unit } stands
event-goes-low = { $unit } goes Low
event-knocked-down = { $unit } is knocked Down
event-took-cover = { $unit } takes Cover
event-aimed = { $unit } aims
event-crawled = { $unit } crawls to { $space }
event-technique = { $unit } uses { $technique }
event-rallied = { $unit } is steadied, and can React again
event-took = { $unit } takes the { $weapon }
event-laid-down = { $unit } leaves the { $weapon } in { $space }
event-mounted = { $unit } rides the { $mount }
event-soaked = { $unit }'s powder is soaked

event-melee = { $unit } attacks { $target }
event-shot = { $unit } shoots at { $target }
event-scatter = { $unit } Scatters to the { $direction }
event-manoeuvre = { $unit } tries to { $manoeuvre } { $target }
event-escape = { $unit } tries to Escape
event-help = { $unit } tries to Help { $target }
event-treat = { $unit } Treats { $target }
event-riding = { $unit } makes a riding roll
event-rolled = { $deed }: { $first_die } + { $second_die } { $bonus } = { $total }
event-failed = It fails
event-fired = The { $weapon } is Fired
event-reloaded = { $unit } Reloads the { $weapon }
event-half-reloaded = { $unit } begins to Reload the { $weapon }
event-readied = { $unit } Readies { $action } for when { $trigger }
event-foiled = { $unit }'s Action is spent for nothing. { $why }
event-helped = { $helper } Helps { $unit }: { $setup }

event-offered = { $unit } may take a { $reaction }
event-guards = { $unit } Guards
event-turns = { $unit } Turns
event-reacted = { $unit } takes a { $reaction }
event-declined = { $unit } declines a { $reaction }

event-protected = { $protection } softens it
event-harmed = { $unit } is { $condition }
event-harmed-by-terrain = The { $terrain } leaves { $unit } { $condition }
event-unchanged = { $unit } stays { $condition }
event-unstable = { $unit } is Unstable
event-bleeding = { $unit } is dying: { $marked } of { $segments }
event-bled-out = { $unit } dies of their wounds
event-stabilised = { $unit } is no longer Unstable
event-exposed = { $unit } is Exposed
event-off-balance = { $unit } is Off Balance
event-grappled = { $unit } is Grappled
event-pinned = { $unit } is Pinned
event-freed = { $unit } is free
event-subdued = { $unit } is subdued
event-disarmed = { $unit } loses the { $weapon }
event-pushed = { $unit } is pushed to { $space }
event-fell = { $unit } falls { $heights } heights
event-plunged = { $unit } falls to their death
event-shaken = { $unit } must make a riding roll
event-thrown = { $unit } is thrown, and the { $mount } bolts

## Why a Ready did not fire.

vigil-balked = { $unit }’s Ready does not fire: { $why }
vigil-held = { $unit } holds the Ready back
vigil-lapsed = { $unit }’s Ready lapses unused. It was for when { $trigger }
vigil-helpless = { $unit } is Helpless
vigil-surprised = { $unit } is Surprised
vigil-off-balance = { $unit } is Off Balance
vigil-spent = { $unit }’s Reaction is spent
