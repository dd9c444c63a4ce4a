format: 1
name: My game
tiles: tiles.yaml
players: 2..4

parameters:
  handSize: 3
  touchPoints: 1 # for each tile that a new one touches
  roadPoints: 1 # for each of its tiles, once it is finished
  forestPoints: 2 # for each of its tiles, once it is finished

supply:
  hand: $handSize

scoring:
  - {when: laid, points: touchPoints * neighbours}
  - {when: complete, each: road, points: roadPoints * tiles}
  - {when: complete, each: forest, points: forestPoints * tiles}

winner: highest-score
