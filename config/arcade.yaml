# What joins the games: tickets, achievements and the prize counter. See docs/arcade.md.

# A finished run pays `each` tickets for every `per` of a figure, and never more than `most`.
tickets:
  pit:     {per: {rounds_cleared: 1}, each: 4, most: 83}
  descent: {per: {rounds_cleared: 1}, each: 10, most: 170}
  fruit:   {per: {score: 13000, minigames: 1}, each: 2, most: 150}
  gems:    {per: {score: 700000, spins: 3}, each: 4, most: 93}
  bricks:  {per: {score: 140, spins: 3}, most: 120}

star_tickets: 4   # for each star of a stage, the first time that it is earned

# The median score of each bot, marked in the top tens. `python -m tools.balance.career --write`
# sets these.
par:
  pit:     {random: 1300, greedy: 8700}
  descent: {random: 250, greedy: 24000, planner: 5900000}
  fruit:   {random: 250, greedy: 1500, planner: 220000}
  gems:    {random: 100000, planner: 1600000}
  bricks:  {greedy: 1500, planner: 3800}

# `figure` is score, spins, best_pay, rounds_cleared, runs, or a counter of that game.
# It is the best single run unless `over` says lifetime, or games: those in which it is above 0.
achievements:
  first_pull:
    {name: First Pull, text: Spin any cabinet.,
     figure: spins, goal: 1, tickets: 10}
  grand_tour:
    {name: Grand Tour, text: Play all five games.,
     figure: spins, over: games, goal: 5, tickets: 40}
  regular:
    {name: Part of the Furniture, text: Finish 25 runs.,
     figure: runs, over: lifetime, goal: 25, tickets: 50}
  sore_arm:
    {name: Sore Arm, text: "Spin 2,500 times.",
     figure: spins, over: lifetime, goal: 2500, tickets: 80}

  quit_ahead:
    {name: Quit While Ahead, text: Cash out.,
     game: pit, figure: cashed_out, goal: 1, tickets: 10}
  bells_ring:
    {name: All the Bells, text: Hit a jackpot.,
     game: pit, figure: jackpots, goal: 1, tickets: 15}
  big_spender:
    {name: Big Spender, text: Buy 10 items in one run.,
     game: pit, figure: items_bought, goal: 10, tickets: 20}
  deep_in_debt:
    {name: Deep in Debt, text: Clear 5 rounds in one run.,
     game: pit, figure: rounds_cleared, goal: 5, tickets: 30}
  walk_away:
    {name: Walk Away Rich, text: "Cash out 5,000 or more.",
     game: pit, figure: score, goal: 5000, tickets: 50}

  going_down:
    {name: Going Down, text: Clear 3 floors in one run.,
     game: descent, figure: rounds_cleared, goal: 3, tickets: 15}
  paid_in_full:
    {name: Paid in Full, text: Clear floor 8.,
     game: descent, figure: won, goal: 1, tickets: 60}
  old_hand:
    {name: Old Hand, text: Win 5 runs.,
     game: descent, figure: won, over: lifetime, goal: 5, tickets: 80}
  bottomless:
    {name: Bottomless, text: Clear 12 floors in one run.,
     game: descent, figure: rounds_cleared, goal: 12, tickets: 100}
  one_big_spin:
    {name: One Big Spin, text: "Be paid 5,000,000 by one spin.",
     game: descent, figure: best_pay, goal: 5000000, tickets: 40}

  # Descent's charms name the achievements that end in feat_1 and feat_2.
  roll_up:
    {name: Roll Up, text: Play 5 minigames in one game.,
     game: fruit, figure: minigames, goal: 5, tickets: 10}
  fruit_feat_1:
    {name: Steady Hand, text: "Stop all three pins on 3, five times in one game. Opens a Descent charm.",
     game: fruit, figure: perfect_spins, goal: 5, tickets: 25}
  fruit_feat_2:
    {name: Top Prize, text: "Score 400 in a minigame, before its multiplier. Opens a Descent charm.",
     game: fruit, figure: best_minigame, goal: 400, tickets: 40}
  three_alike:
    {name: Three Alike, text: Land three of a symbol.,
     game: fruit, figure: triples, goal: 1, tickets: 15}
  juggler:
    {name: Juggler, text: Score 20 fruit in a row in a minigame.,
     game: fruit, figure: best_streak, goal: 20, tickets: 40}
  pier_legend:
    {name: Legend of the Pier, text: "Score 100,000 in one game.",
     game: fruit, figure: score, goal: 100000, tickets: 70}

  well_lit:
    {name: Well Lit, text: Light all ten lamps.,
     game: gems, figure: all_lamps, goal: 1, tickets: 15}
  gems_feat_1:
    {name: Big Rock, text: Match 12 gems at once. Opens a Descent charm.,
     game: gems, figure: biggest_match, goal: 12, tickets: 25}
  gems_feat_2:
    {name: Flawless, text: "Keep four colours out, for the big win. Opens a Descent charm.",
     game: gems, figure: big_wins, goal: 1, tickets: 40}
  avalanche:
    {name: Avalanche, text: Set off a cascade of 25 steps.,
     game: gems, figure: longest_cascade, goal: 25, tickets: 25}
  prospector:
    {name: Prospector, text: "Score 100,000 in one game.",
     game: gems, figure: score, goal: 100000, tickets: 30}
  mother_lode:
    {name: Mother Lode, text: "Score 250,000 in one game.",
     game: gems, figure: score, goal: 250000, tickets: 70}

  some_assembly:
    {name: Some Assembly, text: Build 5 heroes in one game.,
     game: bricks, figure: wins, goal: 5, tickets: 10}
  bricks_feat_1:
    {name: Snap Fit, text: Win 4 spins in a row with no nudge. Opens a Descent charm.,
     game: bricks, figure: best_streak, goal: 4, tickets: 25}
  bricks_feat_2:
    {name: Full Set, text: Build all 8 heroes in one game. Opens a Descent charm.,
     game: bricks, figure: different_heroes, goal: 8, tickets: 40}
  on_the_dot:
    {name: On the Dot, text: Make 20 perfect stops in one game.,
     game: bricks, figure: perfect_stops, goal: 20, tickets: 30}
  double_act:
    {name: Double Act, text: Build two heroes with one spin.,
     game: bricks, figure: double_wins, goal: 1, tickets: 30}
  master_hand:
    {name: Top Shelf, text: "Score 2,000 in one game.",
     game: bricks, figure: score, goal: 2000, tickets: 70}

