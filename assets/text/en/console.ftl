## Text play.

console-seed = Seed { $seed }
console-heading = { $level }, round { $round } of { $rounds }
console-key = Capitals are { $first }, small letters { $second }. A digit is a height, * smoke, ! a weapon, & a mount.
console-lying = { $thing } in { $space }
