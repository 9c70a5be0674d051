## Advancement.

rank-familiar = Familiar
rank-trained = Trained
rank-expert = Expert
rank-master = Master

## The camp.

camp-chapter = Chapter { $number }: { $name }
camp-day = Day { $day } of { $last }
camp-victory = The campaign is won, on day { $day }
camp-defeat = The campaign is lost, on day { $day }
camp-extra-due = { $count ->
        [one] +1 enemy
       *[other] +{ $count } enemies
    } from day { $day }: { $text }
camp-extra-here = { $count ->
        [one] +1 enemy
       *[other] +{ $count } enemies
    }: { $text }
camp-on-foot = The horses stay behind for this battle.
camp-must-go = { $name } must go to this battle.
camp-must-live = The campaign is lost if { $name } dies.
demur-guest = { $name } is already in this battle.
camp-must-win = This battle must be won.
camp-hospital = This camp has a hospital, so wounds mend sooner.
camp-mending = { $condition }, { $days ->
        [one] 1 day
       *[other] { $days } days
    } to mend
camp-untreated = { $condition }, { $days } days once Treated
camp-used = { $working } (used)
camp-experience = { $count } experience, and an advance costs { $price }
camp-may-learn = may train a Skill, or learn one of: { $techniques }
camp-armour = breastplate
camp-stores = Stores
camp-stored = { $gear } × { $count }
camp-ahead = Next is { $level }. Up to { $most } may go, and stand in { $spaces }.
camp-orders = Orders: rest, muster, send, keep, hire, give, stow, train, learn, march, forgo.
camp-forgo = Forgo the battle
camp-battle-lost = The company is back in camp, since its battle will not open: { $why }
camp-retry = Try again{ $days ->
        [0] {""}
        [one] , and lose a day
       *[other] , and lose { $days } days
    }
camp-onward = Go on
camp-live-with-it = Live with it{ $days ->
        [0] {""}
        [one] , and lose a day
       *[other] , and lose { $days } days
    }
camp-give-up = Give up the campaign
camp-costs-days = { $days ->
        [one] 1 day
       *[other] { $days } days
    }, to day { $arrival }
camp-costs-enemies = { $count ->
        [one] +1 enemy
       *[other] +{ $count } enemies
    } at { $level }
camp-would-join = { $name } joins
camp-leads-to = leads to { $level }

## What becomes of the company.

camp-saved = { $name } was dying, and has been Treated in time.
camp-dead = { $name } is Dead. { $epitaph }
camp-joins = { $name } joins the company. { $about }
camp-gains = Added to the stores: { $gear }.
camp-days-pass = { $days ->
        [one] A day passes.
       *[other] { $days } days pass.
    }
camp-on-their-feet = { $name } is up again, but still Wounded.
camp-mended = { $name } is fit again.
deeds-none = No battles yet.
deeds-battles = { $count ->
        [one] 1 battle
       *[other] { $count } battles
    }
deeds-felled = { $count ->
        [one] 1 foe
       *[other] { $count } foes
    } felled
deeds-saved = { $count ->
        [one] 1 life
       *[other] { $count } lives
    } saved
feat-felled = Felled { $name } at { $level }.
feat-objective = Saw it through at { $level }.
feat-bonus = Took the prize at { $level }.

## Orders that are refused.

demur-over = The campaign is over.
demur-in-battle = The battle is not over.
demur-in-camp = The company is in camp, with the battle still ahead.
demur-on-the-field = The battle is over: go on, or try it again.
demur-already-won = That battle was won.
demur-must-choose = There is a choice to make first, from 1 to { $count }.
demur-no-rest = There is no time to rest before this battle.
demur-no-time = There is no time for that: day { $last } is the last.
demur-absent = { $name } is not with the company.
demur-broken = { $name } is Broken, and cannot go.
demur-too-many = Only { $most } can go. Leave someone in camp first.
demur-too-few = At least { $fewest } must go.
demur-outside = The company cannot deploy in { $space }.
demur-taken = Someone already stands in { $space }.
demur-no-volunteer = There are no volunteers left.
demur-not-short-handed = The company has enough able people for this battle.
demur-not-in-stores = There is no { $gear } in the stores.
demur-not-carried = { $name } has no { $gear }.
demur-armoured = { $name } has armour already.
demur-laden-workings = { $name } can be handed no more than { $most } Workings.
demur-used = The { $gear } has been used, and cannot be stowed until it is ready again.
demur-laden = { $name } can be handed no more than { $most } weapons.
demur-nothing-to-learn = { $name } has nothing more to learn of that.
demur-not-offered = { $name } is offered only { $offered }.
demur-too-soon = No one can become { $rank } before their advance number { $number }.
demur-inexperienced = { $name } needs { $price } experience for that.
demur-unfieldable = The level will not take this party: { $why }
wanted-person = one of the company
wanted-stored = a weapon, a Working, a mount or armour
wanted-count = a number from 1
wanted-skill = a Skill, such as CloseCombat
wanted-technique = a Technique, such as QuickHands
wanted-camp-order = one of { $orders }

## The window.

campaigns-heading = Campaign
campaigns-grade = The enemy
campaigns-easy = Easy: Recruit
campaigns-normal = Normal: Veteran
campaigns-hard = Hard: Captain
campaigns-begin = Set out
campaigns-new-road = A new road, from seed { $seed }
campaigns-another-road = Another road
campaigns-under-way = Your campaigns
campaigns-facts = { $battles } battles in { $chapters ->
        [one] 1 chapter
       *[other] { $chapters } chapters
    }, and { $days } days to fight them in
camp-party = { $going } of { $most } are going
camp-goes = Goes
camp-stays = Stays
camp-rest = Rest a day
camp-muster = Send the fittest
camp-story = Story
camp-march = March
camp-carried = Carried: click to stow
camp-in-stores = In the stores: click to take
camp-heading = Camp
camp-company = The Company
camp-days-left = { $days ->
        [0] The last day
        [one] 1 day left
       *[other] { $days } days left
    }
camp-route = The road
camp-deploy = Deploy
camp-how = Click someone, and then where to stand, or again to turn.
camp-hire = Take on a volunteer
camp-rest-brings = The wounded mend for a day. From day { $day }, the next battle has { $count ->
        [one] 1 more enemy
       *[other] { $count } more enemies
    }.
camp-rest-is-safe = The wounded mend for a day. Waiting brings no more enemies to the next battle.
camp-hurt = { $condition }, { $days } d
camp-advance = Advance
camp-choose-advance = Choose a Technique, or raise a Skill
camp-choose-the-way = Choose the way on the map.
camp-no-delay = No delay
camp-next-battle = Next battle
camp-kind = { $kind } × { $count }
camp-others = { $count } others
camp-in-reserve = { $count } more to come
camp-skip = Skip
camp-next = Next
camp-to-camp = To the camp
camp-unsaved = { $why }. Leave again to go without saving.
