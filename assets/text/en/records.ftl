## Undo.

undo-nothing = There is no decision to take back.
undo-dice = That cannot be taken back: a die has been rolled.
undo-reaction = That cannot be taken back: a Reaction was offered.
undo-secret = That cannot be taken back: it brought reinforcements that had been secret.
redo-nothing = Nothing has been taken back.

## Saves.

save-unreadable = it cannot be read: { $cause }
save-not-a-file = it is a folder, a pipe or a device, and not an ordinary file
save-too-large = it is larger than the limit of { $most } MiB for a save
save-empty = it is damaged: the file is empty
save-foreign = it is not a Ramrod save, or its beginning is damaged
save-is-a-campaign = it is a saved campaign, which `ramrod campaign --resume` opens
save-is-a-battle = it is a saved battle, which `ramrod run --resume` opens
save-too-new = it is in save format version { $version }, and this Ramrod reads up to version { $known }; a newer Ramrod may open it
save-damaged = it is damaged: { $cause }
save-checksum = its contents do not match their checksum
save-bad-dice = it holds a die that is not from 1 to 6
save-endless-ties = its dice tie initiative thousands of times over
save-bad-state = its state cannot be true, in the part "{ $part }"
save-bad-level = the level or rule data in it cannot be played:
    { $problems }
save-unknown-player = it names the player "{ $player }", which this Ramrod does not have
save-unwritable = the game could not be saved: { $cause }. Any earlier save is still whole
save-would-overwrite = it is not a Ramrod save, so it will not be written over
save-holds-a-game = it already holds a game, so name another file. On the command line, --resume in place of the level or campaign goes on with that game, and --force replaces it
save-in-use = another Ramrod is saving to it. Close that one, or name another file
save-read-only = it is read-only, so it will not be written over
save-interrupted = A save was cut off as it was being written. The last good one is whole.
save-mended = A rule has been corrected since this battle was saved. What happened before stands as it was recorded.
save-rewound = A rule has been corrected since this battle was saved, so the Activation that was under way begins again.

## The tale of a battle.

report-rolls = { $rolls ->
        [one] 1 roll
       *[other] { $rolls } rolls
    }, averaging { $mean } against { $expected } expected
report-no-rolls = No rolls
report-band = { $band }: { $rolled }, against { $expected } expected
report-fell = Fell to { $to } in round { $round }
report-mishap = a roll gone wrong
report-fall = a fall
report-blast = a powder keg
report-ground = the { $terrain }
report-scene = the turn of events

## After a panic.

crash-note = Ramrod { $version } crashed: { $cause }
crash-in-an-order = Ramrod has crashed, and has kept the battle as it was just before.
    To repeat the crash, run: ramrod run --resume "{ $file }"
    Then type this line: { $line }
crash-between-orders = Ramrod has crashed, and has kept the battle. No order was being carried out.
    To see what led up to it, run: ramrod watch "{ $file }"
crash-not-kept = Ramrod has crashed, and the battle could not be kept. Any earlier save is still whole.
crash-in-sim = Ramrod has crashed in { $level }, with seed { $seed } and the players { $players }.
    To repeat the crash, run: ramrod sim "{ $level }" --players { $players } --seed { $seed } { $flags }
