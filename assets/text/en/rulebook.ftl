### The rulebook, in reading order. It restates docs/rules.md.
###
### chapter-…  begins a chapter.
### rule-…     is an entry, and its value is the title.
### each-…     is an entry for every row of a table in assets/rules/.
### part-…     is a piece of an each-… entry.
###
### .gist      The tooltip: at most 170 characters.
### .body      The rest: a paragraph to a line, and at most 900 characters.
### .forms     What counts as this term in a line of text. A form matches as it is written, with a
###            capital first letter, or all in capitals. So "Down" leaves the plain word "down" alone.
### .labels    Forms that count only as the whole line, since they are everyday words too.
### .keywords  Other words that a player might search for.

chapter-start = How a battle goes

rule-battle = How a battle goes
    .keywords = basics, start, overview, introduction, play, rules
    .gist = Two sides take turns to activate one combatant each. It gets a Move and an Action, and enemies may break in with Reactions.
    .body =
        Anything uncertain is one roll of two dice plus a Skill, and you see the stakes first. 10+ succeeds, 7–9 succeeds at a cost, and 6 or lower fails at a worse one. Effect is what a success does. Risk is what a poor roll costs you.
        • An ordinary hit Wounds. A second Breaks the target, and it is out of the fight.
        • A gun fires once, and then takes an Action or two to Reload.
        • End a Move beside a wall or barricade to take Cover.
        • Facing matters: you threaten the three spaces in front, and may Strike whoever steps out of them.
        • Never stand between two enemies. The Flanked are hit harder, and roll at Deadly Risk.
        The round ends when everyone has acted. You win by leaving the enemy with no one able to fight, or by meeting the level’s objectives.

chapter-roll = The roll

rule-roll = The roll
    .forms = 2d6, The roll
    .keywords = dice, odds, chance, probability, bands
    .gist = Roll two dice and add your Capability in the Skill. 10+ succeeds, 7–9 succeeds with a consequence, and 6 or lower fails with a worse one.
    .body =
        That is the only roll. The target does not roll to defend, and no one rolls for damage.
        The chances in 36 of 10+, of 7–9, and of 6 or lower:
        • Capability 0: 6, 15 and 15
        • Capability 1: 10, 16 and 10
        • Capability 2: 15, 15 and 6
        • Capability 3: 21, 12 and 3

rule-success = 10+
    .forms = 10+
    .keywords = success, band, hit
    .gist = A clean success. The Action has its full Effect, and you suffer no consequence.
    .body = No protection helps the target against 10+: not Cover, lying Low, armour or a Guard.

rule-partial = 7–9
    .forms = 7–9
    .keywords = partial, success, band
    .gist = A success at a cost. The Action works, though a protection may soften it, and then you suffer a consequence set by your Risk.
    .body =
        • Low Risk: you are Exposed, or Off Balance instead if you fired a gun.
        • Serious Risk: you are Exposed.
        • Deadly Risk: you are Exposed and Off Balance, and take Strained Harm.

rule-failure = 6 or lower
    .forms = 6−, 6 or lower
    .labels = Miss, Fails
    .keywords = failure, band
    .gist = A failure. The Action does not work, and you are Exposed and Off Balance. At Serious or Deadly Risk you take Harm as well.
    .body =
        Serious Risk deals you Wounded Harm, and Deadly Risk deals you Broken Harm.
        A gun is still Fired, and a Working is still spent. A missed shot may hit an ally who screens it, and a missed Scatter hits your allies in its area.

rule-stakes = Stakes
    .forms = stakes
    .gist = What a roll could do, shown before you commit to it. No roll is made blind.
    .body =
        The stakes list the Skill, the Risk, the Effect with the reason for each of its steps, the exact chance of each band, and what would happen to whom in each.
        They also list each Reaction that the order would invite, each defence open to its target, and each further roll that it would bring. They leave out the enemy’s secret reinforcements.

rule-effect = Effect
    .forms = Effect, Any Action
    .gist = How much a success achieves: No Effect, Limited, Standard or Great. It is fixed before you roll.
    .body =
        Effect starts at that of the weapon, Working or task, and otherwise at Standard. Each circumstance moves it one step up or down.
        Total all the steps, for and against, and only then treat anything above Great as Great.
        A hit deals Strained Harm at Limited, Wounded Harm at Standard, and Broken Harm at Great.

rule-no-effect = No Effect
    .forms = No Effect
    .gist = The Action could achieve nothing, so it is refused and you spend nothing on it.
    .body = It comes of too many steps down, which a step up can mend. But where a rule declares No Effect outright, as beyond a gun’s Extended range, no step can rescue it.

rule-limited = Limited
    .forms = Limited, Limited Effect
    .gist = The weakest Effect that does anything. A hit deals Strained Harm, and a manoeuvre only puts its target Off Balance.
    .body =
        Work on a task marks 1 segment.
        On 7–9, a protection takes a Limited hit down to nothing.

rule-standard = Standard
    .forms = Standard, Standard Effect
    .gist = The usual Effect. A hit deals Wounded Harm, and a manoeuvre does what it says.
    .body =
        Work on a task marks 2 segments.
        On 7–9, a protection takes a Standard hit down to Strained Harm.

rule-great = Great
    .forms = Great, Great Effect
    .gist = The best Effect. A hit deals Broken Harm, which puts anyone out of the fight, and a manoeuvre does more than usual.
    .body =
        Work on a task marks 3 segments.
        On 7–9, a protection takes a Great hit down to Wounded Harm.
        The usual ways to reach it are to flank the target, to attack it in melee while it is Down or Pinned, or to have a Setup.

rule-risk = Risk
    .forms = Risk
    .gist = How much a poor roll costs you: Low, Serious or Deadly. Where you stand fixes it, before you roll.
    .body =
        It is the first of these that fits:
        • Deadly, if you are Flanked.
        • Serious, if an enemy carrying a melee weapon threatens your space, unless that enemy is Down, Exposed or surprised.
        • Low, at any other time.
        A task may set a least Risk of its own. A Setup can lower any of these by a step.
        A climb or jump that could end in a fall is Serious for 2 heights and Deadly for more, and no Setup lowers that.

rule-low-risk = Low Risk
    .forms = Low Risk
    .gist = A poor roll cannot Harm you. At worst it leaves you Exposed and Off Balance.
    .body =
        • 7–9: you are Exposed, or Off Balance instead if you fired a gun.
        • 6 or lower: you are Exposed and Off Balance.
        Risk is Low unless you are Flanked, an enemy with a melee weapon threatens you, a task sets it higher, or a failure would be a fall.

rule-serious = Serious
    .forms = Serious, Serious Risk
    .gist = The Risk when an enemy with a melee weapon threatens you. 7–9 leaves you Exposed, and a failure also deals you Wounded Harm.
    .body =
        • 7–9: you are Exposed.
        • 6 or lower: you are Exposed and Off Balance, and take Wounded Harm.
        An enemy that is Down, Exposed or surprised does not make your Risk Serious. Nor does one with only a gun or bare hands.
        A climb or jump is Serious if a failure would be a fall of 2 heights.

rule-deadly = Deadly
    .forms = Deadly, Deadly Risk
    .gist = The Risk when you are Flanked. Even 7–9 deals you Strained Harm, and a failure Breaks you.
    .body =
        • 7–9: you are Exposed and Off Balance, and take Strained Harm.
        • 6 or lower: you are Exposed and Off Balance, and take Broken Harm.
        A Setup can ease it to Serious.
        A climb or jump is Deadly if a failure would be a fall of 3 heights or more. No Setup eases that.

rule-low = Low
    .forms = Low
    .gist = As a Risk: a poor roll cannot Harm you. As a stance: lying Low softens a 7–9 shot from 3 or more spaces away, but slows you.
    .body =
        The word has two meanings, and neither has anything to do with the other.
        • Low Risk is the mildest of the three Risks, below Serious and Deadly.
        • Lying Low is the stance between Standing and Down.

rule-consequence = Consequence
    .forms = consequence, consequences
    .gist = What a roll under 10 costs the roller: being Exposed or Off Balance, and at higher Risk some Harm.
    .body = The Action’s result is applied first. Then, however it went, the roller suffers the consequence for its Risk and band. No protection softens it.

rule-exposed = Exposed
    .forms = Exposed
    .gist = Cover and lying Low do not protect you, and you make no enemy’s Risk Serious. It ends when your next Activation begins.
    .body =
        It is the usual consequence of a roll under 10.
        You keep your armour and your Reaction. You still threaten spaces, and still count towards flanking an enemy.

