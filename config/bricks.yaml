# The Brick Heroes cabinet. docs/brick-heroes.md explains each key, and how the balance is measured.

# A win is the bet times `value`, to the nearest coin. Values are low because Golden lets a blind
# player win nearly every spin, for a flat price.
figures:
  astronaut: {name: Astronaut, value: 4}
  wizard:    {name: Wizard,    value: 2.5}
  knight:    {name: Knight,    value: 2.25}
  robot:     {name: Robot,     value: 2}
  pirate:    {name: Pirate,    value: 1.75}
  ninja:     {name: Ninja,     value: 1.5}
  cowboy:    {name: Cowboy,    value: 1.25}
  karate:    {name: Karate Master, value: 1}

# Left to right, as they are seen. The wizard follows the astronaut on all three, so with 3 Rows
# one good spin wins both.
strips:
  heads:  [astronaut, wizard, cowboy, karate, knight, robot, pirate, ninja]
  bodies: [astronaut, wizard, pirate, robot, knight, cowboy, karate, ninja]
  legs:   [astronaut, wizard, robot, pirate, karate, cowboy, ninja, knight]

bets:
  starting_coins: 24
  top_bet: 4        # at 5, Golden would pay a blind player nearly all of their stake
  most_coins: 48    # a win beyond this is score only, so a run ends soon after the reels outrun you

nudges:
  most: 3
  cost: 1
  share: 0.25       # of the win, for each one used

speed:
  start: 3          # parts a second
  growth: 1.2       # for each level
  level_score: 24   # the coins won that make a level
  top: 250          # beyond any hand, so that every run ends
  run_up_ms: 450    # the reels shuffle for this long, and cannot be stopped

# One at most, for one spin. Each reel draws one of `speeds`, which multiply the level's speed.
store:
  fast:       {name: Fast,   cost: 0, speeds: [1.6], bonus: 0.5}
  slow:       {name: Slow,   cost: 6, speeds: [0.3]}
  crazy:      {name: Crazy,  cost: 1, speeds: [0.35, 0.5, 1.25]}
  golden:     {name: Golden, cost: 4, pairs_win: true}
  three_rows: {name: 3 Rows, cost: 6, side_columns_win: true}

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
