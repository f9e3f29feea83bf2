title: { en: Actions, de: Aktionen }
rules:
  - id: FF-ACT-1
    title: { en: What a model can do, de: Was ein Modell tun kann }
    publisher:
      en: "An Engaged model has two choices: Brawl, or Back Off. Any other can Open Fire, Get Moving, Patch Up or, as an advanced rule, Rummage."
      de: "Ein gebundenes Modell hat zwei Möglichkeiten: zuschlagen oder sich lösen. Jedes andere kann vorrücken, feuern, sich verarzten oder, als Zusatzregel, stöbern."
    ours:
      en: Rummaging is allowed unless you switch it off.
      de: Stöbern ist erlaubt, solange ihr es nicht abschaltet.

  - id: FF-ACT-2
    title: { en: "Get Moving, Hurrying and Movement Orders", de: "Vorrücken, Eilen und Marschbefehle" }
    publisher:
      en: Move 8″, or Hurry for a second Fatigue and move 12″. You can take Unengaged friends in your Control Area along. Each pays its own Fatigue, and can Hurry as well.
      de: Bewege dich 8″, oder eile für eine zweite Ermüdung 12″ weit. Ungebundene eigene Modelle in deinem Kontrollbereich kannst du mitnehmen. Jedes zahlt seine Ermüdung selbst und darf ebenfalls eilen.
    ours:
      en: They move one at a time, in the order that you choose.
      de: Sie bewegen sich einzeln, in der Reihenfolge deiner Wahl.

  - id: FF-ACT-3
    title: { en: Open Fire and Blocking the Shot, de: Feuern und Schuss abfangen }
    publisher:
      en: Choose a ranged weapon and an Enemy that you can see. If that one is Obscured, the model in front may Block the Shot. You then fire at the blocker, or at someone else who is not Obscured.
      de: Wähle eine Fernkampfwaffe und einen Feind, den du siehst. Ist er verdeckt, darf das Modell davor den Schuss abfangen. Dann feuerst du auf dieses oder auf einen anderen, unverdeckten Feind.
    ours:
      en: Shooting into a Brawl is allowed, and safe for your own side. A blocker must be a legal Target itself. After a Block you keep the weapon and choose supporters and extras again; there is no second Block.
      de: In einen Nahkampf zu schießen ist erlaubt und für die eigene Seite ungefährlich. Abfangen kann nur, wer selbst ein erlaubtes Ziel ist. Danach behältst du die Waffe und wählst Unterstützer und Zusätze neu; ein zweites Abfangen gibt es nicht.

  - id: FF-ACT-4
    title: { en: Effective Range, de: Effektive Reichweite }
    publisher:
      en: You can shoot further than a weapon’s range, but the Test is then Unlucky. A CQB weapon cannot even try.
      de: Du kannst weiter schießen, als die Waffe reicht, doch die Probe ist dann glücklos. Waffen für Kurzdistanz können es gar nicht.

  - id: FF-ACT-5
    title: { en: Supporting Fire, de: Unterstützungsfeuer }
    players:
      en: Unengaged friends in the shooter’s Control Area can join in for 1 Fatigue each, as many as its Charisma. Each needs a Pistol or Rifle with the Target in sight and in range.
      de: Ungebundene eigene Modelle im Kontrollbereich des Schützen können für je 1 Ermüdung mitfeuern, so viele, wie er Charisma hat. Jedes braucht eine Pistole oder ein Gewehr und das Ziel in Sicht und Reichweite.
    ours:
      en: The two books differ on whether the Target may be Obscured for a supporter. We allow it, as the Core Rulebook does. Supporting does not use up a Slow weapon, and a spent one can still support.
      de: Ob das Ziel für Unterstützer verdeckt sein darf, regeln die beiden Bücher verschieden. Wir erlauben es, wie das Grundregelwerk. Unterstützen verbraucht keine langsame Waffe, und auch eine verbrauchte kann noch unterstützen.

  - id: FF-ACT-6
    title: { en: The dice of a shot, de: Die Würfel eines Schusses }
    publisher:
      en: Start with the weapon’s Test. Add a die for each supporter, for each Harm that the Target has, and for a Target that is Wide Open. Every Hit is a point of Damage.
      de: Beginne mit der Probe der Waffe. Je einen Würfel mehr gibt es für jeden Unterstützer, jede Blessur des Ziels und ein ungedecktes Ziel. Jeder Treffer ist ein Punkt Schaden.

  - id: FF-ACT-7
    title: { en: Brawl, de: Nahkampf }
    publisher:
      en: Strike an Enemy that you touch, with a Melee weapon or else a Makeshift one at 2S. It cannot hit back. You gain a die for having just run in, for each Harm that it has, and for each friend who is busy with this Enemy alone. Hits are Damage.
      de: Schlag auf einen Feind ein, den du berührst, mit einer Nahkampfwaffe oder notfalls einer Behelfswaffe mit 2S. Er wehrt sich nicht. Je einen Würfel mehr gibt es, wenn du gerade angestürmt bist, für jede seiner Blessuren und für jedes eigene Modell, das nur mit ihm gebunden ist. Treffer sind Schaden.

  - id: FF-ACT-8
    title: { en: Back Off, de: Sich lösen }
    publisher:
      en: Step out of a Brawl by up to 2″, to a spot clear of all Enemy Proximity.
      de: Weiche bis zu 2″ aus dem Nahkampf zurück, an eine Stelle außerhalb jedes feindlichen Nahbereichs.
    ours:
      en: Without such a spot you are stuck.
      de: Gibt es keine solche Stelle, sitzt du fest.

  - id: FF-ACT-9
    title: { en: Patch Up, de: Verarzten }
    publisher:
      en: The model gets rid of 2 Harm. Injuries stay.
      de: Das Modell wird 2 Blessuren los. Verletzungen bleiben.
    ours:
      en: It must have some Harm to heal.
      de: Dafür muss es Blessuren haben.

  - id: FF-ACT-10
    title: { en: Rummage, de: Stöbern }
    publisher:
      en: Within 1″ of a Search Token, roll two dice; a Scouting Point re-rolls one of them. Take the higher in Caps and the lower in Parts, or else a Common Chem priced up to their sum. A sum of 18 or more finds a Rare one. The token is used up, and a 10 leaves radiation in its place.
      de: Wirf bis zu 1″ von einem Suchmarker zwei Würfel; je ein Kundschaftspunkt wiederholt einen. Nimm den höheren in Kronkorken und den niedrigeren in Teilen, oder ein gewöhnliches Chem bis zum Preis ihrer Summe. Ab 18 findest du ein seltenes. Der Marker ist verbraucht, und bei einer 10 bleibt Strahlung zurück.
    ours:
      en: You choose after seeing the dice. A 10 that you re-rolled leaves no radiation.
      de: Du wählst, wenn die Würfel liegen. Eine neu geworfene 10 hinterlässt keine Strahlung.
