# Figures of the printed cards; CREDITS.md names the transcriptions.

game: wasteland-warfare
aiCards:
  - id: super-mutant
    equipment:
      - bolt-action-pipe-rifle
      - board
    preferred: board
    healthColumns:
      - [4, 6]
      - [1, 3]
    rows:
      bottle:
        [{ response: O, reckless: true, staysEngaged: false }, { response: O, reckless: false, staysEngaged: false }]
      star: [{ response: A, reckless: true, staysEngaged: true }, { response: M, reckless: false, staysEngaged: false }]
      blast: [{ response: A, reckless: false, staysEngaged: true }, { response: A, reckless: true, staysEngaged: true }]
    method:
      bottle1: close
      bottle2: ranged
      star1: close
      star2: close
      blast: ranged
    priorities:
      - wounded
      - weakest
      - nearest
  - id: brute
    equipment:
      - sledgehammer
    healthColumns:
      - [5, null]
      - [3, 4]
      - [1, 2]
    rows:
      bottle:
        [
          { response: O, reckless: false, staysEngaged: false },
          { response: O, reckless: false, staysEngaged: false },
          { response: A, reckless: true, staysEngaged: true },
        ]
      star:
        [
          { response: A, reckless: false, staysEngaged: false },
          { response: M, reckless: true, staysEngaged: false },
          { response: O, reckless: true, staysEngaged: true },
        ]
      blast:
        [
          { response: A, reckless: true, staysEngaged: false },
          { response: M, reckless: true, staysEngaged: false },
          { response: A, reckless: true, staysEngaged: true },
        ]
    method:
      bottle1: close
      bottle2: close
      star1: close
      star2: close
      blast: close
    priorities:
      - nearest
      - healthiest
      - bestChance
  - id: sole-survivor-day-one
    equipment:
      - 10mm-pistol
    healthColumns:
      - [5, null]
      - [3, 4]
      - [1, 2]
    rows:
      bottle:
        [
          { response: O, reckless: false, staysEngaged: false },
          { response: O, reckless: false, staysEngaged: true },
          { response: O, reckless: true, staysEngaged: false },
        ]
      star:
        [
          { response: A, reckless: false, staysEngaged: false },
          { response: A, reckless: false, staysEngaged: false },
          { response: M, reckless: true, staysEngaged: true },
        ]
      blast:
        [
          { response: A, reckless: false, staysEngaged: true },
          { response: F, reckless: false, staysEngaged: true },
          { response: A, reckless: true, staysEngaged: true },
        ]
    method:
      bottle1: ranged
      bottle2: ranged
      star1: close
      star2: ranged
      blast: ranged
    priorities:
      - prepared
      - vulnerable
      - wounded
  - id: sole-survivor
    equipment:
      - hunting-rifle
    healthColumns:
      - [6, null]
      - [3, 5]
      - [1, 2]
    rows:
      bottle:
        [
          { response: O, reckless: false, staysEngaged: false },
          { response: O, reckless: true, staysEngaged: true },
          { response: O, reckless: false, staysEngaged: false },
        ]
      star:
        [
          { response: A, reckless: false, staysEngaged: false },
          { response: A, reckless: false, staysEngaged: false },
          { response: M, reckless: false, staysEngaged: false },
        ]
      blast:
        [
          { response: A, reckless: false, staysEngaged: false },
          { response: F, reckless: true, staysEngaged: true },
          { response: A, reckless: false, staysEngaged: true },
        ]
    method:
      bottle1: ranged
      bottle2: ranged
      star1: ranged
      star2: ranged
      blast: ranged
    priorities:
      - prepared
      - capable
      - bestChance
  - id: aviator
    equipment:
      - pipe-pistol
      - aviator-cap
    healthColumns:
      - [8, null]
      - [4, 7]
      - [1, 3]
    rows:
      bottle:
        [
          { response: O, reckless: true, staysEngaged: false },
          { response: M, reckless: true, staysEngaged: false },
          { response: A, reckless: false, staysEngaged: true },
        ]
      star:
        [
          { response: A, reckless: false, staysEngaged: false },
          { response: O, reckless: true, staysEngaged: false },
          { response: O, reckless: true, staysEngaged: false },
        ]
      blast:
        [
          { response: O, reckless: false, staysEngaged: false },
          { response: A, reckless: false, staysEngaged: false },
          { response: O, reckless: true, staysEngaged: true },
        ]
    method:
      bottle1: ranged
      bottle2: close
      star1: close
      star2: ranged
      blast: ranged
    priorities:
      - vulnerable
      - importance
      - wounded
  - id: aspirant-goddard
    equipment:
      - baseball-bat
      - t-60-power-armor
    healthColumns:
      - [4, null]
      - [1, 3]
    rows:
      bottle:
        [{ response: A, reckless: true, staysEngaged: false }, { response: O, reckless: false, staysEngaged: true }]
      star: [{ response: O, reckless: true, staysEngaged: false }, { response: A, reckless: false, staysEngaged: true }]
      blast:
        [{ response: M, reckless: true, staysEngaged: false }, { response: M, reckless: false, staysEngaged: false }]
    method:
      bottle1: close
      bottle2: close
      star1: close
      star2: close
      blast: close
    priorities:
      - capable
      - bestChance
      - vulnerable
  - id: deathclaw
    equipment:
      - deathclaw-swipe
      - deathclaw-crush
    healthColumns:
      - [9, null]
      - [5, 8]
      - [1, 4]
    rows:
      bottle:
        [
          { response: A, reckless: true, staysEngaged: true },
          { response: A, reckless: true, staysEngaged: true },
          { response: A, reckless: true, staysEngaged: true },
        ]
      star:
        [
          { response: A, reckless: true, staysEngaged: true },
          { response: F, reckless: false, staysEngaged: false },
          { response: F, reckless: true, staysEngaged: true },
        ]
      blast:
        [
          { response: F, reckless: true, staysEngaged: true },
          { response: A, reckless: true, staysEngaged: true },
          { response: A, reckless: true, staysEngaged: true },
        ]
    method:
      bottle1: close
      bottle2: close
      star1: close
      star2: close
      blast: close
    priorities:
      - nearest
      - wounded
