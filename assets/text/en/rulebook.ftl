### The rules, in reading order. This file is the one source of the game's rulebook and tooltips, of
### docs/rules.md, and of the rules in docs/modules.md. After changing it, write those pages again:
###
###     RAMROD_UPDATE_DOCS=1 cargo test --no-default-features --lib rulebook
###
### chapter-…  begins a chapter. A number in the key is the chapter's number in the manual.
### section-…  begins a section of the manual, which is numbered in the same way.
### rule-…     is an entry, and its value is the title. The manual prints only its body, so the
###            body must state the whole rule.
### term-…     is an entry that only the game shows. It explains a word, but adds no rule.
### each-…     is an entry for every row of a table in assets/rules/. Only the game shows it.
### table-…    is the manual's table of the same rows: a line of headings, and a line for a row.
### ploy-…     is a ploy's row in the manual. Its body is the last cell, and is $rule in each-ploy.
### note-…     is text that only the manual prints.
### part-…     is a piece that other messages include.
###
### .gist      The tooltip: at most 170 characters.
### .body      The rule: a paragraph, list item or table row to a line, and at most 900 characters.
###            It may have **bold**, `code`, links, and section numbers such as (5.3). The game
###            leaves those marks out, and shows a table as a list.
### .forms     What counts as this term in a line of text. A form matches as it is written, with a
###            capital first letter, or all in capitals. So "Down" leaves the plain word "down" alone.
### .labels    Forms that count only as the whole line, since they are everyday words too.
### .keywords  Other words that a player might search for.

note-title =
    # The rules of Ramrod
    This page gives every core rule. A term is in bold where it is defined, and a number in brackets, such as (5.3), names the section that says more. In a rule, “you” means the combatant that the rule is about. The optional rules are in [Rule modules](modules.md).

chapter-start = How a battle goes

rule-battle = How a battle goes
    .keywords = basics, start, overview, introduction, play, rules
    .gist = Two sides take turns to activate one combatant each. It gets a Move and an Action, and enemies may break in with Reactions.
    .body =
        Two sides take turns to activate one combatant each. That combatant gets a Move and an Action, and enemies may interrupt it with Reactions.
        Anything uncertain is settled by one roll of two dice plus a Skill, and you see the stakes first. A total of 10+ succeeds, 7–9 succeeds at a cost, and 6 or lower fails at a worse cost.
        • An ordinary hit Wounds its target. A second hit Breaks the target, which puts it out of the fight.
        • A gun fires once, and then takes an Action or two to Reload.
        • You take Cover by ending a Move beside a wall or barricade.
        • You threaten the three spaces in front of you, and may Strike an enemy who steps out of them.
        • Never stand between two enemies. They hit you harder there, and you roll at Deadly Risk.
        The round ends when everyone has acted. You win by leaving the enemy with no one able to fight, or by meeting the level’s objectives.

chapter-1 = The board

section-1-1 = Spaces, distance and direction

rule-distance = Distance
    .forms = distance
    .keywords = spaces, grid, coordinates, direction, compass
    .gist = Count the columns between two spaces, and the rows, and take the greater. A diagonal counts as 1.
    .body =
        The board is a grid of square spaces. Each space is named by its column and row, starting from `A1` at the top left. Column Z is followed by AA, AB and so on. North is the top of the map. The map’s edge does not count as a wall.
        To find the **distance** between two spaces, count the columns from one to the other, count the rows, and take the greater number. So a diagonal neighbour is at distance 1.
        The **direction** of one space from another is whichever of the eight compass points is closest in angle.

section-1-2 = Terrain

rule-height = Height
    .forms = height, heights
    .keywords = hill, elevation, high ground
    .gist = Each space has a height from 0 to 9. A step can change it by 1. Any more takes a ladder or a climb.
    .body =
        Every space has a terrain, and a **height** from 0 to 9. One step can change your height by 1. A bigger change needs a ladder or a climb (12.6).
        Two spaces are not Adjacent if their heights differ by 2 or more (1.4), and a fall of 2 or more heights deals Harm (8.3). High ground can block a sightline (1.3). A shooter on higher ground ignores the protection of lying Low (7.7), and is not screened by anyone in a lower space (7.3).

note-terrain = The table gives each terrain’s character on a level’s map, and its cost in points of movement (4.1). Fire can spread into terrain that burns.

table-terrain =
    | Terrain | Character | Cost to enter | Burns | What it does |
    | { $name } | `{ $symbol }` | { part-terrain-cost } | { $burns } | { part-terrain-summary } |

note-water-and-fire =
    { part-water }
    Fire deals its Harm when you enter it, and again if your Activation ends in it. { part-only-the-able }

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
            [door] A wall while it is shut. To open or shut an Adjacent door, spend the Move, or a point that your Move has left over.
            [doorway] Costs { part-cost } to enter. Shut it from an Adjacent space, with the Move or a point left over from it, and it is a wall.
            [keg] A barricade that explodes when shot, or when fire starts beside it. Everyone within 1 takes Wounded Harm.
            [ladder] A step into or out of it may change height by any amount.
            [rail] A barricade that a push tips its target over, leaving it Down on the far side.
            [portcullis] A barricade that cannot be vaulted. You can see and shoot through it.
           *[open] Easy going: it costs { part-cost } to enter.
        }
    .body =
        { $kind ->
            [rough] It gives no Cover. A rider that Sprints into it makes a riding roll.
            [wall] Like any wall, it cannot be vaulted, and no smoke or Working covers it.
            [barricade] As with any barricade, a vault over it costs 2 more than the space behind.
            [water]
                { part-water }
                { part-only-the-able }
                You can jump one space of it, or climb out of it to any height.
            [fire]
                It costs { part-cost } to enter. { part-only-the-able }
                A rider whose step ends within 1 of it makes a riding roll, unless on a war-mount. Fire that starts within 1 of a powder keg sets it off.
            [drop] It does not block sight, and you can jump one space of it. A rider pushed in takes its mount along.
            [door] { part-door }
            [doorway] { part-door }
            [keg] { part-keg }
            [ladder] It costs { part-cost } to enter. { part-ladder }
            [rail] { part-rail }
            [portcullis] Only a trigger raises it, such as one that a lever sets off (12.1).
           *[open] It gives no Cover, and does not block sight.
        }
        { $burns ->
            [yes] It burns, so fire can spread into it.
           *[no] {""}
        }

part-water =
    When you enter deep water, all your firearms become Fired, and any half-done Reload is cancelled. You cannot Reload while you are in the water. A gun that is only lying in the water is unaffected.
    If your Activation ends in deep water, you take Harm equal to your present condition, or Strained Harm if you are Unhurt. That makes your condition one step worse.

part-only-the-able = Terrain deals its Harm at the end of an Activation only to a combatant that is able. As a round ends, fire kills the Broken who lie in it, and deep water makes them Unstable (9.2).

part-terrain-cost =
    { $kind ->
        [wall] cannot enter
        [barricade] cannot enter
        [drop] cannot enter
        [door] cannot enter
        [keg] cannot enter
        [rail] cannot enter
        [portcullis] cannot enter
       *[other] { $cost }
    }

