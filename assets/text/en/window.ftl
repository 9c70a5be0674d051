## Starting up.

window-no-display = there is no usable display.
    Run it on a desktop, where DISPLAY or WAYLAND_DISPLAY is set. On X11, install libX11-xcb, libXcursor, libXi and libxkbcommon-x11 too.
window-no-gpu = there is no usable GPU.
    It takes a Vulkan, Metal or DirectX 12 driver. On Debian, install libvulkan1 and mesa-vulkan-drivers, which can also draw with no GPU.
window-failed = the window could not be opened: { $cause }
    It needs a display and a GPU driver. On Debian, install libxkbcommon-x11-0, libvulkan1 and mesa-vulkan-drivers.
window-not-needed = `ramrod run LEVEL` plays in text, and needs no window.
window-crashed = the window closed with an error
window-crash-heading = Ramrod has met a fault, and cannot go on
window-crash-leave = Press Esc, or Start on a gamepad, or close the window.
window-no-editor = This program was built without the editor.

## Screens.

title-name = Ramrod
title-tagline = Black-powder skirmishes, one roll at a time
title-continue = Continue
title-latest = { $level }, round { $round } · { $age }
title-latest-campaign = { $campaign }, day { $day } · { $age }
title-play = Play
title-learn = Learn to play
title-saves = Saved battles
title-quit = Quit

choice-heading = Choose a battle
choice-facts = { $first } against { $second } · { $columns } × { $rows }
choice-human = Human
choice-grade = { $grade ->
        [random] Random
        [recruit] Recruit
        [veteran] Veteran
        [captain] Captain
       *[marshal] Marshal
    }
choice-seed = Seed
choice-fresh-seed = New seed
choice-clear-seed = Clear
choice-seed-hint = The same seed and orders always give the same battle.
choice-begin = Begin
choice-back = Back

lesson-number = Lesson { $number }
lesson-won = Won
lesson-list = All lessons
lesson-again = Try again
lesson-next = Next lesson

rulebook-search = Type to search
rulebook-nothing = Nothing in the rulebook matches that.
rulebook-in-view = On the screen now
rulebook-alphabet = ABCDEFGHIJKLMNOPQRSTUVWXYZ

menu-seed = Seed { $seed }
menu-resume = Resume
menu-save = Save
menu-concede = Concede
menu-leave = Save and leave

concede-question = Will { $side } give up the battle?
concede-no = Fight on
concede-yes = Give up

briefing-heading = Briefing
briefing-close = To the field
briefing-running = Marks itself as each round ends.
briefing-waiting = Not yet running.

saves-all = All
saves-saved = Saved
saves-auto = Autosave
saves-finished = Finished
saves-none = Nothing is saved here yet.
saves-nowhere = There is no home folder to keep saves in.
saves-players = { $first } against { $second }
saves-load = Load
saves-watch = Watch
saves-delete = Delete
saves-really-delete = Really delete
saves-newer = Newer
saves-older = Older
saves-undeletable = { $file } could not be deleted: { $cause }
saves-written = Saved as { $file }
unsaved-heading = The battle could not be saved
unsaved-loss = Leaving now loses whatever has happened since the last good save.
unsaved-stay = Stay
unsaved-again = Try again
unsaved-leave = Leave without saving
saves-recovered = Saving works again.
saves-passed-over = { $error }. Continue takes up the last good save.
notice-dismiss = Dismiss

age-now = just now
age-minutes = { $count ->
        [one] a minute ago
       *[other] { $count } minutes ago
    }
age-hours = { $count ->
        [one] an hour ago
       *[other] { $count } hours ago
    }
age-days = { $count ->
        [one] a day ago
       *[other] { $count } days ago
    }

result-watch = Watch it again
result-back = Back to the replay
result-rematch = Rematch
result-change-sides = Change sides
result-when = { $level } · round { $round }
result-again = Another battle
result-title = Title screen

## The bars.

bar-menu = Menu
bar-round = Round { $round }
bar-activation = { $unit }’s Activation
bar-reaction = { $unit } may React
bar-choice = { $side } to choose
bar-initiative = Initiative
bar-more = +{ $count }
bar-count = { $ready } of { $able } to act
bar-objective = Objective · by round { $rounds }
bar-rout = Rout the enemy
bar-danger = Show danger
bar-last-round = Ends with round { $rounds }
bar-undo = Undo
bar-redo = Redo
bar-move = Move
bar-action = Action
bar-end = End Activation

