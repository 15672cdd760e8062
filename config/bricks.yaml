# The Brick Heroes cabinet. docs/brick-heroes.md explains each key, and
# docs/balance/brick-heroes.md how the balance is measured.

# A win is the bet times `value`, to the nearest coin. Values are low because Golden lets a blind
# player win nearly every spin, for a flat price.
figures:
  astronaut: {name: Astronaut, value: 3}
  wizard:    {name: Wizard,    value: 2.75}
  knight:    {name: Knight,    value: 2.5}
  robot:     {name: Robot,     value: 2.25}
  pirate:    {name: Pirate,    value: 2}
  ninja:     {name: Ninja,     value: 1.75}
  cowboy:    {name: Cowboy,    value: 1.5}
  karate:    {name: Karate Master, value: 1.25}

# Left to right, as they are seen. The wizard follows the astronaut on all three, so with 3 Rows
# one good spin wins both.
strips:
  heads:  [astronaut, wizard, cowboy, karate, knight, robot, pirate, ninja]
  bodies: [astronaut, wizard, pirate, robot, knight, cowboy, karate, ninja]
  legs:   [astronaut, wizard, robot, pirate, karate, cowboy, ninja, knight]

bets:
  starting_coins: 24
  top_bet: 4
  most_coins: 80    # a win beyond this is score only

nudges:
  most: 3
  cost: 1
  share: 0.25       # of the win, for each one used

speed:
  start: 3          # parts a second
  growth: 1.2       # for each level
  level_score: 150  # the score that makes a level
  easing: {above: 10, growth: 1.04}   # so a late stop can still be aimed; the toll ends the run
  top: 250
  run_up_ms: 450    # the reels shuffle for this long, and cannot be stopped

# One at most, for one spin. Each reel draws one of `speeds`, which multiply the level's speed.
store:
  fast:       {name: Fast,   cost: 0, speeds: [1.6], bonus: 0.5}
  slow:       {name: Slow,   cost: 4, speeds: [0.6]}
  crazy:      {name: Crazy,  cost: 1, speeds: [0.5, 0.7, 1.25]}
  golden:     {name: Golden, cost: 4, pairs_win: true}
  three_rows: {name: 3 Rows, cost: 7, side_columns_win: true}

# A bounty is a multiple of the bet. It is score only, so it never pays for blind play, and the
# richest poster is not always the hero that the purse needs.
wanted:
  posters: 3
  bounties: [2, 3, 4, 5, 6, 8, 12]
  spins: [2, 3, 4, 5]   # until the hero escapes
  rise: 1               # for each spin that a poster is left up
  pair_share: 0.75      # of the bounty, for a Golden pair

# A whole hero lends its power, which is kept until it is used. One at most, for one spin.
# The heroes who pay the fewest coins lend the most useful ones.
powers:
  astronaut: {name: Shield,      toll_cut: 0.5}
  wizard:    {name: Dispel,      no_twist: true, speeds: [0.8]}
  knight:    {name: Joust,       no_nudges: true, bonus: 1}
  robot:     {name: Overdrive,   speeds: [1.4], bonus: 1}
  pirate:    {name: Plunder,     bounty_bonus: 1}
  ninja:     {name: Sleight,     free_nudges: true}
  cowboy:    {name: Lasso,       keeps_poster: true, bounty_bonus: 0.5}
  karate:    {name: Focus,       speeds: [0.5]}

# One for each level, from the first. Each kind comes alone before they are mixed.
twists:
  cycle:
    - {}
    - {}
    - {reverse: [bodies]}
    - {order: [legs, bodies, heads]}
    - {shutter: [legs]}
    - {}
    - {reverse: [heads, legs]}
    - {shutter: [bodies], order: [bodies, heads, legs]}
    - {reverse: [heads, bodies, legs]}
    - {shutter: [heads], reverse: [legs]}
    - {}
    - {shutter: [bodies, legs]}
    - {reverse: [bodies], order: [legs, heads, bodies]}
    - {shutter: [heads, legs], reverse: [bodies]}
    - {reverse: [heads], order: [bodies, legs, heads]}
    - {shutter: [heads, bodies, legs]}

# Taken from the purse after every sixth spin. It rises without end, so every run ends.
toll: {every: 6, first: 4, rise: 7}

