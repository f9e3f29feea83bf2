title: { en: Shooting and throwing, de: Fernkampf und Werfen }
rules:
  - id: WW-SHT-1
    title: { en: Shooting, de: Fernkampf }
    players:
      en: You need the weapon’s skill, a target in sight and in range, and no enemy touching you. An activation allows one heavy weapon.
      de: Du brauchst die Fertigkeit der Waffe, ein Ziel in Sicht und Reichweite und keinen Gegner in Kontakt. Je Aktivierung ist eine schwere Waffe erlaubt.
    ours:
      en: We read that as one attack, so the same heavy weapon cannot fire twice either. You cannot pick a friend as your target. You can aim at bare ground only with an area weapon, and there are no objects to destroy.
      de: Wir verstehen darunter einen Angriff; auch dieselbe schwere Waffe feuert also nicht zweimal. Eigene Modelle kannst du nicht als Ziel wählen. Auf den bloßen Boden zielst du nur mit Flächenwaffen, und Objekte zum Zerstören gibt es nicht.

  - id: WW-SHT-2
    title: { en: Short and long range, de: Kurze und lange Reichweite }
    players:
      en: Many weapons have two rulers, laid end to end, with different dice for each. If the target straddles both, take your pick.
      de: Viele Waffen haben zwei Lineale, die aneinandergelegt werden, mit eigenen Würfeln für jedes. Steht das Ziel in beiden, hast du die Wahl.

  - id: WW-SHT-3
    title: { en: Line of sight, de: Sichtlinie }
    players:
      en: You see a model if any line from your base to its base is free of blocking terrain. Models are no obstacle, except that a Huge one blocks the view of smaller ones.
      de: Du siehst ein Modell, wenn irgendeine Linie von deiner Base zu seiner frei von blockierendem Gelände ist. Modelle stören nicht; nur ein riesiges nimmt kleineren die Sicht.
    ours:
      en: Those lines run at eye level, 1.5″ up, so anything lower does not block them. A model is 1.5″ tall, or its base’s width if that is more.
      de: Diese Linien laufen auf Augenhöhe, 1,5″ über den Bases; Niedrigeres blockiert sie nicht. Ein Modell ist 1,5″ hoch oder so hoch, wie seine Base breit ist, falls das mehr ist.

  - id: WW-SHT-4
    title: { en: Cover, de: Deckung }
    players:
      en: Draw a line from centre to centre. Every obstacle, patch of terrain or enemy on it costs you 2 skill, except an obstacle that you are touching. Any cover at all also gives the target 1 more armour.
      de: Zieh eine Linie von Mitte zu Mitte. Jedes Hindernis, jede Geländefläche und jeder Gegner darauf senkt deinen Fertigkeitswert um 2, außer einem Hindernis, das du berührst. Gibt es überhaupt Deckung, hat das Ziel außerdem 1 Rüstung mehr.
    ours:
      en: We count up to four. The patch that you stand in does not count, nor does anything below both of you.
      de: Wir zählen bis vier. Die Fläche, in der du stehst, zählt nicht, ebenso wenig etwas unterhalb von euch beiden.

  - id: WW-SHT-5
    title: { en: Height, de: Höhe }
    players:
      en: From at least Orange above, you ignore all cover that is not within Orange of your target. Near the roof’s edge you have cover yourself. Further back than Orange, you neither see down nor are seen.
      de: Stehst du mindestens Orange höher, ignorierst du jede Deckung, die weiter als Orange vom Ziel entfernt ist. Nahe der Dachkante hast du selbst Deckung. Weiter als Orange dahinter siehst du nicht hinab und wirst nicht gesehen.
    ours:
      en: The edge that matters is the one between the two centres. With less than 2″ of height between you, your own roofs play no part.
      de: Es zählt die Kante zwischen den beiden Mittelpunkten. Bei weniger als 2″ Höhenunterschied spielen eure eigenen Dächer keine Rolle.

  - id: WW-SHT-6
    title: { en: Shooting into close combat, de: In den Nahkampf schießen }
    players:
      en: It is easier to hit something, but it may be a friend. The numbers 1 to 4 are dealt round the target and those in sight who touch it, and the armour die picks one.
      de: Irgendwen triffst du leichter, aber vielleicht den Falschen. Die Zahlen 1 bis 4 werden reihum auf das Ziel und die sichtbaren Modelle in Kontakt verteilt, und der Rüstungswürfel wählt eine.

  - id: WW-SHT-7
    title: { en: Throwing, de: Werfen }
    players:
      en: This is a shot with the throw skill, whose range is the thrower’s and not the weapon’s. There are no criticals.
      de: Das ist ein Schuss mit der Fertigkeit Werfen; die Reichweite hängt am Werfer, nicht an der Waffe. Kritische Angriffe gibt es dabei nicht.

  - id: WW-SHT-8
    title: { en: Area damage, de: Flächenschaden }
    players:
      en: The colour is the width of the blast. Everyone whose base it touches is hit, friends too, and rolls armour separately. A wall between the centre and a model saves it, and cover is worth a point of armour. Your chosen target may take extra.
      de: Die Farbe ist die Breite der Explosion. Jeder, dessen Base sie berührt, wird getroffen, auch eigene Modelle, und legt seine eigene Rüstungsprobe ab. Eine Wand zwischen Zentrum und Modell schützt ganz, Deckung gibt 1 Rüstung. Das anvisierte Modell bekommt mitunter mehr ab.
    ours:
      en: There is no cover at the very centre. Up and down, a blast reaches half its width, and never less than 1″. Only terrain is cover against it, never a model.
      de: Genau im Zentrum gibt es keine Deckung. Nach oben und unten reicht eine Explosion ihre halbe Breite weit, mindestens aber 1″. Deckung davor gibt nur Gelände, nie ein Modell.

  - id: WW-SHT-9
    title: { en: Scatter, de: Streuung }
    players:
      en: A miss with a grenade or a similar weapon still comes down somewhere. The worse the roll, the further off it lands, unless an obstacle catches it.
      de: Ein Fehlwurf mit einer Granate oder ähnlichen Waffe kommt trotzdem irgendwo herunter. Je schlechter der Wurf, desto weiter daneben, sofern ihn kein Hindernis aufhält.
    ours:
      en: The direction is a random hour on a clock. To catch it, terrain must block sight, and be higher than both the target and the place that the shot is traced from.
      de: Die Richtung ist eine zufällige Stunde auf dem Zifferblatt. Aufhalten kann ihn nur Gelände, das die Sicht blockiert und höher ist als das Ziel und der Ausgangspunkt.

  - id: WW-SHT-10
    title: { en: Slow weapons and bursts, de: Langsame Waffen und Feuerstöße }
    players:
      en: A slow-firing weapon is empty after one shot, until your next activation. A weapon with walked fire shoots several times in one action, moving on to nearby targets if you like. Each further hit in a row on the same model lowers its armour by 1 more. A burst earns one AP and one critical point at most.
      de: Eine langsam feuernde Waffe ist nach einem Schuss bis zur nächsten Aktivierung leer. Eine Waffe mit wanderndem Feuer schießt mehrmals in einer Aktion und darf dabei zu nahen Zielen wandern. Jeder weitere Treffer in Folge auf dasselbe Modell senkt dessen Rüstung um 1 mehr. Ein Feuerstoß bringt höchstens einen AP und einen Krit-Punkt.
    ours:
      en: Only the first shot of a burst can be a critical attack.
      de: Nur der erste Schuss eines Feuerstoßes kann ein kritischer Angriff sein.

  - id: WW-SHT-11
    title: { en: Mines, de: Minen }
    players:
      en: Instead of moving, an unengaged model can put a mine down within Orange. It is live from your next turn, and goes off when an enemy comes near.
      de: Statt sich zu bewegen, kann ein ungebundenes Modell innerhalb von Orange eine Mine legen. Ab deinem nächsten Zug ist sie scharf und geht hoch, wenn ein Gegner ihr nahe kommt.
    ours:
      en: It explodes at the first step into its range, and cannot miss. Unless it is removed or Stunned, the model completes its move. Being pushed or sliding does not trip it.
      de: Sie explodiert beim ersten Schritt in ihre Reichweite und trifft immer. Wird das Modell weder entfernt noch betäubt, beendet es seine Bewegung. Ein Rückstoß und das Rücken um einen Gegner lösen sie nicht aus.
