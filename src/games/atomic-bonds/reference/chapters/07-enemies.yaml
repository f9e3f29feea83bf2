title: { en: Enemies and the round’s end, de: Gegner und Rundenende }
rules:
  - id: AB-ENEMY-1
    title: { en: Active and facedown enemies, de: Aktive und verdeckte Gegner }
    players:
      en: The five types are critters, humans, robots, monsters and super mutants. A faceup enemy is active, and shows its level, weak areas and abilities. Of a facedown one you know just the type, and can do nothing to it.
      de: "Es gibt fünf Arten: Getier, Menschen, Roboter, Monster und Supermutanten. Ein offener Gegner ist aktiv und zeigt Stufe, verwundbare Stellen und Fähigkeiten. Von einem verdeckten kennst du nur die Art, und du kannst ihm nichts anhaben."

  - id: AB-ENEMY-6
    title: { en: How strong they are, de: Wie stark sie sind }
    ours:
      en: All enemies’ figures are ours. Critters are the weakest, and monsters and super mutants the strongest. Humans often carry loot. Tap an enemy to see its figures and your odds.
      de: Alle Gegnerwerte sind von uns. Getier ist am schwächsten, Monster und Supermutanten sind am stärksten. Menschen tragen oft Beute. Tippe einen Gegner an, um seine Werte und deine Chancen zu sehen.

  - id: AB-ENEMY-2
    title: { en: Aggressive, de: Aggressiv }
    players:
      en: Walk into its space, or let it walk into yours, and you fight on the spot, without spending an action. It does not pounce when it wakes, or when one of you is placed there.
      de: Betrittst du sein Feld oder er deines, kämpft ihr auf der Stelle, ohne dass es eine Aktion kostet. Erwacht er dort oder wird einer von euch dorthin versetzt, passiert nichts.

  - id: AB-ENEMY-3
    title: { en: "Armoured, Loot and Ranged", de: "Gepanzert, Beute und Fernkampf" }
    players:
      en: |-
        Armoured: it takes an extra hit to kill.
        Loot: kill it, and you draw a loot card.
        Ranged: it can attack you from one space away.
      de: |-
        Gepanzert: Zum Sieg ist ein Treffer mehr nötig.
        Beute: Besiegst du ihn, ziehst du eine Beutekarte.
        Fernkampf: Er kann dich aus einem Feld Abstand angreifen.

  - id: AB-ENEMY-4
    title: { en: Radioactive and Retreats, de: Strahlend und Rückzug }
    players:
      en: |-
        Radioactive: whenever it hurts you, you get as many rads as its level on top.
        Retreats: after a fight that it survives, it stays in its space and turns facedown.
      de: |-
        Strahlend: Wenn er dich verletzt, bekommst du obendrein so viele Rads, wie er Stufen hat.
        Rückzug: Übersteht er einen Kampf, bleibt er auf seinem Feld und wird verdeckt.

  - id: AB-ENEMY-5
    title: { en: Replacements, de: Nachschub }
    players:
      en: For each enemy killed on the map, another of its type turns up facedown at the closest icon of that type. The first player picks between equally close ones. Faction tokens do not come back.
      de: Für jeden auf dem Spielplan besiegten Gegner taucht verdeckt ein neuer seiner Art auf, am nächsten passenden Symbol. Bei Gleichstand wählt, wer die Runde beginnt. Fraktionsmarker kommen nicht wieder.
    ours:
      en: Distance counts from the place of the kill. If no such icon is faceup, there is no replacement.
      de: Gemessen wird vom Ort des Siegs. Liegt kein solches Symbol offen, bleibt der Nachschub aus.

  - id: AB-COOP-4
    title: { en: The activation card, de: Die Aktivierungskarte }
    publisher:
      en: With Atomic Bonds, each round ends with an activation card. The two enemy types on it act, one after the other.
      de: Mit Atomic Bonds endet jede Runde mit einer Aktivierungskarte. Die beiden Gegnerarten darauf handeln nacheinander.

  - id: AB-CARD-2
    title: { en: The activation deck, de: Der Aktivierungsstapel }
    ours:
      en: Our eight cards each pair two enemy types. Two also show one faction, two the other, and four show neither.
      de: Jede unserer acht Karten nennt zwei Gegnerarten. Zwei zeigen außerdem die eine Fraktion, zwei die andere und vier keine.

  - id: AB-ACT-2
    title: { en: What an enemy does, de: Was ein Gegner tut }
    players:
      en: If it can reach a survivor, it attacks, and you roll as for any fight. If not, it comes one space closer to the nearest survivor, whatever the ground. After that step only an aggressive enemy attacks.
      de: Erreicht er eine Figur, greift er an, und du würfelst wie in jedem Kampf. Sonst rückt er der nächsten Figur ein Feld näher, egal über welchen Boden. Nach diesem Schritt greift nur ein aggressiver Gegner an.
    ours:
      en: All enemies of a type take their steps before the first attack. One whose victim has meanwhile been killed turns on someone else in reach, if there is anyone.
      de: Alle Gegner einer Art machen ihre Schritte vor dem ersten Angriff. Ist ein Opfer inzwischen gefallen, nimmt sich der Gegner jemand anderen in Reichweite vor, falls es jemanden gibt.

  - id: AB-ACT-3
    title: { en: Whom an enemy hunts, de: Wen ein Gegner jagt }
    players:
      en: Of survivors who are equally near, it prefers the one closest to death, and then the one earlier in the round. The first player picks between equal routes. If several attack you, you choose the order.
      de: Sind mehrere Figuren gleich nah, wählt er die, die dem Tod am nächsten ist, danach die frühere in der Runde. Zwischen gleich guten Wegen entscheidet, wer die Runde beginnt. Greifen dich mehrere an, bestimmst du die Reihenfolge.

  - id: AB-ACT-4
    title: { en: Waking, de: Erwachen }
    players:
      en: When a type has acted, its facedown enemies turn faceup. They wait until its next activation.
      de: Hat eine Art gehandelt, werden ihre verdeckten Gegner aufgedeckt. Sie warten bis zur nächsten Aktivierung.
    ours:
      en: That includes a replacement which has only just arrived, but an enemy that has just retreated stays down.
      de: Das gilt auch für eben erst erschienenen Nachschub. Wer sich gerade zurückgezogen hat, bleibt verdeckt.

  - id: AB-COOP-5
    title: { en: The opposing faction advances, de: Die Gegenseite rückt vor }
    publisher:
      en: If the card bears the opposing faction’s icon, that faction’s enemies act, it gains a space on the track, and the scenario sheet adds an effect. Your own faction’s icon does nothing.
      de: Trägt die Karte das Symbol der Gegenseite, handeln deren Gegner, sie gewinnt ein Feld auf der Leiste, und der Szenariobogen steuert einen Effekt bei. Das Symbol eurer eigenen Fraktion bewirkt nichts.
    ours:
      en: These three things happen in that order, and only if the icon is there.
      de: Die drei Schritte geschehen in dieser Reihenfolge und nur, wenn das Symbol da ist.

  - id: AB-SCEN-6
    title: { en: The scenario sheet, de: Der Szenariobogen }
    ours:
      en: We wrote the sheets. Each side has its own “+” reward, and may have an opening and standing rules. What the opposing faction does on its icon depends on how many of its tokens are out, so it pays to thin them. You find your sheet with the quests. Rivals use neither side’s sheet, only the scenario’s own standing rules.
      de: Die Bögen sind von uns. Jede Seite hat ihre eigene „+“-Belohnung, viele auch eine Eröffnung und Sonderregeln. Was die Gegenseite bei ihrem Symbol tut, hängt von der Zahl ihrer Marker ab; es lohnt sich also, sie auszudünnen. Euren Bogen findet ihr bei den Quests. Im Spiel gegeneinander gilt keiner der beiden Bögen, nur die Sonderregeln des Szenarios.

  - id: AB-COOP-6
    title: { en: Who starts the next round, de: Wer die nächste Runde beginnt }
    publisher:
      en: As the round closes, the first player can pass that role to any teammate, or hold on to it.
      de: Wer die Runde begonnen hat, darf diese Rolle am Rundenende behalten oder beliebig weitergeben.
    ours:
      en: With Atomic Bonds the role never passes by itself, and an empty deck advances nobody.
      de: Mit Atomic Bonds wandert die Rolle nie von selbst, und ein leerer Stapel lässt niemanden vorrücken.

  - id: AB-FAC-2
    title: { en: Faction tokens, de: Fraktionsmarker }
    players:
      en: What they stand for depends on the scenario. Mostly they are enemies, and may grow stronger as their faction advances.
      de: Wofür sie stehen, hängt vom Szenario ab. Meist sind es Gegner, die stärker werden können, wenn ihre Fraktion vorrückt.
    ours:
      en: Their levels and abilities are ours. For cards that ask you to kill a certain type, a token is also of the type on its sheet. It acts only on its faction’s icon.
      de: Ihre Stufen und Fähigkeiten sind von uns. Verlangt eine Karte einen Sieg über eine bestimmte Art, zählt ein Marker auch als die Art auf seinem Bogen. Er handelt aber nur beim Symbol seiner Fraktion.

  - id: AB-COOP-8
    title: { en: "Allies, and the last one standing", de: Verbündete und letzte Überlebende }
    ours:
      en: |-
        Your own faction’s tokens never act, never hinder you and cannot be fought.
        If a survivor is eliminated, the others carry on; with nobody left, the team loses. Should one card both win and lose the game, what happens first counts.
      de: |-
        Die Marker eurer Fraktion handeln nie, stören euch nie und lassen sich nicht bekämpfen.
        Scheidet eine Figur aus, spielen die anderen weiter; ist niemand mehr übrig, verliert das Team. Bringt eine Karte Sieg und Niederlage zugleich, zählt, was zuerst eintritt.

  - id: AB-SCEN-3
    title: { en: Far Harbor’s devices, de: Die Geräte von Far Harbor }
    players:
      en: Here the town’s tokens are devices. A standing quest lets you build or wreck one with a test, for XP.
      de: Die Marker der Stadt sind hier Geräte. Eine ständige Quest erlaubt es, sie mit einer Probe zu bauen oder zu zerstören, und bringt dafür EP.
    ours:
      en: A device does not act, hinder or fight, and a space has room for one. If the town is the opposing side, its sheet counts them, and wrecking one counts as killing a faction token.
      de: Ein Gerät handelt nicht, stört nicht und kämpft nicht, und auf ein Feld passt nur eines. Ist die Stadt die Gegenseite, zählt ihr Bogen die Geräte mit, und ein zerstörtes gilt als besiegter Fraktionsmarker.