rule-off-balance = Off Balance
    .forms = Off Balance
    .gist = You cannot take a Reaction Strike or a Readied Action, though you may still Guard or Turn. It ends when your next Activation begins.
    .body = It comes of any failure, of 7–9 with a gun at Low Risk, of 7–9 at Deadly Risk or on a riding roll, of a Limited manoeuvre against you, and of a Great Escape from your hold.

rule-help = Help
    .forms = Help, Helps, Helped
    .keywords = assist, aid
    .gist = Spend your Action to give an Adjacent ally a Setup: a step more Effect, or a step less Risk, on its next roll.
    .body =
        The ally must be able, and must not already have a Setup.
        If your own Risk is Low, Help just works. Otherwise you must roll Close Combat for it.
        A Setup of your own is ignored in deciding whether you roll. But if you do roll, it applies and is spent.

rule-setup = Setup
    .forms = Setup, Setups, Setup from an ally's Help
    .gist = An ally’s Help, kept for your next roll: either +1 Effect or a step less Risk. It cannot lift a shot or Scatter past Standard.
    .body =
        The helper chooses which:
        • +1 Effect, applied after all other steps.
        • Less Risk: Deadly becomes Serious, or Serious becomes Low.
        A riding roll neither gains from a Setup nor uses it up. An unused Setup is lost at the end of your next Activation.

chapter-rounds = Rounds and Activations

rule-initiative = Initiative
    .forms = Initiative
    .keywords = first
    .gist = Settles who goes first. Each side rolls one die, again on a tie, and the higher picks which side starts.
    .body = If the level gives one side the tactical advantage, that side picks without a roll. A level may also simply say who starts.

rule-round = Round
    .forms = Round
    .keywords = turn order
    .gist = The sides take turns to activate one combatant each, until no one has an Activation left. Then everyone’s Reaction comes back.
    .body =
        Once one side has no Activations left, the other uses up its own, one after another. The side that activated last goes second in the new round.
        A round ends in this order: Unstable clocks are marked, terrain acts on neutrals, pressure clocks are marked, the level’s triggers fire, old smoke clears, held zones are counted, and victory is checked.
        A round in which no one can be activated passes by itself.

rule-activation = Activation
    .forms = Activation, Activations, activate, End Activation, End the Activation
    .gist = One combatant’s go: one Move and one Action, in either order. Most combatants get one Activation a round.
    .body =
        Either can be skipped, but the Action cannot come in the middle of the Move.
        It lasts until you end it, even with both spent, or until the combatant is no longer able.
        As it begins, the combatant stops being Exposed, Off Balance or Ready. As it ends, fire and deep water do their Harm.

rule-activated = Activated
    .forms = Activated
    .gist = This combatant has no Activation left this round. It can still React, if it has its Reaction.
    .body = Activations come back when the next round begins.

rule-action = Action
    .forms = Action, Actions
    .gist = The one main deed of an Activation, such as an attack or a Reload. It comes before or after the Move.
    .body = Each of these uses the Action: an attack, Scatter, Reload, Sprint, Ready, a manoeuvre, Escape, Treat, Help, work on a task, using a Working, and shooting a keg.

rule-free = Free orders
    .labels = Free
    .gist = These use neither the Move nor the Action: releasing a hold, releasing whoever you carry or lead, and leaving by an exit.
    .body = They are given in the combatant’s own Activation. Switching between the weapons that you carry costs nothing either.

rule-major-threat = Major Threat
    .forms = Major Threat, Major Threats
    .keywords = champion, boss
    .gist = A combatant with more than one Activation each round.
    .body = Each is a whole Activation, with a Move and an Action, and each takes one of its side’s turns. It still has only one Reaction a round.

rule-surprised = Surprised
    .forms = surprised, surprise
    .keywords = ambush
    .gist = No one on a surprised side can React, or make an enemy’s Risk Serious, until one of them has completed an Activation.
    .body = A level may start a side surprised. Its combatants do not start in Cover, wherever they stand.

rule-level-order = Level order
    .forms = level order
    .gist = The order in which the level lists its combatants. It settles who goes first when several could React, or must make riding rolls.
    .body = All of the first side come first, then all of the second, and then the neutrals.

chapter-moving = Moving

rule-move = Move
    .forms = Move, Moves
    .keywords = movement, walk, speed
    .gist = Once in an Activation, spend points on steps: 4 on foot, 3 if Wounded, 2 if Low, 1 if Down. A rider has its mount’s points.
    .body =
        On foot, use the smallest that applies. A burden takes off 2 more.
        Each step goes to a free Adjacent space, for that space’s terrain cost. Diagonals cost nothing extra.
        The Move can be spent instead on one of these: a Fighting Withdrawal, going Low, standing, taking a weapon, aiming, mounting, dismounting, climbing, jumping, swapping, opening or shutting a door, carrying, leading, or dropping loot.

rule-path = Finding a path
    .keywords = route, pathfinding, way
    .gist = Name a space more than one step away, and the game finds the safest way there that you can afford.
    .body =
        It prefers, in this order:
        • fewer entries into fire or deep water;
        • fewer chances of a Reaction Strike, counting one for each step and each enemy now able to make it;
        • fewer points;
        • fewer diagonals;
        • where two paths first differ, the upper row, and then the left column.

rule-step = The order of a step
    .forms = cut short, gets no farther
    .keywords = interrupted
    .gist = Strikes come before a step, and terrain and Readied Actions after it. A wound on the way does not shorten your path.
    .body =
        • Reaction Strikes, while you still have your earlier Facing.
        • You step, and face that way.
        • The terrain acts.
        • You make a riding roll, if one is due.
        • Readied Actions.
        • After the last step, you take your final Facing, and enemies may Turn.
        You pay for the whole path before setting off. It is cut short only if you are Broken, knocked Down, thrown, held or displaced, or if something that the level sets off bars your next step.
        Cut short, you stay facing as you are, get no Cover, and draw no Turn and no more Strikes. A step just completed can still set off Readied Actions, judged from wherever you now are.

rule-squeeze = Squeezing
    .forms = squeeze, squeezing
    .keywords = diagonal, corner
    .gist = A diagonal is closed if it has a wall or barricade on each side. No one can step or be pushed through it.
    .body = With only one side blocked, the diagonal is open, and costs nothing extra.

rule-vault = Vault
    .forms = vault, vaults, vaulted, vaulting
    .gist = One step straight over a barricade, to the space behind it. Pay that space’s cost plus 2.
    .body =
        It goes along a row or column, over one barricade only. The space behind must be free, and within 1 of your height.
        Naming that space as your next always means vaulting, even if going round would cost less.
        A rider that vaults makes a riding roll.

rule-sprint = Sprint
    .forms = Sprint, Sprints, Sprinting
    .keywords = run, dash
    .gist = Spend your Action for up to 4 more points of movement. It never gives Cover.
    .body =
        It is 4 points on foot or mounted, and draws Reactions as a Move does.
        You cannot Sprint when Low, Down, held or burdened, or when Wounded and on foot.

rule-withdrawal = Fighting Withdrawal
    .forms = Fighting Withdrawal, Withdrawal, withdraw, withdraws
    .keywords = retreat, disengage
    .gist = A Move of at most 2 points that draws no Reaction Strikes. None of its steps may land Adjacent to an enemy.
    .body = Helpless enemies do not count. It can end in Cover, and it can still set off Readied Actions.

rule-standing = Standing
    .forms = Standing, stand up, stance
    .labels = Stand
    .gist = The usual stance: upright, at full speed. Spend the Move to stand from Low or Down.
    .body =
        A combatant is Standing, Low or Down. Only the Standing screen shots, and only they can Sprint, mount, climb or jump, except to climb out of deep water.
        Standing up neither gives Cover nor loses it.

rule-lying-low = Lying Low
    .forms = lying Low, Go Low, go Low, goes Low, going Low, is Low, being Low
    .keywords = prone, crouch, kneel, stance
    .gist = Takes a step off the Harm of a 7–9 shot from 3 or more spaces away. Your Move is 2 points, and you cannot Reload a long firearm.
    .body =
        Spend the Move to go Low from Standing. That neither gives Cover nor loses it. Riders cannot go Low.
        It does not protect you while Exposed, from a shooter higher than you, or from a Working with an area.
        While Low you screen no one, and cannot Sprint.

rule-down = Down
    .forms = Down, knocked Down, Down or Pinned, Target is Down or Pinned
    .keywords = prone, stance
    .gist = Knocked flat, with 1 point of Move until you spend it to stand. Melee attacks on anyone Down or Pinned get +1 Effect.
    .body =
        While Down you have no Cover and no Reach, screen no one, and make no enemy’s Risk Serious. You cannot Sprint, Grapple, or Reload a long firearm.
        You can still attack and React. Unlike lying Low, it is no protection from shots.
        Being knocked Down ends your hold on an enemy, and makes you let go of a burden. A rider is thrown.

