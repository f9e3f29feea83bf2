game: atomic-bonds
# The four cards come in any order; whichever is solved last tells the ending.
encounters:
  - id: vault-84-door
    name: { en: The Door, de: Das Tor }
    deck: vault-84
    library: true
    text:
      en: The great door stands ajar, hung with grey bunting. Behind it waits a row of packed suitcases. “We open tomorrow,” says the porter. He was a boy when he first said it.
      de: Das große Tor steht einen Spalt offen, behängt mit grauen Wimpeln. Dahinter wartet eine Reihe gepackter Koffer. „Wir öffnen morgen“, sagt der Pförtner. Als er das zum ersten Mal sagte, war er ein Junge.
    options:
      - text: { en: Coax him over the threshold, de: Ihn über die Schwelle locken }
        effects:
          - do: test
            letters: [P, C]
            difficulty: 3
            pass:
              - do: say
                text:
                  en: He stands in the drizzle for some time and asks who is in charge of it. Then he gives you the unclaimed luggage.
                  de: Er steht eine Weile im Nieselregen und fragt, wer dafür zuständig sei. Dann überlässt er dir das herrenlose Gepäck.
              - { do: loot, amount: 2 }
              - { do: xp, amount: 1 }
              - { do: remember, memory: vault-84-door }
              - &tomorrow
                do: if
                when:
                  not:
                    any:
                      - { not: { remembers: vault-84-door } }
                      - { not: { remembers: vault-84-canteen } }
                      - { not: { remembers: vault-84-school } }
                      - { not: { remembers: vault-84-reactor } }
                pass:
                  - do: say
                    text:
                      en: Somewhere overhead a calendar clacks over, for the first time in sixty-one years. Two hundred people pick up their suitcases.
                      de: Irgendwo über dir klappt ein Kalenderblatt um, zum ersten Mal seit einundsechzig Jahren. Zweihundert Menschen greifen nach ihren Koffern.
                  - { do: xp, amount: 2, who: all }
                  - do: remember
                    memory: vault-84-tomorrow
                    epilogue:
                      en: The people of Vault 84 build a village just outside the door and call it Today. They are never late for anything again.
                      de: Die Leute aus Vault 84 bauen gleich vor dem Tor ein Dorf und nennen es Heute. Sie schieben nie wieder etwas auf.
              - { do: trash }
            fail:
              - do: say
                text:
                  en: He gets one foot out. “Tomorrow,” he says, but he leaves the foot there a moment.
                  de: Einen Fuß setzt er hinaus. „Morgen“, sagt er, lässt den Fuß aber noch einen Moment stehen.
              - { do: xp, amount: 1 }
      - text: { en: Roll the door wide open, de: Das Tor ganz aufrollen }
        effects:
          - do: test
            letters: [S, E]
            difficulty: 4
            pass:
              - do: say
                text:
                  en: Daylight goes down the corridor like a dropped tray. The porter hands you the expedition tent, since somebody ought to use it.
                  de: Das Tageslicht scheppert den Gang hinunter wie ein fallendes Tablett. Der Pförtner gibt dir das Expeditionszelt, irgendwer muss es ja benutzen.
              - { do: camp }
              - { do: loot }
              - { do: xp, amount: { per: level } }
              - { do: remember, memory: vault-84-door }
              - *tomorrow
              - { do: trash }
            fail:
              - do: say
                text:
                  en: It rolls a yard, thinks better of it and rolls back.
                  de: Es rollt ein Stück, überlegt es sich anders und rollt zurück.
              - { do: xp, amount: 1 }
              - { do: damage, amount: 2 }

  - id: vault-84-canteen
    name: { en: The Canteen, de: Die Kantine }
    deck: vault-84
    library: true
    text:
      en: Tonight is the Farewell Dinner, as it has been for sixty-one years, because the Vault opens tomorrow. The robot chef serves nothing but cake. The diners look at you like hostages.
      de: Heute ist das Abschiedsessen, wie seit einundsechzig Jahren, denn morgen öffnet der Vault. Der Küchenroboter serviert ausschließlich Torte. Die Gäste sehen dich an wie Geiseln.
    options:
      - text: { en: Teach the chef about breakfast, de: Dem Koch das Frühstück beibringen }
        effects:
          - do: test
            letters: [C, I, L]
            difficulty: 3
            pass:
              - do: say
                text:
                  en: It grasps that a dinner can have a morning after. There is toast; grown men weep, and have a whip-round.
                  de: Er begreift, dass auf einen Abend ein Morgen folgen kann. Es gibt Toast; gestandene Männer weinen und sammeln für dich.
              - { do: caps, amount: { per: level, times: 2, plus: 1 } }
              - { do: heal, amount: 4 }
              - { do: remember, memory: vault-84-canteen }
              - *tomorrow
              - { do: trash }
            fail:
              - do: say
                text:
                  en: It listens carefully and brings you a cake in the shape of an egg.
                  de: Er hört aufmerksam zu und bringt dir eine Torte in Form eines Spiegeleis.
              - { do: heal, amount: 3 }
              - { do: xp, amount: 1 }
      - text: { en: Complain to the kitchen, de: Dich in der Küche beschweren }
        effects:
          - do: fight
            enemy: robot
            pass:
              - do: say
                text:
                  en: Behind it is the larder, with sixty-one years of everything that is not cake.
                  de: Hinter ihm liegt die Speisekammer, mit allem aus einundsechzig Jahren, was keine Torte ist.
              - { do: loot, amount: 2 }
              - { do: remember, memory: vault-84-canteen }
              - *tomorrow
              - { do: trash }
            fail:
              - do: say
                text:
                  en: You are shown back to your seat and given a corner piece.
                  de: Du wirst an deinen Platz zurückgebracht und bekommst ein Randstück.
              - { do: heal, amount: 2 }

  - id: vault-84-school
    name: { en: The School, de: Die Schule }
    deck: vault-84
    library: true
    text:
      en: It is the last day of school, and some pupils are seventy. Nobody may leave until the Overseer signs the reports, tomorrow. He sits at the back, a skeleton, pen in hand.
      de: Es ist der letzte Schultag, und manche Schüler sind siebzig. Gehen darf erst, wem der Aufseher das Zeugnis unterschrieben hat, morgen. Er sitzt hinten, ein Skelett, den Füller in der Hand.
    options:
      - text: { en: Help him sign, de: Ihm die Hand führen }
        effects:
          - do: test
            letters: [P, I, A]
            difficulty: 3
            pass:
              - do: say
                text:
                  en: Everybody passes. The teacher, who has known for decades, says that the Overseer would like you to have his pen.
                  de: Alle haben bestanden. Die Lehrerin, die es seit Jahrzehnten weiß, sagt, der Aufseher wolle dir seinen Füller schenken.
              - { do: unique, card: overseers-pen }
              - { do: xp, amount: 1 }
              - { do: remember, memory: vault-84-school }
              - *tomorrow
              - { do: trash }
            fail:
              - do: say
                text:
                  en: The arm comes off. You are made to stand in the corner, where there is an instructive poster.
                  de: Der Arm geht ab. Du musst in die Ecke, wo immerhin ein lehrreiches Plakat hängt.
              - { do: xp, amount: 1 }
      - text:
          en: Tell them that he is dead
          de: Ihnen sagen, dass er tot ist
        effects:
          - do: say
            text:
              en: They knew, but nobody had said it, and they will never forgive you. They file out, leaving you with the pen.
              de: Gewusst haben es alle, nur gesagt hat es keiner, und sie werden es dir nie verzeihen. Sie gehen hinaus und lassen dich mit dem Füller allein.
          - { do: unique, card: overseers-pen }
          - { do: trait, trait: vilified }
          - { do: remember, memory: vault-84-school }
          - *tomorrow
          - { do: trash }

  - id: vault-84-reactor
    name: { en: The Reactor, de: Der Reaktor }
    deck: vault-84
    library: true
    text:
      en: Every midnight, Chief Engineer Lindqvist reaches behind the reactor and turns the Vault’s clock back a day. She looked outside once, at nineteen. “They’d have been so disappointed,” she says. Her hands are failing.
      de: Jede Mitternacht greift Chefingenieurin Lindqvist hinter den Reaktor und stellt die Uhr des Vaults einen Tag zurück. Mit neunzehn hat sie einmal hinausgeschaut. „Sie wären so enttäuscht gewesen“, sagt sie. Ihre Hände machen nicht mehr mit.
    options:
      - text:
          en: Tell her what is good out there
          de: Ihr erzählen, was draußen gut ist
        effects:
          - do: test
            letters: [E, C, L]
            difficulty: 4
            pass:
              - do: say
                text:
                  en: It is a short list, but it lasts until five past twelve. She notices, and says that you had better have her tools.
                  de: Die Liste ist kurz, aber sie reicht bis fünf nach zwölf. Sie merkt es und meint, dann könntest du auch ihr Werkzeug haben.
              - { do: upgrade }
              - { do: xp, amount: { per: level } }
              - { do: remember, memory: vault-84-reactor }
              - *tomorrow
              - { do: trash }
            fail:
              - do: say
                text:
                  en: You get as far as sunsets and dry up. She pats your arm and reaches for the clock.
                  de: Du kommst bis zu den Sonnenuntergängen, dann fällt dir nichts mehr ein. Sie tätschelt deinen Arm und greift nach der Uhr.
              - { do: xp, amount: 1 }
              - { do: rads, amount: 1 }
      - text: { en: Reach in and pull out the winder, de: Hineingreifen und die Stellschraube abziehen }
        effects:
          - do: say
            text:
              en: It is hot back there. She looks at the little brass key in your hand, tells you to take whatever you need, and sleeps for two days.
              de: Es ist heiß dahinten. Sie betrachtet das Messingding in deiner Hand, sagt, du sollst nehmen, was du brauchst, und schläft zwei Tage durch.
          - { do: upgrade }
          - { do: remember, memory: vault-84-reactor }
          - *tomorrow
          - { do: trash }
          - { do: rads, amount: 3 }
