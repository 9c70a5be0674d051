## Text play.

console-seed = Seed { $seed }
console-heading = { $level }, round { $round } of { $rounds }
console-key = Capitals are { $first }, small letters { $second }. ° is a neutral, a digit a height, * smoke, ! a weapon, & a mount, $ loot.
console-lying = { $thing } in { $space }
console-exits = { $side } may leave by { $spaces }
console-endless-ties = Those dice would tie initiative more than { $most } times over.
console-save-behind = { $file } does not hold the latest decisions
console-set-aside = The battle that was in { $file } is now in { $copy }.
console-saving = Saving to { $file }.