strip-all = all of these
strip-time = victory after round { $round }
strip-morale = { $fallen } of { $limit } losses to flee

replay-rewind = To the start
replay-back = Step back
replay-play = Play
replay-pause = Pause
replay-on = Step on
replay-next-round = To the next round
replay-take-over = Take over from here as
replay-to-campaign = Back to the campaign
replay-both = Both
replay-result = The result

unit-unspent = unspent
unit-spent = spent

ground-heading = { $space } · { $terrain }
ground-term = { $term }: { $gist }
ground-danger = { $count ->
        [one] one enemy could attack here
       *[other] { $count } enemies could attack here
    }
ground-cost = costs { $cost }
ground-wall = blocks sight, gives Cover
ground-barricade = gives Cover, can be vaulted
ground-water = soaks powder, harms who stays
ground-drop = whoever is Shoved in is Dead
ground-height = height { $height }
ground-smoke = smoke
ground-door = a Move opens or shuts it
ground-keg = gives Cover, can be shot; Wounds all within 1
ground-ladder = a step may change any height
ground-rail = gives Cover; a Shove tips over it
ground-portcullis = gives Cover, cannot be vaulted
ground-watched = watched by a sentry
ground-menaced = in danger as this round ends

## Tools.

tool-move = Move
tool-withdraw = Withdraw
tool-low = Go Low
tool-stand = Stand
tool-more = More
tool-take = Take
tool-aim = Aim
tool-mount = Mount
tool-dismount = Dismount
tool-shoot = Shoot
tool-scatter = Scatter
tool-melee = Melee
tool-reload = Reload
tool-sprint = Sprint
tool-manoeuvre = Manoeuvre
tool-escape = Escape
tool-release = Release
tool-ready = Ready
tool-help = Help
tool-treat = Treat
tool-climb = Climb
tool-jump = Jump
tool-swap = Swap
tool-open = Open
tool-shut = Shut
tool-carry = Carry
tool-lead = Lead
tool-drop = Drop
tool-work = Work
tool-use = Use
tool-leave = Leave
tool-crawl = Crawl
tool-keg = Shoot a keg
tool-end = End the Activation

option-scatter = { $weapon }, { $way }
option-any-attack = Any attack
option-push = Push two spaces
option-hold = Only hold
option-throw = Throw { $item } to { $space }

hint-move = Pick an enemy to plan a Move and an attack at once. Or pick a space, then an arrow to set the Facing. Leaving a hatched space invites a Strike, and ending beside a wall or barricade takes Cover.
hint-withdraw = Up to 2 points, never next to an enemy. It provokes no Reaction Strike.
hint-low = Softens a 7–9 shot from 3 or more spaces off, and screens no one. It slows you, and a long gun cannot be Reloaded.
hint-stand = Ends being Low or Down.
hint-take = Pick up a weapon from this space or an Adjacent one. A long gun is exchanged for the one carried.
hint-aim = A shot later in this Activation ignores armour.
hint-mount = Step onto an Adjacent riderless mount.
hint-dismount = Step down to an Adjacent space. The mount stays.
hint-shoot = Pick an enemy in sight. The gun is Fired whatever is rolled.
hint-scatter = Pick a direction. The blast sweeps three Adjacent spaces, and spares no friend in them.
hint-melee = Pick an enemy in a space that you threaten.
hint-reload = Makes a Fired gun Loaded, with no roll. A rifle takes two Reloads.
hint-sprint = Up to 4 more points. It takes no Cover.
hint-shove = Push an enemy in front straight back: into fire, into water, or off a ledge.
hint-knock-down = Put an enemy in front on the ground, where a blow does more.
hint-disarm = Strike a weapon, loot or a shield from the hands of an enemy in front.
hint-grapple = Hold an enemy in front, so that it cannot leave or use a long gun.
hint-pin = Make the enemy that you hold Helpless.
hint-escape = Break out of the hold.
hint-release = Let go of the enemy that you hold, or of whoever you drag or lead.
hint-ready = Hold an Action, to take as a Reaction when the trigger comes.
hint-help = Give an Adjacent ally a Setup for its next roll.
hint-treat = Stop the clock of anyone who is Unstable, in this space or an Adjacent one.
hint-climb = Up or down 2 or 3 heights, or out of deep water, on an Athletics roll.
hint-jump = Straight over one space of drop or deep water, on an Athletics roll.
hint-swap = Change places with an Adjacent ally. Both count as stepping.
hint-open = Open an Adjacent door.
hint-shut = Shut an Adjacent door, which is then a wall.
hint-carry = Take up loot, or someone Broken. Your Move is then 2 less, and you cannot Sprint.
hint-lead = A neutral or a mount follows your steps. Your Move is then 2 less, and you cannot Sprint.
hint-drop = Put down the loot that you carry.
hint-keg = Pick a powder keg in sight. It Wounds everyone within 1, and sets off its neighbours.
hint-work = Work on a task in this space or an Adjacent one.
hint-use = Pick where the Working should fall. It spares no friend in its area.
hint-leave = Go off the board by this exit, with whatever you carry or lead.
hint-crawl = Have a Broken ally crawl one space. It is free, once a round, unless the ally is Unstable.
hint-end = The Move and the Action are spent. End the Activation, or undo.

