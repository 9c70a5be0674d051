## The game's own words.

condition-unhurt = Unhurt
condition-strained = Strained
condition-wounded = Wounded
condition-broken = Broken
condition-dead = Dead

effect-none = No Effect
effect-limited = Limited
effect-standard = Standard
effect-great = Great

risk-low = Low
risk-serious = Serious
risk-deadly = Deadly

lapse-no-blade = has no melee weapon
lapse-down = is Down
lapse-exposed = is Exposed
lapse-surprised = is surprised

band-success = 10+
band-partial = 7–9
band-failure = 6−

stance-standing = Standing
stance-low = Low
stance-down = Down

skill-close-combat = Close Combat
skill-firearms = Firearms
skill-athletics = Athletics
skill-mobility = Mobility
skill-medicine = Medicine
skill-mechanics = Mechanics
skill-workings = Workings
skill-willpower = Willpower
skill-command = Command
skill-insight = Insight

manoeuvre-grapple = Grapple
manoeuvre-pin = Pin
manoeuvre-shove = Shove
manoeuvre-disarm = Disarm
manoeuvre-knock-down = Knock Down

reaction-guard = Guard
reaction-turn = Turn
reaction-strike = Reaction Strike
reaction-readied = Readied Action

protection-cover = Cover
protection-low = Lying Low
protection-armour = Armour
protection-guard = Guard

setup-effect = +1 Effect
setup-risk = a step less Risk
held-loot = loot

cause-long-range = Beyond Normal range
cause-engaged = Awkward gun while Engaged
cause-screened = Screened by someone on the line
cause-obscured = Obscured by smoke or gloom
cause-against-rider = Against a rider, from foot
cause-outmatched = Outmatched by two grades
cause-war-mount = A war-mount's weight
cause-target-down = Target is Down or Pinned
cause-flanking = Target is Flanked
cause-setup = Setup from an ally's Help
cause-advancing = At Reach, after stepping
cause-hurried = A hurried answer
cause-technique = A Technique

direction-n = north
direction-ne = north-east
direction-e = east
direction-se = south-east
direction-s = south
direction-sw = south-west
direction-w = west
direction-nw = north-west

## What a combatant may be.

status-loaded = { $weapon } Loaded
status-fired = { $weapon } Fired
status-half-loaded = { $weapon } half Reloaded
status-unstable = Unstable { $marked } of { $segments }
status-cover = In Cover
status-reaction = Reaction
status-off-balance = Off Balance
status-exposed = Exposed
status-grappled = Grappled
status-pinned = Pinned
status-holding = Holding { $other }
status-readied = Ready
status-setup = Setup
status-armour = Armour
status-surprised = Surprised
status-activated = Activated

## Ready.

ready-any-attack = an attack
ready-attack-with = an attack with { $weapon }
ready-manoeuvre = a { $manoeuvre }
ready-reload = a Reload
ready-sprint = a Sprint to { $space }
ready-help = Help for { $unit }, { $setup }
ready-treat = Treatment for { $unit }
ready-work = work on { $task }
ready-working = the { $working }
ready-keg = a shot at the keg in { $space }
trigger-enters = an enemy enters { $spaces }
trigger-ally-falls = an ally falls
trigger-within = an enemy steps within { $distance }
trigger-attacked = an enemy attacks

## Who must decide what.

decision-initiative = Initiative has yet to be rolled.
decision-first = { $side } must choose which side goes first.
decision-activate = { $side } must choose a combatant to activate.
decision-answer = { $side } must answer a question.
decision-act = It is { $unit }'s Activation.
decision-react = { $unit }'s side must decide whether to take a { $reaction }.
decision-choose = { $unit }'s side must choose who takes the full blast of the Scatter.