# The hues that a finish replaces on each cabinet, in degrees.
paints:
  pit:    {hue: 138, spread: 56}
  fruit:  {hue: 0, spread: 14}
  gems:   {hue: 270, spread: 32}
  bricks: {hue: 0, spread: 180}

# A finish turns its cabinet's paint to `hue`. Saturation and brightness are percentages.
prizes:
  midnight:    {kind: finish, name: Midnight Blue, price: 40, cabinet: pit, hue: 222, brightness: 115}
  plum:        {kind: finish, name: Plum Lacquer, price: 120, cabinet: pit, hue: 305, brightness: 110}
  piano_black: {kind: finish, name: Piano Black, price: 250, cabinet: pit, hue: 230, saturation: 15, brightness: 50}
  sea_blue:    {kind: finish, name: Deckchair Blue, price: 60, cabinet: fruit, hue: 208}
  mint:        {kind: finish, name: Mint Rock, price: 150, cabinet: fruit, hue: 155, saturation: 80, brightness: 85}
  garnet:      {kind: finish, name: Garnet, price: 60, cabinet: gems, hue: 345}
  lagoon:      {kind: finish, name: Lagoon, price: 150, cabinet: gems, hue: 190}
  pastel:      {kind: finish, name: Nursery Pastels, price: 60, cabinet: bricks, hue: 0, saturation: 55, brightness: 110}
  space_set:   {kind: finish, name: Space Set, price: 150, cabinet: bricks, hue: 178, saturation: 62}

  bossa:       {kind: tune, name: Basement Bossa, price: 30, track: bossa}
  boogie:      {kind: tune, name: Small Change Boogie, price: 80, track: boogie}
  nocturne:    {kind: tune, name: Closing Time, price: 140, track: nocturne}

  bunting:       {kind: decoration, name: Bunting, price: 20}
  potted_clover: {kind: decoration, name: Potted Clover, price: 45}
  lava_lamp:     {kind: decoration, name: Lava Lamp, price: 70}
  goldfish:      {kind: decoration, name: Goldfish, price: 100}
  neon_moon:     {kind: decoration, name: Neon Moon, price: 160}
  mirror_ball:   {kind: decoration, name: Mirror Ball, price: 300}

  rubber_duck: {kind: toy, name: Rubber Duck, price: 25}
  star_ball:   {kind: toy, name: Star Ball, price: 50}
  tin_rocket:  {kind: toy, name: Tin Rocket, price: 90}
  tin_robot:   {kind: toy, name: Tin Robot, price: 140}
  pink_bear:   {kind: toy, name: Pink Bear, price: 200}
  blue_bear:   {kind: toy, name: Blue Bear, price: 260}
  big_bear:    {kind: toy, name: Big Brown Bear, price: 400}
  gold_cup:    {kind: toy, name: Gold Cup, price: 600}

# What comes to the hall as stars are earned in the cabinets' stages.
attractions:
  fairy_lights: {name: Fairy Lights, stars: 3}
  balloons:     {name: Balloons, stars: 12}
  footlights:   {name: Footlights, stars: 30}
  airship:      {name: The Airship, stars: 55}
  searchlights: {name: Searchlights, stars: 90}
  fireworks:    {name: Fireworks, stars: 140}

# What a walker can find. `at` is metres east, north and up; a secret pays once.
secrets:
  cat:      {name: Stroke the cat, at: [0.61, 1.05, 1.8], tickets: 10,
             text: "She shifts one paw. She has been sitting on a strip of tickets."}
  hat:      {name: Lift the hat, at: [-3.8, -5.15, 0.55], prize: rubber_duck,
             text: "A rubber duck! It will keep watch from the top of the store."}
  booth:    {name: Knock on the booth, at: [-2.55, -6.42, 1.25], tickets: 10,
             text: "Nobody is in. Some tickets slide out under the bars all the same."}
  jukebox:  {name: Thump the jukebox, at: [2.15, -6.45, 1.1], prize: bossa,
             text: "A record that was stuck for years drops onto the platter."}
  gumballs: {name: Turn the handle, at: [4.55, -5.2, 1.0], tickets: 10,
             text: "The gumball is hollow, with tickets rolled up inside."}
  door:     {name: Listen at the door, at: [5.1, -2.72, 1.4], tickets: 10,
             text: "Somebody is counting coins. The counting stops. You are paid to go away."}
