# The Brick Heroes cabinet. docs/brick-heroes.md explains each key, and how the balance is measured.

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
  astronaut: {name: Force Field, toll_cut: 0.5}
  wizard:    {name: Dispel,      no_twist: true}
  knight:    {name: Joust,       no_nudges: true, bonus: 1}
  robot:     {name: Overdrive,   speeds: [1.4], bonus: 1}
  pirate:    {name: Plunder,     bounty_bonus: 1}
  ninja:     {name: Sleight,     free_nudges: true}
  cowboy:    {name: Lasso,       keeps_poster: true}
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
    twist: {speed: {start: 2, growth: 1.05}}
    goal: {wins: 3}
    stars: [{wins: 8}, {best_streak: 5}]
    limit: {spins: 12}
