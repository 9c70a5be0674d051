## Files that are watched.

file-fault = { $file }:{ $line }:{ $column }: { $message }{ $more ->
    [0] .
   *[other] {" "}(and { $more } more).
}
reload-refused = { $fault } The last good version is shown.
reload-mended = The level's file is sound again.
reload-done = { $lost ->
    [0] The level has been reloaded.
    [1] The level has been reloaded. The last order no longer fits it, and was taken back.
   *[other] The level has been reloaded. The last { $lost } orders no longer fit it, and were taken back.
}

## Choosing a level, and skirmishes.

title-editor = Editor
choice-yours = Your levels
choice-built-in = Built in
choice-edit = Open in the editor
choice-folder = Levels that you put in { $folder } appear here.
skirmish-name = Random skirmish
skirmish-setting = Setting
skirmish-size = Size
skirmish-small = Small
skirmish-medium = Medium
skirmish-large = Large
skirmish-points = Points
skirmish-mission = Goal
skirmish-muster = Choose forces
muster-heading = { $side }: choose your force
muster-points = { $left } of { $purse } points left
muster-how = Choose a kind, then an empty space in your camp. Pick one of your own to move it, and pick it again to turn it. A right click dismisses.
muster-panels = Map or buttons
muster-armour = armour
muster-dismiss = Dismiss
muster-clear = Dismiss all
muster-ready-made = Ready-made
muster-done = Ready
muster-outside = That space is not in your camp.
muster-too-dear = There are too few points left. Dismiss someone first.
muster-too-many = Your force can be no larger.
muster-no-one = Your force has no one in it.

## The editor's files.

editor-new = New
editor-open = Open
editor-save = Save
editor-save-as = Save as
editor-link = Link
editor-undo = Undo
editor-redo = Redo
editor-playtest = Playtest
editor-leave = Leave
editor-with-control = Ctrl+{ $key }
editor-unsaved = { $file } · not saved
editor-no-file-yet = no file yet
editor-saved = Saved { $file }
editor-half-typed = { $file } is saved, but for what is typed in { $field }. Mend that, or discard it.
editor-reloaded = The file has changed, and has been reloaded.
editor-unwritable = { $file } cannot be written: { $cause }. Your work is still here.
editor-unopenable = { $fault } Mend this in a text editor first.
editor-no-file = There is no file { $file }
draft-unwritable = Unsaved work cannot be kept against a crash: { $cause }
clash-differs = The file has changed on disk, and you have changes here too. Undo can bring yours back if you take the file's.
clash-take = Take the file's
clash-keep = Keep mine
ask-discard = Save { $level } first?
ask-discard-more = It has changes that are not saved.
ask-path = Give a path, or a name in { $folder }
ask-replace = Replace the file?
ask-replace-changed = { $file } has changed on disk since you opened it. Saving will lose those changes.
ask-replace-other = { $file } already exists.
ask-open-none = There are none yet.
ask-open-copy = A copy of a built-in level
ask-restore = Take up your unsaved work?
ask-restore-more = The editor stopped with unsaved changes to { $level } ({ $file }). If you cancel, they will be offered again.
answer-cancel = Cancel
answer-discard = Discard
answer-replace = Replace
answer-restore = Restore

## Its tools.

