## Text play.

console-seed = Seed { $seed }
console-heading = { $level }, round { $round } of { $rounds }
console-key = Capitals are { $first }, small letters { $second }. ° is a neutral, a digit a height, * smoke, ! a weapon, & a mount, $ loot.
console-answer = answer { $number }: { $text }
console-ally = This decision is an ally's. Type "ai veteran" to have the AI make it.
console-watched = Sentries watch { $spaces }
console-lying = { $thing } in { $space }
console-exits = { $side } may leave by { $spaces }
console-endless-ties = Those dice would tie initiative more than { $most } times over.
console-save-behind = { $file } does not hold the latest decisions
console-not-saving = This game is not being saved. Type `save` to keep it in a new file, or resume it with --save "{ $file }".
console-saving = Saving to { $file }.
console-help = Type one order on each line, such as `activate ana`, `move D4 face E`, `attack rex` or `end`.
      legal          lists every order that can be given now
      stakes ORDER   shows what an order would risk and achieve
      state          shows the board
      hint           suggests an order
      ai veteran     lets the computer make this decision
      undo, redo     takes an order back, or gives it again
      save [FILE]    saves the game now, and after every decision from now on
      quit           stops playing
console-camp-help = Type one order on each line.
      send PERSON [SPACE] [face DIR], keep PERSON, muster   choose who goes to the battle
      hire                                                  takes on a volunteer
      give PERSON GEAR, stow PERSON GEAR                    hand out weapons and other gear
      train PERSON SKILL, learn PERSON TECHNIQUE            spend an advance
      rest [DAYS], march, forgo                             rest, fight, or give the battle up
      choose N                                              makes a choice in the story
      state                                                 shows the company and the map
      save [FILE]                                           saves now, and after every decision
      quit                                                  stops playing