rule-take = Take a weapon
    .forms = take a weapon, taking a weapon, Staged
    .labels = Take
    .keywords = pick up
    .gist = Spend the Move to pick up a weapon from your own space or an Adjacent one. A long firearm is exchanged for the one that you carry.
    .body =
        Given a choice, you get a Loaded one, and then whichever has been there longest. It goes to the end of your list.
        Your old long firearm is left where the new one lay, exactly as it was, half-done Reload and all. So you can work through a row of Staged guns, loaded and laid out beforehand.
        You cannot take a ninth weapon. The Broken and the Dead leave none to be taken, and one that lies in a shut door is out of reach.

rule-climb = Climb
    .forms = climb, climbs, climbing
    .gist = Spend the Move and roll Athletics to go up or down 2 or 3 heights, or out of deep water. Fail on the way down, and you fall.
    .body =
        You must be on foot, Standing and unburdened. It provokes Strikes like a step.
        On 7 or more you step to the free neighbouring space, and get no Cover. On 6 or lower you stay if going up, and fall there if going down.
        Going up, the roll has the usual Risk. Going down, it is Serious for 2 heights and Deadly for 3, and a failure deals the fall’s Harm in place of the consequence’s.
        Out of deep water, any height and any stance will do, and a failure leaves you where you are.

rule-jump = Jump
    .forms = jump, jumps, jumping
    .keywords = leap, gap
    .gist = Spend the Move and roll Athletics to cross one space of drop or deep water, along a row or column.
    .body =
        You must be on foot, Standing and unburdened. The far side must be free, and within 1 of your height. It provokes Strikes like a step.
        On 7 or more you land there, and get no Cover. On 6 or lower you land in the water, if it is free. At a drop, you stay where you are.
        The roll has the usual Risk, unless landing in the water would be a fall. It is then Serious for 2 heights and Deadly for more, and a failure deals the fall’s Harm in place of the consequence’s.

rule-swap = Swap
    .forms = swap, swaps, swapping, change places
    .gist = Spend the Move to change places with an Adjacent able ally, whatever the terrain costs.
    .body =
        Neither may be Grappled or Pinned, and there is no swapping through a closed diagonal.
        You both count as stepping, you first: each provokes Strikes, meets the terrain, and may set off Readied Actions and Turns. If a Strike stops either, no one moves.
        Neither ends in Cover or can React meanwhile, and the ally keeps its Facing.

rule-riding = Riding
    .forms = rider, riders, riding, rides, mounted, saddle
    .keywords = cavalry
    .gist = A rider and its mount are one combatant. The mount gives the points for the Move, but a rider cannot go Low and never gets Cover.
    .body =
        They share one space, Activation, Action and Reaction. The mount makes no attack and adds no Harm. A Wounded rider is no slower.
        Riders cannot Grapple or be Grappled.
        When a rider is Broken it falls, and its mount stays in the space for anyone to take.

rule-mount = Mount and dismount
    .forms = mount, mounts, mounting, dismount, dismounts, dismounting, riderless
    .gist = Each takes the whole Move. Step onto an Adjacent riderless mount, or step down to an Adjacent free space and leave it behind.
    .body =
        You must be Standing to mount. It does not matter whose mount it was.
        Either is an ordinary step, with all its Reactions and terrain. But its cost is ignored, it cannot be a vault, and a nearby fire causes no riding roll. Dismounting gives no Cover.
        A riderless mount fills its space, and screens shots.

rule-riding-roll = Riding roll
    .forms = riding roll, riding rolls
    .gist = A rider rolls Mobility to keep the saddle. On 7–9 it is Off Balance, and on 6 or lower it is thrown.
    .body =
        It has no Risk or Effect, and no Setup applies. You roll:
        • at most once in each Move or Sprint, for a vault, for Sprinting into rough terrain, or for a step that ends within 1 of fire. A war-mount ignores the fire.
        • every time that you take Harm from an attack or are pushed, and remain able. This comes after the attacker’s consequence.
        An ally’s stray shot counts, and so does Harm too light to worsen your condition. Harm that a protection reduced to nothing does not, nor does Harm from a consequence or a powder keg.

rule-thrown = Thrown
    .forms = thrown
    .keywords = unhorsed
    .gist = The rider lands Down where it is and takes Strained Harm. Its mount runs off, and is gone from the battle.
    .body = A rider is thrown by a riding roll of 6 or lower, and by anything that would knock it Down.

rule-war-mount = War-mount
    .forms = war-mount, war-mounts
    .gist = A mount trained for battle. Its rider gets +1 Effect to Shove or Knock Down someone on foot.
    .body = It does not shy at fire, so passing near one causes no riding roll.

chapter-threat = Threat and Reactions

rule-facing = Facing
    .forms = Facing
    .labels = Face
    .keywords = direction, behind
    .gist = The way that you look. You threaten only the spaces in front, so it decides whom you can attack in melee, Strike or Guard against.
    .body =
        Each step turns you the way you are going, and at the end you may pick any Facing. You can also spend the Move on no steps at all, only to change it.
        You may shoot in any direction, and firing turns you towards the target.

rule-threat = Threatened spaces
    .forms = threaten, threatens, threatened, front spaces, in front
    .gist = You threaten the three Adjacent spaces in front of you. You can attack an enemy there in melee, and Strike it as it steps out.
    .body =
        They are the space that you face, and the one 45° to either side. A Reach weapon adds the next five.
        If you carry a melee weapon, an enemy in one of them rolls at Serious Risk, unless you are Down, Exposed or surprised.
        The Helpless and neutrals threaten nothing.

rule-reach = Reach
    .forms = Reach
    .keywords = polearm
    .gist = A Reach weapon also threatens the five spaces beyond your three front ones, so it attacks and Strikes at distance 2.
    .body =
        You need a sightline to each of them, and its height must be within 1 of yours.
        You lose Reach while Down, or while either party to a hold. It does not lengthen a manoeuvre.

rule-engaged = Engaged
    .forms = Engaged, Awkward gun while Engaged
    .gist = An enemy that is not Helpless is Adjacent to you. Some long firearms lose a step of Effect, and you cannot Ready.
    .body =
        Facing does not matter, yours or theirs. Each firearm’s entry says whether it is awkward while Engaged.
        To Treat while Engaged takes both Field Stabilisation and a medical kit.

rule-flanked = Flanked
    .forms = Flanked, flank, flanks, flanking, flanker
    .keywords = surrounded, pincer
    .gist = Caught directly between two Adjacent enemies. Both get +1 Effect against you, and your own rolls are at Deadly Risk.
    .body =
        The two must be opposite each other on a row, column or diagonal, and neither may be Helpless. Facing does not matter, yours or theirs.
        That pair, and no one else, get the step on their blows, shots and manoeuvres. The Broken cannot be Flanked.

rule-reaction = Reaction
    .forms = Reaction, Reactions, React, Reacts
    .labels = Decline
    .gist = Once a round, you may break into an enemy’s Activation with a Guard, Turn, Reaction Strike or Readied Action. Declining keeps it.
    .body =
        It is always optional, and comes back when the round ends.
        You cannot React in your own Activation, or while Helpless or surprised. Being Off Balance rules out Strikes and Readied Actions.
        When several could React, they are asked in level order, skipping any that no longer can.

rule-guard = Guard
    .forms = Guard, Guards, Guarded, Guarding
    .keywords = parry, block, defend
    .gist = A Reaction. When a melee attack or manoeuvre on you rolls 7–9, take one step off its Harm or Effect.
    .body =
        You need a weapon that Guards, and must threaten the attacker’s space. You decide once the dice are seen, before the result or the attacker’s consequence.
        There is no Guard if your armour is already reducing that Harm. Nor is there any against a Strike or Readied Action, since those come in your own Activation.

rule-turn = Turn
    .forms = Turn, Turns
    .gist = A Reaction. When an enemy finishes moving Adjacent to you, in a space that you do not threaten, turn to face it.
    .body =
        Any Move, Sprint, mounting or dismounting counts if it had at least one step. Being pushed does not.
        It spends your Reaction, so you cannot then Guard or Strike this round. But with a melee weapon, it can make that enemy’s Risk Serious.

