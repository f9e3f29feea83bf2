title: { en: Hazards, de: Gefahren }
rules:
  - id: FF-TURF-4
    title: { en: Hazards, de: Gefahren }
    players:
      en: In Reach mode each battlefield has one of nine Hazards, and every Hazard has a Ploy to go with it.
      de: Im Einfluss-Modus hat jedes Schlachtfeld eine von neun Gefahren, und zu jeder Gefahr gehört eine List.
    ours:
      en: A 10 is rolled again. The Ploy is for the crew that lives there. A Hazard’s tokens go outside the zones, with more than 4″ between them.
      de: Eine 10 wird neu geworfen. Die List hat nur die Crew, die dort zu Hause ist. Marker einer Gefahr liegen außerhalb der Zonen, mehr als 4″ voneinander entfernt.

  - id: FF-HAZ-1
    title: { en: Irradiated, de: Verstrahlt }
    players:
      en: Two Radiation Tokens lie here from the start, and all radiation is felt out to 5″.
      de: Zwei Strahlungsmarker liegen von Anfang an hier, und jede Strahlung wirkt 5″ weit.
    ours:
      en: A Flareup hits your crew as well.
      de: Ein Strahlungsschub trifft auch deine Crew.

  - id: FF-HAZ-2
    title: { en: Minefield, de: Minenfeld }
    players:
      en: Going more than 6″ when you Get Moving is a gamble. On a roll of 1 a mine Injures the runner and everyone within 3″.
      de: Mehr als 6″ vorzurücken ist ein Wagnis. Bei einer gewürfelten 1 verletzt eine Mine den Läufer und alle im Umkreis von 3″.

  - id: FF-HAZ-3
    title: { en: Bog, de: Sumpf }
    players:
      en: Everything but the terrain pieces is mud. If your way leads through it, Get Moving and Orders take you just 4″.
      de: Alles außer den Geländestücken ist Morast. Führt dein Weg hindurch, bringen dich Vorrücken und Marschbefehle nur 4″ weit.
    ours:
      en: You are dry on a roof, or with your whole base in one piece. Easy Target is for the crew that played it.
      de: Trocken stehst du auf einem Dach oder mit der ganzen Base in einem Geländestück. „Leichtes Ziel“ nützt nur der Crew, die es spielt.

  - id: FF-HAZ-4
    title: { en: Security Turrets, de: Wachgeschütze }
    players:
      en: Two turrets hate both crews. After a Pass, each fires at the closest model that it sees. Harm does nothing to them, and one Injury wrecks them.
      de: Zwei Geschütze gelten für beide Crews als Feinde. Passt jemand, feuert jedes auf das nächste Modell, das es sieht. Blessuren machen ihnen nichts, eine Verletzung zerstört sie.
    ours:
      en: You place one each, more than 4″ from the edges. They fire once a Round, as only the first crew to stop Passes, and a die picks among equally close models. They never aim at each other, and Brawl when Engaged.
      de: Jede Seite stellt eines auf, mehr als 4″ vom Rand. Sie feuern einmal pro Runde, denn nur die erste Crew, die aufhört, passt; bei gleich nahen Modellen entscheidet ein Würfel. Sie zielen nie aufeinander und schlagen zu, wenn sie gebunden sind.

  - id: FF-HAZ-5
    title: { en: Low Visibility, de: Schlechte Sicht }
    players:
      en: A model can pick Targets only as far as twice its Perception in inches.
      de: Ein Modell kann Ziele nur bis zum Doppelten seiner Wahrnehmung in Zoll wählen.

  - id: FF-HAZ-6
    title: { en: Barren, de: Kahles Land }
    players:
      en: Major pieces stand more than 12″ apart, and a Wide Open Target is worth two dice.
      de: Großes Gelände steht mehr als 12″ auseinander, und ein ungedecktes Ziel bringt zwei Würfel.
    ours:
      en: Still and Clear lengthens the Enemy’s ranges too.
      de: „Windstill und klar“ verlängert auch die Reichweiten des Gegners.

  - id: FF-HAZ-7
    title: { en: City Ruins, de: Stadtruinen }
    players:
      en: The board is crowded with terrain. A shooter who stands at least 2″ higher than the Target gains a die.
      de: Das Feld steht voller Gelände. Wer mindestens 2″ höher steht als sein Ziel, schießt mit einem Würfel mehr.

  - id: FF-HAZ-8
    title: { en: Unstable Fuel, de: Instabiler Treibstoff }
    players:
      en: There are two more Search Tokens, and you can attack them and Radiation Tokens. One Hit blows a token up, which Injures all within 1″ and has all within 3″ Suffer 1 Fatigue.
      de: "Es gibt zwei Suchmarker mehr, und du kannst sie und Strahlungsmarker angreifen. Ein Treffer sprengt den Marker: Das verletzt alle im Umkreis von 1″, und alle im Umkreis von 3″ erleiden 1 Ermüdung."
    ours:
      en: Only Ranged Attacks can hit a token, and one explosion does not set off another.
      de: Nur Fernkampfangriffe treffen einen Marker, und eine Explosion löst keine weitere aus.

  - id: FF-HAZ-9
    title: { en: Harrowed, de: Heimgesucht }
    players:
      en: Only Natural Leaders keep their full Control Area. All others have half, rounded down.
      de: Nur geborene Anführer behalten ihren vollen Kontrollbereich. Alle anderen haben den halben, abgerundet.
    ours:
      en: The attack that Theatrics forces costs no Fatigue, and nobody supports it.
      de: Der Angriff, den „Großes Theater“ erzwingt, kostet keine Ermüdung, und niemand unterstützt ihn.