part-terrain-summary =
    { $kind ->
        [rough] It is rough terrain.
        [wall] It is a wall, which blocks sight and offers Cover.
        [barricade] It is a barricade, which offers Cover. You can see and vault over it.
        [water] It soaks your guns and wears you down.
        [fire] It deals { $harm } Harm.
        [drop] Anyone who is pushed into it is Dead. It does not block sight.
        [door] It is a wall until someone opens it (12.4).
        [doorway] It is open terrain until someone shuts it (12.4).
        [keg] It is a barricade that can explode (12.4).
        [ladder] It is open terrain that joins different heights (12.6).
        [rail] It is a barricade that a combatant can be pushed over (12.6).
        [portcullis] It is a barricade that cannot be vaulted.
       *[open] It is open terrain.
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

section-1-3 = Sightlines

rule-sightline = Sightline
    .forms = sightline, sightlines, on the line, in sight, Complete Cover
    .keywords = line of sight, los, see
    .gist = A clear line between the centres of two spaces. Walls block it, and so does ground higher than both ends. Without one, there is no shot.
    .body =
        Draw a line from the centre of one space to the centre of another. Every other space that the line cuts through is **on the line**. A space is not on the line if the line only touches its corner.
        A wall **blocks** the line, and so does any space that is higher than both ends. There is a **sightline** between the two spaces unless one of these is true:
        • A space on the line blocks it.
        • The line passes exactly through a corner, and the spaces on both sides of the line at that corner block it.
        If you can see someone, they can see you. A target to which you have no sightline has **Complete Cover**, and you cannot shoot it.

section-1-4 = Adjacent and Contact

rule-adjacent = Adjacent
    .forms = Adjacent
    .keywords = next to, neighbour
    .gist = At distance 1, with a sightline, and no more than 1 height apart. Diagonals count.
    .body = Two spaces are **Adjacent** if they are at distance 1, there is a sightline between them, and their heights differ by no more than 1. Diagonal neighbours can be Adjacent. A ladder does not make two spaces Adjacent, although you can step between them (12.6).

rule-contact = Contact
    .forms = Contact
    .keywords = point blank
    .gist = Shooting at someone Adjacent. Smoke and gloom are ignored, and Cover, lying Low and armour do not protect.
    .body = A shot at an Adjacent target is a shot at **Contact**. At Contact, smoke and visibility are ignored (7.3), and Cover, lying Low and armour do not protect the target (7.7). An awkward gun still loses a step of Effect while you are Engaged (7.1), and a Scatter gun hits an area (7.5).

section-1-5 = Able, Helpless and free

rule-able = Able
    .forms = able
    .gist = Neither Broken nor Dead: still in the fight.
    .body = A combatant is **able** if it is neither Broken nor Dead (9.1). Only an able combatant takes Activations, fills a space or can be the target of a manoeuvre. A side with no able combatant is routed (3.6).

rule-helpless = Helpless
    .forms = Helpless
    .gist = Broken or Pinned. The Helpless threaten nothing and cannot React.
    .body = A combatant is **Helpless** if it is Broken or Pinned (8.2). A Helpless combatant threatens no spaces and cannot React. It makes no one Engaged or Flanked, and a Fighting Withdrawal may pass next to it.

rule-free-space = Free space
    .forms = free space, not free
    .keywords = occupied
    .gist = A space with no able combatant and no mount. A step can end only in a free space.
    .body =
        A space is **free** if it holds no able combatant, no riderless mount and no part of a long mount (10.5). A Broken combatant stays on the board but obstructs no one, and neither do loot and dropped weapons. A Dead combatant is removed from the board.
        A step can end only in a free space. To get by an ally in a narrow place, slip past it (4.2) or swap with it (12.6).

chapter-2 = The roll

section-2-1 = The three bands

rule-roll = The roll
    .forms = 2d6, The roll
    .keywords = dice, odds, chance, probability, bands
    .gist = Roll two dice and add your Capability in the Skill. 10+ succeeds, 7–9 succeeds with a consequence, and 6 or lower fails with a worse one.
    .body =
        To make a roll, throw two six-sided dice and add your Capability in the Skill that the roll uses. That is the only roll: the target does not roll to defend, and no one rolls for damage.
        The total falls into one of three **bands**. A total of 10+ is a success. A total of 7–9 is a success with a consequence (2.4). A total of 6 or lower is a failure, with a worse consequence. These are the chances of each band:
        | You have | 10+ | 7–9 | 6 or lower |
        | Capability 0 | 6/36 (17%) | 15/36 (42%) | 15/36 (42%) |
        | Capability 1 | 10/36 (28%) | 16/36 (44%) | 10/36 (28%) |
        | Capability 2 | 15/36 (42%) | 15/36 (42%) | 6/36 (17%) |
        | Capability 3 | 21/36 (58%) | 12/36 (33%) | 3/36 (8%) |

rule-capability = Capability
    .forms = Capability, training
    .keywords = bonus, modifier, grade
    .gist = How good you are at a Skill, from 0 to 3. In the core rules, it is the only thing added to the two dice.
    .body =
        Your **Capability** says how good you are at a Skill, from 0 to 3. In the core rules, nothing else is ever added to the dice. Circumstances change the Effect or the Risk instead.
        A task that asks for training needs Capability 1 or more (12.1).

term-success = 10+
    .forms = 10+
    .keywords = success, band, hit
    .gist = A clean success. The Action has its full Effect, and you suffer no consequence.
    .body = Cover, lying Low, armour and a Guard do not protect the target against a roll of 10+.

term-partial = 7–9
    .forms = 7–9
    .keywords = partial, success, band
    .gist = A success at a cost. The Action works, though a protection may soften it, and then you suffer a consequence set by your Risk.
    .body =
        • At Low Risk: { part-low-partial }
        • At Serious Risk: { part-serious-partial }
        • At Deadly Risk: { part-deadly-partial }

term-failure = 6 or lower
    .forms = 6−, 6 or lower
    .labels = Miss, Fails
    .keywords = failure, band
    .gist = A failure. The Action does not work, and you are Exposed and Off Balance. At Serious or Deadly Risk you take Harm as well.
    .body =
        • At Low Risk: { part-low-failure }
        • At Serious Risk: { part-serious-failure }
        • At Deadly Risk: { part-deadly-failure }
        A gun is still Fired, and a Working is still spent. A missed shot may hit an ally who screens it, and a missed Scatter hits your allies in its area.

section-2-2 = Effect

rule-effect = Effect
    .forms = Effect, Any Action
    .gist = How much a success achieves: No Effect, Limited, Standard or Great. It is fixed before you roll.
    .body =
        The **Effect** of a roll is how much a success achieves. From least to most, it is No Effect, Limited, Standard or Great. The Effect is fixed before you roll.
        It starts at the Effect of the weapon, Working or task, and otherwise at Standard. Each circumstance then moves it one step up or down. Add up all the steps, for and against, and only then treat anything above Great as Great.
        { part-harm-by-effect }

rule-no-effect = No Effect
    .forms = No Effect
    .gist = The Action could achieve nothing, so it is refused and you spend nothing on it.
    .body = If the steps come to **No Effect**, the game refuses the Action and tells you why, and you spend nothing. One more step up could make such an Action possible. But where a rule declares No Effect outright, as it does beyond a gun’s Extended range, no step can rescue the Action.

term-limited = Limited
    .forms = Limited, Limited Effect
    .gist = The weakest Effect that does anything. A hit deals Strained Harm, and a manoeuvre only puts its target Off Balance.
    .body =
        Work on a task marks 1 segment.
        On 7–9, a protection takes a Limited hit down to nothing.

term-standard = Standard
    .forms = Standard, Standard Effect
    .gist = The usual Effect. A hit deals Wounded Harm, and a manoeuvre does what it says.
    .body =
        Work on a task marks 2 segments.
        On 7–9, a protection takes a Standard hit down to Strained Harm.

term-great = Great
    .forms = Great, Great Effect
    .gist = The best Effect. A hit deals Broken Harm, which puts anyone out of the fight, and a manoeuvre does more than usual.
    .body =
        Work on a task marks 3 segments.
        On 7–9, a protection takes a Great hit down to Wounded Harm.
        The usual ways to reach it are to flank the target, to attack it in melee while it is Down or Pinned, or to have a Setup.

section-2-3 = Risk

rule-risk = Risk
    .forms = Risk
    .gist = How much a poor roll costs you: Low, Serious or Deadly. Where you stand fixes it, before you roll.
    .body =
        The **Risk** of a roll is how much a poor result costs you. The Risk is fixed before you roll, and is the first of these that fits:
        | Risk | When it applies |
        | Deadly | You are Flanked (5.3). |
        | Serious | An enemy that carries a melee weapon threatens your space (5.1), and that enemy is not Down, Exposed or surprised. |
        | Low | Neither of the above is true. |
        A task may set a minimum Risk (12.1). A manoeuvre’s Risk is one step lower than the table gives (8.1). A Setup can lower any of these Risks by one step more (11.1).
        A climb or jump that could end in a fall has a Risk of its own, which no Setup lowers (12.6).

term-low-risk = Low Risk
    .forms = Low Risk
    .gist = A poor roll cannot Harm you. At worst it leaves you Exposed and Off Balance.
    .body =
        • On 7–9: { part-low-partial }
        • On 6 or lower: { part-low-failure }
        Your Risk is Low unless you are Flanked, an enemy with a melee weapon threatens you, a task sets the Risk higher, or a failure would be a fall.

term-serious = Serious
    .forms = Serious, Serious Risk
    .gist = The Risk when an enemy with a melee weapon threatens you. 7–9 leaves you Exposed, and a failure also deals you Wounded Harm.
    .body =
        • On 7–9: { part-serious-partial }
        • On 6 or lower: { part-serious-failure }
        An enemy that is Down, Exposed or surprised does not make your Risk Serious. Nor does an enemy that has only a gun or bare hands. A manoeuvre is Serious only while you are Flanked.
        A climb or jump is Serious if a failure would be a fall of 2 heights.

term-deadly = Deadly
    .forms = Deadly, Deadly Risk
    .gist = The Risk when you are Flanked. Even 7–9 deals you Strained Harm, and a failure Breaks you.
    .body =
        • On 7–9: { part-deadly-partial }
        • On 6 or lower: { part-deadly-failure }
        A Setup can lower Deadly Risk to Serious, and a manoeuvre is never Deadly.
        A climb or jump is Deadly if a failure would be a fall of 3 heights or more. No Setup lowers that Risk.

term-low = Low
    .forms = Low
    .gist = As a Risk: a poor roll cannot Harm you. As a stance: lying Low softens a 7–9 shot from 3 or more spaces away, but slows you.
    .body =
        The word has two meanings, and neither has anything to do with the other.
        • Low Risk is the mildest of the three Risks, below Serious and Deadly.
        • Lying Low is the stance between Standing and Down.

section-2-4 = Consequences

rule-consequence = Consequence
    .forms = consequence, consequences
    .gist = What a roll under 10 costs the roller: being Exposed, being Off Balance or taking Harm, according to the Risk.
    .body =
        A roll under 10 has a **consequence** for the combatant that rolled. The Action’s result is applied first. Then the roller suffers the consequence, whether the Action succeeded or failed. No protection softens a consequence.
        | Risk | On 7–9 | On 6 or lower |
        | Low | { part-low-partial } | { part-low-failure } |
        | Serious | { part-serious-partial } | { part-serious-failure } |
        | Deadly | { part-deadly-partial } | { part-deadly-failure } |

part-low-partial = You are Exposed. After a shot or Scatter, you are Off Balance instead.
part-low-failure = You are Exposed and Off Balance.
part-serious-partial = You are Exposed.
part-serious-failure = You are Exposed and Off Balance, and take Wounded Harm.
part-deadly-partial = You take Strained Harm.
part-deadly-failure = You are Exposed and Off Balance, and take Broken Harm.

rule-exposed = Exposed
    .forms = Exposed
    .gist = Cover and lying Low do not protect you, and you make no enemy’s Risk Serious. It ends when your next Activation begins.
    .body =
        While you are **Exposed**, neither Cover nor lying Low protects you, and you make no enemy’s Risk Serious. It is the usual consequence of a roll under 10, and it ends when your next Activation begins.
        While Exposed, you keep your armour and your Reaction. You still threaten spaces, and you still count towards flanking an enemy.

rule-off-balance = Off Balance
    .forms = Off Balance
    .gist = You cannot take a Reaction Strike or a Readied Action, though you may still Guard or Turn. It ends when your next Activation begins.
    .body =
        While you are **Off Balance**, you cannot take a Reaction Strike or a Readied Action, but you can still Guard or Turn. You stop being Off Balance when your next Activation begins.
        You become Off Balance when you roll 6 or lower, at any Risk. A 7–9 does the same if you fired a gun at Low Risk, or if the roll was a riding roll (10.3). A Limited manoeuvre against you also puts you Off Balance (8.1), and so does a Great Escape from your hold (8.2).

section-2-5 = Stakes

rule-stakes = Stakes
    .forms = stakes
    .gist = What a roll could do, shown before you commit to it. No roll is made blind.
    .body =
        No roll is made blind. Before you commit to a roll, the game shows its **stakes**:
        • the Skill and the Risk;
        • the Effect, and the reason for each of its steps;
        • the Techniques, yours and the target’s, that bear on the roll;
        • the exact chance of each band, and what would happen to whom in each band.
        The stakes also list the order’s **perils**. These are each Reaction that the order would invite, each defence that is open to its target, and each further roll that the order would bring, before or after its own roll.
        The stakes leave out the enemy’s secret reinforcements (12.2).

chapter-3 = Rounds and Activations

section-3-1 = Initiative

rule-initiative = Initiative
    .forms = Initiative
    .keywords = first
    .gist = Settles who goes first. Each side rolls one die, again on a tie, and the higher picks which side starts.
    .body =
        A battle has two sides. If the level gives one side the tactical advantage, that side picks who starts, with no roll. A level may also simply say who starts.
        Otherwise the sides roll for **Initiative**. Each side rolls one die, beginning with the level’s first side, and they roll again on a tie. The side with the higher die picks who starts.

section-3-2 = Taking turns

rule-round = Round
    .forms = Round
    .keywords = turn order
    .gist = The sides take turns to activate one combatant each, until no one has an Activation left. Then everyone’s Reaction comes back.
    .body =
        A battle is played in **rounds**. In a round, the sides take turns. On its turn, a side activates any one of its able combatants that has an Activation left. Most combatants get one Activation in each round.
        Once one side has no Activations left, the other side uses up its own, one after another. A round in which no one can be activated passes by itself.

rule-major-threat = Major Threat
    .forms = Major Threat, Major Threats
    .keywords = champion, boss
    .gist = A combatant with more than one Activation each round.
    .body = A **Major Threat** gets more than one Activation in each round, and its profile says how many. Each of them is a whole Activation, with a Move and an Action, and each takes one of its side’s turns. A Major Threat still has only one Reaction in a round.

term-activated = Activated
    .forms = Activated
    .gist = This combatant has no Activation left this round. It can still React, if it has its Reaction.
    .body = Activations come back when the next round begins.

rule-level-order = Level order
    .forms = level order
    .gist = The order in which the level lists its combatants. It settles who goes first when several could React, or must make riding rolls.
    .body = The order in which the level lists its combatants is called **level order**. All of the first side come first, then all of the second side, and then the neutrals. Level order settles who goes first when several combatants could React, or must make riding rolls.

section-3-3 = An Activation

rule-activation = Activation
    .forms = Activation, Activations, activate, End Activation, End the Activation
    .gist = One combatant’s go: one Move and one Action, in either order. Most combatants get one Activation a round.
    .body =
        In an **Activation**, you may make one Move and take one Action. Either can come first, and either can be skipped, but the Action cannot come in the middle of the Move. A Technique may give you an extra order (13.2).
        The Activation lasts until you end it, even if you have spent both the Move and the Action. It also ends if the combatant stops being able.
        As the Activation begins, the combatant stops being Exposed, Off Balance or Ready. As it ends, fire and deep water deal their Harm (1.2).

rule-move-uses = What uses the Move
    .gist = The Move is usually spent on steps, but it can be spent on one of several other orders instead.
    .body = Each of these uses the **Move**: moving, a Fighting Withdrawal, going Low, standing, taking a weapon, aiming, mounting and dismounting. So do climbing, jumping and swapping (12.6), opening or shutting a door (12.4), and starting to carry or lead, or dropping loot (12.7). A Move that has a point left over can also end by handling a door or picking up loot (12.4).

rule-action = Action
    .forms = Action, Actions
    .gist = The one main deed of an Activation, such as an attack or a Reload. It comes before or after the Move.
    .body = Each of these uses the **Action**: an attack, a Scatter, a Reload, a Sprint, Ready, a manoeuvre, Escape, Treat and Help. So do working on a task (12.1), shooting a keg (12.4) and using a Working (12.5).

rule-free = Free orders
    .labels = Free
    .gist = These use neither the Move nor the Action: releasing a hold, releasing whoever you carry or lead, leaving by an exit, and having a Broken ally crawl.
    .body = Four orders are **free**, which means that they use neither the Move nor the Action: releasing a hold (8.2), releasing whoever you carry or lead (12.7), leaving by an exit (12.8), and having a Broken ally crawl (9.2). You give them during an Activation. Switching between the weapons that you carry also costs nothing.

section-3-4 = The end of a round

rule-round-end = The end of a round
    .gist = When no able combatant has an Activation left, the round ends. Clocks are marked, and everyone’s Reaction comes back.
    .body =
        The round is over when the able combatants have used all their Activations. Then these things happen, in order:
        1. The Unstable clocks are marked (9.4).
        2. Fire and deep water act on the Broken (9.2).
        3. Terrain acts on neutrals (12.7).
        4. Pressure clocks are marked (12.1).
        5. The level’s triggers fire (12.2).
        6. Old smoke clears (7.3).
        7. Held zones are counted (12.3).
        8. The game checks for victory (3.6).
        Everyone gets their Activations and their Reaction back for the new round, and the use of each Technique that works once a round (13.1). The side that activated last goes second in the new round.

section-3-5 = Surprise

rule-surprised = Surprised
    .forms = surprised, surprise
    .keywords = ambush
    .gist = No one on a surprised side can React, or make an enemy’s Risk Serious, until one of them has completed an Activation.
    .body = A level may start a side **surprised**. The surprise lasts until one of that side’s combatants has completed an Activation. Until then, none of the side’s combatants can React, or make an enemy’s Risk Serious. They also do not start the battle in Cover, wherever they stand.

section-3-6 = Winning

rule-rout = Rout
    .forms = rout, routed, routing
    .keywords = win, winning, victory, lose, defeat
    .gist = A side with no one able is routed, and loses. Routing the enemy wins whatever the objectives are.
    .body =
        A side is **routed**, and loses, when none of its combatants is able. If both sides are routed, the battle is drawn. A side is not routed while any of its combatants has left the field able, or may yet arrive (12.8).
        The game checks for a rout only after a Move or Action is completely over, including its Reactions. It always checks before it ends the round.
        A level may add other ways to win or lose (12.3, 12.8).

rule-time = The last round
    .forms = last round, a draw
    .keywords = time limit, tie
    .gist = If the last round ends with no winner, the side that the level names wins. If it names none, the larger share still able wins.
    .body =
        A battle runs for 30 rounds, unless its level sets another number. If the **last round** ends with no winner, the first of these that applies settles the battle:
        1. If a side forfeits by having no one able on the board (12.8), its enemy wins.
        2. If the level names a side as the winner when time runs out, that side wins.
        3. If one side has a greater fraction of its combatants able, that side wins.
        4. Otherwise the battle is a draw.
        When the fractions are compared, combatants who left the field able count as able, and so do reinforcements that are still to come.

chapter-4 = Moving

section-4-1 = Points and steps

rule-move = Move
    .forms = Move, Moves
    .keywords = movement, walk, speed
    .gist = Once in an Activation, spend points on steps: 4 on foot, 3 if Wounded, 2 if Low, 1 if Down. A rider has its mount’s points.
    .body =
        A Move gives you points to spend on steps. If you are on foot, use the smallest number that applies:
        | You are | Points in a Move |
        | On foot | 4 |
        | Wounded | 3 |
        | Low | 2 |
        | Down | 1 |
        | Riding | your mount’s points (10.1), even if you are Wounded |
        A burden takes away 2 of these points (12.7).
        Each **step** takes you to a free Adjacent space, and costs as many points as that space’s terrain (1.2). A diagonal step costs nothing extra. If you have a Setup, you lose it when you take a step (11.1).

rule-squeeze = Squeezing
    .forms = squeeze, squeezing
    .keywords = diagonal, corner
    .gist = A diagonal is closed if it has a wall or barricade on each side. No one can step or be pushed through it.
    .body = You cannot **squeeze** between two obstacles. A diagonal is closed if it has a wall or barricade on each side, and no one can step or be pushed through it. If only one side is blocked, the diagonal is open at the usual cost.

rule-path = Finding a path
    .keywords = route, pathfinding, way
    .gist = Name a space more than one step away, and the game finds the safest way there that you can afford.
    .body =
        If you name a space that is more than one step or vault away, the game finds a path to it. The game compares all the complete paths that you can afford. In this order, it prefers the path that:
        1. enters fire or deep water fewer times;
        2. gives fewer chances of a Reaction Strike, counting one for each step and each enemy who could now Strike at the space that the step leaves;
        3. costs fewer points;
        4. has fewer diagonal steps;
        5. takes the upper row, and then the left column, at the first space where the paths differ.

section-4-2 = Vaulting and slipping past

rule-vault = Vault
    .forms = vault, vaults, vaulted, vaulting
    .gist = One step straight over a barricade, to the space behind it. Pay that space’s cost plus 2.
    .body =
        A **vault** is a single step across one barricade, along a row or column, to the space directly behind the barricade. That space must be free, and no more than 1 higher or lower than your own. The vault costs 2 points more than that space’s terrain.
        If you name that space as your next step, you always vault, even if going round would cost less. A rider that vaults makes a riding roll (10.3).

rule-slip = Slipping past
    .forms = slip past, slips past, slipping past
    .keywords = pass, through, ally, friend
    .gist = One step straight past an ally, to the space behind it. Pay the cost of both spaces. Both of you must be on foot.
    .body =
        To **slip past** an able ally, take a single step along a row or column, to the free space directly behind that ally. Both of you must be on foot, and the ground must allow an ordinary step into the ally’s space and out of it again. You pay for the terrain of both spaces.
        You never stand in the ally’s space, so no one Reacts to you there. You cannot slip past a neutral, past two allies in one step, or past an ally in fire, deep water or another hazard.

section-4-3 = Facing

rule-facing = Facing
    .forms = Facing
    .labels = Face
    .keywords = direction, behind
    .gist = The way that you look. You threaten only the spaces in front, so it decides whom you can attack in melee, Strike or Guard against.
    .body =
        Your **Facing** is the direction in which you look. You threaten only the spaces in front of you (5.1), so your Facing decides whom you can attack in melee, Strike or Guard against.
        Each step turns you in the direction of that step. After the last step you may pick any Facing, or keep the one that you have. You can also spend the Move on no steps at all, only to change your Facing.
        You may shoot in any direction. Firing turns you towards the target only if the target lies more than 45° from your Facing.

section-4-4 = Sprinting

rule-sprint = Sprint
    .forms = Sprint, Sprints, Sprinting
    .keywords = run, dash
    .gist = Spend your Action for up to 4 more points of movement. It never gives Cover.
    .body =
        To **Sprint**, spend your Action for up to 4 points of movement, whether you are on foot or mounted. A Sprint draws Reactions as a Move does, and never gives Cover.
        You cannot Sprint while you are Low, Down, held or burdened, or while you are Wounded and on foot.

section-4-5 = Fighting Withdrawal

rule-withdrawal = Fighting Withdrawal
    .forms = Fighting Withdrawal, Withdrawal, withdraw, withdraws
    .keywords = retreat, disengage
    .gist = A Move of at most 2 points that draws no Reaction Strikes. None of its steps may land Adjacent to an enemy.
    .body =
        A **Fighting Withdrawal** is a Move that draws no Reaction Strikes. It is limited to 2 points. None of its steps may end Adjacent to an enemy, unless that enemy is Helpless.
        A Fighting Withdrawal can end in Cover, and it can still set off Readied Actions.

section-4-6 = The order of a step

rule-step = The order of a step
    .gist = Strikes come before a step, and terrain and Readied Actions after it.
    .body =
        Each step is played in this order:
        1. Enemies may make Reaction Strikes (6.3). You still have your earlier Facing.
        2. You step, and face in the direction of the step.
        3. The terrain acts on you.
        4. You make a riding roll, if one is due (10.3).
        5. Enemies may take Readied Actions (6.4).
        6. Enemies may take any Reaction that a Technique gives them against your step (13.3).
        7. After the last step only, you take your final Facing, and enemies may Turn (6.2).
        If several enemies could React at the same point, they are asked in level order (3.2).

rule-cut-short = Cut short
    .forms = cut short, gets no farther
    .keywords = interrupted
    .gist = You stop early if a shot hurts you, if you are Broken, knocked Down, thrown, held or displaced, or if your way is barred. Other wounds do not stop you.
    .body =
        You pay for the whole path before you set off, so becoming Wounded on the way takes no points from it. The path is **cut short** only if one of these happens:
        • A shot or Scatter makes your condition worse.
        • You are Broken, knocked Down, thrown, held or displaced.
        • An enemy’s Technique stops you (13.4).
        • Your next step has been barred, for example by something that the level sets off (12.2).
        When your path is cut short, you keep your present Facing, get no Cover, and have no points left over. No enemy may Turn, and there are no more Strikes. A step that you have just completed can still set off Readied Actions, which are judged from wherever you now are.

section-4-7 = Low and Down

rule-standing = Standing
    .forms = Standing, stand up, stance
    .labels = Stand
    .gist = The usual stance: upright, at full speed. Spend the Move to stand from Low or Down.
    .body =
        A combatant’s **stance** is Standing, Low or Down. You can spend the Move to **stand** from Low or Down.
        Only a **Standing** combatant screens shots, and only a Standing combatant can Sprint, mount, climb or jump. The one exception is that you can climb out of deep water in any stance.

rule-lying-low = Lying Low
    .forms = lying Low, Go Low, go Low, goes Low, going Low, is Low, being Low
    .keywords = prone, crouch, kneel, stance
    .gist = Takes a step off the Harm of a 7–9 shot from 3 or more spaces away. Your Move is 2 points, and you cannot Reload a long firearm.
    .body =
        You can spend the Move to **go Low** from Standing, unless you are riding. Lying Low takes a step off the Harm of a 7–9 shot from distance 3 or more (7.7). It does not protect you while you are Exposed, against a shooter who is higher than you, or against a Working that has an area.
        While you are Low, your Move is 2 points, you screen no one, and you cannot Sprint or Reload a long firearm. Going Low and standing neither give you Cover nor take it away.

rule-down = Down
    .forms = Down, knocked Down, Down or Pinned, Target is Down or Pinned
    .keywords = prone, stance
    .gist = Knocked flat, with 1 point of Move until you spend it to stand. Melee attacks on anyone Down or Pinned get +1 Effect.
    .body =
        A combatant that has been knocked flat is **Down**. While you are Down, your Move is 1 point, and melee attacks on you get +1 Effect. You have no Cover and no Reach, you screen no one, and you make no enemy’s Risk Serious. You cannot Sprint, Grapple or Reload a long firearm.
        You can still attack and React while Down. Unlike lying Low, being Down is no protection against shots.
        When you are knocked Down, you lose your hold on an enemy, and let go of any burden. A rider that is knocked Down is thrown (10.4).

section-4-8 = Taking Cover

rule-cover = Cover
    .forms = Cover, In Cover, in Cover
    .keywords = hide, shelter
    .gist = End a Move beside a wall or barricade. It takes a step off the Harm of a 7–9 shot from that side, unless you are Exposed.
    .body =
        You are **in Cover** after a Move or a Fighting Withdrawal if any of the eight spaces around you is a wall or barricade. Even a Move of no steps counts. You must be on foot, and neither Down nor Grappled. You gain Cover after any Readied Actions against your last step.
        Cover takes a step off the Harm of a 7–9 shot from the obstacle’s side (7.7).
        • Sprinting, dismounting, climbing, jumping and swapping never give Cover.
        • Going Low, standing, aiming and taking a weapon neither give Cover nor take it away.
        • You lose Cover if you change space, if you are knocked Down or Grappled, or if no obstacle is left beside you.
        • A combatant that starts the battle where it could take Cover has it, unless its side is surprised.

section-4-9 = Taking a weapon

rule-take = Take a weapon
    .forms = take a weapon, taking a weapon, Staged
    .labels = Take
    .keywords = pick up
    .gist = Spend the Move to pick up a weapon from your own space or an Adjacent one. A long firearm is exchanged for the one that you carry.
    .body =
        You can spend the Move to **take a weapon** from your own space or an Adjacent one. The weapon goes to the end of your list of weapons. If there is a choice, you get a Loaded one first, and then whichever has been there longest.
        You can carry only one long firearm. If you take another, you leave your old one in the space that the new one came from. The old gun stays exactly as it was, including any half-done Reload. So you can work through a row of **Staged** guns, which were loaded and laid out beforehand.
        You cannot take a weapon that would be your ninth. Broken and Dead combatants leave no weapons to be taken. A weapon that lies in a shut door (12.4) is out of reach.

chapter-5 = Facing and threat

section-5-1 = Threatened spaces

rule-threat = Threatened spaces
    .forms = threaten, threatens, threatened, front spaces, in front
    .gist = You threaten the three Adjacent spaces in front of you. You can attack an enemy there in melee, and Strike it as it steps out.
    .body =
        Your three **front spaces** are the space that you face and the spaces 45° to either side of it. You **threaten** each of them that is Adjacent to you. Helpless combatants and neutrals threaten nothing.
        You can attack an enemy in melee if you threaten its space (7.2), and you can Strike as it steps out (6.3). If you carry a melee weapon, that enemy also rolls at Serious Risk, unless you are Down, Exposed or surprised (2.3).

rule-reach = Reach
    .forms = Reach
    .keywords = polearm
    .gist = A Reach weapon also threatens the five spaces beyond your three front ones, so it attacks and Strikes at distance 2. On foot, that is −1 Effect after stepping.
    .body =
        With a **Reach** weapon, you also threaten the five spaces just beyond your front spaces, so you can attack and Strike at distance 2. You threaten each of the five only if you have a sightline to it, and its height is within 1 of yours.
        If you are on foot and have taken a step in this Activation, your melee attack at distance 2 has −1 Effect. A Reaction is not made in your own Activation, so it loses nothing.
        You lose Reach while you are Down, and while you hold someone or are held. Reach does not lengthen a manoeuvre.

note-threat =
    In this diagram, `@` is you, `x` is a front space, and `r` is a space that Reach adds.
    ```text
    Facing N       Facing NE
    r r r r r      . . r r r
    {". x x x .      . . x x r"}
    {". . @ . .      . . @ x r"}
    ```

section-5-2 = Engaged

rule-engaged = Engaged
    .forms = Engaged, Awkward gun while Engaged
    .gist = An enemy that is not Helpless is Adjacent to you. Some long firearms lose a step of Effect, and you cannot Ready a blow or shot for when an enemy attacks.
    .body =
        You are **Engaged** whenever you are Adjacent to an enemy that is not Helpless. Neither your Facing nor the enemy’s matters.
        While you are Engaged, some long firearms lose a step of Effect (7.1), and you cannot Ready an attack or a manoeuvre with the trigger “attacked” (6.4). You can Treat only if you have both Field Stabilisation and a medical kit (9.5).

section-5-3 = Flanked

rule-flanked = Flanked
    .forms = Flanked, flank, flanks, flanking, flanker
    .keywords = surrounded, pincer
    .gist = Caught directly between two Adjacent enemies. Both get +1 Effect against you, and your own rolls are at Deadly Risk.
    .body =
        You are **Flanked** when you are directly between two Adjacent enemies, on a row, column or diagonal, and neither of them is Helpless. Neither your Facing nor theirs matters. A Broken combatant cannot be Flanked.
        Those two enemies get +1 Effect on their melee attacks, shots and manoeuvres against you. No other enemy gets that step. While you are Flanked, your own rolls are at Deadly Risk (2.3).

chapter-6 = Reactions

rule-reaction = Reaction
    .forms = Reaction, Reactions, React, Reacts
    .labels = Decline
    .gist = Once a round, you may break into an enemy’s Activation with a Guard, Turn, Reaction Strike or Readied Action. Declining keeps it.
    .body =
        A **Reaction** lets you interrupt an enemy’s Activation with a Guard, a Turn, a Reaction Strike or a Readied Action. Each combatant has one Reaction in a round, and gets it back when the round ends. Using it is always optional, and you keep it if you decline. Techniques add other Reactions (13.3).
        You cannot React in your own Activation, or while you are Helpless or surprised. While you are Off Balance, you cannot Strike or take a Readied Action.
        When several combatants could React, the game asks them in level order (3.2), and skips any that no longer can.

term-standing-orders = Standing orders
    .forms = standing orders
    .keywords = prompt, ask, always, never, hold fire
    .gist = How each kind of Reaction is answered for you: by asking, always, never, or when it helps. They are set from the menu.
    .body =
        “When it helps” takes the Reaction if the veteran opponent would in your place. The standing order for Strikes also answers for a Technique’s Reaction.
        When you are asked about a Readied Action, you can also hold it until a later space of the enemy’s path, or let the whole Move go by.

section-6-1 = Guard

rule-guard = Guard
    .forms = Guard, Guards, Guarded, Guarding
    .keywords = parry, block, defend
    .gist = A Reaction. When a melee attack or manoeuvre on you rolls 7–9, take one step off its Harm or Effect.
    .body =
        When a melee attack or manoeuvre against you rolls 7–9, you may React with a **Guard**. The Guard takes one step off the attack’s Harm, or off the manoeuvre’s Effect. You need a weapon that Guards (7.1), and you must threaten the attacker’s space.
        You decide after you have seen the dice, and before the result or the attacker’s consequence is applied.
        You cannot Guard if your armour is already reducing that Harm. You also cannot Guard against a Strike or a Readied Action, because those come during your own Activation.

section-6-2 = Turn

rule-turn = Turn
    .forms = Turn, Turns
    .gist = A Reaction. When an enemy finishes moving Adjacent to you, in a space that you do not threaten, turn to face it.
    .body =
        When an enemy finishes moving Adjacent to you, in a space that you do not threaten, you may React with a **Turn** to face that enemy. Any Move, Sprint, mounting or dismounting counts as moving if it had at least one step. Being pushed does not count.
        A Turn spends your Reaction, so you cannot Guard or Strike later in that round. But if you carry a melee weapon, facing the enemy can make its Risk Serious.

section-6-3 = Reaction Strike

rule-strike = Reaction Strike
    .forms = Reaction Strike, Reaction Strikes, Strike, Strikes, Struck
    .keywords = opportunity attack, provoke
    .gist = A Reaction. Just before an enemy steps out of a space that you threaten, make one melee attack on it.
    .body =
        Just before an enemy steps out of a space that you threaten, you may React with a **Strike**, which is one melee attack on that enemy. It does not matter where the enemy is going. Your weapon is picked as for any melee attack (7.2), and may be your bare hands.
        When your Risk is worked out, the moving enemy does not count as threatening or flanking you. The moving enemy cannot Guard, and a wound alone does not stop it (4.6).
        You cannot Strike at an enemy that is making a Fighting Withdrawal or being pushed. You cannot Strike while you are Off Balance.

section-6-4 = Readied Actions

rule-ready = Ready
    .forms = Ready, Readies, Readied, Readied Action, Readied Actions
    .keywords = overwatch, wait, trigger
    .gist = Spend your Action to name an Action and a trigger. When the trigger happens, you may take that Action as your Reaction.
    .body =
        To **Ready**, spend your Action, and name another Action and a trigger. You can Ready an attack, a manoeuvre, a Reload, a Sprint, Help, Treat, work on a task, a Working or a shot at a keg.
        Whenever the trigger happens, and you could legally take the Readied Action, you may React and take it at once. Taking it uses up the Ready. If you decline, or could not be asked, you stay Ready until your next Activation begins.
        While you are Engaged, you cannot Ready an attack or a manoeuvre with the trigger “attacked”. Being Engaged rules out no other Ready.

rule-ready-triggers = What a Ready waits for
    .keywords = trigger, within, attacked, enters, falls
    .gist = A Ready waits for an enemy to come near, to enter certain spaces or to attack, or for an ally to fall.
    .body =
        A Ready has one of four triggers:
        | Trigger | When it happens |
        | within N | An enemy completes a step at distance N or less, where N is a number that you name. |
        | enters | An enemy completes a step in a space or a rectangle that you name, and you can see it there. |
        | attacked | An enemy is about to spend its Action on an attack or manoeuvre against anyone, or on a Working that can harm, push or burn. |
        | ally falls | An able ally that you can see becomes Broken or Dead during an Activation. A fall as an Activation or a round ends does not count. |
        To see a space, you need a sightline to it. It must also lie within the level’s limit of visibility, with fewer than three smoky spaces in the way (7.3).

rule-ready-actions = What a Ready names
    .gist = A Readied attack or manoeuvre is aimed at the enemy who sets it off. Any other Action names its object in advance.
    .body =
        A Readied attack or manoeuvre is aimed at the enemy who sets it off. When an ally falls, that is the enemy who is to blame, or else the able enemy nearest to that ally.
        • An attack may name any weapon that you carry, even a Fired one, or leave the weapon to be picked when the time comes.
        • A manoeuvre has its usual result at Great Effect, and a Disarm is aimed at the first thing that the target holds.
        • A Working is centred on that enemy, unless you name a space.
        • A Sprint names a space that you could Sprint to now, and takes the best path there when the time comes. An enemy’s Move that it interrupts goes on afterwards.
        • Help, Treat, work and a shot at a keg name the ally, the patient, the task or the keg.

rule-foiled = Foiled
    .forms = Foiled
    .keywords = interrupted, wasted
    .gist = A Readied Action broke in, and left the interrupted Action illegal. That Action is spent for nothing.
    .body =
        If a Readied Action interrupts an enemy’s Action, the enemy’s Action resumes afterwards. It keeps the same weapon, and the same target or Scatter direction, and its stakes are worked out again.
        If the enemy’s Action is no longer legal, it is **foiled**, and is spent for nothing. The enemy’s gun stays Loaded, and the enemy keeps any Setup and does not turn to shoot.

chapter-7 = Attacks

section-7-1 = Weapons

rule-attack = Attack
    .forms = Attack, Any attack
    .keywords = fight
    .gist = Spend your Action on a blow or a shot at an enemy. A hit deals Strained, Wounded or Broken Harm, by its Effect.
    .body = To **attack**, spend your Action on a melee attack or a shot at an enemy, who may be able or Broken (9.2). You may use any weapon that you carry, and switching between weapons costs nothing. If you carry two weapons of the kind that an order names, the order uses the first one that can carry it out.

note-melee-weapons = Anyone can fight with bare hands, which orders call `unarmed`. { part-bare-hands } Only the [Options module](modules.md#options) asks whether a weapon’s head is Blunt, Edged or Piercing.

part-bare-hands = Bare hands never count as a carried weapon, so they make no enemy’s Risk Serious, and cannot be Disarmed.

table-melee-weapon =
    | Melee weapon | Effect | Reach | Guards | Head |
    | `{ $id }` | { $effect } | { $reach } | { $guards } | { $head } |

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
            [unarmed] { part-bare-hands }
           *[other] While you carry it, enemies in spaces that you threaten roll at Serious Risk, unless you are Down, Exposed or surprised.
        }
        For the Options module, it counts as { $head }.

rule-long-firearm = Long firearm
    .forms = long firearm, long firearms, long gun, long guns
    .gist = A two-handed gun. You can carry only one, and cannot Reload it when Low or Down, or fire it in a hold.
    .body = A **long firearm** is a two-handed gun, and you can carry only one. You cannot Reload it while you are Low or Down, and you cannot fire it in a hold. A long firearm can Guard, but it is not a melee weapon, so it makes no enemy’s Risk Serious.

note-firearms = A gun that loses Effect while you are Engaged is called **awkward**.

table-firearm =
    | Firearm | Effect | Normal range | Extended range | Actions to Reload | Long | Guards | Scatter | Effect when Engaged |
    | `{ $id }` | { $effect } | { $normal } | { $extended } | { part-reload } | { $long } | { $guards } | { $scatter } | { part-engaged } |

part-reload =
    { $reload ->
        [one] 1
       *[other] { $reload } (Slow)
    }

part-engaged =
    { $engaged ->
        [hampered] −1
        [threatened] −1, only if an enemy also threatens your space
       *[handy] unchanged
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

section-7-2 = Melee

rule-melee = Melee
    .forms = melee, melee weapon
    .keywords = sword, blade, stab
    .gist = Roll Close Combat against an enemy in a space that you threaten. It is +1 Effect if the target is Down or Pinned, and +1 if you flank it.
    .body =
        To make a **melee** attack, roll Close Combat. The target must be in a space that you threaten with the weapon that you use. A firearm is not a melee weapon.
        The attack gets +1 Effect if the target is Down, Pinned or Broken, and +1 Effect if you flank the target (5.3). It has −1 Effect at distance 2 if you are on foot and have stepped in this Activation (5.1). On 7–9, armour or a Guard takes a step off the Harm (7.7).
        Unless you choose a weapon, you use the one with the best Effect among those that reach the target. On a tie, you use the earliest in your list.

rule-no-weapon-named = An attack that names no weapon
    .gist = With no weapon named, you attack in melee if a carried weapon reaches, or else shoot, or else use your bare hands.
    .body = If an attack names no weapon, it is a melee attack if one of your carried weapons reaches the target. Otherwise it is a shot from your first Loaded firearm that would have any Effect. If there is no such firearm either, you attack with bare hands.

section-7-3 = Shooting

rule-shoot = Shoot
    .forms = shoot, shoots, shooting, shot, shots
    .keywords = gun, firing, ranged
    .gist = Roll Firearms, with a Loaded gun and a sightline. Hit or miss, the gun is Fired. You turn towards a target that is not in front of you.
    .body =
        To **shoot**, roll Firearms. You need a Loaded gun, and a sightline to the target. Firing leaves the gun Fired whether you hit or miss. It turns you towards the target, unless the target is already within 45° of your Facing. A shot that worsens a moving target’s condition cuts its path short (4.6). Each of these circumstances counts at most once:
        | Circumstance | Effect |
        | The target is past Normal range | −1 |
        | You are Engaged, and your gun is awkward (7.1) | −1 |
        | The shot is screened | −1 |
        | The shot is obscured | −1 |
        | You flank the target (5.3) | +1 |
        | The target is past Extended range | No Effect |
        | Three or more smoky spaces are in the way | No Effect |
        | The target is past the level’s limit of visibility | No Effect |

rule-range = Range
    .forms = Normal range, Extended range, Beyond Normal range
    .keywords = long range
    .gist = A gun has its full Effect out to its Normal range, and one step less out to its Extended range. Past that it has No Effect.
    .body = Each firearm has two ranges. It has its full Effect out to its **Normal range**, and one step less out to its **Extended range**. Range is counted as distance (1.1), so a diagonal is no longer than a straight line.

rule-screened = Screened
    .forms = screened, screens, screening
    .keywords = friendly fire, stray
    .gist = Someone stands in the way of the shot: −1 Effect. If that is an ally, a roll of 6 or lower deals it Strained Harm.
    .body =
        A shot is **screened** if a riderless mount, or an able and Standing combatant, is on the line (1.3) in a space that is no lower than yours. It does not matter which side that combatant is on. Several screens cost no more Effect than one.
        If you roll 6 or lower, the first screening ally that the line meets takes Strained Harm. This happens even if an enemy screens in front of that ally. The stakes warn you of it.

rule-obscured = Obscured
    .forms = obscured, gloom, visibility, Obscured by smoke or gloom
    .keywords = fog, night, dark, mist
    .gist = Smoke is in the way, or the target is farther than the level lets you see clearly: −1 Effect on a shot or Working.
    .body =
        A shot is **obscured** if any smoke is in the way, or if the distance is greater than the level’s clear visibility. Count the smoke in your own space, in the target’s space, and in the spaces on the line. Three or more smoky spaces mean No Effect, and so does a target past the level’s limit of visibility.
        At Contact, smoke and visibility are ignored, but the other circumstances of a shot still apply.

rule-smoke = Smoke
    .forms = smoke, smoky
    .gist = Any smoke in the way takes a step off a shot or Working, and three smoky spaces stop it. At Contact it is ignored.
    .body = A space’s **smoke** obscures shots and Workings, but does not hinder movement or melee. Smoke that is made during the battle lasts until the end of the next round. Smoke that the level starts with stays for the whole battle. Gunfire makes no smoke.

section-7-4 = Reloading

rule-loaded = Loaded
    .forms = Loaded
    .gist = This gun is ready to fire, once.
    .body = A **Loaded** gun is ready to fire once. A shot or Scatter leaves the gun Fired, whether it hits or misses. Carrying the gun into deep water also leaves it Fired.

rule-fired = Fired
    .forms = Fired
    .keywords = empty, unloaded
    .gist = This gun is empty. It cannot shoot until you Reload it.
    .body = A **Fired** gun cannot shoot until you Reload it, but a Fired long firearm can still Guard. Using a second gun is quicker than Reloading, because switching weapons costs nothing.

rule-reload = Reload
    .forms = Reload, Reloads, Reloaded, Reloading
    .keywords = ammunition, ammo
    .gist = Spend your Action to make a Fired gun Loaded, with no roll. A Slow gun takes two Reloads.
    .body =
        To **Reload**, spend your Action. There is no roll, and being Engaged does not stop you. If you name no gun, you Reload the first Fired gun that you can.
        You cannot Reload in deep water or in a hold. You cannot Reload a long firearm while you are Low or Down.

rule-slow = Slow
    .forms = Slow, half Reloaded
    .gist = A Slow gun takes two Actions to Reload. After the first it is half Reloaded, and still cannot fire.
    .body = A **Slow** gun needs two Reload Actions, and you may do other things between them. After the first, the gun is half Reloaded, and still cannot fire. A half-done Reload stays with the gun if the gun changes hands, but deep water cancels it.

section-7-5 = Scatter

rule-scatter = Scatter
    .forms = Scatter, Scatters, fire Scatter, full blast
    .keywords = shotgun, area
    .gist = At Contact, a Scatter gun hits all three spaces in front, friend or foe, with one roll. No protection lessens it.
    .body =
        At Contact, a **Scatter** gun hits an area. You turn in the direction of fire, and the blast fills each of your front spaces that is Adjacent. It must catch at least one enemy, able or Broken. It also catches allies and neutrals. You make one roll for everyone:
        | Roll | Result |
        | 10+ | Everyone caught takes the full Effect. |
        | 7–9 | You pick one of those caught to take the full Effect, and all the others take Limited Effect. If only one is caught, that one takes the full Effect. |
        | 6 or lower | Your allies in the area take Strained Harm. |
        A Scatter is never screened, and no protection lessens its Harm. Flanking raises the full Effect only against the Flanked target, and never raises the Limited Effect that the others take.
        Against a target that is not Adjacent, a Scatter gun shoots like any other gun.

note-scatter =
    In this diagram, `@` is you, and `*` is a space that the blast fills.
    ```text
    Fired N     Fired NE
    {"* * *       . * *"}
    {". @ .       . @ *"}
    ```

section-7-6 = Harm from a hit

note-harm-by-effect = { part-harm-by-effect } Section 9.1 says what each kind of Harm does to its target.

part-harm-by-effect = A hit deals Strained Harm at Limited Effect, Wounded Harm at Standard Effect, and Broken Harm at Great Effect.

section-7-7 = Protection

rule-protection = Protection
    .forms = protection, protections, takes a step off
    .keywords = defence
    .gist = When an attack rolls 7–9, the target’s protection takes one step off the Harm. None helps against 10+.
    .body =
        When an attack rolls 7–9, the target’s **protection** takes one step off the Harm. Broken Harm becomes Wounded Harm, Wounded Harm becomes Strained Harm, and Strained Harm becomes nothing.
        Protections never add together. Only the first of these that applies counts:
        | Protection | What it works against |
        | Cover | A shot from distance 2 or more, if the target is in Cover against that shooter and is not Exposed. |
        | Lying Low | A shot from distance 3 or more, if the target is Low and not Exposed, and the shooter is no higher than the target. |
        | Rigid armour | A melee attack, or a shot that is neither at Contact nor aimed. |
        | Guard | A melee attack, if the target Reacts with a Guard (6.1). |
        No protection helps against a roll of 10+. No protection softens a Scatter, the blast of a powder keg, or a consequence.

rule-cover-direction = Which side Cover protects
    .keywords = direction, angle
    .gist = Cover protects you only from a shooter at distance 2 or more, with a wall or barricade next to you on that shooter’s side.
    .body = A combatant that is in Cover (4.8) is protected against a shooter only if a wall or barricade is next to it in the shooter’s direction (1.1), or 45° to either side of that. For example, a wall to your north protects you from a shooter to your north, north-east or north-west.

rule-armour = Armour
    .forms = armour, rigid armour
    .keywords = armor, cuirass, breastplate
    .gist = Takes a step off the Harm of a 7–9 blow or shot. It does not help against a shot at Contact, an aimed shot or a Scatter.
    .body = A combatant’s **rigid armour**, or just armour, protects it against melee attacks and most shots, even while it is Exposed. Armour does nothing against a shot at Contact, an aimed shot, a Scatter or a manoeuvre. It does not add to Cover or lying Low. When armour reduces the Harm of a melee attack, the target cannot also Guard.

rule-aim = Aim
    .forms = aim, aims, aimed, aiming
    .gist = Spend the Move so that one shot later in this Activation ignores armour. It takes the Deadeye Technique.
    .body =
        Only a combatant with the Deadeye Technique can **aim**. Aiming uses the Move, and makes one shot later in that Activation ignore armour. It adds nothing to the roll or the Effect, and Cover and lying Low still protect the target. Aiming does nothing for a Working.
        You keep your own Cover when you aim. You cannot aim while you are Grappled.

chapter-8 = Manoeuvres

section-8-1 = The five manoeuvres

rule-manoeuvre = Manoeuvre
    .forms = manoeuvre, manoeuvres
    .keywords = maneuver, wrestle
    .gist = Spend your Action to Grapple, Pin, Shove, Disarm or Knock Down an Adjacent enemy in front. Roll Athletics or Close Combat, at a step less Risk.
    .body =
        A **manoeuvre** is a Grapple, Pin, Shove, Disarm or Knock Down, and uses your Action. Its target must be an able enemy that is Adjacent to you, in one of your front spaces. Roll Athletics or Close Combat, whichever is higher. Your Risk is one step lower than usual (2.3). The Effect starts at Standard, and these circumstances change it:
        | Circumstance | Effect |
        | You are on foot, and the target is riding | −1 |
        | You are Outmatched | −1 |
        | You ride a war-mount, and Shove or Knock Down someone on foot | +1 |
        | You flank the target (5.3) | +1 |
        At Limited Effect, any manoeuvre only puts the target Off Balance. On 7–9 the target may Guard (6.1). If the Guard takes the manoeuvre to No Effect, nothing at all happens to the target.
        A Grapple, Shove or Disarm offers a choice of result at Great Effect. You choose before you roll.

rule-outmatched = Outmatched
    .forms = Outmatched
    .gist = The target is much the better wrestler: −1 Effect on your manoeuvre.
    .body = To see whether you are **Outmatched**, compare the higher of your Athletics and Close Combat with the higher of the target’s. You are Outmatched if the target’s number is 2 or more above yours.

term-against-rider = Against a rider
    .forms = Against a rider
    .gist = A manoeuvre made on foot against someone in the saddle is at −1 Effect.
    .body = Unless something raises it again, the Effect is Limited, which only puts the rider Off Balance. Melee attacks and shots lose nothing against a rider.

rule-grapple = Grapple
    .forms = Grapple, Grapples, Grappling
    .keywords = grab
    .gist = A manoeuvre that takes hold of an enemy. It is Grappled at Standard Effect. At Great it is Pinned, unless you choose only to hold it.
    .body = A **Grapple** takes hold of the target (8.2). The target is Grappled at Standard Effect. At Great Effect it is Pinned, unless you chose only to hold it. You cannot Grapple while you are Down, or if you or the target is riding or is already in a hold.

rule-pin = Pin
    .forms = Pin, Pins
    .gist = A manoeuvre on an enemy that you hold Grappled. It is Pinned at Standard Effect, and subdued at Great.
    .body = A **Pin** needs a target that you are holding Grappled, so you cannot Pin an enemy that is already Pinned. The target is Pinned at Standard Effect, and subdued at Great Effect.

rule-subdued = Subdued
    .forms = subdued, subdue
    .keywords = capture, alive, prisoner
    .gist = Broken by a Great Pin: out of the fight, but not Unstable, so in no danger of dying by itself.
    .body = A **subdued** combatant is Broken but not Unstable, so it is out of the fight and is not dying. An objective to take someone alive is met whenever that combatant is Broken and not Unstable, however that came about (12.3).

rule-shove = Shove
    .forms = Shove, Shoves, Shoved
    .gist = A manoeuvre that pushes an enemy straight back: one space at Standard Effect. At Great it pushes two, or knocks the enemy Down.
    .body =
        A **Shove** pushes the target one space at Standard Effect, and two spaces at Great Effect. There must be room to push the target at least one space (8.3). At Great Effect, if there is no room for the second space, the target is pushed one space and knocked Down. You can Shove a target into fire, into deep water, off a ledge, over a rail or into a drop.
        You may choose that Great Effect knocks the target Down where it is, in place of the push. If the stakes show Great Effect, that Shove needs no room.

rule-disarm = Disarm
    .forms = Disarm, Disarms, Disarmed, Strike a weapon
    .gist = A manoeuvre that makes an enemy drop a weapon, loot or a shield at Standard Effect. At Great, you take it or throw it.
    .body =
        A **Disarm** is aimed at a weapon or loot that the target holds. With a module on, it can be aimed at a shield, but never at a stowed weapon. If you name nothing, it is aimed at the first thing that the target holds, weapons first.
        At Standard Effect, the target drops the item (8.4). At Great Effect, you take it (4.9), or throw it to a space that you chose. That space must be one that can be entered, within 3 of the target and in its sightline.
        If a Great Disarm wins you a second long firearm, your old one lands in the target’s space. An item that you cannot take is dropped. You can take nothing while you are Grappled, no ninth weapon, and no loot while you are burdened or in a hold. A shield is never taken, and is lost for the rest of the battle.

rule-knock-down = Knock Down
    .forms = Knock Down
    .keywords = trip, knockdown
    .gist = A manoeuvre that puts an enemy Down, where melee attacks get +1 Effect on it. At Great, it also takes Strained Harm.
    .body = A **Knock Down** needs a target that is not already Down. At Standard Effect, the target is Down. At Great Effect, it is Down and also takes Strained Harm. A rider is thrown (10.4), so a Great Knock Down deals a rider Strained Harm twice: once for the manoeuvre, and once for being thrown.

section-8-2 = Holds

rule-hold = Holds
    .forms = Holding, a hold, the hold, this hold, holder
    .gist = One combatant has another Grappled or Pinned. Neither has Reach, or can Reload, fire a long firearm or use a Working.
    .body =
        In a **hold**, one combatant has another Grappled or Pinned. Neither the holder nor the one held has Reach. Neither can Reload, fire a long firearm, use a Working, or take up or drop a burden. A pistol can shoot only the other combatant in the hold, and that shot does not turn the shooter.
        The hold ends when either combatant changes space or is Broken. It also ends when the holder is knocked Down or lets go. It does not end when the one held is knocked Down.

rule-grappled = Grappled
    .forms = Grappled
    .gist = Held by an enemy. You cannot change space or stance until you Escape, but you can still attack and React.
    .body = While you are **Grappled**, you have all the limits of a hold. You also cannot change space or stance, take a weapon, aim or be in Cover. You can use your Move only to change your Facing. You can still attack and React.

rule-pinned = Pinned
    .forms = Pinned
    .gist = Held Helpless. You have no Move or Reaction, your only Action is Escape, and melee attacks on you get +1 Effect.
    .body = While you are **Pinned**, you are Helpless (1.5), although you still count as able. You have no Move and no Reaction, and your only Action is Escape. Melee attacks on you get +1 Effect. You threaten nothing, and you make no one Engaged or Flanked.

rule-escape = Escape
    .forms = Escape, Escapes, Break out
    .gist = Spend your Action to break a hold. A success frees the Grappled, and leaves the Pinned only Grappled.
    .body =
        To **Escape** from a hold, spend your Action, and roll the highest of your Athletics, Mobility and Close Combat. An Escape is not a manoeuvre, and no one can Guard against it. The Effect starts at Standard.
        • At Standard Effect, you get free if you were Grappled. If you were Pinned, you become Grappled.
        • At Great Effect, you get free even if you were Pinned, and the holder is Off Balance.

rule-release = Release
    .forms = release, released, let go, lets go
    .gist = Let go of an enemy that you hold, or of someone or a mount that you carry or lead. It is free, in your own Activation.
    .body = In your own Activation, you may **release** an enemy that you hold. You may also release anyone that you carry or lead, or a mount that you lead (12.7). Releasing is free. You cannot release loot: you must drop it, which uses the Move.

section-8-3 = Pushes and falls

rule-push = Pushes
    .forms = push, pushes, pushed
    .keywords = knockback
    .gist = Being driven straight back by a Shove or a Working. The terrain acts on you, but you draw no Strike or Turn.
    .body =
        A Shove **pushes** its target directly away from the one who Shoves, and some Workings also push (12.5). A combatant can be pushed into any of these:
        • a space that it could step into and that is at most 1 higher, so it is never pushed up a ladder (12.6);
        • a drop;
        • a free space that is lower by any amount, unless that space is a wall or barricade.
        No one can be pushed through a closed diagonal (4.1). The terrain of each space acts on a pushed combatant, but a push draws no Strike or Turn.
        The push stops if the combatant falls, or stops being able. A rider’s mount is pushed along with the rider, and a drop takes both of them.

rule-fall = Falls
    .forms = a fall, falls 2 heights, falls 3 heights
    .keywords = ledge, cliff, falling
    .gist = Losing 2 heights at once deals Wounded Harm, and 3 or more deals Broken Harm. Then you are Down.
    .body =
        Losing 2 or more heights at once is a **fall**. You can fall by being pushed off a ledge, or by failing a climb down or a high jump over water (12.6). A fall is played in this order:
        1. You take Wounded Harm for a fall of 2 heights, or Broken Harm for 3 or more.
        2. You are Down, or thrown if you are riding.
        3. The terrain that you land in acts on you.

section-8-4 = Dropped weapons

rule-dropped-weapon = Dropped weapons
    .gist = A Disarmed weapon lands behind its owner, or in the first space clockwise from there that can hold it.
    .body = Disarmed loot lands in the same way as a Disarmed weapon. To find where a weapon lands, start with the space behind its owner, as seen by the combatant who made the Disarm. Go round the owner clockwise from there. The weapon lands in the first space that is Adjacent to the owner and is not a wall, barricade or drop. If there is no such space, the weapon lands in the owner’s own space.

chapter-9 = Harm

section-9-1 = Conditions

rule-harm = Harm
    .forms = Harm, Harms
    .keywords = damage, health, hit points, condition, injury
    .gist = Strained, Wounded or Broken Harm worsens your condition: from Unhurt, through Strained and Wounded, to Broken and Dead.
    .body =
        From best to worst, a combatant’s **condition** is Unhurt, Strained, Wounded, Broken or Dead. There are three kinds of **Harm**, and the table shows the condition that each kind leaves you in:
        | Condition now | Strained Harm | Wounded Harm | Broken Harm |
        | Unhurt | Strained | Wounded | Broken and Unstable |
        | Strained | Wounded | Wounded | Broken and Unstable |
        | Wounded | no change | Broken | Broken and Unstable |
        | Broken | no change | Dead | Dead |
        In the core rules, nothing in a battle makes a condition better.

term-unhurt = Unhurt
    .forms = Unhurt
    .gist = The best condition: no Harm taken yet.
    .body = Harm makes you Strained, Wounded or Broken, to match its own name.

rule-strained = Strained
    .forms = Strained, Strained Harm, Strains
    .gist = The lightest Harm. Being Strained costs you nothing, but more Strained Harm makes you Wounded.
    .body = Being **Strained** costs you nothing, except that more Strained Harm makes you Wounded. A hit at Limited Effect deals Strained Harm, which does nothing to a combatant that is already Wounded or Broken.

rule-wounded = Wounded
    .forms = Wounded, Wounded Harm, Wounds
    .gist = On foot, your Move is 3 points and you cannot Sprint. Wounded Harm Breaks someone already Wounded.
    .body = While you are **Wounded** and on foot, your Move is 3 points and you cannot Sprint. Being Wounded takes nothing off your rolls. A hit at Standard Effect deals Wounded Harm, which Breaks a Wounded combatant and kills a Broken one.

rule-dead = Dead
    .forms = Dead
    .keywords = death, killed, die
    .gist = Removed from the board.
    .body = A **Dead** combatant is removed from the board. You die if you take Wounded or Broken Harm while you are Broken, if the fourth segment of your Unstable clock is marked (9.4), or if you go into a drop.

section-9-2 = Broken

rule-broken = Broken
    .forms = Broken, Broken Harm, Break, Breaks
    .keywords = unconscious, fallen
    .gist = Out of the fight, with no Activations or Reactions. Broken Harm does this at one blow, and leaves you Unstable too.
    .body =
        A **Broken** combatant is out of the fight, with no Activations and no Reactions. You become Broken by taking Broken Harm, which a hit at Great Effect deals. You also become Broken by taking Wounded Harm while you are Wounded, or by being subdued (8.1).
        A Broken combatant stays on the board and obstructs no one. It can be attacked as a Helpless target, but not by a manoeuvre or a Reaction. Scatters, Workings and blasts catch it too. Any more Harm kills it, except Strained Harm.
        As each round ends, a Broken combatant that lies in fire dies, and one that lies in deep water becomes Unstable.

rule-crawl = Crawl
    .forms = crawl, crawls, crawled, crawling
    .gist = Once a round, a Broken combatant that is not Unstable may crawl one space, in any Activation of its side. It is free, and no one can React.
    .body =
        Once a round, a Broken combatant may **crawl** to an Adjacent space that a step could enter, whatever the terrain costs. The space need not be free. A combatant cannot crawl while it is Unstable or being carried.
        You give the order during any Activation of the crawler’s side, and the game never prompts you for it. It uses neither the Move nor the Action, and draws no Reaction. The terrain of the new space acts on the crawler.

section-9-3 = Unstable

rule-unstable = Unstable
    .forms = Unstable, dying, Stop the clock
    .keywords = bleeding
    .gist = Broken and dying. One of four segments is marked as each round ends, and the fourth is death. Anyone can Treat you to stop it.
    .body =
        An **Unstable** combatant is Broken and dying. A combatant becomes Unstable when Broken Harm Breaks it, or when it lies Broken in deep water as a round ends (9.2). Otherwise it is not Unstable, as when lesser Harm wore it down, it was subdued, or it started the battle Broken.
        Unless someone Treats it (9.5), an Unstable combatant dies when its clock of four segments is full (9.4).

section-9-4 = The Unstable clock

rule-unstable-clock = The Unstable clock
    .gist = One of four segments is marked as each round ends, and the fourth mark is death.
    .body =
        Each Unstable combatant has a clock of four segments. One segment is marked at the end of every round, beginning with the round in which the combatant fell. A clock that deep water starts is first marked as the next round ends. The combatant dies when the fourth segment is marked, and there is no roll to save it.
        The clock stops if the combatant is Treated (9.5), or is carried off the board by an exit (12.8).

section-9-5 = Treating

rule-treat = Treat
    .forms = Treat, Treats, Treated, Treating, medical kit, stabilise, stabilises, stabilised
    .keywords = heal, first aid, surgeon, stabilize
    .gist = Spend your Action and roll Medicine to stop anyone who is Unstable from dying. The patient stays Broken.
    .body =
        You can spend your Action to **Treat** any Unstable combatant, whether it is an ally, an enemy or a neutral. The patient must be in your own space or an Adjacent one. Roll Medicine, at Standard Effect. On 7 or more, the patient stops being Unstable, although it stays Broken.
        To Treat while you are Engaged, you need both the Field Stabilisation Technique and a medical kit.

chapter-10 = Mounts

section-10-1 = Riding

rule-riding = Riding
    .forms = rider, riders, riding, rides, mounted, saddle
    .keywords = cavalry
    .gist = A rider and its mount are one combatant. The mount gives the points for the Move, but a rider cannot go Low and never gets Cover.
    .body =
        A **rider** and its mount act as one combatant in one space, with one Activation, one Action and one Reaction. The mount supplies the points for the Move, even if the rider is Wounded. The mount makes no attack and adds no Harm.
        A rider cannot go Low, never gets Cover, and cannot Grapple or be Grappled. When a rider is Broken, it falls, and leaves its mount behind (10.4).

rule-war-mount = War-mount
    .forms = war-mount, war-mounts
    .gist = A mount trained for battle. Its rider gets +1 Effect to Shove or Knock Down someone on foot.
    .body = A **war-mount** is trained for battle. Its rider gets +1 Effect to Shove or Knock Down someone on foot. A war-mount does not shy at fire, so passing near a fire causes no riding roll (10.3). A war-mount may also give its rider Techniques (13.1).

table-mount =
    | Mount | Points in a Move | Spaces filled | War-mount | Techniques |
    | `{ $id }` | { $points } | { $length } | { $war } | { $techniques } |

each-mount = { $title }
    .forms = { $name }, { $name }s
    .keywords = mounts
    .gist =
        A mount with { $points } points in a Move. { $war ->
            [yes] As a war-mount, it gives +1 Effect to Shove or Knock Down someone on foot.
           *[no] { $length ->
                [2] As a long mount, it also fills the space that it last left.
               *[other] {""}
            }
        }
    .body =
        Its rider has those points even when Wounded, but cannot go Low and never gets Cover.
        { $war ->
            [yes] It does not shy at fire. It gives its rider { $techniques }.
           *[no] It shies at fire: a step that ends within 1 of any causes a riding roll.
        }

section-10-2 = Mounting and dismounting

rule-mount = Mount and dismount
    .forms = mount, mounts, mounting, dismount, dismounts, dismounting, riderless
    .gist = Each takes the whole Move. Step onto an Adjacent riderless mount, or step down to an Adjacent free space and leave it behind.
    .body =
        Mounting and dismounting each take the whole Move. To **mount**, you must be Standing. You step into an Adjacent space that holds a riderless mount, and it does not matter whose mount it was. To **dismount**, you step into an Adjacent free space, and leave the mount behind. Dismounting gives no Cover.
        Each of these is an ordinary step, so enemies can React to it and the terrain acts on you (4.6). There are three differences: the step’s cost is ignored, it cannot be a vault, and a nearby fire causes no riding roll.
        A riderless mount fills its space, and screens shots.

section-10-3 = Riding rolls

rule-riding-roll = Riding roll
    .forms = riding roll, riding rolls
    .gist = A rider rolls Mobility to keep the saddle. On 7–9 it is Off Balance, and on 6 or lower it is thrown.
    .body =
        To make a **riding roll**, a rider rolls Mobility. On 10+ nothing happens. On 7–9 the rider is Off Balance, and on 6 or lower the rider is thrown (10.4). A riding roll has no Risk or Effect, and no Setup applies to it.
        Each of these steps causes a riding roll, but a rider makes at most one such roll in each Move or Sprint:
        • a vault;
        • a step into rough terrain during a Sprint;
        • a step that ends at distance 1 or less from fire, unless the rider is on a war-mount.

rule-riding-hit = When a rider is hit
    .keywords = saddle
    .gist = A rider makes a riding roll every time that it takes Harm from an attack, or is pushed, and remains able.
    .body =
        A rider makes a riding roll every time that it takes Harm from an attack, or is pushed by a Shove or a Working, provided that it remains able. An ally’s stray shot counts, and so does Harm that is too light to worsen the rider’s condition. Harm does not count if a protection reduced it to nothing, or if it came from a consequence or a powder keg.
        That riding roll comes after the attacker’s consequence. If several riders must roll, they roll in level order.

section-10-4 = Losing the saddle

rule-thrown = Thrown
    .forms = thrown
    .keywords = unhorsed
    .gist = The rider lands Down where it is and takes Strained Harm. Its mount runs off, and is gone from the battle.
    .body =
        A rider is **thrown** by a riding roll of 6 or lower, and by anything that would knock it Down. A thrown rider lands Down in its own space, and takes Strained Harm. Its mount runs off, and is gone from the battle.
        A rider that is Broken also falls from the saddle, but its mount remains in the space for anyone to take.

section-10-5 = Long mounts

rule-long-mount = Long mount
    .forms = long mount, long mounts
    .keywords = vehicle, cart, length, tail
    .gist = A mount such as a wagon, which also fills the space that it last left. Its rider can be attacked in either space.
    .body =
        A **long mount**, such as a wagon, fills two spaces: its own, and the one that it last left. It comes onto the board with its second space behind it, if that space is free and can be entered. One that starts with no rider faces east.
        No one else can step into the second space, but the rider can. It screens a shot (7.3). An attack or manoeuvre that reaches either space reaches the rider, and so does a Scatter, a Working or a blast.
        For everything else, the rider is only in its own space. It threatens, Engages and screens from there, and a riderless long mount is mounted there. The rider of a long mount cannot take either part in a swap (12.6).

chapter-11 = Setup

section-11-1 = Help

rule-help = Help
    .forms = Help, Helps, Helped
    .keywords = assist, aid
    .gist = Spend your Action to give an Adjacent ally a Setup: a step more Effect, or a step less Risk, on its next roll.
    .body =
        You can spend your Action to **Help** an able, Adjacent ally, which gives that ally a Setup. The ally must not already have a Setup.
        If your own Risk is Low, Help works with no roll. Otherwise you must roll Close Combat for it. If you have a Setup of your own, it is ignored in deciding whether you must roll. But if you do roll, your Setup applies to that roll and is spent.

rule-setup = Setup
    .forms = Setup, Setups, Setup from an ally's Help
    .gist = An ally’s Help, kept for your next roll: either +1 Effect or a step less Risk. You lose it if you take a step.
    .body =
        A **Setup** improves the next roll of the combatant that has it. The helper chooses one of two kinds:
        | Setup | What it does to the next roll |
        | Effect | The roll has +1 Effect. |
        | Risk | Deadly Risk becomes Serious, or Serious Risk becomes Low. |
        You lose a Setup as soon as you take a step, which includes either part in a swap. Being pushed, or turning on the spot, is not a step, and a Setup outlasts a climb or a jump. You also lose a Setup that you have not used by the end of your next Activation.
        The roll for riding, climbing or jumping neither gains from a Setup nor uses it up.

chapter-12 = What levels add

note-scenarios = A level can add any of the rules in this chapter. [Scenarios](scenarios.md) shows how a level asks for each of them.

section-12-1 = Clocks

rule-clock = Clocks
    .forms = clock, clocks, segment, segments, pressure clock
    .keywords = timer, countdown
    .gist = A dial of segments. A task clock is filled by working on it, and a pressure clock marks itself as each round ends.
    .body =
        A **clock** is a dial of segments, which are marked until the clock is full. Only a trigger, or firing a cannon, rubs a mark out. The level says what happens when a clock fills.
        A **pressure clock** marks one of its own segments as each round ends, once it is running. It may wait for a trigger to set it running (12.2).

rule-task = Tasks
    .forms = task, tasks, task clock, work on
    .labels = Work
    .gist = Spend your Action to work on a task in your space or an Adjacent one. A success marks 1, 2 or 3 segments, at Limited, Standard or Great.
    .body =
        A **task clock** stands in a space, and combatants fill it by working on it. To **work** on a task, spend your Action in that space or an Adjacent one, and roll the Skill that the clock names. On 7 or more, you mark 1 segment at Limited Effect, 2 at Standard or 3 at Great.
        The level may allow only one side to work on a task. It may set the task’s Effect, and set a minimum Risk, which only a Setup can lower. It may also ask for training, which is Capability 1 or more, or for an item. Without the training or the item, the work has No Effect.

rule-lever = Levers
    .forms = lever, levers
    .gist = A lever is a task of one segment. Working on it takes your Action, and needs no roll.
    .body = A **lever** is a task clock with one segment and no Skill. Working on it spends your Action, and always fills it. You do not roll, so there is no consequence.

rule-cannon = Cannon
    .forms = cannon
    .keywords = artillery, gun crew
    .gist = Work on a cannon to load it. Once it is loaded, anyone who could work on it can fire it at what lies ahead.
    .body =
        A **cannon** is a task clock that fires a Working (12.5). It is loaded while its clock is full. Anyone who could work on it may then use that Working, from the cannon’s space or an Adjacent one.
        The range and the sightline are measured from the cannon. The target must be within 45° of the way that the cannon points. Firing rubs out every mark, whatever the roll.

section-12-2 = Triggers and hazards

rule-trigger = Triggers and hazards
    .forms = hazard, hazards, in danger
    .keywords = events, spread, spreading
    .gist = A level may change the battle when a clock fills, a round begins, a zone is entered or someone falls.
    .body =
        A level’s **trigger** joins one cause to some results. These are the causes:
        | Cause | When it occurs |
        | A clock fills | The clock’s last segment is marked. |
        | A round begins | The cause occurs before that round’s first Activation. |
        | A zone is entered | An able combatant goes into the zone from outside, by any means except arriving as a reinforcement. |
        | A unit falls | A unit that was able becomes Broken or Dead. |
        | A deed is done | Someone moves without being cut short, makes a roll, Reacts, or does another [deed that a level can name](events.md#deeds). |
        | A unit is hurt | The unit’s condition is as bad as the level names, or worse. |
        | A condition is met | A condition (12.9) is true for the first time. |
        | Something is handled | Someone opens a door in a zone, picks up a piece of loot, or uses a Working. |
        | Someone is seen | A sentry sees an able enemy (12.11). |

rule-trigger-sequence = Triggers in sequence
    .gist = A trigger may wait for another to fire first, or be called off by another.
    .body =
        A trigger may come **after** an earlier trigger. Its cause then counts only if the earlier one has already fired.
        A trigger may also last only **until** other triggers. Once any of those has fired, this trigger never fires, even if its cause came at the same moment.

rule-trigger-results = What a trigger can do
    .keywords = events, results
    .gist = A trigger may bring victory or reinforcements, change or spread terrain, deal Harm, raise smoke or show a line of the story.
    .body =
        A trigger can have any of these results, and those in the next two tables:
        | Result | What it does |
        | Victory | A side wins at the next check for a rout (3.6), before objectives are checked. If there are several victories, the first one stands. A victory is void if its winner has lost a unit that it protects (12.3). |
        | Reinforcements | More combatants arrive on the board. |
        | Terrain | The terrain of an area changes. |
        | Spread | A terrain, usually fire, spreads to the spaces beside it. |
        | Harm | Everyone in an area takes Harm, with no roll, protection or riding roll. |
        | Smoke | Smoke fills an area, except its walls, until the end of the next round. |
        | Story | A line of the story is shown. A Broken or Dead speaker says nothing, unless its own fall is the trigger’s cause. |

rule-trigger-units = What a trigger can do to a combatant
    .gist = A trigger may heal, change, move or remove a combatant, or have it change sides.
    .body =
        These results act on a combatant that is on the board:
        | Result | What it does |
        | Heal | A combatant’s condition gets better. One who was Broken stands up, and acts from the next round. |
        | Change | A combatant takes another profile’s kit, and keeps its condition. |
        | Move | A combatant is put in another space, or the nearest free one. No one may React. |
        | Remove | A combatant goes off the board, and counts as neither fallen nor fled. |
        | Change sides | A combatant or a neutral joins a side, and acts for it from the next round. |

rule-trigger-story = What a trigger can do to the scenario
    .gist = A trigger may change clocks, flags and objectives, ask a question, or raise an alarm.
    .body =
        These results change the scenario itself:
        | Result | What it does |
        | Clocks | A pressure clock starts or stops, or any clock has segments marked or rubbed out. |
        | Flags | A flag is set or cleared, or a counter changes (12.9). |
        | Question | A side is asked a question (12.10). |
        | Objectives | A side gains objectives, or has them replaced. |
        | Alarm | A side’s alarm is raised (12.11). |

rule-trigger-timing = When a trigger fires
    .gist = A trigger’s results follow as soon as the current step or roll is settled, before any riding roll or Readied Action.
    .body =
        A trigger’s results follow as soon as the current step or roll is settled, including its consequence. So they come before any riding roll or Readied Action. The results wait until a Guard has been decided, or a Scatter’s target has been picked. If a Reaction is the cause, the results wait for that Reaction’s roll.
        Triggers fire in the order in which the level lists them. Each trigger fires at most once for one order, even if triggers set each other off. The answer to a Reaction counts as an order of its own.
        If a result bars the next step of a Move, that Move is cut short (4.6). As a round ends, triggers fire just after the pressure clocks are marked (3.4).

rule-terrain-change = Changing terrain
    .keywords = spread, spreading, hazard
    .gist = New terrain acts on whoever is there as if they had entered it. Fire and the like spread along rows and columns.
    .body =
        When the terrain of an area changes, these rules apply:
        • A wall or barricade does not form in a space that holds a combatant, a mount or loot.
        • A new drop swallows every combatant, mount and piece of loot in its space.
        • A new wall buries the weapons that lie in its space, unless the wall is a door.
        • Any other new terrain acts on whoever is there, as if they had entered it.
        • A combatant loses its Cover if nothing is left to give it.
        When a terrain **spreads**, it takes over each space to its north, south, east and west whose terrain feeds it. This counts as a change of terrain.
        A level may have **hazard** terrain of its own, which deals its Harm in the same way as fire (1.2).

section-reinforcements = Reinforcements

rule-reinforcement = Reinforcements
    .forms = reinforcement, reinforcements, Yet to arrive
    .keywords = secret, announced
    .gist = Combatants who come onto the board later, when the level calls them. They can be activated in the round that they arrive.
    .body =
        A **reinforcement** is a combatant that a trigger brings onto the board. It arrives with its Activations for the current round.
        A reinforcement needs a free space that can be stepped into and is not a hazard. It arrives in its own space if that space will do. Otherwise it takes the suitable space that is the fewest steps from its own. If several are equally near, it takes the first in reading order. If there is no suitable space, the reinforcement never comes.
        When those steps are counted, they may pass through combatants and shut doors. They pass through a wall or a drop only to get out of one that has formed on the reinforcement’s own space.
        While a reinforcement may yet arrive, its side is not routed (12.8).

rule-secret = Secret reinforcements
    .keywords = announced, hidden
    .gist = Reinforcements that come as a round begins are announced to both sides. Any others are secret from the enemy until they arrive.
    .body =
        Reinforcements that come as a round begins are **announced** to both sides. If their trigger comes after another trigger, they are announced once that other trigger has fired.
        All other reinforcements are **secret** from the enemy until they arrive, so the enemy’s stakes and hints take no account of them. An order that sets off their trigger cannot be [undone](saves.md#undo).

section-12-3 = Objectives

rule-objective = Objective
    .forms = objective, objectives
    .keywords = win, winning, victory, goal, mission
    .gist = A way to win that the level sets. Any one of your objectives wins, unless the level asks for all. Once met, it stays met.
    .body =
        An **objective** is a way to win that the level sets. A side wins by meeting any one of its objectives, or all of them if the level says so. Once an objective is met, it stays met. Routing the enemy (3.6) also wins, whatever the objectives are.
        The game checks the objectives whenever it checks for a rout, and checks them first. So a side that meets its objectives just as it is routed has won. If both sides win at once, or both lose at once, the battle is a draw.
        A side has lost once a unit that it must protect has fallen. This is so even if, at that moment, the side meets its objectives or a trigger gives it victory.

rule-objective-kinds = Kinds of objective
    .forms = Protect, Hold out
    .keywords = zone, deliver, escort
    .gist = You may have to reach, hold or leave by a zone, deliver loot, fill a clock, hold out, or Break or capture someone. Fail to Protect, and you lose.
    .body =
        Each kind of objective is met as follows:
        | Objective | When it is met |
        | Rout | The enemy is routed. |
        | Reach a zone | Enough of the named units are able and in the zone at once, or have left the board from it. |
        | Leave by a zone | Enough of the named units have left the board from the zone, alive. |
        | Hold a zone | Enough rounds, in a row or not, have ended with an able combatant of yours in the zone, and no able enemy. |
        | Fill a clock | The clock is full. |
        | Last, or hold out | Enough rounds have ended with an able combatant of yours on the board. |
        | Break a unit | The unit is Broken or Dead. |
        | Subdue a unit | The unit is Broken, and is neither Unstable nor Dead. |
        | Deliver loot | Enough of the named loot is in the zone at once, carried or not, or has left the board from it. |
        | Protect a unit | It is never met, but you lose as soon as the unit is Broken or Dead. |

section-12-4 = Doors and powder kegs

note-doors-and-kegs =
    { part-door }
    { part-keg }

rule-handling = Ending a Move by handling
    .keywords = door, open, shut, loot, pick up
    .gist = If your Move has a point left over, you may end it by opening or shutting a door, or by picking up loot.
    .body = If your Move has at least 1 point left over, you may end it by opening a door, shutting a door or picking up loot, at no further cost. You can do only one of these, and must do it before any other order that is not free. A Sprint, a Fighting Withdrawal or a Move that is cut short cannot end in this way.

part-door = A **door** is a wall while it is shut, and open ground while it is open. You can spend the Move to **open** or **shut** an Adjacent door, unless you are Grappled. A door cannot be shut on a combatant, a mount or loot.

part-keg =
    A **powder keg** is a barricade that can explode. Any of these sets it off:
    • You shoot the keg as you would an enemy (7.3), and roll 7 or more, at any Effect.
    • A Scatter that rolls 7 or more sweeps the keg’s space.
    • A Working deals Harm in the keg’s space.
    • A fire starts, or another keg explodes, within distance 1 of the keg.
    Everyone within distance 1 of the keg takes Wounded Harm, with no protection and no riding roll. Those spaces fill with smoke, and the keg leaves ashes, which are open ground. When kegs set each other off, each keg deals its own Harm, beginning with the nearest.

section-12-5 = Workings

rule-working = Working
    .forms = Working
    .labels = Use
    .keywords = magic, spell, throw, bomb
    .gist = A special Action, such as a grenade. Name a space in range and in sight, and roll. On 7 or more it affects everyone covered, friend or foe.
    .body =
        A **Working** is a special Action, such as throwing a grenade, that is defined as data. To **use** one, name a space that is within its range and is not a wall. You need a sightline to that space, and you cannot use a Working while you hold someone or are held.
        The Working covers the space that you name. It also covers each space within its area that has a sightline to the named space, except walls.
        You turn to face the named space, and roll the Working’s Skill. Smoke and visibility count as they do for a shot (7.3). The use is spent whatever you roll. On 7 or more, the Working acts on everyone that it covers, friend or foe.
        A Working that can harm, push or burn counts as an attack for the trigger of a Readied Action (6.4).

rule-working-results = What a Working does
    .gist = By its Effect, a Working may deal Harm, push, stabilise, set fire or make smoke, in that order.
    .body =
        The Effect of the roll decides which of these things a Working does. They happen in this order:
        1. It deals **Harm**, as an attack does. On 7–9, each target has the protection that it would have against a shot from your space (7.7), except that lying Low does not help against an area.
        2. It **pushes** each target that is still able straight away from the centre, by the number of spaces given, as far as a Shove could (8.3). A target in the centre is pushed away from you.
        3. It **stabilises** the Unstable, who stop being Unstable.
        4. It **sets fire** to open ground, and to terrain that burns.
        5. It **makes smoke**, which lasts until the end of the next round.

table-working =
    | Working | Skill | Range | Area | Once per | Limited | Standard | Great |
    | `{ $id }` | { $skill } | { $range } | { $area } | { $span } | { $limited } | { $standard } | { $great } |

rule-span = Combat, Scene and Session
    .forms = Combat, Scene, Session, once per
    .keywords = uses, limit, recharge
    .gist = How often a Working can be used. A Combat is one battle, a Scene is a run of battles with no rest, and a Session is a chapter.
    .body =
        A Working may be limited to one use per Combat, Scene or Session. A **Combat** is one battle. A **Scene** is a run of battles with no rest between them. A **Session** is a chapter.
        A level says whether it begins a new Combat, Scene or Session, and which Workings each unit has used before. A use comes back when a new span of its own kind, or of a longer kind, begins.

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

section-12-6 = Getting about

note-ladder = { part-ladder }

part-ladder = A step into or out of a **ladder** may change your height by any amount, if there is a sightline between the two spaces. The step needs no roll. The ladder does not make the two spaces Adjacent.

rule-climb = Climb
    .forms = climb, climbs, climbing
    .gist = Spend the Move and roll Athletics to go up or down 2 or 3 heights, or out of deep water. Fail on the way down, and you fall.
    .body =
        To **climb**, spend the Move and name a free neighbouring space that is 2 or 3 heights above or below you. You need a sightline to that space, and cannot squeeze (4.1). You must be on foot, Standing and unburdened.
        The climb draws Strikes as a step does, and then you roll Athletics. On 7 or more you make the step, which gives no Cover. On 6 or lower you stay where you are if you were going up. If you were going down, you fall into the space that you named (8.3).
        You can climb out of deep water in any stance, to a space of any height that is not deep water. If you fail that climb, you stay where you are.

rule-jump = Jump
    .forms = jump, jumps, jumping
    .keywords = leap, gap
    .gist = Spend the Move and roll Athletics to cross one space of drop or deep water, along a row or column.
    .body =
        To **jump**, spend the Move to cross one space of drop or deep water, along a row or column. The space just beyond it must be free, and within 1 of your height. You must be on foot, Standing and unburdened.
        The jump draws Strikes as a step does, and then you roll Athletics. On 7 or more you land on the far side, which gives no Cover. On 6 or lower you land in the water, if that space is free. If you fail to jump a drop, you stay where you are.

rule-fall-risk = The Risk of a climb or jump
    .gist = If a failure would be a fall, a climb or jump is Serious for 2 heights and Deadly for 3 or more.
    .body = A climb or jump has the usual Risk (2.3), unless a failure would be a fall (8.3). In that case, the Risk is Serious for a fall of 2 heights, and Deadly for a fall of 3 or more. It does not matter who threatens or flanks you, and no Setup lowers that Risk. If you roll 6 or lower, you take the fall’s Harm in place of the consequence’s Harm.

note-rail = { part-rail }

part-rail = A **rail** is a barricade, so it gives Cover and can be vaulted. A combatant that is pushed into a rail tips over it, into the space straight beyond. That space must be free, must not be a wall or barricade, and must be at most 1 higher. The combatant is then Down, or thrown if it is riding, and the push ends.

rule-swap = Swap
    .forms = swap, swaps, swapping, change places
    .gist = Spend the Move to change places with an Adjacent able ally, whatever the terrain costs.
    .body =
        To **swap**, spend the Move to change places with an able, Adjacent ally, whatever the terrain costs. Neither of you may be Grappled or Pinned, and you cannot swap through a closed diagonal (4.1).
        You both count as stepping, and you step first. Each of you draws Strikes, meets the terrain, and may set off Readied Actions and Turns. If a Strike stops either of you, no one moves.
        Neither of you can React during the swap, and neither ends it in Cover. The ally keeps its Facing.

section-12-7 = Carrying, and neutrals

rule-carry = Carry
    .forms = Carry, Carrying
    .keywords = drag, rescue
    .gist = Spend the Move to take up loot, or a Broken ally or neutral. Your Move is then 2 points less, and you cannot Sprint.
    .body = You can spend the Move to **carry** loot, or a Broken ally or neutral. Your load must be in your own space or an Adjacent one, and you cannot take it up while you are in a hold. From then on, the load is your burden, and shares your space. If you take someone up from another space, the terrain of your space acts on them.

rule-lead = Lead
    .forms = Lead, Leading
    .keywords = escort, follow
    .gist = Spend the Move to have an able neutral or a riderless mount follow you. Your Move is then 2 points less, and you cannot Sprint.
    .body =
        You can spend the Move to **lead** an able neutral or a riderless mount, which becomes your burden. The follower must be in your own space or an Adjacent one, and neither of you may be in a hold.
        At each of your steps, the follower moves into the space that you left, even over a barricade. You may step into the follower’s space. If the space that you left is still filled, as it is when you dismount or swap, you let go.

rule-loot = Loot
    .forms = loot
    .labels = Drop
    .keywords = treasure
    .gist = Something that a level wants carried. Pick it up with the Move, or with a point that your Move has left over. Dropping it takes the Move.
    .body = A level may have **loot**, which is something that it wants carried. Picking loot up uses the Move, or a point that your Move has left over (12.4). You can also spend the Move to **drop** loot in your own space, unless you are in a hold. Loot is a burden while you carry it, and goes with you if you leave by an exit (12.8).

rule-burden = Burden
    .forms = burden, burdened, unburdened
    .gist = Whatever you carry or lead, one at a time. Your Move is 2 points less, and you cannot Sprint, climb or jump.
    .body =
        Whatever you carry or lead is your **burden**. You can have only one burden at a time. You cannot take another combatant’s burden, but anyone may mount a mount that is being led (10.2).
        While you are burdened, your Move is 2 points less, and you cannot Sprint, climb or jump. Terrain acts on anyone that you bring into it.
        You may release a person or a mount for free. You also let go of any burden, where you stand, if you are Broken, knocked Down, thrown, Grappled or pushed. If the one that you lead is pushed, Grappled or Broken, you let go of it.

rule-neutral = Neutral
    .forms = neutral, neutrals
    .keywords = civilian, hostage
    .gist = On neither side. A neutral never acts or threatens, but fills a space and screens shots.
    .body =
        A **neutral** belongs to neither side. It takes no Activations or Reactions, and threatens nothing, but it fills a space and screens shots. Neutrals come last in level order.
        Either side may attack a neutral, or use a manoeuvre on it. Either side may lead a neutral that is able, or carry one that is Broken.
        As each round ends, terrain acts on each able neutral as if that neutral had ended an Activation.

section-12-8 = Ending early

rule-concede = Concede
    .forms = concede, conceded
    .keywords = surrender, resign, give up
    .gist = Give up the battle. The other side wins.
    .body = A side may **concede** at any of its decisions. It loses, and the other side wins.

rule-leave = Leave
    .forms = exit, exits, Left the field, leave the field, leaves the field
    .labels = Leave
    .gist = From one of your side’s exits, you may go off the board for good. It is free, provokes nothing, and takes your burden along.
    .body =
        A combatant that is in one of its side’s exits may **leave** the board for good, unless it is Grappled or Pinned. The zone of a Leave objective that a trigger gives is an exit only while that objective is in play. Leaving is free, and draws no Reactions. It ends the combatant’s Activation before the terrain can act.
        The combatant takes its burden along, and an Unstable combatant that is carried off stops dying. A combatant that leaves survives, and counts as able when the sides’ fractions are compared after the last round (3.6).

rule-empty-side = A side with no one on the board
    .gist = A side is not routed while any of its combatants has left the field able, or may yet arrive.
    .body =
        A side is not routed while any of its combatants has left the board able, or may yet arrive as a reinforcement.
        A reinforcement may yet arrive while the cause of its trigger could still occur. That means that there is still time for the cause, and whoever must bring it about is able and on the board. A trigger brings no one if it has been called off, or if it comes after a trigger that can no longer fire.
        If a side has no one on the board and no one to come, play goes on only while the enemy has an unmet objective to reach, leave by or hold a zone, fill a clock or deliver loot. Otherwise the battle is settled as if the last round had ended.

rule-forfeit = Forfeit
    .gist = When time runs out, a side with no one able on the board may forfeit the battle.
    .body =
        When a battle is settled on time (3.6), a side with no one able on the board **forfeits** the battle in any of these cases:
        • None of the side’s combatants has left the board able, so the side has only reinforcements that never came.
        • The side has an objective to last for a number of rounds (12.3).
        • The level names the side as the winner when time runs out, and none of the side’s combatants is Broken or Dead. In other words, the side ran without a fight.
        If both sides forfeit, the battle is drawn.

rule-morale = Morale
    .forms = morale, flee, flees, fled, lost heart, loses heart
    .gist = Some sides will take only so many losses. Once that many are Broken or Dead, the rest flee and the side loses.
    .body = A level may give a side a **morale** share, which is a share of all the side’s units, including its reinforcements. Once that share is Broken or Dead, the rest flee and the side loses. There is no roll. The game checks morale whenever it checks for a rout.

section-12-9 = Flags, bonuses and allies

rule-flags = What a level remembers
    .keywords = flag, counter, only if
    .gist = A level can remember what has happened, and let a trigger, a unit or a line of story depend on it.
    .body = A level may keep flags, which are set or clear, and counters. A trigger may depend on these, or on how the battle stands, and it ignores its cause while its condition is false. A combatant whose condition is false when it is due on the board takes no part.

rule-bonus = Bonus objectives
    .forms = bonus objective, bonus objectives
    .gist = An objective that neither wins nor loses the battle, but earns a reward.
    .body = A **bonus objective** is met in the same way as any other (12.3), but it neither wins nor loses the battle. A bonus for a rout, or for protecting someone, is earned only when the side wins.

rule-led-by-the-ai = Allies that the AI plays
    .keywords = ally, allied
    .gist = A level may give your side combatants that the AI plays. They act after the rest of your side.
    .body = A level may give a side combatants whose orders the AI gives. They belong to that side in every rule. None of them may be activated while another combatant of the side has an Activation left.

section-12-10 = Questions

rule-question = Questions
    .keywords = dialogue, choice, answer
    .gist = A level may ask you a question. The battle waits for your answer, which costs nothing.
    .body = A trigger may ask a side a question. The order in hand is settled first, with any Reactions. The side must then answer before anyone gives another order. Answering spends neither the Move nor the Action.

section-12-11 = Sentries and the alarm

rule-sentry = Sentries
    .forms = sentry, sentries
    .keywords = stealth, sneak, watched, unaware, alarm
    .gist = A sentry sees what is ahead of it. Until the alarm is raised, its side does nothing but patrol.
    .body =
        A **sentry** watches each space that is within its range, within 45° of its Facing, and in its sightline. It does not watch a space that it could not shoot at for smoke, fog or darkness. A helpless sentry watches nothing.
        A side that has a sentry begins unaware. It counts as surprised (3.5), and only its patrols are activated. They may only Move and open doors, and they face the way that they last stepped.
        The side’s alarm is raised, for the rest of the battle, when any of these happens:
        • An able enemy is in a space that one of its sentries watches.
        • Anyone fires a gun or uses a harmful Working, or a keg explodes.
        • An attack or a manoeuvre against one of its combatants rolls 6 or less.
        • A round ends while one of its able combatants is in a worse condition than it began in.
        Those of the side who were not patrolling act from the next round.

chapter-13 = Techniques

section-13-1 = Having a Technique

rule-technique = Technique
    .forms = Technique, Techniques
    .keywords = ability, perk, talent, knack
    .gist = Something that only some combatants can do. It may give an extra order, a new Reaction, a better roll or an exception to a rule.
    .body =
        A **Technique** lets its owner do something that others cannot. For example, Deadeye lets you aim. Where a Technique disagrees with another rule, the Technique wins.
        You have the Techniques that your profile or the level gives you. While you ride a war-mount, you also have those of the mount. People in a campaign can [learn more](campaign.md#advancing), and a level can [define its own](scenarios.md#techniques).
        Some Techniques work only in certain circumstances, such as while you are on foot. All of those circumstances must be true at the moment of use.

rule-technique-limits = Limits on Techniques
    .keywords = once a round, once a battle
    .gist = A Technique that gives an order or a Reaction works at most once a round. Some work only once a battle.
    .body =
        A Technique that gives an order, gives a Reaction, saves your Reaction or steadies your allies works once a round, unless it says once a battle. A Major Threat gets no more uses than anyone else.
        A Technique that adds to a roll or its result works every time, unless it states a limit. A permission is never limited (13.5).
        If a Technique has several limited parts, they share one use. Only a Reaction is offered to you. Any other Technique is used automatically as soon as it applies.

section-13-2 = Extra orders

rule-extra-order = Extra orders
    .forms = extra order, extra orders
    .gist = Some Techniques pay for an order besides your Move and your Action. Give the order as usual, and the Technique is used.
    .body =
        A Technique may pay for an **extra order**, besides your Move and your Action. You give the order as usual, and it follows all its usual rules.
        • If the order comes after some deed, that deed must be your latest order, apart from free ones.
        • Some extra orders use the Move in place of the Action, so the Move must be unspent.
        • An extra Move has only the points that your first Move left over.
        In the last two cases, the Technique pays only if the Move or Action that the order would usually use is spent. Any other extra order is paid for by the Technique first, which saves your Move or Action.
        A combatant that a module lets act outside its own Activation gets no extra orders.

section-13-3 = Techniques and Reactions

rule-technique-reaction = Reactions from Techniques
    .keywords = cue
    .gist = Some Techniques let you React with a blow or a shot: after you Guard, when an enemy steps up or shoots at you, or when an ally shoots.
    .body =
        A Technique may let you React with a melee attack or a shot. Its **cue** is one of these:
        • You have Guarded.
        • An enemy has stepped into a space that you threaten. As with a Strike, that enemy does not raise your Risk.
        • An enemy has shot at you, in its own Activation.
        • An Adjacent ally has shot at an enemy, in its own Activation. You then React during your own side’s turn.
        The Reaction is offered once the step or roll that gave the cue is settled. It spends your Reaction, unless the Technique makes it free, in which case your Reaction may already be spent. Either way you must be fit to Strike, so you cannot be Off Balance, Helpless or surprised.
        The enemy must still be able, and the attack must be legal. Unless you name a weapon, you use the one with the best Effect.

rule-hurried = Hurried
    .forms = hurried answer
    .gist = Some Techniques give a Reaction that leaves no time to aim. That blow or shot has −1 Effect.
    .body = If a Technique’s Reaction is **hurried**, its attack has −1 Effect. The Reaction is not offered if that would leave No Effect.

rule-keeping-a-reaction = Keeping your Reaction
    .gist = Some Techniques let you React without spending your Reaction, or give nearby allies theirs back.
    .body =
        A Technique may let you take a certain Reaction without spending it. You must still have your Reaction at that moment.
        A Technique may also steady your allies as your Activation begins. Each able ally in range regains its Reaction and stops being Off Balance. No sightline is needed, and the Technique is not used up if no ally needs it.

section-13-4 = Rolls and results

rule-technique-rolls = Techniques on a roll
    .gist = A Technique may give a roll +1 Effect, or add a result to a success, such as stopping the target or knocking it Down.
    .body =
        A Technique may give a roll +1 Effect. Several such Techniques give no more than one step.
        A Technique may also add a result. It may push the target, stop it, knock it Down, put it Off Balance, Reload its gun or give your side the next turn. The result is added when:
        • your attack worsens the condition of a target that is not your ally;
        • your manoeuvre succeeds at Standard or Great Effect; or
        • your Help succeeds.
        The target must still be able. Only the first of your Techniques that could add a result does so. For these Techniques, any melee attack outside your own Activation counts as a Strike.

section-13-5 = Permissions

rule-permission = Permissions
    .gist = Some Techniques make a standing exception to a rule. It needs no order, and is never used up.
    .body = A **permission** is a standing exception to a rule, such as being able to Reload a long firearm while Low. It applies whenever the Technique’s circumstances are true, needs no order, and is never used up. One who cannot be pushed is not moved by a Working either, but can still be knocked Down.

section-built-in-techniques = Built-in Techniques

note-techniques = The table gives each Technique’s id in a level, the Skill that someone in a campaign needs to learn it, and the [profiles](#built-in-profiles) that start with it.

table-technique =
    | Technique | Id | What it does | Needs | Profiles |
    | { $title } | `{ $id }` | { $text } | { $needs } | { $profiles } |

each-technique = { $title }
    .forms = { $name }
    .keywords = Techniques
    .gist = { $text }
    .body = This is a Technique, so only some combatants have it. In a campaign, someone with { $needs } can learn it.

chapter-skills = Skills

rule-skill = Skill
    .forms = Skill, Skills
    .gist = A field of training. Each roll calls on one, and adds your Capability in it, from 0 to 3.
    .body = A **Skill** is a field of training. Each roll uses one Skill, and adds your Capability in it (2.1). The Skills are Close Combat, Firearms, Athletics, Mobility, Medicine, Mechanics, Workings, Willpower, Command and Insight. A level’s tasks and Workings may use any of them.

rule-close-combat = Close Combat
    .forms = Close Combat
    .gist = The Skill for melee attacks and Reaction Strikes, and for Help given in danger.
    .body = You roll **Close Combat** for melee attacks, for Reaction Strikes, and for Help when your Risk is not Low. You also roll it for a manoeuvre or an Escape, if it is your best Skill for that.

rule-firearms = Firearms
    .forms = Firearms
    .gist = The Skill for every shot and Scatter.
    .body = You roll **Firearms** for every shot and Scatter. Reloading needs no roll, so it uses no Skill.

rule-athletics = Athletics
    .forms = Athletics
    .gist = The Skill for climbing and jumping, and for some Workings.
    .body = You roll **Athletics** to climb, to jump and to use some Workings. You also roll it for a manoeuvre or an Escape, if it is your best Skill for that.

rule-mobility = Mobility
    .forms = Mobility
    .gist = The Skill for riding rolls. It does not make your Move longer.
    .body = You roll **Mobility** for riding rolls. You also roll it for an Escape, if it is higher than your Athletics and Close Combat. Mobility does not make your Move longer.

rule-medicine = Medicine
    .forms = Medicine
    .gist = The Skill for Treating the Unstable.
    .body = You roll **Medicine** to Treat an Unstable combatant, and to use some Workings. Anyone may try to Treat, even at Capability 0.

rule-mechanics = Mechanics
    .forms = Mechanics
    .gist = The Skill for devices. It is rolled for the tasks and Workings that name it.
    .body = You roll **Mechanics**, the Skill for devices, for the tasks and Workings that name it. A task may also ask for training, or for an item such as tools.

rule-workings = Workings
    .forms = Workings
    .gist = As a Skill, it is rolled for the tasks and Workings that name it. A Working is a special Action, such as throwing a grenade.
    .body = You roll the **Workings** Skill for the tasks and Workings that name it. Each Working names its own Skill, which need not be this one.

rule-willpower = Willpower
    .forms = Willpower
    .gist = A Skill that is rolled only when a level’s task or Working, or a rule module, names it.
    .body = In the core rules, you roll **Willpower** only for a level’s own tasks and Workings. It has no bearing on morale.

rule-command = Command
    .forms = Command
    .gist = A Skill that is rolled only when a level’s task or Working, or a rule module, names it.
    .body = In the core rules, you roll **Command** only for a level’s own tasks and Workings. It has no bearing on Initiative, Help or morale.

rule-insight = Insight
    .forms = Insight
    .gist = A Skill that is rolled only when a level’s task or Working, or a rule module, names it.
    .body = In the core rules, you roll **Insight** only for a level’s own tasks and Workings. It has no bearing on sightlines or surprise.

chapter-profiles = Built-in profiles

rule-profile = Profile
    .keywords = profiles, unit, class
    .gist = A ready-made combatant, with its Skills, weapons and other kit.
    .body =
        A **profile** is a ready-made combatant. A level can base a unit on a profile, and change any part of it. A profile has Capability 0 in each Skill that it does not list. A profile with more than one Activation is a Major Threat (3.2).
        No core rule uses a shield, a lanyard, refreshments, size or flight. Only the [modules](modules.md#profiles) use those, and they also read a profile’s advanced options and its Value.

table-profile =
    | Profile | Skills | Weapons | Activations | Other |
    | `{ $id }` | { $skills } | { $weapons } | { $activations } | { $other } |

chapter-modules = Ploys and modifiers

rule-ploy = Ploys
    .keywords = modules
    .gist = Anything that a rule module lets you do is a ploy.
    .body = Anything that a module lets you do is called a **ploy**. In a ploy’s rule, “you” means the combatant that uses the ploy. A ploy that needs a roll works on 7 or more, unless its rule says otherwise.

rule-modifier = Modifiers
    .keywords = modules, bonus, penalty
    .gist = With a rule module on, a number such as +1 or −2 is added to the total of the dice. All the modifiers on one roll are held within ±3.
    .body =
        In a module’s rules, a number such as +1 or −2 is a **modifier**, which is added to the total of the dice. The sum of all the modifiers on a roll is limited to ±3. But “+1 Effect” and “−1 Effect” are not modifiers: they mean one step of [Effect](rules.md#22-effect) up or down.
        A modifier on “attacks against” a combatant applies to melee attacks and shots aimed at that one combatant. It does not apply to Scatters, Workings or manoeuvres.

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
        }{ $strain ->
            [0] {""}
           *[other] {" "}With Strain on, it costs { $strain } Strain.
        }
        { $rule }

part-ploy-name =
    { $title }{ $advanced ->
        [yes] {" "}★
       *[no] {""}
    }

chapter-strain = Strain

rule-strain = Strain module
    .forms = Strain
    .keywords = stamina, collapse
    .gist = Each combatant has a track of Strain, which it can spend. Above half it has Fatigue, and at its threshold it collapses.
    .body =
        With the Strain module, each combatant has a count of **Strain**, which is separate from the Strained condition. Each combatant also has a `threshold`, which is 10 by default.
        While your Strain is above half of your threshold, you have **Fatigue**, which is −1 on every roll. When your Strain reaches your threshold, you **collapse**: you become Broken, but never Unstable.
        Some ploys cost Strain, which is added to your count. You cannot pay a cost that would make you collapse.
        Only your first weapon is in hand, and only that weapon can attack, threaten and Guard. Your other weapons are **stowed**.

rule-gambit = Gambits
    .forms = Gambit, Gambits
    .gist = With Strain on, whatever uses the Move is a Gambit. An Activation is an Action and a Gambit, or two Gambits, or for some Strain all three.
    .body =
        With the Strain module, anything that would use the Move is a **Gambit**, and the module adds more Gambits. A Gambit’s roll has no Risk, but on 6 or lower you are Off Balance. In an Activation you can take one of these:
        • an Action and a Gambit;
        • two Gambits; or
        • an Action and two Gambits, at a cost of 2 Strain.
        An Action that you have lost, for example to a stun, does not count as one of the three. The game refuses a ploy if its own cost and those 2 Strain together would make you collapse.

note-strain-orders = | Order | Name | Uses | What it does |

ploy-change = | `change WEAPON` | { part-ploy-name } | Gambit |
    .body = You put another of your weapons in hand. A weapon that you pick up with `take` goes straight into your hand.

ploy-defend = | `defend` | { part-ploy-name } | Gambit |
    .body = Attacks against you have { $modifier } until your next Activation, or −2 if you have a shield.

ploy-outmanoeuvre = | `outmanoeuvre UNIT` | { part-ploy-name } | Gambit |
    .body = Roll Mobility against an Adjacent enemy. Subtract the enemy’s Mobility, unless one of your allies also Engages it. On a success, your next attack on that enemy has { $modifier }.

ploy-disengage = | `disengage UNIT` | { part-ploy-name } | Gambit |
    .body = Roll Mobility against an enemy within { $range } spaces, and subtract the enemy’s Close Combat. On a success, that enemy cannot make any kind of Strike at you in this Activation.

ploy-intimidate = | `intimidate UNIT` | { part-ploy-name } | Gambit |
    .body = Roll Command against an enemy in sight within { $range } spaces. The enemy takes { $amount } Strain at Limited Effect, twice that at Standard, or three times that at Great. A 7–9 has −1 Effect.

ploy-support = | `support` | { part-ploy-name } | Gambit |
    .body = Your next roll has { $modifier }, if you make it before your next Activation. You need an ally within { $range } spaces who is not Helpless.

ploy-call = | `call UNIT` | { part-ploy-name } | Gambit |
    .body = An able ally within { $range } spaces takes one Action, and `end` then returns control to you. Unless the ally is your own [retainer](#retainers), it must have an Activation left, and the call uses that Activation. Each ally can be called once a round. You can call a Pinned ally so that it can Escape.

ploy-insight = | `insight UNIT` | { part-ploy-name } | Gambit |
    .body = Roll Insight against an enemy in sight. On a success, the next attack on that enemy ignores its armour and its Defend.

ploy-consult = | `consult` | { part-ploy-name } | Gambit |
    .body = You make a recovery roll. You must not be Engaged, and must be Adjacent to one of your own retainers who is not Helpless.

ploy-refresh = | `refresh` | { part-ploy-name } | Action |
    .body = You make a recovery roll. You must have refreshments, and must not be Engaged. On 6 or lower you are Off Balance.

ploy-push = | `push` | { part-ploy-name } | { $cost } Strain |
    .body = You exert yourself, for { $modifier } on your next roll, whenever that comes. You can also give this order when you are offered a Strike or a Readied Action.

ploy-resist = | `react resist` | { part-ploy-name } | { $cost } Strain |
    .body = A roll that is about to be made against you has { $modifier }.

ploy-fend = | `react fend` | { part-ploy-name } | { $cost } Strain |
    .body = You Resist, and also get the modifier of Defend against that one attack.

rule-strain-defence = Resisting and Fending off
    .gist = With Strain on, you may Resist a roll that is about to be made against you, or Fend it off.
    .body = With the Strain module, before an enemy rolls against a single combatant, that combatant is asked once whether to Resist, Fend off or `decline`. The answer does not spend its Reaction. A surprised or Helpless combatant is not asked. In the window, a standing order can answer for you.

note-strain-rules = | Rule | What it does |

ploy-doubles = | { $title } |
    .body = If an attack’s two dice show the same number, someone takes { $amount } Strain. On 7 or more the target takes it, and otherwise the attacker does. For a Scatter, the targets are the enemies that it catches.

ploy-recovery = | { $title } |
    .body = A recovery roll is a Willpower roll, at { $modifier } if you are Wounded. It removes { $amount } Strain on 10+, and half as much on 7–9. When the battle ends, every combatant that has Strain and is neither Broken nor Dead makes a recovery roll.

section-retainers = Retainers

rule-retainer = Retainers
    .keywords = squire, master
    .gist = With Strain on, a retainer has no Activation while its master is able. It follows the master, and takes an Action when called.
    .body =
        A **retainer** is a unit that has a `master` in the level. While the master is able, the retainer has no Activation of its own. It follows the master, and takes an Action when the master calls it.
        Anything that would last until the retainer’s Activation begins or ends lasts until its master’s Activation does. Terrain acts on a retainer at the end of each round, as it does on a neutral.

rule-retainer-moves = How a retainer follows
    .gist = As its master’s Activation ends, a retainer makes up to two Moves to keep up.
    .body =
        When you `end` the master’s Activation, the retainer makes up to two Moves to keep up. It uses only paths that risk no Strike and no hazard. These are ordinary Moves, so they can set off Readied Actions, Turns and triggers, and they can end in Cover.
        A retainer that is Low or Down spends the first of its two Moves on standing. A retainer that is Engaged or held stays where it is.
        Several spaces may be equally near to the master and equally cheap to reach. The retainer then prefers, in this order:
        1. the space nearest to the master in a straight line;
        2. the space nearest to the retainer’s own space in a straight line;
        3. the space farthest behind the master;
        4. the space farthest to the master’s left.

chapter-options = Options

rule-options = Options module
    .forms = Options module
    .keywords = style, styles, charge, shield
    .gist = Attacks can be made in a style, and there are charges, postures, and more ways to defend and to manoeuvre.
    .body =
        The Options module adds more ways to attack, to defend and to manoeuvre. Each of them is called an **option**.
        • Some options are **advanced**. A unit can use an advanced option only if the unit or its profile lists it in `options`.
        • Whatever an option does to you lasts until your next Activation begins, unless its rule says otherwise.
        • With Strain on, each option that you order costs 1 Strain. The exceptions cost none: At the mount, Attack a riderless mount, Brawl, Interpose, Catch the ledge and Grab the shover.

note-advanced = In the tables, ★ marks an advanced option.

section-styles = Styles

rule-style = Styles
    .gist = With Options on, an attack can be made in a style, such as Aggressive or Defensive.
    .body =
        A **style** is a special way of making an attack, and uses the Action. A Scatter cannot use a style.
        Some styles need a certain kind of weapon. A weapon is **one-handed** unless it has Reach, is a long firearm, or is a Scatter weapon. Each [melee weapon](rules.md#71-weapons) also has a head, which is Blunt, Edged or Piercing.

note-styles =
    In text play, give the style’s name in place of `attack`, as in `aggressive UNIT [with WEAPON]`.
    | Order | Name | Needs | Modifier | What else it does |

ploy-aggressive = | `aggressive` | { part-ploy-name } | | { $modifier } |
    .body = Attacks against you have { $against }.

ploy-defensive = | `defensive` | { part-ploy-name } | | { $modifier } |
    .body = Attacks against you have { $against }.

ploy-heedless = | `heedless` | { part-ploy-name } | melee | { $modifier } |
    .body = The attack has { $steps } Effect. Afterwards, each enemy that threatens you may Strike. You cannot React or use Desperate Evasion, and attacks against you have { $against }.

ploy-all_in = | `all_in` | { part-ploy-name } | melee | |
    .body = Roll three dice and keep the best two. You are Exposed and cannot Guard, and attacks against you have { $against }.

ploy-precision = | `precision` | { part-ploy-name } | | { $modifier } |
    .body = A 7–9 has { $partial } Effect.

ploy-two_weapons = | `two_weapons` | { part-ploy-name } | two one-handed weapons | |
    .body = Each enemy that threatens you may Strike first. Then you make two attacks. The second has −1 on the roll, and −1 Effect. If the second weapon is the only one at hand that Guards, you cannot Guard.

ploy-off_hand = | `off_hand` | { part-ploy-name } | a second, one-handed weapon | { $modifier } |
    .body = You attack with the first one-handed weapon that follows the first weapon in your list. It may be stowed, unless you are held. If it is the only weapon at hand that Guards, you cannot Guard.

ploy-incapacitate = | `incapacitate` | { part-ploy-name } | melee | { $modifier } |
    .body = A 10+ has { $steps } Effect. If that makes it Great, the target is subdued: Broken, but never Unstable. A 7–9 is an ordinary hit.

ploy-stun = | `stun` | { part-ploy-name } | a Blunt weapon | { $modifier } |
    .body = If the attack hits with any Effect left after protection, the target loses the Action of its next Activation.

ploy-slash = | `slash` | { part-ploy-name } | an Edged weapon | { $modifier } |
    .body = The attack has { $steps } Effect. If it worsens the target’s condition, the target bleeds: it takes Strained Harm at the end of each round, until someone Treats it successfully. A bleeding combatant can Treat itself.

ploy-distract = | `distract` | { part-ploy-name } | | { $modifier } |
    .body = The attack has { $steps } Effect. On 7 or more, the target has { $hinders } on its own attacks and cannot Guard, even against this attack. This lasts until your next Activation begins.

ploy-feint = | `feint` | { part-ploy-name } | melee | { $modifier } |
    .body = On 7 or more, the next attack on the target has +2, and cannot be Guarded.

ploy-complex_feint = | `complex_feint` | { part-ploy-name } | melee | { $modifier } |
    .body = On 7 or more, the target has { $hinders } on its attacks against you. It also cannot Guard against you, even against this attack. This lasts until your next Activation begins.

ploy-cut_and_run = | `cut_and_run` | { part-ploy-name } | melee, and your Move unspent | { $modifier } |
    .body = A 7–9 has { $partial } Effect. On 7 or more, the target cannot Strike at you during the Move that follows.

ploy-brawl = | `brawl` | { part-ploy-name } | | { $modifier } |
    .body = This is an unarmed attack. With Options on, any unarmed attack lets an armed target Strike first.

ploy-at_mount = | `at_mount` | { part-ploy-name } | a target that is riding | { $modifier } |
    .body = The mount takes the Harm. The rider’s armour and Cover do not count.

section-actions = Actions

note-actions = | Order | Name | Uses | What it does |

ploy-go_aggressive = | `go_aggressive` | { part-ploy-name } | free |
    .body = Your next attack is Aggressive, even if it is a Charge, a Strike or a Readied attack.

ploy-go_defensive = | `go_defensive` | { part-ploy-name } | free |
    .body = Your next attack is Defensive, even if it is a Charge, a Strike or a Readied attack.

ploy-go_heedless = | `go_heedless` | { part-ploy-name } | free |
    .body = Your next melee attack is Heedless, even if it is a Charge, a Strike or a Readied attack. Enemies may Strike afterwards only if you make it in your own Activation.

ploy-at_riderless = | `at_riderless SPACE` | { part-ploy-name } | Action |
    .body = Attack the riderless mount in that space. You use your best melee weapon that reaches it, or else your first Loaded gun that can hit it. A riderless mount that becomes Wounded or worse is gone from the battle.

ploy-charge = | `charge UNIT [with WEAPON]` | { part-ploy-name } | Move and Action |
    .body = Run { $amount } or more spaces in a straight line, and then make a melee attack with { $steps } Effect. A Piercing weapon also gives +1 on the roll. Attacks against you have { $against }, and you cannot Guard. You can charge only if you could Sprint.

ploy-mounted_charge = | `mounted_charge UNIT …` | { part-ploy-name } | Move and Action |
    .body = This is a Charge by a rider, with a further { $modifier } on the roll. You may Overrun one enemy on foot along the way. A Piercing weapon with Reach gives a further +1 Effect.

ploy-swoop = | `swoop UNIT …` | { part-ploy-name } | Move and Action |
    .body = This is a Charge by a `flyer`, which flies up to { $range } spaces over terrain and units. At all other times a flyer walks.

ploy-spur = | `spur SPACE` | { part-ploy-name } | Action |
    .body = Just after mounting, ride up to half of the mount’s Move.

ploy-receive = | `receive` | { part-ploy-name } | Move and Action |
    .body = You get a free attack, with { $modifier } on the roll and { $steps } Effect, on an enemy that charges you. You attack first if you have Reach and the charger does not. Otherwise you attack afterwards, if you can reach the charger.

ploy-take_aim = | `take_aim` | { part-ploy-name } | Move and Action |
    .body = Your next shot, whenever you make it, has { $modifier }. That shot is not screened, and cannot hit an ally.

ploy-full_defence = | `full_defence` | { part-ploy-name } | Action, and half the Move |
    .body = Attacks against you have { $against }, and you can Guard against a 10+ as well as a 7–9.

ploy-evade = | `evade` | { part-ploy-name } | Action, and all but { $amount } point of the Move |
    .body = Attacks against you have { $against }, and your Mobility rolls have { $modifier }. You cannot Evade while Wounded, Down or in a hold.

ploy-consider = | `consider` | { part-ploy-name } | Move and Action |
    .body = Your first roll in the next round has +1.

ploy-trigger = | `trigger attack … when …` | { part-ploy-name } | Action |
    .body = This is the same as Ready, but the Readied Action’s roll has { $modifier }.

ploy-timed = | `timed` | { part-ploy-name } | Action |
    .body = You may React with a melee attack just after an enemy attacks, even while you are Engaged. Your attack has { $modifier }, and a further +1 if the enemy’s attack was Heedless.

ploy-bodyguard = | `bodyguard UNIT` | { part-ploy-name } | Action |
    .body = Choose an Adjacent ally. When that ally is attacked, you may React to Interpose.

ploy-assist_attack = | `assist_attack UNIT` | { part-ploy-name } | Action |
    .body = Roll Close Combat against an enemy that you threaten. On a success, an ally’s next attack on that enemy has +1 Effect. That attack also has +1 if you rolled 7–9, or +2 if you rolled 10+.

ploy-force_back = | `force_back UNIT` | { part-ploy-name } | Move and Action |
    .body = Make a Shove at { $modifier }, and follow the target into each space that it leaves. You stop following at an edge.

ploy-overrun = | `overrun UNIT` | { part-ploy-name } | Action, with the Move unspent |
    .body = Make a manoeuvre at { $modifier } to pass through an enemy’s space, and then carry on with what is left of your Move, or spend it on another Overrun. Your Move must have enough points for both steps: into the enemy’s space, and out beyond it. At Limited Effect you only put the enemy Off Balance, and at Great Effect the enemy is also knocked Down. If the enemy Guards, it stops the Overrun and makes an attack on you.

ploy-sunder = | `sunder UNIT [weapon W \| shield \| armour]` | { part-ploy-name } | Action |
    .body = Make a manoeuvre that breaks the target’s weapon, shield or armour for the rest of the battle. The roll has { $modifier } against armour or a weapon with Reach. At Limited Effect you only put the target Off Balance.

rule-option-limits = Limits on options
    .gist = Being held, Down or burdened rules out the options that move you, and a charge needs you to be fit to Sprint.
    .body =
        These rules apply to several options:
        • A charge takes the shortest run that works. If a charge or Give Ground could veer left or right equally well, it veers right.
        • With Momentum on, after a Cut and Run or an Overrun you can move away from that enemy without a Fighting Withdrawal.
        • While Grappled, you cannot use any option that takes both the Move and the Action, and you cannot Interpose.
        • While held, Down or [burdened](rules.md#127-carrying-and-neutrals), you cannot charge, Swoop, Force Back, Overrun or Give Ground.
        • You also cannot charge or Swoop while you are Low, or Wounded and on foot, because you could not Sprint.
        • You can order Go Aggressive, Go Defensive or Go Heedless in your own Activation, or when you are offered a Strike or a Readied Action. Only one can be in force, and its style takes hold only when the attack is rolled.

section-steps = Steps

rule-option-steps = Options that move you
    .gist = An option that moves you does so by steps, which meet the terrain and can set off Readied Actions.
    .body =
        These options move you by [ordinary steps](rules.md#46-the-order-of-a-step). So terrain acts on you, and you can set off Readied Actions and triggers. None of these options leaves you in Cover.
        | Option | Your steps | Who may Strike | Enemies may Turn |
        | Overrun | You pass through the enemy’s space to the space beyond. In the enemy’s space, the terrain acts on you but no one Reacts. | every enemy except the one that you Overrun | yes |
        | Force Back | You step into each space that the target has left. | every enemy except the target | yes |
        | Swoop | You take one step, over everything in between. | enemies that threaten the space that you leave | yes |
        | Give Ground | You take one step, and keep your Facing. | no one | no |

section-reactions = Reactions

rule-option-answers = Answering an attack
    .keywords = defence
    .gist = With Options on, you may be offered a defence before an attack on you is rolled, and more ways to Guard after a hit.
    .body =
        With the Options module, before an attack is rolled, the game first asks the target’s bodyguard whether to step in. If there are several bodyguards, the game asks only the first. It then asks the attack’s target, who can give one answer.
        After a hit, the target may soften it by one step. If the target does not, an ally may. Only one protection counts.
        In the window, a standing order can answer for you.

note-reactions =
    In text play, `react` by itself chooses the first answer that is available, but never chooses `desperate`.
    | Order | Name | What it does |

ploy-give_ground = | `react give_ground` | { part-ploy-name } |
    .body = Use this before a melee attack on you. Attacks against you have { $against }. After this attack you take one step away, which draws no Strike. Your own attacks have { $hinders }. Both modifiers last until your next Activation ends.

ploy-desperate = | `react desperate` | { part-ploy-name } |
    .body = Use this before any attack on you, even if your Reaction is spent. The attack has { $modifier } on the roll, and { $steps } Effect. Afterwards, attacks against you have { $against }, and you lose your next Action.

ploy-interpose = | `react interpose` | { part-ploy-name } |
    .body = Use this before an attack on the ally whose bodyguard you are. Roll Mobility. On a success you become the target, and the attack has { $modifier } on the roll, but { $steps } Effect.

ploy-catch = | `react catch` | { part-ploy-name } |
    .body = Use this when you are forced over an edge. Roll Athletics. On a success you stay where you are. On 7–9 you are also Off Balance.

ploy-grab = | `react grab` | { part-ploy-name } |
    .body = Use this when an Adjacent enemy forces you over an edge, if you could Grapple that enemy. Roll Athletics. On a success you stay where you are and hold the enemy Grappled, but it makes a free melee attack on you.

ploy-block = | `react block` | { part-ploy-name } |
    .body = Use this when you are hit on 7–9, and have a shield. It is a Guard that also works against shots from your front.

ploy-parry = | `react parry` | { part-ploy-name } |
    .body = Use this when a shot from your front totals exactly 7. It is a Guard against the shot. You need a weapon that Guards.

ploy-unarmed_parry = | `react unarmed_parry` | { part-ploy-name } |
    .body = Use this when a melee attack hits you on 7–9, and you have no weapon that Guards. It is a Guard that cannot reduce the Harm below Strained. It does not work against an attacker two sizes larger than you.

ploy-roll_with = | `react roll_with` | { part-ploy-name } |
    .body = Use this when any melee attack or shot hits you, from any side, even on 10+. It takes a step off the Harm, and you are then knocked Down. You cannot use it while you are Wounded or Down, or if a protection already counts.

ploy-assist_defence = | `react assist_defence` | { part-ploy-name } |
    .body = Use this when an Adjacent ally is hit, and you have a shield. You Guard for that ally. The attacker must be in front of you.

section-always-on = Rules that are always on

note-always-on =
    These rules apply whenever Options is on, with no order needed.
    | Rule | What it does |

ploy-into_melee = | { $title } |
    .body = A shot has { $modifier } if one of the shooter’s allies Engages the target. On a total of 5 or 6, that ally takes Strained Harm. A miss can hit only one ally, so if an ally screens the shot, the screening ally is hit instead.

ploy-wind = | { $title } |
    .body = On a level that has `wind`, a shot beyond Normal range has { $modifier }.

ploy-held = | { $title } |
    .body = If you try to Grapple with Capability 0, your target may Strike first. When two combatants are in a hold, anyone else’s attacks against either of them have { $modifier }.

ploy-holder = | { $title } |
    .body = Your Brawl, Force Back, Knock Down and Overrun have { $modifier } against an enemy that you hold. You lose your hold if you become Wounded. One who is held cannot bring a stowed weapon to hand.

ploy-from_the_ground = | { $title } |
    .body = Your attacks have { $modifier } while you are Down.

ploy-counter = | { $title } |
    .body = If a Disarm totals exactly 6, its target may React with a Disarm of its own.

ploy-lanyard = | { $title } |
    .body = A combatant with a lanyard loses its weapon only to a Great Disarm. A lanyard does not save loot or a shield.

ploy-size = | { $title } |
    .body = A manoeuvre has { $steps } Effect for each step of `size` by which you are larger than the target. It loses as much for each step by which you are smaller.

ploy-bolt = | { $title } |
    .body = A mount has a condition of its own, which stays with the mount. When a mount becomes Wounded, its rider rolls Willpower. On 7–9 the rider is Off Balance. On 6 or lower the mount bolts, and the rider is thrown. A Broken mount always throws its rider.

rule-option-disarm = Throwing on a 10+
    .gist = With Options on, a Disarm that rolls 10+ can throw the item at Standard Effect too.
    .body = With the Options module, if you chose a space to throw a [Disarmed](rules.md#81-the-five-manoeuvres) item to, a 10+ throws it there at Standard Effect as well as at Great.

rule-mount-harm = Harm to mounts
    .gist = With Options on, areas and harmful terrain hurt a mount as well as its rider, and hurt riderless mounts too.
    .body =
        With the Options module, a mount takes the same Harm as its rider from a Scatter, a Working that has an area, a keg’s blast, a level’s trigger, or terrain that deals Harm. If the mount is Wounded as an Activation or a round ends, its rider makes no roll to hold it.
        Those areas also harm a riderless mount, as does any Working that deals Harm in its space. A Scatter that rolls 7–9 deals it Strained Harm. Harmful terrain acts on a riderless mount as each round ends. A riderless mount that becomes Wounded or worse is gone from the battle.

chapter-momentum = Momentum

rule-momentum = Momentum module
    .forms = Momentum
    .gist = Good rolls fill a side’s pool of Momentum, which buys more Minor Actions and second Tasks.
    .body =
        With the Momentum module, each side has a shared pool of up to 6 **Momentum**. A roll of 10+ adds 1 to the pool of the roller’s side, and a roll of 12+ adds 2 instead. At the end of each round, each pool loses 1. Momentum buys more Minor Actions, second Tasks and other ploys.
        While you are Engaged, you can change space only by a Fighting Withdrawal. So you cannot Sprint, charge, climb, jump, mount, dismount or take either part in a swap.
        Only your first two weapons are at hand and can be used. Your other weapons are **stowed**.

rule-minor-action = Tasks and Minor Actions
    .forms = Minor Action, Minor Actions
    .gist = With Momentum on, the Action is a Task, and whatever uses the Move is a Minor Action. You can take each Minor Action once in an Activation.
    .body =
        With the Momentum module, the Action is called a **Task**, and anything that would use the Move is a **Minor Action**. In an Activation you can take one Task and several Minor Actions. Some ploys give you a second Task, but you can never take a third.
        Your first Minor Action is free, and each further one costs 1 Momentum. You cannot both Sprint and take a Minor Action to move in the same Activation.
        You can take each Minor Action only once in an Activation. The orders in each of these groups count as the same Minor Action:
        • `steady`, `hedge` and `aim`;
        • `draw`, `take`, `carry`, `lead` and `drop`;
        • `interact`, `open` and `shut`.

note-momentum-orders = | Order | Name | Uses | What it does |

ploy-steady = | `steady` | { part-ploy-name } | Minor Action |
    .body = If your next attack, whenever you make it, totals less than 10, its lower die is rolled again. With All In, that is the lower of the two dice kept. You cannot use this while Grappled.

ploy-hedge = | `hedge` | { part-ploy-name } | Minor Action |
    .body = This is the same as Steady, but the lower die is rolled again only if the attack totals 6 or lower, so a 7–9 stands. You cannot have both in force.

ploy-draw = | `draw WEAPON` | { part-ploy-name } | Minor Action |
    .body = You bring a stowed weapon to hand. A weapon that you pick up with `take` is at hand already.

ploy-prone = | `low`, `stand` | { part-ploy-name } | Minor Action |
    .body = While you are Low, shots at you from more than { $range } spaces away have { $modifier }. A hit on you from { $range } spaces or less gives the attacker’s side { $amount } Momentum.

ploy-interact = | `interact SPACE` | { part-ploy-name } | Minor Action |
    .body = You mark { $amount } segment of a `lever` clock, or light the fuse of a keg. The keg explodes at the end of the round. Up to four fuses can burn at once.

ploy-prepare = | `prepare` | { part-ploy-name } | Minor Action |
    .body = For this Activation, one Reload is enough to load a Slow gun, and you can use a Working that is marked `prepared`.

ploy-assist = | `help UNIT …` | { part-ploy-name } | Task |
    .body = Help reaches any ally in sight within { $range } spaces.

ploy-direct = | `direct UNIT` | { part-ploy-name } | Task |
    .body = Once a [Scene](rules.md#125-workings), the leader can have an ally in sight take one Task at once. The ally gets a Setup if it has none. Then `end` returns control to the leader. That Task is not an Activation, so it does not end anything that lasts until the ally’s Activation.

ploy-brace = | `brace` | { part-ploy-name } | Task |
    .body = Attacks against you have { $modifier } until your next Activation.

ploy-shelter = | `shelter UNIT` | { part-ploy-name } | Task |
    .body = Roll Close Combat. On a success, an Adjacent ally gets the benefit of Brace until its next Activation.

ploy-recover = | `recover` | { part-ploy-name } | Task |
    .body = Roll Athletics, at { $modifier } if you are in Cover. On a success you regain your Reaction and stop being Exposed. Until your next Activation, Cover also protects you from shots and Workings that roll 10+. On 6 or lower you are Off Balance.

ploy-rally = | `rally` | { part-ploy-name } | { $cost } Momentum |
    .body = After you Recover successfully, you stop being Strained.

ploy-revive = | `revive` | { part-ploy-name } | { $cost } Momentum |
    .body = After you Treat successfully, the patient stands up Wounded, and can act from the next round. For this purpose you can Treat a Broken ally who is not Unstable. The patient cannot be an enemy, and its space must be free. Each patient can be revived only once.

ploy-surge = | `surge` | { part-ploy-name } | { $cost } Momentum |
    .body = Your next Sprint in this Activation has { $amount } more points. You can buy this more than once.

ploy-press = | `press` | { part-ploy-name } | { $cost } Momentum |
    .body = After a successful Task, you take a second Task at { $modifier }. A Task that was interrupted and wasted does not count as a success.

ploy-resolve = | `resolve` | { part-ploy-name } | once a battle |
    .body = You take a second Task. You can do this only while your Value applies.

ploy-pass = | `pass` | { part-ploy-name } | once a round |
    .body = If you have done nothing yet, you keep this Activation for later. Anything that lasted until your Activation began has still ended.

rule-leader = The leader
    .gist = With Momentum on, a side’s leader is the combatant with the best Command. Only the leader can Direct an ally.
    .body = A side’s **leader** is its combatant with the best Command, or the first of those in level order if there is a tie. A side in which no one has any Command has no leader.

rule-value = Values
    .keywords = Loyal, Defiant, Dutiful
    .gist = With Momentum on, a unit’s Value says when it can use Determination. A Value is Loyal, Defiant or Dutiful.
    .body =
        A unit’s **Value** is set by its `value` field, and says when the unit can use Determination:
        • `Loyal` applies while an ally is Broken or Dead.
        • `Defiant` applies while the unit’s side has fewer able combatants than the enemy.
        • `Dutiful` applies while the unit is in the zone of one of its side’s objectives, or is at a [task clock](rules.md#121-clocks) that it could work on.

note-module-profiles =
    ## Profiles
    This table shows the advanced options and the Value of each built-in profile. The [main table of profiles](rules.md#built-in-profiles) shows which of them have a shield, a lanyard or refreshments, and which are Small or can fly. The [table of weapons](rules.md#71-weapons) shows which weapons are Blunt, Edged and Piercing.

table-module-profile =
    | Profile | Advanced options | Value |
    | `{ $id }` | { $options } | { $value } |