rule-strike = Reaction Strike
    .forms = Reaction Strike, Reaction Strikes, Strike, Strikes, Struck
    .keywords = opportunity attack, provoke
    .gist = A Reaction. Just before an enemy steps out of a space that you threaten, make one melee attack on it.
    .body =
        It does not matter where the enemy is going. You may use bare hands.
        In working out your Risk, ignore the mover, both as a threat and as a flanker. The mover cannot Guard, and a wound alone does not stop it.
        There is no Strike against a Fighting Withdrawal or a push, or while you are Off Balance.

rule-ready = Ready
    .forms = Ready, Readies, Readied, Readied Action, Readied Actions
    .keywords = overwatch, wait, trigger
    .gist = Spend your Action to hold an attack or manoeuvre. Take it later, as your Reaction, when an enemy comes near or attacks.
    .body =
        You cannot Ready while Engaged. Choose one trigger:
        • an enemy completes a step within a distance that you name;
        • an enemy is about to spend its Action on an attack, a manoeuvre, or a Working that can harm, push or burn.
        You may name any weapon that you carry, even a Fired one, or leave it to be picked when the time comes.
        You are asked whenever the trigger happens and the Action would be legal against that enemy. Taking it uses up the Ready. Otherwise you stay Ready until your next Activation begins.

rule-foiled = Foiled
    .forms = Foiled
    .keywords = interrupted, wasted
    .gist = A Readied Action broke in, and left the interrupted Action illegal. That Action is spent for nothing.
    .body =
        An interrupted Action resumes with the same weapon and the same target or Scatter direction, and its stakes are worked out again.
        If it is wasted, the gun stays Loaded, any Setup is kept, and the shooter does not turn.

rule-standing-orders = Standing orders
    .forms = standing orders
    .keywords = prompt, ask, always, never, hold fire
    .gist = How each kind of Reaction is answered for you: by asking, always, never, or when it helps. They are set from the menu.
    .body =
        “When it helps” takes the Reaction if the veteran opponent would in your place.
        When you are asked about a Readied Action, you can also hold it until a later space of the enemy’s path, or let the whole Move go by.

chapter-attacks = Attacks

rule-attack = Attack
    .forms = Attack, Any attack
    .keywords = fight
    .gist = Spend your Action on a blow or a shot at an able enemy. A hit deals Strained, Wounded or Broken Harm, by its Effect.
    .body =
        You may use any weapon that you carry, and switching costs nothing. If you carry two of a kind, the first that can be used is.
        With no weapon named, it is melee if a carried weapon reaches. Failing that, it is a shot from your first Loaded firearm that would have any Effect, and failing that, bare hands.

rule-melee = Melee
    .forms = melee, melee weapon
    .keywords = sword, blade, stab
    .gist = Roll Close Combat against an enemy in a space that you threaten. It is +1 Effect if the target is Down or Pinned, and +1 if you flank it.
    .body =
        Unless you choose, you use the weapon with the best Effect of those that reach, the earliest in your list on a tie.
        On 7–9, armour or a Guard takes a step off the Harm.
        A firearm is not a melee weapon, and bare hands never count as a carried one.

rule-shoot = Shoot
    .forms = shoot, shoots, shooting, shot, shots
    .keywords = gun, firing, ranged
    .gist = Roll Firearms, with a Loaded gun and a sightline. Hit or miss, the gun is Fired and you turn towards the target.
    .body =
        Each of these counts at most once:
        • −1 Effect past Normal range
        • −1 with an awkward gun while Engaged
        • −1 if Screened
        • −1 if Obscured
        • +1 if you flank the target
        There is No Effect past Extended range, through three or more smoky spaces, or past the level’s limit of visibility.

rule-range = Range
    .forms = Normal range, Extended range, Beyond Normal range
    .keywords = long range
    .gist = A gun has its full Effect out to its Normal range, and one step less out to its Extended range. Past that it has No Effect.
    .body = Each firearm’s entry gives both. Range is counted as distance, so a diagonal is no longer than a straight line.

rule-screened = Screened
    .forms = screened, screens, screening
    .keywords = friendly fire, stray
    .gist = Someone stands in the way of the shot: −1 Effect. If that is an ally, a roll of 6 or lower deals it Strained Harm.
    .body =
        A riderless mount screens, and so does any able, Standing combatant. It must be on the line, in a space no lower than yours. Several cost no more than one.
        A miss hits the first screening ally that the line meets, even if an enemy screens in front of it. The stakes warn you of this.

rule-obscured = Obscured
    .forms = obscured, gloom, visibility, Obscured by smoke or gloom
    .keywords = fog, night, dark, mist
    .gist = Smoke is in the way, or the target is farther than the level lets you see clearly: −1 Effect on a shot or Working.
    .body =
        Count smoke in your space, the target’s, and those on the line. Three or more smoky spaces mean No Effect, and so does a target past the level’s limit of visibility.
        At Contact, smoke and visibility are ignored.

rule-loaded = Loaded
    .forms = Loaded
    .gist = This gun is ready to fire, once.
    .body = A shot or Scatter leaves it Fired, hit or miss. So does carrying it into deep water.

rule-fired = Fired
    .forms = Fired
    .keywords = empty, unloaded
    .gist = This gun is empty. It cannot shoot until you Reload it.
    .body = A long firearm can still Guard while Fired. A second gun is quicker than a Reload, since switching weapons costs nothing.

rule-reload = Reload
    .forms = Reload, Reloads, Reloaded, Reloading
    .keywords = ammunition, ammo
    .gist = Spend your Action to make a Fired gun Loaded, with no roll. A Slow gun takes two Reloads.
    .body =
        You cannot Reload in deep water or in a hold, nor a long firearm when Low or Down. Being Engaged does not stop you.
        If you name no gun, you Reload the first Fired one that you can.

rule-slow = Slow
    .forms = Slow, half Reloaded
    .gist = A Slow gun takes two Actions to Reload. After the first it is half Reloaded, and still cannot fire.
    .body = You may do other things between the two. A half-done Reload stays with the gun if it changes hands, but deep water cancels it.

rule-long-firearm = Long firearm
    .forms = long firearm, long firearms, long gun, long guns
    .gist = A two-handed gun. You can carry only one, and cannot Reload it when Low or Down, or fire it in a hold.
    .body = It can Guard, but it is not a melee weapon, so it makes no enemy’s Risk Serious.

rule-scatter = Scatter
    .forms = Scatter, Scatters, fire Scatter, full blast
    .keywords = shotgun, area
    .gist = At Contact, a Scatter gun hits all three spaces in front, friend or foe, with one roll. No protection lessens it.
    .body =
        You turn in the direction of fire. The blast fills those of your front spaces that are Adjacent, and must catch an able enemy. It catches allies and the Broken too.
        • 10+: everyone caught takes the full Effect.
        • 7–9: you pick one to take the full Effect, and the others take Limited.
        • 6 or lower: your allies in the area take Strained Harm.
        It is never screened. Flanking raises the full Effect against the Flanked target alone, and never the Limited share.
        Against a target that is not Adjacent, these guns shoot like any other.

rule-protection = Protection
    .forms = protection, protections, takes a step off
    .keywords = defence
    .gist = When an attack rolls 7–9, the target’s protection takes one step off the Harm. None helps against 10+.
    .body =
        Broken Harm becomes Wounded, Wounded becomes Strained, and Strained becomes nothing.
        Protections never add together. Only the first of these that applies counts:
        • Cover, against shots from distance 2 and up.
        • Lying Low, against shots from distance 3 and up.
        • Armour, against melee, and shots not at Contact.
        • A Guard, against melee.
        None softens a Scatter, a powder keg or a consequence.

rule-cover = Cover
    .forms = Cover, In Cover, in Cover
    .keywords = hide, shelter
    .gist = End a Move beside a wall or barricade. It takes a step off the Harm of a 7–9 shot from that side, unless you are Exposed.
    .body =
        The shooter must be at distance 2 or more, with the obstacle next to you in its direction. If that is a diagonal, 45° to either side will do too.
        You take Cover after a Move, even of no steps, or a Fighting Withdrawal. You must be on foot, and neither Down nor Grappled. It arrives after any Readied Actions against your last step.
        • Sprinting, dismounting, climbing, jumping and swapping never give it.
        • Going Low, standing, aiming and taking a weapon neither give it nor lose it.
        • You lose it by changing space, being knocked Down or Grappled, or when nothing is left to give it.
        Anyone who starts the battle where they could take Cover has it, unless surprised.

rule-armour = Armour
    .forms = armour, rigid armour
    .keywords = armor, cuirass, breastplate
    .gist = Takes a step off the Harm of a 7–9 blow or shot. It does not help against a shot at Contact, an aimed shot or a Scatter.
    .body = It works even while you are Exposed. It does not add to Cover or lying Low, and leaves nothing to Guard in a melee attack. It does nothing against a manoeuvre.

