title: { en: Moving, de: Bewegung }
rules:
  - id: WW-MOV-1
    title: { en: Move, de: Bewegung }
    players:
      en: Lay the ruler of your Move colour at the front of your base, and put the base down behind its far end. So you travel the colour plus your own width. You can turn corners and pass through friends, but not through enemies, and must stop on free ground.
      de: Leg das Lineal deiner Bewegungsfarbe vorn an die Base und stell sie hinter dessen Ende. Du kommst also die Farbe plus deine eigene Breite weit. Du darfst abbiegen und durch eigene Modelle ziehen, nicht aber durch Gegner, und musst auf freiem Boden enden.
    ours:
      en: Overseer’s routes round corners are a little longer than the ideal, and may overlook a very tight gap. A path that you give by hand is measured exactly.
      de: Overseers Wege um Ecken sind etwas länger als der ideale und übersehen manchmal eine sehr enge Lücke. Einen selbst vorgegebenen Weg misst es genau.

  - id: WW-MOV-2
    title: { en: Difficult and impassable terrain, de: Schwieriges und unpassierbares Gelände }
    players:
      en: Difficult terrain shortens a move by a colour, unless the model is Unimpeded. So do being Slow, being Frozen and a quick action, each on top of the others. Some terrain cannot be entered at all.
      de: Schwieriges Gelände verkürzt eine Bewegung um eine Farbe, außer das Modell ist ungehindert. Ebenso wirken Langsam, Unterkühlung und eine Schnellaktion, alle zusätzlich. Manches Gelände ist gar nicht zu betreten.
    ours:
      en: The least overlap with your base counts, even where you start.
      de: Schon die kleinste Überschneidung mit der Base zählt, auch am Start.

  - id: WW-MOV-3
    title: { en: Climbing, de: Klettern }
    players:
      en: A climb is difficult terrain, and you must pass an Agility test or fall. While hanging on a wall you can neither attack nor use expertise.
      de: Klettern ist schwieriges Gelände, und du musst eine Probe auf Beweglichkeit bestehen, sonst stürzt du. Solange du an der Wand hängst, kannst du weder angreifen noch Expertise nutzen.
    ours:
      en: You go straight up a wall that you touch, and are on the roof once your centre is. If you fail, you land at the wall’s foot, and fall only from the height that you set out at. Buildings cannot be entered.
      de: Du kletterst senkrecht an einer Wand, die du berührst, und bist auf dem Dach, sobald dein Mittelpunkt es ist. Misslingt es, landest du am Fuß der Wand und stürzt nur aus der Höhe, in der du begonnen hast. Gebäude lassen sich nicht betreten.

  - id: WW-MOV-4
    title: { en: Falling and jumping, de: Stürzen und Springen }
    players:
      en: A fall of Orange is harmless. Each further colour adds 2 damage, a black die may add more, and armour helps. Beyond Black the model is removed. Jump on purpose, and it counts as a colour less.
      de: Ein Sturz bis Orange ist harmlos. Jede weitere Farbe bringt 2 Schaden, ein schwarzer Würfel vielleicht mehr, und Rüstung hilft. Jenseits von Schwarz wird das Modell entfernt. Springst du mit Absicht, zählt eine Farbe weniger.
    ours:
      en: The damage is physical.
      de: Der Schaden ist physisch.

  - id: WW-MOV-5
    title: { en: The table’s edge, de: Die Tischkante }
    players:
      en: "You can walk off, but then count as removed. Nobody can be pushed off: the edge stops the model, at the cost of 1 damage, whatever its armour."
      de: "Du darfst den Tisch verlassen, giltst dann aber als entfernt. Hinunterstoßen kann man niemanden: Das Modell bleibt an der Kante und erleidet 1 Schaden, gegen den keine Rüstung hilft."
    ours:
      en: You have left when your centre gets to the edge. Short of that, your base must be wholly on the table. A model that leaves drops the scenario’s prize first.
      de: Verlassen hast du ihn, wenn dein Mittelpunkt die Kante erreicht. Ansonsten muss die Base ganz auf dem Tisch stehen. Wer geht, lässt vorher die Beute des Szenarios fallen.

  - id: WW-MOV-6
    title: { en: Push back, de: Rückstoß }
    players:
      en: The model is shoved straight away by the given colour, until it meets another model, a wall or cover. Nobody gets a free attack on it.
      de: Das Modell wird um die genannte Farbe gerade weggestoßen, bis es auf ein Modell, eine Wand oder Deckung trifft. Freie Angriffe gibt es dabei nicht.
    ours:
      en: Cover that it is already in does not stop it. Shoved into an enemy, it becomes engaged, but that is no charge. Shoved off a roof or a wall, it falls to the closest free spot.
      de: Deckung, in der es schon steht, hält es nicht auf. Prallt es gegen einen Gegner, ist es gebunden, doch ein Ansturm ist das nicht. Von einem Dach oder einer Wand stürzt es auf die nächste freie Stelle.
