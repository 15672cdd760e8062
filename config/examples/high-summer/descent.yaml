charms:
  lemonade:             # it shows pictures/lemonade.png
    name: Lemonade
    family: streaks
    rarity: common
    effects:
      - {kind: multiply, factor: 2, when: {count: losses, at_least: 1}}
  cherry_tree:
    name: Cherry Tree
    family: growth
    rarity: uncommon
    picture: cherry     # it borrows a built-in picture
    level: 1
    effects:
      - {kind: percent, amount: 0.5, each: {symbol: cherry}, per: {count: level}}
      - {kind: grow, trigger: payment}

tools:
  clover_stamp:
    name: Clover Stamp
    rarity: common
    picture: clover
    does: [{kind: stamp, symbol: clover}]
