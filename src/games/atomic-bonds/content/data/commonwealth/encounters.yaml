game: atomic-bonds
encounters:
  - id: grateful-baker
    name: { en: The Baker, de: Die Bäckerin }
    deck: settlement
    library: true
    text:
      en: The baker from the list stops you at the market. “I hear I owe you something, though no two people tell it the same way,” she says. “I couldn’t say where I learnt this recipe, either. It’s still warm.”
      de: Auf dem Markt hält dich die Bäckerin von der Liste an. „Ich soll euch etwas schuldig sein, aber jeder erzählt es anders“, sagt sie. „Woher ich das Rezept habe, könnte ich auch nicht sagen. Es ist noch warm.“
    options:
      - text: { en: Sit down and eat, de: Dich setzen und essen }
        effects:
          - do: say
            text:
              en: You tell her that somebody got it right, whoever it was. She wraps a loaf for each of the others.
              de: Du sagst, wer immer es war, habe es richtig gemacht. Sie packt für die anderen je einen Laib ein.
          - { do: heal, amount: 4, who: all }
          - { do: xp, amount: { per: level } }
          - { do: trait, trait: rested }
          - do: remember
            memory: bakers-recipe
            epilogue:
              en: The baker teaches the recipe to a neighbour’s child, who will one day call it her grandmother’s.
              de: Die Bäckerin bringt das Rezept einem Nachbarskind bei, das es eines Tages Großmutters Rezept nennen wird.
          - { do: trash }
      - text: { en: Trade on her good word, de: Auf ihre Empfehlung handeln }
        effects:
          - do: say
            text:
              en: She walks you round the stalls, and everyone who wants bread tomorrow finds you a discount.
              de: Sie führt dich an den Ständen vorbei, und wer morgen Brot haben will, findet einen Rabatt für dich.
          - { do: caps, amount: { per: level, plus: 2 } }
          - { do: shop, amount: { per: level, plus: 1 } }
          - do: remember
            memory: bakers-recipe
            epilogue:
              en: The baker teaches the recipe to a neighbour’s child, who will one day call it her grandmother’s.
              de: Die Bäckerin bringt das Rezept einem Nachbarskind bei, das es eines Tages Großmutters Rezept nennen wird.
          - { do: trash }
      - text:
          en: Say that you know the feeling
          de: Sagen, dass du das Gefühl kennst
        requires: { trait: synth }
        effects:
          - do: say
            text:
              en: You knead together until morning. Your hands know how, and you decide that they are your hands.
              de: Ihr knetet zusammen bis zum Morgen. Deine Hände können es, und du beschließt, dass es deine Hände sind.
          - { do: xp, amount: { per: level, plus: 3 } }
          - { do: heal, amount: 4 }
          - do: remember
            memory: bakers-recipe
            epilogue:
              en: The baker teaches the recipe to a neighbour’s child, who will one day call it her grandmother’s.
              de: Die Bäckerin bringt das Rezept einem Nachbarskind bei, das es eines Tages Großmutters Rezept nennen wird.
          - { do: trash }

  - id: institute-crow
    name: { en: The Crow, de: Die Krähe }
    deck: wasteland
    library: true
    text:
      en: The same crow has been on every fence since morning. It has ignored two perfectly good corpses. When you stop, you hear it focus.
      de: Seit dem Morgen sitzt auf jedem Zaun dieselbe Krähe. Zwei tadellose Leichen hat sie links liegen lassen. Wenn du stehen bleibst, hörst du, wie sie scharf stellt.
    options:
      - text: { en: Give it your report, de: Ihr Bericht erstatten }
        requires: { loyal: shield }
        effects:
          - do: say
            text:
              en: You brief a bird for ten minutes. It nods, brings up a small map and flies off to tell the Institute.
              de: Du hältst einem Vogel zehn Minuten Vortrag. Er nickt, würgt eine kleine Karte hoch und fliegt zum Institut.
          - { do: advance, faction: shield }
          - { do: scout }
          - { do: xp, amount: { per: level } }
          - { do: trash }
      - text: { en: Let it overhear the wrong plan, de: Sie den falschen Plan belauschen lassen }
        requires: { loyal: star }
        effects:
          - do: test
            letters: [C, I, A]
            difficulty: 3
            pass:
              - do: say
                text:
                  en: The Institute spends a week surrounding an empty pickle works. The Railroad sends its compliments.
                  de: Das Institut umstellt eine Woche lang eine leere Gurkenfabrik. Die Railroad lässt grüßen.
              - { do: advance, faction: star }
              - { do: power, amount: -1 }
              - { do: trash }
            fail:
              - do: say
                text:
                  en: You overact. The crow looks where you were careful not to, and leaves in a hurry.
                  de: Du trägst zu dick auf. Die Krähe schaut genau dorthin, wo du nicht hingesehen hast, und hat es plötzlich eilig.
              - { do: xp, amount: 1 }
              - { do: advance, faction: shield }
              - { do: trash }
      - text: { en: Throw a stone, de: Einen Stein werfen }
        effects:
          - do: test
            letters: [S, P]
            difficulty: 3
            pass:
              - do: say
                text:
                  en: Inside are a lens, a very small battery and, for some reason, a real worm.
                  de: Innen findest du eine Linse, eine winzige Batterie und aus irgendeinem Grund einen echten Wurm.
              - { do: caps, amount: { per: level, times: 2, plus: 2 } }
              - { do: trash }
            fail:
              - do: say
                text:
                  en: It leans aside. Somewhere underground, somebody plays that back for a colleague.
                  de: Sie neigt sich zur Seite. Irgendwo unter der Erde spielt das jemand einem Kollegen noch einmal vor.
              - { do: xp, amount: 1 }

  - id: railroad-dead-drop
    name: { en: The Dead Drop, de: Der tote Briefkasten }
    deck: wasteland
    library: true
    text:
      en: "A garden gnome stands in a burnt-out street, far too clean. Inside are supplies, a timetable in cipher and a note: “Put the hat back ON, Gerald.”"
      de: "In einer ausgebrannten Straße steht ein viel zu sauberer Gartenzwerg. Darin: Vorräte, ein chiffrierter Fahrplan und ein Zettel: „Die Mütze wieder AUFSETZEN, Gerald.“"
    options:
      - text: { en: Carry the timetable on, de: Den Fahrplan weitertragen }
        requires: { loyal: star }
        effects:
          - do: say
            text:
              en: You leave it in the next gnome. That night three people cross the river, and never learn your name.
              de: Du legst ihn in den nächsten Zwerg. In der Nacht kommen drei Menschen über den Fluss, die deinen Namen nie erfahren.
          - { do: advance, faction: star }
          - { do: loot }
          - { do: xp, amount: { per: level } }
          - { do: trash }
      - text: { en: Change the timetable, de: Den Fahrplan ändern }
        requires: { loyal: shield }
        effects:
          - do: test
            letters: [P, I, A]
            difficulty: 3
            pass:
              - do: say
                text:
                  en: The Railroad’s best guide waits all night at the wrong bridge. The Institute gets to a sick man first.
                  de: Der beste Schleuser der Railroad wartet die ganze Nacht an der falschen Brücke. Das Institut ist zuerst bei einem Kranken.
              - { do: advance, faction: shield }
              - { do: power, amount: -1 }
              - { do: trash }
            fail:
              - do: say
                text:
                  en: You put the hat back on. They know at once that it was not Gerald.
                  de: Du setzt die Mütze wieder auf. Sie wissen sofort, dass es nicht Gerald war.
              - { do: xp, amount: 1 }
              - { do: advance, faction: star }
              - { do: trash }
      - text: { en: Just take the supplies, de: Nur die Vorräte nehmen }
        effects:
          - do: say
            text:
              en: Gerald will get the blame.
              de: Man wird es Gerald anhängen.
          - { do: loot }
          - { do: caps, amount: { per: level, plus: 1 } }
          - { do: trash }
