# The Clover Pit cabinet, Classic mode. docs/modding.md explains how to override any part of it.

# `weight` is how often a symbol is drawn, against the others. `pays` is for 3, 4 and 5 in a row.
symbols:
  cherry:    {name: Cherry,    weight: 30, pays: [10, 25, 80]}
  clover:    {name: Clover,    weight: 20, pays: [15, 40, 120]}
  horseshoe: {name: Horseshoe, weight: 10, pays: [20, 60, 180]}
  seven:     {name: Seven,     weight: 8,  pays: [30, 80, 300]}

reels:
  weight_floor: 0.05    # luck and boosters never scale a weight below this, so no symbol vanishes
  sure_win_draws: 200   # deep in a run, grids that beat the cost are too rare to wait for

# `rows` is the line's row in each column, left to right. Row 0 is the top.
# Every column also pays, as 3 in a row, when its three cells are equal.
lines:
  top:        {name: Top row,    rows: [0, 0, 0, 0, 0], multiplier: 1}
  middle:     {name: Middle row, rows: [1, 1, 1, 1, 1], multiplier: 1}
  bottom:     {name: Bottom row, rows: [2, 2, 2, 2, 2], multiplier: 1}
  v:          {name: V,          rows: [0, 1, 2, 1, 0], multiplier: 1.2}
  inverted_v: {name: Inverted V, rows: [2, 1, 0, 1, 2], multiplier: 1.2}

economy:
  starting_money: 1000
  spins: 15               # paid spins in the first round
  extra_spins: 2          # more in each later round
  spin_cost: 10           # times the debt
  debt_growth: 2          # the debt starts at 1, and each Continue multiplies it by this
  goal: 1250
  goal_step: 250          # added in each later round; goals are also rounded up to it
  goal_margin_spins: 10   # a goal is at least this many spin costs above the money held
  jackpot_spins: 30       # one spin that pays this many spin costs wins the round
  unused_spin_bonus: 1    # a won round pays this many spin costs for each paid spin left

store:
  offers: 4
  restock_spins: 5
  reroll_price: 60   # times the debt; a second before the restock costs twice that, and so on
  # An offer costs its price times the debt. An item with `spins` runs for that many spins, and
  # buying it again adds to the time. One without lasts for the run, and stacks.
  items:
    cherry_booster:
      name: Cherry Booster
      price: 100
      effects: [{kind: symbol_bonus, symbol: cherry, amount: 0.25}]
    clover_booster:
      name: Clover Booster
      price: 150
      effects: [{kind: symbol_bonus, symbol: clover, amount: 1}]
    horseshoe_booster:
      name: Horseshoe Booster
      price: 200
      effects: [{kind: symbol_bonus, symbol: horseshoe, amount: 3.5}]
    seven_booster:
      name: Seven Booster
      price: 250
      effects: [{kind: symbol_bonus, symbol: seven, amount: 4}]
    free_spin_token:
      name: Free Spin Token
      price: 60
      effects: [{kind: free_spins, count: 3}]
    golden_horseshoe:
      name: Golden Horseshoe
      price: 75
      spins: 10
      effects: [{kind: difficulty, amount: -0.5}]
    lucky_clover:
      name: Lucky Clover
      price: 50
      spins: 5
      effects: [{kind: luck, amount: 1}]
    rainbow_multiplier:
      name: Rainbow Multiplier
      price: 100
      spins: 5
      effects: [{kind: win_multiplier, factor: 2}]
    win_charm:
      name: Win Charm
      price: 0
      spins: 1
      effects: [{kind: sure_win}]
    upgrade_3:
      name: Upgrade 3-row
      price: 100
      effects: [{kind: pay_upgrade, length: 3, amount: 0.6}]
    upgrade_4:
      name: Upgrade 4-row
      price: 250
      effects: [{kind: pay_upgrade, length: 4, amount: 2.5}]
    upgrade_5:
      name: Upgrade 5-row
      price: 600
      effects: [{kind: pay_upgrade, length: 5, amount: 3.5}]

# net luck = luck + (even_difficulty - difficulty). It makes a symbol likelier to repeat along a row.
adaptation:
  even_difficulty: 0.5
  difficulty:    {start: 0.5, low: 0,    high: 1}
  luck:          {start: 0,   low: -0.5, high: 0.5}
  debt_tuning:   {start: 1,   low: 0.75, high: 1.5}   # scales the spin cost
  payout_tuning: {start: 1,   low: 0.75, high: 1.5}   # scales a spin's total
  protected_loss: 0.5   # under loss protection, the share of its cost that a spin can lose
  # A win is a pay above the cost of a paid spin. Most spins pay something, so counting any pay
  # would pin the machine at its hardest.
  after_win:  {difficulty: 0.03,  luck: -0.02}
  after_loss: {difficulty: -0.02, luck: 0.03}

director:
  recent_pays: 12       # how many pays it averages
  seconds_per_spin: 3   # game time; the wall clock would make runs unrepeatable
  step: 0.05            # one move of difficulty or luck, down or up
  tuning_down: 0.9
  tuning_up: 1.15
  help_items: {luck: lucky_clover, free_spins: free_spin_token, sure_win: win_charm}
  # What the agent is trained to want, for each spin; docs/balance.md has the formula. Bankrolls
  # are multiples of the listed goal. Changing these changes no run until the agent is retrained.
  reward:
    band_low: 0.7
    band_high: 1.6
    band_reward: 1
    far_above: 4
    far_above_penalty: 0.5
    bankruptcy_penalty: 10
    huge_pay_spins: 15    # a pay of this many spin costs is huge
    huge_pay_penalty: 1   # for a huge pay that follows another among the recent pays

# The developer panel. A run that used a command sets no record.
commands:
  boost_payout:    {difficulty: -0.1, luck: 0.15}
  slow_difficulty: {difficulty: 0.1,  luck: -0.1}
  base_win_chance: 0.4