why-no-one-chosen = This needs a combatant of yours, in its Activation.
why-no-mount = No riderless mount is Adjacent.
why-nowhere-to-go = There is no space to go to that way.
why-no-firearm = { $unit } carries no firearm.
why-no-one-adjacent = Scatter needs an Adjacent enemy.
why-nothing-to-take = No weapon lies within reach.
why-no-one-unstable = No one is Unstable.
why-no-ally = There is no ally to Help.
why-no-one-armed = No enemy carries a weapon.
why-nothing-to-climb = There is nothing here to climb.
why-nothing-to-jump = There is nothing here to jump.
why-no-one-to-swap = No ally is Adjacent to swap with.
why-no-door = No door is Adjacent.
why-no-one-to-crawl = No ally is Broken.
why-nothing-to-carry = There is nothing within reach to carry.
why-nothing-to-lead = There is no one within reach to lead.
why-no-keg = That takes a powder keg, and a gun.
why-no-task = There is no task to work on.
why-no-working = { $unit } has no Working.

## The large card.

card-decides = { $side } to decide
card-question = A question
pack-credit = { $name } { $version }, by { $author }
pack-installed = { $pack } is installed, and is now in the menus.
dropped-level = { $file } is now in the levels folder.
dropped-battle = { $name } is now among the saved battles.
dropped-campaign = { $name } is now among the campaigns.
dropped-settings = The settings are now those of { $file }.
dropped-draft = The editor will offer to restore { $file }.
dropped-unknown = { $file } is not a level, a campaign, a faction, a picture, a pack, a save, a draft or a file of settings.
dropped-unusable = { $file } cannot be used: { $why }
dropped-too-large = it is larger than the limit of { $most } MiB.
dropped-name-taken = there is already a different file of that name. Rename or delete one of them.
dropped-nowhere = there is no home folder to keep it in.
files-heading = Files
files-in-the-browser = Your levels and saves are kept in this browser. Files, on the title screen, imports and exports them.
files-note = This browser keeps these files, and loses them if you clear its data. An exported file opens in the desktop game too.
files-none = Nothing is stored yet.
files-facts = { $folder } · { $size } KB · { $age }
files-damaged = { $file } is damaged, and cannot be read.
files-import = Import
files-export = Export
link-to-level = Link to this level
link-to-replay = Link to this replay
link-refused = This link cannot be opened: { $why }
link-not-made = No link can be made: { $why } Share the file instead.
link-too-long = the link is longer than the limit of { $most } KiB.
link-too-large = what it holds is larger than the limit of { $most } MiB.
link-unknown = it holds neither a level nor a replay.
link-damaged = it is damaged, or was cut short when it was copied.
storage-full = the browser's storage is full. Export and delete some files, under Files on the title screen
storage-refused = the browser does not let this page store anything
card-first = Who goes first?
card-first-hint = The sides then take turns, one combatant at a time.
card-goes-first = { $side } to go first
card-activate = Choose a combatant
card-activate-hint = Pick one with a ring, or a face in the top bar. You can look at each in turn: the Activation begins only with its first order.
card-stakes = Stakes
card-uses-move = Uses the Move
card-uses-action = Uses the Action
card-free = Free
card-to = { $tool } to { $space }
card-cost = Costs { $cost } of { $points } points.
card-lingering = Ending the Activation in the { $terrain } does Harm.
card-menaced = This space is in danger as the round ends.
card-face = Face
card-compass = { $way ->
       *[N] N
        [NE] NE
        [E] E
        [SE] SE
        [S] S
        [SW] SW
        [W] W
        [NW] NW
    }
