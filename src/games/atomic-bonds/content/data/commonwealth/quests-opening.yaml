game: atomic-bonds
quests:
  - id: forty-names
    name: { en: Forty Names, de: Vierzig Namen }
    main: true
    text:
      en:
        "The list was sewn into the courier’s hat: forty names in pencil, each with a serial number. His chalk marks lead to
        Ballast, a Railroad guide. A crow has been watching you read, and it has not blinked once."
      de: "Die Liste war in die Mütze des Kuriers genäht: vierzig Namen in Bleistift, jeder mit Seriennummer. Seine
        Kreidezeichen führen zu Ballast, einer Schleuserin der Railroad. Eine Krähe sieht euch beim Lesen zu und hat
        noch kein einziges Mal geblinzelt."
    opening:
      - { do: mark, where: { steps: 2, on: facedown } }
      - { do: stage, card: return-to-sender }
    objectives:
      - text:
          en: Follow the chalk and give the list to the Railroad.
          de: Folge der Kreide und gib der Railroad die Liste.
        requires: { marker: true }
        effects:
          - do: say
            text:
              en: Ballast turns up her lantern. She reads all forty names before she asks about the courier, and then she sits down.
              de:
                Ballast dreht die Laterne heller. Sie liest alle vierzig Namen, bevor sie nach dem Kurier fragt. Dann muss sie sich
                setzen.
          - do: remember
            memory: list-to-railroad
            epilogue:
              en: You finished a dead man’s errand and put the list in Ballast’s hands.
              de: Ihr habt den Botengang eines Toten beendet und Ballast die Liste gebracht.
          - { do: advance, faction: star }
          - { do: add, card: railroad-dead-drop }
          - { do: trash }
          - do: if
            when: { loyal: star }
            pass:
              - { do: loot }
              - { do: stage, card: number-seventeen }
            fail:
              - do: say
                text:
                  en: She knows whom you work for, and pays as though it might change your mind.
                  de: Sie weiß, für wen du arbeitest, und zahlt, als ließe sich daran etwas ändern.
              - { do: upgrade }
              - { do: caps, amount: 5 }
              - { do: stage, card: no-forwarding-address }
      - text:
          en: Go out into the open and show the list to the crow.
          de: Geh aufs freie Feld und zeig der Krähe die Liste.
        requires: { icon: wasteland }
        effects:
          - do: say
            text:
              en:
                The crow reads left to right. “Dr Pell, Institute,” it says, without moving its beak. “Could you turn it over,
                please?”
              de:
                Die Krähe liest von links nach rechts. „Dr. Pell, Institut“, sagt sie, ohne den Schnabel zu bewegen. „Würden Sie
                bitte umblättern?“
          - do: remember
            memory: list-to-institute
            epilogue:
              en: You held forty names up to a crow, and the Institute read them all.
              de: Ihr habt einer Krähe vierzig Namen hingehalten, und das Institut hat mitgelesen.
          - { do: advance, faction: shield }
          - { do: add, card: institute-crow }
          - { do: trash }
          - do: if
            when: { loyal: shield }
            pass:
              - { do: loot }
              - { do: stage, card: mid-sentence }
            fail:
              - do: say
                text:
                  en: A white crate appears in the grass. The Railroad could do a lot of good with it, you tell yourself.
                  de: Im Gras steht plötzlich eine weiße Kiste. Damit kann die Railroad viel Gutes tun, sagst du dir.
              - { do: upgrade }
              - { do: caps, amount: 3 }
              - { do: stage, card: the-registrar-calls }
