title: { en: Armour, de: Rüstung }
rules:
  - id: WW-ARM-1
    title: { en: The armour roll, de: Die Rüstungsprobe }
    players:
      en: Roll the red die. If it shows your rating or less, it blocks as much as it shows; if more, nothing. So with rating 3, a 3 is the best roll and a 4 the worst. An X in place of a rating means immune.
      de: Wirf den roten Würfel. Zeigt er höchstens deinen Rüstungswert, blockt er so viel, wie er zeigt, sonst nichts. Bei Wert 3 ist also die 3 der beste Wurf und die 4 der schlechteste. Ein X statt eines Werts bedeutet immun.

  - id: WW-ARM-2
    title: { en: The rating, de: Der Rüstungswert }
    players:
      en: Cards and cover raise it, and the attacker’s icons lower it, as far as 0. A rating over 4 blocks no more, but is harder to wear down.
      de: Karten und Deckung erhöhen ihn, Symbole des Angreifers senken ihn bis auf 0. Ein Wert über 4 blockt keinen zusätzlichen Schaden, lässt sich aber schwerer abtragen.

  - id: WW-ARM-8
    title: { en: Cover without armour, de: Deckung ohne Rüstung }
    ours:
      en: Even a model with no armour has a rating of 1 in cover.
      de: Auch ein Modell ohne Rüstung hat in Deckung den Wert 1.

  - id: WW-ARM-3
    title: { en: Strong armour, de: Starke Rüstung }
    players:
      en: In “3+1”, the 1 is blocked whatever the die shows, and no icon can take it away. Several such bonuses do not add up.
      de: Bei „3+1“ wird die 1 geblockt, egal was der Würfel zeigt, und kein Symbol nimmt sie weg. Mehrere solche Boni addieren sich nicht.
    ours:
      en: That goes for an armour boost too. Burning is not a hit, so it leaves a boost alone, and the boost does not help.
      de: "Das gilt auch für einen Rüstungsbonus. Brennen ist kein Treffer: Es verbraucht keinen Bonus, und der hilft auch nicht."

  - id: WW-ARM-4
    title: { en: Armour boosts, de: Rüstungsboni }
    players:
      en: Each token is a point of strong armour for one hit, and is spent even if it made no difference. A model can have four.
      de: Jeder Marker ist ein Punkt starke Rüstung für einen Treffer und wird auch verbraucht, wenn er nichts ändert. Ein Modell kann vier haben.
    ours:
      en: Damage from a fall or a danger counts as a hit.
      de: Schaden durch einen Sturz oder eine Gefahr zählt als Treffer.

  - id: WW-ARM-5
    title: { en: Several armour cards, de: Mehrere Rüstungskarten }
    players:
      en: One card gives your ratings, and one card of each type can raise them. A plus on an item never adds strong armour.
      de: Eine Karte gibt dir die Rüstungswerte, und je eine Karte jeder Art kann sie erhöhen. Ein Plus auf einem Gegenstand bringt nie starke Rüstung.
    ours:
      en: Overseer always uses the best one for the hit.
      de: Overseer nimmt immer die beste für den Treffer.

  - id: WW-ARM-6
    title: { en: Ignoring armour, de: Rüstung ignorieren }
    players:
      en: "Such damage goes straight through, and only the rest is rolled against. “No armour roll” is weaker: strong armour still works."
      de: "Solcher Schaden geht direkt durch; gewürfelt wird nur gegen den Rest. „Keine Rüstungsprobe“ ist schwächer: Starke Rüstung wirkt dann noch."

  - id: WW-ARM-7
    title: { en: Weapons that find the weak spot, de: "Waffen, die die Schwachstelle finden" }
    players:
      en: A few weapons go against physical or energy armour, whichever rating is worse.
      de: Einige Waffen treffen auf die physische oder die Energierüstung, je nachdem, welcher Wert schlechter ist.

  - id: WW-PA-1
    title: { en: Power armour, de: Power Armor }
    players:
      en: A suit improves its wearer’s attributes, and has ratings of its own, which only its mods can raise. Falls cannot hurt you in it.
      de: Sie verbessert die Attribute ihres Trägers und hat eigene Rüstungswerte, die nur ihre Mods erhöhen. Stürze schaden dir darin nicht.

  - id: WW-PA-2
    title: { en: Degraded power armour, de: Abgenutzte Power Armor }
    players:
      en: The suit takes damage for you, as much as its Endurance bonus. Then it is degraded, with worse figures, and the rest is yours. Poison goes right past it.
      de: Die Rüstung fängt so viel Schaden für dich ab, wie ihr Bonus auf Endurance beträgt. Dann ist sie abgenutzt und hat schlechtere Werte, und den Rest trägst du. Gift geht an ihr vorbei.

  - id: WW-PA-3
    title: { en: The suit’s Endurance, de: Die Endurance der Rüstung }
    ours:
      en: That bonus does not also raise your Health. Radiation wears the suit down like any other damage.
      de: Dieser Bonus erhöht nicht auch noch deine Gesundheit. Strahlung nutzt die Rüstung ab wie jeder andere Schaden.
