faces: [1, 2, 3, 4, 5, 6]   # so the score runs 1, 3, 6, 10, 15, 21
purse: {coins: 10, most: 20, interest: 0}
prizes: {bear: 1, duck: 2}
stages:
  first:
    name: First
    text: Roll.
    goal: {score: 3}
    stars: [{score: 10}, {score: 22}]
    limit: {spins: 6}
  rich:
    name: Rich
    text: Roll with a full purse.
    start: {coins: 20}
    goal: {score: 3}
    limit: {spins: 6}
