# The Fruit Fair cabinet. docs/modding.md explains how to override any part of it.

# `bags` is the symbol's count in bags 0 to 3, and `pays` is times the bet for three of it.
# With `pays_up_to`, the pay is a mystery between the two. One or two of a symbol that `refunds`
# return the bet.
symbols:
  grape:   {name: Grape,   bags: [4, 3, 2, 1], pays: 2}
  bell:    {name: Bell,    bags: [4, 5, 3, 1], pays: 3}
  cherry:  {name: Cherry,  bags: [4, 6, 8, 9], pays: 4}
  seven:   {name: Seven,   bags: [4, 3, 4, 5], pays: 5}
  diamond: {name: Diamond, bags: [2, 2, 2, 3], pays: 10}
  clover:  {name: Clover,  bags: [1, 1, 1, 1], pays: 1, pays_up_to: 9, refunds: true}

bag_copies: 3   # a full bag holds its counts this many times over

pins:
  step_ms: 190          # a number pin shows each number for this long
  time_limit_ms: 5000   # then any that still run stop on 0
  lag: 2                # each pin runs this many numbers behind the one on its left

starting_credits: 10
starting_multipliers: [2]
closing_spin: 40   # the last spin

# `remove` switches off any of the next six sections.

# Three of `best` pick bag 3 for the whole spin, and three of another number bag 2. Numbers that are
# within one of each other pick bag 1. Without this, each number names its own picture's bag.
closeness: {best: 3}

# The bet, up to `most`, multiplies a minigame's score.
betting: {most: 10}

# A spin offers one with the chance for its bag. Up to `most` can be kept.
holds:  {start: 2, most: 3, chances: [0, 0.02, 0.05, 0.1]}
nudges: {start: 2, most: 3, chances: [0, 0.04, 0.08, 0.12]}

# A pair or a triple moves the token up. Each square multiplies the minigame that is collected on it,
# which lasts `round` milliseconds, or its whole `duration` on the last. A miss drops the token off.
trail:
  squares: [1, 2, 4, 6, 8, 10, 12, 12]
  pair: 1
  triple: 2
  round: 20000

# Each minigame comes once before any comes again. Only one that wins a prize speeds up the next.
dealing:
  at_top: [catcher, sorter, clicker]

# A minigame earns the last of these whose `points` it reaches, before any multiplier.
# A short round needs fewer points, in proportion.
rewards:
  - {points: 100, credits: 1, multiplier: 2}
  - {points: 300, credits: 3, multiplier: 3}
  - {points: 400, credits: 5, multiplier: 4}

# The minigames. Times are in milliseconds.
minigames:
  duration: 60000
  # Each phase starts with this much time left. `gravity` and `spawn_rate` scale each game's own,
  # `points` multiplies gains and losses, and the target fruit changes every `target_every`.
  phases:
    - {time_left: 60000, gravity: 1.0, spawn_rate: 1.0, points: 1, target_every: 10000}
    - {time_left: 30000, gravity: 1.2, spawn_rate: 1.3, points: 2, target_every: 5000}
    - {time_left: 10000, gravity: 1.45, spawn_rate: 1.7, points: 3, target_every: 3000}
  # After the target changes, the old one still scores and the new one costs nothing for this long.
  grace: 600
  # Fruit moves faster by `per_game` for each minigame already played, so that every run ends.
  speed: {per_game: 0.2, most: 8.0}
  # `target_share` is the part of the fruit that is the target when it comes within reach.
  catcher: {spawn_every: 640, target_share: 0.38, gain: 9, loss: 12}
  sorter: {spawn_every: 1900, gain: 9, bonus: 25, wrong_basket: 2, spikes: 3}
  clicker: {spawn_every: 480, target_share: 0.27, gain: 6, loss: 6, spikes: 3}
  # The booths; `remove` closes one. Each has a `rack` of things to throw, which gets one back every
  # `refill`. A throw costs `cost`, and `rows` is what a hit is worth, nearest first. A booth takes
  # the share `hurry` of any speed above 1.
  coconut_shy:
    {rack: 3, refill: 1200, cost: 3, rows: [4, 6, 8], hurry: 0.7, crossing: [12000, 10000, 8000],
     pair_share: 0.3, golden_share: 0.12, forfeit_share: 0.15, golden: 2, second_hit: 2, forfeit: 8}
  coin_pusher:
    {rack: 4, refill: 1100, cost: 3, rows: [9, 15, 22], hurry: 0.5, stroke: 2000, spawn_every: 1200,
     stay: 6500, forfeit_share: 0.35, coin: 1, forfeit: 15}
  ring_toss:
    {rack: 3, refill: 1100, cost: 5, rows: [5, 6, 7], hurry: 0.6, swing: 2500, golden_every: 4000,
     golden: 2, line: 1}

