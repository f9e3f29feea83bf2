title: { en: Ploys, de: Listen }
rules:
  - id: FF-PLOY-1
    title: { en: Ploys and Ploy Tokens, de: Listen und Listenmarker }
    players:
      en: A Ploy is a trick that you pay for with a token, at the moment that it names. You get one token per Tier for each battle. Apart from Lucky Break, no Ploy works twice in a game.
      de: Eine List ist ein Kniff, den du im genannten Moment mit einem Marker bezahlst. Pro Gefecht hast du einen Marker je Stufe. Außer dem Glücksfall wirkt keine List zweimal im Spiel.

  - id: FF-PLOY-2
    title: { en: Everyone’s Ploys, de: Listen für alle }
    players:
      en: These three come on top of those of your Faction, the scenario and the Hazard.
      de: Diese drei kommen zu denen deiner Fraktion, des Auftrags und der Gefahr hinzu.

  - id: FF-PLOY-3
    title: { en: Brotherhood of Steel, de: Stählerne Bruderschaft }
    players:
      en: Its Ploys are about getting into position.
      de: Ihre Listen bringen sie in Stellung.

  - id: FF-PLOY-4
    title: { en: Super Mutants, de: Supermutanten }
    players:
      en: Their Ploys help the whole crew at once.
      de: Ihre Listen helfen der ganzen Crew auf einmal.

  - id: FF-PLOY-5
    title: { en: Survivors, de: Überlebende }
    players:
      en: Their Ploys answer the loss of a friend.
      de: Ihre Listen antworten auf einen Verlust.
    ours:
      en: No Place Like Home is good for one loss.
      de: „Trautes Heim“ gilt für einen Verlust.

  - id: FF-PLOY-6
    title: { en: Wasteland Raiders, de: Ödland-Raider }
    players:
      en: Their Ploys turn on Chems.
      de: Ihre Listen drehen sich um Chems.

  - id: FF-PLOY-7
    title: { en: The Pack, de: Das Rudel }
    players:
      en: Its Ploys spread fear and keep the crew running.
      de: Seine Listen verbreiten Angst und halten die Crew in Bewegung.
    ours:
      en: Brutality is good for one loss.
      de: „Brutalität“ gilt für einen Verlust.

  - id: FF-PLOY-8
    title: { en: The Operators, de: Die Operators }
    players:
      en: With starter figures, Coordinate Fire takes the place of That’s Real Professional.
      de: Mit Starterwerten ersetzt „Feuer koordinieren“ die List „Echt professionell“.
    ours:
      en: The latter works for the two rifles that it names, and no variants. Prepared For Anything gets no discounts.
      de: Letztere gilt für die beiden genannten Gewehre, nicht für Varianten. „Auf alles vorbereitet“ kennt keine Rabatte.

  - id: FF-PLOY-9
    title: { en: The Disciples, de: Die Jünger }
    players:
      en: Their Ploys feed on models going Out, on either side.
      de: Ihre Listen leben davon, dass Modelle fallen, egal auf welcher Seite.

  - id: FF-EXP-2
    title: { en: The later Factions, de: Die späteren Fraktionen }
    players:
      en: Each of the Factions that came after the two books has a pair, apart from the Gunners.
      de: Jede Fraktion, die nach den beiden Büchern erschien, hat zwei, nur die Gunner nicht.
    ours:
      en: |-
        Invaders from Beyond comes just before you Get Moving, and includes models under Orders.
        Expel Them from Our Lands! follows a Rummage or Offering that uses up the token, and may not Engage.
        Tractor Beam can pull a model into a Brawl, but cannot lift a turret; for Reflexes, mines and caches it counts as that model’s own move.
        Revelations and the Irradiated Hazard do not add up. Be Not Afraid beats Rad-X too.
        Hook, Line, and... also works on an Enemy that you push or Haul there; its Test has no other Re-roll.
        The Flesh is Weak but Steel is Strong! saves even from double Damage.
      de: |-
        „Invasoren aus dem All“ kommt direkt vor dem Vorrücken und gilt auch für Marschbefehle.
        „Vertreibt sie von unserem Land!“ folgt auf ein Stöbern oder eine Opfergabe, die den Marker verbraucht, und darf nicht binden.
        Der Traktorstrahl kann in einen Nahkampf ziehen, hebt aber kein Geschütz; für „Reflexe“, Minen und Verstecke gilt das als eigene Bewegung des Modells.
        „Offenbarungen“ und die Gefahr „Verstrahlt“ addieren sich nicht. „Fürchte dich nicht“ schlägt auch Rad-X.
        „Am Haken“ wirkt auch auf Feinde, die du dorthin stößt oder ziehst; einen weiteren Neuwurf hat die Probe nicht.
        „Fleisch ist schwach, Stahl ist stark!“ rettet selbst vor doppeltem Schaden.

  - id: FF-EXP-3
    title: { en: Subfactions’ Ploys, de: Listen der Unterfraktionen }
    players:
      en: Each of these replaces one Ploy of the parent Faction.
      de: Jede davon ersetzt eine List der Hauptfraktion.
    ours:
      en: |-
        The victim of a Quick Snack is Out, and gives the other crew points.
        Home Run knocks the Target directly away from you, and whoever it lands on Suffers Fatigue.
        The Way of Cool is tested when the Target is final, so never against an Area. Failing it costs 1 Fatigue altogether, and spares supporters and Chems.
        Shrug It Off includes the Leader.
      de: |-
        Das Opfer von „Kleiner Imbiss“ ist kampfunfähig und bringt der anderen Crew Punkte.
        „Homerun“ schlägt das Ziel gerade von dir weg; wen es rammt, der erleidet Ermüdung.
        „Einfach lässig“ wird geprüft, wenn das Ziel feststeht, also nie bei einer Fläche. Scheitern kostet insgesamt 1 Ermüdung; Unterstützer und Chems bleiben verschont.
        „Halb so wild“ schließt den Anführer ein.