rule-aim = Aim
    .forms = aim, aims, aimed, aiming
    .gist = Spend the Move so that one shot later in this Activation ignores armour. It takes the Deadeye Technique.
    .body = It adds nothing to the roll or the Effect, and Cover and lying Low still protect. It does nothing for a Working. You keep your own Cover. You cannot aim while Grappled.

chapter-manoeuvres = Manoeuvres

rule-manoeuvre = Manoeuvre
    .forms = manoeuvre, manoeuvres
    .keywords = maneuver, wrestle
    .gist = Spend your Action to Grapple, Pin, Shove, Disarm or Knock Down an Adjacent enemy in front. Roll the higher of Athletics and Close Combat.
    .body =
        Effect starts at Standard:
        • −1 if you are on foot and the target rides
        • −1 if you are Outmatched
        • +1 to Shove or Knock Down someone on foot from a war-mount
        • +1 if you flank the target
        At Limited, any manoeuvre only puts the target Off Balance. On 7–9 the target may Guard, and if that leaves No Effect, nothing happens to it at all.

rule-outmatched = Outmatched
    .forms = Outmatched
    .gist = The target is much the better wrestler: −1 Effect on your manoeuvre.
    .body = Compare the higher of your Athletics and Close Combat with the higher of the target’s. You are Outmatched if the target’s is 2 or more above yours.

rule-against-rider = Against a rider
    .forms = Against a rider
    .gist = A manoeuvre made on foot against someone in the saddle is at −1 Effect.
    .body = With nothing to raise it, that leaves Limited, which only puts the rider Off Balance. Blows and shots lose nothing against a rider.

rule-grapple = Grapple
    .forms = Grapple, Grapples, Grappling
    .keywords = grab
    .gist = A manoeuvre that takes hold of an enemy. It is Grappled at Standard Effect, and Pinned at Great.
    .body = You cannot Grapple while Down, or if either of you rides or is already in a hold.

rule-pin = Pin
    .forms = Pin, Pins
    .gist = A manoeuvre on an enemy that you hold Grappled. It is Pinned at Standard Effect, and subdued at Great.
    .body = An enemy that is already Pinned cannot be Pinned again.

rule-shove = Shove
    .forms = Shove, Shoves, Shoved
    .gist = A manoeuvre that pushes an enemy straight back: one space at Standard Effect, and two at Great.
    .body =
        There must be room to push it at least one space. At Great, with no room for the second, it is pushed one and knocked Down.
        It can be Shoved into fire, into deep water, off a ledge, over a rail, or into a drop.

rule-disarm = Disarm
    .forms = Disarm, Disarms, Disarmed, Strike a weapon
    .gist = A manoeuvre that makes an enemy drop a weapon at Standard Effect. At Great, you take it.
    .body =
        It is the weapon that you name, or else the target’s first.
        A dropped weapon lands behind its owner, as you see it. Failing that, it goes round clockwise to the first space Adjacent to the owner that is no wall, barricade or drop, and failing that, to the owner’s own.
        If you win a second long firearm, your old one lands in the target’s space. If you are Grappled, or the weapon would be your ninth, Great works as Standard.

rule-knock-down = Knock Down
    .forms = Knock Down
    .keywords = trip, knockdown
    .gist = A manoeuvre that puts an enemy Down, where melee attacks get +1 Effect on it. At Great, it also takes Strained Harm.
    .body = The target must not be Down already. A rider is thrown, so at Great it takes two lots of Strained Harm.

rule-hold = Holds
    .forms = Holding, a hold, the hold, this hold, holder
    .gist = One combatant has another Grappled or Pinned. Neither has Reach, or can Reload, fire a long firearm or use a Working.
    .body =
        A pistol can shoot only the other party, and does not turn the shooter. Neither party can take up or drop a burden.
        The hold is over when either changes space or is Broken, or when the holder is knocked Down or lets go. It makes no difference if the one held is knocked Down.

rule-grappled = Grappled
    .forms = Grappled
    .gist = Held by an enemy. You cannot change space or stance until you Escape, but you can still attack and React.
    .body =
        Your Move is good only for changing Facing. You cannot take a weapon, aim or be in Cover.
        As in any hold, you have no Reach and cannot Reload, fire a long firearm or use a Working. A pistol can shoot only your holder.

rule-pinned = Pinned
    .forms = Pinned
    .gist = Held Helpless. You have no Move or Reaction, your only Action is Escape, and melee attacks on you get +1 Effect.
    .body = You threaten nothing, and no one is Engaged or Flanked on your account. You still count as able.

rule-escape = Escape
    .forms = Escape, Escapes, Break out
    .gist = Spend your Action to break a hold. A success frees the Grappled, and leaves the Pinned only Grappled.
    .body =
        Roll your highest of Athletics, Mobility and Close Combat. The Effect starts at Standard.
        At Great you are free even if Pinned, and the holder is Off Balance.
        It is not a manoeuvre, and no one can Guard against it.

rule-release = Release
    .forms = release, released, let go, lets go
    .gist = Let go of an enemy that you hold, or of someone or a mount that you carry or lead. It is free, in your own Activation.
    .body = Loot is not released but dropped, which uses the Move.

rule-subdued = Subdued
    .forms = subdued, subdue
    .keywords = capture, alive, prisoner
    .gist = Broken by a Great Pin: out of the fight, but not Unstable, so in no danger of dying by itself.
    .body = An objective to take someone alive is met whenever they are Broken and not Unstable, however that came about.

rule-push = Pushes
    .forms = push, pushes, pushed
    .keywords = knockback
    .gist = Being driven straight back by a Shove or a Working. The terrain acts on you, but you draw no Strike or Turn.
    .body =
        You can be pushed into any space that you could step into, into a drop, or into a free space lower by any amount that is no wall or barricade. You cannot be pushed up a ladder, or squeezed through a closed diagonal.
        A fall stops the push, and so does your ceasing to be able.
        A rider’s mount is pushed along with it, and a drop takes both.

rule-fall = Falls
    .forms = a fall, falls 2 heights, falls 3 heights
    .keywords = ledge, cliff, falling
    .gist = Losing 2 heights at once deals Wounded Harm, and 3 or more deals Broken Harm. Then you are Down.
    .body = You fall when pushed off a ledge, or when a climb down, or a jump high over water, fails. The Harm comes first. Then you are Down, or thrown if you ride, and then the terrain acts.

chapter-harm = Harm

rule-harm = Harm
    .forms = Harm, Harms
    .keywords = damage, health, hit points, condition, injury
    .gist = Strained, Wounded or Broken Harm worsens your condition: from Unhurt, through Strained and Wounded, to Broken and Dead.
    .body =
        • Strained Harm makes the Unhurt Strained, and the Strained Wounded. It does nothing to the Wounded or the Broken.
        • Wounded Harm makes the Unhurt or Strained Wounded, Breaks the Wounded, and kills the Broken.
        • Broken Harm leaves anyone able Broken and Unstable, and kills the Broken.
        Nothing in a battle makes a condition better.

rule-unhurt = Unhurt
    .forms = Unhurt
    .gist = The best condition: no Harm taken yet.
    .body = Harm makes you Strained, Wounded or Broken, to match its own name.

rule-strained = Strained
    .forms = Strained, Strained Harm, Strains
    .gist = The lightest Harm. Being Strained costs you nothing, but more Strained Harm makes you Wounded.
    .body = A hit at Limited Effect deals Strained Harm. It does nothing to someone already Wounded or Broken.

rule-wounded = Wounded
    .forms = Wounded, Wounded Harm, Wounds
    .gist = On foot, your Move is 3 points and you cannot Sprint. Wounded Harm Breaks someone already Wounded.
    .body =
        A hit at Standard Effect deals Wounded Harm. It makes the Unhurt or Strained Wounded, and kills the Broken.
        Being Wounded takes nothing off your rolls, and Strained Harm cannot make it worse.

rule-broken = Broken
    .forms = Broken, Broken Harm, Break, Breaks
    .keywords = unconscious, fallen
    .gist = Out of the fight, with no Activations or Reactions. Broken Harm does this at one blow, and leaves you Unstable too.
    .body =
        A hit at Great Effect deals Broken Harm. You are also Broken by Wounded Harm when already Wounded, or by being subdued, but are not then Unstable.
        The Broken stay on the board and obstruct no one. They cannot be attacked, but Scatter, Workings and blasts still catch them. More Harm kills them, unless it is only Strained Harm.