# Short games with a goal and stars. docs/stages.md explains each key.
stages:
  three_threes:
    name: Three Threes
    text: The numbers run slowly here, so stop all three on 3. That picks the best bag.
    start: {credits: 20}
    twist: {pins: {step_ms: 320}, holds: remove, nudges: remove, betting: {most: 1}}
    goal: {perfect_spins: 1}
    stars: [{perfect_spins: 4}, {perfect_spins: 7}]
    limit: {spins: 8}
  step_right_up:
    name: Step Right Up
    text: A pair puts your token on the trail. Collect, and a minigame turns it into points.
    start: {credits: 20}
    twist: {pins: {step_ms: 260}, holds: remove, nudges: remove, betting: {most: 1}}
    goal: {minigames: 1}
    stars: [{minigames: 3}, {score: 1000}]
    limit: {spins: 10}
  hold_tight:
    name: Hold Tight
    text: Go on, and climb. Hold a pair before you pull, and the spin cannot miss.
    start: {credits: 20}
    twist: {pins: {step_ms: 260}, holds: {start: 4, most: 4}, nudges: remove, betting: {most: 1}}
    goal: {highest_square: 3}
    stars: [{highest_square: 6}, {summits: 1}]
    limit: {spins: 12}
  nudge_nudge:
    name: Nudge, Nudge
    text: A nudge rescues a miss. You have only four, so save them for high up the trail.
    start: {credits: 20}
    twist: {pins: {step_ms: 220}, holds: remove, nudges: {start: 4, most: 4}, betting: {most: 1}}
    goal: {highest_square: 4}
    stars: [{highest_square: 6}, {summits: 1}]
    limit: {spins: 12}
  raise_the_stakes:
    name: Raise the Stakes
    text: The bet and an armed multiplier both multiply a minigame. You have credits to burn.
    start: {credits: 70}
    twist: {starting_multipliers: [2, 3, 4], trail: {squares: [1, 2, 4, 4]}}
    goal: {score: 5000}
    stars: [{score: 30000}, {score: 120000}]
    limit: {spins: 9}
  lucky_ones:
    name: Lucky Ones
    text: Three 1s pick the best bag here, and the numbers keep a different beat.
    start: {credits: 20}
    twist: {closeness: {best: 1}, pins: {lag: 3}}
    goal: {perfect_spins: 4}
    stars: [{perfect_spins: 7}, {perfect_spins: 10}]
    limit: {spins: 12}
  lovely_bunch:
    name: A Lovely Bunch
    text: Every minigame is the coconut shy, even the whole minute at the top.
    start: {credits: 25}
    twist: {dealing: {games: [coconut_shy], at_top: [coconut_shy]}}
    goal: {score: 4000}
    stars: [{score: 30000}, {score: 150000}]
    limit: {spins: 10}
  snakes_and_ladders:
    name: Snakes and Ladders
    text: A miss slips back only two squares, but there are no holds or nudges.
    start: {credits: 25}
    twist: {trail: {slip: 2}, holds: remove, nudges: remove, betting: {most: 1}}
    goal: {highest_square: 5}
    stars: [{highest_square: 7}, {summits: 1}]
    limit: {spins: 20}
  penny_falls:
    name: Penny Falls
    text: You are down to three credits, and only the coin pusher can win more.
    start: {credits: 3}
    twist: {dealing: {games: [coin_pusher]}, betting: {most: 1}}
    goal: {money: 10}
    stars: [{money: 20}, {money: 30}]
    limit: {spins: 7}
  old_pier:
    name: The Old Pier
    text: As it used to be. Each number names its own bag, and any pair opens a whole minute.
    twist:
      symbols:
        grape:   {bags: [6, 4, 3, 2]}
        bell:    {bags: [5, 4, 4, 4]}
        cherry:  {bags: [4, 3, 3, 3]}
        seven:   {bags: [3, 4, 4, 3]}
        diamond: {bags: [2, 3, 3, 4]}
        clover:  {bags: [1, 1, 2, 3]}
      pins: {lag: 0}
      closeness: remove
      betting: remove
      holds: remove
      nudges: remove
      trail: remove
      dealing: remove
      minigames: {coconut_shy: remove, coin_pusher: remove, ring_toss: remove}
    goal: {score: 500}
    stars: [{score: 1200}, {score: 2400}]
    limit: {spins: 10, minigames: 2}
  hoopla:
    name: Hoopla
    text: It is all ring toss, and each prize makes the next round much faster.
    start: {credits: 20}
    twist: {dealing: {games: [ring_toss]}, minigames: {speed: {per_game: 0.3}}}
    goal: {top_prizes: 1}
    stars: [{top_prizes: 2}, {top_prizes: 3}]
    limit: {spins: 10, minigames: 5}
  quick_fingers:
    name: Quick Fingers
    text: The numbers fly. If the first stop slips, match it.
    start: {credits: 20}
    twist: {pins: {step_ms: 140}}
    goal: {perfect_spins: 3}
    stars: [{perfect_spins: 5}, {perfect_spins: 6}]
    limit: {spins: 10}
  card_counter:
    name: Card Counter
    text: The bags are tiny and nothing can save you. Watch the odds swing, and bet when they are high.
    start: {credits: 30}
    twist:
      bag_copies: 1
      symbols:
        grape:   {bags: [2, 1, 1, 1]}
        bell:    {bags: [2, 2, 1, 1]}
        cherry:  {bags: [2, 3, 4, 5]}
        seven:   {bags: [2, 2, 2, 3]}
        diamond: {bags: [1, 1, 1, 1]}
      holds: remove
      nudges: remove
    goal: {score: 3000}
    stars: [{score: 9000}, {score: 15000}]
    limit: {spins: 12}
  cherry_picker:
    name: Cherry Picker
    text: Holds come thick and fast. Use them to hunt for three alike.
    start: {credits: 20}
    twist: {holds: {start: 2, most: 4, chances: [0, 0.2, 0.4, 0.8]}, nudges: remove}
    goal: {triples: 3}
    stars: [{score: 50000}, {triples: 4}]
    limit: {spins: 11}
  greasy_pole:
    name: The Greasy Pole
    text: Only the top of this trail is worth having, and what you start with is all the help you get.
    start: {credits: 40}
    twist:
      trail: {squares: [1, 1, 1, 1, 1, 1, 20], triple: 1}
      holds: {start: 2, chances: [0, 0, 0, 0]}
      nudges: {start: 1, chances: [0, 0, 0, 0]}
    goal: {summits: 1}
    stars: [{score: 50000}, {score: 150000}]
    limit: {spins: 14}
  fruit_storm:
    name: Fruit Storm
    text: A gale is blowing. The fruit starts at more than twice its usual speed.
    start: {credits: 25, level: 7}
    twist: {dealing: {games: [catcher, sorter, clicker]}}
    goal: {score: 12000}
    stars: [{score: 40000}, {score: 110000}]
    limit: {spins: 12}
  last_orders:
    name: Last Orders
    text: The numbers stop by themselves after two seconds, so there is no waiting for the next 3.
    start: {credits: 25}
    twist: {pins: {time_limit_ms: 2000}}
    goal: {score: 20000, perfect_spins: 6}
    stars: [{score: 80000}, {score: 200000}]
    limit: {spins: 11}
  no_refunds:
    name: No Refunds
    text: Minigames win no credits and clovers return none. Make these thirty count.
    start: {credits: 30}
    twist:
      symbols: {clover: {refunds: false}}
      rewards:
        - {points: 100, credits: 0, multiplier: 2}
        - {points: 300, credits: 0, multiplier: 3}
        - {points: 400, credits: 0, multiplier: 4}
    goal: {score: 18000}
    stars: [{score: 50000}, {score: 120000}]
    limit: {spins: 14}
  blink:
    name: Blink
    text: Each round lasts ten seconds and there is no long climb. Every point has to be earned.
    start: {credits: 30, level: 3}
    twist: {trail: {round: 10000, squares: [1, 3, 5, 3]}}
    goal: {score: 35000}
    stars: [{score: 60000}, {score: 85000}]
    limit: {spins: 10}
  ring_the_bell:
    name: Ring the Bell
    text: Fast numbers, fast fruit and a thin purse. Take a real stake all the way to the top.
    start: {credits: 20, level: 5}
    twist: {pins: {step_ms: 160}, starting_multipliers: [3]}
    goal: {score: 40000, summits: 1}
    stars: [{score: 80000}, {score: 130000}]
    limit: {spins: 16}
