title: { en: Version 1.5, de: Version 1.5 }
rules:
  - id: WW-V15-6
    title: { en: What we know of it, de: Was wir darüber wissen }
    ours:
      en: We have not seen the manual of version 1.5, the Vault-Tec Simulator. Overseer plays the changes in this chapter, and everything else as in the classic rules. The real thing may differ in more.
      de: Das Handbuch der Version 1.5, des Vault-Tec Simulators, lag uns nicht vor. Overseer spielt die Änderungen aus diesem Kapitel und alles andere klassisch. Das Original kann in mehr abweichen.

  - id: WW-DMG-7
    title: { en: Radiation in v1.5, de: Strahlung in v1.5 }
    publisher:
      en: It flips nothing, and simply adds tokens like other damage.
      de: Sie dreht nichts um, sondern bringt Marker wie jeder andere Schaden.

  - id: WW-DMG-14
    title: { en: Special effects in v1.5, de: Spezialeffekte in v1.5 }
    publisher:
      en: You can use each just once in a whole activation.
      de: Jeden kannst du nur einmal in der ganzen Aktivierung nutzen.

  - id: WW-V15-1
    title: { en: No luck tokens, de: Keine Glücksmarker }
    players:
      en: Nobody has luck to spend.
      de: Niemand hat Glück zum Ausgeben.

  - id: WW-V15-2
    title: { en: Fewer conditions, de: Weniger Zustände }
    players:
      en: Nobody can be Frozen or Slow, or break an arm or a leg.
      de: Unterkühlung, Langsam sowie Arm- und Beinverletzungen gibt es nicht.

  - id: WW-V15-3
    title: { en: Fire and poison in v1.5, de: Feuer und Gift in v1.5 }
    players:
      en: Each is just 1 more damage, which passes through armour.
      de: Beides ist nur 1 Schaden mehr, der an der Rüstung vorbeigeht.

  - id: WW-V15-4
    title: { en: Stunned in v1.5, de: Betäubung in v1.5 }
    players:
      en: The model loses an action.
      de: Das Modell verliert eine Aktion.

  - id: WW-V15-5
    title: { en: The gaps that we filled, de: "Die Lücken, die wir gefüllt haben" }
    ours:
      en: |-
        Fire and poison hurt once, right away. A Stunned model is an action short in its next activation, and then fine; until then it is easier to fight, makes no free attacks and can be walked through. Numbers in circles mean 1, and for that limit a reaction is a separate activation.
        Healing works on either side of a token. Armour against radiation still exists, and so does the last action. You cannot buy a condition that is gone.
      de: |-
        Feuer und Gift schaden einmal, und zwar sofort. Einem betäubten Modell fehlt in der nächsten Aktivierung eine Aktion, danach ist es wieder fit; bis dahin ist es im Nahkampf leichter zu treffen, macht keine freien Angriffe, und Gegner laufen durch es hindurch. Zahlen im Kreis bedeuten 1, und für diese Grenze ist eine Reaktion eine eigene Aktivierung.
        Heilung wirkt auf beide Seiten eines Markers. Rüstung gegen Strahlung gibt es weiter, die letzte Aktion auch. Einen gestrichenen Zustand kannst du nicht kaufen.