rule-unstable = Unstable
    .forms = Unstable, dying, Stop the clock
    .keywords = bleeding
    .gist = Broken and dying. One of four segments is marked as each round ends, and the fourth is death. An ally can Treat you to stop it.
    .body =
        Only Broken Harm leaves you Unstable. One worn down by lesser Harm is not, and neither is one that starts the battle Broken.
        The first mark comes in the round in which you fell. There is no roll to save you at the fourth.
        Being carried off by an exit also stops the clock.

rule-dead = Dead
    .forms = Dead
    .keywords = death, killed, die
    .gist = Removed from the board.
    .body = You die by taking Wounded or Broken Harm while Broken, by the fourth mark on your Unstable clock, or by going into a drop.

rule-treat = Treat
    .forms = Treat, Treats, Treated, Treating, stabilise, stabilises, stabilised
    .keywords = heal, first aid, surgeon, stabilize
    .gist = Spend your Action and roll Medicine to stop an Unstable ally dying. It stays Broken.
    .body =
        The ally, or a neutral, must be in your space or an Adjacent one. Any roll of 7 or more works.
        To Treat while Engaged, you need both the Field Stabilisation Technique and a medical kit.

rule-able = Able
    .forms = able
    .gist = Neither Broken nor Dead: still in the fight.
    .body = Only the able take Activations, fill a space, and can be attacked. A side with no one able is routed.

rule-helpless = Helpless
    .forms = Helpless
    .gist = Broken or Pinned. The Helpless threaten nothing and cannot React.
    .body = They make no one Engaged or Flanked, and a Fighting Withdrawal may pass next to them.

chapter-board = The board

rule-distance = Distance
    .forms = distance
    .keywords = spaces, grid, coordinates, direction, compass
    .gist = Count the columns between two spaces, and the rows, and take the greater. A diagonal counts as 1.
    .body =
        Spaces are named by column and row, from A1 at the top left. North is the top of the map, and its edge is not a wall.
        The direction of one space from another is the nearest of the eight compass points.

rule-height = Height
    .forms = height, heights
    .keywords = hill, elevation, high ground
    .gist = Each space has a height from 0 to 9. A step can change it by 1. Any more takes a ladder or a climb.
    .body =
        Spaces 2 or more heights apart are not Adjacent, and a space higher than both ends of a line blocks sight. A fall of 2 or more heights does Harm.
        Shooting from above ignores lying Low, and no one in a space lower than the shooter’s screens.

rule-sightline = Sightline
    .forms = sightline, sightlines, on the line, in sight, Complete Cover
    .keywords = line of sight, los, see
    .gist = A clear line between the centres of two spaces. Walls block it, and so does ground higher than both ends. Without one, there is no shot.
    .body =
        Each space that the line cuts through, apart from its ends, is on the line. Touching a corner is not enough. But a line exactly through a corner is blocked if the spaces on both sides of it block.
        If you can see someone, they can see you. A target with no sightline has Complete Cover.

rule-adjacent = Adjacent
    .forms = Adjacent
    .keywords = next to, neighbour
    .gist = At distance 1, with a sightline, and no more than 1 height apart. Diagonals count.
    .body = A ladder lets you step between heights, but does not make the two spaces Adjacent.

rule-contact = Contact
    .forms = Contact
    .keywords = point blank
    .gist = Shooting at someone Adjacent. Smoke and gloom are ignored, and Cover, lying Low and armour do not protect.
    .body = An awkward gun still loses a step while you are Engaged. A Scatter gun hits an area at Contact.

rule-free-space = Free space
    .forms = free space, not free
    .keywords = occupied
    .gist = A space with no able combatant and no riderless mount. Steps go only into free spaces, so no one passes through a friend.
    .body = The Broken, loot and dropped weapons obstruct no one. To get past an ally in a narrow place, Swap.

rule-smoke = Smoke
    .forms = smoke, smoky
    .gist = Any smoke in the way takes a step off a shot or Working, and three smoky spaces stop it. At Contact it is ignored.
    .body =
        Your own space and the target’s both count. It does not hinder movement or melee.
        Smoke made in play lasts until the end of the next round. A level’s own stays. Gunfire makes none.

each-terrain = { $title }
    .forms =
        { $name }, { $kind ->
            [keg] keg, kegs, powder kegs, Shoot a keg, Shoot the keg
            [water] soaked, soaks
            [rough] { part-rough-terrain }
           *[other] { part-terrain-plural }
        }
    .labels =
        { $kind ->
            [door] Open, Shut
           *[other] {""}
        }
    .keywords = terrain
    .gist =
        { $kind ->
            [rough] Slow going: it costs { part-cost } to enter.
            [wall] Blocks movement and sight. End a Move beside it to take Cover.
            [barricade] No one can stand in it, but you can see, shoot and vault over it. End a Move beside it to take Cover.
            [water] Costs { part-cost } to enter, and leaves all your guns Fired. Ending your Activation in it makes your condition a step worse.
            [fire] Deals { $harm } Harm when you enter it, and again if your Activation ends in it.
            [drop] No one can step into it, and anyone pushed into it is Dead.
            [door] A wall while it is shut. Spend the Move to open or shut an Adjacent door.
            [doorway] Costs { part-cost } to enter. Spend the Move to shut it from an Adjacent space, and it is a wall.
            [keg] A barricade that explodes when shot, or when fire starts beside it. Everyone within 1 takes Wounded Harm.
            [ladder] A step into or out of it may change height by any amount.
            [rail] A barricade that a push tips its target over, leaving it Down on the far side.
           *[open] Easy going: it costs { part-cost } to enter.
        }
    .body =
        { $kind ->
            [rough] It gives no Cover. A rider that Sprints into it makes a riding roll.
            [wall] Like any wall, it cannot be vaulted, and no smoke or Working covers it.
            [barricade] As with any barricade, a vault over it costs 2 more than the space behind.
            [water]
                Entering also cancels a half-done Reload, and you cannot Reload while in it. A gun merely lying in the water is unaffected.
                If you are able and your Activation ends there, you take Harm equal to your condition, or Strained Harm if Unhurt.
                You can jump one space of it, or climb out of it to any height.
            [fire]
                It costs { part-cost } to enter. The Harm at the end of an Activation falls only on the able.
                A rider whose step ends within 1 of it makes a riding roll, unless on a war-mount. Fire that starts within 1 of a powder keg sets it off.
            [drop] It does not block sight, and you can jump one space of it. A rider pushed in takes its mount along.
            [door] The Grappled cannot work a door. It cannot be shut on anyone, a mount or loot.
            [doorway] It cannot be shut on anyone, a mount or loot, or by someone Grappled.
            [keg]
                Shoot it as you would an enemy: 7 or more sets it off at any Effect. So does a Scatter of 7 or more that sweeps it, a Working that deals Harm there, or fire starting or another keg’s blast within 1.
                The blast allows no protection and causes no riding roll. It fills those spaces with smoke, and leaves { $becomes }. Each keg of a chain deals its own Harm, nearest first.
            [ladder] It costs { part-cost } to enter, and needs no roll. It does not make the two spaces Adjacent.
            [rail]
                The space straight beyond must be free, no wall or barricade, and at most 1 higher. A rider is thrown, and the push ends there.
                Like any barricade, it gives Cover and can be vaulted.
           *[open] It gives no Cover, and does not block sight.
        }
        { $burns ->
            [yes] It burns, so fire can spread into it.
           *[no] {""}
        }

part-cost =
    { $cost ->
        [one] 1 point
       *[other] { $cost } points
    }
part-rough-terrain =
    { $id ->
        [scrub] rough terrain
       *[other] {""}
    }
part-terrain-plural =
    { $id ->
        [wall] walls
        [tree] trees
        [building] buildings
        [barricade] barricades
        [fence] fences
        [door] doors
        [ladder] ladders
        [rail] rails
       *[other] {""}
    }

chapter-skills = Skills

rule-skill = Skill
    .forms = Skill, Skills
    .gist = A field of training. Each roll calls on one, and adds your Capability in it, from 0 to 3.
    .body = The Skills are Close Combat, Firearms, Athletics, Mobility, Medicine, Mechanics, Workings, Willpower, Command and Insight. A level’s tasks and Workings may call on any of them.

rule-capability = Capability
    .forms = Capability, training
    .keywords = bonus, modifier, grade
    .gist = How good you are at a Skill, from 0 to 3. It is the only thing ever added to the two dice.
    .body = Circumstances change the Effect or the Risk, never the roll. A task that takes training needs Capability 1 or more.