tray-select = Select
tray-terrain = Terrain
tray-heights = Heights
tray-units = Units
tray-things = Things
tray-markers = Markers
tray-surfaces = Surfaces
tray-no-surface = The setting's
tray-air = In the air
tray-smoke = Smoke
tray-facing = Facing { $facing }
tray-turn-left = Left
tray-turn-right = Right
shape-brush = Brush
shape-line = Line
shape-rectangle = Rectangle
shape-fill = Fill
select-heading = The selection
select-all = All
select-copy = Copy
select-cut = Cut
select-paste = Paste
select-delete = Delete
select-flip = Flip where it is
select-mirror = Mirror to the far side
flip-east-west = ↔
flip-north-south = ↕
flip-both = Half turn
size-heading = The map's size
size-north = North edge
size-south = South edge
size-west = West edge
size-east = East edge
size-cut = Cut
size-add = Add
lens-sight = Sight
lens-sight-tip = Darkens what cannot be seen from the space that you point at.
lens-cover = Cover
lens-cover-tip = Marks where Cover would protect against a shot from the space that you point at, and the sides from which it would protect there.
lens-threat = Threat
lens-threat-tip = Hatches the spaces that the unit you point at threatens, and marks those it could attack into after a Move. In an empty space, it is the one chosen in the Units tray.
how-select = Click to choose something, and drag to move it. Drag from an empty space to select a block.
how-paint = Drag to paint. A right click takes up what is there, and a right drag moves the map.
how-zone = Drag from outside the zone to add to it, or from inside to rub out. Escape ends.
how-place = Click to place it, and drag to turn it.
how-pick = Click a space. Escape ends.
how-paste = Click where its top left corner is to go. The keys for flipping turn it over.
status-ground = { $space }: { $terrain }, height { $height }
objection-unreadable = Not changed: { $why }
objection-not-a-number = Not changed: this takes a whole number.
objection-taken = Someone is already in { $space }.
objection-no-footing = No one can stand in { $space }.
objection-size = A map is from 1 to { $most } spaces each way.
objection-astray = That cannot be done until the problems below are mended.
objection-no-selection = Select a block first.
objection-errors = A level with errors cannot be played. Mend those below first.

## Its forms.

tab-contents = Contents
tab-details = Details
tab-balance = Balance
contents-level = The level: name, setting, rounds…
contents-reinforcements = Reinforcements
contents-objectives = Objectives
contents-bonuses = Bonuses
contents-flags = Flags
contents-counters = Counters
contents-legend = Legend
contents-own-weapons = Own weapons
contents-own-mounts = Own mounts
contents-own-workings = Own Workings
contents-own-techniques = Own Techniques
contents-own-profiles = Own profiles
graph-hint = Each arrow leads to a battle that can come next. A battle is played with the company that set out.
graph-flags = Flags to play with
graph-victory = Victory
graph-must-win = must be won
graph-choice = ends in a choice of { $count }
graph-edit = Edit
graph-play = Play
ask-open-campaigns = Campaigns
contents-zones = Zones
contents-clocks = Clocks
contents-triggers = Triggers
contents-neutral = Neutral
contents-neutrals = Neutrals
contents-loot = Loot
contents-weapons = Lying weapons
contents-mounts = Riderless mounts
contents-props = Props
details-add = Add
details-draw = Draw
details-pick = Pick
details-leave-out = Leave out
details-unset = not set
details-no-choices = The level has none yet.
details-as-written = as written
details-reinforcement = Arrives later
problems-none = No problems
problems-count = { $errors ->
    [1] 1 error
   *[other] { $errors } errors
}, { $warnings ->
    [1] 1 warning
   *[other] { $warnings } warnings
}
problem-error = Error, line { $line }
problem-warning = Warning, line { $line }
problem-discard = Discard
problem-half-typed = { $field }: { $why }
problem-with-hint = { $message }; { $hint }

## Trying a level.

playtest-heading = In a playtest, you are
playtest-first = The first side
playtest-second = The second
playtest-both = Both
playtest-leave = Back to the editor
playtest-how-to-leave = This is a playtest. { $key } goes back to the editor.
balance-heading = Balance, between two of
balance-begin = Play { $games } games
balance-stop = Stop
balance-how = The AI plays both sides while you go on working.
balance-played = { $played } of { $games } games
balance-stale = The level has changed since these games began.
balance-rate = { $rate }%
balance-interval = { $low }–{ $high }%
balance-summary = Draws: { $draws }, each counted as half a win. A game lasts { $rounds } rounds. The range is the 95% interval.
balance-heat = Heat map
balance-show-heat = Show it
balance-heat-key = Amber is where attacks were made from. A side's mark is where its people fell.

## The editor's keys, on the page of controls.

editor-key-tray = { $index ->
        [0] Select
        [1] Terrain
        [2] Heights
        [3] Units
       *[4] Things
    }
editor-key-shape = { $index ->
        [0] Brush
        [1] Line
        [2] Rectangle
       *[3] Fill
    }
editor-key-lens = { $index ->
        [0] Sight lens
        [1] Cover lens
       *[2] Threat lens
    }
editor-key-flip = { $index ->
        [0] Flip east to west
       *[1] Flip north to south
    }
editor-key-turn-left = Turn left
editor-key-turn-right = Turn right