# Short games with a goal and stars. docs/stages.md explains each key.
stages:
  first_hero:
    name: First Hero
    text: Stop a head, a body and legs that belong together.
    start: {coins: 40}
    twist: {speed: {start: 2}, wanted: null, powers: null, twists: null, toll: null}
    goal: {wins: 3}
    stars: [{best_streak: 5}, {wins: 12}]
    limit: {spins: 15}
  close_enough:
    name: Close Enough
    text: The reels are quicker, but a nudge costs no coin. Use the arrows to mend a near miss.
    start: {coins: 40}
    twist:
      speed: {start: 4.5}
      nudges: {cost: 0, share: 0.1}
      wanted: null
      powers: null
      twists: null
      toll: null
    goal: {wins: 6}
    stars: [{wins: 14}, {score: 250}]
    limit: {spins: 16}
  wanted:
    name: Wanted
    text: A hero on a poster pays a bounty too. It grows with each spin, until the hero escapes.
    start: {coins: 40}
    twist: {powers: null, twists: null, toll: null}
    goal: {bounties: 4}
    stars: [{bounties: 12}, {score: 600}]
    limit: {spins: 16}
  on_loan:
    name: On Loan
    text: Each hero that you build lends a power. Press its key before a pull.
    start: {coins: 40, powers: [karate]}
    twist: {speed: {start: 4}, wanted: null, twists: null, toll: null}
    goal: {powers_used: 4}
    stars: [{different_heroes: 8}, {score: 260}]
    limit: {spins: 16}
  toll_road:
    name: Toll Road
    text: A toll falls due every four spins. Bounties are only score, so keep coins for it.
    twist: {twists: null, toll: {every: 4, first: 16, rise: 10}}
    goal: {tolls_paid: 2}
    stars: [{tolls_paid: 4}, {score: 750}]
    limit: {spins: 16}
  wrong_way:
    name: Wrong Way
    text: The middle reel runs backwards. At the next level, the other two do.
    twist:
      speed: {start: 4}
      twists: {cycle: [{reverse: [bodies]}, {reverse: [heads, legs]}]}
      toll: null
    goal: {bounties: 8}
    stars: [{best_streak: 6}, {score: 780}]
    limit: {spins: 16}
  feet_first:
    name: Feet First
    text: The legs stop first and the head last, so know your heroes by their boots.
    twist: {speed: {start: 4.5}, twists: {cycle: [{order: [legs, bodies, heads]}]}, toll: null}
    goal: {different_heroes: 6}
    stars: [{bounties: 13}, {score: 820}]
    limit: {spins: 16}
  peekaboo:
    name: Peekaboo
    text: A shutter hides one reel, and moves to another at each level.
    twist:
      speed: {start: 3.5}
      twists: {cycle: [{shutter: [legs]}, {shutter: [bodies]}, {shutter: [heads]}]}
      toll: null
    goal: {bounties: 9}
    stars: [{best_streak: 7}, {score: 860}]
    limit: {spins: 16}
  double_act:
    name: Double Act
    text: The heroes stand in new pairs, and 3 Rows is cheap. Set it to repeat, and build two at once.
    twist:
      speed: {start: 5}
      strips:
        heads:  [astronaut, karate, wizard, cowboy, knight, ninja, robot, pirate]
        bodies: [astronaut, karate, robot, pirate, knight, ninja, wizard, cowboy]
        legs:   [astronaut, karate, knight, ninja, wizard, cowboy, robot, pirate]
      store: {three_rows: {cost: 3}}
      twists: null
      toll: null
    goal: {double_wins: 8}
    stars: [{bounties: 16}, {score: 1000}]
    limit: {spins: 16}
  roll_call:
    name: Roll Call
    text: There are no nudges and no store. Every hero must be stopped clean.
    start: {coins: 40}
    twist:
      speed: {start: 6}
      nudges: {most: 0}
      sold_out: [fast, slow, crazy, golden, three_rows]
      wanted: null
      twists: null
      toll: null
    goal: {different_heroes: 8}
    stars: [{best_streak: 8}, {score: 170}]
    limit: {spins: 18}
  cold_trail:
    name: Cold Trail
    text: Bounties start high and shrink with every spin. Catch the newest first.
    twist: {speed: {start: 5}, wanted: {bounties: [10, 14, 18], rise: -5, spins: [3, 4]}, toll: null}
    goal: {score: 850}
    stars: [{bounties: 14}, {score: 1400}]
    limit: {spins: 16}
  long_game:
    name: The Long Game
    text: Bounties start at next to nothing, and soar. Leave each poster until its last chance.
    twist: {speed: {start: 5}, wanted: {bounties: [1], rise: 6, spins: [3, 4, 5, 6]}, toll: null}
    goal: {score: 900}
    stars: [{score: 1300}, {score: 1600}]
    limit: {spins: 18}
  gold_rush:
    name: Gold Rush
    text: The reels race and nudges are gone, but Golden is cheap. Two of three will do.
    twist:
      speed: {start: 12}
      nudges: {most: 0}
      store: {golden: {cost: 2}}
      sold_out: [slow, crazy]
      twists: null
      toll: null
    goal: {bounties: 8}
    stars: [{wins: 15}, {score: 560}]
    limit: {spins: 18}
  shoestring:
    name: Shoestring
    text: You have three coins, and a toll every third spin. Fill the purse.
    start: {coins: 3}
    twist: {speed: {start: 6}, bets: {most_coins: 200}, toll: {every: 3, first: 6, rise: 4}}
    goal: {money: 45}
    stars: [{tolls_paid: 6}, {money: 120}]
    limit: {spins: 18}
  full_belt:
    name: Full Belt
    text: You hold every power, and the posters are the same on every try. Find the best order.
    seed: full belt
    start:
      powers: [astronaut, wizard, knight, robot, pirate, ninja, cowboy, karate]
      board:
        cowboy: {bounty: 6, spins: 2}
        karate: {bounty: 20, spins: 5}
        robot:  {bounty: 10, spins: 3}
    twist: {speed: {start: 6}, toll: {every: 5, first: 30, rise: 10}}
    goal: {score: 600}
    stars: [{powers_used: 12}, {score: 1020}]
    limit: {spins: 15}
  loaded_dice:
    name: Loaded Dice
    text: The reels are far too fast. Crazy is free, and slows each one to a pace that you cannot foresee.
    twist:
      speed: {start: 20}
      store: {crazy: {cost: 0, speeds: [0.2, 0.35, 0.7]}}
      sold_out: [slow, golden]
      twists: null
      toll: null
    goal: {bounties: 10}
    stars: [{best_streak: 5}, {score: 760}]
    limit: {spins: 18}
  quick_change:
    name: Quick Change
    text: The twist changes with every spin. Read the signs before you pull.
    twist:
      speed: {start: 6}
      twists:
        each: spin
        cycle:
          - {reverse: [heads]}
          - {order: [legs, heads, bodies]}
          - {shutter: [bodies], reverse: [legs]}
          - {order: [bodies, legs, heads], reverse: [bodies]}
          - {shutter: [heads, legs]}
          - {order: [legs, bodies, heads], reverse: [heads, bodies, legs]}
          - {order: [heads, legs, bodies], shutter: [legs]}
    goal: {score: 700}
    stars: [{bounties: 16}, {score: 1180}]
    limit: {spins: 20}
  runaway:
    name: Runaway
    text: Every 60 points speed the reels up, with no easing off. Save your best powers for the end.
    twist: {speed: {start: 4, growth: 1.12, level_score: 60, easing: null}, twists: null, toll: null}
    goal: {score: 750}
    stars: [{wins: 18}, {score: 1100}]
    limit: {spins: 20}
  blackout:
    name: Blackout
    text: All three reels are shuttered, and Golden is sold out. Only the Wizard can lift the shutters.
    twist:
      speed: {start: 6}
      twists: {cycle: [{shutter: [heads, bodies, legs]}]}
      sold_out: [golden]
    goal: {bounties: 12}
    stars: [{best_streak: 6}, {score: 1000}]
    limit: {spins: 20}
  most_wanted:
    name: Most Wanted
    text: One poster, for one spin only. Every twist at once, one nudge, and a steep toll.
    start: {coins: 40}
    twist:
      speed: {start: 8}
      nudges: {most: 1}
      wanted: {posters: 1, bounties: [8, 12, 20], spins: [1]}
      twists:
        each: spin
        cycle:
          - {shutter: [legs], reverse: [bodies], order: [bodies, heads, legs]}
          - {shutter: [heads], reverse: [heads, legs], order: [legs, bodies, heads]}
          - {shutter: [bodies], reverse: [heads], order: [heads, legs, bodies]}
      toll: {every: 6, first: 12, rise: 6}
    goal: {bounties: 10, tolls_paid: 3}
    stars: [{score: 1000}, {score: 1380, tolls_paid: 4}]
    limit: {spins: 24}
