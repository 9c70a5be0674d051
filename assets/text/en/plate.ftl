## The picture that `render` draws.

plate-facts = { $columns } × { $rows } spaces · { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
plate-combatant = { $place } · { $profile }
plate-awaited = Reserve
plate-task = { $space } · { $segments ->
        [one] 1 segment
       *[other] { $segments } segments
    }
plate-pressure = { $segments ->
        [one] 1 segment
       *[other] { $segments } segments
    }
plate-loot = { $space } · Loot
plate-sight = Shots are obscured beyond { $clear }, and impossible beyond { $limit }.
plate-heights = A digit is a space’s height; the rest are at { $usual }.
plate-inch = At actual size, a space is one inch.