card-when = When
card-within = An enemy steps within { $distance }
card-attacked = An enemy attacks
card-enters = An enemy enters…
card-ally-falls = An ally falls
card-pick-spaces = Click a space to watch, and a second to watch all between.
card-pick-sprint = Click the space to Sprint to.
card-pick-throw = Click another space to throw it there.
card-not-picked = Pick it to go on.
card-pick-again = Or pick it again.
card-waypoint = Go on from here
card-more = { $count } more…
card-worst-case = { $odds }: { $unit } is { $condition }
card-confirm = Confirm
card-decline = Decline
card-may-react = { $unit } may { $reaction }
card-spends-reaction = Spends { $unit }’s Reaction for this round.
card-keeps-reaction = { $unit } keeps the Reaction.
card-keeps-ready = { $unit } keeps the Reaction, and stays Ready.
card-roll-or-not = Rolling spends { $unit }’s Reaction. If you decline, { $enemy } goes on. { $keeps }
card-turn-occasion = { $enemy } has stopped where { $unit } can neither Guard nor Strike.
card-choose = Who takes the full blast?
card-choose-hint = The Scatter rolled 7–9. One suffers its full Effect, and the rest suffer Limited.
card-watching = This is a replay. The bar under the board plays it, steps it and scrubs it.
card-skip = Skip

plan-approach = First: { $tool } to { $space }
plan-turn = First: turn on the spot, which uses the Move
plan-changed = The stakes changed on the way. Confirm again, or do something else.

board-odds = { $odds } { $what }

danger-heading = What { $unit } can expect, if all attack
danger-grade = { $grade ->
        [1] A graze
        [2] One wound
        [3] Two wounds
       *[4] Three or more
    }
danger-could-fall = Could fall this round

hold-until = Hold until
hold-tip = Ask again at { $space }, where the Effect would be { $effect }.
hold-this-move = Not this Move
hold-everyone = No one, this Move

prospect-cover = Cover from { $sides }
prospect-no-cover = No Cover
prospect-attacks = Could attack from there
prospect-threats = Could be attacked there by
prospect-with = { $unit }, with the { $weapon }
prospect-facing = { $unit }, if you face { $way }
prospect-from = { $unit }, from { $space }
prospect-odds = { $odds }, up to { $condition }
prospect-no-change = changes nothing
prospect-no-one = No one
prospect-more = and { $count } more, marked on the board

legend-pick = Pick
legend-press = Press
legend-buttons = To the buttons
legend-board = To the board
legend-next = Next combatant
legend-order = Next order

tip-with-key = { $words } ({ $key })

stakes-to = To { $unit }
stakes-result = Result
stakes-to-those-caught = To those caught

call-reloaded = Reloads
call-aimed = Aims
call-foiled = Foiled

## The full card of someone before a battle.

kit-effect = { $effect } Effect
kit-range = range { $normal } (at most { $extended })
kit-reach = Reach
kit-scatters = Scatters
kit-guards = can Guard
kit-working = a Working
kit-armour = softens a 7–9
kit-mount = Moves { $points } points, and takes no Cover
kit-good-for = { $profile ->
        [militia] A cheap musket, to fire from a corner and step back behind it.
        [musketeer] The line. Stand two side by side, and they fire together.
        [rifleman] Long lanes and armoured targets. Keep blades away from one.
        [pikeman] Holding a gap. Whoever comes from the front is stopped short.
        [officer] The middle of a melee, where others need their Reactions back.
        [sailor] Ladders, gaps and close quarters, with a pistol and a cutlass at once.
        [boarder] Doorways and crowds. One blast from beside them can Break three.
        [surgeon] Keeping the fallen alive. It is the cheapest body for holding ground, too.
        [dragoon] Riding out, firing, and riding back out of sight.
        [lancer] One great blow at the end of a straight run.
        [cuirassier] Cutting at a line and riding on, in armour.
        [grenadier] Breaking up a huddle, and pushing people off things.
        [sapper] Holding a wall or a door against odds, and hiding an advance in smoke.
        [targeteer] Knocking an enemy Down for a friend to finish.
        [kite_rider] Getting behind someone, striking, and getting away.
        [civilian] Staying alive, and little else.
        [champion] Two Activations a round, and a match for any one enemy.
       *[other] { "" }
    }
