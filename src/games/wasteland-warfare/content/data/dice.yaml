# The faces of WW-DIE-1 to WW-DIE-4. Saved rolls name a face by its place, so the order never changes.

game: wasteland-warfare
dice:
  skill:
    - { value: 1, icon: ap }
    - { value: 1, icon: ap }
    - { value: 1, icon: crit }
    - { value: 1, icon: crit }
    - { value: 1, icon: crit }
    - { value: 2 }
    - { value: 3 }
    - { value: 4 }
    - { value: 5 }
    - { value: 6 }
    - { value: 6 }
    - { value: 7 }
    - { value: 7 }
    - { value: 8 }
    - { value: 8 }
    - { value: 9 }
    - { value: 10 }
    - { value: null }
    - { value: null }
    - { value: null, icon: ap }
  armour:
    - 1
    - 1
    - 1
    - 1
    - 2
    - 2
    - 2
    - 3
    - 3
    - 3
    - 4
    - 4
  effect:
    black:
      [[damage], [damage], [damage], [damage], [damage], [damage, damage], [reduce], [minus1], [bottle], [], [], []]
    green:
      [
        [minus1],
        [minus1],
        [minus1],
        [minus1],
        [minus2],
        [minus2],
        [minus3],
        [damage],
        [damage],
        [reduce],
        [reduce],
        [bottle],
      ]
    yellow:
      [
        [reduce],
        [reduce],
        [reduce],
        [reduce],
        [reduce],
        [reduce, reduce],
        [damage],
        [minus1],
        [minus1],
        [bottle],
        [],
        [],
      ]
    blue:
      [
        [bottle],
        [bottle],
        [bottle],
        [bottle],
        [bottle, bottle],
        [bottle, bottle],
        [bottle, star],
        [star],
        [star],
        [star, star],
        [blast],
        [blast],
      ]