rule-close-combat = Close Combat
    .forms = Close Combat
    .gist = The Skill for melee attacks and Reaction Strikes, and for Help given in danger.
    .body = It also serves for manoeuvres and Escape, if it is your best for them.

rule-firearms = Firearms
    .forms = Firearms
    .gist = The Skill for every shot and Scatter.
    .body = Reloading needs no roll, so it takes no Skill.

rule-athletics = Athletics
    .forms = Athletics
    .gist = The Skill for climbing and jumping, and for some Workings.
    .body = It also serves for manoeuvres and Escape, if it is your best for them.

rule-mobility = Mobility
    .forms = Mobility
    .gist = The Skill for riding rolls. It does not make your Move longer.
    .body = It also serves for Escape, if it is higher than your Athletics and Close Combat.

rule-medicine = Medicine
    .forms = Medicine
    .gist = The Skill for Treating the Unstable.
    .body = Anyone may try to Treat, even at Capability 0. Some Workings roll it too.

rule-mechanics = Mechanics
    .forms = Mechanics
    .gist = The Skill for devices. It is rolled for the tasks and Workings that name it.
    .body = A task may also ask for training, or for an item such as tools.

rule-workings = Workings
    .forms = Workings
    .gist = As a Skill, it is rolled for the tasks and Workings that name it. A Working is a special Action, such as throwing a grenade.
    .body = Each Working names its own Skill, which need not be this one.

rule-willpower = Willpower
    .forms = Willpower
    .gist = A Skill that is rolled only when a level’s task or Working names it.
    .body = It has no bearing on morale.

rule-command = Command
    .forms = Command
    .gist = A Skill that is rolled only when a level’s task or Working names it.
    .body = It has no bearing on Initiative, Help or morale.

rule-insight = Insight
    .forms = Insight
    .gist = A Skill that is rolled only when a level’s task or Working names it.
    .body = It has no bearing on sightlines or surprise.

rule-technique = Technique
    .forms = Technique, Techniques, Physician
    .gist = A knack that some combatants have. Deadeye allows aiming, and Field Stabilisation allows Treating while Engaged.
    .body = A third, Physician, does nothing in a battle. In a campaign it shortens rest: from Broken to Wounded takes 5 days and not 7, and from Wounded to fit takes 2 and not 3.

rule-deadeye = Deadeye
    .forms = Deadeye
    .keywords = sniper, marksman
    .gist = A Technique. You may spend the Move to aim, so that your shot ignores armour.
    .body = The aim serves one shot later in the same Activation.

rule-field-stabilisation = Field Stabilisation
    .forms = Field Stabilisation, medical kit
    .gist = A Technique. With a medical kit as well, you may Treat while Engaged.
    .body = Neither is any use without the other, and neither is needed when you are not Engaged.

chapter-kit = Weapons, mounts and Workings

each-melee-weapon = { $title }
    .forms = { $name }, { part-weapon-plural }
    .keywords = melee weapons
    .gist =
        { $id ->
            [unarmed] What anyone can fight with,
           *[other] A melee weapon,
        } at { $effect } Effect. { $reach ->
            [yes] It has Reach, so it also attacks at distance 2.
           *[no] It attacks the three spaces in front.
        } { part-guards }
    .body =
        Roll Close Combat. A plain hit deals { $harm } Harm.
        { $id ->
            [unarmed] Bare hands never count as a carried weapon. They make no enemy’s Risk Serious, and cannot be Disarmed.
           *[other] While you carry it, enemies in spaces that you threaten roll at Serious Risk, unless you are Down, Exposed or surprised.
        }

each-firearm = { $title }
    .forms = { $name }, { part-weapon-plural }
    .keywords = guns, firearms, weapons
    .gist =
        { $effect } Effect out to { $normal } spaces, and a step less out to { $extended }. { $reload ->
            [one] It takes one Action to Reload.
           *[other] It is Slow: { $reload } Actions to Reload.
        } { $scatter ->
            [yes] At Contact it Scatters over three spaces.
           *[no] {""}
        }
    .body =
        Roll Firearms. Its Normal range is { $normal }, and its Extended range is { $extended }. A plain hit deals { $harm } Harm.
        { $engaged ->
            [hampered] It is awkward while you are Engaged: −1 Effect.
            [threatened] It is awkward while you are Engaged, if an enemy also threatens your space: −1 Effect.
           *[handy] It loses nothing while you are Engaged.
        }
        { $long ->
            [yes] It is a long firearm: you can carry only one, and cannot Reload it when Low or Down, or fire it in a hold.
           *[no] You can Reload it when Low or Down, and in a hold you can fire it at the other party.
        } { part-guards }

part-guards =
    { $guards ->
        [yes] It can Guard.
       *[no] It cannot Guard.
    }
part-weapon-plural =
    { $id ->
        [unarmed] unarmed
        [knife] knives
        [cutlass] cutlasses
        [blunderbuss] blunderbusses
       *[other] { $name }s
    }

each-mount = { $title }
    .forms = { $name }, { $name }s
    .keywords = mounts
    .gist =
        A mount with { $points } points in a Move. { $war ->
            [yes] As a war-mount, it gives +1 Effect to Shove or Knock Down someone on foot.
           *[no] {""}
        }
    .body =
        Its rider has those points even when Wounded, but cannot go Low and never gets Cover.
        { $war ->
            [yes] It does not shy at fire.
           *[no] It shies at fire: a step that ends within 1 of any causes a riding roll.
        }

rule-working = Working
    .forms = Working
    .labels = Use
    .keywords = magic, spell, throw, bomb
    .gist = A special Action, such as a grenade. Name a space in range and in sight, and roll. On 7 or more it affects everyone covered, friend or foe.
    .body =
        It covers that space, and each within its area that the space has a sightline to, walls aside. Smoke and gloom count as for a shot. You turn to face it, and the use is spent on any roll. You cannot use one in a hold.
        Whichever of these it does come in this order:
        • Harm, as from an attack. On 7–9 the protections against a shot from your space apply, but lying Low gives nothing against an area.
        • A push, straight away from the centre, or from you for someone in the centre.
        • The Unstable are stabilised.
        • Open ground, and terrain that burns, catches fire.
        • Smoke, until the end of the next round.

rule-span = Combat, Scene and Session
    .forms = Combat, Scene, Session, once per
    .keywords = uses, limit, recharge
    .gist = How often a Working can be used. A Combat is one battle, a Scene is a run of battles with no rest, and a Session is a chapter.
    .body = A level says which of the three it opens, and which Workings have been used before. A use comes back when its own span, or a longer one, opens.

each-working = { $title }
    .forms = { $name }, { $name }s
    .keywords = Workings
    .gist =
        A Working with range { $range }, over { $area ->
            [0] one space
           *[other] every space within { $area } of where it lands
        }. At { $effect } Effect: { $usual }.
    .body =
        Roll { $skill }. { $span ->
            [none] It can be used any number of times.
           *[other] It can be used once per { $span }, and is spent on any roll.
        } It affects friend and foe alike.
        • Limited: { $limited }
        • Standard: { $standard }
        • Great: { $great }

chapter-winning = Objectives and endings

rule-rout = Rout
    .forms = rout, routed, routing
    .keywords = win, winning, victory, lose, defeat
    .gist = A side with no one able is routed, and loses. Routing the enemy wins whatever the objectives are.
    .body =
        If both are routed, the battle is drawn. It is checked only once a Move or Action is completely over, Reactions included, and always before the round ends.
        A side is not routed while any of it has left the field able, or may yet arrive.

rule-time = The last round
    .forms = last round, a draw
    .keywords = time limit, tie
    .gist = If the last round ends with no winner, the side that the level names wins. If it names none, the larger share still able wins.
    .body =
        A battle runs for 30 rounds unless its level sets another number. Equal shares are a draw.
        Those who have left the field able count as able, and so do reinforcements still to come.
        A side with no one able on the board forfeits if none of it left able, if it had to hold out, or if it is the side that the level names and it ran without a loss. If both forfeit, it is a draw.

rule-objective = Objective
    .forms = objective, objectives
    .keywords = win, winning, victory, goal, mission
    .gist = A way to win that the level sets. Any one of your objectives wins, unless the level asks for all. Once met, it stays met.
    .body =
        Objectives are checked whenever a rout is, and first, so meeting one wins even as you are routed. But once someone that you must Protect has fallen you have lost, even if you meet an objective or the level declares you the winner at that moment.
        If both sides win at once, or both lose, it is a draw.

