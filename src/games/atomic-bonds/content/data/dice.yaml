# The real faces are unknown; these are ours (AB-DICE-2).
game: atomic-bonds
dice:
  vats:
    - { areas: [head, body], pips: 2 }
    - { areas: [arms, legs], pips: 2 }
    - { areas: [body, arms], pips: 1 }
    - { areas: [body, legs], pips: 1 }
    - { areas: [arms], pips: 0 }
    - { areas: [legs], pips: 0 }
  assist:
    - { hits: 1, circles: 0 }
    - { hits: 1, circles: 0 }
    - { hits: 1, circles: 1 }
    - { hits: 1, circles: 1 }
    - { hits: 0, circles: 0 }
    - { hits: 0, circles: 1 }