rule-objective-kinds = Kinds of objective
    .forms = Protect, Hold out
    .keywords = zone, deliver, escort
    .gist = You may have to reach, hold or leave by a zone, deliver loot, fill a clock, hold out, or Break or capture someone. Fail to Protect, and you lose.
    .body =
        • Get to a zone: enough of those named are in it at once, able, or have left the board from it.
        • Get away: enough have left the board from the zone, alive.
        • Hold a zone: enough rounds, in a row or not, end with one of yours able in it and no able enemy.
        • Bring loot: enough is in the zone at once, carried or not, or has left the board from it.
        • A task: its clock is full.
        • Hold out: enough rounds end with one of yours able and on the board.
        • Break someone: they are Broken or Dead.
        • Take someone alive: they are Broken, and not Unstable.
        • Protect someone: this never wins, but you lose as soon as they are Broken or Dead.

rule-clock = Clocks
    .forms = clock, clocks, segment, segments, pressure clock
    .keywords = timer, countdown
    .gist = A dial of segments. A task clock is filled by working on it, and a pressure clock marks itself as each round ends.
    .body = Nothing ever rubs a mark out. A pressure clock may wait for something to set it running. The level says what happens when a clock fills.

rule-task = Tasks
    .forms = task, tasks, task clock, work on
    .labels = Work
    .gist = Spend your Action to work on a task in your space or an Adjacent one. A success marks 1, 2 or 3 segments, at Limited, Standard or Great.
    .body =
        Roll the Skill that the task names. 7 or more succeeds.
        The level may keep a task to one side, set its Effect, and set its least Risk, which only a Setup can lower. It may also ask for training or an item, and without them the work has No Effect.

rule-trigger = Triggers and hazards
    .forms = hazard, hazards, in danger
    .keywords = events, spread, spreading
    .gist = A level may change the battle when a clock fills, a round begins, a zone is entered or someone falls.
    .body =
        It may bring victory or reinforcements, change or spread terrain, deal Harm or raise smoke in an area, or start a clock. This follows as soon as the step or roll in hand is settled, before any riding roll or Readied Action.
        Such Harm allows no roll or protection. New terrain acts on whoever is there as if they had entered it. A new drop swallows everything, and a new wall buries weapons, but no wall or barricade forms on anyone, a mount or loot.
        Fire and the like spread along rows and columns, into terrain that feeds them. A level’s own hazards deal their Harm as fire does.

rule-reinforcement = Reinforcements
    .forms = reinforcement, reinforcements, Yet to arrive
    .keywords = secret, announced
    .gist = Combatants who come onto the board later, when the level calls them. They can be activated in the round that they arrive.
    .body =
        Each arrives in its own space, or else in the one that is the fewest steps from there, is free and is no hazard. With no such space, it never comes.
        Those that come as a round begins are announced to both sides. Any others are secret from the other side until they arrive, and the order that brings them cannot be undone.
        While one may yet arrive, its side is not routed. That lasts while there is time for the cause, and whoever must bring it about is able and on the board.

rule-neutral = Neutral
    .forms = neutral, neutrals
    .keywords = civilian, hostage
    .gist = On neither side. A neutral never acts or threatens, but fills a space and screens shots.
    .body =
        Either side may attack, manoeuvre against or Treat one, lead it while able, or carry it while Broken.
        As each round ends, terrain acts on an able neutral as if it had ended an Activation.

rule-burden = Burden
    .forms = burden, burdened, unburdened
    .gist = Whatever you carry or lead, one at a time. Your Move is 2 points less, and you cannot Sprint, climb or jump.
    .body =
        You cannot take another’s burden, though anyone may mount a led mount. Terrain acts on whoever you bring into it.
        You let go where you stand if you are Broken, knocked Down, thrown, Grappled or pushed. So you do if the one that you lead is pushed, Grappled or Broken.

rule-carry = Carry
    .forms = Carry, Carrying
    .keywords = drag, rescue
    .gist = Spend the Move to take up loot, or a Broken ally or neutral. Your Move is then 2 points less, and you cannot Sprint.
    .body = It must be in your space or an Adjacent one, and shares your space from then on, so the terrain there acts on someone that you take up. It is your one burden. You cannot take it up while in a hold.

rule-lead = Lead
    .forms = Lead, Leading
    .keywords = escort, follow
    .gist = Spend the Move to have an able neutral or a riderless mount follow you. Your Move is then 2 points less, and you cannot Sprint.
    .body =
        It must be Adjacent, and neither of you may be in a hold. It is your one burden.
        At each step it follows into the space that you left, even over a barricade, and you may step into its space. If the space that you left is still filled, as when you dismount or swap, you let go.

rule-loot = Loot
    .forms = loot
    .labels = Drop
    .keywords = treasure
    .gist = Something that a level wants carried. It takes the Move to pick it up, and the Move to drop it in your own space.
    .body = It is a burden while you carry it, and goes with you if you leave by an exit. You cannot drop it while in a hold.

rule-leave = Leave
    .forms = exit, exits, Left the field, leave the field, leaves the field
    .labels = Leave
    .gist = From one of your side’s exits, you may go off the board for good. It is free, provokes nothing, and takes your burden along.
    .body =
        The Grappled and Pinned cannot leave. It ends the Activation before terrain can act.
        You survive, and count as able when shares are compared. The Unstable who go with you stop dying.
        If a side has no one on the board or to come, play goes on only while the enemy has an unmet objective to reach, leave by or hold a zone, fill a clock or deliver loot. Otherwise it is settled as if the last round had ended.

rule-morale = Morale
    .forms = morale, flee, flees, fled, lost heart, loses heart
    .gist = Some sides will take only so many losses. Once that many are Broken or Dead, the rest flee and the side loses.
    .body = The level sets it as a share of the whole side, reinforcements included. It is checked with a rout, and there is no roll.

rule-concede = Concede
    .forms = concede, conceded
    .keywords = surrender, resign, give up
    .gist = Give up the battle. The other side wins.
    .body = A side may concede at any of its decisions.

chapter-modules = Rule modules

rule-strain = Strain module
    .forms = Strain, Gambit, Gambits
    .keywords = stamina, collapse
    .gist = Each combatant has a track of Strain, which it can spend. Above half it has Fatigue, and at its threshold it collapses.
    .body =
        An Activation is an Action and a Gambit, or two Gambits, or for some Strain all three. Whatever uses the Move is a Gambit. A Gambit’s roll has no Risk.
        One who collapses is Broken, and never Unstable. No one may spend Strain that would collapse it.
        Before a roll is made against you, you may Resist it or Fend it off. A standing order can answer for you.
        A retainer has no Activation while its master is able. It makes up to two Moves to keep up as the master’s Activation ends, and terrain acts on it as each round ends.
        All the modifiers to one roll are held within ±3.

rule-momentum = Momentum module
    .forms = Momentum, Minor Action, Minor Actions
    .gist = Good rolls fill a side’s pool of Momentum, which buys more Minor Actions and second Tasks.
    .body =
        An Activation is one Task, which is the Action, and Minor Actions, each at most once. Whatever uses the Move is a Minor Action.
        Movement cannot go with a Sprint. The Engaged can change space only by a Withdrawal.
        A side’s leader is whoever has the best Command. A Value is Loyal (an ally has fallen), Defiant (outnumbered) or Dutiful (at an objective or a task).
        All the modifiers to one roll are held within ±3.

rule-options = Options module
    .forms = Options module
    .keywords = style, styles, charge, shield
    .gist = Attacks can be made in a style, and there are charges, postures, and more ways to defend and to manoeuvre.
    .body =
        What an option does to its user lasts until its next Activation begins, unless it says otherwise.
        Some options are advanced, and only those who have learnt them are offered them. The Grappled can use none that takes both the Move and the Action.
        An option that moves you does so by steps, which meet the terrain and can set off Readied Actions.
        Before an attack on you is rolled, you may be offered a defence. After a hit, you may be offered more ways to Guard. A standing order can answer for you.
        All the modifiers to one roll are held within ±3.

each-ploy = { $title }
    .labels = { $title }
    .gist = { $gist }
    .body = Only with the { $module } module. { $spends ->
            [move] It is a { $module ->
                [Strain] Gambit
               *[other] Minor Action
            }.
            [action] It uses the Action.
            [both] It uses the Move and the Action.
            [style] It is a style, picked on the card of the order that it changes.
            [answer] It is offered when it could be used.
            [free] It uses no part of the Activation.
           *[rule] It needs no order.
        }{ $advanced ->
            [yes] {" "}It is advanced, so only some know it.
           *[no] {""}
        }{ $cost ->
            [0] {""}
           *[other] {" "}With Strain on, it costs { $cost } Strain.
        }
